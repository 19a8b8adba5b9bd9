package build

import (
	"math/big"
	"slices"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
)

// Fold returns the constant that an instruction computes, or nil. Like LLVM's
// IRBuilder, it folds only when every operand is a constant.
func Fold(inst ir.Instruction) Constant {
	var args []Constant
	for _, operand := range inst.Operands() {
		c, ok := (*operand).(Constant)
		if !ok {
			return nil
		}
		args = append(args, c)
	}
	switch inst := inst.(type) {
	case *Binary:
		return ConstBinary(inst.Op, args[0], args[1], inst.Flags)
	case *Neg:
		return byLane(inst.Typ, args, func(lane []Constant) Constant { return negate(lane[0]) })
	case *Cast:
		return ConstCast(inst.Op, args[0], inst.To)
	case *Compare:
		return byLane(inst.Typ, args, func(lane []Constant) Constant { return compare(inst.Pred, lane[0], lane[1]) })
	case *GEP:
		return ConstGEP(inst.ElemType, args[0], inst.Flags, args[1:]...)
	case *Select:
		if !IsVector(args[0].Type()) {
			return choose(args)
		}
		return byLane(inst.Typ, args, choose)
	case *ir.InstExtractElement:
		return atLane(args[0], args[1], inst.Typ, func(i int) Constant { return Element(args[0], i) })
	case *ir.InstInsertElement:
		return atLane(args[0], args[2], inst.Typ, func(i int) Constant { return withElement(args[0], args[1], uint64(i)) })
	case *ir.InstShuffleVector:
		return shuffle(inst.Typ, args[0], args[1], MaskLanes(args[2]))
	case *ir.InstExtractValue:
		c := args[0]
		for _, i := range inst.Indices {
			c = Element(c, int(i))
		}
		return c
	case *ir.InstInsertValue:
		return withElement(args[0], args[1], inst.Indices...)
	}
	return nil
}

// gather makes an aggregate of type t, or returns nil if any element is.
func gather(t Type, element func(i int) Constant) Constant {
	elems := make([]Constant, Len(t))
	for i := range elems {
		if elems[i] = element(i); elems[i] == nil {
			return nil
		}
	}
	return Aggregate(t, elems)
}

// byLane applies a scalar fold to each lane if the result type t is a vector.
func byLane(t Type, args []Constant, fold func(lane []Constant) Constant) Constant {
	if !IsVector(t) {
		return fold(args)
	}
	return gather(t, func(i int) Constant {
		lane := make([]Constant, len(args))
		for j, arg := range args {
			if lane[j] = Element(arg, i); lane[j] == nil {
				return nil
			}
		}
		return fold(lane)
	})
}

func atLane(vector, index Constant, result Type, fold func(i int) Constant) Constant {
	i, known := IntValue(index)
	switch {
	case IsUndef(index), known && (i < 0 || i >= int64(Len(vector.Type()))):
		return Poison(result)
	case known:
		return fold(int(i))
	}
	return nil
}

func withElement(aggregate, x Constant, path ...uint64) Constant {
	if len(path) == 0 {
		return x
	}
	return gather(aggregate.Type(), func(i int) Constant {
		if uint64(i) == path[0] {
			return withElement(Element(aggregate, i), x, path[1:]...)
		}
		return Element(aggregate, i)
	})
}

func shuffle(t Type, x, y Constant, lanes []int) Constant {
	n := Len(x.Type())
	return gather(t, func(i int) Constant {
		switch lane := lanes[i]; {
		case lane < 0:
			return Undef(Lane(t))
		case lane < n:
			return Element(x, lane)
		default:
			return Element(y, lane-n)
		}
	})
}

func choose(args []Constant) Constant {
	switch n, known := IntValue(args[0]); {
	case IsPoison(args[0]):
		return Poison(args[1].Type())
	case !known:
		return nil
	case n != 0:
		return args[1]
	}
	return args[2]
}

func negate(c Constant) Constant {
	switch x, ok := c.(*FloatConst); {
	case IsUndef(c):
		return c
	case !ok:
		return nil
	case x.NaN:
		return NaN(x.Typ, x.Payload^1<<63)
	default:
		return BigFloat(x.Typ, new(big.Float).Neg(x.X))
	}
}

