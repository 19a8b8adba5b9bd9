package sema

import (
	"hash/maphash"
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// cxxState is what the checker keeps for classes and templates.
type cxxState struct {
	classes       map[*types.Record]*classInfo
	lazy          map[ast.Decl]*lazyDefinition
	boundEarly    map[*syntax.Name]found // the functions that each name in a template meant where it was written
	lambdaCounts  map[lambdaKey]int
	hasAllocators bool // the global operators new and delete have been declared

	classNest
	instantiations
}

// A classNest is the classes whose bodies are open.
type classNest struct {
	openClasses int
	late        []func() // what waits until the outermost one is complete
}

// A classInfo is what only the checker needs to know of a class.
type classInfo struct {
	record      *types.Record
	baseClauses []baseClause
	baseCount   int  // of base subobjects, direct or not
	nested      int  // how many bases and fields it has at any depth, with an array counted once
	notedPure   bool // a diagnostic has listed its pure functions

	access     memberAccess // of the next member
	restricted map[types.Entity]memberAccess
	friends    []types.Entity

	templates      found // the constructor and conversion function templates
	inherits       []*inheritance
	members        found // its functions, static variables and classes, in order
	fieldInits     map[*types.Field]*fieldInit
	virtuals       []*ast.Func  // the final overriders, inherited ones too
	unmarked       []overriding // those that lack override and final
	marksOverrides bool
	implicit       [notSpecial]bool // whether each implicit member has had its chance to be declared

	body           *syntax.RecordSpec // of a member of an instantiation, until it is instantiated itself
	lambda         *closure
	pattern        *template   // the primary template or partial specialisation that it instantiates
	argumentParts  int         // see fingerprint
	patternArgs    []types.Arg // of the pattern's own parameters
	instantiatedAt source.Pos
	attached       int // how many of the pattern's out-of-line members it has taken in
}

func (c *Checker) startCXX() {
	if c.lang.IsCXX() {
		c.classes, c.lazy = map[*types.Record]*classInfo{}, map[ast.Decl]*lazyDefinition{}
		c.boundEarly, c.lambdaCounts = map[*syntax.Name]found{}, map[lambdaKey]int{}
		c.diags.Context, c.seed = c.noteInstantiations, maphash.MakeSeed()
	}
}

func (c *Checker) class(r *types.Record) *classInfo {
	if c.classes[r] == nil {
		c.classes[r] = &classInfo{record: r}
	}
	return c.classes[r]
}

// classBody checks the bases and members of a C++ class, and completes it.
func (c *Checker) classBody(r *types.Record, spec *syntax.RecordSpec) {
	if c.dependent {
		r.Invalid = true
		return
	}
	info := c.class(r)
	info.access = memberAccess{level: defaultAccess(r)}
	class := ast.ClassOf(r)
	if !types.IsMember(r) {
		class.Attrs = c.withPragmaVisibility(class.Attrs)
	}
	if spec.Final {
		class.Attrs = append(class.Attrs, &ast.Attr{Name: "final", Pos: r.Pos})
	}
	if outer, nested := r.Parent.(*types.Record); nested && r.Template == nil && ast.ClassOf(r).Instance == ast.NotInstance && isInstantiated(outer) {
		ast.ClassOf(r).Instance = ast.ClassOf(outer).Instance
	}
	c.openClasses++
	for i := range spec.Bases {
		base := &spec.Bases[i]
		c.expandIf(base.Expand, base.Name, func() { c.addBase(info, base) })
	}
	for _, member := range spec.Members {
		c.member(info, member)
	}
	c.finishClass(info)
	if c.openClasses--; c.openClasses == 0 {
		late := c.late
		c.late = nil
		for _, check := range late {
			check()
		}
	}
}

// later runs a check in the current context, once the classes around it are complete.
func (c *Checker) later(check func()) {
	here := c.context
	c.late = append(c.late, func() { c.within(here, check) })
}

// within runs a check in another context. In a template, the pragmas are those of its definition.
func (c *Checker) within(other context, check func()) {
	saved, pragmas := c.context, c.pragmaState
	c.context = other
	for s := other.scope; s != nil && !s.encloses(saved.scope); s = s.parent {
		if s.source != nil {
			c.pragmaState = s.source.pragmas
			break
		}
	}
	check()
	c.context, c.pragmaState = saved, pragmas
}

// isInstantiated reports whether the members of r are defined only when they are needed.
func isInstantiated(r *types.Record) bool {
	how := ast.ClassOf(r).Instance
	return how != ast.NotInstance && how != ast.ExplicitSpecialization
}

// finishClass completes a class whose members have all been declared.
func (c *Checker) finishClass(info *classInfo) {
	r := info.record
	c.completeRecord(r)
	c.checkMembersTogether(info)
	c.countNested(info)
	for _, f := range ast.ClassOf(r).Methods {
		if f.Defaulted {
			c.settleDefaulted(f)
		}
	}
	c.declareSpecial(info, destructorMember)
	r.NonPOD, r.NonTrivialCalls = !c.isLayoutPOD(info), !c.passesInRegisters(info)
}

// maxNestedMembers bounds what a walk through all the parts of a class visits.
const maxNestedMembers = 1 << 20

func (c *Checker) countNested(info *classInfo) {
	for _, t := range subobjects(info.record) {
		if info.nested++; t.IsRecord() {
			info.nested += c.class(types.As[*types.Record](t)).nested
		}
	}
	if info.nested > maxNestedMembers {
		c.diags.NotImplemented(info.record.Pos, "a class with more than %d members at any depth", maxNestedMembers)
	}
}

// checkMembersTogether makes the checks that need all the members of a class.
func (c *Checker) checkMembersTogether(info *classInfo) {
	r := info.record
	if field, ok := c.scopeOf(r).names[r.Name].single().(*types.Field); ok && len(constructorsIn(r)) > 0 {
		c.report(field.Pos, diag.MemberNamedAsClass, field)
	}
	if !info.marksOverrides || isInstantiated(r) {
		return
	}
	for _, o := range info.unmarked {
		c.report(o.by.Pos, diag.MissingOverride, o.by)
		c.report(o.old.Pos, diag.OverriddenHere)
	}
}

// subobjects returns the types of the direct bases and the fields of r, without array bounds.
func subobjects(r *types.Record) []types.Type {
	list := make([]types.Type, 0, len(r.Bases)+len(r.Fields))
	for _, base := range r.Bases {
		list = append(list, types.Of(base.Record))
	}
	for _, field := range r.Fields {
		list = append(list, field.Type.Innermost())
	}
	return list
}

// anySubobject reports whether a base or a field of class type has a property.
func anySubobject(r *types.Record, has func(*types.Record) bool) bool {
	return slices.ContainsFunc(subobjects(r), func(t types.Type) bool { return t.IsRecord() && has(types.As[*types.Record](t)) })
}

// isLayoutPOD applies C++98's definition, which the ABI keeps.
func (c *Checker) isLayoutPOD(info *classInfo) bool {
	r := info.record
	declaresMember := slices.ContainsFunc(ast.ClassOf(r).Methods, func(f *ast.Func) bool {
		return !f.Implicit && (f.Kind == ast.Constructor || c.specialKind(f) != notSpecial)
	})
	return len(r.Bases) == 0 && !r.Dynamic && !declaresMember && len(info.fieldInits) == 0 && r.Lambda == nil &&
		!slices.ContainsFunc(info.templates, isConstructorTemplate) &&
		!slices.ContainsFunc(r.Fields, func(f *types.Field) bool { return f.Access != types.Public || f.Type.IsReference() }) &&
		!anySubobject(r, func(sub *types.Record) bool { return sub.NonPOD })
}

func (c *Checker) passesInRegisters(info *classInfo) bool {
	r, class := info.record, ast.ClassOf(info.record)
	if r.Dynamic || !class.Destructor.Trivial && !class.Destructor.Deleted {
		return false
	}
	if !c.declaresAny(r, copyConstructor, moveConstructor, moveAssignment) && !anySubobject(r, func(sub *types.Record) bool { return sub.NonTrivialCalls }) {
		return true
	}
	copies := false
	for _, entity := range c.constructors(r) {
		if f, ok := entity.(*ast.Func); ok && !f.Deleted && (c.specialKind(f) == copyConstructor || c.specialKind(f) == moveConstructor) {
			if copies = true; !f.Trivial {
				return false
			}
		}
	}
	return copies
}

// isAggregate reports whether a braced list initialises the members of t one by one.
func (c *Checker) isAggregate(t types.Type) bool {
	r := types.As[*types.Record](t)
	if r == nil || !c.lang.IsCXX() {
		return r != nil || t.IsArray()
	}
	info, year := c.class(r), c.lang.CPlusPlus
	constructs := slices.ContainsFunc(ast.ClassOf(r).Methods, func(f *ast.Func) bool {
		return f.Kind == ast.Constructor && !f.Implicit && (isUserProvided(f) || f.Explicit || year >= 2020)
	})
	return !constructs && !r.Dynamic && r.Lambda == nil && len(info.inherits) == 0 && (len(info.fieldInits) == 0 || year >= 2014) &&
		!slices.ContainsFunc(info.templates, isConstructorTemplate) &&
		!slices.ContainsFunc(r.Fields, func(f *types.Field) bool { return f.Access != types.Public }) &&
		!slices.ContainsFunc(r.Bases, func(b types.Base) bool { return year < 2017 || b.Access != types.Public })
}

func isConstructorTemplate(e types.Entity) bool { return e.(*template).shape.Kind == ast.Constructor }

// constructors returns all the constructors and constructor templates of a complete class.
func (c *Checker) constructors(r *types.Record) found {
	info := c.class(r)
	for _, member := range [...]specialMember{defaultConstructor, copyConstructor, moveConstructor} {
		c.declareSpecial(info, member)
	}
	var list found
	for _, f := range ast.ClassOf(r).Methods {
		if f.Kind == ast.Constructor && f.Template == nil && !(f.Deleted && isIgnoredMove(c.specialKind(f), f)) {
			list = append(list, f)
		}
	}
	for _, t := range info.templates {
		if isConstructorTemplate(t) {
			list = append(list, t)
		}
	}
	return append(list, c.inheritedConstructors(info, list)...)
}

// conversionFunctions returns the conversion functions and templates of e's class that are not hidden.
func (c *Checker) conversionFunctions(e ast.Expr) found {
	if t := e.Type(); t.IsRecord() && c.complete(e.Info().Pos, t) {
		return c.conversionsIn(types.As[*types.Record](t))
	}
	return nil
}

func (c *Checker) conversionsNamed(r *types.Record, name string) found {
	return slices.DeleteFunc(c.conversionsIn(r), func(e types.Entity) bool { return e.Naming().Name != name })
}

func (c *Checker) conversionsIn(r *types.Record) (list found) {
	for _, f := range ast.ClassOf(r).Methods {
		if f.Kind == ast.Conversion && f.Template == nil {
			list = append(list, f)
		}
	}
	for _, t := range c.class(r).templates {
		if !isConstructorTemplate(t) {
			list = append(list, t)
		}
	}
	own := list
	for _, base := range r.Bases {
		list = list.union(slices.DeleteFunc(c.conversionsIn(base.Record), func(inherited types.Entity) bool {
			return slices.ContainsFunc(own, func(e types.Entity) bool { return e.Naming().Name == inherited.Naming().Name })
		}))
	}
	return list
}

// thisObjectType returns the type of *this, or the zero Type where there is no this.
func (c *Checker) thisObjectType() types.Type {
	switch l := c.currentClosure(); {
	case l != nil:
		return l.thisObject
	case c.fn != nil && c.fn.decl.HasThis():
		return types.Of(c.fn.decl.Record()).With(c.fn.decl.Signature().This)
	case c.fn == nil && c.initializing != nil:
		return types.Of(c.initializing.Record()).InSpace(c.plainPointeeSpace())
	}
	return types.Type{}
}

// this returns the this pointer, or nil outside a member function.
func (c *Checker) this(pos source.Pos) ast.Expr {
	object := c.thisObjectType()
	if !object.Valid() {
		return nil
	}
	if l := c.currentClosure(); l != nil && !c.unevaluated {
		return c.capturedThis(pos, l)
	}
	return thisPointer(pos, object)
}

func thisPointer(pos source.Pos, object types.Type) ast.Expr {
	return &ast.This{ExprInfo: infoAt(pos, types.PointerTo(object), ast.RValue)}
}

// infoAt describes an expression that the compiler makes up.
func infoAt(pos source.Pos, t types.Type, category ast.Category) ast.ExprInfo {
	return ast.ExprInfo{Range: source.Range{Begin: pos, End: pos}, Pos: pos, Typ: t, Category: category}
}
