package llvmgen

import (
	"slices"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"golit/compiler/ast"
	"golit/compiler/llvm/build"
	"golit/compiler/symbols"
	"golit/compiler/types"
)

// gpuState is what a CUDA or HIP module tells the runtime about.
type gpuState struct {
	handles    map[*ast.Func]*ir.Global
	kernels    []stubbedKernel
	deviceVars []deviceVar

	listsFormats bool // buffered printf has named a format in the metadata
}

// A stubbedKernel is a kernel whose launch stub is defined here.
type stubbedKernel struct {
	decl   *ast.Func
	handle build.Constant
}

// A deviceVar is a variable on the device, or its shadow on the host.
type deviceVar struct {
	decl    *ast.Var
	global  *ir.Global
	pointer *ir.Global // through which a managed variable is reached
}

// registerVar records a variable that the runtime must know, if v is one.
func (g *generator) registerVar(v *ast.Var, global *ir.Global) {
	if g.lang.CUDA && symbols.NeedsRegistration(v) {
		g.deviceVars = append(g.deviceVars, deviceVar{decl: v, global: global})
	}
}

// finishGPUModule keeps the device's variables alive, or has the host register them and its kernels.
func (g *generator) finishGPUModule() {
	g.indirectManagedVars()
	switch {
	case g.lang.IsDevice:
		for _, v := range g.deviceVars {
			if v.global.Init != nil && v.global.Linkage != enum.LinkageInternal && v.decl.Used && !v.decl.Attrs.Has("used") {
				g.lists.compilerUsed = append(g.lists.compilerUsed, v.global)
			}
		}
	case !g.lang.CUDA:
	case g.lang.OffloadViaLLVM || g.codegen.NewOffloadDriver && g.lang.RelocatableDeviceCode:
		g.addOffloadEntries()
	case len(g.kernels)+len(g.deviceVars) == 0 && (g.lang.HIP || !g.lang.RelocatableDeviceCode):
	case g.codegen.GPUBinaryName != "" || g.lang.HIP:
		g.addModuleConstructor()
	}
}

// bareFunc starts an internal void function that has no attributes.
func (g *generator) bareFunc(name, entry string, params ...build.Type) *build.Builder {
	fn := g.module.NewFunc(name, build.FuncOf(build.Void, params...))
	fn.Linkage = enum.LinkageInternal
	b := &build.Builder{Func: fn}
	enterBlock(b, build.NewBlock(entry))
	return b
}

func enterBlock(b *build.Builder, block *ir.Block) {
	b.Func.Place(block, nil)
	b.Block = block
}

// gpuName returns "__hip" or "__cuda" followed by a suffix.
func (g *generator) gpuName(suffix string) string { return "__" + g.symbols.RuntimePrefix() + suffix }

// callBare calls a function of the runtime whose parameters are those of the arguments.
func (g *generator) callBare(b *build.Builder, result build.Type, name string, args ...build.Value) build.Value {
	sig := build.FuncOf(result, build.TypesOf(args)...)
	return b.Call(sig, g.runtimeFunc(name, sig), "", args...)
}

func flag32(set bool) build.Constant {
	if set {
		return build.Int(build.I32, 1)
	}
	return build.Int(build.I32, 0)
}

