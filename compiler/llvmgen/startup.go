package llvmgen

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"golit/compiler/abi"
	"golit/compiler/ast"
	"golit/compiler/lang"
	"golit/compiler/llvm/build"
	"golit/compiler/symbols"
	"golit/compiler/types"
)

// startupState holds the functions that initialise this unit's variables in order, by priority.
type startupState struct {
	initializers map[int64][]*build.Func
}

// startupFunc defines an internal void function that runs when the program starts or ends.
func (g *generator) startupFunc(name string, params []*ast.Var, body func(*function)) *build.Func {
	typ := &types.Func{Result: types.Void.Type()}
	for _, param := range params {
		typ.Params = append(typ.Params, param.Type)
	}
	sig := g.abi.Classify(abi.Call{Func: typ})
	fn := g.internalFunc(name, sig)
	if g.target.OS == "linux" {
		fn.Section = ".text.startup"
	} else if g.target.MachO {
		fn.Section = "__TEXT,__StaticInit,regular,pure_instructions"
	}
	f := g.newFunction(fn, sig)
	f.prologue(params)
	f.scoped(func() { body(f) })
	f.epilogue()
	g.finishFunc(fn)
	return fn
}

// initializeAtStartup has v initialised, if that takes code, and destroyed at exit.
// A variable that other units define too has its own entry in the list of constructors, and a guard.
func (g *generator) initializeAtStartup(v *ast.Var, global *ir.Global, dynamic bool) {
	if g.lang.IsDevice && !g.lang.AllowDeviceInit {
		return
	}
	shared := global.Linkage == enum.LinkageLinkOnceODR || global.Linkage == enum.LinkageWeakODR
	unordered := shared || v.Instance == ast.ImplicitInstance || v.Instance == ast.ExplicitInstance
	fn := g.startupFunc("__cxx_global_var_init", nil, func(f *function) {
		if unordered {
			f.initializeOnce(v, global, dynamic)
		} else {
			f.initializeStatic(v, global, dynamic)
		}
	})
	priority := int64(defaultPriority)
	if attr := v.Attrs.Get("init_priority"); attr != nil {
		priority = priorityOf(attr)
	} else if unordered {
		entry := startupEntry{priority: priority, fn: fn}
		if shared && global.Comdat != nil {
			entry.data, fn.Comdat = global, global.Comdat
			g.lists.used = append(g.lists.used, global)
		}
		g.lists.constructors = append(g.lists.constructors, entry)
		return
	}
	if g.initializers == nil {
		g.initializers = map[int64][]*build.Func{}
	}
	g.initializers[priority] = append(g.initializers[priority], fn)
}

// finishStartup adds one constructor for each priority, which calls the initialisers.
func (g *generator) finishStartup() {
	for _, priority := range slices.Sorted(maps.Keys(g.initializers)) {
		name := fmt.Sprintf("_GLOBAL__I_%06d", priority)
		if priority == defaultPriority {
			name = "_GLOBAL__sub_I_" + strings.Map(symbolRune, path.Base(g.codegen.MainFile))
		}
		fn := g.startupFunc(name, nil, func(f *function) {
			for _, each := range g.initializers[priority] {
				f.callRuntimeAs(each.GlobalName, each.Sig)
			}
		})
		if g.lang.IsOpenCL() {
			g.diags.NotImplemented(0, "initialising variables at run time in C++ for OpenCL")
		}
		if g.lang.IsDevice && g.lang.HIP {
			fn.CallingConv, fn.Attrs.Func = callingConv(g.abi.Convention(true)), fn.Attrs.Func.WithString("device-init", "")
		}
		g.lists.constructors = append(g.lists.constructors, startupEntry{priority: priority, fn: fn})
	}
}

func symbolRune(r rune) rune {
	if r == '.' || r < unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r)) {
		return r
	}
	return '_'
}

// initializeStatic runs the initialiser of a variable that is in no frame, and has it destroyed at exit.
func (f *function) initializeStatic(v *ast.Var, global *ir.Global, dynamic bool) {
	object := f.objectAt(address{build.InSpace(global, f.target.AddrSpace(v.Type.Space())), f.memoryType(v.Type), int(global.Align)}, v.Type)
	if dynamic {
		f.initializeFull(v.Init, object)
	}
	switch {
	case v.Destructor != nil:
		f.destroyAtExit(object)
	case f.codegen.OptLevel > 0 && !v.Type.IsReference() && symbols.IsConstantStorage(v.Type, true):
		f.b.Intrinsic("invariant.start", build.Ptr(0), build.Int(build.I64, f.layouts.Size(v.Type)), object.ptr)
	}
}

