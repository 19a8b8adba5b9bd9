package sema

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// A sought says which declarations a lookup sees.
type sought uint8

const (
	ordinaryNames sought = iota // in C++ also the tags that they do not hide
	tagNames                    // after struct, union, class or enum
	scopeNames                  // before ::
)

// An indirectField is a field reached through anonymous structs and unions.
type indirectField struct {
	types.Named
	path   []*types.Field
	object *ast.Var // the anonymous union that path starts from, outside a class
}

// nameOf returns the name under which a declaration is entered: "f", "~S", "operator+", "operator int".
func (c *Checker) nameOf(part syntax.NamePart) string {
	switch part.Kind {
	case syntax.DestructorName:
		return "~" + part.Name
	case syntax.ConversionName:
		return c.conversionName(c.typeName(part.Type))
	}
	return part.Name
}

func (c *Checker) conversionName(t types.Type) string {
	canonical := c.printer
	canonical.Canonical = true
	return "operator " + canonical.String(t)
}

// lookup finds an ordinary name, qualified or not. It does not apply the last
// part's template arguments. ok is false if the name has drawn an error.
func (c *Checker) lookup(name *syntax.Name) (result found, ok bool) {
	return c.lookupAs(name, ordinaryNames)
}

func (c *Checker) lookupAs(name *syntax.Name, what sought) (result found, ok bool) {
	in, ok := c.qualifier(name)
	if !ok {
		return nil, false
	}
	c.usedAt = name.Pos
	result = c.find(in, c.nameOf(name.NamePart), what)
	return result, c.unambiguous(name.Ident, result)
}

// find looks in the scope that a qualifier names, or with none from the current scope outwards.
func (c *Checker) find(in *scope, name string, what sought) found {
	if in == nil {
		return c.findOutwards(name, what)
	}
	return c.findIn(in, name, what)
}

// lookupName finds an unqualified ordinary name.
func (c *Checker) lookupName(name string) found { return c.findOutwards(name, ordinaryNames) }

// findOutwards searches each scope around the current one. What a using-directive
// nominates counts as declared in the nearest namespace around both.
func (c *Checker) findOutwards(name string, what sought) found {
	var nominated []*scope
	for s := c.scope; s != nil; s = s.parent {
		nominated = s.nominate(nominated)
		result := c.declaredIn(s, name, what)
		if s.kind == classScope && c.lang.IsCXX() {
			result = c.findMember(s.record(), name, what)
		}
		for _, other := range nominated {
			if s.kind == namespaceScope && s.encloses(other) {
				result = result.union(c.declaredIn(other, name, what))
			}
		}
		if len(result) > 0 {
			return result
		}
	}
	return nil
}

// nominate adds the namespaces that s makes visible, directly or not.
func (s *scope) nominate(list []*scope) []*scope {
	for _, other := range s.usings {
		if !slices.Contains(list, other) {
			list = other.nominate(append(list, other))
		}
	}
	return list
}

// findIn is qualified lookup.
func (c *Checker) findIn(s *scope, name string, what sought) found {
	if r := s.record(); r != nil {
		return c.findMember(r, name, what)
	}
	result := c.declaredIn(s, name, what)
	direct := len(result) > 0
	for _, other := range s.nominate(nil) {
		if !direct || other.parent == s && other.owner.(*types.Namespace).Inline {
			result = result.union(c.declaredIn(other, name, what))
		}
	}
	return result
}

// declaredIn looks in s alone.
func (c *Checker) declaredIn(s *scope, name string, what sought) found {
	if s.kind == classScope && !c.lang.IsCXX() {
		return nil
	}
	if s == c.file && !c.reuseLibrary(name) && s.names[name] == nil {
		c.predeclare(name)
	}
	names := s.names[name]
	if len(names) > 0 && (what == ordinaryNames || c.lang.IsCXX() && s.tags[name] == nil && namesTypeOrScope(names[0])) {
		return names
	}
	if tag := s.tags[name]; tag != nil && (what == tagNames || c.lang.IsCXX()) {
		return found{tag}
	}
	return nil
}

// lookupMember finds a name in a record, its anonymous members and its bases. A
// field comes back as a *types.Field, or in an anonymous member as an *indirectField.
// Several entities that are not all functions mean that the name is ambiguous.
func (c *Checker) lookupMember(r *types.Record, name string) found {
	if !c.lang.IsCXX() {
		return c.scopeOf(r).names[name]
	}
	return c.findMember(r, name, ordinaryNames)
}

func (c *Checker) findMember(r *types.Record, name string, what sought) (result found) {
	c.diags.Poll()
	c.declareImplicitMembers(r, name)
	if s := c.scopes[r]; s != nil {
		if result = c.declaredIn(s, name, what); len(result) > 0 {
			return result
		}
	}
	if name == r.Name {
		return found{r}
	}
	for _, base := range r.Bases {
		result = result.union(c.findMember(base.Record, name, what))
	}
	return result
}

