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
	for _, arm := range preds {
		if arm != head {
			f.removeOrphan(arm)
		}
	}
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
