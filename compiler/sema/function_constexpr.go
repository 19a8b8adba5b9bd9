package sema

import (
	"cmp"
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/types"
)

// implyConst makes a constexpr member function const, as only C++11 does.
func (c *Checker) implyConst(f *ast.Func) {
	if c.lang.CPlusPlus == 2011 && f.Constexpr && (f.Kind == ast.Method || f.Kind == ast.Conversion) && !f.Signature().This.Const {
		changeSignature(f, func(sig *types.Func) { sig.This.Const = true })
		if !c.inInstantiation() {
			c.report(f.Pos, diag.ConstexprImpliesConst)
		}
	}
}

// checkConstexprBody requires a constexpr function that is no template to be usable in a constant expression.
func (c *Checker) checkConstexprBody(f *ast.Func) {
	if r := f.Record(); f.Invalid || f.Instance != ast.NotInstance || c.lang.CPlusPlus >= 2023 || c.inInstantiation() || r != nil && r.Lambda != nil {
		return
	}
	sig := f.Signature()
	if !c.isLiteralType(sig.Result) {
		c.report(f.Pos, diag.ConstexprResultNotLiteral, sig.Result)
		c.noteNotLiteral(sig.Result)
		return
	}
	if at := slices.IndexFunc(sig.Params, func(t types.Type) bool { return !c.isLiteralType(t) }); at >= 0 {
		c.report(f.Params[at].Pos, diag.ConstexprParameterNotLiteral, f.Kind == ast.Constructor, at+1, sig.Params[at])
		c.noteNotLiteral(sig.Params[at])
		return
	}
	body := constexprBody{Checker: c, isConstructor: f.Kind == ast.Constructor}
	if !body.allows(f.Body.List...) {
		return
	}
	if paths := (&flow{Checker: c}); len(body.returns) == 0 && !sig.Result.IsVoid() && paths.passes(f.Body, true) && !paths.returns {
		c.report(f.Pos, diag.ConstexprWithoutReturn)
		f.Invalid = true
		return
	}
	body.finish(f)
	switch call := firstRuntimeCall(f); {
	case c.inSystemHeader(f.Pos):
	case body.static != nil:
		c.report(f.Pos, diag.NeverConstant, f.Kind == ast.Constructor)
		c.report(body.static.Pos, diag.FlowsThroughStatic)
	case call != nil:
		c.report(f.Pos, diag.NeverConstant, f.Kind == ast.Constructor)
		c.constantNotes(c.eval.Evaluate(call))
	}
}

// firstRuntimeCall returns a call of a function that is not constexpr, if f makes one before it can branch.
func firstRuntimeCall(f *ast.Func) ast.Expr {
	var certain []ast.Expr
	for _, init := range f.Inits {
		certain = append(certain, init.Init)
	}
statements:
	for _, s := range f.Body.List {
		switch s := s.(type) {
		case *ast.ExprStmt:
			certain = append(certain, s.X)
		case *ast.DeclStmt:
			for _, v := range s.Vars {
				certain = append(certain, v.Init)
			}
		case *ast.Return:
			certain = append(certain, s.X)
			break statements
		default:
			break statements
		}
	}
	return runtimeCallIn(certain)
}

func runtimeCallIn(list []ast.Expr) ast.Expr {
	for _, e := range list {
		operands := ast.Operands(e)
		switch e := e.(type) {
		case *ast.Call:
			if f := e.Callee(); f != nil && !f.Constexpr && f.Builtin == nil && !f.Trivial && e.This == nil && len(e.Args) == 0 {
				return e
			}
		case *ast.Conditional:
			operands = operands[:1]
		case *ast.Binary:
			if isLogical(e.Op) {
				operands = operands[:1]
			}
		}
		if call := runtimeCallIn(operands); call != nil {
			return call
		}
	}
	return nil
}

// isLiteralType reports whether a constant expression can hold a value of type t.
func (c *Checker) isLiteralType(t types.Type) bool {
	r := types.As[*types.Record](t.Innermost())
	if r == nil || !r.Complete || r.Lambda != nil {
		return true
	}
	destructor := ast.ClassOf(r).Destructor
	return c.hasConstexprConstructor(r) && (destructor.Trivial || destructor.Constexpr || destructor.Defaulted && c.lang.CPlusPlus >= 2020) &&
		(r.Tag == types.Union || !anySubobject(r, func(sub *types.Record) bool { return !c.isLiteralType(types.Of(sub)) }))
}

