package sema

import (
	"hash/maphash"
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

const (
	maxInstantiationDepth = 1024
	maxInstances          = 100_000   // specialisations in one translation unit
	maxArgumentParts      = 20_000    // types and values in one specialisation's arguments, spelled out
	maxTotalParts         = 2_000_000 // the same, over all specialisations
	shownInstantiations   = 10        // notes after one diagnostic
)

// instantiations is the state of template instantiation.
type instantiations struct {
	frames        []instantiationFrame
	noted         int // the depth whose frames the last diagnostic showed
	queue         []request
	instances     int
	argumentParts int          // of all instances
	seed          maphash.Seed // of fingerprints
	finishing     bool         // the end of the unit has been reached

	trials  int               // how many trials are running
	escaped []diag.Diagnostic // errors in what a trial had to instantiate, which are real
}

// A fingerprint sums up template arguments: equal ones have equal hashes.
type fingerprint struct {
	hash  uint64
	parts int // how many types and values it takes to spell them out
}

func (c *Checker) fingerprintOf(args []types.Arg) (sum fingerprint) {
	for _, arg := range args {
		if arg.Kind == types.PackArg {
			sum.add(c.fingerprintOf(arg.Pack))
			continue
		}
		sum.add(fingerprint{uint64(arg.Int) + maphash.Comparable(c.seed, arg.Entity), 1})
		c.addTypePrint(&sum, arg.Type)
	}
	return sum
}

func (sum *fingerprint) add(part fingerprint) {
	sum.hash, sum.parts = sum.hash*1_000_003+part.hash, sum.parts+part.parts
}

func (c *Checker) addTypePrint(sum *fingerprint, t types.Type) {
	for ; t.Valid() && sum.parts <= maxArgumentParts; t = t.Elem() {
		part := fingerprint{parts: 1}
		switch n := t.Desugar().Node.(type) {
		case types.Basic, *types.Enum:
			part.hash = maphash.Comparable(c.seed, n)
		case *types.Record:
			part = fingerprint{maphash.Comparable(c.seed, n), 1 + c.class(n).argumentParts}
		case *types.Array:
			part.hash = uint64(n.Len)
		case *types.Func:
			for _, each := range append(slices.Clip(n.Params), n.Result) {
				c.addTypePrint(sum, each)
			}
		}
		sum.add(part)
	}
}

// knownInstance returns the specialisation that t already has for some arguments, or nil.
func (c *Checker) knownInstance(t *template, args []types.Arg) types.Entity {
	for _, e := range t.instances[c.fingerprintOf(args).hash] {
		if types.SameArgs(e.Naming().Args, args) {
			return e
		}
	}
	return nil
}

func (c *Checker) addInstance(t *template, args []types.Arg, e types.Entity) {
	if c.instances++; c.instances > maxInstances {
		c.diags.NotImplemented(t.Pos, "more than %d template specializations", maxInstances)
	}
	key := c.fingerprintOf(args)
	if key.parts > maxArgumentParts {
		c.diags.NotImplemented(t.Pos, "template arguments made of more than %d types and values", maxArgumentParts)
	}
	if c.argumentParts += key.parts; c.argumentParts > maxTotalParts {
		c.diags.NotImplemented(t.Pos, "more than %d types and values in all template arguments", maxTotalParts)
	}
	if r, ok := e.(*types.Record); ok {
		c.class(r).argumentParts = key.parts
	}
	if t.instances == nil {
		t.instances = map[uint64][]types.Entity{}
	}
	e.Naming().Template, e.Naming().Args = t, args
	t.instances[key.hash] = append(t.instances[key.hash], e)
}

// templateFor returns the template that a name with arguments means, or nil after an error.
func (c *Checker) templateFor(e types.Entity, part syntax.NamePart) *template {
	if injected, ok := e.(*types.Record); ok && injected.Template != nil {
		e = injected.Template
	}
	t, _ := templateNamedBy(e).(*template)
	if isOpaque(e) {
		return nil
	}
	if t == nil || t.kind == functionTemplate {
		c.report(part.Pos, diag.NotATemplate, diag.Name(part.Name))
		return nil
	}
	return t
}

// specialize applies written arguments to a class, alias or variable template. It returns nil after an error.
func (c *Checker) specialize(e types.Entity, part syntax.NamePart) types.Entity {
	t := c.templateFor(e, part)
	if t == nil {
		return nil
	}
	args, ok := c.patternArguments(t, part)
	switch {
	case !ok || slices.ContainsFunc(args, isDependentArg):
		return nil
	case t.kind == classTemplate:
		return c.classInstance(t, args)
	case t.kind == variableTemplate:
		return c.variableInstance(part.Pos, t, args)
	}
	alias := &types.Typedef{Named: types.Named{Name: t.Name, Pos: t.Pos, Parent: t.Parent, Template: t, Args: args}}
	c.substitute(instantiationFrame{part.Pos, diag.InAlias, []any{t}}, t.definition.boundTo(args), func() {
		alias.Type = c.typeName(t.definition.decl.(*syntax.Alias).Type)
	})
	if !alias.Type.Valid() {
		return nil
	}
	return alias
}

func (src *templateSource) recordSpec() *syntax.RecordSpec {
	spec, _ := declaratorOf(src.decl)
	return spec.Record
}

// classInstance returns a specialisation of a class template, without instantiating it.
func (c *Checker) classInstance(t *template, args []types.Arg) *types.Record {
	if known := c.knownInstance(t, args); known != nil {
		return known.(*types.Record)
	}
	r := c.newRecord(tagNamed(t.sources[0].recordSpec().Keyword.Name), t.Named)
	ast.ClassOf(r).Instance = ast.ImplicitInstance
	c.addInstance(t, args, r)
	r.Defaults = c.countDefaults(t, args)
	return r
}

// instantiateClass completes r if it specialises a template or is a member of one that does.
func (c *Checker) instantiateClass(pos source.Pos, r *types.Record) {
	t, ok := r.Template.(*template)
	if !ok {
		c.instantiateMemberClass(pos, r)
		return
	}
	if info := c.class(r); info.pattern == nil && isInstantiated(r) && !r.Invalid {
		chosen, ok := c.choosePattern(pos, t, r.Args)
		if r.Invalid = !ok; r.Invalid || chosen.pattern.definition == nil {
			return
		}
		src := chosen.pattern.definition
		info.pattern, info.patternArgs, info.instantiatedAt, r.Pos = chosen.pattern, chosen.args, pos, chosen.pattern.Pos
		frame := instantiationFrame{pos, diag.InClass, []any{qualifiedName{r}}}
		c.instantiate(frame, context{scope: src.boundTo(chosen.args)}, func() { c.defineRecord(r, src.recordSpec()) })
	}
}

func (c *Checker) instantiateMemberClass(pos source.Pos, r *types.Record) {
	if !c.lang.IsCXX() {
		return
	}
	info := c.class(r)
	body := info.body
	if body == nil {
		c.attachOutOfLine(r.Parent)
		return
	}
	info.body = nil
	frame := instantiationFrame{pos, diag.InMemberClass, []any{qualifiedName{r}}}
	c.instantiate(frame, context{scope: c.scopeOf(r.Parent)}, func() { c.defineRecord(r, body) })
}

// reportUndefinedTemplate explains why t is incomplete, if it is a specialisation of a template with no definition.
func (c *Checker) reportUndefinedTemplate(pos source.Pos, t types.Type) bool {
	r := types.As[*types.Record](t.Innermost())
	if r == nil || r.Template == nil || c.class(r).pattern != nil || !isInstantiated(r) {
		return false
	}
	if !r.Invalid {
		c.report(pos, diag.UndefinedTemplate, types.Of(r))
		c.report(r.Template.Naming().Pos, diag.TemplateHere)
	}
	return true
}

// attachOutOfLine gives the instantiated classes around an entity the members that their templates define out of line.
func (c *Checker) attachOutOfLine(e types.Entity) {
	for ; e != nil; e = e.Naming().Parent {
		r, ok := e.(*types.Record)
		if !ok || !r.Complete {
			continue
		}
		for info := c.class(r); info.pattern != nil && info.attached < len(info.pattern.outOfLine); {
			src := info.pattern.outOfLine[info.attached]
			info.attached++
			c.instantiate(instantiationFrame{}, context{scope: src.boundTo(info.patternArgs)}, func() { c.attachMember(src.decl) })
		}
	}
}

func (c *Checker) attachMember(decl syntax.Decl) {
	spec, declarator := declaratorOf(decl)
	if _, nested := decl.(*syntax.Template); nested || declarator == nil {
		c.decl(decl)
		return
	}
	d := c.declarator(c.specifiers(spec), declarator)
	switch member := c.memberDeclaredBy(d).(type) {
	case *ast.Func:
		if def, ok := decl.(*syntax.FuncDef); ok && member.Instance != ast.ExplicitSpecialization {
			c.defineLazily(member, diag.InMemberFunction, func() { c.defineFrom(member, d, def) })
		}
	case *ast.Var:
		if member.Instance != ast.ExplicitSpecialization && !member.Inline {
			c.defineLazily(member, diag.InStaticMember, func() { c.defineStaticMember(member, d) })
		}
	}
}

// memberDeclaredBy returns the member that a qualified declaration names, or nil after an error.
func (c *Checker) memberDeclaredBy(d *declared) ast.Decl {
	r := d.in.record()
	if d.broken || r == nil {
		return nil
	}
	if v, ok := d.in.names[d.name].single().(*ast.Var); ok {
		return v
	}
	if sig := types.As[*types.Func](d.typ); sig != nil {
		written := c.newFunc(d)
		methods := slices.DeleteFunc(slices.Clone(ast.ClassOf(r).Methods), func(f *ast.Func) bool {
			return f.Name != d.name || f.Template != nil || !slices.EqualFunc(f.Signature().Params, sig.Params, types.SameUnqualified) ||
				withoutSpace(f.Signature().This) != withoutSpace(sig.This)
		})
		if methods = keepBest(methods, func(a, b *ast.Func) int { return preferTrue(a.Side == written.Side, b.Side == written.Side) }); len(methods) > 0 {
			return methods[0]
		}
	}
	c.report(d.Pos, diag.OutOfLineMismatch, d.Name, d.in, true)
	return nil
}

// defineFrom checks a definition that follows f's first declaration.
func (c *Checker) defineFrom(f *ast.Func, d *declared, def *syntax.FuncDef) {
	var written *ast.Func
	c.trial(func() { written = c.newFunc(d) })
	f.Pos, f.Inline = written.Pos, f.Inline || written.Inline
	for _, attr := range written.Attrs {
		if !f.Attrs.Has(attr.Name) && !isSideAttr(attr) {
			f.Attrs = append(f.Attrs, attr)
		}
	}
	for i, p := range written.Params {
		f.Params[i].Name, f.Params[i].Pos, f.Params[i].Type = p.Name, p.Pos, p.Type
	}
	if !d.Name.IsSimple() {
		defer c.leave(c.reenter(d.in))
	}
	c.defineWithPacks(f, def)
}

func (c *Checker) defineStaticMember(v *ast.Var, d *declared) {
	if v.Pos, v.Defined = d.Pos, true; v.Init != nil {
		c.unit.Decls = append(c.unit.Decls, ast.TopLevel{Decl: v, Defines: true})
		return
	}
	defer c.leave(c.reenter(d.in))
	v.Type = d.typ
	c.initializeVar(d, v)
}

// functionInstance returns a specialisation of a function template, with its declaration instantiated.
func (c *Checker) functionInstance(pos source.Pos, t *template, args []types.Arg) (f *ast.Func, why *deductionFailure) {
	if known := c.knownInstance(t, args); known != nil {
		return known.(*ast.Func), nil
	}
	src, frame := t.sources[0], instantiationFrame{pos, diag.InDeducedArguments, []any{t, c.lazyBindings(t, args)}}
	bound := src.boundTo(args)
	var d *declared
	problem := c.trial(func() {
		c.substitute(frame, bound, func() {
			d = c.templateDeclarator(t, src)
			if result := types.As[*types.Func](d.typ).Result; t.shape.Side == lang.SideGlobal && !result.IsVoid() && !hasAuto(result) {
				c.report(pos, diag.LaunchWithResult, t.shape.Type)
			}
		})
	})
	if problem != nil || d.broken || slices.ContainsFunc(d.params, func(p *ast.Var) bool { return p.Invalid }) {
		return nil, c.substitutionFailure(t, args, problem)
	}
	named := &ast.Func{Object: ast.Object{Named: types.Named{Name: t.Name, Parent: t.Parent, Template: t, Args: args}}}
	c.instantiate(instantiationFrame{pos, diag.InFunction, []any{qualifiedName{named}}}, context{scope: bound}, func() { f = c.newTemplateFunc(d) })
	f.Instance, f.Pattern, f.Deleted, f.Inline = ast.ImplicitInstance, t.shape.Signature(), t.shape.Deleted, f.Inline || src.scope.record() != nil && src == t.definition
	if f.Pos, f.ExternC, f.Explicit = t.Pos, false, f.Explicit || t.shape.Explicit; c.lang.CUDA && !hasWrittenSide(f) {
		setImplicitSide(f, t.shape.Side)
	}
	c.addInstance(t, c.withDeclaredTypes(src, args), f)
	c.lazy[f] = &lazyDefinition{note: diag.InFunction, define: func() { c.defineInstance(t, f) },
		available: func() bool { return t.definition != nil && !f.Deleted }}
	return f, nil
}

// A lazyText is a diagnostic's argument that is worked out only if it is printed.
type lazyText func() string

func (text lazyText) String() string { return text() }

func (c *Checker) lazyBindings(t *template, args []types.Arg) lazyText {
	return func() string { return c.bindingsText(t, args) }
}

// templateDeclarator checks the declarator of a function or variable template whose parameters are bound.
func (c *Checker) templateDeclarator(t *template, src *templateSource) *declared {
	spec, declarator := declaratorOf(src.decl)
	d := c.declarator(c.specifiers(spec), declarator)
	d.in = c.scopeOf(t.Parent)
	return d
}

func (c *Checker) defineInstance(t *template, f *ast.Func) {
	src := t.definition
	c.within(context{scope: src.boundTo(f.Args)}, func() {
		var d *declared
		if c.trial(func() { d = c.templateDeclarator(t, src) }); !d.broken {
			c.defineFrom(f, d, src.decl.(*syntax.FuncDef))
		}
	})
}

// variableInstance returns a specialisation of a variable template. It returns nil after an error.
func (c *Checker) variableInstance(pos source.Pos, t *template, args []types.Arg) types.Entity {
	if known := c.knownInstance(t, args); known != nil {
		return known
	}
	chosen, ok := c.choosePattern(pos, t, args)
	if !ok {
		return nil
	}
	src := chosen.pattern.definition
	if src == nil {
		src = chosen.pattern.sources[0]
	}
	var v *ast.Var
	name := lazyText(func() string { return "'" + c.printer.Qualified(t) + c.printer.Args(args) + "'" })
	c.instantiate(instantiationFrame{pos, diag.InVariable, []any{name}}, context{scope: src.boundTo(chosen.args)}, func() {
		d := c.templateDeclarator(t, src)
		v = c.newTemplateVar(t, d, args)
		switch v.Instance = ast.ImplicitInstance; {
		case src != chosen.pattern.definition:
		case v.Constexpr || hasAuto(v.Type) || isUnboundedArray(v.Type):
			c.initializeVar(d, v)
		default:
			c.defineLazily(v, diag.InVariable, func() { c.initializeVar(d, v) })
		}
	})
	return v
}

func (c *Checker) newTemplateVar(t *template, d *declared, args []types.Arg) *ast.Var {
	v := c.newVar(d)
	c.addInstance(t, args, v)
	return v
}
