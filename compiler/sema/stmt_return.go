package sema

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// returnState is what the return statements of a function have in common.
type returnState struct {
	resultPattern types.Type // the result type as written, if it is deduced
	discarded     bool       // inside the branch that an if constexpr drops
	slots         []returnSlot
	namedReturns  []*ast.Return
	exhaustive    map[*ast.Switch]bool // those with a case for every constant of their enum
}

// A returnSlot is a local that can be built where the result goes, since no return in its scope has named another.
type returnSlot struct {
	v     *ast.Var
	scope *scope
}

func (c *Checker) offerReturnSlot(v *ast.Var) {
	if !v.Invalid && v.IsAutomatic() && v.Type.IsRecord() && !v.Type.Quals().Volatile && writtenAlignment(v.Attrs) <= c.layouts.Align(v.Type) {
		c.fn.slots = append(c.fn.slots, returnSlot{v, c.scope})
	}
}

// claimReturnSlot gives the slot to the variable that a return names, and takes it from all others in scope.
func (c *Checker) claimReturnSlot(s *ast.Return, x ast.Expr, result types.Type) {
	var named ast.Decl
	if ref, ok := ast.Unparen(x).(*ast.Ref); ok && types.SameUnqualified(ref.Decl.Common().Type, result) {
		named = ref.Decl
	}
	c.fn.slots = slices.DeleteFunc(c.fn.slots, func(slot returnSlot) bool {
		if slot.v == named {
			slot.v.NRVO, s.NRVO, c.fn.namedReturns = true, slot.v, append(c.fn.namedReturns, s)
		} else if slot.scope.encloses(c.scope) {
			slot.v.NRVO = false
		}
		return slot.v != named
	})
}

func (c *Checker) returnStmt(s *syntax.Return) ast.Stmt {
	f, result := c.fn.decl, &ast.Return{Range: s.Range}
	var x ast.Expr
	if s.X != nil {
		x = c.expr(s.X)
	}
	if c.dependent {
		return result
	}
	if f.Attrs.Has("noreturn") {
		c.report(s.Begin, diag.NoreturnReturns, f)
	}
	if c.fn.resultPattern.Valid() && (c.fn.discarded || !c.deduceReturn(s.Begin, x)) {
		return result
	}
	switch t := f.Signature().Result; {
	case x != nil && invalid(x):
		result.X = x
	case t.IsVoid() && x != nil:
		result.X = c.returnFromVoid(s, x)
	case x != nil:
		c.warnStackAddress(x, t)
		if result.X = c.finishFull(c.convert(x, t.Unqualified(), returning)); !invalid(result.X) {
			if _, isTemporary := ast.Bare(result.X).(*ast.Materialize); isTemporary && t.IsReference() {
				c.reject(x, diag.ReturnsTemporary)
			}
			c.claimReturnSlot(result, x, t)
		}
	case t.IsVoid() || f.Invalid:
	case f.Kind == ast.BlockFunc:
		c.report(s.Begin, diag.BlockReturnsNothing)
	default:
		c.report(s.Begin, diag.ReturnNeedsValue, f)
	}
	return result
}

func (c *Checker) returnFromVoid(s *syntax.Return, x ast.Expr) ast.Expr {
	f, what := c.fn.decl, "void function"
	if f.Kind == ast.Constructor {
		what = "constructor"
	} else if f.Kind == ast.Destructor {
		what = "destructor"
	}
	switch {
	case isBracedList(x):
		return c.rejectAt(s.Range, s.Begin, diag.VoidReturnsList, what, f)
	case x.Type().IsVoid():
		if !c.lang.IsCXX() && f.Kind != ast.BlockFunc {
			c.report(s.Begin, diag.VoidReturnsVoid, what, f)
		}
	case f.Kind == ast.BlockFunc:
		return c.rejectAt(s.Range, s.Begin, diag.VoidBlockReturnsValue)
	default:
		c.report(s.Begin, diag.VoidReturnsValue, what, f, x.Info().Range)
	}
	return c.ignored(x)
}

// deduceReturn takes the function's result type from a returned value, which may be nil, or checks that it agrees.
func (c *Checker) deduceReturn(pos source.Pos, x ast.Expr) bool {
	f, pattern, t := c.fn.decl, c.fn.resultPattern, types.Void.Type()
	if x != nil && invalid(x) {
		f.Invalid = true
		return false
	}
	if x != nil && !x.Type().IsVoid() {
		t = c.deducedType(pattern, x)
	}
	switch earlier := f.Signature().Result; {
	case !t.Valid() || t.IsVoid() && !types.Is[*types.Auto](pattern):
		c.report(pos, diag.ReturnNotDeduced, pattern, typeOrVoid(x))
	case hasAuto(earlier):
		c.checkDeducedKernel(f, t)
		changeSignature(f, func(sig *types.Func) { sig.Result = t })
		return true
	case types.Same(earlier, t):
		return true
	case f.Kind == ast.BlockFunc || f.Record() != nil && f.Record().Lambda != nil:
		c.report(pos, diag.ClosureResultMismatch, t, earlier, f.Kind != ast.BlockFunc)
	default:
		c.report(pos, diag.DeducedResultMismatch, t, earlier)
	}
	f.Invalid = true
	return false
}

