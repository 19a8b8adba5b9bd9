package bytescan

import (
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func textOf(alphabet string, least, most int) *rapid.Generator[string] {
	return rapid.Map(rapid.SliceOfN(rapid.SampledFrom([]byte(alphabet)), least, most), func(b []byte) string { return string(b) })
}

func TestIndex(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Repeat(textOf("ab`\x80", 0, 30).Draw(t, "text"), rapid.IntRange(1, 40).Draw(t, "times")) + textOf("abc", 0, 30).Draw(t, "end")
		needle := textOf("abc", 0, 6).Draw(t, "needle")
		if got, want := Index(text, needle), strings.Index(text, needle); got != want {
			t.Fatalf("got %d, want %d", got, want)
		}
	})
}

func TestFold(t *testing.T) {
	var all, want []byte
	for c := range 259 {
		all, want = append(all, byte(c)), append(want, Lower(byte(c)))
	}
	if got := Fold(string(all)); got != string(want) || Fold("@AZ[\xc1") != "@az[\xc1" {
		t.Errorf("got %q", got)
	}
}

func TestCanonical(t *testing.T) {
	blanks := regexp.MustCompile("[ \t]+")
	rapid.Check(t, func(t *rapid.T) {
		text, strict := textOf("aaaa  \t\r\n!(\x00\x08", 0, 60).Draw(t, "text"), rapid.Bool().Draw(t, "strict")
		want := strings.ReplaceAll(text, "\r\n", "\n")
		if !strict {
			want = blanks.ReplaceAllString(want, " ")
		}
		if got := Canonical(text, strict); got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}
