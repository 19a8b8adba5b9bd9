package sema

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// recordSpec resolves, declares or defines a struct, union or class.
func (c *Checker) recordSpec(spec *syntax.RecordSpec, friend bool) types.Type {
	use := tagUse{spec.Keyword, spec.Name, spec.Defines, spec.Defines || spec.Alone && !friend}
	earlier, ok := c.earlierTag(use)
	if !ok {
		return types.Type{}
	}
	r, _ := earlier.(*types.Record)
	if r == nil {
		r = c.newRecord(tagNamed(spec.Keyword.Name), c.tagName(use))
		c.enterTag(use, r)
	} else if spec.Defines && !c.allowsDefinition(use, r, r.Complete) {
		return types.Type{}
	}
	switch {
	case !spec.Defines:
		c.applyRecordAttrs(r, spec.Attrs)
		c.noteTypeUse(spec.Name.Pos, r)
	case spec.Name != nil && !spec.Name.IsSimple():
		defer c.leave(c.reenter(c.scopeOf(r.Parent)))
		fallthrough
	default:
		c.defineRecord(r, spec)
	}
	return c.elaborated(use, r)
}

// newRecord makes an incomplete record with its ast.Class, and enters it nowhere.
func (c *Checker) newRecord(tag types.Tag, named types.Named) *types.Record {
	r := &types.Record{Named: named, Tag: tag}
	r.Decl = &ast.Class{Record: r}
	return r
}

func (c *Checker) applyRecordAttrs(r *types.Record, written []*syntax.Attr) {
	class := ast.ClassOf(r)
	class.Attrs = append(class.Attrs, c.declAttrs(written, r)...)
	r.Packed, r.Align = class.Attrs.Has("packed"), writtenAlignment(class.Attrs)
	c.noteTransparency(types.Of(r), class.Attrs)
	r.Surface, r.Texture = class.Attrs.Has("device_builtin_surface_type"), class.Attrs.Has("device_builtin_texture_type")
}

// defineRecord applies spec's attributes, enters r's scope, and checks the members: in C++ by classBody.
func (c *Checker) defineRecord(r *types.Record, spec *syntax.RecordSpec) {
	c.applyRecordAttrs(r, spec.Attrs)
	r.MaxAlign, c.defining[r] = c.packing, true
	members := c.scopeOf(r)
	members.parent = c.scope
	defer func(outer *scope, sole bool) { c.scope, c.soleExtern = outer, sole }(c.scope, c.soleExtern)
	c.scope, c.soleExtern = members, false
	if c.lang.IsCXX() {
		c.classBody(r, spec)
		return
	}
	for _, member := range spec.Members {
		c.fieldDecl(r, member)
	}
	c.completeRecord(r)
}

func (c *Checker) fieldDecl(r *types.Record, member syntax.Decl) {
	decl, ok := member.(*syntax.SimpleDecl)
	if !ok {
		c.decl(member)
		return
	}
	spec := c.specifiers(decl.Spec)
	if len(decl.Declarators) == 0 {
		c.tagOnly(spec)
	}
	for _, written := range decl.Declarators {
		c.addField(r, c.declarator(spec, written))
	}
}

// addField appends a field to r and enters it in r's scope. It ignores d.Init.
// A field that draws an error makes r invalid.
func (c *Checker) addField(r *types.Record, d *declared) *types.Field {
	f := &types.Field{Named: types.Named{Name: d.name, Pos: d.Pos, Parent: r}, Type: d.typ, Index: len(r.Fields)}
	if !d.broken || d.spec.unsupported {
		c.checkFieldType(d)
	}
	if d.BitWidth != nil && !d.broken {
		c.setBitWidth(f, d)
	}
	attrs := c.declAttrs(d.attrs, f)
	f.Packed, f.Align = attrs.Has("packed"), writtenAlignment(attrs)
	if r.Invalid = r.Invalid || d.broken; d.broken && (!f.Type.IsComplete() || f.Type.IsFunc() || isVariablyModified(f.Type)) {
		f.Type = types.Int.Type()
	}
	r.Fields = append(r.Fields, f)
	c.enterMember(r, f, diag.DuplicateMember)
	return f
}

