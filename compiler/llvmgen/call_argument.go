package llvmgen

import (
	"github.com/llir/llvm/ir"

	"golit/compiler/abi"
	"golit/compiler/llvm/build"
	"golit/compiler/types"
)

// An outgoing collects the IR arguments of one call.
type outgoing struct {
	*function
	values      []build.Value
	temporaries []address // stack slots whose lives end with the call
}

func (o *outgoing) add(values ...build.Value) { o.values = append(o.values, values...) }

// passResult passes, and returns, the address that a result goes to.
func (o *outgoing) passResult(dest slot, how abi.Arg) address {
	if dest.ptr == nil {
		if dest.address = o.stackSlot(o.memoryType(how.Type), o.alignOf(how.Type), "tmp"); dest.unused {
			o.startTemporary(dest.address)
		}
	}
	o.add(o.castSpace(dest.ptr, how.Space))
	return dest.address
}

func (o *outgoing) startTemporary(at address) {
	o.markLifetime("start", at)
	o.temporaries = append(o.temporaries, at)
}

// pass adds the values that carry one argument. They are frozen if they may be undefined.
func (o *outgoing) pass(arg operand, how abi.Arg, mayBeUndefined bool) {
	first := len(o.values)
	switch how.Kind {
	case abi.Ignore:
	case abi.Expand:
		for _, field := range types.As[*types.Record](how.Type).Fields {
			o.add(o.load(o.field(arg.place, field)))
		}
	case abi.Indirect, abi.IndirectAliased:
		o.passInMemory(arg, how)
	default:
		o.passInRegisters(arg, how)
	}
	for i := first; mayBeUndefined && i < len(o.values); i++ {
		o.values[i] = o.b.Freeze(o.values[i], "")
	}
}

func (o *outgoing) passInRegisters(arg operand, how abi.Arg) {
	shape, at := o.directType(how), arg.place.address
	if arg.value != nil && o.passesAsItself(how) {
		if build.IsPointer(shape) && build.IsPointer(arg.value.Type()) {
			arg.value = o.castSpace(arg.value, spaceOfType(shape))
		}
		o.add(o.b.Reinterpret(arg.value, shape, ""))
		return
	}
	if arg.value != nil {
		at = o.temp(how.Type, "coerce")
		o.copyOperand(arg, at)
	}
	if at = o.byteOffset(at, how.Offset, ""); how.Flatten && build.IsStruct(shape) {
		o.add(o.loadFlattened(at, shape)...)
	} else {
		o.add(o.loadCoerced(at, shape))
	}
}

func (o *outgoing) passInMemory(arg operand, how abi.Arg) {
	if arg.value == nil && !o.needsCopy(arg, how) {
		o.add(o.castSpace(arg.place.ptr, how.Space))
		return
	}
	at := o.stackSlot(o.memoryType(how.Type), how.Align, "byval-temp")
	o.startTemporary(at)
	o.copyOperand(arg, at)
	o.add(at.ptr)
}

func (f *function) needsCopy(arg operand, how abi.Arg) bool {
	switch {
	case arg.place.align < how.Align && !raiseAlignment(arg.place.ptr, how.Align):
		return true
	case !arg.borrowed:
		return false
	case how.Kind == abi.Indirect && !how.ByVal, arg.place.align < f.alignOf(how.Type):
		return true
	}
	return build.SpaceOf(arg.place.ptr) != how.Space
}

// raiseAlignment aligns an object further, if it is a whole alloca.
func raiseAlignment(pointer build.Value, align int) bool {
	slot, ok := pointer.(*ir.InstAlloca)
	if ok {
		slot.Align = max(slot.Align, ir.Align(align))
	}
	return ok
}

func (f *function) copyOperand(arg operand, to address) {
	if arg.value != nil {
		f.initScalar(arg.value, f.objectAt(to, arg.typ))
	} else {
		f.copyAggregate(slot{address: to}, arg.place, arg.typ)
	}
}
