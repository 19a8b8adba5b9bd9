package shell

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"slices"
	"sync"

	"golit/internal/tool"
	"golit/lit/internal/proc"
	"golit/lit/internal/pytext"
)

// abortStatus is the status of an in-process tool that panics: that of SIGABRT.
const abortStatus = -6

// A stage is one command of a running pipeline.
type stage struct {
	*call
	command        *Command
	process        tool.Process
	stdout, stderr proc.Capture
	in, out        *pipe // nil at the ends of the pipeline
	files          []*os.File
	outputs        []output
	status         int
	crashed        bool
	err            error
}

// An output is a file that a stage's output goes to.
type output struct{ asWritten, path string }

func (sh *Shell) runPipeline(ctx context.Context, commands []Command) ([]Step, error) {
	stages := make([]stage, len(commands))
	defer closeAll(stages)
	if err := sh.setUp(stages, commands); err != nil {
		return nil, err
	}
	var running sync.WaitGroup
	sh.runStages(ctx, stages, &running)
	running.Wait()
	steps := make([]Step, len(stages))
	for i := range stages {
		if stages[i].err != nil {
			return nil, blame(stages[i].err, &commands[i])
		}
		steps[i] = stages[i].step()
	}
	return steps, nil
}

// blame records in a refusal which command it is about.
func blame(err error, command *Command) error {
	if refused, ok := errors.AsType[*Error](err); ok {
		refused.Args = command.Args()
	}
	return err
}

func (sh *Shell) setUp(stages []stage, commands []Command) (err error) {
	for i := range stages {
		stages[i].command = &commands[i]
		if stages[i].call, err = sh.resolve(&commands[i], len(commands) == 1); err != nil {
			return blame(err, &commands[i])
		}
	}
	for i := range stages {
		s := &stages[i]
		if i+1 < len(stages) {
			if s.out, err = newPipe(s.tool != nil && stages[i+1].tool != nil, &s.stdout); err != nil {
				return err
			}
			stages[i+1].in = s.out
		}
		if err := sh.connect(s); err != nil {
			return blame(err, s.command)
		}
	}
	return nil
}

// runStages starts the stages in order. One that writes to memory runs to its
// end before the next starts, which spares a goroutine, unless it fills the pipe.
func (sh *Shell) runStages(ctx context.Context, stages []stage, running *sync.WaitGroup) {
	s, rest := &stages[0], stages[1:]
	switch {
	case s.out == nil:
		sh.runStage(ctx, s)
	case s.out.memory == nil:
		running.Go(func() { sh.runStage(ctx, s) })
		sh.runStages(ctx, rest, running)
	default:
		var start sync.Once
		s.out.memory.whenFull = func() {
			start.Do(func() { running.Go(func() { sh.runStages(ctx, rest, running) }) })
		}
		sh.runStage(ctx, s)
		start.Do(func() { sh.runStages(ctx, rest, running) })
	}
}

func (sh *Shell) runStage(ctx context.Context, s *stage) {
	switch {
	case s.builtin != nil:
		s.status, s.err = s.builtin(sh, &s.process, s.args)
	case s.tool != nil:
		s.status = callTool(ctx, s.tool, &s.process, s.args)
	default:
		var err error
		if s.status, err = sh.Exec(ctx, &s.process, s.path, s.args); err != nil {
			s.err = refuse("Could not create process (%s) due to %s", s.path, pytext.OSError(err, s.culprit()))
		}
	}
	s.crashed = s.status < 0
	if s.status = s.negate(s.status, s.process.Stderr); ctx.Err() != nil {
		s.status = proc.Killed
	}
	if s.out != nil {
		s.out.writer.Close()
	}
	if s.in != nil {
		s.in.drain(ctx)
	}
}

// culprit returns the path to name when a process cannot start.
func (s *stage) culprit() string {
	if _, err := os.Stat(s.process.Dir); err != nil {
		return s.process.Dir
	}
	return s.path
}

func callTool(ctx context.Context, run tool.Tool, p *tool.Process, args []string) (status int) {
	defer func() {
		if cause := recover(); cause != nil {
			fmt.Fprintf(p.Stderr, "%s crashed: %v\n\n%s", args[0], cause, debug.Stack())
			status = abortStatus
		}
	}()
	return run(ctx, p, args)
}

func (s *stage) step() Step {
	if s.out != nil {
		s.out.awaitDrain()
	}
	step := Step{Args: s.command.Args(), Dir: s.process.Dir, Status: s.status, Crashed: s.crashed, Piped: s.out != nil,
		Stdout: s.stdout.String(), Stderr: s.stderr.String()}
	if s.status == 0 {
		return step
	}
	for _, o := range s.outputs {
		text, truncated := readStart(o.path)
		step.Redirected = append(step.Redirected, File{o.asWritten, text, truncated})
	}
	if input, ok := s.process.Stdin.(*recorder); ok {
		step.Input = input.data
	} else if input, ok := s.process.Stdin.(*os.File); ok && slices.Contains(s.files, input) {
		step.InputFile = input.Name()
	}
	return step
}

func readStart(path string) (text string, truncated bool) {
	const shown = 1024
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return "", false
	}
	file, err := os.Open(path)
	if err != nil {
		return "", false
	}
	defer file.Close()
	data, _ := io.ReadAll(io.LimitReader(file, shown+1))
	return string(data[:min(len(data), shown)]), len(data) > shown
}

func closeAll(stages []stage) {
	for i := range stages {
		for _, file := range stages[i].files {
			file.Close()
		}
		if out := stages[i].out; out != nil {
			out.writer.Close()
			out.reader.Close()
		}
	}
}
