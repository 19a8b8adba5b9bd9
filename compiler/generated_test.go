package compiler_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/aymanbagabas/go-udiff"
)

var (
	programCount = flag.Uint64("programs", 4, "how many random programs to compare with clang for each set of flags")
	keepPrograms = flag.String("keep-programs", "", "a folder in which to save each random program that fails")
)

// eachProgram runs a parallel subtest for some random programs. Each caller has its own range of seeds.
func eachProgram(t *testing.T, group int, generate func(seed uint64) string, check func(t *testing.T, source string)) {
	for i := range *programCount {
		seed := uint64(group)*1_000_000 + i
		t.Run(fmt.Sprint("seed", seed), func(t *testing.T) {
			t.Parallel()
			source := generate(seed)
			defer func() {
				if t.Failed() && *keepPrograms != "" {
					t.Log(os.WriteFile(filepath.Join(*keepPrograms, fmt.Sprint(seed, ".txt")), []byte(source), 0o666))
				}
			}()
			check(t, source)
		})
	}
}

func TestRandomProgramsGiveClangsIR(t *testing.T) {
	openCL, cuda := dialect{openCL: true}, dialect{classes: true, functionPrefix: "__attribute__((device))"}
	for group, c := range []struct {
		flags string
		dialect
	}{
		{"-x cl -triple spir -O0", openCL},
		{"-x cl -triple amdgcn-amd-amdhsa -cl-std=CL2.0", openCL},
		{"-x cl -triple x86_64-linux-gnu -cl-std=CL1.2 -cl-fast-relaxed-math", openCL},
		{"-x cl -triple spirv64 -cl-std=clc++", openCL},
		{"-x c -triple x86_64-linux-gnu -O1", dialect{}},
		{"-x hip -triple amdgcn-amd-amdhsa -fcuda-is-device -O2", cuda},
		{"-x cuda -triple nvptx64 -fcuda-is-device", cuda},
	} {
		eachProgram(t, group,
			func(seed uint64) string { return generateProgram(seed, c.dialect) },
			func(t *testing.T, source string) {
				agreeWithClang(t, 0, source, "-emit-llvm -w -Wno-c++11-narrowing "+c.flags)
			})
	}
}

func TestOptimisedRandomProgramsPrintWhatClangsDo(t *testing.T) {
	args := []string{"-cc1", "-x", "cl", "-cl-std=CL1.2", "-triple", "x86_64-linux-gnu", "-w", "-DRUN", "-emit-llvm", "-o", "-"}
	run := func(t *testing.T, who string, module []byte) string {
		result := runLLVM(t, "lli", string(module), "-O0", "-entry-function=run")
		if result.Status != 0 || len(result.Output) == 0 {
			t.Fatalf("lli ended with status %d on the module of %s: %s", result.Status, who, result.Messages)
		}
		return string(result.Output)
	}
	generate := func(seed uint64) string {
		if seed%3 == 0 {
			return generateArithmetic(seed)
		}
		return generateProgram(seed, dialect{openCL: true})
	}
	eachProgram(t, 100, generate, func(t *testing.T, source string) {
		want := run(t, "clang", runLLVM(t, "clang", source, append([]string{"-cc1", "-O0"}, args[1:]...)...).Output)
		if got := run(t, "the core", compile(t, source, args...).Output); got != want {
			t.Error(udiff.Unified("clang", "core", want, got))
		}
	})
}
