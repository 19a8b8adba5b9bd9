package opt

import (
	"slices"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"golit/compiler/llvm/build"
)

// A symbolUse sums up what a module does with a variable or a function.
type symbolUse struct {
	observed bool // its address is compared, stored or passed on, or an access is volatile or atomic
	loaded   bool
	stores   []site
	calls    []*build.Call
	users    []*function
}

// eachSymbol visits the variables, aliases and functions that a constant mentions.
func eachSymbol(c constant, visit func(symbol constant)) {
	switch c.(type) {
	case *ir.Global, *ir.Alias, *build.Func:
		visit(c)
	}
	for _, part := range build.Parts(c) {
		eachSymbol(part, visit)
	}
}

// eachConstant visits the constants that a symbol's definition holds. The use is nil outside a graph.
func (o *optimizer) eachConstant(symbol constant, visit func(c constant, u *use)) {
	switch symbol := symbol.(type) {
	case *ir.Global:
		visit(symbol.Init, nil)
	case *ir.Alias:
		visit(symbol.Aliasee, nil)
	case *build.Func:
		if f := o.graphs[symbol]; f != nil {
			for n := range f.instructions {
				for _, u := range n.operands {
					if u.of == nil && build.IsConstant(*u.slot) {
						visit((*u.slot).(constant), u)
					}
				}
			}
			return
		}
		symbol.EachOperand(func(operand *value) {
			if c, ok := (*operand).(constant); ok {
				visit(c, nil)
			}
		})
	}
}

// symbols yields every variable, alias and function, with its linkage and whether it is defined.
func (o *optimizer) symbols(visit func(symbol constant, linkage enum.Linkage, defined bool)) {
	for _, g := range o.module.Globals {
		visit(g, g.Linkage, g.Init != nil)
	}
	for _, a := range o.module.Aliases {
		visit(a, a.Linkage, true)
	}
	for _, fn := range o.module.Funcs {
		visit(fn, fn.Linkage, len(fn.Blocks) > 0)
	}
}

func (o *optimizer) symbolUses() map[constant]*symbolUse {
	uses := map[constant]*symbolUse{}
	o.symbols(func(symbol constant, _ enum.Linkage, _ bool) { uses[symbol] = &symbolUse{} })
	o.symbols(func(owner constant, _ enum.Linkage, defined bool) {
		var f *function
		if fn, ok := owner.(*build.Func); ok && defined {
			f = o.graph(fn)
		}
		o.eachConstant(owner, func(c constant, u *use) {
			eachSymbol(c, func(symbol constant) {
				if sum := uses[symbol]; u == nil || o.placeAt(c, 0).object != value(symbol) {
					sum.observed = true
				} else {
					sum.users = append(sum.users, f)
					sum.add(f, u, 0)
				}
			})
		})
	})
	return uses
}

func (sum *symbolUse) add(f *function, u *use, depth int) {
	n := u.user
	b, isBulk := bulkOf(n.inst)
	switch call, isCall := n.inst.(*build.Call); {
	case is[*ir.InstLoad](n.inst) && !isVolatile(n.inst), isBulk && u.slot == &b.call.Args[1]:
		sum.loaded = true
	case is[*ir.InstStore](n.inst) && !isVolatile(n.inst) && u == n.operands[1], isBulk:
		sum.stores = append(sum.stores, site{f, n})
	case isCall && u == n.operands[0]:
		sum.calls = append(sum.calls, call)
	case derivesPointer(n) && !is[*build.Phi](n.inst) && depth < maxDepth:
		sum.loaded = sum.loaded || is[*build.Select](n.inst) // a store through it may be to something else
		for next := range n.uses {
			sum.add(f, next, depth+1)
		}
	default:
		sum.observed = true
	}
}

// optimizeGlobals acts on what the module never does with each symbol.
func (o *optimizer) optimizeGlobals() {
	o.removeUnused(func(symbol constant) bool {
		fn, ok := symbol.(*build.Func)
		return !ok || len(fn.Blocks) > 0
	})
	o.sortUsedLists()
	uses := o.symbolUses()
	for _, g := range o.module.Globals {
		if sum := uses[g]; !sum.observed && !strings.HasPrefix(g.GlobalName, "llvm.") {
			dropAddress(&g.UnnamedAddr, g.Linkage)
			if isInternal(g.Linkage) && !g.ExternallyInitialized && !g.Immutable {
				optimizeVariable(g, sum)
			}
		}
	}
	for _, fn := range o.module.Funcs {
		if sum := uses[fn]; !sum.observed && !strings.HasPrefix(fn.GlobalName, "llvm.") {
			dropAddress(&fn.UnnamedAddr, fn.Linkage)
			if isInternal(fn.Linkage) && !fn.Sig.Variadic && (fn.CallingConv == enum.CallingConvNone || fn.CallingConv == enum.CallingConvC) {
				fn.CallingConv = enum.CallingConvFast
				for _, call := range sum.calls {
					call.CallingConv = fn.CallingConv
				}
			}
		}
	}
}

