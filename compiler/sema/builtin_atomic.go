package sema

import (
	"slices"
	"strings"

	"golit/compiler/ast"
	"golit/compiler/builtin"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/target"
	"golit/compiler/types"
)

// The memory orders of C11.
const (
	orderRelaxed = iota
	orderConsume
	orderAcquire
	orderRelease
	orderAcquireRelease
	orderSequential
)

func (c *Checker) atomicCall(e *ast.Call) types.Type {
	op, integer := builtin.AtomicOf(e.Callee().Name), types.Int.Type()
	switch anything := types.PointerTo(types.Void.Type().With(types.Quals{Const: true, Volatile: true})); {
	case op.Verb == "thread_fence" && op.Scoped:
		return c.callAs(e, types.Void.Type(), integer, integer)
	case strings.HasSuffix(op.Verb, "_fence"):
		return c.callAs(e, types.Void.Type(), integer)
	case op.Verb == "is_lock_free" && op.NeedsAtomicType:
		return c.callAs(e, types.Bool.Type(), c.sizeType())
	case strings.HasSuffix(op.Verb, "lock_free"):
		return c.callAs(e, types.Bool.Type(), c.sizeType(), anything)
	case !c.takesExactly(e, 1+len(op.Params)):
		return types.Type{}
	}
	value := c.atomicValueType(e, op)
	if !value.Valid() {
		return value
	}
	for i := range len(op.Params) {
		if op.Params[i] == 'p' || op.Params[i] == 'a' {
			c.warnNullArgument(e.Args[i+1])
		}
		if !c.passAs(e, i+1, c.atomicParameter(e, op, i, value)) {
			return types.Type{}
		}
	}
	c.checkAtomicConstants(e, op)
	switch op.Result {
	case 'v':
		return value
	case 'b':
		return types.Bool.Type()
	}
	return types.Void.Type()
}

// atomicValueType checks the pointer to the object, and returns the type of the object's value.
func (c *Checker) atomicValueType(e *ast.Call, op builtin.Atomic) types.Type {
	if e.Args[0] = c.rvalue(e.Args[0]); invalid(e.Args[0]) {
		return types.Type{}
	}
	pointer := e.Args[0].Type()
	if !pointer.IsPointer() {
		return c.misuse(e, diag.AtomicNonPointer, pointer, false)
	}
	object := pointer.Elem()
	writesConst := op.Verb != "load" && object.Quals().Const
	switch {
	case op.NeedsAtomicType && !types.Is[*types.Atomic](object):
		return c.misuse(e, diag.AtomicNeedsAtomicType, pointer)
	case op.NeedsAtomicType && (writesConst || object.Space() == lang.Constant):
		return c.misuse(e, diag.AtomicOnConstAtomic, object.Quals().Const, pointer)
	case writesConst:
		return c.misuse(e, diag.AtomicOnConst, pointer)
	case op.Verb == "test_and_set" || op.Verb == "clear":
		return c.plainChar()
	case !c.requireComplete(e.Args[0].Info().Begin, object, diag.IncompleteOperand, object):
		return types.Type{}
	case c.layouts.Size(object) == 0:
		return c.misuse(e, diag.AtomicNonPointer, pointer, true)
	case op.NeedsAtomicType:
		object = object.Elem()
	}
	return resultIf(c.checkAtomicValue(e, op, object), object.Unqualified())
}

func (c *Checker) checkAtomicValue(e *ast.Call, op builtin.Atomic, t types.Type) bool {
	takesPointer := op.Verb == "add" || op.Verb == "sub" || op.Suffixed
	takesFloat := op.Verb == "add" || op.Verb == "sub" || op.Verb == "min" || op.Verb == "max"
	isFloat := t.IsFloat() && (t.Basic() != types.LongDouble || c.target.LongDoubleFormat != target.X87)
	switch record := types.As[*types.Record](t); {
	case types.Is[*types.BitInt](t):
		c.misuse(e.Args[0], diag.AtomicOnBitInt)
	case (op.IsArithmetic() || op.Suffixed) && !t.IsInteger() && !(takesPointer && t.IsPointer()) && !(takesFloat && isFloat):
		c.misuse(e, diag.AtomicValueType,
			op.NeedsAtomicType, takesPointer, takesFloat, e.Args[0].Type())
	case !op.NeedsAtomicType && (types.Is[*types.Atomic](t) || record != nil && record.NonTrivialCalls):
		c.misuse(e, diag.AtomicNotCopyable, e.Args[0].Type())
	default:
		return true
	}
	return false
}