// registerGlobalsFunc defines the function that tells the runtime of every kernel and variable, or returns nil if there are none.
func (g *generator) registerGlobalsFunc() *build.Func {
	if len(g.kernels)+len(g.deviceVars) == 0 {
		return nil
	}
	ptr, i32, size := build.Ptr(0), build.I32, build.I32
	if g.lang.HIP || g.lang.SDKAtLeast(9, 0) {
		size = g.sizeType()
	}
	b := g.bareFunc(g.gpuName("_register_globals"), "entry", ptr)
	declare := func(what string, result build.Type, rest ...build.Type) func(...build.Value) {
		sig := build.FuncOf(result, slices.Concat([]build.Type{ptr, ptr, ptr, ptr}, rest)...)
		callee := g.runtimeFunc(g.gpuName("Register"+what), sig)
		return func(args ...build.Value) {
			b.Call(sig, callee, "", slices.Insert(args, 0, build.Value(b.Func.Params[0]))...)
		}
	}
	kernel, null := declare("Function", i32, i32, ptr, ptr, ptr, ptr, ptr), build.Null(ptr)
	for _, k := range g.kernels {
		name := g.cString(g.symbols.DeviceName(k.decl), "")
		kernel(k.handle, name, name, build.Int(i32, -1), null, null, null, null, null)
	}
	plain, managed := declare("Var", build.Void, i32, size, i32, i32), declare("ManagedVar", build.Void, size, i32)
	surface, texture := declare("Surface", build.Void, i32, i32), declare("Texture", build.Void, i32, i32, i32)
	for _, v := range g.deviceVars {
		name, extern := g.cString(g.symbols.DeviceName(v.decl), ""), flag32(!v.decl.Defined)
		bytes := build.Int(size, g.module.Layout.Size(v.global.ContentType))
		switch r := handleRecord(v.decl); {
		case r != nil && r.Surface:
			surface(v.global, name, name, build.Int(i32, r.Args[1].Int), extern)
		case r != nil:
			texture(v.global, name, name, build.Int(i32, r.Args[1].Int), flag32(r.Args[2].Int != 0), extern)
		case v.pointer == nil:
			plain(v.global, name, name, extern, bytes, flag32(v.decl.Attrs.Has("constant")), flag32(false))
		case v.global.Init != nil:
			managed(v.pointer, v.global, name, bytes, build.Int(i32, int64(v.global.Align)))
		}
	}
	b.Ret(nil)
	return b.Func
}

// handleRecord returns the class of a surface or a texture reference, or nil for any other variable.
func handleRecord(v *ast.Var) *types.Record {
	if r := types.As[*types.Record](v.Type); r != nil && (r.Surface || r.Texture) && !v.Attrs.Has("device") && !v.Attrs.Has("constant") {
		return r
	}
	return nil
}

// addModuleConstructor registers the device image, and what it holds, when the program starts.
func (g *generator) addModuleConstructor() {
	if g.target.MachO {
		g.diags.NotImplemented(0, "registering device code on %s", g.target.Triple)
	}
	ptr, linked := build.Ptr(0), g.lang.RelocatableDeviceCode && !g.lang.HIP
	globals := g.registerGlobalsFunc()
	if globals == nil && linked {
		globals = g.emptyCallback()
	}
	g.runtimeFunc(g.gpuName("RegisterFatBinary"), build.FuncOf(ptr, ptr))
	b := g.bareFunc(g.gpuName("_module_ctor"), "entry")
	if wrapper := g.fatBinaryWrapper(); linked {
		g.registerLinkedBinary(b, globals, wrapper)
	} else {
		handle := g.registerBinary(b, globals, wrapper)
		g.callBare(b, build.I32, "atexit", g.moduleDestructor(handle))
	}
	b.Ret(nil)
	g.lists.constructors = append(g.lists.constructors, startupEntry{defaultPriority, b.Func, nil})
}

func (g *generator) emptyCallback() *build.Func {
	b := g.bareFunc("dummy", "", build.Ptr(0))
	b.Ret(nil)
	return b.Func
}

// unitSuffix returns what sets this unit's symbols apart from those of others, under -cuid.
func (g *generator) unitSuffix() string {
	if id := g.symbols.UnitID(); id != "" {
		return "_" + id
	}
	return ""
}

func (g *generator) sectionData(data, section string, align int) *ir.Global {
	global := g.privateConstant("", build.Bytes(data), align)
	global.Section, global.UnnamedAddr = section, enum.UnnamedAddrNone
	return global
}

// fatBinaryWrapper adds the device image, or the symbol that the linker will give it, and the record that points to it.
func (g *generator) fatBinaryWrapper() *ir.Global {
	const cudaMagic, hipMagic, hipImageAlign = 0x466243b1, 0x48495046, 4096
	var image *ir.Global
	magic, section, data := int64(hipMagic), ".hipFatBinSegment", string(g.codegen.GPUBinary)
	switch {
	case g.lang.HIP && g.codegen.GPUBinaryName == "":
		image = g.module.NewGlobal("__hip_fatbin"+g.unitSuffix(), build.I8, 0)
		image.Immutable, image.Section = true, ".hip_fatbin"
	case g.lang.HIP:
		image = g.sectionData(data, ".hip_fatbin", hipImageAlign)
	default:
		image, magic, section = g.sectionData(data, ".nv_fatbin", 8), cudaMagic, ".nvFatBinSegment"
		if g.lang.RelocatableDeviceCode {
			image.Section = "__nv_relfatbin"
		}
	}
	record := build.Struct(false, build.Int(build.I32, magic), build.Int(build.I32, 1), image, build.Null(build.Ptr(0)))
	wrapper := g.plainGlobal(g.gpuName("_fatbin_wrapper"), enum.LinkageInternal, record)
	wrapper.Immutable, wrapper.Section, wrapper.Align = true, section, g.pointerAlign()
	return wrapper
}

