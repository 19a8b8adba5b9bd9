package opt

import (
	"slices"

	"github.com/llir/llvm/ir"

	"golit/compiler/llvm/build"
)

// A block is a list of instructions that ends with a terminator.
type block struct {
	label       *ir.Block
	edges       *node // its uses are the branches to this block
	first, last *node
	next        *block
	removed     bool

	// These are valid after reachable and dominatorTree.
	index     int
	idom      *block
	dominated []*block
	walk      int // the last search for a common dominator that came by
}

// newBlock adds a block after another, or as the entry.
func (f *function) newBlock(label *ir.Block, after *block) *block {
	b := &block{label: label, edges: f.newNode(label)}
	b.edges.block, label.Parent, f.order = b, &f.fn.Func, nil
	if after == nil {
		f.entry = b
	} else {
		b.next, after.next = after.next, b
	}
	return b
}

func (f *function) namedBlock(name string, after *block) *block {
	b := f.newBlock(build.NewBlock(""), after)
	f.fn.Label(b.label, name)
	return b
}

// blocks yields the blocks in the order that they are printed.
func (f *function) blocks(yield func(*block) bool) {
	for b := f.entry; b != nil && yield(b); b = b.next {
		for b.next != nil && b.next.removed {
			b.next = b.next.next
		}
	}
}

func (f *function) blockOf(label value) *block { return f.node(label).block }

func (b *block) insert(n, before *node) {
	n.block, n.next = b, before
	if before == nil {
		n.prev, b.last = b.last, n
	} else {
		n.prev, before.prev = before.prev, n
	}
	if n.prev == nil {
		b.first = n
	} else {
		n.prev.next = n
	}
}

func (b *block) remove(n *node) {
	if n.prev == nil {
		b.first = n.next
	} else {
		n.prev.next = n.next
	}
	if n.next == nil {
		b.last = n.prev
	} else {
		n.next.prev = n.prev
	}
	n.block = nil
}

// instructions yields b's instructions and its terminator. The loop may erase the one that it is given.
func (b *block) instructions(yield func(*node) bool) {
	for n := b.first; n != nil; {
		next := n.next
		if !yield(n) {
			return
		}
		n = next
	}
}

// phis yields the phis that start b.
func (b *block) phis(yield func(*node) bool) {
	for n := range b.instructions {
		if !is[*build.Phi](n.inst) || !yield(n) {
			return
		}
	}
}

// body returns the first instruction that is not a phi.
func (b *block) body() *node {
	n := b.first
	for is[*build.Phi](n.inst) {
		n = n.next
	}
	return n
}

// predecessors yields the block at the other end of each edge to b.
func (b *block) predecessors(yield func(*block) bool) {
	for u := range b.edges.uses {
		if !yield(u.user.block) {
			return
		}
	}
}

// successors yields the block at the other end of each edge from b.
func (b *block) successors(yield func(*block) bool) {
	for _, u := range b.last.operands {
		if u.of != nil && is[*ir.Block](u.of.inst) && !yield(u.of.block) {
			return
		}
	}
}

// onlyPredecessor returns where b's single edge comes from, or nil.
func (b *block) onlyPredecessor() *block {
	if b.edges.useCount != 1 {
		return nil
	}
	return b.edges.lastUse.user.block
}

// jumpTarget returns where b's unconditional branch goes, or nil.
func (b *block) jumpTarget() *block {
	if !is[*ir.TermBr](b.last.inst) {
		return nil
	}
	return b.last.operands[0].of.block
}

// arms returns where b's conditional branch goes, or nils.
func (b *block) arms() (ifTrue, ifFalse *block) {
	if !is[*ir.TermCondBr](b.last.inst) {
		return nil, nil
	}
	return b.last.operands[1].of.block, b.last.operands[2].of.block
}

// incoming returns the operand of a phi for an edge from a block, or nil.
func incoming(phi *node, from *block) *use {
	for i, in := range slices.Backward(phi.inst.(*build.Phi).Incs) {
		if in.Pred == value(from.label) {
			return phi.operands[i]
		}
	}
	return nil
}

func (f *function) addIncoming(phi *node, v value, from *block) {
	inst := phi.inst.(*build.Phi)
	inst.Add(v, from.label)
	u := &use{slot: &inst.Incs[len(inst.Incs)-1].X, user: phi}
	phi.operands = append(phi.operands, u)
	f.link(u)
}

