package sema

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// A templateKind says what a template makes.
type templateKind uint8

const (
	classTemplate templateKind = iota
	functionTemplate
	variableTemplate
	aliasTemplate
)

func (k templateKind) String() string {
	return [...]string{"class template", "function template", "variable template", "alias template"}[k]
}

// A template is a template, or a partial specialisation of one. It keeps syntax, which each instantiation checks anew.
type template struct {
	types.Named
	kind       templateKind
	sources    []*templateSource // its declarations, in order
	definition *templateSource
	instances  map[uint64][]types.Entity

	shape     *ast.Func   // of a function template: its declaration, with dependent types
	partials  []*template // of a class or variable template
	pattern   []types.Arg // of a partial specialisation: the arguments that it matches
	guides    *scope      // of a class template: the functions that deduce its arguments, by the kind of guide
	inherited int         // of an implicit deduction guide: how many of its parameters are the class's
	outOfLine []*templateSource
}

// A templateSource is one declaration with the template header before it.
type templateSource struct {
	params  []*syntax.TemplateParam
	decl    syntax.Decl
	scope   *scope      // around the header
	pragmas pragmaState // in force at the header
}

func (t *template) params() []*syntax.TemplateParam { return t.sources[0].params }

// isFunctionTemplate reports whether e is a template that joins overload sets.
func isFunctionTemplate(e types.Entity) bool {
	t, ok := e.(*template)
	return ok && t.kind == functionTemplate
}

// isTypeTemplateOrParam reports whether e is a class or alias template, or a bound type parameter.
func isTypeTemplateOrParam(e types.Entity) bool {
	switch e := e.(type) {
	case *template:
		return e.kind == classTemplate || e.kind == aliasTemplate
	case *boundArg:
		return e.param != nil && e.param.Value == nil
	}
	return false
}

// templateDecl checks a *syntax.Template or a *syntax.Instantiation.
func (c *Checker) templateDecl(d syntax.Decl) {
	header, ok := d.(*syntax.Template)
	if !ok {
		c.explicitInstantiation(d.(*syntax.Instantiation))
		return
	}
	switch inner, nested := header.Decl.(*syntax.Template); {
	case c.scope.isLocal():
		c.report(header.Begin, diag.TemplateInBlock)
	case c.externC:
		c.report(header.Begin, diag.TemplateWithCLinkage)
	case isGuide(header.Decl):
		c.deductionGuide(header.Params, header.Decl.(*syntax.SimpleDecl))
	case len(header.Params) == 0 && nested:
		c.templateDecl(inner)
	case len(header.Params) == 0:
		c.explicitSpecialization(header.Decl)
	default:
		src := &templateSource{params: header.Params, decl: header.Decl, scope: c.scope, pragmas: c.pragmaState}
		if c.declareTemplate(src) != nil {
			c.checkDefinition(src, nil)
		}
	}
}

// declaratorOf returns the specifiers and the one declarator of a declaration. Either may be nil.
func declaratorOf(d syntax.Decl) (*syntax.DeclSpec, *syntax.InitDeclarator) {
	switch d := d.(type) {
	case *syntax.Template:
		return declaratorOf(d.Decl)
	case *syntax.FuncDef:
		return d.Spec, d.Declarator
	case *syntax.SimpleDecl:
		if len(d.Declarators) == 0 {
			return d.Spec, nil
		}
		return d.Spec, d.Declarators[0]
	}
	return nil, nil
}

// declaredName returns the name that a declaration introduces, or nil.
func declaredName(d syntax.Decl) *syntax.Name {
	if alias, ok := d.(*syntax.Alias); ok {
		return &syntax.Name{Range: alias.Range, NamePart: syntax.NamePart{Ident: alias.Name}}
	}
	switch spec, declarator := declaratorOf(d); {
	case declarator != nil && !declarator.Invalid:
		return declarator.Name
	case declarator == nil && spec != nil && spec.Record != nil:
		return spec.Record.Name
	}
	return nil
}

