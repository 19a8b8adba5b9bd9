package opt

import (
	"math/big"
	"slices"
	"strings"

	"golit/compiler/llvm/build"
)

const wrapping = build.NUW | build.NSW

// unsignedTwins gives the operation that agrees with a signed one on numbers that are not negative.
var unsignedTwins = map[build.Op]build.Op{
	build.SDiv: build.UDiv, build.SRem: build.URem, build.AShr: build.LShr, build.SExt: build.ZExt, build.SIToFP: build.UIToFP,
}

func isAssociative(op build.Op) bool {
	return slices.Contains([]build.Op{build.Add, build.Mul, build.And, build.Or, build.Xor}, op)
}

func isCommutative(op build.Op) bool {
	return isAssociative(op) || op == build.FAdd || op == build.FMul
}

// binaryRules are tried in order on an integer operation.
var binaryRules = [...]func(*function, *build.Binary) value{
	(*function).identity,
	(*function).byKnownBits,
	(*function).cheaperOperation,
	(*function).mergeConstants,
	(*function).cancelNegation,
	(*function).mergeShifts,
	(*function).narrowLogic,
	(*function).blendAsSelect,
}

func (f *function) rewriteBinary(n *node, inst *build.Binary) value {
	if build.IsPoison(inst.X) || build.IsPoison(inst.Y) {
		return build.Poison(inst.Typ)
	}
	if isCommutative(inst.Op) && build.IsConstant(inst.X) && !build.IsConstant(inst.Y) {
		f.swapOperands(n, 0, 1)
	}
	if build.IsFloat(inst.Typ) {
		return f.rewriteFloat(inst)
	}
	for _, rule := range binaryRules {
		if result := rule(f, inst); result != nil {
			return result
		}
	}
	f.addFlags(inst, f.impliedFlags(inst))
	return nil
}

// identity finds a result among the operands and the constants.
func (f *function) identity(inst *build.Binary) value {
	x, y, zero := inst.X, inst.Y, build.Null(inst.Typ)
	isOp := func(ops ...build.Op) bool { return slices.Contains(ops, inst.Op) }
	switch {
	case build.IsNull(y) && isOp(build.Add, build.Sub, build.Or, build.Xor, build.Shl, build.LShr, build.AShr),
		isNumber(y, 1) && isOp(build.Mul, build.SDiv, build.UDiv), isNumber(y, -1) && isOp(build.And), x == y && isOp(build.And, build.Or):
		return x
	case (build.IsNull(y) || build.IsUndef(y) || build.IsUndef(x)) && isOp(build.Mul, build.And),
		build.IsNull(x) && !isOp(build.Add, build.Sub, build.Or, build.Xor),
		isNumber(y, 1) && isOp(build.SRem, build.URem), x == y && isOp(build.Sub, build.Xor, build.SRem, build.URem):
		return zero
	case (isNumber(y, -1) || build.IsUndef(y) || build.IsUndef(x)) && isOp(build.Or):
		return build.Int(inst.Typ, -1)
	case (build.IsUndef(x) || build.IsUndef(y)) && isOp(build.Add, build.Sub, build.Xor):
		return build.Undef(inst.Typ)
	}
	if sum := binaryOf(x, build.Add); sum != nil && isOp(build.Sub) && (sum.X == y || sum.Y == y) {
		if sum.X == y {
			return sum.Y
		}
		return sum.X
	}
	if difference := binaryOf(x, build.Sub); difference != nil && isOp(build.Add) && difference.Y == y {
		return difference.X
	}
	return nil
}

