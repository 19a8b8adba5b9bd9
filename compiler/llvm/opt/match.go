package opt

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"golit/compiler/llvm/build"
)

// binaryOf returns v if it is one of some binary operations, or nil.
func binaryOf(v value, ops ...build.Op) *build.Binary {
	if inst, ok := v.(*build.Binary); ok && slices.Contains(ops, inst.Op) {
		return inst
	}
	return nil
}

// castOf returns v if it is one of some casts, or nil.
func castOf(v value, ops ...build.Op) *build.Cast {
	if inst, ok := v.(*build.Cast); ok && slices.Contains(ops, inst.Op) {
		return inst
	}
	return nil
}

// number returns the signed value of an integer constant, or of every lane of a vector.
func number(v value) (int64, bool) {
	c, ok := v.(constant)
	if !ok {
		return 0, false
	}
	return build.IntValue(build.SplatValue(c))
}

func isNumber(v value, want int64) bool {
	n, ok := number(v)
	return ok && n == want
}

// powerOfTwo returns the exponent of a constant that has one bit set.
func powerOfTwo(v value) (int64, bool) {
	n, ok := number(v)
	if width := laneBits(v); ok && width <= 64 {
		set := uint64(n) & lowBits(width)
		return int64(bits.TrailingZeros64(set)), bits.OnesCount64(set) == 1
	}
	return 0, false
}

// isFloat reports whether v is a floating-point constant with exactly the bits of x, in every lane.
func isFloat(v value, x float64) bool {
	return build.IsConstant(v) && build.Equal(v, build.Float(v.Type(), x))
}

// notOf returns x if v is "xor x, -1", or nil.
func notOf(v value) value {
	if inst := binaryOf(v, build.Xor); inst != nil && isNumber(inst.Y, -1) {
		return inst.X
	}
	return nil
}

// negationOf returns x if v is "sub 0, x", or nil.
func negationOf(v value) value {
	if inst := binaryOf(v, build.Sub); inst != nil && build.IsNull(inst.X) {
		return inst.Y
	}
	return nil
}

func laneBits(v value) int { return build.Bits(build.Lane(v.Type())) }

func isBool(v value) bool { return laneBits(v) == 1 }

func isAggregate(t irType) bool { return build.IsStruct(t) || build.IsArray(t) }

// calleeOf returns the function that inst calls by name with its own signature, or nil.
func calleeOf(inst any) *build.Func {
	if call, ok := inst.(*build.Call); ok {
		if fn, ok := call.Callee.(*build.Func); ok && build.Same(fn.Sig, call.Signature) {
			return fn
		}
	}
	return nil
}

// intrinsicOf returns the name of the intrinsic that inst calls, without "llvm." and type suffixes; or "".
func intrinsicOf(inst any) string {
	fn := calleeOf(inst)
	if fn == nil || !strings.HasPrefix(fn.GlobalName, "llvm.") {
		return ""
	}
	name := fn.GlobalName[len("llvm."):]
	for {
		dot := strings.LastIndexByte(name, '.')
		size := strings.TrimLeft(name[dot+1:], "bfipv")
		if dot < 0 || size == "" || size[0] < '0' || size[0] > '9' || name[dot+1:] == "f8f6f4" {
			return name
		}
		name = name[:dot]
	}
}

func isLifetimeMarker(inst any) bool { return strings.HasPrefix(intrinsicOf(inst), "lifetime.") }

// A bulk is a call of memset, memcpy or memmove that is not volatile.
type bulk struct {
	call   *build.Call
	name   string
	to     value
	from   value // the byte to fill with, for memset
	length int64 // -1 if it is not a constant
}

func bulkOf(inst any) (bulk, bool) {
	name := intrinsicOf(inst)
	if name != "memset" && name != "memcpy" && name != "memmove" {
		return bulk{}, false
	}
	call := inst.(*build.Call)
	length, known := build.IntValue(call.Args[2])
	if !known {
		length = -1
	}
	return bulk{call, name, call.Args[0], call.Args[1], length}, build.IsNull(call.Args[3])
}

func (b bulk) fills() bool { return b.name == "memset" }

// align returns the alignment that the call promises for an argument.
func (b bulk) align(arg int) int { return max(int(attrNumber(b.call.Attrs.Param(arg), "align")), 1) }

// plainLoad returns inst if it is a load that is neither volatile nor atomic, or nil.
func plainLoad(inst any) *ir.InstLoad {
	if load, ok := inst.(*ir.InstLoad); ok && !load.Volatile && load.Ordering == enum.AtomicOrderingNone {
		return load
	}
	return nil
}

// plainStore returns inst if it is a store that is neither volatile nor atomic, or nil.
func plainStore(inst any) *ir.InstStore {
	if store, ok := inst.(*ir.InstStore); ok && !store.Volatile && store.Ordering == enum.AtomicOrderingNone {
		return store
	}
	return nil
}

// flagsOf returns where inst keeps its flags, or nil.
func flagsOf(inst any) *build.Flags {
	switch inst := inst.(type) {
	case *build.Binary:
		return &inst.Flags
	case *build.Neg:
		return &inst.Flags
	case *build.Cast:
		return &inst.Flags
	case *build.Compare:
		return &inst.Flags
	case *build.GEP:
		return &inst.Flags
	case *build.Select:
		return &inst.Flags
	case *build.Phi:
		return &inst.Flags
	case *build.Call:
		return &inst.Flags
	}
	return nil
}

// attachment returns the metadata of a kind on inst, or nil.
func attachment(inst any, kind string) *build.Node {
	if list := build.Attachments(inst); list != nil {
		for _, a := range *list {
			if a.Name == kind {
				return a.Node.(*build.Node)
			}
		}
	}
	return nil
}

// copyAttachments gives one instruction another's metadata of some kinds.
func (o *optimizer) copyAttachments(to, from any, kinds ...string) {
	for _, kind := range kinds {
		o.module.Attach(to, kind, attachment(from, kind))
	}
}

// suffixed returns the name of v with a suffix, or "" if v has none.
func suffixed(v value, suffix string) string {
	if name := build.NameOf(v); name != "" {
		return name + suffix
	}
	return ""
}
