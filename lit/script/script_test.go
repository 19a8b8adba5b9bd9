package script

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"golit/lit/shell"
)

func testContext() *Context {
	return &Context{Source: "/src/a.c", TempBase: "/out/a.c", Features: Features{"here": true},
		Substitutions: []Substitution{Text("%cc", "cc %flags"), Text("%flags", "-O2"), Regex(`\bopt\b(?!-)`, "/bin/opt")}}
}

// describe returns each command as "LINE: TEXT", or the error as "LINE! MESSAGE".
func describe(source string, c *Context) (lines []string) {
	var commands []Command
	s, err := Parse([]byte(source))
	if err == nil {
		commands, err = s.Commands(c)
	}
	if fault, ok := errors.AsType[*Error](err); ok {
		first, _, _ := strings.Cut(fault.Msg, "\n")
		return []string{fmt.Sprint(fault.Line, "! ", first)}
	}
	for _, command := range commands {
		lines = append(lines, fmt.Sprint(command.Line, ": ", command.Text))
	}
	return lines
}

func TestCommands(t *testing.T) {
	for source, want := range map[string][]string{
		"no directive":                             nil,
		"// RUN: a\r\n\r\n; RUN: b":                {"1: a", "3: b"},
		"RUN: a \\ \nprose\nRUN: b":                {"1: a  b"},
		"RUN: a\nEND.\nRUN: b":                     {"1: a"},
		"END. of a sentence\nRUN: b":               {"2: b"},
		"RUN: %cc opt opt-22 %s %S %t %T":          {"1: cc -O2 /bin/opt opt-22 /src/a.c /src /out/a.c.tmp /out"},
		"RUN: %%s %%%s %%cc":                       {"1: %s %/src/a.c %cc"},
		"\nRUN: %(line+2) %(line - 1)":             {"2: 4 1"},
		"RUN: %if here %{a%} %else %{b%}c":         {"1: ac"},
		"RUN: %if !here %{a%}":                     {"1: "},
		"DEFINE: %{x} = %cc\nRUN: %{x}":            {"2: cc -O2"},
		"RUN: a \\":                                {`1! Test has unterminated 'RUN:' directive (with '\') at line 1`},
		"\nDEFINE: %{x}":                           {"2! Substitution's definition does not contain '='"},
		"RUN: %if here %{":                         {"1! '%}' is missing for %if substitution"},
		"RUN: true\rRUN: false\r":                  {"1! the test's lines end with CR alone, so it would be one command: save it with LF or CRLF"},
		"ALLOW_RETRIES: -1":                        {"1! INTEGER parser requires the input to be an integer (got  -1)"},
		"RUN: " + strings.Repeat("%if a %{", 2000): {"1! %if nests more than 1000 deep"},
	} {
		if diff := cmp.Diff(want, describe(source, testContext())); diff != "" {
			t.Errorf("%.60q (-want +got):\n%s", source, diff)
		}
	}
}

func TestRecursionLimit(t *testing.T) {
	c := &Context{Substitutions: []Substitution{Text("%1", "done"), Text("%2", "%1"), Text("%3", "%2")}}
	for limit, want := range map[int]string{
		2: "1! Recursive substitution of '%3' did not complete in the provided recursion limit (2)",
		3: "1: done",
	} {
		if c.RecursionLimit = &limit; describe("RUN: %3", c)[0] != want {
			t.Errorf("limit %d: got %q, want %q", limit, describe("RUN: %3", c), want)
		}
	}
}

func TestAnyPathStaysOneWord(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.StringOfN(rapid.SampledFrom([]rune(shellSpecial+"aé2st")), 1, 8, -1).Draw(t, "name")
		quote := rapid.SampledFrom([]string{"", "'", `"`}).Draw(t, "quote")
		s, _ := Parse([]byte("RUN: cat " + quote + "%{s:basename}" + quote))
		commands, err := s.Commands(&Context{Source: "/" + name, TempBase: "/t"})
		if err != nil {
			t.Fatal(err)
		}
		list, err := shell.Parse(commands[0].Text)
		want := shell.List{{Commands: []shell.Command{{Words: []shell.Word{{Text: "cat"}, {Text: name}}}}}}
		if diff := cmp.Diff(want, list); err != nil || diff != "" {
			t.Fatalf("%q: %v\n%s", commands[0].Text, err, diff)
		}
	})
}

func FuzzScript(f *testing.F) {
	f.Add("DEFINE: %{a} = %if here %{ %cc %} \\\nDEFINE: x\nRUN: %{a} '%s' %(line+1)\nREDEFINE: %{a} = %%\nEND.\n")
	f.Add("REQUIRES: a, \\\nREQUIRES: {{b}}\nXFAIL: *\nALLOW_RETRIES: 2\nRUN: a \\\nRUN: b")
	f.Fuzz(func(t *testing.T, source string) {
		clean := strings.ReplaceAll(source, "\r", "")
		got, want := describe(strings.ReplaceAll(clean, "\n", "\r\n"), testContext()), describe(clean, testContext())
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("CRLF changes the result:\n%s", diff)
		}
	})
}
