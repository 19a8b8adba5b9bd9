package llvmgen

import (
	"slices"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"golit/compiler/llvm/build"
	"golit/compiler/symbols"
	"golit/compiler/types"
)

// vtableHeader counts the slots before the first function: the offset to the top, and the type information.
const vtableHeader = 2

func (g *generator) slotType() build.Type { return build.Ptr(g.target.GlobalsSpace) }

// vtable returns the vtable of a class. If this unit defines it, that happens once the current function is done.
func (g *generator) vtable(r *types.Record) *ir.Global {
	name := "_ZTV" + g.symbols.Mangler.Type(types.Of(r))
	if known, ok := g.module.Lookup(name).(*ir.Global); ok {
		return known
	}
	content := build.StructOf(build.ArrayOf(int64(vtableHeader+len(g.symbols.VirtualFuncs(r))), g.slotType()))
	table := g.module.NewGlobal(name, content, g.target.GlobalsSpace)
	table.Immutable, table.UnnamedAddr, table.Align = true, enum.UnnamedAddrUnnamedAddr, ir.Align(g.module.Layout.Align(g.slotType()))
	binding, defined := g.symbols.ClassBinding(r)
	if g.bindGlobal(table, binding); defined {
		g.symbols.Later(func() { g.fillVTable(table, r) })
	}
	return table
}

func (g *generator) fillVTable(table *ir.Global, r *types.Record) {
	if table.Init != nil {
		return
	}
	null := build.Null(g.slotType())
	slots := []build.Constant{null, null}
	if !g.lang.IsDevice && !g.lang.IsOpenCL() {
		slots[1] = g.typeInfo(r)
	}
	for _, sym := range g.symbols.VirtualFuncs(r) {
		slot := null
		if g.symbols.IsOnThisSide(sym.Decl) {
			slot = build.InSpace(g.virtualTarget(sym), g.target.GlobalsSpace)
		}
		slots = append(slots, slot)
	}
	table.Init = build.Struct(false, build.Aggregate(build.ElemType(table.ContentType, 0), slots))
}

func (g *generator) virtualTarget(sym *symbols.Func) build.Constant {
	name := "__cxa_pure_virtual"
	if sym.Decl.Deleted {
		name = "__cxa_deleted_virtual"
	} else if !sym.Decl.Pure {
		return g.funcPointer(sym.Decl, sym.Variant)
	}
	trap := g.runtimeFunc(name, build.FuncOf(build.Void))
	if fn, ok := trap.(*build.Func); ok {
		fn.UnnamedAddr = enum.UnnamedAddrUnnamedAddr
	}
	return trap
}

// vtablePointer returns what the objects of a class point to: the first function in its vtable.
func (g *generator) vtablePointer(r *types.Record) build.Constant {
	table, size := g.vtable(r), g.module.Layout.Size(g.slotType())
	zero := build.Null(build.I32)
	point := build.ConstGEP(table.ContentType, table, build.InBounds, zero, zero, build.Int(build.I32, vtableHeader)).(*build.ConstExpr)
	point.InRange = [2]int64{-vtableHeader * size, int64(len(g.symbols.VirtualFuncs(r))) * size}
	return point
}

// typeInfo returns the run-time type information of a class.
func (g *generator) typeInfo(r *types.Record) build.Constant {
	mangled := g.symbols.Mangler.Type(types.Of(r))
	if known := g.module.Lookup("_ZTI" + mangled); known != nil {
		return known
	}
	binding, defined := g.symbols.ClassBinding(r)
	add := func(name string, content build.Type) *ir.Global {
		global := g.module.NewGlobal(name, content, g.target.GlobalsSpace)
		global.Immutable = true
		g.bindGlobal(global, binding)
		return global
	}
	info := add("_ZTI"+mangled, g.slotType())
	if !defined {
		return info
	}
	kind, text := typeInfoKind(r), build.Bytes(mangled+"\x00")
	fields := []build.Constant{g.typeInfoVTable(kind)}
	name := add("_ZTS"+mangled, text.Type())
	name.Init, name.Align = text, 1
	info.Init = build.Struct(false, slices.Concat(fields, []build.Constant{name}, g.baseInfo(r, kind))...)
	info.ContentType, info.Align = info.Init.Type(), g.pointerAlign()
	return info
}

// The runtime's classes of type information, as they are mangled.
const (
	rootClassInfo     = "17__class_type_info"
	singleBaseInfo    = "20__si_class_type_info"
	multipleBasesInfo = "21__vmi_class_type_info"
)

func typeInfoKind(r *types.Record) string {
	switch {
	case len(r.Bases) == 0:
		return rootClassInfo
	case len(r.Bases) == 1 && r.Bases[0].Access == types.Public && (r.Bases[0].Record.Dynamic == r.Dynamic || holdsNothing(r.Bases[0].Record)):
		return singleBaseInfo
	}
	return multipleBasesInfo
}

func (g *generator) typeInfoVTable(kind string) build.Constant {
	name := "_ZTVN10__cxxabiv1" + kind + "E"
	table := g.module.Lookup(name)
	if table == nil {
		table = g.module.NewGlobal(name, build.ArrayOf(0, g.slotType()), g.target.GlobalsSpace)
	}
	return build.ConstGEP(g.slotType(), table, build.InBounds, build.Int(g.sizeType(), vtableHeader))
}

func (g *generator) baseInfo(r *types.Record, kind string) []build.Constant {
	switch kind {
	case rootClassInfo:
		return nil
	case singleBaseInfo:
		return []build.Constant{g.typeInfo(r.Bases[0].Record)}
	}
	const isPublic, offsetShift = 2, 8
	fields := []build.Constant{flag32(repeatsBase(r, map[*types.Record]bool{})), build.Int(build.I32, int64(len(r.Bases)))}
	for i, base := range r.Bases {
		flags := g.layouts.Record(r).Bases[i] << offsetShift
		if base.Access == types.Public {
			flags |= isPublic
		}
		fields = append(fields, g.typeInfo(base.Record), build.Int(g.sizeType(), flags))
	}
	return fields
}

func repeatsBase(r *types.Record, seen map[*types.Record]bool) bool {
	return slices.ContainsFunc(r.Bases, func(base types.Base) bool {
		repeated := seen[base.Record]
		seen[base.Record] = true
		return repeated || repeatsBase(base.Record, seen)
	})
}
