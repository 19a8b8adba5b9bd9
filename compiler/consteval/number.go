package consteval

import (
	"math"
	"math/big"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/target"
	"golit/compiler/types"
)

// wrap reduces x to an integer type.
func wrap(x *big.Int, bits int, signed bool) Int {
	if x.BitLen() < bits && (signed || x.Sign() >= 0) {
		return Int{x}
	}
	modulus := new(big.Int).Lsh(big.NewInt(1), uint(bits))
	low := new(big.Int).Mod(x, modulus)
	if signed && low.Bit(bits-1) == 1 {
		low.Sub(low, modulus)
	}
	return Int{low}
}

func (ev *Evaluator) width(t types.Type) int {
	if t.IsBool() {
		return 1
	}
	return ev.layouts.Bits(t.Underlying())
}

// Wrap converts an integer to an integer type.
func (ev *Evaluator) Wrap(x *big.Int, t types.Type) Int { return wrap(x, ev.width(t), t.IsSigned()) }

// A Format is a binary floating-point format.
type Format struct {
	Precision int // bits, with the leading one
	MaxExp    int // values are below 2 to this power
}

// Format returns the format of a floating-point type.
func (ev *Evaluator) Format(t types.Type) Format {
	switch b := t.Basic(); {
	case b == types.BFloat16:
		return Format{8, 128}
	case b == types.Half || b == types.Float16:
		return Format{11, 16}
	case b == types.Float:
		return Format{24, 128}
	case b == types.Float128 || b == types.LongDouble && ev.target.LongDoubleFormat == target.Quad:
		return Format{113, 16384}
	case b == types.LongDouble && ev.target.LongDoubleFormat == target.X87:
		return Format{64, 16384}
	}
	return Format{53, 1024}
}

// WorkingPrecision is wide enough that rounding to it first never changes the result of Round.
const WorkingPrecision = 512

// Smallest returns the least positive value.
func (f Format) Smallest() *big.Float {
	return new(big.Float).SetMantExp(big.NewFloat(1), 3-f.MaxExp-f.Precision)
}

// Largest returns the greatest finite value.
func (f Format) Largest() *big.Float {
	ones := new(big.Int).Lsh(big.NewInt(1), uint(f.Precision))
	x := new(big.Float).SetInt(ones.Sub(ones, big.NewInt(1)))
	return x.SetMantExp(x, f.MaxExp-f.Precision)
}

// Round returns the value of the format that is nearest to x, which may be subnormal or infinite.
func (f Format) Round(x *big.Float) *big.Float {
	if x.IsInf() || x.Sign() == 0 {
		return x
	}
	z := new(big.Float)
	switch kept := min(f.Precision, x.MantExp(nil)+f.MaxExp+f.Precision-3); {
	case kept > 0:
		z.SetPrec(uint(kept)).Set(x).SetPrec(uint(f.Precision)).Abs(z)
	case kept == 0 && x.MinPrec() > 1:
		z = f.Smallest()
	}
	if z.MantExp(nil) > f.MaxExp {
		z.SetInf(false)
	}
	if x.Signbit() {
		z.Neg(z)
	}
	return z
}

const (
	quietNaN = 0x7ff8 << 48
	signBit  = 1 << 63
)

func (f Float) isNaN() bool { return f.Float == nil }

func (f Float) negative() bool {
	if f.isNaN() {
		return f.NaN&signBit != 0
	}
	return f.Signbit()
}

func (f Float) negated() Float {
	if f.isNaN() {
		return Float{NaN: f.NaN ^ signBit}
	}
	return Float{Float: new(big.Float).Neg(f.Float)}
}

func (f Float) withSign(negative bool) Float {
	if f.negative() != negative {
		return f.negated()
	}
	return f
}

// approximate returns a float64 of the same sign and class as f.
func (f Float) approximate() float64 {
	if f.IsInf() || f.Sign() == 0 {
		x, _ := f.Float64()
		return x
	}
	return float64(f.Sign())
}

func (ev *Evaluator) toFloat(v Value, t types.Type) Float {
	if i, ok := v.(Int); ok {
		return Float{Float: ev.Format(t).Round(new(big.Float).SetInt(i.Int))}
	}
	f := v.(Float)
	if f.isNaN() {
		return f
	}
	return Float{Float: ev.Format(t).Round(f.Float)}
}

// toInt truncates a float. Where a constant is required, one that is out of range saturates.
func (r *run) toInt(e ast.Expr, f Float, t types.Type) Int {
	if !f.isNaN() && !f.IsInf() {
		whole, _ := f.Int(nil)
		if i := r.Wrap(whole, t); i.Cmp(whole) == 0 {
			return i
		}
	}
	text := "NaN"
	if !f.isNaN() {
		text = Decimal(f.Float, Format{Precision: int(f.Prec())}.Digits())
	}
	if !r.required {
		panic(r.stop(e.Info().Pos, diag.ConstOverflow, text, t))
	}
	r.taint(e.Info().Pos, diag.ConstOverflow, text, t)
	least := NewInt(0)
	if t.IsSigned() {
		least.Lsh(big.NewInt(-1), uint(r.width(t)-1))
	}
	switch {
	case f.isNaN():
		return NewInt(0)
	case f.negative():
		return least
	}
	return r.Wrap(new(big.Int).Not(least.Int), t)
}

