package sema

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/types"
)

// A scopeKind says what opened a scope.
type scopeKind uint8

const (
	namespaceScope scopeKind = iota // also the file
	classScope
	enumScope
	templateScope // binds template parameters; declarations go to the scope around it
	prototypeScope
	functionScope // the parameters and the outermost block of a body
	blockScope
)

// A scope holds the names declared in one block, function, class, namespace or template header.
type scope struct {
	kind   scopeKind
	parent *scope
	owner  types.Entity // the namespace, record, enum or function; else nil

	// head is the scope of the if, switch or loop whose body this is. C++ forbids declaring its names again.
	head *scope

	names  map[string]found
	tags   map[string]types.Entity // records and enums
	source *templateSource         // the header whose parameters it binds, or nil
	usings []*scope                // namespaces that are nominated, inline or unnamed
}

// A found is what a name means: one entity, or the functions and function
// templates of an overload set. It is empty when the name is not declared.
type found []types.Entity

func newScope(kind scopeKind, parent *scope, owner types.Entity) *scope {
	return &scope{kind: kind, parent: parent, owner: owner}
}

// open enters a new scope; "defer c.leave(c.open(…))" leaves it.
func (c *Checker) open(kind scopeKind, owner types.Entity) (outer *scope) {
	outer, c.scope = c.scope, newScope(kind, c.scope, owner)
	return outer
}

func (c *Checker) leave(outer *scope) { c.scope = outer }

// scopeOf returns the scope of a namespace, a record or an enum, or for nil the
// file's. The first call makes it, inside the current scope.
func (c *Checker) scopeOf(e types.Entity) *scope {
	if e == nil {
		return c.file
	}
	if c.scopes[e] == nil {
		kind := namespaceScope
		switch e.(type) {
		case *types.Record:
			kind = classScope
		case *types.Enum:
			kind = enumScope
		}
		c.scopes[e] = newScope(kind, c.scope, e)
	}
	return c.scopes[e]
}

// reenter goes back into s for the rest of a declaration with a qualified name.
// The parameters of the template headers before that declaration stay visible.
func (c *Checker) reenter(s *scope) (outer *scope) {
	outer, c.scope = c.scope, c.scope.graftedOn(s)
	return outer
}

func (s *scope) graftedOn(base *scope) *scope {
	if s.kind != templateScope || s == base {
		return base
	}
	header := *s
	header.parent = s.parent.graftedOn(base)
	return &header
}

// add enters an entity under its name, beside any that it overloads.
func (s *scope) add(e types.Entity) { s.bind(e.Naming().Name, e) }

// bind enters an entity under any name.
func (s *scope) bind(name string, e types.Entity) {
	if !slices.Contains(s.names[name], e) {
		s.set(name, append(s.names[name], e))
	}
}

// set replaces what a name means.
func (s *scope) set(name string, meaning found) {
	if s.names == nil {
		s.names = map[string]found{}
	}
	s.names[name] = meaning
}

// addTag enters a record or an enum.
func (s *scope) addTag(e types.Entity) {
	if s.tags == nil {
		s.tags = map[string]types.Entity{}
	}
	s.tags[e.Naming().Name] = e
}

// home returns the scope that a declaration made in s belongs to.
func (s *scope) home() *scope {
	for s.kind == templateScope {
		s = s.parent
	}
	return s
}

// namespace returns the innermost namespace around s, which may be s.
func (s *scope) namespace() *scope {
	for s.kind != namespaceScope {
		s = s.parent
	}
	return s
}

// entity returns the Parent of what is declared in s.
func (s *scope) entity() types.Entity {
	for s.owner == nil && s.parent != nil {
		s = s.parent
	}
	return s.owner
}

// record returns the class that s is the scope of, or nil.
func (s *scope) record() *types.Record {
	r, _ := s.owner.(*types.Record)
	return r
}

// isLocal reports whether s is in a function's body or parameter list, and not in a class there.
func (s *scope) isLocal() bool { return s.home().kind >= prototypeScope }

// encloses reports whether inner is s or lies within it.
func (s *scope) encloses(inner *scope) bool {
	for inner != nil && inner != s {
		inner = inner.parent
	}
	return inner != nil
}

// overloads reports whether e can share its name with other functions.
func overloads(e types.Entity) bool {
	_, isFunc := e.(*ast.Func)
	return isFunc || isFunctionTemplate(e)
}

// union returns the entities of both results, each once.
func (f found) union(other found) found {
	if len(f) == 0 {
		return other
	}
	for _, e := range other {
		if !slices.Contains(f, e) {
			f = append(slices.Clip(f), e)
		}
	}
	return f
}

// single returns the one entity that was found, or nil.
func (f found) single() types.Entity {
	if len(f) != 1 {
		return nil
	}
	return f[0]
}
