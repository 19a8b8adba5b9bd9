package opt

import (
	"slices"

	"github.com/llir/llvm/ir"

	"golit/compiler/llvm/build"
)

// maxChain is how far a search follows insertions into a vector or an aggregate.
const maxChain = 256

// rewriteElements simplifies the instructions that take vectors and aggregates apart and put them together.
func (f *function) rewriteElements(n *node) value {
	switch inst := n.inst.(type) {
	case *ir.InstExtractElement:
		f.widenIndex(n, 1)
		return f.rewriteExtract(inst)
	case *ir.InstInsertElement:
		f.widenIndex(n, 2)
		return f.rewriteInsert(n, inst)
	case *ir.InstShuffleVector:
		return f.rewriteShuffle(n, inst)
	case *ir.InstExtractValue:
		return f.rewriteExtractValue(inst)
	case *ir.InstInsertValue:
		if part, ok := inst.Elem.(*ir.InstExtractValue); ok && slices.Equal(part.Indices, inst.Indices) && build.Same(part.X.Type(), inst.Typ) &&
			(part.X == inst.X || build.IsPoison(inst.X)) {
			return part.X
		}
	}
	return nil
}

func (f *function) widenIndex(n *node, operand int) {
	if i, ok := build.IntValue(n.operand(operand)); ok && i >= 0 && laneBits(n.operand(operand)) != 64 {
		f.set(n.operands[operand], build.Int(build.I64, i))
	}
}

// laneIndex returns the lane that a constant index picks in a vector, or -1.
func laneIndex(vector, index value) int {
	if i, ok := build.IntValue(index); ok && i >= 0 && i < int64(build.Len(vector.Type())) {
		return int(i)
	}
	return -1
}

// A lane is one element of a vector. Its vector is nil if it is poison.
type lane struct {
	vector value
	index  int
}

// shuffled returns the lane of an operand that a shuffle's mask entry picks.
func shuffled(inst *ir.InstShuffleVector, pick int) lane {
	switch n := build.Len(inst.X.Type()); {
	case pick < 0, pick < n && build.IsPoison(inst.X), pick >= n && build.IsPoison(inst.Y):
		return lane{}
	case pick < n:
		return lane{inst.X, pick}
	default:
		return lane{inst.Y, pick - n}
	}
}

// origin follows a lane back through shuffles and past insertions elsewhere.
func (l lane) origin() lane {
	for range maxChain {
		switch inst := l.vector.(type) {
		case *ir.InstShuffleVector:
			l = shuffled(inst, build.MaskLanes(inst.Mask)[l.index])
			continue
		case *ir.InstInsertElement:
			if i := laneIndex(inst, inst.Index); i >= 0 && i != l.index {
				l.vector = inst.X
				continue
			}
		}
		break
	}
	if build.IsPoison(l.vector) {
		return lane{}
	}
	return l
}

// scalar returns what a lane holds, if that is at hand, or nil.
func (l lane) scalar() value {
	switch v := l.vector.(type) {
	case constant:
		return build.Element(v, l.index)
	case *ir.InstInsertElement:
		if laneIndex(v, v.Index) == l.index {
			return v.Elem
		}
	}
	return nil
}

func (f *function) rewriteExtract(inst *ir.InstExtractElement) value {
	at := lane{inst.X, laneIndex(inst.X, inst.Index)}
	if at.index < 0 {
		return nil
	}
	switch from := at.origin(); {
	case from.vector == nil:
		return build.Poison(inst.Typ)
	case from.scalar() != nil:
		return from.scalar()
	case from != at:
		return f.b.ExtractElement(from.vector, build.Int(build.I64, int64(from.index)), "")
	}
	if op, ok := inst.X.(*build.Binary); ok && f.hasOneUse(op) && (build.IsConstant(op.X) || build.IsConstant(op.Y)) {
		return f.b.BinaryWith(op.Op, op.Flags, f.b.ExtractElement(op.X, inst.Index, ""), f.b.ExtractElement(op.Y, inst.Index, ""), "")
	}
	return nil
}

// hoistConstant inserts a constant before the insertion that it follows, so that it reaches the constant vector at the start.
func (f *function) hoistConstant(inst *ir.InstInsertElement) value {
	inner, ok := inst.X.(*ir.InstInsertElement)
	if !ok || !f.hasOneUse(inner) || !build.IsConstant(inst.Elem) || build.IsConstant(inner.Elem) {
		return nil
	}
	if i, j := laneIndex(inst, inst.Index), laneIndex(inner, inner.Index); i < 0 || j < 0 || i == j {
		return nil
	}
	return f.b.InsertElement(f.b.InsertElement(inner.X, inst.Elem, inst.Index, ""), inner.Elem, inner.Index, "")
}

// rewriteInsert works on the last insertion of a chain.
func (f *function) rewriteInsert(n *node, inst *ir.InstInsertElement) value {
	if reordered := f.hoistConstant(inst); reordered != nil {
		return reordered
	}
	if n.useCount == 1 && is[*ir.InstInsertElement](n.lastUse.user.inst) || build.Len(inst.Typ) > maxChain {
		return nil
	}
	lanes, overwritten := make([]lane, build.Len(inst.Typ)), 0
	first := n
	for at := n; ; at = at.operands[0].of {
		insert := at.inst.(*ir.InstInsertElement)
		i := laneIndex(insert, insert.Index)
		if i < 0 {
			return nil
		}
		if lanes[i].vector != nil {
			f.substitute(at, insert.X)
			return nil
		}
		lanes[i], first, overwritten = lane{insert, i}, at, overwritten+1
		if !is[*ir.InstInsertElement](insert.X) || !f.hasOneUse(insert.X) {
			break
		}
	}
	base := first.operand(0)
	if overwritten == len(lanes) && !build.IsPoison(base) {
		f.setOperand(first, 0, build.Poison(inst.Typ))
		return nil
	}
	return f.chainAsShuffle(inst.Typ, base, lanes, overwritten)
}

