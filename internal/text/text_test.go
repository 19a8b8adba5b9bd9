package text

import "testing"

func TestDecodeAndEncode(t *testing.T) {
	for saved, want := range map[string]string{
		"":                      "",
		"plain \xe9":            "plain \xe9",
		"\xe9 Latin-1":          "\xe9 Latin-1",
		"\xef\xbb\xbfa\xff":     "a\xff",
		"\xff\xfea\x00\xe9\x00": "aé",
		"\xfe\xff\x00a\x00\xe9": "aé",
	} {
		if got, err := Decode([]byte(saved)); err != nil || string(got) != want {
			t.Errorf("Decode(%q) = %q, %v; want %q", saved, got, err, want)
		}
		if got, err := Encode([]byte(want), []byte(saved)); err != nil || string(got) != saved {
			t.Errorf("Encode(%q) = %q, %v; want %q", want, got, err, saved)
		}
	}
}
