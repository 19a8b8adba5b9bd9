package sema

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// explicitSpecialization checks the declaration after template<>.
func (c *Checker) explicitSpecialization(decl syntax.Decl) {
	spec, declarator := declaratorOf(decl)
	name := declaredName(decl)
	switch {
	case name == nil || spec == nil:
		c.report(decl.Span().Begin, diag.TemplateDeclaresNothing)
	case declarator == nil:
		c.specializeClass(spec.Record)
	default:
		d := c.declarator(c.specifiers(spec), declarator)
		if d.broken {
			return
		}
		if !name.IsSimple() {
			defer c.leave(c.reenter(d.in))
		}
		if def, _ := decl.(*syntax.FuncDef); d.typ.IsFunc() {
			c.specializeFunction(d, def)
		} else {
			c.specializeVariable(d)
		}
	}
}

func (c *Checker) specializeClass(spec *syntax.RecordSpec) {
	name := spec.Name
	r := types.As[*types.Record](c.namedType(name))
	switch {
	case r == nil:
	case r.Template == nil:
		c.diags.NotImplemented(name.Pos, "specializing a member class")
	case r.Complete && isInstantiated(r):
		c.report(name.Pos, diag.SpecializedAfterUse, types.Of(r))
		c.report(c.class(r).instantiatedAt, diag.FirstInstantiatedHere)
	case r.Complete && spec.Defines:
		c.report(name.Pos, diag.Redefinition, r)
		c.report(r.Pos, diag.PreviousDefinition)
	case !r.Complete:
		if ast.ClassOf(r).Instance, r.Pos = ast.ExplicitSpecialization, name.Pos; spec.Defines {
			defer c.leave(c.reenter(c.scopeOf(r.Parent)))
			c.defineRecord(r, spec)
		}
	}
}

func (c *Checker) specializeFunction(d *declared, def *syntax.FuncDef) {
	written := c.newFunc(d)
	f := c.functionNamedBy(d, written, diag.NoTemplateForSpecialization)
	switch {
	case f == nil:
		return
	case f.Instance != ast.ExplicitSpecialization && (f.Used || f.Instance != ast.ImplicitInstance):
		c.report(d.Pos, diag.SpecializedAfterUse, f)
		c.report(c.firstRequest(f), diag.FirstInstantiatedHere)
		return
	case def != nil && f.Body != nil:
		c.report(d.Pos, diag.Redefinition, f)
		c.report(f.Pos, diag.PreviousDefinition)
		return
	}
	delete(c.lazy, f)
	f.Instance, f.Pos, f.Inline, f.Constexpr, f.Deleted = ast.ExplicitSpecialization, d.Pos, written.Inline, written.Constexpr, false
	if def != nil {
		c.defineFrom(f, d, def)
	}
}

// firstRequest returns where the definition of d was first needed.
func (c *Checker) firstRequest(d ast.Decl) source.Pos {
	if at := slices.IndexFunc(c.queue, func(r request) bool { return r.decl == d }); at >= 0 {
		return c.queue[at].pos
	}
	return d.Naming().Pos
}

// functionNamedBy returns the specialisation or the member that an explicit specialisation or instantiation names.
func (c *Checker) functionNamedBy(d *declared, written *ast.Func, noMatch diag.Error) *ast.Func {
	entities := c.findIn(d.in, d.name, ordinaryNames)
	if written.Kind == ast.Constructor || written.Kind == ast.Conversion {
		entities = c.class(d.in.record()).templates
	}
	if r := d.in.record(); r != nil && isInstantiated(r) && !d.Name.HasArgs && (!slices.ContainsFunc(entities, isFunctionTemplate) || c.hasPlainMember(r, written)) {
		f, _ := c.memberDeclaredBy(d).(*ast.Func)
		return f
	}
	explicit, ok := c.explicitArguments(d.Name)
	if !ok {
		return nil
	}
	var matches []*ast.Func
	var explain []func()
	for _, entity := range entities {
		if t, ok := entity.(*template); ok && t.kind == functionTemplate {
			f, why := c.matchDeclaration(t, explicit, written)
			if why == nil {
				matches = append(matches, f)
			}
			explain = append(explain, func() { c.noteDeduction(t.Pos, why) })
		}
	}
	switch matches = keepBest(matches, func(a, b *ast.Func) int { return c.compareSpecializations(a, b, allParameters) }); len(matches) {
	case 1:
		return matches[0]
	case 0:
		c.report(d.Pos, noMatch, written)
		for _, note := range explain {
			note()
		}
	default:
		c.report(d.Pos, diag.AmbiguousSpecialization, written)
		for _, f := range matches {
			c.report(f.Pos, diag.FunctionTemplateMatches, f, c.bindingsText(f.Template.(*template), f.Args))
		}
	}
	return nil
}

func (c *Checker) hasPlainMember(r *types.Record, written *ast.Func) bool {
	return slices.ContainsFunc(ast.ClassOf(r).Methods, func(f *ast.Func) bool { return f.Name == written.Name && types.Same(f.Type, written.Type) })
}

