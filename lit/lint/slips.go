package lint

import (
	"strings"

	"golit/internal/editdist"
	"golit/lit/internal/checks"
)

// isSlip reports whether a word is one typo away from another: a letter more,
// less or different, or two swapped. Names that differ in a number are meant to.
func isSlip(word, meant string) bool {
	if word == meant || len(word) > len(meant)+1 || len(meant) > len(word)+1 || withoutDigits(word) == withoutDigits(meant) {
		return false
	}
	for i := 0; len(word) == len(meant) && i+1 < len(word); i++ {
		if word[i] != meant[i] {
			if word[i] == meant[i+1] && word[i+1] == meant[i] && word[i+2:] == meant[i+2:] {
				return true
			}
			break
		}
	}
	return editdist.Distance(word, meant) == 1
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
