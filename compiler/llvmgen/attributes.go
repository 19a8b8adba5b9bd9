package llvmgen

import (
	"cmp"
	"slices"
	"strconv"

	"golit/compiler/abi"
	"golit/compiler/ast"
	"golit/compiler/builtin"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/llvm/build"
	"golit/compiler/source"
	"golit/compiler/symbols"
	"golit/compiler/types"
)

// baseAttrs caches the attributes that the command line gives every call and every function.
type baseAttrs struct {
	known      bool
	call, decl build.Attrs
	target     build.Attrs // without a target attribute
}

func (g *generator) base() *baseAttrs {
	if b := &g.baseAttrs; !b.known {
		b.known, b.call = true, g.commonAttrs()
		b.decl, b.target = b.call.Union(g.codegenAttrs()), g.targetAttrs("")
	}
	return &g.baseAttrs
}

// withIf adds attributes when a condition holds.
func withIf(attrs build.Attrs, condition bool, text string) build.Attrs {
	if condition {
		return attrs.With(text)
	}
	return attrs
}

// withValue adds a string attribute, unless its value is empty.
func withValue(attrs build.Attrs, key, value string) build.Attrs {
	if value != "" {
		return attrs.WithString(key, value)
	}
	return attrs
}

func (g *generator) commonAttrs() build.Attrs {
	attrs := withIf(nil, g.codegen.Convergent, "convergent")
	attrs = withIf(attrs, g.lang.IsOpenCL() || g.lang.IsDevice, "nounwind")
	attrs = withIf(attrs, g.codegen.SizeLevel > 0, "optsize")
	attrs = withIf(attrs, g.codegen.SizeLevel > 1, "minsize")
	if g.lang.NoBuiltin {
		return attrs.WithString("no-builtins", "")
	}
	for _, name := range g.lang.NoBuiltinFuncs {
		attrs = attrs.WithString("no-builtin-"+name, "")
	}
	return attrs
}

func (g *generator) codegenAttrs() build.Attrs {
	c := g.codegen
	attrs := withIf(nil, c.NullPointerIsValid, "null_pointer_is_valid").WithString("stack-protector-buffer-size", "8")
	for _, flag := range [...]struct {
		key string
		on  bool
	}{
		{"no-trapping-math", true}, {"less-precise-fpmad", c.LessPreciseFPMAD}, {"no-infs-fp-math", c.NoInfs},
		{"no-nans-fp-math", c.NoNaNs}, {"no-signed-zeros-fp-math", c.NoSignedZeros},
	} {
		if flag.on {
			attrs = attrs.WithString(flag.key, "true")
		}
	}
	const ieee = "ieee,ieee"
	mode := cmp.Or(c.Denormal, ieee)
	if mode != ieee {
		attrs = attrs.WithString("denormal-fp-math", mode)
	}
	if c.DenormalF32 != mode {
		attrs = withValue(attrs, "denormal-fp-math-f32", c.DenormalF32)
	}
	return attrs
}

func (g *generator) targetAttrs(attr string) build.Attrs {
	cpu, features := g.target.Features(attr)
	return withValue(withValue(nil, "target-cpu", cpu), "target-features", g.target.Attribute(features))
}

// funcAttributes returns the attributes of a function's declaration. f is nil for one of the compiler's own.
func (g *generator) funcAttributes(sig *abi.Signature, f *ast.Func) build.AttrList {
	list := g.signatureAttributes(sig, f, g.base().decl)
	if attr := f.TargetAttr(); attr != "" {
		if conflict := g.target.Conflict(attr); conflict != nil {
			g.diags.Report(source.NoPos, diag.CommandLine, conflict)
		}
		list.Func = list.Func.Union(g.targetAttrs(attr))
	} else {
		list.Func = list.Func.Union(g.base().target)
	}
	if f != nil && symbols.IsReplaceableAllocation(f) {
		list.Func = list.Func.With("nobuiltin")
	}
	return list
}

