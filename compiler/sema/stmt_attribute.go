package sema

import (
	"math"
	"slices"
	"strings"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// attributedStmt checks a statement with attributes or loop pragmas.
func (c *Checker) attributedStmt(s *syntax.Attributed) ast.Stmt {
	body := c.stmt(s.Body)
	_, isAsm := body.(*ast.Asm)
	var attrs ast.Attrs
	for _, a := range s.Attrs {
		switch {
		case a.Syntax == syntax.PragmaAttr:
			c.loopPragma(a, body)
		case isAsm && a.Syntax == syntax.BracketAttr:
			c.report(a.Pos, diag.AttrIgnored, attrName(a))
		case a.Name == "opencl_unroll_hint":
			c.unrollHint(a, body)
		case a.Name == "atomic" && a.Scope == "clang":
			c.atomicOptions(a, body)
		case a.Name == "noconvergent" || a.Name == "noinline" && a.Scope == "clang" || a.Name == "always_inline" && a.Scope == "clang":
			attrs = append(attrs, c.callAttr(a, body)...)
		case a.Name == "fallthrough":
			if c.fn.cases == nil {
				c.report(a.Pos, diag.FallthroughOutsideSwitch)
			}
		case (a.Name == "likely" || a.Name == "unlikely") && !c.lang.Optimize && c.lang.CPlusPlus >= 2011:
			// They weigh branches only when optimising.
		case a.Name == "likely" || a.Name == "unlikely" || a.Name == "assume":
			c.diags.NotImplemented(a.Pos, "the attribute %s", a.Name)
		case isTypeAttr(a):
			c.report(a.Pos, diag.DeclAttrOnStatement, attrName(a))
		default:
			if _, known := c.ruleOf(a); known && !(a.Name == "unused" && isLabeled(body)) {
				c.report(a.Pos, diag.DeclAttrOnStatement, attrName(a))
			}
		}
	}
	if attrs == nil {
		return body
	}
	return &ast.Attributed{Range: s.Range, Attrs: attrs, Body: body}
}

func isLabeled(s ast.Stmt) bool {
	_, ok := s.(*ast.Labeled)
	return ok
}

// loopIn returns the loop that a statement is, or nil.
func loopIn(s ast.Stmt) *ast.Loop {
	if block, ok := s.(*ast.Block); ok && len(block.List) > 0 {
		if loop, ok := block.List[len(block.List)-1].(*ast.Loop); ok && loop.Kind == ast.RangeLoop && loop.Range == block.Range {
			return loop
		}
	}
	loop, _ := s.(*ast.Loop)
	return loop
}

func (c *Checker) unrollHint(a *syntax.Attr, body ast.Stmt) {
	loop, hint := loopIn(body), &ast.Attr{Name: a.Name, Pos: a.Pos}
	if loop == nil {
		c.report(a.Pos, diag.AttrSubjectError, attrName(a), "'for', 'while', and 'do' statements")
		return
	}
	if !c.checkArgCount(a, 0, 1) {
		return
	}
	if len(a.Args) > 0 {
		_, n, ok := c.constantArg(a, 0, a.Pos, unnumbered)
		if ok && n <= 0 {
			c.report(a.Pos, diag.AttrNeedsPositive, attrName(a), 0)
		}
		hint.Ints = []int64{n}
	}
	loop.Hints = append(loop.Hints, hint)
}

// loopPragma adds a hint whose Text is its state, or whose Ints hold its count.
func (c *Checker) loopPragma(a *syntax.Attr, body ast.Stmt) {
	loop, hint, pragma := loopIn(body), &ast.Attr{Name: a.Name, Pos: a.Pos}, a.Name
	if a.Scope == "loop" {
		pragma = "clang loop"
	}
	if loop == nil {
		c.report(body.Span().Begin, diag.LoopPragmaNeedsLoop, pragma)
		return
	}
	takesNumber := a.Scope == "" || strings.HasSuffix(a.Name, "_count") || strings.HasSuffix(a.Name, "_width") || strings.HasSuffix(a.Name, "_interval")
	switch {
	case len(a.Args) == 0:
	case takesNumber:
		n, ok := c.loopCount(c.rvalue(c.expr(a.Args[0])), a.Scope == "")
		if !ok {
			return
		}
		hint.Ints = []int64{n}
	default:
		hint.Text = a.Args[0].(*syntax.NameExpr).Name.Name
	}
	if loop.Hints.Has(a.Name) || isUnrollHint(hint) && slices.ContainsFunc(loop.Hints, isUnrollHint) {
		c.diags.NotImplemented(a.Pos, "several loop pragmas about one transformation")
	}
	loop.Hints = append(loop.Hints, hint)
}

func isUnrollHint(a *ast.Attr) bool {
	return a.Name == "unroll" || a.Name == "nounroll" || a.Name == "unroll_count"
}

func (c *Checker) loopCount(x ast.Expr, allowZero bool) (int64, bool) {
	if t := x.Type(); t.Valid() && (!t.IsInteger() || t.IsBool() || t.Basic() >= types.Char && t.Basic() <= types.UChar) {
		c.report(x.Info().Pos, diag.LoopPragmaArgType, t)
		return 0, false
	}
	n, ok := c.intConstant(x, nil)
	if ok && (n < 0 || n == 0 && !allowZero || n > math.MaxInt32) {
		c.report(x.Info().Pos, diag.LoopPragmaArgValue, n, n > 0)
		return 0, false
	}
	return n, ok
}

// atomicOptions applies [[clang::atomic(…)]] to a compound statement.
func (c *Checker) atomicOptions(a *syntax.Attr, body ast.Stmt) {
	block, ok := body.(*ast.Block)
	if !ok {
		c.report(a.Pos, diag.AttrSubjectError, attrName(a), "compound statements")
		return
	}
	if !c.checkArgCount(a, 1, anyNumber) {
		return
	}
	for _, arg := range a.Args {
		word, ok := arg.(*syntax.NameExpr)
		if !ok {
			c.report(a.Pos, diag.AttrArgKind, attrName(a), "an identifier")
			return
		}
		switch option := word.Name.Name; strings.TrimPrefix(option, "no_") {
		case "remote_memory", "fine_grained_memory", "ignore_denormal_mode":
			block.Attrs = append(block.Attrs, &ast.Attr{Name: option, Pos: word.Begin})
		default:
			c.report(a.Pos, diag.InvalidAtomicOption, option)
			return
		}
	}
}

// callAttr checks an attribute that applies to the calls in a statement.
func (c *Checker) callAttr(a *syntax.Attr, body ast.Stmt) ast.Attrs {
	if s, ok := body.(*ast.ExprStmt); ok && (s.X == nil || !invalid(s.X) && !containsCall(s.X)) {
		c.report(s.Begin, diag.AttrWithoutCall, attrName(a))
		return nil
	}
	return ast.Attrs{{Name: a.Name, Pos: a.Pos}}
}

func containsCall(e ast.Expr) bool {
	_, isCall := e.(*ast.Call)
	return isCall || slices.ContainsFunc(ast.Operands(e), containsCall)
}
