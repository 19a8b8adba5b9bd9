package lint

import (
	"strings"

	"golit/lit/internal/checks"
)

// isSlip reports whether a word is one typo away from another: a letter more,
// less or different, or two swapped. Names that differ in a number are meant to.
func isSlip(word, meant string) bool {
	for word != "" && meant != "" && word[0] == meant[0] {
		word, meant = word[1:], meant[1:]
	}
	for word != "" && meant != "" && word[len(word)-1] == meant[len(meant)-1] {
		word, meant = word[:len(word)-1], meant[:len(meant)-1]
	}
	swapped := len(word) == 2 && len(meant) == 2 && word[0] == meant[1] && word[1] == meant[0]
	return (swapped || max(len(word), len(meant)) == 1) && withoutDigits(word+meant) != ""
}

func withoutDigits(word string) string {
	return strings.Map(func(r rune) rune {
		if '0' <= r && r <= '9' {
			return -1
		}
		return r
	}, word)
}

func lastWord(text string) string { return text[checks.WordStart(text, len(text)):] }
