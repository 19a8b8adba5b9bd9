package sema

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// A fieldInit is a default member initialiser. It is checked when first needed.
type fieldInit struct {
	written  syntax.Initializer
	scope    *scope
	value    ast.Expr
	checking bool
}

// defaultMemberInit returns a field's default initialiser, or nil if it has none.
func (c *Checker) defaultMemberInit(pos source.Pos, field *types.Field) ast.Expr {
	if !c.lang.IsCXX() {
		return nil
	}
	init := c.class(field.Record()).fieldInits[field]
	switch {
	case init == nil:
		return nil
	case init.checking:
		c.report(pos, diag.MemberInitCycle, field)
		return bad(init.written.Range)
	case init.value == nil:
		frame := instantiationFrame{}
		if isInstantiated(field.Record()) {
			frame = instantiationFrame{pos, diag.InDefaultMemberInit, []any{qualifiedName{field}}}
		}
		init.checking = true
		c.instantiate(frame, context{scope: init.scope, initializing: field}, func() {
			init.value = c.initialize(field.Pos, field.Type, init.written, initializingMember)
		})
		init.checking = false
	}
	c.reuse(init.value)
	return init.value
}

// writtenInits are a constructor's initialisers, by the *types.Record or *types.Field that each sets.
type writtenInits map[types.Entity]ast.Expr

// memberInits checks a constructor's initialisers, and adds the implicit ones.
func (c *Checker) memberInits(f *ast.Func, inits []*syntax.MemberInit) {
	r, written := f.Record(), writtenInits{}
	defer c.forgetCallsSince(c.callCount())
	for _, init := range inits {
		c.expandIf(init.Expand, init, func() { c.memberInit(r, init, written) })
	}
	if delegated := written[r]; delegated != nil {
		if len(written) > 1 {
			c.report(delegated.Info().Pos, diag.DelegationNotAlone)
		}
		if f.Inits = []ast.MemberInit{{Init: delegated}}; delegatesTo(f, f) {
			c.report(delegated.Info().Pos, diag.DelegationCycle, r)
			f.Inits, f.Invalid = nil, true
		}
		return
	}
	for _, base := range r.Bases {
		init := written[base.Record]
		if init == nil {
			init = c.implicitInit(f, base.Record, types.Of(base.Record), initializingBase)
		}
		if init != nil {
			f.Inits = append(f.Inits, ast.MemberInit{Base: base.Record, Init: init})
		}
	}
	c.fieldInits(f, r, nil, written)
	c.useSubobjectDestructors(f)
}

// delegatesTo reports whether a chain of delegating constructors leads from f to target.
func delegatesTo(f, target *ast.Func) bool {
	if len(f.Inits) != 1 || f.Inits[0].Base != nil || f.Inits[0].Path != nil {
		return false
	}
	call, ok := f.Inits[0].Init.(*ast.Construct)
	return ok && (call.Constructor == target || delegatesTo(call.Constructor, target))
}

func (c *Checker) memberInit(r *types.Record, init *syntax.MemberInit, written writtenInits) {
	pos := init.Name.Pos
	target := c.initTarget(r, init.Name)
	var value ast.Expr
	switch target := target.(type) {
	case nil:
		return
	case *types.Field:
		value = c.initialize(pos, target.Type, init.Init, initializingMember)
	case *types.Record:
		value = c.initializeCXX(pos, types.Of(target), init.Init, initializingBase)
	}
	if earlier := written[target]; earlier != nil {
		_, isField := target.(*types.Field)
		c.report(pos, diag.MultipleInitializations, isField, target)
		c.report(earlier.Info().Pos, diag.PreviousInitialization)
	}
	written[target] = c.finishFull(value)
}

// initTarget returns the field, the base or the class itself that an initialiser names, or nil.
func (c *Checker) initTarget(r *types.Record, name *syntax.Name) types.Entity {
	if name.IsSimple() && !name.HasArgs {
		switch member := c.scopeOf(r).names[name.Name].single().(type) {
		case *types.Field:
			return member
		case *indirectField:
			return member.path[len(member.path)-1]
		}
		if len(c.findOutwards(name.Name, scopeNames)) == 0 {
			c.report(name.Pos, diag.InitializerNamesNothing, name)
			return nil
		}
	}
	t := c.namedType(name)
	named := types.As[*types.Record](t)
	paths := basePaths(r, named)
	switch {
	case named == r || slices.ContainsFunc(paths, func(p []types.Base) bool { return len(p) == 1 || p[len(p)-1].Virtual }):
		return named
	case t.Valid():
		c.report(name.Pos, diag.NotADirectOrVirtualBase, t, types.Of(r))
	}
	return nil
}

