package sema

import (
	"maps"
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// A template is checked once where it is defined. Its parameters, and whatever else
// depends on them, are then opaque: they pass for things that have drawn an error, so
// only the mistakes that every instantiation would share are reported.

// hide makes a name opaque, as a type, a template or a value.
func (s *scope) hide(name syntax.Ident) {
	if name.Name != "" {
		s.set(name.Name, found{&types.Typedef{Named: types.Named{Name: name.Name, Pos: name.Pos}}})
	}
}

func isOpaque(e types.Entity) bool {
	t, ok := e.(*types.Typedef)
	return ok && !t.Type.Valid()
}

// checkDefinition checks a template as it is written. owner is the class template that it is an out-of-line member of, or nil.
func (c *Checker) checkDefinition(src *templateSource, owner *template) {
	if c.inInstantiation() || c.dependent {
		return
	}
	c.checkShadows(src)
	check := func() {
		c.within(context{scope: newScope(templateScope, src.scope, nil), dependent: true}, func() {
			if owner != nil {
				c.scope.parent = owner.definition.scope
				c.hideMembers(owner.definition.recordSpec())
			}
			c.diags.Once(func() { c.dependentDecl(&syntax.Template{Params: src.params, Decl: src.decl}) })
		})
	}
	if c.openClasses > 0 {
		c.later(check)
	} else {
		check()
	}
}

// checkShadows reports the declarations in a template that take the name of one of its parameters.
func (c *Checker) checkShadows(src *templateSource) {
	syntax.Inspect(src.decl, func(node any) bool {
		if d, ok := node.(*syntax.Declarator); ok && d.Name != nil && d.Name.IsSimple() && d.Name.Kind == syntax.PlainName {
			if at := slices.IndexFunc(src.params, func(p *syntax.TemplateParam) bool { return p.Name == d.Name.Name }); at >= 0 {
				c.report(d.Pos, diag.ShadowsTemplateParam, d.Name)
				c.report(src.params[at].Pos, diag.TemplateParamHere)
			}
		}
		return true
	})
}

func (c *Checker) dependentDecl(d syntax.Decl) {
	defer c.leave(c.open(templateScope, nil))
	switch d := d.(type) {
	case *syntax.Template:
		for _, p := range d.Params {
			c.scope.hide(p.Ident)
		}
		c.dependentDecl(d.Decl)
	case *syntax.FuncDef:
		c.dependentFunc(d)
	case *syntax.Alias:
		c.typeName(d.Type)
	case *syntax.SimpleDecl:
		if r := d.Spec.Record; r != nil && r.Defines {
			c.dependentClass(r)
		} else if r == nil && d.Spec.Enum == nil && d.Spec.Friend == source.NoPos {
			spec := c.specifiers(d.Spec)
			for _, each := range d.Declarators {
				if c.declarator(spec, each); each.Name != nil && each.Name.IsSimple() {
					c.checkAndDrop(each.Init.Args)
				}
			}
		}
	}
}

func (c *Checker) dependentClass(spec *syntax.RecordSpec) {
	if spec.Name != nil && !spec.Name.IsSimple() {
		return
	}
	c.hideMembers(spec)
	for _, member := range spec.Members {
		c.dependentDecl(member)
	}
}

// hideMembers makes opaque the name of a dependent class, and every name that it declares or is known to inherit.
func (c *Checker) hideMembers(spec *syntax.RecordSpec) {
	syntax.Inspect(spec, func(node any) bool {
		switch n := node.(type) {
		case *syntax.Block, *syntax.Chunk, *syntax.Initializer:
			return false
		case *syntax.RecordSpec:
			c.hideName(n.Name, n.Defines || n.Alone)
		case *syntax.EnumSpec:
			c.hideName(n.Name, true)
		case *syntax.Declarator:
			c.hideName(n.Name, true)
		case *syntax.Using:
			c.hideName(n.Name, true)
		case *syntax.Enumerator:
			c.scope.hide(n.Ident)
		case *syntax.Alias:
			c.scope.hide(n.Name)
		case *syntax.BaseSpec:
			var base types.Type
			c.trial(func() { base = c.namedType(n.Name) })
			if base.IsRecord() && c.complete(n.Name.Pos, base) {
				c.hideInherited(types.As[*types.Record](base))
			}
		}
		return true
	})
}

func (c *Checker) hideName(name *syntax.Name, declares bool) {
	if name != nil && declares {
		c.scope.hide(name.Ident)
	}
}

func (c *Checker) hideInherited(r *types.Record) {
	members := c.scopeOf(r)
	for _, name := range slices.AppendSeq(slices.AppendSeq([]string{r.Name}, maps.Keys(members.names)), maps.Keys(members.tags)) {
		c.scope.hide(syntax.Ident{Name: name})
	}
	for _, base := range r.Bases {
		c.hideInherited(base.Record)
	}
}

func (c *Checker) dependentFunc(def *syntax.FuncDef) {
	if def.Body == nil {
		return
	}
	d := c.declarator(c.specifiers(def.Spec), def.Declarator)
	if !d.typ.IsFunc() {
		return
	}
	if !d.Name.IsSimple() {
		defer c.leave(c.reenter(d.in))
	}
	var f *ast.Func
	c.trial(func() { f = c.newTemplateFunc(d) })
	if c.fn != nil && c.lang.CUDA && !hasWrittenSide(f) {
		setImplicitSide(f, lang.SideHostDevice) // a lambda
	}
	sig := *f.Signature()
	sig.Result = types.Type{}
	if f.Type, f.Invalid, f.Instance = types.Of(&sig), true, ast.ImplicitInstance; f.Kind == ast.Constructor {
		f.Kind = ast.Method
	}
	c.functionBody(f, nil, def.Body)
}

func (c *Checker) dependentLambda(e *syntax.Lambda, call syntax.Decl) {
	defer c.leave(c.open(blockScope, nil))
	for _, capture := range e.Captures {
		c.scope.hide(capture.Ident)
	}
	c.dependentDecl(call)
}

// visibleAtDefinition drops, from the functions that a name in a template means, those that a
// namespace has gained since the template was defined. Only its arguments can find them.
func (c *Checker) visibleAtDefinition(name *syntax.Name, entities found) found {
	if !c.lang.IsCXX() || len(entities) > 0 && !overloads(entities[0]) {
		return entities
	}
	if c.dependent {
		c.boundEarly[name] = entities
	}
	earlier, known := c.boundEarly[name]
	if !known || len(earlier) == len(entities) {
		return entities
	}
	return slices.DeleteFunc(slices.Clone(entities), func(e types.Entity) bool {
		return !slices.Contains(earlier, e) && slices.Contains(c.namespaceAround(e).names[name.Name], e)
	})
}

// undeclaredCallee reports a call for which no lookup finds a function.
func (c *Checker) undeclaredCallee(name *syntax.Name) {
	later := c.lookupName(name.Name)
	if len(later) == 0 {
		c.undeclared(name)
		return
	}
	c.report(name.Pos, diag.NotVisibleInTemplate, name)
	c.report(later[0].Naming().Pos, diag.DeclareBeforeCall, name)
}

// checkDependentAttr reports the mistakes in a dependent attribute that no instantiation could mend.
func (c *Checker) checkDependentAttr(a *syntax.Attr) {
	errors := c.diags.Errors()
	for _, arg := range a.Args {
		c.checkExpanded(arg, "expression")
		if named, ok := arg.(*syntax.NameExpr); ok && named.Name.IsSimple() {
			if b, ok := c.lookupName(named.Name.Name).single().(*boundArg); ok && b.arg.Kind == types.TypeArg {
				c.report(named.Begin, diag.NotAValue, b)
				c.report(b.Pos, diag.ConstDeclaredHere)
			}
		}
	}
	if rule, ok := c.ruleOf(a); ok && errors == c.diags.Errors() && !slices.ContainsFunc(a.Args, isExpansion) {
		if c.checkForm(a, rule) && rule.fixed {
			c.report(a.Pos, diag.AttrArgKind, attrName(a), "an integer constant")
		}
	}
}
