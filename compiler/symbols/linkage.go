package symbols

import (
	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/target"
	"golit/compiler/types"
)

// A Linkage says how the linker treats a symbol. Both IRs spell it as it stands here.
type Linkage string

// The linkages.
const (
	External            Linkage = "external"
	Internal            Linkage = "internal"
	AvailableExternally Linkage = "available_externally"
	LinkOnceODR         Linkage = "linkonce_odr"
	WeakODR             Linkage = "weak_odr"
	Weak                Linkage = "weak"
	ExternWeak          Linkage = "extern_weak"
	Common              Linkage = "common"
)

// A Binding is how a symbol is seen from outside its module.
type Binding struct {
	Linkage    Linkage
	Visibility lang.Visibility
	Comdat     bool // is in a group of its own name
	DSOLocal   bool // cannot be preempted, although neither linkage nor visibility says so
}

// A strength is what the language says of the definitions of an entity, from most to least dispensable.
type strength uint8

const (
	internal strength = iota
	availableExternally
	discardableODR
	strongODR
	strong
)

func (m *Module) strength(decl ast.Decl) strength {
	s := m.languageStrength(decl)
	switch {
	case !m.Lang.IsDevice:
	case decl.Common().Attrs.Has("global") && (s == internal || s == discardableODR):
		return strongODR
	case m.isExternalized(decl):
		return strong
	}
	return s
}

func (m *Module) languageStrength(decl ast.Decl) strength {
	o := decl.Common()
	if v, ok := decl.(*ast.Var); ok && v.Kind == ast.LocalVar {
		return m.staticLocalStrength(v)
	}
	if !m.IsExternallyVisible(decl) {
		return internal
	}
	f, isFunc := decl.(*ast.Func)
	switch {
	case o.Instance == ast.ExplicitInstance, m.redeclared[decl]:
		return strongODR
	case o.Instance == ast.ExternInstance, isFunc && f.InlineOnly:
		return availableExternally
	case o.Instance == ast.ImplicitInstance, o.Inline && m.Lang.IsCXX() && !o.Attrs.Has("gnu_inline"):
		return discardableODR
	}
	return strong
}

func (m *Module) staticLocalStrength(v *ast.Var) strength {
	if owner, ok := v.Parent.(*ast.Func); ok && owner.Kind != ast.BlockFunc {
		if s := m.languageStrength(owner); s != internal && s != strong {
			return discardableODR
		}
	}
	return internal
}

// Binding returns the binding of sym as a definition, or as a declaration only.
func (m *Module) Binding(sym Symbol, defined bool) Binding {
	_, decl := sym.Identity()
	b := Binding{Linkage: External}
	if defined {
		s := m.strength(decl)
		b.Linkage = m.linkage(decl, s)
		b.Comdat = m.Target.HasComdat && (s == discardableODR || s == strongODR)
	} else if decl.Common().Attrs.Has("weak") {
		b.Linkage = ExternWeak
	}
	if b.Linkage != Internal && m.languageStrength(decl) != internal {
		b.Visibility = m.visibility(decl, defined && b.Linkage != AvailableExternally)
	}
	_, isFunc := sym.(*Func)
	elf := m.Target.Arch != target.SPIRV && !m.Target.MachO
	b.DSOLocal = isFunc && defined && elf && !m.CodeGen.Era2019 && !b.Comdat && b.Linkage == External && b.Visibility == lang.DefaultVisibility
	return b
}

func (m *Module) linkage(decl ast.Decl, s strength) Linkage {
	attrs := decl.Common().Attrs
	v, isVar := decl.(*ast.Var)
	switch {
	case s == internal, isVar && v.Kind == ast.GlobalVar && m.OnHost() && !m.Lang.RelocatableDeviceCode && isDeviceVar(v):
		return Internal
	case attrs.Has("weak"):
		return Weak
	case s == availableExternally:
		return AvailableExternally
	case s == discardableODR:
		return LinkOnceODR
	case s == strongODR && (!m.Lang.IsDevice || m.Lang.RelocatableDeviceCode):
		return WeakODR
	case s == strongODR && !attrs.Has("global"):
		return Internal // without -fgpu-rdc, all device code is in this module
	case isVar && m.isCommon(v):
		return Common
	}
	return External
}

