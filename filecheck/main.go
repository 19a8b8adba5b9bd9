package filecheck

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"slices"
	"strings"

	"golit/filecheck/internal/bytescan"
	"golit/filecheck/internal/pattern"
	"golit/internal/llvmflag"
	"golit/internal/text"
	"golit/internal/tool"
)

// The exit statuses.
const (
	exitMatch    = 0
	exitMismatch = 1 // also, as in LLVM, an unknown option
	exitTrouble  = 2
)

const stdinName = "<stdin>"

// Main runs the FileCheck command; args[0] is its name.
func Main(ctx context.Context, p *tool.Process, args []string) int {
	c, err := CommandOf(p, args)
	switch {
	case err != nil:
		io.WriteString(p.Stderr, err.Error()+"\n")
		return exitMismatch
	case c.answer != "":
		io.WriteString(p.Stdout, c.answer)
		return exitMatch
	}
	if !c.colorGiven {
		c.Report.Color = showsColor(p)
	}
	result, err := c.run(ctx, p, args)
	if err != nil {
		return c.complain(p, err)
	}
	result.Report(p.Stderr, c.Report) // the verdict stands even if nobody reads why
	if !result.Passed {
		return exitMismatch
	}
	return exitMatch
}

// CommandOf is [ParseCommand] with a process's FILECHECK_OPTS and response files.
func CommandOf(p *tool.Process, args []string) (*Command, error) {
	words, err := llvmflag.Expand(slices.Concat(llvmflag.Split(p.Getenv("FILECHECK_OPTS")), args[1:]),
		func(name string) ([]byte, error) { return decoded(p.ReadFile(name)) })
	if err != nil {
		return nil, err
	}
	return ParseCommand(append([]string{args[0]}, words...))
}

func (c *Command) run(ctx context.Context, p *tool.Process, args []string) (*Result, error) {
	if c.CheckFile == "" {
		return nil, refusal("<check-file> not specified")
	}
	if errs := c.Options.validate(); errs != nil {
		return nil, errs
	}
	checks, err := decoded(p.ViewFile(c.CheckFile))
	if err != nil {
		return nil, refusal("Could not open check file '" + c.CheckFile + "': " + llvmflag.Reason(err))
	}
	file, errs := parse(displayName(c.CheckFile), bytescan.Frozen(checks), c.Options)
	if errs != nil {
		return nil, errs
	}
	c.Report.InputName = displayName(c.InputFile)
	input, err := decoded(p.ReadFile(c.InputFile))
	if err != nil {
		return nil, refusal("Could not open input file '" + c.Report.InputName + "': " + llvmflag.Reason(err))
	}
	if len(input) == 0 && !c.AllowEmpty {
		return nil, refusal("FileCheck error: '" + c.Report.InputName + "' is empty.\nFileCheck command line:  " + strings.Join(args, " "))
	}
	result, err := file.check(ctx, input)
	if err != nil && ctx.Err() == nil {
		// Under "not" a failing status would pass the test.
		err = errors.Join(err, p.ReportUnresolved(err.Error()))
	}
	return result, err
}

// refusal returns an error that is shown exactly as it is worded.
func refusal(message string) Errors {
	return Errors{{Message: message, cause: pattern.Error{Bare: true}}}
}

func (c *Command) complain(p *tool.Process, err error) (exit int) {
	errs, ok := errors.AsType[Errors](err)
	if !ok {
		errs = Errors{{Message: err.Error()}}
	}
	out := newPrinter(p.Stderr, c.Report.Color)
	out.errors(errs)
	out.Flush()
	if errs[0].cause.Abort {
		return exitMismatch
	}
	return exitTrouble
}

func decoded(data []byte, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	return text.Decode(data)
}

func displayName(file string) string {
	if file == "-" {
		return stdinName
	}
	return file
}

// showsColor reports whether standard error is a terminal that takes colors.
func showsColor(p *tool.Process) bool {
	term := p.Getenv("TERM")
	file, ok := p.Stderr.(fs.File)
	if !ok || term == "" || term == "dumb" || p.Getenv("NO_COLOR") != "" {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&fs.ModeCharDevice != 0
}
