package lint

import (
	"iter"
	"slices"
	"strings"

	"golit/internal/splitfile"
	"golit/lit/internal/checks"
)

const blanks = " \t"

// A comment is a word where a directive would stand, with the rest of its line.
// Prose and code seldom have a word in capitals there.
type comment struct {
	line   int
	word   string
	rest   string
	marked bool // it follows a comment marker, and not just the start of the line
}

// lines yields each line with its number.
func (f *file) lines() iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(f.text) {
			if number++; !yield(number, strings.TrimRight(line, blanks+"\r\n")) {
				return
			}
		}
	}
}

// withoutInnerTests drops the parts of a split file if they have RUN lines that "END." hides from lit.
func withoutInnerTests(text string) string {
	if !strings.Contains(text, "END.") {
		return text
	}
	parts := len(text)
	for _, offset := range splitfile.Parts([]byte(text)) {
		parts = min(parts, offset)
	}
	if strings.Contains(text[parts:], "RUN") && strings.Contains(text[:parts], "END.") {
		return text[:parts]
	}
	return text
}

// commentIn returns the word that starts a line or, after code, its comment.
func commentIn(line string) (c comment, ok bool) {
	text := strings.TrimLeft(line, blanks)
	rest := strings.TrimLeft(text, checks.Markers+blanks)
	switch marker := text[:len(text)-len(rest)]; {
	case marker == "" || marker == "%" || marker == "@" || marker == "!" || marker == "*" || marker == "-":
		for _, opener := range []string{"//", "/*", " ; ", " # "} {
			if _, after, found := strings.Cut(text, opener); found && !startsDirective(text) {
				return wordAt(strings.TrimLeft(after, "/"+blanks), true)
			}
		}
		return wordAt(text, false)
	default:
		return wordAt(rest, true)
	}
}

func startsDirective(text string) bool {
	c, ok := wordAt(text, false)
	return ok && isCapitals(c.word) && strings.HasPrefix(c.rest, ":")
}

func wordAt(text string, marked bool) (c comment, ok bool) {
	end := 0
	for end < len(text) && checks.IsWordByte(text[end]) {
		end++
	}
	return comment{word: text[:end], rest: text[end:], marked: marked}, end > 0
}

// pattern returns what follows the colon, if the word has one as a directive does.
func (c comment) pattern() (text string, ok bool) {
	text, ok = strings.CutPrefix(strings.TrimPrefix(c.rest, "{LITERAL}"), ":")
	return strings.TrimLeft(text, blanks), ok && !strings.HasPrefix(text, ":") && !strings.HasPrefix(text, "//")
}

func isCapitals(word string) bool {
	return 'A' <= word[0] && word[0] <= 'Z' && strings.ToUpper(word) == word
}

// sentenceWords follow the name of a directive in a sentence about it.
var sentenceWords = strings.Fields(`a above also an and are as because below but by can cannot case cases check checks commands could
	directive directives do does doesn't for from has have here if in is isn't it line lines may must not of on only or prefix
	should that the these this to uses was we whether which will with without would`)

// isProse reports whether the text after a word goes on as a sentence.
func isProse(text string) bool {
	words := strings.Fields(text)
	if len(words) == 0 || hasPatternSyntax(text) {
		return false
	}
	if len(words) > 1 && slices.Contains(sentenceWords, strings.ToLower(strings.TrimRight(words[0], ",.:"))) || isCapitals(words[0]) && len(words) > 2 {
		return true
	}
	small := 0
	for _, word := range words {
		if slices.Contains(sentenceWords, word) {
			small++
		}
	}
	return len(words) > 3 && small > 0 && !looksLikeOutput(text) || len(words) > 5 && small > 1 || strings.ContainsAny(words[0][:1], ",.-(/&")
}

func hasPatternSyntax(text string) bool {
	return strings.Contains(text, "{{") || strings.Contains(text, "[[")
}

func looksLikeOutput(text string) bool {
	return hasPatternSyntax(text) || strings.ContainsAny(text, "%@=|")
}
