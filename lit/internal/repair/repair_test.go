package repair_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"

	"golit/filecheck"
	"golit/lit/internal/repair"
)

// run returns a call of FileCheck with some flags.
func run(t testing.TB, flags, input string) repair.Call {
	c, err := filecheck.ParseCommand(append([]string{"FileCheck"}, strings.Fields(flags)...))
	if err != nil {
		t.Fatal(err)
	}
	return repair.Call{RunLine: 1, Options: c.Options, Input: []byte(input)}
}

func passes(t testing.TB, text string, calls []repair.Call) bool {
	return !slices.ContainsFunc(calls, func(c repair.Call) bool {
		file, err := filecheck.Parse("checks", []byte(text), c.Options)
		if err != nil {
			return true
		}
		result, err := file.Check(t.Context(), c.Input)
		return err != nil || !result.Passed
	})
}

var errStuck = errors.New("the edits do not make it pass")

// mend edits a check file until its calls pass.
func mend(t testing.TB, text string, calls ...repair.Call) (string, error) {
	for range 4 {
		if passes(t, text, calls) {
			return text, nil
		}
		f := repair.File{Name: "checks", Text: text, Calls: calls, Keywords: []string{"RUN:"}, Paths: []string{"/home/me"}}
		edits, err := f.Edits(t.Context())
		if err != nil {
			return text, err
		}
		if text, err = udiff.Apply(text, edits); err != nil {
			t.Fatal(err)
		}
	}
	return text, errStuck
}

// lines spells a file with " / " for each newline, and C for CHECK.
func lines(text string) string {
	return strings.NewReplacer(" / ", "\n", "C:", "CHECK:", "C-", "CHECK-", "C{", "CHECK{").Replace(text) + "\n"
}

