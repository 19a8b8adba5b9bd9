package shell

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"golit/lit/internal/pytext"
)

// spell shows how a line was parsed: words in brackets, and globs in braces.
func spell(list List) string {
	var b strings.Builder
	for _, pipeline := range list {
		b.WriteString(pipeline.After)
		for i, command := range pipeline.Commands {
			b.WriteString(strings.Repeat("|", min(i, 1)))
			for _, word := range command.Words {
				if word.Glob != "" {
					fmt.Fprintf(&b, "{%s}", word.Glob)
				} else {
					fmt.Fprintf(&b, "[%s]", word.Text)
				}
			}
			for _, r := range command.Redirects {
				fmt.Fprintf(&b, "%s%s[%s]", r.Descriptor, r.Operator, r.Target.Text)
			}
		}
	}
	return b.String()
}

func TestParse(t *testing.T) {
	for line, want := range map[string]string{
		"a  b\tc":             "[a][b][c]",
		`a'b c'"d"e ''`:       "[ab cde][]",
		`"\"\\\$\n" '\'`:      `["\$\n][\]`,
		`a\ b \n`:             `[a b][\n]`,
		"a|b&&c||d;e":         "[a]|[b]&&[c]||[d];[e]",
		"a 2>&1 <b c >>d":     "[a][c]2>&[1]<[b]>>[d]",
		"a b2>c 2 &>d":        "[a][b2][2]>[c]&>[d]",
		`a *.c '*'.c '['? {}`: `[a]{*.c}[*.c]{\[?}[{}]`,
		"$a # `b`":            "[$a][#][`b`]",

		"":      "expected a command at the end of the line",
		"a | |": "expected a command before '|'",
		"a >":   "expected a file name at the end of the line",
		"a & b": "'&' needs an external shell",
		"a 'b":  "missing closing '",
	} {
		list, err := Parse(line)
		got := spell(list)
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("Parse(%q) = %s, want %s", line, got, want)
		}
	}
}

func TestQuotedWordsReadBack(t *testing.T) {
	word := rapid.StringOf(rapid.SampledFrom([]rune("a2 \t\n'\"\\|&;<>*?$é")))
	rapid.Check(t, func(t *rapid.T) {
		args := rapid.SliceOfN(word, 1, 5).Draw(t, "args")
		list, err := Parse(pytext.Join(args))
		if err != nil || len(list) != 1 || !slices.Equal(list[0].Commands[0].Args(), args) {
			t.Fatalf("%s reads as %s, %v", pytext.Join(args), spell(list), err)
		}
	})
}

func FuzzParse(f *testing.F) {
	f.Add(`env A=1 not a 'b c' "d\"" *.e 2>&1 < f | g && h || i; j`)
	f.Fuzz(func(t *testing.T, line string) {
		Fields(line)
		list, err := Parse(line)
		if err != nil {
			return
		}
		for _, pipeline := range list {
			for _, command := range pipeline.Commands {
				args := command.Args()
				if again, err := Fields(pytext.Join(args)); err != nil || !slices.Equal(again, args) {
					t.Errorf("%q reads back as %q, %v", args, again, err)
				}
				parseOptions(args, "ab:", "long")
				unescape(args[0], "", len(args) > 1)
			}
		}
	})
}