// declareTemplate enters a template, and returns it. It returns nil for anything else that follows a header.
func (c *Checker) declareTemplate(src *templateSource) *template {
	name := declaredName(src.decl)
	spec, declarator := declaratorOf(src.decl)
	if name == nil {
		if declarator == nil {
			c.report(src.decl.Span().Begin, diag.TemplateDeclaresNothing)
		}
		return nil
	}
	defer c.leave(c.enterPattern(src))
	c.checkTemplateParams(src.params)
	if slices.ContainsFunc(name.Qualifier, func(part syntax.NamePart) bool { return c.isDependent(part.Args) }) {
		c.addOutOfLine(src, name)
		return nil
	}
	in := c.templateHome(spec, name)
	switch {
	case in == nil:
		return nil
	case spec == nil:
		return c.enterTemplate(in, aliasTemplate, src, name, true)
	case declarator == nil:
		c.checkBuiltinTextureTemplate(src, spec.Record)
		return c.enterTemplate(in, classTemplate, src, name, spec.Record.Defines)
	case declarator.Func() != nil:
		return c.declareFunctionTemplate(in, src)
	}
	if c.lang.CPlusPlus < 2014 && !c.inInstantiation() {
		c.report(name.Pos, diag.CXX14Extension, "variable templates are")
	}
	defines := declarator.Init.Style != syntax.NoInit || spec.Storage.Name != "extern" && c.scope.home().kind != classScope
	return c.enterTemplate(in, variableTemplate, src, name, defines)
}

func (c *Checker) checkTemplateParams(params []*syntax.TemplateParam) {
	for i, p := range params {
		if earlier := slices.IndexFunc(params[:i], func(q *syntax.TemplateParam) bool { return q.Name == p.Name }); earlier >= 0 && p.Name != "" {
			c.report(p.Pos, diag.ShadowsTemplateParam, diag.Name(p.Name))
			c.report(params[earlier].Pos, diag.TemplateParamHere)
		}
		if p.Value != nil && !c.isDependent(p.Value) {
			if t := c.typeName(p.Value); t.IsVoid() {
				c.report(p.Pos, diag.IncompleteValueParam, t)
			}
		}
	}
}

// templateHome returns the scope that a template belongs to, or nil after an error.
func (c *Checker) templateHome(spec *syntax.DeclSpec, name *syntax.Name) *scope {
	switch in, ok := c.qualifier(name); {
	case !ok || in != nil:
		return in
	case spec != nil && spec.Friend != source.NoPos:
		return c.scope.namespace()
	}
	return c.scope.home()
}

// enterTemplate declares a class, variable or alias template, or a partial specialisation.
func (c *Checker) enterTemplate(in *scope, kind templateKind, src *templateSource, name *syntax.Name, defines bool) *template {
	earlier := c.declaredIn(in, name.Name, ordinaryNames)
	t, _ := earlier.single().(*template)
	switch {
	case name.HasArgs && (t == nil || t.kind != kind):
		c.report(name.Pos, diag.NotATemplate, name)
		return nil
	case name.HasArgs:
		t = c.partialSpecialization(t, src, name)
	case len(earlier) == 0:
		c.checkDefaultsTrail(src.params)
		t = &template{Named: types.Named{Name: name.Name, Pos: name.Pos, Parent: in.entity()}, kind: kind}
		in.add(t)
	case t == nil || t.kind != kind:
		c.report(name.Pos, diag.RedefinitionKind, name)
		c.report(earlier[0].Naming().Pos, diag.PreviousDefinition)
		return nil
	case !sameParamKinds(t.params(), src.params):
		c.report(name.Pos, diag.TemplateParamsDiffer, len(src.params) > len(t.params()))
		c.report(t.Pos, diag.PreviousTemplateHere)
		return nil
	}
	if t != nil {
		c.addSource(t, src, name, defines)
	}
	return t
}

func (c *Checker) checkDefaultsTrail(params []*syntax.TemplateParam) {
	for i, p := range params[1:] {
		if earlier := params[i].Default; earlier != nil && p.Default == nil && !p.Pack {
			c.report(p.Pos, diag.MissingTemplateDefault)
			c.report(firstPos(earlier), diag.PreviousTemplateDefault)
		}
	}
}

func sameParamKinds(a, b []*syntax.TemplateParam) bool {
	return slices.EqualFunc(a, b, func(p, q *syntax.TemplateParam) bool { return p.Pack == q.Pack && paramKind(p) == paramKind(q) })
}

