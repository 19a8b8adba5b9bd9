package sema

import (
	"fmt"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// cxxStmt checks a *syntax.RangeFor or a *syntax.Try.
func (c *Checker) cxxStmt(s syntax.Stmt) ast.Stmt {
	if loop, ok := s.(*syntax.RangeFor); ok {
		return c.rangeFor(loop)
	}
	try := s.(*syntax.Try)
	c.requireExceptions(try.Begin, "try")
	refused := &ast.CheckedOnly{ExprInfo: infoAt(try.Begin, types.Void.Type(), ast.RValue), What: "try"}
	result := &ast.Block{Range: try.Range, List: []ast.Stmt{&ast.ExprStmt{Range: try.Range, X: refused}, c.block(try.Body)}}
	for _, handler := range try.Handlers {
		result.List = append(result.List, c.handler(handler))
	}
	return result
}

func (c *Checker) handler(h syntax.Handler) ast.Stmt {
	defer c.leave(c.open(blockScope, nil))
	if h.Param != nil {
		if v := c.newParam(&syntax.Param{TypeName: *h.Param}); v.Name != "" {
			v.Parent = c.fn.decl
			c.scope.add(v)
		}
	}
	return c.block(h.Body)
}

// A rangeLoop builds the statements that a range-based for stands for.
type rangeLoop struct {
	*Checker
	at    source.Range
	depth int // numbers the hidden variables of nested loops
	block *ast.Block
}

func (c *Checker) rangeFor(s *syntax.RangeFor) ast.Stmt {
	b := &rangeLoop{Checker: c, at: s.Over.Span(), depth: 1, block: &ast.Block{Range: s.Range}}
	for outer := c.scope; outer.kind == blockScope; outer = outer.parent {
		if outer.names["__range"] != nil {
			b.depth++
		}
	}
	defer c.leave(c.open(blockScope, nil))
	over := b.declare("__range", rvalueReferenceTo(types.Of(&types.Auto{})), c.expr(s.Over))
	c.scope.set("__range", found{over})
	if c.inInstantiation() && !over.Type.NonReference().IsArray() {
		b.depth = 0 // clang numbers the ends of a range that depends on a template parameter so
	}
	first, last := b.bounds(over)
	begin, end := b.declare("__begin", types.Of(&types.Auto{}), first), b.declare("__end", types.Of(&types.Auto{}), last)
	loop := &ast.Loop{Range: s.Range, Kind: ast.RangeLoop}
	loop.Cond = c.condition(b.binary(b.at.Begin, "!=", b.name(begin), b.name(end)))
	loop.Post = c.unary(b.at, b.at.Begin, "++", false, b.name(begin))

	element, declarator := *s.Var, *s.Var.Declarators[0]
	declarator.Init = syntax.Initializer{Range: b.at, Style: syntax.EqualInit, Args: []syntax.Expr{checked(c.unary(b.at, b.at.Begin, "*", false, b.name(begin)))}}
	element.Declarators = []*syntax.InitDeclarator{&declarator}
	if vars := c.simpleDecl(&element); len(vars) == 1 {
		loop.Element = vars[0]
	}
	loop.Body = c.loopBody(s.Body)
	b.block.List = append(b.block.List, loop)
	return b.block
}

// declare adds a hidden variable whose type is deduced from its initialiser.
func (b *rangeLoop) declare(name string, t types.Type, init ast.Expr) *ast.Var {
	v := &ast.Var{Kind: ast.LocalVar, Defined: true}
	v.Name, v.Pos, v.Parent, v.Implicit = fmt.Sprint(name, b.depth), b.at.Begin, b.fn.decl, true
	if v.Invalid = invalid(init); v.Invalid {
		return v
	}
	v.Type = b.deduceAuto(t, b.resolveSet(init))
	v.Init = b.copyInitialize(init, v.Type, initializingVariable)
	if v.Invalid = invalid(v.Init); !v.Invalid {
		extendLifetime(v, v.Init)
		v.Destructor = b.destructor(v.Pos, v.Type)
	}
	b.block.List = append(b.block.List, &ast.DeclStmt{Range: b.at, Vars: []*ast.Var{v}})
	return v
}

func (b *rangeLoop) name(v *ast.Var) ast.Expr {
	if v.Invalid {
		return bad(b.at)
	}
	return b.ref(b.at, v)
}

// bounds returns where a range begins and ends.
func (b *rangeLoop) bounds(over *ast.Var) (begin, end ast.Expr) {
	t := over.Type.NonReference()
	if over.Invalid || !b.requireComplete(b.at.Begin, t, diag.IncompleteRange, t) {
		return bad(b.at), bad(b.at)
	}
	if array := types.As[*types.Array](t); array != nil {
		if array.Len == types.Variable {
			b.diags.NotImplemented(b.at.Begin, "a range-based for over a variable-length array")
		}
		length := &ast.IntLit{ExprInfo: infoAt(b.at.Begin, types.FromTarget(b.target.PtrDiffType).Type(), ast.RValue), Value: uint64(array.Len), Computed: true}
		return b.name(over), b.binary(b.at.Begin, "+", b.name(over), length)
	}
	if begin = b.bound(over, "begin"); invalid(begin) {
		return begin, begin
	}
	return begin, b.bound(over, "end")
}

// bound calls begin or end, as a member if there is one.
func (b *rangeLoop) bound(over *ast.Var, function string) ast.Expr {
	object := b.name(over)
	set := &overloadSet{ExprInfo: infoAt(b.at.Begin, types.Placeholder.Type(), ast.RValue),
		name: nameAt(b.at.Begin, function)}
	if r := types.As[*types.Record](object.Type()); r != nil && len(b.lookupMember(r, function)) > 0 {
		member := &syntax.Member{X: checked(object), OpPos: b.at.Begin, Name: set.name}
		call := &syntax.Call{Func: member, Lparen: b.at.Begin}
		member.Range, call.Range = b.at, b.at
		return b.expr(call)
	}
	if len(b.withAssociated(nil, function, []ast.Expr{object})) == 0 {
		b.report(b.at.Begin, diag.NotARange, object.Type(), function)
		return bad(b.at)
	}
	return b.callOverloaded(b.at, set, []ast.Expr{object})
}
