package consteval

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/builtin"
	"golit/compiler/types"
)

// HasSideEffects reports whether evaluating e may change anything.
func (ev *Evaluator) HasSideEffects(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.Assign, *ast.VAArg, *ast.New, *ast.Delete, *ast.Temporary, *ast.StmtExpr, *ast.CheckedOnly, *ast.Bad:
		return true
	case *ast.Unary:
		if e.Op == "++" || e.Op == "--" {
			return true
		}
	case *ast.Cast:
		if e.Kind == ast.Load && e.X.Type().Quals().Volatile {
			return true
		}
	case *ast.Call:
		if !IsPure(e.Callee()) {
			return true
		}
	case *ast.Construct:
		if !e.Constructor.Trivial {
			return true
		}
	}
	return slices.ContainsFunc(ast.Operands(e), ev.HasSideEffects)
}

// IsPure reports whether f, which may be nil, is declared to have no effect.
func IsPure(f *ast.Func) bool {
	return f != nil && (f.Attrs.Has("const") || f.Attrs.Has("pure") || f.Builtin != nil && f.Builtin.Flags&(builtin.Const|builtin.Pure) != 0)
}

// NonConstant returns the part of a static object's initialiser that is not known
// at compile time, or nil.
func (ev *Evaluator) NonConstant(init ast.Expr) ast.Expr {
	switch e := init.(type) {
	case *ast.StringLit, *ast.Zero, *ast.Bad:
		return nil
	case *ast.InitList, *ast.Paren, *ast.CompoundLit:
		for _, part := range ast.Operands(e) {
			if culprit := ev.NonConstant(part); culprit != nil {
				return culprit
			}
		}
		return nil
	case *ast.Construct:
		if e.Constructor.Trivial && len(e.Args) == 1 {
			if source, ok := ast.Bare(e.Args[0]).(*ast.Ref); ok && !source.Decl.Common().Constexpr {
				return init
			}
			return ev.NonConstant(e.Args[0])
		}
	case *ast.Cast:
		switch e.Kind {
		case ast.NoOp, ast.Load, ast.ToUnion, ast.ToAtomic, ast.FromAtomic, ast.IntToSampler, ast.ZeroToOpaque:
			return ev.NonConstant(e.X)
		}
	}
	if ev.Evaluate(init).Value == nil {
		return init
	}
	return nil
}

// NonICE returns the part of e that keeps it from being an integer constant
// expression by the rules of C, or nil.
func (ev *Evaluator) NonICE(e ast.Expr) ast.Expr {
	if !e.Type().IsInteger() {
		return e
	}
	switch x := e.(type) {
	case *ast.IntLit:
		return nil
	case *ast.Ref:
		if v, ok := x.Decl.(*ast.Var); !ok || ev.IsConstantVar(v) {
			return nil
		}
	case *ast.Paren, *ast.Conditional:
		return ev.firstNonICE(e)
	case *ast.Unary:
		if x.Op != "*" && x.Op != "++" && x.Op != "--" {
			return ev.NonICE(x.X)
		}
	case *ast.Binary:
		if x.Op != "," {
			return ev.firstNonICE(e)
		}
	case *ast.Cast:
		if _, isFloat := ast.Bare(x.X).(*ast.FloatLit); isFloat && x.Explicit {
			return nil
		}
		return ev.NonICE(x.X)
	case *ast.Call:
		if f := x.Callee(); f != nil && f.Builtin != nil && ev.Evaluate(e).Constant() {
			return nil
		}
	}
	return e
}

func (ev *Evaluator) firstNonICE(e ast.Expr) ast.Expr {
	for _, operand := range ast.Operands(e) {
		if culprit := ev.NonICE(operand); culprit != nil {
			return culprit
		}
	}
	return nil
}

// IsNullConstant reports whether e is an integer constant expression of value zero.
func (ev *Evaluator) IsNullConstant(e ast.Expr) bool {
	if types.Is[*types.Enum](e.Type()) && ev.lang.IsCXX() || ev.NonICE(e) != nil {
		return false
	}
	n, ok := ev.Int(e)
	return ok && n == 0
}

// IsConstantVar reports whether a constant expression may read v. In C none may; OpenCL follows C++.
func (ev *Evaluator) IsConstantVar(v *ast.Var) bool {
	if !ev.lang.IsCXX() && !ev.lang.IsOpenCL() || v.Kind == ast.ParamVar || v.Type.Quals().Volatile || v.Attrs.Has("weak") {
		return false
	}
	isCandidate := v.Constexpr || v.Type.IsReference() && v.Init != nil || IsReadOnly(v.Type) && v.Type.Underlying().IsInteger()
	return isCandidate && ev.EvaluateVar(v).Constant()
}
