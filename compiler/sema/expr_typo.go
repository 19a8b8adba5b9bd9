package sema

import (
	"maps"
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/syntax"
	"golit/compiler/types"
	"golit/internal/editdist"
)

// maxCorrections is how many unknown names of one translation unit get a suggestion, as in clang.
const maxCorrections = 50

// undeclared reports a name that lookup does not find, and returns what it may be a misspelling of.
func (c *Checker) undeclared(name *syntax.Name) found {
	if in, _ := c.qualifier(name); in != nil {
		c.report(name.Pos, diag.NoMember, name, in)
		return nil
	}
	meant := c.nearestName(name.Name, c.visibleScopes(), false)
	if f, ok := meant.(*ast.Func); meant == nil || ok && isLibraryFunc(f) && !c.libraryHeader && !c.lang.IsCXX() {
		c.report(name.Pos, diag.UndeclaredIdentifier, name, name.Range)
		return nil
	}
	c.report(name.Pos, diag.UndeclaredWithSuggestion, name, meant, name.Range)
	c.noteMeant(meant)
	return c.lookupName(meant.Naming().Name)
}

func (c *Checker) noteMeant(meant types.Entity) {
	if f, ok := meant.(*ast.Func); ok && isLibraryFunc(f) {
		c.report(c.usedAt, diag.EntityDeclaredHere, meant)
	} else if d, ok := meant.(ast.Decl); !ok || !d.Common().Implicit {
		c.report(meant.Naming().Pos, diag.EntityDeclaredHere, meant)
	}
}

// nearestName returns the one value or type whose name is closest to typo, if it is close enough.
func (c *Checker) nearestName(typo string, scopes []*scope, isType bool) types.Entity {
	if c.corrections++; c.corrections > maxCorrections {
		return nil
	}
	var best []types.Entity
	limit, ruler := len(typo)/3, editdist.From(typo)
	for _, s := range scopes {
		for _, name := range slices.Sorted(maps.Keys(s.names)) {
			if len(s.names[name]) == 0 || namesTypeOrScope(s.names[name][0]) != isType || max(len(name)-len(typo), len(typo)-len(name)) > limit {
				continue
			}
			if distance := ruler.To(name); distance < limit {
				best, limit = []types.Entity{s.names[name][0]}, distance
			} else if distance == limit && (len(best) == 0 || best[0].Naming().Name != name) {
				best = append(best, s.names[name][0])
			}
		}
	}
	return found(best).single()
}

func (c *Checker) visibleScopes() []*scope {
	var scopes []*scope
	for s := c.scope; s != nil; s = s.parent {
		if s.kind != classScope || c.lang.IsCXX() {
			scopes = append(scopes, s)
		}
	}
	return scopes
}

// correctTypeName reports an unknown type name, and returns the typedef that it may be a misspelling of.
func (c *Checker) correctTypeName(name *syntax.Name) types.Type {
	c.predeclareOpenCLTypes()
	meant, ok := c.nearestName(name.Name, c.visibleScopes(), true).(*types.Typedef)
	if !ok || !meant.Type.Valid() {
		c.report(name.Pos, diag.UnknownTypeName, name)
		return types.Type{}
	}
	c.report(name.Pos, diag.UnknownTypeWithSuggestion, name, meant)
	c.noteMeant(meant)
	return types.Of(meant)
}