// dropIncoming tells the phis of b that one edge from a block is gone.
func (f *function) dropIncoming(b, from *block) {
	for phi := range b.phis {
		inst, u := phi.inst.(*build.Phi), incoming(phi, from)
		i := slices.Index(phi.operands, u)
		f.unlink(u)
		inst.Incs, phi.operands = slices.Delete(inst.Incs, i, i+1), slices.Delete(phi.operands, i, i+1)
	}
}

// takeOverEdges tells the phis after b that b's terminator used to end another block.
func (b *block) takeOverEdges(old *block) {
	for succ := range b.successors {
		for phi := range succ.phis {
			for _, in := range slices.Backward(phi.inst.(*build.Phi).Incs) {
				if in.Pred == value(old.label) {
					in.Pred = b.label
					break
				}
			}
		}
	}
}

func (f *function) newPhi(b *block, t irType, name string) *node {
	f.b.Phi(t, name)
	return f.place(b.first)
}

// setTerminator replaces the terminator of b. The caller keeps phis in step.
func (f *function) setTerminator(b *block, term ir.Terminator) {
	old := b.last
	f.insert(term, b, nil)
	f.eraseWithOperands(old)
}

// jumpTo makes b branch unconditionally to one of its successors.
func (f *function) jumpTo(b, target *block) {
	kept := false
	for succ := range b.successors {
		if succ != target || kept {
			f.dropIncoming(succ, b)
		}
		kept = kept || succ == target
	}
	f.setTerminator(b, &ir.TermBr{Target: target.label})
}

// moveBody moves the instructions of b, without its terminator, before another.
func (f *function) moveBody(b *block, before *node) {
	for b.first != b.last {
		f.move(b.first, before)
	}
}

// moveTail moves first and all after it to the end of another block.
func moveTail(first *node, to *block) {
	from := first.block
	for n := first; n != nil; {
		next := n.next
		from.remove(n)
		to.insert(n, nil)
		n = next
	}
	to.takeOverEdges(from)
}

// removeBlock erases a block that no edge reaches, with its instructions. The caller keeps phis in step.
func (f *function) removeBlock(b *block) {
	for b.last != nil {
		if n := b.last; n.useCount > 0 {
			f.redirect(n, build.Poison(n.value.Type()))
		}
		f.erase(b.last)
	}
	f.fn.Release(b.label)
	b.removed, f.order = true, nil
}

// reachable returns the blocks that can run, each before its successors unless a
// loop prevents that. It numbers them; the others get -1.
func (f *function) reachable() []*block {
	if f.order != nil {
		return f.order
	}
	for b := range f.blocks {
		b.index, b.idom = -1, nil
	}
	// The depth of this walk is at most the number of blocks.
	var visit func(b *block)
	visit = func(b *block) {
		b.index = 0
		for succ := range b.successors {
			if succ.index < 0 {
				visit(succ)
			}
		}
		f.order = append(f.order, b)
	}
	visit(f.entry)
	slices.Reverse(f.order)
	for i, b := range f.order {
		b.index = i
	}
	return f.order
}

// hasLoop reports whether some block can run twice.
func (f *function) hasLoop() bool {
	return slices.ContainsFunc(f.reachable(), (*block).isLoopHeader)
}

// isLoopHeader is valid after reachable.
func (b *block) isLoopHeader() bool {
	return some(b.predecessors, func(pred *block) bool { return pred.index >= b.index })
}

// dominatorTree sets idom and dominated, by Cooper, Harvey and Kennedy's iteration.
func (f *function) dominatorTree() {
	order := f.reachable()
	if f.entry.idom != nil {
		return
	}
	f.entry.idom = f.entry
	for changed := true; changed; {
		changed = false
		for _, b := range order[1:] {
			if idom := f.commonDominator(b); idom != b.idom {
				b.idom, changed = idom, true
			}
		}
	}
	for _, b := range order {
		b.dominated = b.dominated[:0]
		if b != f.entry {
			b.idom.dominated = append(b.idom.dominated, b)
		}
	}
}

// commonDominator returns the nearest block that dominates all the predecessors of a join that have a dominator yet.
func (f *function) commonDominator(join *block) *block {
	var common *block
	f.walks++
	for b := range join.predecessors {
		if b.idom == nil {
			continue
		}
		if common == nil {
			common = b
		}
		// What an earlier predecessor's walk has passed is below common already.
		for b != common && b.walk != f.walks {
			if b.index > common.index {
				b.walk, b = f.walks, b.idom
			} else {
				common.walk, common = f.walks, common.idom
			}
		}
	}
	return common
}
