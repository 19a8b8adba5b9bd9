package regex

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

func build(source string) (Pattern, error) {
	var b Builder
	err := b.Regex(source)
	return b.Pattern(), err
}

// describe returns the match and then each group, or "none".
func describe(t testing.TB, p Pattern, text string) string {
	m := NewMatcher(t.Context(), text, false)
	match, found, err := m.Find(&p, nil, Span{0, len(text)})
	if err != nil || !found {
		return fmt.Sprint("none ", err)
	}
	description := fmt.Sprint(match)
	for group := range int(p.groups) {
		description += fmt.Sprint(m.Group(group + 1))
	}
	return description
}

func TestFind(t *testing.T) {
	for _, test := range []struct{ regex, text, want string }{
		{`a|ab`, "xab", "{1 3}"},
		{`(a|ab)(c|bcd)(d*)`, "abcd", "{0 4}{0 2}{2 3}{3 4}"},
		{`(.*),(.*)`, "a,b,c", "{0 5}{0 3}{4 5}"},
		{`a.*b`, "a\nb", "none <nil>"},
		{`a[[:space:]]+b`, "a\n\nb", "{0 4}"},
		{`^b$`, "a\nb\n", "{2 3}"},
		{`[[:<:]]in[[:>:]]`, "pin int in", "{8 10}"},
		{`[[.hyphen.][=a=]]+`, "x-a", "{1 3}"},
		{`([a-z]+)=\1`, "unlock=lock", "{2 11}{2 6}"},
		{`((a)|b)+\2`, "baba", "{0 4}{2 3}{1 2}"},
		{`(a*)*b\1`, "aab", "{0 3}{2 2}"},
		{`x{2,3}`, "x xxxx", "{2 5}"},
	} {
		p, err := build(test.regex)
		if got := describe(t, p, test.text); err != nil || got != test.want {
			t.Errorf("%s in %q: got %s, %v; want %s", test.regex, test.text, got, err, test.want)
		}
	}
}

func TestMistakes(t *testing.T) {
	for source, want := range map[string]string{
		`a**`: badRepeat, `^*`: badRepeat, `(a`: badParens, `a)`: badParens, `a|`: emptyBranch, `a{0}`: emptyBranch,
		`[a`: badBrackets, `[b-a]`: badRange, `[[:word:]]`: badClass, `[[.ab.]]`: badCollation, `a{1`: badBraces,
		`a{256}`: badCount, `a{2,1}`: badCount, `a\`: badEscape, `(a\1)`: badBackref,
		`((a{255}){255}){255}`: tooLarge, strings.Repeat("(", 1001) + "a": tooDeep,
	} {
		if _, err := build(source); err == nil || err.Error() != want {
			t.Errorf("%.30s: got %v, want %s", source, err, want)
		}
	}
}

// enginesAgree sends a pattern that the greedy engine can match through the general one too.
func enginesAgree(t testing.TB, source, text string) {
	p, err := build(source)
	if err != nil {
		return
	}
	if p.traits == 0 {
		fast := describe(t, p, text)
		p.traits = hasChoice
		if general := describe(t, p, text); fast != general {
			t.Fatalf("%s in %q: greedy %s, general %s", source, text, fast, general)
		}
	}
}

func soup(random *rand.Rand, most int, choices ...string) (text string) {
	for range random.IntN(most + 1) {
		text += choices[random.IntN(len(choices))]
	}
	return text
}

func TestGreedyAgreesWithGeneral(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 30_000 {
		enginesAgree(t,
			soup(random, 6, "a", "b", "ab", "(.*)", "(a*)", "(a+)", "([ab]?)", "(.{1,3})", "([^a]{2,})", "([[:space:]]*)", "^", "$", "[[:>:]]"),
			soup(random, 16, "a", "a", "b", "b", "c", " ", "\n"))
	}
}

func FuzzEngines(f *testing.F) {
	f.Add(`([a-z]+) (.*)x{1,2}$`, "ab cd xx\n")
	f.Add(`(a|[[:digit:]]){2,}\1`, "a11")
	f.Add(`(){0}0`, "0")
	f.Fuzz(func(t *testing.T, source, text string) {
		if len(source) < 40 && len(text) < 100 {
			enginesAgree(t, source, text)
		}
	})
}

func TestIndexAgreesWithScanning(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	text := strings.Repeat("x", shortScan) + soup(random, 5000, "a", "b", "c", "d")
	h := haystack{text: text, scanned: 2 * scansPerIndex * len(text)}
	for range 5000 {
		needle, from, to := "abcd"+soup(random, 4, "a", "b"), random.IntN(len(text)), len(text)-random.IntN(20)
		from = min(from, to)
		want := strings.Index(text[from:to], needle)
		if want >= 0 {
			want += from
		}
		if got := h.find(needle, from, to); got != want {
			t.Fatalf("%q in [%d, %d): got %d, want %d", needle, from, to, got, want)
		}
	}
	if h.index == nil {
		t.Error("no index was built")
	}
}

func TestWorkIsLinear(t *testing.T) {
	text := strings.Repeat("a", 20_000)
	for _, source := range []string{`a*a*a*a*[bc]`, `.*a.*a.*a.*[bc]`, `(a*)*[bc]`, `(a|aa)+(a|aa)+[bc]`} {
		p, _ := build(source)
		m := NewMatcher(t.Context(), text, false)
		if _, found, err := m.Find(&p, nil, Span{0, len(text)}); found || err != nil || m.steps > 100*len(text) {
			t.Errorf("%s: found %v, error %v, %d steps", source, found, err, m.steps)
		}
	}
}

func TestSearchIsGivenUp(t *testing.T) {
	text := strings.Repeat("a", 3000)
	p, _ := build(`(a*)(a*)(a*)\1\2\3[bc]`)
	if _, found, err := NewMatcher(t.Context(), text, false).Find(&p, nil, Span{0, len(text)}); found || !errors.Is(err, ErrTooCostly) {
		t.Errorf("past the budget: found %v, error %v", found, err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, found, err := NewMatcher(ctx, text, false).Find(&p, nil, Span{0, len(text)}); found || !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: found %v, error %v", found, err)
	}
}
