package opt

import (
	"reflect"
	"slices"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"golit/compiler/llvm/build"
)

// An inlining is the copy of one callee's body that replaces a call.
type inlining struct {
	*function // the caller
	site      *node
	call      *build.Call
	callee    *function
	values    map[*node]value // the caller's value for each of the callee's
	blocks    []*block
	calls     []*node
}

// inline replaces a call by the body of its callee, and returns the calls in that copy.
func (f *function) inline(site *node, callee *function) []*node {
	in := inlining{function: f, site: site, call: site.inst.(*build.Call), callee: callee, values: make(map[*node]value, callee.size)}
	copies := in.bindArguments()
	in.cloneBody()
	in.prune()
	in.hoistAllocas(copies)
	in.promiseResult()
	in.splice()
	in.mergeAttrs()
	return slices.DeleteFunc(in.calls, func(n *node) bool { return n.block == nil })
}

// bindArguments returns the copies that it makes of arguments passed by value.
func (in *inlining) bindArguments() (copies []*node) {
	for i, param := range in.callee.fn.Params {
		arg, attrs := in.call.Args[i], in.callee.fn.Attrs.Param(i)
		if byValue, ok := attrs.Get("byval"); ok {
			align := max(int(attrNumber(attrs, "align")), in.layout.PreferredAlign(byValue.Type))
			private := in.b.Alloca(byValue.Type, nil, align, build.NameOf(arg))
			copies = append(copies, in.place(in.entry.first))
			in.b.MemTransfer("memcpy", private, align, arg, 1, build.Int(build.I64, in.layout.StoreSize(byValue.Type)), false)
			arg = in.b.Reinterpret(private, param.Typ, "")
			in.place(in.site)
		}
		in.values[in.node(param)] = arg
	}
	return copies
}

// cloneBody copies the callee's blocks to follow the call's. No edge leads to them yet.
func (in *inlining) cloneBody() {
	var clones []*node
	last := in.site.block
	in.callee.reachable()
	for b := range in.callee.blocks {
		last = in.namedBlock(suffixed(b.label, ".i"), last)
		in.values[b.edges], in.blocks, last.index = last.label, append(in.blocks, last), b.index
		for n := range b.instructions {
			clone := in.newNode(cloneInstruction(n.inst))
			last.insert(clone, nil)
			clones = append(clones, clone)
			if clone.value != nil {
				in.values[n] = clone.value
				in.fn.Label(clone.value, suffixed(n.value, ".i"))
			}
		}
	}
	for _, n := range clones {
		in.translate(n)
		in.track(n)
	}
}

// cloneInstruction returns an unnamed copy that shares no operand with the original.
func cloneInstruction(inst any) any {
	duplicate := reflect.New(reflect.TypeOf(inst).Elem())
	duplicate.Elem().Set(reflect.ValueOf(inst).Elem())
	clone := duplicate.Interface()
	switch clone := clone.(type) {
	case *build.GEP:
		clone.Indices = slices.Clone(clone.Indices)
	case *build.Phi:
		clone.Incs = cloneEach(clone.Incs)
	case *ir.TermSwitch:
		clone.Cases = cloneEach(clone.Cases)
	case *build.Call:
		clone.Args, clone.OperandBundles, clone.Tail = slices.Clone(clone.Args), cloneEach(clone.OperandBundles), enum.TailNone
		for _, bundle := range clone.OperandBundles {
			bundle.Inputs = slices.Clone(bundle.Inputs)
		}
	}
	if local, ok := clone.(build.Local); ok {
		local.SetName("")
	}
	return clone
}

func cloneEach[T any](list []*T) (clones []*T) {
	for _, item := range list {
		clones = append(clones, new(*item))
	}
	return clones
}

// translate makes a clone refer to the caller's values.
func (in *inlining) translate(n *node) {
	switch inst := n.inst.(type) {
	case *build.Phi:
		for _, edge := range inst.Incs {
			edge.Pred = in.values[in.node(edge.Pred)]
		}
	case *build.Call:
		in.passOnPromises(inst)
		in.calls = append(in.calls, n)
	}
	for _, slot := range slots(n.inst) {
		if original := in.node(*slot); original != nil {
			*slot = in.values[original]
		}
	}
}

// passOnPromises repeats what the call says of an argument at an inner call that is given that very argument.
func (in *inlining) passOnPromises(inner *build.Call) {
	for i, arg := range inner.Args {
		param, ok := arg.(*ir.Param)
		if !ok || inner.Attrs.Param(i).Has("byval") {
			continue
		}
		outer := in.call.Attrs.Param(slices.Index(in.callee.fn.Params, param))
		for _, name := range [...]string{"align", "nonnull"} {
			if attr, ok := outer.Get(name); ok && !outer.Has("byval") && !inner.Attrs.Param(i).Has(name) {
				inner.Attrs.SetParam(i, inner.Attrs.Param(i).With(attr.Name+attr.Value))
			}
		}
	}
}

