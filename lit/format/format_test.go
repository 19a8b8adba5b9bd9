package format

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"golit/lit/result"
)

func TestShardCount(t *testing.T) {
	for _, c := range []struct{ tests, cores, want int }{{0, 2, 0}, {1, 8, 1}, {6, 2, 2}, {6, 4, 6}, {5000, 2, 10}, {1000, 3, 4}} {
		if got := shardCount(c.tests, c.cores); got != c.want {
			t.Errorf("shardCount(%d, %d) = %d, want %d", c.tests, c.cores, got, c.want)
		}
	}
}

const checkMessages = `C:\a.c:4:10: error: CHECK: expected string not found in input
; CHECK: ret [[X]]
         ^
<stdin>:1:1: note: scanning from here
first
^
<stdin>:1:1: note: with "X" equal to "1"
first
^
<stdin>:7:3: note: possible intended match here
  ret 2
  ^
`

func TestParseCheck(t *testing.T) {
	want := result.Check{File: `C:\a.c`, Line: 4, Column: 10, Message: "CHECK: expected string not found in input",
		Expected: "ret [[X]]", Actual: "  ret 2", ActualLine: 7, Notes: []string{`with "X" equal to "1"`}}
	if diff := cmp.Diff(want, parseCheck(checkMessages).Check); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if got := parseCheck("a.c:1:1: error: expected expression\nint x = ;\n"); got != nil {
		t.Errorf("a compiler's error reads as %+v", got)
	}
}

func FuzzParseCheck(f *testing.F) {
	f.Add(checkMessages)
	f.Fuzz(func(t *testing.T, output string) {
		if report := parseCheck(output); report != nil && report.Message == "" {
			t.Error("a report has no message")
		}
		appendBox(nil, "title", output, false)
	})
}
