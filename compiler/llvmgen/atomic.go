package llvmgen

import (
	"math/bits"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"golit/compiler/ast"
	"golit/compiler/builtin"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/llvm/build"
	"golit/compiler/types"
)

// widestAtomic is the size in bytes above which atomic operations are calls of a library.
const widestAtomic = 16

// An atomicCall is a call of an atomic builtin, with its arguments evaluated. Values travel through memory.
type atomicCall struct {
	*function
	builtin.Atomic
	object                 lvalue
	held                   types.Type // the type of the value in the object
	operand, desired, dest address    // operand is the expected value of a compare-and-exchange
	weak, failure, scope   build.Value
}

func (f *function) atomicBuiltin(e *ast.Call, name string) build.Value {
	switch op := builtin.AtomicOf(name); op.Verb {
	case "thread_fence":
		f.fence(e, "")
	case "signal_fence":
		f.fence(e, "singlethread")
	case "init":
		object := f.dereference(e.Args[0])
		f.initialize(e.Args[1], object)
	case "is_lock_free", "always_lock_free":
		f.unsupported(e.Pos, name+" that is not constant")
	default:
		return (&atomicCall{function: f, Atomic: op}).emit(e)
	}
	return nil
}

func (a *atomicCall) emit(e *ast.Call) build.Value {
	a.object = a.dereference(e.Args[0])
	if a.held = a.object.typ.Unqualified(); types.Is[*types.Atomic](a.held) {
		a.held = a.held.Elem()
	}
	if a.Verb == "test_and_set" || a.Verb == "clear" {
		a.held = types.Char.Type()
		a.object.typ = a.held
	}
	a.object.elem = a.accessType(e)
	order := a.evaluate(e)
	if t := e.Type(); a.dest.ptr == nil && a.Verb == "compare_exchange" {
		a.dest = a.temp(t, "cmpxchg.bool")
	} else if a.dest.ptr == nil && !t.IsVoid() {
		a.dest = a.temp(a.object.typ, "atomic-temp")
	}
	allowed := []enum.AtomicOrdering{relaxed, acquire, release, acqRel, sequential}
	switch a.Verb {
	case "load":
		allowed = []enum.AtomicOrdering{relaxed, acquire, sequential}
	case "store", "clear":
		allowed = []enum.AtomicOrdering{relaxed, release, sequential}
	}
	model := map[string]*scopeModel{"__opencl_": &openCLScopes, "__hip_": &hipScopes, "__scoped_": &genericScopes}[a.Family]
	a.withOrder(order, allowed, "", func(ordering enum.AtomicOrdering) {
		a.withScope(model, a.scope, ordering, func(scope string) { a.operate(ordering, scope) })
	})
	if e.Type().IsVoid() {
		return nil
	}
	if e.Type().IsRecord() {
		a.unsupported(e.Pos, "an atomic operation that returns a record")
	}
	return a.operandAt(a.dest.as(a.memoryType(e.Type())), e.Type()).value
}

// accessType returns the type that the object is accessed as, and warns if the target cannot do that directly.
func (a *atomicCall) accessType(e *ast.Call) build.Type {
	size := a.layouts.Size(a.object.typ)
	if bits.OnesCount64(uint64(size)) != 1 || size > widestAtomic || size != a.layouts.Size(a.held) {
		a.unsupported(e.Pos, "an atomic operation of this size")
	}
	if int64(a.object.align)%size != 0 {
		a.diags.Report(e.Begin, diag.AtomicMisaligned, size, a.object.align)
	}
	if size > int64(a.target.MaxAtomicInline) {
		a.diags.Report(e.Begin, diag.AtomicOversized, size, a.target.MaxAtomicInline)
	}
	if a.held.Lane().IsFloat() && a.IsArithmetic() {
		return a.memoryType(a.held)
	}
	return build.IntType(int(size) * 8)
}

// evaluate evaluates the arguments after the object, in clang's order, and returns the memory order.
func (a *atomicCall) evaluate(e *ast.Call) (order build.Value) {
	scalar := func(param byte) build.Value {
		if i := strings.IndexByte(a.Params, param); i >= 0 {
			return a.scalar(e.Args[1+i])
		}
		return nil
	}
	order, a.scope = scalar('o'), scalar('s')
	var places []address
	for i, param := range a.Params {
		switch arg := e.Args[1+i]; param {
		case 'p', 'a':
			places = append(places, a.dereference(arg).as(a.object.elem))
		case 'v':
			places = append(places, a.valueInMemory(arg).as(a.object.elem))
		}
	}
	a.failure, a.weak = scalar('f'), scalar('w')
	switch {
	case a.Verb == "compare_exchange":
		a.operand, a.desired = places[0], places[1]
	case len(places) == 2:
		a.operand, a.dest = places[0], places[1]
	case len(places) == 1 && a.Verb == "load":
		a.dest = places[0]
	case len(places) == 1:
		a.operand = places[0]
	}
	return order
}

// valueInMemory puts an operand in a temporary. Except in GNU's family, a step of a pointer counts elements.
func (a *atomicCall) valueInMemory(e ast.Expr) address {
	if a.held.IsPointer() && a.IsArithmetic() && a.ByValue {
		bytes := a.b.Binary(build.Mul, a.scalar(e), a.intPtr(a.layouts.Size(a.held.Elem())), "")
		at := a.temp(e.Type(), ".atomictmp")
		a.store(bytes, a.objectAt(at, e.Type()))
		return at
	}
	at := a.temp(e.Type(), ".atomictmp")
	a.initialize(e, a.objectAt(at, e.Type()))
	return at
}

