package symbols

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/types"
)

// VirtualFuncs returns what the slots of a class's vtable call, in order. Only a
// class whose dynamic bases form one chain has a single vtable; any other is not implemented.
func (m *Module) VirtualFuncs(r *types.Record) []*Func {
	if known, ok := m.vtables[r]; ok {
		return known
	}
	var slots []*Func
	for _, base := range r.Bases {
		if base.Virtual || base.Record.Dynamic && slots != nil {
			m.Diags.NotImplemented(r.Pos, "a class with virtual bases or several dynamic bases")
		}
		if base.Record.Dynamic {
			slots = slices.Clone(m.VirtualFuncs(base.Record))
		}
	}
	for _, f := range virtualMembers(r) {
		slots = m.withSlot(slots, m.Func(f, Whole))
		if f.Kind == ast.Destructor {
			slots = m.withSlot(slots, m.Func(f, Deleting))
		}
	}
	m.vtables[r] = slots
	return slots
}

func virtualMembers(r *types.Record) []*ast.Func {
	class := ast.ClassOf(r)
	members := slices.Clone(class.Methods)
	if d := class.Destructor; d != nil && !slices.Contains(members, d) {
		members = append(members, d)
	}
	return slices.DeleteFunc(members, func(f *ast.Func) bool { return !f.Virtual })
}

// withSlot puts sym in the slot of the function that it overrides, or else in a new one.
func (m *Module) withSlot(slots []*Func, sym *Func) []*Func {
	i := slices.IndexFunc(slots, sym.sharesSlot)
	if i < 0 {
		return append(slots, sym)
	}
	if !types.Same(slots[i].Decl.Signature().Result, sym.Decl.Signature().Result) {
		m.Diags.NotImplemented(sym.Decl.Pos, "a covariant result type")
	}
	slots[i] = sym
	return slots
}

func (f *Func) sharesSlot(other *Func) bool {
	a, b := f.Decl, other.Decl
	if a.Kind == ast.Destructor || b.Kind == ast.Destructor {
		return a.Kind == b.Kind && f.Variant == other.Variant
	}
	return a.Name == b.Name && a.Signature().SameParams(b.Signature()) && (a.Record() != b.Record() || a == b)
}

// Slot returns the place of a virtual function in the vtable of its class.
func (m *Module) Slot(sym *Func) int { return slices.Index(m.VirtualFuncs(sym.Decl.Record()), sym) }

// KeyFunc returns the function whose definition brings the vtable of r with it, or nil if every user emits one.
func (m *Module) KeyFunc(r *types.Record) *ast.Func {
	if isInstantiated(ast.ClassOf(r).Instance) || !m.IsExternallyVisible(r) {
		return nil
	}
	for _, f := range virtualMembers(r) {
		if !f.Pure && !f.Inline && !f.Implicit && !f.Deleted && m.IsOnThisSide(f) {
			return f
		}
	}
	return nil
}

// ClassBinding returns the binding of a class's vtable and type information, and whether this unit defines them.
func (m *Module) ClassBinding(r *types.Record) (b Binding, defined bool) {
	key, instance := m.KeyFunc(r), ast.ClassOf(r).Instance
	switch {
	case !m.IsExternallyVisible(r):
		return Binding{Linkage: Internal}, true
	case key != nil:
		b.Linkage, defined = External, key.Body != nil
	case instance == ast.ExternInstance && r.Dynamic:
		b.Linkage = External
	case instance == ast.ExplicitInstance && r.Dynamic:
		b.Linkage, b.Comdat, defined = WeakODR, m.Target.HasComdat, true
	default:
		b.Linkage, b.Comdat, defined = LinkOnceODR, m.Target.HasComdat, true
	}
	visibility, explicit := explicitVisibility(r)
	if b.Visibility = visibility; !explicit && (defined || m.Lang.VisibilityForExterns) {
		b.Visibility = m.Lang.Visibility
	}
	return b, defined
}
