package llvmgen

import (
	"slices"

	"golit/compiler/ast"
)

// substatements returns the statements directly within s. Some may be nil.
func substatements(s ast.Stmt) []ast.Stmt {
	switch s := s.(type) {
	case *ast.Block:
		return s.List
	case *ast.If:
		return []ast.Stmt{s.Init, s.Then, s.Else}
	case *ast.Switch:
		return []ast.Stmt{s.Init, s.Body}
	case *ast.Loop:
		return []ast.Stmt{s.Init, s.Body}
	case *ast.Case:
		return []ast.Stmt{s.Body}
	case *ast.Labeled:
		return []ast.Stmt{s.Body}
	case *ast.Attributed:
		return []ast.Stmt{s.Body}
	}
	return nil
}

// hasLabel reports whether a goto, or a switch around s, can jump into s.
func hasLabel(s ast.Stmt) bool {
	switch s := s.(type) {
	case *ast.Labeled, *ast.Case:
		return true
	case *ast.Switch:
		return hasNamedLabel(s)
	}
	return slices.ContainsFunc(substatements(s), hasLabel)
}

func hasNamedLabel(s ast.Stmt) bool {
	_, labeled := s.(*ast.Labeled)
	return labeled || slices.ContainsFunc(substatements(s), hasNamedLabel)
}

// hasBreak reports whether s has a break that leaves it.
func hasBreak(s ast.Stmt) bool {
	switch s.(type) {
	case *ast.Break:
		return true
	case *ast.Switch, *ast.Loop:
		return false
	}
	return slices.ContainsFunc(substatements(s), hasBreak)
}

// declaresInScope reports whether s adds a variable to the scope that it stands in.
func declaresInScope(s ast.Stmt) bool {
	switch s.(type) {
	case *ast.DeclStmt:
		return true
	case *ast.Case, *ast.Labeled, *ast.Attributed:
		return slices.ContainsFunc(substatements(s), declaresInScope)
	}
	return false
}

// A varScope is a variable and those that were in scope where it was declared.
type varScope struct {
	v     *ast.Var
	outer *varScope
	depth int
}

// A jumpFinder notes what is in scope at both ends of each jump of a body.
type jumpFinder struct {
	from []jumpStart
	to   map[any]*varScope // by *ast.Label or *ast.Case
}

type jumpStart struct {
	scope  *varScope
	target any
}

// findBypassed finds the variables whose scope a jump enters. They get no lifetime markers.
func (f *function) findBypassed(body *ast.Block) {
	if !f.marksLifetimes() {
		return
	}
	finder := jumpFinder{to: map[any]*varScope{}}
	finder.walk(body, &varScope{})
	f.bypassed = map[*ast.Var]bool{}
	for _, jump := range finder.from {
		for from, to := jump.scope, finder.to[jump.target]; to != nil && from != to; {
			if from.depth > to.depth {
				from = from.outer
			} else {
				f.bypassed[to.v], to = true, to.outer
			}
		}
	}
}

// walk returns what is in scope after s.
func (j *jumpFinder) walk(s ast.Stmt, scope *varScope) *varScope {
	switch s := s.(type) {
	case *ast.DeclStmt:
		for _, v := range s.Vars {
			scope = &varScope{v, scope, scope.depth + 1}
		}
		return scope
	case *ast.Goto:
		j.from = append(j.from, jumpStart{scope, s.Label})
	case *ast.Labeled:
		j.to[s.Label] = scope
		return j.walk(s.Body, scope)
	case *ast.Case:
		j.to[s] = scope
		return j.walk(s.Body, scope)
	case *ast.Switch:
		inner := j.walk(s.Init, scope)
		for _, c := range s.Cases {
			j.from = append(j.from, jumpStart{inner, c})
		}
		j.walk(s.Body, inner)
		return scope
	}
	inner := scope
	for _, sub := range substatements(s) {
		inner = j.walk(sub, inner)
	}
	return scope
}
