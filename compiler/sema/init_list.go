package sema

import (
	"math"
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// A listReader hands the items between one pair of braces to the parts of an object.
type listReader struct {
	*Checker
	items  []listItem // those not yet used
	failed bool

	zeroIdiom bool // the list is C's {0}, which needs no inner braces
}

// A listItem is one initialiser of a list, with the designators that it has yet to follow.
type listItem struct {
	path  []designator
	value ast.Expr
}

// A designator is one as written, or the step into an anonymous member that one implies.
type designator struct {
	syntax.Designator
	field *types.Field
}

func (d designator) pos() source.Pos {
	if d.Index != nil {
		return d.Index.Span().Begin
	}
	return d.Field.Pos
}

// maxDesignatedIndex bounds the elements that one designator adds to an array's initialiser.
const maxDesignatedIndex = 1 << 22

// initList checks a braced list for a scalar, a vector, an array or an aggregate.
func (c *Checker) initList(t types.Type, list *syntax.InitList) ast.Expr {
	r := &listReader{Checker: c, items: c.listItems(list)}
	if slices.ContainsFunc(r.items, func(item listItem) bool { return invalid(item.value) }) {
		return bad(list.Range)
	}
	if c.lang.IsCXX() {
		c.warnDesignatorsInCXX(t, r.items)
	}
	if record := types.As[*types.Record](t.Innermost()); record != nil && (record.Invalid || !c.complete(list.Begin, types.Of(record))) {
		return bad(list.Range)
	}
	if len(r.items) == 1 && !c.lang.IsCXX() {
		zero, ok := r.items[0].value.(*ast.IntLit)
		r.zeroIdiom = ok && zero.Value == 0
	}
	n := &initNode{t: t}
	switch first := r.undesignated(); {
	case first != nil && initializesText(t, first):
		n.value = c.textInitializer(t, r.take())
	case t.IsVector() && c.lang.IsOpenCL() && first != nil:
		n.value = r.openCLVector(t, list.Range)
	case t.IsVector() && first != nil && first.Type().IsVector():
		n.value = r.converted(r.take(), n)
	case t.IsArray() || t.IsRecord() || t.IsVector():
		r.fill(n, true)
	default:
		n.value = r.scalar(t, list)
	}
	if r.failed || !r.checkExcess(n) {
		return bad(list.Range)
	}
	return c.built(n, list.Range)
}

func (c *Checker) listItems(list *syntax.InitList) []listItem {
	items := make([]listItem, 0, len(list.List))
	for i, e := range list.List {
		designated, ok := e.(*syntax.Designated)
		if !ok {
			for _, x := range c.exprList(list.List[i : i+1]) {
				items = append(items, listItem{value: x})
			}
			continue
		}
		item := listItem{value: c.expr(designated.Value)}
		for _, d := range designated.Designators {
			item.path = append(item.path, designator{Designator: d})
		}
		items = append(items, item)
	}
	return items
}

// undesignated returns the next value if it has no designator, and else nil.
func (r *listReader) undesignated() ast.Expr {
	if len(r.items) == 0 || len(r.items[0].path) > 0 {
		return nil
	}
	return r.items[0].value
}

func (r *listReader) take() (x ast.Expr) {
	x, r.items = r.items[0].value, r.items[1:]
	return x
}

// abandon reports an error about the next item, and drops it.
func (r *listReader) abandon(pos source.Pos, kind diag.Kind, args ...any) {
	r.report(pos, kind, args...)
	r.failed = true
	r.take()
}

func (r *listReader) checkExcess(n *initNode) bool {
	if len(r.items) == 0 {
		return true
	}
	what := "scalar"
	switch record := types.As[*types.Record](n.t); {
	case n.t.IsArray() && n.value != nil:
		what = "char array"
	case n.t.IsArray():
		what = "array"
	case n.t.IsVector():
		what = "vector"
	case record != nil && record.Tag == types.Union:
		what = "union"
	case record != nil:
		what = "struct"
	}
	at := r.items[0].value.Info()
	if r.lang.IsCXX() || r.lang.IsOpenCL() && n.t.IsVector() {
		r.report(at.Begin, diag.ExcessInitializersError, what, at.Range)
		return false
	}
	r.report(at.Begin, diag.ExcessInitializers, what, at.Range)
	return true
}

func (r *listReader) scalar(t types.Type, list *syntax.InitList) ast.Expr {
	switch x := r.undesignated(); {
	case len(r.items) == 0:
		return &ast.Zero{ExprInfo: rvalueInfo(list.Range, list.Begin, t.Unqualified())}
	case x == nil:
		r.abandon(list.Begin, diag.DesignatorForScalar, t)
		return nil
	case isBracedList(x):
		r.report(x.Info().Begin, diag.ManyBraces, x.Info().Range)
	}
	return r.converted(r.take(), &initNode{t: t})
}

// converted initialises all of n from one value.
func (r *listReader) converted(x ast.Expr, n *initNode) ast.Expr {
	what := initializingElement
	if n.field != nil {
		what = initializingMember
	} else if n.isLane {
		what = initializingLane
	}
	if r.lang.IsCXX() && !isBracedList(x) {
		r.checkNarrowing(x, n.t)
	}
	x = r.convertAt(x.Info().Begin, x, n.t, what)
	if r.failed = r.failed || invalid(x); !r.failed && n.field != nil && n.field.BitField {
		r.truncatesBitField(n.field, x)
	}
	return x
}

// openCLVector reads scalars and shorter vectors that must fill a vector exactly.
func (r *listReader) openCLVector(t types.Type, at source.Range) ast.Expr {
	list, lanes := &ast.InitList{ExprInfo: rvalueInfo(at, at.Begin, t.Unqualified())}, 0
	for len(list.Elems) < t.LaneCount() && r.undesignated() != nil {
		x, part := r.take(), &initNode{t: t.Elem(), isLane: true}
		if lanes += x.Type().LaneCount(); x.Type().IsVector() && r.sameLanes(x.Type(), withLanes(x.Type(), t.Elem())) {
			part.t = withLanes(x.Type(), t.Elem())
		}
		list.Elems = append(list.Elems, r.converted(x, part))
	}
	if lanes != t.LaneCount() && !r.failed {
		r.report(at.Begin, diag.VectorElementCount, lanes < t.LaneCount(), t.LaneCount(), lanes)
		r.failed = true
	}
	return list
}

// fill gives items to the parts of an aggregate. Without braces of its own it
// stops at the first designator, other than one that has led into it.
func (r *listReader) fill(n *initNode, braced bool) {
	var members []initNode
	count := int64(math.MaxInt64)
	switch t := n.t.Desugar().Node.(type) {
	case *types.Record:
		members = initMembers(t)
		if count = int64(len(members)); t.Tag == types.Union {
			count = min(count, 1)
		}
	case *types.Vector:
		count = int64(t.Len)
	case *types.Array:
		if t.Len >= 0 {
			count = t.Len
		}
	}
	for next, first := int64(0), true; len(r.items) > 0; next, first = next+1, false {
		switch r.diags.Poll(); {
		case len(r.items[0].path) == 0 && next < count:
			r.initPart(r.part(n, members, next))
		case len(r.items[0].path) > 0 && (braced || first):
			next = r.designate(n, members, count, next)
		default:
			return
		}
	}
}

// part returns the node of an element or a member of n.
func (r *listReader) part(n *initNode, members []initNode, i int64) *initNode {
	if record := types.As[*types.Record](n.t); record != nil && record.Tag == types.Union && int64(len(n.parts)) != i+1 {
		n.parts = nil
	}
	if missing := i + 1 - int64(len(n.parts)); missing > 0 {
		n.parts = append(n.parts, make([]*initNode, missing)...)
	}
	if n.parts[i] == nil && members != nil {
		n.parts[i] = &members[i]
	} else if n.parts[i] == nil {
		n.parts[i] = &initNode{t: n.t.Elem(), isLane: n.t.IsVector()}
	}
	return n.parts[i]
}

// initPart initialises n from the next item, or from as many as it takes when its braces are left out.
func (r *listReader) initPart(n *initNode) {
	x := r.items[0].value
	list, braced := x.(*bracedList)
	if n.value != nil && !r.lang.IsCXX() {
		r.report(x.Info().Begin, diag.InitializerOverrides, x.Info().Range)
		r.report(n.value.Info().Begin, diag.PreviousInitialization, n.value.Info().Range)
	}
	switch {
	case isUnboundedArray(n.t):
		r.diags.NotImplemented(x.Info().Begin, "initializing a flexible array member")
	case braced && n.t.IsScalar() && len(list.list.List) > 0:
		r.report(list.Begin, diag.BracedScalar, list.Range)
		n.value = r.converted(r.take(), n)
	case initializesText(n.t, x):
		n.value = r.textInitializer(n.t, r.take())
	case braced || r.takesWhole(n.t, x):
		n.value = r.converted(r.take(), n)
	default:
		before := len(r.items)
		if n.value = nil; r.isEmptyAggregate(n.t) {
			r.abandon(x.Info().Begin, diag.EmptyAggregateNeedsBraces)
		} else if r.fill(n, false); len(r.items) < before && !r.zeroIdiom {
			r.report(x.Info().Begin, diag.MissingBraces)
		}
	}
}

func (r *listReader) isEmptyAggregate(t types.Type) bool {
	record, array := types.As[*types.Record](t), types.As[*types.Array](t)
	return record != nil && len(initMembers(record)) == 0 || array != nil && array.Len == 0
}

// takesWhole reports whether x initialises an object of type t, and not just its first part.
func (r *listReader) takesWhole(t types.Type, x ast.Expr) bool {
	switch {
	case t.IsArray():
		return false
	case t.IsVector():
		return r.lang.IsOpenCL() || x.Type().IsVector() || isExtVector(t) && !r.lang.IsCXX()
	case !t.IsRecord():
		return true
	case r.lang.IsCXX():
		return !r.isAggregate(t) || x.Type().IsRecord() && r.succeeds(func() { r.copyInitialize(x, t, initializingMember) })
	}
	return types.SameUnqualified(t, x.Type())
}

// designate follows the next item's first designator, and returns the position of the last part that it names.
func (r *listReader) designate(n *initNode, members []initNode, count, next int64) int64 {
	item := &r.items[0]
	first, last, ok := int64(0), int64(0), false
	if d := item.path[0]; d.Index == nil {
		first, ok = r.designatedMember(n, members, item)
		last = first
	} else {
		first, last, ok = r.designatedElements(n, d, count)
	}
	if !ok {
		return next
	}
	part := r.part(n, members, first)
	if item.path = item.path[1:]; len(item.path) == 0 {
		r.initPart(part)
	} else if !part.reopen() || last > first {
		r.diags.NotImplemented(item.value.Info().Begin, "a designator into this initialized object, or into a range")
	} else {
		r.fill(part, false)
	}
	for i := first + 1; i <= last; i++ {
		*r.part(n, members, i) = *part
	}
	return last
}

func (r *listReader) designatedMember(n *initNode, members []initNode, item *listItem) (int64, bool) {
	name, record := item.path[0].Field, types.As[*types.Record](n.t)
	if record == nil {
		r.abandon(name.Pos, diag.FieldDesignatorMisplaced, n.t)
		return 0, false
	}
	if item.path[0].field == nil {
		switch member := r.scopeOf(record).names[name.Name].single().(type) {
		case *types.Field:
			item.path[0].field = member
		case *indirectField:
			steps := make([]designator, len(member.path))
			for i, f := range member.path {
				steps[i] = designator{item.path[0].Designator, f}
			}
			item.path = append(steps, item.path[1:]...)
		default:
			r.abandon(name.Pos, diag.UnknownFieldDesignator, diag.Name(name.Name), n.t)
			return 0, false
		}
	}
	i, _ := slices.BinarySearchFunc(members[len(record.Bases):], item.path[0].field.Index, func(m initNode, index int) int { return m.field.Index - index })
	return int64(len(record.Bases) + i), true
}

func (r *listReader) designatedElements(n *initNode, d designator, count int64) (first, last int64, ok bool) {
	pos := d.pos()
	first, ok = r.intConstant(r.expr(d.Index), nil)
	if last = first; ok && d.Last != nil {
		last, ok = r.intConstant(r.expr(d.Last), nil)
	}
	switch {
	case !ok:
		r.failed = true
		r.take()
	case !n.t.IsArray():
		r.abandon(pos, diag.ArrayDesignatorMisplaced, n.t)
	case first < 0:
		r.abandon(pos, diag.ArrayDesignatorNegative, first)
	case last < first:
		r.abandon(pos, diag.ArrayDesignatorEmpty, first, last)
	case last >= count:
		r.abandon(pos, diag.ArrayDesignatorTooLarge, last, count)
	case last > maxDesignatedIndex || last > first && r.layouts.Size(n.t.Elem()) > maxDesignatedIndex/(last-first):
		r.diags.NotImplemented(pos, "an array designator above %d, or a range of more bytes", maxDesignatedIndex)
	default:
		return first, last, true
	}
	return 0, 0, false
}
