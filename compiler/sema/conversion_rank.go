package sema

import (
	"cmp"

	"golit/compiler/types"
)

// The comparisons here return a negative number when the first conversion is
// better, a positive one when the second is, and 0 when neither is.

// preferTrue ranks first the one of two things that has a property.
func preferTrue(a, b bool) int {
	switch {
	case a && !b:
		return -1
	case b && !a:
		return 1
	}
	return 0
}

func (c *Checker) compareSequences(a, b *sequence) int {
	switch {
	case a.kind == ignoredSequence || b.kind == ignoredSequence:
		return 0
	case a.writableString != b.writableString && c.lang.CPlusPlus >= 2011 && a.kind != badSequence && b.kind != badSequence:
		return preferTrue(b.writableString, a.writableString)
	case a.kind != b.kind:
		return cmp.Compare(a.kind, b.kind)
	case a.kind == standardSequence, a.kind == userSequence && a.user == b.user && (a.user != nil || types.SameUnqualified(a.to, b.to)):
		return c.compareStandard(&a.standardConversion, &b.standardConversion)
	}
	return 0
}

func (c *Checker) compareStandard(a, b *standardConversion) int {
	if order := cmp.Or(compareSubsequences(a, b), a.step.rank()-b.step.rank()); order != 0 {
		return order
	}
	return cmp.Or(
		preferTrue(a.step != pointerToBoolStep, b.step != pointerToBoolStep),
		compareEnumPromotions(a, b),
		preferTrue(!a.toVoidPointer(), !b.toVoidPointer()),
		c.compareBases(a, b),
		compareBindings(a, b),
		c.compareQualifications(a, b),
		c.compareReferents(a, b),
		compareVectorSteps(a, b),
	)
}

func (s *standardConversion) isIdentity() bool { return s.step == identityStep && !s.qualifies }

func (s *standardConversion) toVoidPointer() bool {
	return s.step == pointerStep && s.from.IsPointer() && s.middle.Elem().IsVoid()
}

// compareSubsequences prefers a conversion that is a part of the other.
func compareSubsequences(a, b *standardConversion) int {
	if order := preferTrue(a.isIdentity(), b.isIdentity()); order != 0 {
		return order
	}
	if a.step == b.step && types.SameUnqualified(a.middle, b.middle) {
		return preferTrue(!a.qualifies, !b.qualifies)
	}
	return 0
}

// compareEnumPromotions prefers an enum's fixed underlying type to what that promotes to.
func compareEnumPromotions(a, b *standardConversion) int {
	enum := types.As[*types.Enum](a.from)
	if enum == nil || !enum.Fixed || a.step != promotionStep || b.step != promotionStep {
		return 0
	}
	return preferTrue(types.SameUnqualified(a.to, enum.Underlying), types.SameUnqualified(b.to, enum.Underlying))
}

// compareBases prefers the shorter way up a class hierarchy.
func (c *Checker) compareBases(a, b *standardConversion) int {
	fromA, fromB, toA, toB := a.from, b.from, a.middle, b.middle
	switch {
	case a.step == pointerStep && b.step == pointerStep && fromA.IsPointer() && fromB.IsPointer():
		fromA, fromB, toA, toB = fromA.Elem(), fromB.Elem(), toA.Elem(), toB.Elem()
	case a.step != derivedToBaseStep || b.step != derivedToBaseStep:
		return 0
	}
	if types.SameUnqualified(fromA, fromB) {
		return preferTrue(c.derivesFrom(toA, toB), c.derivesFrom(toB, toA))
	}
	return preferTrue(c.derivesFrom(fromB, fromA), c.derivesFrom(fromA, fromB))
}

// compareBindings prefers an rvalue reference for an rvalue, and an lvalue reference for a function.
func compareBindings(a, b *standardConversion) int {
	if !a.binds || !b.binds || a.plainThisParam || b.plainThisParam {
		return 0
	}
	return preferTrue(a.rvalueRef == a.toRValue, b.rvalueRef == b.toRValue)
}

// compareQualifications prefers the pointer that gains fewer qualifiers.
func (c *Checker) compareQualifications(a, b *standardConversion) int {
	if a.step != b.step || !a.qualifies || !b.qualifies {
		return 0
	}
	order := 0
	x, y := a.to, b.to
	for x.IsPointer() && y.IsPointer() {
		x, y = x.Elem(), y.Elem()
		if x.Quals() == y.Quals() {
			continue
		}
		here := preferTrue(c.moreQualified(y.Quals(), x.Quals()), c.moreQualified(x.Quals(), y.Quals()))
		if here == 0 || here == -order {
			return 0
		}
		order = here
	}
	if !types.SameUnqualified(x, y) {
		return 0
	}
	return order
}

// compareReferents prefers the reference to the less qualified type.
func (c *Checker) compareReferents(a, b *standardConversion) int {
	if !a.binds || !b.binds || !types.SameUnqualified(a.to, b.to) {
		return 0
	}
	return preferTrue(c.moreQualified(b.to.Quals(), a.to.Quals()), c.moreQualified(a.to.Quals(), b.to.Quals()))
}

// compareVectorSteps prefers a vector with the same lanes to one that only has the same size.
func compareVectorSteps(a, b *standardConversion) int {
	if a.step != vectorStep || b.step != vectorStep {
		return 0
	}
	return preferTrue(types.Same(a.from.Elem(), a.to.Elem()), types.Same(b.from.Elem(), b.to.Elem()))
}
