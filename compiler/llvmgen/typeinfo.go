package llvmgen

import (
	"slices"

	"github.com/llir/llvm/ir"

	"golit/compiler/llvm/build"
	"golit/compiler/types"
)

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
	case len(r.Bases) == 1 && r.Bases[0].Access == types.Public && !r.Bases[0].Virtual && (r.Bases[0].Record.Dynamic == r.Dynamic || holdsNothing(r.Bases[0].Record)):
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
	const isVirtual, isPublic, offsetShift = 1, 2, 8
	fields := []build.Constant{flag32(repeatsBase(r, map[*types.Record]bool{})), build.Int(build.I32, int64(len(r.Bases)))}
	for i, base := range r.Bases {
		flags := g.layouts.Record(r).Bases[i] << offsetShift
		if base.Virtual {
			flags = g.virtualBaseSlot(r, base.Record)<<offsetShift | isVirtual
		}
		if base.Access == types.Public {
			flags |= isPublic
		}
		fields = append(fields, g.typeInfo(base.Record), build.Int(g.valueType(types.Long.Type()), flags))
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