// callAttributes returns the attributes of a call. callee is nil unless the call names a function.
func (g *generator) callAttributes(sig *abi.Signature, callee *ast.Func) build.AttrList {
	list := g.signatureAttributes(sig, callee, g.base().call)
	list.Func = withIf(list.Func, g.lang.NoBuiltin || callee != nil && slices.Contains(g.lang.NoBuiltinFuncs, callee.Name), "nobuiltin")
	if callee == nil {
		return list
	}
	if sig.Conv == abi.SPIRFunc && callee.Attrs.Has("kernel") {
		list.Func = g.withUniformWorkGroups(list.Func)
	}
	list.Result = withIf(list.Result, symbols.IsReplaceableAllocation(callee) && callee.Op[0] == 'n', "noalias")
	return list
}

func (g *generator) withUniformWorkGroups(attrs build.Attrs) build.Attrs {
	return attrs.WithString("uniform-work-group-size", strconv.FormatBool(g.lang.IsOpenCL() && (g.lang.OpenCL <= 120 || g.lang.IsCXX()) || g.codegen.UniformWorkGroup))
}

// attributeMeanings gives the function attributes that an attribute in the source stands for.
var attributeMeanings = [...]struct{ source, ir string }{
	{"pure", "nounwind willreturn memory(read)"}, {"const", "nounwind willreturn memory(none)"},
	{"noreturn", "noreturn"}, {"nothrow", "nounwind"}, {"cold", "cold"}, {"hot", "hot"},
	{"noduplicate", "noduplicate"}, {"convergent", "convergent"}, {"returns_twice", "returns_twice"}, {"leaf", "nocallback"},
}

func (g *generator) hasAttribute(f *ast.Func, name string) bool {
	if b := f.Builtin; b != nil {
		switch name {
		case "const":
			return b.Flags&builtin.Const != 0 || b.Flags&builtin.Errno != 0 && !g.lang.MathErrno
		case "pure":
			return b.Flags&builtin.Pure != 0
		}
	}
	return f.Attrs.Has(name)
}

func (g *generator) signatureAttributes(sig *abi.Signature, f *ast.Func, base build.Attrs) build.AttrList {
	list := build.AttrList{Func: withIf(base, sig.NoReturn, "noreturn"), Result: g.resultAttrs(sig.Result, f)}
	if sig.Result.Kind == abi.Indirect {
		list.Params = append(list.Params, withAlign(nil, sig.Result.Align).With("dead_on_unwind writable").WithType("sret", g.memoryType(sig.Result.Type)))
	}
	kernel, throughMemory := f != nil && f.Attrs.Has("kernel"), sig.Result.Kind == abi.Indirect
	for i, arg := range sig.Params {
		attrs := g.paramAttrs(arg, kernel)
		if i == 0 && sig.HasThis {
			attrs = g.withPointee(attrs, arg.Type.Elem(), true)
		}
		for range g.paramTypes(arg) {
			list.Params = append(list.Params, attrs)
		}
		throughMemory = throughMemory || arg.Kind == abi.Indirect
	}
	if f != nil {
		list.Func = g.withDeclared(list.Func, f, throughMemory)
	}
	return list
}

// withDeclared adds the function attributes that f's declaration calls for.
func (g *generator) withDeclared(attrs build.Attrs, f *ast.Func, throughMemory bool) build.Attrs {
	for _, meaning := range attributeMeanings {
		attrs = withIf(attrs, g.hasAttribute(f, meaning.source), meaning.ir)
	}
	if memory, ok := attrs.Get("memory"); ok && throughMemory {
		if memory.Value == "(read)" {
			attrs = attrs.With("memory(read, argmem: readwrite)")
		} else {
			attrs = attrs.With("memory(argmem: readwrite)")
		}
	}
	releases := f.Kind == ast.Destructor || f.Op == "delete" || f.Op == "delete[]"
	attrs = withIf(attrs, f.Signature().NoExcept || releases && g.lang.CPlusPlus >= 2011, "nounwind")
	attrs = withIf(attrs, symbols.IsReplaceableAllocation(f) && f.Op[0] == 'n' || f.Builtin != nil && f.Name == "malloc", "allocsize(0)")
	if f.Attrs.Has("noconvergent") {
		attrs = attrs.Without("convergent")
	}
	if f.Attrs.Has("optnone") {
		attrs = attrs.Without("optsize", "minsize")
	}
	if f.Attrs.Has("global") && g.codegen.UniformWorkGroup {
		attrs = g.withUniformWorkGroups(attrs)
	}
	return attrs
}

