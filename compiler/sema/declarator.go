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

// A declared is what the specifiers and one declarator say together.
type declared struct {
	*syntax.InitDeclarator
	spec    *specified
	name    string
	in      *scope // where it belongs: the scope that its qualifier names, or else the current one
	typ     types.Type
	params  []*ast.Var     // of a function declarator
	attrs   []*syntax.Attr // all that were written anywhere in it
	broken  bool           // has drawn an error; typ is then a stand-in
	isParam bool
}

// qualified reports whether the declared name has a qualifier.
func (d *declared) qualified() bool { return d.Name != nil && !d.Name.IsSimple() }

func (d *declared) nameKind() syntax.NameKind {
	if d.Name == nil {
		return syntax.PlainName
	}
	return d.Name.Kind
}

// subject names the declaration in a message about its type.
func (d *declared) subject() string {
	if d.name == "" {
		return "type name"
	}
	return d.name
}

// fail reports an error that makes the declaration invalid.
func (c *Checker) fail(d *declared, pos source.Pos, kind diag.Kind, args ...any) {
	c.report(pos, kind, args...)
	d.broken = true
}

// typeName resolves a written type.
func (c *Checker) typeName(t *syntax.TypeName) types.Type {
	d := c.declarator(c.specifiers(t.Spec), &syntax.InitDeclarator{Declarator: t.Declarator})
	if d.broken {
		return types.Type{}
	}
	c.rejectDeclAttrs(d.attrs)
	return d.typ
}

// declarator derives a declaration's name and type.
func (c *Checker) declarator(spec *specified, written *syntax.InitDeclarator) *declared {
	d := &declared{InitDeclarator: written, spec: spec, in: c.scope.home()}
	if d.qualified() {
		if in, ok := c.qualifier(d.Name); ok {
			d.in = in
			defer c.leave(c.reenter(in))
		} else {
			d.broken = true
		}
	}
	c.derive(d)
	return d
}

func (c *Checker) derive(d *declared) {
	d.attrs = slices.Clip(d.spec.Attrs)
	d.broken = d.broken || d.Invalid || d.spec.unsupported && d.spec.storage != "typedef"
	t := d.orStandIn(c.startingType(d))
	for i, chunk := range d.Chunks {
		d.attrs = append(d.attrs, chunk.Attrs...)
		if i > 0 && isReferenceChunk(chunk) && isReferenceChunk(d.Chunks[i-1]) {
			c.report(chunk.Pos, diag.ReferenceToReference, d.name != "", d.name)
		}
		t, d.params = c.deriveChunk(t, chunk, d)
		t = d.orStandIn(t)
	}
	if d.spec.Pipe != 0 {
		pipe := &types.Pipe{Elem: t}
		if writtenAccess(d.spec.Attrs) == lang.WriteOnly {
			pipe.Access = lang.WriteOnly
		}
		t = d.orStandIn(c.typeAttrs(types.Of(pipe), d.spec.Attrs))
	}
	d.attrs = append(d.attrs, d.Attrs...)
	d.typ = c.functionAttrs(d.orStandIn(c.typeAttrs(t, d.Attrs)), d.attrs)
}

func (d *declared) orStandIn(t types.Type) types.Type {
	if !t.Valid() {
		d.broken = true
		return types.Int.Type()
	}
	return t
}

// startingType sets d's name, and returns the type that its chunks apply to.
func (c *Checker) startingType(d *declared) types.Type {
	if d.nameKind() == syntax.ConversionName {
		t := c.typeName(d.Name.Type)
		d.name = c.conversionName(t)
		return t
	}
	if d.Name != nil {
		d.name = c.nameOf(d.Name.NamePart)
	}
	switch {
	case d.nameKind() == syntax.ConstructorName, d.nameKind() == syntax.DestructorName:
		return types.Void.Type()
	case !d.spec.hasType():
		return c.missingType(d.spec, d.Pos)
	}
	return d.spec.typ
}

// deriveChunk applies one step of a declarator to t. For a function it also returns the parameters.
func (c *Checker) deriveChunk(t types.Type, chunk *syntax.Chunk, d *declared) (types.Type, []*ast.Var) {
	switch chunk.Kind {
	case syntax.FuncChunk:
		return c.functionType(t, chunk, d)
	case syntax.ArrayChunk:
		return c.arrayChunk(t, chunk, d), nil
	case syntax.PointerChunk:
		t = c.pointerChunk(t, chunk.Pos, d)
	case syntax.BlockChunk:
		t = c.blockChunk(t, chunk.Pos)
	case syntax.MemberPointerChunk:
		t = c.memberPointerChunk(t, chunk)
	default:
		t = c.referenceChunk(t, chunk)
	}
	if !t.Valid() {
		return t, nil
	}
	return c.typeAttrs(c.qualify(t, &chunk.Qualifiers), chunk.Attrs), nil
}

