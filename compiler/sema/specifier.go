package sema

import (
	"cmp"
	"strings"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/lex"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// A specified is a specifier list with its type resolved. A record or enum that it defines is defined once.
type specified struct {
	*syntax.DeclSpec
	typ     types.Type // invalid after an error, and while the type is missing
	storage string     // the storage class, unless it has drawn an error

	unsupported bool // the type has drawn an error, which only a typedef survives
}

// typePos returns where the type is named.
func (s *specified) typePos() source.Pos {
	if s.Name != nil {
		return s.Name.Begin
	}
	return cmp.Or(s.Keyword.Pos, s.Width.Pos, s.Sign.Pos, s.End)
}

// hasType reports whether any type specifier was written.
func (s *specified) hasType() bool {
	return s.Keyword.Name != "" || s.Sign.Name != "" || s.Width.Name != "" || s.Name != nil || s.Record != nil ||
		s.Enum != nil || s.Typeof != nil || s.Atomic != nil || s.Complex != 0 || s.Invalid
}

// specifiers resolves a specifier list.
func (c *Checker) specifiers(spec *syntax.DeclSpec) *specified {
	s := &specified{DeclSpec: spec, storage: spec.Storage.Name}
	if c.lang.IsOpenCL() {
		c.checkOpenCLStorage(s)
	}
	if !spec.Invalid && s.hasType() {
		s.typ = c.qualifySpecified(s, c.baseType(spec))
	}
	return s
}

func (c *Checker) qualifySpecified(s *specified, t types.Type) types.Type {
	if t.Valid() && s.Complex != 0 {
		t = types.Of(&types.Complex{Elem: t})
	}
	if t.Valid() && s.Pipe == 0 {
		s.unsupported = c.lang.IsOpenCL() && !c.checkImageSupport(s.typePos(), t)
		c.warnSlidingAttrs(s)
		t = c.typeAttrs(t, s.Attrs)
	}
	return c.qualify(t, &s.Qualifiers)
}

// qualify applies written qualifiers. References and functions take none.
func (c *Checker) qualify(t types.Type, q *syntax.Qualifiers) types.Type {
	if !t.Valid() || t.IsFunc() {
		return t
	}
	if q.AtomicQual != 0 && !types.Is[*types.Atomic](t) {
		t = c.atomicOf(q.AtomicQual, t.Unqualified()).With(t.Quals())
	}
	quals := types.Quals{Const: q.Const != 0 && !t.IsReference(), Volatile: q.Volatile != 0 && !t.IsReference()}
	if q.Restrict != 0 {
		switch inner := t.Innermost(); {
		case !inner.IsPointer() && !inner.IsReference() && !types.Is[*types.Auto](inner):
			c.report(q.Restrict, diag.RestrictNeedsPointer, t)
		case inner.Elem().IsFunc():
			c.report(q.Restrict, diag.RestrictFunctionPointer, inner.Elem())
		default:
			quals.Restrict = true
		}
	}
	return t.With(quals)
}

func (c *Checker) baseType(spec *syntax.DeclSpec) types.Type {
	switch {
	case spec.Name != nil:
		return c.namedType(spec.Name)
	case spec.Record != nil:
		return c.recordSpec(spec.Record, spec.Friend != 0)
	case spec.Enum != nil:
		return c.enumSpec(spec.Enum)
	case spec.Typeof != nil:
		return c.typeofSpec(spec.Typeof)
	case spec.Atomic != nil:
		return c.atomicOf(spec.Atomic.Begin, c.typeName(spec.Atomic))
	case spec.BitInt != nil:
		return c.bitInt(spec)
	}
	switch name := spec.Keyword.Name; {
	case name == "auto", name == "__auto_type", name == "decltype(auto)":
		return types.Of(&types.Auto{Decltype: name == "decltype(auto)"})
	case strings.HasPrefix(name, "image"):
		return types.Of(&types.Image{Shape: strings.TrimSuffix(name[len("image"):], "_t"), Access: writtenAccess(spec.Attrs)})
	}
	basic := c.basicType(spec)
	c.checkBasicSupport(spec.Keyword.Pos, basic)
	return basic.Type()
}

func (c *Checker) basicType(spec *syntax.DeclSpec) types.Basic {
	switch spec.Keyword.Name {
	case "void":
		return types.Void
	case "bool":
		return types.Bool
	case "char8_t":
		return types.Char8
	case "char16_t":
		return types.Char16
	case "char32_t":
		return types.Char32
	case "wchar_t":
		c.refuseOnWindows(spec.Keyword.Pos, "wchar_t")
		return types.WChar
	case "half", "__fp16":
		return types.Half
	case "_Float16":
		return types.Float16
	case "__bf16":
		return types.BFloat16
	case "float":
		return types.Float
	case "__float128":
		return types.Float128
	case "double":
		if spec.Width.Name != "" {
			return types.LongDouble
		}
		return types.Double
	case "":
		if spec.Complex != 0 && spec.Sign.Name == "" && spec.Width.Name == "" {
			c.report(spec.Complex, diag.PlainComplex)
			return types.Double
		}
	}
	if spec.Sign.Name == "unsigned" {
		return c.signedType(spec).Unsigned()
	}
	return c.signedType(spec)
}

func (c *Checker) signedType(spec *syntax.DeclSpec) types.Basic {
	switch name := spec.Keyword.Name; {
	case name == "char" && spec.Sign.Name != "":
		return types.SChar
	case name == "char" && c.lang.UnsignedChar:
		return types.CharU
	case name == "char":
		return types.Char
	case name == "__int128":
		return types.Int128
	case name != "" && name != "int":
		c.diags.NotImplemented(spec.Keyword.Pos, "the type %s", name)
	}
	switch spec.Width.Name {
	case "short":
		return types.Short
	case "long":
		return types.Long
	case "long long":
		return types.LongLong
	}
	return types.Int
}

// checkBasicSupport reports a type that the target lacks. CUDA accepts the other side's types.
func (c *Checker) checkBasicSupport(pos source.Pos, b types.Basic) {
	missing := false
	switch b {
	case types.Double, types.LongDouble:
		if c.lang.IsOpenCL() {
			c.checkDoubleSupport(pos, b.Type())
		}
	case types.Int128, types.UInt128:
		b, missing = types.Int128, !c.target.HasInt128 && !c.lang.IsDevice
	case types.Float16:
		missing = !c.target.HasFloat16 && !c.lang.CUDA
	case types.BFloat16:
		missing = !c.target.HasBFloat16
	case types.Float128:
		missing = !c.target.HasFloat128 && !c.lang.IsDevice
	}
	if missing {
		c.report(pos, diag.TypeUnsupported, b.String())
	}
}

// namedType resolves a name that is used as a type.
func (c *Checker) namedType(name *syntax.Name) types.Type {
	result, ok := c.lookup(name)
	if !ok {
		return types.Type{}
	}
	if len(result) == 0 {
		return c.unknownType(name)
	}
	t := c.typeOfPart(result[0], name.NamePart)
	if typedef, ok := t.Node.(*types.Typedef); ok && !typedef.Type.Valid() {
		return types.Type{}
	}
	if c.noteTypeUse(name.Pos, result[0]); c.fn != nil {
		c.checkAccess(name.Pos, nil, result[0])
	}
	if !t.Valid() || !c.lang.IsCXX() || c.templateParamType(name.Pos, result[0]).Valid() {
		return t
	}
	return c.asWritten("", name, t)
}

// asWritten makes a type print as its name was spelled, after any keyword.
func (c *Checker) asWritten(keyword string, name *syntax.Name, t types.Type) types.Type {
	entity, isNamed := t.Node.(types.Entity)
	if !isNamed || keyword == "" && name.IsSimple() && entity.Naming().Parent == nil && c.lang.IsCXX() {
		return t
	}
	text := keyword
	if name.Global {
		text += "::"
	}
	if len(name.Qualifier) > 0 {
		text += c.printer.Scope(entity)
	}
	if text += c.printer.Name(entity); text == c.printer.String(types.Of(t.Node)) {
		return t
	}
	return types.Of(&types.Written{Text: text, Type: t})
}

func (c *Checker) unknownType(name *syntax.Name) types.Type {
	quoted := diag.Name(name.Name)
	in, _ := c.qualifier(name)
	tag := c.find(in, name.Name, tagNames).single()
	switch {
	case tag != nil:
		c.report(name.Pos, diag.MustUseTag, quoted, tagKeyword(tag))
		return c.typeNamedBy(name.Pos, tag)
	case in != nil && c.reportDisabled(name, in):
	case in != nil && name.HasArgs:
		c.report(name.Pos, diag.NoTemplateIn, quoted, in)
	case in != nil:
		c.report(name.Pos, diag.NoTypeIn, quoted, in)
	case name.HasArgs:
		c.report(name.Pos, diag.NoTemplateNamed, quoted)
	default:
		return c.correctTypeName(name)
	}
	return types.Type{}
}

func (c *Checker) typeofSpec(spec *syntax.Typeof) types.Type {
	if spec.Type != nil {
		t := c.typeName(spec.Type)
		if !t.Valid() {
			return t
		}
		return types.Of(&types.Written{Text: "typeof(" + c.printer.String(t) + ")", Type: t, Hides: true})
	}
	was := c.unevaluated
	c.unevaluated = true
	e := c.expr(spec.Expr)
	c.unevaluated = was
	if invalid(e) {
		return types.Type{}
	}
	if e.Type().Basic() == types.Placeholder {
		c.diags.NotImplemented(spec.Keyword.Pos, "the type of an overloaded name")
	}
	if spec.Keyword.Name != "decltype" {
		return types.Of(&types.Written{Text: "typeof (" + c.sourceText(ast.Unparen(e).Info().Range) + ")", Type: e.Type(), Hides: true})
	}
	c.warnUnevaluatedEffect(e)
	return types.Of(&types.Written{Text: "decltype(" + c.sourceText(e.Info().Range) + ")", Type: declaredTypeOf(e), Hides: true})
}

// declaredTypeOf returns decltype(e).
func declaredTypeOf(e ast.Expr) types.Type {
	switch e := e.(type) {
	case *ast.Ref:
		return e.Decl.Common().Type
	case *ast.Member:
		return e.Field.Type
	}
	if category := e.Info().Category; category != ast.RValue {
		return types.Of(&types.Reference{Elem: e.Type(), RValue: category == ast.XValue})
	}
	return e.Type()
}

// sourceText returns the source text of a range that lies in one file, for printing types.
func (c *Checker) sourceText(r source.Range) string {
	files := c.diags.Files
	begin, end := files.Spelling(r.Begin), files.Spelling(r.End)
	f := files.File(begin)
	if f == nil || f != files.File(end) || end < begin {
		return "..."
	}
	last := int(end - f.Base)
	return string(f.Text[begin-f.Base : last+lex.TokenLength(f.Text[last:])])
}

func (c *Checker) atomicOf(pos source.Pos, t types.Type) types.Type {
	if !t.Valid() {
		return t
	}
	kind := ""
	switch {
	case !c.requireComplete(pos, t, diag.InvalidAtomic, "incomplete", t):
		return types.Type{}
	case t.IsArray():
		kind = "array"
	case t.IsFunc():
		kind = "function"
	case t.IsReference():
		kind = "reference"
	case types.Is[*types.Atomic](t):
		kind = "atomic"
	case t.Quals() != types.Quals{}:
		kind = "qualified"
	default:
		return types.Of(&types.Atomic{Elem: t})
	}
	c.report(pos, diag.InvalidAtomic, kind, t)
	return types.Type{}
}

// maxBitInt is the widest _BitInt that every target has.
const maxBitInt = 128

func (c *Checker) bitInt(spec *syntax.DeclSpec) types.Type {
	if c.lang.C < 2023 {
		c.report(spec.Keyword.Pos, diag.BitIntExtension, c.lang.IsCXX())
	}
	bits, ok := c.intConstant(c.expr(spec.BitInt), nil)
	unsigned := spec.Sign.Name == "unsigned"
	switch {
	case !ok:
	case bits < 1 || bits < 2 && !unsigned:
		c.report(spec.Keyword.Pos, diag.BitIntTooSmall, unsigned)
	case bits > maxBitInt:
		c.diags.NotImplemented(spec.Keyword.Pos, "_BitInt wider than %d bits", maxBitInt)
	default:
		return types.Of(&types.BitInt{Bits: int(bits), Unsigned: unsigned})
	}
	return types.Type{}
}

// missingType reports a declaration with no type specifier, and returns what C assumes.
func (c *Checker) missingType(s *specified, pos source.Pos) types.Type {
	switch {
	case s.Pipe != 0:
		c.report(pos, diag.PipeNeedsType)
		return types.Type{}
	case c.lang.IsCXX() || c.lang.C >= 2023:
		c.report(pos, diag.TypeSpecifierRequired)
		return types.Type{}
	case c.lang.C >= 1999:
		c.report(pos, diag.ImplicitInt, s.Range)
	}
	return c.qualifySpecified(s, types.Int.Type())
}

// complete reports whether t is complete, instantiating it if need be.
func (c *Checker) complete(pos source.Pos, t types.Type) bool {
	if r := types.As[*types.Record](t.Innermost()); r != nil && !r.Complete {
		c.instantiateClass(pos, r)
	}
	return t.IsComplete()
}

// requireComplete is complete, with a diagnostic and its notes when t is not.
func (c *Checker) requireComplete(pos source.Pos, t types.Type, kind diag.Kind, args ...any) bool {
	if !t.Valid() || c.complete(pos, t) {
		return t.Valid()
	}
	tag, _ := t.Innermost().Desugar().Node.(types.Entity)
	if r, ok := tag.(*types.Record); ok && r.Invalid || c.reportUndefinedTemplate(pos, t) {
		return false
	}
	c.report(pos, kind, args...)
	switch {
	case tag == nil || t.Innermost().IsComplete():
	case c.defining[tag]:
		c.report(tag.Naming().Pos, diag.DefinitionIncomplete, t.Innermost().Desugar().Unqualified())
	default:
		c.report(tag.Naming().Pos, diag.ForwardDeclaration, t.Innermost().Desugar().Unqualified())
	}
	return false
}

// writtenAccess returns the first access qualifier among attributes, or else the default one.
func writtenAccess(attrs []*syntax.Attr) lang.Access {
	for _, a := range attrs {
		if access, ok := accessOf(a); ok {
			return access
		}
	}
	return lang.ReadOnly
}

func (c *Checker) tokenText(pos source.Pos) string {
	return c.sourceText(source.Range{Begin: pos, End: pos})
}
