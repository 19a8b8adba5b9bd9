package shell

import (
	"context"
	"errors"
	"io"
	"os"
	"slices"
	"strings"

	"golit/internal/tool"
	"golit/lit/internal/proc"
)

// Exec runs the program at path as one of the test's processes. Its Stdin is a file or nil.
func (sh *Shell) Exec(ctx context.Context, p *tool.Process, path string, args []string) (status int, err error) {
	if err := sh.prepareForChildren(); err != nil {
		return 0, err
	}
	stdin, _ := p.Stdin.(*os.File)
	c := proc.Command{Path: path, Args: args, Dir: p.Dir, Stdin: stdin, Stdout: p.Stdout, Stderr: p.Stderr}
	c.Env = withoutDuplicates(append(slices.Clip(p.Env), sh.processes.Mark))
	if sh.umask != nil || sh.limits != nil {
		if sh.Tools.Executable == "" {
			return 0, errors.New("umask and ulimit need the path of golit's executable")
		}
		c = proc.Limited(c, sh.Tools.Executable, sh.umask, sh.limits)
	}
	return sh.processes.Run(ctx, c)
}

func (sh *Shell) prepareForChildren() error {
	sh.mu.Lock()
	defer sh.mu.Unlock()
	if sh.reportFile == "" {
		sh.reportFile, sh.processes.Watch = sh.Tools.NewFile("unresolved-%d"), sh.Tools.Watch
		sh.processes.Mark = tool.UnresolvedFileVar + "=" + sh.reportFile
	}
	return sh.Tools.Install()
}

// takeReports reads and removes the file of reasons that children have written.
func takeReports(path string) []string {
	if path == "" {
		return nil
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil
	}
	os.Remove(path)
	return strings.Split(strings.TrimSpace(string(data)), "\n")
}

// withoutDuplicates keeps the last entry for each variable, and sorts them.
func withoutDuplicates(env []string) []string {
	env = slices.Clone(env)
	slices.Reverse(env)
	slices.SortStableFunc(env, func(a, b string) int { return strings.Compare(variableName(a), variableName(b)) })
	return slices.CompactFunc(env, func(a, b string) bool { return variableName(a) == variableName(b) })
}

func variableName(entry string) string {
	name, _, _ := strings.Cut(entry, "=")
	return name
}

// noInput is the standard input of a command that has none.
type noInput struct{}

func (noInput) Read([]byte) (int, error) { return 0, io.EOF }
