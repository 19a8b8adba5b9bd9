package sema

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

func (c *Checker) callExpr(e *syntax.Call) ast.Expr {
	var callee ast.Expr
	if name, ok := e.Func.(*syntax.NameExpr); ok {
		callee = c.nameExpr(name.Name, e.Launch == nil)
	} else {
		callee = c.calleeExpr(e.Func)
	}
	var launch ast.Expr
	if e.Launch != nil {
		launch = c.launchConfiguration(e.Launch)
	}
	args := c.exprList(e.Args)
	if invalid(callee) || invalid(args...) || launch != nil && invalid(launch) {
		return bad(e.Range)
	}
	defer func(outer callSite) { c.site = outer }(c.site)
	c.site = callSite{Range: e.Range, lparen: e.Lparen, callee: callee.Info().Range}
	c.site.launch, _ = launch.(*ast.Call)
	return c.call(e.Range, callee, args)
}

// A callSite is the written call being checked.
type callSite struct {
	source.Range
	lparen source.Pos
	callee source.Range
	launch *ast.Call
}

// call calls anything with checked arguments.
func (c *Checker) call(r source.Range, callee ast.Expr, args []ast.Expr) ast.Expr {
	if set, ok := callee.(*overloadSet); ok {
		return c.callOverloaded(r, set, args)
	}
	if c.isClass(callee.Type()) {
		return c.callObject(r, callee, args)
	}
	if _, isDone := callee.(*ast.CheckedOnly); isDone {
		return callee
	}
	e := &ast.Call{ExprInfo: rvalueInfo(r, r.Begin, types.Type{}), Func: c.rvalue(callee), Args: args}
	if f := e.Callee(); f != nil && f.Builtin != nil {
		return c.builtinCall(e, f)
	}
	if invalid(e.Func) {
		return bad(r)
	}
	if t := e.Func.Type(); !t.Elem().IsFunc() {
		return c.rejectAt(r, c.site.lparen, diag.CallOfNonFunction, t, callee.Info().Range)
	}
	return c.finishCall(e, e.Callee(), types.As[*types.Func](e.Func.Type().Elem()))
}

// callFunc builds a call of a function that has been chosen. this may be nil.
func (c *Checker) callFunc(call source.Range, name source.Pos, f *ast.Func, this ast.Expr, args []ast.Expr) ast.Expr {
	e := &ast.Call{ExprInfo: rvalueInfo(call, call.Begin, types.Type{}), Args: args, This: this}
	if e.Func = c.rvalue(c.ref(source.Range{Begin: name, End: name}, f)); invalid(e.Func) {
		return bad(call)
	}
	if this != nil {
		e.Pos = name
	}
	if f.Builtin != nil {
		return c.builtinCall(e, f)
	}
	return c.finishCall(e, f, f.Signature())
}

// finishCall converts the arguments of a call and gives it its type. f is nil for an indirect call.
func (c *Checker) finishCall(e *ast.Call, f *ast.Func, sig *types.Func) ast.Expr {
	if c.site.Range == e.Range {
		e.Launch = c.site.launch
	}
	if c.lang.CUDA && !c.checkLaunch(e, f, sig) || !c.checkCallResult(e, f, sig.Result) {
		return bad(e.Range)
	}
	written, ok := len(e.Args), false
	if e.Args, ok = c.argumentsOf(c.calleeKindOf(e, f), e.Range, f, sig, e.Args); !ok {
		return bad(e.Range)
	}
	e.ExprInfo = c.resultInfo(e.Range, e.Pos, sig.Result)
	if f != nil {
		c.checkUnprototyped(e, f, written)
		c.checkFormat(e, f)
		c.checkNonNull(e, f)
		c.warnAbsoluteValue(e, f)
		c.warnMemoryCall(e, f)
	}
	if c.isClass(e.Typ) {
		return c.bindTemporary(e)
	}
	return e
}

func (c *Checker) checkCallResult(e *ast.Call, f *ast.Func, t types.Type) bool {
	switch {
	case t.IsVoid() || c.complete(e.Begin, t):
		return true
	case f == nil:
		return c.requireComplete(e.Begin, t, diag.IncompleteResultOfPointer, t)
	case c.unevaluated && c.lang.IsCXX():
		return true
	}
	c.requireComplete(e.Begin, t, diag.IncompleteResult, f, t)
	c.report(f.Pos, diag.EntityDeclaredHere, f)
	return false
}

func (c *Checker) checkUnprototyped(e *ast.Call, f *ast.Func, written int) {
	if !f.Signature().NoProto || written == 0 || f.Implicit {
		return
	}
	if f.Body != nil {
		c.report(e.End, diag.TooManyArgumentsInCall, f)
	}
	c.report(c.site.lparen, diag.ArgumentsWithoutPrototype, f)
}

