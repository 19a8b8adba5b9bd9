package sema

import (
	"math"
	"strings"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// An attrUse is one written attribute on its way to a declaration.
type attrUse struct {
	*syntax.Attr
	subject  types.Entity
	result   *ast.Attr
	accepted ast.Attrs // the subject's attributes so far
}

// attrName returns an attribute's name as diagnostics quote it.
func attrName(a *syntax.Attr) diag.Name {
	if a.Scope != "" {
		return diag.Name(a.Scope + "::" + a.Name)
	}
	if a.Syntax == syntax.KeywordAttr || a.Syntax == syntax.DeclspecAttr {
		return diag.Name(a.Spelling)
	}
	return diag.Name(a.Name)
}

// declAttrs checks the attributes that belong to a declaration, and returns those that hold.
func (c *Checker) declAttrs(written []*syntax.Attr, subject types.Entity) (attrs ast.Attrs) {
	for _, a := range written {
		if _, isAccess := accessOf(a); isAccess && subjectOf(subject)&(onParameter|onTypedef) == 0 {
			c.checkAccessSubject(a, subject)
		}
		if isTypeAttr(a) {
			continue
		}
		rule, ok := c.applicableRule(a, subject)
		if !ok {
			continue
		}
		use := &attrUse{a, subject, &ast.Attr{Name: canonicalAttr(a), Pos: a.Pos, Written: string(attrName(a))}, attrs}
		if c.compatibleAttr(use.result, attrs) && (rule.check == nil || rule.check(c, use)) {
			attrs = append(use.accepted, use.result)
		}
	}
	return attrs
}

// applicableRule returns the rule of an attribute, if that fits its subject and arguments.
// What is wrong with one in a function template has been said there, and its instances say no more.
func (c *Checker) applicableRule(a *syntax.Attr, subject types.Entity) (rule attrRule, ok bool) {
	check := func() {
		rule, ok = c.ruleOf(a)
		ok = ok && c.checkSubject(a, rule, subject) && c.checkForm(a, rule)
	}
	if c.inInstantiation() && subjectOf(subject) == onFunction {
		c.diags.Capture(check)
	} else {
		check()
	}
	return rule, ok
}

func (c *Checker) checkAccessSubject(a *syntax.Attr, subject types.Entity) {
	if v, ok := subject.(*ast.Var); ok && (v.Type.Opaque() == lang.Image || v.Type.Opaque() == lang.Pipe) {
		c.report(a.Pos, diag.AttrSubjectError, attrName(a), "parameters and typedefs")
	}
}

// ruleOf returns the rule of an attribute. If there is none to apply, it has said why.
func (c *Checker) ruleOf(a *syntax.Attr) (rule attrRule, ok bool) {
	rule, known := attrRuleOf(canonicalAttr(a))
	switch {
	case !hasSpelling(a, known) && isUncoveredAttr(a.Name) && (a.Syntax == syntax.GNUAttr || a.Scope == "gnu" || a.Scope == "clang"),
		a.Syntax == syntax.BracketAttr && a.Scope == "" && (a.Name == "no_unique_address" || a.Name == "carries_dependency"):
		c.diags.NotImplemented(a.Pos, "the attribute %s", a.Name)
	case !hasSpelling(a, known) && a.Syntax == syntax.DeclspecAttr:
		c.report(a.Pos, diag.UnsupportedDeclspec, attrName(a))
	case !hasSpelling(a, known):
		c.report(a.Pos, diag.UnknownAttr, attrName(a))
	case rule.only != nil && !rule.only(c.lang):
		c.report(a.Pos, diag.AttrIgnored, attrName(a))
	default:
		return rule, true
	}
	return rule, false
}

func (c *Checker) checkSubject(a *syntax.Attr, rule attrRule, subject types.Entity) bool {
	switch {
	case rule.on == onStatement:
		c.report(a.Pos, diag.StatementAttrOnDecl, attrName(a))
	case rule.on == 0 || rule.on&subjectOf(subject) != 0:
		return true
	case rule.strict:
		c.report(a.Pos, diag.AttrSubjectError, attrName(a), rule.on.describe(rule.onText))
	default:
		c.report(a.Pos, diag.AttrSubjectWarning, attrName(a), rule.on.describe(rule.onText))
	}
	return false
}

// checkForm makes the checks that need no argument's value, and so apply in templates too.
func (c *Checker) checkForm(a *syntax.Attr, rule attrRule) bool {
	return c.checkArgCount(a, rule.min, rule.max) && (rule.onTarget == nil || rule.onTarget(c, a))
}

func (c *Checker) checkArgCount(a *syntax.Attr, least, most int) bool {
	n := len(a.Args)
	if a.Type != nil {
		n++
	}
	switch {
	case n >= least && n <= most:
		return true
	case least == most && most <= 1:
		c.report(a.Pos, diag.AttrTakesFew, attrName(a), most)
	case least == most:
		c.report(a.Pos, diag.AttrTakesExactly, attrName(a), most)
	case n < least:
		c.report(a.Pos, diag.AttrTakesAtLeast, attrName(a), least)
	default:
		c.report(a.Pos, diag.AttrTakesAtMost, attrName(a), most)
	}
	return false
}

// compatibleAttr reports whether an attribute can join others, with an error if not.
func (c *Checker) compatibleAttr(a *ast.Attr, others ast.Attrs) bool {
	if other := others.Get(a.Name); a.Name == "visibility" && other != nil && !a.Implicit && !other.Implicit && other.Text != a.Text {
		c.report(a.Pos, diag.VisibilityMismatch)
		c.report(other.Pos, diag.PreviousAttr)
		return false
	}
	for _, other := range others {
		if !a.Implicit && !other.Implicit && (excludesAttr(a.Name, other.Name) || excludesAttr(other.Name, a.Name)) {
			c.report(a.Pos, diag.IncompatibleAttrs, diag.Name(a.Written), diag.Name(other.Written))
			c.report(other.Pos, diag.ConflictingAttr)
			return false
		}
	}
	return true
}

// rejectDeclAttrs reports the attributes of a type name that only a declaration could take.
func (c *Checker) rejectDeclAttrs(written []*syntax.Attr) {
	for _, a := range written {
		if isTypeAttr(a) || a.Name == "noreturn" {
			continue
		}
		if _, ok := c.ruleOf(a); ok {
			c.report(a.Pos, diag.AttrOnType, attrName(a))
		}
	}
}

// constantArg evaluates an argument that must be an integer constant. An error
// points at pos, and gives the argument a number unless that is unnumbered.
func (c *Checker) constantArg(a *syntax.Attr, i int, pos source.Pos, number int) (x ast.Expr, value int64, ok bool) {
	x = c.rvalue(c.expr(a.Args[i]))
	if invalid(x) {
		return x, 0, false
	}
	n, ok := c.integerConstant(x)
	switch {
	case ok:
		return x, n.Bits(), true
	case number == unnumbered:
		var name any = attrName(a)
		if strings.Contains(a.Name, "vector") {
			name = a.Name
		}
		c.report(pos, diag.AttrArgKind, name, "an integer constant", x.Info().Range)
	default:
		c.report(pos, diag.AttrParamKind, attrName(a), number, "an integer constant", x.Info().Range)
	}
	return x, 0, false
}

const unnumbered = -1

// uint32Arg is constantArg for a value that must fit in 32 bits. It keeps its sign.
func (c *Checker) uint32Arg(a *syntax.Attr, i int, pos source.Pos, number int) (int64, bool) {
	x, n, ok := c.constantArg(a, i, pos, number)
	if ok && c.layouts.Bits(x.Type()) > 32 && uint64(n) > math.MaxUint32 {
		c.report(x.Info().Pos, diag.ConstantTooLarge, uint64(n), 32, 1)
		return 0, false
	}
	return n, ok
}

// textAttr reads the string that is an attribute's first argument, if it has any.
func (c *Checker) textAttr(a *attrUse) bool {
	if len(a.Args) == 0 {
		return true
	}
	text, ok := a.Args[0].(*syntax.StringLit)
	if !ok {
		c.report(a.Args[0].Span().Begin, diag.AttrNeedsString, attrName(a.Attr))
		return false
	}
	a.result.Text = text.Value
	return true
}

// numbersAttr reads arguments that are all small integers.
func (c *Checker) numbersAttr(a *attrUse) bool {
	for i := range a.Args {
		number := unnumbered
		if a.Name == "nonnull" {
			number = i + 1
		}
		n, ok := c.uint32Arg(a.Attr, i, a.Pos, number)
		if !ok {
			return false
		}
		a.result.Ints = append(a.result.Ints, int64(uint32(n)))
	}
	return true
}
