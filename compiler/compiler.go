// Package compiler is golit's reference compiler core. It takes the arguments of
// clang -cc1 and gives clang 22's diagnostics and IR for OpenCL, CUDA and HIP.
//
// The core never guesses: valid input that it does not cover ends with the
// status NotImplemented. Any number of compilations may run at once.
package compiler

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"golit/compiler/cc1"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/internal/llvmflag"
	"golit/internal/tool"
)

// The exit statuses that say nothing of what clang would do.
const (
	NotImplemented = 69 // valid input that the core does not cover
	InternalError  = 70 // a fault in the core
)

// Features returns the lit features that describe the core.
func Features() []string {
	return []string{"amdgpu-registered-target", "cir-support", "nvptx-registered-target", "spirv-registered-target", "x86-registered-target"}
}

// A Result is what a compilation produced.
type Result struct {
	Status   int    // 0, 1, NotImplemented or InternalError
	Output   []byte // IR or preprocessed text; nil when there is none
	Messages string // what clang would print on standard error
	// Unimplemented names what the core lacks, when Status is NotImplemented.
	Unimplemented string

	outputName string
}

// unresolved says why the status must not decide a test, or is "".
func (r Result) unresolved() string {
	switch r.Status {
	case NotImplemented:
		return "not implemented: " + r.Unimplemented
	case InternalError:
		return "internal error in golit-cc"
	}
	return ""
}

// Compile runs one command, given without the program's name. It writes no file:
// read supplies the input, which may be named "-", and all that it includes.
func Compile(ctx context.Context, args []string, read func(name string) ([]byte, error)) (r Result) {
	defer func() {
		if cause := recover(); cause != nil {
			r = Result{Status: InternalError, Messages: fmt.Sprintf("error: internal error in golit-cc: %v\n\n%s", cause, debug.Stack())}
		}
	}()
	opts, err := cc1.Parse(args)
	if lacking, ok := errors.AsType[cc1.UnimplementedError](err); ok {
		return Result{Status: NotImplemented, Unimplemented: string(lacking), Messages: fmt.Sprintf("error: not implemented: %s\n", lacking)}
	} else if err != nil {
		return Result{Status: 1, Messages: fmt.Sprintf("error: %s\n", err)}
	}
	switch opts.Action {
	case cc1.ShowHelp:
		return Result{Output: []byte(help), outputName: "-"}
	case cc1.ShowVersion:
		return Result{Output: []byte("golit-cc, which follows clang 22\n"), outputName: "-"}
	}
	c := &compilation{Options: opts, read: read, diags: diag.NewEngine(ctx, &source.Set{}, opts.Diag)}
	return c.conclude(diag.Run(c.run))
}

//go:embed help.txt
var help string

// Main is the golit-cc tool.
func Main(ctx context.Context, p *tool.Process, args []string) int {
	r := Compile(ctx, args[1:], p.ReadFile)
	io.WriteString(p.Stderr, r.Messages)
	if reason := r.unresolved(); reason != "" {
		if err := p.ReportUnresolved(reason); err != nil {
			fmt.Fprintf(p.Stderr, "error: %v\n", err)
		}
	}
	if r.Output == nil {
		removeStale(p, r.outputName)
	} else if err := p.WriteFile(r.outputName, r.Output); err != nil {
		fmt.Fprintf(p.Stderr, "error: unable to open output file '%s': '%s'\n", r.outputName, llvmflag.Reason(err))
		return 1
	}
	return r.Status
}

// removeStale deletes the output of an earlier run, which a later check would
// otherwise take for this one's.
func removeStale(p *tool.Process, name string) {
	if name == "" || name == "-" {
		return
	}
	if info, err := os.Lstat(p.Path(name)); err == nil && info.Mode().IsRegular() {
		os.Remove(p.Path(name))
	}
}
