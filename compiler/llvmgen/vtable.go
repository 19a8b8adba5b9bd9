package llvmgen

import (
	"slices"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"golit/compiler/abi"
	"golit/compiler/lang"
	"golit/compiler/llvm/build"
	"golit/compiler/symbols"
	"golit/compiler/types"
)

// vtableHeader counts the slots that come right before the first function: the offset
// to the top, and the type information. The offsets of virtual bases precede them.
const vtableHeader = 2

func headerLength(r *types.Record) int { return vtableHeader + len(symbols.VirtualBases(r)) }

func (g *generator) slotType() build.Type { return build.Ptr(g.target.GlobalsSpace) }

// virtualBaseSlot returns where the offset of a virtual base is, in bytes from where objects point into the vtable.
func (g *generator) virtualBaseSlot(r, base *types.Record) int64 {
	return -int64(vtableHeader+1+slices.Index(symbols.VirtualBases(r), base)) * g.module.Layout.Size(g.slotType())
}

// classTable returns a class's vtable group or its VTT, and whether it has just been added.
func (g *generator) classTable(prefix string, r *types.Record, content build.Type) (table *ir.Global, added bool) {
	name := prefix + g.symbols.Mangler.Type(types.Of(r))
	if known, ok := g.module.Lookup(name).(*ir.Global); ok {
		return known, false
	}
	table = g.module.NewGlobal(name, content, g.target.GlobalsSpace)
	table.Immutable, table.UnnamedAddr, table.Align = true, enum.UnnamedAddrUnnamedAddr, ir.Align(g.module.Layout.Align(g.slotType()))
	binding, _ := g.symbols.ClassBinding(r)
	g.bindGlobal(table, binding)
	return table, true
}

// vtable returns the vtable group of a class. If this unit has its contents, they follow once the current function is done.
func (g *generator) vtable(r *types.Record) *ir.Global {
	var arrays []build.Type
	for _, each := range g.symbols.VTables(r) {
		arrays = append(arrays, build.ArrayOf(int64(headerLength(r)+len(each.Slots)), g.slotType()))
	}
	group, added := g.classTable("_ZTV", r, build.StructOf(arrays...))
	if _, defined := g.symbols.ClassBinding(r); added && (defined || g.copiesVTable(r)) {
		if !defined {
			group.Linkage = enum.LinkageAvailableExternally
		}
		g.symbols.Later(func() { g.defineVTable(r) })
	}
	return group
}

// copiesVTable reports whether the optimiser is shown the contents of a vtable that another unit defines.
func (g *generator) copiesVTable(r *types.Record) bool {
	if g.codegen.OptLevel == 0 || g.lang.Visibility == lang.HiddenVisibility {
		return false
	}
	if slices.ContainsFunc(g.symbols.Slots(r), func(slot symbols.Slot) bool { return slot.Func.Decl.Inline || slot.Shift != 0 }) {
		g.diags.NotImplemented(r.Pos, "optimising with a copy of this class's vtable")
	}
	return true
}

// vttOf returns the table that hands a class's vtable to the constructors and destructors of base subobjects.
func (g *generator) vttOf(r *types.Record) *ir.Global {
	g.vtable(r)
	table, _ := g.classTable("_ZTT", r, build.ArrayOf(1, g.slotType()))
	return table
}

func (g *generator) defineVTable(r *types.Record) {
	group := g.vtable(r)
	if group.Init != nil {
		return
	}
	if symbols.VirtualBases(r) != nil {
		table := g.vttOf(r)
		table.Init, table.Linkage = arrayOf([]build.Constant{g.vtablePointer(r, 0)}), group.Linkage
	}
	number := func(n int64) build.Constant { return build.ConstCast(build.IntToPtr, g.intPtr(n), g.slotType()) }
	info := number(0)
	if !g.lang.IsDevice {
		info = g.typeInfo(r)
	}
	var arrays []build.Constant
	for _, table := range g.symbols.VTables(r) {
		var slots []build.Constant
		for _, base := range slices.Backward(symbols.VirtualBases(r)) {
			slots = append(slots, number(g.layouts.BaseOffset(r, base)))
		}
		slots = append(slots, number(-table.Offset), info)
		for _, slot := range table.Slots {
			slots = append(slots, g.slotValue(slot))
		}
		arrays = append(arrays, arrayOf(slots))
	}
	group.Init = build.Struct(false, arrays...)
}

