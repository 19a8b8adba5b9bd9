package llvmgen

import (
	"math"
	"strings"

	"golit/compiler/ast"
	"golit/compiler/builtin"
	"golit/compiler/llvm/build"
	"golit/compiler/types"
)

// namedBuiltin writes a builtin whose row has no Lowering.
func (f *function) namedBuiltin(e *ast.Call, b *builtin.Builtin) build.Value {
	name := libraryName(b)
	switch {
	case strings.HasPrefix(name, "__sync_"):
		return f.syncBuiltin(e, strings.TrimPrefix(name, "__sync_"))
	case strings.HasPrefix(name, "__") && strings.Contains(name, "atomic_"):
		return f.atomicBuiltin(e, name)
	case strings.HasPrefix(name, "alloca"):
		return f.dynamicAlloca(e)
	case strings.HasPrefix(name, "mem"):
		return f.memoryBuiltin(e, name)
	case strings.HasPrefix(name, "va_"):
		return f.variadicBuiltin(e, name)
	case strings.HasSuffix(name, "_overflow"):
		return f.overflowBuiltin(e, strings.TrimSuffix(name, "_overflow"))
	case strings.HasPrefix(name, "is") && !strings.HasPrefix(name, "is_"), name == "signbit", name == "fpclassify":
		return f.classifyFloat(e, name)
	case name == "printf" && f.lowersPrintf():
		return f.gpuPrintf(e)
	case name == "printf":
		return f.libraryCall(e, b)
	case name == b.Name:
		return f.openCLBuiltin(e, name)
	}
	if row, ok := builtin.ElementwiseOf(name); ok {
		return f.elementwise(e, row)
	}
	return f.simpleBuiltin(e, name)
}

func (f *function) simpleBuiltin(e *ast.Call, name string) build.Value {
	switch name {
	case "get_device_side_mangled_name":
		return f.cString(f.symbols.DeviceName(ast.Bare(e.Args[0]).(*ast.Ref).Decl), "")
	case "unreachable":
		f.endUnreachable("unreachable.cont")
	case "assume":
		if !f.eval.HasSideEffects(e.Args[0]) {
			f.b.Intrinsic("assume", build.Void, f.condition(e.Args[0]))
		}
	case "expect", "expect_with_probability":
		return f.expect(e, strings.ReplaceAll(name, "_", "."))
	case "frame_address":
		return f.b.Intrinsic("frameaddress", build.Ptr(f.target.AllocaSpace), f.scalar(e.Args[0]))
	case "return_address":
		return f.b.Intrinsic("returnaddress", build.Ptr(0), f.scalar(e.Args[0]))
	case "launder", "unpredictable":
		return f.scalar(e.Args[0])
	case "addressof":
		return f.lvalue(e.Args[0]).ptr
	case "is_constant_evaluated":
		return build.Bool(false)
	case "constant_p":
		return f.isConstantBuiltin(e)
	case "load_half", "load_halff":
		return f.b.FloatCast(f.loadRaw(f.dereference(e.Args[0]).address, ""), f.valueType(e.Type()), "")
	case "store_half", "store_halff":
		x, at := f.scalar(e.Args[0]), f.dereference(e.Args[1])
		f.storeRaw(f.b.FloatCast(x, build.F16, ""), at.address)
	case "nontemporal_load":
		object := f.dereference(e.Args[0])
		object.nontemporal = true
		return f.load(object)
	case "nontemporal_store":
		x, object := f.scalar(e.Args[0]), f.dereference(e.Args[1])
		object.nontemporal = true
		f.store(x, object)
	case "prefetch":
		args := []build.Value{nil, build.Int(build.I32, 0), build.Int(build.I32, 3), build.Int(build.I32, 1)}
		copy(args, f.scalars(e.Args))
		f.b.Intrinsic("prefetch", build.Void, args...)
	case "shufflevector":
		return f.shuffleBuiltin(e)
	default:
		f.unsupported(e.Pos, "__builtin_"+name)
	}
	return nil
}

func (f *function) elementwise(e *ast.Call, row builtin.Elementwise) build.Value {
	t, args := e.Type(), f.scalars(e.Args)
	intrinsic := row.Intrinsic(t.Lane().IsFloat(), t.IsSigned())
	if intrinsic == "abs" {
		args = append(args, build.Bool(false))
	}
	call := f.b.Intrinsic(intrinsic, args[0].Type(), args...)
	if f.fn.Label(call, row.Result); intrinsic == "sqrt" {
		f.allowError(call, 3)
	}
	return call
}

func (f *function) expect(e *ast.Call, intrinsic string) build.Value {
	args := f.scalars(e.Args)
	if f.codegen.OptLevel == 0 {
		return args[0]
	}
	call := f.b.Intrinsic(intrinsic, args[0].Type(), args...)
	f.fn.Label(call, "expval")
	return call
}

func (f *function) isConstantBuiltin(e *ast.Call) build.Value {
	arg, t := e.Args[0], f.valueType(e.Type())
	if f.eval.HasSideEffects(arg) || !arg.Type().IsScalar() {
		return build.Null(t)
	}
	return f.b.Cast(build.ZExt, f.b.Intrinsic("is.constant", build.I1, f.scalar(arg)), t, "")
}

func (f *function) shuffleBuiltin(e *ast.Call) build.Value {
	x, y := f.scalar(e.Args[0]), f.scalar(e.Args[1])
	if len(e.Args) == 2 {
		f.unsupported(e.Pos, "__builtin_shufflevector with a mask that is not constant")
	}
	var lanes []int
	for _, arg := range e.Args[2:] {
		lane, _ := f.eval.Int(arg)
		lanes = append(lanes, int(lane))
	}
	return f.b.Shuffle(x, y, lanes, "shuffle")
}

