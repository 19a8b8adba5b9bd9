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

// The arguments of a class template are deduced by calling a set of made-up functions, one
// for each constructor and each deduction guide. The result of the best is the class.

// The names of those functions. Written guides beat the copy, which beats the constructors.
const (
	writtenGuide     = "<deduction guide>"
	copyGuide        = "<copy deduction candidate>"
	constructorGuide = "<implicit deduction guide>"
)

func isGuide(d syntax.Decl) bool {
	_, isSimple := d.(*syntax.SimpleDecl)
	name := declaredName(d)
	return isSimple && name != nil && name.Kind == syntax.GuideName
}

// deductionGuide checks a written guide. params is nil if it is no template.
func (c *Checker) deductionGuide(params []*syntax.TemplateParam, decl *syntax.SimpleDecl) {
	written := decl.Declarators[0]
	t, _ := c.lookupName(written.Name.Name).single().(*template)
	if t == nil || written.Func() == nil || t.kind != classTemplate || t.Parent != c.scope.entity() {
		c.diags.NotImplemented(written.Pos, "a deduction guide that is malformed, or away from its class template")
	}
	has := func(name string) bool {
		return c.lang.CUDA && slices.ContainsFunc(slices.Concat(decl.Spec.Attrs, written.Attrs), func(a *syntax.Attr) bool { return a.Name == name })
	}
	switch {
	case has("global") || has("host") != has("device"):
		c.report(written.Pos, diag.GuideOnOneSide)
	case has("host"):
		c.report(written.Pos, diag.GuideSidesDeprecated)
	}
	c.declareGuide(t, writtenGuide, params, decl.Spec, written.Pos, written.Func())
}

// declareGuide adds a function to those that deduce the arguments of t. It returns its template, or nil.
func (c *Checker) declareGuide(t *template, name string, params []*syntax.TemplateParam, spec *syntax.DeclSpec, pos source.Pos, signature *syntax.Chunk) *template {
	if t.guides == nil {
		t.guides = newScope(namespaceScope, t.sources[0].scope, nil)
	}
	at := source.Range{Begin: pos, End: pos}
	declarator := &syntax.InitDeclarator{Declarator: &syntax.Declarator{Range: at, Name: nameAt(pos, name), Pos: pos, Chunks: []*syntax.Chunk{signature}}}
	decl := &syntax.SimpleDecl{Spec: &syntax.DeclSpec{Range: at, Keyword: syntax.Ident{Pos: pos, Name: "auto"}}, Declarators: []*syntax.InitDeclarator{declarator}}
	src := &templateSource{params: params, decl: decl, scope: t.guides, pragmas: c.pragmaState}
	defer c.leave(c.enterPattern(src))
	shape := c.functionShape(t.guides, src)
	if shape.Invalid {
		return nil
	}
	if shape.Explicit = spec.Explicit != source.NoPos; c.lang.CUDA {
		setImplicitSide(shape, lang.SideHostDevice)
	}
	if params == nil {
		t.guides.add(shape)
		return nil
	}
	guide := &template{Named: shape.Named, kind: functionTemplate, shape: shape, sources: []*templateSource{src}}
	t.guides.add(guide)
	return guide
}

func nameAt(pos source.Pos, name string) *syntax.Name {
	return &syntax.Name{Range: source.Range{Begin: pos, End: pos}, NamePart: syntax.NamePart{Ident: syntax.Ident{Pos: pos, Name: name}}}
}

func typeNamed(name *syntax.Name) *syntax.TypeName {
	return &syntax.TypeName{Range: name.Range, Spec: &syntax.DeclSpec{Range: name.Range, Name: name}, Declarator: &syntax.Declarator{Pos: name.Pos}}
}

// ownTypeName spells a class template with its own parameters as the arguments.
func ownTypeName(t *template) *syntax.TypeName {
	name := nameAt(t.Pos, t.Name)
	name.HasArgs = true
	for _, p := range t.definition.params {
		arg := syntax.TemplateArg{Type: typeNamed(nameAt(p.Pos, p.Name)), Expand: p.Pack}
		if p.Value != nil {
			arg.Type, arg.Expr = nil, &syntax.NameExpr{Name: nameAt(p.Pos, p.Name)}
		}
		name.Args = append(name.Args, arg)
	}
	return typeNamed(name)
}

