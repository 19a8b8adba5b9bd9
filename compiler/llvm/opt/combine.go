package opt

import (
	"github.com/llir/llvm/ir"

	"golit/compiler/llvm/build"
)

// maxRewrites is how many times, on average, one sweep may rewrite each instruction.
const maxRewrites = 16

// combine erases dead instructions, folds constants and rewrites the rest into simpler or canonical ones.
func (f *function) combine() {
	fuel := maxRewrites * f.size
	for _, b := range f.reachable() {
		for n := b.first; n != nil && fuel > 0; {
			next := n.next
			if again := f.combineOne(n); again != nil {
				next, fuel = again, fuel-1
			}
			for n = next; n != nil && n.block == nil; {
				n = n.next
			}
		}
	}
	f.sinkIntoUsers()
}

// combineOne returns where to resume if it has changed anything, and otherwise nil.
func (f *function) combineOne(n *node) *node {
	if isDead(n) {
		f.eraseWithOperands(n)
		return nil
	}
	before := f.edits
	var result value = f.fold(n)
	if result == nil {
		result = f.rewrite(n)
	}
	if result == nil {
		if f.edits == before {
			return nil
		}
		return n
	}
	first := f.place(n)
	if first != nil {
		f.takeName(result, n.value)
	}
	f.redirect(n, result)
	f.eraseWithOperands(n)
	return first
}

// rewrite returns a value to replace n by, which it may emit. Otherwise it returns nil, and may have edited n.
func (f *function) rewrite(n *node) value {
	for _, u := range n.operands {
		if expr, ok := (*u.slot).(*build.ConstExpr); ok {
			if c := f.canonical(expr); c != constant(expr) {
				f.set(u, c)
			}
		}
	}
	switch inst := n.inst.(type) {
	case *build.Binary:
		return f.rewriteBinary(n, inst)
	case *build.Neg:
		if inner, ok := inst.X.(*build.Neg); ok {
			return inner.X
		}
	case *build.Cast:
		return f.rewriteCast(n, inst)
	case *build.Compare:
		return f.rewriteCompare(n, inst)
	case *build.Select:
		return f.rewriteSelect(n, inst)
	case *build.Phi:
		return f.rewritePhi(n, inst)
	case *build.Call:
		return f.rewriteCall(n, inst)
	case *ir.InstFreeze:
		if f.isDefined(inst.X, 0) {
			return inst.X
		}
	case *ir.TermCondBr:
		if cond := notOf(inst.Cond); cond != nil {
			f.setOperand(n, 0, cond)
			f.swapArms(n)
		}
	default:
		if result := f.rewriteMemory(n); result != nil {
			return result
		}
		return f.rewriteElements(n)
	}
	return nil
}

// setOperand changes an operand, perhaps to something just emitted, and erases the old one if it dies.
func (f *function) setOperand(n *node, i int, v value) {
	f.place(n)
	old := n.operands[i].of
	f.set(n.operands[i], v)
	if old != nil && old.block != nil && isDead(old) {
		f.eraseWithOperands(old)
	}
}

func (f *function) swapOperands(n *node, i, j int) {
	x, y := n.operand(i), n.operand(j)
	f.set(n.operands[i], y)
	f.set(n.operands[j], x)
}

// swapArms exchanges what a branch or a select does for true and for false.
func (f *function) swapArms(n *node) {
	f.swapOperands(n, 1, 2)
	if weights := attachment(n.inst, "prof"); weights != nil {
		var fields []any
		for _, field := range weights.Fields {
			fields = append(fields, field)
		}
		last := len(fields) - 1
		fields[last-1], fields[last] = fields[last], fields[last-1]
		f.module.Attach(n.inst, "prof", f.module.Node(fields...))
	}
}

func (f *function) addFlags(inst any, flags build.Flags) {
	if have := flagsOf(inst); *have&flags != flags {
		*have |= flags
		f.edits++
	}
}

// flagged adds flags to an instruction just emitted, unless it was folded into a constant.
func flagged(v value, flags build.Flags) value {
	if have := flagsOf(v); have != nil {
		*have |= flags
	}
	return v
}

// rewritePhi finds the one value of a phi.
func (f *function) rewritePhi(n *node, phi *build.Phi) value {
	var only value
	undefined := false
	for _, in := range phi.Incs {
		switch {
		case in.X == n.value:
		case build.IsUndef(in.X):
			undefined = true
		case only != nil && !build.Equal(only, in.X):
			return nil
		default:
			only = in.X
		}
	}
	if only == nil {
		return build.Undef(phi.Typ)
	}
	if def := f.node(only); undefined && (!f.isDefined(only, 0) || def != nil && def.block != nil && def.block != f.entry) {
		return nil
	}
	return only
}

// sinkIntoUsers moves an instruction that only one successor needs into that successor.
func (f *function) sinkIntoUsers() {
	for _, b := range f.reachable() {
		if len(b.last.operands) < 2 {
			continue
		}
		written := false
		for n := b.last.prev; n != nil; {
			prev := n.prev
			if to := userBlock(n); to != nil && to != b && to.onlyPredecessor() == b && !isConvergent(n.inst) &&
				(isPure(n.inst) || plainLoad(n.inst) != nil && !written) {
				f.move(n, to.body())
			}
			written = written || hasSideEffects(n.inst)
			n = prev
		}
	}
}

// userBlock returns the one block that needs n, or nil.
func userBlock(n *node) *block {
	var only *block
	for u := range n.uses {
		if is[*build.Phi](u.user.inst) || only != nil && only != u.user.block {
			return nil
		}
		only = u.user.block
	}
	return only
}