func (c *Checker) hasConstexprConstructor(r *types.Record) bool {
	return c.isAggregate(types.Of(r)) || slices.ContainsFunc(c.constructors(r), func(e types.Entity) bool {
		f := shapeOf(e)
		member := c.specialKind(f)
		return (f.Constexpr || f.Trivial) && member != copyConstructor && member != moveConstructor
	})
}

func (c *Checker) noteNotLiteral(t types.Type) {
	r := types.As[*types.Record](t.Innermost())
	switch destructor := ast.ClassOf(r).Destructor; {
	case !c.hasConstexprConstructor(r):
		c.report(r.Pos, diag.NoConstexprConstructor, r)
	case isUserProvided(destructor):
		c.report(destructor.Pos, diag.NotLiteralByDestructor, r, c.lang.CPlusPlus >= 2020)
	}
}

// A constexprBody finds what only a later standard allows in a constexpr function.
type constexprBody struct {
	*Checker
	isConstructor bool
	returns       []source.Pos
	static        *ast.Var   // a static variable that every call reaches
	extension     source.Pos // of the first statement that C++11 does not allow
}

func (b *constexprBody) allows(list ...ast.Stmt) bool {
	for _, s := range list {
		var inner []ast.Stmt
		switch s := s.(type) {
		case nil:
			continue
		case *ast.Return:
			if b.returns = append(b.returns, s.Begin); !b.isConstructor {
				continue
			}
		case *ast.DeclStmt:
			b.checkVariables(s.Vars)
			continue
		case *ast.Block:
			inner = s.List
		case *ast.If:
			inner = []ast.Stmt{s.Then, s.Else}
		case *ast.Loop:
			inner = []ast.Stmt{s.Body}
		case *ast.ExprStmt:
			if s.X == nil {
				continue
			}
		}
		switch s.(type) {
		case *ast.Loop, *ast.Switch:
			if b.lang.CPlusPlus < 2014 {
				b.report(s.Span().Begin, diag.StatementNotConstexpr, b.isConstructor)
				return false
			}
		}
		if b.extension = cmp.Or(b.extension, s.Span().Begin); !b.allows(inner...) {
			return false
		}
	}
	return true
}

func (b *constexprBody) checkVariables(vars []*ast.Var) {
	for _, v := range vars {
		if !v.IsAutomatic() {
			b.report(v.Pos, diag.StaticInConstexpr, b.isConstructor)
			if b.static == nil && b.extension == source.NoPos && len(b.returns) == 0 && !b.eval.IsConstantVar(v) {
				b.static = v
			}
		}
		if v.Init == nil && !v.Invalid && b.lang.CPlusPlus < 2020 {
			b.report(v.Pos, diag.UninitializedInConstexpr, b.isConstructor)
		} else if b.lang.CPlusPlus < 2014 {
			b.report(v.Pos, diag.VariableInConstexpr, b.isConstructor)
		}
	}
}

func (b *constexprBody) finish(f *ast.Func) {
	if b.lang.CPlusPlus < 2014 && b.extension != source.NoPos {
		b.report(b.extension, diag.StatementInConstexpr, b.isConstructor)
	}
	if n := len(b.returns); b.lang.CPlusPlus < 2014 && n > 1 && !b.isConstructor {
		b.report(b.returns[n-1], diag.ReturnsInConstexpr)
		for _, earlier := range b.returns[:n-1] {
			b.report(earlier, diag.PreviousReturn)
		}
	}
	if b.isConstructor && b.lang.CPlusPlus < 2020 && f.Record().Tag != types.Union {
		b.checkInitializesAll(f)
	}
}

func (b *constexprBody) checkInitializesAll(f *ast.Func) {
	unset := slices.DeleteFunc(slices.Clone(f.Record().Fields), func(field *types.Field) bool {
		return field.Name == "" || slices.ContainsFunc(f.Inits, func(m ast.MemberInit) bool {
			return m.Base == nil && (m.Path == nil || m.Path[0] == field)
		})
	})
	if len(unset) > 0 {
		b.report(f.Pos, diag.ConstexprLeavesMembers)
	}
	for _, field := range unset {
		b.report(field.Pos, diag.MemberNotInitialized)
	}
}
