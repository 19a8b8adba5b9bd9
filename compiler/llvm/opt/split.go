package opt

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/llir/llvm/ir"

	"golit/compiler/llvm/build"
)

// A slice is one access to a constant range of an alloca.
type slice struct {
	use        *use
	start, end int64
	typ        irType // nil for a bulk operation, which can be cut anywhere
}

// A usage is everything that is done with an alloca whose address is not otherwise observed.
type usage struct {
	slices    []slice
	markers   []*node // of its lifetime
	addresses []*node // derived pointers, each after the one that it comes from
}

// A partition is a range of an alloca that no load or store crosses.
type partition struct {
	start, end int64
	slices     []slice
	typ        irType
	inRegister bool
	home       *ir.InstAlloca
}

// splitAllocas gives each independently used part of an alloca its own, and turns those that it can into SSA values.
func (f *function) splitAllocas() {
	f.removeUnreachable()
	var allocas, promotable []*node
	for n := range f.entry.instructions {
		if f.allocaSize(n.inst) >= 0 {
			allocas = append(allocas, n)
		}
	}
	for _, alloca := range slices.Backward(allocas) {
		promotable = append(promotable, f.split(alloca)...)
	}
	if len(promotable) > 0 {
		f.promote(promotable)
	}
}

// split returns the allocas, old or new, that are ready for promotion.
func (f *function) split(alloca *node) (promotable []*node) {
	inst := alloca.inst.(*ir.InstAlloca)
	var u usage
	if !f.collect(&u, alloca, 0, f.allocaSize(inst)) {
		return nil
	}
	if f.unpackAggregates(u.slices) {
		return f.split(alloca)
	}
	parts := partitions(u.slices)
	for _, p := range parts {
		f.chooseType(p, inst.ElemType)
	}
	if len(parts) == 1 && !parts[0].inRegister || f.copiesToItself(u.slices) {
		return nil
	}
	for i, p := range parts {
		if p.home = inst; len(parts) > 1 || p.start > 0 || !build.Same(p.typ, inst.ElemType) {
			name := build.NameOf(inst) + ".sroa." + strconv.Itoa(i)
			p.home = f.b.Alloca(p.typ, nil, alignedAt(int(inst.Align), p.start), name)
			f.place(alloca)
		}
		if p.inRegister {
			promotable = append(promotable, f.node(p.home))
		}
		f.rewritePartition(p, u.markers)
	}
	f.eraseUsage(u)
	if len(parts) != 1 || parts[0].home != inst {
		f.erase(alloca)
	}
	return promotable
}

// collect adds the uses of a pointer that is offset bytes into an alloca. It fails on any that it cannot follow.
func (f *function) collect(into *usage, pointer *node, offset, size int64) bool {
	for u := range pointer.uses {
		s, user := slice{use: u, start: offset}, u.user
		if b, ok := bulkOf(user.inst); ok && b.length > 0 && (!b.fills() || build.IsConstant(b.from)) {
			s.end = offset + b.length
		} else if isPlainAccess(u) {
			_, s.typ = addressOf(user.inst)
			s.end = offset + f.layout.StoreSize(s.typ)
		} else if isLifetimeMarker(user.inst) {
			into.markers = append(into.markers, user)
			continue
		} else {
			_, further, known := f.step(user.value)
			into.addresses = append(into.addresses, user)
			if !known || !f.collect(into, user, offset+further, size) {
				return false
			}
			continue
		}
		if s.start < 0 || s.end > size || s.start >= s.end {
			return false
		}
		into.slices = append(into.slices, s)
	}
	return true
}

// isPlainAccess reports whether u is the address of a load or a store that is neither volatile nor atomic.
func isPlainAccess(u *use) bool {
	return plainLoad(u.user.inst) != nil || plainStore(u.user.inst) != nil && u == u.user.operands[1]
}

func (f *function) copiesToItself(list []slice) bool {
	return slices.ContainsFunc(list, func(s slice) bool {
		b, ok := bulkOf(s.use.user.inst)
		return ok && !b.fills() && f.placeAt(b.to, 0).object == f.placeAt(b.from, 0).object
	})
}

func (f *function) eraseUsage(u usage) {
	for _, s := range u.slices {
		if s.typ == nil {
			f.erase(s.use.user)
		}
	}
	for _, n := range u.markers {
		f.erase(n)
	}
	for _, n := range slices.Backward(u.addresses) {
		f.erase(n)
	}
}

// partitions cuts an alloca at the edges of its loads and stores, and leaves out what nothing touches.
func partitions(list []slice) []*partition {
	slices.SortStableFunc(list, func(a, b slice) int { return cmp.Compare(a.start, b.start) })
	var typed, parts []*partition
	for _, s := range list {
		if s.typ != nil {
			typed = extend(typed, s)
			last := typed[len(typed)-1]
			last.slices = append(last.slices, s)
		} else {
			parts = extend(parts, s)
		}
	}
	if len(parts) == 0 {
		return typed
	}
	parts = append(gaps(parts, typed), typed...)
	slices.SortFunc(parts, func(a, b *partition) int { return cmp.Compare(a.start, b.start) })
	for _, s := range list {
		if s.typ != nil {
			continue
		}
		first, _ := slices.BinarySearchFunc(parts, s.start+1, func(p *partition, end int64) int { return cmp.Compare(p.end, end) })
		for i := first; i < len(parts) && parts[i].start < s.end; i++ {
			parts[i].slices = append(parts[i].slices, s)
		}
	}
	return parts
}