// matchDeclaration specialises a function template to have the type and the side of a declaration.
func (c *Checker) matchDeclaration(t *template, explicit []writtenArg, written *ast.Func) (*ast.Func, *deductionFailure) {
	f, why := c.deduceFromType(written.Pos, t, explicit, written.Type)
	if why != nil {
		return nil, why
	}
	have, want := f.Signature(), written.Signature()
	switch {
	case !slices.EqualFunc(have.Params, want.Params, types.SameUnqualified) || withoutSpace(have.This) != withoutSpace(want.This) ||
		!hasAuto(want.Result) && !types.Same(have.Result, want.Result):
		return nil, failure(diag.PatternMismatch, f.Type, written.Type)
	case c.lang.CUDA && writtenSide(f) != writtenSide(written):
		return nil, failure(diag.SidesDoNotMatch)
	}
	return f, nil
}

func (c *Checker) specializeVariable(d *declared) {
	var v *ast.Var
	if t, args := c.variableTemplateNamedBy(d); t == nil {
		v, _ = c.memberDeclaredBy(d).(*ast.Var)
	} else if known := c.knownInstance(t, args); known != nil {
		c.report(d.Pos, diag.SpecializedAfterUse, known)
	} else if args != nil {
		v = c.newTemplateVar(t, d, args)
	}
	if v == nil {
		return
	}
	delete(c.lazy, v)
	if v.Instance, v.Pos = ast.ExplicitSpecialization, d.Pos; v.Template != nil || d.Init.Style != syntax.NoInit {
		c.initializeVar(d, v)
	}
}

// variableTemplateNamedBy returns the template that a declaration names, or nil. After an error args is nil.
func (c *Checker) variableTemplateNamedBy(d *declared) (t *template, args []types.Arg) {
	t, _ = c.findIn(d.in, d.name, ordinaryNames).single().(*template)
	if t == nil || t.kind != variableTemplate {
		if d.in.record() == nil {
			c.report(d.Pos, diag.NotATemplate, d.Name)
		}
		return nil, nil
	}
	if args, ok := c.patternArguments(t, d.Name.NamePart); ok {
		return t, args
	}
	return t, nil
}

// explicitInstantiation checks [extern] template declaration.
func (c *Checker) explicitInstantiation(decl *syntax.Instantiation) {
	how := ast.ExplicitInstance
	if decl.Extern {
		how = ast.ExternInstance
	}
	spec, declarator := declaratorOf(decl.Decl)
	name := declaredName(decl.Decl)
	if name == nil {
		c.report(decl.Begin, diag.TemplateDeclaresNothing)
		return
	}
	if declarator == nil {
		c.instantiateClassExplicitly(name, how)
		return
	}
	if target := c.instantiatedBy(c.declarator(c.specifiers(spec), declarator)); target != nil {
		if target.Common().Instance == ast.ExplicitInstance && how == ast.ExplicitInstance {
			c.report(name.Pos, diag.DuplicateInstantiation, target)
			c.report(c.firstRequest(target), diag.PreviousInstantiation)
		}
		c.instantiateExplicitly(name.Pos, target, how)
	}
}

func (c *Checker) instantiateClassExplicitly(name *syntax.Name, how ast.Instance) {
	t := c.namedType(name)
	r := types.As[*types.Record](t)
	if r == nil || !isInstantiated(r) {
		return
	}
	class := ast.ClassOf(r)
	if class.Instance = how; !c.requireComplete(name.Pos, t, diag.InitializingIncomplete, t) {
		return
	}
	if r.Pos = name.Pos; class.Destructor.Implicit {
		class.Destructor.Pos = name.Pos
	}
	c.instantiateMembers(name.Pos, r, how)
}

// instantiatedBy returns the function or variable that an explicit instantiation names, or nil.
func (c *Checker) instantiatedBy(d *declared) ast.Decl {
	if d.broken {
		return nil
	}
	if d.typ.IsFunc() {
		var written *ast.Func
		c.trial(func() { written = c.newFunc(d) })
		if f := c.functionNamedBy(d, written, diag.NoTemplateForInstantiation); f != nil {
			return f
		}
		return nil
	}
	t, args := c.variableTemplateNamedBy(d)
	if t == nil {
		return c.memberDeclaredBy(d)
	}
	if args == nil {
		return nil
	}
	v, _ := c.variableInstance(d.Pos, t, args).(ast.Decl)
	return v
}

func (c *Checker) instantiateExplicitly(pos source.Pos, d ast.Decl, how ast.Instance) {
	object := d.Common()
	if object.Instance == ast.ExplicitSpecialization || object.Instance == ast.ExplicitInstance {
		return
	}
	if object.Instance = how; how == ast.ExternInstance {
		return
	}
	f, _ := d.(*ast.Func)
	v, _ := d.(*ast.Var)
	if f != nil && f.Body != nil || v != nil && v.Defined {
		c.unit.Decls = append(c.unit.Decls, ast.TopLevel{Decl: d, Defines: true})
	} else if !c.defineNow(request{pos, d}) {
		c.queue = append(c.queue, request{pos, d})
	}
}

func (c *Checker) instantiateMembers(pos source.Pos, r *types.Record, how ast.Instance) {
	if !isInstantiated(r) {
		return
	}
	c.complete(pos, types.Of(r))
	ast.ClassOf(r).Instance = how
	c.attachOutOfLine(r)
	for _, member := range c.class(r).members {
		switch member := member.(type) {
		case *types.Record:
			c.instantiateMembers(pos, member, how)
		case ast.Decl:
			c.instantiateExplicitly(pos, member, how)
		}
	}
}
