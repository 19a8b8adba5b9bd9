package compiler_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestRunawayCXXStopsAtALimit(t *testing.T) {
	doubling := "struct C0 {};"
	for i := range 30 {
		doubling += fmt.Sprintf("struct C%d { C%d a, b; };", i+1, i)
	}
	for _, test := range []struct{ name, source, want string }{
		{"class", "template <int N> struct R : R<N + 1> {}; R<0> r;", "exceeded maximum depth of 1024"},
		{"function", "template <int N> int f() { return f<N + 1>(); } int x = f<0>();", "exceeded maximum depth of 1024"},
		{"variable", "template <int N> constexpr int v = v<N + 1>; int x = v<0>;", "exceeded maximum depth of 1024"},
		{"signature", "struct S {}; template <class T> auto f(T t) -> decltype(f(&t)); int x = f(S());", "exceeded maximum depth of 1024"},
		{"doubling type", "template <class, class> struct P; template <class T> struct D : D<P<T, T>> {}; D<int> d;", "more than 20000 types and values"},
		{"doubling pack", "template <class... T> struct D : D<T..., T...> {}; D<int> d;", "more than 20000 types and values"},
		{"doubling members", doubling, "more than 1048576 members"},
	} {
		t.Run(test.name, func(t *testing.T) {
			if r := compile(t, test.source, "-x", "hip", "-fsyntax-only"); r.Status == 0 || !strings.Contains(r.Messages, test.want) {
				t.Errorf("status %d, want a message with %q:\n%.500s", r.Status, test.want, r.Messages)
			}
		})
	}
}
