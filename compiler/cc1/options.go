// Package cc1 reads a clang -cc1 command line.
package cc1

import (
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/target"
	"golit/compiler/verify"
)

// An Action is what a command produces.
type Action uint8

// The actions.
const (
	CheckOnly Action = iota
	Preprocess
	EmitLLVM
	EmitCIR
	GenerateOnly // -emit-llvm-only: generate code for its diagnostics
	Assemble     // -S, which is implemented only as far as its diagnostics
	ShowHelp
	ShowVersion
)

// A Macro is one -D or -U.
type Macro struct {
	Text     string
	Undefine bool
}

// Options are a command line with every default filled in.
type Options struct {
	Action Action
	Input  string // "-" for standard input
	Output string // "-" for standard output

	Lang    lang.Options
	CodeGen lang.CodeGen
	Target  target.Spec
	Aux     target.Spec // has no Triple when there is none
	Diag    diag.Options
	Style   diag.Style
	Verify  verify.Options // has no Prefixes without -verify

	Macros                          []Macro
	Includes                        []string
	QuoteDirs, UserDirs, SystemDirs []string
	NoLineMarkers, MacrosOnly       bool
	KeepDefines                     bool

	DisablePasses bool
	Internalize   bool // -mllvm -amdgpu-internalize-symbols
	ClangIR       bool

	// What the target decides unless a flag does.
	spaceMangling, convergent *bool
}

// A UsageError is a command line that clang refuses too.
type UsageError string

func (e UsageError) Error() string { return string(e) }

// An UnimplementedError names a part of a valid command line that the core does not cover.
type UnimplementedError string

func (e UnimplementedError) Error() string { return string(e) }

// NewTarget describes the target, and fills in the options that depend on it.
func (o *Options) NewTarget() (*target.Target, error) {
	var aux *target.Target
	if o.Aux.Triple != "" && o.Lang.CUDA {
		var err error
		if aux, err = target.New(o.Aux, &o.Lang, nil); err != nil {
			return nil, err
		}
	}
	t, err := target.New(o.Target, &o.Lang, aux)
	if err != nil {
		return nil, err
	}
	o.Lang.AddressSpaceMapMangling = valueOr(o.spaceMangling, t.MangleSpaceNumbers)
	o.CodeGen.Convergent = valueOr(o.convergent, o.Lang.IsOpenCL() || o.Lang.IsDevice || t.IsAMDGPU() || t.Arch == target.NVPTX)
	return t, nil
}

func valueOr(chosen *bool, fallback bool) bool {
	if chosen != nil {
		return *chosen
	}
	return fallback
}
