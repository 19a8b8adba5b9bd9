package opt

import (
	"slices"
	"strings"

	"github.com/llir/llvm/ir"

	"golit/compiler/llvm/build"
)

// maxGrowth is how many values inlining may bring a module to. Calls that remain stay calls.
const maxGrowth = 4 << 20

// A site is an instruction with the function that it is in.
type site struct {
	in   *function
	node *node
}

// inlineAlways inlines every call of an alwaysinline function, and removes those that are left unused.
func (o *optimizer) inlineAlways() {
	sites := o.alwaysInlineSites()
	if len(sites) == 0 {
		return
	}
	for _, fn := range slices.Clone(o.module.Funcs) {
		if len(sites[fn]) == 0 || !o.graph(fn).isInlinable() {
			continue
		}
		for _, s := range slices.Backward(sites[fn]) {
			if len(o.nodes) > maxGrowth {
				return
			}
			for _, call := range s.in.inline(s.node, o.graph(fn)) {
				if callee := alwaysInlined(call.inst); callee != nil {
					sites[callee] = append(sites[callee], site{s.in, call})
				}
			}
		}
	}
	o.removeUnused(func(symbol constant) bool {
		fn, ok := symbol.(*build.Func)
		return ok && len(fn.Blocks) > 0 && fn.Attrs.Func.Has("alwaysinline")
	})
}

// alwaysInlined returns the definition that inst calls if the call must be inlined, or nil.
func alwaysInlined(inst any) *build.Func {
	callee := calleeOf(inst)
	if callee == nil || len(callee.Blocks) == 0 || !promises(inst.(*build.Call), "alwaysinline") || inst.(*build.Call).Attrs.Func.Has("noinline") {
		return nil
	}
	return callee
}

// alwaysInlineSites builds no graph for a function that has no such call, which keeps -O0 cheap.
func (o *optimizer) alwaysInlineSites() map[*build.Func][]site {
	sites := map[*build.Func][]site{}
	for _, fn := range o.module.Funcs {
		if o.graphs[fn] == nil && !slices.ContainsFunc(fn.Blocks, func(b *ir.Block) bool {
			return slices.ContainsFunc(b.Insts, func(inst ir.Instruction) bool { return alwaysInlined(inst) != nil })
		}) {
			continue
		}
		f := o.graph(fn)
		for n := range f.instructions {
			if callee := alwaysInlined(n.inst); callee != nil {
				sites[callee] = append(sites[callee], site{f, n})
			}
		}
	}
	return sites
}

// isInlinable reports whether f's body means the same inside another function.
func (f *function) isInlinable() bool {
	return !some(f.instructions, func(n *node) bool {
		call, ok := n.inst.(*build.Call)
		return ok && (call.Callee == value(f.fn) || promises(call, "returns_twice") || intrinsicOf(call) == "va_start")
	})
}

// calleesFirst orders the optimisable functions so that each follows those that it calls, recursion aside. It counts their calls too.
func (o *optimizer) calleesFirst() (order []*function) {
	o.calls = map[*build.Func]int{}
	seen := map[*function]bool{}
	// The depth of this walk is at most the number of functions.
	var visit func(f *function)
	visit = func(f *function) {
		if seen[f] {
			return
		}
		seen[f] = true
		for n := range f.instructions {
			if callee := calleeOf(n.inst); callee != nil && isOptimizable(callee) {
				o.calls[callee]++
				visit(o.graph(callee))
			}
		}
		order = append(order, f)
	}
	for f := range o.optimizable {
		visit(f)
	}
	return order
}

// inlineSmallCallees inlines the calls that cost more than their callees' bodies are likely to.
func (f *function) inlineSmallCallees() {
	var sites []*node
	for n := range f.instructions {
		if callee := calleeOf(n.inst); callee != nil && len(callee.Blocks) > 0 {
			sites = append(sites, n)
			f.edits++ // the callee's new attributes may allow more
		}
	}
	for _, site := range slices.Backward(sites) {
		callee := f.graph(calleeOf(site.inst))
		if call := site.inst.(*build.Call); len(f.nodes) < maxGrowth && f.mayInline(call, callee) && callee.costsAtMost(f.allowance(call, callee)) {
			for _, inner := range f.inline(site, callee) {
				f.calls[calleeOf(inner.inst)]++
			}
		}
	}
}

func (f *function) mayInline(call *build.Call, callee *function) bool {
	if !callee.final || promises(call, "noinline") || isInterposable(callee.fn.Linkage) || call.CallingConv != callee.fn.CallingConv {
		return false
	}
	return all([]string{"target-cpu", "target-features", "null_pointer_is_valid", "denormal-fp-math", "denormal-fp-math-f32"}, func(name string) bool {
		ours, _ := f.fn.Attrs.Func.Get(name)
		theirs, _ := callee.fn.Attrs.Func.Get(name)
		return ours.Name == theirs.Name && ours.Value == theirs.Value
	})
}

// The inliner's costs, in plain instructions.
const (
	callCost        = 5
	ordinaryBudget  = 45
	hintedBudget    = 65
	optSizeBudget   = 10
	gpuFactor       = 11 // calls are that much dearer on a GPU
	lastCallBenefit = 3000
)

// allowance returns how large a callee is worth inlining at a call.
func (f *function) allowance(call *build.Call, callee *function) int {
	budget := ordinaryBudget
	switch attrs := f.fn.Attrs.Func; {
	case attrs.Has("minsize"):
		budget = 1
	case attrs.Has("optsize"):
		budget = optSizeBudget
	case callee.fn.Attrs.Func.Has("inlinehint"):
		budget = hintedBudget
	}
	if f.amdgpu || strings.HasPrefix(f.module.Triple, "nvptx") {
		budget *= gpuFactor
	}
	if len(callee.reachable()) == 1 {
		budget += budget / 2
	}
	if isInternal(callee.fn.Linkage) && f.calls[callee.fn] == 1 {
		budget += lastCallBenefit
	}
	return budget + callCost + 1 + len(call.Args)
}

// costsAtMost reports whether f is small enough, and has nothing that inlining would make worse.
func (f *function) costsAtMost(budget int) bool {
	for n := range f.instructions {
		switch inst := n.inst.(type) {
		case *ir.InstAlloca:
			if n.block != f.entry || f.allocaSize(inst) < 0 {
				return false
			}
		case *build.Call:
			if promises(inst, "noduplicate") {
				return false
			} else if intrinsicOf(inst) == "" {
				budget -= callCost + len(inst.Args)
			}
			budget--
		case *build.Phi, *ir.TermBr, *ir.TermRet:
		default:
			budget--
		}
		if budget < 0 {
			return false
		}
	}
	return f.isInlinable()
}