// unambiguous reports whether a lookup gave one meaning, with an error if not.
func (c *Checker) unambiguous(name syntax.Ident, result found) bool {
	if len(result) < 2 {
		return true
	}
	first := c.typeNamedBy(name.Pos, result[0])
	if t := result[0].Naming().Template; first.IsRecord() && t != nil && !slices.ContainsFunc(result, func(e types.Entity) bool { return e.Naming().Template != t }) {
		return true // several bases name one template
	}
	if !slices.ContainsFunc(result, func(e types.Entity) bool {
		return !overloads(e) && !(first.Valid() && types.Same(first, c.typeNamedBy(name.Pos, e)))
	}) {
		return true
	}
	if types.IsMember(result[0]) {
		c.report(name.Pos, diag.MemberInSeveralBases, diag.Name(name.Name))
		for _, e := range result {
			c.report(e.Naming().Pos, diag.AmbiguousMemberHere)
		}
		return false
	}
	c.report(name.Pos, diag.AmbiguousReference, diag.Name(name.Name))
	for _, e := range result {
		c.report(e.Naming().Pos, diag.AmbiguousCandidate, qualifiedName{e})
	}
	return false
}

// qualifier returns the scope that a name's qualifier denotes, or nil if it has none.
func (c *Checker) qualifier(name *syntax.Name) (in *scope, ok bool) {
	if name.Global {
		in = c.file
	}
	for _, part := range name.Qualifier {
		if in = c.nestedScope(in, part); in == nil {
			return nil, false
		}
	}
	return in, true
}

// nestedScope resolves one part of a qualifier. It returns nil after an error.
func (c *Checker) nestedScope(in *scope, part syntax.NamePart) *scope {
	if part.Kind == syntax.DecltypeName {
		return c.scopeOfType(part.Pos, c.typeName(part.Type))
	}
	result := c.find(in, part.Name, scopeNames)
	if len(result) == 0 {
		c.reportNoScope(in, part)
		return nil
	}
	if !c.unambiguous(part.Ident, result) {
		return nil
	}
	if namespace, ok := result[0].(*types.Namespace); ok {
		return c.scopeOf(namespace)
	}
	return c.scopeOfType(part.Pos, c.typeOfPart(result[0], part))
}

func (c *Checker) reportNoScope(in *scope, part syntax.NamePart) {
	name := diag.Name(part.Name)
	switch other := c.find(in, part.Name, ordinaryNames); {
	case len(other) > 0:
		c.report(part.Pos, diag.NotAScope, name)
		c.report(other[0].Naming().Pos, diag.EntityDeclaredHere, name)
	case in != nil:
		c.report(part.Pos, diag.NoMember, name, in)
	default:
		c.report(part.Pos, diag.UndeclaredIdentifier, name)
	}
}

func (c *Checker) scopeOfType(pos source.Pos, t types.Type) *scope {
	switch n := t.Desugar().Node.(type) {
	case nil:
	case *types.Enum:
		return c.scopeOf(n)
	case *types.Record:
		if c.scopes[n] != nil && !n.Complete && !(n.Invalid && c.dependent) || c.requireComplete(pos, t, diag.IncompleteQualifier, t) {
			return c.scopeOf(n)
		}
	default:
		c.report(pos, diag.QualifierHasNoMembers, t)
	}
	return nil
}

// typeOfPart returns the type that a part of a name means, given what lookup found for it.
func (c *Checker) typeOfPart(e types.Entity, part syntax.NamePart) types.Type {
	if part.HasArgs {
		if e = c.specialize(e, part); e == nil {
			return types.Type{}
		}
	}
	t := c.typeNamedBy(part.Pos, e)
	if !t.Valid() {
		c.reportNotAType(part, e)
	}
	return t
}

// typeNamedBy returns the type that an entity names, or else the zero Type.
func (c *Checker) typeNamedBy(pos source.Pos, e types.Entity) types.Type {
	if n, ok := e.(types.Node); ok {
		return types.Of(n)
	}
	return c.templateParamType(pos, e)
}

func namesTypeOrScope(e types.Entity) bool {
	switch e.(type) {
	case types.Node, *types.Namespace:
		return true
	}
	return isTypeTemplateOrParam(e)
}

func (c *Checker) reportNotAType(part syntax.NamePart, e types.Entity) {
	if isTypeTemplateOrParam(e) && !part.HasArgs {
		c.diags.NotImplemented(part.Pos, "a template's name used as a type without arguments")
	}
	c.report(part.Pos, diag.UnknownTypeName, diag.Name(part.Name))
}
