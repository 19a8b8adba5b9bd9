package update

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"golit/lit"
	"golit/lit/shell"
)

// A difference is a call of diff that has failed.
type difference struct {
	runLine  int
	paths    [2]string // "" for standard input
	contents [2][]byte
}

func differenceOf(runLine int, args []string, step shell.Step) (d difference, ok bool) {
	if d.runLine = runLine; len(args) < 3 {
		return d, false
	}
	p := &lit.Process{Dir: step.Dir}
	for i, name := range args[len(args)-2:] {
		var err error
		if d.contents[i] = step.Input; name != "-" {
			d.paths[i] = p.Path(name)
			d.contents[i], err = p.ReadFile(name)
		}
		if err != nil || d.contents[i] == nil && name == "-" {
			return d, false
		}
	}
	return d, true
}

// repairDiffs copies the side of each difference that the test has made over the side that the user keeps.
func (j *job) repairDiffs(diffs []difference) error {
	for _, d := range diffs {
		var kept []int
		var views [2]view
		for i, path := range d.paths {
			if path == "" || hasCrashBanner(d.contents[1-i]) {
				continue
			}
			var err error
			if views[i], err = j.open(path, d.contents[i]); err != nil && !errors.Is(err, errGenerated) {
				return err
			} else if err == nil && (views[i].path != j.files[0].path || views[i].text != views[i].file.text) {
				kept = append(kept, i)
			}
		}
		if len(kept) == 2 {
			kept = slices.DeleteFunc(kept, func(i int) bool {
				return !strings.Contains(d.paths[i][strings.LastIndexAny(d.paths[i], `/\`)+1:], "expected")
			})
		}
		if len(kept) != 1 {
			return fmt.Errorf("on RUN line %d, neither side of the diff is plainly the expected one", d.runLine)
		}
		v := views[kept[0]]
		v.isData = v.path != j.files[0].path
		v.edit(udiff.Edit{Start: v.padding, End: len(v.text), New: strings.TrimPrefix(decode(d.contents[1-kept[0]]), v.text[:v.padding])})
	}
	return nil
}