func withAlign(attrs build.Attrs, align int) build.Attrs {
	return attrs.With("align " + strconv.Itoa(align))
}

func (g *generator) resultAttrs(result abi.Arg, f *ast.Func) build.Attrs {
	if result.Kind != abi.Direct && result.Kind != abi.Extend {
		return nil
	}
	// Only C++ forbids falling off the end of a function, which leaves its result undefined.
	strict := g.lang.IsCXX() && (f == nil || !f.ExternC || f.Linkage == ast.Internal || f.Name == "main")
	attrs := g.valueAttrs(result, strict)
	if f != nil {
		attrs = withIf(attrs, f.Attrs.Has("malloc"), "noalias")
		returnsObject := f.Attrs.Has("returns_nonnull") || symbols.IsReplaceableAllocation(f) && !f.Signature().NoExcept
		attrs = withIf(attrs, returnsObject && !g.codegen.NullPointerIsValid, "nonnull")
	}
	return attrs
}

func (g *generator) paramAttrs(arg abi.Arg, ofKernel bool) build.Attrs {
	switch arg.Kind {
	case abi.Ignore, abi.Expand:
		return nil
	case abi.Indirect, abi.IndirectAliased:
		return g.indirectAttrs(arg)
	}
	attrs := g.valueAttrs(arg, true)
	if ofKernel && arg.Type.IsPointer() && hasConstantSize(arg.Type.Elem()) {
		attrs = withAlign(attrs, g.layouts.Align(arg.Type.Elem()))
	}
	return attrs
}

func (g *generator) indirectAttrs(arg abi.Arg) build.Attrs {
	attrs := withIf(nil, g.codegen.NoUndefAnalysis, "noundef")
	switch {
	case arg.Kind == abi.IndirectAliased:
		return withAlign(attrs, arg.Align).WithType("byref", g.memoryType(arg.Type))
	case arg.ByVal:
		return withAlign(attrs, arg.Align).WithType("byval", g.memoryType(arg.Type))
	}
	return withIf(attrs, destructorOf(arg.Type) == nil, "dead_on_return")
}

// valueAttrs returns the attributes of a result or a parameter that is passed in registers.
func (g *generator) valueAttrs(arg abi.Arg, defined bool) build.Attrs {
	t := arg.Type
	attrs := withIf(nil, defined && g.codegen.NoUndefAnalysis && g.isFullyDefined(arg), "noundef")
	switch {
	case arg.Kind == abi.Extend && t.IsSigned():
		return attrs.With("signext")
	case arg.Kind == abi.Extend:
		return attrs.With("zeroext")
	case t.IsReference():
		return g.withPointee(attrs, t.Elem(), false)
	case t.Lane().IsFloat() && build.IsFloat(g.directType(arg)):
		attrs = withIf(attrs, g.codegen.NoInfs, "nofpclass(inf)")
		attrs = withIf(attrs, g.codegen.NoNaNs, "nofpclass(nan)")
		return withIf(attrs, g.codegen.NoInfs && g.codegen.NoNaNs, "nofpclass(nan inf)")
	}
	return attrs
}

// isFullyDefined reports whether every bit that is passed belongs to the value.
func (g *generator) isFullyDefined(arg abi.Arg) bool {
	t, data := arg.Type, g.module.Layout
	if arg.Kind == abi.Extend {
		return true
	}
	lane := t.Lane()
	if !lane.IsScalar() && !lane.IsReference() || lane.Basic() == types.NullPtr || types.Is[*types.MemberPointer](lane) {
		return false
	}
	bits := data.SizeInBits(g.memoryType(t))
	return bits%8 == 0 && data.SizeInBits(g.directType(arg)) <= bits
}

func hasConstantSize(t types.Type) bool {
	for ; t.IsArray(); t = t.Elem() {
		if types.As[*types.Array](t).Len < 0 {
			return false
		}
	}
	return t.IsComplete() && !t.IsFunc()
}

