package opt

import (
	"fmt"
	"slices"
	"strings"

	"golit/compiler/llvm/build"
)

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
