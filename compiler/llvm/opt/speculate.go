package opt

import (
	"slices"

	"github.com/llir/llvm/ir"

	"golit/compiler/llvm/build"
)

// speculationBudget is how much work may be done needlessly to save a branch.
const speculationBudget = 4

// speculationCost returns the cost of running b's instructions on every path. It is over the budget if they cannot be.
func speculationCost(b *block) (cost int) {
	for n := b.first; n != b.last && cost <= speculationBudget; n = n.next {
		switch {
		case !isSpeculatable(n.inst):
			return speculationBudget + 1
		case binaryOf(n.value, build.UDiv, build.SDiv, build.URem, build.SRem, build.FDiv, build.FRem) != nil:
			cost += speculationBudget
		case castOf(n.value, build.BitCast) == nil:
			cost++
		}
	}
	return cost
}

// turnIntoSelects replaces an if, with or without an else, whose cheap arms meet at b.
func (f *function) turnIntoSelects(b *block) bool {
	const maxPhis = 3
	if b.edges.useCount != 2 || b.first == b.body() {
		return false
	}
	preds := slices.Collect(b.predecessors)
	head, cost := (*block)(nil), 0
	for _, pred := range preds {
		top := pred
		if pred.jumpTarget() == b {
			top, cost = pred.onlyPredecessor(), cost+speculationCost(pred)
		}
		if top == nil || top == b || head != nil && top != head {
			return false
		}
		head = top
	}
	ifTrue, ifFalse := head.arms()
	phis := slices.Collect(b.phis)
	if ifTrue == ifFalse || cost > speculationBudget || len(phis) > maxPhis {
		return false
	}
	from := func(arm *block) *block {
		if arm == b {
			return head
		}
		f.moveBody(arm, head.last)
		return arm
	}
	whenTrue, whenFalse := from(ifTrue), from(ifFalse)
	for _, phi := range phis {
		choice := f.b.Select(head.last.operand(0), *incoming(phi, whenTrue).slot, *incoming(phi, whenFalse).slot, "")
		f.place(head.last)
		f.takeName(flagged(choice, *flagsOf(phi.inst)), phi.value)
		f.substitute(phi, choice)
	}
	f.setTerminator(head, &ir.TermBr{Target: b.label})
	f.removeOrphan(whenTrue.unless(head, whenFalse))
	if whenTrue != head && whenFalse != head {
		f.removeOrphan(whenFalse)
	}
	return true
}

// unless returns b, or the alternative if b is the one to avoid.
func (b *block) unless(avoid, alternative *block) *block {
	if b == avoid {
		return alternative
	}
	return b
}

// mergeConditions joins the test in b with that of its predecessor, where one outcome of each leads to the same place.
func (f *function) mergeConditions(b *block) bool {
	const maxCost = 2
	pred := b.onlyPredecessor()
	ifTrue, ifFalse := b.arms()
	if pred == nil || pred == b || ifTrue == ifFalse || ifTrue == b || ifFalse == b || speculationCost(b) > maxCost || attachment(b.last.inst, "llvm.loop") != nil {
		return false
	}
	before, otherwise := pred.arms()
	shared := before.unless(b, otherwise)
	if shared != ifTrue && shared != ifFalse || !f.canShortCut(pred, b, shared) {
		return false
	}
	f.moveBody(b, pred.last)
	first, second := pred.last.operand(0), b.last.operand(0)
	if (shared == before) != (shared == ifTrue) {
		first = f.b.Not(first, suffixed(first, ".not"))
	}
	var cond value
	if shared == ifTrue {
		cond = f.b.Select(first, build.Bool(true), second, "or.cond")
	} else {
		cond = f.b.Select(first, second, build.Bool(false), "or.cond")
	}
	f.place(pred.last)
	f.setOperand(b.last, 0, cond)
	f.jumpTo(pred, b)
	return true
}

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
