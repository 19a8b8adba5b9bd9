package opt

import (
	"github.com/llir/llvm/ir"

	"golit/compiler/llvm/build"
)

func (f *function) rewriteCast(n *node, inst *build.Cast) value {
	if inner, ok := inst.From.(*build.Cast); ok {
		if result := f.mergeCasts(inner, inst); result != nil {
			return result
		}
	}
	x, t := inst.From, inst.To
	switch inst.Op {
	case build.Trunc:
		return f.rewriteTrunc(inst)
	case build.SExt, build.SIToFP:
		if f.isNonNegative(x) {
			return flagged(f.b.Cast(unsignedTwins[inst.Op], x, t, ""), build.NNeg)
		}
	case build.ZExt, build.UIToFP:
		if f.isNonNegative(x) {
			f.addFlags(inst, build.NNeg)
		}
	case build.FPTrunc:
		return f.narrowFloat(inst)
	case build.PtrToInt:
		if natural := f.layout.IntPtr(build.SpaceOf(x)); !build.IsVector(t) && !build.Same(t, natural) {
			return f.b.IntCast(f.b.Cast(build.PtrToInt, x, natural, ""), t, false, "")
		}
	case build.IntToPtr:
		if natural := f.layout.IntPtr(build.SpaceOf(inst)); !build.IsVector(t) && !build.Same(x.Type(), natural) {
			f.setOperand(n, 0, f.b.IntCast(x, natural, false, ""))
		}
	}
	return nil
}

// mergeCasts does two conversions in one, or in none.
func (f *function) mergeCasts(first, second *build.Cast) value {
	x, t := first.From, second.To
	switch a, b := first.Op, second.Op; {
	case a == b && a != build.FPTrunc, a == build.ZExt && b == build.SExt:
		return f.b.Cast(a, x, t, "")
	case (a == build.ZExt || a == build.SExt) && b == build.Trunc:
		return f.b.IntCast(x, t, a == build.SExt, "")
	case a == build.FPExt && b == build.FPTrunc && (build.Same(x.Type(), t) || laneBits(x) != laneBits(second)):
		return f.b.FloatCast(x, t, "")
	case a == build.FPExt && (b == build.FPToSI || b == build.FPToUI), a == build.SExt && b == build.SIToFP:
		return f.b.Cast(b, x, t, "")
	case a == build.ZExt && (b == build.SIToFP || b == build.UIToFP):
		return f.b.Cast(build.UIToFP, x, t, "")
	case a == build.IntToPtr && b == build.PtrToInt && build.Same(x.Type(), f.layout.IntPtr(build.SpaceOf(first))):
		return f.b.IntCast(x, t, false, "")
	case a == build.PtrToInt && b == build.IntToPtr && build.Same(x.Type(), t) && build.Same(first.To, f.layout.IntPtr(build.SpaceOf(x))):
		return x
	case a == build.Trunc && b == build.SExt && first.Flags&build.NSW != 0:
		return f.b.IntCast(x, t, true, "")
	case a == build.Trunc && b == build.ZExt && build.Same(x.Type(), t) && laneBits(first) < 64:
		return f.b.Binary(build.And, x, build.Int(t, int64(lowBits(laneBits(first)))), "")
	}
	return nil
}

func (f *function) rewriteTrunc(inst *build.Cast) value {
	x, t, width := inst.From, inst.To, laneBits(inst)
	if simpler := f.onlyBits(x, lowBits(width)); simpler != x {
		return f.b.Cast(build.Trunc, simpler, t, "")
	}
	if op, ok := x.(*build.Binary); ok && width > 1 && f.staysWhenNarrowed(op, width) {
		isFree := func(v value) bool {
			ext := castOf(v, build.ZExt, build.SExt)
			return ext != nil && build.Same(ext.From.Type(), t) || build.IsConstant(v) && binaryOf(op, build.Shl, build.LShr) == nil
		}
		if f.narrows(op.X, t, 0) && f.narrows(op.Y, t, 0) || (isFree(op.X) || isFree(op.Y)) && op.Op != build.LShr {
			return f.b.Binary(op.Op, f.b.Cast(build.Trunc, op.X, t, ""), f.b.Cast(build.Trunc, op.Y, t, ""), "")
		}
	}
	if known := f.bitsOf(x); known.width <= 64 {
		if narrow := castBits(build.Trunc, known, width); narrow.isConstant() {
			return build.Int(t, int64(narrow.one))
		}
		if known.max() <= lowBits(width) {
			f.addFlags(inst, build.NUW)
		}
		if low, high := f.signedRange(x); fitsSigned(low, high, width) {
			f.addFlags(inst, build.NSW)
		}
	}
	return nil
}

// staysWhenNarrowed reports whether the low bits of an operation with one use follow from those of its operands.
func (f *function) staysWhenNarrowed(op *build.Binary, width int) bool {
	if !f.hasOneUse(op) {
		return false
	}
	if op.Op == build.Shl || op.Op == build.LShr {
		return laneBits(op) <= 64 && f.bitsOf(op.Y).max() < uint64(width) && (op.Op == build.Shl || f.bitsOf(op.X).max() <= lowBits(width))
	}
	return isAssociative(op.Op) || op.Op == build.Sub
}

// narrows reports whether v can be computed in type t with no truncation left.
func (f *function) narrows(v value, t irType, depth int) bool {
	if op, ok := v.(*build.Binary); ok {
		return depth < maxDepth && f.staysWhenNarrowed(op, build.Bits(build.Lane(t))) && f.narrows(op.X, t, depth+1) && f.narrows(op.Y, t, depth+1)
	}
	ext := castOf(v, build.ZExt, build.SExt, build.Trunc)
	return build.IsConstant(v) || ext != nil && (f.hasOneUse(ext) || build.Same(ext.From.Type(), t))
}

// narrowFloat computes in the narrow type what was widened only for one operation. Rounding twice
// is harmless because each wider format has more than twice the precision of the one before.
func (f *function) narrowFloat(inst *build.Cast) value {
	op := binaryOf(inst.From, build.FAdd, build.FSub, build.FMul, build.FDiv)
	if op == nil || !f.hasOneUse(op) || laneBits(inst) > 32 || laneBits(op) == laneBits(inst) {
		return nil
	}
	x, y := unextended(op.X, build.FPExt, inst.To), unextended(op.Y, build.FPExt, inst.To)
	if x == nil || y == nil {
		return nil
	}
	return f.b.BinaryWith(op.Op, op.Flags&^build.NoInfs, x, y, "")
}

// retypeLoad loads the type that the result is only bitcast to.
func (f *function) retypeLoad(n *node, load *ir.InstLoad) {
	if n.useCount != 1 || !f.isRawBits(load.ElemType) {
		return
	}
	user := n.lastUse.user
	if cast := castOf(user.value, build.BitCast); cast != nil && f.isRawBits(cast.To) {
		retyped := f.b.Load(cast.To, load.Src, int(load.Align), "")
		f.copyAttachments(retyped, load, "tbaa", "invariant.load", "nontemporal", "noundef")
		f.place(n)
		f.takeName(retyped, load)
		f.substitute(user, retyped)
	}
}
