package sema

import (
	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

type exprState struct{}

// An initKind says what a value initialises, for diagnostics.
type initKind uint8

const (
	assigning initKind = iota
	passing
	returning
	initializingVariable
	initializingMember
	initializingElement // of an array or a vector
	initializingTemporary
)

// expr checks an expression and applies no conversion to it. It never returns nil.
// A braced list comes back as a *bracedList, and an overloaded name as an *overloadSet.
func (c *Checker) expr(e syntax.Expr) ast.Expr { panic("pending") }

// bad returns the stand-in for an expression that has drawn an error.
func bad(r source.Range) ast.Expr { return &ast.Bad{ExprInfo: ast.ExprInfo{Range: r, Pos: r.Begin}} }

// invalid reports whether any of the expressions has drawn an error.
func invalid(exprs ...ast.Expr) bool {
	for _, e := range exprs {
		if !e.Type().Valid() {
			return true
		}
	}
	return false
}

// A bracedList is {…} where an expression stands, before its type is known. Its type is Placeholder.
type bracedList struct {
	ast.ExprInfo
	list *syntax.InitList
}

// An overloadSet is a name that means several functions, a template or a member
// function, before its use picks one. Its type is Placeholder.
type overloadSet struct {
	ast.ExprInfo
	name       *syntax.Name
	candidates found
	object     ast.Expr // of x.f and p->f; a pointer or a glvalue
	address    bool     // written &f
}

// rvalue loads an lvalue, and decays an array or a function.
func (c *Checker) rvalue(e ast.Expr) ast.Expr { panic("pending") }

// promote is rvalue and then the integer promotions.
func (c *Checker) promote(e ast.Expr) ast.Expr { panic("pending") }

// implicitCast wraps e in a cast to an rvalue of type t.
func (c *Checker) implicitCast(e ast.Expr, kind ast.CastKind, t types.Type) ast.Expr {
	panic("pending")
}

// scalarCast converts the rvalue e to the scalar or vector type t, with no checks.
func (c *Checker) scalarCast(e ast.Expr, t types.Type) ast.Expr { panic("pending") }

// convert converts e to t as if by assignment in C, and by copyInitialize in C++.
func (c *Checker) convert(e ast.Expr, t types.Type, what initKind) ast.Expr { panic("pending") }

// condition converts what an if or a loop tests.
func (c *Checker) condition(e ast.Expr) ast.Expr { panic("pending") }

// discard finishes an expression whose value is not used, and warns if it has no effect.
func (c *Checker) discard(e ast.Expr) ast.Expr { panic("pending") }

// intConstant evaluates an integer constant expression. If e is not one it reports
// kind with args, or with a nil kind the general error.
func (c *Checker) intConstant(e ast.Expr, kind diag.Kind, args ...any) (value int64, ok bool) {
	panic("pending")
}

// isNull reports whether e is a null pointer constant.
func (c *Checker) isNull(e ast.Expr) bool { panic("pending") }

// ref names a declaration and marks it used.
func (c *Checker) ref(r source.Range, d ast.Decl) ast.Expr { panic("pending") }

// useFunc marks a function used: it applies CUDA's rules of sides, and asks for its definition.
func (c *Checker) useFunc(pos source.Pos, f *ast.Func) { panic("pending") }

// field selects a field of an object, or of the one that x points to.
func (c *Checker) field(pos source.Pos, x ast.Expr, arrow bool, f *types.Field) ast.Expr {
	panic("pending")
}

// arguments converts a call's arguments, with defaults and variadic promotion. f may be nil.
func (c *Checker) arguments(call source.Range, f *ast.Func, sig *types.Func, args []ast.Expr) (converted []ast.Expr, ok bool) {
	panic("pending")
}

// callFunc builds a call of a function that has been chosen. this may be nil.
func (c *Checker) callFunc(call source.Range, name source.Pos, f *ast.Func, this ast.Expr, args []ast.Expr) ast.Expr {
	panic("pending")
}

// deviceReport reports a diagnostic that holds only in code emitted for the device:
// at once in a device function, and in a host-device one when it is known to be emitted.
func (c *Checker) deviceReport(pos source.Pos, kind diag.Kind, args ...any) { panic("pending") }
