// Package symbols decides the facts of a module once, for every generator: what
// is emitted and in what order, names, linkage, visibility, address spaces,
// kernel-argument records, and what launch stubs call. It knows no IR.
package symbols

import (
	"golit/compiler/ast"
	"golit/compiler/consteval"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/layout"
	"golit/compiler/mangle"
	"golit/compiler/target"
	"golit/compiler/types"
)

// Config is what a Module needs beside the program.
type Config struct {
	Lang    *lang.Options
	CodeGen *lang.CodeGen
	Target  *target.Target
	Diags   *diag.Engine
}

// A Module holds the symbols of one translation unit. It serves one generator, once.
type Module struct {
	Config
	Unit    *ast.Unit
	Layouts *layout.Layouts
	Eval    *consteval.Evaluator
	Mangler *mangle.Mangler

	deviceMangler *mangle.Mangler
	funcs         map[funcKey]*Func
	vars          map[*ast.Var]*Var
	declared      map[string]*ast.Func // at file scope; filled on first use
	visible       map[types.Entity]bool
	vtables       map[*types.Record][]VTable
	schedule
}

// New returns the symbols of a unit that has no errors.
func New(unit *ast.Unit, cfg Config) *Module {
	layouts := layout.New(cfg.Lang, cfg.Target)
	m := &Module{
		Config: cfg, Unit: unit, Layouts: layouts,
		Eval:    consteval.New(cfg.Lang, cfg.Target, layouts, cfg.Diags),
		funcs:   map[funcKey]*Func{},
		vars:    map[*ast.Var]*Var{},
		visible: map[types.Entity]bool{},
		vtables: map[*types.Record][]VTable{},
		schedule: schedule{entries: map[string]*entry{}, listed: map[ast.Decl]bool{},
			usedByHost: map[ast.Decl]bool{}, redeclared: map[ast.Decl]bool{}},
	}
	m.Mangler = mangle.New(cfg.Lang, cfg.Target, cfg.Diags, m.isLocalVisible)
	return m
}

// A Variant picks one of the symbols that a function may have.
type Variant = mangle.Variant

// The variants; see package mangle.
const (
	Whole      = mangle.Whole
	Base       = mangle.Base
	Deleting   = mangle.Deleting
	KernelBody = mangle.KernelBody
	Stub       = mangle.Stub
)

// A Symbol is a *Func or a *Var.
type Symbol interface {
	// Identity returns the symbol's name and what it stands for.
	Identity() (name string, decl ast.Decl)
}

// A Func is one symbol of a function.
type Func struct {
	Name    string
	Decl    *ast.Func
	Variant Variant
}

// A Var is the symbol of a variable that does not live in a frame.
type Var struct {
	Name string
	Decl *ast.Var
}

// Identity implements Symbol.
func (f *Func) Identity() (string, ast.Decl) { return f.Name, f.Decl }

// Identity implements Symbol.
func (v *Var) Identity() (string, ast.Decl) { return v.Name, v.Decl }

// IsKernel reports whether f is the entry point of a kernel on the device.
func (f *Func) IsKernel() bool { return f.Variant == Whole && IsKernel(f.Decl) }

// IsKernel reports whether f is declared as an OpenCL, CUDA or HIP kernel.
func IsKernel(f *ast.Func) bool { return f.Attrs.Has("kernel") || f.Attrs.Has("global") }

type funcKey struct {
	decl    *ast.Func
	variant Variant
}

// Func returns a symbol of f. On the host, the Whole of a kernel is its Stub.
func (m *Module) Func(f *ast.Func, variant Variant) *Func {
	if m.OnHost() && f.Attrs.Has("global") {
		variant = Stub
	}
	sym := m.funcs[funcKey{f, variant}]
	if sym == nil {
		sym = &Func{m.Mangler.Func(f, variant), f, variant}
		if m.Lang.IsDevice {
			sym.Name += m.uniqueSuffix(f)
		}
		m.funcs[funcKey{f, variant}] = sym
	}
	return sym
}

// Var returns the symbol of v.
func (m *Module) Var(v *ast.Var) *Var {
	sym := m.vars[v]
	if sym == nil {
		sym = &Var{m.varName(v), v}
		m.vars[v] = sym
	}
	return sym
}

func (m *Module) varName(v *ast.Var) string {
	if owner, ok := v.Parent.(*ast.Func); ok && v.Kind == ast.LocalVar && !m.Lang.IsCXX() && v.AsmLabel == "" {
		if owner.Kind == ast.BlockFunc {
			m.Diags.NotImplemented(v.Pos, "a static variable in a block")
		}
		return m.Func(owner, Whole).Name + "." + v.Name
	}
	if m.Lang.IsDevice {
		return m.Mangler.Var(v) + m.uniqueSuffix(v)
	}
	return m.Mangler.Var(v)
}

// ThisType returns the type of this in a member function.
func ThisType(f *ast.Func) types.Type {
	quals := f.Signature().This
	quals.Restrict = false
	return types.PointerTo(types.Of(f.Record()).With(quals))
}
