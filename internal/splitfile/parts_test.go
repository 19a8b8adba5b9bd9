package splitfile

import (
	"bytes"
	"testing"
)

func FuzzParts(f *testing.F) {
	f.Add([]byte("head\n//--- a\none\r\n#--- b/c\r\n;--- \n/--- a"))
	f.Fuzz(func(t *testing.T, data []byte) {
		parts, err := findParts("file", data)
		offsets := Parts(data)
		for _, p := range parts {
			if err == nil && !bytes.HasPrefix(data[offsets[p.name]:], p.body) {
				t.Errorf("part %q is not at offset %d", p.name, offsets[p.name])
			}
		}
	})
}
