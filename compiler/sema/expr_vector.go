package sema

import (
	"slices"
	"strings"

	"golit/compiler/ast"
	"golit/compiler/consteval"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

func isExtVector(t types.Type) bool {
	v := types.As[*types.Vector](t)
	return v != nil && v.Ext
}

// withLanes returns a vector like v, of another element type.
func withLanes(v, lane types.Type) types.Type {
	return types.Of(&types.Vector{Elem: lane, Len: v.LaneCount(), Ext: isExtVector(v)})
}

// sameLanes reports whether two vectors differ at most in their kind. In OpenCL, half may stand for _Float16.
func (c *Checker) sameLanes(a, b types.Type) bool {
	if !a.IsVector() || !b.IsVector() || a.LaneCount() != b.LaneCount() {
		return false
	}
	isHalf := func(t types.Type) bool { return t.Basic() == types.Half || t.Basic() == types.Float16 }
	return types.Same(a.Lane(), b.Lane()) || c.lang.IsOpenCL() && isHalf(a.Lane()) && isHalf(b.Lane())
}

// sameVectorBits reports whether a cast may reinterpret one type as the other.
func (c *Checker) sameVectorBits(a, b types.Type) bool {
	if a.IsScalar() && isExtVector(b) || b.IsScalar() && isExtVector(a) || !a.Lane().IsArithmetic() || !b.Lane().IsArithmetic() {
		return false
	}
	return int64(a.LaneCount())*c.layouts.Size(a.Lane()) == int64(b.LaneCount())*c.layouts.Size(b.Lane())
}

// convertsLaxly reports whether -flax-vector-conversions lets one type stand for the other.
func (c *Checker) convertsLaxly(a, b types.Type) bool {
	lax := c.lang.LaxVectorConversions
	return (lax == lang.LaxAll || lax == lang.LaxInteger && a.Lane().IsInteger() && b.Lane().IsInteger()) && c.sameVectorBits(a, b)
}

// maskType returns the type that comparing two vectors of type v gives.
func (c *Checker) maskType(v types.Type) types.Type {
	if v.Lane().IsBool() {
		return v
	}
	choices := []types.Basic{types.Char, types.Short, types.Int, types.Int128, types.LongLong, types.Long}
	if isExtVector(v) {
		choices[4], choices[5] = types.Long, types.LongLong
	}
	i := slices.IndexFunc(choices, func(b types.Basic) bool { return c.layouts.Size(b.Type()) == c.layouts.Size(v.Lane()) })
	return withLanes(v, choices[max(i, 0)].Type())
}

func (c *Checker) vectorOperation(o *operation) types.Type {
	a, b := o.x.Type(), o.y.Type()
	if a.Lane().Basic() == types.Half && !c.lang.NativeHalf {
		c.diags.NotImplemented(o.pos, "arithmetic on vectors of __fp16")
	}
	switch {
	case o.op == "<<" || o.op == ">>":
		return c.vectorShift(o)
	case needsIntegers(o.op) && (!a.Lane().IsInteger() || !b.Lane().IsInteger()):
		return c.invalidOperands(o)
	}
	t := c.commonVector(o)
	isLogical := o.op == "&&" || o.op == "||"
	switch {
	case isLogical && (!t.Valid() || c.lacksFloatLogic(t)):
		return c.invalidOperands(o)
	case isLogical && !c.lang.IsCXX() && !isExtVector(t) && a.IsVector() && b.IsVector():
		return c.refuse(o, diag.VectorLogicInC, true, o.written[0].Type(), o.written[1].Type())
	case isLogical && !c.lang.IsCXX() && !isExtVector(t) && a.IsVector():
		return c.refuse(o, diag.VectorLogicInC, false, a, o.written[1].Type())
	case isLogical && !c.lang.IsCXX() && !isExtVector(t):
		return c.refuse(o, diag.VectorLogicInC, false, b, o.written[0].Type())
	case t.Valid() && (isLogical || consteval.IsComparison(o.op)):
		return c.maskType(t)
	}
	return t
}

// commonVector converts two operands, of which one is a vector, to one type.
func (c *Checker) commonVector(o *operation) types.Type {
	a, b := o.x.Type().Unqualified(), o.y.Type().Unqualified()
	vector, other := a, &o.y
	if !a.IsVector() || c.sameLanes(a, b) && !isExtVector(a) {
		vector, other = b, &o.x
	}
	t := (*other).Type()
	switch {
	case types.SameUnqualified(a, b):
		return commonSugar(a, b)
	case c.sameLanes(a, b):
	case !t.IsVector() && c.splats(*other, vector):
		*other = c.scalarCast(*other, vector.Lane())
		c.warnChangedValue(*other)
	case c.convertsLaxly(t, vector):
		*other = c.implicitCast(*other, ast.BitCast, vector)
	case !t.IsVector() && !t.IsInteger() && !t.IsFloat():
		return c.refuse(o, diag.VectorAndNonScalar, a, b)
	case c.lang.IsOpenCL() && isExtVector(a) && isExtVector(b):
		return c.refuse(o, diag.ImplicitVectorConversion, a, b)
	case !isExtVector(vector) || t.IsVector() && !isExtVector(t):
		return c.refuse(o, diag.VectorOperandTruncated, t.IsVector(), t, vector)
	case c.lang.IsOpenCL() && !(c.lang.IsCXX() && types.Is[*types.Enum](t)):
		return c.refuse(o, diag.ScalarOutranksLanes, a, b)
	default:
		return c.refuse(o, diag.VectorSizesDiffer, a, b)
	}
	*other = c.scalarCast(*other, vector)
	return vector
}

// splats reports whether a scalar operand converts to the lanes of a vector one.
func (c *Checker) splats(scalar ast.Expr, vector types.Type) bool {
	t, lane := scalar.Type(), vector.Lane()
	switch {
	case !t.IsInteger() && !t.IsFloat(), c.lang.IsCXX() && types.Is[*types.Enum](t):
		return false
	case t.IsFloat() && !lane.IsFloat():
		return !isExtVector(vector) && c.layouts.Size(t) == c.layouts.Size(lane)
	case !isExtVector(vector):
		return c.fitsLane(scalar, lane)
	case !c.lang.IsOpenCL():
		return true
	case lane.IsInteger():
		return c.integerOrder(lane, t) >= 0
	}
	return t.IsInteger() || lane.Basic() >= t.Basic()
}

// fitsLane reports whether a scalar keeps its value in a lane of a GNU vector.
func (c *Checker) fitsLane(scalar ast.Expr, lane types.Type) bool {
	t := scalar.Type()
	switch value, _ := c.eval.Fold(scalar); value := value.(type) {
	case consteval.Int:
		if lane.IsFloat() {
			return c.holdsExactly(lane, value)
		}
		return c.integerOrder(lane, t) >= 0 || value.BitLen() <= c.layouts.Bits(lane)
	case consteval.Float:
		return value.Float == nil || c.eval.Format(lane).Round(value.Float).Cmp(value.Float) == 0
	}
	switch {
	case lane.IsInteger():
		return c.integerOrder(lane, t) >= 0
	case t.IsInteger():
		return c.layouts.Bits(t) <= c.eval.Format(lane).Precision
	}
	return lane.Basic() >= t.Basic()
}

func (c *Checker) vectorShift(o *operation) types.Type {
	o.x, o.y = c.promote(o.x), c.promote(o.y)
	a, b := o.x.Type(), o.y.Type()
	switch {
	case c.lang.IsOpenCL() && !a.IsVector():
		return c.refuse(o, diag.ShiftScalarByVector, o.written[1].Type(), o.written[0].Type())
	case !a.Lane().IsInteger():
		return c.refuse(o, diag.IntegerRequired, o.leftType())
	case !b.Lane().IsInteger():
		return c.refuse(o, diag.IntegerRequired, b)
	case !a.IsVector():
		o.x = c.scalarCast(o.x, b)
		return b
	case !b.IsVector():
		o.y = c.implicitCast(o.y, ast.Splat, types.Of(&types.Vector{Elem: b, Len: a.LaneCount(), Ext: true}))
	case a.LaneCount() != b.LaneCount():
		return c.refuse(o, diag.LaneCountsDiffer, a, b)
	case !c.lang.IsOpenCL() && c.layouts.Size(a.Lane()) != c.layouts.Size(b.Lane()):
		c.refuse(o, diag.LaneSizesDiffer, a, b)
	}
	return a
}

// swizzle selects the lanes that a member name spells, of a vector or of the one that x points to.
func (c *Checker) swizzle(e *syntax.Member, x ast.Expr, vector types.Type) ast.Expr {
	lanes, ok := c.laneNames(e, vector)
	if !ok {
		return bad(e.Range)
	}
	t := vector.Lane()
	if len(lanes) > 1 {
		t = types.Of(&types.Vector{Elem: t, Len: len(lanes), Ext: true})
	}
	info := lvalueInfo(e.Range, e.Name.Pos, t.With(vector.Quals()))
	if repeatsLane(lanes) || !e.Arrow && !isGLValue(x) {
		info = rvalueInfo(e.Range, e.Name.Pos, t)
	}
	return &ast.Swizzle{ExprInfo: info, X: x, Arrow: e.Arrow, Lanes: lanes}
}

func repeatsLane(lanes []int) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(lanes)))) < len(lanes)
}