// sortUsedLists orders the symbols that must be kept by name, and moves their lists last.
func (o *optimizer) sortUsedLists() {
	nameOf := func(c constant) string { return build.StripCasts(c).(interface{ Name() string }).Name() }
	for _, name := range [...]string{"llvm.used", "llvm.compiler.used"} {
		if list, ok := o.module.Lookup(name).(*ir.Global); ok {
			slices.SortFunc(build.Parts(list.Init), func(a, b constant) int { return strings.Compare(nameOf(a), nameOf(b)) })
			o.module.Globals = append(slices.DeleteFunc(o.module.Globals, func(g *ir.Global) bool { return g == list }), list)
		}
	}
}

// dropAddress records that only the contents of a symbol matter, at least to this module.
func dropAddress(unnamed *enum.UnnamedAddr, linkage enum.Linkage) {
	if isInternal(linkage) {
		*unnamed = enum.UnnamedAddrUnnamedAddr
	} else if *unnamed == enum.UnnamedAddrNone {
		*unnamed = enum.UnnamedAddrLocalUnnamedAddr
	}
}

// optimizeVariable makes an internal variable constant if nothing writes it, and drops the writes if nothing reads it.
func optimizeVariable(g *ir.Global, sum *symbolUse) {
	switch {
	case len(sum.stores) == 0:
		g.Immutable = true
		for _, f := range sum.users {
			f.edits++
		}
	case !sum.loaded:
		for _, store := range sum.stores {
			if store.node.block != nil && !isSynchronizing(store.node.inst) {
				store.in.erase(store.node)
			}
		}
	}
}

// removeUnused erases the declarations and discardable definitions that pass a test, if nothing that stays needs them.
func (o *optimizer) removeUnused(removable func(symbol constant) bool) {
	live := map[constant]bool{}
	var work []constant
	keep := func(symbol constant) {
		if !live[symbol] {
			live[symbol], work = true, append(work, symbol)
		}
	}
	o.symbols(func(symbol constant, linkage enum.Linkage, defined bool) {
		if defined && !isDiscardable(linkage) || !removable(symbol) {
			keep(symbol)
		}
	})
	for _, def := range o.module.Named {
		for _, entry := range def.Nodes {
			for _, field := range entry.(*build.Node).Fields {
				if c, ok := field.(constant); ok {
					eachSymbol(c, keep)
				}
			}
		}
	}
	for len(work) > 0 {
		o.eachConstant(pop(&work), func(c constant, _ *use) { eachSymbol(c, keep) })
	}
	var dead []constant
	o.symbols(func(symbol constant, _ enum.Linkage, _ bool) {
		if !live[symbol] {
			dead = append(dead, symbol)
		}
	})
	o.module.Erase(dead...)
}

// removeDeadSymbols also drops the bodies that were only there to be inlined.
func (o *optimizer) removeDeadSymbols() {
	for _, fn := range o.module.Funcs {
		if fn.Linkage == enum.LinkageAvailableExternally {
			fn.Linkage, fn.Blocks, fn.Metadata = enum.LinkageNone, nil, nil
			delete(o.graphs, fn)
		}
	}
	o.removeUnused(func(constant) bool { return true })
}

// internalize hides the functions that are not kernels, and the variables that nothing uses.
func (o *optimizer) internalize() {
	if !o.Internalize || !o.amdgpu {
		return
	}
	hide := func(linkage *enum.Linkage, visibility *enum.Visibility, comdat **ir.ComdatDef) {
		*linkage, *visibility, *comdat = enum.LinkageInternal, enum.VisibilityNone, nil
	}
	uses := o.symbolUses()
	for _, g := range o.module.Globals {
		if sum := uses[g]; g.Init != nil && !sum.observed && sum.users == nil && g.Linkage != enum.LinkageAppending && !g.ExternallyInitialized {
			hide(&g.Linkage, &g.Visibility, &g.Comdat)
		}
	}
	for _, fn := range o.module.Funcs {
		if len(fn.Blocks) > 0 && fn.CallingConv != enum.CallingConvAMDGPUKernel && !uses[fn].observed && !isInternal(fn.Linkage) {
			hide(&fn.Linkage, &fn.Visibility, &fn.Comdat)
		}
	}
}
