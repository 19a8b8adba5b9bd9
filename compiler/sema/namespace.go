package sema

import (
	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

func (c *Checker) namespaceDef(d *syntax.Namespace) {
	n := c.namespaceNamed(d)
	if attr := c.declAttrs(d.Attrs, n).Get("visibility"); attr != nil {
		c.visibilities = append(c.visibilities, attr)
		defer c.popVisibility()
	}
	defer c.leave(c.scope)
	c.scope = c.scopeOf(n)
	for _, member := range d.Decls {
		c.decl(member)
	}
}

// namespaceNamed returns the namespace that a definition extends or begins.
func (c *Checker) namespaceNamed(d *syntax.Namespace) *types.Namespace {
	n := &types.Namespace{Named: types.Named{Name: d.Name.Name, Pos: d.Name.Pos, Parent: c.scope.owner}, Inline: d.Inline}
	if previous := c.declaredIn(c.scope, n.Name, ordinaryNames); len(previous) > 0 {
		if old, ok := previous[0].(*types.Namespace); ok {
			return old
		}
		c.reportOtherKind(&n.Named, previous[0])
		return n
	}
	c.scope.add(n)
	if n.Inline || n.Name == "" {
		c.scope.usings = append(c.scope.usings, c.scopeOf(n))
	}
	return n
}

func (c *Checker) lookupNamespace(name *syntax.Name) *types.Namespace {
	result, ok := c.lookupAs(name, scopeNames)
	n, _ := result.single().(*types.Namespace)
	if ok && n == nil {
		c.report(name.Pos, diag.ExpectedNamespaceName)
	}
	return n
}

func (c *Checker) namespaceAlias(d *syntax.NamespaceAlias) {
	n := c.lookupNamespace(d.Target)
	switch previous := c.scope.names[d.Name.Name]; {
	case n == nil:
	case len(previous) > 0 && previous[0] != n:
		c.reportOtherKind(&types.Named{Name: d.Name.Name, Pos: d.Name.Pos}, previous[0])
	default:
		c.scope.bind(d.Name.Name, n)
	}
}

func (c *Checker) linkageSpec(d *syntax.Linkage) {
	externC, sole := c.externC, c.soleExtern
	c.externC, c.soleExtern = d.Language == "C", !d.Braced
	for _, member := range d.Decls {
		c.decl(member)
	}
	c.externC, c.soleExtern = externC, sole
}

func (c *Checker) usingDecl(d *syntax.Using) {
	if d.Directive {
		if n := c.lookupNamespace(d.Name); n != nil {
			c.scope.usings = append(c.scope.usings, c.scopeOf(n))
		}
		return
	}
	in, ok := c.qualifier(d.Name)
	if !ok {
		return
	}
	if in == nil {
		c.report(d.Name.Pos, diag.UsingNeedsQualifier)
		return
	}
	if in.kind == classScope && c.scope.kind != classScope {
		c.report(d.Name.Pos, diag.UsingClassMember, d.Name.Range)
		return
	}
	name := c.nameOf(d.Name.NamePart)
	result := c.findIn(in, name, ordinaryNames)
	if len(result) == 0 {
		c.report(d.Name.Pos, diag.NoMember, diag.Name(name), in)
	}
	for _, e := range result {
		c.importName(d, name, e)
	}
}

// importName makes what a using-declaration names visible in the current scope.
func (c *Checker) importName(d *syntax.Using, name string, e types.Entity) {
	for _, old := range c.scope.names[name] {
		f, isFunc := e.(*ast.Func)
		if g, wasFunc := old.(*ast.Func); isFunc && wasFunc && c.scope.kind == classScope && c.redeclares(f, g) {
			return
		}
		if old != e && !(overloads(old) && overloads(e)) {
			if t := c.typeNamedBy(d.Name.Pos, e); t.Valid() && types.Same(t, c.typeNamedBy(d.Name.Pos, old)) {
				return
			}
			c.report(d.Name.Pos, diag.UsingConflict)
			c.report(e.Naming().Pos, diag.UsingTarget)
			c.report(old.Naming().Pos, diag.ConflictingDeclaration)
			return
		}
	}
	c.scope.bind(name, e)
}

// linkageIn returns the linkage that a member of a namespace, a class or a function has by default.
func linkageIn(parent types.Entity) ast.Linkage {
	for ; parent != nil; parent = parent.Naming().Parent {
		switch parent := parent.(type) {
		case *ast.Func:
			return ast.NoLinkage
		case *types.Namespace:
			if parent.Name == "" {
				return ast.Internal
			}
		}
	}
	return ast.External
}
