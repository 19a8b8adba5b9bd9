package opt

import (
	"slices"

	"github.com/llir/llvm/ir"

	"golit/compiler/llvm/build"
)

// removeDeadCycles erases the phis, and what they feed, that only keep one another alive.
func (f *function) removeDeadCycles() {
	if !f.hasLoop() {
		return
	}
	live := map[*node]bool{}
	var work []*node
	for n := range f.instructions {
		if hasSideEffects(n.inst) {
			live[n], work = true, append(work, n)
		}
	}
	for len(work) > 0 {
		for _, u := range pop(&work).operands {
			if u.of != nil && !live[u.of] {
				live[u.of], work = true, append(work, u.of)
			}
		}
	}
	for n := range f.instructions {
		if !live[n] {
			f.substitute(n, build.Poison(n.value.Type()))
		}
	}
}

// removeDeadStores erases the writes that nothing can read, looking within each block.
func (f *function) removeDeadStores() {
	for b := range f.blocks {
		var overwritten []place // before anything reads them
		// Until something reads memory, the function's own variables are about to end.
		returning := is[*ir.TermRet](b.last.inst)
		for n := b.last.prev; n != nil; {
			prev := n.prev
			switch at := f.written(n); {
			case at.base != nil && !isLifetimeMarker(n.inst) && (returning && is[*ir.InstAlloca](at.object) ||
				slices.ContainsFunc(overwritten, func(later place) bool { return later.covers(at) })):
				f.erase(n)
			case !completes(n.inst):
				overwritten, returning = nil, false
			default:
				if !isLifetimeMarker(n.inst) && accessOf(n.inst)&reads != 0 {
					returning = false
					overwritten = slices.DeleteFunc(append(overwritten, at), func(later place) bool {
						return later.base == nil || f.accessTo(n.inst, later)&reads != 0
					})
				} else if at.base != nil {
					overwritten = append(overwritten, at)
				}
				overwritten = overwritten[max(len(overwritten)-maxFacts, 0):]
			}
			n = prev
		}
	}
}

// written returns the place that n is sure to overwrite or to end the life of. Its base is nil if there is none.
func (f *function) written(n *node) place {
	if plainStore(n.inst) != nil {
		at := f.placeOf(n.inst)
		at.tag = nil // a later store may change the type of what is there
		return at
	}
	if b, ok := bulkOf(n.inst); ok {
		return f.bulkPlace(b, b.to)
	}
	if intrinsicOf(n.inst) == "lifetime.end" {
		if size := f.allocaSize(n.operand(1)); size >= 0 {
			return f.placeAt(n.operand(1), size)
		}
	}
	return place{}
}

// removeIfOnlyWritten erases an alloca that nothing reads, with all that writes to it.
func (f *function) removeIfOnlyWritten(alloca *node) bool {
	doomed := []*node{alloca}
	for i := 0; i < len(doomed); i++ {
		for u := range doomed[i].uses {
			from, _, _ := f.step(u.user.value)
			_, isBulk := bulkOf(u.user.inst)
			writesHere := plainStore(u.user.inst) != nil && isPlainAccess(u) || isBulk && u == u.user.operands[1]
			if from == nil && !writesHere && !isLifetimeMarker(u.user.inst) {
				return false
			}
			doomed = append(doomed, u.user)
		}
	}
	for _, n := range slices.Backward(doomed) {
		f.erase(n)
	}
	return true
}
