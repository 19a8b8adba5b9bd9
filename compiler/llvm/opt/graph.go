package opt

import (
	"iter"
	"slices"

	"github.com/llir/llvm/ir"

	"golit/compiler/llvm/build"
)

// Short names for what every pass handles.
type (
	value    = build.Value
	constant = build.Constant
	irType   = build.Type
)

// A node adds what llir lacks to an instruction, a terminator, a parameter or a
// block: its place, and its uses. Passes edit operands only through set.
type node struct {
	inst     any
	value    value // nil if inst has no result
	operands []*use
	lastUse  *use
	useCount int

	block      *block // nil for a parameter, and once erased
	prev, next *node
}

// A use is one operand. Those of one node form a list, newest first.
type use struct {
	slot         *value
	user, of     *node // of is nil for a constant
	newer, older *use
}

// A function is the editable form of a definition. Its Blocks are stale until writeBack.
type function struct {
	*optimizer
	fn    *build.Func
	entry *block
	size  int // in instructions

	// b emits into pending, from where place takes the instructions.
	b       build.Builder
	pending ir.Block

	order               []*block // see reachable; nil after an edge has changed
	edits, simplifiedAt int
	walks               int
	final               bool // its callers may inline it
}

// graph returns the graph of a definition, which it builds on first use.
func (o *optimizer) graph(fn *build.Func) *function {
	if f := o.graphs[fn]; f != nil {
		return f
	}
	f := &function{optimizer: o, fn: fn}
	f.b = build.Builder{Func: fn, Block: &f.pending}
	o.graphs[fn] = f
	for _, param := range fn.Params {
		f.newNode(param)
	}
	var last *block
	for _, label := range fn.Blocks {
		last = f.newBlock(label, last)
		for _, inst := range label.Insts {
			last.insert(f.newNode(inst), nil)
		}
		last.insert(f.newNode(label.Term), nil)
	}
	for n := range f.instructions {
		f.track(n)
	}
	return f
}

func (f *function) writeBack() {
	f.fn.Blocks = nil
	for b := range f.blocks {
		b.label.Insts, b.label.Term = b.label.Insts[:0], b.last.inst.(ir.Terminator)
		for n := b.first; n != b.last; n = n.next {
			b.label.Insts = append(b.label.Insts, n.inst.(ir.Instruction))
		}
		f.fn.Blocks = append(f.fn.Blocks, b.label)
	}
}

func (f *function) newNode(inst any) *node {
	n := &node{inst: inst}
	if local, ok := inst.(build.Local); ok {
		n.value = local
		local.SetID(int64(len(f.nodes)))
		f.nodes = append(f.nodes, n)
	}
	return n
}

// node returns the node of a local value, or nil for a constant and for an instruction that is not placed yet.
func (o *optimizer) node(v value) *node {
	if local, ok := v.(build.Local); ok && !build.IsConstant(v) {
		return o.nodes[local.ID()]
	}
	return nil
}

// slots returns where an instruction holds its operands. A phi's blocks are not among them.
func slots(inst any) []*value {
	switch inst := inst.(type) {
	case *build.Phi:
		list := make([]*value, len(inst.Incs))
		for i, in := range inst.Incs {
			list[i] = &in.X
		}
		return list
	case *build.Call:
		list := inst.Operands()
		for _, bundle := range inst.OperandBundles {
			for i := range bundle.Inputs {
				list = append(list, &bundle.Inputs[i])
			}
		}
		return list
	}
	return inst.(interface{ Operands() []*value }).Operands()
}

// track records the operands of a new instruction.
func (f *function) track(n *node) {
	list := slots(n.inst)
	uses := make([]use, len(list))
	n.operands = make([]*use, len(list))
	for i, slot := range list {
		uses[i] = use{slot: slot, user: n}
		n.operands[i] = &uses[i]
		f.link(&uses[i])
	}
	f.size++
	f.edits++
}

func (f *function) link(u *use) {
	if u.of = f.node(*u.slot); u.of == nil {
		return
	}
	if u.newer, u.older = nil, u.of.lastUse; u.older != nil {
		u.older.newer = u
	}
	u.of.lastUse = u
	u.of.useCount++
	f.noteEdge(u)
}

