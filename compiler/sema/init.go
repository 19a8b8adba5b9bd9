package sema

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// initialize checks an initialiser for an object or reference of type t. The
// result's type completes an unbounded array. C++ classes and references go on to initializeCXX.
func (c *Checker) initialize(pos source.Pos, t types.Type, init syntax.Initializer, what initKind) ast.Expr {
	if len(init.Args) != 1 || c.lang.IsCXX() && !t.IsArray() && (init.Style != syntax.EqualInit || t.IsRecord() || t.IsReference()) {
		return c.initializeCXX(pos, t, init, what)
	}
	x := c.expr(init.Args[0])
	list, braced := x.(*bracedList)
	switch {
	case invalid(x):
		return x
	case braced:
		return c.initList(t, list.list)
	case !t.IsArray():
		return c.convertAt(pos, x, t, what)
	case initializesText(t, x):
		return c.textInitializer(t, x)
	}
	alternative := ""
	if isNarrowChar(t.Elem()) {
		alternative = " or string literal"
	} else if types.SameUnqualified(t.Elem(), c.characterType(pos, "L")) {
		alternative = " or wide string literal"
	}
	return c.rejectAt(x.Info().Range, pos, diag.ArrayInitializerForm, alternative)
}

// isNarrowChar reports whether t is char, signed char or unsigned char.
func isNarrowChar(t types.Type) bool { return t.Basic() >= types.Char && t.Basic() <= types.UChar }

// initializesText reports whether x is a string literal that fills an array of type t.
func initializesText(t types.Type, x ast.Expr) bool {
	text, ok := ast.Unparen(x).(*ast.StringLit)
	if !ok || !t.IsArray() {
		return false
	}
	char := text.Type().Elem()
	return isNarrowChar(char) && isNarrowChar(t.Elem()) || types.SameUnqualified(char, t.Elem())
}

// textInitializer gives a string literal the type of the array that it fills.
func (c *Checker) textInitializer(t types.Type, x ast.Expr) ast.Expr {
	text := *ast.Unparen(x).(*ast.StringLit)
	have, room := types.As[*types.Array](text.Type()).Len, types.As[*types.Array](t).Len
	switch {
	case room == types.Unbounded:
		t = types.Of(&types.Array{Elem: t.Elem(), Len: have})
	case have > room && c.lang.IsCXX():
		return c.reject(x, diag.TextTooLongInCXX, room, have)
	case have-1 > room:
		c.report(text.Begin, diag.TextTooLong, text.Range)
	}
	text.Typ = t
	return &text
}

// An initNode is an object and what a braced list has said about it so far.
type initNode struct {
	t      types.Type
	value  ast.Expr    // set when one expression gives the whole object
	parts  []*initNode // by element, or by position among members; nil where nothing was said
	field  *types.Field
	isLane bool // is part of a vector
}

// reopen lets later designators change the parts of n, and reports whether they
// can: not in a copy, a vector, or an array of aggregates that the list left short.
func (n *initNode) reopen() bool {
	list, ok := n.value.(*ast.InitList)
	if !ok || n.t.IsVector() || list.Filler != nil && !n.t.Elem().IsScalar() {
		return n.value == nil
	}
	n.value, n.parts = nil, nil
	var members []initNode
	if r := types.As[*types.Record](n.t); r != nil {
		members = initMembers(r)
	}
	if list.Field != nil {
		skipped := slices.IndexFunc(members, func(m initNode) bool { return m.field == list.Field })
		n.parts, members = make([]*initNode, skipped), members[skipped:]
	}
	for i, x := range list.Elems {
		part := &initNode{t: n.t.Elem()}
		if members != nil {
			part = &members[i]
		}
		if _, omitted := x.(*ast.Zero); !omitted {
			part.value = x
		}
		n.parts = append(n.parts, part)
	}
	return true
}

// initMembers returns what a list sets in a record: its bases and then its fields, without unnamed bit-fields.
func initMembers(r *types.Record) []initNode {
	members := make([]initNode, 0, len(r.Bases)+len(r.Fields))
	for _, base := range r.Bases {
		members = append(members, initNode{t: types.Of(base.Record)})
	}
	for _, f := range r.Fields {
		if f.Name != "" || !f.BitField {
			members = append(members, initNode{t: f.Type, field: f})
		}
	}
	return members
}

// built returns the initialiser of n, with what the list left out filled in.
func (c *Checker) built(n *initNode, r source.Range) ast.Expr {
	if n.value != nil {
		return n.value
	}
	if len(n.parts) == 0 && !n.t.IsRecord() && !n.t.IsArray() && !n.t.IsVector() {
		return c.omitted(r.End, n.t, nil)
	}
	list := &ast.InitList{ExprInfo: rvalueInfo(r, r.Begin, n.t.Unqualified())}
	if record := types.As[*types.Record](n.t); record != nil {
		c.buildMembers(list, n, record)
	} else {
		c.buildElements(list, n)
	}
	if invalid(list.Elems...) {
		return bad(r)
	}
	return list
}

