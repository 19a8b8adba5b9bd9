package cc1

import (
	"cmp"
	_ "embed"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"golit/compiler/target"
)

// A use is one flag on a command line.
type use struct {
	flag    *flag
	written string // as the user spelled it, with its value
	value   string
}

// A commandLine is the flags in order, and the files.
type commandLine struct {
	uses   []use
	inputs []string
}

// last returns the final use of any of the named flags, or the zero use.
func (c *commandLine) last(names ...string) use {
	for _, u := range slices.Backward(c.uses) {
		if slices.Contains(names, u.flag.name) {
			return u
		}
	}
	return use{}
}

func (c *commandLine) has(names ...string) bool { return c.last(names...).flag != nil }

// Parse reads the arguments after the program's name. Its errors are a
// UsageError or an UnimplementedError.
func Parse(args []string) (*Options, error) {
	line, err := split(args)
	if err != nil {
		return nil, err
	}
	o := &Options{Input: "-", Target: target.Spec{Triple: target.DefaultTriple}}
	if line.has("-verify", "-verify=") && !line.has("-emit-llvm", "-emit-cir", "-E") {
		// Verifying a file again gives the same verdict.
		line.inputs = slices.Compact(line.inputs)
	}
	if len(line.inputs) > 1 {
		return nil, UnimplementedError("more than one input file")
	} else if len(line.inputs) == 1 {
		o.Input = line.inputs[0]
	}
	if err := o.chooseLanguage(line); err != nil {
		return nil, err
	}
	for _, u := range line.uses {
		if u.flag.apply == nil {
			continue
		}
		if err := u.flag.apply(o, u.value); err == errBadValue {
			return nil, u.invalid()
		} else if err == errUnimplementedValue {
			return nil, UnimplementedError(fmt.Sprintf("option '%s'", u.written))
		} else if err != nil {
			return nil, err
		}
	}
	return o, o.finish(line)
}

func (u use) invalid() error {
	return UsageError(fmt.Sprintf("invalid value '%s' in '%s'", u.value, u.written))
}

func split(args []string) (*commandLine, error) {
	line := &commandLine{}
	for i := 0; i < len(args); i++ {
		arg := args[i]
		if arg == "-" || !strings.HasPrefix(arg, "-") {
			line.inputs = append(line.inputs, arg)
			continue
		}
		f := lookup(arg)
		if f == nil {
			return nil, unknownFlag(arg)
		}
		u := use{f, arg, arg[len(f.name):]}
		if f.form == separate || f.form == joinedOrSeparate && u.value == "" {
			if i++; i == len(args) {
				return nil, UsageError(fmt.Sprintf("argument to '%s' is missing (expected 1 value)", arg))
			}
			u.written, u.value = arg+" "+args[i], args[i]
		}
		line.uses = append(line.uses, u)
	}
	return line, nil
}

// lookup returns the longest flag that arg can be.
func lookup(arg string) (best *flag) {
	for i := range flags {
		f := &flags[i]
		fits := f.name == arg || (f.form == joined || f.form == joinedOrSeparate) && strings.HasPrefix(arg, f.name)
		if fits && (best == nil || len(f.name) > len(best.name)) {
			best = f
		}
	}
	// A flag of clang's that merely starts like -o or -x is not one of those.
	if best != nil && best.form == joinedOrSeparate && best.name != arg && best.name[1] >= 'a' && isClangFlag(arg) {
		return nil
	}
	return best
}

// clangFlags names every flag of clang 22's front end, to tell a flag that the
// core lacks from one that does not exist.
//
//go:embed clang_flags.txt
var clangFlags string

func isClangFlag(arg string) bool {
	for name := range strings.FieldsSeq(clangFlags) {
		if name == arg || strings.HasSuffix(name, "=") && strings.HasPrefix(arg, name) {
			return true
		}
	}
	return false
}

func unknownFlag(arg string) error {
	if isClangFlag(arg) || strings.HasPrefix(arg, "-R") {
		return UnimplementedError(fmt.Sprintf("option '%s'", arg))
	}
	return UsageError(fmt.Sprintf("unknown argument: '%s'", arg))
}

// finish settles what depends on several flags.
func (o *Options) finish(line *commandLine) error {
	o.finishOptimisation(line)
	o.finishMath(line)
	o.CodeGen.MainFile = o.Input
	if o.Action == Assemble && line.has("-emit-llvm") {
		o.Action = EmitLLVM
	}
	if line.has("-verify") {
		o.Verify.Prefixes = append(o.Verify.Prefixes, "expected")
	}
	switch {
	case o.Lang.Microsoft && o.Action != CheckOnly:
		return UnimplementedError("output with Microsoft's extensions")
	case o.ClangIR && (o.Action == EmitLLVM || o.Action == GenerateOnly || o.Action == Assemble):
		return UnimplementedError("lowering ClangIR to LLVM IR")
	}
	o.Output = cmp.Or(o.Output, o.defaultOutput())
	return nil
}

func (o *Options) defaultOutput() string {
	if o.Input == "-" || o.Action == Preprocess {
		return "-"
	}
	stem := strings.TrimSuffix(o.Input, filepath.Ext(o.Input))
	if o.Action == EmitCIR {
		return stem + ".cir"
	}
	return stem + ".ll"
}