func (f *function) unlink(u *use) {
	if u.of == nil {
		return
	}
	if u.older != nil {
		u.older.newer = u.newer
	}
	if u.newer != nil {
		u.newer.older = u.older
	} else {
		u.of.lastUse = u.older
	}
	u.of.useCount--
	f.noteEdge(u)
	u.of = nil
}

func (f *function) noteEdge(u *use) {
	if is[*ir.Block](u.of.inst) {
		f.order = nil
	}
}

// set changes one operand.
func (f *function) set(u *use, v value) {
	f.unlink(u)
	*u.slot = v
	f.link(u)
	f.edits++
}

func (n *node) operand(i int) value { return *n.operands[i].slot }

// uses yields the uses of n, newest first. The loop may change the one that it is given.
func (n *node) uses(yield func(*use) bool) {
	for u := n.lastUse; u != nil; {
		older := u.older
		if !yield(u) {
			return
		}
		u = older
	}
}

// hasOneUse reports whether v is an instruction that goes away with its only user.
func (f *function) hasOneUse(v value) bool {
	n := f.node(v)
	return n != nil && n.useCount == 1
}

// place puts the instructions that f.b has emitted before another, and returns the first of them or nil.
func (f *function) place(before *node) *node {
	var first *node
	for _, inst := range f.pending.Insts {
		if n := f.insert(inst, before.block, before); first == nil {
			first = n
		}
	}
	f.pending.Insts = f.pending.Insts[:0]
	return first
}

// insert adds an instruction to a block, at the end if before is nil.
func (f *function) insert(inst any, b *block, before *node) *node {
	n := f.newNode(inst)
	b.insert(n, before)
	f.track(n)
	return n
}

// move puts n before another instruction.
func (f *function) move(n, before *node) {
	n.block.remove(n)
	before.block.insert(n, before)
	f.edits++
}

// redirect makes every use of n use v.
func (f *function) redirect(n *node, v value) {
	if v == n.value { // only unreachable code is defined by itself
		v = build.Poison(v.Type())
	}
	for u := range n.uses {
		f.set(u, v)
	}
}

// erase removes an instruction that has no uses.
func (f *function) erase(n *node) {
	for _, u := range n.operands {
		f.unlink(u)
	}
	n.block.remove(n)
	f.fn.Release(n.inst)
	f.size--
	f.edits++
}

// substitute makes the users of n use v, and erases n.
func (f *function) substitute(n *node, v value) {
	f.redirect(n, v)
	f.erase(n)
}

// eraseWithOperands erases n and then whatever only n kept alive.
func (f *function) eraseWithOperands(n *node) {
	for work := []*node{n}; len(work) > 0; {
		next := pop(&work)
		if next != n && (next.block == nil || !isDead(next)) {
			continue
		}
		for _, u := range next.operands {
			if u.of != nil && !is[*ir.Block](u.of.inst) && u.of != n {
				work = append(work, u.of)
			}
		}
		f.erase(next)
	}
}

// takeName moves the name of from to a value that has none.
func (f *function) takeName(to, from value) {
	if name := build.NameOf(from); name != "" && build.NameOf(to) == "" && !build.IsConstant(to) {
		f.fn.Release(from)
		f.fn.Label(to, name)
	}
}

// instructions yields every instruction and terminator. The loop may erase the one that it is given.
func (f *function) instructions(yield func(*node) bool) {
	for b := range f.blocks {
		for n := range b.instructions {
			if !yield(n) {
				return
			}
		}
	}
}

func is[T any](v any) bool {
	_, ok := v.(T)
	return ok
}

func pop[T any](stack *[]T) T {
	last := (*stack)[len(*stack)-1]
	*stack = (*stack)[:len(*stack)-1]
	return last
}

// some reports whether any item of a sequence passes a test.
func some[T any](items iter.Seq[T], test func(T) bool) bool {
	for item := range items {
		if test(item) {
			return true
		}
	}
	return false
}

// all reports whether every item of a list passes a test.
func all[T any](items []T, test func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !test(item) })
}