func (g *generator) pointerAlign() ir.Align { return ir.Align(g.module.Layout.Align(build.Ptr(0))) }

// registerBinary registers the image and the globals, and returns the variable that holds the runtime's handle.
// HIP's units may share one image, so only the first registers it.
func (g *generator) registerBinary(b *build.Builder, globals *build.Func, wrapper *ir.Global) *ir.Global {
	ptr, align := build.Ptr(0), int(g.pointerAlign())
	handle := g.plainGlobal(g.gpuName("_gpubin_handle"), enum.LinkageInternal, build.Null(ptr))
	handle.Align = ir.Align(align)
	var value build.Value
	register := func() {
		value = g.callBare(b, ptr, g.gpuName("RegisterFatBinary"), wrapper)
		b.Store(value, handle, align)
	}
	if g.lang.HIP {
		g.shareHandle(handle)
		when(b, b.Compare("eq", b.Load(ptr, handle, align, ""), build.Null(ptr), ""), register)
	} else {
		register()
	}
	if globals != nil {
		if g.lang.HIP {
			value = b.Load(ptr, handle, align, "")
		}
		b.Call(globals.Sig, globals, "", value)
	}
	if !g.lang.HIP && g.lang.SDKAtLeast(10, 1) {
		g.callBare(b, build.Void, "__cudaRegisterFatBinaryEnd", value)
	}
	return handle
}

// shareHandle names HIP's handle for this unit. Under -fgpu-rdc the linker defines it, beside the one image.
func (g *generator) shareHandle(handle *ir.Global) {
	g.module.Rename(handle, handle.GlobalName+g.unitSuffix())
	if g.lang.RelocatableDeviceCode {
		handle.Linkage, handle.Visibility, handle.Init = enum.LinkageNone, enum.VisibilityHidden, nil
	}
}

// when emits then under a condition.
func when(b *build.Builder, condition build.Value, then func()) {
	taken, exit := build.NewBlock("if"), build.NewBlock("exit")
	b.CondBr(condition, taken, exit)
	enterBlock(b, taken)
	then()
	b.Br(exit)
	enterBlock(b, exit)
}

func (g *generator) moduleDestructor(handle *ir.Global) *build.Func {
	ptr, name := build.Ptr(0), g.gpuName("UnregisterFatBinary")
	g.runtimeFunc(name, build.FuncOf(build.Void, ptr))
	b := g.bareFunc(g.gpuName("_module_dtor"), "entry")
	value := b.Load(ptr, handle, int(handle.Align), "")
	if g.lang.HIP {
		when(b, b.Compare("ne", value, build.Null(ptr), ""), func() {
			g.callBare(b, build.Void, name, value)
			b.Store(build.Null(ptr), handle, int(handle.Align))
		})
	} else {
		g.callBare(b, build.Void, name, value)
	}
	b.Ret(nil)
	return b.Func
}

// registerLinkedBinary hands CUDA's relocatable image to the function that nvlink writes for this unit.
func (g *generator) registerLinkedBinary(b *build.Builder, globals *build.Func, wrapper *ir.Global) {
	ptr := build.Ptr(0)
	id := "__nv_" + symbols.ShortHash(g.codegen.MainFile+";"+wrapper.GlobalName)
	name := g.sectionData(id+"\x00", "__nv_module_id", 32)
	g.module.NewAlias("__fatbinwrap"+id, wrapper.ContentType, wrapper)
	g.runtimeFunc("__cudaRegisterLinkedBinary"+id, build.FuncOf(build.Void, ptr, ptr, ptr, ptr))
	g.callBare(b, build.Void, "__cudaRegisterLinkedBinary"+id, globals, wrapper, name, g.emptyCallback())
}
