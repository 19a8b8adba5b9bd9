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

// A pattern is a type that may be dependent. Deduction, ordering and mangling read
// patterns; nothing is ever substituted into one.

// eachFreeName calls visit with what each unqualified name under node means. skip leaves parts of the tree out.
func (c *Checker) eachFreeName(node any, skip func(node any) bool, visit func(types.Entity)) {
	var walk func(node any) bool
	walk = func(node any) bool {
		switch n := node.(type) {
		case *syntax.Name:
			first := n.NamePart
			if len(n.Qualifier) > 0 {
				first = n.Qualifier[0]
			}
			if e := c.lookupName(first.Name).single(); e != nil && !n.Global {
				visit(e)
			}
		case *syntax.Member:
			syntax.Inspect([]any{n.X, n.Name.Args, n.Name.Qualifier}, walk)
			return false
		case *syntax.Declarator:
			syntax.Inspect([]any{n.Chunks, n.Attrs}, walk)
			return false
		}
		return skip == nil || !skip(node)
	}
	syntax.Inspect(node, walk)
}

// isDependent reports whether syntax mentions a parameter of a template that is being declared.
func (c *Checker) isDependent(node any) bool {
	if !c.inPattern() {
		return false
	}
	dependent := false
	c.eachFreeName(node, nil, func(e types.Entity) {
		b, ok := e.(*boundArg)
		dependent = dependent || ok && isDependentArg(b.arg)
	})
	return dependent
}

// inPattern reports whether any name in the innermost template headers is dependent.
func (c *Checker) inPattern() bool {
	for s := c.scope; s.kind == templateScope; s = s.parent {
		for _, meaning := range s.names {
			if b, ok := meaning.single().(*boundArg); ok && isDependentArg(b.arg) {
				return true
			}
		}
	}
	return false
}

func isDependentArg(arg types.Arg) bool {
	_, open := arg.Entity.(*templateParam)
	return open || isDependentType(arg.Type) || slices.ContainsFunc(arg.Pack, isDependentArg)
}

func isDependentType(t types.Type) bool {
	switch n := t.Desugar().Node.(type) {
	case nil:
		return false
	case *types.Param, *types.Specialization, *types.Member, *types.Expansion, *types.Dependent:
		return true
	case *types.Func:
		return isDependentType(n.Result) || slices.ContainsFunc(n.Params, isDependentType)
	case *types.Array:
		if _, open := n.Size.(types.Node); open {
			return true
		}
	case *types.Vector:
		return n.Size != nil || isDependentType(n.Elem)
	}
	return isDependentType(t.Elem())
}

// patternType resolves a written type that may be dependent.
func (c *Checker) patternType(written *syntax.TypeName) types.Type {
	if !c.isDependent(written) {
		return c.typeName(written)
	}
	t, _ := c.patternChunks(c.patternBase(written.Spec), written.Declarator)
	return t
}

func (c *Checker) patternBase(spec *syntax.DeclSpec) types.Type {
	bare := *spec
	bare.Qualifiers = syntax.Qualifiers{}
	var t types.Type
	switch {
	case !c.isDependent(&bare):
		bare.Qualifiers = c.typeQualifiers(spec.Qualifiers)
		return c.patternVector(c.specifiers(&bare).typ, spec.Attrs)
	case spec.Name != nil:
		t = c.patternName(spec.Name)
	default:
		t = c.patternDecltype(&bare)
	}
	if !t.Valid() {
		return t
	}
	return c.patternVector(t, spec.Attrs).With(c.patternQualifiers(spec.Qualifiers))
}