func (m *Module) isCommon(v *ast.Var) bool {
	wanted := (m.CodeGen.Common || v.Attrs.Has("common")) && !v.Attrs.Has("nocommon")
	return wanted && !m.Lang.IsCXX() && v.Init == nil && !v.ThreadLocal && !v.Attrs.Has("section")
}

// visibility returns that of a symbol with external linkage. On AMDGPU, what the
// host must reach is protected where it would be hidden, even in a declaration.
func (m *Module) visibility(decl ast.Decl, defined bool) lang.Visibility {
	visibility, explicit := explicitVisibility(decl)
	if f, ok := decl.(*ast.Func); ok && IsReplaceableAllocation(f) {
		explicit = true // the implicit declaration says default
	}
	if !explicit && (defined || m.Lang.VisibilityForExterns) {
		visibility = m.Lang.Visibility
	}
	if f, ok := decl.(*ast.Func); ok && m.Lang.InlineVisibilityHidden && defined && f.Inline && f.Instance < ast.ExternInstance &&
		!f.Attrs.Has("visibility") {
		visibility = lang.HiddenVisibility
	}
	if !explicit {
		visibility = max(visibility, argumentVisibility(decl))
	}
	if visibility == lang.HiddenVisibility && m.Target.IsAMDGPU() && isReachedByHost(decl) {
		return lang.ProtectedVisibility
	}
	return visibility
}

// argumentVisibility returns the narrowest visibility that attributes give the classes in the template arguments of e and its scopes.
func argumentVisibility(e types.Entity) (narrowest lang.Visibility) {
	var visit func(args []types.Arg)
	visit = func(args []types.Arg) {
		for _, arg := range args {
			visit(arg.Pack)
			for t := arg.Type; t.Valid(); t = t.Elem() {
				if r := types.As[*types.Record](t); r != nil {
					written, _ := explicitVisibility(r)
					narrowest = max(narrowest, written)
				}
			}
		}
	}
	for ; e != nil; e = e.Naming().Parent {
		visit(e.Naming().Args)
	}
	return narrowest
}

func isReachedByHost(decl ast.Decl) bool {
	if v, ok := decl.(*ast.Var); ok {
		return v.Kind == ast.GlobalVar && IsRegistered(v)
	}
	return IsKernel(decl.(*ast.Func))
}

// explicitVisibility returns the visibility that an attribute gives e or the nearest scope around it.
func explicitVisibility(e types.Entity) (visibility lang.Visibility, ok bool) {
	for ; e != nil; e = e.Naming().Parent {
		var attrs ast.Attrs
		switch e := e.(type) {
		case ast.Decl:
			attrs = e.Common().Attrs
		case *types.Record:
			attrs = ast.ClassOf(e).Attrs
		}
		if attr := attrs.Get("visibility"); attr != nil {
			switch attr.Text {
			case "hidden", "internal":
				return lang.HiddenVisibility, true
			case "protected":
				return lang.ProtectedVisibility, true
			}
			return lang.DefaultVisibility, true
		}
	}
	return lang.DefaultVisibility, false
}

func (m *Module) checkSameDefinition(first Symbol, name string, second ast.Decl) {
	if _, decl := first.Identity(); decl != second {
		m.Diags.Report(second.Naming().Pos, diag.SameMangledName, name)
		m.Diags.Report(decl.Naming().Pos, diag.PreviousDefinition)
	}
}

// IsReplaceableAllocation reports whether f is one of the global operators new and delete that a program may replace.
func IsReplaceableAllocation(f *ast.Func) bool {
	if f.Parent != nil || f.Op != "new" && f.Op != "new[]" && f.Op != "delete" && f.Op != "delete[]" {
		return false
	}
	params := f.Signature().Params
	return len(params) == 1 || len(params) == 2 && f.Op[0] == 'd' && params[1].IsInteger()
}
