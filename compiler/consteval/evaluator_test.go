package consteval_test

import (
	"strings"
	"testing"

	"golit/compiler/ast"
	"golit/compiler/cc1"
	"golit/compiler/consteval"
	"golit/compiler/diag"
	"golit/compiler/layout"
	"golit/compiler/parse"
	"golit/compiler/pp"
	"golit/compiler/sema"
	"golit/compiler/source"
)

// evaluateLast checks a program, and evaluates the initialiser of its last variable.
func evaluateLast(t *testing.T, flags, program string) (text string, result consteval.Result) {
	t.Helper()
	opts, err := cc1.Parse(strings.Fields(flags + " -fsyntax-only -"))
	if err != nil {
		t.Fatal(err)
	}
	machine, err := opts.NewTarget()
	if err != nil {
		t.Fatal(err)
	}
	diags := diag.NewEngine(t.Context(), new(source.Set), diag.Options{})
	checker := sema.New(&opts.Lang, machine, diags)
	parse.Unit(pp.New(pp.Config{Lang: &opts.Lang, Target: machine, Diags: diags}, "test", []byte(program)), &opts.Lang, diags, checker)
	unit := checker.Finish()
	if diags.Errors() > 0 {
		t.Fatalf("%s: %v", program, diags.All())
	}
	var last *ast.Var
	for _, top := range unit.Decls {
		if v, ok := top.Decl.(*ast.Var); ok {
			last = v
		}
	}
	ev := consteval.New(&opts.Lang, machine, layout.New(&opts.Lang, machine), diags)
	result = ev.EvaluateVar(last)
	return ev.Text(result.Value, last.Type), result
}

const (
	openCL = "-x cl -triple amdgcn -cl-std=CL2.0"
	cxx    = "-x hip -triple x86_64-linux-gnu -std=c++17"
	int4   = "typedef int int4 __attribute__((ext_vector_type(4)));"
)

func TestValues(t *testing.T) {
	for _, test := range []struct{ name, flags, program, want string }{
		{"division truncates", openCL, "int x = -7 / 2 * 10 + -7 % 2;", "-31"},
		{"unsigned wraps", openCL, "unsigned x = 1u - 2;", "4294967295"},
		{"narrowing wraps", openCL, "char x = (char)200;", "-56"},
		{"shift count is masked", openCL, "int x = 1 << 33;", "2"},
		{"logic is lazy", openCL, "int x = 1 || 1 / 0;", "1"},
		{"float rounds once", openCL, "int x = 16777216.0f + 1.0f == 16777216.0f;", "1"},
		{"NaN is unequal", openCL, `int x = __builtin_nanf("") != __builtin_nanf("");`, "1"},
		{"lanes add", openCL, int4 + "int4 x = (int4)(1, 2, 3, 4) + 10;", "{11, 12, 13, 14}"},
		{"true lanes are all ones", openCL, int4 + "int4 x = (int4)(1, 2, 3, 4) > 2;", "{0, 0, -1, -1}"},
		{"swizzle", openCL, int4 + "int4 x = ((int4)(1, 2, 3, 4)).wzyx;", "{4, 3, 2, 1}"},
		{"local null is all ones", openCL, "int x = (int)(local char *)0;", "-1"},
		{"address of a part", openCL, "struct S { int a[4]; } s; global int *x = &s.a[1] + 2;", "&s.a[3]"},
		{"pointer difference", openCL, "int a[9]; long x = &a[7] - &a[2];", "5"},
		{"bit builtins", openCL, "int x = __builtin_clz(1) * 100 + __builtin_popcount(0xf0f);", "3108"},
		{"byte swap", openCL, "unsigned short x = __builtin_bswap16(0x0102);", "513"},
		{"recursion", cxx, "constexpr long f(int n) { return n ? n * f(n - 1) : 1; } long x = f(15);", "1307674368000"},
		{"loops", cxx, "constexpr int f() { int n = 0; for (int i = 0;; ++i) { if (i % 2) continue; if (i > 8) break; n += i; } return n; } int x = f();", "20"},
		{"switch falls through", cxx, "constexpr int f(int k) { int n = 0; switch (k) { case 1: n += 1; case 2: n += 2; break; default: n = 9; } return n; } int x = f(1);", "3"},
		{"references alias", cxx, "constexpr void g(int &n) { n *= 3; } constexpr int f() { int a[2] = {1, 2}; g(a[1]); return a[1]; } int x = f();", "6"},
		{"copies do not alias", cxx, "struct S { int n; }; constexpr int f() { S a{1}; S b = a; b.n = 5; return a.n; } int x = f();", "1"},
		{"bases and constructors", cxx, "struct B { int b; constexpr B(int n) : b(n) {} }; struct D : B { int d; constexpr D() : B(4), d(b + 1) {} }; D x;", "{{4}, 5}"},
		{"bit-fields wrap", cxx, "struct S { int n : 3; }; constexpr int f() { S s{3}; s.n += 1; return s.n; } int x = f();", "-4"},
		{"strings", cxx, `int x = "abc"[1] + __builtin_strlen("four");`, "102"},
		{"bit cast", cxx, "unsigned x = __builtin_bit_cast(unsigned, 1.0f);", "1065353216"},
	} {
		t.Run(test.name, func(t *testing.T) {
			if got, result := evaluateLast(t, test.flags, test.program); got != test.want {
				t.Errorf("%s\ngot %s, want %s; notes: %v", test.program, got, test.want, result.Notes)
			}
		})
	}
}

func TestWhyNotConstant(t *testing.T) {
	for _, test := range []struct {
		program string
		want    diag.Note
		folds   bool
	}{
		{"int x = 1 / 0;", diag.ConstDivideByZero, false},
		{"int x = 2147483647 + 1;", diag.ConstOverflow, true},
		{"int x = 1 << 32;", diag.ConstLargeShift, true},
		{"int n = 1; int x = n;", diag.ConstReadNonConst, false},
		{"const float f = 1; float x = f;", diag.ConstReadNonConstexpr, true},
		{"extern const int n; int x = n;", diag.ConstUnknownInitializer, false},
		{"int f(); int x = f();", diag.ConstInvalidFunction, false},
		{"constexpr int a[2] = {}; int x = *(a + 2);", diag.ConstAccessPastEnd, false},
		{"constexpr int *p = nullptr; int x = *p;", diag.ConstAccessNull, false},
		{"union U { int a; float b; }; constexpr U u{1}; float x = u.b;", diag.ConstInactiveMember, false},
		{"constexpr int f(int n) { return n ? f(n + 1) : 0; } int x = f(1);", diag.ConstDepthLimit, false},
		{"constexpr int f(int n) { while (n) {} return 0; } int x = f(1);", diag.ConstStepLimit, false},
	} {
		_, result := evaluateLast(t, cxx, test.program)
		if len(result.Notes) == 0 || result.Notes[0].Kind != test.want || (result.Value != nil) != test.folds {
			t.Errorf("%s\ngot %v, %v; want %q, folding: %v", test.program, result.Value, result.Notes, test.want, test.folds)
		}
	}
}
