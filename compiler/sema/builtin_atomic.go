package sema

import (
	"slices"
	"strings"

	"golit/compiler/ast"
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

// An atomicFamily is the builtins whose names share what stands before "atomic_".
type atomicFamily struct {
	needsAtomicType       bool // the object is an _Atomic
	byValue               bool // also without the suffix _n
	scoped                bool // a scope follows the orders
	firstScope, lastScope int64
}

func atomicFamilyOf(prefix string) atomicFamily {
	switch prefix {
	case "__c11_":
		return atomicFamily{needsAtomicType: true, byValue: true}
	case "__opencl_":
		return atomicFamily{needsAtomicType: true, byValue: true, scoped: true, firstScope: 1, lastScope: 4}
	case "__hip_":
		return atomicFamily{byValue: true, scoped: true, firstScope: 1, lastScope: 6}
	case "__scoped_":
		return atomicFamily{scoped: true, lastScope: 5}
	}
	return atomicFamily{}
}

// An atomicOperation is what the name of an atomic builtin says.
type atomicOperation struct {
	atomicFamily
	verb     string // "load", "compare_exchange", "add" for fetch_add and add_fetch
	suffixed bool   // by _n
	// params has a letter for each parameter after the object: v a value, p a pointer to one,
	// a a pointer like the object's, w whether it is weak, o an order, f the order on failure, s a scope.
	params string
	result byte // v the value, b a bool, or 0 for nothing
}

func atomicOperationOf(name string) atomicOperation {
	prefix, verb, _ := strings.Cut(name, "atomic_")
	op := atomicOperation{atomicFamily: atomicFamilyOf(prefix)}
	verb, op.suffixed = strings.CutSuffix(verb, "_n")
	op.verb = strings.NewReplacer("fetch_", "", "_fetch", "", "_strong", "", "_weak", "").Replace(verb)
	pick := func(byValue, byAddress string) string {
		if op.byValue || op.suffixed {
			return byValue
		}
		return byAddress
	}
	form := "vo:v"
	switch op.verb {
	case "init":
		form = "v:"
	case "load":
		form = pick("o:v", "po:")
	case "store":
		form = pick("vo:", "ao:")
	case "exchange":
		form = pick("vo:v", "pao:")
	case "compare_exchange":
		if form = pick("pvwof:b", "pawof:b"); op.byValue {
			form = "pvof:b"
		}
	case "test_and_set":
		form = "o:b"
	case "clear":
		form = "o:"
	}
	params, result, _ := strings.Cut(form, ":")
	if op.params = params; op.scoped && op.verb != "init" {
		op.params += "s"
	}
	if result != "" {
		op.result = result[0]
	}
	return op
}

func (op atomicOperation) isArithmetic() bool {
	return op.result == 'v' && op.verb != "load" && op.verb != "exchange"
}

func (c *Checker) atomicCall(e *ast.Call) types.Type {
	op, integer := atomicOperationOf(e.Callee().Name), types.Int.Type()
	switch anything := types.PointerTo(types.Void.Type().With(types.Quals{Const: true, Volatile: true})); {
	case op.verb == "thread_fence" && op.scoped:
		return c.callAs(e, types.Void.Type(), integer, integer)
	case strings.HasSuffix(op.verb, "_fence"):
		return c.callAs(e, types.Void.Type(), integer)
	case op.verb == "is_lock_free" && op.needsAtomicType:
		return c.callAs(e, types.Bool.Type(), c.sizeType())
	case strings.HasSuffix(op.verb, "lock_free"):
		return c.callAs(e, types.Bool.Type(), c.sizeType(), anything)
	case !c.takesExactly(e, 1+len(op.params)):
		return types.Type{}
	}
	value := c.atomicValueType(e, op)
	if !value.Valid() {
		return value
	}
	for i := range len(op.params) {
		if !c.passAs(e, i+1, c.atomicParameter(e, op, i, value)) {
			return types.Type{}
		}
	}
	c.checkAtomicConstants(e, op)
	switch op.result {
	case 'v':
		return value
	case 'b':
		return types.Bool.Type()
	}
	return types.Void.Type()
}

// atomicValueType checks the pointer to the object, and returns the type of the object's value.
func (c *Checker) atomicValueType(e *ast.Call, op atomicOperation) types.Type {
	if e.Args[0] = c.rvalue(e.Args[0]); invalid(e.Args[0]) {
		return types.Type{}
	}
	pointer := e.Args[0].Type()
	if !pointer.IsPointer() {
		return c.misuse(e, diag.AtomicNonPointer, pointer, false)
	}
	object := pointer.Elem()
	writesConst := op.verb != "load" && object.Quals().Const
	switch {
	case op.needsAtomicType && !types.Is[*types.Atomic](object):
		return c.misuse(e, diag.AtomicNeedsAtomicType, pointer)
	case op.needsAtomicType && (writesConst || object.Space() == lang.Constant):
		return c.misuse(e, diag.AtomicOnConstAtomic, object.Quals().Const, pointer)
	case writesConst:
		return c.misuse(e, diag.AtomicOnConst, pointer)
	case op.verb == "test_and_set" || op.verb == "clear":
		return c.plainChar()
	case !c.requireComplete(e.Args[0].Info().Begin, object, diag.IncompleteOperand, object):
		return types.Type{}
	case c.layouts.Size(object) == 0:
		return c.misuse(e, diag.AtomicNonPointer, pointer, true)
	case op.needsAtomicType:
		object = object.Elem()
	}
	return resultIf(c.checkAtomicValue(e, op, object), object.Unqualified())
}

func (c *Checker) checkAtomicValue(e *ast.Call, op atomicOperation, t types.Type) bool {
	takesPointer := op.verb == "add" || op.verb == "sub" || op.suffixed
	takesFloat := op.verb == "add" || op.verb == "sub" || op.verb == "min" || op.verb == "max"
	isFloat := t.IsFloat() && (t.Basic() != types.LongDouble || c.target.LongDoubleFormat != target.X87)
	switch record := types.As[*types.Record](t); {
	case types.Is[*types.BitInt](t):
		c.misuse(e.Args[0], diag.AtomicOnBitInt)
	case (op.isArithmetic() || op.suffixed) && !t.IsInteger() && !(takesPointer && t.IsPointer()) && !(takesFloat && isFloat):
		c.misuse(e, diag.AtomicValueType,
			op.needsAtomicType, takesPointer, takesFloat, e.Args[0].Type())
	case !op.needsAtomicType && (types.Is[*types.Atomic](t) || record != nil && record.NonTrivialCalls):
		c.misuse(e, diag.AtomicNotCopyable, e.Args[0].Type())
	default:
		return true
	}
	return false
}

// atomicParameter returns the type of op.params[i].
func (c *Checker) atomicParameter(e *ast.Call, op atomicOperation, i int, value types.Type) types.Type {
	switch op.params[i] {
	case 'v':
		if op.isArithmetic() && value.IsPointer() {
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
func (c *Checker) checkAtomicConstants(e *ast.Call, op atomicOperation) {
	for i, role := range op.params {
		if !strings.ContainsRune("ofs", role) {
			continue
		}
		arg := e.Args[i+1]
		switch n, ok := c.integerConstant(arg); {
		case !ok:
		case role == 's' && (n.Bits() < op.firstScope || n.Bits() > op.lastScope):
			c.misuse(arg, diag.InvalidAtomicScope)
		case role == 'f' && !suitsOrder("load", n.Bits()):
			c.misuse(arg, diag.InvalidMemoryOrder, "failure ")
		case role == 'o' && !suitsOrder(op.verb, n.Bits()) && op.verb == "compare_exchange":
			c.misuse(arg, diag.InvalidMemoryOrder, "success ")
		case role == 'o' && !suitsOrder(op.verb, n.Bits()):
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
