package main

import (
	"context"
	"log"

	"golit/filecheck"
)

// functionText is one function of a compiler's output.
const functionText = `define i32 @scale§(ptr %base, i32 %n) {
entry:
  %slot = getelementptr inbounds i32, ptr %base, i64 §
  %old = load i32, ptr %slot, align 4
  %product = mul nsw i32 %old, %n
  store i32 %product, ptr %slot, align 4
  ret i32 %product
}

`

// functionChecks matches functionText, beside checks for a prefix that is not selected.
const functionChecks = `; CHECK-LABEL: define i32 @scale§(
; CHECK-SAME: ptr [[BASE:%.*]], i32 [[N:%.*]]) {
; CHECK-NEXT:  entry:
; CHECK-NEXT:    [[SLOT:%.*]] = getelementptr inbounds i32, ptr [[BASE]], i64 §
; CHECK-NEXT:    [[OLD:%.*]] = load i32, ptr [[SLOT]], align {{[0-9]+}}
; CHECK-NEXT:    [[PRODUCT:%.*]] = mul nsw i32 [[OLD]], [[N]]
; CHECK-NEXT:    store i32 [[PRODUCT]], ptr [[SLOT]], align 4
; CHECK-NEXT:    ret i32 [[PRODUCT]]
; OTHER-LABEL: scale§:
; OTHER-NEXT:    imull §(%rdi), %esi
; OTHER-NEXT:    retq
`

func fileCheckRaces() []race {
	return []race{
		{"FileCheck: start-up", []int{1}, func(w *workspace, _ int) (entrant, entrant) {
			return w.fileChecks(0, "CHECK: hello\n", "hello\n")
		}},
		{"FileCheck: functions with captures", []int{300, 3000}, func(w *workspace, n int) (entrant, entrant) {
			return w.fileChecks(0, repeat(functionChecks, n), repeat(functionText, n))
		}},
		{"FileCheck: the same, by the Go API", []int{300, 3000}, fileCheckInProcess},
		{"FileCheck: one DAG group", []int{1000, 10000}, func(w *workspace, n int) (entrant, entrant) {
			return w.fileChecks(0, repeat("CHECK-DAG: @scale§(\n", n), repeat(functionText, n))
		}},
		{"FileCheck: a failure at the end", []int{300, 3000}, func(w *workspace, n int) (entrant, entrant) {
			return w.fileChecks(1, repeat(functionChecks, n)+"; CHECK: attributes\n", repeat(functionText, n))
		}},
	}
}

func (w *workspace) fileChecks(status int, checks, input string) (golit, llvm entrant) {
	w.write("checks", checks)
	w.write("input", input)
	return w.command(status, w.golit("FileCheck"), "checks", "--input-file=input"),
		w.command(status, w.llvm("FileCheck"), "checks", "--input-file=input")
}

func fileCheckInProcess(w *workspace, n int) (golit, llvm entrant) {
	checks, input := []byte(repeat(functionChecks, n)), []byte(repeat(functionText, n))
	_, llvm = w.fileChecks(0, string(checks), string(input))
	return entrant{run: func() {
		file, err := filecheck.Parse("checks", checks, filecheck.Options{})
		check(err)
		result, err := file.Check(context.Background(), input)
		check(err)
		if !result.Passed {
			log.Fatal("the checks should pass")
		}
	}}, llvm
}
