package sema

import (
	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

type declState struct{}

// decl checks any declaration in the current scope.
func (c *Checker) decl(d syntax.Decl) { panic("pending") }

// lookup finds an ordinary name, qualified or not. ok is false if a qualifier has drawn an error.
func (c *Checker) lookup(name *syntax.Name) (result found, ok bool) { panic("pending") }

// lookupMember finds a name in a record, its anonymous members and its bases. A
// field of an anonymous member comes back as the *indirectField.
func (c *Checker) lookupMember(r *types.Record, name string) found { panic("pending") }

// An indirectField is a field reached through anonymous structs and unions.
type indirectField struct {
	types.Named
	path []*types.Field
}

// typeName resolves a written type.
func (c *Checker) typeName(t *syntax.TypeName) types.Type { panic("pending") }

// complete reports whether t is complete, instantiating it if need be.
func (c *Checker) complete(pos source.Pos, t types.Type) bool { panic("pending") }

// requireComplete is complete, with a diagnostic and its notes when t is not.
func (c *Checker) requireComplete(pos source.Pos, t types.Type, kind diag.Kind, args ...any) bool {
	panic("pending")
}

// block checks a compound statement in a new scope.
func (c *Checker) block(b *syntax.Block) *ast.Block { panic("pending") }

// functionBody checks the body of f, whose Params are set, inside the current scope.
func (c *Checker) functionBody(f *ast.Func, inits []*syntax.MemberInit, body *syntax.Block) {
	panic("pending")
}

// initialize checks an initialiser for an object or reference of type t. The
// result's type completes an unbounded array. C++ classes and references go on to initializeCXX.
func (c *Checker) initialize(pos source.Pos, t types.Type, init syntax.Initializer, what initKind) ast.Expr {
	panic("pending")
}

// initList checks a braced list for a scalar, a vector, an array or an aggregate.
func (c *Checker) initList(t types.Type, list *syntax.InitList) ast.Expr { panic("pending") }

// hasExtension reports whether an OpenCL extension or feature can be used here.
func (c *Checker) hasExtension(name string) bool { panic("pending") }
