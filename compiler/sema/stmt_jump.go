package sema

import (
	"cmp"
	"maps"
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/syntax"
)

// jumpState is the labels of a function and the jumps to them.
type jumpState struct {
	labels  map[string]*label
	gotos   []jump
	guards  *guard // the innermost one in scope
	guarded int    // how many there have been
}

// A guard is a variable whose declaration no jump may bypass.
type guard struct {
	v     *ast.Var
	outer *guard
	scope *scope
	order int // among all the guards of its function
}

// covers reports whether g is one of the guards that end with inner.
func (g *guard) covers(inner *guard) bool {
	return g == nil || inner != nil && g.order <= inner.order && g.scope.encloses(inner.scope)
}

type label struct {
	ast.Label
	defined, used bool
	guards        *guard
}

type jump struct {
	pos    source.Pos
	to     *label
	guards *guard
}

func (c *Checker) guardAgainstJumps(v *ast.Var) {
	call, constructed := v.Init.(*ast.Construct)
	isInitialized := v.Init != nil && !(constructed && call.Constructor.Trivial && len(call.Args) == 0 && !call.ZeroFirst) || v.Destructor != nil
	if !v.Invalid && (isVariablyModified(v.Type) || c.lang.IsCXX() && v.IsAutomatic() && isInitialized) {
		c.fn.guarded++
		c.fn.guards = &guard{v, c.fn.guards, c.scope, c.fn.guarded}
	}
}

// checkJump reports a jump from one set of guards into the scope of others.
func (c *Checker) checkJump(pos source.Pos, from, to *guard, kind diag.Error) {
	if !to.covers(from) {
		c.report(pos, kind)
	}
	for ; !to.covers(from); to = to.outer {
		c.report(to.v.Pos, diag.JumpBypasses, isVariablyModified(to.v.Type))
	}
}

func (c *Checker) labelNamed(name syntax.Ident) *label {
	if c.fn.labels == nil {
		c.fn.labels = map[string]*label{}
	}
	if c.fn.labels[name.Name] == nil {
		c.fn.labels[name.Name] = &label{Label: ast.Label{Name: name.Name, Pos: name.Pos}}
	}
	return c.fn.labels[name.Name]
}

func (c *Checker) defineLabel(name syntax.Ident) *ast.Label {
	l := c.labelNamed(name)
	if l.defined {
		c.report(name.Pos, diag.LabelRedefinition, diag.Name(name.Name))
		c.report(l.Pos, diag.PreviousDefinition)
	} else {
		l.Pos, l.defined, l.guards = name.Pos, true, c.fn.guards
	}
	return &l.Label
}

func (c *Checker) jumpStmt(s *syntax.Jump) ast.Stmt {
	switch s.Keyword {
	case "break":
		if !c.fn.breakable {
			c.report(s.Begin, diag.StrayBreak)
		}
		return &ast.Break{Range: s.Range}
	case "continue":
		if !c.fn.inLoop {
			c.report(s.Begin, diag.StrayContinue)
		}
		return &ast.Continue{Range: s.Range}
	}
	l := c.labelNamed(s.Label)
	l.used, c.fn.gotos = true, append(c.fn.gotos, jump{s.Begin, l, c.fn.guards})
	return &ast.Goto{Range: s.Range, Label: &l.Label}
}

// finishJumps checks the gotos of a function, now that all its labels are known.
func (c *Checker) finishJumps() {
	for _, l := range slices.SortedFunc(maps.Values(c.fn.labels), func(a, b *label) int { return cmp.Compare(a.Pos, b.Pos) }) {
		if !l.defined {
			c.report(l.Pos, diag.UndeclaredLabel, diag.Name(l.Name))
		} else if !l.used {
			c.report(l.Pos, diag.UnusedLabel, diag.Name(l.Name))
		}
	}
	for _, j := range c.fn.gotos {
		if j.to.defined {
			c.checkJump(j.pos, j.guards, j.to.guards, diag.GotoIntoScope)
		}
	}
}
