package opt

import (
	"reflect"
	"slices"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/metadata"

	"golit/compiler/llvm/build"
)

// A reuse replaces instructions by earlier ones that dominate them and give the same result.
type reuse struct {
	*function
	computed   map[uint64][]*node // by hash
	conditions map[*node]bool     // what the branches above have established
}

// A fact says that a place still holds what an instruction loaded, stored, filled or copied.
type fact struct {
	at     place
	by     *node
	source place // of a copy
}

// maxFacts is how many places are remembered at once, here and in the search for dead stores.
const maxFacts = 32

// reuseValues removes common subexpressions, and loads of what is already known.
func (f *function) reuseValues() {
	f.dominatorTree()
	r := reuse{f, map[uint64][]*node{}, map[*node]bool{}}
	r.walk(f.entry, nil)
}

// walk nests at most as deep as there are blocks.
func (r *reuse) walk(b *block, facts []fact) {
	var added []uint64
	condition := r.assumeEdge(b)
	for n := range b.instructions {
		r.applyConditions(n)
		if !isPure(n.inst) {
			facts = r.throughMemory(n, facts)
		} else if key := hash(n); !r.replaceByEarlier(n, r.computed[key]) {
			r.computed[key] = append(r.computed[key], n)
			if b != r.entry {
				added = append(added, key)
			}
		}
	}
	for i, child := range b.dominated {
		inherited := facts
		if i < len(b.dominated)-1 {
			inherited = slices.Clone(facts)
		}
		r.walk(child, r.surviving(inherited, child))
	}
	for _, key := range added {
		r.computed[key] = r.computed[key][:len(r.computed[key])-1]
	}
	delete(r.conditions, condition)
}

// assumeEdge records the condition of the only branch that leads to b, and returns it or nil.
func (r *reuse) assumeEdge(b *block) *node {
	pred := b.onlyPredecessor()
	if pred == nil || !is[*ir.TermCondBr](pred.last.inst) || pred.last.operands[0].of == nil {
		return nil
	}
	ifTrue, _ := pred.arms()
	r.conditions[pred.last.operands[0].of] = b == ifTrue
	return pred.last.operands[0].of
}

func (r *reuse) applyConditions(n *node) {
	if len(r.conditions) == 0 || is[*build.Phi](n.inst) {
		return
	}
	for _, u := range n.operands {
		if holds, known := r.conditions[u.of]; known {
			r.set(u, build.Bool(holds))
		}
	}
}

func hash(n *node) uint64 {
	var h uint64
	if inst, ok := n.inst.(*build.Binary); ok {
		h = uint64(inst.Op[0])
	}
	for _, u := range n.operands {
		part, _ := build.IntValue(*u.slot)
		switch operand := (*u.slot).(type) {
		case *build.FloatConst:
			part = operand.Encode().Int64()
		case *ir.Global, *build.Func:
			part = int64(reflect.ValueOf(operand).Pointer())
		case build.Local:
			part = ^operand.ID()
		}
		h = h*1099511628211 + uint64(part)
	}
	return h
}

func (r *reuse) replaceByEarlier(n *node, candidates []*node) bool {
	for _, earlier := range candidates[max(len(candidates)-maxFacts, 0):] {
		if sameOperation(earlier, n) && slices.EqualFunc(earlier.operands, n.operands, sameOperand) &&
			(earlier.block == n.block || !isConvergent(n.inst)) {
			keepCommonPromises(earlier.inst, n.inst)
			r.substitute(n, earlier.value)
			return true
		}
	}
	return false
}

func sameOperand(a, b *use) bool { return build.Equal(*a.slot, *b.slot) }

// sameOperation reports whether two instructions do the same with their operands, flags and metadata aside.
func sameOperation(a, b *node) bool {
	if reflect.TypeOf(a.inst) != reflect.TypeOf(b.inst) || len(a.operands) != len(b.operands) ||
		a.value != nil && !build.Same(a.value.Type(), b.value.Type()) {
		return false
	}
	switch x := a.inst.(type) {
	case *build.Binary:
		return x.Op == b.inst.(*build.Binary).Op
	case *build.Cast:
		return x.Op == b.inst.(*build.Cast).Op
	case *build.Compare:
		return x.Pred == b.inst.(*build.Compare).Pred
	case *build.GEP:
		return build.Same(x.ElemType, b.inst.(*build.GEP).ElemType)
	case *ir.InstExtractValue:
		return slices.Equal(x.Indices, b.inst.(*ir.InstExtractValue).Indices)
	case *ir.InstInsertValue:
		return slices.Equal(x.Indices, b.inst.(*ir.InstInsertValue).Indices)
	case *build.Call:
		y := b.inst.(*build.Call)
		return x.CallingConv == y.CallingConv && reflect.DeepEqual(x.Attrs, y.Attrs) && len(x.OperandBundles)+len(y.OperandBundles) == 0
	case *ir.InstLoad, *ir.InstStore:
		return !isSynchronizing(a.inst) && !isSynchronizing(b.inst)
	case *build.Neg, *build.Select, *ir.InstExtractElement, *ir.InstInsertElement, *ir.InstShuffleVector, *ir.InstFreeze:
		return true
	}
	return false
}

