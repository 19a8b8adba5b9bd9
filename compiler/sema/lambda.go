package sema

import (
	"fmt"
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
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

	fields map[*ast.Var]*types.Field
	inits  []ast.Expr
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
	if c.dependent {
		c.dependentLambda(e, &syntax.Template{Params: params, Decl: def})
		return bad(e.Range)
	}
	l := &closure{literal: e, around: c.context, thisObject: c.thisObjectType(), fields: map[*ast.Var]*types.Field{}}
	defer c.leave(c.open(blockScope, nil))
	l.record = c.newRecord(types.Class, types.Named{Pos: e.Begin, Parent: c.scope.entity()})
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
			spec.Keyword, spec.Name = syntax.Ident{}, &syntax.Name{Range: p.Spec.Range, NamePart: syntax.NamePart{Ident: name}}
			param.Spec, signature.Params[i] = &spec, &param
			params = append(params, &syntax.TemplateParam{Ident: name, Pack: p.Declarator.Pack})
		}
	}
	name := &syntax.Name{Range: e.Range, NamePart: syntax.NamePart{Ident: syntax.Ident{Pos: e.Begin, Name: "operator()"}, Kind: syntax.OperatorName, Op: "()"}}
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
	if t := c.declareTemplate(&templateSource{params: params, decl: def, scope: c.scope}); t != nil {
		c.startClosure(l, t.shape)
		c.captureMentioned(l)
	}
}

