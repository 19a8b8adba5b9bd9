package sema

import (
	"slices"
	"strings"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/source"
	"golit/compiler/types"
)

// overloadedOperator applies an operator to operands of which one is a class or an
// enum. If it returns nil the built-in operator applies, to the operands as it has left them.
func (c *Checker) overloadedOperator(r source.Range, pos source.Pos, op lang.Op, postfix bool, operands []ast.Expr) ast.Expr {
	args := operands
	if postfix {
		args = []ast.Expr{operands[0], &ast.IntLit{ExprInfo: ast.ExprInfo{Range: r, Pos: pos, Typ: types.Int.Type()}}}
	}
	set := c.operatorCandidates(pos, op, args)
	hasClass := slices.ContainsFunc(operands, func(e ast.Expr) bool { return e.Type().IsRecord() })
	if len(set.list) == 0 && !hasClass {
		return nil
	}
	c.addBuiltinOperators(set, op, operands)
	best, how := c.bestCandidate(set)
	switch {
	case how == noneViable && !hasClass:
		return nil
	case how != resolved:
		return c.failedOperator(r, set, best, how, operands)
	case best.fn == nil:
		return c.convertOperands(r, operands, best.operands)
	case best.fn.HasThis():
		c.checkAccess(pos, types.As[*types.Record](args[0].Type()), best.fn)
		return asOperator(c.callChosen(r, pos, best.fn, args[0], args[1:]))
	}
	return asOperator(c.callChosen(r, pos, best.fn, nil, args))
}

func (c *Checker) operatorCandidates(pos source.Pos, op lang.Op, args []ast.Expr) *candidateSet {
	set, name := &candidateSet{pos: pos, op: op}, "operator"+string(op)
	if t := args[0].Type(); t.IsRecord() && c.complete(pos, t) {
		c.addCandidates(set, c.lookupMember(types.As[*types.Record](t), name), args[0], args[1:])
	}
	if op != "=" && op != "[]" && op != "->" {
		c.addCandidates(set, c.withAssociated(c.lookupOperator(name), name, args), nil, args)
	}
	// An operator of the other arity is another operator, and is not mentioned.
	set.list = slices.DeleteFunc(set.list, func(cand *candidate) bool { return cand.rejection == badArity && len(args) == 1 })
	return set
}

func isAssignment(op lang.Op) bool {
	return strings.HasSuffix(string(op), "=") && op != "==" && op != "!=" && op != "<=" && op != ">="
}

// addBuiltinOperators adds the built-in operators that the operands can be converted to suit.
func (c *Checker) addBuiltinOperators(set *candidateSet, op lang.Op, operands []ast.Expr) {
	if op == "," || op == "->" || op == "&" && len(operands) == 1 || op == "=" && operands[0].Type().IsRecord() {
		return
	}
	rights := []types.Type{{}}
	if len(operands) == 2 {
		rights = c.operandTypes(op, operands[1], false)
	}
	for _, left := range c.operandTypes(op, operands[0], isAssignment(op) || op == "++" || op == "--") {
		for _, right := range rights {
			cand := &candidate{operands: []types.Type{left, right}[:len(operands)]}
			if isAssignment(op) && left.Elem().IsArithmetic() && op == "=" {
				cand.operands[1] = left.Elem().Unqualified()
			}
			if c.matchBuiltin(set, cand, op, operands) {
				set.list = append(set.list, cand)
			}
		}
	}
}

func (c *Checker) matchBuiltin(set *candidateSet, cand *candidate, op lang.Op, operands []ast.Expr) bool {
	for _, earlier := range set.list {
		if earlier.fn == nil && slices.EqualFunc(earlier.operands, cand.operands, types.Same) ||
			earlier.fn != nil && earlier.fn.Template == nil && earlier.rejection == viable && types.Is[*types.Enum](cand.operands[0]) &&
				slices.EqualFunc(earlier.fn.Signature().Params, cand.operands, types.SameUnqualified) {
			return false
		}
	}
	for i, e := range operands {
		s := c.trySequence(e, cand.operands[i], true)
		if isLogical(op) && e.Type().IsRecord() {
			s = c.userSequence(c.userConversions(e, cand.operands[i], true), e, cand.operands[i])
		}
		if !cand.add(s) {
			return false
		}
	}
	return true
}

func isLogical(op lang.Op) bool { return op == "!" || op == "&&" || op == "||" }

