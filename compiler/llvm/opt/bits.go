package opt

import (
	"fmt"
	"math"
	"math/big"
	"math/bits"

	"github.com/llir/llvm/ir"

	"golit/compiler/llvm/build"
)

// knownBits says which bits of an integer, or of every lane of a vector, are sure to be 0 and 1.
// Nothing is known of an integer wider than 64 bits.
type knownBits struct {
	zero, one uint64
	width     int
}

func lowBits(n int) uint64 { return 1<<n - 1 }

func signExtend(x uint64, width int) int64 {
	unused := max(64-width, 0)
	return int64(x) << unused >> unused
}

func exactly(n int64, width int) knownBits {
	return knownBits{^uint64(n) & lowBits(width), uint64(n) & lowBits(width), width}
}

func atMost(limit uint64, width int) knownBits {
	return knownBits{zero: lowBits(width) &^ lowBits(bits.Len64(limit)), width: width}
}

func (k knownBits) max() uint64         { return ^k.zero & lowBits(k.width) }
func (k knownBits) isNonNegative() bool { return k.zero>>(k.width-1) == 1 }
func (k knownBits) isConstant() bool    { return k.width <= 64 && k.one == k.max() }

// either returns what holds for a value that is one of two.
func (k knownBits) either(other knownBits) knownBits {
	return knownBits{k.zero & other.zero, k.one & other.one, k.width}
}

func (f *function) bitsOf(v value) knownBits { return f.bitsAt(v, 0) }

func (f *function) isNonNegative(v value) bool { return f.bitsOf(v).isNonNegative() }

func (f *function) bitsAt(v value, depth int) knownBits {
	unknown := knownBits{width: laneBits(v)}
	if !build.IsInt(v.Type()) || unknown.width > 64 {
		return unknown
	}
	if n, ok := number(v); ok {
		return exactly(n, unknown.width)
	}
	if depth++; depth > maxDepth {
		return unknown
	}
	switch inst := v.(type) {
	case *build.Binary:
		return binaryBits(inst, f.bitsAt(inst.X, depth), f.bitsAt(inst.Y, depth))
	case *build.Cast:
		if castOf(v, build.ZExt, build.SExt, build.Trunc) != nil {
			return castBits(inst.Op, f.bitsAt(inst.From, depth), unknown.width)
		}
	case *build.Select:
		return f.bitsAt(inst.ValueTrue, depth).either(f.bitsAt(inst.ValueFalse, depth))
	case *build.Phi:
		if len(inst.Incs) > 0 && len(inst.Incs) <= maxDepth {
			known := knownBits{math.MaxUint64, math.MaxUint64, unknown.width}
			for _, in := range inst.Incs {
				known = known.either(f.bitsAt(in.X, max(depth, maxDepth-1)))
			}
			return known
		}
	case *ir.InstLoad, *build.Call:
		if low, high, ok := promisedRange(inst); ok && low >= 0 && low < high {
			return atMost(uint64(high-1), unknown.width)
		}
	}
	return unknown
}

// promisedRange returns the half-open range that a load's metadata or a call's attribute gives its result.
func promisedRange(inst any) (low, high int64, ok bool) {
	if bounds := attachment(inst, "range"); bounds != nil && len(bounds.Fields) == 2 {
		low, _ = number(bounds.Fields[0].(value))
		high, ok = number(bounds.Fields[1].(value))
		return low, high, ok
	}
	if call, isCall := inst.(*build.Call); isCall {
		if attr, has := resultAttrs(call).Get("range"); has {
			_, err := fmt.Sscanf(attr.Value, "(i%d %d, %d)", new(int), &low, &high)
			return low, high, err == nil
		}
	}
	return 0, 0, false
}

func castBits(op build.Op, from knownBits, width int) knownBits {
	mask := lowBits(width)
	switch op {
	case build.ZExt:
		from.zero |= ^lowBits(from.width)
	case build.SExt:
		from.zero, from.one = uint64(signExtend(from.zero, from.width)), uint64(signExtend(from.one, from.width))
	}
	return knownBits{from.zero & mask, from.one & mask, width}
}

