package builtin

import (
	"slices"
	"strings"

	"golit/compiler/lang"
	"golit/compiler/target"
	"golit/compiler/types"
)

// An Env is what decides which builtins exist, and what their signatures mean.
type Env struct {
	Lang   *lang.Options
	Target *target.Target
	VAList types.Type
}

// A family is the builtins of some targets.
type family struct {
	prefix string // of every name, and left out of the rows
	rows   []Builtin
	has    func(*target.Target) bool
	whole  bool // the rows are all that clang has
}

// families has the longer of two prefixes first.
var families = [...]family{
	{amdgcnPrefix + "cvt_", amdgcnConvert, isAMDGCN, true},
	{amdgcnPrefix + "image_", amdgcnImage, isAMDGCN, true},
	{amdgcnPrefix, amdgcn, isAMDGCN, true},
	{"__builtin_r600_", r600, func(t *target.Target) bool { return t.IsAMDGPU() || t.IsAMDSPIRV() }, true},
	{"__nvvm_", nvvm, isNVPTX, false},
	{"__sync", nvptxSync, isNVPTX, false},
	{"__builtin_ia32_", x86, (*target.Target).IsX86, false},
}

var x86 = []Builtin{{"rdtsc", "ullong()", "", "call x86.rdtsc", 0}}

func isAMDGCN(t *target.Target) bool { return t.Arch == target.AMDGCN || t.IsAMDSPIRV() }
func isNVPTX(t *target.Target) bool  { return t.Arch == target.NVPTX }

// Lookup returns the builtin of a name, or nil.
func (env Env) Lookup(name string) *Builtin {
	if !strings.HasPrefix(name, "__") {
		return env.unreserved(name)
	}
	for _, f := range families {
		if short, ok := strings.CutPrefix(name, f.prefix); ok && !strings.HasPrefix(short, "_") {
			return env.inFamily(f, name, short)
		}
	}
	short, prefixed := strings.CutPrefix(name, "__builtin_")
	switch {
	case prefixed:
		if b := findGeneric(short); b != nil {
			b.Name = name
			b.Flags &^= Library
			return b
		}
	case hasWord(ruledByName, name) || isAtomic(name):
		return &Builtin{Name: name}
	case !strings.HasPrefix(name, "__sync_"):
		return nil
	}
	return &Builtin{Name: name, Flags: Unlisted}
}

func (env Env) inFamily(f family, name, short string) *Builtin {
	flags := OnTarget
	if !f.has(env.Target) {
		if flags |= OnAux; env.Target.Aux == nil || !f.has(env.Target.Aux) {
			return nil
		}
	}
	i, found := slices.BinarySearchFunc(f.rows, short, func(b Builtin, name string) int { return strings.Compare(b.Name, name) })
	switch {
	case found:
		b := f.rows[i]
		b.Name, b.Features, b.Flags = name, target.ExpandRequirement(b.Features), b.Flags|flags
		return &b
	case f.whole:
		return nil
	}
	return &Builtin{Name: name, Flags: flags | Unlisted}
}

// unreserved looks up a name that a program could also declare for itself.
func (env Env) unreserved(name string) *Builtin {
	opts := env.Lang
	if opts.IsOpenCL() {
		for _, row := range openCLByName {
			if row.available(opts) && hasWord(row.names, name) {
				return &Builtin{Name: name}
			}
		}
		if name != "printf" {
			return nil // OpenCL has no C library
		}
	}
	if opts.NoBuiltin || slices.Contains(opts.NoBuiltinFuncs, name) {
		return nil
	}
	if b := findGeneric(name); b != nil && b.Flags&Library != 0 {
		return b
	}
	return nil
}

// hasWord reports whether a list of words, joined by single spaces, holds one.
func hasWord(list, word string) bool {
	for each := range strings.SplitSeq(list, " ") {
		if each == word {
			return true
		}
	}
	return false
}

// findGeneric returns a copy of the row for a name without "__builtin_", or nil.
func findGeneric(name string) *Builtin {
	for _, b := range generic {
		if b.Name == name {
			return &b
		}
	}
	for _, v := range variants {
		stem, ok := strings.CutSuffix(name, v.suffix)
		if !ok {
			continue
		}
		if i := slices.IndexFunc(v.rows, func(b Builtin) bool { return b.Name == stem }); i >= 0 {
			b := v.rows[i]
			b.Name, b.Signature, b.Flags = name, strings.ReplaceAll(b.Signature, "T", v.typeName), b.Flags&^v.without
			return &b
		}
	}
	if _, elementwise := ElementwiseOf(name); elementwise || hasWord(genericByName, name) {
		return &Builtin{Name: name}
	}
	return nil
}

func isAtomic(name string) bool {
	for _, f := range atomicFamilies {
		if operation, ok := strings.CutPrefix(name, f.prefix); ok {
			return hasWord(f.operations, operation)
		}
	}
	return false
}

// Family returns the target's builtins whose names have a prefix, such as "__nvvm_".
func (env Env) Family(prefix string) (rows []*Builtin) {
	for _, f := range families {
		if strings.HasPrefix(f.prefix, prefix) && f.has(env.Target) {
			for _, b := range f.rows {
				rows = append(rows, env.Lookup(f.prefix+b.Name))
			}
		}
	}
	return rows
}