func typeOrVoid(x ast.Expr) types.Type {
	if x == nil {
		return types.Void.Type()
	}
	return x.Type()
}

func (c *Checker) checkDeducedKernel(f *ast.Func, result types.Type) {
	if f.Attrs.Has("global") && !result.IsVoid() {
		c.report(f.Pos, diag.LaunchWithResult, f.Type)
		f.Invalid = true
	}
}

// warnStackAddress warns about a result that points or refers to a local.
func (c *Checker) warnStackAddress(x ast.Expr, result types.Type) {
	object := ast.Unparen(x)
	if address, ok := object.(*ast.Unary); ok && address.Op == "&" && result.IsPointer() {
		object = ast.Unparen(address.X)
	} else if !result.IsReference() && !(result.IsPointer() && object.Type().IsArray()) {
		return
	}
	if ref, ok := object.(*ast.Ref); ok {
		if v, ok := ref.Decl.(*ast.Var); ok && v.IsAutomatic() && !v.Type.IsReference() && c.fn.owns(v) {
			c.report(ref.Pos, diag.ReturnsStackAddress, result.IsReference(), v, v.Kind == ast.ParamVar)
		}
	}
}

// finishBody makes the checks that need all of a function's statements.
func (c *Checker) finishBody(f *ast.Func) {
	c.finishJumps()
	for _, s := range c.fn.namedReturns {
		if !s.NRVO.NRVO {
			s.NRVO = nil
		}
	}
	if !f.Invalid && !c.dependent && c.diags.Errors() == 0 {
		c.warnFallingOff(f)
	}
}

func (c *Checker) warnFallingOff(f *ast.Func) {
	isVoid, noReturn := f.Signature().Result.IsVoid(), f.Attrs.Has("noreturn")
	if isVoid && !noReturn || f.Name == "main" && f.Parent == nil {
		return
	}
	paths := &flow{Checker: c}
	switch end := f.Body.End; {
	case !paths.passes(f.Body, true):
	case noReturn:
		c.report(end, diag.NoreturnFallsOff)
	case f.Kind == ast.BlockFunc:
		c.report(end, diag.BlockFallsOff, paths.returns)
	default:
		isLambda := f.Record() != nil && f.Record().Lambda != nil
		c.report(end, diag.FallsOff, isLambda, paths.returns)
	}
}

// A flow follows the paths through a function's body.
type flow struct {
	*Checker
	returns           bool // some path returns, or ends otherwise than by falling off
	breaks, continues bool // a reachable one belongs to the innermost loop or switch
	inLiveSwitch      bool
}

// passes reports whether control can come out at the end of s, given whether it comes in at the start.
func (f *flow) passes(s ast.Stmt, live bool) bool {
	switch s := s.(type) {
	case *ast.Block:
		for _, inner := range s.List {
			live = f.passes(inner, live)
		}
	case *ast.ExprStmt:
		if s.X != nil && neverReturns(s.X) {
			return false
		}
	case *ast.If:
		holds, known := f.eval.Bool(s.Cond)
		then, otherwise := f.passes(s.Then, live && (holds || !known)), f.passes(s.Else, live && !holds)
		return then || otherwise
	case *ast.Switch:
		return f.passesSwitch(s, live)
	case *ast.Loop:
		return f.passesLoop(s, live)
	case *ast.Case:
		return f.passes(s.Body, live || f.inLiveSwitch)
	case *ast.Labeled:
		return f.passes(s.Body, live || f.fn.labels[s.Label.Name].used)
	case *ast.Attributed:
		return f.passes(s.Body, live)
	case *ast.Break:
		f.breaks, live = f.breaks || live, false
	case *ast.Continue:
		f.continues, live = f.continues || live, false
	case *ast.Return:
		f.returns, live = f.returns || live, false
	case *ast.Goto:
		return false
	}
	return live
}

func (f *flow) passesSwitch(s *ast.Switch, live bool) bool {
	breaks, inLiveSwitch := f.breaks, f.inLiveSwitch
	f.breaks, f.inLiveSwitch = false, live
	covered := f.fn.exhaustive[s] || slices.ContainsFunc(s.Cases, func(k *ast.Case) bool { return k.Default })
	out := f.passes(s.Body, false) || f.breaks || live && !covered
	f.breaks, f.inLiveSwitch = breaks, inLiveSwitch
	return out
}

func (f *flow) passesLoop(s *ast.Loop, live bool) bool {
	breaks, continues := f.breaks, f.continues
	f.breaks, f.continues = false, false
	endless := s.Cond == nil
	if !endless {
		endless, _ = f.eval.Bool(s.Cond)
	}
	tests := f.passes(s.Body, live) || f.continues || live && s.Kind != ast.DoLoop
	out := f.breaks || tests && !endless
	f.breaks, f.continues = breaks, continues
	return out
}

// neverReturns reports whether evaluating e always ends the function.
func neverReturns(e ast.Expr) bool {
	switch e := ast.Unparen(e).(type) {
	case *ast.Call:
		f := e.Callee()
		return f != nil && f.Attrs.Has("noreturn")
	case *ast.Cast:
		return neverReturns(e.X)
	case *ast.Binary:
		return neverReturns(e.X) || e.Op == "," && neverReturns(e.Y)
	case *ast.CheckedOnly:
		return e.What == "throw"
	}
	return false
}
