package format

import (
	"context"
	"os"
	"slices"
	"strings"

	"golit/internal/program"
	"golit/lit/discover"
	"golit/lit/internal/pytext"
	"golit/lit/result"
	"golit/lit/script"
	"golit/lit/shell"
)

// runInBash runs a test's commands as one script, which it leaves beside the test's other files.
func (r *Runner) runInBash(ctx context.Context, t *discover.Test, a *attempt, commands []script.Command) ending {
	bash, found := program.Find(processOf(a.shell), "bash")
	if !found {
		bash, found = program.Find(processOf(a.shell), "/bin/bash")
	}
	if !found {
		return ending{status: 127, unresolved: "the suite runs its tests in bash, which is not on PATH"}
	}
	file := tempBase(t) + ".script"
	if err := os.WriteFile(file, []byte(loaderVariables(t.Config.Env)+bashScript(commands, t.Config.Pipefail)), 0o666); err != nil {
		return ending{status: 1, unresolved: err.Error()}
	}
	end := a.exec(ctx, slices.Concat(r.Valgrind, []string{bash, file}), false)
	if end.status != 0 {
		end.failure = explainBash(commands, end.status, a.stderr.String())
	}
	return end
}

// announcement is the line that the script prints before a command.
func announcement(c script.Command) string {
	if c.Text == "" {
		return c.Origin() + " has no command after substitutions"
	}
	return c.Text + " # " + c.Origin()
}

// bashScript traces the commands, and hides the trace of its own announcements.
// Each command has a group to itself, so that its "&" and "||" reach no other.
func bashScript(commands []script.Command, pipefail bool) string {
	groups := make([]string, len(commands))
	for i, c := range commands {
		c.Text = withReadFiles(c.Text)
		groups[i] = "{ set +x; } 2>/dev/null && printf '%s\\n' " + pytext.Quote(announcement(c)) + " >&2 && set -x"
		if c.Text != "" {
			groups[i] += " && { " + c.Text + "; }"
		}
	}
	body := strings.Join(groups, " &&\n") + "\n"
	if pipefail {
		return "set -o pipefail; " + body
	}
	return body
}

// withReadFiles spells %{readfile:NAME} for bash, which by itself would ignore a missing file.
func withReadFiles(command string) string {
	checks := ""
	command, _ = shell.ReplaceReadFiles(command, func(name string) (string, error) {
		checks += " && test -e " + name
		return "$(cat " + name + ")", nil
	})
	return command + checks
}

// loaderVariables exports again what macOS takes from the environment of /bin/bash.
func loaderVariables(env []string) (exports string) {
	for _, entry := range env {
		if strings.HasPrefix(entry, "DYLD_") {
			exports += "export " + pytext.Quote(entry) + "\n"
		}
	}
	return exports
}

// explainBash blames the last command that the script announced.
func explainBash(commands []script.Command, status int, stderr string) *result.Failure {
	f := &result.Failure{Status: status, Program: "bash", Output: stderr}
	for _, c := range commands {
		if _, after, found := strings.Cut(f.Output, " # "+c.Origin()+"\n"); found {
			f.Line, f.Command, f.Output = c.Line, c.Text, after
		}
	}
	if report := parseCheck(f.Output); report != nil {
		f.Check = &report.Check
	}
	return f
}
