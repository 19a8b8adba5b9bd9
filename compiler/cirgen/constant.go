package cirgen

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"golit/compiler/ast"
	"golit/compiler/consteval"
	"golit/compiler/source"
	"golit/compiler/symbols"
	"golit/compiler/types"
)

func (g *generator) boolAttr(b bool) string {
	return g.alias(fmt.Sprintf("#%t", b), fmt.Sprintf("#cir.bool<%t> : !cir.bool", b))
}

func intAttr(n any, typ string) string { return fmt.Sprintf("#cir.int<%v> : %s", n, typ) }

// zero returns the attribute for the zero value of a type.
func (g *generator) zero(t types.Type) string {
	switch {
	case t.IsBool():
		return g.boolAttr(false)
	case t.Underlying().IsInteger():
		return intAttr(0, g.typ(t))
	case t.IsFloat():
		return g.floatAttr(new(big.Float), t)
	case t.IsScalar() || t.IsReference():
		return "#cir.ptr<null> : " + g.typ(t)
	}
	return "#cir.zero : " + g.typ(t)
}

// floatAttr uses six decimals where they read back exactly, and otherwise as many as the type needs.
func (g *generator) floatAttr(x *big.Float, t types.Type) string {
	if x.IsInf() {
		wide, _ := x.Float64()
		return g.floatBits(math.Float64bits(wide), t)
	}
	text, format := x.Text('e', 6), g.Eval.Format(t)
	if short, _, _ := big.ParseFloat(text, 10, 256, big.ToNearestEven); format.Round(short).Cmp(x) != 0 {
		text = x.Text('G', format.Digits())
		if mantissa, exponent, _ := strings.Cut(text, "E"); !strings.Contains(mantissa, ".") {
			text = mantissa + ".0" + when(exponent != "", "E"+exponent)
		}
	}
	return "#cir.fp<" + text + "> : " + g.typ(t)
}

// floatBits spells an infinity or a NaN, given as a double.
func (g *generator) floatBits(bits uint64, t types.Type) string {
	switch t.Basic() {
	case types.Float:
		bits = bits>>63<<31 | 0xFF<<23 | bits>>29&(1<<23-1)
	case types.Double:
	default:
		g.refuse(source.NoPos, "an infinity or a NaN of type "+g.printer().Quote(t))
	}
	return "#cir.fp<0x" + strings.ToUpper(strconv.FormatUint(bits, 16)) + "> : " + g.typ(t)
}

// attr returns the attribute for a constant.
func (g *generator) attr(v consteval.Value, t types.Type, pos source.Pos) string {
	switch v := v.(type) {
	case consteval.Int:
		if t.IsBool() {
			return g.boolAttr(v.Sign() != 0)
		}
		return intAttr(v.Int, g.typ(t))
	case consteval.Float:
		if v.Float == nil {
			return g.floatBits(v.NaN, t)
		}
		return g.floatAttr(v.Float, t)
	case consteval.Address:
		return g.addressAttr(v, t, pos)
	case *consteval.Aggregate:
		return g.aggregateAttr(v, t, pos)
	}
	return g.zero(t)
}

func (g *generator) addressAttr(a consteval.Address, t types.Type, pos source.Pos) string {
	var name string
	switch decl := a.Decl.(type) {
	case *ast.Var:
		name, _ = g.global(decl)
	case *ast.Func:
		name = g.declare(g.Func(decl, symbols.Whole))
	}
	if literal, ok := a.Expr.(*ast.StringLit); ok {
		name = g.literal(literal)
	}
	switch {
	case a.Null && a.Offset == 0:
		return g.zero(t)
	case name == "" || a.Offset != 0:
		g.refuse(pos, "this constant address")
	}
	return "#cir.global_view<" + symbol(name) + "> : " + g.typ(t)
}

// minTrailingZeros is how many zeros at the end of an array are summed up in one word.
const minTrailingZeros = 8

func (g *generator) aggregateAttr(a *consteval.Aggregate, t types.Type, pos source.Pos) string {
	if r := types.As[*types.Record](t); r != nil {
		return g.recordAttr(a, r, pos)
	}
	zero := g.zero(t.Elem())
	var elems []string
	for _, elem := range a.Elems {
		elems = append(elems, g.attr(elem, t.Elem(), pos))
	}
	array := types.As[*types.Array](t)
	if array == nil {
		return "#cir.const_vector<[" + strings.Join(elems, ", ") + "]> : " + g.typ(t)
	}
	filler, tail := g.attr(a.Filler, t.Elem(), pos), ""
	used := len(elems)
	for filler == zero && used > 0 && elems[used-1] == zero {
		used--
	}
	switch {
	case filler == zero && used == 0:
		return g.zero(t)
	case filler == zero && array.Len-int64(used) >= minTrailingZeros:
		elems, tail = elems[:used], ", trailing_zeros"
	default:
		elems = append(elems, slices.Repeat([]string{filler}, int(array.Len)-len(elems))...)
	}
	return "#cir.const_array<[" + strings.Join(elems, ", ") + "]" + tail + "> : " + g.typ(t)
}

func (g *generator) recordAttr(a *consteval.Aggregate, r *types.Record, pos source.Pos) string {
	rec := g.record(r)
	var zeros []string
	for _, member := range rec.members {
		zeros = append(zeros, g.zero(member))
	}
	members := slices.Clone(zeros)
	for i, elem := range a.Elems {
		field := r.Fields[i]
		if a.Field != nil {
			field = a.Field
		}
		members[rec.index[field.Index]] = g.attr(elem, field.Type, pos)
	}
	switch {
	case slices.Equal(members, zeros):
		return g.zero(types.Of(r))
	case r.Tag == types.Union:
		g.refuse(pos, "a constant union")
	}
	return "#cir.const_record<{" + strings.Join(members, ", ") + "}> : " + rec.alias
}

func (g *generator) stringAttr(s *ast.StringLit) string {
	if g.Layouts.Size(s.Type().Elem()) != 1 {
		g.refuse(s.Pos, "a wide string")
	}
	size, typ := int(g.Layouts.Size(s.Type())), g.typ(s.Type())
	text := (s.Value + strings.Repeat("\x00", max(size-len(s.Value), 0)))[:size]
	return fmt.Sprintf("#cir.const_array<%s : %s> : %s", quote(text), typ, typ)
}

// bitsAttr spells the integer of a type that has these bits.
func (g *generator) bitsAttr(bits int64, t types.Type) string {
	return g.attr(g.Eval.Wrap(big.NewInt(bits), t), t, source.NoPos)
}
