package build

import (
	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"
)

// An Op is the opcode of a binary operation or a cast, as LLVM spells it.
type Op string

// The binary operations.
const (
	Add  Op = "add"
	Sub  Op = "sub"
	Mul  Op = "mul"
	UDiv Op = "udiv"
	SDiv Op = "sdiv"
	URem Op = "urem"
	SRem Op = "srem"
	Shl  Op = "shl"
	LShr Op = "lshr"
	AShr Op = "ashr"
	And  Op = "and"
	Or   Op = "or"
	Xor  Op = "xor"
	FAdd Op = "fadd"
	FSub Op = "fsub"
	FMul Op = "fmul"
	FDiv Op = "fdiv"
	FRem Op = "frem"
)

// The casts, and the one other opcode of a ConstExpr.
const (
	Trunc         Op = "trunc"
	ZExt          Op = "zext"
	SExt          Op = "sext"
	FPTrunc       Op = "fptrunc"
	FPExt         Op = "fpext"
	FPToUI        Op = "fptoui"
	FPToSI        Op = "fptosi"
	UIToFP        Op = "uitofp"
	SIToFP        Op = "sitofp"
	PtrToInt      Op = "ptrtoint"
	IntToPtr      Op = "inttoptr"
	BitCast       Op = "bitcast"
	AddrSpaceCast Op = "addrspacecast"
	GetElementPtr Op = "getelementptr"
)

// Flags are the promises that an instruction makes.
type Flags uint16

// The flags, in printing order.
const (
	InBounds Flags = 1 << iota
	NUSW
	NUW
	NSW
	Exact
	Disjoint
	NNeg
	SameSign
	Reassoc
	NoNaNs
	NoInfs
	NoSignedZeros
	Reciprocal
	Contract
	ApproxFunc

	Fast = Reassoc | NoNaNs | NoInfs | NoSignedZeros | Reciprocal | Contract | ApproxFunc
)

// These wrap the llir instruction of the same shape. The others are llir's own:
// InstAlloca, InstLoad, InstStore, InstFence, InstVAArg, InstFreeze, InstExtractElement,
// InstInsertElement, InstShuffleVector, InstExtractValue and InstInsertValue, and the
// terminators TermRet, TermBr, TermCondBr, TermSwitch and TermUnreachable.
type (
	// A Binary is any operation on X and Y.
	Binary struct {
		ir.InstAdd
		Op    Op
		Flags Flags
	}

	// A Neg is fneg.
	Neg struct {
		ir.InstFNeg
		Flags Flags
	}

	// A Cast is any conversion of From to To.
	Cast struct {
		ir.InstBitCast
		Op    Op
		Flags Flags
	}

	// A Compare is fcmp if X is floating, and otherwise icmp.
	Compare struct {
		ir.InstICmp
		Pred  string // "eq", "slt", "une"
		Flags Flags
	}

	// A GEP is getelementptr.
	GEP struct {
		ir.InstGetElementPtr
		Flags Flags
	}

	// A Select is select.
	Select struct {
		ir.InstSelect
		Flags Flags
	}

	// A Phi is phi.
	Phi struct {
		ir.InstPhi
		Flags Flags
	}

	// A Call is call. Its Args are plain values, never *ir.Arg; Callee may be an *ir.InlineAsm.
	Call struct {
		ir.InstCall
		Signature *types.FuncType
		Attrs     AttrList
		Flags     Flags
	}

	// An AtomicRMW is atomicrmw.
	AtomicRMW struct {
		ir.InstAtomicRMW
		Op    string // "add", "fmin", "uinc_wrap"
		Align ir.Align
	}

	// A CmpXchg is cmpxchg.
	CmpXchg struct {
		ir.InstCmpXchg
		Align ir.Align
	}
)

// Add gives the phi its value on the edge from a block.
func (p *Phi) Add(x Value, from *ir.Block) { p.Incs = append(p.Incs, &ir.Incoming{X: x, Pred: from}) }

// Mask returns the mask of a shuffle that picks lanes; a negative one is poison.
func Mask(lanes []int) Constant {
	elems := make([]Constant, len(lanes))
	for i, lane := range lanes {
		if elems[i] = Int(I32, int64(lane)); lane < 0 {
			elems[i] = Poison(I32)
		}
	}
	return Aggregate(VectorOf(len(lanes), I32), elems)
}

// MaskLanes is the inverse of Mask.
func MaskLanes(mask Value) []int {
	lanes := make([]int, Len(mask.Type()))
	for i := range lanes {
		lane, ok := IntValue(Element(mask.(Constant), i))
		if lanes[i] = int(lane); !ok {
			lanes[i] = -1
		}
	}
	return lanes
}