func (c *Checker) enterMember(r *types.Record, member types.Entity, clash diag.Error) {
	n, members := member.Naming(), c.scopeOf(r)
	if old := members.names[n.Name]; len(old) > 0 {
		c.report(n.Pos, clash, member, r.Tag == types.Union)
		c.notePrevious(old[0], diag.PreviousDeclaration)
	} else if n.Name != "" {
		members.add(member)
	}
}

func (c *Checker) checkFieldType(d *declared) {
	t := d.typ
	switch elem := t.Innermost(); {
	case t.IsFunc():
		c.fail(d, d.Pos, diag.FieldOfFunctionType, diag.Name(d.name))
	case !c.requireComplete(d.Pos, elem, diag.IncompleteField, elem):
		d.broken = true
	case t.Space() != lang.Default:
		c.fail(d, d.Pos, diag.FieldAddressSpace)
	case c.lang.IsOpenCL() && (isOpenCLHandle(t) && t.Opaque() != lang.Pipe || t.Basic() == types.Event):
		c.fail(d, d.Pos, diag.OpenCLFieldType, t)
	case c.lang.IsOpenCL() && d.BitWidth != nil && !c.hasExtension("__cl_clang_bitfields"):
		c.fail(d, d.Pos, diag.OpenCLBitField)
	case isVariablyModified(t):
		c.fail(d, d.Pos, diag.VariableSizedField)
	}
}

func (c *Checker) setBitWidth(f *types.Field, d *declared) {
	what := "anonymous bit-field"
	if f.Name != "" {
		what = "bit-field '" + f.Name + "'"
	}
	if !f.Type.Underlying().IsInteger() {
		c.fail(d, f.Pos, diag.BitFieldType, what, f.Type)
		return
	}
	width, ok := c.intConstant(c.expr(d.BitWidth), nil)
	switch bits := int64(c.layouts.Bits(f.Type)); {
	case !ok:
		d.broken = true
	case width == 0 && f.Name != "":
		c.fail(d, f.Pos, diag.BitFieldZero, f)
	case width < 0:
		c.fail(d, f.Pos, diag.BitFieldNegative, what, width)
	case width > bits && !c.lang.IsCXX():
		c.fail(d, f.Pos, diag.BitFieldTooWide, what, width, bits)
	case width > 8*c.layouts.Size(f.Type):
		c.diags.NotImplemented(f.Pos, "a bit-field wider than its type")
	default:
		f.BitField, f.Width = true, int(width)
	}
}

// anonymousMember makes inner an unnamed field of r, and its fields visible in r.
func (c *Checker) anonymousMember(r, inner *types.Record) {
	inner.Anonymous = true
	holder := &types.Field{Named: types.Named{Pos: inner.Pos, Parent: r}, Type: types.Of(inner), Index: len(r.Fields)}
	r.Fields, r.Invalid = append(r.Fields, holder), r.Invalid || inner.Invalid
	c.exposeFields(r, []*types.Field{holder})
}

func (c *Checker) exposeFields(r *types.Record, path []*types.Field) {
	for _, f := range types.As[*types.Record](path[len(path)-1].Type).Fields {
		longer := append(slices.Clip(path), f)
		if isAnonymousMember(f) {
			c.exposeFields(r, longer)
			continue
		}
		member := &indirectField{Named: types.Named{Name: f.Name, Pos: f.Pos, Parent: r}, path: longer}
		if types.As[*types.Record](path[0].Type).Tag == types.Union {
			c.enterMember(r, member, diag.AnonymousUnionClash)
		} else {
			c.enterMember(r, member, diag.AnonymousStructClash)
		}
	}
}

func isAnonymousMember(f *types.Field) bool { return f.Name == "" && f.Type.IsRecord() }

func isUnboundedArray(t types.Type) bool {
	array := types.As[*types.Array](t)
	return array != nil && array.Len == types.Unbounded
}

