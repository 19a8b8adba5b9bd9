package build

import (
	"math"
	"math/big"

	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"
)

// A FloatConst is a floating-point constant. X is exact in its type, and nil in a NaN.
type FloatConst struct {
	constant.Float
	Payload uint64 // the bits of a NaN, as a double would hold them
}

type floatFormat struct {
	name            string
	bits, precision int
	explicitOne     bool // the leading bit of the significand is stored
}

func formatOf(t *types.FloatType) floatFormat {
	switch t.Kind {
	case types.FloatKindHalf:
		return floatFormat{"half", 16, 11, false}
	case KindBFloat:
		return floatFormat{"bfloat", 16, 8, false}
	case types.FloatKindFloat:
		return floatFormat{"float", 32, 24, false}
	case types.FloatKindDouble:
		return floatFormat{"double", 64, 53, false}
	case types.FloatKindX86_FP80:
		return floatFormat{"x86_fp80", 80, 64, true}
	}
	return floatFormat{"fp128", 128, 113, false}
}

// FloatName returns how LLVM spells a floating-point type.
func FloatName(t *types.FloatType) string { return formatOf(t).name }

// fractionBits is the width of the stored significand.
func (f floatFormat) fractionBits() int {
	if f.explicitOne {
		return f.precision
	}
	return f.precision - 1
}

func (f floatFormat) bias() int { return 1<<(f.bits-f.fractionBits()-2) - 1 }

// quantum returns the exponent of the last bit of x's significand.
func (f floatFormat) quantum(x *big.Float) int {
	return max(x.MantExp(nil), 2-f.bias()) - f.precision
}

// round returns the nearest value of the format, ties to even.
func (f floatFormat) round(x *big.Float) *big.Float {
	if x.IsInf() || x.Sign() == 0 {
		return x
	}
	rounded := new(big.Float)
	if kept := x.MantExp(nil) - f.quantum(x); kept > 0 {
		rounded.SetPrec(uint(kept)).Abs(x)
	} else if kept == 0 && x.MinPrec() > 1 { // above half of the smallest subnormal
		rounded.SetMantExp(big.NewFloat(1), f.quantum(x))
	}
	if rounded.MantExp(nil) > f.bias()+1 {
		rounded.SetInf(false)
	}
	if x.Signbit() {
		rounded.Neg(rounded)
	}
	return rounded
}

// Float returns x, rounded to a floating-point type or splatted over a vector of them.
func Float(t Type, x float64) Constant {
	if math.IsNaN(x) {
		return NaN(t, math.Float64bits(x))
	}
	return BigFloat(t, big.NewFloat(x))
}

// BigFloat is Float for any precision.
func BigFloat(t Type, x *big.Float) Constant {
	lane := Lane(t).(*types.FloatType)
	return Splat(t, &FloatConst{Float: constant.Float{Typ: lane, X: formatOf(lane).round(x)}})
}

// QuietNaN is the payload of the default NaN.
const QuietNaN = 0x7FF8 << 48

// NaN returns the NaN that a double with the given bits narrows or widens to.
func NaN(t Type, payload uint64) Constant {
	lane := Lane(t).(*types.FloatType)
	if lost := 53 - formatOf(lane).precision; lost > 0 {
		payload = payload >> lost << lost
	}
	if payload<<12 == 0 {
		payload |= QuietNaN
	}
	return Splat(t, &FloatConst{Float: constant.Float{Typ: lane, NaN: true}, Payload: payload})
}

// Encode returns the bits of c in its own format.
func (c *FloatConst) Encode() *big.Int {
	f := formatOf(c.Typ)
	exponent, fraction, negative := 2*f.bias()+1, new(big.Int), c.Payload>>63 == 1
	switch {
	case c.NaN:
		fraction.SetUint64(c.Payload<<12>>12|1<<52).Lsh(fraction, uint(f.precision)).Rsh(fraction, 53)
	case c.X.IsInf():
		fraction, negative = powerOfTwo(f.precision-1), c.X.Signbit()
	default:
		new(big.Float).SetMantExp(c.X, -f.quantum(c.X)).Int(fraction)
		exponent, negative = c.X.MantExp(nil)-1+f.bias(), c.X.Signbit()
		if fraction.Abs(fraction).BitLen() < f.precision {
			exponent = 0
		}
	}
	bits := new(big.Int).Lsh(big.NewInt(int64(exponent)), uint(f.fractionBits()))
	if bits.Or(bits, unsigned(fraction, f.fractionBits())); negative {
		bits.SetBit(bits, f.bits-1, 1)
	}
	return bits
}

// decodeFloat is the inverse of Encode.
func decodeFloat(t *types.FloatType, bits *big.Int) Constant {
	f := formatOf(t)
	sign := uint64(bits.Bit(f.bits - 1))
	exponent := int(new(big.Int).Rsh(bits, uint(f.fractionBits())).Int64()) & (2*f.bias() + 1)
	fraction := unsigned(bits, f.precision-1)
	x := new(big.Float)
	switch {
	case exponent <= 2*f.bias():
		if exponent > 0 {
			fraction.SetBit(fraction, f.precision-1, 1)
		}
		x.SetMantExp(x.SetInt(fraction), max(exponent, 1)-f.bias()-f.precision+1)
	case fraction.Sign() == 0:
		x.SetInf(false)
	default:
		return NaN(t, sign<<63|0x7FF<<52|fraction.Lsh(fraction, 53).Rsh(fraction, uint(f.precision)).Uint64())
	}
	if sign == 1 {
		x.Neg(x)
	}
	return BigFloat(t, x)
}

// foldFloat computes x op y, or returns nil.
func foldFloat(op Op, x, y *FloatConst) Constant {
	for _, operand := range [...]*FloatConst{x, y} {
		if operand.NaN {
			return NaN(x.Typ, operand.Payload|QuietNaN)
		}
	}
	a, b := x.X, y.X
	// Twice the precision and two bits more make the second rounding harmless.
	result := new(big.Float).SetPrec(uint(2*formatOf(x.Typ).precision + 2))
	bothInfinite := a.IsInf() && b.IsInf()
	switch {
	case op == FAdd && !(bothInfinite && a.Sign() != b.Sign()):
		result.Add(a, b)
	case op == FSub && !(bothInfinite && a.Sign() == b.Sign()):
		result.Sub(a, b)
	case op == FMul && !(a.IsInf() && b.Sign() == 0 || b.IsInf() && a.Sign() == 0):
		result.Mul(a, b)
	case op == FDiv && !bothInfinite && (a.Sign() != 0 || b.Sign() != 0):
		result.Quo(a, b)
	case op == FRem:
		return nil
	default:
		return NaN(x.Typ, QuietNaN)
	}
	return BigFloat(x.Typ, result)
}
