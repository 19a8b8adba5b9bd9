package symbols

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/types"
)

// IsExternallyVisible reports whether another translation unit could name e: its
// scopes, its template arguments and its type must all be visible there too.
func (m *Module) IsExternallyVisible(e types.Entity) bool {
	if e == nil {
		return true
	}
	visible, known := m.visible[e]
	if !known {
		m.visible[e] = true // a function that returns its own local class leads back here
		visible = m.hasVisibleName(e) && m.argsAreVisible(e.Naming().Args)
		m.visible[e] = visible
	}
	return visible
}

// isLocalVisible is isExternallyVisible for a class or a variable that a function declares.
func (m *Module) isLocalVisible(e types.Entity) bool { return m.isVisibleType(e.Naming(), false) }

func (m *Module) hasVisibleName(e types.Entity) bool {
	named := e.Naming()
	switch e := e.(type) {
	case *types.Namespace:
		return named.Name != "" && m.IsExternallyVisible(named.Parent)
	case *types.Record:
		return m.isVisibleType(named, e.TypedefName != "")
	case *types.Enum:
		return m.isVisibleType(named, e.TypedefName != "")
	case ast.Decl:
		return m.isVisibleObject(e)
	}
	return m.IsExternallyVisible(named.Parent)
}

func (m *Module) isVisibleObject(decl ast.Decl) bool {
	o := decl.Common()
	member := types.IsMember(decl)
	_, isLocalExtern := o.Parent.(*ast.Func)
	switch {
	case !member && o.Linkage == ast.Internal:
		return false
	case o.ExternC || isLocalExtern || !m.Lang.IsCXX():
		return true
	}
	t := o.Type
	if f, ok := decl.(*ast.Func); ok {
		// A deduced result does not count, and a written one is rarely local.
		t = types.Of(&types.Func{Params: f.Signature().Params})
	}
	return m.IsExternallyVisible(o.Parent) && (member && !o.Type.IsFunc() || m.typeIsVisible(t))
}

// isVisibleType decides for a class or an enum. A local one is visible only in a function that other units define too.
func (m *Module) isVisibleType(named *types.Named, hasLinkageName bool) bool {
	switch parent := named.Parent.(type) {
	case *ast.Func:
		s := m.languageStrength(parent)
		return s != internal && s != strong
	case *ast.Var:
		s := m.languageStrength(parent)
		return s != internal && s != strong
	case *types.Record, *types.Field:
		return m.IsExternallyVisible(parent)
	}
	return (named.Name != "" || hasLinkageName) && m.IsExternallyVisible(named.Parent)
}

func (m *Module) argsAreVisible(args []types.Arg) bool {
	return !slices.ContainsFunc(args, func(arg types.Arg) bool {
		return !m.typeIsVisible(arg.Type) || !m.IsExternallyVisible(arg.Entity) || !m.argsAreVisible(arg.Pack)
	})
}

func (m *Module) typeIsVisible(t types.Type) bool {
	for ; t.Valid(); t = t.Elem() {
		switch n := t.Desugar().Node.(type) {
		case *types.Record:
			return m.IsExternallyVisible(n)
		case *types.Enum:
			return m.IsExternallyVisible(n)
		case *types.Func:
			return m.typeIsVisible(n.Result) && !slices.ContainsFunc(n.Params, func(p types.Type) bool { return !m.typeIsVisible(p) })
		}
	}
	return true
}