// fieldInits adds the initialisers for the fields of r, which path leads to through anonymous members.
func (c *Checker) fieldInits(f *ast.Func, r *types.Record, path []*types.Field, written writtenInits) {
	chosen := r.Tag == types.Union && slices.ContainsFunc(r.Fields, written.sets)
	for _, field := range r.Fields {
		here := append(slices.Clip(path), field)
		init := written[field]
		switch inner := types.As[*types.Record](field.Type); {
		case chosen && !written.sets(field):
		case inner != nil && inner.Anonymous:
			c.fieldInits(f, inner, here, written)
		case init == nil:
			if init = c.defaultMemberInit(f.Pos, field); init == nil && r.Tag != types.Union {
				init = c.implicitInit(f, field, field.Type, initializingMember)
			}
		}
		if init != nil {
			f.Inits = append(f.Inits, ast.MemberInit{Path: here, Init: init})
		}
	}
}

func (written writtenInits) sets(field *types.Field) bool {
	inner := types.As[*types.Record](field.Type)
	return written[field] != nil || inner != nil && inner.Anonymous && slices.ContainsFunc(inner.Fields, written.sets)
}

// implicitInit default-initialises a base or a field that a constructor does not mention. It may return nil.
func (c *Checker) implicitInit(f *ast.Func, target types.Entity, t types.Type, what initKind) ast.Expr {
	if inherited := f.Inherits; inherited != nil && target == inherited.Record() {
		c.useFunc(f.Pos, inherited)
		return &ast.Construct{ExprInfo: infoAt(f.Pos, t, ast.RValue), Constructor: inherited, Args: forwardedParams(f)}
	}
	elem, isField := t.Innermost(), what == initializingMember
	if !elem.IsRecord() {
		if t.IsReference() || elem.Quals().Const {
			c.report(f.Pos, diag.MustInitializeMember, f.Implicit, types.Of(f.Record()), t.IsReference(), target)
			c.report(target.Naming().Pos, diag.ConstDeclaredHere)
		}
		return nil
	}
	if _, how := c.bestCandidate(c.constructorCandidates(f.Pos, elem, nil, directConstruction)); how == noneViable {
		c.report(f.Pos, diag.NoDefaultConstructor, f.Implicit, types.Of(f.Record()), isField, target)
		if isField {
			c.report(target.Naming().Pos, diag.MemberDeclaredHere)
		}
		sub := types.As[*types.Record](elem)
		c.report(sub.Pos, diag.EntityDeclaredHere, sub)
		return nil
	}
	return c.defaultInitialize(initialization{pos: f.Pos, t: t, what: what})
}

// useSubobjectDestructors uses the destructors that a constructor or a destructor may run.
func (c *Checker) useSubobjectDestructors(f *ast.Func) {
	r := f.Record()
	if t := types.Of(r); f.Kind == ast.Destructor && f.Virtual {
		if f.Deallocator = c.chooseDeallocator(f.Pos, c.allocators("delete", t, false), t, false); f.Deallocator != nil {
			c.useFunc(f.Pos, f.Deallocator)
		}
	}
	for i, t := range subobjects(r) {
		switch inner := types.As[*types.Record](t); {
		case i < len(r.Bases):
			c.destructorFor(f.Pos, t, "base class")
		case r.Tag != types.Union && inner != nil && !(inner.Anonymous && inner.Tag == types.Union):
			c.destructorFor(f.Pos, t, "field of type")
		}
	}
}

// defineDefaulted gives a defaulted member or an inherited constructor its body, unless it is trivial.
func (c *Checker) defineDefaulted(f *ast.Func) {
	if f.Trivial || f.Deleted {
		return
	}
	member, body := c.specialKind(f), &ast.Block{Range: source.Range{Begin: f.Pos, End: f.Pos}}
	c.within(context{scope: newScope(functionScope, c.scopeOf(f.Record()), f), fn: &function{decl: f}}, func() {
		switch {
		case member == destructorMember:
			c.useSubobjectDestructors(f)
		case member.assigns():
			body.List = c.memberwiseAssignments(f)
		case member == copyConstructor || member == moveConstructor:
			c.memberwiseInits(f)
		default:
			c.memberInits(f, nil)
			if slices.ContainsFunc(f.Inits, func(m ast.MemberInit) bool { return mayThrow(m.Init) }) {
				f.Signature().NoExcept = false // a default member initialiser has turned out to throw
			}
		}
	})
	f.Body = body
	c.unit.Decls = append(c.unit.Decls, ast.TopLevel{Decl: f, Defines: true})
}

