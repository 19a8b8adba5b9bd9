package build

import (
	"slices"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
)

// A Builder appends instructions to a block. Those that return a Value fold
// constants. An empty name leaves the result numbered.
type Builder struct {
	Func *Func
	// Block is where instructions go. While it is nil, they are dropped.
	Block *ir.Block
	// FastMath is given to every floating-point operation.
	FastMath Flags
}

// Insert appends an instruction and names it.
func (b *Builder) Insert(inst ir.Instruction, name string) {
	if b.Block == nil {
		return
	}
	b.Block.Insts = append(b.Block.Insts, inst)
	if name != "" {
		b.Func.Label(inst.(Value), name)
	}
}

func (b *Builder) fold(inst ir.Instruction, first Value, name string) Value {
	if IsConstant(first) {
		if c := Fold(inst); c != nil {
			return c
		}
	}
	b.Insert(inst, name)
	return inst.(Value)
}

// In runs emit with another block as the current one. That block may have its terminator already.
func (b *Builder) In(block *ir.Block, emit func()) {
	saved := b.Block
	b.Block = block
	emit()
	b.Block = saved
}

// mathFlags returns the fast-math flags of an operation that yields a t.
func (b *Builder) mathFlags(t Type) Flags {
	if s, ok := t.(*types.StructType); ok && s.TypeName == "" && len(s.Fields) > 0 &&
		!slices.ContainsFunc(s.Fields, func(field Type) bool { return !Same(field, s.Fields[0]) }) {
		t = s.Fields[0]
	}
	for IsArray(t) {
		t = ElemType(t, 0)
	}
	if IsFloat(t) {
		return b.FastMath
	}
	return 0
}

// Binary emits x op y.
func (b *Builder) Binary(op Op, x, y Value, name string) Value {
	return b.BinaryWith(op, 0, x, y, name)
}

// BinaryWith emits x op y with flags such as NSW.
func (b *Builder) BinaryWith(op Op, flags Flags, x, y Value, name string) Value {
	return b.fold(&Binary{ir.InstAdd{X: x, Y: y, Typ: x.Type()}, op, flags | b.mathFlags(x.Type())}, x, name)
}

// Not emits a xor with all ones.
func (b *Builder) Not(x Value, name string) Value { return b.Binary(Xor, x, Int(x.Type(), -1), name) }

// FNeg emits fneg.
func (b *Builder) FNeg(x Value, name string) Value {
	return b.fold(&Neg{ir.InstFNeg{X: x, Typ: x.Type()}, b.FastMath}, x, name)
}

// Compare emits icmp or fcmp.
func (b *Builder) Compare(pred string, x, y Value, name string) Value {
	return b.fold(&Compare{ir.InstICmp{X: x, Y: y, Typ: WithLane(x.Type(), I1)}, pred, b.mathFlags(x.Type())}, x, name)
}

// Cast converts x, unless it has type t already.
func (b *Builder) Cast(op Op, x Value, t Type, name string) Value {
	if Same(x.Type(), t) {
		return x
	}
	inst := &Cast{InstBitCast: ir.InstBitCast{From: x, To: t}, Op: op}
	if op == FPTrunc || op == FPExt {
		inst.Flags = b.FastMath
	}
	return b.fold(inst, x, name)
}

// IntCast truncates or extends an integer.
func (b *Builder) IntCast(x Value, t Type, signed bool, name string) Value {
	switch {
	case Bits(t) < Bits(x.Type()):
		return b.Cast(Trunc, x, t, name)
	case signed:
		return b.Cast(SExt, x, t, name)
	}
	return b.Cast(ZExt, x, t, name)
}

// FloatCast truncates or extends a floating-point value.
func (b *Builder) FloatCast(x Value, t Type, name string) Value {
	if Bits(t) < Bits(x.Type()) {
		return b.Cast(FPTrunc, x, t, name)
	}
	return b.Cast(FPExt, x, t, name)
}

