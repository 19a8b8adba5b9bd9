package diag

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golit/compiler/source"
)

const (
	maxSnippetLines = 16
	maxSnippetWidth = 4096 // a longer line is not shown
	tabStop         = 8

	// maxTextWithSnippets keeps many errors on long lines, as in a binary file, from multiplying the output.
	maxTextWithSnippets = 4 << 20
)

// A span is a range of bytes in one file.
type span struct{ start, end int }

// snippet shows the lines around pos, with a caret and the ranges underlined.
func (r *Renderer) snippet(pos source.Pos, ranges []source.Range) {
	f := r.Files.File(pos)
	caret := int(pos - f.Base)
	spans := r.spans(f, ranges)
	first, last := caret, caret
	for _, s := range spans {
		if f.Line(max(last, s.end))-f.Line(min(first, s.start)) < maxSnippetLines {
			first, last = min(first, s.start), max(last, s.end)
		}
	}
	number := r.Files.Position(f.Base + source.Pos(first)).Line
	width := max(4, len(strconv.Itoa(number+maxSnippetLines)))
	for start := f.LineStart(first); start <= last; number++ {
		rest := f.Text[start:min(len(f.Text), start+maxSnippetWidth+1)]
		line := rest
		if end := bytes.IndexAny(rest, "\r\n"); end >= 0 {
			line = rest[:end]
		}
		if len(line) > maxSnippetWidth {
			return
		}
		shown, marks := layOut(line, start, caret, spans)
		fmt.Fprintf(&r.out, " %*d | %s\n", width, number, shown)
		if marks != "" {
			fmt.Fprintf(&r.out, " %*s | %s\n", width, "", marks)
		}
		if start += len(line) + 1; bytes.HasPrefix(rest[len(line):], []byte("\r\n")) {
			start++
		}
	}
}

// spans returns the bytes of f that the ranges cover.
func (r *Renderer) spans(f *source.File, ranges []source.Range) (spans []span) {
	for _, each := range ranges {
		begin, end := r.inFile(each.Begin), r.inFile(each.End)
		if begin <= end && r.Files.File(begin) == f && r.Files.File(end) == f {
			last := int(end - f.Base)
			spans = append(spans, span{int(begin - f.Base), last + r.TokenLength(f.Text[last:])})
		}
	}
	return spans
}

// layOut returns a line, which starts at offset, as it is shown, and the marks under it.
func layOut(line []byte, offset, caret int, spans []span) (shown, marks string) {
	var text, under strings.Builder
	indent := len(line) - len(bytes.TrimLeft(line, " \t"))
	for i := 0; i < len(line); {
		c, size := utf8.DecodeRune(line[i:])
		piece := string(c)
		switch {
		case c == '\t':
			piece = strings.Repeat(" ", tabStop-under.Len()%tabStop)
		case c == utf8.RuneError && size == 1:
			piece = fmt.Sprintf("<%02X>", line[i])
		case !unicode.IsGraphic(c):
			piece = fmt.Sprintf("<U+%04X>", c)
		}
		fill := " "
		for _, s := range spans {
			if i >= indent && s.start <= offset+i && offset+i < s.end {
				fill = "~"
			}
		}
		mark := strings.Repeat(fill, utf8.RuneCountInString(piece))
		if offset+i == caret {
			mark = "^" + mark[1:]
		}
		text.WriteString(piece)
		under.WriteString(mark)
		i += size
	}
	if offset+len(line) == caret {
		under.WriteByte('^')
	}
	return text.String(), strings.TrimRight(under.String(), " ")
}
