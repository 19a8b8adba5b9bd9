package filecheck_test

import (
	"bytes"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"golit/filecheck"
	"golit/internal/llvmtest"
	"golit/internal/tool"
)

var (
	rounds = flag.Int("rounds", 150, "generated cases of each kind to compare with LLVM")
	seed   = flag.Uint64("seed", 1, "seed of the generated cases")
)

// A call is one run of FileCheck.
type call struct {
	checks, input string
	flags         []string
}

type outcome struct {
	Exit   int
	Stderr string
}

func (c call) args(t testing.TB, dir string) []string {
	if err := os.WriteFile(filepath.Join(dir, "checks"), []byte(c.checks), 0o666); err != nil {
		t.Fatal(err)
	}
	return append([]string{"FileCheck", "checks"}, c.flags...)
}

func (c call) run(t testing.TB, dir string) outcome {
	var stderr strings.Builder
	p := &tool.Process{Dir: dir, Stdin: strings.NewReader(c.input), Stdout: &stderr, Stderr: &stderr}
	exit := filecheck.Main(t.Context(), p, c.args(t, dir))
	return outcome{exit, stderr.String()}
}

func (c call) runLLVM(t testing.TB, dir, program string) outcome {
	var stderr bytes.Buffer
	cmd := exec.Cmd{Path: program, Args: c.args(t, dir), Dir: dir, Env: []string{}, Stdin: strings.NewReader(c.input), Stderr: &stderr}
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return outcome{cmd.ProcessState.ExitCode(), stderr.String()}
}

// TestAgreesWithLLVM compares the exit status and every byte of standard error on generated calls.
func TestAgreesWithLLVM(t *testing.T) {
	program := llvmtest.Tool(t, "FileCheck")
	for name, generate := range map[string]func(generator) call{
		"regexes":         generator.regexCall,
		"regex syntax":    generator.regexSyntaxCall,
		"numbers":         generator.numericCall,
		"block syntax":    generator.blockSyntaxCall,
		"directives":      generator.directiveCall,
		"prefix syntax":   generator.prefixCall,
		"dag groups":      generator.dagCall,
		"back-references": generator.backrefCall,
	} {
		t.Run(name, func(t *testing.T) {
			g, dir, differences := generator{rand.New(rand.NewPCG(*seed, 0))}, t.TempDir(), 0
			for i := 0; i < *rounds && differences < 3; i++ {
				c := generate(g)
				want := c.runLLVM(t, dir, program)
				if want.Exit < 0 {
					continue // LLVM crashed
				}
				if diff := cmp.Diff(want, c.run(t, dir)); diff != "" {
					differences++
					t.Errorf("checks %q\ninput %q\nflags %q\n(-LLVM +ours):\n%s", c.checks, c.input, c.flags, diff)
				}
			}
		})
	}
}

type generator struct{ *rand.Rand }

