package opt

import (
	"slices"

	"github.com/llir/llvm/ir"

	"golit/compiler/llvm/build"
)

// flowRules are tried in order on each block, until none applies. One reports whether it has changed anything.
var flowRules = [...]func(*function, *block) bool{
	(*function).removeOrphan,
	(*function).foldTerminator,
	(*function).mergeIntoPredecessor,
	(*function).turnIntoSelects,
	(*function).bypassEmpty,
	(*function).threadConstants,
	(*function).mergeConditions,
	(*function).avoidUnreachable,
}

// cleanControlFlow removes needless blocks and branches.
func (f *function) cleanControlFlow() {
	if f.entry.next == nil {
		return
	}
	for range maxRounds {
		before := f.edits
		f.removeUnreachable()
		for b := range f.blocks {
			for !b.removed && slices.ContainsFunc(flowRules[:], func(rule func(*function, *block) bool) bool { return rule(f, b) }) {
			}
		}
		if f.edits == before {
			return
		}
	}
	f.removeUnreachable()
}

func (f *function) removeUnreachable() {
	f.reachable()
	var dead []*block
	for b := range f.blocks {
		if b.index < 0 {
			dead = append(dead, b)
			f.leave(b)
		}
	}
	for _, b := range dead {
		f.removeBlock(b)
	}
}

// leave cuts the edges from b.
func (f *function) leave(b *block) {
	for succ := range b.successors {
		f.dropIncoming(succ, b)
	}
	f.erase(b.last)
	f.insert(&ir.TermUnreachable{}, b, nil)
}

func (f *function) removeOrphan(b *block) bool {
	if b == f.entry || b.edges.useCount > 0 {
		return false
	}
	f.leave(b)
	f.removeBlock(b)
	return true
}

// destination returns where b's terminator goes if its condition has a value, or nil if that is not a number.
func (f *function) destination(b *block, condition value) *block {
	n, known := build.IntValue(condition)
	if !known {
		return nil
	}
	switch term := b.last.inst.(type) {
	case *ir.TermCondBr:
		return b.last.operands[2+n].of.block // true is -1
	case *ir.TermSwitch:
		for _, c := range term.Cases {
			if build.Equal(c.X, condition) {
				return f.blockOf(c.Target)
			}
		}
		return f.blockOf(term.TargetDefault)
	}
	return nil
}

// foldTerminator simplifies a choice that is already made, or makes no difference.
func (f *function) foldTerminator(b *block) bool {
	term, isSwitch := b.last.inst.(*ir.TermSwitch)
	if !isSwitch && !is[*ir.TermCondBr](b.last.inst) {
		return false
	}
	target := f.destination(b, b.last.operand(0))
	if first := b.last.operands[1].of.block; !some(b.successors, func(succ *block) bool { return succ != first }) {
		target = first
	}
	if target != nil {
		f.jumpTo(b, target)
	}
	return target != nil || isSwitch && f.trimSwitch(b, term)
}

// trimSwitch drops the cases that go where the default does, and turns a switch with one case into a branch.
func (f *function) trimSwitch(b *block, term *ir.TermSwitch) bool {
	var cases []*ir.Case
	for _, c := range term.Cases {
		if c.Target != term.TargetDefault {
			cases = append(cases, &ir.Case{X: c.X, Target: c.Target})
		} else {
			f.dropIncoming(f.blockOf(c.Target), b)
		}
	}
	switch len(cases) {
	case 1:
		cond := f.b.Compare("eq", term.X, cases[0].X, "cond")
		f.place(b.last)
		f.setTerminator(b, &ir.TermCondBr{Cond: cond, TargetTrue: cases[0].Target, TargetFalse: term.TargetDefault})
	case len(term.Cases):
		return false
	default:
		f.setTerminator(b, &ir.TermSwitch{X: term.X, TargetDefault: term.TargetDefault, Cases: cases})
	}
	return true
}

