package sema

import (
	"fmt"
	"strings"

	"golit/compiler/ast"
	"golit/compiler/consteval"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/types"
)

// warnMistakenOperator warns of arithmetic whose operands, as they were written, suggest that something else was meant.
func (c *Checker) warnMistakenOperator(o *operation) {
	c.warnNullOperand(o)
	switch {
	case o.compound:
	case o.op == "^":
		c.warnXorAsPower(o)
	case o.op == "/":
		c.warnSizeDivision(o)
	}
}

// unexpandedText returns the text that r was written as, with the names of macros in place of their expansions.
func (c *Checker) unexpandedText(r source.Range) string {
	return c.sourceText(source.Range{Begin: c.diags.Files.Site(r.Begin), End: c.diags.Files.Site(r.End)})
}

// literalOf returns the value of e, if that is an integer literal of the given form.
func literalOf(e ast.Expr, form ast.LiteralForm) (value int64, ok bool) {
	literal, ok := e.(*ast.IntLit)
	if !ok || literal.Computed || literal.Form != form {
		return 0, false
	}
	return int64(literal.Value), true
}

// isWrittenAs reports whether e, under parentheses and conversions, is a literal of the given form.
func isWrittenAs(e ast.Expr, form ast.LiteralForm) bool {
	_, ok := literalOf(ast.Bare(e), form)
	return ok
}

func (c *Checker) warnNullOperand(o *operation) {
	xIsNull, yIsNull := isWrittenAs(o.x, ast.NullForm), isWrittenAs(o.y, ast.NullForm)
	other := o.written[0].Type()
	if xIsNull {
		other = o.written[1].Type()
	}
	switch {
	case !xIsNull && !yIsNull:
	case !consteval.IsComparison(o.op):
		c.report(o.pos, diag.NullInArithmetic)
	case xIsNull != yIsNull && !isAddressType(decayedType(other)):
		c.report(o.pos, diag.NullComparedWithNumber, xIsNull, other)
	}
}

// warnSelfAssignment warns of x = x, for a variable or a field of this.
func (c *Checker) warnSelfAssignment(o *operation) {
	target := designated(o.x)
	if target == nil || !sameOperand(o.x, o.y) || o.pos.FromMacro() || o.x.Type().Quals().Volatile || c.inInstantiation() {
		return
	}
	if f, ok := target.(*types.Field); ok && !isCapture(f) {
		c.report(o.pos, diag.FieldSelfAssignment)
	} else {
		c.report(o.pos, diag.SelfAssignment, o.x.Type())
	}
}

// warnXorAsPower warns of 2 ^ 8 and 10 ^ -3.
func (c *Checker) warnXorAsPower(o *operation) {
	x, y, sign := o.written[0], o.written[1], ""
	if signed, ok := y.(*ast.Unary); ok && (signed.Op == "-" || signed.Op == "+") {
		y, sign = signed.X, string(signed.Op)
	}
	base, _ := literalOf(x, ast.NumberForm)
	n, ok := literalOf(y, ast.NumberForm)
	if !ok || base != 2 && base != 10 || o.pos.FromMacro() || x.Info().Pos.FromMacro() && y.Info().Pos.FromMacro() {
		return
	}
	isDecimal := func(text string) bool {
		return text == "0" || !strings.HasPrefix(text, "0") && !strings.Contains(text, "'")
	}
	exponent := c.unexpandedText(y.Info().Range)
	if c.tokenText(o.pos) != "^" || !isDecimal(c.unexpandedText(x.Info().Range)) || !isDecimal(exponent) || c.layouts.Bits(x.Type()) != c.layouts.Bits(y.Type()) {
		return
	}
	if exponent = sign + exponent; sign == "-" {
		n = -n
	}
	var meant string
	switch {
	case base == 10:
		meant = fmt.Sprintf("'1e%d'", n)
	case n < 0 || n > 64:
		return
	case n == 64:
		meant = "exponentiation"
	case n >= int64(c.layouts.Bits(x.Type())-1):
		meant = fmt.Sprintf("'1LL << %s'", exponent)
	default:
		meant = fmt.Sprintf("'1 << %s' (%d)", exponent, 1<<n)
	}
	c.report(o.pos, diag.XorAsPower, c.unexpandedText(o.span()), base^n, meant)
	c.report(o.pos, diag.SpellXorInHex, fmt.Sprintf("0x%X ^ %s", base, exponent), c.lang.IsCXX() || c.IsMacro("xor"))
}

// A measurement is what a sizeof was applied to.
type measurement struct {
	of      types.Type
	operand ast.Expr // nil for a type
}

func (c *Checker) measurementText(m measurement) string {
	if m.operand == nil {
		return "sizeof(" + c.printer.String(m.of) + ")"
	}
	return "sizeof " + c.spelling(m.operand)
}

// warnSizeDivision warns of sizeof a / sizeof b that is not the length of an array.
func (c *Checker) warnSizeDivision(o *operation) {
	whole, part := c.measurements[o.written[0]], c.measurements[o.written[1]]
	if whole.operand == nil || !part.of.Valid() {
		return
	}
	v, elem := namedVar(whole.operand), whole.of.Elem()
	switch {
	case whole.of.IsPointer() && !part.of.IsPointer() && types.SameUnqualified(elem, part.of):
		if c.report(o.pos, diag.DividesPointerSize, c.measurementText(whole), o.x.Info().Range); v != nil {
			c.report(v.Pos, diag.PointerHere, v)
		}
	case whole.of.IsArray() && !elem.IsArray() && !isNarrowChar(elem) && part.of.IsComplete() && c.layouts.Size(elem) != c.layouts.Size(part.of):
		if c.report(o.pos, diag.DividesByOtherSize, elem, part.of, whole.operand.Info().Range); v != nil {
			c.report(v.Pos, diag.ArrayHere, v)
		}
		c.report(o.pos, diag.ParenthesizeToSilence, c.measurementText(part))
	}
}

// warnStringAddition warns of + with a string on one side, which does not append.
func (c *Checker) warnStringAddition(o *operation, pointer, index ast.Expr) {
	_, isText := ast.Bare(pointer).(*ast.StringLit)
	if o.op != "+" || o.compound {
		return
	}
	if isText {
		c.report(o.pos, diag.StringPlusInt, ast.Bare(index).Type(), o.span())
		c.report(o.pos, diag.IndexToSilence)
	}
	if isWrittenAs(index, ast.CharacterForm) && isNarrowChar(pointer.Type().Elem()) {
		c.report(o.pos, diag.StringPlusChar, c.plainChar(), o.span())
		c.report(o.pos, diag.IndexToSilence)
	}
}
