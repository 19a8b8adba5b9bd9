package sema

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

func (c *Checker) member(info *classInfo, d syntax.Decl) {
	switch d := d.(type) {
	case *syntax.AccessSpec:
		info.access = memberAccess{level: accessNamed(d.Access), written: true}
	case *syntax.SimpleDecl:
		c.memberDecl(info, d)
	case *syntax.FuncDef:
		decl := c.declarator(c.specifiers(d.Spec), d.Declarator)
		if f := c.memberFunc(info, decl, true); f != nil {
			c.defineMember(info, f, d)
		}
	case *syntax.Using:
		if !c.inheritConstructors(info, d) {
			c.decl(d)
		}
	case *syntax.Alias:
		c.decl(d)
		info.restrict(c.scope.names[d.Name.Name]...)
	default:
		c.decl(d)
	}
}

func (c *Checker) memberDecl(info *classInfo, d *syntax.SimpleDecl) {
	if d.Spec.Friend != source.NoPos && len(d.Declarators) == 0 {
		c.friendClass(info, d.Spec)
		return
	}
	spec := c.memberSpecifiers(info, d)
	if tag, ok := spec.typ.Desugar().Node.(types.Entity); ok && spec.Name == nil && tag.Naming().Parent == info.record {
		info.restrict(tag)
		info.members = info.members.union(found{tag})
	}
	if len(d.Declarators) == 0 {
		c.tagOnly(spec)
	}
	for _, declarator := range d.Declarators {
		switch decl := c.declarator(spec, declarator); {
		case spec.Storage.Name == "typedef":
			info.restrict(c.declareTypedef(decl))
		case decl.typ.IsFunc() || d.Spec.Friend != source.NoPos:
			c.memberFunc(info, decl, false)
		case spec.Storage.Name == "static":
			c.staticMember(info, decl)
		default:
			c.dataMember(info, decl)
		}
	}
}

// memberSpecifiers is specifiers, except that a class nested in an instantiation is only declared until it is needed.
func (c *Checker) memberSpecifiers(info *classInfo, d *syntax.SimpleDecl) *specified {
	body := d.Spec.Record
	if body == nil || !body.Defines || body.Name == nil || len(d.Declarators) > 0 || !isInstantiated(info.record) {
		return c.specifiers(d.Spec)
	}
	head, declaration := *body, *d.Spec
	head.Defines, head.Alone, head.Attrs, declaration.Record = false, true, nil, &head
	spec := c.specifiers(&declaration)
	if r := types.As[*types.Record](spec.typ); r != nil {
		ast.ClassOf(r).Instance, c.class(r).body = ast.ImplicitInstance, body
	}
	return spec
}

func (c *Checker) dataMember(info *classInfo, d *declared) {
	switch c.rejectFunctionSpecifiers(d.spec); {
	case d.spec.Constexpr != source.NoPos:
		c.report(d.spec.Constexpr, diag.ConstexprField, d.Init.Style != syntax.NoInit)
	case d.spec.storage != "" && d.spec.storage != "mutable":
		c.report(d.spec.Storage.Pos, diag.MemberStorage)
	}
	if c.declareProperty(info.record, d) {
		return
	}
	c.requireConcrete(d.Pos, d.typ, "field")
	field := c.addField(info.record, d)
	if field == nil {
		return
	}
	field.Access, field.Mutable = info.access.level, d.spec.Storage.Name == "mutable"
	info.restrict(field)
	if d.Init.Style == syntax.NoInit {
		return
	}
	if info.fieldInits == nil {
		info.fieldInits = map[*types.Field]*fieldInit{}
	}
	info.fieldInits[field] = &fieldInit{written: d.Init, scope: c.scope}
	if !isInstantiated(info.record) {
		c.later(func() { c.defaultMemberInit(d.Pos, field) })
	}
}

func (c *Checker) staticMember(info *classInfo, d *declared) {
	v := c.declareVar(d, c.newVar(d))
	v.Access, v.Instance = info.access.level, memberInstance(info.record)
	info.restrict(v)
	info.members = append(info.members, v)
	constant := v.Type.Quals().Const
	switch {
	case d.BitWidth != nil:
		c.report(d.Pos, diag.StaticBitField, v)
	case linkageIn(info.record) == ast.NoLinkage:
		c.report(d.Pos, diag.StaticInLocalClass, v, info.record.Tag.String(), info.record)
	case v.Invalid, d.Init.Style == syntax.NoInit && !v.Inline && !v.Constexpr:
	case constant && !v.Inline && !v.Constexpr && !v.Type.Underlying().IsInteger():
		c.report(d.Pos, diag.InClassInitNeedsConstexpr, v.Type)
	case v.Inline && v.Instance == ast.ImplicitInstance && !hasAuto(v.Type) && !isUnboundedArray(v.Type):
		c.defineLazily(v, diag.InStaticMember, func() { c.initializeVar(d, v) })
	default:
		c.initializeVar(d, v)
	}
}

