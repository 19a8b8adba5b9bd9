package update

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"golit/filecheck"
	"golit/lit"
	"golit/lit/format"
	"golit/lit/internal/checks"
	"golit/lit/internal/repair"
	"golit/lit/script"
	"golit/lit/shell"
)

// An observation is one run of a test, which goes on past the failures that an edit could mend.
type observation struct {
	checks       []checkCall
	compilations []compilation
	diffs        []difference
	arguments    map[string]bool // of the commands other than diff, as paths

	failed    bool
	complaint string // the first line of the first failure
	err       error  // why nothing must be updated

	mu      sync.Mutex
	pending []checkCall // of the RUN line that is running
}

// A checkCall is a call of FileCheck, with the check file as it was then.
type checkCall struct {
	repair.Call
	path   string // "" if the call is of no use
	text   []byte
	passed bool
}

func (j *job) observe(ctx context.Context) (*observation, error) {
	t := *j.test
	if t.Config.Format.Bash {
		if strings.ContainsAny(unquoted(commandsOf(&t)), "$`()") {
			return nil, errors.New("its RUN lines need bash")
		}
		plain := *t.Config
		plain.Format.Bash, t.Config = false, &plain
	}
	o := &observation{arguments: map[string]bool{}}
	outcome := j.session.Probe(ctx, &t, format.Probe{Replace: map[string]lit.Tool{"FileCheck": o.fileCheck}, Observe: o.runLine})
	switch {
	case ctx.Err() != nil:
		return nil, context.Cause(ctx)
	case o.err != nil:
		return nil, o.err
	case outcome.Reason != "" || !outcome.Code.Passed() && !o.failed:
		return nil, errors.New(strings.TrimSuffix("the test is "+outcome.Code.Name+": "+outcome.Reason, ": "))
	}
	return o, nil
}

// unquoted drops the text between single quotes, which means the same in any shell.
func unquoted(commands string) (rest string) {
	for i, part := range strings.Split(commands, "'") {
		if i%2 == 0 {
			rest += part
		}
	}
	return rest
}

// fileCheck is FileCheck, and keeps what it reads.
func (o *observation) fileCheck(ctx context.Context, p *lit.Process, args []string) int {
	var call checkCall
	own := *p
	if c, err := filecheck.CommandOf(p, args); err == nil && c.CheckFile != "" && c.CheckFile != "-" {
		var errChecks, errInput error
		call.text, errChecks = p.ReadFile(c.CheckFile)
		call.Input, errInput = p.ReadFile(c.InputFile)
		if call.Options, own.Stdin = c.Options, bytes.NewReader(call.Input); errChecks == nil && errInput == nil {
			call.path = p.Path(c.CheckFile)
		}
	}
	status := filecheck.Main(ctx, &own, args)
	call.passed = status == 0
	o.mu.Lock()
	defer o.mu.Unlock()
	o.pending = append(o.pending, call)
	return status
}

// runLine sorts the steps of a RUN line, and reports whether the test can go on after it.
func (o *observation) runLine(command script.Command, steps []shell.Step) (forgive bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	list, _ := shell.Parse(command.Text)
	for _, step := range steps {
		mendable := o.record(command.Line, step)
		args, _ := checks.Program(step.Args)
		switch program := filepath.Base(slices.Concat(args, step.Args)[0]); {
		case crashed(step):
			o.err = cmp.Or(o.err, fmt.Errorf("on RUN line %d, '%s' crashed", command.Line, program))
		case step.Status != 0 && mendable:
			complaint, _, _ := strings.Cut(cmp.Or(step.Stderr, step.Stdout), "\n")
			o.failed, o.complaint = true, cmp.Or(o.complaint, complaint)
		case step.Status != 0 && !slices.ContainsFunc(list, func(p shell.Pipeline) bool { return p.After == "||" }):
			o.err = cmp.Or(o.err, fmt.Errorf("on RUN line %d, '%s' failed with status %d", command.Line, program, step.Status))
		}
	}
	o.pending = nil
	planned := 0
	for _, pipeline := range list {
		planned += len(pipeline.Commands)
	}
	// Later lines may count on a command that "&&" has skipped, such as cd.
	return o.err == nil && o.failed && len(steps) == planned
}

// record keeps a step whose failure an edit could mend, and reports whether it is one.
func (o *observation) record(runLine int, step shell.Step) (mendable bool) {
	args, negated := checks.Program(step.Args)
	for i := 1; i < len(args) && !checks.Is(args, "diff"); i++ {
		o.arguments[(&lit.Process{Dir: step.Dir}).Path(args[i])] = true
	}
	switch {
	case checks.Is(args, "FileCheck") && len(o.pending) > 0:
		call := o.pending[0]
		if o.pending = o.pending[1:]; negated || call.path == "" {
			return false
		}
		call.RunLine = runLine
		o.checks = append(o.checks, call)
		if hasCrashBanner(call.Input) {
			o.err = cmp.Or(o.err, crashReport(runLine))
		}
		return true
	case negated:
	case checks.Is(args, "diff") && step.Status == 1:
		d, ok := differenceOf(runLine, args, step)
		o.diffs = append(o.diffs, d)
		return ok
	case checks.VerifyPrefixes(args) != nil:
		c := compilationOf(runLine, args, step)
		o.compilations = append(o.compilations, c)
		return step.Status == 1 && (c.complaints != nil || c.lacksDirectives)
	}
	return false
}

// crashBanners give a crash away where "not" or a driver has hidden its status.
var crashBanners = []string{"PLEASE submit a bug report", "Stack dump:\n", "ERROR: AddressSanitizer", "\ngoroutine 1 [running]:"}

func hasCrashBanner(output []byte) bool {
	return slices.ContainsFunc(crashBanners, func(banner string) bool { return bytes.Contains(output, []byte(banner)) })
}

func crashReport(runLine int) error {
	return fmt.Errorf("the output of RUN line %d is the report of a crash", runLine)
}

func crashed(step shell.Step) bool {
	const firstSignal = 129 // as shells report it
	return step.Crashed || step.Status >= firstSignal || hasCrashBanner([]byte(step.Stderr))
}