func (f *function) dynamicAlloca(e *ast.Call) build.Value {
	size, align := f.scalar(e.Args[0]), f.target.MaxAlign
	if len(e.Args) == 2 {
		bits, _ := f.eval.Int(e.Args[1])
		align = int(bits / 8)
	}
	return f.castSpace(f.b.Alloca(build.I8, size, align, ""), f.target.AddrSpace(e.Type().Elem().Space()))
}

func (f *function) memoryBuiltin(e *ast.Call, name string) build.Value {
	intrinsic, to := strings.ReplaceAll(name, "_", "."), f.dereference(e.Args[0])
	if strings.HasPrefix(name, "memset") {
		fill := f.b.Cast(build.Trunc, f.scalar(e.Args[1]), build.I8, "")
		f.b.MemSet(intrinsic, to.ptr, to.align, fill, f.scalar(e.Args[2]), false)
	} else {
		from := f.dereference(e.Args[1])
		f.b.MemTransfer(intrinsic, to.ptr, to.align, from.ptr, from.align, f.scalar(e.Args[2]), false)
	}
	if e.Type().IsVoid() {
		return nil
	}
	return to.ptr
}

// overflowBuiltin computes in an integer type that holds both operands and the result.
func (f *function) overflowBuiltin(e *ast.Call, operation string) build.Value {
	result := e.Args[2].Type().Elem()
	all := [...]types.Type{e.Args[0].Type(), e.Args[1].Type(), result}
	signed, width := false, 0
	for _, t := range all {
		signed = signed || t.IsSigned()
	}
	for _, t := range all {
		if bits := f.layouts.Bits(t); signed && !t.IsSigned() {
			width = max(width, bits+1)
		} else {
			width = max(width, bits)
		}
	}
	prefix := "u"
	if signed {
		prefix = "s"
	}
	if operation == "mul" && all[0].IsSigned() != all[1].IsSigned() || operation == "mul" && !all[0].IsSigned() && signed {
		f.unsupported(e.Pos, "__builtin_mul_overflow with mixed signs")
	}
	wide := build.IntType(width)
	x, y, out := f.scalar(e.Args[0]), f.scalar(e.Args[1]), f.dereference(e.Args[2])
	x, y = f.b.IntCast(x, wide, all[0].IsSigned(), ""), f.b.IntCast(y, wide, all[1].IsSigned(), "")
	pair := f.b.Intrinsic(prefix+operation+".with.overflow", build.StructOf(wide, build.I1), x, y)
	overflow, value := f.b.ExtractValue(pair, 1, ""), f.b.ExtractValue(pair, 0, "")
	if narrow := f.b.Cast(build.Trunc, value, f.valueType(result), ""); narrow != value {
		lost := f.b.Compare("ne", value, f.b.IntCast(narrow, wide, result.IsSigned(), ""), "")
		overflow, value = f.b.Binary(build.Or, overflow, lost, ""), narrow
	}
	f.storeWhole(f.toStored(value, result), out)
	return overflow
}

// The bits of the mask of llvm.is.fpclass.
const (
	classNaN    = 0b0000000011
	classInf    = 0b1000000100
	classNormal = 0b0100001000
	classFinite = 0b0111111000
)

func (f *function) classifyFloat(e *ast.Call, name string) build.Value {
	t := f.valueType(e.Type())
	test := func(mask int64) build.Value {
		x := f.scalar(e.Args[0])
		return f.b.Cast(build.ZExt, f.b.Intrinsic("is.fpclass", build.WithLane(x.Type(), build.I1), x, build.Int(build.I32, mask)), t, "")
	}
	compare := func(predicate string) build.Value {
		x, y := f.scalar(e.Args[0]), f.scalar(e.Args[1])
		return f.b.Cast(build.ZExt, f.b.Compare(predicate, x, y, "cmp"), t, "")
	}
	if mask, ok := map[string]int64{"isnan": classNaN, "isinf": classInf, "isnormal": classNormal, "isfinite": classFinite}[name]; ok {
		return test(mask)
	}
	if predicate, ok := map[string]string{"isgreater": "ogt", "isgreaterequal": "oge", "isless": "olt", "islessequal": "ole",
		"islessgreater": "one", "isunordered": "uno"}[name]; ok {
		return compare(predicate)
	}
	switch name {
	case "isfpclass":
		mask, _ := f.eval.Int(e.Args[1])
		return test(mask)
	case "signbit":
		return f.b.Cast(build.ZExt, f.signBit(f.scalar(e.Args[0])), t, "")
	case "isinf_sign":
		x := f.scalar(e.Args[0])
		magnitude := f.b.Intrinsic("fabs", x.Type(), x)
		magnitude.Attrs.Func = build.ParseAttrs("memory(none)")
		infinite := f.b.Compare("oeq", magnitude, build.Float(x.Type(), math.Inf(1)), "isinf")
		return f.b.Select(infinite, f.b.Select(f.signBit(x), build.Int(t, -1), build.Int(t, 1), ""), build.Null(t), "")
	}
	f.unsupported(e.Pos, "__builtin_"+name)
	return nil
}

func (f *function) signBit(x build.Value) build.Value {
	bits := f.b.Reinterpret(x, build.IntType(build.Bits(x.Type())), "")
	return f.b.Compare("slt", bits, build.Null(bits.Type()), "")
}
