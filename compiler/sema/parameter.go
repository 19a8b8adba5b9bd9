package sema

import (
	"maps"
	"slices"
	"strings"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// functionType applies a parameter list to a result type.
func (c *Checker) functionType(result types.Type, chunk *syntax.Chunk, d *declared) (types.Type, []*ast.Var) {
	defer c.leave(c.open(prototypeScope, nil))
	f := &types.Func{Variadic: chunk.Variadic != 0, NoExcept: chunk.NoExcept, Trailing: chunk.Trailing != nil}
	f.NoProto = len(chunk.Params) == 0 && !f.Variadic && !c.lang.IsCXX() && !c.lang.IsOpenCL() && c.lang.C < 2023
	params := c.parameters(chunk, d)
	for _, p := range params {
		f.Params = append(f.Params, p.Type)
	}
	if chunk.Trailing != nil {
		if !types.Is[*types.Auto](result) {
			c.fail(d, d.spec.Begin, diag.TrailingNeedsAuto, result)
		}
		result = d.orStandIn(c.typeName(chunk.Trailing))
	} else if c.lang.CPlusPlus == 2011 && hasAuto(result) && d.nameKind() == syntax.PlainName && d.name != "" {
		c.fail(d, d.spec.typePos(), diag.DeducedResultInCXX11)
	}
	if chunk.NoExceptIf != nil {
		value, _ := c.intConstant(c.condition(c.expr(chunk.NoExceptIf)), nil)
		f.NoExcept = value != 0
	}
	f.Result = c.checkResult(result, chunk, d)
	if f.Variadic && c.lang.IsOpenCL() && !c.allowsVariadic(d.name) {
		c.fail(d, d.Pos, diag.OpenCLVariadic)
	}
	if f.Variadic && len(chunk.Params) == 0 && !c.lang.IsCXX() && c.lang.C < 2023 &&
		!slices.ContainsFunc(slices.Concat(d.attrs, d.Attrs), func(a *syntax.Attr) bool { return a.Name == "overloadable" }) {
		c.report(chunk.Variadic, diag.EllipsisFirst)
	}
	c.qualifyThis(f, chunk)
	return types.Of(f), params
}

func (c *Checker) allowsVariadic(name string) bool {
	return c.hasExtension("__cl_clang_variadic_functions") || name == "printf" && c.lang.OpenCL >= 120 || strings.HasPrefix(name, "__")
}

func (c *Checker) qualifyThis(f *types.Func, chunk *syntax.Chunk) {
	f.Ref = types.RefQual(len(chunk.RefQual))
	f.This = types.Quals{Const: chunk.Const != 0, Volatile: chunk.Volatile != 0, Restrict: chunk.Restrict != 0}
	for _, a := range chunk.Attrs {
		if space, ok := namedSpaceOf(a); ok && c.lang.IsCXX() {
			f.This.Space = c.addSpace(a, types.Void.Type().With(f.This), space).Space()
		}
	}
}

func (c *Checker) checkResult(t types.Type, chunk *syntax.Chunk, d *declared) types.Type {
	switch {
	case t.IsArray() || t.IsFunc():
		c.fail(d, chunk.Pos, diag.InvalidResult, t.IsFunc(), t)
		return types.Int.Type()
	case c.lang.IsOpenCL() && (isOpenCLHandle(t) || c.isForbiddenHalf(t)):
		c.fail(d, d.Pos, diag.OpenCLInvalidResult, t, isOpenCLHandle(t))
	case c.isForbiddenHalf(t):
		c.fail(d, d.Pos, diag.HalfByValue, 1)
	case chunk == d.Func() && (t.Local.Const || t.Local.Volatile) && !t.IsRecord() && !types.Is[*types.Auto](t):
		quals := types.Quals{Const: t.Local.Const, Volatile: t.Local.Volatile}
		c.report(max(d.spec.Const, d.spec.Volatile, d.spec.Begin), diag.IgnoredResultQualifiers, quals, quals.Const && quals.Volatile)
	}
	return t
}

// isForbiddenHalf reports whether t is a half that can only be stored, not passed.
func (c *Checker) isForbiddenHalf(t types.Type) bool {
	if c.lang.IsOpenCL() {
		return t.Basic() == types.Half && !c.hasExtension("cl_khr_fp16")
	}
	return t.Basic() == types.Half && !c.lang.NativeHalfArgs && !c.target.HalfArgsAndReturns
}

// parameters declares a function's parameters in the current scope.
func (c *Checker) parameters(chunk *syntax.Chunk, d *declared) (params []*ast.Var) {
	for _, written := range chunk.Params {
		if written.Declarator.Pack {
			params = append(params, c.parameterPack(written, func() *ast.Var { return c.newParam(written) })...)
			continue
		}
		p := c.newParam(written)
		if p.Type.IsVoid() && c.isEmptyList(p, chunk) {
			return nil
		}
		c.enterParam(p)
		params = append(params, p)
	}
	for _, p := range params {
		c.checkParamType(p, d)
	}
	return params
}

// isEmptyList reports whether a void parameter is the one in "(void)". Any other is an error.
func (c *Checker) isEmptyList(p *ast.Var, chunk *syntax.Chunk) bool {
	switch {
	case len(chunk.Params) > 1 || chunk.Variadic != 0:
		c.report(p.Pos, diag.VoidNotAlone)
	case p.Name != "":
		c.report(p.Pos, diag.VoidParam)
	default:
		if p.Written.Quals() != (types.Quals{}) {
			c.report(p.Pos, diag.QualifiedVoidParam)
		}
		return true
	}
	p.Type = types.Int.Type()
	return false
}

func (c *Checker) checkParamType(p *ast.Var, d *declared) {
	isBlock := types.Is[*types.BlockPointer](p.Type)
	switch {
	case c.lang.IsOpenCL() && (isBlock || c.isForbiddenHalf(p.Type)):
		c.fail(d, p.Pos, diag.OpenCLInvalidParam, p.Type, isBlock)
		p.Invalid = true
	case c.isForbiddenHalf(p.Type):
		c.fail(d, p.Pos, diag.HalfByValue, 0)
	}
}

func (c *Checker) enterParam(p *ast.Var) {
	if p.Name == "" {
		return
	}
	if old := c.scope.names[p.Name]; len(old) > 0 {
		c.report(p.Pos, diag.ParamRedefinition, p)
		c.report(old[0].Naming().Pos, diag.PreviousDeclaration)
		p.Name, p.Invalid = "", true
		return
	}
	c.scope.add(p)
}

// newParam builds a parameter, and enters it nowhere.
func (c *Checker) newParam(written *syntax.Param) *ast.Var {
	d := &declared{InitDeclarator: &syntax.InitDeclarator{Declarator: written.Declarator}, spec: c.specifiers(written.Spec), in: c.scope, isParam: true}
	c.derive(d)
	if s := d.spec; c.lang.IsCXX() && d.spec.typ.Valid() && (s.Record != nil && s.Record.Defines || s.Enum != nil && s.Enum.Defines) {
		c.fail(d, s.Begin, diag.DefinedInParameter, s.typ.Desugar().Unqualified())
	}
	p := &ast.Var{Kind: ast.ParamVar, Written: d.typ, Defined: true}
	p.Name, p.Pos = d.name, d.Pos
	p.StaticLength = d.typ.IsArray() && len(d.Chunks) > 0 && d.Chunks[len(d.Chunks)-1].Static
	switch d.spec.storage {
	case "":
	case "register":
		p.Storage = ast.Register
		c.checkRegister(d)
	default:
		c.report(d.spec.Storage.Pos, diag.ParamStorage)
	}
	if c.rejectFunctionSpecifiers(d.spec); d.spec.Constexpr != 0 {
		c.report(d.spec.Constexpr, diag.ConstexprParameter)
	}
	if space := d.typ.Space(); space != lang.Default && !(c.lang.IsOpenCL() && (d.typ.IsArray() || space == lang.Private)) {
		c.fail(d, d.Pos, diag.ParamAddressSpace)
	}
	c.checkAccessQualifiers(d)
	p.Type = c.adjustParam(d)
	p.Attrs = c.declAttrs(d.attrs, p)
	p.Invalid = p.Invalid || d.broken
	if written.Default != nil {
		soFar := *c.scope
		soFar.names = maps.Clone(soFar.names)
		c.setDefault(p, &defaultArgument{written.Default, &soFar})
	}
	return p
}

// adjustParam turns an array or a function into a pointer, and gives OpenCL's parameters their address space.
func (c *Checker) adjustParam(d *declared) types.Type {
	t := d.typ
	if t.IsArray() {
		elem := t.Elem()
		if c.lang.IsOpenCL() && elem.Space() == lang.Default {
			elem = elem.InSpace(lang.Private)
		}
		t = types.PointerTo(elem)
		if n := len(d.Chunks); n > 0 {
			t = c.qualify(t, &d.Chunks[n-1].Qualifiers)
		}
	} else if t.IsFunc() {
		t = types.PointerTo(t)
	}
	return c.withObjectSpace(t, false)
}

// A defaultArgument is a parameter's default that has not been checked yet.
type defaultArgument struct {
	expr  syntax.Expr
	scope *scope
}

func (c *Checker) setDefault(p *ast.Var, arg *defaultArgument) {
	if c.defaults == nil {
		c.defaults = map[*ast.Var]*defaultArgument{}
	}
	c.defaults[p] = arg
}

// hasDefault reports whether a parameter has a default argument.
func (c *Checker) hasDefault(p *ast.Var) bool { return p.Init != nil || c.defaults[p] != nil }

// defaultArg returns a parameter's default argument, which is checked on first use.
func (c *Checker) defaultArg(p *ast.Var) ast.Expr {
	if arg := c.defaults[p]; arg != nil && p.Init == nil {
		saved := c.context
		c.context = context{scope: arg.scope}
		p.Init = bad(arg.expr.Span()) // for a default that uses itself
		p.Init = c.convert(c.expr(arg.expr), p.Type.Unqualified(), passing)
		c.context = saved
		if ref := automaticIn(p.Init); ref != nil {
			p.Init = c.reject(ref, diag.DefaultUsesLocal, ref.Decl, ref.Decl.(*ast.Var).Kind == ast.ParamVar)
		}
	}
	return p.Init
}

// automaticIn returns the first use in e of a parameter or a local that needs its storage, or nil.
func automaticIn(e ast.Expr) *ast.Ref {
	if ref, ok := e.(*ast.Ref); ok && !ref.NonODRUse {
		if v, ok := ref.Decl.(*ast.Var); ok && v.IsAutomatic() {
			return ref
		}
	}
	for _, operand := range ast.Operands(e) {
		if ref := automaticIn(operand); ref != nil {
			return ref
		}
	}
	return nil
}

// inheritDefaults gives a redeclaration's parameters the defaults of the earlier ones.
func (c *Checker) inheritDefaults(old, params []*ast.Var) {
	for i, p := range params[:min(len(old), len(params))] {
		switch {
		case !c.hasDefault(old[i]):
		case c.hasDefault(p):
			c.report(p.Pos, diag.DefaultRedefinition)
			c.report(old[i].Pos, diag.PreviousDefinition)
		default:
			p.Init = old[i].Init
			c.setDefault(p, c.defaults[old[i]])
		}
	}
}

// checkDefaults requires defaults to be trailing, and checks those that wait for no class or template.
func (c *Checker) checkDefaults(f *ast.Func) {
	first := slices.IndexFunc(f.Params, c.hasDefault)
	if first < 0 || f.Template != nil {
		return
	}
	for _, p := range f.Params[first:] {
		switch {
		case !c.hasDefault(p) && p.Name != "":
			c.report(p.Pos, diag.MissingNamedDefault, p)
		case !c.hasDefault(p):
			c.report(p.Pos, diag.MissingDefault)
		case c.scope.kind != classScope && c.scope.kind != templateScope:
			c.defaultArg(p)
		}
	}
}