// forEachPart calls each with every base and field of what f copies or moves from.
func (c *Checker) forEachPart(f *ast.Func, each func(base *types.Record, field *types.Field, from ast.Expr)) {
	r, param := f.Record(), f.Params[0]
	source := func() ast.Expr { return &ast.Ref{ExprInfo: infoAt(f.Pos, param.Type.Elem(), ast.LValue), Decl: param} }
	passed := func(e ast.Expr) ast.Expr {
		if isLValueReference(param.Type) {
			return e
		}
		return glvalueCast(e, ast.NoOp, e.Type(), ast.XValue)
	}
	for _, base := range r.Bases {
		each(base.Record, nil, passed(c.toBase(source(), base.Record)))
	}
	for _, field := range r.Fields {
		from := c.field(f.Pos, source(), false, field)
		if !field.Type.IsReference() && !field.BitField {
			from = passed(from)
		}
		if field.Name != "" || !field.BitField {
			each(nil, field, from)
		}
	}
}

func (c *Checker) memberwiseInits(f *ast.Func) {
	c.forEachPart(f, func(base *types.Record, field *types.Field, from ast.Expr) {
		init := ast.MemberInit{Base: base}
		if base != nil {
			init.Init = c.initializeFrom(initialization{pos: f.Pos, t: types.Of(base), what: initializingBase, direct: true}, from)
		} else {
			init.Path, init.Init = []*types.Field{field}, c.copyOf(f.Pos, field.Type, from)
		}
		f.Inits = append(f.Inits, init)
	})
	c.useSubobjectDestructors(f)
}

// copyOf initialises a member of type t, which may be an array, with a copy of a glvalue.
func (c *Checker) copyOf(pos source.Pos, t types.Type, from ast.Expr) ast.Expr {
	in := initialization{pos: pos, t: t, what: initializingMember, direct: true}
	if !t.IsArray() {
		return c.initializeFrom(in, from)
	}
	elem := standIn(pos, types.Of(&types.Reference{Elem: from.Type().Innermost(), RValue: from.Info().Category == ast.XValue}))
	if each, ok := c.initializeFrom(in.of(t.Innermost()), elem).(*ast.Construct); ok && !each.Constructor.Trivial {
		return &ast.CheckedOnly{ExprInfo: in.info(nil), What: "copying an array of objects with a copy constructor"}
	}
	return glvalueCast(from, ast.Load, t.Unqualified(), ast.RValue)
}

func (c *Checker) memberwiseAssignments(f *ast.Func) (list []ast.Stmt) {
	r := source.Range{Begin: f.Pos, End: f.Pos}
	self := func() ast.Expr {
		return &ast.Unary{ExprInfo: infoAt(f.Pos, c.thisObjectType(), ast.LValue), Op: "*", X: c.this(f.Pos)}
	}
	c.forEachPart(f, func(base *types.Record, field *types.Field, from ast.Expr) {
		var to ast.Expr
		if base != nil {
			to = c.toBase(self(), base)
		} else {
			to = c.field(f.Pos, c.this(f.Pos), true, field)
		}
		list = append(list, &ast.ExprStmt{Range: r, X: c.assignmentOf(r, to, from)})
	})
	return append(list, &ast.Return{Range: r, X: self()})
}

// assignmentOf assigns one glvalue, which may be an array, to another.
func (c *Checker) assignmentOf(r source.Range, to, from ast.Expr) ast.Expr {
	t := to.Type()
	if t.IsRecord() {
		e := c.overloadedOperator(r, r.Begin, "=", false, []ast.Expr{to, from})
		if call, ok := e.(*ast.Call); ok {
			call.Operator = false // it stands for to.operator=(from)
		}
		return e
	}
	if elem := t.Innermost(); elem.IsRecord() {
		each := c.assignmentOf(r, standIn(r.Begin, referenceTo(elem)), standIn(r.Begin, referenceTo(from.Type().Innermost())))
		if call, ok := each.(*ast.Call); ok && !call.Callee().Trivial {
			return &ast.CheckedOnly{ExprInfo: *to.Info(), What: "assigning an array of objects with an assignment operator"}
		}
	}
	return &ast.Assign{ExprInfo: *to.Info(), X: to, Y: glvalueCast(from, ast.Load, t.Unqualified(), ast.RValue)}
}