func (f *function) byKnownBits(inst *build.Binary) value {
	width := laneBits(inst)
	if width > 64 {
		return nil
	}
	x, y := f.bitsOf(inst.X), f.bitsOf(inst.Y)
	if known := binaryBits(inst, x, y); known.isConstant() {
		return build.Int(inst.Typ, int64(known.one))
	}
	switch inst.Op {
	case build.And:
		if x.max()&^y.one == 0 {
			return inst.X
		} else if simpler := f.onlyBits(inst.X, y.max()); simpler != inst.X && build.IsConstant(inst.Y) {
			return f.b.Binary(build.And, simpler, inst.Y, "")
		}
	case build.Add, build.Xor:
		if x.max()&y.max() == 0 {
			return f.b.BinaryWith(build.Or, build.Disjoint, inst.X, inst.Y, "")
		}
	case build.LShr:
		if simpler := f.onlyBits(inst.X, lowBits(width)&^lowBits(int(min(y.one, 64)))); simpler != inst.X && y.isConstant() {
			return f.b.Binary(build.LShr, simpler, inst.Y, "")
		}
	case build.SDiv, build.SRem, build.AShr:
		if x.isNonNegative() && (y.isNonNegative() || inst.Op == build.AShr) {
			return f.b.BinaryWith(unsignedTwins[inst.Op], inst.Flags, inst.X, inst.Y, "")
		}
	}
	return nil
}

// cheaperOperation prefers additions to subtractions, and shifts and masks to the rest.
func (f *function) cheaperOperation(inst *build.Binary) value {
	x, t, top := inst.X, inst.Typ, int64(laneBits(inst)-1)
	exponent, isPower := powerOfTwo(inst.Y)
	flags := inst.Flags
	if isPower && exponent == top {
		flags &^= build.NSW
	}
	switch op := inst.Op; {
	case top == 0:
	case op == build.Sub && build.IsConstant(inst.Y) && !is[*build.ConstExpr](inst.Y):
		if _, uniform := number(inst.Y); !uniform || top >= 64 {
			flags = 0
		}
		return f.b.BinaryWith(build.Add, flags&build.NSW, x, f.b.Binary(build.Sub, build.Null(t), inst.Y, ""), "")
	case op == build.Sub && isNumber(x, -1):
		return f.b.Not(inst.Y, "")
	case op == build.Add && x == inst.Y:
		return f.b.BinaryWith(build.Shl, inst.Flags, x, build.Int(t, 1), "")
	case (op == build.Mul || op == build.SDiv) && isNumber(inst.Y, -1):
		return f.b.BinaryWith(build.Sub, flags&build.NSW, build.Null(t), x, "")
	case !isPower:
	case op == build.Mul:
		return f.b.BinaryWith(build.Shl, flags, x, build.Int(t, exponent), "")
	case op == build.UDiv:
		return f.b.BinaryWith(build.LShr, flags, x, build.Int(t, exponent), "")
	case op == build.SDiv && flags&build.Exact != 0 && exponent < top:
		return f.b.BinaryWith(build.AShr, flags, x, build.Int(t, exponent), "")
	case op == build.URem:
		return f.b.Binary(build.And, x, build.Int(t, 1<<exponent-1), "")
	}
	return nil
}

// mergeConstants turns (x op a) op b into x op (a op b).
func (f *function) mergeConstants(inst *build.Binary) value {
	inner := binaryOf(inst.X, inst.Op)
	if inner == nil || !isAssociative(inst.Op) || !build.IsConstant(inst.Y) || !build.IsConstant(inner.Y) {
		return nil
	}
	merged := build.ConstBinary(inst.Op, inner.Y.(constant), inst.Y.(constant), 0)
	if merged == nil || is[*build.ConstExpr](merged) {
		return nil
	}
	flags := inst.Flags & inner.Flags
	a, aKnown := number(inner.Y)
	b, bKnown := number(inst.Y)
	c, _ := number(merged)
	exact := new(big.Int).Add(big.NewInt(a), big.NewInt(b))
	if inst.Op == build.Mul {
		exact.Mul(big.NewInt(a), big.NewInt(b))
	}
	if !aKnown || !bKnown || exact.Cmp(big.NewInt(c)) != 0 {
		flags &^= build.NSW
	}
	return f.b.BinaryWith(inst.Op, flags, inner.X, merged, "")
}

