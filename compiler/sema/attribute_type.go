package sema

import (
	"math"
	"slices"
	"strings"

	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// namedSpaceOf returns the address space that a qualifier or an attribute names.
func namedSpaceOf(a *syntax.Attr) (lang.AddrSpace, bool) {
	word, spelledOut := strings.CutPrefix(a.Name, "opencl_")
	if spelledOut || a.Syntax == syntax.KeywordAttr {
		for space := lang.Global; space <= lang.GlobalHost; space++ {
			if space.Keyword()[2:] == word {
				return space, true
			}
		}
	}
	return lang.Default, false
}

// isTypeAttr reports whether an attribute changes a type, and not a declaration.
func isTypeAttr(a *syntax.Attr) bool {
	return isQualifierAttr(a) || a.Name == "ext_vector_type" || a.Name == "vector_size" || a.Name == "mode"
}

// isQualifierAttr reports whether an attribute is an address space or an access qualifier.
func isQualifierAttr(a *syntax.Attr) bool {
	_, isSpace := namedSpaceOf(a)
	_, isAccess := accessOf(a)
	return isSpace || isAccess || a.Name == "address_space"
}

// typeAttrs applies the attributes that change a type, and passes over the others.
func (c *Checker) typeAttrs(t types.Type, attrs []*syntax.Attr) types.Type {
	for _, a := range attrs {
		space, isSpace := namedSpaceOf(a)
		_, isAccess := accessOf(a)
		switch {
		case !t.Valid():
		case isSpace && !c.checkArgCount(a, 0, 0):
		case isSpace:
			t = c.addSpace(a, t, space)
		case isAccess:
			c.checkAccessedType(a, t)
		case !isTypeAttr(a) || !c.checkArgCount(a, 1, 1):
		case a.Name == "address_space":
			t = c.addNumberedSpace(a, t)
		case a.Name == "mode":
			t = c.withMode(a, t)
		default:
			t = c.vectorOf(a, t)
		}
	}
	return t
}

// addSpace puts t in an address space. After an error it returns t as it was.
func (c *Checker) addSpace(a *syntax.Attr, t types.Type, space lang.AddrSpace) types.Type {
	switch {
	case t.IsFunc():
		c.report(a.Pos, diag.FunctionAddressSpace)
	case t.Space() == space:
		c.report(a.Pos, diag.RepeatedAddressSpace)
	case t.Space() != lang.Default:
		c.report(a.Pos, diag.MultipleAddressSpaces)
	default:
		return t.InSpace(space)
	}
	return t
}

// maxAddressSpace is the largest number that clang's types have room for.
const maxAddressSpace = 8388581

func (c *Checker) addNumberedSpace(a *syntax.Attr, t types.Type) types.Type {
	x, n, ok := c.constantArg(a, 0, a.Pos, unnumbered)
	switch {
	case !ok:
	case n < 0 && x.Type().IsSigned():
		c.report(a.Pos, diag.NegativeAddressSpace, x.Info().Range)
	case uint64(n) > maxAddressSpace:
		c.report(a.Pos, diag.AddressSpaceTooLarge, maxAddressSpace, x.Info().Range)
	default:
		return c.addSpace(a, t, lang.Numbered(uint32(n)))
	}
	return t
}

// maxLanes bounds a vector's length, since constants and swizzles list every lane.
const maxLanes = 1 << 16

// vectorOf applies ext_vector_type or vector_size. After an error it returns lane.
func (c *Checker) vectorOf(a *syntax.Attr, lane types.Type) types.Type {
	ext := a.Name == "ext_vector_type"
	if !lane.IsInteger() && !lane.IsFloat() || lane.IsBool() && (!ext || c.lang.IsOpenCL()) || !ext && types.Is[*types.Enum](lane) {
		c.report(a.Pos, diag.InvalidVectorElement, lane)
		return lane
	}
	x, n, ok := c.constantArg(a, 0, a.Pos, unnumbered)
	unit := int64(1)
	if !ext {
		unit = c.layouts.Size(lane)
	}
	switch {
	case !ok:
	case n < 0:
		c.report(a.Pos, diag.VectorNegative, x.Info().Range)
	case n > math.MaxUint32:
		c.report(a.Pos, diag.VectorTooLarge, x.Info().Range)
	case n == 0:
		c.report(a.Pos, diag.VectorOfNothing, x.Info().Range)
	case n%unit != 0, !ext && lane.Basic() == types.BFloat16 && !c.target.HasBFloat16:
		c.report(a.Pos, diag.VectorSizeUneven, x.Info().Range)
	case n/unit > maxLanes:
		c.diags.NotImplemented(a.Pos, "a vector of more than %d elements", maxLanes)
	default:
		return types.Of(&types.Vector{Elem: lane.Unqualified(), Len: int(n / unit), Ext: ext}).With(lane.Quals())
	}
	return lane
}

// functionAttrs applies the attributes that are part of a function's type.
func (c *Checker) functionAttrs(t types.Type, attrs []*syntax.Attr) types.Type {
	f := types.As[*types.Func](t)
	if f == nil || !slices.ContainsFunc(attrs, func(a *syntax.Attr) bool { return a.Name == "noreturn" && a.Syntax == syntax.GNUAttr }) {
		return t
	}
	changed := *f
	changed.NoReturn = true
	return types.Of(&changed)
}

// withMode returns the type of t's kind that has the size of one of GCC's machine modes.
func (c *Checker) withMode(a *syntax.Attr, t types.Type) types.Type {
	mode := ""
	if word, ok := a.Args[0].(*syntax.NameExpr); ok {
		mode = strings.Trim(word.Name.Name, "_")
	}
	integers := map[string]types.Basic{"QI": types.SChar, "HI": types.Short, "SI": types.Int, "DI": types.FromTarget(c.target.Int64Type), "TI": types.Int128}
	floats := map[byte]types.Basic{'S': types.Float, 'D': types.Double, 'T': types.Float128}
	switch b := integers[mode]; {
	case b != types.NotBasic && t.IsInteger() && t.IsSigned():
		return b.Type().With(t.Quals())
	case b != types.NotBasic && t.IsInteger():
		return b.Unsigned().Type().With(t.Quals())
	case len(mode) != 2 || floats[mode[0]] == types.NotBasic:
	case mode[1] == 'F' && t.IsFloat():
		return floats[mode[0]].Type().With(t.Quals())
	case mode[1] == 'C' && types.Is[*types.Complex](t):
		return types.Of(&types.Complex{Elem: floats[mode[0]].Type()}).With(t.Quals())
	}
	c.diags.NotImplemented(a.Pos, "this machine mode")
	return t
}

// warnSlidingAttrs warns about type attributes in brackets that stand before the type.
func (c *Checker) warnSlidingAttrs(s *specified) {
	for _, a := range s.Attrs {
		if a.Syntax == syntax.BracketAttr && a.Scope == "clang" && isQualifierAttr(a) && a.Pos < s.typePos() {
			c.report(a.Pos, diag.SlidingTypeAttr, attrName(a))
		}
	}
}