// memberInstance returns the Instance of a new member of r.
func memberInstance(r *types.Record) ast.Instance {
	if isInstantiated(r) {
		return ast.ImplicitInstance
	}
	return ast.NotInstance
}

// memberFunc declares a member function or a friend. It returns nil if there is nothing to define.
func (c *Checker) memberFunc(info *classInfo, d *declared, defines bool) *ast.Func {
	if d.spec.Friend != source.NoPos {
		return c.friendFunc(info, d, defines)
	}
	if !d.typ.IsFunc() {
		return nil
	}
	fresh := c.newFunc(d)
	f := c.declareFunc(d, fresh, defines)
	if f != fresh || f.Invalid {
		return nil
	}
	f.Access, f.Instance = info.access.level, memberInstance(info.record)
	info.restrict(f)
	if info.members = append(info.members, f); f.Kind == ast.Destructor {
		ast.ClassOf(info.record).Destructor = f
	}
	c.checkMemberFunc(f, d)
	c.checkVirtual(info, f, d)
	if f.Instance == ast.NotInstance && slices.ContainsFunc(f.Params, c.hasDefault) {
		c.later(func() { c.checkDefaultValues(f) })
	}
	return f
}

func (c *Checker) checkDefaultValues(f *ast.Func) {
	for _, p := range f.Params {
		if c.hasDefault(p) {
			c.defaultArg(p)
		}
	}
}

func (c *Checker) checkMemberFunc(f *ast.Func, d *declared) {
	sig := f.Signature()
	switch {
	case d.Init.Style != syntax.NoInit:
		c.report(f.Pos, diag.NotPureSpecifier)
	case f.Kind == ast.Constructor && c.requiredArguments(f) <= 1 && len(sig.Params) > 0 && types.As[*types.Record](sig.Params[0]) == f.Record():
		c.report(f.Params[0].Pos, diag.CopyConstructorByValue)
		f.Invalid = true
	case d.spec.Explicit != source.NoPos && f.Kind != ast.Constructor && f.Kind != ast.Conversion:
		c.report(d.spec.Explicit, diag.ExplicitMisplaced)
	}
}

// defineMember takes a definition that stands inside a class.
func (c *Checker) defineMember(info *classInfo, f *ast.Func, def *syntax.FuncDef) {
	f.Inline = true
	switch {
	case def.Deleted:
		f.Deleted = true
	case def.Defaulted:
		f.Defaulted = c.checkDefaultable(f)
	case isInstantiated(info.record):
		f.Instance = ast.ImplicitInstance
		c.defineLazily(f, diag.InMemberFunction, func() { c.defineWithPacks(f, def) })
	default:
		c.later(func() { c.defineWithPacks(f, def) })
	}
}

func (c *Checker) friendFunc(info *classInfo, d *declared, defines bool) *ast.Func {
	if !d.typ.IsFunc() {
		c.report(d.Pos, diag.FriendNotFunction)
		return nil
	}
	if d.Name.HasArgs {
		info.friends = append(info.friends, c.lookupName(d.name)...)
		return nil
	}
	if d.Name.IsSimple() {
		d.in = c.scope.namespace()
	}
	f := c.declareFunc(d, c.newFunc(d), defines)
	info.friends = append(info.friends, f)
	return f
}

func (c *Checker) friendClass(info *classInfo, spec *syntax.DeclSpec) {
	if r := spec.Record; r != nil && r.Name != nil && r.Name.IsSimple() && len(c.findOutwards(r.Name.Name, tagNames)) == 0 {
		defer c.leave(c.reenter(c.scope.namespace()))
	}
	used := *spec
	if spec.Record != nil {
		reference := *spec.Record
		reference.Alone, used.Record = false, &reference
	}
	if friend := types.As[*types.Record](c.specifiers(&used).typ); friend != nil {
		info.friends = append(info.friends, friend)
	}
}
