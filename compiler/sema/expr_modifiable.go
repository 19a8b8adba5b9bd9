package sema

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/source"
	"golit/compiler/types"
)

// modifiable reports whether e can be assigned to, and if not says why at pos.
func (c *Checker) modifiable(pos source.Pos, e ast.Expr) bool {
	t, r := e.Type(), e.Info().Range
	swizzle, _ := ast.Unparen(e).(*ast.Swizzle)
	cast, _ := ast.Unparen(e).(*ast.Cast)
	switch {
	case c.propertyOf(e) != nil:
		c.reject(e, diag.PropertyHasNoSetter, c.propertyOf(e))
	case swizzle != nil && repeatsLane(swizzle.Lanes):
		c.report(pos, diag.AssignToRepeatedLanes, r)
	case !isGLValue(e) && cast != nil && cast.Explicit && isGLValue(ast.Bare(cast.X)):
		c.report(e.Info().Pos, diag.AssignToCast, r)
	case t.IsFunc():
		c.report(pos, diag.AssignToFunction, t, r)
	case e.Info().Category != ast.LValue:
		c.report(pos, diag.NotAssignable, r)
	case c.isCapturedByBlock(e):
		c.report(pos, diag.AssignToBlockCapture, r)
	case t.Quals().Const:
		c.rejectConstTarget(pos, e)
	case t.Space() == lang.Constant:
		c.report(pos, diag.AssignToReadOnly, r)
	case t.IsArray():
		c.report(pos, diag.AssignToArray, t, r)
	case !c.requireComplete(pos, t, diag.AssignToIncomplete, t):
	default:
		return !t.IsRecord() || c.lacksConstFields(pos, e)
	}
	return false
}

// rejectConstTarget names each declaration that makes an assigned lvalue const.
func (c *Checker) rejectConstTarget(pos source.Pos, e ast.Expr) {
	reported := false
	first := func(kind diag.Kind, args ...any) {
		if !reported {
			c.report(pos, kind, append(args, e.Info().Range)...)
		}
		reported = true
	}
	x, arrow := ast.Bare(e), false
	isConst := func(t types.Type) bool {
		if t = t.NonReference(); arrow && t.IsPointer() {
			t = t.Elem()
		}
		return t.Quals().Const
	}
	for inner := x; inner != nil; {
		x, inner = ast.Bare(inner), nil
		switch x := x.(type) {
		case *ast.Member:
			if x.Field.Record().Lambda != nil {
				first(diag.AssignToLambdaCapture)
				return
			}
			if isConst(x.Field.Type) {
				first(diag.AssignToConstMember, diag.Name(x.Field.Name), x.Field.Type)
				c.report(x.Field.Pos, diag.ConstMemberHere, diag.Name(x.Field.Name))
			}
			inner, arrow = x.X, x.Arrow
		case *ast.Index:
			inner, arrow = x.X, false
		case *ast.Swizzle:
			inner, arrow = x.X, false
		}
	}
	switch x := x.(type) {
	case *ast.Ref:
		if d := x.Decl.Common(); isConst(d.Type) {
			first(diag.AssignToConstVariable, diag.Name(d.Name), d.Type)
			c.report(d.Pos, diag.ConstVariableHere, diag.Name(d.Name))
		}
	case *ast.Call:
		if f := x.Callee(); f != nil && isConst(f.Signature().Result) {
			first(diag.AssignToConstResult, diag.Name(f.Name))
			c.report(f.Pos, diag.ConstResultHere, diag.Name(f.Name), f.Signature().Result)
		}
	case *ast.This:
		if c.fn != nil && x.Typ.Elem().Quals().Const {
			first(diag.AssignInConstMethod, diag.Name(c.fn.decl.Name))
			c.report(c.fn.decl.Pos, diag.ConstMethodHere, c.fn.decl)
		}
	}
	first(diag.AssignToReadOnly)
}

// lacksConstFields reports whether a record can be assigned to as a whole, and if not says why.
func (c *Checker) lacksConstFields(pos source.Pos, e ast.Expr) bool {
	kind, name := 2, ""
	switch x := ast.Unparen(e).(type) {
	case *ast.Ref:
		kind, name = 0, x.Decl.Naming().Name
	case *ast.Member:
		kind, name = 1, x.Field.Name
	}
	ok := true
	records := []*types.Record{types.As[*types.Record](e.Type())}
	for i := 0; i < len(records); i++ {
		for _, f := range records[i].Fields {
			if f.Type.Quals().Const {
				if ok {
					c.report(pos, diag.AssignToConstFields, kind, diag.Name(name), i > 0, diag.Name(f.Name))
				}
				ok = false
				c.report(f.Pos, diag.ConstFieldHere, i > 0, diag.Name(f.Name))
			}
			if inner := types.As[*types.Record](f.Type); inner != nil && !slices.Contains(records, inner) {
				records = append(records, inner)
			}
		}
	}
	return ok
}
