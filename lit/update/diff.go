package update

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"golit/lit"
	"golit/lit/config"
	"golit/lit/internal/checks"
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
func (j *job) repairDiffs(seen *observation) error {
	for _, d := range seen.diffs {
		v, side, err := j.expectedSide(d)
		if err != nil {
			return err
		}
		switch actual := d.contents[1-side]; {
		case seen.arguments[d.paths[side]]:
			return fmt.Errorf("%s is an input of the test too", checks.Shorten(d.paths[side]))
		case len(actual) == 0:
			return fmt.Errorf("RUN line %d gives diff no output", d.runLine)
		case hasCrashBanner(actual):
			return crashReport(d.runLine)
		default:
			v.isData = v.path != config.RealPath(j.test.Source())
			v.edit(udiff.Edit{Start: v.padding, End: len(v.text), New: strings.TrimPrefix(decode(actual), v.text[:v.padding])})
		}
	}
	return nil
}

// expectedSide picks the side that the user keeps or, of two such, the one that is named as expected.
func (j *job) expectedSide(d difference) (v view, side int, err error) {
	var sides []int
	var views [2]view
	for i, path := range d.paths {
		if path == "" || config.RealPath(path) == config.RealPath(j.test.Source()) {
			continue
		}
		if views[i], err = j.open(path, d.contents[i]); err == nil {
			sides = append(sides, i)
		} else if !errors.Is(err, errGenerated) {
			return v, 0, err
		}
	}
	if len(sides) == 2 {
		sides = slices.DeleteFunc(sides, func(i int) bool { return !strings.Contains(filepath.Base(d.paths[i]), "expected") })
	}
	if len(sides) != 1 {
		return v, 0, fmt.Errorf("on RUN line %d, neither side of the diff is plainly the expected one", d.runLine)
	}
	return views[sides[0]], sides[0], nil
}
