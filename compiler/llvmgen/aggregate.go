package llvmgen

import (
	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"golit/compiler/ast"
	"golit/compiler/llvm/build"
	"golit/compiler/symbols"
	"golit/compiler/types"
)

// A slot is where an aggregate value goes. With no pointer, the value is discarded.
type slot struct {
	address
	volatile bool
	aliased  bool // the expression may read the slot, so a call cannot write straight to it
	overlaps bool // the slot's tail padding may belong to another object
	zeroed   bool // every byte is zero already
	owned    bool // whoever provides the slot destroys its object
	unused   bool // of a call with no pointer: nothing reads the result

	variant symbols.Variant // of the constructor to call: Base for a base subobject
}

// ensureSlot gives a value that is discarded somewhere to be built.
func (f *function) ensureSlot(dest slot, t types.Type) slot {
	if dest.ptr == nil {
		dest.address = f.temp(t, "agg.tmp.ensured")
	}
	return dest
}

// aggregate evaluates a record or an array into a slot.
func (f *function) aggregate(e ast.Expr, dest slot) {
	if t := e.Type(); types.Is[*types.Complex](t) || types.Is[*types.Atomic](t) || types.Is[*types.MemberPointer](t) {
		f.unsupported(e.Info().Pos, "values of complex, atomic aggregate or member function pointer type")
	}
	if dest.ptr != nil && !dest.zeroed && !dest.volatile && f.isMostlyZero(e, f.slotSize(dest, e.Type())) {
		f.memset(dest.address, 0, build.Int(build.I64, f.slotSize(dest, e.Type())), false)
		dest.zeroed = true
	}
	f.fill(e, dest)
}

func (f *function) fill(e ast.Expr, dest slot) {
	switch t := e.Type(); e := e.(type) {
	case *ast.Paren:
		f.fill(e.X, dest)
	case *ast.Zero:
		f.zeroObject(f.objectAt(f.ensureSlot(dest, t).address, t), dest.zeroed)
	case *ast.InitList:
		f.undoneOnThrow(f.lang.Exceptions && destructorOf(t) != nil, func() { f.initList(e, dest) })
	case *ast.CompoundLit:
		if dest.aliased {
			f.copyAggregate(dest, f.lvalue(e), t)
		} else {
			f.aggregate(e.Init, f.ensureSlot(dest, t))
		}
	case *ast.Cast:
		f.aggregateCast(e, dest)
	case *ast.Call:
		f.aggregateCall(e, dest)
	case *ast.Assign:
		f.copyAggregate(dest, f.assignAggregate(e), t)
	case *ast.Binary:
		f.discard(e.X)
		f.fill(e.Y, dest)
	case *ast.Conditional:
		f.share(e)
		f.choose(e, func(arm ast.Expr) build.Value { f.fill(arm, dest); return nil })
	case *ast.StmtExpr:
		f.statementExpr(e, dest)
	case *ast.Reinterpret:
		if source := f.lvalue(e.X); dest.ptr != nil {
			f.memcpy(dest.address, source.address, f.intPtr(f.layouts.Size(t)), false)
		}
	case *ast.VAArg:
		f.copyAggregate(dest, f.nextArgument(e), t)
	case *ast.Construct:
		f.construct(e, f.ensureSlot(dest, t))
	case *ast.Temporary:
		f.temporary(e.X, f.ensureSlot(dest, t))
	case *ast.Lambda:
		f.lambda(e, f.ensureSlot(dest, t))
	case *ast.Materialize:
		f.fill(e.X, dest)
	default:
		f.copyAggregate(dest, f.lvalue(e), t)
	}
}

func (f *function) aggregateCast(e *ast.Cast, dest slot) {
	switch {
	case e.Kind == ast.Load && e.X.Type().Quals().Volatile:
		f.fill(e.X, f.ensureSlot(dest, e.Type()))
	case e.Kind == ast.Load || e.Kind == ast.NoOp || e.Kind == ast.AddrSpaceCast:
		f.fill(e.X, dest)
	case e.Kind == ast.ToUnion && dest.ptr == nil:
		f.discard(e.X)
	case e.Kind == ast.ToUnion:
		f.initialize(e.X, f.objectAt(dest.as(f.memoryType(e.X.Type())), e.X.Type()))
	case e.Category != ast.RValue:
		f.copyAggregate(dest, f.lvalue(e), e.Type())
	default:
		f.unsupported(e.Pos, "this conversion of an aggregate")
	}
}

func (f *function) aggregateCall(e *ast.Call, dest slot) {
	switch t := e.Type(); {
	case e.Category != ast.RValue:
		f.copyAggregate(dest, f.lvalue(e), t)
	case dest.aliased:
		result := f.stackSlot(f.memoryType(t), f.alignOf(t), "tmp")
		if f.markLifetime("start", result); f.marksLifetimes() {
			f.guarded(nil) // clang sets the flag of a cleanup that it then drops
		}
		f.copyAggregate(dest, f.call(e, slot{address: result}).place, t)
		f.markLifetime("end", result)
	default:
		dest.unused = dest.ptr == nil
		f.call(e, dest)
	}
}

func (f *function) assignAggregate(e *ast.Assign) lvalue {
	object := f.lvalue(e.X)
	f.aggregate(e.Y, slot{address: object.address, volatile: object.volatile || hasVolatileField(e.Type()), aliased: true, overlaps: true, owned: true})
	return object
}

func hasVolatileField(t types.Type) bool {
	if r := types.As[*types.Record](t.Innermost()); r != nil {
		for _, field := range r.Fields {
			if field.Type.Quals().Volatile || hasVolatileField(field.Type) {
				return true
			}
		}
	}
	return false
}

func (f *function) slotSize(dest slot, t types.Type) int64 {
	if dest.overlaps {
		return f.layouts.DataSize(t)
	}
	return f.layouts.Size(t)
}

func (f *function) isEmptyClass(t types.Type) bool {
	r := types.As[*types.Record](t)
	return r != nil && f.lang.IsCXX() && f.layouts.Record(r).Empty
}

// copyAggregate copies the bytes of an object of type t.
func (f *function) copyAggregate(dest slot, source lvalue, t types.Type) {
	if dest.ptr == nil || f.isEmptyClass(t) {
		return
	}
	if f.isDeviceHandle(t) {
		f.copyHandle(dest.address, source)
		return
	}
	call := f.memcpy(dest.address, source.address, f.intPtr(f.slotSize(dest, t)), dest.volatile || source.volatile)
	f.tagCopy(call, t)
}

// zeroObject gives an object of any type its zero value. zeroed says that its bytes are zero already.
func (f *function) zeroObject(object lvalue, zeroed bool) {
	t := object.typ
	switch size := f.layouts.Size(t); {
	case zeroed && f.isZeroBits(t):
	case !t.IsRecord() && !t.IsArray():
		f.initScalar(f.zeroValue(t), object)
	case size == 0 || f.isEmptyClass(t):
	case f.isZeroBits(t):
		f.memset(object.address, 0, f.intPtr(size), false)
	default:
		pattern := f.plainGlobal("", enum.LinkagePrivate, f.zeroConstant(t))
		pattern.Immutable, pattern.Align = true, ir.Align(object.align)
		f.memcpy(object.address, address{pattern, object.elem, object.align}, f.intPtr(size), false)
	}
}
