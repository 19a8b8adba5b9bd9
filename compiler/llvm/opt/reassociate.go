package opt

import (
	"cmp"
	"slices"

	"golit/compiler/llvm/build"
)

// ranks order values by how late they become available.
type ranks map[*node]int

func (r ranks) of(u *use) int { return r[u.of] }

// reassociate orders the operands of commutative operations by rank, which exposes
// common subexpressions and constants, and is the order that LLVM prints.
func (f *function) reassociate() {
	if !some(f.instructions, func(n *node) bool { return is[*build.Binary](n.inst) }) {
		return
	}
	rank := f.rankValues()
	for n := range f.instructions {
		inst, ok := n.inst.(*build.Binary)
		switch {
		case !ok || !isCommutative(inst.Op) || isInterior(n):
		case isAssociative(inst.Op) && !isBool(inst):
			f.reorderTree(n, rank)
		case !build.IsConstant(inst.Y) && rank.of(n.operands[1]) < rank.of(n.operands[0]):
			f.swapOperands(n, 0, 1)
		}
	}
}

func (f *function) rankValues() ranks {
	const perBlock = 1 << 24
	rank := make(ranks, f.size)
	for i, param := range f.fn.Params {
		rank[f.node(param)] = 3 + i
	}
	for i, b := range f.reachable() {
		fixed := (i + 1) * perBlock
		for n := range b.instructions {
			if !isSpeculatable(n.inst) {
				fixed++
				rank[n] = fixed
				continue
			}
			for _, u := range n.operands {
				rank[n] = max(rank[n], rank.of(u))
			}
			if notOf(n.value) == nil && negationOf(n.value) == nil && !is[*build.Neg](n.inst) {
				rank[n]++
			}
		}
	}
	return rank
}

// isInterior reports whether n only feeds the same associative operation in its own block.
func isInterior(n *node) bool {
	inst, ok := n.inst.(*build.Binary)
	return ok && isAssociative(inst.Op) && !isBool(inst) && n.useCount == 1 &&
		n.lastUse.user.block == n.block && binaryOf(n.lastUse.user.value, inst.Op) != nil
}

// reorderTree rebuilds a tree of one operation as a chain that combines the earliest values first, and constants last.
func (f *function) reorderTree(root *node, rank ranks) {
	tree, leaves := []*node{root}, []value(nil)
	for i := 0; i < len(tree); i++ {
		for _, u := range tree[i].operands {
			if u.of != nil && isInterior(u.of) {
				tree = append(tree, u.of)
			} else {
				leaves = append(leaves, *u.slot)
			}
		}
	}
	if len(tree) == 1 {
		if rank.of(root.operands[0]) < rank.of(root.operands[1]) && !build.IsConstant(leaves[0]) {
			f.swapOperands(root, 0, 1)
		}
		return
	}
	slices.SortStableFunc(leaves, func(a, b value) int { return cmp.Compare(rank[f.node(b)], rank[f.node(a)]) })
	regrouped := false
	for i, n := range tree {
		x, y := leaves[i], leaves[i+1]
		if i < len(tree)-1 {
			x, y = tree[i+1].value, leaves[i]
		}
		regrouped = regrouped || !(x == n.operand(0) && y == n.operand(1) || x == n.operand(1) && y == n.operand(0))
		if x != n.operand(0) || y != n.operand(1) {
			f.set(n.operands[0], x)
			f.set(n.operands[1], y)
		}
	}
	if !regrouped {
		return
	}
	for _, n := range slices.Backward(tree) {
		if *flagsOf(n.inst) = 0; n != root {
			f.move(n, root)
		}
	}
}
