package llvmgen

import (
	"strings"

	lltypes "github.com/llir/llvm/ir/types"

	"golit/compiler/abi"
	"golit/compiler/lang"
	"golit/compiler/llvm/build"
	"golit/compiler/target"
	"golit/compiler/types"
)

// pointerType returns the type of a pointer into a language address space.
func (g *generator) pointerType(space lang.AddrSpace) *lltypes.PointerType {
	return build.Ptr(g.target.AddrSpace(space))
}

// sizeType returns the integer type of size_t.
func (g *generator) sizeType() *lltypes.IntType {
	return build.IntType(g.layouts.Bits(types.FromTarget(g.target.SizeType).Type()))
}

// memoryType returns the type that an object of type t is stored as.
func (g *generator) memoryType(t types.Type) build.Type {
	bits := int(g.layouts.Size(t)) * 8
	switch under := t.Underlying(); {
	case under.IsBool(), types.Is[*types.BitInt](under) && g.module.Layout.Size(build.IntType(bits))*8 == int64(bits):
		return build.IntType(bits)
	case types.Is[*types.BitInt](under):
		return build.ArrayOf(int64(bits/8), build.I8)
	case t.IsVector() && t.Elem().IsBool():
		return build.IntType(max(types.As[*types.Vector](t).Len, 8))
	}
	return g.valueType(t)
}

// valueType returns the type of a value of type t in a register.
func (g *generator) valueType(t types.Type) build.Type {
	if t.Opaque() != lang.NotOpaque {
		return g.opaqueType(t)
	}
	switch n := t.Desugar().Node.(type) {
	case types.Basic:
		return g.basicType(n)
	case *types.BitInt:
		return build.IntType(n.Bits)
	case *types.Enum:
		return g.valueType(n.Underlying)
	case *types.Pointer, *types.Reference:
		if t.Elem().IsFunc() && t.Elem().Space() == lang.Default {
			return build.Ptr(g.target.ProgramSpace)
		}
		return g.pointerType(t.Elem().Space())
	case *types.BlockPointer:
		if g.lang.IsOpenCL() {
			return g.pointerType(lang.Generic)
		}
		return g.pointerType(lang.Default)
	case *types.MemberPointer:
		if n.Elem.IsFunc() {
			return build.StructOf(g.sizeType(), g.sizeType())
		}
		return g.sizeType()
	case *types.Array:
		if isVariableArray(t) {
			return g.memoryType(n.Elem)
		}
		return build.ArrayOf(max(n.Len, 0), g.memoryType(n.Elem))
	case *types.Vector:
		return build.VectorOf(n.Len, g.valueType(n.Elem))
	case *types.Complex:
		return build.StructOf(g.valueType(n.Elem), g.valueType(n.Elem))
	case *types.Atomic:
		return g.atomicType(t)
	case *types.Record:
		if g.isDeviceHandle(t) {
			return build.I64
		}
		return g.recordOf(n).typ
	}
	return g.funcType(g.abi.Classify(abi.Call{Func: types.As[*types.Func](t)}))
}

func (g *generator) atomicType(t types.Type) build.Type {
	if padding := g.layouts.Size(t) - g.layouts.Size(t.Elem()); padding > 0 {
		return build.StructOf(g.memoryType(t.Elem()), build.ArrayOf(padding, build.I8))
	}
	return g.memoryType(t.Elem())
}

func (g *generator) basicType(b types.Basic) build.Type {
	switch b {
	case types.Void:
		return build.I8
	case types.BFloat16:
		return build.BF16
	case types.Float16, types.Half:
		return build.F16
	case types.Float:
		return build.F32
	case types.Double:
		return build.F64
	case types.LongDouble:
		return [...]build.Type{target.Double: build.F64, target.X87: build.F80, target.Quad: build.F128}[g.target.LongDoubleFormat]
	case types.Float128:
		return build.F128
	case types.BufferResource:
		return build.Ptr(8)
	case types.TextureHandle, types.NullPtr:
		return build.Ptr(0)
	case types.NamedBarrier:
		return &build.TargetType{Kind: "amdgcn.named.barrier", Ints: []int{0}}
	}
	return build.IntType(g.layouts.Bits(b.Type()))
}

