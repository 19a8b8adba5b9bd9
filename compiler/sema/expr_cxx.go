package sema

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// cxxExpr checks the expressions that only C++ has.
func (c *Checker) cxxExpr(e syntax.Expr) ast.Expr {
	switch e := e.(type) {
	case *checkedExpr:
		return e.value
	case *syntax.KeywordExpr:
		return c.writtenThis(e.Range)
	case *syntax.Construct:
		return c.functionalCast(e)
	case *syntax.Lambda:
		return c.lambda(e)
	case *syntax.New:
		return c.newExpr(e)
	case *syntax.Delete:
		return c.deleteExpr(e)
	case *syntax.Throw:
		return c.throw(e)
	case *syntax.Fold:
		return c.fold(e)
	case *syntax.Special:
		return c.typeTrait(e)
	case *syntax.Sizeof:
		if e.Keyword == "noexcept" {
			return c.noexcept(e)
		}
		return c.sizeofPack(e)
	}
	c.diags.NotImplemented(e.Span().Begin, "a pack expansion here")
	return nil
}

func (c *Checker) writtenThis(r source.Range) ast.Expr {
	if c.dependent {
		return bad(r)
	}
	if this := c.this(r.Begin); this != nil {
		return this
	}
	c.report(r.Begin, diag.ThisOutsideMember)
	return bad(r)
}

// functionalCast checks T(args) and T{args}.
func (c *Checker) functionalCast(e *syntax.Construct) ast.Expr {
	var t types.Type
	class, args := c.deducedTemplate(e.Type.Spec), c.exprList(e.Init.Args)
	if class != nil {
		t = c.deduceClass(e.Begin, class, e.Init.Style, args)
	} else {
		t = c.typeName(e.Type)
	}
	in := initialization{pos: e.Begin, t: t, what: initializingTemporary, direct: true}
	var result ast.Expr
	switch {
	case !t.Valid() || invalid(args...):
		return bad(e.Range)
	case hasAuto(t):
		c.diags.NotImplemented(e.Begin, "auto in a functional cast")
	case len(args) == 1 && !isBracedList(args[0]):
		return c.cxxCast(e.Range, functionalCast, t, args[0])
	case t.IsVoid():
		return c.cxxCast(e.Range, functionalCast, t, &ast.IntLit{ExprInfo: infoAt(e.Begin, types.Int.Type(), ast.RValue)})
	case !t.IsArray() && !t.IsReference() && !c.requireComplete(e.Begin, t, diag.IncompleteUse, t), !c.requireConcrete(e.Begin, t, ""):
		return bad(e.Range)
	default:
		result = c.initializeWith(in, e.Init, args)
	}
	result.Info().Range = e.Range
	return result
}

func (c *Checker) throw(e *syntax.Throw) ast.Expr {
	c.requireExceptions(e.Begin, "throw")
	if e.X != nil {
		if x := c.resolveSet(c.expr(e.X)); !invalid(x) {
			c.copyInitialize(x, decayedType(x.Type()), initializingTemporary)
		}
	}
	return &ast.CheckedOnly{ExprInfo: ast.ExprInfo{Range: e.Range, Pos: e.Begin, Typ: types.Void.Type()}, What: "throw"}
}

// requireExceptions reports a throw or a try where there are no exceptions.
func (c *Checker) requireExceptions(pos source.Pos, keyword string) {
	switch {
	case !c.lang.CUDA && !c.lang.CXXExceptions && !c.inSystemHeader(pos):
		c.report(pos, diag.ExceptionsDisabled, keyword)
	case c.lang.CUDA && c.fn != nil:
		c.deviceReport(pos, diag.DeviceException, keyword, c.fn.decl.Side)
	}
}

func truthAt(r source.Range, value bool) ast.Expr {
	truth := &ast.IntLit{ExprInfo: ast.ExprInfo{Range: r, Pos: r.Begin, Typ: types.Bool.Type()}, Computed: true}
	if value {
		truth.Value = 1
	}
	return truth
}

func (c *Checker) noexcept(e *syntax.Sizeof) ast.Expr {
	saved := c.unevaluated
	c.unevaluated = true
	x := c.expr(e.X)
	if c.unevaluated = saved; invalid(x) {
		return x
	}
	c.warnUnevaluatedEffect(x)
	return truthAt(e.Range, !mayThrow(x))
}

func mayThrow(e ast.Expr) bool {
	return callsAny(e, func(f *ast.Func, sig *types.Func) bool {
		return !sig.NoExcept && (f == nil || f.Builtin == nil && f.Kind != ast.Destructor)
	})
}

// callsAny reports whether evaluating e throws, or calls a function with a property. f is nil for an indirect call.
func callsAny(e ast.Expr, has func(f *ast.Func, sig *types.Func) bool) bool {
	switch e := e.(type) {
	case *ast.Call:
		if sig := types.As[*types.Func](e.Func.Type().Elem()); sig != nil && has(e.Callee(), sig) {
			return true
		}
	case *ast.Construct:
		if has(e.Constructor, e.Constructor.Signature()) {
			return true
		}
	case *ast.New:
		if has(e.Allocator, e.Allocator.Signature()) {
			return true
		}
	}
	return isThrow(e) || slices.ContainsFunc(ast.Operands(e), func(operand ast.Expr) bool { return callsAny(operand, has) })
}

// namedSpecialMember checks x.~T and x.operator T. object is a pointer or a glvalue.
func (c *Checker) namedSpecialMember(r source.Range, object ast.Expr, name *syntax.Name) ast.Expr {
	t := object.Type()
	if t.IsPointer() {
		t = t.Elem()
	}
	set := &overloadSet{ExprInfo: ast.ExprInfo{Range: r, Pos: name.Pos, Typ: types.Placeholder.Type()}, name: name, object: object}
	if name.Kind == syntax.ConversionName {
		if !t.IsRecord() {
			c.report(name.Pos, diag.MemberOfNonRecord, t)
			return bad(r)
		}
		set.candidates = c.conversionsNamed(types.As[*types.Record](t), c.nameOf(name.NamePart))
		if len(set.candidates) == 0 {
			c.report(name.Pos, diag.NoMember, name, t.Unqualified())
			return bad(r)
		}
		return set
	}
	if !c.destroys(name, t) {
		return bad(r)
	}
	if record := types.As[*types.Record](t); record != nil && c.requireComplete(name.Pos, t, diag.IncompleteUse, t) {
		set.candidates = found{ast.ClassOf(record).Destructor}
	}
	return set
}

// destroys reports whether the name after ~ means the type t.
func (c *Checker) destroys(name *syntax.Name, t types.Type) bool {
	if r := types.As[*types.Record](t); r != nil && r.Name == name.Name {
		return true
	}
	plain := *name
	plain.Kind = syntax.PlainName
	named := c.namedType(&plain)
	if named.Valid() && !types.SameUnqualified(named, t) {
		c.report(name.Pos, diag.DestructorTypeMismatch, named, t.Unqualified())
	}
	return named.Valid() && types.SameUnqualified(named, t)
}
