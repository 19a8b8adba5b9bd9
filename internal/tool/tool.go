// Package tool defines a program that runs inside the caller's process.
//
// A tool takes everything from its arguments: it reads no globals, changes no
// directory and never exits. The same function therefore serves an executable
// and any number of tests running side by side.
package tool

import (
	"context"
	"io"
	"io/fs"
	"path/filepath"
	"strings"
)

// A Tool runs one command and returns its exit status. args[0] is the name
// that it was called by. It stops soon after ctx ends.
type Tool func(ctx context.Context, p *Process, args []string) (exit int)

// A Process is what the operating system would give a real program.
type Process struct {
	Dir    string   // working directory; empty means the caller's own
	Env    []string // KEY=value; the last entry for a key wins
	Stdin  io.Reader
	Stdout io.Writer
	Stderr io.Writer
	Umask  *fs.FileMode // nil means the caller's own

	// Alone says that the real process ends when the tool returns, so that the
	// tool may take resources that it never gives back.
	Alone bool

	// Unresolved, when set, tells the runner that the test can have no verdict,
	// whatever becomes of the exit status.
	Unresolved func(reason string)
}

// Getenv returns the value of an environment variable, or "".
func (p *Process) Getenv(key string) string {
	for i := len(p.Env) - 1; i >= 0; i-- {
		if name, value, _ := strings.Cut(p.Env[i], "="); name == key {
			return value
		}
	}
	return ""
}

// Path resolves name against the working directory. It leaves ".." for the
// system to follow, since the path may cross a symbolic link.
func (p *Process) Path(name string) string {
	if p.Dir == "" || name == "" || filepath.IsAbs(name) {
		return name
	}
	return p.Dir + string(filepath.Separator) + name
}
