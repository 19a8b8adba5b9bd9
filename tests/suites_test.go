package tests

import (
	"bytes"
	"context"
	"fmt"
	"os/exec"
	"slices"
	"testing"

	"golit/compiler"
	"golit/internal/llvmtest"
	"golit/lit"
	"golit/lit/littest"
)

func TestSuites(t *testing.T) { littest.Run(t, "../suites", asGolit(t)) }

// TestSuitesEmitValidModules runs the suites with a core that shows each of its modules to LLVM's verifier.
func TestSuitesEmitValidModules(t *testing.T) {
	opt := llvmtest.Tool(t, "opt")
	verified := func(ctx context.Context, p *lit.Process, args []string) int {
		if !slices.Contains(args, "-emit-llvm") {
			return compiler.Main(ctx, p, args)
		}
		verifier := exec.CommandContext(ctx, opt, "-passes=verify", "-disable-output")
		verifier.Stdin = bytes.NewReader(compiler.Compile(ctx, args[1:], p.ReadFile).Output)
		if complaint, err := verifier.CombinedOutput(); err != nil {
			fmt.Fprintf(p.Stderr, "%v\n%s", err, complaint)
			return 1
		}
		return compiler.Main(ctx, p, args)
	}
	littest.Run(t, "../suites", asGolit(t), littest.Tool("golit-cc", verified))
}
