package llvmgen

import (
	"maps"
	"slices"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"golit/compiler/ast"
	"golit/compiler/lang"
	"golit/compiler/llvm/build"
	"golit/compiler/symbols"
	"golit/compiler/target"
)

// globalLists holds the contents of LLVM's special arrays.
type globalLists struct {
	used, compilerUsed        []build.Constant
	constructors, destructors []startupEntry
}

// A startupEntry is a function that runs when the program starts or ends.
type startupEntry struct {
	priority int64
	fn       build.Constant
	data     build.Constant // the variable that it is dropped with, or nil
}

const defaultPriority = 65535

func priorityOf(attr *ast.Attr) int64 {
	if len(attr.Ints) == 0 {
		return defaultPriority
	}
	return attr.Ints[0]
}

// finishModule adds what follows the last definition.
func (g *generator) finishModule() {
	g.finishStartup()
	g.finishGPUModule()
	g.addStartupList("llvm.global_ctors", g.lists.constructors)
	g.addStartupList("llvm.global_dtors", g.lists.destructors)
	g.addGPUMarkers()
	g.addUsedList("llvm.used", g.lists.used)
	g.addUsedList("llvm.compiler.used", g.lists.compilerUsed)
	if len(g.replacements) > 0 {
		g.module.Replace(g.replacements)
		g.module.Erase(slices.Collect(maps.Keys(g.replacements))...)
	}
	g.checkAliases()
	g.addLibraries()
	g.addModuleFlags()
	g.addVersions()
}

// arrayOf returns an array of constants of one type, of which there is at least one.
func arrayOf(elems []build.Constant) build.Constant {
	return build.Aggregate(build.ArrayOf(int64(len(elems)), elems[0].Type()), elems)
}

// plainGlobal adds a variable of the compiler's own.
func (g *generator) plainGlobal(name string, linkage enum.Linkage, init build.Constant) *ir.Global {
	global := g.module.NewGlobal(name, init.Type(), g.target.GlobalsSpace)
	global.Init, global.Linkage = init, linkage
	return global
}

func (g *generator) addStartupList(name string, entries []startupEntry) {
	var elems []build.Constant
	for _, entry := range entries {
		data := build.Null(g.pointerType(lang.Default))
		if entry.data != nil {
			data = build.InSpace(entry.data, build.SpaceOf(data))
		}
		elems = append(elems, build.Struct(false, build.Int(build.I32, entry.priority), entry.fn, data))
	}
	if elems != nil {
		init := arrayOf(elems)
		list := g.module.NewGlobal(name, init.Type(), 0)
		list.Init, list.Linkage = init, enum.LinkageAppending
	}
}

func (g *generator) flatPointers(list []build.Constant) []build.Constant {
	flat := make([]build.Constant, len(list))
	for i, symbol := range list {
		flat[i] = build.InSpace(symbol, g.target.AddrSpace(lang.Default))
	}
	return flat
}

func (g *generator) addUsedList(name string, list []build.Constant) {
	if len(list) > 0 {
		g.plainGlobal(name, enum.LinkageAppending, arrayOf(g.flatPointers(list))).Section = "llvm.metadata"
	}
}

// addGPUMarkers keeps what only the host refers to linked into the device image, and gives a HIP unit its identity.
func (g *generator) addGPUMarkers() {
	var external []build.Constant
	for _, decl := range g.symbols.ExternalUsedByHost() {
		if v, ok := decl.(*ast.Var); ok {
			external = append(external, g.varPointer(v))
		} else {
			external = append(external, g.funcPointer(decl.(*ast.Func), symbols.Whole))
		}
	}
	if external != nil {
		list := g.plainGlobal("__clang_gpu_used_external", enum.LinkageInternal, arrayOf(g.flatPointers(external)))
		g.lists.compilerUsed = append(g.lists.compilerUsed, list)
	}
	if g.lang.HIP {
		id := g.plainGlobal("__hip_cuid_"+g.symbols.UnitID(), enum.LinkageNone, build.Null(build.I8))
		g.lists.compilerUsed = append(g.lists.compilerUsed, id)
	}
}

// How a module flag merges with that of another module.
const (
	mustAgree   = 1
	shouldAgree = 2
	overrides   = 4
)

func (g *generator) addFlag(merging int, name string, value any) {
	g.module.AddNamed("llvm.module.flags", g.module.Node(merging, name, value))
}

// startModule adds what precedes the first definition.
func (g *generator) startModule() {
	if g.target.Arch == target.X86 {
		g.addFlag(mustAgree, "NumRegisterParameters", 0)
	}
	if g.lang.SDKVersion != "" {
		g.addFlag(shouldAgree, "SDK Version", g.sdkVersion())
	}
}

// addLibraries names the libraries that #pragma comment asks for. Device code is not linked with them.
func (g *generator) addLibraries() {
	for _, name := range g.symbols.Unit.Libraries {
		if !g.lang.IsDevice {
			g.module.AddNamed("llvm.dependent-libraries", g.module.Node(name))
		}
	}
}

func (g *generator) addModuleFlags() {
	if g.target.IsAMDGPU() || g.target.IsAMDSPIRV() {
		if version := g.codegen.CodeObjectVersion; version != 0 {
			g.addFlag(mustAgree, "amdhsa_code_object_version", version)
		}
		if g.lang.HIP && g.codegen.BufferedPrintf {
			g.addFlag(mustAgree, "amdgpu_printf_kind", "buffered")
		} else if g.lang.HIP {
			g.addFlag(mustAgree, "amdgpu_printf_kind", "hostcall")
		}
	}
	g.addFlag(mustAgree, "wchar_size", g.target.WCharSize())
	if g.lang.IsDevice && g.target.Arch == target.NVPTX {
		flushes := 0
		if mode := g.codegen.DenormalF32; mode != "" && !strings.HasPrefix(mode, "ieee") {
			flushes = 1
		}
		g.addFlag(overrides, "nvvm-reflect-ftz", flushes)
	}
	if g.target.Microsoft {
		g.addFlag(mustAgree, "MaxTLSAlign", 1<<16)
	}
}

func (g *generator) sdkVersion() build.Constant {
	var parts []build.Constant
	for _, n := range g.lang.SDKRelease() {
		parts = append(parts, build.Int(build.I32, int64(n)))
	}
	return arrayOf(parts)
}

func (g *generator) addVersions() {
	if version := g.lang.OpenCL; version != 0 || g.lang.IsDevice && g.target.Arch == target.SPIRV {
		if g.lang.CUDA && !g.lang.HIP {
			version = 200
		}
		g.module.AddNamed("opencl.ocl.version", g.module.Node(version/100, version%100/10))
		if cxx := g.lang.OpenCLCPlusPlus; cxx != 0 {
			g.module.AddNamed("opencl.cxx.version", g.module.Node(cxx/100, cxx%100/10))
		}
		if g.target.Arch == target.SPIR && version < 200 {
			g.module.AddNamed("opencl.spir.version", g.module.Node(1, 2))
		} else if g.target.Arch == target.SPIR {
			g.module.AddNamed("opencl.spir.version", g.module.Node(version/100, 0))
		}
	}
	if g.codegen.Ident != "" {
		g.module.AddNamed("llvm.ident", g.module.Node(g.codegen.Ident))
	}
	if tag := g.errnoTag(); tag != nil {
		g.module.AddNamed("llvm.errno.tbaa", tag)
	}
}