// prune drops the copies of unreachable blocks, and joins those that follow one another.
func (in *inlining) prune() {
	for _, b := range in.blocks {
		if b.index < 0 {
			in.leave(b)
		}
	}
	for _, b := range in.blocks[1:] {
		if b.index < 0 {
			in.removeBlock(b)
		} else {
			in.mergeIntoPredecessor(b)
		}
	}
	in.blocks = slices.DeleteFunc(in.blocks, func(b *block) bool { return b.removed })
}

func (in *inlining) returns() (list []*node) {
	for _, b := range in.blocks {
		if is[*ir.TermRet](b.last.inst) {
			list = append(list, b.last)
		}
	}
	return list
}

// hoistAllocas moves fixed allocas to the caller's entry, and frees the others on return.
func (in *inlining) hoistAllocas(fixed []*node) {
	start, dynamic := in.entry.first, false
	for _, b := range in.blocks {
		for n := range b.instructions {
			switch alloca, ok := n.inst.(*ir.InstAlloca); {
			case !ok:
			case b != in.blocks[0] || alloca.NElems != nil && !build.IsConstant(alloca.NElems):
				dynamic = true
			case n.useCount == 0:
				in.erase(n)
			default:
				in.move(n, start)
				in.markLifetime(n)
			}
		}
	}
	for _, n := range fixed {
		in.markLifetime(n)
	}
	if dynamic {
		saved := in.b.Intrinsic("stacksave", build.Ptr(in.layout.AllocaSpace))
		in.fn.Label(saved, "savedstack")
		in.place(in.blocks[0].first)
		in.onReturn("stackrestore", saved)
	}
}

func (in *inlining) markLifetime(alloca *node) {
	if in.Level > 0 && !some(alloca.uses, func(u *use) bool { return isLifetimeMarker(u.user.inst) }) {
		in.b.Intrinsic("lifetime.start", build.Void, alloca.value)
		in.place(in.site)
		in.onReturn("lifetime.end", alloca.value)
	}
}

func (in *inlining) onReturn(intrinsic string, arg value) {
	for _, ret := range in.returns() {
		in.b.Intrinsic(intrinsic, build.Void, arg)
		in.place(ret)
	}
}

// promiseResult passes the call's promise of a defined result on to a call whose result is returned straight away.
func (in *inlining) promiseResult() {
	if !resultAttrs(in.call).Has("noundef") {
		return
	}
	for _, ret := range in.returns() {
		if inner, ok := ret.operand(0).(*build.Call); ok && ret.prev != nil && ret.prev.inst == inner {
			inner.Attrs.Result = inner.Attrs.Result.With("noundef")
		}
	}
}

// splice puts the copied blocks in the place of the call.
func (in *inlining) splice() {
	site, first, returns := in.site, in.blocks[0], in.returns()
	head := site.block
	if len(in.blocks) == 1 && len(returns) == 1 {
		in.moveBody(first, site)
		in.passResult(returns[0])
		in.removeBlock(first)
		return
	}
	exit := in.namedBlock(in.callee.fn.GlobalName+".exit", in.blocks[len(in.blocks)-1])
	moveTail(site, exit)
	moveTail(first.first, head)
	in.removeBlock(first)
	if len(returns) == 1 {
		last := returns[0].block
		in.moveBody(last, site)
		in.passResult(returns[0])
		in.redirect(last.edges, exit.label)
		in.removeBlock(last)
		return
	}
	if site.useCount > 0 {
		phi := in.newPhi(exit, site.value.Type(), "")
		for _, ret := range returns {
			in.addIncoming(phi, ret.operand(0), ret.block)
		}
		in.takeName(phi.value, site.value)
		if in.redirect(site, phi.value); len(returns) == 0 {
			in.substitute(phi, build.Poison(site.value.Type()))
		}
	}
	for _, ret := range returns {
		in.setTerminator(ret.block, &ir.TermBr{Target: exit.label})
	}
	in.erase(site)
}

func (in *inlining) passResult(ret *node) {
	if len(ret.operands) > 0 {
		in.redirect(in.site, ret.operand(0))
	}
	in.erase(in.site)
}

// mergeAttrs keeps the caller's attributes true of its new code.
func (in *inlining) mergeAttrs() {
	const key = "min-legal-vector-width"
	attrs, inner := &in.fn.Attrs.Func, in.callee.fn.Attrs.Func
	if width, ok := inner.Get(key); !ok {
		*attrs = attrs.Without(key)
	} else if attrs.Has(key) && attrNumber(inner, key) > attrNumber(*attrs, key) {
		*attrs = attrs.WithString(key, width.Value)
	}
}