func endsInFlexibleArray(t types.Type) bool {
	r := types.As[*types.Record](t)
	return r != nil && len(r.Fields) > 0 && isUnboundedArray(r.Fields[len(r.Fields)-1].Type)
}

// completeRecord makes the checks that need all the fields, and sets r.Complete.
func (c *Checker) completeRecord(r *types.Record) {
	if len(r.Bases) > 0 && len(r.Bases)+len(r.Fields) > 1 || slices.ContainsFunc(r.Fields, func(f *types.Field) bool { return f.BitField }) {
		c.refuseOnWindows(r.Pos, "the layout of bases and bit-fields")
	}
	for i, f := range r.Fields {
		if isUnboundedArray(f.Type) && r.Tag != types.Union && i < len(r.Fields)-1 {
			c.report(f.Pos, diag.FlexibleArrayNotLast, f, f.Type, r.Tag.String())
			c.report(r.Fields[i+1].Pos, diag.NextField)
			r.Invalid = true
		}
		if endsInFlexibleArray(f.Type) && r.Tag != types.Union && i < len(r.Fields)-1 {
			c.report(f.Pos, diag.FlexibleRecordNotLast, f, f.Type)
		}
	}
	if len(r.Fields) == 0 && !c.lang.IsCXX() {
		c.report(r.Pos, diag.EmptyRecord, r.Tag.String())
	}
	c.checkBuiltinHandleClass(r)
	delete(c.defining, r)
	r.Complete = true
}

// anonymousVar declares the object of an anonymous union outside a class, and makes its fields visible.
func (c *Checker) anonymousVar(spec *specified, r *types.Record) *ast.Var {
	switch {
	case r.Tag != types.Union:
		c.report(r.Pos, diag.AnonymousStructOutsideClass)
		return nil
	case !c.scope.isLocal():
		c.diags.NotImplemented(spec.Begin, "an anonymous union at namespace scope")
	case spec.storage != "":
		c.diags.NotImplemented(spec.Begin, "an anonymous union with a storage class")
	}
	r.Anonymous = true
	d := &declared{InitDeclarator: &syntax.InitDeclarator{Declarator: &syntax.Declarator{Pos: r.Pos}}, spec: spec, in: c.scope, typ: spec.typ}
	v := c.newVar(d)
	c.initializeVar(d, v)
	for name, meaning := range c.scopeOf(r).names {
		member := &indirectField{Named: *meaning[0].Naming(), object: v}
		switch field := meaning[0].(type) {
		case *types.Field:
			member.path = []*types.Field{field}
		case *indirectField:
			member.path = field.path
		default:
			continue
		}
		if c.scope.names[name] != nil {
			c.diags.NotImplemented(r.Pos, "an anonymous union whose members hide names of its scope")
		}
		c.scope.add(member)
	}
	return v
}

// noteTransparency applies the attribute transparent_union, which only C has.
func (c *Checker) noteTransparency(t types.Type, attrs ast.Attrs) {
	attr, r := attrs.Get("transparent_union"), types.As[*types.Record](t)
	if attr == nil {
		return
	}
	if c.lang.IsCXX() || r == nil || r.Tag != types.Union || len(r.Fields) == 0 || r.Fields[0].Type.Lane().IsFloat() ||
		slices.ContainsFunc(r.Fields, func(f *types.Field) bool { return c.layouts.Size(f.Type) != c.layouts.Size(r.Fields[0].Type) }) {
		c.diags.NotImplemented(attr.Pos, "the attribute transparent_union in this place")
	}
	r.Transparent = true
}

func (c *Checker) warnAnonymousMember(r *types.Record) {
	if c.lang.IsCXX() && r.Tag != types.Union {
		c.report(r.Pos, diag.AnonymousStructInCXX)
	} else if !c.lang.IsCXX() && c.lang.C < 2011 {
		c.report(r.Pos, diag.AnonymousMemberInC99, r.Tag.String())
	}
}