func binaryBits(inst *build.Binary, x, y knownBits) knownBits {
	width, mask := x.width, lowBits(x.width)
	switch inst.Op {
	case build.And:
		return knownBits{x.zero | y.zero, x.one & y.one, width}
	case build.Or:
		return knownBits{x.zero & y.zero, x.one | y.one, width}
	case build.Xor:
		return knownBits{x.zero&y.zero | x.one&y.one, x.zero&y.one | x.one&y.zero, width}
	case build.Add, build.Mul:
		return arithmeticBits(inst, x, y)
	case build.UDiv:
		return atMost(x.max()/max(y.one, 1), width)
	case build.URem:
		return atMost(min(x.max(), y.max()-1), width)
	case build.Shl, build.LShr, build.AShr:
		if n := y.one; y.isConstant() && n < uint64(width) {
			switch inst.Op {
			case build.Shl:
				return knownBits{(x.zero<<n | lowBits(int(n))) & mask, x.one << n & mask, width}
			case build.LShr:
				return knownBits{x.zero>>n | mask&^(mask>>n), x.one >> n, width}
			}
			return knownBits{uint64(signExtend(x.zero, width)>>n) & mask, uint64(signExtend(x.one, width)>>n) & mask, width}
		} else if inst.Op == build.LShr {
			return atMost(x.max(), width)
		}
	}
	return knownBits{width: width}
}

// arithmeticBits bounds a sum or a product from above, and counts its trailing zeros.
func arithmeticBits(inst *build.Binary, x, y knownBits) knownBits {
	a, b := bits.TrailingZeros64(^x.zero), bits.TrailingZeros64(^y.zero)
	zeros := min(a, b)
	if inst.Op == build.Mul {
		zeros = min(a+b, x.width)
	}
	known := knownBits{width: x.width}
	if limit, ok := unsignedLimit(inst.Op, x, y); ok {
		known = atMost(limit, x.width)
	} else if inst.Flags&build.NSW != 0 && x.isNonNegative() && y.isNonNegative() {
		known.zero = 1 << (x.width - 1)
	}
	known.zero |= lowBits(zeros)
	return known
}

// unsignedLimit returns the largest sum or product, if none can wrap around.
func unsignedLimit(op build.Op, x, y knownBits) (uint64, bool) {
	limit, carry := bits.Add64(x.max(), y.max(), 0)
	if op == build.Mul {
		carry, limit = bits.Mul64(x.max(), y.max())
	}
	return limit, carry == 0 && x.width <= 64 && limit <= lowBits(x.width)
}

// signedRange returns the least and the greatest value of an integer of at most 64 bits.
func (f *function) signedRange(v value) (low, high int64) {
	if ext := castOf(v, build.SExt); ext != nil {
		v = ext.From
	}
	if choice, ok := v.(*build.Select); ok {
		a, aKnown := number(choice.ValueTrue)
		if b, bKnown := number(choice.ValueFalse); aKnown && bKnown {
			return min(a, b), max(a, b)
		}
	}
	k := f.bitsOf(v)
	sign := uint64(1) << (k.width - 1)
	low, high = signExtend(k.one|sign&^k.zero, k.width), signExtend(k.max()&^(sign&^k.one), k.width)
	if shift := binaryOf(v, build.AShr); shift != nil {
		if n, ok := number(shift.Y); ok && n > 0 && n < int64(k.width) {
			low, high = max(low, signExtend(sign, k.width)>>n), min(high, int64(sign-1)>>n)
		}
	}
	return low, high
}

func fitsSigned(low, high int64, width int) bool {
	return signExtend(uint64(low), width) == low && signExtend(uint64(high), width) == high
}

// wrapFlags returns the promises that an addition, a subtraction, a multiplication or a shift keeps anyway.
func (f *function) wrapFlags(inst *build.Binary) (flags build.Flags) {
	op, y, width := inst.Op, inst.Y, laneBits(inst)
	if width > 64 {
		return 0
	}
	if op == build.Shl {
		n := f.bitsOf(y).max()
		if n >= uint64(width-1) {
			return 0
		}
		op, y = build.Mul, build.Int(y.Type(), 1<<n)
	}
	xBits, yBits := f.bitsOf(inst.X), f.bitsOf(y)
	if _, ok := unsignedLimit(op, xBits, yBits); ok && op != build.Sub || op == build.Sub && xBits.one >= yBits.max() {
		flags |= build.NUW
	}
	if f.staysInRange(op, inst.X, y) {
		flags |= build.NSW
	}
	return flags
}

