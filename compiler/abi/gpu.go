package abi

import (
	"golit/compiler/lang"
	"golit/compiler/types"
)

// amdgpuRegisters is how many 32-bit registers carry the arguments, or the result, of a function.
const amdgpuRegisters = 16

// amdgpu holds the rules of AMDGPU, which spirv64-amd-amdhsa follows too.
type amdgpu struct {
	*Classifier
	kernel bool
	free   int64 // registers
}

func (a *amdgpu) result(t types.Type) Arg {
	if IsAggregate(t) && !hasFlexibleArray(t) {
		if arg, ok := a.small(t); ok {
			return arg
		}
		if a.registers(t) <= amdgpuRegisters {
			return direct(nil)
		}
	}
	return generic{a.Classifier}.result(t)
}

// small passes an aggregate that is empty, wraps one scalar, or fits two registers.
func (a *amdgpu) small(t types.Type) (Arg, bool) {
	switch size, only := a.layouts.Size(t), a.singleElement(t); {
	case a.IsEmpty(t):
		return Arg{Kind: Ignore}, true
	case only.Valid():
		return direct(Like{only}), true
	case size <= 2:
		return direct(Int(16)), true
	case size <= 4:
		return direct(Int(32)), true
	case size <= 8:
		return direct(Words(2)), true
	}
	return Arg{}, false
}

func (a *amdgpu) param(t types.Type, variadic bool) Arg {
	switch {
	case a.kernel:
		return a.kernelParam(t)
	case variadic:
		return Arg{}
	case !IsAggregate(t) || pinned(t) || hasFlexibleArray(t):
		arg := generic{a.Classifier}.param(t, false)
		if arg.Kind != Indirect {
			a.take(a.registers(t))
		}
		return arg
	}
	if arg, ok := a.small(t); ok {
		if _, wrapper := arg.Coerce.(Like); !wrapper && arg.Kind != Ignore {
			a.take((a.layouts.Size(t) + 3) / 4)
		}
		return arg
	}
	if need := a.registers(t); a.free > 0 && need <= a.free {
		a.take(need)
		return direct(nil)
	}
	return a.aliased(t, lang.Private)
}

func (a *amdgpu) take(registers int64) { a.free = max(a.free-registers, 0) }

func (a *amdgpu) aliased(t types.Type, space lang.AddrSpace) Arg {
	return Arg{Kind: IndirectAliased, Align: a.layouts.Align(t), Space: a.target.AddrSpace(space)}
}

func (a *amdgpu) kernelParam(t types.Type) Arg {
	if only := a.singleElement(t); only.Valid() {
		t = only
	}
	if global, ok := a.globalPointer(t); ok && a.opts.HIP {
		return global
	}
	if IsAggregate(t) {
		return a.aliased(t, lang.Constant)
	}
	return Arg{Coerce: Like{t}}
}

// globalPointer passes a kernel's flat pointer as one to device memory, which is all that the host can supply.
func (c *Classifier) globalPointer(t types.Type) (Arg, bool) {
	var space uint32 // that of nullptr_t
	switch elem := t.Elem(); {
	case t.Basic() == types.NullPtr:
	case !t.IsPointer() && !t.IsReference():
		return Arg{}, false
	case elem.IsFunc():
		space = c.target.ProgramSpace
	default:
		space = c.target.AddrSpace(elem.Space())
	}
	return Arg{Coerce: Pointer(c.target.AddrSpace(lang.CUDADevice))}, space == c.target.AddrSpace(lang.Default)
}

// registers estimates the registers that a value takes. As in clang, a class's bases count for nothing.
func (a *amdgpu) registers(t types.Type) (count int64) {
	switch n := t.Desugar().Node.(type) {
	case *types.Vector:
		if a.layouts.Size(n.Elem) == 2 {
			return int64(n.Len+1) / 2
		}
		return int64(n.Len) * a.registers(n.Elem)
	case *types.Record:
		for _, f := range n.Fields {
			count += a.registers(f.Type)
		}
		return count
	}
	return (a.layouts.Size(t) + 3) / 4
}

// nvptx holds the rules of NVPTX.
type nvptx struct{ *Classifier }

func (n nvptx) result(t types.Type) Arg { return scalar(t) }

func (n nvptx) param(t types.Type, variadic bool) Arg {
	switch r := types.As[*types.Record](t); {
	case variadic:
		return direct(nil)
	case r != nil && (r.Surface || r.Texture) && n.opts.IsDevice:
		return direct(Int(64))
	case IsAggregate(t) || n.isWideBitInt(t):
		return n.indirect(t, true)
	}
	return scalar(t)
}

// spirvKernel holds the rules of a CUDA or HIP kernel on SPIR-V.
type spirvKernel struct{ generic }

func (s spirvKernel) param(t types.Type, _ bool) Arg {
	if global, ok := s.globalPointer(t); ok {
		return global
	}
	if IsAggregate(t) {
		return s.indirect(t, true)
	}
	return s.generic.param(t, false)
}