func (c *Checker) addSource(t *template, src *templateSource, name *syntax.Name, defines bool) {
	if defines && t.definition != nil && !(types.IsMember(t) && isInstantiated(t.Parent.(*types.Record))) {
		if t.pattern != nil {
			c.report(name.Pos, diag.Redefinition, diag.Name(t.Name+c.printer.Args(t.pattern)))
		} else {
			c.report(name.Pos, diag.Redefinition, name)
		}
		c.report(t.Pos, diag.PreviousDefinition)
		return
	}
	if t.sources = append(t.sources, src); defines {
		t.definition, t.Pos = src, name.Pos
	}
	if r := src.scope.record(); r != nil && t.Parent == r {
		c.class(r).restrict(t)
	} else if r != nil {
		c.class(r).friends = append(c.class(r).friends, t)
	}
}

// partialSpecialization finds or makes the partial specialisation that a declaration names.
func (c *Checker) partialSpecialization(primary *template, src *templateSource, name *syntax.Name) *template {
	pattern, ok := c.patternArguments(primary, name.NamePart)
	if !ok {
		return nil
	}
	for _, partial := range primary.partials {
		if types.SameArgs(partial.pattern, pattern) && sameParamKinds(partial.params(), src.params) {
			return partial
		}
	}
	if types.SameArgs(pattern, ownArguments(src.params)) && sameParamKinds(primary.params(), src.params) {
		c.report(name.Pos, diag.PartialSpecializesNothing, primary.kind.String())
		return nil
	}
	partial := &template{Named: primary.Named, kind: primary.kind, pattern: pattern}
	partial.Pos, primary.partials = name.Pos, append(primary.partials, partial)
	return partial
}

// addOutOfLine keeps the definition of a class template's member for its instantiations.
func (c *Checker) addOutOfLine(src *templateSource, name *syntax.Name) {
	at := slices.IndexFunc(name.Qualifier, func(part syntax.NamePart) bool { return c.isDependent(part.Args) })
	owner := types.As[*types.Specialization](c.patternName(prefixOf(name, at)))
	if owner == nil {
		return
	}
	primary, _ := owner.Template.(*template)
	if spec, _ := declaratorOf(src.decl); primary == nil || spec != nil && spec.Friend != source.NoPos {
		c.diags.NotImplemented(name.Pos, "a friend that is a member of a dependent class")
	}
	for _, t := range append(slices.Clip(primary.partials), primary) {
		if t.definition != nil && (types.SameArgs(t.pattern, owner.Args) || t == primary && types.SameArgs(ownArguments(src.params), owner.Args)) {
			t.outOfLine = append(t.outOfLine, src)
			c.checkMemberExists(t, name, at)
			c.checkDefinition(src, t)
			return
		}
	}
	c.report(name.Pos, diag.QualifierIsNoTemplate, diag.Name(c.printer.String(types.Of(owner))))
}

// checkMemberExists reports an out-of-line definition whose name the class template does not have.
func (c *Checker) checkMemberExists(t *template, name *syntax.Name, at int) {
	if at != len(name.Qualifier)-1 || name.Kind != syntax.PlainName {
		return
	}
	exists := false
	syntax.Inspect(t.definition.decl, func(node any) bool {
		ident, ok := node.(*syntax.Ident)
		exists = exists || ok && ident.Name == name.Name
		return !exists
	})
	if !exists {
		c.report(name.Pos, diag.OutOfLineMismatch, name, diag.Name(t.Name+c.printer.Args(ownArguments(t.params()))), true)
	}
}

// prefixOf returns the name that ends with one part of another's qualifier.
func prefixOf(name *syntax.Name, part int) *syntax.Name {
	return &syntax.Name{Range: name.Range, Global: name.Global, Qualifier: name.Qualifier[:part], NamePart: name.Qualifier[part]}
}

func (c *Checker) declareFunctionTemplate(in *scope, src *templateSource) *template {
	_, declarator := declaratorOf(src.decl)
	def, defines := src.decl.(*syntax.FuncDef)
	if declarator.Name.HasArgs {
		c.report(declarator.Pos, diag.PartialFunctionSpecialization)
		return nil
	}
	shape := c.functionShape(in, src)
	if shape.Invalid {
		return nil
	}
	shape.Deleted = defines && def.Deleted
	t := c.earlierTemplate(in, shape, src)
	switch {
	case t != nil:
		shape.Pos = declarator.Pos
	case !declarator.Name.IsSimple():
		c.report(declarator.Pos, diag.OutOfLineMismatch, declarator.Name, in, true)
		return nil
	default:
		t = &template{Named: shape.Named, kind: functionTemplate, shape: shape}
		c.enterFunctionTemplate(in, t)
	}
	c.addSource(t, src, declarator.Name, defines)
	if defines && def.Body != nil {
		c.checkBodyExpanded(def.Body)
	}
	return t
}

