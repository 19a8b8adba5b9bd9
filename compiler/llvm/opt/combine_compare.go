package opt

import (
	"math"
	"slices"
	"strings"

	"github.com/llir/llvm/ir"

	"golit/compiler/llvm/build"
)

// relations gives, for the last two letters of a predicate, those of its negation and of its mirror image.
var relations = map[string]struct{ negated, mirrored string }{
	"eq": {"ne", "eq"}, "ne": {"eq", "ne"}, "lt": {"ge", "gt"}, "le": {"gt", "ge"}, "gt": {"le", "lt"}, "ge": {"lt", "le"},
	"rd": {"no", "rd"}, "no": {"rd", "no"},
}

// splitPredicate returns "s", "u", "o" or "", and the relation.
func splitPredicate(pred string) (kind, relation string) {
	return pred[:len(pred)-2], pred[len(pred)-2:]
}

// inverse returns the predicate that holds where that of inst does not.
func inverse(inst *build.Compare) string {
	kind, relation := splitPredicate(inst.Pred)
	if build.IsFloat(inst.X.Type()) {
		kind = map[string]string{"o": "u", "u": "o"}[kind]
	}
	return kind + relations[relation].negated
}

func (f *function) rewriteCompare(n *node, inst *build.Compare) value {
	if build.IsConstant(inst.X) && !build.IsConstant(inst.Y) {
		kind, relation := splitPredicate(inst.Pred)
		inst.Pred = kind + relations[relation].mirrored
		f.swapOperands(n, 0, 1)
	}
	var result value
	switch t := inst.X.Type(); {
	case build.IsFloat(t):
		result = f.compareNarrower(inst, build.FPExt)
	case inst.X == inst.Y:
		_, relation := splitPredicate(inst.Pred)
		return truth(inst.Typ, strings.Contains("eq le ge", relation))
	case build.IsInt(t):
		result = f.rewriteIntCompare(inst)
	case len(inst.Pred) == 2 && build.IsNull(build.StripCasts(inst.Y)) && f.nullIsInvalid(build.StripCasts(inst.Y)):
		if f.isNonNull(inst.X) || is[*ir.InstAlloca](inst.X) {
			return truth(inst.Typ, inst.Pred == "ne")
		}
		// No offset within an object leads to the null pointer, or away from it.
		if gep, ok := inst.X.(*build.GEP); ok && gep.Flags&build.InBounds != 0 {
			f.setOperand(n, 0, gep.Src)
		}
	}
	if result == nil {
		f.preferPositiveTest(n, inst)
	}
	return result
}

func truth(t irType, holds bool) value { return build.Splat(t, build.Bool(holds)) }

// preferPositiveTest negates "ne", "le" and "ge" where every user can swap its arms instead.
func (f *function) preferPositiveTest(n *node, inst *build.Compare) {
	if !slices.Contains([]string{"ne", "ule", "sle", "uge", "sge", "one", "ole", "oge"}, inst.Pred) ||
		build.IsFloat(inst.X.Type()) && inst.Pred[0] == 'u' {
		return
	}
	if some(n.uses, func(u *use) bool {
		choice, isSelect := u.user.inst.(*build.Select)
		return u != u.user.operands[0] || !is[*ir.TermCondBr](u.user.inst) && (!isSelect || isLogical(choice))
	}) {
		return
	}
	inst.Pred = inverse(inst)
	f.fn.Label(inst, build.NameOf(inst)+".not")
	for u := range n.uses {
		f.swapArms(u.user)
	}
}

// isLogical reports whether a select stands for && or ||.
func isLogical(inst *build.Select) bool {
	return isBool(inst) && (isNumber(inst.ValueTrue, -1) || build.IsNull(inst.ValueFalse))
}

// compareNarrower compares two values before their extension.
func (f *function) compareNarrower(inst *build.Compare, op build.Op) value {
	ext := castOf(inst.X, op)
	if ext == nil {
		return nil
	}
	y, pred := unextended(inst.Y, op, ext.From.Type()), inst.Pred
	if y == nil {
		return nil
	}
	if op == build.ZExt && pred[0] == 's' {
		pred = "u" + pred[1:]
	}
	return flagged(f.b.Compare(pred, ext.From, y, ""), inst.Flags&build.Fast)
}

func (f *function) rewriteIntCompare(inst *build.Compare) value {
	if laneBits(inst.X) > 64 {
		return nil
	}
	if holds, known := f.decide(inst); known {
		return truth(inst.Typ, holds)
	}
	for _, op := range []build.Op{build.ZExt, build.SExt} {
		if result := f.compareNarrower(inst, op); result != nil {
			return result
		}
	}
	if c, ok := number(inst.Y); ok {
		if result := f.compareWithNumber(inst, c); result != nil {
			return result
		}
	}
	if kind, relation := splitPredicate(inst.Pred); kind != "" && inst.Flags == 0 && f.isNonNegative(inst.X) && f.isNonNegative(inst.Y) {
		return flagged(f.b.Compare("u"+relation, inst.X, inst.Y, ""), build.SameSign)
	}
	return nil
}