func (c *Checker) laneNames(e *syntax.Member, vector types.Type) (lanes []int, ok bool) {
	name, count := e.Name.Name, vector.LaneCount()
	if half := slices.Index([]string{"lo", "hi", "even", "odd"}, name); half >= 0 {
		count = (count + 1) / 2
		for i := range count {
			lanes = append(lanes, [...]int{i, count + i, 2 * i, 2*i + 1}[half])
		}
		return lanes, true
	}
	alphabet, letters := "xyzw", name
	if len(name) > 1 && (name[0] == 's' || name[0] == 'S') {
		alphabet, letters = "0123456789abcdef", strings.ToLower(name[1:])
	} else if strings.Contains("rgba", name[:1]) {
		alphabet = "rgba"
	}
	if rest := strings.TrimLeft(name, "xyzw"); rest != "" && strings.Contains("rgba", rest[:1]) && c.lang.IsOpenCL() && c.lang.OpenCL < 300 {
		c.report(e.OpPos, diag.RGBALanes, rest[:1], e.Name.Range)
	}
	for i := range len(letters) {
		if lanes = append(lanes, strings.IndexByte(alphabet, letters[i])); lanes[i] < 0 {
			c.report(e.OpPos, diag.IllegalLaneName, diag.Name(name[len(name)-len(letters)+i:][:1]), e.Name.Range)
			return nil, false
		}
	}
	switch {
	case slices.Max(lanes) >= count:
		c.report(e.OpPos, diag.LaneOutOfRange, vector, e.Name.Range)
	case c.lang.IsOpenCL() && !slices.Contains([]int{1, 2, 3, 4, 8, 16}, len(lanes)):
		c.report(e.OpPos, diag.SwizzleLength, len(lanes), e.Name.Range)
	default:
		return lanes, true
	}
	return nil, false
}

