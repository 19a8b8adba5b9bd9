package sema

import (
	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/syntax"
)

// bodyState is what the statements of one function share.
type bodyState struct {
	inLoop, breakable bool
	cases             *caseList // of the innermost switch
	jumpState
	returnState
}

// block checks a compound statement in a new scope.
func (c *Checker) block(b *syntax.Block) *ast.Block {
	defer c.leave(c.open(blockScope, nil))
	return c.blockHere(b)
}

// blockHere checks a compound statement in the current scope.
func (c *Checker) blockHere(b *syntax.Block) *ast.Block {
	contract, guards, errors := c.contract, c.fn.guards, c.diags.Errors()
	result := &ast.Block{Range: b.Range, Contract: contract, List: make([]ast.Stmt, 0, len(b.List))}
	for i, s := range b.List {
		if i > 0 {
			c.warnDetachedBody(b.List[i-1], s)
		}
		if d, ok := s.(*syntax.DeclStmt); ok {
			if p, ok := d.Decl.(*syntax.Pragma); ok {
				c.pragma(p)
				result.Contract = c.contract
				continue
			}
		}
		result.List = append(result.List, c.stmt(s))
	}
	c.warnUnusedIn(c.scope, errors)
	c.contract, c.fn.guards = contract, guards
	return result
}

// stmt checks a statement.
func (c *Checker) stmt(s syntax.Stmt) ast.Stmt {
	c.diags.Poll()
	switch s := s.(type) {
	case nil:
		return nil
	case *syntax.Block:
		return c.block(s)
	case *syntax.DeclStmt:
		return c.declStmt(s)
	case *syntax.ExprStmt:
		return &ast.ExprStmt{Range: s.Range, X: c.effect(s.X)}
	case *syntax.Case:
		return c.caseStmt(s)
	case *syntax.Jump:
		return c.jumpStmt(s)
	case *syntax.Labeled:
		return &ast.Labeled{Range: s.Range, Label: c.defineLabel(s.Label), Body: c.stmt(s.Body)}
	case *syntax.Return:
		return c.returnStmt(s)
	case *syntax.Attributed:
		return c.attributedStmt(s)
	case *syntax.Asm:
		return c.asmStmt(s)
	}
	return c.controlStmt(s)
}

// controlStmt checks a statement that is a scope of its own.
func (c *Checker) controlStmt(s syntax.Stmt) ast.Stmt {
	defer c.leave(c.open(blockScope, nil))
	defer func(outer *guard) { c.fn.guards = outer }(c.fn.guards)
	defer c.warnUnusedIn(c.scope, c.diags.Errors())
	switch s := s.(type) {
	case *syntax.If:
		return c.ifStmt(s)
	case *syntax.Switch:
		return c.switchStmt(s)
	case *syntax.While:
		loop := &ast.Loop{Range: s.Range, Kind: ast.WhileLoop}
		loop.Var, loop.Cond = c.test(s.Cond)
		loop.Body = c.loopBody(s.Body)
		return loop
	case *syntax.Do:
		return &ast.Loop{Range: s.Range, Kind: ast.DoLoop, Body: c.loopBody(s.Body), Cond: c.condition(c.expr(s.Cond))}
	case *syntax.For:
		loop := &ast.Loop{Range: s.Range, Kind: ast.ForLoop, Init: c.stmt(s.Init)}
		loop.Var, loop.Cond = c.test(s.Cond)
		loop.Post, loop.Body = c.effect(s.Post), c.loopBody(s.Body)
		return loop
	}
	return c.cxxStmt(s)
}

// effect checks an expression, if there is one, whose value is not used.
func (c *Checker) effect(e syntax.Expr) ast.Expr {
	if e == nil {
		return nil
	}
	x := c.expr(e)
	countStore(x)
	return c.discard(x)
}

func (c *Checker) declStmt(s *syntax.DeclStmt) ast.Stmt {
	result := &ast.DeclStmt{Range: s.Range}
	if d, ok := s.Decl.(*syntax.SimpleDecl); ok {
		result.Vars = c.localDecl(d)
	} else {
		c.decl(s.Decl)
	}
	return result
}

func (c *Checker) localDecl(d *syntax.SimpleDecl) []*ast.Var {
	vars := c.simpleDecl(d)
	for _, v := range vars {
		c.guardAgainstJumps(v)
		c.offerReturnSlot(v)
	}
	return vars
}

// subStmt checks the body of an if, a switch or a loop, which is a scope even without braces.
func (c *Checker) subStmt(s syntax.Stmt) ast.Stmt {
	head := c.open(blockScope, nil)
	defer c.leave(head)
	if c.lang.IsCXX() {
		c.scope.head = head
	}
	if b, ok := s.(*syntax.Block); ok {
		return c.blockHere(b)
	}
	defer func(outer *guard) { c.fn.guards = outer }(c.fn.guards)
	return c.stmt(s)
}

// loopBody checks a statement in which break and continue are allowed.
func (c *Checker) loopBody(s syntax.Stmt) ast.Stmt {
	fn := c.fn
	defer func(inLoop, breakable bool) { fn.inLoop, fn.breakable = inLoop, breakable }(fn.inLoop, fn.breakable)
	fn.inLoop, fn.breakable = true, true
	return c.subStmt(s)
}

// tested returns what a condition looks at, not yet converted, and the variable that it declares.
func (c *Checker) tested(cond syntax.Condition) (*ast.Var, ast.Expr) {
	switch {
	case cond.Expr != nil:
		return nil, c.expr(cond.Expr)
	case cond.Decl == nil:
		return nil, nil
	}
	vars := c.localDecl(cond.Decl)
	if len(vars) != 1 || vars[0].Invalid {
		return nil, bad(cond.Decl.Range)
	}
	return vars[0], c.ref(source.Range{Begin: vars[0].Pos, End: vars[0].Pos}, vars[0])
}

func (c *Checker) test(cond syntax.Condition) (*ast.Var, ast.Expr) {
	v, x := c.tested(cond)
	if x == nil {
		return nil, nil
	}
	c.warnOverflow(x)
	return v, c.condition(x)
}

func (c *Checker) ifStmt(s *syntax.If) ast.Stmt {
	result := &ast.If{Range: s.Range, Init: c.stmt(s.Init)}
	wasConstant := c.constant
	c.constant = wasConstant || s.Constexpr
	result.Var, result.Cond = c.test(s.Cond)
	c.constant = wasConstant
	then, otherwise := true, true
	if s.Constexpr && !c.dependent {
		value, ok := c.intConstant(result.Cond, diag.ConstexprIfNotConstant)
		then, otherwise = ok && value != 0, ok && value == 0
	}
	c.guarded(result.Cond, true, func() { result.Then = c.branch(s.Then, then) })
	c.guarded(result.Cond, false, func() { result.Else = c.branch(s.Else, otherwise) })
	if s.Else == nil {
		c.warnEmptyBody(s.Then, "if statement")
	}
	return result
}

// branch checks one side of an if. One that is discarded is checked only outside templates.
func (c *Checker) branch(s syntax.Stmt, kept bool) ast.Stmt {
	if kept {
		return c.subStmt(s)
	}
	if !c.inInstantiation() {
		defer func(was bool) { c.fn.discarded = was }(c.fn.discarded)
		c.fn.discarded = true
		c.subStmt(s)
	}
	return nil
}
