package sema

import (
	"bytes"
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// warnEmptyBody warns about a body that is a semicolon right after the closing parenthesis.
func (c *Checker) warnEmptyBody(body syntax.Stmt, what string) {
	empty, ok := body.(*syntax.ExprStmt)
	if !ok || empty.X != nil || empty.Begin.FromMacro() || c.inInstantiation() {
		return
	}
	f := c.diags.Files.File(empty.Begin)
	at := int(empty.Begin - f.Base)
	if at < len(f.Text) && f.Text[at] == ';' && bytes.HasSuffix(bytes.TrimRight(f.Text[:at], " \t"), []byte(")")) {
		c.report(empty.Begin, diag.EmptyBody, what)
		c.report(empty.Begin, diag.EmptyBodyOnOwnLine)
	}
}

// warnDetachedBody warns about an empty loop before a statement that looks like its body.
func (c *Checker) warnDetachedBody(loop, next syntax.Stmt) {
	var body syntax.Stmt
	what := "for loop"
	switch loop := loop.(type) {
	case *syntax.For:
		body = loop.Body
	case *syntax.While:
		body, what = loop.Body, "while loop"
	}
	if empty, ok := body.(*syntax.ExprStmt); !ok || empty.X != nil {
		return
	}
	column := func(s syntax.Stmt) int { return c.diags.Files.Position(s.Span().Begin).Column }
	if _, isBlock := next.(*syntax.Block); isBlock || column(next) > column(loop) {
		c.warnEmptyBody(body, what)
	}
}

// warnUnreachedCases warns about labels that the value x of a switch can never have.
func (c *Checker) warnUnreachedCases(list *caseList, x ast.Expr) {
	t := x.Type()
	value, isConstant := c.eval.Int(list.Cond)
	matched := list.otherwise != nil
	for _, v := range list.values {
		matched = matched || v.First <= value && value <= v.Last
		if label := v.written.Type(); types.Is[*types.Enum](t) && types.Is[*types.Enum](label) && !types.SameUnqualified(t, label) {
			c.reject(v.written, diag.CaseOfOtherEnum, t.Unqualified(), label)
		} else if c.lang.CPlusPlus < 2011 && t.Basic() > types.Bool && t.Basic() < types.Int {
			if stored := c.eval.Wrap(big.NewInt(v.First), t).Bits(); stored != v.First {
				c.reject(v.written, diag.CaseOverflows, v.First, stored)
			}
		}
	}
	if isConstant && !matched && len(list.values) > 0 && !c.inInstantiation() {
		c.reject(x, diag.NoCaseForConstant, value)
	}
}

// warnEnumCases compares the labels of a switch on an enum with its constants.
func (c *Checker) warnEnumCases(list *caseList, x ast.Expr) {
	e := types.As[*types.Enum](x.Type())
	if _, isConstant := c.eval.Int(list.Cond); e == nil || isConstant || len(c.enumerators[e]) == 0 {
		return
	}
	named, handled := map[int64]bool{}, map[int64]bool{}
	for _, value := range e.Values {
		named[value] = true
	}
	for _, v := range list.values {
		if v.First != v.Last {
			return
		}
		if handled[v.First] = true; !named[v.First] {
			c.report(v.written.Info().Pos, diag.CaseNotInEnum, x.Type().Unqualified())
		}
	}
	var missing []string
	for _, k := range slices.SortedStableFunc(slices.Values(c.enumerators[e]), func(a, b *ast.Enumerator) int { return cmp.Compare(a.Value, b.Value) }) {
		if !handled[k.Value] {
			handled[k.Value], missing = true, append(missing, "'"+k.Name+"'")
		}
	}
	if len(missing) == 0 {
		if c.fn.exhaustive == nil {
			c.fn.exhaustive = map[*ast.Switch]bool{}
		}
		c.fn.exhaustive[list.Switch] = true
	} else if list.otherwise == nil {
		c.report(x.Info().Pos, diag.UnhandledEnumerators, missingValues(missing)...)
	}
}

// missingValues words the start and the end of the warning about constants with no case.
func missingValues(names []string) []any {
	switch len(names) {
	case 1:
		return []any{"enumeration value " + names[0], ""}
	case 2:
		return []any{"enumeration values " + names[0] + " and " + names[1], ""}
	case 3:
		return []any{"enumeration values " + names[0] + ", " + names[1] + ", and " + names[2], ""}
	}
	return []any{fmt.Sprint(len(names), " enumeration values"), ": " + strings.Join(names[:3], ", ") + "..."}
}
