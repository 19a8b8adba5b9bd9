package filecheck_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"golit/filecheck"
	"golit/internal/tool"
)

func check(t testing.TB, checks, input string, opts filecheck.Options) *filecheck.Result {
	t.Helper()
	file, err := filecheck.Parse("checks", []byte(checks), opts)
	if err != nil {
		t.Fatal(err)
	}
	result, err := file.Check(t.Context(), []byte(input))
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestRecords(t *testing.T) {
	result := check(t, "CHECK-DAG: [[X:a.]]\nCHECK-DAG: a\nCHECK-NOT: z\nCHECK: b\nCHECK-SAME: c\n", "a1  a2\r\nb\nc\n",
		filecheck.Options{Detail: filecheck.Searches})
	type row struct {
		Line    int
		Outcome filecheck.Outcome
		Text    string
	}
	var got []row
	for _, r := range result.Records {
		got = append(got, row{r.Directive.Line, r.Outcome, result.Input[r.Span.Start:r.Span.End]})
	}
	want := []row{
		{1, filecheck.Found, "a1"}, {2, filecheck.Discarded, "a"}, {2, filecheck.Found, "a"},
		{4, filecheck.Found, "b"}, {3, filecheck.Absent, "2\n"}, {5, filecheck.WrongLine, "c"},
	}
	if diff := cmp.Diff(want, got); diff != "" || result.Passed {
		t.Errorf("passed %v; records (-want +got):\n%s", result.Passed, diff)
	}
}

func TestMistakesHavePlaces(t *testing.T) {
	for checks, want := range map[string]string{
		"\nCHECK:\t\t{{(}}":                                  "checks:2:10: invalid regex: parentheses not balanced",
		"CHECK: a\nCHECK-DAG-COUNT-2: b":                     "checks:2:7: unsupported -COUNT combo on prefix 'CHECK'",
		"CHECK: a\nCHECK-NOT:":                               "checks:2:11: found empty check string with prefix 'CHECK:'",
		"CHECK: [[A]]\nCHECK: [[#%.70000u,1]]":               "checks:2:13: invalid precision in format specifier",
		"CHECK: [[#%.300u,]]":                                "checks:1:11: invalid regex: invalid repetition count(s)",
		"CHECK: [[#" + strings.Repeat("(", 20_000) + "1]]":   "checks:1:10011: expression has more than 10000 operands",
		"CHECK: [[A:a]]\nCHECK: [[#A]]\nCHECK: [[A:a]]":      "checks:3:10: numeric variable with name 'A' already exists",
		"CHECK: [[#N:]]\nCHECK: [[#M:]] [[#M]]\nCHECK: more": "checks:2:19: numeric variable 'M' defined earlier in the same CHECK directive",
		"nothing": "no check strings found with prefix 'CHECK:'",
	} {
		_, err := filecheck.Parse("checks", []byte(checks), filecheck.Options{})
		if first, ok := errors.AsType[*filecheck.Error](err); !ok || first.Error() != want {
			t.Errorf("%.40q: got %v, want %s", checks, err, want)
		}
	}
}

// With all searches recorded, a DAG group takes no short cut.
func TestDAGShortCutChangesNoMatch(t *testing.T) {
	g := generator{rand.New(rand.NewPCG(5, 6))}
	for range 5000 {
		c := g.dagCall()
		matches := func(detail filecheck.Detail) (spans []filecheck.Span) {
			for _, r := range check(t, c.checks, c.input, filecheck.Options{Detail: detail}).Records {
				if r.Outcome != filecheck.Discarded && r.Directive.Kind == filecheck.DAG {
					spans = append(spans, r.Span)
				}
			}
			return spans
		}
		if got, want := matches(filecheck.Matches), matches(filecheck.Searches); !slices.Equal(got, want) {
			t.Fatalf("checks %q, input %q: got %v, want %v", c.checks, c.input, got, want)
		}
	}
}

func TestLargeDAGGroupNeedsEveryRow(t *testing.T) {
	order := rand.New(rand.NewPCG(7, 8)).Perm(2000)
	checks := rows(len(order), func(i int) string { return fmt.Sprintf("CHECK-DAG: row %d;", order[i]/2) })
	input := rows(len(order), func(i int) string { return fmt.Sprintf("row %d;", i/2) })
	if !check(t, checks, input, filecheck.Options{}).Passed {
		t.Error("the whole input failed")
	}
	if check(t, checks, strings.Replace(input, "row 700;", "", 1), filecheck.Options{}).Passed {
		t.Error("one row stood for two")
	}
}

func TestFileIsShared(t *testing.T) {
	file, err := filecheck.Parse("checks", []byte("CHECK: [[#N:]] [[S:.*]]\nCHECK: [[#N+STEP]] [[S]]"), filecheck.Options{Defines: []string{"#STEP=2"}})
	if err != nil {
		t.Fatal(err)
	}
	var group sync.WaitGroup
	for i := range 16 {
		group.Go(func() {
			result, err := file.Check(t.Context(), fmt.Appendf(nil, "%d s%d\n%d s%d\n", i, i, i+2+i%2, i))
			if err != nil || result.Passed != (i%2 == 0) || result.Report(io.Discard, filecheck.ReportOptions{}) != nil {
				t.Errorf("input %d: %v, %v", i, result, err)
			}
		})
	}
	group.Wait()
}

func TestCancelledCheckHasNoVerdict(t *testing.T) {
	file, _ := filecheck.Parse("checks", []byte("CHECK-NOT: a"), filecheck.Options{})
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if result, err := file.Check(ctx, []byte("a")); result != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, %v", result, err)
	}
}