// Reinterpret keeps the bits of x, by whichever cast its type and t call for.
func (b *Builder) Reinterpret(x Value, t Type, name string) Value {
	switch from, to := IsPointer(x.Type()), IsPointer(t); {
	case from && to:
		return b.Cast(AddrSpaceCast, x, t, name)
	case from:
		return b.Cast(PtrToInt, x, t, name)
	case to:
		return b.Cast(IntToPtr, x, t, name)
	}
	return b.Cast(BitCast, x, t, name)
}

// Select emits select.
func (b *Builder) Select(cond, x, y Value, name string) Value {
	return b.fold(&Select{ir.InstSelect{Cond: cond, ValueTrue: x, ValueFalse: y, Typ: x.Type()}, b.mathFlags(x.Type())}, cond, name)
}

// Phi emits a phi with no incoming values.
func (b *Builder) Phi(t Type, name string) *Phi {
	inst := &Phi{ir.InstPhi{Typ: t}, b.mathFlags(t)}
	b.Insert(inst, name)
	return inst
}

// Freeze emits freeze.
func (b *Builder) Freeze(x Value, name string) Value {
	inst := &ir.InstFreeze{X: x, Typ: x.Type()}
	b.Insert(inst, name)
	return inst
}

// ExtractElement emits extractelement.
func (b *Builder) ExtractElement(vector, index Value, name string) Value {
	return b.fold(&ir.InstExtractElement{X: vector, Index: index, Typ: Lane(vector.Type())}, vector, name)
}

// InsertElement emits insertelement.
func (b *Builder) InsertElement(vector, x, index Value, name string) Value {
	return b.fold(&ir.InstInsertElement{X: vector, Elem: x, Index: index, Typ: vector.Type().(*types.VectorType)}, x, name)
}

// Shuffle emits shufflevector. A nil y is poison, and so is a negative lane.
func (b *Builder) Shuffle(x, y Value, lanes []int, name string) Value {
	if y == nil {
		y = Poison(x.Type())
	}
	return b.fold(&ir.InstShuffleVector{X: x, Y: y, Mask: Mask(lanes), Typ: VectorOf(len(lanes), Lane(x.Type()))}, x, name)
}

// Splat makes a vector of n copies of x.
func (b *Builder) Splat(n int, x Value, name string) Value {
	first := b.InsertElement(Poison(VectorOf(n, x.Type())), x, Int(I64, 0), name+".splatinsert")
	return b.Shuffle(first, nil, make([]int, n), name+".splat")
}

// ExtractValue emits extractvalue.
func (b *Builder) ExtractValue(x Value, i int, name string) Value {
	return b.fold(&ir.InstExtractValue{X: x, Indices: []uint64{uint64(i)}, Typ: ElemType(x.Type(), i)}, x, name)
}

// InsertValue emits insertvalue.
func (b *Builder) InsertValue(aggregate, x Value, i int, name string) Value {
	return b.fold(&ir.InstInsertValue{X: aggregate, Elem: x, Indices: []uint64{uint64(i)}, Typ: aggregate.Type()}, x, name)
}

// Alloca emits alloca, in the data layout's space for them. count may be nil.
func (b *Builder) Alloca(t Type, count Value, align int, name string) *ir.InstAlloca {
	space := b.Func.Module.Layout.AllocaSpace
	inst := &ir.InstAlloca{ElemType: t, NElems: count, Align: ir.Align(align), Typ: Ptr(space), AddrSpace: types.AddrSpace(space)}
	b.Insert(inst, name)
	return inst
}

// Load emits load.
func (b *Builder) Load(t Type, from Value, align int, name string) *ir.InstLoad {
	inst := &ir.InstLoad{ElemType: t, Src: from, Align: ir.Align(align)}
	b.Insert(inst, name)
	return inst
}