// convertNumber converts an integer or a float to an arithmetic type.
func (r *run) convertNumber(e ast.Expr, v Value, t types.Type) Value {
	if _, isAddress := v.(Address); isAddress {
		panic(r.invalid(e))
	}
	if t.IsBool() {
		return truth(r.truthOf(e, v))
	}
	if t.IsFloat() {
		return r.toFloat(v, t)
	}
	if f, ok := v.(Float); ok {
		return r.toInt(e, f, t)
	}
	return r.Wrap(v.(Int).Int, t)
}

// checked wraps the exact result of an operation, and notes a signed overflow.
func (r *run) checked(e ast.Expr, exact *big.Int, t types.Type) Int {
	i := r.Wrap(exact, t)
	if t.IsSigned() && i.Cmp(exact) != 0 {
		r.taint(e.Info().Pos, diag.ConstOverflow, exact.String(), t)
		if r.result.Overflow == nil && !e.Type().IsVector() {
			r.result.Overflow, r.result.Overflowed = e, i
		}
	}
	return i
}

func (r *run) intOp(e ast.Expr, op lang.Op, x, y Int, t types.Type) Int {
	z := new(big.Int)
	if (op == "/" || op == "%") && y.Sign() == 0 {
		panic(r.stop(e.Info().Pos, diag.ConstDivideByZero))
	}
	switch op {
	case "+":
		z.Add(x.Int, y.Int)
	case "-":
		z.Sub(x.Int, y.Int)
	case "*":
		z.Mul(x.Int, y.Int)
	case "/":
		z.Quo(x.Int, y.Int)
	case "%":
		z.Rem(x.Int, y.Int)
	case "&":
		z.And(x.Int, y.Int)
	case "|":
		z.Or(x.Int, y.Int)
	case "^":
		z.Xor(x.Int, y.Int)
	default:
		return r.shift(e, op == "<<", x, y, t)
	}
	return r.checked(e, z, t)
}

func (r *run) shift(e ast.Expr, left bool, x, y Int, t types.Type) Int {
	pos, width, count := e.Info().Pos, int64(r.width(t)), y.Bits()
	switch {
	case r.lang.IsOpenCL():
		count &= width - 1
	case y.Sign() < 0:
		r.taint(pos, diag.ConstNegativeShift, y.String())
		left, count = !left, -count
	}
	if count < 0 || count >= width {
		r.taint(pos, diag.ConstLargeShift, y.String(), t, width)
		count = width - 1
	}
	if !left {
		return Int{new(big.Int).Rsh(x.Int, uint(count))}
	}
	z := new(big.Int).Lsh(x.Int, uint(count))
	switch {
	case !t.IsSigned() || r.lang.CPlusPlus >= 2020:
	case x.Sign() < 0:
		r.taint(pos, diag.ConstShiftOfNegative, x.String())
	case int64(z.BitLen()) > width:
		r.taint(pos, diag.ConstShiftDiscards)
	}
	return r.Wrap(z, t)
}

func (r *run) floatOp(e ast.Expr, op lang.Op, x, y Float, t types.Type) Float {
	if x.isNaN() || y.isNaN() || makesNaN(op, x.approximate(), y.approximate()) {
		r.taint(e.Info().Pos, diag.ConstNaN)
		for _, operand := range []Float{x, y} {
			if operand.isNaN() {
				return operand
			}
		}
		return Float{NaN: quietNaN}
	}
	z := new(big.Float).SetPrec(WorkingPrecision)
	switch op {
	case "+":
		z.Add(x.Float, y.Float)
	case "-":
		z.Sub(x.Float, y.Float)
	case "*":
		z.Mul(x.Float, y.Float)
	default:
		if y.Sign() == 0 {
			r.taint(e.Info().Pos, diag.ConstDivideByZero)
		}
		z.Quo(x.Float, y.Float)
	}
	return Float{Float: r.Format(t).Round(z)}
}

func makesNaN(op lang.Op, x, y float64) bool {
	switch op {
	case "+":
		return math.IsNaN(x + y)
	case "-":
		return math.IsNaN(x - y)
	case "*":
		return math.IsNaN(x * y)
	}
	return math.IsNaN(x / y)
}

// Holds reports whether a comparison is true of operands whose order is -1, 0 or 1.
func Holds(op lang.Op, order int) bool {
	switch op {
	case "<":
		return order < 0
	case "<=":
		return order <= 0
	case ">":
		return order > 0
	case ">=":
		return order >= 0
	}
	return (order == 0) == (op == "==")
}

// IsComparison reports whether op is a relational or an equality operator.
func IsComparison(op lang.Op) bool {
	return op == "<" || op == "<=" || op == ">" || op == ">=" || op == "==" || op == "!="
}
