package sema

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/types"
)

// A memberAccess is the access of a member, and whether a label gave it.
type memberAccess struct {
	level   types.Access
	written bool
}

func accessNamed(keyword string) types.Access {
	return types.Access(slices.Index([]string{"public", "protected", "private"}, keyword))
}

func defaultAccess(r *types.Record) types.Access {
	if r.Tag == types.Class {
		return types.Private
	}
	return types.Public
}

// restrict gives new members the access that is in force.
func (info *classInfo) restrict(members ...types.Entity) {
	if info.access.level == types.Public {
		return
	}
	if info.restricted == nil {
		info.restricted = map[types.Entity]memberAccess{}
	}
	for _, member := range members {
		if _, known := info.restricted[member]; !known {
			info.restricted[member] = info.access
		}
	}
}

// enclosingEntities returns the functions and classes that the checker stands in.
func (c *Checker) enclosingEntities() (list []types.Entity) {
	innermost := c.scope.entity()
	if c.fn != nil {
		list = append(list, c.fn.decl)
	}
	for e := innermost; e != nil; e = e.Naming().Parent {
		list = append(list, e)
	}
	return list
}

// mayUse reports whether code here may name what has a given access in r.
func (c *Checker) mayUse(r *types.Record, level types.Access) bool {
	if level == types.Public || c.dependent {
		return true
	}
	friends := c.class(r).friends
	return slices.ContainsFunc(c.enclosingEntities(), func(e types.Entity) bool {
		inside, _ := e.(*types.Record)
		return inside == r || slices.Contains(friends, e) || slices.Contains(friends, e.Naming().Template) ||
			level == types.Protected && inside != nil && len(basePaths(inside, r)) > 0
	})
}

// deniedAccess returns the access that keeps code here from naming a member, if one does.
func (c *Checker) deniedAccess(member types.Entity) (access memberAccess, denied bool) {
	owner, ok := member.Naming().Parent.(*types.Record)
	if !ok || !c.lang.IsCXX() {
		return access, false
	}
	if t := member.Naming().Template; t != nil {
		member = t
	}
	access = c.class(owner).restricted[member]
	return access, !c.mayUse(owner, access.level)
}

// checkAccess reports a member that code here may not name through the class naming.
func (c *Checker) checkAccess(pos source.Pos, naming *types.Record, member types.Entity) {
	owner, _ := member.Naming().Parent.(*types.Record)
	if naming != nil && naming != owner && c.lang.IsCXX() && slices.Contains(c.scopeOf(naming).names[member.Naming().Name], member) {
		return // a using-declaration has given it the access of the derived class
	}
	if access, denied := c.deniedAccess(member); denied {
		c.report(pos, diag.InaccessibleMember, member, access.level == types.Private, types.Of(owner))
		c.noteAccess(member, access)
	}
}

func (c *Checker) noteAccess(member types.Entity, access memberAccess) {
	c.report(member.Naming().Pos, diag.AccessDeclaredHere, access.written, access.level == types.Private)
}

func (c *Checker) checkConstructorAccess(in initialization, f *ast.Func) {
	access, denied := c.deniedAccess(f)
	if !denied {
		return
	}
	switch private, member := access.level == types.Private, c.specialKind(f); {
	case in.what == initializingBase && member != notSpecial:
		c.report(in.pos, diag.InaccessibleSubobjectMember, "base class", in.t, private, member)
	case in.what == initializingMember && member != notSpecial:
		c.report(in.pos, diag.InaccessibleSubobjectMember, "field of type", in.t, private, member)
	default:
		c.report(in.pos, diag.InaccessibleConstructor, private, types.Of(f.Record()))
	}
	c.noteAccess(f, access)
}

func (c *Checker) checkBaseAccess(pos source.Pos, derived *types.Record, path []types.Base) {
	from := derived
	for _, step := range path {
		if !c.mayUse(from, step.Access) {
			clause := c.class(from).baseClauses[slices.Index(from.Bases, step)]
			c.report(pos, diag.InaccessibleBase, types.Of(derived), step.Access == types.Private, types.Of(path[len(path)-1].Record))
			c.report(clause.pos, diag.AccessDeclaredHere, clause.accessWritten, step.Access == types.Private)
			return
		}
		from = step.Record
	}
}
