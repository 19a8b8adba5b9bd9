package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"golit/internal/tool"
	"golit/lit"
	"golit/lit/config"
)

// A FlagSet parses flags as lit does: a long one may be shortened to any unambiguous prefix.
type FlagSet struct {
	*pflag.FlagSet
	usage     string
	aliases   map[string]string
	headings  map[int]string // by the number of flags before each
	ambiguous error
	help      bool
}

// NewFlagSet returns the flags of a command. usage heads its help, and should start with examples.
func NewFlagSet(program, usage string) *FlagSet {
	fs := &FlagSet{
		FlagSet: pflag.NewFlagSet(program, pflag.ContinueOnError), usage: usage,
		aliases: map[string]string{}, headings: map[int]string{0: "Options"},
	}
	fs.SortFlags = false
	fs.SetOutput(io.Discard)
	fs.BoolVarP(&fs.help, "help", "h", false, "show this help")
	return fs
}

// SuiteFlags adds the flags that decide how suites are configured.
func (fs *FlagSet) SuiteFlags(o *lit.Options) {
	o.Params = map[string]string{}
	fs.FuncP("param", "D", "set the parameter `NAME=VAL`; -D clang=PROGRAM replaces the compiler core", func(param string) error {
		name, value, _ := strings.Cut(param, "=")
		o.Params[name] = value
		return nil
	})
	fs.StringArrayVar(&o.Path, "path", nil, "put `PATH` before the tests' PATH")
	fs.StringVar(&o.ConfigPrefix, "config-prefix", "", "configs are called `NAME`.toml, NAME.cfg and so on")
	fs.choice("preset", "run llvm-project's suite `NAME` unbuilt, without its configs", config.Presets(), func(i int) { o.Preset = config.Presets()[i] })
	fs.BoolVar(&o.BuiltinTools, "builtin-tools", false, "use the bundled FileCheck, not, count and split-file under a Python config too")
	fs.StringVar(&o.Python, "python", "", "evaluate Python configs with `PROGRAM`, not with python3")
}

// action adds a flag without a value, which acts where it stands on the command line.
func (fs *FlagSet) action(name, letter, usage string, act func()) {
	fs.BoolFuncP(name, letter, usage, func(value string) error {
		if value != "true" {
			return errors.New("it takes no value")
		}
		act()
		return nil
	})
}

func (fs *FlagSet) choice(name, usage string, choices []string, set func(index int)) {
	fs.Func(name, usage+": "+strings.Join(choices, ", "), func(value string) error {
		i := slices.Index(choices, value)
		if i < 0 {
			return fmt.Errorf("invalid choice: '%s' (choose from '%s')", value, strings.Join(choices, "', '"))
		}
		set(i)
		return nil
	})
}

// number adds a flag whose value is an integer of at least 0 or 1.
func (fs *FlagSet) number(name, letter, usage string, least int, set func(int)) {
	fs.FuncP(name, letter, usage, func(value string) error {
		n, err := strconv.ParseInt(strings.TrimSpace(value), 10, 32)
		if err != nil || int(n) < least {
			return fmt.Errorf("requires %s integer, but found '%s'", []string{"non-negative", "positive"}[least], value)
		}
		set(int(n))
		return nil
	})
}

func into(target *int) func(int) { return func(n int) { *target = n } }

// Read parses args, which follow the program's name. It returns false when
// the command is over, having printed the help or an error.
func (fs *FlagSet) Read(p *lit.Process, args []string) (exit int, proceed bool) {
	fs.VisitAll(func(f *pflag.Flag) { fs.aliases[f.Name] = f.Name })
	fs.SetNormalizeFunc(fs.complete)
	args, err := expandResponseFiles(p, args, 0)
	if err == nil {
		err = fs.reword(fs.Parse(args))
	}
	switch {
	case err != nil:
		return fs.Reject(p, err), false
	case fs.help:
		io.WriteString(p.Stdout, fs.usage+fs.describeFlags())
		return 0, false
	}
	return 0, true
}

// heading starts a group of flags in the help.
func (fs *FlagSet) heading(title string) {
	count := 0
	fs.VisitAll(func(*pflag.Flag) { count++ })
	fs.headings[count] = title
}

func (fs *FlagSet) describeFlags() string {
	var b strings.Builder
	count := 0
	fs.VisitAll(func(f *pflag.Flag) {
		if title := fs.headings[count]; title != "" {
			fmt.Fprintf(&b, "\n%s:\n", title)
		}
		count++
		letter := ""
		if f.Shorthand != "" {
			letter = "-" + f.Shorthand + ","
		}
		value, usage := pflag.UnquoteUsage(f)
		if f.NoOptDefVal != "" {
			value = ""
		}
		fmt.Fprintf(&b, "  %3s --%-28s %s\n", letter, f.Name+" "+value, usage)
	})
	return b.String()
}

// Reject reports a fault in the command line and returns ExitError.
func (fs *FlagSet) Reject(p *lit.Process, err error) int {
	for line := range strings.Lines(fs.usage) {
		if strings.HasPrefix(line, "usage: "+fs.Name()) {
			io.WriteString(p.Stderr, line)
		}
	}
	return Fail(p, fs.Name(), err)
}

func (fs *FlagSet) complete(_ *pflag.FlagSet, prefix string) pflag.NormalizedName {
	if name, exact := fs.aliases[prefix]; exact {
		return pflag.NormalizedName(name)
	}
	var names []string
	for alias, name := range fs.aliases {
		if strings.HasPrefix(alias, prefix) && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	if slices.Sort(names); len(names) == 1 {
		return pflag.NormalizedName(names[0])
	} else if len(names) > 1 {
		fs.ambiguous = fmt.Errorf("ambiguous option: --%s could match --%s", prefix, strings.Join(names, ", --"))
	}
	return pflag.NormalizedName(prefix)
}

// reword puts pflag's errors in lit's words.
func (fs *FlagSet) reword(err error) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return fmt.Errorf("argument --%s: %w", invalid.GetFlag().Name, invalid.Unwrap())
	}
	if missing, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return fmt.Errorf("argument --%s: expected one argument", missing.GetFlag().Name)
	}
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	switch {
	case !ok:
		return err
	case fs.ambiguous != nil:
		return fs.ambiguous
	case unknown.GetSpecifiedShortnames() != "":
		return errors.New("unrecognized arguments: -" + unknown.GetSpecifiedShortnames())
	}
	return errors.New("unrecognized arguments: --" + unknown.GetSpecifiedName())
}

// expandResponseFiles replaces each @FILE with that file's lines.
func expandResponseFiles(p *lit.Process, args []string, depth int) (expanded []string, err error) {
	const maxDepth = 16
	for _, arg := range args {
		name, isFile := strings.CutPrefix(arg, "@")
		if !isFile {
			expanded = append(expanded, arg)
			continue
		}
		if depth == maxDepth {
			return nil, fmt.Errorf("%s: response files nest more than %d deep", name, maxDepth)
		}
		data, err := tool.ReadText(p.Path(name))
		if err != nil {
			return nil, err
		}
		lines, err := expandResponseFiles(p, strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' }), depth+1)
		if err != nil {
			return nil, err
		}
		expanded = append(expanded, lines...)
	}
	return expanded, nil
}
