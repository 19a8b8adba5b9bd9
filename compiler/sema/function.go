package sema

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// funcDecl declares a function without defining it.
func (c *Checker) funcDecl(d *declared) {
	if c.lang.IsCXX() && d.in.isLocal() {
		c.warnVexingParse(d)
	}
	f := c.declareFunc(d, c.newFunc(d), false)
	if d.Init.Style != syntax.NoInit || d.Pure {
		c.report(d.Pos, diag.IllegalInitializer)
	}
	if !f.Invalid && !d.in.isLocal() {
		c.unit.Decls = append(c.unit.Decls, ast.TopLevel{Decl: f, Defines: f.Attrs.Has("alias")})
	}
}

func (c *Checker) funcDef(def *syntax.FuncDef) {
	d := c.declarator(c.specifiers(def.Spec), def.Declarator)
	if !d.typ.IsFunc() {
		return
	}
	if d.spec.storage == "typedef" {
		c.report(d.spec.Storage.Pos, diag.TypedefDefinition)
	}
	f := c.newFunc(d)
	declared := c.declareFunc(d, f, true)
	if declared == f {
		c.checkHasPrototype(d, f)
	}
	if d.qualified() {
		defer c.leave(c.reenter(d.in))
	}
	c.defineFunc(declared, def)
}

func (c *Checker) checkHasPrototype(d *declared, f *ast.Func) {
	if f.Invalid || f.Linkage != ast.External || f.Inline || f.Record() != nil || f.Name == "main" || f.Attrs.Has("kernel") {
		return
	}
	c.report(f.Pos, diag.MissingPrototype, f)
	c.report(d.spec.Begin, diag.DeclareStatic, 1)
}

// newFunc builds a function, with its Kind, attributes and Side, and enters it nowhere.
func (c *Checker) newFunc(d *declared) *ast.Func {
	f := &ast.Func{Object: c.newObject(d), Params: d.params, Kind: funcKind(d), Side: lang.SideHost}
	f.Explicit, f.Virtual, f.Pure = d.spec.Explicit != 0, d.spec.Virtual != 0, d.Pure
	f.InlineWritten, f.Inline, f.Consteval = f.Inline, f.Inline || f.Constexpr, d.spec.Consteval != 0
	if d.nameKind() == syntax.OperatorName {
		f.Op = d.Name.Op
		if isAllocationOperator(f.Op) {
			c.declareAllocators()
		}
	}
	if d.Func() == nil {
		f.Params = unnamedParams(f)
	}
	if d.spec.Friend != 0 && !d.qualified() {
		d.in, f.Parent = d.in.namespace(), d.in.namespace().owner
	}
	c.checkFuncStorage(d, f)
	c.link(&f.Object, d)
	c.setThisSpace(f)
	c.implyConst(f)
	c.checkSpecialName(d, f)
	f.Attrs = c.declAttrs(d.attrs, f)
	c.dropOverruledAttrs(f)
	if d.spec.Noreturn != 0 || f.Signature().NoReturn {
		f.Attrs = append(f.Attrs, &ast.Attr{Name: "noreturn", Pos: d.spec.Noreturn})
	}
	if f.Attrs.Has("overloadable") && !c.lang.IsCXX() && f.Signature().NoProto {
		c.fail(d, f.Pos, diag.OverloadableNeedsPrototype, f)
	}
	if c.lang.CUDA {
		c.assignSide(d, f)
	}
	c.checkKernelAttrs(d, f)
	if c.lang.IsOpenCL() {
		c.checkOpenCLFunc(d, f)
	}
	if f.Name == "main" && f.Parent == nil && !c.lang.Freestanding && !d.broken {
		c.checkMain(d, f)
	}
	f.Invalid = f.Invalid || d.broken || slices.ContainsFunc(f.Params, func(p *ast.Var) bool { return p.Invalid })
	return f
}

func funcKind(d *declared) ast.FuncKind {
	if d.in.kind != classScope || d.spec.Friend != 0 && !d.qualified() {
		return ast.PlainFunc
	}
	switch d.nameKind() {
	case syntax.ConstructorName:
		return ast.Constructor
	case syntax.DestructorName:
		return ast.Destructor
	case syntax.ConversionName:
		return ast.Conversion
	case syntax.OperatorName:
		if isAllocationOperator(d.Name.Op) {
			return ast.PlainFunc
		}
	}
	if d.spec.storage == "static" {
		return ast.PlainFunc
	}
	return ast.Method
}

// unnamedParams makes the parameters of a function that was declared without a parameter list.
func unnamedParams(f *ast.Func) (params []*ast.Var) {
	for _, t := range f.Signature().Params {
		p := &ast.Var{Kind: ast.ParamVar, Written: t, Defined: true}
		p.Type, p.Pos, p.Implicit = t, f.Pos, true
		params = append(params, p)
	}
	return params
}

// changeSignature gives f a changed copy of its type.
func changeSignature(f *ast.Func, change func(*types.Func)) {
	sig := *f.Signature()
	change(&sig)
	f.Type = types.Of(&sig)
}

func (c *Checker) setThisSpace(f *ast.Func) {
	if c.lang.IsOpenCL() && f.HasThis() && f.Signature().This.Space == lang.Default {
		changeSignature(f, func(sig *types.Func) { sig.This.Space = c.plainPointeeSpace() })
	}
}

