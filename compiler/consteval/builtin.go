package consteval

import (
	"cmp"
	"math/big"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/types"
)

// builtin folds a call of a builtin or of a library function that the compiler knows.
func (r *run) builtin(e *ast.Call, f *ast.Func) Value {
	name, prefixed := strings.CutPrefix(f.Name, "__builtin_")
	if !prefixed && name != "strlen" && name != "strcmp" {
		panic(r.invalid(e))
	}
	if !prefixed {
		r.taintAt(e.Pos, diag.ConstInvalidFunction, f, false, false)
	}
	switch name {
	case "expect", "expect_with_probability", "launder":
		return r.value(e.Args[0])
	case "addressof":
		return r.place(e.Args[0])
	case "constant_p":
		return r.constantP(e)
	case "is_constant_evaluated":
		return truth(r.required)
	case "strlen":
		return NewInt(int64(len(r.cString(e.Args[0]))))
	case "strcmp":
		return NewInt(int64(cmp.Compare(r.cString(e.Args[0]), r.cString(e.Args[1]))))
	case "add_overflow", "sub_overflow", "mul_overflow":
		return r.overflowBuiltin(e, name)
	case "shufflevector":
		return r.shuffle(e)
	}
	if e.Typ.IsFloat() {
		return r.floatBuiltin(e, name)
	}
	if len(e.Args) == 1 && e.Args[0].Type().IsFloat() {
		return r.classify(e, name)
	}
	if len(e.Args) == 1 && e.Args[0].Type().IsInteger() && r.width(e.Args[0].Type()) <= 64 {
		return r.bitBuiltin(e, name)
	}
	panic(r.invalid(e))
}

// constantP answers __builtin_constant_p. Where the answer is no and no constant is
// required, the optimiser may yet find one, so the call does not fold.
func (r *run) constantP(e *ast.Call) Int {
	var v Value
	result := r.result
	r.attempt(func() { v = r.value(e.Args[0]) })
	r.result = result
	constant := false
	switch v := v.(type) {
	case Int, Float:
		constant = true
	case Address:
		_, isText := v.Expr.(*ast.StringLit)
		constant = !v.hasBase() || isText && v.Offset == 0
	}
	if !constant && !r.required && !r.HasSideEffects(e.Args[0]) {
		panic(r.invalid(e))
	}
	return truth(constant)
}

// Literal returns the C string at an address, if that is within a string literal.
func (a Address) Literal() (text string, ok bool) {
	literal, ok := a.Expr.(*ast.StringLit)
	if !ok || a.Offset < 0 || a.Offset > int64(len(literal.Value)) {
		return "", false
	}
	text, _, _ = strings.Cut(literal.Value[a.Offset:], "\x00")
	return text, true
}

func (r *run) cString(e ast.Expr) string {
	a, char := r.pointer(e), types.Char.Type()
	if text, ok := a.Literal(); ok {
		return text
	}
	var text []byte
	for ; ; a = r.advance(e.Info().Pos, a, char, 1) {
		c := r.asInt(e, r.load(e.Info().Pos, a, char))
		if c.Sign() == 0 {
			return string(text)
		}
		text = append(text, byte(c.Bits()))
	}
}

func (r *run) overflowBuiltin(e *ast.Call, name string) Int {
	x, y, exact := r.integer(e.Args[0]).Int, r.integer(e.Args[1]).Int, new(big.Int)
	switch name[:3] {
	case "add":
		exact.Add(x, y)
	case "sub":
		exact.Sub(x, y)
	default:
		exact.Mul(x, y)
	}
	wrapped := r.Wrap(exact, e.Args[2].Type().Elem())
	r.store(e.Pos, r.pointer(e.Args[2]), wrapped)
	return truth(wrapped.Cmp(exact) != 0)
}

func (r *run) shuffle(e *ast.Call) Value {
	if len(e.Args) == 2 {
		panic(r.invalid(e))
	}
	lanes := slices.Concat(r.value(e.Args[0]).(*Aggregate).Elems, r.value(e.Args[1]).(*Aggregate).Elems)
	result := &Aggregate{}
	for _, arg := range e.Args[2:] {
		i := r.integer(arg).Bits()
		if i < 0 {
			panic(r.invalid(e))
		}
		result.Elems = append(result.Elems, lanes[i])
	}
	return result
}

