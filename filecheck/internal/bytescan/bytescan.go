// Package bytescan holds the loops that read every byte of a check file or an
// input. Each looks at eight bytes at a time.
package bytescan

import (
	"encoding/binary"
	"math/bits"
	"strings"
	"unsafe"
)

const (
	ones  = 0x0101010101010101
	highs = 0x80 * ones
)

// Frozen returns bytes as a string without copying. They must never change again.
func Frozen(data []byte) string { return unsafe.String(unsafe.SliceData(data), len(data)) }

func readOnly(text string) []byte { return unsafe.Slice(unsafe.StringData(text), len(text)) }

func load(data []byte) uint64 { return binary.LittleEndian.Uint64(data) }

// zeros sets the high bit of the first zero byte, perhaps of later bytes, and of no earlier one.
func zeros(word uint64) uint64 { return (word - ones) &^ word & highs }

// Index is strings.Index for text in which the needle's first byte is common,
// as it is for a prefix in a check file. It looks for the first and last together.
func Index(text, needle string) int {
	last, at := len(needle)-1, 0
	if last > 0 {
		data, head, tail := readOnly(text), ones*uint64(needle[0]), ones*uint64(needle[last])
		for misses := 0; at+last+16 <= len(data) && misses*last < 256+at; misses++ {
			at += skipPairs(data[at:], data[at+last:], head, tail)
			if strings.HasPrefix(text[at:], needle) {
				return at
			}
			at++
		}
	}
	if n := strings.Index(text[at:], needle); n >= 0 {
		return at + n
	}
	return -1
}

// skipPairs returns how many places can be skipped before one where heads and
// tails, which is the shorter, may hold the given bytes.
func skipPairs(heads, tails []byte, head, tail uint64) (n int) {
	heads = heads[:len(tails)]
	for ; n <= len(tails)-16; n += 16 {
		h, t := heads[n:n+16], tails[n:n+16]
		low := zeros((load(h) ^ head) | (load(t) ^ tail))
		high := zeros((load(h[8:]) ^ head) | (load(t[8:]) ^ tail))
		if low|high != 0 {
			if low == 0 {
				return n + 8 + bits.TrailingZeros64(high)/8
			}
			return n + bits.TrailingZeros64(low)/8
		}
	}
	return n - 1
}

// Fold returns text with its ASCII letters in lower case, and every other byte unchanged.
func Fold(text string) string {
	folded := []byte(text)
	rest := folded
	for ; len(rest) >= 8; rest = rest[8:] {
		word := load(rest)
		low := word &^ highs
		upper := (low + (0x80-'A')*ones) &^ (low + (0x7f-'Z')*ones) &^ word & highs
		binary.LittleEndian.PutUint64(rest, word|upper>>2)
	}
	for i, c := range rest {
		rest[i] = Lower(c)
	}
	return Frozen(folded)
}

// Lower is Fold for one byte.
func Lower(c byte) byte {
	if 'A' <= c && c <= 'Z' {
		return c + 'a' - 'A'
	}
	return c
}

// IsBlank reports whether a byte is a space or a tab.
func IsBlank(c byte) bool { return c == ' ' || c == '\t' }

// Canonicalize rewrites text in place as FileCheck matches it: CRLF becomes LF
// and, unless strict, each run of spaces and tabs becomes one space.
func Canonicalize(text []byte, strict bool) []byte {
	out := 0
	for in := 0; ; {
		plain := plainLength(text[in:])
		if out != in {
			copy(text[out:], text[in:in+plain])
		}
		if in, out = in+plain, out+plain; in == len(text) {
			return text[:out]
		}
		c := text[in]
		in++
		switch {
		case c == '\r' && in < len(text) && text[in] == '\n':
			continue
		case !strict && IsBlank(c):
			for c = ' '; in < len(text) && IsBlank(text[in]); {
				in++
			}
		}
		text[out] = c
		out++
	}
}

// Canonical is Canonicalize for a string, which it copies only if it may have to.
func Canonical(text string, strict bool) string {
	if plainLength(readOnly(text)) == len(text) {
		return text
	}
	return Frozen(Canonicalize([]byte(text), strict))
}

// plainLength returns the offset of the first tab, CR, or space before a blank.
func plainLength(text []byte) (n int) {
	for ; n < len(text)-8; n += 8 {
		window := text[n : n+9]
		word, next := load(window), load(window[1:])
		tabOrReturn := zeros((word | 4*ones) ^ '\r'*ones) // they differ in that one bit
		// Space and tab have only these bits; other bytes that pass are sorted out below.
		spaceThenBlank := zeros((word ^ ' '*ones) | next&^((' '|'\t')*ones))
		if found := tabOrReturn | spaceThenBlank; found != 0 {
			if n += bits.TrailingZeros64(found) / 8; text[n] != ' ' || IsBlank(text[n+1]) {
				return n
			}
			n -= 7
		}
	}
	for ; n < len(text); n++ {
		if c := text[n]; c == '\r' || c == '\t' || c == ' ' && n+1 < len(text) && IsBlank(text[n+1]) {
			break
		}
	}
	return n
}
