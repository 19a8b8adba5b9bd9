package llvmgen

import (
	"strconv"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	lltypes "github.com/llir/llvm/ir/types"

	"golit/compiler/abi"
	"golit/compiler/ast"
	"golit/compiler/lang"
	"golit/compiler/llvm/build"
	"golit/compiler/symbols"
	"golit/compiler/types"
)

// signature returns how one symbol of a function is called.
func (g *generator) signature(sym *symbols.Func) *abi.Signature {
	sig := g.signatures[sym]
	if sig == nil {
		f := sym.Decl
		call := abi.Call{Func: g.symbolType(sym), Kernel: sym.IsKernel()}
		if f.HasThis() {
			call.This = symbols.ThisType(f)
		}
		sig = g.abi.Classify(call)
		sig.Variadic = sig.Variadic || call.Func.NoProto && f.Body == nil
		g.signatures[sym] = sig
	}
	return sig
}

// symbolType returns the type of one symbol of a function, with the VTT if it takes one.
func (g *generator) symbolType(sym *symbols.Func) *types.Func {
	if f := sym.Decl; f.Implicit && symbols.IsReplaceableAllocation(f) {
		typ := *f.Signature()
		typ.Conv = abi.AlwaysC
		return &typ
	}
	if !sym.TakesVTT() {
		return sym.Decl.Signature()
	}
	typ, slot := *sym.Decl.Signature(), types.PointerTo(types.Void.Type())
	if g.lang.IsDevice {
		slot = slot.InSpace(lang.CUDADevice)
	} else if space := g.target.GlobalsSpace; space != 0 {
		slot = slot.InSpace(lang.Numbered(space))
	}
	typ.Params = append([]types.Type{types.PointerTo(slot)}, typ.Params...)
	return &typ
}

// callingConv returns the IR's number for a calling convention.
func callingConv(conv abi.Convention) enum.CallingConv {
	switch conv {
	case abi.AMDGPUKernel:
		return enum.CallingConvAMDGPUKernel
	case abi.PTXKernel:
		return enum.CallingConvPTXKernel
	case abi.SPIRKernel:
		return enum.CallingConvSPIRKernel
	case abi.SPIRFunc:
		return enum.CallingConvSPIRFunc
	}
	return enum.CallingConvNone
}

// funcPointer returns the address of one symbol of f, and sees to it that a definition follows if one is needed.
func (g *generator) funcPointer(f *ast.Func, variant symbols.Variant) build.Constant {
	sym := g.symbols.Func(f, variant)
	g.symbols.Use(sym)
	if known := g.module.Lookup(sym.Name); known != nil {
		return known
	}
	return g.declareFunc(sym)
}

func (g *generator) declareFunc(sym *symbols.Func) *build.Func {
	if conv := sym.Decl.Signature().Conv; conv != "" && conv != "cdecl" {
		g.diags.NotImplemented(sym.Decl.Pos, "the %s calling convention", conv)
	}
	typ := g.funcType(g.signature(sym))
	if strings.HasPrefix(sym.Name, "llvm.") {
		fn := g.module.IntrinsicNamed(sym.Name, typ)
		if fn == nil {
			g.diags.NotImplemented(sym.Decl.Pos, "the intrinsic %s", sym.Name)
		}
		return fn
	}
	fn := g.module.NewFunc(sym.Name, typ)
	g.describeFunc(fn, sym, false)
	g.declareHandle(sym, fn)
	return fn
}

// describeFunc sets what a declaration and a definition both have.
func (g *generator) describeFunc(fn *build.Func, sym *symbols.Func, defined bool) {
	f, sig, binding := sym.Decl, g.signature(sym), g.symbols.Binding(sym, defined)
	fn.Attrs, fn.CallingConv = g.funcAttributes(sig, f), callingConv(sig.Conv)
	fn.Linkage, fn.Visibility, fn.Comdat = linkageOf(binding.Linkage), visibilityOf(binding.Visibility), comdatOf(sym.Name, binding)
	if binding.DSOLocal {
		fn.Preemption = enum.PreemptionDSOLocal
	}
	if f.Kind == ast.Constructor || f.Kind == ast.Destructor || f.Virtual {
		fn.UnnamedAddr = enum.UnnamedAddrUnnamedAddr
	}
	if section := f.Attrs.Get("section"); section != nil {
		fn.Section = section.Text
	}
	g.addKernelAttributes(fn, sym, defined)
}