// vectorLiteral checks OpenCL's (int4)(a, b, …).
func (c *Checker) vectorLiteral(r source.Range, t types.Type, parts *syntax.ParenList) ast.Expr {
	if len(parts.List) == 0 {
		return c.rejectAt(r, parts.Begin, diag.EmptyVectorLiteral)
	}
	list := &syntax.InitList{List: parts.List}
	list.Range = parts.Range
	return c.compoundLit(r, t, list)
}

// vectorCastKind checks a cast to or from a vector, and converts a scalar that it splats.
func (c *Checker) vectorCastKind(r source.Range, x ast.Expr, to types.Type) (ast.CastKind, ast.Expr) {
	from := x.Type()
	vector, other := to, from
	if !to.IsVector() {
		vector, other = from, to
	}
	switch {
	case isExtVector(to) && from.IsArithmetic():
		return ast.Splat, c.laneFor(x, to)
	case isExtVector(to) && from.IsVector():
		if !c.sameVectorBits(from, to) || c.lang.IsOpenCL() && !types.SameUnqualified(from, to) {
			x = c.rejectAt(r, r.Begin, diag.CastBetweenExtVectors, to, from, r)
		}
	case !other.IsVector() && !other.IsInteger():
		x = c.rejectAt(r, r.Begin, diag.CastVectorAndScalar, vector, other, r)
	case !c.sameVectorBits(from, to):
		x = c.rejectAt(r, r.Begin, diag.CastVectorSize, vector, other, other.IsVector(), r)
	}
	return ast.BitCast, x
}
