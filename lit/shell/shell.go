package shell

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"golit/internal/tool"
	"golit/lit/internal/proc"
)

// A Shell runs one test's commands. Set its exported fields, and Close it when the test ends.
type Shell struct {
	Tools    *Toolbox
	Dir      string
	Env      []string // never modified in place, so tests may share it
	Pipefail bool
	// Replace holds tools that stand in for every program of their name, wherever it is.
	Replace map[string]tool.Tool

	suitePath string // PATH before the test changed it
	dirStack  []string
	umask     *fs.FileMode
	limits    map[string]uint64
	processes proc.Group

	mu         sync.Mutex
	unresolved []string
	reportFile string // where children report that the test is unresolved
}

// A Step is a command that was run.
type Step struct {
	Args    []string
	Dir     string
	Status  int  // negative after a signal
	Crashed bool // it died of a signal, even if "not" has made its Status 0
	Piped   bool // the next step is in the same pipeline
	// Stdout and Stderr hold the output that went to no file and that no later stage read.
	Stdout, Stderr string
	// Redirected holds the start of each file that a failing command's output went to.
	Redirected []File
	// Input is what a failing in-process tool read from a pipe, if it was small enough to keep.
	Input     []byte
	InputFile string // the file after "<", if any
}

// A File is the start of a file's contents.
type File struct {
	Name, Text string
	Truncated  bool
}

// An Error is a command that the shell refuses. It ends the test, whatever follows it.
type Error struct {
	Args []string
	Msg  string
}

func (e *Error) Error() string { return e.Msg }

// refusedStatus is the exit status that lit gives an Error.
const refusedStatus = 127

func refuse(format string, args ...any) error { return &Error{Msg: fmt.Sprintf(format, args...)} }

// Run runs a command line and returns its exit status. An error is either an
// *Error, which is then also the last step, or a file that could not be opened.
func (sh *Shell) Run(ctx context.Context, list List) (status int, steps []Step, err error) {
	if sh.suitePath == "" {
		sh.suitePath = sh.process().Getenv("PATH")
	}
	for _, pipeline := range list {
		if pipeline.After == "&&" && status != 0 || pipeline.After == "||" && status == 0 {
			continue
		}
		if ctx.Err() != nil {
			return proc.Killed, steps, nil
		}
		ran, err := sh.runPipeline(ctx, pipeline.Commands)
		if refused, ok := errors.AsType[*Error](err); ok {
			return refusedStatus, append(steps, Step{Args: refused.Args, Status: refusedStatus, Stderr: refused.Msg}), err
		} else if err != nil {
			return 1, steps, err
		}
		status, steps = sh.pipelineStatus(ran), append(steps, ran...)
	}
	return status, steps, nil
}

func (sh *Shell) pipelineStatus(steps []Step) int {
	for _, step := range slices.Backward(steps) {
		if step.Status != 0 || !sh.Pipefail {
			return step.Status
		}
	}
	return 0
}

// process is the shell's own view of the system, without streams.
func (sh *Shell) process() *tool.Process {
	return &tool.Process{Dir: sh.Dir, Env: sh.Env, Umask: sh.umask}
}

// Close kills the processes that are left. It returns why the test can have
// no verdict, if a tool has said so.
func (sh *Shell) Close() (unresolved string) {
	sh.processes.Close()
	sh.mu.Lock()
	defer sh.mu.Unlock()
	reasons := append(sh.unresolved, takeReports(sh.reportFile)...)
	return strings.Join(slices.Compact(reasons), "\n")
}

func (sh *Shell) reportUnresolved(reason string) {
	sh.mu.Lock()
	defer sh.mu.Unlock()
	sh.unresolved = append(sh.unresolved, reason)
}
