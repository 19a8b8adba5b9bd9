package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"slices"

	"golit/filecheck"
	"golit/lit"
)

const (
	smallTest   = "RUN: echo value § | FileCheck %s\nCHECK: value §\n"
	failingTest = "RUN: echo value § | FileCheck %s\nCHECK: other §\n"
	diffTest    = "RUN: echo value § > %t.a\nRUN: echo value § > %t.b\nRUN: diff %t.a %t.b\n"
	optTest     = "; RUN: opt -S -passes=instcombine %s | FileCheck %s\n; CHECK: ret i32 §\ndefine i32 @f() {\n  %sum = add i32 §, 0\n  ret i32 %sum\n}\n"
)

// pythonConfig takes whether to use bash.
const pythonConfig = `import lit.formats
config.name = "bench"
config.suffixes = [".test"]
config.test_format = lit.formats.ShTest(%s)
`

func runnerRaces() []race {
	usual := []int{200, 2000}
	return []race{
		{"Runner: `lit.toml`", []int{1, 200, 2000}, nativeSuite},
		{"Runner: the same, by the Go API", usual, runnerInProcess},
		{"Runner: the same, at scale", []int{10000, 100000}, func(w *workspace, n int) (entrant, entrant) {
			return w.writeNative(smallTest, n), entrant{}
		}},
		{"Runner: Python config, `--builtin-tools`", []int{1, 200, 2000}, pythonSuite(smallTest, "False", 0)},
		{"Runner: discovery", []int{2000, 20000}, pythonSuite(smallTest, "False", 0, "--show-tests")},
		{"Runner: bash mode", usual, pythonSuite(smallTest, "True", 0)},
		{"Runner: `diff`", []int{20, 200}, pythonSuite(diffTest, "False", 0)},
		{"Runner: failing tests, `-v`", usual, pythonSuite(failingTest, "False", 1, "-v")},
		{"Runner: JUnit report", usual, pythonSuite(smallTest, "False", 0, "--xunit-xml-output=report")},
		{"Runner: JSON report", usual, pythonSuite(smallTest, "False", 0, "--output=report")},
		{"Runner: ResultDB report", usual, pythonSuite(smallTest, "False", 0, "--resultdb-output=report")},
		{"Runner: trace report", usual, pythonSuite(smallTest, "False", 0, "--time-trace-output=report")},
		{"Runner: tests of the real `opt`", []int{300}, pythonSuite(optTest, "False", 0)},
		{"Runner: the same, against `opt` alone", []int{300}, func(w *workspace, n int) (entrant, entrant) {
			return w.writeNative(optTest, n), w.command(0, "sh", "-c", "ls native/*/*.test | xargs -P2 -n1 opt -S -passes=instcombine")
		}},
	}
}

func (w *workspace) writeNative(test string, n int) entrant {
	w.write("native/lit.toml", "suffixes = ['.test']\n")
	w.writeTests("native", test, n)
	return w.command(0, w.golit("golit"), "-j2", "native")
}

// pythonSuite races both runners on one suite.
func pythonSuite(test, bash string, status int, flags ...string) func(*workspace, int) (entrant, entrant) {
	return func(w *workspace, n int) (golit, llvm entrant) {
		w.write("python/lit.cfg.py", fmt.Sprintf(pythonConfig, bash))
		w.writeTests("python", test, n)
		return w.command(status, slices.Concat([]string{w.golit("golit"), "--builtin-tools", "-j2", "python"}, flags)...),
			w.command(status, slices.Concat([]string{w.llvm("lit"), "-j2", "python"}, flags)...)
	}
}

func nativeSuite(w *workspace, n int) (golit, llvm entrant) {
	_, llvm = pythonSuite(smallTest, "False", 0)(w, n)
	return w.writeNative(smallTest, n), llvm
}

func runnerInProcess(w *workspace, n int) (golit, llvm entrant) {
	_, llvm = nativeSuite(w, n)
	options := lit.Options{Paths: []string{w.path("native")}, Workers: 2, Tools: map[string]lit.Tool{"FileCheck": filecheck.Main}}
	return entrant{run: func() {
		run, err := lit.Run(context.Background(), options)
		check(err)
		for _, r := range run.Results {
			if !r.Code.Passed() {
				log.Fatalf("%s should pass: %s", r.Name(), r.Output)
			}
		}
	}}, llvm
}

// toolRaces time the jobs that LLVM has no tool for.
func toolRaces() []race {
	return []race{
		{"`golit lint`", []int{1000, 10000}, func(w *workspace, n int) (entrant, entrant) {
			w.writeTests("tests", "; RUN: cat %s | FileCheck %s --check-prefixes=CHECK,OTHER\n"+functionChecks+functionText, n)
			return w.command(0, w.golit("golit"), "lint", "tests"), entrant{}
		}},
		{"`golit port`", []int{300, 3000}, func(w *workspace, n int) (entrant, entrant) {
			w.writeTests("clang/test/CodeGenOpenCL", kernelTest, n)
			port := w.command(0, w.golit("golit"), "port", "clang/test/CodeGenOpenCL", "ported")
			port.reset = func() { check(os.RemoveAll(w.path("ported"))) }
			return port, entrant{}
		}},
		{"`--update-tests`", []int{200, 2000}, func(w *workspace, n int) (entrant, entrant) {
			update := w.command(1, w.golit("golit"), "-j2", "--update-tests", "tests")
			update.reset = func() { w.writeTests("tests", failingTest, n) }
			return update, entrant{}
		}},
	}
}