// staticTemporary builds a temporary that a reference outside any frame keeps alive.
func (f *function) staticTemporary(e *ast.Materialize) lvalue {
	object := f.objectAt(f.pointee(f.temporaryGlobal(e), e.Type()).address, e.Type())
	if _, constant := f.tryConstant(e.X, e.Type()); !constant {
		f.initialize(e.X, object)
	}
	if destructorOf(e.Type()) != nil {
		f.destroyAtExit(object)
	}
	return object
}

func (f *function) destroyAtExit(object lvalue) {
	if f.lang.IsOpenCL() {
		f.unsupported(destructorOf(object.typ).Pos, "destroying a static object in C++ for OpenCL")
	}
	var destructor, argument build.Value
	if t := object.typ; t.IsArray() {
		unused := implicitParam("", types.PointerTo(types.Void.Type()))
		destructor = f.startupFunc("__cxx_global_array_dtor", []*ast.Var{unused}, func(helper *function) { helper.destroy(object.address, t) })
		argument = build.Null(f.valueType(unused.Type))
	} else {
		destructor, argument = f.funcPointer(destructorOf(t), symbols.Whole), object.ptr
	}
	const name = "__dso_handle"
	unit := f.module.Lookup(name)
	if unit == nil {
		global := f.module.NewGlobal(name, build.I8, f.target.GlobalsSpace)
		global.Visibility, unit = enum.VisibilityHidden, global
	}
	f.callSupport("__cxa_atexit", build.I32, destructor, argument, build.InSpace(unit, f.target.AddrSpace(lang.Default)))
}

// callSupport calls a function of the C++ runtime that does not throw.
func (f *function) callSupport(name string, result build.Type, args ...build.Value) build.Value {
	call := f.callRuntime(name, result, args...)
	call.Attrs.Func = call.Attrs.Func.With("nounwind")
	if fn, ok := call.Callee.(*build.Func); ok {
		fn.Attrs.Func = fn.Attrs.Func.With("nounwind")
	}
	return call
}

// initializeOnce is initializeStatic under a guard, whose first byte says that the work is done.
func (f *function) initializeOnce(v *ast.Var, global *ir.Global, dynamic bool) {
	local := v.Kind == ast.LocalVar
	locked := f.codegen.ThreadsafeStatics && (local || v.Inline && v.Instance == ast.NotInstance)
	guard := f.guardOf(v, global, locked)
	check, end := build.NewBlock("init.check"), build.NewBlock("init.end")
	done := f.loadRaw(guard, "")
	if locked {
		done.Atomic, done.Ordering = true, enum.AtomicOrderingAcquire
	}
	branch := f.b.CondBr(f.b.Compare("eq", done, build.Null(build.I8), "guard.uninitialized"), check, end)
	if local {
		f.module.Attach(branch, "prof", f.module.Node("branch_weights", 1, 1<<20-1))
	}
	f.startBlock(check)
	switch set := build.Int(build.I8, 1); {
	case locked:
		first := build.NewBlock("init")
		f.b.CondBr(f.b.Compare("ne", f.callSupport("__cxa_guard_acquire", build.I32, guard.ptr), build.Null(build.I32), "tobool"), first, end)
		f.startBlock(first)
		f.undoneOnThrow(true, func() { f.initializeStatic(v, global, dynamic) })
		f.callSupport("__cxa_guard_release", build.Void, guard.ptr)
	case local:
		f.initializeStatic(v, global, dynamic)
		f.storeRaw(set, guard)
	default:
		f.storeRaw(set, guard)
		f.initializeStatic(v, global, dynamic)
	}
	f.startBlock(end)
}

// guardOf returns the first byte of a variable's guard. That is all of it, if only this unit sees it and no lock is taken.
func (f *function) guardOf(v *ast.Var, global *ir.Global, locked bool) address {
	name := f.symbols.Mangler.Guard(v)
	guard, known := f.module.Lookup(name).(*ir.Global)
	if !known {
		t := build.I64
		if !locked && global.Linkage == enum.LinkageInternal {
			t = build.I8
		}
		guard = f.plainGlobal(name, global.Linkage, build.Null(t))
		guard.Visibility, guard.Comdat, guard.Align = global.Visibility, global.Comdat, ir.Align(f.module.Layout.Align(t))
		if v.Kind == ast.LocalVar && global.Comdat != nil {
			guard.Comdat = comdatOf(name, symbols.Binding{Comdat: true})
		}
	}
	return address{guard, build.I8, int(guard.Align)}
}