// declareImplicitGuides makes the guides that a class template's constructors imply.
func (c *Checker) declareImplicitGuides(t *template) {
	own, self := t.definition.params, ownTypeName(t)
	c.declareGuide(t, copyGuide, own, &syntax.DeclSpec{}, t.Pos, &syntax.Chunk{Kind: syntax.FuncChunk, Params: []*syntax.Param{{TypeName: *self}}, Trailing: self})
	for _, member := range t.definition.recordSpec().Members {
		spec, declarator := declaratorOf(member)
		if declarator == nil || declarator.Name == nil || declarator.Name.Kind != syntax.ConstructorName {
			continue
		}
		params, signature := own, *declarator.Func()
		if header, ok := member.(*syntax.Template); ok {
			params = slices.Concat(own, header.Params)
		}
		if len(signature.Params) == 1 && signature.Params[0].Spec.Name != nil && signature.Params[0].Spec.Name.Name == t.Name && !signature.Params[0].Spec.Name.HasArgs {
			continue // the copy guide stands for the copy and move constructors
		}
		signature.Trailing, signature.NoExceptIf = self, nil
		if guide := c.declareGuide(t, constructorGuide, params, spec, declarator.Pos, &signature); guide != nil {
			guide.inherited = len(own)
		}
	}
}

// deducedTemplate returns the class template that specifiers name without arguments, or nil.
func (c *Checker) deducedTemplate(spec *syntax.DeclSpec) (t *template) {
	if name := spec.Name; name != nil && !name.HasArgs && c.lang.CPlusPlus >= 2017 {
		c.trial(func() {
			result, _ := c.lookup(name)
			t, _ = result.single().(*template)
		})
	}
	if t == nil || t.kind != classTemplate || t.definition == nil {
		return nil
	}
	return t
}

// deducingSpecifiers is specifiers for a declaration whose type may be a class template.
// It then also returns the declaration with its initialiser checked.
func (c *Checker) deducingSpecifiers(decl *syntax.SimpleDecl) (*specified, *syntax.SimpleDecl) {
	t := c.deducedTemplate(decl.Spec)
	if t == nil || len(decl.Declarators) != 1 || len(decl.Declarators[0].Chunks) > 0 {
		return c.specifiers(decl.Spec), decl
	}
	written, declarator := *decl.Spec, *decl.Declarators[0]
	args := c.exprList(declarator.Init.Args)
	class := c.deduceClass(declarator.Pos, t, declarator.Init.Style, args)
	declarator.Init.Args = nil
	for _, arg := range args {
		declarator.Init.Args = append(declarator.Init.Args, checked(arg))
	}
	written.Name, written.Keyword, written.Invalid = nil, syntax.Ident{Pos: written.Begin, Name: "int"}, !class.Valid()
	spec := c.specifiers(&written)
	if class.Valid() {
		spec.typ = class.With(spec.typ.Quals())
	}
	return spec, &syntax.SimpleDecl{Spec: &written, Declarators: []*syntax.InitDeclarator{&declarator}}
}

// deduceClass returns the specialisation of t that an initialiser implies, or the zero Type if that has drawn an error.
func (c *Checker) deduceClass(pos source.Pos, t *template, style syntax.InitStyle, args []ast.Expr) types.Type {
	if len(args) == 1 && isBracedList(args[0]) && style != syntax.ParenInit {
		args, _ = c.listElements(args[0].(*bracedList))
	}
	if invalid(args...) {
		return types.Type{}
	}
	if t.guides == nil || t.guides.names[copyGuide] == nil {
		if c.trial(func() { c.declareImplicitGuides(t) }) != nil {
			c.diags.NotImplemented(pos, "deducing a class from constructors whose parameters name its members")
		}
	}
	set := &candidateSet{pos: pos, noExplicit: style == syntax.EqualInit}
	for _, name := range [...]string{writtenGuide, copyGuide, constructorGuide} {
		c.addCandidates(set, t.guides.names[name], nil, args)
	}
	best, how := c.bestCandidate(set)
	if how == ambiguous {
		tied := c.tiedCandidates(set)
		if best = tied[0]; best.fn.Name != tied[1].fn.Name {
			how = resolved
		}
	}
	if how != resolved {
		c.diags.NotImplemented(pos, "explaining why the arguments of a class template cannot be deduced")
	}
	return best.fn.Signature().Result
}
