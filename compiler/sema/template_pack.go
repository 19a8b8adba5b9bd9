package sema

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// A paramPack is the name of a function parameter pack.
type paramPack struct {
	types.Named
	vars []*ast.Var
}

// packsIn returns the packs that node names outside any expansion of its own.
func (c *Checker) packsIn(node any) (packs found) {
	expands := func(inner any) bool {
		switch n := inner.(type) {
		case *syntax.Expand, *syntax.Fold:
			return true
		case *syntax.Sizeof:
			return n.Keyword == "sizeof..."
		case *syntax.TemplateArg:
			return n.Expand
		case *syntax.Param:
			return n.Declarator.Pack
		case *syntax.BaseSpec:
			return n.Expand
		case *syntax.MemberInit:
			return n.Expand && inner != node
		}
		return false
	}
	c.eachFreeName(node, expands, func(e types.Entity) {
		if packLength(e) >= 0 || isOpenPack(e) {
			packs = packs.union(found{e})
		}
	})
	return packs
}

// packLength returns the number of elements of a pack, or -1 for anything else.
func packLength(e types.Entity) int {
	switch e := e.(type) {
	case *paramPack:
		return len(e.vars)
	case *boundArg:
		if e.arg.Kind == types.PackArg {
			return len(e.arg.Pack)
		}
	}
	return -1
}

// isOpenPack reports whether e is a parameter pack of a template that is being declared.
func isOpenPack(e types.Entity) bool {
	b, ok := e.(*boundArg)
	if !ok {
		return false
	}
	param := types.As[*types.Param](b.arg.Type)
	return param != nil && param.Pack
}

func (c *Checker) namesOpenPack(node any) bool {
	return c.inPattern() && slices.ContainsFunc(c.packsIn(node), isOpenPack)
}

func isExpansion(e syntax.Expr) bool {
	_, ok := e.(*syntax.Expand)
	return ok
}

// checkExpanded reports a pack that a piece of a template names and nothing expands. role says what the piece is.
func (c *Checker) checkExpanded(node any, role string) {
	if packs := c.packsIn(node); len(packs) > 0 {
		c.diags.Once(func() { c.report(firstPos(node), diag.UnexpandedPack, role, packs[0]) })
	}
}

// checkBodyExpanded applies checkExpanded to the full expressions of a function template.
func (c *Checker) checkBodyExpanded(body *syntax.Block) {
	if !slices.ContainsFunc(c.scope.source.params, func(p *syntax.TemplateParam) bool { return p.Pack }) {
		return
	}
	syntax.Inspect(body, func(node any) bool {
		switch n := node.(type) {
		case *syntax.Initializer:
			c.checkExpanded(n.Args, "initializer")
		case syntax.Expr:
			c.checkExpanded(n, "expression")
		default:
			return true
		}
		return false
	})
}

// expandIf calls check once, or for a pattern that is expanded, once for each element of its packs.
func (c *Checker) expandIf(expanded bool, pattern any, check func()) {
	if !expanded {
		check()
		return
	}
	packs := c.packsIn(pattern)
	if c.dependent {
		check()
		return
	}
	if len(packs) == 0 {
		c.report(firstPos(pattern), diag.ExpandsNoPack)
		return
	}
	length := packLength(packs[0])
	if at := slices.IndexFunc(packs, func(e types.Entity) bool { return packLength(e) != length }); at >= 0 {
		c.report(firstPos(pattern), diag.PackLengthsDiffer, packs[0], packs[at], length, packLength(packs[at]))
		return
	}
	for i := range length {
		outer := c.open(templateScope, nil)
		for _, pack := range packs {
			c.scope.set(pack.Naming().Name, found{packElement(pack, i)})
		}
		check()
		c.leave(outer)
	}
}

func packElement(pack types.Entity, i int) types.Entity {
	if b, ok := pack.(*boundArg); ok {
		return &boundArg{b.Named, b.param, b.arg.Pack[i]}
	}
	return pack.(*paramPack).vars[i]
}

// firstPos returns where a piece of syntax begins.
func firstPos(node any) (pos source.Pos) {
	syntax.Inspect(node, func(inner any) bool {
		if n, ok := inner.(syntax.Node); ok && pos == source.NoPos {
			pos = n.Span().Begin
		}
		return pos == source.NoPos
	})
	return pos
}

// exprList checks a list of expressions, and expands the packs in it.
func (c *Checker) exprList(list []syntax.Expr) []ast.Expr {
	values := make([]ast.Expr, 0, len(list))
	for _, e := range list {
		if expand, ok := e.(*syntax.Expand); ok {
			c.expandIf(true, expand.X, func() { values = append(values, c.expr(expand.X)) })
		} else {
			values = append(values, c.expr(e))
		}
	}
	return values
}

