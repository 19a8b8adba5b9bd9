package sema

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/lang"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// patternDecltype returns the *types.Dependent that stands for a type that is worked out from dependent syntax.
func (c *Checker) patternDecltype(spec *syntax.DeclSpec) types.Type {
	t := &types.Dependent{Text: c.sourceText(spec.Range), Key: c.syntaxText(spec)}
	if of := spec.Typeof; of != nil && of.Expr != nil && of.Keyword.Name == "decltype" {
		t.Text, t.Op, t.Operands = "decltype("+c.exprText(of.Expr)+")", types.DecltypeForm, c.patternOperands(of.Expr)
	}
	return types.Of(t)
}

// patternValue returns the *types.Param or *types.Dependent that stands for a dependent expression.
func (c *Checker) patternValue(e syntax.Expr) types.Type {
	if named, ok := e.(*syntax.NameExpr); ok && named.Name.IsSimple() {
		if b, ok := c.lookupName(named.Name.Name).single().(*boundArg); ok && b.arg.Kind == types.ExprArg {
			return b.arg.Type
		}
	}
	value := c.patternForm(e)
	value.Text, value.Key = c.exprText(e), c.syntaxText(e)
	return types.Of(value)
}

// patternForm takes a dependent expression apart, if it has one of the forms that can be mangled.
func (c *Checker) patternForm(e syntax.Expr) *types.Dependent {
	form := func(op lang.Op, operands ...syntax.Expr) *types.Dependent {
		return &types.Dependent{Op: op, Operands: c.patternOperands(operands...)}
	}
	switch e := e.(type) {
	case *syntax.Paren:
		return c.patternForm(e.X)
	case *syntax.Binary:
		return form(e.Op, e.X, e.Y)
	case *syntax.Index:
		return form("[]", e.X, e.Index)
	case *syntax.Unary:
		if !slices.Contains([]lang.Op{"+", "-", "&", "*", "~", "!"}, e.Op) {
			break
		}
		return form(e.Op, e.X)
	case *syntax.Conditional:
		if e.Then != nil {
			return form("?", e.Cond, e.Then, e.Else)
		}
	case *syntax.Call:
		call := form(types.CallForm, append([]syntax.Expr{e.Func}, e.Args...)...)
		if named, ok := e.Func.(*syntax.NameExpr); ok && !c.isDependent(named) {
			call.Operands[0] = valueArg(c.patternNameForm(named.Name))
		}
		return call
	case *syntax.Member:
		member := form(types.MemberForm, e.X)
		if member.Operands = append(member.Operands, valueArg(c.patternNameForm(e.Name))); e.Arrow {
			member.Op = types.ArrowForm
		}
		return member
	case *syntax.Sizeof:
		if e.Keyword == "sizeof" && e.Type != nil {
			return &types.Dependent{Op: types.SizeofForm, Operands: []types.Arg{{Type: c.patternType(e.Type)}}}
		} else if e.Keyword == "sizeof" {
			return form(types.SizeofForm, e.X)
		}
	case *syntax.NameExpr:
		return c.patternNameForm(e.Name)
	}
	return &types.Dependent{}
}

func valueArg(value types.Node) types.Arg {
	return types.Arg{Kind: types.ExprArg, Type: types.Of(value)}
}

func (c *Checker) patternOperands(operands ...syntax.Expr) (args []types.Arg) {
	for _, e := range operands {
		for paren, ok := e.(*syntax.Paren); ok; paren, ok = e.(*syntax.Paren) {
			e = paren.X
		}
		arg := valueArg(&types.Dependent{})
		switch e.(type) {
		case *syntax.Number, *syntax.CharLit, *syntax.KeywordExpr:
			c.trial(func() {
				if literal, ok := c.expr(e).(*ast.IntLit); ok {
					arg = types.Arg{Kind: types.IntArg, Type: literal.Typ, Int: int64(literal.Value)}
				}
			})
		default:
			if c.isDependent(e) {
				arg = valueArg(c.patternValue(e).Node)
			}
		}
		args = append(args, arg)
	}
	return args
}

func (c *Checker) patternNameForm(name *syntax.Name) *types.Dependent {
	qualified := &types.Dependent{Op: types.QualifiedForm}
	for _, part := range append(slices.Clip(name.Qualifier), name.NamePart) {
		if name.Global || part.Kind != syntax.PlainName {
			return &types.Dependent{}
		}
		level := &types.Dependent{Op: types.NameForm, Name: part.Name}
		for _, arg := range part.Args {
			if arg.Expand {
				return &types.Dependent{}
			} else if arg.Type != nil {
				level.Operands = append(level.Operands, types.Arg{Type: c.patternType(arg.Type)})
			} else {
				level.Operands = append(level.Operands, c.patternOperands(arg.Expr)...)
			}
		}
		if name.IsSimple() {
			return level
		}
		qualified.Operands = append(qualified.Operands, valueArg(level))
	}
	if b, ok := c.lookupName(name.Qualifier[0].Name).single().(*boundArg); ok {
		qualified.Operands[0] = b.arg
	}
	return qualified
}

// withDeclaredTypes gives the arguments of a function template the types of their parameters, where mangling needs them.
func (c *Checker) withDeclaredTypes(src *templateSource, args []types.Arg) []types.Arg {
	defer c.leave(c.enterPattern(src))
	args = slices.Clone(args)
	for i, p := range src.params {
		args[i].Declared = types.Type{}
		if p.Value != nil && (c.isDependent(p.Value) || p.Value.Spec.Keyword.Name == "auto") {
			args[i].Declared = c.patternType(p.Value)
		}
	}
	return args
}
