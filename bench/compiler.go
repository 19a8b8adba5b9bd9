package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"golit/compiler"
)

// kernelText is ten lines of OpenCL C.
const kernelText = `kernel void blend§(global float *out, global const float *in, int n) {
  float sum = §.0f;
  for (int i = 0; i < n; ++i) {
    if (in[i] > 0.0f)
      sum += in[i] * 0.5f;
    else
      sum -= in[n - i - 1];
  }
  out[__builtin_amdgcn_workitem_id_x()] = sum;
}
`

const kernelTest = "// RUN: %clang_cc1 -x cl -triple amdgcn-amd-amdhsa -O0 -emit-llvm -o - %s | FileCheck %s\n// CHECK: @blend§(\n" + kernelText

// clangConfig lets lit run golit's suites. It takes clang's -cc1 command.
const clangConfig = `import lit.formats
config.name = "suites"
config.suffixes = [".c", ".cl", ".clcpp", ".cpp", ".cu", ".hip"]
config.excludes = ["Inputs"]
config.test_format = lit.formats.ShTest(False)
config.available_features = {t + "-registered-target" for t in ("amdgpu", "nvptx", "spirv", "x86")}
config.substitutions.append(("%%clang_cc1", %q))
`

func compilerRaces() []race {
	lines := []int{10, 10000, 100000}
	return []race{
		{"`golit suites/`, against lit and clang", []int{1}, ownSuites},
		{"`golit-cc -fsyntax-only`, by lines", lines, compileKernels("-fsyntax-only")},
		{"`golit-cc -O0 -emit-llvm`, by lines", lines, compileKernels("-O0", "-emit-llvm")},
		{"`golit-cc -O2 -emit-llvm`, by lines", lines[:2], compileKernels("-O2", "-emit-llvm")},
		{"`-O0 -emit-llvm`, by the Go API", lines[:2], compileInProcess},
	}
}

// ownSuites runs the tests that both compilers can: ClangIR's are left out.
func ownSuites(w *workspace, _ int) (golit, llvm entrant) {
	resources, err := exec.Command(w.llvm("clang"), "-print-resource-dir").Output()
	check(err)
	for _, copied := range []string{"native", "python"} {
		check(os.CopyFS(w.path(copied), os.DirFS(filepath.Join(w.project, "suites"))))
		w.command(0, "sh", "-c", "grep -rl 'REQUIRES:.*cir-support' "+copied+" | xargs rm").run()
	}
	cc1 := fmt.Sprintf("%s -cc1 -internal-isystem %s/include -nostdsysteminc", w.llvm("clang"), strings.TrimSpace(string(resources)))
	w.write("python/lit.cfg.py", fmt.Sprintf(clangConfig, cc1))
	return w.command(0, w.golit("golit"), "-j2", "native"), w.command(0, w.llvm("lit"), "-j2", "python")
}

func kernelArguments(flags ...string) []string {
	return append([]string{"-cc1", "-triple", "amdgcn-amd-amdhsa", "kernels.cl", "-o", "-"}, flags...)
}

func kernels(lines int) string { return repeat(kernelText, lines/strings.Count(kernelText, "\n")) }

func compileKernels(flags ...string) func(*workspace, int) (entrant, entrant) {
	return func(w *workspace, lines int) (golit, llvm entrant) {
		w.write("kernels.cl", kernels(lines))
		return w.command(0, append([]string{w.golit("golit-cc")}, kernelArguments(flags...)...)...),
			w.command(0, append([]string{w.llvm("clang")}, kernelArguments(flags...)...)...)
	}
}

func compileInProcess(w *workspace, lines int) (golit, llvm entrant) {
	flags, source := []string{"-O0", "-emit-llvm"}, []byte(kernels(lines))
	_, llvm = compileKernels(flags...)(w, lines)
	return entrant{run: func() {
		r := compiler.Compile(context.Background(), kernelArguments(flags...), func(string) ([]byte, error) { return source, nil })
		if r.Status != 0 {
			log.Fatal(r.Messages)
		}
	}}, llvm
}
