package sema

import (
	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

type declState struct {
	file   *scope
	scopes map[types.Entity]*scope // of namespaces, records and enums
	vaList types.Type
}

type bodyState struct{}

func (c *Checker) startDecls()            {}
func (c *Checker) finishDecls()           {}
func (c *Checker) predeclare(name string) {}

// IsPredeclaredType tells the parser about typedefs that the source does not declare.
func (c *Checker) IsPredeclaredType(name string) bool { return false }

// decl checks any declaration in the current scope.
func (c *Checker) decl(d syntax.Decl) { panic("pending") }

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

// A specified is a specifier list with its type resolved. A record or enum that it defines is defined once.
type specified struct {
	*syntax.DeclSpec
	typ   types.Type
	attrs []*syntax.Attr // those that belong to the declarations
}

// A declared is what the specifiers and one declarator say together.
type declared struct {
	*syntax.InitDeclarator
	spec   *specified
	name   string
	in     *scope // where it belongs: the scope that its qualifier names, or else the current one
	typ    types.Type
	params []*ast.Var     // of a function declarator
	attrs  []*syntax.Attr // all that belong to the declaration
	broken bool           // has drawn an error; typ is then a stand-in
}

// specifiers resolves a specifier list.
func (c *Checker) specifiers(spec *syntax.DeclSpec) *specified { panic("pending") }

// declarator derives a declaration's name and type.
func (c *Checker) declarator(spec *specified, d *syntax.InitDeclarator) *declared { panic("pending") }

// deriveChunk applies one step of a declarator to t. For a function it also returns the parameters.
func (c *Checker) deriveChunk(t types.Type, chunk *syntax.Chunk, d *declared) (types.Type, []*ast.Var) {
	panic("pending")
}

// newFunc builds a function, with its Kind, attributes and Side, and enters it nowhere.
func (c *Checker) newFunc(d *declared) *ast.Func { panic("pending") }

// declareFunc merges f into an earlier declaration or enters it in d.in, and returns the one that lives on.
// A new member joins its class's Methods, which is the only place for a constructor.
func (c *Checker) declareFunc(d *declared, f *ast.Func, defines bool) *ast.Func { panic("pending") }

// defineFunc checks a definition (a body, = default or = delete) inside the current scope, and adds f to the unit.
func (c *Checker) defineFunc(f *ast.Func, def *syntax.FuncDef) { panic("pending") }

// newVar builds a variable with its attributes, and enters it nowhere.
func (c *Checker) newVar(d *declared) *ast.Var { panic("pending") }

// declareVar is declareFunc for a variable.
func (c *Checker) declareVar(d *declared, v *ast.Var) *ast.Var { panic("pending") }

// initializeVar checks d's initialiser, or its absence, and adds a GlobalVar to the unit.
func (c *Checker) initializeVar(d *declared, v *ast.Var) { panic("pending") }

// declareTypedef enters a typedef; newTypedef only builds it.
func (c *Checker) declareTypedef(d *declared) *types.Typedef { panic("pending") }

// addField appends a field to r and enters it in r's scope. It ignores d.Init.
func (c *Checker) addField(r *types.Record, d *declared) *types.Field { panic("pending") }

// tagOnly handles a declaration with no declarators, such as an anonymous union.
func (c *Checker) tagOnly(spec *specified) { panic("pending") }

// newRecord makes an incomplete record with its ast.Class, and enters it nowhere.
func (c *Checker) newRecord(tag types.Tag, named types.Named) *types.Record { panic("pending") }

// defineRecord applies spec's attributes, enters r's scope, and checks the members: in C++ by classBody.
func (c *Checker) defineRecord(r *types.Record, spec *syntax.RecordSpec) { panic("pending") }

// completeRecord makes the checks that need all the fields, and sets r.Complete. classBody calls it.
func (c *Checker) completeRecord(r *types.Record) { panic("pending") }

// hasDefault reports whether a parameter has a default argument.
func (c *Checker) hasDefault(p *ast.Var) bool { panic("pending") }

// defaultArg returns a parameter's default argument, which is checked on first use.
func (c *Checker) defaultArg(p *ast.Var) ast.Expr { panic("pending") }

// stmt checks a statement.
func (c *Checker) stmt(s syntax.Stmt) ast.Stmt { panic("pending") }

// loopBody checks a statement in which break and continue are allowed.
func (c *Checker) loopBody(s syntax.Stmt) ast.Stmt { panic("pending") }

// compatible reports whether two types are compatible in C, or the same in C++.
func (c *Checker) compatible(a, b types.Type) bool { return types.Same(a, b) }

func (c *Checker) namedType(name *syntax.Name) types.Type               { panic("pending") }
func (c *Checker) newParam(p *syntax.Param) *ast.Var                    { panic("pending") }
func (c *Checker) simpleDecl(d *syntax.SimpleDecl) []*ast.Var           { panic("pending") }
func (c *Checker) withObjectSpace(t types.Type, static bool) types.Type { panic("pending") }
func (c *Checker) inSystemHeader(pos source.Pos) bool                   { panic("pending") }
func unnamedParams(f *ast.Func) []*ast.Var                              { panic("pending") }
func linkageIn(parent types.Entity) ast.Linkage                         { panic("pending") }
func declaredTypeOf(e ast.Expr) types.Type                              { panic("pending") }
