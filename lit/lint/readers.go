package lint

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"golit/filecheck"
	"golit/lit"
	"golit/lit/format"
	"golit/lit/internal/checks"
	"golit/lit/script"
	"golit/lit/shell"
)

// readers is what RUN lines do with one file.
type readers struct {
	calls    []filecheck.Options // of FileCheck
	verified []string            // the prefixes of -verify

	// The rest is known only for a test.
	hasRunLine bool
	opaque     bool     // some command may check it in a way that lint cannot see
	conditions []string // of REQUIRES, UNSUPPORTED, XFAIL and %if
	broken     *Finding // why its directives cannot be read
}

var ifCondition = checks.Regexp(`%if (.*?)%\{`)

// readersIn returns what a test does with itself and with other files, by their paths.
// It reads every RUN line, on both sides of each %if, whether or not the test could run here.
func readersIn(t *lit.Test) map[string]*readers {
	self := &readers{}
	u := usage{t, self, map[string]*readers{t.Source(): self}}
	s, err := format.ReadScript(t)
	if err != nil {
		u.fail(err)
		return u.files
	}
	self.hasRunLine = s.HasCommands() || t.Config.Format.Preamble != nil
	self.conditions = slices.Concat(s.Requires, s.Unsupported, s.XFail)
	branches := []string{"%if true %{"}
	for _, d := range s.Directives {
		for _, groups := range ifCondition().FindAllStringSubmatch(d.Text, -1) {
			self.conditions, branches = append(self.conditions, groups[1]), append(branches[:1], "%if !true %{")
		}
	}
	for _, branch := range branches {
		commands, err := format.Commands(withEverySubstitution(t), taking(s, branch))
		if err != nil {
			u.fail(err)
		}
		for _, c := range commands {
			u.readLine(c.Text)
		}
	}
	return u.files
}

func taking(s *script.Script, branch string) *script.Script {
	taken := &script.Script{Directives: slices.Clone(s.Directives)}
	for i := range taken.Directives {
		if d := &taken.Directives[i]; strings.Contains(d.Text, "%if ") {
			d.Text = ifCondition().ReplaceAllLiteralString(d.Text, branch)
		}
	}
	return taken
}

// withEverySubstitution gives a value to those that have none here, such as %clang with the core.
func withEverySubstitution(t *lit.Test) *lit.Test {
	test, c := *t, *t.Config
	c.Substitutions, test.Config = slices.Clone(c.Substitutions), &c
	for i := range c.Substitutions {
		if s := &c.Substitutions[i]; s.Unavailable != "" {
			s.Unavailable, s.Value = "", "unavailable"
		}
	}
	return &test
}

// A usage collects the readers in one test.
type usage struct {
	test  *lit.Test
	self  *readers
	files map[string]*readers
}

func (u usage) fail(err error) {
	message, _, _ := strings.Cut(err.Error(), "\n")
	u.self.opaque, u.self.broken = true, &Finding{u.test.Source(), 1, "the test cannot run: " + message}
	if fault, ok := errors.AsType[*script.Error](err); ok {
		u.self.broken.Line = max(1, fault.Line)
	}
}

// of returns the readers of a file. One that the test makes may be a part or a copy of the test itself.
func (u usage) of(path string) *readers {
	path = filepath.Clean(path)
	made := filepath.Join(filepath.Dir(u.test.ExecPath()), "Output") + string(filepath.Separator)
	if !filepath.IsAbs(path) || strings.HasPrefix(path, made) {
		return u.self
	}
	if u.files[path] == nil {
		u.files[path] = &readers{}
	}
	return u.files[path]
}

func (u usage) readLine(line string) {
	list, err := shell.Parse(line)
	if err != nil {
		u.self.opaque = u.self.opaque || line != ""
		return
	}
	for _, pipeline := range list {
		for _, command := range pipeline.Commands {
			if args, _ := checks.Program(command.Args()); args != nil {
				u.readCommand(args)
			}
		}
	}
}

func (u usage) readCommand(args []string) {
	program := strings.ToLower(filepath.Base(args[0]))
	if strings.Contains(program, "filecheck") {
		c, err := filecheck.ParseCommand(args)
		if err != nil || c.CheckFile == "" || strings.ContainsAny(strings.Join(c.Options.Prefixes, ""), "%$") {
			u.self.opaque = true
			return
		}
		r := u.of(c.CheckFile)
		r.calls = append(r.calls, c.Options)
		return
	}
	if prefixes := checks.VerifyPrefixes(args); prefixes != nil {
		u.self.verified = append(u.self.verified, prefixes...)
		for _, arg := range args[1:] {
			if r := u.of(arg); r != u.self {
				r.verified = append(r.verified, prefixes...)
			}
		}
	}
	u.self.opaque = u.self.opaque || u.mayCheck(program, args[1:])
}

// mayCheck reports whether a command could hide a call of FileCheck or a -verify:
// it passes one on, or it is a script or a checker that the test holds or is given to.
func (u usage) mayCheck(program string, args []string) bool {
	givenTest := slices.Contains(args, u.test.Source())
	for _, arg := range append([]string{program}, args...) {
		first, _, _ := strings.Cut(arg, " ")
		isScript := arg != u.test.Source() && (strings.HasSuffix(arg, ".py") || strings.HasSuffix(arg, ".sh"))
		if strings.Contains(arg, "FileCheck ") || filepath.Base(first) == "FileCheck" || isScript && (givenTest || u.of(arg) == u.self) {
			return true
		}
	}
	return givenTest && strings.Contains(program, "check")
}
