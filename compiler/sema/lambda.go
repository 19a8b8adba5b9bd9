package sema

import (
	"fmt"
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// A closure is a lambda expression being checked, or whose generic body may yet be instantiated.
type closure struct {
	literal    *syntax.Lambda
	record     *types.Record
	around     context    // where the expression stands
	call       *ast.Func  // the call operator, or its shape if that is a template
	thisObject types.Type // what this points to around the expression

	fields       map[*ast.Var]*types.Field
	inits        []ast.Expr
	readDirectly map[ast.Expr]ast.Expr // see uncaptured
}

// A lambdaKey groups the lambdas that mangling numbers together.
type lambdaKey struct {
	parent    types.Entity
	signature string
}

// currentClosure returns the lambda whose body is being checked, or nil.
func (c *Checker) currentClosure() *closure {
	if c.fn == nil || c.fn.decl.Op != "()" || c.fn.decl.Record() == nil {
		return nil
	}
	return c.class(c.fn.decl.Record()).lambda
}

func (c *Checker) lambda(e *syntax.Lambda) ast.Expr {
	if c.unevaluated && c.lang.CPlusPlus < 2020 && c.trials == 0 {
		c.report(e.Begin, diag.LambdaUnevaluated)
		return bad(e.Range)
	}
	def, params := callOperatorOf(e)
	if len(params) > 0 && c.lang.CPlusPlus < 2014 {
		return c.rejectAt(e.Range, params[0].Pos, diag.GenericLambdaTooEarly)
	}
	if c.dependent {
		c.dependentLambda(e, &syntax.Template{Params: params, Decl: def})
		return bad(e.Range)
	}
	l := &closure{literal: e, around: c.context, thisObject: c.thisObjectType(), fields: map[*ast.Var]*types.Field{}, readDirectly: map[ast.Expr]ast.Expr{}}
	defer c.leave(c.open(blockScope, nil))
	l.record = c.newRecord(types.Class, types.Named{Pos: e.Begin, Parent: c.closureParent()})
	l.record.Lambda = &types.Func{}
	info := c.class(l.record)
	info.lambda = l
	c.scope = c.scopeOf(l.record)
	if len(params) > 0 {
		c.genericLambda(l, def, params)
	} else {
		c.plainLambda(l, def)
	}
	if l.call == nil || l.call.Invalid || invalid(l.inits...) {
		return bad(e.Range)
	}
	c.finishClass(info)
	if l.capturesNothing() && len(params) == 0 {
		c.declareFunctionConversion(l.call)
	}
	return c.bindTemporary(&ast.Lambda{ExprInfo: ast.ExprInfo{Range: e.Range, Pos: e.Begin, Typ: types.Of(l.record)}, Inits: l.inits})
}

// closureParent returns what a lambda here is named after: the variable or the
// field that it initialises if other units can see that initialiser, or else the scope.
func (c *Checker) closureParent() types.Entity {
	switch v := c.global; {
	case c.fn != nil:
	case c.initializing != nil:
		return c.initializing
	case v != nil && (v.Inline || v.Template != nil || v.Instance == ast.ImplicitInstance):
		return v
	}
	return c.scope.entity()
}

// callOperatorOf spells a lambda as a member function, with a template parameter for each auto.
func callOperatorOf(e *syntax.Lambda) (*syntax.FuncDef, []*syntax.TemplateParam) {
	signature, params := *e.Signature, slices.Clip(e.TemplateParams)
	if signature.Params = slices.Clone(signature.Params); !e.Mutable {
		signature.Const = e.Begin
	}
	for i, p := range signature.Params {
		if p.Spec.Keyword.Name == "auto" {
			name := syntax.Ident{Pos: p.Spec.Keyword.Pos, Name: fmt.Sprint("auto:", len(params)-len(e.TemplateParams)+1)}
			param, spec := *p, *p.Spec
			spec.Keyword, spec.Name = syntax.Ident{}, nameAt(name.Pos, name.Name)
			param.Spec, signature.Params[i] = &spec, &param
			params = append(params, &syntax.TemplateParam{Ident: name, Pack: p.Declarator.Pack})
		}
	}
	name := nameAt(e.Begin, "operator()")
	name.Kind, name.Op = syntax.OperatorName, "()"
	def := &syntax.FuncDef{
		Spec:       &syntax.DeclSpec{Range: e.Range, Keyword: syntax.Ident{Pos: e.Begin, Name: "auto"}},
		Declarator: &syntax.InitDeclarator{Declarator: &syntax.Declarator{Range: e.Range, Name: name, Pos: e.Begin, Chunks: []*syntax.Chunk{&signature}, Attrs: e.Attrs}},
		Body:       e.Body,
	}
	def.Range = e.Range
	return def, params
}

func (c *Checker) plainLambda(l *closure, def *syntax.FuncDef) {
	d := c.declarator(c.specifiers(def.Spec), def.Declarator)
	f := c.declareFunc(d, c.newTemplateFunc(d), true)
	c.startClosure(l, f)
	c.defineWithPacks(f, def)
}

func (c *Checker) genericLambda(l *closure, def *syntax.FuncDef, params []*syntax.TemplateParam) {
	if t := c.declareTemplate(&templateSource{params: params, decl: def, scope: c.scope, pragmas: c.pragmaState}); t != nil {
		c.startClosure(l, t.shape)
		c.captureMentioned(l)
	}
}

// startClosure numbers a closure type, and makes the captures that are written.
func (c *Checker) startClosure(l *closure, call *ast.Func) {
	l.call, l.record.Lambda, call.Inline = call, call.Signature(), true
	if c.lang.CUDA || l.record.Parent != l.around.scope.entity() || c.fn != nil && (c.fn.decl.Inline || c.fn.decl.Instance != ast.NotInstance) {
		key := lambdaKey{l.record.Parent, c.conversionName(types.Of(&types.Func{Result: types.Void.Type(), Params: call.Signature().Params}))}
		c.lambdaCounts[key]++
		l.record.Number = c.lambdaCounts[key]
	}
	if l.around.fn == nil && l.around.initializing == nil && l.literal.Default != "" {
		c.report(l.literal.Begin, diag.NonLocalCaptureDefault)
	}
	for i := range l.literal.Captures {
		c.writtenCapture(l, &l.literal.Captures[i])
	}
}

func (l *closure) capturesNothing() bool {
	return l.literal.Default == "" && len(l.literal.Captures) == 0
}

// convertGenericLambda gives e, if it is a generic lambda with no captures, its conversion to a function type.
func (c *Checker) convertGenericLambda(e ast.Expr, function types.Type) {
	r := types.As[*types.Record](e.Type())
	if r == nil || r.Lambda == nil || !c.class(r).lambda.capturesNothing() {
		return
	}
	if t, ok := c.lookupMember(r, "operator()").single().(*template); ok {
		call, why := c.deduceFromType(e.Info().Pos, t, nil, function)
		if why == nil && c.deduceResult(e.Info().Pos, call) && len(c.conversionsNamed(r, c.conversionName(types.PointerTo(function)))) == 0 {
			c.declareFunctionConversion(call)
		}
	}
}

// declareFunctionConversion lets a lambda with no captures convert to a pointer to a function that calls it.
func (c *Checker) declareFunctionConversion(call *ast.Func) {
	r, sig := call.Record(), call.Signature()
	invoke := c.implicitMethod(r, "__invoke", ast.PlainFunc, sig.Result, sig.Params...)
	invoke.Signature().This, invoke.Storage = types.Quals{}, ast.Static
	for i, p := range invoke.Params {
		p.Name = call.Params[i].Name
	}
	pointer := types.PointerTo(invoke.Type)
	convert := c.implicitMethod(r, c.conversionName(pointer), ast.Conversion, pointer)
	convert.Signature().This, convert.Signature().NoExcept, convert.Constexpr = types.Quals{Const: true}, true, c.lang.CPlusPlus >= 2017
	invoke.Constexpr = call.Constexpr
	class := ast.ClassOf(r)
	class.Methods = append(class.Methods, convert, invoke)
	c.returnsLazily(convert, func() ast.Expr { return c.rvalue(c.ref(source.Range{Begin: convert.Pos, End: convert.Pos}, invoke)) })
	c.returnsLazily(invoke, func() ast.Expr { return c.forwardingCall(invoke, call) })
}

// returnsLazily gives an implicit function, once it is used, a body that returns one value.
func (c *Checker) returnsLazily(f *ast.Func, value func() ast.Expr) {
	r := source.Range{Begin: f.Pos, End: f.Pos}
	c.lazy[f] = &lazyDefinition{eager: true, define: func() {
		c.within(context{scope: c.scopeOf(f.Record()), fn: &function{decl: f}}, func() {
			f.Body = &ast.Block{Range: r, List: []ast.Stmt{&ast.Return{Range: r, X: unbound(value())}}}
		})
		c.unit.Decls = append(c.unit.Decls, ast.TopLevel{Decl: f, Defines: true})
	}}
}

func (c *Checker) forwardingCall(from, to *ast.Func) ast.Expr {
	r := source.Range{Begin: from.Pos, End: from.Pos}
	if to.Template != nil {
		return &ast.CheckedOnly{ExprInfo: c.resultInfo(r, from.Pos, from.Signature().Result), What: "a generic lambda as a function pointer"}
	}
	var args []ast.Expr
	for _, p := range from.Params {
		arg := c.ref(r, p)
		if !isLValueReference(p.Type) && !p.Type.IsScalar() {
			arg = glvalueCast(arg, ast.NoOp, arg.Type(), ast.XValue)
		}
		args = append(args, arg)
	}
	return c.callChosen(r, from.Pos, to, &ast.Lambda{ExprInfo: infoAt(from.Pos, types.Of(to.Record()), ast.RValue)}, args)
}
