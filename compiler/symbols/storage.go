package symbols

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/lang"
	"golit/compiler/types"
)

// Space returns the address space that a variable outside any frame is stored
// in. It may differ from that of its type, and a reference then needs a cast.
func (m *Module) Space(v *ast.Var) lang.AddrSpace {
	switch space := v.Type.Space(); {
	case m.Lang.IsOpenCL():
		return space
	case m.Lang.IsDevice:
		return deviceSpace(v)
	case space != lang.Default || !m.Target.IsAMDGPU() && !m.Target.IsAMDSPIRV():
		return space
	}
	if _, constant := m.Eval.Initializer(v); constant && m.Target.IsAMDGPU() && IsConstantStorage(v.Type, false) {
		return lang.Numbered(m.Target.AddrSpace(lang.Constant))
	}
	return lang.Numbered(m.Target.AddrSpace(lang.Global))
}

func deviceSpace(v *ast.Var) lang.AddrSpace {
	switch {
	case v.Attrs.Has("constant"):
		return lang.CUDAConstant
	case v.Attrs.Has("shared"):
		return lang.CUDAShared
	case !v.Attrs.Has("device") && v.Type.Quals().Const:
		return lang.CUDAConstant
	}
	return lang.CUDADevice
}

// LiteralSpace returns the address space of string literals and other unnamed constants.
func (m *Module) LiteralSpace() lang.AddrSpace {
	switch {
	case m.Lang.IsOpenCL():
		return lang.Constant
	case m.Lang.HIP && m.Lang.IsDevice && m.Target.IsSPIR():
		return lang.CUDADevice
	case m.Target.IsAMDGPU():
		return lang.Numbered(m.Target.AddrSpace(lang.Constant))
	}
	return lang.Default
}

// IsConstantStorage reports whether an object of type t is never written at run
// time. A class qualifies only if it is built at compile time and never destroyed.
func IsConstantStorage(t types.Type, prebuilt bool) bool {
	if quals := t.Quals(); !quals.Const && quals.Space != lang.Constant && !t.IsReference() {
		return false
	}
	r := types.As[*types.Record](t.Innermost())
	return r == nil || ast.ClassOf(r).Destructor == nil && !r.NonPOD && !hasMutable(r) || prebuilt && !hasMutable(r)
}

func hasMutable(r *types.Record) bool {
	return slices.ContainsFunc(r.Bases, func(b types.Base) bool { return hasMutable(b.Record) }) ||
		slices.ContainsFunc(r.Fields, func(f *types.Field) bool {
			inner := types.As[*types.Record](f.Type.Innermost())
			return f.Mutable || inner != nil && hasMutable(inner)
		})
}

// IsReadOnly reports whether the definition of v is a constant. dynamic says
// that code runs to initialise or destroy it.
func (m *Module) IsReadOnly(v *ast.Var, dynamic bool) bool {
	if m.Lang.IsDevice && v.Kind == ast.GlobalVar && v.Attrs.Has("constant") && !m.CodeGen.Era2019 {
		return true
	}
	return !dynamic && IsConstantStorage(v.Type, true) && !m.isCommon(v)
}

// IsUninitialized reports whether the storage of v starts with no value at all:
// memory that a work-group shares, a host shadow of a device variable, or a handle that the runtime fills.
func (m *Module) IsUninitialized(v *ast.Var) bool {
	switch {
	case v.Attrs.Has("loader_uninitialized"):
		return true
	case v.Kind == ast.LocalVar:
		return v.Type.Space() == lang.Local || v.Attrs.Has("shared")
	case !m.Lang.CUDA || v.Attrs.Has("managed"):
		return false
	case m.Lang.IsDevice:
		return v.Attrs.Has("shared") || isHandle(v)
	}
	return v.Attrs.Has("shared") || v.Attrs.Has("device") || v.Attrs.Has("constant")
}

// IsExternallyInitialized reports whether the host may write the definition of v before any kernel runs.
func (m *Module) IsExternallyInitialized(v *ast.Var) bool {
	return m.Lang.IsDevice && IsRegistered(v) && m.linkage(v, m.strength(v)) != Internal
}

// HasValueWithoutDefinition reports whether v is a constant whose value this unit knows, though another defines it.
func HasValueWithoutDefinition(v *ast.Var) bool {
	r := types.As[*types.Record](v.Type.Innermost())
	return !v.Defined && v.Init != nil && v.Type.Quals().Const && (r == nil || !hasMutable(r))
}