// startClosure numbers a closure type, and makes the captures that are written.
func (c *Checker) startClosure(l *closure, call *ast.Func) {
	l.call, l.record.Lambda, call.Inline = call, call.Signature(), true
	if c.lang.CUDA || c.fn != nil && (c.fn.decl.Inline || c.fn.decl.Instance != ast.NotInstance) {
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

func (c *Checker) writtenCapture(l *closure, written *syntax.Capture) {
	switch {
	case written.Expand:
		if pack, ok := c.lookupName(written.Name).single().(*paramPack); ok {
			for _, v := range pack.vars {
				c.captureVar(l, written.Pos, v, written.ByRef)
			}
			return
		}
		c.diags.NotImplemented(written.Pos, "a pack of init-captures")
	case written.Name == "this" && !l.thisObject.Valid():
		c.report(written.Pos, diag.ThisCannotBeCaptured, false)
	case written.Name == "this":
		c.captureThis(l, written.Pos, written.ByRef)
	case written.Init.Style != syntax.NoInit:
		c.initCapture(l, written)
	default:
		c.namedCapture(l, written)
	}
}

func (c *Checker) namedCapture(l *closure, written *syntax.Capture) {
	name, result := diag.Name(written.Name), c.lookupName(written.Name)
	switch v, ok := result.single().(*ast.Var); {
	case len(result) == 0:
		c.report(written.Pos, diag.UndeclaredIdentifier, name)
	case !ok:
		c.report(written.Pos, diag.CaptureNotVariable, name)
	case !v.IsAutomatic():
		c.report(written.Pos, diag.CaptureNotAutomatic, name)
		c.report(v.Pos, diag.EntityDeclaredHere, v)
	case l.fields[v] != nil:
		c.report(written.Pos, diag.CapturedTwice, name)
	case l.literal.Default == "=" && !written.ByRef, l.literal.Default == "&" && written.ByRef:
		c.report(written.Pos, diag.CaptureRepeatsDefault, written.ByRef)
	default:
		c.captureVar(l, written.Pos, v, written.ByRef)
	}
}

func (c *Checker) initCapture(l *closure, written *syntax.Capture) {
	v := &ast.Var{Kind: ast.LocalVar}
	v.Name, v.Pos, v.Type = written.Name, written.Pos, types.Of(&types.Auto{})
	if written.ByRef {
		v.Type = referenceTo(v.Type)
	}
	c.within(l.around, func() {
		args := c.exprList(written.Init.Args)
		if list, ok := args[0].(*bracedList); ok && written.Init.Style == syntax.BraceInit {
			args, _ = c.listElements(list)
		}
		init := bad(written.Init.Range)
		if v.Invalid = len(args) != 1 || invalid(args...); !v.Invalid {
			v.Type = c.deduceAuto(v.Type, args[0])
			init = c.copyInitialize(args[0], v.Type, initializingMember)
		}
		l.fields[v] = l.addField(v.Pos, v.Type, init)
	})
	c.scopeOf(l.record).parent.add(v)
}

func (l *closure) addField(pos source.Pos, t types.Type, init ast.Expr) *types.Field {
	field := &types.Field{Named: types.Named{Pos: pos, Parent: l.record}, Type: t, Index: len(l.record.Fields), Access: types.Private}
	l.record.Fields, l.inits = append(l.record.Fields, field), append(l.inits, init)
	return field
}

func (c *Checker) captureVar(l *closure, pos source.Pos, v *ast.Var, byRef bool) {
	c.within(l.around, func() {
		from, t := c.ref(source.Range{Begin: pos, End: pos}, v), v.Type.NonReference()
		switch {
		case invalid(from):
		case byRef || t.IsFunc():
			if t = referenceTo(from.Type()); c.crossesToDevice(l) {
				c.deferFor(&function{decl: l.call}, func() { c.report(pos, diag.CaptureHostByReference, v) })()
			}
		default:
			t = t.InSpace(lang.Default)
			from = c.copyOf(pos, t, from)
		}
		l.fields[v] = l.addField(pos, t, from)
	})
}

// crossesToDevice reports whether a lambda made by host code may run on the device.
func (c *Checker) crossesToDevice(l *closure) bool {
	return c.lang.CUDA && c.lang.IsDevice && l.around.fn != nil && l.around.fn.decl.Side == lang.SideHost && l.call.Side != lang.SideHost
}

func (c *Checker) captureThis(l *closure, pos source.Pos, byRef bool) {
	c.within(l.around, func() {
		from := c.this(pos)
		t := from.Type()
		switch {
		case invalid(from):
		case !byRef:
			t = l.thisObject.Unqualified()
			from = c.copyOf(pos, t, &ast.Unary{ExprInfo: infoAt(pos, l.thisObject, ast.LValue), Op: "*", X: from})
			l.thisObject = t.With(types.Quals{Const: !l.literal.Mutable})
		case c.crossesToDevice(l):
			c.deferFor(&function{decl: l.call}, func() { c.report(pos, diag.CaptureHostThis) })()
		}
		l.record.CapturedThis = l.addField(pos, t, from)
	})
}

// captureMentioned makes the implicit captures of a generic lambda, whose body is not checked until it is called.
func (c *Checker) captureMentioned(l *closure) {
	if l.literal.Default == "" {
		return
	}
	var own []string
	syntax.Inspect([]any{l.literal.Signature, l.literal.Body}, func(node any) bool {
		switch n := node.(type) {
		case *syntax.Declarator:
			if n.Name != nil {
				own = append(own, n.Name.Name)
			}
		case *syntax.KeywordExpr:
			if n.Word == "this" && l.record.CapturedThis == nil && l.thisObject.Valid() {
				c.captureThis(l, n.Begin, true)
			}
		case *syntax.NameExpr:
			if n.Name.IsSimple() && !slices.Contains(own, n.Name.Name) {
				c.captureEntities(l, n.Begin, c.lookupName(n.Name.Name))
			}
		}
		return true
	})
}

func (c *Checker) captureEntities(l *closure, pos source.Pos, entities found) {
	for _, entity := range entities {
		needsThis := false
		switch e := entity.(type) {
		case *ast.Var:
			if e.IsAutomatic() && l.fields[e] == nil && !c.isReadAsConstant(e) {
				c.captureVar(l, pos, e, l.literal.Default == "&")
			}
		case *paramPack:
			for _, v := range e.vars {
				c.captureEntities(l, pos, found{v})
			}
		case *types.Field, *indirectField:
			needsThis = true
		case *ast.Func:
			needsThis = e.HasThis()
		}
		if needsThis && l.record.CapturedThis == nil && l.thisObject.Valid() {
			c.captureThis(l, pos, true)
		}
	}
}

// isReadAsConstant reports whether a lambda can use v's value without capturing it.
func (c *Checker) isReadAsConstant(v *ast.Var) bool {
	if !v.Type.IsScalar() || v.Init == nil || v.Kind == ast.ParamVar || !v.Constexpr && !(v.Type.Quals().Const && v.Type.Underlying().IsInteger()) {
		return false
	}
	return c.eval.EvaluateVar(v).Constant()
}

// captured returns the closure's member for a variable of an enclosing function, or nil if v needs no capture.
func (c *Checker) captured(r source.Range, v *ast.Var) ast.Expr {
	l := c.currentClosure()
	if l == nil || !v.IsAutomatic() || v.Parent == c.fn.decl {
		return nil
	}
	if l.fields[v] == nil {
		switch {
		case c.unevaluated || c.isReadAsConstant(v):
			return nil
		case l.literal.Default == "":
			c.report(r.Begin, diag.NotCaptured, v)
			c.report(v.Pos, diag.EntityDeclaredHere, v)
			c.noteHowToCapture(l, v)
			return bad(r)
		case l.record.Complete:
			c.diags.NotImplemented(r.Begin, "a generic lambda that both captures and declares %q", v.Name)
		}
		c.captureVar(l, r.Begin, v, l.literal.Default == "&")
	}
	e := c.closureMember(r.Begin, l.fields[v])
	e.Info().Range = r
	return e
}

func (c *Checker) noteHowToCapture(l *closure, v *ast.Var) {
	pos := l.literal.Begin
	c.report(pos, diag.LambdaBeginsHere)
	c.report(pos, diag.CaptureHint, v, false)
	c.report(pos, diag.CaptureHint, v, true)
	for _, byRef := range [...]bool{false, true} {
		if !slices.ContainsFunc(l.literal.Captures, func(written syntax.Capture) bool { return written.ByRef == byRef && written.Name != "this" }) {
			c.report(pos, diag.CaptureDefaultHint, byRef)
		}
	}
}

func (c *Checker) closureMember(pos source.Pos, field *types.Field) ast.Expr {
	if !field.Type.Valid() {
		return bad(source.Range{Begin: pos, End: pos})
	}
	return c.field(pos, thisPointer(pos, types.Of(field.Record()).With(c.fn.decl.Signature().This)), true, field)
}

// capturedThis returns the this pointer of the function around a lambda.
func (c *Checker) capturedThis(pos source.Pos, l *closure) ast.Expr {
	if l.record.CapturedThis == nil {
		if l.literal.Default == "" || l.record.Complete {
			c.report(pos, diag.ThisCannotBeCaptured, true)
			c.report(l.literal.Begin, diag.CaptureThisHint)
			return bad(source.Range{Begin: pos, End: pos})
		}
		c.captureThis(l, pos, true)
	}
	member := c.closureMember(pos, l.record.CapturedThis)
	if member.Type().IsRecord() {
		return &ast.Unary{ExprInfo: infoAt(pos, types.PointerTo(member.Type()), ast.RValue), Op: "&", X: member}
	}
	return c.rvalue(member)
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
	convert.Signature().This.Const, convert.Signature().NoExcept, convert.Constexpr = true, true, true
	invoke.Constexpr = call.Constexpr
	invoke.Side, convert.Side = call.Side, call.Side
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
