package sema

import (
	"cmp"

	"golit/compiler/ast"
	"golit/compiler/consteval"
	"golit/compiler/diag"
)

// warnAssignedCondition warns of = in a condition, where == is likelier meant.
func (c *Checker) warnAssignedCondition(e ast.Expr) {
	if assign, ok := e.(*ast.Assign); ok && (assign.Op == "" || assign.Op == "|") {
		c.report(assign.Pos, diag.AssignmentAsCondition, assign.Range)
		c.report(assign.Pos, diag.ParenthesizeAssignment)
		c.report(assign.Pos, diag.AssignmentToComparison, assign.Op == "|")
	}
}

// warnPrecedence warns of operators that group in a way that often surprises.
func (c *Checker) warnPrecedence(o *operation) {
	x, _ := o.x.(*ast.Binary)
	y, _ := o.y.(*ast.Binary)
	isComparison := func(e *ast.Binary) bool { return e != nil && consteval.IsComparison(e.Op) }
	isBitwise := func(e *ast.Binary) bool { return e != nil && (e.Op == "&" || e.Op == "|" || e.Op == "^") }
	for _, inner := range []*ast.Binary{x, y} {
		c.warnMixedOperators(o, inner)
	}
	switch o.op {
	case "&", "|", "^":
		if inner := cmp.Or(keepIf(x, isComparison), keepIf(y, isComparison)); isComparison(x) != isComparison(y) && !isBitwise(x) && !isBitwise(y) {
			c.report(o.pos, diag.BitwiseOverComparison, o.op, inner.Op)
			c.report(o.pos, diag.ParenthesizeToSilence, inner.Op)
			c.report(o.pos, diag.ParenthesizeFirst, o.op)
		}
	case "<<", ">>":
		for _, inner := range []*ast.Binary{x, y} {
			if inner != nil && (inner.Op == "+" || inner.Op == "-") && o.x.Type().IsInteger() {
				c.report(inner.Pos, diag.ShiftOverAddition, o.op, inner.Op, inner.Range)
				c.report(inner.Pos, diag.ParenthesizeToSilence, inner.Op)
			}
		}
	case "<", "<=", ">", ">=":
		if isComparison(x) && x.Op != "==" && x.Op != "!=" {
			c.report(o.pos, diag.ChainedComparison, x.Op, o.op)
		}
	}
}

// warnMixedOperators warns of && within ||, and of & or ^ within a looser bitwise operator.
func (c *Checker) warnMixedOperators(o *operation, inner *ast.Binary) {
	kind := diag.BitwiseWithin
	switch {
	case inner == nil || o.pos.FromMacro():
		return
	case o.op == "||" && inner.Op == "&&":
		if _, isMessage := uncast(inner.Y).(*ast.StringLit); isMessage {
			return
		}
		kind = diag.LogicalWithin
	case (o.op == "|" || o.op == "^") && inner.Op == "&", o.op == "|" && inner.Op == "^":
	default:
		return
	}
	c.report(inner.Pos, kind, inner.Op, o.op, inner.Range)
	c.report(inner.Pos, diag.ParenthesizeToSilence, inner.Op)
}

func keepIf(e *ast.Binary, keep func(*ast.Binary) bool) *ast.Binary {
	if keep(e) {
		return e
	}
	return nil
}

// warnParenthesizedEquality warns of if ((a == b)), whose parentheses suggest an assignment.
func (c *Checker) warnParenthesizedEquality(e ast.Expr) {
	test, ok := ast.Unparen(e).(*ast.Binary)
	if !ok || test == e || test.Op != "==" || e.Info().Begin.FromMacro() || c.inInstantiation() {
		return
	}
	if target := ast.Bare(test.X); target.Info().Category == ast.LValue && !consteval.IsReadOnly(target.Type()) && !target.Type().IsArray() {
		c.report(test.Pos, diag.ParenthesizedEquality, test.Range)
		c.report(test.Pos, diag.RemoveParentheses)
		c.report(test.Pos, diag.ComparisonToAssignment, 0)
	}
}

// isTruthValue reports whether e is plainly 0 or 1.
func isTruthValue(e ast.Expr) bool {
	switch e := ast.Bare(e).(type) {
	case *ast.Binary:
		if e.Op == "&" || e.Op == "|" || e.Op == "^" {
			return isTruthValue(e.X) && isTruthValue(e.Y)
		}
		return consteval.IsComparison(e.Op) || e.Op == "&&" || e.Op == "||"
	case *ast.Unary:
		return e.Op == "!" || e.Typ.IsBool()
	default:
		return e.Type().IsBool()
	}
}

// warnNegatedOperand warns of !a == b and !a & b.
func (c *Checker) warnNegatedOperand(o *operation) {
	not, ok := o.x.(*ast.Unary)
	if !ok || not.Op != "!" || o.op != "&" && !consteval.IsComparison(o.op) || not.Typ.IsVector() || isTruthValue(o.y) || isTruthValue(not.X) {
		return
	}
	c.report(not.Pos, diag.NegationBindsFirst, o.op == "&")
	c.report(not.Pos, diag.NegateAfterwards, o.op == "&")
	c.report(not.Pos, diag.ParenthesizeNegation)
}

// warnArithmeticCondition warns of a + (b > c) ? x : y.
func (c *Checker) warnArithmeticCondition(o *operation, cond ast.Expr) {
	e, ok := cond.(*ast.Binary)
	if !ok || isTruthValue(e) || e.Op == "," || e.Op == "^" || e.Typ.IsVector() || !isTruthValue(e.Y) && !e.Y.Type().IsPointer() {
		return
	}
	c.report(o.pos, diag.ConditionalBindsLast, e.Op, e.Range)
	c.report(o.pos, diag.ParenthesizeToSilence, e.Op)
	c.report(o.pos, diag.ParenthesizeFirst, "'?:'")
}

// warnReversedCompound warns of a =+ b.
func (c *Checker) warnReversedCompound(o *operation) {
	if sign, ok := o.y.(*ast.Unary); ok && (sign.Op == "+" || sign.Op == "-") && !o.pos.FromMacro() && sign.Pos == o.pos+1 && sign.X.Info().Begin > o.pos+2 {
		c.report(o.pos, diag.ReversedCompound, sign.Op)
	}
}