func (c *Checker) buildMembers(list *ast.InitList, n *initNode, record *types.Record) {
	for i, member := range initMembers(record) {
		given := i < len(n.parts) && n.parts[i] != nil
		if record.Tag == types.Union && (list.Field != nil || !given && len(n.parts) > 0) {
			continue
		}
		if record.Tag == types.Union {
			list.Field = member.field
		}
		if given {
			list.Elems = append(list.Elems, c.built(n.parts[i], list.Range))
		} else {
			list.Elems = append(list.Elems, c.omitted(list.End, member.t, member.field))
		}
	}
}

func (c *Checker) buildElements(list *ast.InitList, n *initNode) {
	elem, given := n.t.Elem(), int64(len(n.parts))
	filler := func() ast.Expr {
		if list.Filler == nil {
			list.Filler = c.omitted(list.End, elem, nil)
		}
		return list.Filler
	}
	for _, part := range n.parts {
		if part != nil {
			list.Elems = append(list.Elems, c.built(part, list.Range))
		} else {
			list.Elems = append(list.Elems, filler())
		}
	}
	switch array := types.As[*types.Array](n.t); {
	case array == nil:
		list.Elems = append(list.Elems, slices.Repeat([]ast.Expr{filler()}, n.t.LaneCount()-len(n.parts))...)
		list.Filler = nil
	case array.Len == types.Unbounded:
		if list.Typ = types.Of(&types.Array{Elem: elem, Len: given}); given == 0 {
			c.report(list.Begin, diag.ZeroSizeArray)
		}
	case array.Len > given:
		list.Typ = n.t
		filler()
	default:
		list.Typ = n.t
	}
}

// omitted returns the value of a member or an element that a list does not mention.
func (c *Checker) omitted(pos source.Pos, t types.Type, field *types.Field) ast.Expr {
	at := source.Range{Begin: pos, End: pos}
	if !c.lang.IsCXX() {
		return &ast.Zero{ExprInfo: rvalueInfo(at, pos, t.Unqualified())}
	}
	if field != nil {
		if init := c.defaultMemberInit(pos, field); init != nil {
			if init.Type().IsScalar() {
				init = &ast.Paren{ExprInfo: *init.Info(), X: init, Default: true}
			}
			return init
		}
	}
	if t.IsReference() {
		c.report(pos, diag.ReferenceMemberOmitted, t)
		c.report(field.Pos, diag.UninitializedReferenceHere)
		return bad(at)
	}
	if !t.Innermost().IsRecord() || isUnboundedArray(t) {
		return &ast.Zero{ExprInfo: rvalueInfo(at, pos, t.Unqualified())}
	}
	empty := &syntax.InitList{}
	empty.Range = at
	return c.copyInitialize(c.expr(empty), t, initializingMember)
}

// warnDesignatorsInCXX warns about the designators that C has and C++ has not.
func (c *Checker) warnDesignatorsInCXX(t types.Type, items []listItem) {
	first := slices.IndexFunc(items, func(item listItem) bool { return len(item.path) > 0 })
	if first < 0 {
		return
	}
	at := items[first].path[0].pos()
	if c.lang.CPlusPlus < 2020 {
		c.report(at, diag.DesignatorsBeforeCXX20)
	}
	if plain := slices.IndexFunc(items, func(item listItem) bool { return len(item.path) == 0 }); plain >= 0 {
		c.report(at, diag.MixedDesignators)
		c.report(items[plain].value.Info().Begin, diag.FirstUndesignated)
	}
	if i := slices.IndexFunc(items, func(item listItem) bool { return len(item.path) > 1 }); i >= 0 {
		c.report(items[i].path[0].pos(), diag.NestedDesignators)
	}
	if record := types.As[*types.Record](t); record != nil {
		c.warnDesignatorOrder(record, items)
	} else if t.IsArray() {
		c.report(at, diag.ArrayDesignatorsInCXX)
	}
}

func (c *Checker) warnDesignatorOrder(record *types.Record, items []listItem) {
	var before *types.Field
	for i, item := range items {
		var f *types.Field
		if len(item.path) > 0 {
			f, _ = c.scopeOf(record).names[item.path[0].Field.Name].single().(*types.Field)
		}
		if f != nil && before != nil && f.Index < before.Index && record.Tag != types.Union {
			c.report(item.path[0].pos(), diag.DesignatorsOutOfOrder, before, f)
			c.report(items[i-1].value.Info().Begin, diag.PreviousFieldInitialization, before)
		}
		before = f
	}
}
