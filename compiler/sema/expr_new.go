package sema

import (
	"cmp"
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// declareAllocators declares the global operators new and delete that the source has not, for each side.
func (c *Checker) declareAllocators() {
	if c.hasAllocators || c.lang.IsOpenCL() {
		return
	}
	c.hasAllocators = true
	pointer, void := types.PointerTo(types.Void.Type()), types.Void.Type()
	for _, suffix := range [...]lang.Op{"", "[]"} {
		c.declareAllocator("new"+suffix, &types.Func{Result: pointer, Params: []types.Type{c.sizeType()}})
		c.declareAllocator("delete"+suffix, &types.Func{Result: void, Params: []types.Type{pointer}, NoExcept: true})
		if c.lang.SizedDeallocation {
			c.declareAllocator("delete"+suffix, &types.Func{Result: void, Params: []types.Type{pointer, c.sizeType()}, NoExcept: true})
		}
	}
}

func (c *Checker) declareAllocator(op lang.Op, sig *types.Func) {
	name, sides := "operator "+string(op), []lang.Side{lang.SideHost}
	if c.lang.CUDA {
		sides = append(sides, lang.SideDevice)
	}
	for _, side := range sides {
		if slices.ContainsFunc(c.file.names[name], func(e types.Entity) bool {
			f, ok := e.(*ast.Func)
			return ok && f.Signature().SameParams(sig) && (f.Side == side || f.Side == lang.SideHostDevice)
		}) {
			continue
		}
		f := &ast.Func{Op: op, Side: side}
		f.Name, f.Type, f.Implicit, f.Linkage = name, types.Of(sig), true, ast.External
		if f.Params = unnamedParams(f); c.lang.CUDA {
			setImplicitSide(f, side)
		}
		c.file.add(f)
	}
}

// allocators finds an operator new or delete for objects of type t: its class's, or else the global ones.
func (c *Checker) allocators(op string, t types.Type, global bool) found {
	if r := types.As[*types.Record](t.Innermost()); r != nil && !global {
		if own := c.lookupMember(r, "operator "+op); len(own) > 0 {
			return own
		}
	}
	c.declareAllocators()
	return c.file.names["operator "+op]
}

func (c *Checker) newExpr(e *syntax.New) ast.Expr {
	result := &ast.New{ExprInfo: ast.ExprInfo{Range: e.Range, Pos: e.Begin}}
	t, placement := c.allocatedType(e, result), c.exprList(e.Placement)
	init := e.Init
	if hasAuto(t) && len(init.Args) == 1 {
		value := c.expr(init.Args[0])
		init.Args, t = []syntax.Expr{checked(value)}, c.deduceAuto(t, value)
	}
	if !t.Valid() || invalid(placement...) || !c.isAllocatable(e.Type.Begin, t) || !c.chooseAllocator(e, result, t, placement) {
		return bad(e.Range)
	}
	result.Typ = types.PointerTo(c.patternPointee(t))
	if result.Count != nil {
		if init.Style == syntax.BraceInit {
			c.diags.NotImplemented(init.Begin, "a braced initializer for a new array")
		}
		c.destructor(e.Begin, t)
	}
	if result.Init = c.initializeAsWritten(initialization{pos: e.Type.Begin, t: t, what: initializingNew}, init); result.Init != nil && invalid(result.Init) {
		return bad(e.Range)
	}
	return result
}

// allocatedType returns the type of one new object, and sets the count of an array.
func (c *Checker) allocatedType(e *syntax.New, result *ast.New) types.Type {
	written, declarator := *e.Type, *e.Type.Declarator
	n := len(declarator.Chunks)
	if n == 0 || declarator.Chunks[n-1].Kind != syntax.ArrayChunk {
		return c.typeName(e.Type)
	}
	size := declarator.Chunks[n-1].Size
	if size == nil {
		c.diags.NotImplemented(e.Begin, "a new array with no size")
	}
	count := c.toIntegral(c.expr(size))
	if !invalid(count) && !count.Type().IsInteger() && c.lang.CPlusPlus < 2014 {
		c.report(size.Span().Begin, diag.NewSizeNotInteger, count.Type())
		return types.Type{}
	}
	if result.Count = c.convert(count, c.sizeType(), initializingTemporary); invalid(result.Count) {
		return types.Type{}
	}
	declarator.Chunks, written.Declarator = declarator.Chunks[:n-1], &declarator
	return c.typeName(&written)
}

func (c *Checker) isAllocatable(pos source.Pos, t types.Type) bool {
	switch {
	case t.IsFunc() || t.IsReference():
		c.report(pos, diag.NewOfNonObject, t, t.IsReference())
	case hasAuto(t):
		c.report(pos, diag.NewAutoNeedsArgument, t)
	default:
		return c.requireComplete(pos, t, diag.NewOfIncomplete, t) && c.requireConcrete(pos, t, "")
	}
	return false
}

func (c *Checker) chooseAllocator(e *syntax.New, result *ast.New, t types.Type, placement []ast.Expr) bool {
	op := "new"
	if result.Count != nil {
		op = "new[]"
	}
	args := append([]ast.Expr{&ast.IntLit{ExprInfo: infoAt(e.Begin, c.sizeType(), ast.RValue), Computed: true}}, placement...)
	set, entities := &candidateSet{pos: e.Begin}, c.allocators(op, t, e.Global)
	if len(entities) == 0 {
		c.report(e.Begin, diag.OpenCLDefaultAllocator, len(placement) > 0, "new")
		return false
	}
	c.addCandidates(set, entities, nil, args)
	best, how := c.bestCandidate(set)
	if how != resolved {
		c.overloadError(set, how, func() { c.report(e.Begin, callErrors(how), false, diag.Name("operator "+op), e.Range) })
		return false
	}
	c.checkAccess(e.Begin, nil, best.fn)
	c.useFunc(e.Begin, best.fn)
	converted, ok := c.arguments(e.Range, best.fn, best.fn.Signature(), args)
	if ok {
		result.Allocator, result.Placement = best.fn, converted[1:]
	}
	return ok
}

func (c *Checker) deleteExpr(e *syntax.Delete) ast.Expr {
	x := c.toOnlyConversion(c.resolveSet(c.expr(e.X)), types.Type.IsPointer)
	if invalid(x) {
		return x
	}
	if t := decayedType(x.Type()); !t.IsPointer() || t.Elem().IsFunc() {
		c.report(e.Begin, diag.CannotDelete, x.Type(), x.Info().Range)
		return bad(e.Range)
	}
	result := &ast.Delete{ExprInfo: ast.ExprInfo{Range: e.Range, Pos: e.Begin, Typ: types.Void.Type()}, X: c.rvalue(x), Array: e.Array}
	t, op := result.X.Type().Elem(), "delete"
	if e.Array {
		op = "delete[]"
	}
	if t.IsVoid() {
		c.report(e.Begin, diag.DeleteVoidPointer, result.X.Type(), x.Info().Range)
	} else if c.requireComplete(e.Begin, t, diag.DeleteIncomplete, t) {
		result.Destructor = c.destructor(e.Begin, t)
		if r := types.As[*types.Record](t); c.isAbstract(r) && !ast.ClassOf(r).Destructor.Virtual {
			c.report(e.Begin, diag.DeleteAbstract, t)
		}
	}
	if result.Deallocator = c.chooseDeallocator(e.Begin, c.allocators(op, t, e.Global), t, e.Array && result.Destructor == nil); result.Deallocator == nil {
		return bad(e.Range)
	}
	c.useFunc(e.Begin, result.Deallocator)
	return result
}

// chooseDeallocator picks a usual operator delete, or returns nil after an error.
func (c *Checker) chooseDeallocator(pos source.Pos, entities found, t types.Type, sizeUnknown bool) *ast.Func {
	var usual []*ast.Func
	for _, e := range entities {
		if f, ok := e.(*ast.Func); ok && c.isUsualDeallocator(f) && (!c.lang.CUDA || c.preference(f) != preferNever) {
			usual = append(usual, f)
		}
	}
	usual = keepBest(usual, func(a, b *ast.Func) int {
		wantsSize := !types.IsMember(a) && t.IsComplete() && !sizeUnknown
		bySize := preferTrue(len(a.Params) == 2 == wantsSize, len(b.Params) == 2 == wantsSize)
		return cmp.Or(preferTrue(c.isOnThisSide(a), c.isOnThisSide(b)), bySize, c.compareSides(a, b))
	})
	switch {
	case len(entities) == 0:
		c.report(pos, diag.OpenCLDefaultAllocator, false, "delete")
	case len(usual) == 0:
		c.report(pos, diag.NoSuitableDeallocator, entities[0], entities[0].Naming().Parent)
		for _, e := range entities {
			c.report(e.Naming().Pos, diag.NamedMemberHere, e)
		}
	case usual[0].Deleted:
		c.reportDeletedUse(pos, usual[0])
	default:
		c.checkAccess(pos, nil, usual[0])
		return usual[0]
	}
	return nil
}

func (c *Checker) isUsualDeallocator(f *ast.Func) bool {
	params := f.Signature().Params
	return len(params) == 1 || len(params) == 2 && types.SameUnqualified(params[1], c.sizeType()) && (types.IsMember(f) || c.lang.SizedDeallocation)
}

func (c *Checker) isOnThisSide(f *ast.Func) bool {
	return !c.lang.CUDA || c.preference(f) > preferWrongSide
}
