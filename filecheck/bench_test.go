package filecheck_test

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"golit/filecheck"
)

func rows(n int, row func(i int) string) string {
	var text strings.Builder
	for i := range n {
		text.WriteString(row(i) + "\n")
	}
	return text.String()
}

func BenchmarkCheck(b *testing.B) {
	// In each, %[1]d is the number of the row, %[2]d the next, and %[3]d counts down.
	for _, shape := range []struct{ name, check, input string }{
		{"text", "OTHER: row %[2]d\nCHECK: row %[1]d;", "  row %[1]d;"},
		{"captures", "CHECK: [[T%[2]d:%%.*]] = add i32 {{%%[a-z0-9]+}}, %[1]d", "  %%t%[2]d = add i32 %%t%[1]d, %[1]d"},
		{"numbers", "CHECK: [[#N:%[1]d]] to\nCHECK-SAME: [[#N+1]]", "%[1]d to %[2]d"},
		{"alternation", "CHECK: {{load|store}} [[R:r[0-9]+]], [[R]] ; %[1]d", "store r%[1]d, r%[1]d ; %[1]d"},
		{"dag", "CHECK-DAG: symbol %[3]d;", "symbol %[1]d;"},
		{"not", "CHECK-NOT: absent %[1]d;", "present %[1]d;"},
		{"failures", "CHECK-LABEL: f%[1]d:\nCHECK: never", "f%[1]d:\n mov\n ret"},
	} {
		for _, n := range []int{1000, 10_000} {
			fill := func(format string) string {
				return rows(n, func(i int) string { return fmt.Sprintf(format, i, i+1, n-1-i) })
			}
			checks, input := fill(shape.check), fill(shape.input)
			b.Run(fmt.Sprint(shape.name, "/", n), func(b *testing.B) {
				b.SetBytes(int64(len(checks) + len(input)))
				for b.Loop() {
					result := check(b, checks, input, filecheck.Options{})
					if result.Passed == (shape.name == "failures") {
						b.Fatal("wrong verdict")
					}
					result.Report(io.Discard, filecheck.ReportOptions{Context: 5})
				}
			})
		}
	}
}