// staysInRange reports whether a signed sum, difference or product fits its type at the extremes of its operands.
func (f *function) staysInRange(op build.Op, x, y value) bool {
	compute := map[build.Op]func(z, a, b *big.Int) *big.Int{build.Add: (*big.Int).Add, build.Sub: (*big.Int).Sub, build.Mul: (*big.Int).Mul}[op]
	xLow, xHigh := f.signedRange(x)
	yLow, yHigh := f.signedRange(y)
	return all([][2]int64{{xHigh, yHigh}, {xLow, yLow}, {xLow, yHigh}, {xHigh, yLow}}, func(pair [2]int64) bool {
		result := compute(new(big.Int), big.NewInt(pair[0]), big.NewInt(pair[1]))
		return result.IsInt64() && fitsSigned(result.Int64(), result.Int64(), laneBits(x))
	})
}

// onlyBits returns a simpler existing value that agrees with v on some bits, or v.
func (f *function) onlyBits(v value, wanted uint64) value {
	inst := binaryOf(v, build.And, build.Or, build.Xor)
	if inst == nil || laneBits(v) > 64 {
		return v
	}
	x, y := f.bitsOf(inst.X), f.bitsOf(inst.Y)
	if inst.Op == build.And {
		x.zero, y.zero = x.one, y.one
	}
	switch {
	case wanted&^y.zero == 0:
		return inst.X
	case wanted&^x.zero == 0:
		return inst.Y
	}
	return v
}

// isDefined reports whether v is sure to be neither undef nor poison.
func (f *function) isDefined(v value, depth int) bool {
	if c, ok := v.(constant); ok {
		return !hasUndefLane(c) && !is[*build.ConstExpr](c)
	}
	if f.valueAttrs(v).Has("noundef") || is[*ir.InstFreeze](v) || is[*ir.InstAlloca](v) || attachment(v, "noundef") != nil {
		return true
	}
	if splat, ok := v.(*ir.InstShuffleVector); ok && build.IsNull(splat.Mask) && depth < maxDepth {
		if x := (lane{splat.X, 0}).scalar(); x != nil {
			return f.isDefined(x, depth+1)
		}
	}
	n := f.node(v)
	if n == nil || depth == maxDepth || mayCreatePoison(n.inst) || len(n.operands) > maxDepth {
		return false
	}
	if is[*build.Phi](v) {
		depth = max(depth, maxDepth-2)
	}
	return all(n.operands, func(u *use) bool { return f.isDefined(*u.slot, depth+1) })
}

// mayCreatePoison reports whether inst can give poison or undef from operands that are neither.
func mayCreatePoison(inst any) bool {
	const harmless = build.Fast &^ (build.NoNaNs | build.NoInfs)
	if flags := flagsOf(inst); flags != nil && *flags&^harmless != 0 {
		return true
	}
	inRange := func(v value, limit int) bool {
		n, ok := number(v)
		return ok && n >= 0 && n < int64(limit)
	}
	switch inst := inst.(type) {
	case *build.Binary:
		return binaryOf(inst, build.Shl, build.LShr, build.AShr) != nil && !inRange(inst.Y, laneBits(inst))
	case *build.Cast:
		return castOf(inst, build.FPToSI, build.FPToUI, build.AddrSpaceCast) != nil
	case *build.Call:
		return !promises(inst, "nocreateundeforpoison") || len(inst.Attrs.Result) > 0
	case *ir.InstExtractElement:
		return !inRange(inst.Index, build.Len(inst.X.Type()))
	case *ir.InstInsertElement:
		return !inRange(inst.Index, build.Len(inst.Typ))
	}
	return is[*ir.Param](inst) || !isPure(inst) && !is[*build.Phi](inst)
}