// ConstBinary returns x op y as a constant, or nil if LLVM has no such constant.
func ConstBinary(op Op, x, y Constant, flags Flags) Constant {
	return byLane(x.Type(), []Constant{x, y}, func(lane []Constant) Constant { return binary(op, lane[0], lane[1], flags) })
}

func binary(op Op, x, y Constant, flags Flags) Constant {
	if IsPoison(x) || IsPoison(y) {
		return Poison(x.Type())
	}
	if a, ok := x.(*FloatConst); ok {
		if b, ok := y.(*FloatConst); ok {
			return foldFloat(op, a, b)
		}
	}
	a, aKnown := x.(*constant.Int)
	b, bKnown := y.(*constant.Int)
	n, _ := IntValue(y)
	switch {
	case aKnown && bKnown:
		return foldInt(op, a, b)
	case IsUndef(x) || IsUndef(y) || !IsInt(x.Type()):
		return nil
	case aKnown && slices.Contains([]Op{Add, Mul, And, Or, Xor}, op):
		return binary(op, y, x, flags)
	case IsNull(y) && slices.Contains([]Op{Add, Sub, Or, Xor, Shl, LShr, AShr}, op),
		n == 1 && (op == Mul || op == SDiv || op == UDiv), n == -1 && op == And:
		return x
	case IsNull(y) && (op == Mul || op == And):
		return y
	case op == Add || op == Sub || op == Xor:
		expr := newExpr(op, x.Type(), x, y)
		expr.Flags = flags
		return expr
	}
	return nil
}

func foldInt(op Op, x, y *constant.Int) Constant {
	a, b, z := x.X, y.X, new(big.Int)
	width := int(x.Typ.BitSize)
	if op == UDiv || op == URem || op == LShr {
		a, b = Unsigned(x), Unsigned(y)
	}
	switch op {
	case Add:
		z.Add(a, b)
	case Sub:
		z.Sub(a, b)
	case Mul:
		z.Mul(a, b)
	case And:
		z.And(a, b)
	case Or:
		z.Or(a, b)
	case Xor:
		z.Xor(a, b)
	case Shl, LShr, AShr:
		if b.Sign() < 0 || b.Cmp(big.NewInt(int64(width))) >= 0 {
			return Poison(x.Typ)
		}
		if z.Rsh(a, uint(b.Int64())); op == Shl {
			z.Lsh(a, uint(b.Int64()))
		}
	default:
		if b.Sign() == 0 || (op == SDiv || op == SRem) && z.Quo(a, b).Cmp(powerOfTwo(width-1)) == 0 {
			return Poison(x.Typ)
		}
		if z.Quo(a, b); op == SRem || op == URem {
			z.Rem(a, b)
		}
	}
	return BigInt(x.Typ, z)
}

func compare(pred string, x, y Constant) Constant {
	if IsPoison(x) || IsPoison(y) {
		return Poison(I1)
	}
	switch a := x.(type) {
	case *constant.Int:
		if b, ok := y.(*constant.Int); ok && pred[0] == 'u' {
			return holds(pred, Unsigned(a).Cmp(Unsigned(b)))
		} else if ok {
			return holds(pred, a.X.Cmp(b.X))
		}
	case *FloatConst:
		if b, ok := y.(*FloatConst); ok && (a.NaN || b.NaN) {
			return Bool(pred[0] == 'u')
		} else if ok {
			return holds(pred, a.X.Cmp(b.X))
		}
	}
	switch {
	case IsFloat(x.Type()) || IsUndef(x) || IsUndef(y):
	case Equal(x, y):
		return holds(pred, 0)
	case pred[0] == 's':
	case IsNull(y) && (isNeverNull(x) || pred == "uge" || pred == "ult"):
		return holds(pred, 1)
	case IsNull(x) && (isNeverNull(y) || pred == "ule" || pred == "ugt"):
		return holds(pred, -1)
	case pred[0] != 'u' && isObject(x) && isObject(y) && !mayMerge(x) && !mayMerge(y):
		return holds(pred, 1)
	}
	return nil
}