// checkNonNull checks the arguments that the nonnull attribute covers: those it lists, or else every pointer.
// An array parameter that is declared static promises more.
func (c *Checker) checkNonNull(e *ast.Call, f *ast.Func) {
	listed, first := f.Attrs.Get("nonnull"), int64(1)
	if f.HasThis() {
		first++
	}
	for i, arg := range e.Args {
		p := parameterOf(f, i)
		covered := listed != nil && (len(listed.Ints) == 0 || slices.Contains(listed.Ints, first+int64(i))) || p != nil && p.Attrs.Has("nonnull")
		if covered && arg.Type().IsPointer() {
			c.warnNullArgument(arg)
		}
		if p != nil && p.StaticLength {
			c.warnStaticArray(e, arg, p)
		}
	}
}

// A calleeKind is what diagnostics call the thing called.
type calleeKind uint8

const (
	functionCallee calleeKind = iota
	blockCallee
	configurationCallee
)

func (c *Checker) calleeKindOf(e *ast.Call, f *ast.Func) calleeKind {
	switch {
	case isBlockType(e.Func.Type()):
		return blockCallee
	case f != nil && c.configuring == e.Range:
		return configurationCallee
	}
	return functionCallee
}

// arguments converts a call's arguments, with defaults and variadic promotion. f may be nil.
func (c *Checker) arguments(call source.Range, f *ast.Func, sig *types.Func, args []ast.Expr) (converted []ast.Expr, ok bool) {
	return c.argumentsOf(functionCallee, call, f, sig, args)
}

func (c *Checker) argumentsOf(kind calleeKind, call source.Range, f *ast.Func, sig *types.Func, args []ast.Expr) (converted []ast.Expr, ok bool) {
	if !c.checkArity(kind, call, f, sig, args) {
		return nil, false
	}
	converted = make([]ast.Expr, max(len(args), len(sig.Params)))
	for i := range converted {
		switch {
		case i >= len(args):
			converted[i] = c.defaultArgFor(call.Begin, f, f.Params[i])
			c.reuse(converted[i])
		case i >= len(sig.Params):
			converted[i] = c.promoteVariadic(args[i])
		default:
			converted[i] = c.argument(args[i], sig.Params[i], writtenParameter(f, i))
		}
		if invalid(converted[i]) && i < len(sig.Params) {
			break
		}
	}
	return converted, !slices.ContainsFunc(converted, func(e ast.Expr) bool { return invalid(e) })
}

func parameterOf(f *ast.Func, i int) *ast.Var {
	if f == nil || i >= len(f.Params) {
		return nil
	}
	return f.Params[i]
}

func writtenParameter(f *ast.Func, i int) *ast.Var {
	if f != nil && f.Implicit && f.Builtin != nil {
		return nil
	}
	return parameterOf(f, i)
}

// argument converts one argument, and after a complaint points at the parameter p, which may be nil.
func (c *Checker) argument(arg ast.Expr, t types.Type, p *ast.Var) ast.Expr {
	if !t.IsReference() && !c.requireComplete(arg.Info().Begin, t, diag.IncompleteArgument, t) {
		return bad(arg.Info().Range)
	}
	before := c.complaints
	converted := c.convert(arg, t.Unqualified(), passing)
	if (c.complaints > before || c.lang.IsCXX() && invalid(converted)) && p != nil && p.Pos != source.NoPos {
		c.report(p.Pos, diag.PassingToParameter, p.Name != "", p)
	}
	return converted
}

func (c *Checker) checkArity(kind calleeKind, call source.Range, f *ast.Func, sig *types.Func, args []ast.Expr) bool {
	most, least := len(sig.Params), len(sig.Params)
	for least > 0 && parameterOf(f, least-1) != nil && c.hasDefault(f.Params[least-1]) {
		least--
	}
	exact := least == most && !sig.Variadic
	first := parameterOf(f, 0)
	named := first != nil && first.Name != ""
	switch {
	case len(args) < least && least == 1 && named:
		c.report(call.End, diag.TooFewArgumentsOne, kind, exact, first, c.site.callee)
	case len(args) < least:
		c.report(call.End, diag.TooFewArguments, kind, exact, least, len(args), c.site.callee)
	case len(args) <= most || sig.Variadic || sig.NoProto:
		return true
	case most == 1 && named:
		c.report(args[most].Info().Begin, diag.TooManyArgumentsOne, kind, exact, first, len(args), c.site.callee, spanOf(args[most:]))
	default:
		c.report(args[most].Info().Begin, diag.TooManyArguments, kind, exact, most, len(args), c.site.callee, spanOf(args[most:]))
	}
	if f != nil && f.Builtin == nil && kind != configurationCallee {
		c.report(f.Pos, diag.EntityDeclaredHere, f)
	}
	return false
}

func spanOf(list []ast.Expr) source.Range {
	return source.Range{Begin: list[0].Info().Begin, End: list[len(list)-1].Info().End}
}