func (c *Checker) enterFunctionTemplate(in *scope, t *template) {
	if earlier := in.names[t.Name]; len(earlier) > 0 && !overloads(earlier[0]) {
		c.report(t.Pos, diag.RedefinitionKind, t)
		c.report(earlier[0].Naming().Pos, diag.PreviousDefinition)
		return
	}
	if t.shape.Kind == ast.Constructor || t.shape.Kind == ast.Conversion {
		info := c.class(in.record())
		info.templates = append(info.templates, t)
	} else {
		in.add(t)
	}
}

// earlierTemplate returns the function template that a declaration redeclares, or nil.
func (c *Checker) earlierTemplate(in *scope, shape *ast.Func, src *templateSource) *template {
	earlier := in.names[shape.Name]
	if shape.Kind == ast.Constructor || shape.Kind == ast.Conversion {
		earlier = c.class(in.record()).templates
	}
	for _, entity := range earlier {
		t, ok := entity.(*template)
		if !ok || t.kind != functionTemplate || !types.Same(t.shape.Type, shape.Type) || c.headerText(t.sources[0]) != c.headerText(src) {
			continue
		}
		if !c.lang.CUDA || t.shape.Side == shape.Side || !hasWrittenSide(shape) && isImplicitlyOnBothSides(t.shape) {
			return t
		}
		if !c.allowsSideOverload(shape, t.shape) {
			return t
		}
	}
	return nil
}

// functionShape builds the declaration of a function template, with dependent types.
func (c *Checker) functionShape(in *scope, src *templateSource) *ast.Func {
	spec, declarator := declaratorOf(src.decl)
	if !declarator.Name.IsSimple() {
		defer c.leave(c.reenter(in))
	}
	d := &declared{InitDeclarator: declarator, spec: &specified{DeclSpec: spec, storage: spec.Storage.Name}, in: in, name: declarator.Name.Name}
	result := types.Void.Type()
	switch declarator.Name.Kind {
	case syntax.ConversionName:
		result = c.patternType(declarator.Name.Type)
		d.name = c.conversionName(result)
	case syntax.ConstructorName, syntax.DestructorName:
	default:
		if result = c.patternBase(spec); !d.spec.hasType() {
			c.missingType(d.spec, d.Pos)
		}
	}
	if d.typ, d.params = c.patternChunks(result, declarator.Declarator); !d.typ.IsFunc() {
		return &ast.Func{Object: ast.Object{Invalid: true}}
	}
	if sig := types.As[*types.Func](d.typ); in.record() != nil && spec.Storage.Name != "static" && sig.This.Space == lang.Default {
		sig.This.Space = c.plainPointeeSpace()
	}
	d.attrs = slices.DeleteFunc(slices.Concat(spec.Attrs, declarator.Attrs, declarator.Func().Attrs), func(a *syntax.Attr) bool {
		dependent := c.isDependent(a)
		if dependent {
			c.checkDependentAttr(a)
		}
		return dependent || isTypeAttr(a)
	})
	var shape *ast.Func
	c.diags.Once(func() { shape = c.newTemplateFunc(d) })
	return shape
}

// newTemplateFunc is newFunc for a function template or one of its specialisations.
func (c *Checker) newTemplateFunc(d *declared) *ast.Func {
	f := c.newFunc(d)
	isLambda := f.Record() != nil && f.Record().Lambda != nil
	f.Constexpr = f.Constexpr || isLambda && c.lang.CPlusPlus >= 2017
	if c.lang.CUDA && !hasWrittenSide(f) && (isLambda || c.lang.ImplicitHostDeviceTemplates) {
		setImplicitSide(f, lang.SideHostDevice)
	}
	return f
}

// shapeOf returns a function, or the declaration of a function template.
func shapeOf(e types.Entity) *ast.Func {
	if t, ok := e.(*template); ok {
		return t.shape
	}
	return e.(*ast.Func)
}
