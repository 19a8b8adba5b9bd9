package cirgen

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/types"
)

func (f *function) splat(x *value, t types.Type) *value {
	return f.emit(f.typ(t), "cir.vec.splat %v : %v, %v", x, x.typ, f.typ(t))
}

func (f *function) extract(vector, index *value, lane types.Type) *value {
	return f.emit(f.typ(lane), "cir.vec.extract %v[%v : %v] : %v", vector, index, index.typ, vector.typ)
}

func (f *function) lanesOf(vector *value, t types.Type) (lanes []*value) {
	for i := range t.LaneCount() {
		lanes = append(lanes, f.extract(vector, f.integer(int64(i), f.intType(true, 64)), t.Lane()))
	}
	return lanes
}

// vector builds a vector from its lanes. The latest constants fold into one.
func (f *function) vector(lanes []*value, t types.Type) *value {
	start := len(f.at.ops) - len(lanes)
	isLane := func(o *op, lane *value) bool { return o.result == lane && lane.literal != "" }
	if start >= 0 && slices.EqualFunc(f.at.ops[start:], lanes, isLane) {
		f.at.ops = f.at.ops[:start]
		return f.constant("#cir.const_vector<["+join(lanes, func(v *value) string { return v.literal })+"]> : "+f.typ(t), t)
	}
	return f.emit(f.typ(t), "cir.vec.create(%v : %v) : %v", lanes, typesOf(lanes), f.typ(t))
}

// scalarList evaluates a braced list for a vector or a scalar.
func (f *function) scalarList(e *ast.InitList) *value {
	t := e.Type()
	var lanes []*value
	for _, elem := range e.Elems {
		if v := f.rvalue(elem); elem.Type().IsVector() {
			lanes = append(lanes, f.lanesOf(v, elem.Type())...)
		} else {
			lanes = append(lanes, v)
		}
	}
	for len(lanes) < t.LaneCount() {
		lanes = append(lanes, f.constant(f.zero(t.Lane()), t.Lane()))
	}
	if !t.IsVector() {
		return lanes[0]
	}
	return f.vector(lanes, t)
}

func (f *function) compareLanes(name string, x, y *value, result types.Type) *value {
	return f.emit(f.typ(result), "cir.vec.cmp(%v, %v, %v) : %v, %v", name, x, y, x.typ, f.typ(result))
}

func (f *function) compareWithZero(name string, e ast.Expr, result types.Type) *value {
	return f.compareLanes(name, f.rvalue(e), f.constant(f.zero(e.Type()), e.Type()), result)
}

// vectorCondition returns a vector that is non-zero where e selects the first
// operand. An OpenCL vector does that by its sign bit.
func (f *function) vectorCondition(e ast.Expr) *value {
	if !types.As[*types.Vector](e.Type()).Ext {
		return f.rvalue(e)
	}
	if !e.Type().IsSigned() {
		f.refuse(e.Info().Pos, "an unsigned vector as a condition")
	}
	return f.compareWithZero("lt", e, e.Type())
}
