package opt

import (
	"slices"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"golit/compiler/llvm/build"
)

// markTailCalls marks the calls that cannot touch the caller's stack frame.
func (f *function) markTailCalls() {
	if some(f.instructions, func(n *node) bool {
		call, ok := n.inst.(*build.Call)
		return ok && promises(call, "returns_twice")
	}) {
		return
	}
	given, leaks := f.frameUsers()
	leakedBefore := f.blocksAfter(leaks)
	for b := range f.blocks {
		leaked := leakedBefore[b]
		for n := range b.instructions {
			leaked = leaked || leaks[n]
			call, ok := n.inst.(*build.Call)
			if !ok || call.Tail != enum.TailNone || len(call.OperandBundles) > 0 || intrinsicOf(call) == "stackrestore" {
				continue
			}
			if !leaked && !given[n] || accessOf(call) == 0 && all(call.Args, f.comesFromOutside) {
				call.Tail = enum.TailTail
			}
		}
	}
}

func (f *function) comesFromOutside(v value) bool {
	return build.IsConstant(v) || is[*ir.Param](v) && !f.paramAttrs(v).Has("byval")
}

// frameUsers returns the calls that are given an address in the frame, and the instructions that may let one out.
func (f *function) frameUsers() (given, leaks map[*node]bool) {
	var work []*node
	for _, param := range f.fn.Params {
		if !f.comesFromOutside(param) {
			work = append(work, f.node(param))
		}
	}
	for n := range f.instructions {
		if is[*ir.InstAlloca](n.inst) {
			work = append(work, n)
		}
	}
	if len(work) == 0 {
		return nil, nil
	}
	given, leaks = map[*node]bool{}, map[*node]bool{}
	for seen := map[*node]bool{}; len(work) > 0; {
		for u := range pop(&work).uses {
			n := u.user
			switch inst := n.inst.(type) {
			case *build.Call:
				arg := slices.Index(n.operands, u) - 1
				if arg >= 0 && argumentHas(inst, arg, "byval") {
					continue
				}
				given[n] = true
				if arg >= 0 && declaredCapture(inst, arg) == 0 {
					continue
				}
				leaks[n] = leaks[n] || accessOf(inst)&writes != 0
			case *ir.InstLoad:
				continue
			case *ir.InstStore:
				leaks[n] = leaks[n] || u == n.operands[0]
			default:
				leaks[n] = !derivesPointer(n)
			}
			if !seen[n] {
				seen[n], work = true, append(work, n)
			}
		}
	}
	return given, leaks
}

// blocksAfter returns the blocks that can start after one of some instructions has run.
func (f *function) blocksAfter(instructions map[*node]bool) map[*block]bool {
	after := map[*block]bool{}
	var work []*block
	for n, included := range instructions {
		if included {
			work = append(work, n.block)
		}
	}
	for len(work) > 0 {
		for succ := range pop(&work).successors {
			if !after[succ] {
				after[succ], work = true, append(work, succ)
			}
		}
	}
	return after
}
