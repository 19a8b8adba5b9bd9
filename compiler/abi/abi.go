// Package abi decides how each target passes arguments and results. It speaks of
// source types and plain shapes, and knows nothing of LLVM.
package abi

import (
	"golit/compiler/lang"
	"golit/compiler/layout"
	"golit/compiler/target"
	"golit/compiler/types"
)

// A Kind is a way to pass a value.
type Kind uint8

// The ways to pass a value.
const (
	Direct          Kind = iota // in registers, as its own type or as Coerce
	Extend                      // Direct, widened according to its sign
	Indirect                    // by the address of a copy; a result goes through a hidden first parameter
	IndirectAliased             // by an address that the callee must copy from (byref)
	Expand                      // a record, with each field as an argument of its own
	Ignore                      // not at all
	Unsupported                 // in a way that the core does not implement
)

// An Arg says how one argument, or a result, is passed.
type Arg struct {
	Type types.Type
	Kind Kind

	Coerce  Shape // of a Direct value; nil for the type's own representation
	Offset  int64 // where Coerce starts within the value
	Flatten bool  // a Direct struct becomes one parameter for each element

	ByVal   bool   // the call itself makes an Indirect value's copy
	Realign bool   // the callee copies an Indirect value, whose address is less aligned than its type
	Align   int    // of the address of an indirect value
	Space   uint32 // the target's number for the space of that address
}

// A Shape is the machine type that a value is coerced to.
type Shape interface{ isShape() }

type (
	// An Int is an integer of that many bits.
	Int int
	// A Words is an array of that many 32-bit integers.
	Words int
	// A Pointer points into the target's address space of that number.
	Pointer uint32
	// A Like has the representation of another source type.
	Like struct{ Type types.Type }
	// A Pair is two registers.
	Pair struct{ Low, High Shape }
)

func (Int) isShape()     {}
func (Words) isShape()   {}
func (Pointer) isShape() {}
func (Like) isShape()    {}
func (Pair) isShape()    {}

// A Convention is a calling convention, named as in LLVM IR; C's has no name.
type Convention string

// The conventions.
const (
	C            Convention = ""
	AMDGPUKernel Convention = "amdgpu_kernel"
	PTXKernel    Convention = "ptx_kernel"
	SPIRKernel   Convention = "spir_kernel"
	SPIRFunc     Convention = "spir_func"
)

// AlwaysC, as the Conv of a function type, asks for C's convention even on a target whose functions have another.
const AlwaysC = "c"

// A Signature says how a function is called.
type Signature struct {
	Conv     Convention
	Result   Arg
	Params   []Arg // this comes first, and a call's variadic arguments last
	Fixed    int   // how many of Params the prototype declares
	Variadic bool
	HasThis  bool
	NoReturn bool
}

// A Call describes a call, or a function, to be classified.
type Call struct {
	Func   *types.Func
	This   types.Type   // the type of the this pointer, if there is one
	Extra  []types.Type // the arguments past the prototype's parameters
	Kernel bool         // is the entry point of a kernel
}

// A Classifier applies one target's rules.
type Classifier struct {
	opts    *lang.Options
	target  *target.Target
	layouts *layout.Layouts
}

// New returns the classifier for a language on a target.
func New(opts *lang.Options, t *target.Target, layouts *layout.Layouts) *Classifier {
	return &Classifier{opts, t, layouts}
}

// Classify returns how a call passes its arguments and its result.
func (c *Classifier) Classify(call Call) *Signature {
	f := call.Func
	s := &Signature{Conv: c.Convention(call.Kernel), Variadic: f.Variadic, HasThis: call.This.Valid(), NoReturn: f.NoReturn}
	if f.Conv == AlwaysC {
		s.Conv = C
	}
	s.Result.Type = f.Result.Unqualified()
	s.Params = make([]Arg, 0, 1+len(f.Params)+len(call.Extra))
	if s.HasThis {
		s.Params = append(s.Params, Arg{Type: call.This})
	}
	s.Fixed = len(s.Params) + len(f.Params)
	for _, list := range [...][]types.Type{f.Params, call.Extra} {
		for _, t := range list {
			s.Params = append(s.Params, Arg{Type: t.Unqualified()})
		}
	}
	c.classify(s)
	return s
}

// Convention returns the calling convention of kernels, or of other functions.
func (c *Classifier) Convention(kernel bool) Convention {
	switch t := c.target; {
	case kernel && t.IsAMDGPU():
		return AMDGPUKernel
	case kernel && t.Arch == target.NVPTX:
		return PTXKernel
	case kernel && (t.IsSPIR() || c.opts.IsOpenCL()):
		return SPIRKernel
	case t.IsSPIR():
		return SPIRFunc
	}
	return C
}

// rules classify the values of one signature, in order. They may count registers as they go.
type rules interface {
	result(t types.Type) Arg
	param(t types.Type, variadic bool) Arg
}

func (c *Classifier) rules(s *Signature) rules {
	kernel := s.Conv == SPIRKernel || s.Conv == AMDGPUKernel
	switch t := c.target; {
	case t.IsAMDGPU() || t.IsAMDSPIRV():
		return &amdgpu{c, kernel, amdgpuRegisters}
	case t.Arch == target.NVPTX:
		return nvptx{c}
	case t.Arch == target.SPIRV && kernel && c.opts.IsDevice:
		return spirvKernel{generic{c}}
	case t.IsSPIR() || kernel:
		return generic{c}
	case t.Arch == target.X86:
		return i386{c}
	}
	return newSysV(c, s)
}

func (c *Classifier) classify(s *Signature) {
	rules := c.rules(s)
	set := func(slot *Arg, how Arg) {
		how.Type = slot.Type
		*slot = how
	}
	switch t := s.Result.Type; {
	case t.IsVoid():
		s.Result.Kind = Ignore
	case pinned(t):
		set(&s.Result, c.indirect(t, false))
	default:
		set(&s.Result, rules.result(t))
	}
	for i := range s.Params {
		set(&s.Params[i], c.param(rules, s.Params[i].Type, i >= s.Fixed))
	}
}

// param classifies one argument. Except on NVPTX, a transparent union is passed as its first member.
func (c *Classifier) param(rules rules, t types.Type, variadic bool) Arg {
	r := types.As[*types.Record](t)
	if r == nil || !r.Transparent || c.target.Arch == target.NVPTX {
		return rules.param(t, variadic)
	}
	how := rules.param(r.Fields[0].Type, variadic)
	if how.Coerce == nil && c.target.Arch == target.X86_64 {
		how.Coerce = Like{r.Fields[0].Type}
	}
	return how
}

// IsAggregate reports whether values of type t are kept in memory, and not in one register.
func IsAggregate(t types.Type) bool {
	switch n := t.Desugar().Node.(type) {
	case *types.Record, *types.Array, *types.Complex:
		return true
	case *types.MemberPointer:
		return n.Elem.IsFunc()
	case *types.Atomic:
		return IsAggregate(n.Elem)
	}
	return false
}
