package sema

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// A caseList is a switch whose body is being checked.
type caseList struct {
	*ast.Switch
	guards    *guard
	values    []caseValue
	otherwise *ast.Case
}

// A caseValue is a case label with the expression that it was written with.
type caseValue struct {
	*ast.Case
	written ast.Expr
}

func (c *Checker) switchStmt(s *syntax.Switch) ast.Stmt {
	result := &ast.Switch{Range: s.Range, Init: c.stmt(s.Init)}
	v, x := c.tested(s.Cond)
	result.Var, result.Cond = v, c.finishFull(c.switchValue(s.Begin, x))

	fn, list := c.fn, &caseList{Switch: result, guards: c.fn.guards}
	outer, breakable := fn.cases, fn.breakable
	fn.cases, fn.breakable = list, true
	result.Body = c.subStmt(s.Body)
	fn.cases, fn.breakable = outer, breakable

	if !invalid(result.Cond) {
		c.checkDuplicateCases(list)
		c.warnEnumCases(list, x)
		c.warnUnreachedCases(list, x)
		c.warnEmptyBody(s.Body, "switch statement")
	}
	return result
}

func (c *Checker) switchValue(pos source.Pos, x ast.Expr) ast.Expr {
	if c.isClass(x.Type()) {
		x = c.toIntegral(x)
	}
	if x = c.rvalue(x); invalid(x) {
		return x
	}
	if !x.Type().Underlying().IsInteger() {
		return c.rejectAt(x.Info().Range, pos, diag.SwitchNeedsInteger, x.Type())
	}
	if isTruthValue(x) {
		c.report(pos, diag.SwitchOnBool, x.Info().Range)
	}
	return c.promote(x)
}

func (c *Checker) caseStmt(s *syntax.Case) ast.Stmt {
	list, label := c.fn.cases, &ast.Case{Range: s.Range, Default: s.Value == nil}
	switch {
	case list == nil:
		c.report(s.Begin, diag.StrayCase, label.Default)
		return c.stmt(s.Body)
	case !label.Default:
		c.addCase(list, label, s)
	case list.otherwise != nil:
		c.report(s.Begin, diag.MultipleDefaults)
		c.report(list.otherwise.Begin, diag.PreviousCase)
	default:
		list.otherwise = label
	}
	c.checkJump(s.Begin, list.guards, c.fn.guards, diag.CaseIntoScope)
	list.Cases = append(list.Cases, label)
	label.Body = c.stmt(s.Body)
	return label
}

func (c *Checker) addCase(list *caseList, label *ast.Case, s *syntax.Case) {
	x := c.constantExpr(s.Value)
	first, ok := c.caseConstant(x, list.Cond)
	label.First, label.Last = first, first
	if s.Last != nil && ok {
		c.report(s.Last.Span().Begin, diag.CaseRange, c.lang.IsCXX())
		label.Last, ok = c.caseConstant(c.constantExpr(s.Last), list.Cond)
	}
	if ok {
		list.values = append(list.values, caseValue{label, x})
	}
}

func (c *Checker) caseConstant(x, cond ast.Expr) (int64, bool) {
	if invalid(x, cond) {
		return 0, false
	}
	t := cond.Type().Underlying()
	if e := types.As[*types.Enum](x.Type()); e != nil && e.Scoped || types.Is[*types.Enum](cond.Type()) {
		if !types.SameUnqualified(x.Type(), cond.Type()) {
			c.reject(x, diag.ArgumentNotConvertible, x.Type(), cond.Type())
			return 0, false
		}
		x = c.implicitCast(c.rvalue(x), ast.IntCast, t)
	}
	n, ok := c.intConstant(x, nil)
	converted := c.eval.Wrap(big.NewInt(n), t).Bits()
	if ok && converted != n && c.lang.CPlusPlus >= 2011 {
		c.reject(x, diag.CaseNarrowed, n, t)
	}
	return converted, ok
}

func (c *Checker) checkDuplicateCases(list *caseList) {
	slices.SortStableFunc(list.values, func(a, b caseValue) int { return cmp.Compare(a.First, b.First) })
	for i := 1; i < len(list.values); i++ {
		before, this := list.values[i-1], list.values[i]
		if this.First > before.Last {
			continue
		}
		at := this.written.Info()
		if a, b := caseText(before, this.First), caseText(this, this.First); a == b {
			c.report(at.Begin, diag.DuplicateCase, a, at.Range)
		} else {
			c.report(at.Begin, diag.DuplicateCaseNames, a, b, this.First, at.Range)
		}
		c.report(before.written.Info().Begin, diag.PreviousCase)
	}
}

func caseText(v caseValue, value int64) string {
	if ref, ok := ast.Bare(v.written).(*ast.Ref); ok {
		return ref.Decl.Naming().Name
	}
	return fmt.Sprint(value)
}
