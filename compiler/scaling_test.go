package compiler_test

import (
	"fmt"
	"strings"
	"testing"
)

// shapes are programs that grow in one direction. In each line, @ stands for its number.
var shapes = []struct{ name, head, line, tail string }{
	{"functions", "", "int f@(global int *p, int a) { int b = a * @; if (b > 3) p[a] = b; return b; }", ""},
	{"variables", "kernel void k(global int *p, int a) {", "int v@ = p[@] + a; p[@ + 1] = v@;", "}"},
	{"ifs", "void g(int); int k(global int *p, int a) { int s = 0;", "if (p[@] > a) g(s += @);", "return s; }"},
	{"returns", "int k(global int *p, int a) {", "if (p[@] > a) return @;", "return 0; }"},
	{"cases", "int k(int a) { int s = 0; switch (a) {", "case @: s = @ * 7; break;", "} return s; }"},
	{"loops", "void k(global int *p, int a) {", "for (int i = 0; i < a; i++) p[i] += @;", "}"},
	{"labels", "void g(int); void k(int a) {", "l@: g(@); if (a == @) goto l0;", "}"},
	{"calls", "static int h(int a) { return a > 2 ? a * 3 : a / 5; } int k(int a) {", "a = h(a);", "return a; }"},
	{"library", "kernel void k(global float *p) {", "p[0] = max(sin(p[1]), p[2]);", "}"},
	{"elements", "int k(int a) { int v[1000000];", "v[@] = a + @;", "return v[3]; }"},
	{"fields", "struct S {", "int m@;", "}; void k(global struct S *s, struct S t) { *s = t; s->m0 = 1; }"},
	{"table", "constant int t[] = {", "@,", "}; int f(int i) { return t[i]; }"},
	{"macros", "", "#define M@(x) ((x) + @)\nconstant int c@ = M@(1);", ""},
}

// BenchmarkScaling reports the time for each line, which should not grow with their number.
func BenchmarkScaling(b *testing.B) {
	for _, shape := range shapes {
		for _, lines := range []int{1000, 10_000, 100_000} {
			b.Run(fmt.Sprint(shape.name, "/", lines), func(b *testing.B) {
				parts := []string{shape.head}
				for i := range lines {
					parts = append(parts, strings.ReplaceAll(shape.line, "@", fmt.Sprint(i)))
				}
				timeCompile(b, strings.Join(append(parts, shape.tail), "\n"), "-x cl -cl-std=CL2.0 -finclude-default-header -triple spir -emit-llvm")
				b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*lines), "µs/line")
			})
		}
	}
}

func BenchmarkSmallKernel(b *testing.B) {
	const kernel = "kernel void saxpy(global float *y, global const float *x, float a, int i) { if (i > 0) y[i] += a * x[i]; }"
	for _, flags := range []string{"-fsyntax-only", "-emit-llvm -O0", "-emit-llvm", "-emit-llvm -finclude-default-header"} {
		b.Run(flags, func(b *testing.B) {
			timeCompile(b, kernel, "-x cl -triple amdgcn-amd-amdhsa -target-cpu gfx900 "+flags)
		})
	}
}

func timeCompile(b *testing.B, source, flags string) {
	b.ReportAllocs()
	for b.Loop() {
		if r := compile(b, source, strings.Fields(flags)...); r.Status != 0 {
			b.Fatal(r.Messages)
		}
	}
}
