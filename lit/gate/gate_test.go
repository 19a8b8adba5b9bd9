package gate

import (
	"maps"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"golit/lit/result"
)

func runOf(code result.Code, path string) *result.Run {
	return &result.Run{Results: []*result.Result{{Suite: "s", Path: path, Code: code}}}
}

func TestWhatRegresses(t *testing.T) {
	for _, c := range []struct {
		before, now result.Code
		regressed   bool
	}{
		{result.Pass, result.FlakyPass, false},
		{result.Pass, result.Excluded, false},
		{result.Pass, result.Timeout, true},
		{result.Pass, result.Unsupported, true},
		{result.FlakyPass, result.Unsupported, true},
		{result.Fail, result.Unresolved, false},
		{result.Fail, result.Unsupported, false},
		{result.XFail, result.XPass, true},
		{result.Unsupported, result.Fail, true},
		{result.Skipped, result.Fail, true},
	} {
		b := NewBaseline()
		b.Update(runOf(c.before, "a"))
		if got := len(b.Compare(runOf(c.now, "a")).Regressions) > 0; got != c.regressed {
			t.Errorf("%s to %s: regressed is %v", c.before.Name, c.now.Name, got)
		}
	}
}

func TestWhatIsGone(t *testing.T) {
	b, _, err := parseBaseline("golit baseline 1\nsuite \"inner\" s :: d/nested\nPASS s :: d/a.c\nPASS inner :: b.c\nPASS s :: ./unit/Case/one")
	if err != nil {
		t.Fatal(err)
	}
	const a, inner, unit = "s :: d/a.c", "inner :: b.c", "s :: ./unit/Case/one"
	for _, c := range []struct {
		searched, filter, found string
		want                    []string
	}{
		{"s :: .", "", "x", []string{inner, unit, a}},
		{"s :: .", "", "./unit/0/2", []string{inner, a}},
		{"s :: .", `A\.c`, "x", []string{a}},
		{"s :: d", "", "d/a.c", []string{inner}},
		{"s :: **/*.c", "", "x", []string{a}},
		{"s :: e", "", "x", nil},
		{"other :: .", "", "x", nil},
	} {
		run := runOf(result.Excluded, c.found)
		run.Scope = result.Scope{Searched: []string{c.searched}, Filter: c.filter}
		if got := b.gone(run); strings.Join(got, ",") != strings.Join(c.want, ",") {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func checkReadsBack(t interface{ Fatalf(string, ...any) }, b *Baseline) {
	var text strings.Builder
	b.Write(&text)
	again, line, err := parseBaseline(text.String())
	if err != nil || !maps.Equal(again.verdicts, b.verdicts) || !maps.Equal(again.nested, b.nested) {
		t.Fatalf("%q reads back as %v (line %d: %v)", text.String(), again, line, err)
	}
}

func TestAnyNameReadsBack(t *testing.T) {
	name := rapid.StringOf(rapid.SampledFrom([]rune("a :\"\\\n\r\t#é\u00a0")))
	rapid.Check(t, func(t *rapid.T) {
		run, b := runOf(result.Fail, name.Draw(t, "path")), NewBaseline()
		run.Results[0].Suite = name.Draw(t, "suite")
		run.Scope.Nested = map[string]string{name.Draw(t, "inner"): run.Results[0].Name()}
		b.Update(run)
		checkReadsBack(t, b)
	})
}

func FuzzBaseline(f *testing.F) {
	f.Add("# note\ngolit baseline 1\nsuite \"i\" s :: d\nPASS s :: a\nFAIL \"s :: \\n\"\n")
	f.Fuzz(func(t *testing.T, text string) {
		if b, line, err := parseBaseline(text); err == nil {
			checkReadsBack(t, b)
			b.Compare(runOf(result.Pass, "a"))
		} else if line < 1 {
			t.Errorf("the error names no line: %v", err)
		}
	})
}