func (f *function) mergeIntoPredecessor(b *block) bool {
	pred := b.onlyPredecessor()
	if pred == nil || pred == b || pred.jumpTarget() != b {
		return false
	}
	for phi := range b.phis {
		f.substitute(phi, phi.operand(0))
	}
	f.erase(pred.last)
	moveTail(b.first, pred)
	f.takeName(pred.label, b.label)
	f.removeBlock(b)
	return true
}

// passesThrough reports whether b does nothing but branch, and its phis matter only to that and to its successors' phis.
func (b *block) passesThrough() bool {
	return b.body() == b.last && len(*build.Attachments(b.last.inst)) == 0 && !some(b.phis, func(phi *node) bool {
		return some(phi.uses, func(u *use) bool {
			user, isPhi := u.user.inst.(*build.Phi)
			return u.user != b.last && (!isPhi || user.Incs[slices.Index(u.user.operands, u)].Pred != value(b.label))
		})
	})
}

// valueFrom returns what a value in b is when b is entered from pred.
func (f *function) valueFrom(u *use, b, pred *block) value {
	if u.of != nil && u.of.block == b && is[*build.Phi](u.of.inst) {
		return *incoming(u.of, pred).slot
	}
	return *u.slot
}

// maxEdges is the widest join or switch whose phis are rewritten, since each edit searches them.
const maxEdges = 256

// canShortCut reports whether target's phis could tell an edge from pred that skips b from those that pred has already.
func (f *function) canShortCut(pred, b, target *block) bool {
	switch {
	case !is[*build.Phi](target.first.inst):
		return true
	case max(target.edges.useCount, b.edges.useCount, len(pred.last.operands)/2) > maxEdges:
		return false
	case !some(pred.successors, func(succ *block) bool { return succ == target }):
		return true
	}
	return !some(target.phis, func(phi *node) bool {
		return !build.Equal(*incoming(phi, pred).slot, f.valueFrom(incoming(phi, b), b, pred))
	})
}

// shortCut makes an edge to b go straight to one of b's successors.
func (f *function) shortCut(edge *use, b, target *block) {
	pred := edge.user.block
	for phi := range target.phis {
		f.addIncoming(phi, f.valueFrom(incoming(phi, b), b, pred), pred)
	}
	f.dropIncoming(b, pred)
	f.set(edge, target.label)
}

// bypassEmpty makes the predecessors of a block that only jumps go to its target.
func (f *function) bypassEmpty(b *block) bool {
	target := b.jumpTarget()
	if target == nil || target == b || b == f.entry || b.body() != b.last ||
		some(b.predecessors, func(pred *block) bool { return !f.canShortCut(pred, b, target) }) ||
		b.edges.useCount > 1 && target.isLoopHeader() || !b.passesThrough() {
		return false
	}
	for edge := range b.edges.uses {
		f.shortCut(edge, b, target)
	}
	return true
}

// threadConstants skips a block that only branches on a phi, along the edges that give the phi a constant.
func (f *function) threadConstants(b *block) (changed bool) {
	if len(b.last.operands) < 3 || b.first == b.last || b.edges.useCount > maxEdges || b.isLoopHeader() || !b.passesThrough() {
		return false
	}
	for edge := range b.edges.uses {
		pred := edge.user.block
		if target := f.destination(b, f.valueFrom(b.last.operands[0], b, pred)); target != nil && f.canShortCut(pred, b, target) {
			f.shortCut(edge, b, target)
			changed = true
		}
	}
	return changed
}

// avoidUnreachable makes a branch to a block that cannot be reached go the other way.
func (f *function) avoidUnreachable(b *block) (changed bool) {
	if !is[*ir.TermUnreachable](b.first.inst) {
		return false
	}
	for _, pred := range slices.Collect(b.predecessors) {
		if ifTrue, ifFalse := pred.arms(); ifTrue != ifFalse {
			if ifTrue == b {
				ifTrue = ifFalse
			}
			f.jumpTo(pred, ifTrue)
			changed = true
		}
	}
	return changed
}
