package compiler_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"golit/compiler"
)

// confirm checks a table's expectation against the core, and then against clang if that is installed.
func confirm(t *testing.T, source, flags, want string, summarize func(compiler.Result) string) {
	t.Run(fmt.Sprintf("%.40s", source), func(t *testing.T) {
		t.Parallel()
		args := strings.Fields("-cc1 -triple spir -fno-caret-diagnostics " + flags)
		if got := summarize(compile(t, source+"\n", args...)); got != want {
			t.Errorf("%s\ngot  %s\nwant %s", source, got, want)
		}
		if got := summarize(runLLVM(t, "clang", source+"\n", args...)); got != want {
			t.Errorf("%s\nclang gives %s\nnot %s", source, got, want)
		}
	})
}

func TestMacroExpansion(t *testing.T) {
	for source, want := range map[string]string{
		"#define f(x) x*g\n#define g(x) f(x)\nf(2)(9)":                                                     "2*9*g",
		"#define two 1 \\\r\n + 1\r\ntwo // \\\r\nhidden\r\n#if 1\r\n__LINE__\r\n#endif\r":                 "1 + 1 6",
		"#define a a b\n#define b a\na b":                                                                  "a a a b",
		"#define s(x) #x\ns( a  \"b\\n\" /*c*/ d )":                                                        `"a \"b\\n\" d"`,
		"#define c(a, b) a##b\nc(+,+) c(,) c(x,) c(1,e)":                                                   "++ x 1e",
		"#define v(a, ...) f(a, ##__VA_ARGS__)\nv(1) v(1,) v(1,2)":                                         "f(1) f(1,) f(1,2)",
		"#define o(...) [__VA_OPT__(x)]\n#define e\no() o(e) o(1)":                                         "[] [] [x]",
		"#define n(rest...) [rest]\nn() n(1,2)":                                                            "[] [1,2]",
		"#define e\n#define p +\n-e- +p":                                                                   "- - + +",
		"#define f(x) x\nf(\n#ifdef a\n1\n#else\n2\n#endif\n) f\n(3)":                                      "2 3",
		"#if -1 < 0u || 0 && 1/0\na\n#elif 'a' == 97\nb\n#endif":                                           "b",
		"#line 20 \"x.cl\"\n__LINE__ __FILE__ __COUNTER__ __COUNTER__":                                     `20 "x.cl" 0 1`,
		"#define A 1\n#pragma push_macro(\"A\")\n#undef A\nA\n#pragma pop_macro(\"A\")\nA":                 "A 1",
		"#if __has_include(<stddef.h>) && __has_attribute(overloadable) && !__has_builtin(x)\nyes\n#endif": "yes",
	} {
		confirm(t, source, "-x cl -E -P", want, func(r compiler.Result) string { return strings.Join(strings.Fields(string(r.Output)), " ") })
	}
}

// errorsOf lists a result's errors as "line:column text".
func errorsOf(r compiler.Result) string {
	var list []string
	for _, m := range regexp.MustCompile(`<stdin>:(\d+:\d+): (?:fatal )?error: (.*)`).FindAllStringSubmatch(r.Messages, -1) {
		list = append(list, m[1]+" "+m[2])
	}
	return strings.Join(list, "; ")
}