// patternVector applies the vector attribute among attrs, if there is one.
func (c *Checker) patternVector(lane types.Type, attrs []*syntax.Attr) types.Type {
	at := slices.IndexFunc(attrs, func(a *syntax.Attr) bool { return isTypeAttr(a) && !isQualifierAttr(a) && len(a.Args) == 1 })
	if at < 0 || !lane.Valid() {
		return lane
	}
	a, vector := attrs[at], &types.Vector{Elem: lane.Unqualified(), Ext: true}
	switch {
	case !c.isDependent(a) && !isDependentType(lane):
		return c.vectorOf(a, lane)
	case a.Name != "ext_vector_type":
		return types.Of(&types.Dependent{Text: c.printer.String(lane), Key: c.syntaxText(a)})
	case c.isDependent(a):
		vector.Size = c.patternValue(a.Args[0]).Node
	default:
		n, _ := c.intConstant(c.expr(a.Args[0]), nil)
		vector.Len = int(n)
	}
	return types.Of(vector).With(lane.Quals())
}

// typeQualifiers keeps the attributes that qualify a type and are not dependent.
func (c *Checker) typeQualifiers(q syntax.Qualifiers) syntax.Qualifiers {
	q.Attrs = slices.DeleteFunc(slices.Clone(q.Attrs), func(a *syntax.Attr) bool { return !isQualifierAttr(a) || c.isDependent(a) })
	return q
}

func (c *Checker) patternQualifiers(written syntax.Qualifiers) types.Quals {
	q := types.Quals{Const: written.Const != source.NoPos, Volatile: written.Volatile != source.NoPos, Restrict: written.Restrict != source.NoPos}
	if attrs := c.typeQualifiers(written).Attrs; len(attrs) > 0 {
		q.Space = c.specifiers(&syntax.DeclSpec{Keyword: syntax.Ident{Name: "int"}, Qualifiers: syntax.Qualifiers{Attrs: attrs}}).typ.Space()
	}
	return q
}

// patternName resolves a dependent type name.
func (c *Checker) patternName(name *syntax.Name) types.Type {
	if n := len(name.Qualifier); n > 0 && c.isDependent(prefixOf(name, n-1)) {
		member := name.Name
		if name.HasArgs {
			member += "<" + c.syntaxText(name.Args) + ">"
		}
		return types.Of(&types.Member{Owner: c.patternName(prefixOf(name, n-1)), Name: member})
	}
	if name.Kind == syntax.DecltypeName {
		return c.patternType(name.Type)
	}
	result, ok := c.lookup(name)
	switch {
	case !ok:
	case len(result) == 0:
		c.report(name.Pos, diag.NoTemplateNamed, name)
	case !name.HasArgs:
		return c.typeOfPart(result[0], name.NamePart)
	default:
		return c.patternSpecialization(result[0], name.NamePart)
	}
	return types.Type{}
}

func (c *Checker) patternSpecialization(e types.Entity, part syntax.NamePart) (result types.Type) {
	if param, ok := templateNamedBy(e).(*templateParam); ok {
		written, _ := c.writtenArguments(part.Args)
		pattern := &types.Specialization{Template: param}
		for _, w := range written {
			pattern.Args = append(pattern.Args, w.arg)
		}
		return types.Of(pattern)
	}
	t := c.templateFor(e, part)
	if t == nil {
		return result
	}
	switch args, ok := c.patternArguments(t, part); {
	case !ok:
	case t.kind == aliasTemplate && len(args) == len(t.params()):
		frame := instantiationFrame{part.Pos, diag.InAlias, []any{t}}
		c.substitute(frame, t.definition.boundTo(args), func() { result = c.patternType(t.definition.decl.(*syntax.Alias).Type) })
	default:
		result = types.Of(&types.Specialization{Template: t, Args: args})
	}
	return result
}