func (f *function) cancelNegation(inst *build.Binary) value {
	shared := func(v value) build.Flags { return inst.Flags & *flagsOf(v) & build.NSW }
	switch x, y := negationOf(inst.X), negationOf(inst.Y); {
	case inst.Op == build.Add && y != nil:
		return f.b.BinaryWith(build.Sub, shared(inst.Y), inst.X, y, "")
	case inst.Op == build.Add && x != nil:
		return f.b.BinaryWith(build.Sub, shared(inst.X), inst.Y, x, "")
	case inst.Op == build.Sub && y != nil:
		return f.b.BinaryWith(build.Add, shared(inst.Y), inst.X, y, "")
	}
	if ext := castOf(negationOf(inst), build.ZExt); ext != nil && isBool(ext.From) {
		return f.b.Cast(build.SExt, ext.From, inst.Typ, "")
	}
	if test, ok := notOf(inst).(*build.Compare); ok && f.hasOneUse(test) {
		test.Pred = inverse(test)
		f.fn.Label(test, strings.TrimSuffix(build.NameOf(test), ".not"))
		return test
	}
	return nil
}

// mergeShifts combines two shifts by constants.
func (f *function) mergeShifts(inst *build.Binary) value {
	shifts := []build.Op{build.Shl, build.LShr, build.AShr}
	inner, width := binaryOf(inst.X, shifts...), int64(laneBits(inst))
	b, known := number(inst.Y)
	if inner == nil || !known || !slices.Contains(shifts, inst.Op) || b < 0 || b >= width {
		return nil
	}
	ones := build.Int(inst.Typ, -1)
	switch a, known := number(inner.Y); {
	case !known || a < 0 || a >= width:
	case inner.Op == inst.Op && a+b < width:
		return f.b.BinaryWith(inst.Op, inst.Flags&inner.Flags, inner.X, build.Int(inst.Typ, a+b), "")
	case a != b || (inst.Op == build.Shl) == (inner.Op == build.Shl):
	case inst.Op == build.LShr && inner.Flags&build.NUW != 0, inst.Op == build.AShr && inner.Flags&build.NSW != 0, inner.Flags&build.Exact != 0:
		return inner.X
	case inst.Op != build.AShr:
		return f.b.Binary(build.And, inner.X, f.b.Binary(inst.Op, ones, inst.Y, ""), "")
	}
	return nil
}

// narrowLogic applies a bitwise operation before the extension of its operands.
func (f *function) narrowLogic(inst *build.Binary) value {
	ext := castOf(inst.X, build.ZExt, build.SExt)
	if ext == nil || binaryOf(inst, build.And, build.Or, build.Xor) == nil || !f.hasOneUse(ext) {
		return nil
	}
	y := unextended(inst.Y, ext.Op, ext.From.Type())
	if y == nil {
		return nil
	}
	name := ""
	if !build.IsConstant(y) {
		name = build.NameOf(inst)
	}
	return f.b.Cast(ext.Op, f.b.Binary(inst.Op, ext.From, y, name), inst.Typ, "")
}

// blendAsSelect recognises (x & mask) | (y & ~mask) with a mask that extends a condition, which is OpenCL's ?: on vectors.
func (f *function) blendAsSelect(inst *build.Binary) value {
	left, right := binaryOf(inst.X, build.And), binaryOf(inst.Y, build.And)
	if inst.Op != build.Or || left == nil || right == nil {
		return nil
	}
	orders := func(and *build.Binary) [2][2]value { return [2][2]value{{and.X, and.Y}, {and.Y, and.X}} }
	for _, sides := range [...][2]*build.Binary{{left, right}, {right, left}} {
		for _, taken := range orders(sides[0]) {
			for _, other := range orders(sides[1]) {
				if mask := castOf(taken[0], build.SExt); mask != nil && isBool(mask.From) && notOf(other[0]) == taken[0] {
					return f.b.Select(mask.From, taken[1], other[1], "")
				}
			}
		}
	}
	return nil
}

