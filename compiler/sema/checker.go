// Package sema checks a syntax tree and builds the typed AST.
//
// One Checker owns the state, and files are named for language topics. What has
// drawn an error becomes invalid (an *ast.Bad, the zero types.Type, an Invalid
// declaration) and draws no more, so one mistake earns one message.
package sema

import (
	"golit/compiler/ast"
	"golit/compiler/consteval"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/layout"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/target"
	"golit/compiler/types"
)

// A Checker checks one translation unit.
type Checker struct {
	// IsMacro reports whether a macro is defined, which decides what OpenCL's library offers.
	IsMacro func(name string) bool

	lang    *lang.Options
	target  *target.Target
	diags   *diag.Engine
	layouts *layout.Layouts
	printer types.Printer
	unit    *ast.Unit
	sound   int // how many of unit.Decls were finished before the first error

	context
	declState
	exprState
	cxxState
}

// A context is where in the program the checker stands. Instantiating a
// template or defining an implicit member swaps it, and then puts it back.
type context struct {
	scope        *scope
	fn           *function    // nil outside a function body
	unevaluated  bool         // inside sizeof, decltype and the like
	constant     bool         // inside a constant expression, where sides do not matter
	skipped      bool         // inside a branch that a constant condition rules out
	dependent    bool         // inside a template that is checked without arguments
	externC      bool         // inside extern "C"
	initializing *types.Field // the field whose default initialiser is being checked
	global       *ast.Var     // the variable outside any function whose initialiser is being checked
}

// A function is the state of the body being checked.
type function struct {
	decl  *ast.Func
	outer *function // encloses a block or a lambda
	bodyState
}

// New returns a checker with only the predeclared names in scope.
func New(opts *lang.Options, t *target.Target, diags *diag.Engine) *Checker {
	c := &Checker{lang: opts, target: t, diags: diags, layouts: layout.New(opts, t), unit: &ast.Unit{}}
	c.printer = types.Printer{Lang: opts, Files: diags.Files}
	c.eval = consteval.New(opts, t, c.layouts, diags)
	diags.Describe = c.describe
	c.file = newScope(namespaceScope, nil, nil)
	c.scope, c.scopes = c.file, map[types.Entity]*scope{}
	c.measurements = map[ast.Expr]measurement{}
	c.onDemand = map[string]bool{}
	c.startDecls()
	c.startCXX()
	return c
}

// Declare checks one declaration at file scope.
func (c *Checker) Declare(d syntax.Decl) { c.decl(d) }

// EndDecl follows each declaration at file scope, once all its errors are reported.
func (c *Checker) EndDecl() {
	if c.diags.Errors() == 0 {
		c.sound = len(c.unit.Decls)
	}
}

// Finish does what waits for the end of the translation unit, and returns it.
func (c *Checker) Finish() *ast.Unit {
	c.finishCXX()
	c.finishDecls()
	c.finishExprs()
	if c.diags.Errors() > 0 {
		c.unit.Decls, c.unit.Truncated = c.unit.Decls[:c.sound], true
	}
	return c.unit
}

func (c *Checker) report(pos source.Pos, kind diag.Kind, args ...any) {
	c.diags.Report(pos, kind, args...)
}

// A qualifiedName is a diagnostic's argument that prints an entity with the scopes around it.
type qualifiedName struct{ entity types.Entity }

// describe prints types, qualifiers, names and entities in diagnostics, each in quotes.
func (c *Checker) describe(arg any) (string, bool) {
	switch arg := arg.(type) {
	case types.Type:
		return c.printer.Quote(arg), true
	case types.Quals:
		if arg == (types.Quals{}) {
			return "unqualified", true
		}
		return "'" + c.printer.Quals(arg) + "'", true
	case qualifiedName:
		return "'" + c.printer.Qualified(arg.entity) + "'", true
	case types.Entity:
		return "'" + c.printer.Name(arg) + "'", true
	case *syntax.Name:
		return "'" + c.nameOf(arg.NamePart) + "'", true
	case *scope:
		return c.describeScope(arg), true
	}
	return "", false
}

func (c *Checker) describeScope(s *scope) string {
	switch owner := s.owner.(type) {
	case nil:
		return "the global namespace"
	case *types.Namespace:
		return "namespace '" + c.printer.Qualified(owner) + "'"
	}
	return "'" + c.printer.Qualified(s.owner) + "'"
}

// refuseOnWindows stops at what Microsoft's ABI does in a way of its own.
func (c *Checker) refuseOnWindows(pos source.Pos, what string) {
	if c.target.Microsoft {
		c.diags.NotImplemented(pos, "%s in Microsoft's ABI", what)
	}
}