// operandTypes returns the types that a built-in operator might take an operand as.
func (c *Checker) operandTypes(op lang.Op, e ast.Expr, modified bool) []types.Type {
	if isLogical(op) {
		return []types.Type{types.Bool.Type()}
	}
	options := []types.Type{e.Type()}
	switch {
	case e.Type().IsRecord():
		options = c.convertedTypes(e)
	case modified:
		options[0] = referenceTo(e.Type())
	}
	var list []types.Type
	for _, t := range options {
		value := decayedType(t.NonReference())
		switch enum := types.As[*types.Enum](value); {
		case !value.IsScalar() && !value.IsVector(), modified && !isLValueReference(t):
		case modified:
			list = append(list, t)
		case enum != nil && !enum.Scoped && !isComparisonOperator(op):
			list = append(list, enum.Promoted)
		case enum == nil && isIntegerPromotion(value, types.Int.Type()):
			list = append(list, types.Int.Type())
		default:
			list = append(list, value)
		}
	}
	return list
}

func isComparisonOperator(op lang.Op) bool {
	return op == "==" || op == "!=" || op == "<" || op == ">" || op == "<=" || op == ">="
}

// convertedTypes returns what the implicit conversion functions of e's class give.
func (c *Checker) convertedTypes(e ast.Expr) []types.Type {
	var list []types.Type
	for _, entity := range c.conversionFunctions(e) {
		if f, ok := entity.(*ast.Func); ok && !f.Explicit {
			list = append(list, f.Signature().Result)
		}
	}
	return list
}

// convertOperands converts class operands in place for a built-in operator. It returns nil unless that fails.
func (c *Checker) convertOperands(r source.Range, operands []ast.Expr, to []types.Type) ast.Expr {
	for i, e := range operands {
		if e.Type().IsRecord() {
			operands[i] = c.initializeFrom(initialization{pos: e.Info().Pos, t: to[i], what: passing, direct: to[i].IsBool()}, e)
		}
	}
	if invalid(operands...) {
		return bad(r)
	}
	return nil
}

func (c *Checker) failedOperator(r source.Range, set *candidateSet, best *candidate, how outcome, operands []ast.Expr) ast.Expr {
	op, left, right := set.op, operands[0].Info(), operands[len(operands)-1].Info()
	var kind diag.Error
	var args []any
	switch {
	case how == ambiguous && len(operands) == 1:
		kind, args = diag.AmbiguousUnaryOperator, []any{op, left.Typ}
	case how == ambiguous:
		kind, args = diag.AmbiguousBinaryOperator, []any{op, left.Typ, right.Typ}
	case how == resolvedToDeleted && (best.fn.Implicit || best.fn.Defaulted):
		c.report(set.pos, diag.DeletedAssignment, left.Typ.Unqualified(), c.specialKind(best.fn))
		c.noteDeleted(best.fn)
		return bad(r)
	case how == resolvedToDeleted:
		kind, args = diag.DeletedOperator, []any{op}
	case op == "," || len(operands) == 1:
		return nil
	case op == "[]" && len(set.list) == 0:
		kind, args = diag.NoSubscriptOperator, []any{left.Typ}
	case op == "[]":
		kind, args = diag.NoViableSubscript, []any{left.Typ}
	case isAssignment(op) && left.Typ.IsRecord():
		kind, args = diag.NoViableAssignment, []any{op}
	case len(set.list) == 0 || op == "=":
		return nil
	default:
		kind, args = diag.InvalidOperands, []any{left.Typ, right.Typ}
	}
	c.overloadError(set, how, func() { c.report(set.pos, kind, append(args, left.Range, right.Range)...) })
	return bad(r)
}

// toBool converts e as the condition of an if does.
func (c *Checker) toBool(e ast.Expr) ast.Expr {
	t := types.Bool.Type()
	if invalid(e) {
		return e
	}
	if _, ok := c.tryStandard(e, t, false); !ok && !e.Type().IsRecord() && e.Type().Basic() != types.NullPtr {
		c.report(e.Info().Begin, diag.NotContextuallyBool, e.Type(), e.Info().Range)
		return bad(e.Info().Range)
	}
	if e.Type().IsRecord() && len(c.contenders(c.userConversions(e, t, true))) == 0 {
		c.report(e.Info().Begin, diag.NotContextuallyBool, e.Type(), e.Info().Range)
		return bad(e.Info().Range)
	}
	return c.initializeFrom(initialization{pos: e.Info().Pos, t: t, what: initializingTemporary, direct: true}, e)
}

