package llvmgen

import (
	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"golit/compiler/ast"
	"golit/compiler/lang"
	"golit/compiler/llvm/build"
	"golit/compiler/symbols"
	"golit/compiler/target"
)

func linkageOf(linkage symbols.Linkage) enum.Linkage {
	switch linkage {
	case symbols.Internal:
		return enum.LinkageInternal
	case symbols.AvailableExternally:
		return enum.LinkageAvailableExternally
	case symbols.LinkOnceODR:
		return enum.LinkageLinkOnceODR
	case symbols.WeakODR:
		return enum.LinkageWeakODR
	case symbols.Weak:
		return enum.LinkageWeak
	case symbols.ExternWeak:
		return enum.LinkageExternWeak
	case symbols.Common:
		return enum.LinkageCommon
	}
	return enum.LinkageNone
}

func visibilityOf(visibility lang.Visibility) enum.Visibility {
	return [...]enum.Visibility{enum.VisibilityNone, enum.VisibilityProtected, enum.VisibilityHidden}[visibility]
}

func comdatOf(name string, binding symbols.Binding) *ir.ComdatDef {
	if !binding.Comdat {
		return nil
	}
	return &ir.ComdatDef{Name: name, Kind: enum.SelectionKindAny}
}

func (g *generator) bindGlobal(global *ir.Global, binding symbols.Binding) {
	global.Linkage, global.Visibility = linkageOf(binding.Linkage), visibilityOf(binding.Visibility)
	global.Comdat = comdatOf(global.GlobalName, binding)
}

// varPointer returns the address of a variable that is not in a frame, in the address space of its type.
func (g *generator) varPointer(v *ast.Var) build.Constant {
	space := g.target.AddrSpace(v.Type.Space())
	if v.Kind != ast.GlobalVar {
		return build.InSpace(g.staticLocal(v), space)
	}
	sym := g.symbols.Var(v)
	g.symbols.Use(sym)
	if known := g.module.Lookup(sym.Name); known != nil {
		return build.InSpace(known, space)
	}
	return build.InSpace(g.declareVar(sym, g.memoryType(v.Type)), space)
}

// declareVar adds the declaration of a variable. Everything that depends on the
// target is set here, on the global itself, before any cast can stand in for it.
func (g *generator) declareVar(sym *symbols.Var, content build.Type) *ir.Global {
	v := sym.Decl
	global := g.module.NewGlobal(sym.Name, content, g.target.AddrSpace(g.symbols.Space(v)))
	global.Immutable, global.Align = symbols.IsConstantStorage(v.Type, false), ir.Align(g.layouts.VarAlign(v))
	g.bindGlobal(global, g.symbols.Binding(sym, false))
	if section := v.Attrs.Get("section"); section != nil {
		global.Section = section.Text
	}
	if v.ThreadLocal {
		if g.lang.IsCXX() {
			g.diags.NotImplemented(v.Pos, "thread-local variables in C++")
		}
		global.TLSModel = enum.TLSModelGeneric
	}
	if symbols.HasValueWithoutDefinition(v) {
		if init, ok := g.tryInitializer(v); ok {
			global.Init, global.ContentType = init, init.Type()
			global.Immutable, global.Linkage = true, enum.LinkageAvailableExternally
		}
	}
	if v.Attrs.Has("managed") && v.Storage == ast.Extern {
		g.registerVar(v, global)
	}
	return global
}

// DefineVar implements symbols.Emitter.
func (g *generator) DefineVar(sym *symbols.Var) {
	v := sym.Decl
	if g.lang.IsOpenCL() && v.Type.Opaque() == lang.Sampler {
		return // each use calls __translate_sampler_initializer
	}
	if g.vars[v] != nil {
		return // host code uses a static local that its function has defined
	}
	init, dynamic := g.initialValue(v)
	global := g.varWithType(sym, init.Type())
	destroyed := v.Destructor != nil
	global.Init, global.Align = init, ir.Align(g.layouts.VarAlign(v))
	global.Immutable = g.symbols.IsReadOnly(v, dynamic || destroyed)
	global.ExternallyInitialized = g.symbols.IsExternallyInitialized(v)
	g.bindGlobal(global, g.symbols.Binding(sym, true))
	if global.Linkage == enum.LinkageCommon && !build.IsNull(init) {
		global.Linkage = enum.LinkageWeak // a common symbol cannot hold a null pointer that is not zero
	}
	g.registerVar(v, global)
	g.retain(v, global)
	g.annotateHandle(v, global)
	if dynamic || destroyed {
		g.initializeAtStartup(v, global, dynamic)
	}
}