var spirvOpaqueNames = [...]string{lang.Image: "spirv.Image", lang.Pipe: "spirv.Pipe", lang.Sampler: "spirv.Sampler",
	lang.Event: "spirv.Event", lang.ClkEvent: "spirv.DeviceEvent", lang.Queue: "spirv.Queue", lang.ReserveID: "spirv.ReserveId"}

// opaqueType returns the type of an OpenCL image, pipe, sampler or event: a pointer, except on SPIR.
func (g *generator) opaqueType(t types.Type) build.Type {
	if !g.target.IsSPIR() {
		return g.pointerType(g.target.OpaqueSpace(t.Opaque()))
	}
	if m := types.As[*types.MotionEstimation](t); m != nil {
		kind := "spirv.Avc"
		for word := range strings.SplitSeq(m.Role, "_") {
			kind += strings.ToUpper(word[:1]) + word[1:]
		}
		return &build.TargetType{Kind: kind + "INTEL"}
	}
	opaque := &build.TargetType{Kind: spirvOpaqueNames[t.Opaque()]}
	switch n := t.Desugar().Node.(type) {
	case *types.Pipe:
		opaque.Ints = []int{int(n.Access)}
	case *types.Image:
		opaque.Types, opaque.Ints = []build.Type{build.Void}, spirvImageOperands(n)
	}
	return opaque
}

// spirvImageOperands returns the operands of OpTypeImage: Dim, Depth, Arrayed, MS, Sampled, Format and Access.
func spirvImageOperands(image *types.Image) []int {
	const bufferDim = 5
	operands := []int{int(image.Shape[0] - '1'), 0, 0, 0, 0, 0, int(image.Access)}
	if strings.Contains(image.Shape, "buffer") {
		operands[0] = bufferDim
	}
	for i, word := range [...]string{"depth", "array", "msaa"} {
		if strings.Contains(image.Shape, word) {
			operands[1+i] = 1
		}
	}
	return operands
}

// directType returns the type that a Direct or Extend value is passed as.
func (g *generator) directType(arg abi.Arg) build.Type {
	if arg.Coerce == nil {
		return g.valueType(arg.Type)
	}
	return g.shapeType(arg.Coerce)
}

func (g *generator) shapeType(shape abi.Shape) build.Type {
	switch s := shape.(type) {
	case abi.Int:
		return build.IntType(int(s))
	case abi.Words:
		return build.ArrayOf(int64(s), build.I32)
	case abi.Pointer:
		return build.Ptr(uint32(s))
	case abi.Pair:
		return build.StructOf(g.shapeType(s.Low), g.shapeType(s.High))
	}
	return g.valueType(shape.(abi.Like).Type)
}

// paramTypes returns the IR parameters that carry one argument: none, one, or the elements of a flattened struct.
func (g *generator) paramTypes(arg abi.Arg) []build.Type {
	switch arg.Kind {
	case abi.Ignore:
		return nil
	case abi.Indirect, abi.IndirectAliased:
		return []build.Type{build.Ptr(arg.Space)}
	case abi.Expand:
		var parts []build.Type
		for _, field := range types.As[*types.Record](arg.Type).Fields {
			parts = append(parts, g.valueType(field.Type))
		}
		return parts
	case abi.Unsupported:
		g.diags.NotImplemented(0, "passing this type by value on %s", g.target.Triple)
	}
	t := g.directType(arg)
	if s, ok := t.(*lltypes.StructType); ok && arg.Flatten {
		return s.Fields
	}
	return []build.Type{t}
}

// funcType returns the IR type of a signature. A result that goes through memory is the first parameter.
func (g *generator) funcType(sig *abi.Signature) *lltypes.FuncType {
	t := &lltypes.FuncType{RetType: build.Void, Variadic: sig.Variadic}
	if kind := sig.Result.Kind; kind == abi.Direct || kind == abi.Extend {
		t.RetType = g.directType(sig.Result)
	} else {
		t.Params = g.paramTypes(sig.Result)
	}
	for _, arg := range sig.Params[:sig.Fixed] {
		t.Params = append(t.Params, g.paramTypes(arg)...)
	}
	return t
}

func asStruct(t build.Type) *lltypes.StructType { return t.(*lltypes.StructType) }

// spaceOfType returns the address space that a pointer type points into.
func spaceOfType(t build.Type) uint32 { return uint32(t.(*lltypes.PointerType).AddrSpace) }
