package opt

import (
	"slices"

	"github.com/llir/llvm/ir"

	"golit/compiler/llvm/build"
)

// A capture says how much of a pointer can be observed later.
type capture uint8

const (
	capturesNullness   capture = 1
	capturesAddress    capture = 3
	capturesEverything capture = 7
)

var captureNames = map[capture]string{0: "none", capturesNullness: "address_is_null", capturesAddress: "address", capturesEverything: "address, provenance"}

// declaredCapture returns what a call may capture of an argument, by any way out.
func declaredCapture(call *build.Call, i int) capture {
	if argumentHas(call, i, "byval") {
		return 0
	}
	for _, attrs := range []build.Attrs{call.Attrs.Param(i), declared(call).Param(i)} {
		attr, _ := attrs.Get("captures")
		for c := range capturesEverything {
			if name, ok := captureNames[c]; ok && attr.Value == "("+name+")" {
				return c
			}
		}
	}
	return capturesEverything
}

// derivesPointer reports whether the result of n points into what a pointer operand does.
func derivesPointer(n *node) bool {
	return is[*build.GEP](n.inst) || is[*build.Phi](n.inst) || is[*build.Select](n.inst) || castOf(n.value, build.AddrSpaceCast) != nil
}

// A pointerUse sums up what a function does with a pointer and with those derived from it.
type pointerUse struct {
	captured capture
	returned bool
	accessed access
}

var anyUse = pointerUse{captured: capturesEverything, accessed: readsAndWrites}

func (f *function) usesOfPointer(pointer *node) (sum pointerUse) {
	seen := map[*node]bool{}
	for work := []*node{pointer}; len(work) > 0; {
		for u := range pop(&work).uses {
			one, derives := useOfPointer(u, u.of == pointer)
			sum = pointerUse{sum.captured | one.captured, sum.returned || one.returned, sum.accessed | one.accessed}
			if derives && !seen[u.user] {
				seen[u.user], work = true, append(work, u.user)
			}
		}
	}
	return sum
}

// useOfPointer also reports whether the user's result may be the pointer again.
func useOfPointer(u *use, direct bool) (one pointerUse, derives bool) {
	n := u.user
	if isVolatile(n.inst) {
		return anyUse, false
	}
	switch inst := n.inst.(type) {
	case *ir.InstLoad:
		return pointerUse{accessed: reads}, false
	case *ir.InstStore:
		if u == n.operands[1] {
			return pointerUse{accessed: writes}, false
		}
	case *build.AtomicRMW, *build.CmpXchg:
		if u == n.operands[0] {
			return pointerUse{accessed: readsAndWrites}, false
		}
	case *build.Compare:
		if direct && len(inst.Pred) == 2 && build.IsNull(inst.Y) {
			return pointerUse{captured: capturesNullness}, false
		}
		return pointerUse{captured: capturesAddress}, false
	case *ir.TermRet:
		return pointerUse{returned: true}, false
	case *build.Call:
		return useAsArgument(inst, slices.Index(n.operands, u)-1)
	}
	if derivesPointer(n) {
		return pointerUse{}, true
	}
	return anyUse, false
}

// useAsArgument takes -1 for the callee.
func useAsArgument(call *build.Call, i int) (one pointerUse, derives bool) {
	switch {
	case i < 0:
		return pointerUse{accessed: reads}, false
	case i >= len(call.Args):
		return anyUse, false
	case intrinsicOf(call) == "amdgcn.make.buffer.rsrc", intrinsicOf(call) == "ptrmask":
		return pointerUse{}, true
	}
	one = pointerUse{captured: declaredCapture(call, i), accessed: argumentAccess(call, i)}
	if one.captured == capturesEverything && accessOf(call)&writes != 0 {
		return anyUse, false
	}
	if !hasSideEffects(call) && build.IsVoid(call.Typ) {
		one.captured = 0
	}
	return one, one.captured == capturesEverything
}

// inferParamAttrs records what f does with the pointers that it is given. It runs before and after the
// last simplification, and like LLVM keeps a readonly from the first time that could become readnone.
func (f *function) inferParamAttrs() {
	if !isExact(f.fn.Linkage) {
		return
	}
	for i, param := range f.fn.Params {
		if !build.IsPointer(param.Typ) {
			continue
		}
		attrs, sum := f.fn.Attrs.Param(i), f.usesOfPointer(f.node(param))
		found := sum.captureAttr()
		if sum.accessed != readsAndWrites && !attrs.Has("readonly") && !attrs.Has("readnone") {
			found += " " + [...]string{"readnone", "readonly", "writeonly"}[sum.accessed]
			if attrs = attrs.Without("writeonly"); sum.accessed != writes {
				attrs = attrs.Without("writable")
			}
		}
		f.fn.Attrs.SetParam(i, attrs.With(found))
	}
}

func (sum pointerUse) captureAttr() string {
	switch everything := "ret: " + captureNames[capturesEverything]; {
	case sum.captured == capturesEverything:
		return ""
	case !sum.returned:
		return "captures(" + captureNames[sum.captured] + ")"
	case sum.captured == 0:
		return "captures(" + everything + ")"
	default:
		return "captures(" + captureNames[sum.captured] + ", " + everything + ")"
	}
}
