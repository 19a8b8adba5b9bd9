package sema

import (
	"math"
	"math/big"
	"slices"
	"strings"

	"golit/compiler/ast"
	"golit/compiler/builtin"
	"golit/compiler/consteval"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// checkGenericCall adds what their signatures cannot say about the builtins of every target.
func (c *Checker) checkGenericCall(e *ast.Call, b *builtin.Builtin) bool {
	switch name := strings.TrimPrefix(b.Name, "__builtin_"); {
	case strings.HasPrefix(name, "alloca"):
		if c.lang.IsOpenCL() {
			e.Typ = types.PointerTo(types.Void.Type().InSpace(lang.Private))
		}
		return len(e.Args) == 1 || c.checkAllocaAlignment(e)
	case name == "assume" && c.eval.HasSideEffects(e.Args[0]):
		c.misuse(e.Args[0], diag.AssumptionIgnored)
	case name == "expect_with_probability":
		return c.checkProbability(e.Args[2])
	}
	return true
}

func (c *Checker) checkAllocaAlignment(e *ast.Call) bool {
	const least = 8
	switch bits, _ := c.eval.Int(e.Args[1]); {
	case bits <= 0 || bits&(bits-1) != 0:
		c.misuse(e, diag.AllocaAlignmentNotPowerOfTwo)
	case bits < least:
		c.misuse(e, diag.AllocaAlignmentTooSmall, least)
	case bits > math.MaxInt32:
		c.misuse(e, diag.AllocaAlignmentTooLarge, math.MaxInt32)
	default:
		return true
	}
	return false
}

func (c *Checker) checkProbability(arg ast.Expr) bool {
	value, _ := c.eval.Fold(arg)
	switch x, ok := value.(consteval.Float); {
	case !ok:
		c.misuse(arg, diag.ProbabilityNotConstant)
	case x.Float == nil || x.Sign() < 0 || x.Cmp(big.NewFloat(1)) > 0:
		c.misuse(arg, diag.ProbabilityOutOfRange)
	default:
		return true
	}
	return false
}

// genericRule returns the rule of a builtin of every target, named without "__builtin_".
func (c *Checker) genericRule(name string) typeRule {
	switch name {
	case "add_overflow", "sub_overflow", "mul_overflow":
		return c.overflowCall
	case "addressof":
		return c.addressOfCall
	case "constant_p":
		return func(e *ast.Call) types.Type { return resultIf(c.takesExactly(e, 1), types.Int.Type()) }
	case "isfinite", "isinf", "isinf_sign", "isnan", "isnormal", "signbit":
		return func(e *ast.Call) types.Type { return c.floatClassCall(e, 1, 0) }
	case "isfpclass":
		return func(e *ast.Call) types.Type { return c.floatClassCall(e, 2, 0) }
	case "fpclassify":
		return func(e *ast.Call) types.Type { return c.floatClassCall(e, 6, 5) }
	case "isgreater", "isgreaterequal", "isless", "islessequal", "islessgreater", "isunordered":
		return c.floatCompareCall
	case "get_device_side_mangled_name":
		return c.deviceNameCall
	case "launder":
		return c.launderCall
	case "nontemporal_load", "nontemporal_store":
		return c.nontemporalCall
	case "prefetch":
		return c.prefetchCall
	case "shufflevector":
		return c.shuffleCall
	case "va_start", "va_end", "va_copy":
		return c.variadicListCall
	}
	if row, ok := builtin.ElementwiseOf(name); ok {
		return func(e *ast.Call) types.Type { return c.elementwiseCall(e, row) }
	}
	return func(e *ast.Call) types.Type {
		c.diags.NotImplemented(e.Pos, "the builtin %s", e.Callee().Name)
		return types.Type{}
	}
}

func (c *Checker) elementwiseCall(e *ast.Call, row builtin.Elementwise) types.Type {
	if !c.takesExactly(e, row.Operands) {
		return types.Type{}
	}
	for i := range e.Args {
		if e.Args[i] = c.rvalue(e.Args[i]); invalid(e.Args[i]) {
			return types.Type{}
		}
		t := e.Args[i].Type()
		if lane := t.Lane(); !lane.IsFloat() && !lane.IsInteger() || lane.IsBool() || row.Intrinsic(lane.IsFloat(), t.IsSigned()) == "" {
			c.diags.NotImplemented(e.Pos, "%s for this type", e.Callee().Name)
		}
		if !types.SameUnqualified(t, e.Args[0].Type()) {
			return c.misuse(e.Args[0], diag.ArgumentTypesDiffer, e.Args[0].Type(), t)
		}
	}
	return e.Args[0].Type()
}

func (c *Checker) overflowCall(e *ast.Call) types.Type {
	if !c.takesExactly(e, 3) {
		return types.Type{}
	}
	for _, arg := range e.Args[:2] {
		if t := decayedType(arg.Type()); !t.IsInteger() {
			return c.misuse(arg, diag.OverflowOperand, t)
		}
	}
	if t := decayedType(e.Args[2].Type()); !t.IsPointer() || !t.Elem().IsInteger() || t.Elem().Quals().Const {
		return c.misuse(e.Args[2], diag.OverflowResult, t)
	}
	return types.Bool.Type()
}

func (c *Checker) addressOfCall(e *ast.Call) types.Type {
	if !c.takesExactly(e, 1) {
		return types.Type{}
	}
	address := &ast.Unary{ExprInfo: rvalueInfo(e.Range, e.Begin, types.Type{}), Op: "&", X: e.Args[0]}
	c.addressOf(address)
	return address.Typ
}

// floatClassCall checks a classification whose argument at operand is the float, and whose others are ints.
func (c *Checker) floatClassCall(e *ast.Call, count, operand int) types.Type {
	const allClasses = 1<<10 - 1
	if !c.takesExactly(e, count) {
		return types.Type{}
	}
	for i := range operand {
		if !c.passAs(e, i, types.Int.Type()) {
			return types.Type{}
		}
	}
	t := decayedType(e.Args[operand].Type())
	switch hasMask := count == 2; {
	case !t.IsFloat() && !(hasMask && t.Lane().IsFloat()):
		return c.misuse(e.Args[operand], diag.ClassifiedNonFloat, t)
	case hasMask && !c.constantWithin(e, 1, 0, allClasses):
		return types.Type{}
	case t.IsVector():
		return c.maskType(t)
	}
	return types.Int.Type()
}

func (c *Checker) floatCompareCall(e *ast.Call) types.Type {
	if !c.takesExactly(e, 2) {
		return types.Type{}
	}
	o := &operation{x: c.rvalue(e.Args[0]), y: c.rvalue(e.Args[1])}
	if t := c.balance(o); !t.IsFloat() && !invalid(o.x, o.y) {
		return c.misuse(o.x, diag.ComparedNonFloats, o.x.Type(), o.y.Type())
	}
	e.Args[0], e.Args[1] = o.x, o.y
	return types.Int.Type()
}

func (c *Checker) deviceNameCall(e *ast.Call) types.Type {
	if len(e.Args) == 1 {
		e.Args[0] = c.settled(e.Args[0])
		if ref, ok := ast.Bare(e.Args[0]).(*ast.Ref); ok {
			if a := ref.Decl.Common().Attrs; a.Has("global") || a.Has("device") || a.Has("constant") || a.Has("managed") {
				return types.PointerTo(c.plainChar().With(types.Quals{Const: true}))
			}
		}
	}
	return c.misuse(e, diag.NotADeviceSymbol)
}

func (c *Checker) launderCall(e *ast.Call) types.Type {
	if !c.takesExactly(e, 1) {
		return types.Type{}
	}
	t, what := decayedType(e.Args[0].Type()), "non-pointer"
	switch {
	case !t.IsPointer():
	case t.Elem().IsFunc():
		what = "function pointer"
	case t.Elem().IsVoid():
		what = "void pointer"
	default:
		return t
	}
	return c.misuse(e, diag.LaunderOperand, what)
}

func (c *Checker) nontemporalCall(e *ast.Call) types.Type {
	count, isStore := 1, strings.HasSuffix(e.Callee().Name, "store")
	if isStore {
		count++
	}
	if !c.takesExactly(e, count) {
		return types.Type{}
	}
	pointer := decayedType(e.Args[count-1].Type())
	if !pointer.IsPointer() {
		return c.misuse(e, diag.NontemporalNonPointer, pointer)
	}
	switch t := pointer.Elem().Unqualified(); {
	case !t.Lane().IsArithmetic() && !t.IsPointer():
		return c.misuse(e, diag.NontemporalPointee, pointer)
	case isStore:
		return resultIf(c.passAs(e, 0, t), types.Void.Type())
	default:
		return t
	}
}

func (c *Checker) prefetchCall(e *ast.Call) types.Type {
	const highestLocality = 3
	sig := &types.Func{Params: []types.Type{types.PointerTo(types.Void.Type().With(types.Quals{Const: true}))}, Variadic: true}
	var ok bool
	e.Args, ok = c.arguments(e.Range, nil, c.adaptedSignature(sig, e.Args), e.Args)
	ok = ok && c.takesBetween(e, 1, 3) && (len(e.Args) < 2 || c.constantWithin(e, 1, 0, 1)) && (len(e.Args) < 3 || c.constantWithin(e, 2, 0, highestLocality))
	return resultIf(ok, types.Void.Type())
}

func (c *Checker) shuffleCall(e *ast.Call) types.Type {
	if len(e.Args) < 2 {
		c.report(e.End, diag.TooFewArguments, functionCallee, false, 2, len(e.Args), e.Range)
		return types.Type{}
	}
	a, b, indices := e.Args[0].Type().Unqualified(), e.Args[1].Type(), e.Args[2:]
	switch {
	case !a.IsVector() || !b.IsVector():
		return c.misuse(e, diag.ShuffleOfNonVectors, e.Callee())
	case len(indices) == 0 && b.Lane().IsInteger() && a.LaneCount() == b.LaneCount():
		return a
	case len(indices) == 0 || !types.SameUnqualified(a, b):
		return c.misuse(e, diag.ShuffleOfUnlikeVectors, e.Callee())
	}
	for _, index := range indices {
		if n, ok := c.integerConstant(c.rvalue(index)); !ok {
			return c.misuse(e, diag.ShuffleIndexNotConstant)
		} else if n.Bits() < -1 || n.Bits() >= int64(2*a.LaneCount()) {
			return c.misuse(e, diag.ShuffleIndexTooLarge)
		}
	}
	if len(indices) == a.LaneCount() {
		return a
	}
	return types.Of(&types.Vector{Elem: a.Lane(), Len: len(indices), Ext: isExtVector(a)})
}

// variadicListCall checks va_start, va_end and va_copy.
func (c *Checker) variadicListCall(e *ast.Call) types.Type {
	name, count := strings.TrimPrefix(e.Callee().Name, "__builtin_"), 2
	if name == "va_end" {
		count = 1
	}
	if !c.takesExactly(e, count) {
		return types.Type{}
	}
	lists := e.Args[:1]
	if name == "va_copy" {
		lists = e.Args
	}
	for _, list := range lists {
		if !types.SameUnqualified(decayedType(list.Type()), decayedType(c.vaList)) && !types.SameUnqualified(list.Type(), c.vaList) {
			c.diags.NotImplemented(list.Info().Pos, "%s of anything but a va_list", name)
		}
	}
	switch {
	case name != "va_start":
	case c.fn == nil:
		return c.misuse(e, diag.VAStartOutsideFunction)
	case !c.fn.decl.Signature().Variadic:
		return c.misuse(e, diag.VAStartWithFixedArguments)
	case slices.Index(c.fn.decl.Params, namedVar(uncast(e.Args[1]))) != len(c.fn.decl.Params)-1:
		c.misuse(e.Args[1], diag.VAStartNotLast)
	}
	return types.Void.Type()
}

// allocationCall calls the global operator new or operator delete.
func (c *Checker) allocationCall(e *ast.Call, operator string) ast.Expr {
	if !c.lang.IsCXX() {
		c.misuse(e, diag.BuiltinNeedsCXX, e.Callee())
		return bad(e.Range)
	}
	name := &syntax.Name{Range: e.Func.Info().Range, Global: true}
	name.Ident = syntax.Ident{Pos: e.Begin, Name: operator}
	set := &overloadSet{ExprInfo: rvalueInfo(name.Range, e.Begin, types.Placeholder.Type()), name: name, candidates: c.findIn(c.file, operator, ordinaryNames)}
	return c.callOverloaded(e.Range, set, e.Args)
}

// classifyType folds __builtin_classify_type to GCC's number for a kind of type.
func (c *Checker) classifyType(e *ast.Call) ast.Expr {
	if !c.takesExactly(e, 1) {
		return bad(e.Range)
	}
	t, class := decayedType(e.Args[0].Type()), 0
	switch record := types.As[*types.Record](t); {
	case t.IsBool():
		class = 4
	case t.IsInteger() && t.Basic() != types.NotBasic:
		class = 1
	case t.IsPointer():
		class = 5
	case t.IsFloat():
		class = 8
	case record != nil && record.Tag == types.Union:
		class = 13
	case record != nil:
		class = 12
	case t.IsVector():
		class = 19
	default:
		c.diags.NotImplemented(e.Pos, "classifying this type")
	}
	return c.computedInt(e.Range, int64(class), types.Int.Type())
}
