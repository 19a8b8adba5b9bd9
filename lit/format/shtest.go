package format

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golit/internal/tool"
	"golit/lit/discover"
	"golit/lit/internal/pytext"
	"golit/lit/result"
	"golit/lit/script"
	"golit/lit/shell"
)

// ReadScript reads a test's directives.
func ReadScript(t *discover.Test) (*script.Script, error) {
	data, err := tool.ReadText(t.Source())
	if err != nil {
		return nil, err
	}
	s, err := script.Parse(data)
	if err == nil && !s.HasCommands() && bytes.Contains(data, []byte("R\x00U\x00N\x00:")) {
		err = errors.New("the test is saved as UTF-16 without a byte order mark")
	}
	return s, err
}

// Commands returns a test's RUN lines after substitution.
func Commands(t *discover.Test, s *script.Script) ([]script.Command, error) {
	c := t.Config
	return s.Commands(&script.Context{
		Source: t.Source(), TempBase: tempBase(t), Substitutions: c.Substitutions, Features: c.Features,
		RecursionLimit: c.RecursionLimit, Bash: c.Format.Bash, Preamble: c.Format.Preamble,
	})
}

func (r *Runner) runShTest(ctx context.Context, t *discover.Test) (outcome *result.Result, xfails []string) {
	s, err := ReadScript(t)
	switch {
	case err != nil:
		return malformed(t, err), nil
	case !s.HasCommands() && len(t.Config.Format.Preamble) == 0:
		return unresolved(t, "Test has no 'RUN:' line"), nil
	}
	if outcome = r.checkFeatures(t, s); outcome != nil {
		return outcome, nil
	}
	if r.NoExecute {
		return t.Result(result.Pass, ""), s.XFail
	}
	commands, err := Commands(t, s)
	if _, unavailable := errors.AsType[*script.UnavailableError](err); unavailable {
		return malformed(t, err), nil
	} else if err != nil {
		return broken(t, err), nil
	}
	return r.retry(ctx, t, r.withCoverage(t, commands), *cmp.Or(s.Retries, t.Config.Retries, &r.Retries)), s.XFail
}

// checkFeatures returns the outcome of a test that is not to run here, or nil.
func (r *Runner) checkFeatures(t *discover.Test, s *script.Script) *result.Result {
	c := t.Config
	requires := append(slices.Clip(c.Requires), s.Requires...)
	missing, errRequires := filterConditions("REQUIRES", requires, c.Features, false)
	present, errUnsupported := filterConditions("UNSUPPORTED", s.Unsupported, c.Features, true)
	expectsFailure, _ := r.expectsFailure(t, s.XFail)
	switch {
	case errRequires != nil:
		return broken(t, errRequires)
	case r.ExcludeXFail && expectsFailure:
		return t.Result(result.Excluded, "excluding XFAIL tests")
	case len(missing) > 0:
		outcome := unsupported(t, "Test requires the following unavailable features: "+strings.Join(missing, ", "))
		outcome.MissingFeatures = missing
		return outcome
	case errUnsupported != nil:
		return broken(t, errUnsupported)
	case len(present) > 0:
		return unsupported(t, "Test does not support the following features and/or targets: "+strings.Join(present, ", "))
	case len(c.LimitToFeatures) > 0 && !dependsOn(requires, c.Features, c.LimitToFeatures):
		return unsupported(t, "Test does not require any of the features specified in limit_to_features: "+strings.Join(c.LimitToFeatures, ", "))
	}
	return nil
}

// dependsOn reports whether some condition would not hold without certain features.
func dependsOn(conditions []string, features script.Features, certain []string) bool {
	others := script.Features{}
	for feature := range features {
		if !slices.Contains(certain, feature) {
			others[feature] = true
		}
	}
	missing, _ := filterConditions("REQUIRES", conditions, others, false)
	return len(missing) > 0
}

// withCoverage gives each RUN line a profile file of its own.
func (r *Runner) withCoverage(t *discover.Test, commands []script.Command) []script.Command {
	if !r.PerTestCoverage && !r.Shared.PerTestCoverage {
		return commands
	}
	for i := range commands {
		if c := &commands[i]; c.Text != "" {
			file := fmt.Sprint(strings.TrimSuffix(path.Base(t.Path), path.Ext(t.Path)), i, ".profraw")
			c.Text = "export LLVM_PROFILE_FILE=" + pytext.Quote(file) + ";   " + c.Text
		}
	}
	return commands
}

func (r *Runner) retry(ctx context.Context, t *discover.Test, commands []script.Command, retries int) *result.Result {
	var failed []string
	for {
		outcome := r.runScript(ctx, t, commands)
		if outcome.Code == result.Fail && len(failed) < retries && ctx.Err() == nil {
			failed = append(failed, outcome.Output)
			continue
		}
		if outcome.Code == result.Pass && failed != nil {
			outcome.Code = result.FlakyPass
		}
		outcome.FailedAttempts, outcome.MaxAttempts = failed, retries+1
		return outcome
	}
}

func (r *Runner) runScript(ctx context.Context, t *discover.Test, commands []script.Command) *result.Result {
	outputDir := filepath.Dir(tempBase(t))
	if err := r.Tools.Scratch.MakeDir(outputDir); err != nil {
		return malformed(t, err)
	}
	a := r.newAttempt(t, filepath.Dir(outputDir))
	var end ending
	if t.Config.Format.Bash {
		end = r.runInBash(ctx, t, a, commands)
	} else {
		end = a.run(ctx, func(ctx context.Context) ending { return r.runInShell(ctx, t, a, commands) })
	}
	outcome := t.Result(end.code(), a.transcript(end))
	outcome.Reason, outcome.Failure = end.unresolved, end.failure
	return outcome
}

// runInShell parses every command first, so that a test with a malformed one does nothing.
func (r *Runner) runInShell(ctx context.Context, t *discover.Test, a *attempt, commands []script.Command) ending {
	lists := make([]shell.List, len(commands))
	for i, command := range commands {
		var err error
		if lists[i], err = shell.Parse(command.Text); err != nil && command.Text != "" {
			fmt.Fprintf(&a.stdout, "# shell parser error on %s: %s\n", command.Origin(), command.Text)
			return ending{status: 1, unresolved: shellSyntaxError + err.Error(), failure: &result.Failure{Line: command.Line, Command: command.Text}}
		}
	}
	for i, command := range commands {
		if a.logCommand(command); command.Text == "" {
			continue
		}
		status, steps, err := a.shell.Run(ctx, lists[i])
		a.logSteps(steps, ctx.Err() != nil)
		if forgiven := r.Probe.Observe != nil && r.Probe.Observe(command, steps); forgiven || status == 0 {
			continue
		}
		end := ending{status: status, failure: explain(t, command, steps)}
		if _, refused := errors.AsType[*shell.Error](err); err != nil && !refused {
			end.unresolved = err.Error()
		}
		return end
	}
	return ending{}
}
