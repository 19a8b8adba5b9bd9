package sema

import (
	"slices"
	"strconv"

	"golit/compiler/ast"
	"golit/compiler/consteval"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// A boundArg is what the name of a template parameter means in one instantiation.
// While a template is being declared, its argument is the parameter itself.
type boundArg struct {
	types.Named
	param *syntax.TemplateParam // nil for a function parameter of a template being declared
	arg   types.Arg
}

// A templateParam stands for a template template parameter in a dependent type.
type templateParam struct {
	types.Named
	index int
}

func paramKind(p *syntax.TemplateParam) types.ArgKind {
	switch {
	case p.Value != nil:
		return types.ExprArg
	case p.Params != nil:
		return types.TemplateArg
	}
	return types.TypeArg
}

// paramAsArgument returns the dependent argument that stands for a parameter.
func paramAsArgument(p *syntax.TemplateParam, index int) types.Arg {
	if p.Params != nil {
		return types.Arg{Kind: types.TemplateArg, Entity: &templateParam{types.Named{Name: p.Name, Pos: p.Pos}, index}}
	}
	return types.Arg{Kind: paramKind(p), Type: types.Of(&types.Param{Name: p.Name, Index: index, Pack: p.Pack})}
}

// ownArguments returns a template's parameters as the arguments of a template-id.
func ownArguments(params []*syntax.TemplateParam) []types.Arg {
	args := make([]types.Arg, len(params))
	for i, p := range params {
		if args[i] = paramAsArgument(p, i); p.Pack {
			args[i] = types.Arg{Kind: types.PackArg, Pack: []types.Arg{expansionOf(args[i])}}
		}
	}
	return args
}

func expansionOf(arg types.Arg) types.Arg {
	arg.Type = types.Of(&types.Expansion{Pattern: arg.Type})
	return arg
}

// flatten replaces the packs among args with their elements.
func flatten(args []types.Arg) (flat []types.Arg) {
	for _, arg := range args {
		if arg.Kind == types.PackArg {
			flat = append(flat, arg.Pack...)
		} else {
			flat = append(flat, arg)
		}
	}
	return flat
}

// boundTo returns a scope in which the first parameters of a header mean args.
func (src *templateSource) boundTo(args []types.Arg) *scope {
	s := newScope(templateScope, src.scope, nil)
	s.source = src
	for i, arg := range args {
		if p := src.params[i]; p.Name != "" {
			s.set(p.Name, found{&boundArg{types.Named{Name: p.Name, Pos: p.Pos}, p, arg}})
		}
	}
	return s
}

// enterPattern enters a scope in which a header's parameters are dependent.
func (c *Checker) enterPattern(src *templateSource) (outer *scope) {
	args := make([]types.Arg, len(src.params))
	for i, p := range src.params {
		args[i] = paramAsArgument(p, i)
	}
	outer, c.scope = c.scope, src.boundTo(args)
	return outer
}

// templateParamType returns the type that e is bound to, or the zero Type if e is anything else.
func (c *Checker) templateParamType(pos source.Pos, e types.Entity) types.Type {
	b, ok := e.(*boundArg)
	switch {
	case ok && b.arg.Kind == types.TypeArg:
		return b.arg.Type
	case ok && b.arg.Kind == types.PackArg && c.inPattern():
		return types.Of(&types.Dependent{Text: b.Name, Key: b.Name}) // expands with a pack of the member template
	case ok && b.arg.Kind == types.PackArg && b.param.Value == nil:
		c.report(pos, diag.UnexpandedPack, "declaration type", b)
		return types.Int.Type()
	}
	return types.Type{}
}

// boundValue returns the value of a non-type template parameter.
func (c *Checker) boundValue(r source.Range, e types.Entity) ast.Expr {
	b, ok := e.(*boundArg)
	if !ok || b.arg.Kind == types.PackArg {
		c.report(r.Begin, diag.UnexpandedPack, "expression", e)
		return bad(r)
	}
	info := ast.ExprInfo{Range: r, Pos: r.Begin, Typ: b.arg.Type}
	switch decl, _ := b.arg.Entity.(ast.Decl); {
	case b.arg.Kind == types.IntArg:
		return &ast.IntLit{ExprInfo: info, Value: uint64(b.arg.Int), Computed: true}
	case b.arg.Kind == types.ExprArg:
		return bad(r)
	case b.arg.Kind != types.EntityArg:
		c.report(r.Begin, diag.NotAValue, e)
		return bad(r)
	case decl == nil:
		return c.scalarCast(&ast.NullPtr{ExprInfo: infoAt(r.Begin, types.NullPtr.Type(), ast.RValue)}, b.arg.Type)
	case b.arg.Type.IsReference():
		return c.ref(r, decl)
	case decl.Common().Type.IsArray() || decl.Common().Type.IsFunc():
		return c.rvalue(c.ref(r, decl))
	default:
		return &ast.Unary{ExprInfo: info, Op: "&", X: c.ref(r, decl)}
	}
}

// A writtenArg is a template argument before it meets its parameter.
type writtenArg struct {
	pos   source.Pos
	arg   types.Arg
	value ast.Expr // of a non-type argument that is not dependent
}

// writtenArguments checks the arguments of a template-id. Dependent ones are allowed where a template is being declared.
func (c *Checker) writtenArguments(written []syntax.TemplateArg) (list []writtenArg, ok bool) {
	ok = true
	for i := range written {
		arg := syntax.TemplateArg{Type: written[i].Type, Expr: written[i].Expr}
		add := func() {
			one, valid := c.writtenArgument(&arg)
			list, ok = append(list, one), ok && valid
		}
		if !written[i].Expand || !c.namesOpenPack(&arg) {
			c.expandIf(written[i].Expand, &arg, add)
			continue
		}
		add()
		list[len(list)-1].arg = expansionOf(list[len(list)-1].arg)
	}
	return list, ok
}

func (c *Checker) writtenArgument(written *syntax.TemplateArg) (writtenArg, bool) {
	if written.Type == nil {
		return c.valueArgument(written.Expr)
	}
	pos := written.Type.Begin
	if name := written.Type.Spec.Name; name != nil && !name.HasArgs && len(written.Type.Declarator.Chunks) == 0 && !c.isDependent(name.Qualifier) {
		result, ok := c.lookup(name)
		if !ok {
			return writtenArg{}, false
		}
		if t := templateNamedBy(result.single()); t != nil {
			return writtenArg{pos: pos, arg: types.Arg{Kind: types.TemplateArg, Entity: t}}, true
		}
	}
	t := c.patternType(written.Type)
	return writtenArg{pos: pos, arg: types.Arg{Kind: types.TypeArg, Type: canonical(t)}}, t.Valid()
}

// templateNamedBy returns the template or the template template parameter that an entity is, or nil.
func templateNamedBy(e types.Entity) types.Entity {
	switch e := e.(type) {
	case *template:
		return e
	case *boundArg:
		if e.arg.Kind == types.TemplateArg {
			return e.arg.Entity
		}
	}
	return nil
}

func (c *Checker) valueArgument(e syntax.Expr) (writtenArg, bool) {
	w := writtenArg{pos: e.Span().Begin}
	if c.isDependent(e) {
		w.arg = types.Arg{Kind: types.ExprArg, Type: c.patternValue(e)}
		return w, true
	}
	w.arg.Kind = types.ExprArg
	c.asConstant(func() { w.value = c.expr(e) })
	return w, !invalid(w.value)
}

// asConstant checks an operand that is evaluated by the compiler, even inside one that is not evaluated at all.
func (c *Checker) asConstant(check func()) {
	here := c.context
	here.unevaluated, here.constant = false, true
	c.within(here, check)
}

// canonical returns t with no sugar at any depth.
func canonical(t types.Type) types.Type {
	t = t.Desugar()
	switch n := t.Node.(type) {
	case *types.Pointer:
		t.Node = &types.Pointer{Elem: canonical(n.Elem)}
	case *types.Reference:
		t.Node = &types.Reference{Elem: canonical(n.Elem), RValue: n.RValue}
	case *types.Array:
		array := *n
		array.Elem, t.Node = canonical(n.Elem), &array
	case *types.Vector:
		vector := *n
		vector.Elem, t.Node = canonical(n.Elem), &vector
	case *types.Func:
		sig := *n
		sig.Trailing = false
		sig.Result, sig.Params, t.Node = canonical(n.Result), nil, &sig
		for _, param := range n.Params {
			sig.Params = append(sig.Params, canonical(param.Unqualified()))
		}
	}
	return t
}

// convertArgument fits an argument to the parameter that follows the earlier arguments.
func (c *Checker) convertArgument(src *templateSource, earlier []types.Arg, w writtenArg) (types.Arg, bool) {
	param := src.params[len(earlier)]
	if injected := types.As[*types.Record](w.arg.Type); param.Params != nil && injected != nil && injected.Template != nil {
		return types.Arg{Kind: types.TemplateArg, Entity: injected.Template}, true
	}
	if kind := paramKind(param); kind != w.arg.Kind {
		note, at := diag.TemplateParamHere, param.Pos
		switch t, isTemplate := w.arg.Entity.(*template); {
		case kind == types.TypeArg && isTemplate:
			c.report(w.pos, diag.TemplateNeedsArguments, t.kind.String(), t)
			note, at = diag.TemplateHere, t.Pos
		case kind == types.TypeArg:
			c.report(w.pos, diag.ArgumentMustBeType)
		case kind == types.ExprArg:
			c.report(w.pos, diag.ArgumentMustBeExpression)
		default:
			c.report(w.pos, diag.ArgumentMustBeTemplate)
			return w.arg, false
		}
		c.report(at, note)
		return w.arg, false
	}
	if w.value == nil {
		return w.arg, true
	}
	t := c.valueParamType(src, earlier)
	if isDependentType(t) {
		t = types.Of(&types.Auto{})
	}
	if hasAuto(t) {
		t = c.deduceAuto(t, w.value)
	}
	if !t.Valid() {
		return w.arg, false
	}
	return c.constantArgument(w.value, canonical(t))
}

// valueParamType returns the type of the non-type parameter that follows the earlier arguments.
func (c *Checker) valueParamType(src *templateSource, earlier []types.Arg) (t types.Type) {
	c.within(context{scope: src.boundTo(earlier)}, func() {
		if t = c.patternType(src.params[len(earlier)].Value); t.Valid() && !t.IsReference() {
			t = decayedType(t)
		}
	})
	return t
}

func (c *Checker) constantArgument(e ast.Expr, t types.Type) (types.Arg, bool) {
	pos, integral := e.Info().Begin, t.Underlying().IsInteger()
	if !integral && !t.IsPointer() && !t.IsReference() && t.Basic() != types.NullPtr {
		c.diags.NotImplemented(pos, "a template parameter of this type")
	}
	switch from := e.Type(); {
	case c.trySequence(e, t, true).kind == badSequence:
		c.report(pos, diag.ArgumentNotConvertible, from, t)
		return types.Arg{}, false
	case integral && (from.IsFloat() || from.IsPointer()):
		c.report(pos, diag.ArgumentConversionBanned, from, t)
		return types.Arg{}, false
	}
	var converted ast.Expr
	c.asConstant(func() { converted = c.copyInitialize(e, t, initializingTemporary) })
	if invalid(converted) {
		return types.Arg{}, false
	}
	if integral {
		if result := c.eval.Evaluate(converted); !result.Constant() {
			c.rejectNonConstant(converted, result, diag.ArgumentNotConstant)
			return types.Arg{}, false
		}
		n, ok := c.eval.Int(converted)
		if before, known := c.eval.Fold(e); ok && known && !sameInteger(before, n, t) {
			c.report(pos, diag.ArgumentNarrowed, before, t)
			ok = false
		}
		return types.Arg{Kind: types.IntArg, Type: t, Int: n}, ok
	}
	address, ok := c.constantAddress(converted)
	if !ok || address.Expr != nil || address.Offset != 0 {
		c.report(pos, diag.ArgumentNotConstant)
		return types.Arg{}, false
	}
	arg := types.Arg{Kind: types.EntityArg, Type: t}
	if address.Decl != nil {
		arg.Entity = address.Decl
	}
	return arg, true
}

func sameInteger(value consteval.Value, n int64, t types.Type) bool {
	i, ok := value.(consteval.Int)
	return !ok || i.IsInt64() && i.Int64() == n && (n >= 0 || t.IsSigned()) || !t.IsSigned() && i.IsUint64() && i.Uint64() == uint64(n)
}

func (c *Checker) constantAddress(e ast.Expr) (consteval.Address, bool) {
	if e.Info().Category != ast.RValue {
		return c.eval.Address(e)
	}
	value, _ := c.eval.Fold(e)
	address, ok := value.(consteval.Address)
	v, isVar := address.Decl.(*ast.Var)
	return address, ok && !(isVar && v.IsAutomatic())
}

// defaultArgument returns the default of the parameter that follows the earlier arguments, if it has one.
func (c *Checker) defaultArgument(t *template, earlier []types.Arg) (arg types.Arg, exists, ok bool) {
	at := slices.IndexFunc(t.sources, func(src *templateSource) bool { return src.params[len(earlier)].Default != nil })
	if at < 0 {
		return arg, false, false
	}
	src := t.sources[at]
	c.within(context{scope: src.boundTo(earlier)}, func() {
		var w writtenArg
		if w, ok = c.writtenArgument(src.params[len(earlier)].Default); ok {
			arg, ok = c.convertArgument(src, earlier, w)
		}
	})
	return arg, true, ok
}

// countDefaults returns how many of the last arguments are what their defaults would give.
func (c *Checker) countDefaults(t *template, args []types.Arg) (count int) {
	c.trial(func() {
		for i := len(args) - 1; i >= 0; i, count = i-1, count+1 {
			if arg, _, ok := c.defaultArgument(t, args[:i]); !ok || !types.SameArgs([]types.Arg{arg}, args[i:i+1]) {
				return
			}
		}
	})
	return count
}

// convertArguments fits written arguments to a template's parameters, as far as they go. A pack takes all the rest.
func (c *Checker) convertArguments(t *template, written []writtenArg) (args []types.Arg, rest []writtenArg, ok bool) {
	for _, param := range t.params() {
		if len(written) == 0 {
			break
		}
		count := 1
		if param.Pack {
			count = len(written)
		}
		var converted []types.Arg
		for _, w := range written[:count] {
			arg, ok := c.convertArgument(t.sources[0], args, w)
			if !ok {
				return args, nil, false
			}
			converted = append(converted, arg)
		}
		if written = written[count:]; param.Pack {
			converted = []types.Arg{{Kind: types.PackArg, Pack: converted}}
		}
		args = append(args, converted[0])
	}
	return args, written, true
}

// patternArguments returns all the arguments of a template-id, defaults included. They may be dependent.
func (c *Checker) patternArguments(t *template, part syntax.NamePart) ([]types.Arg, bool) {
	written, ok := c.writtenArguments(part.Args)
	if !ok {
		return nil, false
	}
	args, rest, ok := c.convertArguments(t, written)
	open := len(written) > 0 && types.Is[*types.Expansion](written[len(written)-1].arg.Type)
	for ok && len(rest) == 0 && len(args) < len(t.params()) && !open {
		arg, exists := types.Arg{Kind: types.PackArg}, true
		if !t.params()[len(args)].Pack {
			arg, exists, ok = c.defaultArgument(t, args)
		}
		if !exists {
			return nil, c.reportArgumentCount(t, part.Pos, false)
		}
		args = append(args, arg)
	}
	if len(rest) > 0 && !open {
		return nil, c.reportArgumentCount(t, part.Pos, true)
	}
	return args, ok
}

func (c *Checker) reportArgumentCount(t *template, pos source.Pos, tooMany bool) bool {
	c.report(pos, diag.TemplateArgumentCount, tooMany, t.kind.String(), t)
	c.report(t.Pos, diag.TemplateHere)
	return false
}

// bindingsText prints a template's parameters with their arguments: "[with T = int]".
func (c *Checker) bindingsText(t *template, args []types.Arg) string {
	text := ""
	for i, arg := range args {
		name := t.params()[i].Name
		if name == "" {
			name = "$" + strconv.Itoa(i)
		}
		text += ", " + name + " = " + c.argumentText(arg)
	}
	if text == "" {
		return ""
	}
	return "[with " + text[len(", "):] + "]"
}

func (c *Checker) argumentText(arg types.Arg) string {
	if arg.Kind == types.PackArg {
		return c.printer.Args(arg.Pack)
	}
	return c.printer.Arg(arg)
}
