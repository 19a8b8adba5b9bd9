package print

import (
	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"golit/compiler/llvm/build"
)

// simple prints an opcode, its flags and its typed operands.
func (p *printer) simple(opcode string, flags build.Flags, operands ...build.Value) {
	p.text(opcode)
	p.flags(flags)
	p.text(" ")
	p.operands(operands...)
}

func (p *printer) instruction(inst ir.Instruction) {
	switch inst := inst.(type) {
	case *build.Binary:
		p.simple(string(inst.Op), inst.Flags, inst.X)
		p.text(", ")
		p.value(inst.Y)
	case *build.Neg:
		p.simple("fneg", inst.Flags, inst.X)
	case *build.Cast:
		p.simple(string(inst.Op), inst.Flags, inst.From)
		p.text(" to ")
		p.typ(inst.To)
	case *build.Compare:
		p.compare(inst)
	case *build.Select:
		p.simple("select", inst.Flags, inst.Cond, inst.ValueTrue, inst.ValueFalse)
	case *build.Phi:
		p.phi(inst)
	case *build.Call:
		p.call(inst)
	case *ir.InstFreeze:
		p.simple("freeze", 0, inst.X)
	case *ir.InstExtractElement:
		p.simple("extractelement", 0, inst.X, inst.Index)
	case *ir.InstInsertElement:
		p.simple("insertelement", 0, inst.X, inst.Elem, inst.Index)
	case *ir.InstShuffleVector:
		p.shuffle(inst)
	case *ir.InstExtractValue:
		p.simple("extractvalue", 0, inst.X)
		p.indices(inst.Indices)
	case *ir.InstInsertValue:
		p.simple("insertvalue", 0, inst.X, inst.Elem)
		p.indices(inst.Indices)
	case *ir.InstVAArg:
		p.simple("va_arg", 0, inst.ArgList)
		p.text(", ")
		p.typ(inst.ArgType)
	default:
		p.memoryInstruction(inst)
	}
}

func (p *printer) memoryInstruction(inst ir.Instruction) {
	switch inst := inst.(type) {
	case *ir.InstAlloca:
		p.alloca(inst)
	case *ir.InstLoad:
		p.access("load ", inst.Ordering != enum.AtomicOrderingNone, inst.Volatile)
		p.typ(inst.ElemType)
		p.simple(",", 0, inst.Src)
		p.ordered(inst.Align, inst.SyncScope, inst.Ordering)
	case *ir.InstStore:
		p.access("store ", inst.Ordering != enum.AtomicOrderingNone, inst.Volatile)
		p.operands(inst.Src, inst.Dst)
		p.ordered(inst.Align, inst.SyncScope, inst.Ordering)
	case *build.GEP:
		p.text("getelementptr")
		p.flags(inst.Flags)
		p.text(" ")
		p.typ(inst.ElemType)
		p.simple(",", 0, inst.Src)
		for _, index := range inst.Indices {
			p.simple(",", 0, index)
		}
	case *ir.InstFence:
		p.text("fence")
		p.ordered(0, inst.SyncScope, inst.Ordering)
	case *build.AtomicRMW:
		p.access("atomicrmw ", false, inst.Volatile)
		p.simple(inst.Op, 0, inst.Dst, inst.X)
		p.ordered(inst.Align, inst.SyncScope, inst.Ordering)
	case *build.CmpXchg:
		p.text("cmpxchg ")
		p.when(inst.Weak, "weak ")
		p.when(inst.Volatile, "volatile ")
		p.operands(inst.Ptr, inst.Cmp, inst.New)
		p.ordered(inst.Align, inst.SyncScope, inst.SuccessOrdering, inst.FailureOrdering)
	}
}

func (p *printer) access(opcode string, atomic, volatile bool) {
	p.text(opcode)
	p.when(atomic, "atomic ")
	p.when(volatile, "volatile ")
}

// ordered prints the scope, orderings and alignment that end a memory access.
func (p *printer) ordered(align ir.Align, scope string, orderings ...enum.AtomicOrdering) {
	p.when(scope != "", ` syncscope("`, scope, `")`)
	for _, ordering := range orderings {
		p.when(ordering != enum.AtomicOrderingNone, " ", ordering.String())
	}
	if align != 0 {
		p.text(", align ")
		p.number(int64(align))
	}
}

func (p *printer) alloca(inst *ir.InstAlloca) {
	p.text("alloca ")
	p.typ(inst.ElemType)
	if inst.NElems != nil && !build.Equal(inst.NElems, build.Int(build.I32, 1)) {
		p.simple(",", 0, inst.NElems)
	}
	p.ordered(inst.Align, "")
	p.addrSpace(", ", uint32(inst.AddrSpace), "")
}

func (p *printer) compare(inst *build.Compare) {
	opcode := "icmp"
	if build.IsFloat(inst.X.Type()) {
		opcode = "fcmp"
	}
	p.text(opcode)
	p.flags(inst.Flags)
	p.text(" ")
	p.simple(inst.Pred, 0, inst.X)
	p.text(", ")
	p.value(inst.Y)
}

func (p *printer) phi(inst *build.Phi) {
	p.text("phi")
	p.flags(inst.Flags)
	p.text(" ")
	p.typ(inst.Typ)
	p.text(" ")
	list(p, inst.Incs, func(in *ir.Incoming) {
		p.text("[ ")
		p.value(in.X)
		p.text(", ")
		p.value(in.Pred)
		p.text(" ]")
	})
}

// shuffle writes its mask out in full, where any other vector might be a splat.
func (p *printer) shuffle(inst *ir.InstShuffleVector) {
	lanes := build.Parts(inst.Mask.(build.Constant))
	if lanes == nil {
		p.simple("shufflevector", 0, inst.X, inst.Y, inst.Mask)
		return
	}
	p.simple("shufflevector", 0, inst.X, inst.Y)
	p.text(", ")
	p.typ(inst.Mask.Type())
	p.text(" <")
	list(p, lanes, p.element)
	p.text(">")
}

func (p *printer) indices(indices []uint64) {
	for _, i := range indices {
		p.text(", ")
		p.number(int64(i))
	}
}

func (p *printer) call(inst *build.Call) {
	p.when(inst.Tail != enum.TailNone, inst.Tail.String(), " ")
	p.text("call")
	p.flags(inst.Flags)
	p.convention(inst.CallingConv)
	p.attrs(inst.Attrs.Result)
	p.programSpace(inst.Callee)
	p.text(" ")
	if inst.Signature.Variadic {
		p.typ(inst.Signature)
	} else {
		p.typ(inst.Typ)
	}
	p.text(" ")
	p.value(inst.Callee)
	p.text("(")
	for i, arg := range inst.Args {
		p.when(i > 0, ", ")
		p.typ(arg.Type())
		p.attrs(inst.Attrs.Param(i))
		p.text(" ")
		p.value(arg)
	}
	p.text(")")
	p.groupReference(inst.Attrs.Func)
	for i, bundle := range inst.OperandBundles {
		p.when(i == 0, " [ ")
		p.when(i > 0, ", ")
		p.text(`"`, bundle.Tag, `"(`)
		p.operands(bundle.Inputs...)
		p.text(")")
		p.when(i == len(inst.OperandBundles)-1, " ]")
	}
}
