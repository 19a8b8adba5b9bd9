package regex

import (
	"encoding/binary"
	"unsafe"
)

// Fold returns text with its ASCII letters in lower case, and every other byte unchanged.
func Fold(text string) string {
	const ones = 0x0101010101010101
	folded := []byte(text)
	rest := folded
	for ; len(rest) >= 8; rest = rest[8:] {
		word := binary.LittleEndian.Uint64(rest)
		low := word & (0x7f * ones)
		upper := (low + (0x80-'A')*ones) &^ (low + (0x7f-'Z')*ones) &^ word & (0x80 * ones)
		binary.LittleEndian.PutUint64(rest, word|upper>>2)
	}
	for i, c := range rest {
		rest[i] = lower(c)
	}
	return unsafe.String(unsafe.SliceData(folded), len(folded))
}

func lower(c byte) byte {
	if 'A' <= c && c <= 'Z' {
		return c + 'a' - 'A'
	}
	return c
}
