package filecheck

import (
	"encoding/binary"
	"strings"
	"sync"
	"unsafe"
)

// frozen returns bytes as a string without copying. They must never change again.
func frozen(data []byte) string { return unsafe.String(unsafe.SliceData(data), len(data)) }

// canonicalize rewrites text in place as FileCheck matches it: CRLF becomes LF
// and, unless strict, each run of spaces and tabs becomes one space.
func canonicalize(text []byte, strict bool) []byte {
	out := 0
	for in := 0; in < len(text); {
		plain := plainLength(text[in:], strict)
		if out != in {
			copy(text[out:], text[in:in+plain])
		}
		in, out = in+plain, out+plain
		if in == len(text) {
			break
		}
		c := text[in]
		in++
		switch {
		case c == '\r' && in < len(text) && text[in] == '\n':
			continue
		case !strict && isBlank(c):
			for c = ' '; in < len(text) && isBlank(text[in]); {
				in++
			}
		}
		text[out] = c
		out++
	}
	return text[:out]
}

// plainLength returns how many bytes at the start of text canonicalize would keep as they are.
func plainLength(text []byte, strict bool) (n int) {
	const ones = 0x0101010101010101
	zeros := func(word uint64) uint64 { return (word - ones) &^ word & (0x80 * ones) }
	for ; n+9 <= len(text); n += 8 {
		word, next := binary.LittleEndian.Uint64(text[n:]), binary.LittleEndian.Uint64(text[n+1:])
		tabOrReturn := zeros(word | 4*ones ^ '\r'*ones) // they differ in that one bit
		if tabOrReturn|zeros(word^' '*ones|(next^' '*ones)) != 0 || text[n+8] == '\t' {
			break
		}
	}
	for ; n < len(text); n++ {
		c := text[n]
		if c == '\r' || !strict && (c == '\t' || c == ' ' && n+1 < len(text) && isBlank(text[n+1])) {
			break
		}
	}
	return n
}

func isBlank(c byte) bool { return c == ' ' || c == '\t' }

// canonical is canonicalize for a string, which it copies only if it must.
func canonical(text string, strict bool) string {
	if plainLength(unsafe.Slice(unsafe.StringData(text), len(text)), strict) == len(text) {
		return text
	}
	return frozen(canonicalize([]byte(text), strict))
}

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