// extend adds the range of a slice to ranges that start no later.
func extend(ranges []*partition, s slice) []*partition {
	if n := len(ranges); n > 0 && s.start < ranges[n-1].end {
		ranges[n-1].end = max(ranges[n-1].end, s.end)
		return ranges
	}
	return append(ranges, &partition{start: s.start, end: s.end})
}

// gaps returns the parts of some sorted ranges that lie outside others.
func gaps(ranges, taken []*partition) (left []*partition) {
	for _, r := range ranges {
		for start := r.start; start < r.end; {
			switch {
			case len(taken) == 0 || taken[0].start >= r.end:
				left, start = append(left, &partition{start: start, end: r.end}), r.end
			case taken[0].end <= start:
				taken = taken[1:]
			case taken[0].start > start:
				left, start = append(left, &partition{start: start, end: taken[0].start}), taken[0].end
			default:
				start = taken[0].end
			}
		}
	}
	return left
}

// maxIntegerBytes is the size of the widest integer that stands for memory of mixed types.
const maxIntegerBytes = 16

// chooseType finds a type of which every slice is the whole, some lanes or some bytes.
func (f *function) chooseType(p *partition, allocated irType) {
	size := p.end - p.start
	var candidates []irType
	for _, s := range p.slices {
		if s.typ != nil && s.end-s.start == size && (len(candidates) == 0 || !build.Same(s.typ, candidates[len(candidates)-1])) {
			candidates = append(candidates, s.typ)
		}
	}
	typed := slices.ContainsFunc(p.slices, func(s slice) bool { return s.typ != nil })
	natural := f.typeAt(allocated, p.start, size)
	if natural != nil {
		candidates = append(candidates[:min(len(candidates), maxDepth)], natural)
	}
	if typed && size <= maxIntegerBytes || size <= 8 && size&(size-1) == 0 {
		candidates = append(candidates, build.IntType(int(size)*8))
	}
	for _, t := range candidates {
		if p.typ = t; !isAggregate(t) && all(p.slices, func(s slice) bool { return f.fits(p, s) }) {
			p.inRegister = true
			return
		}
	}
	if p.typ = natural; natural == nil {
		p.typ = build.ArrayOf(size, build.I8)
	}
}

// typeAt returns the innermost part of t that is exactly a range of bytes, or nil.
func (o *optimizer) typeAt(t irType, offset, size int64) irType {
	if i := o.elementAt(t, offset); i >= 0 {
		if inner := o.typeAt(build.ElemType(t, i), offset-o.elementOffset(t, i), size); inner != nil {
			return inner
		}
	}
	if offset == 0 && o.layout.StoreSize(t) == size {
		return t
	}
	return nil
}

// maxLeaves is the most scalars that a load or a store of an aggregate is unpacked into.
const maxLeaves = 256

// unpackAggregates turns loads and stores of whole structs and arrays into those of their scalars.
func (f *function) unpackAggregates(list []slice) (changed bool) {
	for _, s := range list {
		if s.typ != nil && isAggregate(s.typ) && f.unpack(s.use.user) {
			changed = true
		}
	}
	return changed
}

// A leaf is a scalar within an aggregate.
type leaf struct {
	path   []uint64
	name   string // ".0.2"
	offset int64
	typ    irType
}

// leaves stops once it has more than maxLeaves.
func (o *optimizer) leaves(list []leaf, at leaf) []leaf {
	if !isAggregate(at.typ) {
		return append(list, at)
	}
	for i := 0; i < min(build.Len(at.typ), maxLeaves+1) && len(list) <= maxLeaves; i++ {
		list = o.leaves(list, leaf{append(slices.Clip(at.path), uint64(i)), at.name + "." + strconv.Itoa(i),
			at.offset + o.elementOffset(at.typ, i), build.ElemType(at.typ, i)})
	}
	return list
}

func (f *function) unpack(n *node) bool {
	pointer, t := addressOf(n.inst)
	leaves := f.leaves(nil, leaf{typ: t})
	if len(leaves) > maxLeaves {
		return false
	}
	var whole value = build.Poison(t)
	for _, l := range leaves {
		switch inst := n.inst.(type) {
		case *ir.InstLoad:
			name := build.NameOf(inst) + ".fca" + l.name
			x := f.b.Load(l.typ, f.offsetPointer(pointer, l.offset, name+".gep"), alignedAt(int(inst.Align), l.offset), name+".load")
			insert := &ir.InstInsertValue{X: whole, Elem: x, Indices: l.path, Typ: t}
			f.b.Insert(insert, name+".insert")
			whole = insert
		case *ir.InstStore:
			name := build.NameOf(inst.Src) + ".fca" + l.name
			x := &ir.InstExtractValue{X: inst.Src, Indices: l.path, Typ: l.typ}
			f.b.Insert(x, name+".extract")
			f.b.Store(x, f.offsetPointer(pointer, l.offset, name+".gep"), alignedAt(int(inst.Align), l.offset))
		}
	}
	f.place(n)
	f.substitute(n, whole)
	return true
}
