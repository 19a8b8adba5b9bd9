package repair

import (
	"slices"
	"strings"

	"golit/filecheck"
)

// An item is the smallest part of a pattern that is kept or replaced.
type item struct {
	source string // as written
	text   string // what it matches; "" if that is not known
	kind   itemKind
	// It may match a part of a word on that side, since it borders on a hole or an end of the pattern.
	openLeft, openRight bool
}

type itemKind uint8

const (
	blank itemKind = iota
	mark           // one byte of punctuation
	word
	use     // of a variable or an expression
	regex   // a hole that captures nothing
	capture // a hole that defines a variable
)

func (it item) isHole() bool { return it.kind >= regex }
func (it item) isWord() bool { return it.kind == word || it.kind == use }

// isWordByte takes in the sigils of names, so that !4 is not the number 4.
func isWordByte(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' || c >= 0x80 || strings.IndexByte("_%@!#$", c) >= 0
}

func kindOf(c byte) itemKind {
	switch {
	case c == ' ' || c == '\t':
		return blank
	case isWordByte(c):
		return word
	}
	return mark
}

// itemsOf cuts a check's pattern into items. uses holds the values that are known.
func itemsOf(c *check, uses []filecheck.Use, opts *filecheck.Options) (items []item) {
	chunks := []filecheck.Chunk{{Kind: filecheck.TextChunk, Body: c.source}}
	if !c.Literal {
		chunks = filecheck.Chunks(c.source)
	}
	for _, chunk := range chunks {
		if chunk.Kind == filecheck.TextChunk {
			items = appendText(items, chunk.Body, opts.StrictWhitespace)
		} else {
			items = append(items, holeOrUse(c.source[chunk.Start:chunk.End], chunk, uses))
		}
	}
	for i := range items {
		it, long := &items[i], len(items[i].text) > 2 && items[i].kind != use
		it.openLeft = i == 0 && long || i > 0 && (items[i-1].kind >= use || it.kind == use && items[i-1].kind == word)
		it.openRight = i+1 == len(items) && long || i+1 < len(items) && (items[i+1].kind >= use || it.kind == use && items[i+1].kind == word)
		if opts.IgnoreCase {
			it.text = lower(it.text)
		}
	}
	return items
}

func appendText(items []item, text string, strict bool) []item {
	for text != "" {
		kind, n := kindOf(text[0]), 1
		for kind != mark && n < len(text) && kindOf(text[n]) == kind {
			n++
		}
		it := item{source: text[:n], text: text[:n], kind: kind}
		if kind == blank && !strict {
			it.text = " "
		}
		items, text = append(items, it), text[n:]
	}
	return items
}

func holeOrUse(source string, chunk filecheck.Chunk, uses []filecheck.Use) item {
	_, expression, hasFormat := strings.Cut(chunk.Body, ",")
	switch {
	case chunk.Kind == filecheck.RegexChunk, chunk.Body == "#", hasFormat && chunk.Body[0] == '#' && strings.TrimSpace(expression) == "":
		return item{source: source, kind: regex}
	case strings.Contains(chunk.Body, ":"):
		return item{source: source, kind: capture}
	}
	for _, u := range uses {
		if u.Expression == strings.TrimPrefix(chunk.Body, "#") {
			return item{source: source, text: u.Value, kind: use}
		}
	}
	return item{source: source, kind: use}
}

// variable returns the name that a capture defines, or that a plain use reads.
func (it item) variable() string {
	name, _, _ := strings.Cut(strings.Trim(it.source, "[]#"), ":")
	return strings.TrimSpace(name[strings.LastIndexByte(name, ',')+1:])
}

func (it item) isNumeric() bool {
	return it.kind >= use && (strings.HasPrefix(it.source, "[[#") || strings.HasPrefix(it.source, "[[@"))
}

// loosened returns the pattern with a wildcard for each use but those of @LINE, so that it matches whatever the variables hold.
func loosened(items []item) string {
	var b strings.Builder
	for _, it := range items {
		switch {
		case strings.Contains(it.source, "@LINE") && offsetPattern().MatchString(it.source):
			b.WriteString(it.source)
		case it.isNumeric():
			b.WriteString("{{-?[0-9a-fA-Fx]+}}")
		case it.kind == use:
			b.WriteString("[[_:.*]]") // a regex could not follow a brace
		default:
			b.WriteString(it.source)
		}
	}
	return b.String()
}

// lower folds ASCII letters alone, as FileCheck does, which keeps every offset.
func lower(text string) string {
	folded := []byte(text)
	for i, c := range folded {
		if 'A' <= c && c <= 'Z' {
			folded[i] += 'a' - 'A'
		}
	}
	return string(folded)
}

// standsAt reports whether a line has the item at an offset.
func (it item) standsAt(line string, at int) bool {
	if it.text == "" || !strings.HasPrefix(line[at:], it.text) {
		return false
	}
	end := at + len(it.text)
	goesOn := splitsWord(line, end) || it.kind == use && sigilOf(it.text) != "" && end < len(line) && inName(line, end)
	return (it.openLeft || !splitsWord(line, at)) && (it.openRight || !goesOn)
}

func splitsWord(line string, at int) bool {
	return 0 < at && at < len(line) && isWordByte(line[at-1]) && isWordByte(line[at])
}

func (it item) standsIn(line string) bool {
	for at := 0; ; at++ {
		n := strings.Index(line[at:], it.text)
		if n < 0 {
			return false
		}
		if at += n; it.standsAt(line, at) {
			return true
		}
	}
}

// joints returns each word with the two items before it, as a mark, so that order counts for a little.
func joints(items []item) (joined []item) {
	for i := 2; i < len(items); i++ {
		if a, b, c := items[i-2], items[i-1], items[i]; c.isWord() && a.text != "" && b.text != "" && c.text != "" {
			joined = append(joined, item{text: a.text + b.text + c.text, kind: mark, openLeft: a.openLeft, openRight: c.openRight})
		}
	}
	return joined
}

// likeness returns for each line the share of a pattern that it has, from 0 to 1.
// Words that few of the lines have count the most.
func likeness(items []item, lines []string) []score {
	shares, total := make([]score, len(lines)), score(0)
	var hits []int
	collect := func(has func(string) bool) {
		hits = hits[:0]
		for i, line := range lines {
			if has(line) {
				hits = append(hits, i)
			}
		}
	}
	for _, it := range slices.Concat(items, joints(items)) {
		if it.kind == blank || it.text == "" {
			continue
		}
		collect(it.standsIn)
		weight, credit := score(1), score(1)
		switch half := len(it.text) / 2; {
		case it.kind == mark:
			weight = 0.2
		case len(hits) > 0:
			weight += 2 / score(len(hits))
		case half >= 2: // it may have been renamed
			collect(func(line string) bool {
				return strings.Contains(line, it.text[:half+1]) || strings.Contains(line, it.text[half-1:])
			})
			credit = 0.6
		}
		for _, i := range hits {
			shares[i] += weight * credit
		}
		total += weight
	}
	for i := 0; total > 0 && i < len(shares); i++ {
		shares[i] /= total
	}
	return shares
}
