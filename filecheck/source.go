package filecheck

import (
	"strings"
	"sync"
)

// lineAround returns the line that holds an offset. A lone CR also ends a line here.
func lineAround(text string, offset int) Span {
	start := strings.LastIndexByte(text[:offset], '\n') + 1
	start += strings.LastIndexByte(text[start:offset], '\r') + 1
	return Span{Start: start, End: lineEnd(text, offset)}
}

func lineEnd(text string, offset int) int {
	rest := text[offset:]
	for _, terminator := range [...]byte{'\n', '\r'} {
		if n := strings.IndexByte(rest, terminator); n >= 0 {
			rest = rest[:n]
		}
	}
	return offset + len(rest)
}

// A lineIndex converts between offsets and line numbers. It counts lines on first use.
type lineIndex struct {
	text   string
	once   sync.Once
	before []int // newlines before each block
}

const lineBlock = 1 << 12

func (x *lineIndex) blocks() []int {
	x.once.Do(func() {
		total := 0
		for start := 0; start <= len(x.text); start += lineBlock {
			x.before = append(x.before, total)
			total += strings.Count(x.text[start:min(start+lineBlock, len(x.text))], "\n")
		}
	})
	return x.before
}

func (x *lineIndex) line(offset int) int {
	block := offset / lineBlock
	return 1 + x.blocks()[block] + strings.Count(x.text[block*lineBlock:offset], "\n")
}

func (x *lineIndex) position(offset int) (line, column int) {
	return x.line(offset), offset - lineAround(x.text, offset).Start + 1
}

// place returns the place of an offset in a text of the given name.
func (x *lineIndex) place(name string, offset int) Place {
	line := lineAround(x.text, offset)
	return Place{name, x.line(offset), offset - line.Start + 1, x.text[line.Start:line.End]}
}

// A Place is a position in a file, as messages show it: after blanks are made canonical.
type Place struct {
	File         string
	Line, Column int    // from 1
	Text         string // the whole line
}