// withPointee adds what is known about the object that a reference, or this, stands for.
func (g *generator) withPointee(attrs build.Attrs, pointee types.Type, isThis bool) build.Attrs {
	space := pointee.Space()
	if isThis {
		space = lang.Default // clang looks at where the pointer is, and not at what it points to
	}
	nonNull := g.target.AddrSpace(space) == 0 && !g.codegen.NullPointerIsValid
	attrs = withIf(attrs, nonNull, "nonnull")
	if pointee.IsFunc() {
		return attrs
	}
	if !hasConstantSize(pointee) {
		return withAlign(attrs, g.layouts.Align(pointee))
	}
	size, name := g.layouts.Size(pointee), "dereferenceable("
	if r := types.As[*types.Record](pointee); r != nil && !isFinal(r) {
		size = max(g.layouts.Record(r).BaseSize, 1)
	}
	if isThis && !nonNull {
		name = "dereferenceable_or_null("
	}
	return withIf(withAlign(attrs, g.layouts.Align(pointee)), size > 0, name+strconv.FormatInt(size, 10)+")")
}

func (g *generator) onlyAlwaysInline() bool { return g.codegen.OptLevel == 0 || g.codegen.NoInline }

// addDefinitionAttributes adds what only a function with a body has.
func (g *generator) addDefinitionAttributes(fn *build.Func, sym *symbols.Func) {
	f := sym.Decl
	attrs := withIf(fn.Attrs.Func, !g.lang.Exceptions, "nounwind")
	attrs = withIf(attrs, g.lang.CPlusPlus >= 2011, "mustprogress")
	attrs = withIf(attrs, g.lang.IsOpenCL() || f.Attrs.Has("global") || g.lang.IsCXX() && sym.Name == "main", "norecurse")
	fn.Attrs.Func, fn.Align = g.withInlining(attrs, sym), g.functionAlign(f)
	g.addParamPromises(fn, sym)
}

func (g *generator) withInlining(attrs build.Attrs, sym *symbols.Func) build.Attrs {
	f := sym.Decl
	has := f.Attrs.Has
	unoptimized := g.codegen.OptLevel == 0 && !g.codegen.DisableO0OptNone && !has("minsize") && !has("always_inline")
	switch {
	case unoptimized || has("optnone"):
		return attrs.With("noinline optnone").Without("optsize", "minsize")
	case has("noduplicate"):
	case has("noinline"):
		attrs = attrs.With("noinline")
	case !attrs.Has("noinline") && (has("always_inline") || sym.Variant == symbols.KernelBody && !g.onlyAlwaysInline()):
		attrs = attrs.With("alwaysinline")
	case g.onlyAlwaysInline():
		attrs = attrs.With("noinline")
	case asksForInlining(f):
		attrs = attrs.With("inlinehint")
	}
	return withIf(withIf(attrs, has("cold"), "optsize"), has("minsize"), "minsize")
}

// asksForInlining reports whether f is inline for a better reason than being constexpr or defined in its class.
func asksForInlining(f *ast.Func) bool {
	if r := f.Record(); r != nil {
		return f.Implicit || r.Lambda != nil || f.InlineWritten
	}
	return f.InlineWritten
}

// addParamPromises adds what a definition's own parameter declarations promise: restrict and nonnull.
func (g *generator) addParamPromises(fn *build.Func, sym *symbols.Func) {
	sig, at := g.signature(sym), 0
	add := func(text string) { fn.Attrs.SetParam(at, fn.Attrs.Param(at).With(text)) }
	if sig.Result.Kind == abi.Indirect {
		add("noalias")
		at++
	}
	at += len(sig.Params) - len(sym.Decl.Params) // this, and the VTT
	for i, param := range sym.Decl.Params {
		arg := sig.Params[len(sig.Params)-len(sym.Decl.Params)+i]
		if param.Type.Quals().Restrict {
			add("noalias")
		}
		if param.Type.IsPointer() && !g.codegen.NullPointerIsValid && isNonNullParam(sym.Decl, i) {
			add("nonnull")
		}
		if param.Attrs.Has("grid_constant") && g.lang.IsDevice && sig.Conv == abi.PTXKernel {
			fn.Attrs.SetParam(at, fn.Attrs.Param(at).WithString("nvvm.grid_constant", ""))
		}
		at += len(g.paramTypes(arg))
	}
}

func isNonNullParam(f *ast.Func, i int) bool {
	attr := f.Attrs.Get("nonnull")
	return f.Params[i].Attrs.Has("nonnull") || attr != nil && (len(attr.Ints) == 0 || slices.Contains(attr.Ints, int64(i+1)))
}
