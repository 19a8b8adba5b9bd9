// Package text turns the bytes of a file, as its author saved it, into text.
package text

import (
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode drops a byte order mark and converts UTF-16 to UTF-8. Bytes without a
// mark come back unchanged, valid UTF-8 or not.
func Decode(data []byte) ([]byte, error) {
	decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return decoded, err
}