func (c *Checker) pointerChunk(t types.Type, pos source.Pos, d *declared) types.Type {
	if t.IsReference() {
		c.report(pos, diag.PointerToReference, d.subject(), t)
		return types.Type{}
	}
	if c.lang.IsOpenCL() && isOpenCLHandle(t) {
		c.fail(d, d.Pos, diag.OpenCLPointerTo, t)
	}
	if !c.allowsPointee(pos, t, false) {
		return types.Type{}
	}
	return types.PointerTo(c.withPointeeSpace(t))
}

func isReferenceChunk(chunk *syntax.Chunk) bool {
	return chunk.Kind == syntax.LValueRefChunk || chunk.Kind == syntax.RValueRefChunk
}

func (c *Checker) referenceChunk(t types.Type, chunk *syntax.Chunk) types.Type {
	if chunk.Const != 0 {
		c.report(chunk.Const, diag.QualifiedReference, "const")
	}
	if chunk.Volatile != 0 {
		c.report(chunk.Volatile, diag.QualifiedReference, "volatile")
	}
	rvalue := chunk.Kind == syntax.RValueRefChunk
	if inner := types.As[*types.Reference](t); inner != nil {
		return types.Of(&types.Reference{Elem: inner.Elem, RValue: rvalue && inner.RValue})
	}
	if t.IsVoid() {
		c.report(chunk.Pos, diag.ReferenceToVoid)
		return types.Type{}
	}
	if !c.allowsPointee(chunk.Pos, t, true) {
		return types.Type{}
	}
	return types.Of(&types.Reference{Elem: c.withPointeeSpace(t), RValue: rvalue})
}

func (c *Checker) blockChunk(t types.Type, pos source.Pos) types.Type {
	if !c.lang.Blocks {
		c.report(pos, diag.BlockLiteralsDisabled, c.lang.IsOpenCL())
	}
	if !t.IsFunc() {
		c.report(pos, diag.BlockOfNonFunction)
		return types.Type{}
	}
	return types.Of(&types.BlockPointer{Elem: c.withPointeeSpace(t)}).With(types.Quals{Const: c.lang.IsOpenCL()})
}

func (c *Checker) memberPointerChunk(t types.Type, chunk *syntax.Chunk) types.Type {
	class := c.namedType(chunk.Class)
	if !class.Valid() || !c.allowsPointee(chunk.Pos, t, false) {
		return types.Type{}
	}
	if !class.IsRecord() {
		c.report(chunk.Pos, diag.MemberPointerToNonClass, class)
		return types.Type{}
	}
	return types.Of(&types.MemberPointer{Class: class, Elem: t})
}

func (c *Checker) arrayChunk(elem types.Type, chunk *syntax.Chunk, d *declared) types.Type {
	var size ast.Expr
	if chunk.Size != nil {
		size = c.constantExpr(chunk.Size)
	}
	if chunk.Static || chunk.Const != 0 || chunk.Volatile != 0 || chunk.Restrict != 0 {
		what := "type qualifier"
		if chunk.Static {
			what = "'static'"
		}
		if c.lang.IsCXX() {
			c.report(chunk.Pos, diag.ArrayModifierInCXX, chunk.Static)
		} else if !d.isParam {
			c.fail(d, chunk.Pos, diag.ArrayModifierOutsidePrototype, what)
		} else if chunk != d.Chunks[len(d.Chunks)-1] {
			c.fail(d, chunk.Pos, diag.ArrayModifierNotOutermost, what)
		}
	}
	if chunk.Star && !d.isParam {
		c.fail(d, chunk.Pos, diag.StarOutsidePrototype)
	} else if chunk.Star && c.lang.IsOpenCL() {
		c.fail(d, chunk.Pos, diag.OpenCLVLA)
	}
	if !c.allowsElement(chunk.Pos, elem, d) {
		return types.Type{}
	}
	array := &types.Array{Elem: elem, Len: types.Unbounded}
	if size != nil && !c.setLength(array, size, d) || array.Len == types.Variable && !c.allowsVariableLength(chunk.Pos, size) {
		return types.Type{}
	}
	if inner := elem.Innermost(); c.lang.IsOpenCL() && isOpenCLHandle(inner) {
		c.report(chunk.Pos, diag.OpenCLArrayOf, inner)
		return types.Type{}
	}
	return types.Of(array)
}

