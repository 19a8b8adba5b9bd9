package llvmgen

import (
	"slices"

	"github.com/llir/llvm/ir/enum"
	lltypes "github.com/llir/llvm/ir/types"

	"golit/compiler/abi"
	"golit/compiler/ast"
	"golit/compiler/builtin"
	"golit/compiler/lang"
	"golit/compiler/llvm/build"
	"golit/compiler/symbols"
	"golit/compiler/target"
	"golit/compiler/types"
)

// An operand is an evaluated argument or result: a scalar's value, or else an aggregate's place.
// A reference is a scalar. The result of a void call has neither.
type operand struct {
	typ   types.Type
	value build.Value
	place lvalue
	// borrowed says that place is an object of the program, which the callee must not change.
	borrowed bool
}

// operandAt returns the object of type t at an address, loaded if it is a scalar.
func (f *function) operandAt(at address, t types.Type) operand {
	if abi.IsAggregate(t) {
		return operand{typ: t, place: f.objectAt(at, t)}
	}
	return operand{typ: t, value: f.load(f.objectAt(at, t))}
}

// A callee is what a call goes to.
type callee struct {
	pointer build.Value
	typ     *types.Func
	decl    *ast.Func  // nil unless the call names a function
	this    types.Type // valid if the first argument is this
	kernel  bool
	// lookUp replaces pointer in a virtual call. It runs once the arguments are ready.
	lookUp func() build.Value
	// builtin marks the call that new or delete makes, which the optimiser may remove.
	builtin bool
	tail    bool // the call of a thunk
}

// mayBeUndefined reports whether argument i is for a parameter with the maybe_undef attribute.
func (c *callee) mayBeUndefined(i int) bool {
	if c.decl == nil {
		return false
	}
	i -= len(c.typ.Params) - len(c.decl.Params)
	if c.this.Valid() {
		i--
	}
	return i >= 0 && i < len(c.decl.Params) && c.decl.Params[i].Attrs.Has("maybe_undef")
}

// calleeOf returns one symbol of a function as a callee.
func (g *generator) calleeOf(decl *ast.Func, variant symbols.Variant) callee {
	sym := g.symbols.Func(decl, variant)
	to := callee{pointer: g.funcPointer(decl, variant), typ: g.symbolType(sym), decl: decl, kernel: sym.IsKernel()}
	if decl.HasThis() {
		to.this = symbols.ThisType(decl)
	}
	return to
}

// call evaluates a call. An aggregate result goes to dest, or to a temporary if that has no pointer.
func (f *function) call(e *ast.Call, dest slot) operand {
	decl := e.Callee()
	switch {
	case e.Launch != nil:
		f.launch(e)
		return operand{}
	case e.This != nil:
		return f.memberCall(e, dest)
	case decl != nil && f.isBuiltin(decl):
		return operand{typ: e.Type(), value: f.builtinCall(e, decl.Builtin)}
	case types.Is[*types.BlockPointer](e.Func.Type()):
		return f.callBlock(e, dest)
	}
	to := f.plainCallee(e)
	result := f.invoke(to, f.arguments(to.typ, e.Args, isAssignmentOperator(e)), dest)
	if call, ok := result.value.(*build.Call); ok && f.lang.IsOpenCL() && decl != nil && decl.Name == "sqrt" && len(e.Args) == 1 {
		f.allowError(call, 3)
	}
	return result
}

// plainCallee evaluates what a call with no object goes to.
func (f *function) plainCallee(e *ast.Call) callee {
	switch decl := e.Callee(); {
	case decl == nil:
		return callee{pointer: f.scalar(e.Func), typ: types.As[*types.Func](e.Func.Type().Elem())}
	case decl.Attrs.Has("kernel"):
		return f.calleeOf(decl, symbols.KernelBody)
	default:
		return f.calleeOf(decl, symbols.Whole)
	}
}

// isBuiltin reports whether a call of decl is the compiler's to write. One of a library function may have been turned off.
func (f *function) isBuiltin(decl *ast.Func) bool {
	if decl.Builtin == nil || decl.Builtin.Flags&builtin.Library == 0 || decl.Implicit && decl.Name != libraryName(decl.Builtin) {
		return decl.Builtin != nil
	}
	return !f.lang.NoBuiltin && !slices.Contains(f.lang.NoBuiltinFuncs, decl.Name)
}

// isAssignmentOperator reports whether e is an overloaded = or op=, whose right operand is evaluated first.
func isAssignmentOperator(e *ast.Call) bool {
	decl := e.Callee()
	if !e.Operator || decl == nil || decl.Op == "" || decl.Op[len(decl.Op)-1] != '=' {
		return false
	}
	return !slices.Contains([]lang.Op{"==", "!=", "<=", ">="}, decl.Op)
}