func TestPatternPastItsBudgetIsUnresolved(t *testing.T) {
	c := call{checks: "CHECK-NOT: [[A:a*]][[B:a*]][[C:a*]][[A]][[B]][[C]]{{[bc]}}"}
	var stderr strings.Builder
	var reason string
	p := &tool.Process{Dir: t.TempDir(), Stdin: strings.NewReader(strings.Repeat("a", 3000)), Stderr: &stderr, Unresolved: func(r string) { reason = r }}
	exit := filecheck.Main(t.Context(), p, c.args(t, p.Dir))
	if exit != 2 || !strings.HasPrefix(stderr.String(), "checks:1:12: error: CHECK-NOT: no verdict") || reason == "" {
		t.Errorf("exit %d, reason %q, stderr:\n%s", exit, reason, &stderr)
	}
}

func FuzzCheck(f *testing.F) {
	g := generator{rand.New(rand.NewPCG(9, 10))}
	for i := range 4 {
		for _, c := range []call{g.directiveCall(), g.numericCall(), g.blockSyntaxCall(), g.prefixCall(), g.backrefCall()} {
			f.Add(c.checks, c.input, "#C=1", byte(37*i))
		}
	}
	f.Fuzz(func(t *testing.T, checks, input, define string, bits byte) {
		on := func(bit int) bool { return bits>>bit&1 != 0 }
		opts := filecheck.Options{Defines: []string{define}, IgnoreCase: on(0), MatchFullLines: on(1), StrictWhitespace: on(2),
			ScopeVariables: on(3), Detail: filecheck.Detail(bits >> 6 % 3)}
		file, err := filecheck.Parse("checks", []byte(checks), opts)
		if err != nil || len(input) > 200 {
			return
		}
		result, err := file.Check(t.Context(), []byte(input))
		if err != nil {
			return
		}
		if slices.ContainsFunc(result.Records, func(r filecheck.Record) bool { return r.Outcome.Failed() }) == result.Passed {
			t.Errorf("passed is %v, against the records", result.Passed)
		}
		result.Report(io.Discard, filecheck.ReportOptions{Color: on(4), Dump: filecheck.Dump(bits % 3), Context: 1})
	})
}

func FuzzCommandLine(f *testing.F) {
	f.Add("c -D#%x,N=1 --check-prefixes=A,B -dump-input 'a b' \\\" @file -vv=0")
	f.Fuzz(func(t *testing.T, options string) {
		p := &tool.Process{Dir: t.TempDir(), Env: []string{"FILECHECK_OPTS=" + strings.ReplaceAll(options, "/", "")}, Stdin: strings.NewReader("")}
		if c, err := filecheck.CommandOf(p, []string{"FileCheck"}); (c == nil) == (err == nil) {
			t.Errorf("got %v and %v", c, err)
		}
	})
}

func TestSearchSetsVariablesOnlyOnAccept(t *testing.T) {
	result := check(t, "CHECK: a", "a1 a2 b1", filecheck.Options{})
	s, all := result.NewSearch(t.Context()), filecheck.Span{End: len(result.Input)}
	define, use := s.Parse(filecheck.Directive{}, "a[[N:.]]"), s.Parse(filecheck.Directive{}, "b[[N]]")
	s.Accept(define, all)
	if _, captures, found := s.Find(define, filecheck.Span{Start: 3, End: all.End}); !found || captures[0].Start != 4 {
		t.Errorf("got %v, %v", captures, found)
	}
	if match, _, found := s.Find(use, all); !found || match.Start != 6 || s.Parse(filecheck.Directive{}, "{{(}}") != nil {
		t.Errorf("got %v, %v", match, found)
	}
}
