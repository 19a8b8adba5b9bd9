package diag

import (
	"strings"
	"testing"

	"golit/compiler/source"
)

func newEngine(t *testing.T, opts Options) (*Engine, source.Pos) {
	files := &source.Set{}
	return NewEngine(t.Context(), files, opts), files.Add("k.cl", []byte("0123456789"), source.NoPos).Base
}

func TestFormat(t *testing.T) {
	for _, c := range []struct {
		text Error
		args []any
		want string
	}{
		{"%1 before %0", []any{Name("a"), "b"}, "b before 'a'"},
		{"%select{no|some %1}0", []any{true, "text"}, "some text"},
		{"%select{a|%select{b|c}1}0", []any{1, 0}, "b"},
		{"%0 item%s0, %1 item%s1", []any{1, 2}, "1 item, 2 items"},
		{"%ordinal0 %ordinal1 %ordinal2", []any{2, 11, 23}, "2nd 11th 23rd"},
		{"100%% %0", []any{source.Range{}, "%1"}, "100% %1"},
	} {
		e, pos := newEngine(t, Options{})
		if e.Report(pos, c.text, c.args...); e.All()[0].Text != c.want {
			t.Errorf("%s: got %q, want %q", c.text, e.All()[0].Text, c.want)
		}
	}
}

func TestWarningLevels(t *testing.T) {
	for _, c := range []struct {
		byDefault Default
		flags     string
		want      Level
	}{
		{On, "", LevelWarning},
		{Off, "", LevelIgnored},
		{Off, "all", LevelWarning},
		{Off, "all no-unused", LevelIgnored},
		{Off, "error", LevelIgnored},
		{Off, "error=unused-value", LevelError},
		{On, "error", LevelError},
		{On, "error no-error=unused", LevelWarning},
		{AsError, "no-error=unused-value", LevelWarning},
		{Pedantic, "", LevelIgnored},
		{Pedantic, "pedantic", LevelWarning},
	} {
		e, pos := newEngine(t, Options{Warnings: strings.Fields(c.flags)})
		if got, _ := e.level(pos, Warning{Group: "unused-value", Default: c.byDefault}); got != c.want {
			t.Errorf("default %d with %q: got %v, want %v", c.byDefault, c.flags, got, c.want)
		}
	}
}

func TestPragmaAppliesByPosition(t *testing.T) {
	e, start := newEngine(t, Options{})
	w := Warning{Group: "comment", Text: "w"}
	e.Push()
	e.Map(start+2, "comment", LevelIgnored)
	e.Pop(start + 6)
	for offset, want := range map[source.Pos]bool{1: true, 4: false, 8: true} {
		if got := e.Enabled(start+offset, w); got != want {
			t.Errorf("at %d: enabled is %v", offset, got)
		}
	}
}

func TestNoteGoesWithItsWarning(t *testing.T) {
	e, pos := newEngine(t, Options{NoWarnings: true})
	e.Report(pos, Warning{Text: "dropped"})
	e.Report(pos, Note("dropped too"))
	e.Report(pos, Error("kept"))
	e.Report(pos, Note("kept too"))
	if all := e.All(); len(all) != 2 || all[1].Text != "kept too" {
		t.Errorf("got %+v", all)
	}
}

func TestErrorLimitStops(t *testing.T) {
	e, pos := newEngine(t, Options{ErrorLimit: 2})
	stop := Run(func() {
		for range 5 {
			e.Report(pos, Error("again"))
		}
	})
	if stop == nil || stop.Cause != Fatality || len(e.All()) != 3 {
		t.Errorf("got %+v after %+v", stop, e.All())
	}
}