// Store emits store.
func (b *Builder) Store(x, to Value, align int) *ir.InstStore {
	inst := &ir.InstStore{Src: x, Dst: to, Align: ir.Align(align)}
	b.Insert(inst, "")
	return inst
}

// GEP emits getelementptr.
func (b *Builder) GEP(elem Type, base Value, flags Flags, name string, indices ...Value) Value {
	return b.fold(&GEP{ir.InstGetElementPtr{ElemType: elem, Src: base, Indices: indices, Typ: base.Type()}, flags}, base, name)
}

// StructGEP returns the address of field i.
func (b *Builder) StructGEP(t Type, base Value, i int, name string) Value {
	return b.GEP(t, base, InBounds|NUW, name, Int(I32, 0), Int(I32, int64(i)))
}

// Fence emits fence. The empty scope is the whole system.
func (b *Builder) Fence(order enum.AtomicOrdering, scope string) *ir.InstFence {
	inst := &ir.InstFence{Ordering: order, SyncScope: scope}
	b.Insert(inst, "")
	return inst
}

// AtomicRMW emits atomicrmw.
func (b *Builder) AtomicRMW(op string, at, x Value, align int, order enum.AtomicOrdering, scope string) *AtomicRMW {
	inst := &AtomicRMW{ir.InstAtomicRMW{Dst: at, X: x, Ordering: order, SyncScope: scope, Typ: x.Type()}, op, ir.Align(align)}
	b.Insert(inst, "")
	return inst
}

// CmpXchg emits cmpxchg.
func (b *Builder) CmpXchg(at, expected, desired Value, align int, success, failure enum.AtomicOrdering, scope string) *CmpXchg {
	inst := &CmpXchg{ir.InstCmpXchg{Ptr: at, Cmp: expected, New: desired, SuccessOrdering: success, FailureOrdering: failure,
		SyncScope: scope, Typ: StructOf(desired.Type(), I1)}, ir.Align(align)}
	b.Insert(inst, "")
	return inst
}

// VAArg emits va_arg.
func (b *Builder) VAArg(list Value, t Type, name string) Value {
	inst := &ir.InstVAArg{ArgList: list, ArgType: t}
	b.Insert(inst, name)
	return inst
}

// Call emits a call with no attributes, in the default calling convention. A void call ignores its name.
func (b *Builder) Call(sig *types.FuncType, callee Value, name string, args ...Value) *Call {
	inst := &Call{InstCall: ir.InstCall{Callee: callee, Args: args, Typ: sig.RetType}, Signature: sig, Flags: b.mathFlags(sig.RetType)}
	if IsVoid(sig.RetType) {
		name = ""
	}
	b.Insert(inst, name)
	return inst
}

// terminate ends the current block, which stays the current one.
func (b *Builder) terminate(term ir.Terminator) {
	if b.Block != nil {
		b.Func.Terminate(b.Block, term)
	}
}

// Br emits an unconditional branch.
func (b *Builder) Br(target *ir.Block) *ir.TermBr {
	term := &ir.TermBr{Target: target}
	b.terminate(term)
	return term
}

// CondBr emits a conditional branch.
func (b *Builder) CondBr(cond Value, ifTrue, ifFalse *ir.Block) *ir.TermCondBr {
	term := &ir.TermCondBr{Cond: cond, TargetTrue: ifTrue, TargetFalse: ifFalse}
	b.terminate(term)
	return term
}

// Switch emits a switch with no cases: see Func.AddCase.
func (b *Builder) Switch(x Value, otherwise *ir.Block) *ir.TermSwitch {
	term := &ir.TermSwitch{X: x, TargetDefault: otherwise}
	b.terminate(term)
	return term
}

// Ret emits ret; x is nil in a void function.
func (b *Builder) Ret(x Value) { b.terminate(&ir.TermRet{X: x}) }

// Unreachable emits unreachable.
func (b *Builder) Unreachable() { b.terminate(&ir.TermUnreachable{}) }