func (a *atomicCall) operate(ordering enum.AtomicOrdering, scope string) {
	switch a.Verb {
	case "load":
		x := a.loadWhole(a.object, "")
		x.Atomic, x.Ordering, x.SyncScope = true, ordering, scope
		a.limitRange(x, a.held)
		a.storeRaw(x, a.dest)
	case "store", "clear":
		var x build.Value = build.Null(build.I8)
		if a.Verb == "store" {
			x = a.loadRaw(a.operand, "")
		}
		store := a.storeWhole(x, a.object)
		store.Atomic, store.Ordering, store.SyncScope = true, ordering, scope
	case "test_and_set":
		old := a.modify("xchg", build.Int(build.I8, 1), ordering, scope)
		a.storeRaw(a.toStored(a.compareWithZero(old, "ne", "", "tobool"), types.Bool.Type()), a.dest)
	case "compare_exchange":
		a.compareExchange(ordering, scope)
	default:
		op, x := rmwOperation(a.Verb, a.held), a.loadRaw(a.operand, "")
		result := a.modify(op, x, ordering, scope)
		if a.ReturnsNew {
			result = a.redo(op, result, x)
		}
		a.storeRaw(result, a.dest)
	}
}

func (a *atomicCall) modify(op string, x build.Value, ordering enum.AtomicOrdering, scope string) build.Value {
	rmw := a.b.AtomicRMW(op, a.object.ptr, x, a.object.align, ordering, scope)
	rmw.Volatile = a.object.volatile
	a.excludePrivate(rmw)
	a.markAtomic(rmw)
	return rmw
}

// excludePrivate says that a flat pointer is not to private memory, on which OpenCL's and HIP's atomics are undefined.
func (a *atomicCall) excludePrivate(inst build.Value) {
	if a.target.IsAMDGPU() && build.SpaceOf(a.object.ptr) == 0 && (a.Family == "__opencl_" || a.Family == "__hip_") {
		private := int(a.target.AddrSpace(lang.Private))
		a.module.Attach(inst, "noalias.addrspace", a.module.Node(private, private+1))
	}
}

// rmwOperation returns the operation of atomicrmw for a verb on values of type t.
func rmwOperation(verb string, t types.Type) string {
	switch {
	case verb == "exchange":
		return "xchg"
	case verb == "uinc" || verb == "udec":
		return verb + "_wrap"
	case t.Lane().IsFloat():
		return "f" + verb
	case (verb == "min" || verb == "max") && !t.IsSigned():
		return "u" + verb
	}
	return verb
}

// redo computes the value that an atomicrmw left, from the one that it found.
func (f *function) redo(op string, old, x build.Value) build.Value {
	switch op {
	case "nand":
		return f.b.Not(f.b.Binary(build.And, old, x, ""), "")
	case "fmin", "fmax":
		result := f.b.Intrinsic(op[1:]+"num", x.Type(), old, x)
		f.fn.Label(result, "newval")
		return result
	case "min", "max", "umin", "umax":
		predicate := map[string]string{"min": "slt", "max": "sgt", "umin": "ult", "umax": "ugt"}[op]
		return f.b.Select(f.b.Compare(predicate, old, x, "tst"), old, x, "newval")
	}
	return f.b.Binary(build.Op(op), old, x, "")
}

func (a *atomicCall) compareExchange(success enum.AtomicOrdering, scope string) {
	attempt := func(weak bool) {
		allowed := []enum.AtomicOrdering{relaxed, acquire, sequential}
		if failure, constant := constantOrder(a.failure, allowed); constant && failure == enum.AtomicOrderingNone {
			a.exchangeIfEqual(weak, success, relaxed, scope)
			return
		}
		a.withOrder(a.failure, allowed, "_fail", func(failure enum.AtomicOrdering) { a.exchangeIfEqual(weak, success, failure, scope) })
	}
	if a.weak == nil || build.IsConstant(a.weak) {
		attempt(a.Weak || a.weak != nil && !build.IsNull(a.weak))
		return
	}
	head := a.b.Block
	strong, weak, done := a.appendBlock("cmpxchg.strong"), a.appendBlock("cmxchg.weak"), a.appendBlock("cmpxchg.continue")
	a.b.Switch(a.weak, weak)
	a.fn.AddCase(head, build.Bool(false), strong)
	for _, block := range [...]*ir.Block{strong, weak} {
		a.b.Block = block
		attempt(block == weak)
		a.b.Br(done)
	}
	a.b.Block = done
}

func (a *atomicCall) exchangeIfEqual(weak bool, success, failure enum.AtomicOrdering, scope string) {
	pair := a.b.CmpXchg(a.object.ptr, a.loadRaw(a.operand, ""), a.loadRaw(a.desired, ""), a.object.align, success, failure, scope)
	pair.Weak, pair.Volatile = weak, a.object.volatile
	a.excludePrivate(pair)
	old, done := a.b.ExtractValue(pair, 0, ""), a.b.ExtractValue(pair, 1, "")
	failed, next := a.appendBlock("cmpxchg.store_expected"), a.appendBlock("cmpxchg.continue")
	a.b.CondBr(done, next, failed)
	a.b.Block = failed
	a.storeRaw(old, a.operand)
	a.b.Br(next)
	a.b.Block = next
	a.store(done, a.objectAt(a.dest, types.Bool.Type()))
}