// toIntegral converts an object of class type to the one integer or enum type that it can be converted to.
func (c *Checker) toIntegral(e ast.Expr) ast.Expr {
	return c.toOnlyConversion(e, func(t types.Type) bool { return t.IsInteger() || types.Is[*types.Enum](t) })
}

// toOnlyConversion applies the conversion function with a suitable result. With none or several it leaves e alone.
func (c *Checker) toOnlyConversion(e ast.Expr, suits func(types.Type) bool) ast.Expr {
	options := slices.DeleteFunc(c.convertedTypes(e), func(t types.Type) bool { return !suits(t.NonReference()) })
	if options = slices.CompactFunc(options, types.SameUnqualified); len(options) != 1 {
		return e
	}
	return c.copyInitialize(e, options[0].NonReference().Unqualified(), initializingTemporary)
}

// conditionalCXX checks a ?: whose branches are classes or glvalues. It returns nil when C's rules apply.
func (c *Checker) conditionalCXX(r source.Range, pos source.Pos, cond, a, b ast.Expr) ast.Expr {
	info := ast.ExprInfo{Range: r, Pos: pos}
	if isThrow(a) != isThrow(b) {
		return &ast.CheckedOnly{ExprInfo: withTypeOf(info, a, b), What: "throw"}
	}
	if !types.Same(a.Type(), b.Type()) {
		switch forA, forB := c.branchTarget(a, b), c.branchTarget(b, a); {
		case forA.Valid() && forB.Valid() && !types.SameUnqualified(forA, forB):
			c.report(pos, diag.AmbiguousConditional, a.Type(), b.Type())
			return bad(r)
		case forA.Valid():
			a = c.copyInitialize(a, forA, initializingTemporary)
		case forB.Valid():
			b = c.copyInitialize(b, forB, initializingTemporary)
		}
	}
	x, y := a.Info(), b.Info()
	switch {
	case invalid(a, b):
		return bad(r)
	case x.Category != ast.RValue && x.Category == y.Category && types.Same(x.Typ, y.Typ) && !isLane(a) && !isLane(b):
		info.Typ, info.Category = x.Typ, x.Category
	case x.Typ.IsRecord() && types.SameUnqualified(x.Typ, y.Typ):
		info.Typ = x.Typ.Unqualified()
		a, b = c.copyInitialize(a, info.Typ, initializingVariable), c.copyInitialize(b, info.Typ, initializingVariable)
		if invalid(a, b) {
			return bad(r)
		}
	case x.Typ.IsRecord() && len(c.convertedTypes(a)) > 0, y.Typ.IsRecord() && len(c.convertedTypes(b)) > 0:
		c.diags.NotImplemented(pos, "a conditional whose branches both need converting")
	default:
		return nil
	}
	return c.bindTemporary(&ast.Conditional{ExprInfo: info, Cond: cond, Then: a, Else: b})
}

func isThrow(e ast.Expr) bool {
	only, ok := ast.Unparen(e).(*ast.CheckedOnly)
	return ok && only.What == "throw"
}

// withTypeOf gives info the type of the branch that does not throw.
func withTypeOf(info ast.ExprInfo, a, b ast.Expr) ast.ExprInfo {
	if isThrow(a) {
		a = b
	}
	info.Typ, info.Category = a.Type(), a.Info().Category
	return info
}

// branchTarget returns the type that one branch of ?: can take to match the other, or the zero Type.
func (c *Checker) branchTarget(e, other ast.Expr) types.Type {
	from, to := e.Type(), other.Type()
	if other.Info().Category == ast.LValue && addressObstacle(e) == "" {
		if s := c.trySequence(e, referenceTo(to), true); s.kind != badSequence && s.direct && !s.toRValue {
			return referenceTo(to)
		}
	}
	switch {
	case !from.IsRecord() && !to.IsRecord(), c.derivesFrom(to, from):
	case c.relate(to, from) == referenceRelated:
	case c.trySequence(e, decayedType(to), true).kind != badSequence:
		return decayedType(to)
	}
	return types.Type{}
}

// lookupOperator finds the operator functions of a name that are not members.
func (c *Checker) lookupOperator(name string) found {
	defer c.leave(c.scope)
	for s := c.scope; s != nil; s = s.parent {
		if s.kind == classScope {
			c.scope = s.parent
		}
	}
	return c.lookupName(name)
}
