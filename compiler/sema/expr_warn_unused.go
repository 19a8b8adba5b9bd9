package sema

import (
	"cmp"
	"slices"
	"strings"

	"golit/compiler/ast"
	"golit/compiler/builtin"
	"golit/compiler/consteval"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/source"
	"golit/compiler/types"
)

// inMacroBody reports whether the token at pos was written in a macro's definition.
func (c *Checker) inMacroBody(pos source.Pos) bool {
	return pos.FromMacro() && !c.diags.Files.Expansion(pos).IsArg
}

// warnUnusedResult warns of an expression that is computed to no purpose.
func (c *Checker) warnUnusedResult(e ast.Expr, kind diag.Warning) {
	culprit := c.pointless(e)
	if culprit == nil || c.unevaluated {
		return
	}
	info := culprit.Info()
	call, _ := culprit.(*ast.Call)
	switch op, left := comparisonOf(culprit); {
	case call != nil && c.requiredResult(call) != nil:
		c.warnRequiredResult(call)
	case c.inMacroBody(ast.Bare(e).Info().Pos):
	case left != nil && ast.Unparen(e) == culprit:
		c.warnUnusedComparison(culprit, op, left)
	case call != nil && left != nil:
		c.report(info.Pos, kind, info.Range)
	case call != nil && call.Callee().Attrs.Has("pure"):
		c.report(info.Pos, diag.UnusedCall, "pure", info.Range)
	case call != nil:
		c.report(info.Pos, diag.UnusedCall, "const", info.Range)
	default:
		c.report(info.Pos, kind, info.Range)
	}
}

// requiredResult returns the attribute, of the callee or of the type returned, that says that a call's result must be used.
func (c *Checker) requiredResult(e *ast.Call) *ast.Attr {
	var attrs ast.Attrs
	if f := e.Callee(); f != nil {
		attrs = f.Attrs
	}
	if r := types.As[*types.Record](e.Typ); r != nil && !isGLValue(e) {
		attrs = slices.Concat(attrs, ast.ClassOf(r).Attrs)
	} else if enum := types.As[*types.Enum](e.Typ); enum != nil && !isGLValue(e) {
		attrs = slices.Concat(attrs, c.tagAttrs[enum])
	}
	return cmp.Or(attrs.Get("nodiscard"), attrs.Get("warn_unused_result"))
}

func (c *Checker) warnRequiredResult(e *ast.Call) {
	a, kind, why := c.requiredResult(e), diag.UnusedRequiredType, ""
	if f := e.Callee(); f != nil && f.Attrs.Has(a.Name) {
		kind = diag.UnusedRequiredResult
	}
	if a.Text != "" {
		why = ": " + a.Text
	}
	c.report(e.Pos, kind, diag.Name(a.Name), why, e.Typ, e.Range)
}

// comparisonOf returns the operator and the left operand of a comparison, overloaded or not. left is nil for anything else.
func comparisonOf(e ast.Expr) (op lang.Op, left ast.Expr) {
	switch e := e.(type) {
	case *ast.Binary:
		op, left = e.Op, e.X
	case *ast.Call:
		if op = writtenOperator(e); op != "" && len(e.Args) > 0 {
			left = cmp.Or(e.This, e.Args[0])
		}
	}
	if !consteval.IsComparison(op) {
		return "", nil
	}
	return op, left
}

// writtenOperator returns the overloaded operator that a call was written as, or "".
func writtenOperator(e *ast.Call) lang.Op {
	if f := e.Callee(); f != nil && e.Operator {
		return lang.Op(strings.TrimPrefix(f.Name, "operator"))
	}
	return ""
}

func (c *Checker) warnUnusedComparison(e ast.Expr, op lang.Op, left ast.Expr) {
	kind := 2
	switch op {
	case "==":
		kind = 0
	case "!=":
		kind = 1
	}
	c.report(e.Info().Pos, diag.UnusedComparison, kind, e.Info().Range)
	if kind < 2 && isGLValue(ast.Bare(left)) {
		c.report(e.Info().Pos, diag.ComparisonToAssignment, kind, "|")
	}
}

// pointless returns the part of a discarded expression that has no effect, or nil.
func (c *Checker) pointless(e ast.Expr) ast.Expr {
	switch x := e.(type) {
	case *ast.Bad, *ast.Assign, *ast.New, *ast.Delete, *ast.Construct, *ast.VAArg, *ast.StmtExpr, *ast.CheckedOnly:
		return nil
	case *ast.Paren, *ast.Temporary, *ast.Materialize:
		return c.pointless(ast.Operands(e)[0])
	case *ast.Call:
		isPure := consteval.IsPure(x.Callee()) && !isStringFunction(x.Callee())
		isComparison := consteval.IsComparison(writtenOperator(x)) && !isGLValue(x)
		if !isPure && !isComparison && c.requiredResult(x) == nil {
			return nil
		}
	case *ast.Cast:
		if x.Kind == ast.Load && x.X.Type().Quals().Volatile {
			return nil
		}
		if !x.Explicit || x.Typ.IsRecord() {
			return c.pointless(x.X)
		}
	case *ast.Conditional:
		if c.pointless(x.Then) == nil {
			return nil
		}
		return c.pointless(x.Else)
	case *ast.Binary:
		if zero, ok := ast.Unparen(x.Y).(*ast.IntLit); x.Op == "," && ok && zero.Value == 0 {
			return nil
		}
		if x.Op == "," {
			return c.pointless(x.Y)
		}
		if (x.Op == "&&" || x.Op == "||") && (c.pointless(x.Y) == nil || c.pointless(x.X) == nil) {
			return nil
		}
	}
	if e.Type().IsVoid() || changesOperand(e) {
		return nil
	}
	return e
}

// isStringFunction reports whether f is a builtin such as strlen, which has no effect and no attribute that says so.
func isStringFunction(f *ast.Func) bool {
	b := f.Builtin
	return b != nil && b.Flags&builtin.Pure != 0 && b.Lowering == "library" && !f.Attrs.Has("pure") && !f.Attrs.Has("const")
}