// chainAsShuffle replaces insertions that only move lanes, or that repeat one value.
func (f *function) chainAsShuffle(t irType, base value, lanes []lane, count int) value {
	if x := lanes[0].scalar(); count == len(lanes) && count > 1 && all(lanes, func(l lane) bool { return l.scalar() == x }) {
		return f.b.Shuffle(f.b.InsertElement(build.Poison(t), x, build.Int(build.I64, 0), ""), nil, make([]int, count), "")
	}
	for i, l := range lanes {
		if l.vector == nil {
			lanes[i] = lane{base, i}.origin()
			continue
		}
		part, ok := l.scalar().(*ir.InstExtractElement)
		if !ok || laneIndex(part.X, part.Index) < 0 {
			return nil
		}
		lanes[i] = lane{part.X, laneIndex(part.X, part.Index)}
	}
	x, y, mask := gatherLanes(lanes)
	if x == nil {
		return nil
	}
	return f.b.Shuffle(x, y, mask, "")
}

// gatherLanes returns the operands and the mask of one shuffle that picks some lanes. x is nil if there is none.
func gatherLanes(lanes []lane) (x, y value, mask []int) {
	mask = make([]int, len(lanes))
	for i, l := range lanes {
		switch {
		case l.vector == nil:
			mask[i] = -1
		case x == nil || build.Equal(l.vector, x):
			x, mask[i] = l.vector, l.index
		case y == nil && build.Same(l.vector.Type(), x.Type()) || y != nil && build.Equal(l.vector, y):
			y, mask[i] = l.vector, build.Len(x.Type())+l.index
		default:
			return nil, nil, nil
		}
	}
	return x, y, mask
}

func (f *function) rewriteShuffle(n *node, inst *ir.InstShuffleVector) value {
	picks := build.MaskLanes(inst.Mask)
	lanes, origins := make([]lane, len(picks)), make([]lane, len(picks))
	for i, pick := range picks {
		lanes[i] = shuffled(inst, pick)
		origins[i] = lanes[i].origin()
	}
	if all(origins, func(l lane) bool { return l.vector == nil }) {
		return build.Poison(inst.Typ)
	}
	x, y, mask := gatherLanes(origins)
	if x == nil || y != nil && build.IsPoison(inst.Y) && is[*ir.InstInsertElement](x) {
		x, y, mask = gatherLanes(lanes)
	}
	if y == nil && build.Same(x.Type(), inst.Typ) && isIdentity(mask) {
		return x
	}
	if y == nil {
		y = build.Poison(x.Type())
	}
	if unchanged := build.Equal(x, inst.X) && build.Equal(y, inst.Y) && slices.Equal(mask, picks); !unchanged &&
		!(build.Equal(x, inst.Y) && build.Equal(y, inst.X) && !build.IsPoison(y)) {
		return f.b.Shuffle(x, y, mask, "")
	}
	f.shortenLoad(n, inst, picks)
	f.poisonUnpicked(n, inst, picks)
	return nil
}

// poisonUnpicked clears the lanes of a constant second operand that a shuffle does not use.
func (f *function) poisonUnpicked(n *node, inst *ir.InstShuffleVector, picks []int) {
	c, ok := inst.Y.(constant)
	if !ok || build.IsPoison(c) || is[*build.ConstExpr](c) {
		return
	}
	lanes := make([]constant, build.Len(c.Type()))
	for i := range lanes {
		if lanes[i] = build.Element(c, i); !slices.Contains(picks, len(lanes)+i) {
			lanes[i] = build.Poison(lanes[i].Type())
		}
	}
	if cleared := build.Aggregate(c.Type(), lanes); !build.Equal(cleared, c) {
		f.set(n.operands[1], cleared)
	}
}

func isIdentity(mask []int) bool {
	for i, pick := range mask {
		if pick >= 0 && pick != i {
			return false
		}
	}
	return true
}

// shortenLoad loads no lanes beyond those that the only user of a load picks.
func (f *function) shortenLoad(n *node, inst *ir.InstShuffleVector, picks []int) {
	load, needed := plainLoad(inst.X), slices.Max(picks)+1
	if load == nil || !f.hasOneUse(load) || !build.IsPoison(inst.Y) || needed >= build.Len(load.ElemType) || !f.isRawBits(load.ElemType) {
		return
	}
	short := f.b.Load(build.VectorOf(needed, build.Lane(inst.Typ)), load.Src, int(load.Align), "")
	f.copyAttachments(short, load, "tbaa", "invariant.load", "nontemporal")
	f.place(f.node(load))
	f.set(n.operands[1], build.Poison(short.ElemType))
	f.setOperand(n, 0, short)
}

func (f *function) rewriteExtractValue(inst *ir.InstExtractValue) value {
	from, path := inst.X, inst.Indices
	for range maxChain {
		insert, ok := from.(*ir.InstInsertValue)
		if !ok {
			break
		}
		shared := min(len(path), len(insert.Indices))
		if !slices.Equal(path[:shared], insert.Indices[:shared]) {
			from = insert.X
		} else if shared == len(insert.Indices) {
			from, path = insert.Elem, path[shared:]
		} else {
			break
		}
		if len(path) == 0 {
			return from
		}
	}
	if from == inst.X {
		return nil
	}
	part := &ir.InstExtractValue{X: from, Indices: path, Typ: inst.Typ}
	f.b.Insert(part, "")
	return part
}
