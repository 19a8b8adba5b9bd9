package consteval

import (
	"math"
	"math/big"
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/types"
)

func (r *run) cast(e *ast.Cast) Value {
	from, to := e.X.Type(), e.Typ
	switch e.Kind {
	case ast.NoOp, ast.Load, ast.ToAtomic, ast.FromAtomic:
		return r.value(e.X)
	case ast.ToVoid:
		r.operand(e.X)
		return &Aggregate{}
	case ast.ArrayDecay:
		return r.place(e.X).into(step{length: length(from)}, 0)
	case ast.FunctionDecay:
		return r.place(e.X)
	case ast.NullToPointer:
		r.operand(e.X)
		return Address{Null: true}
	case ast.IntToPointer:
		return r.intToPointer(e)
	case ast.PointerToInt:
		return r.pointerToInt(e)
	case ast.Splat:
		return splat(r.value(e.X), int(length(to)))
	case ast.BoolToSigned:
		return r.Wrap(new(big.Int).Neg(r.integer(e.X).Int), to)
	case ast.PointerToBool:
		return truth(r.test(e.X))
	case ast.IntCast, ast.IntToBool, ast.IntToFloat, ast.FloatToInt, ast.FloatToBool, ast.FloatCast:
		return lanewise(r.value(e.X), func(v Value) Value {
			if _, ok := v.(Address); ok && e.Kind == ast.IntCast && r.width(from) == r.width(to) {
				return v
			}
			return r.convertNumber(e, v, to.Lane())
		})
	case ast.BitCast, ast.AddrSpaceCast, ast.DerivedToBase, ast.BaseToDerived:
		if from.IsVector() || to.IsVector() {
			return r.fromBits(e, r.bits(e, r.value(e.X), from), to)
		}
		if from.IsRecord() {
			return r.load(e.Pos, r.castAddress(e, r.place(e.X), from, to), to)
		}
		return r.castAddress(e, r.pointer(e.X), from.Elem(), to.Elem())
	}
	panic(r.invalid(e))
}

// castAddress converts the address of a from to that of a to.
func (r *run) castAddress(e *ast.Cast, a Address, from, to types.Type) Address {
	switch {
	case e.Kind == ast.NoOp || e.Kind == ast.AddrSpaceCast && types.SameUnqualified(from, to):
		return a
	case e.Kind == ast.DerivedToBase || e.Kind == ast.BaseToDerived:
		return r.castClass(e, a, from, to)
	case !to.IsVoid():
		r.taint(e.Pos, diag.ConstReinterpret, r.lang.IsCXX())
		a.unknown = true
	}
	return a
}

func (r *run) castClass(e *ast.Cast, a Address, from, to types.Type) Address {
	if a.Null {
		return a
	}
	down := e.Kind == ast.BaseToDerived
	if down {
		from = to
	}
	var path Address
	derived := types.As[*types.Record](from)
	for _, base := range e.Path {
		if i := baseIndex(derived, base); i < 0 || derived.Bases[i].Virtual {
			panic(r.invalid(e))
		}
		path, derived = r.base(path, derived, base), base
	}
	if !down {
		a.path, a.Offset = slices.Concat(a.path, path.path), a.Offset+path.Offset
		return a
	}
	kept := len(a.path) - len(path.path)
	if kept < 0 || !slices.Equal(a.path[kept:], path.path) {
		panic(r.invalid(e))
	}
	a.path, a.Offset = a.path[:kept], a.Offset-path.Offset
	return a
}

func (r *run) intToPointer(e *ast.Cast) Address {
	r.taint(e.Pos, diag.ConstReinterpret, r.lang.IsCXX())
	v := r.value(e.X)
	if a, ok := v.(Address); ok {
		return a
	}
	n := wrap(v.(Int).Int, int(r.layouts.Size(e.Typ))*8, false).Bits()
	if n == r.nullValue(e.Typ.Elem()) {
		return Address{Null: true}
	}
	return Address{Offset: n, unknown: true}
}

func (r *run) pointerToInt(e *ast.Cast) Value {
	r.taint(e.Pos, diag.ConstReinterpret, r.lang.IsCXX())
	a, size := r.pointer(e.X), r.layouts.Size(e.X.Type())
	switch {
	case a.Null:
		a.Offset = r.nullValue(e.X.Type().Elem())
	case a.hasBase() && r.layouts.Size(e.Typ) != size:
		panic(r.invalid(e))
	case a.hasBase():
		a.unknown = true
		return a
	}
	return r.Wrap(wrap(big.NewInt(a.Offset), int(size)*8, false).Int, e.Typ)
}

// reinterpret folds __builtin_bit_cast between numbers and vectors. clang never folds __builtin_astype.
func (r *run) reinterpret(e *ast.Reinterpret) Value {
	if e.AsType {
		panic(r.invalid(e))
	}
	return r.fromBits(e, r.bits(e, r.value(e.X), e.X.Type()), e.Typ)
}

// bits returns the little-endian representation of a number or a vector.
func (r *run) bits(e ast.Expr, v Value, t types.Type) *big.Int {
	switch v := v.(type) {
	case Int:
		return wrap(v.Int, int(r.layouts.Size(t))*8, false).Int
	case Float:
		return new(big.Int).SetUint64(r.floatBits(e, v, t))
	case *Aggregate:
		if t.IsVector() {
			all := new(big.Int)
			for _, lane := range slices.Backward(v.Elems) {
				all.Lsh(all, uint(r.layouts.Size(t.Lane()))*8).Or(all, r.bits(e, lane, t.Lane()))
			}
			return all
		}
		r.diags.NotImplemented(e.Info().Pos, "constant evaluation of a bit cast from an aggregate")
	}
	panic(r.invalid(e))
}

func (r *run) floatBits(e ast.Expr, f Float, t types.Type) uint64 {
	x := math.Float64frombits(f.NaN)
	if !f.isNaN() {
		x, _ = f.Float64()
	}
	switch r.Format(t).Precision {
	case 53:
		return math.Float64bits(x)
	case 24:
		return uint64(math.Float32bits(float32(x)))
	}
	panic(r.invalid(e))
}

func (r *run) fromBits(e ast.Expr, bits *big.Int, t types.Type) Value {
	switch {
	case t.IsVector():
		vector := &Aggregate{}
		for i := range length(t) {
			lane := new(big.Int).Rsh(bits, uint(i*r.layouts.Size(t.Lane())*8))
			vector.Elems = append(vector.Elems, r.fromBits(e, lane, t.Lane()))
		}
		return vector
	case t.Underlying().IsInteger():
		return r.Wrap(bits, t)
	case t.Basic() == types.Float:
		return floatOf(float64(math.Float32frombits(uint32(Int{bits}.Bits()))))
	case t.Basic() == types.Double:
		return floatOf(math.Float64frombits(uint64(Int{bits}.Bits())))
	}
	panic(r.invalid(e))
}

func floatOf(x float64) Float {
	if math.IsNaN(x) {
		return Float{NaN: math.Float64bits(x)}
	}
	return Float{Float: big.NewFloat(x)}
}
