// Package sema checks a syntax tree and builds the typed AST.
//
// One Checker owns the state, and files are named for language topics. What has
// drawn an error becomes invalid (an *ast.Bad, the zero types.Type, an Invalid
// declaration) and draws no more, so one mistake earns one message.
package sema

import (
	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/target"
	"golit/compiler/types"
)

// A Checker checks one translation unit.
type Checker struct {
	lang   *lang.Options
	target *target.Target
	diags  *diag.Engine
	unit   *ast.Unit

	context
	declState
	exprState
	cxxState
}

// A context is where in the program the checker stands. Instantiating a
// template or defining an implicit member swaps it, and then puts it back.
type context struct {
	scope       *scope
	fn          *function // nil outside a function body
	unevaluated bool      // inside sizeof, decltype and the like
}

// New returns a checker with only the predeclared names in scope.
func New(opts *lang.Options, t *target.Target, diags *diag.Engine) *Checker {
	c := &Checker{lang: opts, target: t, diags: diags, unit: &ast.Unit{}}
	return c
}

// IsPredeclaredType tells the parser about typedefs that the source does not declare.
func (c *Checker) IsPredeclaredType(name string) bool { return false }

// Declare checks one declaration at file scope.
func (c *Checker) Declare(d syntax.Decl) { c.decl(d) }

// Finish does what waits for the end of the translation unit, and returns it.
func (c *Checker) Finish() *ast.Unit { return c.unit }

func (c *Checker) report(pos source.Pos, kind diag.Kind, args ...any) {
	c.diags.Report(pos, kind, args...)
}

// A function is the state of the body being checked.
type function struct {
	decl  *ast.Func
	outer *function // encloses a block or a lambda
}

// A scope holds the names declared in one block, function, class, namespace or template header.
type scope struct {
	parent *scope
	owner  types.Entity // the namespace, record or function; nil for a block or the file
}

// A found is what a name means: one entity, or the functions and function
// templates of an overload set. It is empty when the name is not declared.
type found []types.Entity
