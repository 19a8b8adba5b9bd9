// Package opt optimises a module without changing its meaning.
//
// It aims at the text that clang's optimiser gives for straight-line code, so
// its passes choose LLVM's canonical forms and names. docs/optimiser.md lists
// what it does and where it stops.
package opt

import (
	"strings"

	"golit/compiler/llvm/build"
)

// Options choose what Run does.
type Options struct {
	// Level is the number after -O. At 0, only calls of alwaysinline functions change.
	Level int
	// Internalize hides every definition that an AMDGPU kernel's host cannot reach.
	Internalize bool
}

// An optimizer holds the graphs of one module's functions.
type optimizer struct {
	Options
	module *build.Module
	layout *build.Layout
	amdgpu bool

	nodes  []*node // by the ID of a local value; the first is nil
	graphs map[*build.Func]*function
	calls  map[*build.Func]int // how many uses each function has, for the inliner
}

// A modulePass is one step of the pipeline.
type modulePass struct {
	minLevel int
	run      func(*optimizer)
}

var pipeline = [...]modulePass{
	{1, (*optimizer).internalize},
	{1, (*optimizer).completeDeclarations},
	{1, (*optimizer).simplifyAll},
	{1, (*optimizer).optimizeGlobals},
	{0, (*optimizer).inlineAlways},
	{1, (*optimizer).optimizeBottomUp},
	{1, (*optimizer).optimizeGlobals},
	{1, (*optimizer).finishAll},
}

// simplifications feed one another, so they run in turn until none finds work.
var simplifications = [...]func(*function){
	(*function).cleanControlFlow,
	(*function).splitAllocas,
	(*function).reuseValues,
	(*function).combine,
}

// refinements run once a function's callees are final. They would hide work from the simplifications.
var refinements = [...]func(*function){
	(*function).narrowAddressSpaces,
	(*function).reassociate,
	(*function).removeDeadStores,
	(*function).removeDeadCycles,
	(*function).sinkCommonTails,
}

// maxRounds bounds every search for a fixed point.
const maxRounds = 12

// Run optimises m in place.
func Run(m *build.Module, options Options) {
	o := &optimizer{Options: options, module: m, layout: m.Layout, amdgpu: strings.HasPrefix(m.Triple, "amdgcn"),
		nodes: []*node{nil}, graphs: map[*build.Func]*function{}}
	for _, pass := range pipeline {
		if options.Level >= pass.minLevel {
			pass.run(o)
		}
	}
	for _, f := range o.graphs {
		f.writeBack()
	}
}

func isOptimizable(fn *build.Func) bool { return len(fn.Blocks) > 0 && !fn.Attrs.Func.Has("optnone") }

// optimizable yields the graphs of the functions that have a body and allow optimisation.
func (o *optimizer) optimizable(yield func(*function) bool) {
	for _, fn := range o.module.Funcs {
		if isOptimizable(fn) && !yield(o.graph(fn)) {
			return
		}
	}
}

func (o *optimizer) simplifyAll() {
	for f := range o.optimizable {
		f.simplify()
	}
}

// simplify runs the simplifications, unless nothing has changed since they last ran.
func (f *function) simplify() {
	if f.edits == f.simplifiedAt {
		return
	}
	const count = len(simplifications)
	for i, idle := 0, 0; idle < count && i < maxRounds*count; i++ {
		before := f.edits
		simplifications[i%count](f)
		if idle++; f.edits != before {
			idle = 0
		}
	}
	f.simplifiedAt = f.edits
}

// optimizeBottomUp visits callees before their callers, so that what is learnt about one helps the other.
func (o *optimizer) optimizeBottomUp() {
	for _, f := range o.calleesFirst() {
		f.inlineSmallCallees()
		f.inferParamAttrs()
		f.simplify()
		for _, refine := range refinements {
			refine(f)
		}
		f.simplify()
		f.inferAttrs()
		f.final = true
	}
}

func (o *optimizer) finishAll() {
	for f := range o.optimizable {
		f.simplify()
		f.raiseAlignments()
		f.markUnclobbered()
		f.markTailCalls()
	}
	o.removeDeadSymbols()
}
