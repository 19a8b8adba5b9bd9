package sema

import (
	"fmt"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/types"
)

// The ways to set what was wanted against what was found.
const (
	versus         = "(%v vs %v)"
	expectedButHas = "(expected %v but has %v)"
)

// functionMismatch says how two function types, or pointers to them, differ. It is empty for other types.
// contrast is the format that sets the part wanted against the part found.
func (c *Checker) functionMismatch(from, to types.Type, contrast string) string {
	function := func(t types.Type) *types.Func {
		if t = t.NonReference(); t.IsPointer() {
			t = t.Elem()
		}
		return types.As[*types.Func](t)
	}
	have, want := function(from), function(to)
	switch {
	case have == nil || want == nil:
		return ""
	case len(have.Params) != len(want.Params):
		return "different number of parameters " + fmt.Sprintf(contrast, len(want.Params), len(have.Params))
	}
	for i, param := range have.Params {
		if !types.SameUnqualified(param, want.Params[i]) {
			return "type mismatch at " + diag.Ordinal(i+1) + " parameter " + fmt.Sprintf(contrast, c.printer.Quote(want.Params[i]), c.printer.Quote(param))
		}
	}
	switch {
	case !types.Same(have.Result, want.Result):
		if contrast == expectedButHas {
			contrast = "(%v expected but has %v)"
		}
		return "different return type " + fmt.Sprintf(contrast, c.printer.Quote(want.Result), c.printer.Quote(have.Result))
	case have.NoExcept != want.NoExcept:
		return "different exception specifications"
	}
	return ""
}

// prefixed puts a separator before text that is not empty.
func prefixed(separator, text string) string {
	if text == "" {
		return ""
	}
	return separator + text
}

// reportBadAssignment words a failed conversion in an assignment as C would, but as an error.
func (c *Checker) reportBadAssignment(e ast.Expr, t types.Type) {
	at, from := e.Info(), decayedType(e.Type())
	t = t.Unqualified()
	complaint := c.assignmentComplaint(from, t)
	switch complaint {
	case diag.ChangesAddressSpace, diag.ChangesNestedAddressSpace:
		if !e.Type().IsArray() {
			from = e.Type()
		}
		c.report(at.Begin, complaint, assigning, from, t, 0, at.Range)
	case diag.DiscardsQualifiers:
		c.report(at.Begin, diag.AssignmentDiscardsQualifiers, t, e.Type(), at.Range)
	case diag.IncompatiblePointers:
		c.report(at.Begin, diag.AssignmentOfOtherPointer, t, e.Type(), c.indirectionHint(e, t), at.Range)
	case diag.IncompatibleFunctionPointers:
		c.report(at.Begin, diag.AssignmentOfOtherFunction, t, e.Type(), at.Range)
	case diag.IntegerToPointer, diag.PointerToInteger:
		c.report(at.Begin, diag.AssignmentAcrossPointer, t, e.Type(), c.indirectionHint(e, t), complaint == diag.PointerToInteger, at.Range)
	case diag.PointerSign:
		c.report(at.Begin, diag.AssignmentChangesSign, t, e.Type(), at.Range)
	default:
		c.report(at.Begin, diag.CannotAssign, t, e.Type(), c.indirectionHint(e, t), at.Range)
	}
}