// holds reports whether a predicate accepts the order of two operands, neither a NaN.
func holds(pred string, order int) Constant {
	accepted := [...]string{"ne lt le rd", "eq le ge rd", "ne gt ge rd"}[order+1]
	return Bool(strings.Contains(accepted, pred[len(pred)-2:]))
}

// ConstCast returns c converted to t, or nil if LLVM has no such constant. Casts of pointers always have one.
func ConstCast(op Op, c Constant, t Type) Constant {
	switch {
	case Same(c.Type(), t):
		return c
	case IsPoison(c):
		return Poison(t)
	case IsUndef(c) && op != ZExt && op != SExt && op != UIToFP && op != SIToFP:
		return Undef(t)
	case IsUndef(c), IsNull(c) && op != AddrSpaceCast:
		return Null(t)
	case op == BitCast && Len(t) != Len(c.Type()):
		if ones := SplatValue(c); ones != nil && IsInt(t) && IsInt(c.Type()) && Equal(ones, Int(ones.Type(), -1)) {
			return Int(t, -1)
		}
		return newExpr(op, t, c)
	}
	return byLane(t, []Constant{c}, func(lane []Constant) Constant {
		if IsVector(t) {
			return ConstCast(op, lane[0], Lane(t))
		}
		return castScalar(op, c, t)
	})
}

func castScalar(op Op, c Constant, t Type) Constant {
	switch c := c.(type) {
	case *constant.Int:
		n := c.X
		if op != SExt && op != SIToFP {
			n = Unsigned(c)
		}
		switch op {
		case Trunc, ZExt, SExt:
			return BigInt(t, n)
		case SIToFP, UIToFP:
			return BigFloat(t, new(big.Float).SetInt(n))
		case BitCast:
			return decodeFloat(t.(*types.FloatType), n)
		}
	case *FloatConst:
		return castFloat(op, c, t)
	case *ConstExpr:
		if c.Op == op && (op == AddrSpaceCast || op == BitCast) {
			return ConstCast(op, c.Args[0], t)
		}
		if c.Op == PtrToInt && op == Trunc {
			return ConstCast(PtrToInt, c.Args[0], t)
		}
	}
	if slices.Contains([]Op{Trunc, PtrToInt, IntToPtr, BitCast, AddrSpaceCast}, op) {
		return newExpr(op, t, c)
	}
	return nil
}

func castFloat(op Op, c *FloatConst, t Type) Constant {
	switch {
	case op == BitCast && IsFloat(t):
		return decodeFloat(t.(*types.FloatType), c.Encode())
	case op == BitCast:
		return BigInt(t, c.Encode())
	case IsFloat(t) && c.NaN:
		return NaN(t, c.Payload|QuietNaN)
	case IsFloat(t):
		return BigFloat(t, c.X)
	case c.NaN || c.X.IsInf():
		return Poison(t)
	}
	n, _ := c.X.Int(nil)
	result := BigInt(t, n).(*constant.Int)
	if op == FPToSI && result.X.Cmp(n) != 0 || op == FPToUI && Unsigned(result).Cmp(n) != 0 {
		return Poison(t)
	}
	return result
}

// isObject reports whether c is the address of a variable or a function that is sure to exist.
// isNeverNull reports whether c is an object's address in the default space, or an offset within an object in any.
func isNeverNull(c Constant) bool {
	if offset, ok := c.(*ConstExpr); ok {
		return offset.Op == GetElementPtr && offset.Flags&InBounds != 0 && isObject(offset.Args[0])
	}
	return isObject(c) && SpaceOf(c) == 0
}

func isObject(c Constant) bool {
	switch c := c.(type) {
	case *ir.Global:
		return c.Linkage != enum.LinkageExternWeak
	case *Func:
		return c.Linkage != enum.LinkageExternWeak
	}
	return false
}

// mayMerge reports whether c is a variable that may share its address with another.
func mayMerge(c Constant) bool {
	global, ok := c.(*ir.Global)
	return ok && global.UnnamedAddr != enum.UnnamedAddrNone
}
