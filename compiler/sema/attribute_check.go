package sema

import (
	"fmt"
	"slices"
	"strings"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/target"
	"golit/compiler/types"
)

// maxAlignment is the largest alignment that an attribute can ask for, in bytes.
const maxAlignment = 1 << 32

func (c *Checker) alignedAttr(a *attrUse) bool {
	n, ok := int64(c.target.MaxAlign), true
	if a.Type != nil {
		t := c.typeName(a.Type)
		if !c.complete(a.Pos, t) {
			return false
		}
		n = int64(c.layouts.Align(t))
	} else if len(a.Args) > 0 {
		n, ok = c.intConstant(c.expr(a.Args[0]), diag.AttrArgKind, diag.Name("aligned"), "integer constant")
	}
	var subjectType types.Type
	if v, ok := a.subject.(*ast.Var); ok && !hasAuto(v.Type) && !isDependentType(v.Type) {
		subjectType = v.Type
	}
	switch {
	case !ok, n == 0 && a.Syntax == syntax.KeywordAttr:
	case n <= 0 || n&(n-1) != 0:
		c.report(a.Pos, diag.AllocaAlignmentNotPowerOfTwo)
	case n > maxAlignment:
		c.report(a.Pos, diag.AlignmentTooLarge, int64(maxAlignment))
	case a.Syntax == syntax.KeywordAttr && subjectType.IsComplete() && n < int64(c.layouts.Align(subjectType)):
		c.report(a.Pos, diag.AlignmentTooSmall, subjectType, c.layouts.Align(subjectType))
	default:
		a.result.Ints = []int64{n}
		return true
	}
	return false
}

// writtenAlignment returns the largest alignment that attributes ask for, or 0.
func writtenAlignment(attrs ast.Attrs) (align int) {
	for _, a := range attrs {
		if a.Name == "aligned" {
			align = max(align, int(a.Ints[0]))
		}
	}
	return align
}

func isVisibility(word string) bool {
	return word == "default" || word == "hidden" || word == "protected" || word == "internal"
}

func (c *Checker) visibilityAttr(a *attrUse) bool {
	if !c.textAttr(a) {
		return false
	}
	if subjectOf(a.subject) == onTypedef {
		c.report(a.Pos, diag.AttrIgnored, attrName(a.Attr))
		return false
	}
	if !isVisibility(a.result.Text) {
		c.report(a.Args[0].Span().Begin, diag.AttrArgUnsupported, attrName(a.Attr), a.result.Text)
		return false
	}
	if a.result.Text == "internal" {
		a.result.Text = "hidden"
	}
	return true
}

func (c *Checker) aliasAttr(a *attrUse) bool {
	if c.target.MachO {
		c.report(a.Pos, diag.AliasOnDarwin)
		return false
	}
	var major int
	if fmt.Sscan(strings.ReplaceAll(c.lang.SDKVersion, ".", " "), &major); c.target.Arch == target.NVPTX && major > 0 && major < 10 {
		c.report(a.Pos, diag.AliasOnOldCUDA)
	}
	return c.textAttr(a)
}

func (c *Checker) weakAttr(a *attrUse) bool {
	if d, ok := a.subject.(ast.Decl); ok && d.Common().Linkage != ast.External {
		c.report(d.Naming().Pos, diag.WeakNotExternal)
		return false
	}
	return true
}

func (c *Checker) internalLinkageAttr(a *attrUse) bool {
	if o := a.subject.(ast.Decl).Common(); o.Linkage == ast.External {
		o.Linkage = ast.Internal
	}
	return true
}

func (c *Checker) commonAttr(a *attrUse) bool {
	if c.lang.IsCXX() {
		c.report(a.Pos, diag.AttrNotInCXX, attrName(a.Attr))
	}
	return !c.lang.IsCXX()
}

// noteTypeUse reports the use of a type that is deprecated.
func (c *Checker) noteTypeUse(pos source.Pos, e types.Entity) {
	attrs := c.tagAttrs[e]
	if r, ok := e.(*types.Record); ok {
		attrs = ast.ClassOf(r).Attrs
	}
	c.checkAvailable(pos, e, attrs)
}

func (c *Checker) nonNullAttr(a *attrUse) bool {
	f, ok := a.subject.(*ast.Func)
	if !c.numbersAttr(a) || !ok {
		return len(a.result.Ints) == len(a.Args)
	}
	count := int64(len(f.Params))
	if f.HasThis() {
		count++
	}
	for i, n := range a.result.Ints {
		if n < 1 || n > count && !f.Signature().Variadic {
			c.report(a.Pos, diag.AttrParamOutOfBounds, attrName(a.Attr), i+1)
			return false
		}
	}
	if len(a.Args) == 0 && !f.Signature().Variadic && !slices.ContainsFunc(f.Params, func(p *ast.Var) bool { return mayBePointer(p.Type) }) {
		c.report(a.Pos, diag.NonNullWithoutPointers)
	}
	return true
}

func mayBePointer(t types.Type) bool {
	return isAddressType(t) || t.IsReference() || isDependentType(t) || hasAuto(t)
}

// pointerResultAttr checks an attribute that describes the pointer that a function returns.
func (c *Checker) pointerResultAttr(a *attrUse) bool {
	ok := mayBePointer(a.subject.(*ast.Func).Signature().Result)
	if !ok {
		c.report(a.Pos, diag.AttrNeedsPointerResult, attrName(a.Attr))
	}
	return ok
}

func (c *Checker) packedAttr(a *attrUse) bool {
	_, isEnum := a.subject.(*types.Enum)
	ok := isEnum || subjectOf(a.subject)&(onRecord|onField) != 0
	if !ok {
		c.report(a.Pos, diag.AttrIgnored, attrName(a.Attr))
	}
	return ok
}

// dropOverruledAttrs removes, with a warning, the attributes of f that another one or its type makes pointless.
func (c *Checker) dropOverruledAttrs(f *ast.Func) {
	all := slices.Clone(f.Attrs)
	f.Attrs = slices.DeleteFunc(f.Attrs, func(a *ast.Attr) bool {
		switch {
		case (a.Name == "always_inline" || a.Name == "minsize") && all.Has("optnone"):
			c.report(a.Pos, diag.AttrIgnored, diag.Name(a.Written))
			c.report(all.Get("optnone").Pos, diag.ConflictingAttr)
		case a.Name == "pure" && all.Has("const"):
			c.report(a.Pos, diag.PureWithConst)
		case (a.Name == "pure" || a.Name == "const") && f.Signature().Result.IsVoid() && !c.inInstantiation() && f.Kind != ast.Constructor && f.Kind != ast.Destructor:
			c.report(a.Pos, diag.PureVoidFunction, a.Name == "const")
		default:
			return false
		}
		return true
	})
}
