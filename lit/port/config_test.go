package port

import "testing"

func TestWithReasons(t *testing.T) {
	for _, c := range []struct {
		name, config string
		reasons      map[string]string
		want         string // "" for an error
	}{
		{"adds the table", "name = 'x'", map[string]string{"b.cl": "2", "a.cl": "1"},
			"name = 'x'\n\n[core_unsupported]\n'a.cl' = '1'\n'b.cl' = '2'\n"},
		{"edits in place", "[core_unsupported]\n# why\n'z.cl' = 'old'\n'gone.cl' = 'old'\n'other.cl' = 'x' # ours\n\n[params]\n",
			map[string]string{"z.cl": "new", "gone.cl": ""},
			"[core_unsupported]\n# why\n'z.cl' = 'new'\n'other.cl' = 'x' # ours\n\n[params]\n"},
		{"keeps line endings", "[core_unsupported]\r\n", map[string]string{"a.cl": "1"}, "[core_unsupported]\r\n'a.cl' = '1'\r\n"},
		{"keeps a reason as text", "[core_unsupported]\n", map[string]string{"a.cl": "it's\n[x]"}, "[core_unsupported]\n'a.cl' = \"it's\\n[x]\"\n"},
		{"refuses an inline table", "core_unsupported = {'a.cl' = '1'}\n", map[string]string{"b.cl": "2"}, ""},
	} {
		got, err := withReasons(c.config, c.reasons)
		if (err != nil) != (c.want == "") || err == nil && got != c.want {
			t.Errorf("%s: got %q, %v\nwant %q", c.name, got, err, c.want)
		}
	}
}