// patternChunks applies a declarator to t. For a function it also returns the parameters.
func (c *Checker) patternChunks(t types.Type, d *syntax.Declarator) (_ types.Type, params []*ast.Var) {
	for _, chunk := range d.Chunks {
		if !t.Valid() {
			break
		}
		switch chunk.Kind {
		case syntax.PointerChunk:
			t = types.PointerTo(c.patternPointee(t)).With(c.patternQualifiers(chunk.Qualifiers))
		case syntax.LValueRefChunk, syntax.RValueRefChunk:
			t = types.Of(&types.Reference{Elem: c.patternPointee(t.NonReference()), RValue: chunk.Kind == syntax.RValueRefChunk && !isLValueReference(t)})
		case syntax.ArrayChunk:
			t = c.patternArray(t, chunk)
		case syntax.FuncChunk:
			t, params = c.patternFunction(t, chunk)
		default:
			c.diags.NotImplemented(chunk.Pos, "pointers to members and blocks in a template's signature")
		}
	}
	return c.patternVector(t, d.Attrs), params
}

// patternPointee gives what a pointer points to OpenCL's default address space, unless that waits for instantiation.
func (c *Checker) patternPointee(t types.Type) types.Type {
	if isDependentType(t) || t.IsFunc() || t.Quals() != withoutSpace(t.Quals()) {
		return t
	}
	return t.InSpace(c.plainPointeeSpace())
}

func (c *Checker) patternArray(elem types.Type, chunk *syntax.Chunk) types.Type {
	array := &types.Array{Elem: elem, Len: types.Unbounded}
	switch {
	case chunk.Size == nil:
	case c.isDependent(chunk.Size):
		array.Len, array.Size = types.Variable, c.patternValue(chunk.Size).Node
		array.SizeText = c.printer.String(types.Of(array.Size.(types.Node)))
	default:
		array.Len, _ = c.intConstant(c.expr(chunk.Size), nil)
	}
	return types.Of(array)
}

func (c *Checker) patternFunction(result types.Type, chunk *syntax.Chunk) (types.Type, []*ast.Var) {
	defer c.leave(c.open(templateScope, nil))
	sig := &types.Func{Variadic: chunk.Variadic != source.NoPos, NoExcept: chunk.NoExcept, This: c.patternQualifiers(chunk.Qualifiers),
		Ref: types.RefQual(len(chunk.RefQual))}
	var params []*ast.Var
	for _, written := range chunk.Params {
		c.expandIf(written.Declarator.Pack && !c.namesOpenPack(&written.TypeName), &written.TypeName, func() {
			params = append(params, c.patternParam(written, len(params)))
		})
	}
	if len(params) == 1 && params[0].Type.IsVoid() {
		params = nil
	}
	for _, p := range params {
		sig.Params = append(sig.Params, p.Type)
	}
	if sig.Result = result; chunk.Trailing != nil {
		sig.Result, sig.Trailing = c.patternType(chunk.Trailing), true
	}
	if !sig.Result.Valid() || slices.ContainsFunc(sig.Params, func(t types.Type) bool { return !t.Valid() }) {
		return types.Type{}, nil
	}
	return types.Of(sig), params
}

func (c *Checker) patternParam(written *syntax.Param, index int) *ast.Var {
	p := &ast.Var{Kind: ast.ParamVar}
	p.Written, _ = c.patternChunks(c.patternBase(written.Spec), written.Declarator)
	if p.Pos, p.Type = written.Declarator.Pos, p.Written; p.Type.IsArray() || p.Type.IsFunc() {
		p.Type = decayedType(p.Type)
	}
	if written.Declarator.Pack && p.Type.Valid() && c.namesOpenPack(&written.TypeName) {
		p.Type = types.Of(&types.Expansion{Pattern: p.Type})
	}
	if written.Default != nil {
		p.Init = bad(written.Default.Span())
	}
	if name := written.Declarator.Name; name != nil {
		p.Name = name.Name
		value := types.Arg{Kind: types.ExprArg, Type: types.Of(&types.Dependent{Text: p.Name, Key: fmt.Sprint("$parameter", index), Op: types.ParameterForm, Index: index})}
		c.scope.set(p.Name, found{&boundArg{Named: p.Named, arg: value}})
	}
	return p
}