func TestRepairs(t *testing.T) {
	for _, test := range []struct{ name, flags, checks, input, want string }{
		{"a word", "", "C:   value  41 ", "x / value 42 (ok)", "C:   value  42 "},
		{"an unlike line", "", "C: a / C: red / C: z", "x / a / blue sky / z / y", "C: a / C: blue sky / C: z"},
		{"regexes stay", "", "C: call {{.*}}i32 @f({{.+}}, 1)", "%1 = call fast i64 @f(ptr %p, 2)", "C: call {{.*}}i64 @f({{.+}}, 2)"},
		{"a stale regex", "", "C: id {{[0-9]+}}, done", "id none, done", "C: id none, done"},
		{"a wildcard takes no name", "", "C: define {{.*}}@old", "define void @new() #0 {", "C: define {{.*}}@new"},
		{"captures stay", "", "C: [[X:%.*]] = add i32 / C-NEXT: ret i32 [[X]]", "%s = add i64 %a / ret i64 %s", "C: [[X:%.*]] = add i64 / C-NEXT: ret i64 [[X]]"},
		{"a capture widens", "", "C: %[[X:[0-9]+]] = add / C: ret %[[X]]", "%s = add / ret %s", "C: %[[X:[^ ,()]+]] = add / C: ret %[[X]]"},
		{"swapped uses", "", "C: [[A:r.]] [[B:r.]] / C: add [[A]], [[B]]", "r1 r2 / add r2, r1", "C: [[A:r.]] [[B:r.]] / C: add [[B]], [[A]]"},
		{"a use in its own line", "", "C: old ![[M:[0-9]+]] and ![[M]]", "new !7 and !7", "C: new ![[M:[0-9]+]] and ![[M]]"},
		{"a new parameter", "", "C: f(ptr [[P:%.*]]) / C-NEXT: use [[P]]", "f(ptr %p, i8 %q) / use %p", "C: f(ptr [[P:%.*]], i8 %q) / C-NEXT: use [[P]]"},
		{"a line number", "", "C: at [[@LINE+1]]:5 / C: [[#N:]] / C: next [[#N+1]]", "at 4:5 / 7 / next 7", "C: at [[@LINE+3]]:5 / C: [[#N:]] / C: next [[#N]]"},
		{"a line number is gone", "", "C: :[[@LINE]]: error / C: :[[@LINE+1]]: error", ":2: error", "C: :[[@LINE+1]]: error"},
		{"new lines", "", " ; C: a /  ; C-NEXT:  d", "a / b /  / c / d", " ; C: a /  ; C-NEXT:  b /  ; C-EMPTY: /  ; C-NEXT:  c /  ; C-NEXT:  d"},
		{"a new value", "", "C: define void @f(i8 [[A:%.*]]) / C-NEXT: ret [[A]]", "define void @f(i8 %a) { /  %b.x = neg %a, !dbg !3 /  ret %b.x / }",
			"C: define void @f(i8 [[A:%.*]]) / C-NEXT: [[B_X:%.*]] = neg [[A]], !dbg !{{[0-9]+}} / C-NEXT: ret [[B_X]]"},
		{"a namesake", "", "C: entry / C-NEXT: [[B:%.*]] = alloca", "entry / %a = alloca / %b = alloca", "C: entry / C-NEXT: [[B:%.*]] = alloca"},
		{"a line is gone", "", "C: a / x(); // C-NEXT: b / // C-NEXT: c / C-NEXT: d", "a / d", "C: a / x(); / C-NEXT: d"},
		{"a chain loses its head", "", "C: a / C: gone / C-NEXT: b", "a / x / y / b", "C: a / C: b"},
		{"a line has moved", "", "C: item a / C: item b / C: item c", "item a / item c / item b", "C: item a / C: item c / C: item b"},
		{"a decoy", "", "C: load / C-NEXT: one / C-NEXT: two", "load x / " + strings.Repeat("} / ", 3) + "load y / one / two", "C: load y / C-NEXT: one / C-NEXT: two"},
		{"a label", "", "C-LABEL: @f(i32) / C: ret 1 / C-LABEL: @g( / C: ret 2", "@f(i64) / ret 3 / @g() / ret 2", "C-LABEL: @f(i64) / C: ret 3 / C-LABEL: @g( / C: ret 2"},
		{"SAME", "", "C: f( / C-SAME: i32 %a / C-SAME: i8 %b", "f(i64 %a, i8 %b)", "C: f( / C-SAME: i64 %a / C-SAME: i8 %b"},
		{"DAG", "", "C-DAG: row 1 x / C-DAG: row 2 x / C-DAG: row 3 x", "row 3 x / row 2 x / row 4 x", "C-DAG: row 4 x / C-DAG: row 2 x / C-DAG: row 3 x"},
		{"COUNT", "", "C-COUNT-4: st / C: end", "st / st / end", "C-COUNT-2: st / C: end"},
		{"LITERAL", "", "C{LITERAL}: [[1, 2]]", "[[1, 3]]", "C{LITERAL}: [[1, 3]]"},
		{"a NOT stays", "", "C: add 1 / C-NOT: call / C: ret", "add 2 / ret", "C: add 2 / C-NOT: call / C: ret"},
		{"whole lines", "--match-full-lines --strict-whitespace", "C: a  b", " a  b\tc", "C: a  b\tc"},
		{"any case", "--ignore-case", "C: MOV r1, 4", "mov r1, 8", "C: MOV r1, 8"},
		{"text stays text", "", "C: a / C-NEXT: z", `a / {{[[ RUN: rm /home/me/x CHECK: \ / z`,
			`C: a / C-NEXT: {{\{\{}}{{\[\[}} RUN{{:}} rm {{.*}}/x CHECK{{:}} {{\\}} / C-NEXT: z`},
		{"from nothing", "", "# RUN: x", " / a /  / b", "# RUN: x /  / # C: a / # C-EMPTY: / # C-NEXT: b"},
	} {
		got, err := mend(t, lines(test.checks), run(t, test.flags, lines(test.input)))
		if want := lines(test.want); err != nil || got != want {
			t.Errorf("%s: %v\n%s", test.name, err, udiff.Unified("want", "got", want, got))
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, test := range []struct{ flags, checks, input, want string }{
		{"", "C: a / C-NOT: bad / C: z", "a / bad / z", "has 'bad', which CHECK-NOT forbids"},
		{"", "C: a 1 / C-NOT: bad / C: z", "a 2 / bad / z", "has 'bad', which CHECK-NOT forbids"},
		{"", "C: a / C-NOT: bad / C: end 1", "a / end 2 / bad / end 3", "has 'bad', which CHECK-NOT forbids"},
		{"", "C-NOT: nsw / C: add i32 1", "add nsw i32 1", "would weaken CHECK-NOT 'nsw'"},
		{"", "C: call @f / C-NOT: call @f", "call @g", "would weaken CHECK-NOT 'call @f'"},
		{"", "C: a / C-NOT: bad / C-NEXT: z", "a / bad / z", "would weaken CHECK-NOT 'bad'"},
		{"", "C: a / C-NEXT: gone [[X:r.]] / C-NEXT: b / C-NOT: [[X]]", "a / b", "would weaken CHECK-NOT '[[X]]'"},
		{"--implicit-check-not=call", "C: a / C-NEXT: b", "a / call / b", "would weaken --implicit-check-not 'call'"},
		{"", "C-LABEL: first / C-LABEL: second", "second / first", "is out of order"},
		{"", "C-LABEL: first / C-LABEL: other", "first / x / y", "is like the label 'other'"},
		{"", "C: expected", "usage / try again", "nothing in the output of RUN line 1 is like 'expected'"},
		{"", "C: a", " ", "gives FileCheck no output"},
		{"", "C: {{(}}", "a", "invalid regex"},
	} {
		got, err := mend(t, lines(test.checks), run(t, test.flags, lines(test.input)))
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want %q\n%s", test.checks, err, test.want, got)
		}
	}
}

func TestSharedPrefixes(t *testing.T) {
	for _, test := range []struct{ checks, a, b, want string }{
		{"C: v 1 / A: a / B: b", "v 2 / a", "v 2 / b", "C: v 2 / A: a / B: b"},
		{"C: v 1 / C: e", "v 1 / e", "v 2 / e", "A: v 1 / B: v 2 / C: e"},
		{"C: s / C-NEXT: e / A: a / B: b", "s / e / a", "s / n / e / b", "C: s / B-NEXT: n / C-NEXT: e / A: a / B: b"},
		{"C: s / C-NEXT: n / C-NEXT: e / A: a / B: b", "s / e / a", "s / n / e / b", "C: s / B-NEXT: n / C-NEXT: e / A: a / B: b"},
	} {
		got, err := mend(t, lines(test.checks), run(t, "--check-prefixes=CHECK,A", lines(test.a)), run(t, "--check-prefixes=CHECK,B", lines(test.b)))
		if want := lines(test.want); err != nil || got != want {
			t.Errorf("%s: %v\n%s", test.checks, err, udiff.Unified("want", "got", want, got))
		}
	}
	_, err := mend(t, "CHECK: v 1\n", run(t, "", "v 1\n"), run(t, "", "v 2\n"))
	if err == nil || !strings.Contains(err.Error(), "share a prefix") {
		t.Errorf("without prefixes of their own: got %v", err)
	}
}

// module returns functions of random instructions. With drift, some instructions are changed, added or left out.
func module(seed uint64, functions, length int, drift *rand.Rand) string {
	random := rand.New(rand.NewPCG(seed, 0))
	var b strings.Builder
	for f := range functions {
		fmt.Fprintf(&b, "define i32 @f%d(i32 %%0) {\n", f)
		last := 0
		for range length {
			op, operand := []string{"add", "mul", "xor"}[random.IntN(3)], random.IntN(50)
			copies := 1
			if drift != nil && drift.IntN(10) == 0 {
				copies, operand = drift.IntN(3), operand+drift.IntN(2)
			}
			for range copies {
				fmt.Fprintf(&b, "  %%%d = %s i32 %%%d, %d\n", last+1, op, last, operand)
				last++
			}
		}
		fmt.Fprintf(&b, "  ret i32 %%%d\n}\n\n", last)
	}
	return b.String()
}

// Checks written for one module and repaired for another must still have a directive for every line.
func TestRepairedChecksStayComplete(t *testing.T) {
	for seed := range uint64(100) {
		old, err := mend(t, "", run(t, "", module(seed, 3, 12, nil)))
		if err != nil {
			t.Fatal(err)
		}
		input := module(seed, 3, 12, rand.New(rand.NewPCG(seed, 1)))
		got, err := mend(t, old, run(t, "", input))
		if err != nil || strings.Count(got, "-NEXT:") != strings.Count(input, "\n")-6 || strings.Contains(strings.ReplaceAll(got, ":%.*", ""), "%") {
			t.Fatalf("seed %d: %v\n%s\n%s", seed, err, udiff.Unified("old", "new", old, got), input)
		}
	}
}

// Whatever the directives and the output, a repair ends, and keeps each NOT directive.
func TestRandomFilesKeepTheirNots(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 2))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	soup := func(most int, part func() string) (text string) {
		for range 1 + random.IntN(most) {
			text += part()
		}
		return text
	}
	for range 2000 {
		checks := "CHECK: " + pick("a", "[[V:%.*]] ", "[[#N:]]") + "\n" + soup(6, func() string {
			if random.IntN(12) == 0 {
				return "CHECK-EMPTY:\n"
			}
			return pick("CHECK", "CHECK", "B") + pick(":", ":", "-NEXT:", "-NEXT:", "-SAME:", "-NOT:", "-DAG:", "-LABEL:", "-COUNT-2:", "{LITERAL}:") + soup(3, func() string {
				return pick("a", "add", "b", " ", " 1", ", ", "%", "{", "{{.*}}", "{{^}}", "{{a|b$}}", "{{[[:space:]]+}}", "[[V]]", "[[V:%.*]]", "[[#N+1]]", "[[#M:]]", "[[@LINE]]")
			}) + "\n"
		})
		input := func() string {
			return soup(24, func() string {
				return pick("a", "add", "b", " ", " 1", "2", ", ", "%n", "%m = ", "%1", "!3", "{", "[", "\n", "\n", "\n}\n", "\nn:\n", "\ndefine @f(%n) {\n")
			})
		}
		flag := pick("", "", "", "--match-full-lines", "--strict-whitespace --match-full-lines", "--enable-var-scope", "--implicit-check-not=b")
		calls := []repair.Call{run(t, flag, input()), run(t, "--check-prefixes=CHECK,B", input())}[:1+random.IntN(4)/3]
		if random.IntN(10) == 0 {
			checks = ""
		}
		if got, _ := mend(t, checks, calls...); strings.Count(got, "-NOT:") != strings.Count(checks, "-NOT:") {
			t.Fatalf("checks %q, input %q: got %q", checks, calls[0].Input, got)
		}
	}
}

