package llvmgen

import (
	"golit/compiler/ast"
	"golit/compiler/lang"
	"golit/compiler/llvm/build"
)

// materialize gives an rvalue a place, and arranges the end of its life.
func (f *function) materialize(e *ast.Materialize) lvalue {
	t, owner := e.Type(), e.ExtendedBy
	if f.lang.CPlusPlus < 2011 && f.lang.IsCXX() && t.IsRecord() {
		f.unsupported(e.Pos, "code for a temporary object before C++11")
	}
	if owner != nil && !owner.IsAutomatic() {
		return f.staticTemporary(e)
	}
	storage := f.stackSlot(f.memoryType(t), f.alignOf(t), "ref.tmp")
	object, destructor := f.objectAt(f.frameAddress(storage, lang.Default), t), destructorOf(t)
	atEnd := func(emit func()) {
		if emit = f.guarded(emit); owner != nil {
			f.extended = append(f.extended, emit)
		} else {
			f.pushCleanup(emit)
		}
	}
	switch {
	case !f.marksLifetimes():
	case f.conditionStart != nil && owner == nil && destructor == nil:
		f.b.In(f.conditionStart, func() { f.startLifetime(storage) })
	default:
		f.markLifetime("start", storage)
		atEnd(func() { f.markLifetime("end", storage) })
	}
	if f.initialize(e.X, object); destructor != nil {
		atEnd(func() { f.destroy(object.address, t) })
	}
	return object
}

// temporary builds an rvalue that is destroyed when its full expression ends, unless its slot has an owner.
// Each arm of a conditional is a temporary of its own.
func (f *function) temporary(e ast.Expr, dest slot) {
	switch choice, _ := ast.Bare(e).(*ast.Conditional); {
	case dest.owned:
		f.fill(e, dest)
	case choice != nil && choice.Category == ast.RValue:
		f.share(choice)
		f.choose(choice, func(arm ast.Expr) build.Value { f.temporary(arm, dest); return nil })
	default:
		dest.owned = true
		f.fill(e, dest)
		f.pushCleanup(f.guarded(func() { f.destroy(dest.address, e.Type()) }))
	}
}
