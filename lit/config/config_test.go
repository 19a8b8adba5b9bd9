package config

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"golit/lit/shell"
)

func TestOrderOfSubstitutions(t *testing.T) {
	for _, c := range []struct {
		table map[string]string
		want  []string
	}{
		{map[string]string{"%cc": "", "%cc1": ""}, []string{"%cc1", "%cc"}},
		{map[string]string{"%a": "", "%z": "%m", "%m": "%a"}, []string{"%z", "%m", "%a"}},
		{map[string]string{"%cc": "", "%cc1": "", "%x": "%cc1"}, []string{"%x", "%cc1", "%cc"}},
		{map[string]string{"%cc": "%cc -g"}, []string{"%cc"}},
		{map[string]string{"%a": "%b", "%b": "%a"}, nil},
		{map[string]string{"": "a"}, nil},
	} {
		if got, err := inOrderOfUse(c.table); !slices.Equal(got, c.want) || (err != nil) != (c.want == nil) {
			t.Errorf("%v: got %q, %v; want %q", c.table, got, err, c.want)
		}
	}
}

// load applies the text of a lit.toml to the defaults.
func load(t *testing.T, text string) error {
	f, err := parseFile("lit.toml", []byte(text))
	if _, located := errors.AsType[Message](err); located {
		return err
	} else if err != nil {
		t.Fatalf("the error names no file: %v", err)
	}
	l := &Loader{Tools: &shell.Toolbox{Scratch: shell.NewScratch("/unused")}, Shared: Shared{ParallelismGroups: map[string]int{}}}
	defaults, err := l.loadDefaults(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	_, err = l.apply(f, "/suite", defaults)
	return err
}

func TestMistakesAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"\n[environmnet]":                           "lit.toml:2:2: unknown key 'environmnet'",
		"retries = -1":                              "lit.toml:1:11: ",
		"format = 'gtest'":                          `format is "gtest"`,
		"format = 'executable'":                     "needs suffixes",
		"shell = 'zsh'":                             `shell is "zsh"`,
		"requires = ['a &&']":                       "requires: expected",
		"excludes = ['[']":                          "not a valid glob",
		"parallelism_group = 'typo'":                "parallelism_groups has no 'typo'",
		"regex_substitutions = [{ pattern = '(' }]": "invalid regular expression",
	} {
		if err := load(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func FuzzTOML(f *testing.F) {
	f.Add("version = 1\nexcludes = ['a/**']\nrequires = ['a']\ntimeout = 3\npath = ['b']\n[substitutions]\n'%a' = '%b'\n'%b' = ''\n" +
		"[[regex_substitutions]]\npattern = 'a+'\n[core_unsupported]\na = 'b'")
	f.Fuzz(func(t *testing.T, text string) { load(t, text) })
}