// arguments evaluates the arguments for a function of type t.
func (f *function) arguments(t *types.Func, exprs []ast.Expr, backwards bool) []operand {
	args := make([]operand, len(exprs))
	for i := range exprs {
		if backwards {
			i = len(exprs) - 1 - i
		}
		param := exprs[i].Type()
		if i < len(t.Params) {
			param = t.Params[i]
		}
		args[i] = f.argument(exprs[i], param)
	}
	return args
}

// argument evaluates e for a parameter of type t.
func (f *function) argument(e ast.Expr, t types.Type) operand {
	switch cast, _ := e.(*ast.Cast); {
	case t.IsReference():
		return operand{typ: t, value: f.lvalue(e).ptr}
	case !abi.IsAggregate(t):
		return operand{typ: t, value: f.scalar(e)}
	case cast != nil && cast.Kind == ast.Load:
		return operand{typ: t, place: f.lvalue(cast.X), borrowed: true}
	}
	at := f.temp(t, "agg.tmp")
	f.aggregate(e, slot{address: at})
	return operand{typ: t, place: f.objectAt(at, t)}
}

// classifyCall returns how args reach a callee. this is the first of them, if there is one.
func (g *generator) classifyCall(to callee, args []operand) *abi.Signature {
	call, declared := abi.Call{Func: to.typ, This: to.this, Kernel: to.kernel}, len(to.typ.Params)
	if to.this.Valid() {
		declared++
	}
	for _, arg := range args[min(declared, len(args)):] {
		call.Extra = append(call.Extra, arg.typ)
	}
	sig := g.abi.Classify(call)
	if to.typ.NoProto {
		sig.Fixed, sig.Variadic = len(sig.Params), g.target.Arch == target.X86_64
	}
	return sig
}

// invoke passes evaluated arguments as the target's convention asks, calls, and receives the result.
func (f *function) invoke(to callee, args []operand, dest slot) operand {
	sig := f.classifyCall(to, args)
	typ, result := f.funcType(sig), sig.Result
	out := outgoing{function: f, values: make([]build.Value, 0, len(args)+1)}
	if result.Kind == abi.Indirect {
		dest.address = out.passResult(dest, result)
	}
	for i, arg := range args {
		if i >= sig.Fixed && arg.typ.IsPointer() {
			out.add(arg.value) // with no parameter to match, it stays in the space that it is in
		} else {
			out.pass(arg, sig.Params[i], to.mayBeUndefined(i))
		}
	}
	if to.lookUp != nil {
		to.pointer = to.lookUp()
	}
	contract := f.contract
	f.setContract(f.lang.FPContract) // pragmas do not reach calls
	call := f.b.Call(typ, to.pointer, "call", out.values...)
	f.setContract(contract)
	call.CallingConv, call.Attrs = callingConv(sig.Conv), f.callAttributes(sig, to.decl)
	call.Attrs.Func = withIf(call.Attrs.Func, to.builtin, "builtin")
	call.Attrs.Func = f.withStatementAttrs(call.Attrs.Func, to.decl)
	if to.tail {
		call.Tail = enum.TailTail
	}
	f.checkUnwinding(call)
	if call.Attrs.Func.Has("noreturn") {
		f.endUnreachable("")
		return f.undefined(result.Type)
	}
	received := f.receiveResult(call, result, dest.address)
	for _, at := range out.temporaries {
		f.markLifetime("end", at)
	}
	return received
}

func (f *function) undefined(t types.Type) operand {
	switch {
	case t.IsVoid():
		return operand{}
	case abi.IsAggregate(t):
		return f.operandAt(f.temp(t, "undef.agg.tmp"), t)
	}
	return operand{typ: t, value: build.Undef(f.valueType(t))}
}

func (f *function) receiveResult(call *build.Call, result abi.Arg, dest address) operand {
	t := result.Type
	switch {
	case result.Kind == abi.Ignore:
		return f.undefined(t)
	case result.Kind == abi.Indirect:
		return f.operandAt(dest, t)
	case f.passesAsItself(result):
		return operand{typ: t, value: call}
	}
	size := f.layouts.DataSize(t)
	if dest.ptr == nil {
		dest, size = f.temp(t, "coerce"), f.layouts.Size(t)
	}
	if !f.abi.IsEmpty(t) {
		f.storeCoerced(call, f.byteOffset(dest, result.Offset, ""), size-result.Offset)
	}
	return f.operandAt(dest, t)
}

// callRuntime calls a function of a runtime library, whose type follows from the arguments.
func (f *function) callRuntime(name string, result build.Type, args ...build.Value) *build.Call {
	return f.callRuntimeAs(name, build.FuncOf(result, build.TypesOf(args)...), args...)
}

func (f *function) callRuntimeAs(name string, sig *lltypes.FuncType, args ...build.Value) *build.Call {
	call := f.b.Call(sig, f.runtimeFunc(name, sig), "", args...)
	call.CallingConv, f.throws = callingConv(f.abi.Convention(false)), true
	return call
}
