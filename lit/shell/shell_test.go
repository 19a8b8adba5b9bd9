package shell

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"golit/internal/tool"
)

var testTools = map[string]tool.Tool{
	"panics": func(context.Context, *tool.Process, []string) int { panic("on purpose") },
	"size": func(_ context.Context, p *tool.Process, _ []string) int {
		n, _ := io.Copy(io.Discard, p.Stdin)
		io.WriteString(p.Stdout, strconv.FormatInt(n, 10))
		return 0
	},
	"flood": func(_ context.Context, p *tool.Process, _ []string) int {
		for range 20 {
			if _, err := p.Stdout.Write(make([]byte, 1<<20)); err != nil {
				return 1
			}
		}
		return 0
	},
}

// run runs a line with no program but the test's tools, and returns what the last command printed.
func run(t *testing.T, line string) (status int, output string) {
	tools := &Toolbox{Tools: testTools, Scratch: NewScratch(t.TempDir())}
	sh := &Shell{Tools: tools, Dir: t.TempDir(), Env: []string{"PATH=" + tools.Dir()}, Pipefail: true}
	defer sh.Close()
	list, err := Parse(line)
	if err != nil {
		t.Fatal(err)
	}
	status, steps, _ := sh.Run(t.Context(), list)
	last := steps[len(steps)-1]
	return status, strings.ReplaceAll(last.Stdout+last.Stderr, sh.Dir+string(filepath.Separator), "")
}

func TestRun(t *testing.T) {
	for _, c := range []struct {
		line   string
		status int
		output string // how it starts
	}{
		{"echo a ready? | cat", 0, "a ready?\n"},
		{`echo -e 'año\tuno'`, 0, "año\tuno\n"},
		{"flood | cat | size", 0, "20971520"},
		{"flood | true", 0, ""},
		{"false | size", 1, "0"},
		{"panics", -6, "panics crashed: on purpose"},
		{"not panics", 1, "panics crashed"},
		{"not --crash panics", 0, "panics crashed"},
		{"env -i A=1 | cat", 0, "A=1\n"},
		{"echo a >&2", 0, "a\n"},
		{"echo a > /dev/null && cat absent 2>&1 | size", 1, "45"},
		{"mkdir d && echo a > d/f && not rm d && cat d/f", 0, "a\n"},
		{"echo 1 > a1 && echo 2 > a2 && echo 3 > .a3 && cat *a*", 0, "1\n2\n"},
		{"absent || true", 127, "'absent': command not found"},
		{"cd . | cat", 127, "Unsupported: 'cd' cannot be part of a pipeline"},
		{"echo a > a && echo b | diff -u a -", 1, "--- a\n+++ -\n@@ -1 +1 @@\n-a\n+b\n"},
	} {
		if status, output := run(t, c.line); status != c.status || !strings.HasPrefix(output, c.output) {
			t.Errorf("%s: got %d, %.80q; want %d, %q", c.line, status, output, c.status, c.output)
		}
	}
}

func TestOwnProgramKeepsItsName(t *testing.T) {
	own := t.TempDir()
	if err := os.WriteFile(filepath.Join(own, "size"), nil, 0o777); err != nil {
		t.Fatal(err)
	}
	tools := &Toolbox{Tools: testTools, Scratch: NewScratch(t.TempDir())}
	for _, path := range [][]string{{own, tools.Dir()}, {tools.Dir(), own}} {
		found, _ := tools.lookUp("", strings.Join(path, string(os.PathListSeparator)), "size", true)
		if filepath.Dir(found.path) != path[0] || (found.tool == nil) != (path[0] == own) {
			t.Errorf("PATH %v finds %s, in-process: %v", path, found.path, found.tool != nil)
		}
	}
}

func TestUnifiedDiffHoldsBothFiles(t *testing.T) {
	file := rapid.SliceOfN(rapid.SampledFrom([]string{"a\n", "b\n", "c\n"}), 0, 20)
	rapid.Check(t, func(t *rapid.T) {
		before, after := file.Draw(t, "before"), file.Draw(t, "after")
		var old, updated []string
		for line := range strings.Lines(newEdit(before, after, 100).unified()) {
			if line[0] == ' ' || line[0] == '-' {
				old = append(old, line[1:])
			}
			if line[0] == ' ' || line[0] == '+' {
				updated = append(updated, line[1:])
			}
		}
		if !slices.Equal(before, after) && !(slices.Equal(old, before) && slices.Equal(updated, after)) {
			t.Fatalf("the diff reads as %q and %q", old, updated)
		}
	})
}
