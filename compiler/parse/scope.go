package parse

import (
	"slices"

	"golit/compiler/syntax"
)

// A meaning is as much as the parser needs to know of a name.
type meaning struct {
	isType, isTemplate, isNamespace bool
	isVector                        bool
	members                         *scope // nil when they are not known
}

type scopeKind uint8

const (
	blockScope scopeKind = iota
	namespaceScope
	classScope
	templateScope
)

// A scope maps names to their meanings.
type scope struct {
	kind    scopeKind
	name    string // of a class
	parent  *scope
	names   map[string]meaning
	tags    map[string]meaning // classes and enumerations, which other names may hide
	imports []*scope           // base classes, and namespaces that a using-directive names
	visit   int                // the last search that came here
}

func (p *parser) push(kind scopeKind) *scope {
	p.scope = &scope{kind: kind, parent: p.scope}
	return p.scope
}

// restore goes back to an enclosing scope.
func (p *parser) restore(s *scope) { p.scope = s }

// enterOwner brings the members of the scope that qualifies a declarator's name into view.
func (p *parser) enterOwner(owner *scope) {
	view := p.push(templateScope)
	for s := owner; s != nil && s != p.global; s = s.parent {
		if s.kind != templateScope {
			view.imports = append(view.imports, s)
		}
	}
}

func (s *scope) use(other *scope) {
	if other != nil && !slices.Contains(s.imports, other) {
		s.imports = append(s.imports, other)
	}
}

// A search is one lookup of a name.
type search struct {
	name       string
	scopesOnly bool // the name stands before "::", or after "struct"
	id         int
}

func (p *parser) newSearch(name string, scopesOnly bool) search {
	p.searches++
	return search{name, scopesOnly, p.searches}
}

func (q search) in(s *scope) (meaning, bool) {
	if s == nil || s.visit == q.id {
		return meaning{}, false
	}
	s.visit = q.id
	if m, ok := s.names[q.name]; ok && (!q.scopesOnly || m.isType || m.isNamespace) {
		return m, true
	}
	if m, ok := s.tags[q.name]; ok {
		return m, true
	}
	for _, other := range s.imports {
		if m, ok := q.in(other); ok {
			return m, true
		}
	}
	return meaning{}, false
}

// lookup finds an unqualified name.
func (p *parser) lookup(name string, scopesOnly bool) (meaning, bool) {
	q := p.newSearch(name, scopesOnly)
	for s := p.scope; s != nil; s = s.parent {
		if m, ok := q.in(s); ok {
			return m, true
		}
	}
	isType := p.actions.IsPredeclaredType(name)
	return meaning{isType: isType}, isType
}

// home returns the scope that a declaration made here belongs to, and whether it declares a template.
func (p *parser) home() (s *scope, isTemplate bool) {
	for s = p.scope; s.kind == templateScope; s = s.parent {
		isTemplate = true
	}
	return s, isTemplate
}

// declare gives a name a meaning. A set of functions is a template if any of them is.
func (p *parser) declare(name string, m meaning) {
	s, isTemplate := p.home()
	m.isTemplate = m.isTemplate || isTemplate || s.names[name].isTemplate
	p.bind(&s.names, name, m)
}

func (p *parser) bind(table *map[string]meaning, name string, m meaning) {
	if name == "" {
		return
	}
	if *table == nil {
		*table = map[string]meaning{}
	}
	if (*table)[name] = m; m.isTemplate {
		p.templateNames[name] = true
	}
}

// declareTag records a class or enumeration of C++, and returns the scope of
// its members. All specialisations of a template share one.
func (p *parser) declareTag(name *syntax.Name, named resolution, here, friend bool) *scope {
	s, isTemplate := p.home()
	members := &scope{kind: classScope, parent: p.scope}
	if name != nil && !p.cxx {
		p.tagNames[name.Name] = true
	}
	if name == nil || !p.cxx {
		return members
	}
	old := named.meaning
	if here && !friend && name.IsSimple() && !name.HasArgs {
		old = s.tags[name.Name]
	}
	if old.members != nil {
		return old.members
	}
	for (!here || friend) && (s.kind == classScope || s.kind == templateScope) {
		s = s.parent
	}
	if members.name = name.Name; name.IsSimple() {
		p.bind(&s.tags, name.Name, meaning{isType: true, isTemplate: isTemplate && here, members: members})
	}
	return members
}

// declareDeclarator records what a declarator declares.
func (p *parser) declareDeclarator(spec *specifiers, d *syntax.Declarator) {
	if d.Name == nil || !d.Name.IsSimple() || d.Name.HasArgs || d.Name.Kind != syntax.PlainName || spec.Friend != 0 {
		return
	}
	switch {
	case spec.Storage.Name == "typedef":
		p.declare(d.Name.Name, spec.meaningOf(d))
	case p.cxx || p.scope.kind != classScope:
		p.declare(d.Name.Name, meaning{})
	}
}

// meaningOf returns the meaning of a typedef with these specifiers.
func (s *specifiers) meaningOf(d *syntax.Declarator) meaning {
	if len(d.Chunks) > 0 {
		return meaning{isType: true}
	}
	isVector := s.named.isVector || hasVectorAttribute(s.Attrs) || hasVectorAttribute(d.Attrs)
	return meaning{isType: true, isVector: isVector, members: s.named.members}
}

func hasVectorAttribute(attrs []*syntax.Attr) bool {
	return slices.ContainsFunc(attrs, func(a *syntax.Attr) bool { return a.Name == "ext_vector_type" || a.Name == "vector_size" })
}

func (p *parser) declareParams(signature *syntax.Chunk) {
	for _, param := range signature.Params {
		if name := param.Declarator.Name; name != nil {
			p.declare(name.Name, meaning{})
		}
	}
}
