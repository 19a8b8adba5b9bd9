package shell

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"golit/internal/not"
	"golit/internal/tool"
	"golit/lit/internal/pytext"
)

// A call is a command with its "env" and "not" prefixes taken off.
type call struct {
	target
	args      []string
	env       []string
	builtin   builtin // set for a command that acts on the shell itself
	negations []negation
	usedEnv   bool
}

// A negation is one "not", "not --crash" or "!" before a command.
type negation struct {
	bang, crash bool
	program     bool // it was called by path, so it names the signal that ended its command
}

// resolve works out what a command runs. alone says that it is a whole pipeline.
func (sh *Shell) resolve(command *Command, alone bool) (*call, error) {
	args, err := sh.expandWords(command.Words)
	if err != nil {
		return nil, err
	}
	c := &call{args: args, env: sh.Env}
	for c.tool == nil && c.path == "" && c.builtin == nil && err == nil {
		switch name := c.args[0]; {
		case name == "env":
			c.takeEnv()
		case name == "not", name == "!":
			err = c.takeNegation(false)
		case builtins[name] != nil && (alone || name != "echo"):
			c.builtin, err = builtins[name], c.checkBuiltin(alone)
		case name == "cat":
			c.tool = cat
		case name == "diff":
			c.tool = diff
		default:
			err = sh.findProgram(c)
		}
	}
	return c, err
}

func (c *call) takeEnv() {
	c.usedEnv = true
	if c.env, c.args = editEnvironment(c.env, c.args[1:]); len(c.args) == 0 {
		c.tool, c.args = printEnvironment, []string{"env"}
	}
}

func (c *call) takeNegation(program bool) error {
	name, n := c.args[0], negation{bang: true}
	if name == "!" {
		c.args = c.args[1:]
	} else {
		n = negation{program: program}
		c.args, n.crash = not.Split(c.args)
	}
	if len(c.args) == 0 {
		return refuse("Error: '%s' requires a subcommand", filepath.Base(name))
	}
	c.env, c.negations = not.Environment(c.env, n.crash), append(c.negations, n)
	return nil
}

func (c *call) expectsCrash() bool {
	return slices.ContainsFunc(c.negations, func(n negation) bool { return n.crash })
}

func (c *call) checkBuiltin(alone bool) error {
	switch name := c.args[0]; {
	case c.usedEnv:
		return refuse("Error: 'env' cannot call '%s'", name)
	case c.expectsCrash():
		return refuse("Error: 'not --crash' cannot call '%s'", name)
	case !alone:
		return refuse("Unsupported: '%s' cannot be part of a pipeline", name)
	}
	return nil
}

func (sh *Shell) findProgram(c *call) error {
	name, path := c.args[0], (&tool.Process{Env: c.env}).Getenv("PATH")
	if path == "" {
		path = sh.suitePath
	}
	found, ok := sh.Tools.lookUp(sh.Dir, path, name, path == sh.suitePath)
	if ok && found.tool == nil && filepath.Base(name) != name {
		info, err := os.Stat(found.path)
		ok = err == nil && !info.IsDir()
	}
	switch {
	case sh.Replace[filepath.Base(name)] != nil:
		found = target{found.path, sh.Replace[filepath.Base(name)]}
	case !ok:
		return refuse("%s: command not found", pytext.Repr(name))
	case found.tool != nil && filepath.Base(found.path) == "not":
		return c.takeNegation(true)
	case found.path != "" && sh.needsProcess(c.args):
		found.tool = nil
	}
	c.target = found
	return nil
}

// needsProcess spots the calls that an in-process tool cannot serve: those under
// limits or a umask, and those that ask the system's own program about itself.
func (sh *Shell) needsProcess(args []string) bool {
	if sh.limits != nil || sh.umask != nil && sh.Tools.Executable != "" {
		return true
	}
	return len(args) == 2 && (args[1] == "--help" || args[1] == "--version") && standIn(filepath.Base(args[0])) != nil
}

// negate applies the command's negations to its exit status, innermost first.
func (c *call) negate(status int, stderr io.Writer) int {
	for _, n := range slices.Backward(c.negations) {
		switch {
		case n.bang && status == 0:
			status = 1
		case n.bang:
			status = 0
		case n.program || c.expectsCrash():
			status = not.Invert(status, n.crash, stderr)
		case status < 0 && !slices.ContainsFunc(c.negations, func(n negation) bool { return n.bang }):
			return 1 // no number of plain negations forgives a crash
		default:
			status = not.Invert(status, false, io.Discard)
		}
	}
	return status
}

// editEnvironment applies env's -i, -u NAME and NAME=VALUE, and returns the arguments after them.
func editEnvironment(env, args []string) (edited, rest []string) {
	without := func(name string) []string {
		return slices.DeleteFunc(slices.Clone(env), func(entry string) bool { return variableName(entry) == name })
	}
	for ; len(args) > 0; args = args[1:] {
		switch arg := args[0]; {
		case arg == "-i":
			env = []string{}
		case arg == "-u" && len(args) > 1:
			args = args[1:]
			env = without(args[0])
		case arg == "-u":
		case strings.Contains(arg, "="):
			env = append(without(variableName(arg)), arg)
		default:
			return env, args
		}
	}
	return env, nil
}

func printEnvironment(_ context.Context, p *tool.Process, _ []string) int {
	for _, entry := range withoutDuplicates(p.Env) {
		io.WriteString(p.Stdout, entry+"\n")
	}
	return 0
}

func (sh *Shell) expandWords(words []Word) ([]string, error) {
	args := make([]string, 0, len(words))
	for _, word := range words {
		if word.Glob != "" {
			args = append(args, sh.glob(word)...)
			continue
		}
		text, err := sh.ReadFiles(word.Text)
		if err != nil {
			return nil, err
		}
		args = append(args, text)
	}
	return args, nil
}

// glob returns the absolute paths that a word matches, or else the word.
// As in any shell, a wildcard does not match the dot that starts a name.
func (sh *Shell) glob(word Word) []string {
	pattern := strings.ReplaceAll(word.Glob, "**", "*")
	if !filepath.IsAbs(word.Text) {
		pattern = piece{filepath.ToSlash(sh.Dir), true}.pattern() + "/" + pattern
	}
	matches, _ := doublestar.FilepathGlob(pattern, doublestar.WithNoHidden())
	if len(matches) == 0 {
		return []string{word.Text}
	}
	slices.Sort(matches)
	return matches
}

// ReadFiles replaces each %{readfile:NAME} in text with that file's contents.
func (sh *Shell) ReadFiles(text string) (string, error) {
	return ReplaceReadFiles(text, func(name string) (string, error) {
		path := sh.process().Path(name)
		data, err := os.ReadFile(path)
		if err != nil {
			return "", refuse("File specified in readfile substitution does not exist: %s", path)
		}
		return string(data), nil
	})
}

// ReplaceReadFiles replaces each %{readfile:NAME} in text with what replacement returns for NAME.
func ReplaceReadFiles(text string, replacement func(name string) (string, error)) (string, error) {
	done := ""
	for {
		before, after, _ := strings.Cut(text, "%{readfile:")
		name, rest, found := strings.Cut(after, "}")
		if !found {
			return done + text, nil
		}
		contents, err := replacement(name)
		if err != nil {
			return "", err
		}
		done, text = done+before+contents, rest
	}
}
