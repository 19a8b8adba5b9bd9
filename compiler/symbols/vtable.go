package symbols

import (
	"slices"
	"strconv"
	"strings"

	"golit/compiler/ast"
	"golit/compiler/types"
)

// A VTable is the part of a class's vtable group that one subobject points to.
type VTable struct {
	Offset int64 // of that subobject in the class
	Slots  []Slot
}

// A Slot is a virtual function as a VTable holds it.
type Slot struct {
	Func *Func
	// Shift is how far the subobject lies past the class of Func. Unless it is 0, the slot holds a thunk.
	Shift int64
}

// VTables returns the vtable group of a dynamic class. The class itself points to the first.
func (m *Module) VTables(r *types.Record) []VTable {
	if known, ok := m.vtables[r]; ok {
		return known
	}
	m.CheckBases(r)
	var tables []VTable
	for i, base := range r.Bases {
		if base.Record.Dynamic {
			for _, table := range m.VTables(base.Record) {
				tables = append(tables, VTable{table.Offset + m.Layouts.Record(r).Bases[i], slices.Clone(table.Slots)})
			}
		}
	}
	if tables == nil {
		tables = []VTable{{}}
	}
	for _, f := range virtualMembers(r) {
		m.addSlot(tables, m.Func(f, Whole))
		if f.Kind == ast.Destructor {
			m.addSlot(tables, m.Func(f, Deleting))
		}
	}
	m.vtables[r] = tables
	return tables
}

// VirtualBases returns the direct virtual bases of a class.
func VirtualBases(r *types.Record) (bases []*types.Record) {
	for _, base := range r.Bases {
		if base.Virtual {
			bases = append(bases, base.Record)
		}
	}
	return bases
}

// CheckBases refuses a class that would need construction vtables or virtual thunks.
// What is left may have virtual bases only if none of its bases is dynamic.
func (m *Module) CheckBases(r *types.Record) {
	for _, base := range r.Bases {
		if base.Record.Dynamic && (VirtualBases(r) != nil || VirtualBases(base.Record) != nil) {
			m.Diags.NotImplemented(r.Pos, "a class with both virtual and dynamic bases")
		}
	}
}

func virtualMembers(r *types.Record) []*ast.Func {
	class := ast.ClassOf(r)
	members := slices.Clone(class.Methods)
	if d := class.Destructor; d != nil && !slices.Contains(members, d) {
		members = append(members, d)
	}
	return slices.DeleteFunc(members, func(f *ast.Func) bool { return !f.Virtual })
}

// addSlot puts sym in the slots of the functions that it overrides, and sees that the first table has one for it.
func (m *Module) addSlot(tables []VTable, sym *Func) {
	for i := range tables {
		table := &tables[i]
		at := slices.IndexFunc(table.Slots, func(slot Slot) bool { return sym.sharesSlot(slot.Func) })
		switch {
		case at >= 0:
			if !types.Same(table.Slots[at].Func.Decl.Signature().Result, sym.Decl.Signature().Result) {
				m.Diags.NotImplemented(sym.Decl.Pos, "a covariant result type")
			}
			table.Slots[at] = Slot{sym, table.Offset}
		case i == 0:
			table.Slots = append(table.Slots, Slot{Func: sym})
		}
	}
}

func (f *Func) sharesSlot(other *Func) bool {
	a, b := f.Decl, other.Decl
	if a.Kind == ast.Destructor || b.Kind == ast.Destructor {
		return a.Kind == b.Kind && f.Variant == other.Variant
	}
	return a.Name == b.Name && a.Signature().SameParams(b.Signature()) && (a.Record() != b.Record() || a == b)
}

// SlotIndex returns the place of a virtual function in the first vtable of a class, or -1 if it is overridden there.
func (m *Module) SlotIndex(r *types.Record, sym *Func) int {
	return slices.Index(m.VTables(r)[0].Slots, Slot{Func: sym})
}

// Slots returns all the slots of a class's vtable group.
func (m *Module) Slots(r *types.Record) (slots []Slot) {
	for _, table := range m.VTables(r) {
		slots = append(slots, table.Slots...)
	}
	return slots
}

// ThunkName returns the symbol of the thunk in a slot.
func (s Slot) ThunkName() string {
	return "_ZThn" + strconv.FormatInt(s.Shift, 10) + "_" + strings.TrimPrefix(s.Func.Name, "_Z")
}

// TakesVTT reports whether f is the constructor or destructor of a base subobject whose vtable depends on the object around it.
func (f *Func) TakesVTT() bool { return f.Variant == Base && VirtualBases(f.Decl.Record()) != nil }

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
