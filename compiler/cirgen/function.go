package cirgen

import (
	"fmt"
	"strings"

	"golit/compiler/ast"
	"golit/compiler/lang"
	"golit/compiler/source"
	"golit/compiler/symbols"
	"golit/compiler/types"
)

// A function writes one body.
type function struct {
	*generator
	sym *symbols.Func

	at     *region // where operations go
	frame  *region // where allocas go
	locals map[*ast.Var]address
	opaque map[*ast.Opaque]*value
	this   *value
	result address // __retval
	temps  map[string]int

	switched types.Type // what the nearest switch tests
}

// parameterTypes returns the types of a function's parameters, with this first.
func parameterTypes(f *ast.Func) (all []types.Type) {
	if f.HasThis() {
		all = append(all, symbols.ThisType(f))
	}
	return append(all, f.Signature().Params...)
}

// resultType spells a result. In C++ a scalar one is known to be defined.
func (g *generator) resultType(t types.Type, externC bool) string {
	if g.Lang.IsCXX() && !externC && g.CodeGen.NoUndefAnalysis && (t.IsScalar() || t.IsVector()) {
		return "(" + g.typ(t) + " {llvm.noundef})"
	}
	return g.typ(t)
}

// header spells a function up to its attributes. args are the arguments of a body.
func (g *generator) header(sym *symbols.Func, defined bool, args []string) string {
	f, b, sig := sym.Decl, g.Binding(sym, defined), sym.Decl.Signature()
	g.checkAttributes(f)
	params := strings.Join(args, ", ")
	if args == nil {
		params = join(parameterTypes(f), g.typ)
	}
	hasBody, internal := args != nil, b.Linkage == symbols.Internal
	onX86 := g.Target.IsX86()
	return words("cir.func", when(hasBody, g.inlining(f)), when(sig.NoProto, "no_proto"), when(b.Comdat, "comdat"),
		when(b.Linkage != symbols.External, string(b.Linkage)), when(internal || !defined, "private"), visibility(b),
		when(internal || b.DSOLocal || hasBody && onX86, "dso_local"),
		symbol(sym.Name)+"("+parameterList(params, sig)+")", when(!sig.Result.IsVoid(), "-> "+g.resultType(sig.Result, f.ExternC)))
}

func (g *generator) inlining(f *ast.Func) string {
	if f.Attrs.Has("always_inline") {
		return "always_inline"
	}
	return when(f.Attrs.Has("noinline") || g.CodeGen.NoInline, "no_inline")
}

// declare makes sure that the module has a function, and returns its name.
func (g *generator) declare(sym *symbols.Func) string {
	if it, added := g.placeFunc(sym.Name); added {
		it.text = g.header(sym, false, nil)
	}
	g.Use(sym)
	return sym.Name
}

// DefineFunc implements symbols.Emitter.
func (g *generator) DefineFunc(sym *symbols.Func) {
	if sym.Variant == symbols.KernelBody {
		return // a kernel holds its own body
	}
	attributes, ok := g.kernelAttributes(sym)
	if !ok {
		return
	}
	g.current, _ = g.placeFunc(sym.Name)
	body := &region{}
	f := &function{generator: g, sym: sym, at: body, frame: body,
		locals: map[*ast.Var]address{}, opaque: map[*ast.Opaque]*value{}, temps: map[string]int{}}
	args := f.prologue()
	f.body()
	f.epilogue()

	var out strings.Builder
	out.WriteString(words(g.header(sym, true, args), attributes) + " ")
	body.print(&out, "  ", 0)
	g.current.text, g.current = out.String(), nil
}

// prologue gives each parameter a slot, and returns the arguments as the header shows them.
func (f *function) prologue() []string {
	decl, args := f.sym.Decl, []string{}
	argument := func(t types.Type, name string, pos source.Pos) address {
		v, at := &value{typ: f.typ(t), name: fmt.Sprintf("%%arg%d", len(args))}, f.Diags.Files.Position(pos)
		args = append(args, fmt.Sprintf("%s: %s loc(%s:%d:%d)", v.name, v.typ, quote(at.Name), at.Line, at.Column))
		slot := f.alloca(t, name, true)
		f.store(v, slot.unaligned())
		return slot
	}
	var this address
	if decl.HasThis() {
		this = argument(symbols.ThisType(decl), "this", decl.Pos)
	}
	for _, param := range decl.Params {
		f.locals[param] = argument(param.Type, param.Name, param.Pos)
	}
	if result := decl.Signature().Result; !result.IsVoid() {
		f.result = f.alloca(result, "__retval", false).unaligned()
	}
	if decl.HasThis() {
		f.this = f.load(this.unaligned())
	}
	return args
}

func (f *function) body() {
	decl := f.sym.Decl
	switch {
	case f.sym.Variant == symbols.Stub:
		f.launchStub()
	case decl.Kind == ast.Destructor:
		f.refuse(decl.Pos, "a destructor")
	case decl.Kind == ast.Constructor && f.sym.Variant == symbols.Whole && !decl.Signature().Variadic:
		args := []*value{f.this}
		for _, param := range decl.Params {
			args = append(args, f.load(f.locals[param]))
		}
		f.callFunc(f.Func(decl, symbols.Base), args)
	default:
		f.memberInits()
		f.stmts(decl.Body.List)
	}
}

