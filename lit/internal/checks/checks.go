// Package checks holds what lint and update both know about tests: which
// program a command runs, which prefixes select it, and how comments are laid out.
package checks

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"golit/lit/config"
)

// Program takes "env", "not" and "!" off a command. negated says that one of the last two was there.
func Program(args []string) (rest []string, negated bool) {
	for ; len(args) > 0; args = args[1:] {
		switch name := filepath.Base(args[0]); {
		case name == "not" || name == "!":
			negated = true
		case args[0] == "-u" && len(args) > 1:
			args = args[1:]
		case name != "env" && !strings.HasPrefix(args[0], "-") && !strings.Contains(args[0], "="):
			return args, negated
		}
	}
	return nil, negated
}

// Is reports whether a command without its "env" and "not" runs the named program.
func Is(args []string, name string) bool {
	return len(args) > 0 && strings.TrimSuffix(filepath.Base(args[0]), ".exe") == name
}

// Shorten makes a path within the working directory relative to it.
func Shorten(path string) string {
	dir, _ := os.Getwd()
	if relative, err := filepath.Rel(config.RealPath(dir), path); err == nil && filepath.IsLocal(relative) {
		return relative
	}
	return path
}

// Regexp compiles an expression on first use, so that a plain run of golit does not pay for it.
func Regexp(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}