// runtimeFunc returns a function of a runtime library, which it declares if the program has not.
func (g *generator) runtimeFunc(name string, sig *lltypes.FuncType) build.Constant {
	g.symbols.UseName(name)
	if known := g.module.Lookup(name); known != nil {
		return known
	}
	fn := g.module.NewFunc(name, sig)
	fn.CallingConv = callingConv(g.abi.Convention(false))
	return fn
}

// DefineFunc implements symbols.Emitter.
func (g *generator) DefineFunc(sym *symbols.Func) {
	f, fn := sym.Decl, g.funcToDefine(sym)
	g.describeFunc(fn, sym, true)
	g.addDefinitionAttributes(fn, sym)
	g.addKernelMetadata(fn, sym)
	g.defining = fn
	g.emitBody(sym, fn)
	g.defining = nil
	g.finishFunc(fn)
	g.retain(f, fn)
	if f.Virtual {
		g.defineThunks(sym)
	}
	if f.Virtual && g.symbols.KeyFunc(f.Record()) == f {
		g.symbols.Later(func() { g.defineVTable(f.Record()) })
	}
	if attr := f.Attrs.Get("constructor"); attr != nil {
		g.lists.constructors = append(g.lists.constructors, startupEntry{priorityOf(attr), fn, nil})
	}
	if attr := f.Attrs.Get("destructor"); attr != nil {
		g.lists.destructors = append(g.lists.destructors, startupEntry{priorityOf(attr), fn, nil})
	}
}

// funcToDefine returns the function of sym. One that was declared with another type is replaced.
func (g *generator) funcToDefine(sym *symbols.Func) *build.Func {
	old := g.module.Lookup(sym.Name)
	if fn, ok := old.(*build.Func); ok && build.Same(fn.Sig, g.funcType(g.signature(sym))) {
		return fn
	}
	if old != nil {
		g.module.Rename(old, "")
	}
	fn := g.declareFunc(sym)
	if old != nil {
		g.replacements[old] = fn
	}
	return fn
}

// internalFunc adds a function of the compiler's own, such as a global initialiser, ready for its body.
func (g *generator) internalFunc(name string, sig *abi.Signature) *build.Func {
	fn := g.module.NewFunc(name, g.funcType(sig))
	fn.Linkage, fn.CallingConv, fn.Attrs = enum.LinkageInternal, callingConv(sig.Conv), g.funcAttributes(sig, nil)
	fn.Attrs.Func = withIf(fn.Attrs.Func, !g.lang.Exceptions, "nounwind")
	if g.onlyAlwaysInline() {
		fn.Attrs.Func = fn.Attrs.Func.With("noinline")
	}
	return fn
}

// finishFunc adds what depends on the body: x86 records the widest vector that crosses a call.
func (g *generator) finishFunc(fn *build.Func) {
	if !g.target.IsX86() {
		return
	}
	width := max(widestVector(fn.Sig.Params...), widestVector(fn.Sig.RetType))
	for _, block := range fn.Blocks {
		for _, inst := range block.Insts {
			if call, ok := inst.(*build.Call); ok && !isIntrinsic(call.Callee) {
				width = max(width, widestVector(build.TypesOf(call.Args)...), widestVector(call.Type()))
			}
		}
	}
	fn.Attrs.Func = fn.Attrs.Func.WithString("min-legal-vector-width", strconv.Itoa(width))
}

func isIntrinsic(callee build.Value) bool {
	fn, ok := callee.(*build.Func)
	return ok && strings.HasPrefix(fn.GlobalName, "llvm.")
}

func widestVector(list ...build.Type) (bits int) {
	for _, t := range list {
		if build.IsVector(t) {
			bits = max(bits, build.Bits(t))
		}
	}
	return bits
}

// functionAlign returns the alignment of a definition, or 0. A pointer to a member function needs its lowest bit.
func (g *generator) functionAlign(f *ast.Func) ir.Align {
	if attr := f.Attrs.Get("aligned"); attr != nil && len(attr.Ints) > 0 {
		return ir.Align(attr.Ints[0])
	}
	if f.Record() != nil {
		return 2
	}
	return 0
}