// keepCommonPromises leaves an instruction the flags and metadata that hold for another too.
func keepCommonPromises(kept, other any) {
	if flags := flagsOf(kept); flags != nil {
		*flags &= *flagsOf(other)
	}
	if list := build.Attachments(kept); list != nil {
		*list = slices.DeleteFunc(slices.Clone(*list), func(a *metadata.Attachment) bool {
			return attachment(other, a.Name) != a.Node.(*build.Node)
		})
	}
}

// surviving returns the facts from the end of b's dominator that no path from there to b can spoil.
func (r *reuse) surviving(facts []fact, b *block) []fact {
	const maxBlocks, maxInstructions = 16, 256
	between, scanned := []*block{b.idom}, 0
	for work := []*block{b}; len(work) > 0 && len(facts) > 0; {
		for pred := range pop(&work).predecessors {
			if slices.Contains(between, pred) {
				continue
			}
			between, work = append(between, pred), append(work, pred)
			for n := range pred.instructions {
				if scanned++; scanned > maxInstructions || len(between) > maxBlocks {
					return nil
				}
				facts = r.forget(facts, n)
			}
		}
	}
	return facts
}

// forget drops the facts that n may make untrue.
func (r *reuse) forget(facts []fact, n *node) []fact {
	if len(facts) == 0 || accessOf(n.inst)&writes == 0 {
		return facts
	}
	return slices.DeleteFunc(facts, func(known fact) bool {
		return r.accessTo(n.inst, known.at)&writes != 0 || known.source.base != nil && r.accessTo(n.inst, known.source)&writes != 0
	})
}

// throughMemory simplifies a memory access by the facts, and returns those that hold after it.
func (r *reuse) throughMemory(n *node, facts []fact) []fact {
	learnt := fact{by: n}
	if b, ok := bulkOf(n.inst); ok && b.length > 0 {
		if !b.fills() {
			if forwarded := r.forwardCopy(n, b, facts); forwarded != nil {
				return r.throughMemory(forwarded, facts)
			}
			learnt.source = r.placeAt(b.from, b.length)
		}
		if b.name != "memmove" {
			learnt.at = r.placeAt(b.to, b.length)
		}
	} else if plainLoad(n.inst) != nil || plainStore(n.inst) != nil {
		if learnt.at = r.placeOf(n.inst); r.forwardAccess(n, learnt.at, facts) {
			return facts
		}
	}
	if facts = r.forget(facts, n); learnt.at.base == nil {
		return facts
	}
	return append(facts[max(len(facts)-maxFacts, 0):], learnt)
}

// held returns the value that a load or a store leaves known, or nil for a bulk operation.
func (known fact) held() value {
	switch inst := known.by.inst.(type) {
	case *ir.InstLoad:
		return inst
	case *ir.InstStore:
		return inst.Src
	}
	return nil
}

// forwardAccess erases a load whose result is known, or a store of what the place holds already.
func (r *reuse) forwardAccess(n *node, at place, facts []fact) bool {
	for _, known := range slices.Backward(facts) {
		if !known.at.covers(at) {
			continue
		}
		if n.value == nil && known.at.size == at.size && known.held() != nil && build.Equal(known.held(), n.operand(0)) {
			r.erase(n)
			return true
		}
		if n.value == nil {
			continue
		}
		if x := r.knownValue(known, at, n.value.Type()); x != nil {
			r.place(n)
			r.substitute(n, x)
			return true
		}
	}
	return false
}

// knownValue emits what a load of type t from part of a known place gives, or returns nil.
func (r *reuse) knownValue(known fact, at place, t irType) value {
	x := known.held()
	switch {
	case x == nil:
		b, _ := bulkOf(known.by.inst)
		if contents := fixedContents(known.source.base); contents != nil {
			return r.constantAt(contents, known.source.offset+at.offset-known.at.offset, t)
		} else if b.fills() && build.IsConstant(b.from) && r.isRawBits(t) {
			return r.filled(t, b.from)
		}
	case known.at.size == at.size && build.Same(x.Type(), t):
		return x
	case build.IsConstant(x):
		return r.constantAt(x.(constant), at.offset-known.at.offset, t)
	case known.at.size == at.size && !build.IsPointer(t) && !build.IsPointer(x.Type()) && r.isRawBits(t) && r.isRawBits(x.Type()):
		return r.b.Cast(build.BitCast, x, t, "")
	}
	return nil
}

// forwardCopy makes a copy of what was itself filled or copied use the origin, and returns the new call or nil.
func (r *reuse) forwardCopy(n *node, b bulk, facts []fact) *node {
	from := r.placeAt(b.from, b.length)
	for _, known := range slices.Backward(facts) {
		earlier, ok := bulkOf(known.by.inst)
		if !ok || !known.at.covers(from) {
			continue
		}
		skipped := from.offset - known.at.offset
		if earlier.fills() {
			r.b.MemSet("memset", b.to, b.align(0), earlier.from, b.call.Args[2], false)
		} else if !r.mayOverlap(known.source, r.placeAt(b.to, b.length)) && known.source.object != known.at.object {
			r.b.MemTransfer("memcpy", b.to, b.align(0), r.offsetPointer(earlier.from, skipped, ""), alignedAt(earlier.align(1), skipped), b.call.Args[2], false)
		} else {
			continue
		}
		r.place(n)
		replacement := n.prev
		r.erase(n)
		return replacement
	}
	return nil
}