func (g *generator) slotValue(slot symbols.Slot) build.Constant {
	var target build.Constant
	switch decl := slot.Func.Decl; {
	case !g.symbols.IsOnThisSide(decl):
		return build.Null(g.slotType())
	case decl.Pure:
		target = g.virtualTrap("__cxa_pure_virtual")
	case decl.Deleted:
		target = g.virtualTrap("__cxa_deleted_virtual")
	case slot.Shift != 0:
		if g.codegen.OptLevel > 0 && !g.symbols.Defined(slot.Func.Name) {
			g.diags.NotImplemented(decl.Pos, "optimising with a copy of this function's thunk")
		}
		target = g.thunk(slot)
	default:
		target = g.funcPointer(decl, slot.Func.Variant)
	}
	return build.InSpace(target, g.target.GlobalsSpace)
}

func (g *generator) virtualTrap(name string) build.Constant {
	trap := g.runtimeFunc(name, build.FuncOf(build.Void))
	if fn, ok := trap.(*build.Func); ok {
		fn.UnnamedAddr = enum.UnnamedAddrUnnamedAddr
	}
	return trap
}

// vtablePointer returns what the objects of a class hold for one vtable of its group: the address of the first function.
func (g *generator) vtablePointer(r *types.Record, i int) build.Constant {
	group, size, header := g.vtable(r), g.module.Layout.Size(g.slotType()), int64(headerLength(r))
	point := build.ConstGEP(group.ContentType, group, build.InBounds, build.Null(build.I32), build.Int(build.I32, int64(i)), build.Int(build.I32, header)).(*build.ConstExpr)
	point.InRange = [2]int64{-header * size, int64(len(g.symbols.VTables(r)[i].Slots)) * size}
	return point
}

// thunk declares the function in a slot that moves this to the overrider's class. Its this promises nothing.
func (g *generator) thunk(slot symbols.Slot) *build.Func {
	if known, ok := g.module.Lookup(slot.ThunkName()).(*build.Func); ok {
		return known
	}
	fn := g.module.NewFunc(slot.ThunkName(), g.funcType(g.signature(slot.Func)))
	g.describeThunk(fn, slot.Func, false)
	return fn
}

func (g *generator) describeThunk(fn *build.Func, sym *symbols.Func, defined bool) {
	g.describeFunc(fn, sym, defined)
	if fn.Comdat != nil {
		fn.Comdat = comdatOf(fn.GlobalName, symbols.Binding{Comdat: true})
	}
	this := 0
	if g.signature(sym).Result.Kind == abi.Indirect {
		this++
	}
	fn.Attrs.SetParam(this, fn.Attrs.Param(this).Without("nonnull", "align", "dereferenceable", "dereferenceable_or_null"))
}

// defineThunks follows the definition of a virtual function with those of its thunks.
func (g *generator) defineThunks(sym *symbols.Func) {
	for _, slot := range g.symbols.Slots(sym.Decl.Record()) {
		if slot.Func == sym && slot.Shift != 0 {
			g.defineThunk(slot)
		}
	}
}

func (g *generator) defineThunk(thunk symbols.Slot) {
	fn, sym := g.thunk(thunk), thunk.Func
	if sym.Decl.Signature().Variadic {
		g.diags.NotImplemented(sym.Decl.Pos, "the thunk of a variadic function")
	}
	g.describeThunk(fn, sym, true)
	g.addDefinitionAttributes(fn, sym)
	fn.Attrs.Func = fn.Attrs.Func.Without("mustprogress")
	f := g.newFunction(fn, g.signature(sym))
	f.sym, f.decl = sym, sym.Decl
	f.prologue(sym.Decl.Params)
	this := f.thisOperand(sym.Decl, f.byteOffset(f.self().address, -thunk.Shift, "").ptr)
	args := slices.Insert(f.forwardedParams(), 0, this)
	to := f.calleeOf(sym.Decl, sym.Variant)
	to.tail = true
	f.returnOperand(f.invoke(to, args, slot{address: f.aggregateResult()}))
	f.epilogue()
	g.finishFunc(fn)
}