func (g generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

// repeat joins between least and most results of part.
func (g generator) repeat(least, most int, part func() string) string {
	var text strings.Builder
	for range least + g.IntN(most-least+1) {
		text.WriteString(part())
	}
	return text.String()
}

func (g generator) soup(least, most int, choices ...string) string {
	return g.repeat(least, most, func() string { return g.pick(choices...) })
}

// some returns each flag with one chance in four.
func (g generator) some(flags ...string) (chosen []string) {
	for _, flag := range flags {
		if g.IntN(4) == 0 {
			chosen = append(chosen, flag)
		}
	}
	return chosen
}

func (g generator) regex(depth int) string {
	return g.repeat(1, 3, func() string {
		atom := g.pick("a", "b", "a", "b", "c", ".", "[ab]", "[^a]", "[[:space:]]")
		if depth > 0 && g.IntN(3) == 0 {
			atom = "(" + g.regex(depth-1) + g.pick("", "|"+g.regex(depth-1)) + ")"
		}
		return atom + g.pick("", "", "", "*", "+", "?", "{2}", "{1,2}", "{0,2}", "{2,}")
	})
}

// labelled returns several independent checks, to get more from each run of LLVM.
func (g generator) labelled(pattern func() string) call {
	c := call{flags: append(g.some("--ignore-case"), "-v", "--dump-input=never")}
	for i := range 6 {
		c.checks += fmt.Sprintf("CHECK-LABEL: <%d>\nCHECK: %s\n", i, pattern())
		c.input += fmt.Sprintf("<%d>%s", i, g.soup(0, 14, "a", "a", "a", "b", "b", "ab", "c", "A", " ", "\n"))
	}
	return c
}

func (g generator) regexCall() call {
	return g.labelled(func() string {
		n, depth := 0, g.IntN(3)
		return g.pick("", "", "", "{{^}}", "{{(^|a)}}", "{{[[:<:]]}}") + g.repeat(1, 3, func() string {
			n++
			return g.pick("a", "b", "{{"+g.regex(depth)+"()}}", fmt.Sprintf("[[V%d:%s]]", n, g.regex(depth)))
		}) + g.pick("", "", "", "{{$}}", "{{(a|$)}}", "{{[[:>:]]}}")
	})
}

func (g generator) backrefCall() call {
	return g.labelled(func() string {
		simple := func() string { return g.pick("a", "b", ".*", "a*", "[ab]+", "b?", ".", "a|ab", "(a|b)") }
		return "[[X:" + simple() + "]]" + g.soup(0, 2, "a", "{{"+simple()+"}}", "[[Y:"+simple()+"]]") + "[[X]]" + g.pick("", "b", "[[Z:"+simple()+"]]")
	})
}

func (g generator) regexSyntaxCall() call {
	regex := g.soup(1, 6, "a", "b", "(", ")", "(a)", "[", "]", "[", "]", "^", "$", "-", "|", "*", "+", "?", "{", "{1", ",", "2}", "0}",
		"256", `\`, `\1`, ".", "[:alpha:]", "[:", ":]", "[.", ".]", "[=", "=]", "hyphen", "\xe9")
	return call{"CHECK: {{" + regex + "x?}}\n", "ab-{1,]\\aa\xe9\n", []string{"-v", "--dump-input=never"}}
}

func (g generator) expression(depth int) string {
	if depth == 0 {
		return g.pick("A", "A", "B", "C", "U", "@LINE", "0", "1", "-3", "0x1f", "010", "18446744073709551616")
	}
	left, right := g.expression(g.IntN(depth)), g.expression(g.IntN(depth))
	return g.pick(left+"+"+right, left+" - "+right, "("+left+"+"+right+")", g.pick("add", "sub", "mul", "div", "min", "max")+"("+left+", "+right+")")
}

func (g generator) numericCall() call {
	format := func() string {
		return g.pick("", "", "", "%u,", "%d,", "%x,", "%X,", "%#x,", "%.3d,", "%#.2X,", "%.2,")
	}
	return call{
		fmt.Sprintf("CHECK: [[#%sA:]] [[#%sB:]]\nCHECK%s: [[#%s%s%s]]\nCHECK: [[#N+1]]\n",
			format(), format(), g.pick("", "-NOT", "-DAG"), format(), g.pick("", "N:", "A: =="), g.expression(g.IntN(3))),
		g.soup(4, 30, "1 ", "2 ", "0 ", "-2 ", "012 ", "0x1F ", "0xa ", "ff ", "13 ", "\n"),
		append(g.some("-v", "--dump-input=never"), "-D#"+format()+"C="+g.pick("7", "-1", "add(1,2)")),
	}
}

func (g generator) blockSyntaxCall() call {
	body := g.soup(0, 6, "A", "S", "N", "$", "@", "@LINE", ":", "+", "-", "1", "0x", "09", " ", "(", ")", ",", "%", "%x,", "#", ".", "==", "add", "add(", "[", "]", "*")
	c := call{"CHECK: [[S:a]] [[#A:]]\n", "a 1 2 3 a\n", []string{"-v"}}
	if g.IntN(5) == 0 {
		c.flags = append(c.flags, "-D"+g.pick("", "#", "#")+strings.Replace(body, ":", "=", 1)+g.pick("", "=1"))
	} else {
		c.checks += "CHECK" + g.pick("", "", "-LABEL") + ":  [[" + g.pick("", "#", "#") + body + "]]\n"
	}
	return c
}

func (g generator) directiveCall() call {
	checks := "CHECK:" + g.pick("a", "[[V:.]]") + "\n" + g.repeat(0, 6, func() string {
		suffix := g.pick("", "", "-NEXT", "-SAME", "-NOT", "-DAG", "-DAG", "-LABEL", "-COUNT-2", "-EMPTY", "{LITERAL}")
		pattern := g.pick("a", "b", " c", "a \tb", "abc ", "{{a*}}", "{{^}}", "{{b$}}", "{{c[[:space:]]+.}}")
		switch {
		case suffix == "-EMPTY":
			pattern = ""
		case suffix != "-LABEL" && g.IntN(4) == 0:
			pattern = g.pick("[[V]]", "[[V:[ab]+]]", "[[$G:.]]", "[[$G]]", "[[V]][[V:.]]")
		}
		return g.pick("", "; \t", "COM: ") + g.pick("CHECK", "CHECK", "OTHER") + suffix + ":" + pattern + g.pick("\n", "\n", "\r\n", "\nRUN x\n")
	})
	return call{checks, g.soup(0, 40, "a", "a", "b", "c", " ", "\t", "\n", "\n", "\n", "\r\n", "\r", "\"", "\xc3\xa9", "a b\n"),
		g.some("-v", "-vv", "--color", "--strict-whitespace", "--enable-var-scope", "--allow-empty", "--allow-deprecated-dag-overlap",
			g.pick("--match-full-lines", "--ignore-case", "-DV=b"), "--implicit-check-not="+g.pick("cc", "b{{$}}", "[[V]]"),
			"--dump-input="+g.pick("always", "never"), "--check-prefixes=OTHER,CHECK", "--dump-input-context="+g.pick("0", "1"),
			"--dump-input-context=0", "--dump-input-filter="+g.pick("all", "error", "annotation", "annotation-full"))}
}

func (g generator) prefixCall() call {
	checks := g.repeat(1, 4, func() string {
		return g.soup(0, 2, " ", "x", "-", "COM:", "RUN", "A ", "\r") + g.pick("A", "A", "A-N", "AB", "COM") +
			g.soup(0, 2, "-NEXT", "-NOT", "-DAG", "_SAME", "-COUNT-1", "_COUNT-", "-COUNT-x", "0", "{LITERAL}", "{ LITERAL,", " ") +
			g.pick(":", ":", ": a", ": a", "") + g.pick("\n", "\n", " ", "")
	})
	checks = strings.NewReplacer("T-COUNT-1", "T", "G-COUNT-1", "G", "E-COUNT-1", "E").Replace(checks) // we refuse what LLVM skips
	return call{checks + "\n", "a a\na\n", append(g.some("--allow-unused-prefixes", "--comment-prefixes=AB", "--implicit-check-not=z", "--dump-input=always"),
		"-vv", "--dump-input=never", "--check-prefixes="+g.pick("A", "A", "A,A-N", "AB,A"))}
}

func (g generator) dagCall() call {
	patterns := []string{"a", "ab", "b", "{{a+}}", "{{b?a}}", "[[V:a.?]]", "[[W:a.?]]", "{{a*}}", "{{.b|b}}", "ba", "{{b.*c|a}}"}
	few := []string{g.pick(patterns...), g.pick(patterns...), g.pick(patterns...)}
	return call{g.repeat(2, 12, func() string { return "CHECK-DAG: " + g.pick(few...) + "\n" }),
		g.soup(8, 40, "a", "a", "b", "c", "\n"), []string{"-v"}}
}
