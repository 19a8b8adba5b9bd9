package sema

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

func (c *Checker) blockLit(e *syntax.BlockLit) ast.Expr {
	if !c.lang.Blocks {
		c.report(e.Begin, diag.BlockLiteralsDisabled, c.lang.IsOpenCL())
	}
	d := &declared{InitDeclarator: &syntax.InitDeclarator{Declarator: e.Declarator}}
	if e.Spec != nil {
		d = c.declarator(c.specifiers(e.Spec), d.InitDeclarator)
	} else {
		d.spec, d.in = &specified{DeclSpec: &syntax.DeclSpec{}}, c.scope
		d.typ, d.params = c.deriveChunk(types.Of(&types.Auto{}), e.Declarator.Func(), d)
	}
	if !d.typ.IsFunc() {
		return bad(e.Range)
	}
	sig := *types.As[*types.Func](d.typ)
	sig.NoProto = false
	f := &ast.Func{Kind: ast.BlockFunc, Params: d.params, Side: c.currentSide()}
	f.Named, f.Type = types.Named{Pos: e.Begin, Parent: c.scope.entity()}, types.Of(&sig)
	block := &ast.BlockLit{Func: f}
	if c.blockFrames == nil {
		c.blockFrames = map[*ast.Func]*ast.BlockLit{}
	}
	c.blockFrames[f] = block
	c.functionBody(f, nil, e.Body)
	if d.broken {
		return bad(e.Range)
	}
	block.ExprInfo = rvalueInfo(e.Range, e.Begin, types.Of(&types.BlockPointer{Elem: f.Type}))
	return block
}

// capture reaches a local variable of an enclosing function from a block or a lambda.
func (c *Checker) capture(e *ast.Ref, v *ast.Var) ast.Expr {
	v.Used = true
	switch {
	case c.fn.decl.Kind != ast.BlockFunc:
		if member := c.captured(e.Range, v); member != nil {
			return member
		}
		return e
	case v.Type.IsArray() && !c.lang.IsOpenCL():
		c.reject(e, diag.BlockCapturesArray)
		return c.rejectAt(e.Range, v.Pos, diag.EntityDeclaredHere, v)
	case isBlockType(v.Type) && c.lang.IsOpenCL():
		return c.reject(e, diag.BlockCapturesBlock)
	}
	for fn := c.fn; fn != nil && !fn.owns(v); fn = fn.outer {
		if block := c.blockFrames[fn.decl]; block != nil && !slices.Contains(block.Captures, v) {
			block.Captures = append(block.Captures, v)
		}
	}
	if !v.Type.IsReference() {
		e.Typ = e.Typ.With(types.Quals{Const: true})
	}
	return e
}

func (c *Checker) isCapturedByBlock(e ast.Expr) bool {
	v := namedVar(e)
	return v != nil && c.fn != nil && c.blockFrames[c.fn.decl] != nil && slices.Contains(c.blockFrames[c.fn.decl].Captures, v)
}
