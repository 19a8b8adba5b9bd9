package compiler

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"golit/compiler/ast"
	"golit/compiler/builtin"
	"golit/compiler/cc1"
	"golit/compiler/cirgen"
	"golit/compiler/diag"
	"golit/compiler/llvm/opt"
	"golit/compiler/llvm/print"
	"golit/compiler/llvmgen"
	"golit/compiler/parse"
	"golit/compiler/pp"
	"golit/compiler/sema"
	"golit/compiler/source"
	"golit/compiler/symbols"
	"golit/compiler/target"
	"golit/compiler/verify"
	"golit/internal/llvmflag"
	"golit/internal/text"
)

// A compilation is one run of the pipeline.
type compilation struct {
	*cc1.Options
	read  func(name string) ([]byte, error)
	diags *diag.Engine

	target   *target.Target
	verifier *verify.Verifier // nil without -verify, and until there is a source to read directives from
	output   []byte
}

// run takes the input as far as the action asks, or to the first stage that fails.
func (c *compilation) run() {
	c.diags.CheckFlags()
	c.selectTarget()
	if c.failed() {
		return
	}
	tokens := c.open()
	if tokens == nil {
		return
	}
	if c.Action == cc1.Preprocess {
		c.preprocess(tokens)
		return
	}
	checker := sema.New(&c.Lang, c.target, c.diags)
	checker.IsMacro = tokens.WasMacro
	parse.Unit(tokens, &c.Lang, c.diags, checker)
	unit := checker.Finish()
	switch {
	case c.Action == cc1.CheckOnly:
	case !unit.Truncated:
		c.generate(unit)
	case len(unit.Decls) > 0:
		// clang generates code as it reads, so it also finds the generator's errors up to the checker's first.
		c.diags.BeforeFirstError(func() { c.generate(unit) })
	}
}

func (c *compilation) failed() bool { return c.diags.Errors() > 0 }

func (c *compilation) report(kind diag.Kind, args ...any) {
	c.diags.Report(source.NoPos, kind, args...)
}

func (c *compilation) selectTarget() {
	var err error
	if c.target, err = c.NewTarget(); err != nil {
		if lacking, ok := errors.AsType[target.UnimplementedError](err); ok {
			c.diags.NotImplemented(source.NoPos, "%s", lacking)
		}
		c.report(diag.CommandLine, err)
		if unknown, ok := errors.AsType[*target.UnknownCPUError](err); ok && unknown.Valid != nil {
			c.report(diag.ValidCPUs, strings.Join(unknown.Valid, ", "))
		}
		return
	}
	for _, feature := range c.target.IgnoredFeatures {
		c.report(diag.ReadOnlyFeature, feature)
	}
	for _, name := range c.target.MissingCoreFeatures() {
		c.report(diag.MissingCoreFeature, name, c.Lang.OpenCL/100, c.Lang.OpenCL/10%10)
	}
	for _, conflict := range c.target.ExtensionConflicts() {
		c.report(diag.CommandLine, conflict)
	}
}

// maxFileSize keeps every position within a source.Pos.
const maxFileSize = 256 << 20

func (c *compilation) readText(name string) ([]byte, error) {
	data, err := c.read(name)
	if err == nil && c.diags.Files.Size()+len(data) > maxFileSize {
		err = fmt.Errorf("the source is larger than the limit of %d MiB", maxFileSize>>20)
	}
	if err != nil {
		return nil, err
	}
	return text.Decode(data)
}

// open returns a preprocessor at the start of the input, or nil if that cannot be read.
func (c *compilation) open() *pp.Preprocessor {
	main, err := c.readText(c.Input)
	if err != nil {
		c.report(diag.CannotRead, c.Input, llvmflag.Reason(err))
		return nil
	}
	cfg := pp.Config{
		Lang: &c.Lang, Target: c.target, Diags: c.diags, ReadFile: c.readText,
		QuoteDirs: c.QuoteDirs, UserDirs: c.UserDirs, SystemDirs: c.SystemDirs, Includes: c.Includes,
		HasBuiltin: c.hasBuiltin, HasAttribute: sema.HasAttribute,
	}
	for _, m := range c.Macros {
		cfg.Macros = append(cfg.Macros, pp.MacroFlag(m))
	}
	if c.Verify.Prefixes != nil {
		c.verifier = verify.New(c.Verify, c.diags.Files)
		cfg.Comment = c.verifier.Comment
	}
	name := c.Input
	if name == "-" {
		name = "<stdin>"
	}
	return pp.New(cfg, name, main)
}

func (c *compilation) hasBuiltin(name string) bool {
	b := builtin.Env{Lang: &c.Lang, Target: c.target}.Lookup(name)
	if b == nil {
		return false
	}
	if b.Flags&builtin.Unlisted != 0 {
		c.diags.NotImplemented(source.NoPos, "__has_builtin(%s)", name)
	}
	_, features := c.target.Features("")
	return b.Flags&builtin.OnAux == 0 && features.Satisfy(b.Features)
}

func (c *compilation) preprocess(tokens *pp.Preprocessor) {
	out := bytes.NewBuffer([]byte{})
	// Writing to memory cannot fail.
	_ = tokens.Print(out, pp.PrintOptions{LineMarkers: !c.NoLineMarkers, MacrosOnly: c.MacrosOnly, KeepDefines: c.KeepDefines})
	c.output = out.Bytes()
}

func (c *compilation) generate(unit *ast.Unit) {
	if c.target.OS == "windows" {
		c.diags.NotImplemented(source.NoPos, "code for the target '%s'", c.target.Triple)
	}
	if c.Lang.OpenMP && !unit.Truncated && !c.failed() {
		c.diags.NotImplemented(source.NoPos, "generating code with -fopenmp")
	}
	if name := c.CodeGen.GPUBinaryName; name != "" && c.Lang.CUDA && !c.Lang.IsDevice {
		var err error
		if c.CodeGen.GPUBinary, err = c.read(name); err != nil {
			c.report(diag.CannotOpen, name, llvmflag.Reason(err))
		}
	}
	facts := symbols.New(unit, symbols.Config{Lang: &c.Lang, CodeGen: &c.CodeGen, Target: c.target, Diags: c.diags})
	if c.Action == cc1.EmitCIR {
		c.output = cirgen.Generate(facts)
		return
	}
	module := llvmgen.Generate(facts)
	if c.Action != cc1.EmitLLVM || c.failed() {
		return
	}
	if !c.DisablePasses {
		opt.Run(module, opt.Options{Level: c.CodeGen.OptLevel, Internalize: c.Internalize})
	}
	c.output = print.Module(module)
}
