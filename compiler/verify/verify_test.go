package verify

import (
	"strings"
	"testing"

	"golit/compiler/diag"
	"golit/compiler/source"
)

// A seenOn is a diagnostic on a line, counted from 1.
type seenOn struct {
	line  int
	level diag.Level
	text  string
}

// check treats each line of text as a comment.
func check(opts Options, text string, seen ...seenOn) Report {
	files := &source.Set{}
	v, pos := New(opts, files), files.Add("dir/main.cl", []byte(text), source.NoPos).Base
	var starts []source.Pos
	for line := range strings.Lines(text) {
		v.Comment(pos, []byte(line))
		starts, pos = append(starts, pos), pos+source.Pos(len(line))
	}
	var all []diag.Diagnostic
	for _, s := range seen {
		all = append(all, diag.Diagnostic{Level: s.level, Pos: starts[s.line-1], Text: s.text})
	}
	return v.Check(all)
}

func TestCheck(t *testing.T) {
	bad := func(line int) seenOn { return seenOn{line, diag.LevelError, "bad type 'int'"} }
	for _, c := range []struct {
		name, text          string
		seen                []seenOn
		missing, unexpected int
	}{
		{"substring", "// expected-error {{bad type}}", []seenOn{bad(1)}, 0, 0},
		{"other text", "// expected-error {{good}}", []seenOn{bad(1)}, 1, 1},
		{"other level", "// expected-warning {{bad}}", []seenOn{bad(1)}, 1, 1},
		{"other line", "// expected-error {{bad}}\n//", []seenOn{bad(2)}, 1, 1},
		{"offset", "// expected-error@+1 {{bad}}\n//\n// expected-error@-2 {{bad}}", []seenOn{bad(1), bad(2)}, 0, 0},
		{"absolute line", "// expected-error@2 {{bad}}\n//", []seenOn{bad(2)}, 0, 0},
		{"any line of a file", "// expected-error@main.cl:* {{bad}}\n//", []seenOn{bad(2)}, 0, 0},
		{"another file", "// expected-error@ain.cl:* {{bad}}\n//", []seenOn{bad(2)}, 1, 1},
		{"marker", "// expected-error@#here {{bad}}\n// #here", []seenOn{bad(2)}, 0, 0},
		{"undefined marker", "// expected-error@#there {{bad}}\n// expected-note 0+ {{}}", nil, 0, 1},
		{"count met", "// expected-error 2 {{bad}}", []seenOn{bad(1), bad(1)}, 0, 0},
		{"count short", "// expected-error 3 {{bad}}", []seenOn{bad(1)}, 2, 0},
		{"count exceeded", "// expected-error 0-1 {{bad}}", []seenOn{bad(1), bad(1)}, 0, 1},
		{"one or more", "// expected-error + {{bad}}", []seenOn{bad(1), bad(1)}, 0, 0},
		{"regex", "// expected-error-re {{type '{{[a-z]+}}'}}", []seenOn{bad(1)}, 0, 0},
		{"regex is literal outside braces", "// expected-error-re {{b.d {{.*}}}}", []seenOn{bad(1)}, 1, 1},
		{"none expected", "// expected-no-diagnostics", nil, 0, 0},
		{"none expected, one seen", "// expected-no-diagnostics", []seenOn{bad(1)}, 0, 1},
		{"no directive", "// nothing here", nil, 0, 1},
		{"unselected prefix", "// other-error {{bad}}", []seenOn{bad(1)}, 0, 2},
		{"unclosed", "// expected-error {{bad\n// expected-note 0+ {{}}", nil, 0, 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := check(Options{Prefixes: []string{"expected"}}, c.text, c.seen...)
			if r.Missing != c.missing || r.Unexpected != c.unexpected {
				t.Errorf("%d missing and %d unexpected, want %d and %d\n%s", r.Missing, r.Unexpected, c.missing, c.unexpected, r.Text)
			}
		})
	}
}

func TestIgnoredLevelStillMeetsExpectations(t *testing.T) {
	opts := Options{Prefixes: []string{"a"}, IgnoreUnexpected: []diag.Level{diag.LevelNote}}
	r := check(opts, "// a-note {{wanted}}", seenOn{1, diag.LevelNote, "extra"})
	if r.Missing != 1 || r.Unexpected != 0 {
		t.Errorf("want only the missing note, got\n%s", r.Text)
	}
}

func FuzzDirectives(f *testing.F) {
	f.Add("// expected-error@+1 2-3 {{a}} #m expected-note-re@#m {{x{{.*}}}}\n/* expected-warning@*:* {{{b}}} */")
	f.Fuzz(func(t *testing.T, text string) {
		r := check(Options{Prefixes: []string{"expected"}}, text)
		if failed := r.Missing+r.Unexpected > 0; failed != (r.Text != "") {
			t.Errorf("the counts disagree with the text: %+v", r)
		}
	})
}