// isVariant reports whether name is stem with the suffix of some floating-point type.
func isVariant(name, stem string) bool {
	suffix, ok := strings.CutPrefix(name, stem)
	return ok && slices.Contains([]string{"", "f", "l", "f16", "f128"}, suffix)
}

func (r *run) floatBuiltin(e *ast.Call, name string) Float {
	arg := func(i int) Float { return r.value(e.Args[i]).(Float) }
	switch {
	case isVariant(name, "inf") || isVariant(name, "huge_val"):
		return Float{Float: new(big.Float).SetInf(false)}
	case isVariant(name, "nan") || isVariant(name, "nans"):
		return r.nan(e, isVariant(name, "nan"))
	case isVariant(name, "fabs"):
		return arg(0).withSign(false)
	case isVariant(name, "copysign"):
		return arg(0).withSign(arg(1).negative())
	case isVariant(name, "fmax") || isVariant(name, "fmin"):
		x, y := arg(0), arg(1)
		if x.isNaN() || !y.isNaN() && (x.Cmp(y.Float) < 0 || x.Cmp(y.Float) == 0 && x.negative()) == isVariant(name, "fmax") {
			return y
		}
		return x
	}
	panic(r.invalid(e))
}

func (r *run) nan(e *ast.Call, quiet bool) Float {
	payload, err := strconv.ParseUint(cmp.Or(r.cString(e.Args[0]), "0"), 0, 64)
	if err != nil {
		panic(r.invalid(e))
	}
	const quietBit = 1 << 51
	payload = payload << max(53-r.Format(e.Typ).Precision, 0) & (quietBit - 1)
	if quiet {
		return Float{NaN: quietNaN | payload}
	}
	return Float{NaN: quietNaN&^quietBit | cmp.Or(payload, quietBit>>1)}
}

func (r *run) classify(e *ast.Call, name string) Int {
	arg := func() Float { return r.value(e.Args[0]).(Float) }
	switch name {
	case "isnan":
		return truth(arg().isNaN())
	case "isinf", "isfinite":
		x := arg()
		return truth(!x.isNaN() && x.IsInf() == (name == "isinf"))
	case "isnormal":
		x := arg()
		return truth(!x.isNaN() && !x.IsInf() && x.Sign() != 0 && x.MantExp(nil) >= 3-r.Format(e.Args[0].Type()).MaxExp)
	case "signbit", "signbitf", "signbitl":
		return truth(arg().negative())
	}
	panic(r.invalid(e))
}

func (r *run) bitBuiltin(e *ast.Call, name string) Int {
	stem := strings.TrimRight(name, "l0123456789")
	count := bitFunction(stem)
	if count == nil && stem != "abs" && stem != "labs" && stem != "llabs" {
		panic(r.invalid(e))
	}
	x, width := r.integer(e.Args[0]), r.width(e.Args[0].Type())
	if count == nil {
		return r.checked(e, new(big.Int).Abs(x.Int), e.Typ)
	}
	if x.Sign() == 0 && (stem == "clz" || stem == "ctz") {
		panic(r.invalid(e))
	}
	return r.Wrap(new(big.Int).SetUint64(count(wrap(x.Int, width, false).Uint64(), 64-width)), e.Typ)
}

// bitFunction returns a builtin on the bits of x, of whose 64 the top spare ones are no part.
func bitFunction(stem string) func(x uint64, spare int) uint64 {
	switch stem {
	case "clz":
		return func(x uint64, spare int) uint64 { return uint64(bits.LeadingZeros64(x) - spare) }
	case "ctz":
		return func(x uint64, _ int) uint64 { return uint64(bits.TrailingZeros64(x)) }
	case "ffs":
		return func(x uint64, _ int) uint64 { return uint64(bits.TrailingZeros64(x)+1) % 65 }
	case "popcount":
		return func(x uint64, _ int) uint64 { return uint64(bits.OnesCount64(x)) }
	case "parity":
		return func(x uint64, _ int) uint64 { return uint64(bits.OnesCount64(x) & 1) }
	case "bswap":
		return func(x uint64, spare int) uint64 { return bits.ReverseBytes64(x) >> spare }
	case "bitreverse":
		return func(x uint64, spare int) uint64 { return bits.Reverse64(x) >> spare }
	}
	return nil
}