func (c *Checker) checkFuncStorage(d *declared, f *ast.Func) {
	at := d.spec.Storage.Pos
	switch storage := d.spec.storage; {
	case storage == "auto", storage == "register", storage == "mutable":
		c.fail(d, at, diag.FunctionStorage)
	case storage == "static" && d.in.isLocal():
		c.report(at, diag.StaticBlockFunction)
		f.Storage = ast.NoStorage
	case storage == "static" && d.qualified() && d.in.kind == classScope:
		c.report(at, diag.StaticOutOfLine)
	}
	if d.spec.ThreadLocal != 0 {
		c.report(d.spec.ThreadLocal, diag.ThreadLocalFunction, c.tokenText(d.spec.ThreadLocal))
	}
	if f.Explicit && c.scope.home().kind != classScope && f.Template == nil && !c.inInstantiation() {
		c.report(d.spec.Explicit, diag.ExplicitOutsideClass)
	}
	if f.Virtual && !f.HasThis() {
		c.report(d.spec.Virtual, diag.VirtualNonFunction)
	}
	if sig := f.Signature(); !f.HasThis() && (sig.This.Const || sig.This.Volatile) {
		c.report(d.Pos, diag.QualifiedNonMember, d.in.kind == classScope, sig.This)
	}
}

func (c *Checker) checkMain(d *declared, f *ast.Func) {
	f.ExternC = true
	switch {
	case c.lang.IsOpenCL():
		c.fail(d, f.Pos, diag.OpenCLMain, f.Attrs.Has("kernel"))
	case len(f.Params) > 0 && f.Params[0].Type.Basic() != types.Int:
		c.fail(d, f.Pos, diag.MainFirstParameter)
	case f.Signature().Result.Basic() == types.Int:
	case c.lang.GNU && !c.lang.IsCXX():
		c.report(d.spec.Begin, diag.MainResultExtension)
		c.report(d.spec.Begin, diag.ChangeMainResult)
	default:
		c.fail(d, d.spec.Begin, diag.MainResult)
	}
}

// defineFunc checks a definition (a body, = default or = delete) inside the current scope, and adds f to the unit.
func (c *Checker) defineFunc(f *ast.Func, def *syntax.FuncDef) {
	f.Deleted, f.Defaulted = f.Deleted || def.Deleted, f.Defaulted || def.Defaulted
	if def.Body == nil {
		c.defineWithoutBody(f)
		return
	}
	if a := f.Attrs.Get("alias"); a != nil {
		c.report(a.Pos, diag.AliasDefinition, f)
	}
	c.functionBody(f, def.Inits, def.Body)
	f.UnusedOnDevice = c.lang.IsDevice && c.awaitsDeviceUse(f)
	if !f.Invalid {
		c.unit.Decls = append(c.unit.Decls, ast.TopLevel{Decl: f, Defines: true})
	}
}

func (c *Checker) defineWithoutBody(f *ast.Func) {
	switch {
	case f.Deleted:
		f.Inline = true
	case f.Record() == nil:
		c.report(f.Pos, diag.NotDefaultable, c.lang.CPlusPlus >= 2020)
	case f.Record().Complete:
		c.defaultOutOfLine(f)
	}
}

// functionBody checks the body of f, whose Params are set, inside the current
// scope. A result type that holds auto is deduced from the return statements.
func (c *Checker) functionBody(f *ast.Func, inits []*syntax.MemberInit, body *syntax.Block) {
	saved, sole, contract := c.context, c.soleExtern, c.contract
	defer func() { c.context, c.soleExtern, c.contract = saved, sole, contract }()
	c.fn, c.unevaluated, c.global, c.soleExtern = &function{decl: f, outer: c.fn}, false, nil, false
	c.open(functionScope, f)
	c.enterSignature(f)
	if f.Kind == ast.Constructor {
		c.memberInits(f, inits)
	} else if len(inits) > 0 {
		c.report(inits[0].Name.Begin, diag.InitsOutsideConstructor)
	}
	if f.Kind == ast.Destructor {
		c.useSubobjectDestructors(f)
	}
	c.useVirtuals(f.Pos, f)
	f.Body = c.blockHere(body)
	if hasAuto(f.Signature().Result) && !f.Invalid {
		c.deduceReturn(body.End, nil)
	}
	if f.Constexpr {
		c.checkConstexprBody(f)
	}
	c.finishBody(f)
}

// enterSignature requires the types of a definition to be complete, and declares its parameters.
func (c *Checker) enterSignature(f *ast.Func) {
	result := f.Signature().Result
	if hasAuto(result) {
		c.fn.resultPattern = result
	} else if !f.Invalid && !result.IsVoid() && !c.requireComplete(f.Pos, result, diag.IncompleteDefinedResult, result) {
		f.Invalid = true
	}
	for _, p := range f.Params {
		p.Parent = f
		if !p.Invalid && c.requireCompleteVar(p) && p.Name == "" && !c.lang.IsCXX() && c.lang.C < 2023 && !p.Implicit {
			c.report(p.Pos, diag.UnnamedParameter)
		}
		if p.Name != "" && !c.inPack(p) {
			c.scope.add(p)
		}
	}
}
