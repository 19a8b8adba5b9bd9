// Package not is LLVM's not: it runs a command that is expected to fail.
package not

import (
	"context"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strings"
	"syscall"

	"golit/internal/program"
	"golit/internal/tool"
)

const usage = `Examples:
  not false                  succeeds, because its command fails
  not --crash ./aborts       succeeds, because its command dies of a signal

usage: not [--crash] COMMAND [ARGUMENT...]
`

// Main runs the command in args as a child process.
func Main(ctx context.Context, p *tool.Process, args []string) int {
	if len(args) == 2 && args[1] == "--help" {
		io.WriteString(p.Stdout, usage)
		return 0
	}
	command, expectCrash := Split(args)
	if len(command) == 0 {
		return 1
	}
	path, found := program.Find(p, command[0])
	if !found {
		fmt.Fprintf(p.Stderr, "error: unable to find `%s' in PATH: No such file or directory\n", command[0])
		return 1
	}
	child := exec.CommandContext(ctx, path)
	child.Args, child.Dir, child.Env = command, p.Dir, Environment(p.Env, expectCrash)
	child.Stdin, child.Stdout, child.Stderr = p.Stdin, p.Stdout, p.Stderr
	if err := child.Run(); child.ProcessState == nil {
		fmt.Fprintf(p.Stderr, "error: %v\n", err)
		return 1
	}
	return Invert(program.ExitStatus(child.ProcessState), expectCrash, p.Stderr)
}

// Split separates a call of not into its command and whether it has --crash.
func Split(args []string) (command []string, expectCrash bool) {
	if len(args) > 1 && args[1] == "--crash" {
		return args[2:], true
	}
	return args[1:], false
}

// Environment returns the command's environment: an expected crash needs no report.
func Environment(env []string, expectCrash bool) []string {
	if !expectCrash {
		return env
	}
	return append(slices.Clip(env), "LLVM_DISABLE_CRASH_REPORT=1", "LLVM_DISABLE_SYMBOLIZATION=1")
}

// Invert returns not's exit status for a command's, which is negative after a
// signal. It names that signal on stderr.
func Invert(status int, expectCrash bool, stderr io.Writer) int {
	crashed := status < 0
	if crashed {
		name := syscall.Signal(-status).String()
		fmt.Fprintf(stderr, "error: %s%s\n", strings.ToUpper(name[:1]), name[1:])
	}
	if status != 0 && crashed == expectCrash {
		return 0
	}
	return 1
}