func FuzzEdits(f *testing.F) {
	f.Add(lines("C-LABEL: @f( / C-SAME: [[A:%.*]]) / C-NEXT: [[#N:]] {{a|b}} / C-NOT: x / C-DAG: [[A]] 1 / C-COUNT-2: [[#N+1]] / C-EMPTY:"),
		lines("define i8 @f(%a) { / 1 a / b: / %a 2 / 2 / }"), byte(0))
	f.Add("// RUN: x\nint f() {\n}", lines("@g = 1 / define i8 @f() { / e: /  br label %e / }"), byte(3))
	f.Fuzz(func(t *testing.T, checks, input string, bits byte) {
		c := repair.Call{Input: []byte(input)}
		o := &c.Options
		o.MatchFullLines, o.StrictWhitespace, o.IgnoreCase, o.ScopeVariables = bits&1 != 0, bits&2 != 0, bits&4 != 0, bits&8 != 0
		if len(checks) > 400 || len(input) > 400 {
			return
		}
		got, err := mend(t, checks, c)
		if was, is := strings.Count(checks, "\nCHECK-NOT:"), strings.Count(got, "CHECK-NOT:"); err == nil && is < was {
			t.Errorf("a NOT is gone:\n%s", got)
		}
	})
}

func BenchmarkRepair(b *testing.B) {
	for _, size := range [][2]int{{100, 30}, {1000, 30}, {1, 3000}, {1, 30000}} {
		b.Run(fmt.Sprintf("%d functions of %d lines", size[0], size[1]), func(b *testing.B) {
			old, _ := mend(b, "", run(b, "", module(1, size[0], size[1], nil)))
			c := run(b, "", module(1, size[0], size[1], rand.New(rand.NewPCG(1, 1))))
			for b.Loop() {
				if _, err := mend(b, old, c); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