func (c *Checker) allowsElement(pos source.Pos, elem types.Type, d *declared) bool {
	switch array := types.As[*types.Array](elem); {
	case elem.IsReference():
		c.report(pos, diag.ArrayOfReferences, d.subject(), elem)
	case elem.IsFunc():
		c.report(pos, diag.ArrayOfFunctions, d.subject(), elem)
	case types.Is[*types.Auto](elem):
		c.report(pos, diag.ArrayOfAuto, d.subject(), elem)
	case c.lang.IsCXX() && !elem.IsVoid() && (array == nil || array.Len != types.Unbounded):
		return true
	default:
		return c.requireComplete(pos, elem, diag.ArrayOfIncomplete, elem)
	}
	return false
}

// setLength gives an array its constant or variable length.
func (c *Checker) setLength(array *types.Array, size ast.Expr, d *declared) bool {
	if size = c.rvalue(size); invalid(size) {
		return false
	}
	at := size.Info()
	if c.lang.IsCXX() && size.Type().IsRecord() {
		size = c.convert(size, types.FromTarget(c.target.SizeType).Unsigned().Type(), initializingTemporary)
	}
	if !size.Type().IsInteger() {
		if !invalid(size) {
			c.report(at.Begin, diag.ArraySizeNotInteger, size.Type(), at.Range)
		}
		return false
	}
	n, folds := c.eval.Int(size)
	if !folds || !c.isIntegerConstant(size) && !c.foldsLength(size, d) {
		array.Len, array.Size, array.SizeText = types.Variable, size, c.sourceText(at.Range)
		return true
	}
	switch {
	case n < 0 && size.Type().IsSigned() && d.name != "":
		c.report(at.Begin, diag.NegativeNamedArray, d.name, at.Range)
	case n < 0 && size.Type().IsSigned():
		c.report(at.Begin, diag.NegativeArray, at.Range)
	case c.tooLarge(array.Elem, uint64(n)):
		c.report(at.Begin, diag.ArrayTooLarge, groupedDigits(fmt.Sprint(uint64(n))), at.Range)
	default:
		if array.Len = n; n == 0 {
			c.report(at.Begin, diag.ZeroSizeArray, at.Range)
		}
		return true
	}
	return false
}

// isIntegerConstant reports whether the language, and not just folding, makes e a constant.
func (c *Checker) isIntegerConstant(e ast.Expr) bool {
	if c.lang.CPlusPlus >= 2011 {
		return c.eval.Evaluate(e).Constant()
	}
	return c.eval.NonICE(e) == nil
}

// foldsLength reports whether a length that merely folds counts as constant: where no array can vary.
func (c *Checker) foldsLength(size ast.Expr, d *declared) bool {
	if c.lang.IsOpenCL() {
		return true
	}
	if c.scope.isLocal() && d.spec.storage != "static" && d.Init.Style == syntax.NoInit {
		return false
	}
	c.report(d.Pos, diag.VLAFolded, size.Info().Range)
	return true
}

func (c *Checker) tooLarge(elem types.Type, n uint64) bool {
	limit := uint64(1)<<min(8*c.target.PointerSize(lang.Default), 61) - 1
	if c.lang.IsOpenCL() {
		limit = uint64(1)<<min(8*c.target.PointerSize(lang.Global), 61) - 1
	}
	if elem.IsComplete() && !isVariablyModified(elem) {
		limit /= uint64(max(c.layouts.Size(elem), 1))
	}
	return n > limit
}

func (c *Checker) allowsVariableLength(pos source.Pos, size ast.Expr) bool {
	at := size.Info()
	switch {
	case c.lang.IsOpenCL() && c.lang.IsCXX():
		c.rejectNonConstant(size, c.eval.Evaluate(size), diag.ArraySizeNotConstant)
		return false
	case c.lang.IsOpenCL():
		c.report(at.Begin, diag.OpenCLVLA, at.Range)
		return false
	case c.lang.IsCXX():
		c.reportVLAInCXX(size)
	case c.lang.C < 1999:
		c.report(at.Begin, diag.VLAExtension, at.Range)
	default:
		c.report(at.Begin, diag.VLAUsed, at.Range)
	}
	if c.lang.CUDA && !c.target.HasVLA && c.fn != nil {
		c.deviceReport(pos, diag.CUDAVLA, c.fn.decl.Side)
	} else if !c.lang.CUDA && !c.target.HasVLA {
		c.report(pos, diag.VLAUnsupported)
	}
	return true
}

func (c *Checker) reportVLAInCXX(size ast.Expr) {
	kind := diag.VLAInCXX
	if c.lang.GNU {
		kind.Default = diag.Pedantic
	}
	c.report(size.Info().Begin, kind, size.Info().Range)
	c.constantNotes(c.eval.Evaluate(size))
}

// isVariablyModified reports whether t is, or is derived from, a variable-length array.
func isVariablyModified(t types.Type) bool {
	for ; t.Valid(); t = t.Elem() {
		if array := types.As[*types.Array](t); array != nil && array.Len == types.Variable {
			return true
		}
	}
	return false
}
