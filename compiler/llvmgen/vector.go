package llvmgen

import (
	"slices"

	"github.com/llir/llvm/ir"

	"golit/compiler/ast"
	"golit/compiler/llvm/build"
	"golit/compiler/types"
)

// firstLanes returns a shuffle mask of some length that picks the first count lanes.
func firstLanes(count, length int) []int {
	lanes := make([]int, count, length)
	for i := range lanes {
		lanes[i] = i
	}
	return padLanes(lanes, length)
}

// padLanes fills a mask up to a length with poison.
func padLanes(lanes []int, length int) []int {
	for len(lanes) < length {
		lanes = append(lanes, -1)
	}
	return lanes
}

func (f *function) swizzle(e *ast.Swizzle) lvalue {
	var vector lvalue
	switch {
	case e.Arrow:
		vector = f.dereference(e.X)
	case e.X.Info().Category == ast.RValue:
		x := f.scalar(e.X)
		vector = f.objectAt(f.temp(e.X.Type(), "tmp"), e.X.Type())
		f.storeRaw(x, vector.address)
	default:
		vector = f.lvalue(e.X)
	}
	lanes := e.Lanes
	if vector.lanes != nil {
		lanes = slices.Clone(lanes)
		for i, lane := range lanes {
			lanes[i] = vector.lanes[min(lane, len(vector.lanes)-1)]
		}
	}
	vector.typ, vector.lanes = e.Type(), lanes
	return vector
}

func (f *function) loadLanes(from lvalue) build.Value {
	whole := f.loadWhole(from, "")
	if !from.typ.IsVector() {
		return f.b.ExtractElement(whole, f.intPtr(int64(from.lanes[0])), "")
	}
	return f.b.Shuffle(whole, nil, from.lanes, "")
}

func (f *function) storeLanes(x build.Value, to lvalue) {
	var whole build.Value = f.loadWhole(to, "")
	switch length := build.Len(to.elem); {
	case !to.typ.IsVector():
		whole = f.b.InsertElement(whole, x, f.intPtr(int64(to.lanes[0])), "")
	case len(to.lanes) == length:
		mask := make([]int, length)
		for i, lane := range to.lanes {
			mask[lane] = i
		}
		whole = f.b.Shuffle(x, nil, mask, "")
	default:
		mask := firstLanes(length, length)
		for i, lane := range to.lanes {
			if lane < length { // .hi and .odd of three lanes name a fourth
				mask[lane] = length + i
			}
		}
		whole = f.b.Shuffle(whole, f.b.Shuffle(x, nil, firstLanes(len(to.lanes), length), ""), mask, "")
	}
	f.storeWhole(whole, to)
}

// selectLanes writes ?: with a vector for its condition. OpenCL's vectors select by the sign bit.
func (f *function) selectLanes(e *ast.Conditional) build.Value {
	condition, x, y := f.scalar(e.Cond), f.scalar(e.Then), f.scalar(e.Else)
	t := condition.Type()
	if !f.lang.IsOpenCL() {
		test := "ne"
		if mask := types.As[*types.Vector](e.Cond.Type()); mask.Ext && !mask.Elem.IsBool() {
			test = "slt"
		}
		return f.b.Select(f.b.Compare(test, condition, build.Null(t), "vector_cond"), x, y, "vector_select")
	}
	mask := f.b.Cast(build.SExt, f.b.Compare("slt", condition, build.Null(t), ""), t, "sext")
	inverse := f.b.Not(mask, "")
	fromY, fromX := f.b.Reinterpret(y, t, ""), f.b.Reinterpret(x, t, "")
	fromY, fromX = f.b.Binary(build.And, fromY, inverse, ""), f.b.Binary(build.And, fromX, mask, "")
	return f.b.Reinterpret(f.b.Binary(build.Or, fromY, fromX, "cond"), y.Type(), "")
}

// A vectorBuilder fills a vector from the left.
type vectorBuilder struct {
	*function
	vector         build.Value
	length, filled int
	// picked says that vector only picks lanes of one other, so that the next swizzle can join the same shuffle.
	picked bool
}

func (f *function) vectorLiteral(e *ast.InitList) build.Value {
	t := f.valueType(e.Type())
	v := &vectorBuilder{function: f, vector: build.Poison(t), length: build.Len(t)}
	for _, elem := range e.Elems {
		swizzle, swizzled := elem.(*ast.Swizzle)
		swizzled = swizzled && (f.lang.IsCXX() || swizzle.X.Info().Category == ast.RValue)
		if x := f.scalar(elem); build.IsVector(x.Type()) {
			v.addLanes(x, swizzled)
		} else {
			v.addLane(x, swizzled)
		}
	}
	for v.filled < v.length {
		v.addLane(build.Null(build.Lane(t)), false)
	}
	return v.vector
}

// filledLanes returns a vector and the mask that picks from it the lanes filled so far.
func (v *vectorBuilder) filledLanes(lookThrough bool) (build.Value, []int) {
	if shuffle, ok := v.vector.(*ir.InstShuffleVector); ok && lookThrough && v.picked {
		return shuffle.X, build.MaskLanes(shuffle.Mask)[:v.filled]
	}
	return v.vector, firstLanes(v.filled, v.filled)
}

// shuffleIn appends some lanes of x, which has the length of the whole vector.
func (v *vectorBuilder) shuffleIn(x build.Value, lanes []int, lookThrough bool, name string) {
	left, mask := v.filledLanes(lookThrough)
	offset := v.length
	if v.picked = v.filled == 0; v.picked {
		left, x, offset = x, left, 0
	}
	for _, lane := range lanes {
		mask = append(mask, lane+offset)
	}
	v.vector = v.b.Shuffle(left, x, padLanes(mask, v.length), name)
	v.filled += len(lanes)
}

func (v *vectorBuilder) addLane(x build.Value, swizzled bool) {
	if extract, ok := x.(*ir.InstExtractElement); ok && swizzled && build.Len(extract.X.Type()) == v.length && (v.filled == 0 || v.picked) {
		lane, _ := build.IntValue(extract.Index)
		v.shuffleIn(extract.X, []int{int(lane)}, true, "")
		return
	}
	v.vector, v.picked = v.b.InsertElement(v.vector, x, build.Int(build.I32, int64(v.filled)), "vecinit"), false
	v.filled++
}

func (v *vectorBuilder) addLanes(x build.Value, swizzled bool) {
	if shuffle, ok := x.(*ir.InstShuffleVector); ok && swizzled && build.Len(shuffle.X.Type()) == v.length {
		v.shuffleIn(shuffle.X, build.MaskLanes(shuffle.Mask), true, "vecinit")
		return
	}
	count := build.Len(x.Type())
	v.shuffleIn(v.b.Shuffle(x, nil, firstLanes(count, v.length), "vext"), firstLanes(count, count), false, "vecinit")
}