func TestOneMistakeDrawsOneError(t *testing.T) {
	for source, want := range map[string]string{
		"#define m(a, b) a\nm(1) void f(void);":          "2:4 too few arguments provided to function-like macro invocation; 2:1 unknown type name 'm'",
		"#define f(a, a)":                                "1:14 duplicate macro parameter name 'a'",
		"#if 1 +\n#endif":                                "1:8 expected value in expression",
		"#if 1/0\n#endif":                                "1:6 division by zero in preprocessor expression",
		"#if 1\n#else\n#else\n#endif":                    "3:2 #else after #else",
		"#ifdef a":                                       "1:2 unterminated conditional directive",
		"#include \"none.h\"":                            "1:10 'none.h' file not found",
		"/* open":                                        "1:1 unterminated /* comment",
		"void f(void) { int x = 1 int y; }":              "1:25 expected ';' at end of declaration",
		"void f(void) { int x = (1 + 2; }":               "1:30 expected ')'",
		"void f(void) { int x = 1 +; return; }":          "1:27 expected expression",
		"void f(void) { int x == 1; }":                   "1:22 invalid '==' at end of declaration; did you mean '='?",
		"void f(void) { if 1 {} }":                       "1:19 expected '(' after 'if'",
		"void f(void) { do {} while (0) }":               "1:31 expected ';' after do/while statement",
		"void f(int x) { switch (x) { case 1 break; } }": "1:36 expected ':' after 'case'",
		"void f(void) { void g(void) {} }":               "1:29 function definition is not allowed here",
		"void f(void) { } }":                             "1:18 extraneous closing brace ('}')",
		"struct S { int a; } void f(void);":              "1:20 expected ';' after struct",
		"struct S { int a; }; void f(void) { S s; }":     "1:37 must use 'struct' tag to refer to type 'S'",
		"enum E { A B };":                                "1:11 missing ',' between enumerators",
		"void f(unsigned float x);":                      "1:8 'float' cannot be signed or unsigned",
		"void f(long char x);":                           "1:8 'long char' is invalid",
		"void f(...);":                                   "1:6 invalid prototype, variadic arguments are not allowed in OpenCL; 1:8 ISO C requires a named parameter before '...'",
		"void f(void) { unsinged x; }":                   "1:16 use of undeclared identifier 'unsinged'; did you mean 'unsigned'?",
		"void f(a, b);":                                  "1:8 a parameter list without types is only allowed in a function definition",
		"#pragma clang attribute pop":                    "1:15 '#pragma clang attribute pop' with no matching '#pragma clang attribute push'",
	} {
		confirm(t, source, "-x cl -fsyntax-only", want, errorsOf)
	}
}

func TestSyntaxErrorAfterAnUnknownNameIsNotLost(t *testing.T) {
	for _, source := range []string{
		"int t(int x) { return [y = nope(x + z))] { return y; }(); }",
		"__attribute__((global)) void k(); void f() { k<<<(int)nope), 1>>>(); }",
		"template <class T> struct A : T { int f() { return sizeof(x y); } };",
	} {
		if r := compile(t, source, "-x", "hip", "-fsyntax-only"); r.Status != 1 {
			t.Errorf("%s: got status %d and %q", source, r.Status, r.Messages)
		}
	}
}

func TestInputPastALimitIsRefused(t *testing.T) {
	repeat := strings.Repeat
	doubling := "#define a0 0,\n"
	for i := range 30 {
		doubling += fmt.Sprintf("#define a%d a%d a%[2]d\n", i+1, i)
	}
	for _, c := range []struct{ source, flags, want string }{
		{"int x = " + repeat("(", 3000), "-fsyntax-only", "bracket nesting level exceeded maximum of 2048"},
		{"int x = " + repeat("!", 60_000) + "1;", "-fsyntax-only", "nests deeper than the limit of 50000"},
		{"int " + repeat("*", 60_000) + "p;", "-fsyntax-only", "nests deeper than the limit of 50000"},
		{"template <class> struct V; " + repeat("V<", 3000), "-fsyntax-only", "bracket nesting level exceeded maximum of 2048"},
		{"#if " + repeat("(", 2000), "-E", "nests deeper than the limit of 1024"},
		{"#define f(x) x\n" + repeat("f(", 1100) + repeat(")", 1100), "-E", "nest deeper than the limit of 1024"},
		{doubling + "#define drop(x)\n#define hide(x) drop(x)\nhide(a30)", "-E", "macro expansion exceeds the limit"},
	} {
		if r := compile(t, c.source, "-x", "hip", "-fno-caret-diagnostics", c.flags); r.Status != 1 || !strings.Contains(r.Messages, c.want) {
			t.Errorf("%.30s: got status %d and %.200q, want an error with %q", c.source, r.Status, r.Messages, c.want)
		}
	}
}