// decide compares the ranges of the operands.
func (f *function) decide(inst *build.Compare) (holds, known bool) {
	kind, relation := splitPredicate(inst.Pred)
	x, y := f.bitsOf(inst.X), f.bitsOf(inst.Y)
	a, b := f.signedRange(inst.X)
	c, d := f.signedRange(inst.Y)
	if kind == "u" { // shift the unsigned range onto the signed one
		a, b, c, d = int64(x.one)^math.MinInt64, int64(x.max())^math.MinInt64, int64(y.one)^math.MinInt64, int64(y.max())^math.MinInt64
	}
	switch relation {
	case "lt", "ge":
		return (b < c) == (relation == "lt"), b < c || a >= d
	case "gt", "le":
		return (a > d) == (relation == "gt"), a > d || b <= c
	}
	return relation == "ne", b < c || a > d || x.one&y.zero != 0 || x.zero&y.one != 0
}

// compareWithNumber relies on decide having dealt with the ends of the range.
func (f *function) compareWithNumber(inst *build.Compare, c int64) value {
	x, t := inst.X, inst.X.Type()
	kind, relation := splitPredicate(inst.Pred)
	switch {
	case kind == "" && isBool(x) && (c != 0) == (relation == "eq"):
		return x
	case kind == "" && isBool(x):
		return f.b.Not(x, "")
	case relation == "le":
		return f.b.Compare(kind+"lt", x, build.Int(t, c+1), "")
	case relation == "ge":
		return f.b.Compare(kind+"gt", x, build.Int(t, c-1), "")
	case inst.Pred == "ult" && c == 1:
		return f.b.Compare("eq", x, build.Null(t), "")
	case inst.Pred == "ugt" && c == 0:
		return f.b.Compare("ne", x, build.Null(t), "")
	case inst.Pred == "slt" && c == 0 && isBool(x):
		return x
	}
	op := binaryOf(x, build.Add, build.Sub, build.Xor)
	switch {
	case op == nil || kind != "":
	case op.Op != build.Add && c == 0:
		return f.b.Compare(relation, op.X, op.Y, "")
	case op.Op == build.Add && build.IsConstant(op.Y) && f.hasOneUse(op):
		return f.b.Compare(relation, op.X, f.b.Binary(build.Sub, inst.Y, op.Y, ""), "")
	}
	return nil
}

func (f *function) rewriteSelect(n *node, inst *build.Select) value {
	cond, x, y := inst.Cond, inst.ValueTrue, inst.ValueFalse
	switch {
	case isNumber(cond, -1), build.Equal(x, y), build.IsPoison(y), build.IsUndef(y) && f.isDefined(x, 0):
		return x
	case build.IsNull(cond), build.IsPoison(x), build.IsUndef(x) && f.isDefined(y, 0):
		return y
	case notOf(cond) != nil && !isLogical(inst):
		f.setOperand(n, 0, notOf(cond))
		f.swapArms(n)
		return nil
	case !build.IsInt(inst.Typ) || build.IsVector(cond.Type()) != build.IsVector(inst.Typ):
		return nil
	case isBool(inst):
		return f.rewriteLogic(cond, x, y)
	}
	for n, extension := range map[int64]build.Op{1: build.ZExt, -1: build.SExt} {
		if isNumber(x, n) && build.IsNull(y) {
			return f.b.Cast(extension, cond, inst.Typ, "")
		} else if isNumber(y, n) && build.IsNull(x) {
			return f.b.Cast(extension, f.negated(cond), inst.Typ, "")
		}
	}
	if test, ok := cond.(*build.Compare); ok && build.Same(test.X.Type(), inst.Typ) {
		return f.selectByOrder(test, x, y)
	}
	return nil
}

func (f *function) negated(cond value) value { return f.b.Not(cond, "not."+build.NameOf(cond)) }

// rewriteLogic simplifies a select of booleans. Unlike and and or, it hides poison in the arm that it does not take.
func (f *function) rewriteLogic(cond, x, y value) value {
	isSafe := func(v value) bool {
		a, isTest := v.(*build.Compare)
		b, afterTest := cond.(*build.Compare)
		return f.isDefined(v, 0) || isTest && afterTest && a.Flags == 0 && a.X == b.X && f.isDefined(a.Y, 0)
	}
	switch {
	case isNumber(x, -1) && isSafe(y):
		return f.b.Binary(build.Or, cond, y, "")
	case build.IsNull(y) && isSafe(x):
		return f.b.Binary(build.And, cond, x, "")
	case build.IsNull(x), isNumber(y, -1):
		return f.b.Select(f.negated(cond), y, x, "")
	}
	return nil
}

// selectByOrder recognises a minimum, a maximum or an absolute value.
func (f *function) selectByOrder(test *build.Compare, x, y value) value {
	kind, relation := splitPredicate(test.Pred)
	if kind == "" {
		return nil
	}
	if y == test.X {
		x, y, relation = y, x, relations[relation].negated
	}
	if x != test.X {
		return nil
	}
	// The select now gives test.X if it stands in the relation to test.Y, and otherwise y.
	bound, isConstant := number(test.Y)
	if strictness := map[string]int64{"lt": -1, "ge": -1, "gt": 1, "le": 1}[relation]; build.Equal(y, test.Y) ||
		isConstant && max(bound, -bound) < 1<<(min(laneBits(x), 64)-2) && (kind == "s" || bound > 0) && isNumber(y, bound+strictness) {
		return f.b.Intrinsic(kind+map[byte]string{'l': "min", 'g': "max"}[relation[0]], x.Type(), x, y)
	}
	if kind == "s" && negationOf(y) == x && isConstant && (relation[0] == 'g' && bound == 0 || relation == "gt" && bound == -1) {
		return f.b.Intrinsic("abs", x.Type(), x, build.Bool(*flagsOf(y)&build.NSW != 0))
	}
	return nil
}
