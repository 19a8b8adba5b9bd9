package report

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/aymanbagabas/go-udiff/lcs"
	"github.com/fatih/color"

	"golit/lit/result"
)

// tokenPattern cuts a line into FileCheck's regexes and variables, words, and single characters.
var tokenPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\{\{.*?\}\}+|\[\[.*?\]\]+|[\pL\pN_]+|.`)
})

// A line is text with some of its tokens marked as different.
type line struct {
	tokens []string
	marked map[int]bool
}

func newLine(text string) line {
	text = strings.Join(strings.Fields(printable(text)), " ")
	return line{tokenPattern().FindAllString(clip(text, 100*maxColumns), -1), map[int]bool{}}
}

func (l line) mark(start, end int) {
	for i := start; i < end; i++ {
		l.marked[i] = l.tokens[i] != " " && !isWildcard(l.tokens[i])
	}
}

func isWildcard(token string) bool { return len(token) > 2 && (token[:2] == "{{" || token[:2] == "[[") }

// compare sets a pattern above the nearest line of input, and marks where they differ.
func (t *Terminal) compare(c *result.Check) string {
	expected, actual := newLine(c.Expected), newLine(c.Actual)
	where := fmt.Sprintf("   (input line %d)", c.ActualLine)
	switch {
	case strings.Contains(c.Message, "excluded string"):
		return t.show("excluded: ", expected, color.FgGreen, "") + t.show("  actual: ", actual, color.FgRed, where)
	case c.ActualLine == 0:
		return t.show("expected: ", expected, color.FgGreen, "")
	}
	for _, d := range lcs.DiffLines(expected.tokens, actual.tokens) {
		aroundMatch := d.Start == d.End && (d.Start == 0 || d.Start == len(expected.tokens))
		if expected.mark(d.Start, d.End); !aroundMatch && !slices.ContainsFunc(expected.tokens[d.Start:d.End], isWildcard) {
			actual.mark(d.ReplStart, d.ReplEnd)
		}
	}
	return t.show("expected: ", expected, color.FgGreen, "") + t.show("  actual: ", actual, color.FgRed, where)
}

// show prints the part of a line around its first mark, with carets under the marks.
func (t *Terminal) show(label string, l line, highlight color.Attribute, suffix string) string {
	const lead = 30 // tokens
	start := 0
	for start < len(l.tokens) && !l.marked[start] {
		start++
	}
	text, carets := label, strings.Repeat(" ", len(label))
	if start -= lead; start <= 0 || start+lead == len(l.tokens) {
		start = 0
	} else {
		text, carets = text+"...", carets+"   "
	}
	for i := start; i < len(l.tokens); i++ {
		token, under := clip(l.tokens[i], maxColumns), " "
		if len(carets) > maxColumns {
			text += "..."
			break
		}
		width := len([]rune(token))
		if l.marked[i] {
			token, under = t.paint(token, highlight, color.Bold), "^"
		}
		text, carets = text+token, carets+strings.Repeat(under, width)
	}
	if carets = strings.TrimRight(carets, " "); carets != "" {
		carets += "\n"
	}
	return text + suffix + "\n" + carets
}
