// Package text turns the bytes of a file, as its author saved it, into text, and back.
package text

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode drops a byte order mark and converts UTF-16 to UTF-8. Bytes without a
// mark come back unchanged, valid UTF-8 or not. The result may share data's memory.
func Decode(data []byte) ([]byte, error) {
	if len(data) == 0 || data[0] < utf8.RuneSelf {
		return data, nil // spares a copy that would double the memory of a large check
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return decoded, err
}

// Encode undoes Decode: it gives text the byte order mark and the encoding that like has.
func Encode(text, like []byte) ([]byte, error) {
	switch {
	case bytes.HasPrefix(like, []byte("\xef\xbb\xbf")):
		return slices.Concat(like[:3], text), nil
	case bytes.HasPrefix(like, []byte("\xff\xfe")):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(text)
	case bytes.HasPrefix(like, []byte("\xfe\xff")):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().Bytes(text)
	}
	return text, nil
}
