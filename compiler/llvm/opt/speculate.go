package opt

import (
	"slices"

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

// sideOf returns where one outcome of head's branch goes on to, and from which block. An arm that only head reaches is passed through.
func sideOf(head, arm *block) (from, to *block) {
	if to := arm.jumpTarget(); to != nil && arm.onlyPredecessor() == head {
		return arm, to
	}
	return head, arm
}

// turnIntoSelects replaces the if that ends head, with or without an else, when its arms are cheap.
func (f *function) turnIntoSelects(head *block) bool {
	const maxPhis = 3
	ifTrue, ifFalse := head.arms()
	if ifTrue == ifFalse {
		return false
	}
	whenTrue, join := sideOf(head, ifTrue)
	whenFalse, otherJoin := sideOf(head, ifFalse)
	if join != otherJoin || join == head || join.edges.useCount > maxEdges {
		return false
	}
	sides := slices.DeleteFunc([]*block{whenTrue, whenFalse}, func(b *block) bool { return b == head })
	phis, cost := slices.Collect(join.phis), 0
	for _, side := range sides {
		cost += speculationCost(side)
	}
	if cost > speculationBudget || len(phis) == 0 || len(phis) > maxPhis {
		return false
	}
	for _, side := range sides {
		f.moveBody(side, head.last)
	}
	for _, phi := range phis {
		choice := f.b.Select(head.last.operand(0), *incoming(phi, whenTrue).slot, *incoming(phi, whenFalse).slot, "")
		f.place(head.last)
		if flagged(choice, *flagsOf(phi.inst)); join.edges.useCount == 2 {
			f.takeName(choice, phi.value)
		} else {
			f.fn.Label(choice, "spec.select")
		}
		f.set(incoming(phi, sides[0]), choice)
	}
	f.jumpTo(head, sides[0])
	return true
}

// mergeConditions joins the test in b with that of its predecessor, where one outcome of each leads to the same place.
func (f *function) mergeConditions(b *block) bool {
	const maxCost = 2
	pred := b.onlyPredecessor()
	ifTrue, ifFalse := b.arms()
	if pred == nil || pred == b || ifTrue == ifFalse || ifTrue == b || ifFalse == b ||
		speculationCost(b) > maxCost || attachment(b.last.inst, "llvm.loop") != nil {
		return false
	}
	before, otherwise := pred.arms()
	shared := before
	if shared == b {
		shared = otherwise
	}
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