// initialValue returns what the storage of v holds when the program starts, and whether code must then initialise it.
func (g *generator) initialValue(v *ast.Var) (init build.Constant, dynamic bool) {
	switch {
	case g.symbols.IsUninitialized(v):
		return build.Undef(g.memoryType(v.Type)), false
	case v.Init == nil:
		return g.zeroConstant(v.Type), false
	}
	if init, ok := g.tryInitializer(v); ok {
		return init, false
	}
	if !g.lang.IsCXX() {
		g.diags.NotImplemented(v.Pos, "this static initializer")
	}
	return g.zeroConstant(v.Type), true
}

// varWithType returns the global of sym. As in clang, one that was declared with another type moves to the end.
func (g *generator) varWithType(sym *symbols.Var, content build.Type) *ir.Global {
	old := g.module.Lookup(sym.Name)
	if global, ok := old.(*ir.Global); ok && build.Same(global.ContentType, content) {
		return global
	}
	if old == nil {
		return g.declareVar(sym, content)
	}
	if build.SpaceOf(old) != g.target.AddrSpace(sym.Decl.Type.Space()) {
		g.module.Rename(old, "")
	}
	global := g.declareVar(sym, content) // a clash of names uses up a number, as it does in clang
	g.module.Rename(old, "")
	g.module.Rename(global, sym.Name)
	g.replacements[old] = build.InSpace(global, build.SpaceOf(old))
	return global
}

// staticLocal returns the global of a static, __local, __constant or __shared__ variable of a function.
// It holds zero, or nothing, until defineStaticLocal runs.
func (g *generator) staticLocal(v *ast.Var) *ir.Global {
	if known := g.vars[v]; known != nil {
		return known
	}
	sym, content := g.symbols.Var(v), g.memoryType(v.Type)
	if known, ok := g.module.Lookup(sym.Name).(*ir.Global); ok && g.lang.IsCXX() {
		return known // host code uses it, and so it has been defined as a global is
	}
	global := g.module.NewGlobal(sym.Name, content, g.target.AddrSpace(g.symbols.Space(v)))
	g.vars[v] = global
	global.Init, global.Align = build.Undef(content), ir.Align(g.layouts.VarAlign(v))
	if !g.symbols.IsUninitialized(v) {
		global.Init = g.zeroConstant(v.Type)
	}
	if v.ThreadLocal {
		global.TLSModel = enum.TLSModelGeneric
	}
	if section := v.Attrs.Get("section"); section != nil {
		global.Section = section.Text
	}
	g.bindGlobal(global, g.symbols.Binding(sym, true))
	if owner, ok := v.Parent.(*ast.Func); ok && owner.Kind <= ast.Method {
		g.funcPointer(owner, symbols.Whole) // the function that initialises it must be emitted too
	}
	return global
}

// defineStaticLocal gives such a variable its initial value, where f declares it.
func (g *generator) defineStaticLocal(f *function, v *ast.Var) {
	if g.lang.IsOpenCL() && v.Type.Opaque() == lang.Sampler {
		return
	}
	global := g.staticLocal(v)
	if v.Init != nil && !g.symbols.IsUninitialized(v) {
		init, dynamic := g.initialValue(v)
		global.Init, global.ContentType = init, init.Type()
		global.Immutable = g.symbols.IsReadOnly(v, dynamic || v.Destructor != nil)
		if dynamic || v.Destructor != nil {
			f.initializeOnce(v, global, dynamic)
		}
	}
	g.retain(v, global)
}

// retain keeps a definition that is marked used or retain from being dropped.
func (g *generator) retain(decl ast.Decl, symbol build.Constant) {
	attrs, kept := decl.Common().Attrs, &g.lists.compilerUsed
	if g.target.MachO || g.target.Arch == target.SPIRV {
		kept = &g.lists.used
	}
	if attrs.Has("used") {
		*kept = append(*kept, symbol)
	}
	if attrs.Has("retain") {
		g.lists.used = append(g.lists.used, symbol)
	}
}
