package update

import (
	"slices"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"

	"golit/lit/shell"
)

func TestReferencesFollowTheirLines(t *testing.T) {
	for _, test := range []struct{ text, old, new, want string }{
		{"[[@LINE+2]]\nX\nhere\n", "X\n", "", "[[@LINE+1]]\nhere\n"},
		{"here\nX\n%(line - 2) [[#@LINE-0]]\n", "X", "a\nb", "here\na\nb\n%(line -3) [[#@LINE-0]]\n"},
		{"X\nhere\na-note@2 {{}} a-error-re@-1{{}}\n", "X\n", "a\nb\n", "a\nb\nhere\na-note@3 {{}} a-error-re@-1{{}}\n"},
		{"[[@LINE + 1]]\nhere\nX\n", "X\n", "", "[[@LINE + 1]]\nhere\n"},
	} {
		at := strings.Index(test.text, test.old)
		edits := []udiff.Edit{{Start: at, End: at + len(test.old), New: test.new}}
		if got, err := udiff.Apply(test.text, append(edits, retargeted(test.text, edits)...)); err != nil || got != test.want {
			t.Errorf("%q: got %q, %v; want %q", test.text, got, err, test.want)
		}
	}
}

// clangReport has each form that clang 22 gives an entry.
const clangReport = `error: diagnostics with 'error' severity expected but not seen: 
  File a.c Line 6 (directive at a.c:3) 'host-error': old: text
error: 'expected-note' diagnostics seen but not expected: 
  Line 9: in a macro
  (frontend): no place
3 errors generated.
`

func TestComplaints(t *testing.T) {
	got := compilationOf(1, nil, shell.Step{Stderr: clangReport}).complaints
	want := []complaint{
		{true, "error", "old: text", place{"a.c", 6}, place{"a.c", 3}},
		{false, "note", "in a macro", place{"", 9}, place{"", 9}},
		{false, "note", "no place", place{}, place{}},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func FuzzVerify(f *testing.F) {
	f.Add("#if A\nx; // expected-no-diagnostics\n// host-error@+3 2 {{old: text}} \\\n // host-note {{b}}\n#endif\n#error\n\n\n", strings.Replace(clangReport, "(frontend)", "Line 6", 1))
	f.Fuzz(func(t *testing.T, text, report string) {
		c := compilationOf(1, []string{"-verify=host,expected"}, shell.Step{Stderr: report})
		v := view{file: &file{text: text}, text: text}
		if repairComments(v, "a.c", []compilation{c}, nil) == nil {
			if _, err := udiff.Apply(text, disjoint(v.edits)); err != nil {
				t.Error(err)
			}
		}
	})
}