// atomicParameter returns the type of op.Params[i].
func (c *Checker) atomicParameter(e *ast.Call, op builtin.Atomic, i int, value types.Type) types.Type {
	switch op.Params[i] {
	case 'v':
		if op.IsArithmetic() && value.IsPointer() {
			return types.FromTarget(c.target.PtrDiffType).Type()
		}
		return value
	case 'p':
		if arg := e.Args[i+1].Type(); arg.IsPointer() {
			return types.PointerTo(value.InSpace(arg.Elem().Space()))
		}
		return types.PointerTo(value)
	case 'a':
		return e.Args[0].Type()
	case 'w':
		return types.Bool.Type()
	}
	return types.Int.Type()
}

// checkAtomicConstants checks the orders and the scope, where they are constant.
func (c *Checker) checkAtomicConstants(e *ast.Call, op builtin.Atomic) {
	for i, role := range op.Params {
		if !strings.ContainsRune("ofs", role) {
			continue
		}
		arg := e.Args[i+1]
		switch n, ok := c.integerConstant(arg); {
		case !ok:
		case role == 's' && (n.Bits() < op.FirstScope || n.Bits() > op.LastScope):
			c.misuse(arg, diag.InvalidAtomicScope)
		case role == 'f' && !suitsOrder("load", n.Bits()):
			c.misuse(arg, diag.InvalidMemoryOrder, "failure ")
		case role == 'o' && !suitsOrder(op.Verb, n.Bits()) && op.Verb == "compare_exchange":
			c.misuse(arg, diag.InvalidMemoryOrder, "success ")
		case role == 'o' && !suitsOrder(op.Verb, n.Bits()):
			c.misuse(arg, diag.InvalidMemoryOrder, "")
		}
	}
}

// suitsOrder reports whether an operation can have a memory order.
func suitsOrder(verb string, order int64) bool {
	switch verb {
	case "load":
		return slices.Contains([]int64{orderRelaxed, orderConsume, orderAcquire, orderSequential}, order)
	case "store", "clear":
		return slices.Contains([]int64{orderRelaxed, orderRelease, orderSequential}, order)
	case "fence":
		return order >= orderAcquire && order <= orderSequential
	}
	return order >= orderRelaxed && order <= orderSequential
}

// syncCall checks one of GCC's older atomic builtins.
func (c *Checker) syncCall(e *ast.Call) types.Type {
	name, count := e.Callee().Name, 2
	switch {
	case name == "__sync_synchronize":
		return c.callAs(e, types.Void.Type())
	case len(e.Args) == 0 || name == "__sync_lock_release":
		count = 1
	case strings.HasSuffix(name, "compare_and_swap"):
		count = 3
	}
	if len(e.Args) < count {
		c.report(e.End, diag.TooFewArguments, functionCallee, false, count, len(e.Args), e.Func.Info().Range)
		return types.Type{}
	}
	pointer := decayedType(e.Args[0].Type())
	switch value := pointer.Elem(); {
	case !pointer.IsPointer():
		return c.misuse(e, diag.AtomicNonPointer, pointer, false)
	case !value.IsInteger() && !value.IsPointer():
		return c.misuse(e, diag.SyncValueType, pointer)
	case value.Quals().Const:
		return c.misuse(e, diag.SyncOnConst, pointer)
	}
	for i := 1; i < count; i++ {
		if !c.passAs(e, i, pointer.Elem()) {
			return types.Type{}
		}
	}
	switch name {
	case "__sync_bool_compare_and_swap":
		return types.Bool.Type()
	case "__sync_lock_release":
		return types.Void.Type()
	}
	return pointer.Elem().Unqualified()
}
