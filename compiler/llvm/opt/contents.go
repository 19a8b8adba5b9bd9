package opt

import (
	"math/big"
	"slices"

	"github.com/llir/llvm/ir"
	llconstant "github.com/llir/llvm/ir/constant"

	"golit/compiler/llvm/build"
)

// fixedContents returns what a global holds for the whole run of the program, or nil.
func fixedContents(v value) constant {
	if g, ok := v.(*ir.Global); ok && g.Immutable && !g.ExternallyInitialized && !isInterposable(g.Linkage) {
		return g.Init
	}
	return nil
}

// constantAt returns the value of type t that lies at an offset within c, or nil.
func (o *optimizer) constantAt(c constant, offset int64, t irType) constant {
	size := o.layout.StoreSize(t)
	switch {
	case offset < 0 || offset+size > o.layout.Size(c.Type()):
		return nil
	case offset == 0 && build.Same(c.Type(), t):
		return c
	case build.IsUndef(c):
		return build.Undef(t)
	case build.IsNull(c) && !is[*build.TargetType](t):
		return build.Null(t)
	}
	if i := o.elementAt(c.Type(), offset); i >= 0 {
		if inner := o.constantAt(build.Element(c, i), offset-o.elementOffset(c.Type(), i), t); inner != nil {
			return inner
		}
	}
	if !o.isRawBits(t) {
		return nil
	}
	bytes := make([]byte, size)
	if !o.copyBytes(bytes, c, -offset) {
		return nil
	}
	return o.fromBytes(t, bytes)
}

// copyBytes writes the bytes of c that fall within a window if c starts at an offset from it. It fails on an address.
func (o *optimizer) copyBytes(window []byte, c constant, at int64) bool {
	var bits *big.Int
	switch c := c.(type) {
	case *llconstant.Int:
		bits = build.Unsigned(c)
	case *build.FloatConst:
		bits = c.Encode()
	default:
		if build.IsNull(c) || build.IsUndef(c) {
			return true
		}
		return !is[*build.ConstExpr](c) && (isAggregate(c.Type()) || build.IsVector(c.Type()) && o.isRawBits(c.Type())) &&
			o.copyElements(window, c, at)
	}
	for i, b := range slices.Backward(bits.Bytes()) {
		if j := at + int64((bits.BitLen()+7)/8-1-i); j >= 0 && j < int64(len(window)) {
			window[j] = b
		}
	}
	return true
}

func (o *optimizer) copyElements(window []byte, c constant, at int64) bool {
	t := c.Type()
	for i := max(o.elementAt(t, -at), 0); i < build.Len(t); i++ {
		start := at + o.elementOffset(t, i)
		if start >= int64(len(window)) {
			break
		}
		if start+o.layout.Size(build.ElemType(t, i)) > 0 && !o.copyBytes(window, build.Element(c, i), start) {
			return false
		}
	}
	return true
}

// fromBytes returns the constant of type t, which must be raw bits, that has the given bytes in memory.
func (o *optimizer) fromBytes(t irType, bytes []byte) constant {
	if build.IsVector(t) {
		var lanes []constant
		for lane := range slices.Chunk(bytes, len(bytes)/build.Len(t)) {
			lanes = append(lanes, o.fromBytes(build.Lane(t), lane))
		}
		return build.Aggregate(t, lanes)
	}
	bigEndian := slices.Clone(bytes)
	slices.Reverse(bigEndian)
	raw := build.BigInt(build.IntType(8*len(bytes)), new(big.Int).SetBytes(bigEndian))
	if build.IsPointer(t) {
		return build.ConstCast(build.IntToPtr, raw, t)
	}
	return build.ConstCast(build.BitCast, raw, t)
}

// fold returns the constant that an instruction computes, or nil. It goes beyond build.Fold by using the data layout.
func (o *optimizer) fold(n *node) constant {
	if is[*build.Phi](n.inst) || n.value == nil || !all(n.operands, func(u *use) bool { return u.of == nil }) {
		return nil
	}
	switch inst := n.inst.(type) {
	case *ir.InstLoad:
		at := o.placeAt(inst.Src, 0)
		if contents := fixedContents(at.base); contents != nil && !inst.Volatile {
			return o.constantAt(contents, at.offset, inst.ElemType)
		}
		return nil
	case *build.Call:
		return foldIntrinsic(inst)
	}
	if c := build.Fold(n.inst.(ir.Instruction)); c != nil {
		return o.canonical(c)
	}
	return nil
}

// canonical returns a constant expression in the form that LLVM's optimiser leaves it.
func (o *optimizer) canonical(c constant) constant {
	expr, ok := c.(*build.ConstExpr)
	if !ok {
		return c
	}
	arg := o.canonical(expr.Args[0])
	switch expr.Op {
	case build.BitCast:
		if folded := o.constantAt(arg, 0, expr.Typ); folded != nil && !hasUndefLane(arg) {
			return folded
		}
	case build.PtrToInt:
		if at := o.placeAt(arg, 0); build.IsNull(at.base) && at.offset > 0 && !o.amdgpu { // whose null pointers are not all zero
			return build.Int(expr.Typ, at.offset)
		}
		if inner, ok := arg.(*build.ConstExpr); ok && inner.Op == build.IntToPtr {
			if n, ok := build.IntValue(inner.Args[0]); ok && n >= 0 && n < 1<<31 {
				return build.Int(expr.Typ, n)
			}
		}
	case build.GetElementPtr:
		return o.canonicalAddress(expr, arg)
	}
	if arg != expr.Args[0] && len(expr.Args) == 1 {
		return build.ConstCast(expr.Op, arg, expr.Typ)
	}
	return c
}

// canonicalAddress counts the offset of a getelementptr in bytes.
func (o *optimizer) canonicalAddress(expr *build.ConstExpr, base constant) constant {
	offset, known := indexOffset(o.layout, expr.ElemType, expr.Args[1:])
	if !known || expr.InRange != [2]int64{} {
		return expr
	}
	flags := expr.Flags & build.InBounds
	if inner, ok := base.(*build.ConstExpr); ok && inner.Op == build.GetElementPtr && inner.InRange == [2]int64{} {
		if more, known := indexOffset(o.layout, inner.ElemType, inner.Args[1:]); known {
			base, offset, flags = inner.Args[0], offset+more, flags&inner.Flags
		}
	}
	if g, ok := base.(*ir.Global); ok && offset >= 0 && offset <= o.layout.Size(g.ContentType) {
		flags = build.InBounds
	}
	if flags != 0 && offset >= 0 {
		flags |= build.NUW
	}
	index := build.Int(o.indexType(base), offset)
	if build.IsNull(base) {
		return build.ConstCast(build.IntToPtr, index, expr.Typ)
	}
	if folded := build.ConstGEP(build.I8, base, flags, index); !build.Equal(folded, expr) {
		return folded
	}
	return expr
}

func hasUndefLane(c constant) bool {
	return build.IsUndef(c) || slices.ContainsFunc(build.Parts(c), hasUndefLane)
}
