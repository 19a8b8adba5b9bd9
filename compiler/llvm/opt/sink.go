package opt

import (
	"slices"

	"github.com/llir/llvm/ir"

	"golit/compiler/llvm/build"
)

// sinkCommonTails moves what the predecessors of a block all end with into that block.
func (f *function) sinkCommonTails() {
	for b := range f.blocks {
		for into := b; into != nil; {
			into = f.sinkOne(into)
		}
	}
}

// sinkOne returns the block that it has moved an instruction into, or nil.
func (f *function) sinkOne(b *block) *block {
	var tails []*node
	for pred := range b.predecessors {
		if pred.jumpTarget() == b && pred != b && pred.first != pred.last {
			tails = append(tails, pred.last.prev)
		}
	}
	partial := len(tails) < b.edges.useCount
	if len(tails) < 2 || b.edges.useCount > maxEdges || !f.canSink(tails, b) || partial && (isSpeculatable(tails[0].inst) || b.isLoopHeader()) {
		return nil
	}
	if partial {
		b = f.gatherEdges(tails, b)
	}
	kept := tails[0]
	for i, u := range kept.operands {
		if !differsAt(tails, i) {
			continue
		}
		phi := f.newPhi(b, (*u.slot).Type(), build.NameOf(*u.slot)+".sink")
		for _, n := range tails {
			f.addIncoming(phi, n.operand(i), n.block)
		}
		f.set(u, phi.value)
	}
	if kept.useCount > 0 {
		f.substitute(kept.lastUse.user, kept.value)
	}
	for _, n := range tails[1:] {
		keepCommonPromises(kept.inst, n.inst)
		lowerAlignment(kept.inst, alignmentOfAccess(n.inst))
		f.erase(n)
	}
	f.move(kept, b.body())
	return b
}

func differsAt(instructions []*node, operand int) bool {
	return !all(instructions, func(n *node) bool { return sameOperand(n.operands[operand], instructions[0].operands[operand]) })
}

// canSink reports whether one instruction in b, with at most one new phi, can stand for several that lead to b.
func (f *function) canSink(tails []*node, b *block) bool {
	first := tails[0]
	feedsSamePhi := func(n *node) bool {
		if n.useCount != 1 || first.useCount != 1 {
			return n.useCount+first.useCount == 0
		}
		user := n.lastUse.user
		return user == first.lastUse.user && user.block == b && is[*build.Phi](user.inst) && incoming(user, n.block) == n.lastUse
	}
	if isConvergent(first.inst) || !all(tails, func(n *node) bool { return sameOperation(first, n) && feedsSamePhi(n) }) {
		return false
	}
	newPhis := 0
	for i := range first.operands {
		if !all(tails, func(n *node) bool {
			return build.Same(n.operand(i).Type(), first.operand(i).Type()) && (n.operands[i].of == nil || n.operands[i].of.block != b)
		}) {
			return false
		}
		if !differsAt(tails, i) {
			continue
		}
		// The phi of operands that will sink next does not last.
		if !all(tails, func(n *node) bool {
			return n.prev != nil && n.operands[i].of == n.prev && n.prev.useCount == 1 && sameOperation(n.prev, first.prev) &&
				isPure(n.prev.inst) && slices.EqualFunc(n.prev.operands, first.prev.operands, sameOperand)
		}) {
			newPhis++
		}
		if newPhis > 1 || !mayVary(first, i) {
			return false
		}
	}
	return true
}

// mayVary reports whether an operand may be a phi, and be no worse for it.
func mayVary(n *node, operand int) bool {
	switch inst := n.inst.(type) {
	case *build.Call:
		return operand > 0 && !is[*ir.InlineAsm](inst.Callee) && (intrinsicOf(inst) == "" || n.operands[operand].of != nil && !isLifetimeMarker(inst))
	case *build.GEP:
		return operand < 2
	case *ir.InstShuffleVector:
		return operand < 2
	case *build.Binary:
		return operand == 0 || binaryOf(inst, build.UDiv, build.SDiv, build.URem, build.SRem) == nil
	}
	return !is[*ir.InstAlloca](n.operand(operand))
}

// gatherEdges leads the blocks of some instructions to b through a new block, which it returns.
func (f *function) gatherEdges(tails []*node, b *block) *block {
	last := slices.MaxFunc(tails, func(x, y *node) int { return int(x.block.label.ID() - y.block.label.ID()) })
	joint := f.namedBlock(build.NameOf(b.label)+".sink.split", last.block)
	f.insert(&ir.TermBr{Target: b.label}, joint, nil)
	for phi := range b.phis {
		part := f.newPhi(joint, phi.value.Type(), suffixed(phi.value, ".ph"))
		for _, n := range tails {
			f.addIncoming(part, *incoming(phi, n.block).slot, n.block)
		}
		f.addIncoming(phi, part.value, joint)
	}
	for _, n := range tails {
		f.dropIncoming(b, n.block)
		f.set(n.block.last.operands[0], joint.label)
	}
	joint.index = b.index
	return joint
}

func alignmentOfAccess(inst any) int {
	switch inst := inst.(type) {
	case *ir.InstLoad:
		return int(inst.Align)
	case *ir.InstStore:
		return int(inst.Align)
	}
	return 0
}
