package llvmflag

import (
	"io/fs"
	"slices"
	"strings"
	"testing"
)

func TestParse(t *testing.T) {
	for _, test := range []struct{ args, want string }{
		{"-name a --name=b=c w", "name:a name:b=c w"},
		{"--name --on", "name:--on"},
		{"-on --on=0 -DA=1 --D#B=2", "on off D:A=1 D:#B=2"},
		{"-- --on", "--on"},
		{"-", "-"},
		{"--name", "tool: for the --name option: requires a value!"},
		{"-D A", "tool: for the -D option: requires a value!"},
		{"--on=2", "tool: for the --on option: '2' is invalid value for boolean argument! Try 0 or 1"},
		{"--nme=x", "tool: Unknown command line argument '--nme=x'.  Try: 'bin/tool --help'\ntool: Did you mean '--name=x'?"},
		{"a b", "tool: Too many positional arguments specified!\nCan specify at most 1 positional arguments: See: bin/tool --help"},
	} {
		var seen []string
		record := func(name string) func(string) error {
			return func(value string) error { seen = append(seen, name+":"+value); return nil }
		}
		words, err := Parse(strings.Fields("bin/tool "+test.args), []Flag{
			{"name", Valued, record("name")},
			{"D", Joined, record("D")},
			Func("on", func(on bool) { seen = append(seen, map[bool]string{true: "on", false: "off"}[on]) }),
		}, 1)
		got := strings.Join(append(seen, words...), " ")
		if err != nil {
			got = err.Error()
		}
		if got != test.want {
			t.Errorf("%s: got %q, want %q", test.args, got, test.want)
		}
	}
}

func TestExpand(t *testing.T) {
	files := map[string]string{"outer": "a\r\n'b c' @inner", "inner": `d\ e "f'"`, "loop": "@loop"}
	read := func(name string) ([]byte, error) {
		if text, ok := files[name]; ok {
			return []byte(text), nil
		}
		return nil, fs.ErrNotExist
	}
	got, err := Expand([]string{"@outer", "@absent"}, read)
	if want := []string{"a", "b c", "d e", "f'", "@absent"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
	if _, err := Expand([]string{"@loop"}, read); err == nil {
		t.Error("a file that names itself was accepted")
	}
}