func (f *function) memberInits() {
	for _, init := range f.sym.Decl.Inits {
		at := f.pointee(f.this, symbols.ThisType(f.sym.Decl))
		for _, field := range init.Path {
			at = f.field(at, field)
		}
		f.initialize(at, init.Init)
	}
}

func (f *function) epilogue() {
	switch decl := f.sym.Decl; {
	case f.at.terminated:
	case f.result.ptr != nil && decl.Name == "main" && decl.Parent == nil:
		f.store(f.constant(f.zero(f.result.elem), f.result.elem), f.result)
		f.ret()
	case f.result.ptr != nil && f.Lang.CPlusPlus != 0 && f.CodeGen.OptLevel == 0:
		f.terminate("cir.trap")
	case f.result.ptr != nil && f.Lang.CPlusPlus != 0:
		f.terminate("cir.unreachable")
	default:
		f.ret()
	}
}

func (f *function) ret() {
	if f.result.ptr == nil {
		f.terminate("cir.return")
		return
	}
	v := f.load(f.result)
	f.terminate("cir.return %v : %v", v, v.typ)
}

// do adds an operation with no result.
func (f *function) do(format string, args ...any) { f.at.add(newOp(format, args)) }

// emit adds an operation with a result of a type.
func (f *function) emit(typ, format string, args ...any) *value {
	o := newOp(format, args)
	o.result = &value{typ: typ}
	f.at.add(o)
	return o.result
}

func (f *function) terminate(format string, args ...any) {
	f.do(format, args...)
	f.at.terminated = true
}

// nest returns the region that fill writes. Its allocas go where they would have.
func (f *function) nest(fill func()) *region {
	outer := f.at
	f.at = &region{}
	fill()
	inner := f.at
	f.at = outer
	return inner
}

// yielding is nest for a region that always shows its cir.yield.
func (f *function) yielding(fill func()) *region {
	return f.nest(func() {
		if fill(); !f.at.terminated {
			f.terminate("cir.yield")
		}
	})
}

// lexical is nest for a region with allocas of its own, whose cir.yield is implied if it has one block.
func (f *function) lexical(fill func()) *region {
	return f.nest(func() {
		outer := f.frame
		f.frame = f.at
		if fill(); !f.at.terminated && f.at.blocks > 0 {
			f.terminate("cir.yield")
		}
		f.frame = outer
	})
}

// scope wraps what fill writes in a cir.scope, unless that is nothing.
func (f *function) scope(fill func()) {
	if r := f.lexical(fill); !r.empty() {
		f.do("cir.scope %v", r)
	}
}

// An address is a pointer with what is known of the object there.
type address struct {
	ptr   *value
	elem  types.Type
	space lang.AddrSpace
	align int // 0 is not shown
}

func (a address) unaligned() address {
	a.align = 0
	return a
}

func (a address) access() string {
	return when(a.elem.Quals().Volatile, "volatile ") + when(a.align != 0, fmt.Sprintf("align(%d) ", a.align))
}

func (f *function) alloca(t types.Type, name string, initialized bool) address {
	return f.alignedAlloca(t, name, initialized, f.Layouts.Align(t))
}

func (f *function) alignedAlloca(t types.Type, name string, initialized bool, align int) address {
	o, at := f.allocaOp(t, name, initialized, align)
	f.frame.allocas = append(f.frame.allocas, o)
	return at
}

// allocaHere is for the slots of a launch stub, which do not move to the start of the scope.
func (f *function) allocaHere(t types.Type, name string, align int) address {
	o, at := f.allocaOp(t, name, false, align)
	f.at.add(o)
	return at
}

func (f *function) allocaOp(t types.Type, name string, initialized bool, align int) (*op, address) {
	ptr := &value{typ: pointerTo(f.typ(t), lang.Default)}
	flags := when(initialized, ", init") + when(t.Quals().Const || t.IsReference(), ", const")
	o := newOp("cir.alloca %v, %v, [%v%v] {alignment = %v : i64}", []any{f.typ(t), ptr.typ, quote(name), flags, align})
	o.result = ptr
	return o, address{ptr: ptr, elem: t, align: align}
}

// temporary returns a slot named by a stem and a count.
func (f *function) temporary(t types.Type, stem string) address {
	f.temps[stem]++
	return f.alloca(t, fmt.Sprint(stem, f.temps[stem]-1), false)
}

func (f *function) load(from address) *value { return f.loadAs("", from) }

func (f *function) loadAs(kind string, from address) *value {
	typ := f.typ(from.elem)
	return f.emit(typ, "cir.load %v%v : %v, %v", kind+from.access(), from.ptr, from.ptr.typ, typ)
}

func (f *function) store(v *value, to address) {
	f.do("cir.store %v%v, %v : %v, %v", to.access(), v, to.ptr, v.typ, to.ptr.typ)
}

func (f *function) constant(attr string, t types.Type) *value {
	v := f.emit(f.typ(t), "cir.const %v", attr)
	v.literal = attr
	return v
}

func (f *function) integer(n int64, typ string) *value {
	return f.emit(typ, "cir.const %v", intAttr(n, typ))
}

// cast converts a value, unless it has the type already.
func (f *function) cast(kind string, v *value, typ string) *value {
	if v.typ == typ {
		return v
	}
	return f.emit(typ, "cir.cast %v %v : %v -> %v", kind, v, v.typ, typ)
}
