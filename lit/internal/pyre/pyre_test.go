package pyre

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestExpand(t *testing.T) {
	for _, c := range []struct{ pattern, input, template, want string }{
		{`%{name}`, "a %{name}", "$1", "a $1"},
		{`(?<!(\.|\-|/))\bopt\b(?!(\-|\.))`, "opt my-opt opt.exe /opt", "X", "X my-opt opt.exe /opt"},
		{`\| \bnot\b`, "a | not | nothing", "| N", "a | N | nothing"},
		{`(?P<x>a+)(?P=x)`, "aaaa", `<\g<x>>`, "<aa>"},
		{`(\w)=(\w)`, "a=b", `\2\\\1\n`, "b\\a\n"},
		{`(?P<x>a)(b)`, "ab", `\1\2`, "ab"},
		{`a{,2}b`, "aaab", "X", "aX"},
		{`a\Z`, "a\n", "X", "a\n"},
		{`ab?c`, "ac", "X", "X"},
		{`(?i)abc`, "ABC", "X", "X"},
		{`[]a]+`, "a]", "X", "X"},
		{`\x41\_`, "A_", "X", "X"},
	} {
		p := Lazy(c.pattern)
		found, _ := p.Search(c.input)
		if got, err := p.Expand(c.input, c.template); got != c.want || err != nil || found != (c.input != c.want || c.want == "ab") {
			t.Errorf("%s on %q: got %q, %v, found %v; want %q", c.pattern, c.input, got, err, found, c.want)
		}
	}
}

func TestStrayBytesAreNotLost(t *testing.T) {
	if got, err := Lazy("b+").Replace("\xffb", "X"); err == nil {
		t.Errorf("got %q, want an error", got)
	}
}

// checkShortcut holds the search for required text to the engine's answer.
func checkShortcut(t interface{ Fatalf(string, ...any) }, source, input string) {
	p := Lazy(source)
	engine, err := p.engine()
	if err != nil {
		return
	}
	want, err := engine.MatchString(input)
	if got, _ := p.Search(input); got != want && err == nil {
		t.Fatalf("%q on %q: got %v, but the engine says %v", source, input, got, want)
	}
}

func TestShortcutAgreesWithEngine(t *testing.T) {
	atom := rapid.SampledFrom(strings.Fields(`a b é \. . * + ? {2} {0,1} { } ( ) (?: (?! | [ab] [^a] \b \x61 ^ $`))
	rapid.Check(t, func(t *rapid.T) {
		source := strings.Join(rapid.SliceOfN(atom, 1, 6).Draw(t, "atoms"), "")
		checkShortcut(t, source, rapid.StringOf(rapid.SampledFrom([]rune("abé.{}"))).Draw(t, "input"))
	})
}

func FuzzPattern(f *testing.F) {
	f.Add(`(?<!\.)\bab+c{,2}(?P<x>[]d])(?P=x)\Z`, "abbcdd")
	f.Fuzz(func(t *testing.T, source, input string) {
		if len(source) < 40 && len(input) < 16 {
			checkShortcut(t, strings.ToValidUTF8(source, ""), strings.ToValidUTF8(input, ""))
			translateTemplate(source)
		}
	})
}
