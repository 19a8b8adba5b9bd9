package opt

import (
	"fmt"
	"slices"
	"strings"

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

// A span is a half-open range of bytes.
type span struct{ start, end int64 }

// spans are sorted, and neither overlap nor touch.
type spans []span

// maxSpans bounds the ranges that one attribute lists. Leaving some out only promises less.
const maxSpans = 64

func (list spans) without(cut span) (rest spans) {
	for _, s := range list {
		for _, part := range [...]span{{s.start, min(s.end, cut.start)}, {max(s.start, cut.end), s.end}} {
			if part.start < part.end {
				rest = append(rest, part)
			}
		}
	}
	return rest
}

func (list spans) with(added span) spans {
	var before, after spans
	for _, s := range list {
		switch {
		case s.end < added.start:
			before = append(before, s)
		case s.start > added.end:
			after = append(after, s)
		default:
			added = span{min(s.start, added.start), max(s.end, added.end)}
		}
	}
	merged := slices.Concat(before, spans{added}, after)
	return merged[:min(len(merged), maxSpans)]
}

func (list spans) intersect(other spans) (common spans) {
	for _, s := range list {
		for _, t := range other {
			if part := (span{max(s.start, t.start), min(s.end, t.end)}); part.start < part.end {
				common = append(common, part)
			}
		}
	}
	return common
}

// A touch is what one instruction does to the bytes at a parameter. If it does not read or write them, it may do anything.
type touch struct {
	span
	how access
}

// inferInitialized records the bytes at each parameter that f writes before it can read them.
func (f *function) inferInitialized() {
	for i, param := range f.fn.Params {
		attrs := f.fn.Attrs.Param(i)
		if !build.IsPointer(param.Typ) || attrs.Has("readonly") || attrs.Has("readnone") || attrs.Has("byval") {
			continue
		}
		touches := map[*node]touch{}
		f.findTouches(touches, f.node(param), 0, 0)
		var parts []string
		for _, s := range f.writtenFirst(touches) {
			parts = append(parts, fmt.Sprintf("(%d, %d)", s.start, s.end))
		}
		if parts != nil {
			f.fn.Attrs.SetParam(i, attrs.With("initializes("+strings.Join(parts, ", ")+")"))
		}
	}
}

func (f *function) findTouches(touches map[*node]touch, pointer *node, offset int64, depth int) {
	for u := range pointer.uses {
		n, found := u.user, touch{}
		if _, further, known := f.step(n.value); known && is[*build.GEP](n.inst) && depth < maxDepth {
			f.findTouches(touches, n, offset+further, depth+1)
			continue
		} else if b, ok := bulkOf(n.inst); ok && b.length > 0 {
			found = touch{span{offset, offset + b.length}, argumentAccess(b.call, slices.Index(n.operands, u)-1)}
		} else if isPlainAccess(u) {
			found = touch{span{offset, offset + f.placeOf(n.inst).size}, accessOf(n.inst)}
		} else if gep, ok := n.inst.(*build.GEP); ok && f.usesOfPointer(f.node(gep)) == (pointerUse{accessed: writes}) {
			continue
		}
		if _, twice := touches[n]; twice {
			found = touch{}
		}
		touches[n] = found
	}
}

// writtenFirst returns the bytes that every path writes before it does anything else with them.
func (f *function) writtenFirst(touches map[*node]touch) spans {
	order := f.reachable()
	from := make([]spans, len(order)) // by a block's index; a loop's header counts as writing nothing
	for _, b := range slices.Backward(order) {
		var written spans
		for i, succ := range slices.Collect(b.successors) {
			if written = written.intersect(from[succ.index]); i == 0 {
				written = from[succ.index]
			}
		}
		for n := b.last; n != nil; n = n.prev {
			switch t, ok := touches[n]; {
			case !ok:
			case t.how == writes:
				written = written.with(t.span)
			case t.how == reads:
				written = written.without(t.span)
			default:
				written = nil
			}
		}
		from[b.index] = written
	}
	return from[0]
}
