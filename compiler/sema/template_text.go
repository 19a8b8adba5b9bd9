package sema

import (
	"fmt"
	"slices"
	"strings"

	"golit/compiler/diag"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// syntaxText spells dependent syntax so that declarations which differ only in their parameters' names agree.
func (c *Checker) syntaxText(node any) string {
	var words []string
	syntax.Inspect(node, func(node any) bool {
		switch n := node.(type) {
		case *syntax.Ident:
			if b, ok := c.lookupName(n.Name).single().(*boundArg); !ok {
				words = append(words, n.Name)
			} else if param := types.As[*types.Param](b.arg.Type); param != nil {
				words = append(words, fmt.Sprint("$", param.Index))
			} else if value := types.As[*types.Dependent](b.arg.Type); value != nil {
				words = append(words, value.Key)
			} else {
				words = append(words, c.argumentText(b.arg))
			}
		case *syntax.Number:
			words = append(words, n.Text)
		case *syntax.KeywordExpr:
			words = append(words, n.Word)
		case *syntax.Unary:
			words = append(words, string(n.Op))
		case *syntax.Binary:
			words = append(words, string(n.Op))
		case *syntax.Sizeof:
			words = append(words, n.Keyword)
		case *syntax.Special:
			words = append(words, n.Keyword)
		case *syntax.Chunk:
			words = append(words, fmt.Sprint("#", n.Kind))
		}
		return true
	})
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}

// headerText spells a template header, so that two can be compared.
func (c *Checker) headerText(src *templateSource) (text string) {
	defer c.leave(c.enterPattern(src))
	for _, p := range src.params {
		text += fmt.Sprint(paramKind(p), p.Pack, ",")
		if p.Value != nil {
			text += c.syntaxText([]any{p.Value.Spec, p.Value.Declarator.Chunks})
		}
	}
	return text
}

// exprText spells an expression of a template for a diagnostic, with the values of bound parameters.
func (c *Checker) exprText(e syntax.Expr) string {
	switch e := e.(type) {
	case *syntax.NameExpr:
		return c.nameText(e.Name)
	case *syntax.Paren:
		return "(" + c.exprText(e.X) + ")"
	case *syntax.Binary:
		return c.exprText(e.X) + " " + string(e.Op) + " " + c.exprText(e.Y)
	case *syntax.Unary:
		if !e.Postfix {
			return string(e.Op) + c.exprText(e.X)
		}
	case *syntax.Sizeof:
		if e.Type != nil && e.Keyword != "sizeof..." {
			return e.Keyword + "(" + c.typeText(e.Type) + ")"
		}
	}
	return c.sourceText(e.Span())
}

func (c *Checker) typeText(written *syntax.TypeName) (text string) {
	c.trial(func() { text = c.printer.String(canonical(c.patternType(written))) })
	return text
}

func (c *Checker) nameText(name *syntax.Name) string {
	var parts []string
	for i, part := range append(slices.Clip(name.Qualifier), name.NamePart) {
		text := part.Name
		if b, ok := c.lookupName(text).single().(*boundArg); ok && i == 0 && b.param != nil {
			text = c.argumentText(b.arg)
		}
		if part.HasArgs {
			text += "<" + strings.Join(c.argumentTexts(part.Args), ", ") + ">"
		}
		parts = append(parts, text)
	}
	return strings.Join(parts, "::")
}

func (c *Checker) argumentTexts(args []syntax.TemplateArg) (texts []string) {
	for _, arg := range args {
		if arg.Type != nil {
			texts = append(texts, c.typeText(arg.Type))
		} else {
			texts = append(texts, c.exprText(arg.Expr))
		}
	}
	return texts
}

// reportDisabled explains enable_if<false>::type by its condition, and reports whether a name is that.
func (c *Checker) reportDisabled(name *syntax.Name, in *scope) bool {
	r := in.record()
	if name.Name != "type" || r == nil || r.Name != "enable_if" || len(name.Qualifier) == 0 {
		return false
	}
	args := name.Qualifier[len(name.Qualifier)-1].Args
	if len(args) == 0 || args[0].Expr == nil {
		return false
	}
	if _, isLiteral := args[0].Expr.(*syntax.KeywordExpr); isLiteral {
		c.report(args[0].Expr.Span().Begin, diag.DisabledByEnableIf, in)
		return true
	}
	failed := c.failedRequirement(args[0].Expr)
	c.report(failed.Span().Begin, diag.FailedRequirement, c.exprText(failed))
	return true
}

// failedRequirement returns the first operand of a chain of && that is false.
func (c *Checker) failedRequirement(e syntax.Expr) syntax.Expr {
	switch n := e.(type) {
	case *syntax.Paren:
		return c.failedRequirement(n.X)
	case *syntax.Binary:
		if n.Op != "&&" {
			return e
		}
		if holds, _ := c.eval.Bool(c.rvalue(c.expr(n.X))); holds {
			return c.failedRequirement(n.Y)
		}
		return c.failedRequirement(n.X)
	}
	return e
}