// A checkedExpr is syntax whose meaning is known.
type checkedExpr struct {
	syntax.Expr
	value ast.Expr
}

// listElements checks the elements of a braced list, once for all the types that
// it may be tried against. plain is false if any has a designator.
func (c *Checker) listElements(braced *bracedList) (elems []ast.Expr, plain bool) {
	written := braced.list.List
	if slices.ContainsFunc(written, func(e syntax.Expr) bool { _, ok := e.(*syntax.Designated); return ok }) {
		return nil, false
	}
	elems = c.exprList(written)
	list := *braced.list
	list.List = make([]syntax.Expr, len(elems))
	for i, e := range elems {
		if inner, ok := e.(*bracedList); ok {
			c.listElements(inner)
			list.List[i] = inner.list
			continue
		}
		list.List[i] = checked(e)
	}
	braced.list = &list
	return elems, true
}

// parameterPack calls one for each element of the pack that p declares, and binds its name to the results.
func (c *Checker) parameterPack(p *syntax.Param, one func() *ast.Var) (vars []*ast.Var) {
	c.expandIf(true, &p.TypeName, func() { vars = append(vars, one()) })
	if !c.dependent {
		c.bindParamPack(p, vars)
	} else if name := p.Declarator.Name; name != nil {
		c.scope.hide(name.Ident)
	}
	return vars
}

func (c *Checker) bindParamPack(p *syntax.Param, vars []*ast.Var) {
	if name := p.Declarator.Name; name != nil {
		c.scope.set(name.Name, found{&paramPack{types.Named{Name: name.Name, Pos: name.Pos}, vars}})
	}
}

// inPack reports whether a parameter is an element of a pack, and so has no name of its own.
func (c *Checker) inPack(p *ast.Var) bool {
	pack, ok := c.scope.parent.names[p.Name].single().(*paramPack)
	return ok && slices.Contains(pack.vars, p)
}

// defineWithPacks is defineFunc with the names of f's parameter packs in scope.
func (c *Checker) defineWithPacks(f *ast.Func, def *syntax.FuncDef) {
	defer c.leave(c.open(templateScope, nil))
	if chunk := def.Declarator.Func(); chunk != nil {
		for _, p := range chunk.Params {
			if p.Declarator.Pack {
				c.bindParamPack(p, slices.DeleteFunc(slices.Clone(f.Params), func(v *ast.Var) bool { return v.Pos != p.Declarator.Pos }))
			}
		}
	}
	c.defineFunc(f, def)
}

// sizeofPack checks sizeof...(pack).
func (c *Checker) sizeofPack(e *syntax.Sizeof) ast.Expr {
	if c.dependent {
		return bad(e.Range)
	}
	packs := c.packsIn([]any{e.X, e.Type})
	if len(packs) != 1 {
		c.report(e.Begin, diag.NotAPack, diag.Name(c.syntaxText([]any{e.X, e.Type})))
		return bad(e.Range)
	}
	if isOpenPack(packs[0]) {
		return bad(e.Range)
	}
	return &ast.IntLit{ExprInfo: ast.ExprInfo{Range: e.Range, Pos: e.Begin, Typ: c.sizeType()}, Value: uint64(packLength(packs[0])), Computed: true}
}

// fold checks a fold expression.
func (c *Checker) fold(e *syntax.Fold) ast.Expr {
	if c.lang.CPlusPlus < 2017 {
		c.report(e.Begin, diag.CXX17Extension, "pack fold expression is")
	}
	rightward := e.Left != nil && (e.Right == nil || len(c.packsIn(e.Left)) > 0)
	var operands []ast.Expr
	for i, side := range []syntax.Expr{e.Left, e.Right} {
		if side != nil {
			c.expandIf(rightward == (i == 0), side, func() { operands = append(operands, c.expr(side)) })
		}
	}
	if len(operands) == 0 {
		return c.emptyFold(e)
	}
	if rightward {
		slices.Reverse(operands)
	}
	result := operands[0]
	for _, next := range operands[1:] {
		if rightward {
			result, next = next, result
		}
		result = c.binary(e.Begin, e.Op, result, next)
	}
	return result
}

// checked puts an expression that has been checked back among syntax.
func checked(e ast.Expr) syntax.Expr {
	stub := &syntax.BadExpr{}
	stub.Range = e.Info().Range
	return &checkedExpr{stub, e}
}

func (c *Checker) emptyFold(e *syntax.Fold) ast.Expr {
	switch e.Op {
	case "&&", "||":
		return truthAt(e.Range, e.Op == "&&")
	case ",":
		return c.cxxCast(e.Range, "", types.Void.Type(), truthAt(e.Range, false))
	}
	c.report(e.Begin, diag.EmptyFold, e.Op)
	return bad(e.Range)
}
