package llvmgen

import (
	"github.com/llir/llvm/ir/enum"
	lltypes "github.com/llir/llvm/ir/types"

	"golit/compiler/ast"
	"golit/compiler/llvm/build"
	"golit/compiler/target"
)

// The flags of an offloading entry: its kind, and then facts about it.
const (
	managedEntry    = 1
	surfaceEntry    = 2
	textureEntry    = 3
	externEntry     = 1 << 3
	constantEntry   = 1 << 4
	normalizedEntry = 1 << 5
)

// An offloadEntry describes one kernel or variable to LLVM's offloading linker, which then writes the registration code.
type offloadEntry struct {
	decl              ast.Decl
	address, aux      build.Constant
	flags, size, data int64
}

func (g *generator) addOffloadEntries() {
	ptr := build.Ptr(0)
	record := g.module.NewStruct("struct.__tgt_offload_entry")
	record.Opaque = false
	record.Fields = []build.Type{build.I64, build.I16, build.I16, build.I32, ptr, ptr, build.I64, build.I64, ptr}
	for _, k := range g.kernels {
		g.addOffloadEntry(record, offloadEntry{decl: k.decl, address: k.handle, aux: build.Null(ptr)})
	}
	for _, v := range g.deviceVars {
		g.addOffloadEntry(record, g.offloadEntryOf(v))
	}
}

func (g *generator) offloadEntryOf(v deviceVar) offloadEntry {
	e := offloadEntry{decl: v.decl, address: v.global, aux: build.Null(build.Ptr(0)), size: g.module.Layout.Size(v.global.ContentType)}
	switch r := handleRecord(v.decl); {
	case r != nil && r.Surface:
		e.flags, e.data = surfaceEntry, r.Args[1].Int
	case r != nil:
		e.flags, e.data = textureEntry|min(r.Args[2].Int, 1)*normalizedEntry, r.Args[1].Int
	case v.pointer != nil:
		e.flags, e.data, e.aux = managedEntry, int64(v.global.Align), v.pointer
	}
	if !v.decl.Defined {
		e.flags |= externEntry
	}
	if v.decl.Attrs.Has("constant") {
		e.flags |= constantEntry
	}
	return e
}

// offloadKind returns the number of the runtime that an entry is meant for.
func (g *generator) offloadKind() int64 {
	const openMP, cuda, hip = 1, 2, 4
	switch {
	case g.lang.OffloadViaLLVM:
		return openMP
	case g.lang.HIP:
		return hip
	}
	return cuda
}

func (g *generator) addOffloadEntry(record *lltypes.StructType, e offloadEntry) {
	name := g.symbols.DeviceName(e.decl)
	prefix, separator := ".offloading.entry", "."
	if g.target.Arch == target.NVPTX {
		prefix, separator = "$offloading$entry", "$"
	}
	text := g.plainGlobal(prefix+"_name", enum.LinkageInternal, build.Bytes(name+"\x00"))
	text.Immutable, text.UnnamedAddr, text.Section, text.Align = true, enum.UnnamedAddrUnnamedAddr, ".llvm.rodata.offloading", 1
	g.module.AddNamed("llvm.offloading.symbols", g.module.Node(text))
	const version = 1
	entry := g.plainGlobal(prefix+separator+name, enum.LinkageWeak, build.Aggregate(record, []build.Constant{
		build.Null(build.I64), build.Int(build.I16, version), build.Int(build.I16, g.offloadKind()), build.Int(build.I32, e.flags),
		e.address, text, build.Int(build.I64, e.size), build.Int(build.I64, e.data), e.aux}))
	entry.Immutable, entry.Section, entry.Align = true, "llvm_offload_entries", 8
}