// unextended returns the value of type t that an extension turns into v, or nil.
func unextended(v value, op build.Op, t irType) value {
	if ext := castOf(v, op); ext != nil && build.Same(ext.From.Type(), t) {
		return ext.From
	}
	c, ok := v.(constant)
	if !ok || is[*build.ConstExpr](c) {
		return nil
	}
	narrowing := build.Trunc
	if op == build.FPExt {
		narrowing = build.FPTrunc
	}
	if narrow := build.ConstCast(narrowing, c, t); narrow != nil && build.Equal(build.ConstCast(op, narrow, c.Type()), c) {
		return narrow
	}
	return nil
}

// impliedFlags returns the promises that an integer operation keeps whether it makes them or not.
func (f *function) impliedFlags(inst *build.Binary) build.Flags {
	switch inst.Op {
	case build.Add, build.Sub, build.Mul, build.Shl:
		flags := inst.Flags
		if flags&wrapping != wrapping {
			flags |= f.wrapFlags(inst)
		}
		if flags == build.NSW && (inst.Op == build.Add || inst.Op == build.Mul) && f.isNonNegative(inst.X) && f.isNonNegative(inst.Y) {
			flags |= build.NUW
		}
		return flags
	case build.Or:
		if x := f.bitsOf(inst.X); x.width <= 64 && x.max()&f.bitsOf(inst.Y).max() == 0 {
			return build.Disjoint
		}
	case build.LShr, build.AShr:
		if n, ok := number(inst.Y); ok && n >= 0 && n < 64 && lowBits(int(n))&^f.bitsOf(inst.X).zero == 0 {
			return build.Exact
		}
	}
	return 0
}

func negativeZero(t irType) constant { return build.BigFloat(t, new(big.Float).Neg(new(big.Float))) }

// rewriteFloat makes only the changes that give the same number for every input.
func (f *function) rewriteFloat(inst *build.Binary) value {
	x, y, flags := inst.X, inst.Y, inst.Flags
	// Adding a negative zero changes nothing. A positive one changes the sign of a zero.
	isNeutral := func(v value, zero constant) bool {
		return build.IsConstant(v) && (build.Equal(v, zero) || flags&build.NoSignedZeros != 0 && build.IsNull(v))
	}
	negated, _ := y.(*build.Neg)
	switch op := inst.Op; {
	case op == build.FAdd && isNeutral(y, negativeZero(inst.Typ)), op == build.FSub && build.IsNull(y),
		(op == build.FMul || op == build.FDiv) && isFloat(y, 1):
		return x
	case op == build.FSub && isNeutral(x, negativeZero(inst.Typ)):
		return flagged(f.b.FNeg(y, ""), flags)
	case op == build.FMul && isFloat(y, -1):
		return flagged(f.b.FNeg(x, ""), flags)
	case op == build.FSub && build.IsConstant(y) && !is[*build.ConstExpr](y):
		return f.b.BinaryWith(build.FAdd, flags, x, f.b.FNeg(y, ""), "")
	case op == build.FSub && negated != nil:
		return f.b.BinaryWith(build.FAdd, flags, x, negated.X, "")
	case op == build.FAdd && negated != nil:
		return f.b.BinaryWith(build.FSub, flags, x, negated.X, "")
	case op == build.FDiv && hasExactInverse(y):
		return f.b.BinaryWith(build.FMul, flags, x, f.b.Binary(build.FDiv, build.Float(inst.Typ, 1), y, ""), "")
	}
	return nil
}

// hasExactInverse reports whether v is a power of two whose inverse is a normal number in every format.
func hasExactInverse(v value) bool {
	const halfExponents = 14
	c, ok := v.(constant)
	if !ok {
		return false
	}
	x, ok := build.SplatValue(c).(*build.FloatConst)
	if !ok || x.NaN || x.X.MinPrec() != 1 {
		return false
	}
	limit := halfExponents
	if laneBits(v) > 16 {
		limit = 126
	}
	exponent := x.X.MantExp(nil) - 1
	return -limit <= exponent && exponent <= limit
}
