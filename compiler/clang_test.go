package compiler_test

import (
	"bytes"
	"io/fs"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"

	"golit/compiler"
	"golit/internal/llvmtest"
)

// compile gives a source to the core as its standard input.
func compile(t testing.TB, source string, args ...string) compiler.Result {
	return compiler.Compile(t.Context(), args, func(name string) ([]byte, error) {
		if name != "-" {
			return nil, fs.ErrNotExist
		}
		return []byte(source), nil
	})
}

// runLLVM runs one of LLVM's programs on an input.
func runLLVM(t testing.TB, program, input string, args ...string) (r compiler.Result) {
	var output, messages bytes.Buffer
	cmd := exec.CommandContext(t.Context(), llvmtest.Tool(t, program), args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), &output, &messages
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return compiler.Result{Status: cmd.ProcessState.ExitCode(), Output: output.Bytes(), Messages: messages.String()}
}

// agreeWithClang checks that the core and clang 22 end with the same status, messages
// and unoptimised output, and that the status is the expected one. flags are split at spaces.
func agreeWithClang(t *testing.T, status int, source, flags string) {
	t.Helper()
	args := slices.Concat([]string{"-cc1", "-fno-ident", "-disable-llvm-passes", "-fno-caret-diagnostics", "-o", "-"}, strings.Fields(flags))
	want, got := runLLVM(t, "clang", source, args...), compile(t, source, args...)
	if want.Status != status || got.Status != status {
		t.Fatalf("%s: want status %d\nclang's is %d: %.2000s\nthe core's is %d: %.2000s", flags, status, want.Status, want.Messages, got.Status, got.Messages)
	}
	if diff := udiff.Unified("clang", "core", want.Messages+string(want.Output), got.Messages+string(got.Output)); diff != "" {
		t.Errorf("%s:\n%.4000s", flags, diff)
	}
}
