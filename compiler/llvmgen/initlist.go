package llvmgen

import (
	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"golit/compiler/abi"
	"golit/compiler/ast"
	"golit/compiler/layout"
	"golit/compiler/llvm/build"
	"golit/compiler/symbols"
	"golit/compiler/types"
)

// smallList is the size in bytes up to which a list is always stored element by element.
const smallList = 16

// isMostlyZero reports whether three quarters of a large value are plainly zero, so that it pays to clear it first.
func (f *function) isMostlyZero(e ast.Expr, size int64) bool {
	if size <= smallList || f.nonZeroBytes(e)*4 > size {
		return false
	}
	if r := types.As[*types.Record](e.Type().Innermost()); r != nil {
		for _, method := range ast.ClassOf(r).Methods {
			if method.Kind == ast.Constructor && !method.Implicit {
				return false
			}
		}
	}
	return true
}

func (f *function) nonZeroBytes(e ast.Expr) (bytes int64) {
	list, isList := ast.Unparen(e).(*ast.InitList)
	switch {
	case f.isPlainZero(e):
		return 0
	case !isList || !f.isZeroBits(e.Type()):
		return f.layouts.Size(e.Type())
	}
	for _, elem := range list.Elems {
		bytes += f.nonZeroBytes(elem)
	}
	return bytes
}

// isPlainZero reports whether e is a literal zero, converted in ways that leave its bits zero.
func (f *function) isPlainZero(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.Paren:
		return !e.Default && f.isPlainZero(e.X)
	case *ast.IntLit:
		return e.Value == 0 && !e.Computed
	case *ast.FloatLit:
		return e.Value.Sign() == 0 && !e.Value.Signbit()
	case *ast.Zero:
		return f.isZeroBits(e.Type())
	case *ast.Cast:
		switch e.Kind {
		case ast.NullToPointer:
			return f.isZeroBits(e.Type()) && !f.eval.HasSideEffects(e)
		case ast.Load, ast.AddrSpaceCast, ast.IntToSampler, ast.ZeroToOpaque, ast.PointerToInt, ast.PointerToBool:
			return false
		}
		return f.isPlainZero(e.X)
	}
	return false
}

func (f *function) initList(e *ast.InitList, dest slot) {
	t := e.Type()
	if len(e.Elems) == 1 && e.Field == nil && (types.SameUnqualified(e.Elems[0].Type(), t) || t.IsArray() && isStringFor(e.Elems[0], t)) {
		f.fill(e.Elems[0], dest)
		return
	}
	dest = f.ensureSlot(dest, t)
	if t.IsArray() {
		f.initArray(e, dest)
	} else {
		f.initRecord(e, types.As[*types.Record](t), dest)
	}
}

func isStringFor(e ast.Expr, array types.Type) bool {
	_, ok := ast.Unparen(e).(*ast.StringLit)
	return ok && array.Elem().IsInteger()
}

// initElement sets one element of an aggregate that is being initialised.
func (f *function) initElement(e ast.Expr, object lvalue, zeroed bool) {
	_, isZero := e.(*ast.Zero)
	switch {
	case e == nil || isZero:
		f.zeroObject(object, zeroed)
	case zeroed && f.isPlainZero(e):
	case abi.IsAggregate(object.typ):
		f.aggregate(e, slot{address: object.address, volatile: object.volatile, zeroed: zeroed, overlaps: true, owned: true})
	default:
		f.initialize(e, object)
	}
}

func (f *function) initRecord(e *ast.InitList, r *types.Record, dest slot) {
	whole, elems, placed := f.objectAt(dest.address, e.Type()), e.Elems, f.layouts.Record(r)
	whole.volatile = whole.volatile || dest.volatile
	for i, base := range r.Bases {
		at := f.byteOffset(dest.address, placed.Bases[i], "").as(f.recordOf(base.Record).typ)
		overlaps := placed.Bases[i]+f.layouts.Record(base.Record).Size > placed.BaseSize
		f.aggregate(elems[i], slot{address: at, overlaps: overlaps, owned: true, variant: symbols.Base})
	}
	elems = elems[len(r.Bases):]
	if r.Tag == types.Union && e.Field == nil {
		f.zeroObject(whole, dest.zeroed)
		return
	}
	gaps := padding{function: f, whole: whole, wanted: !f.lang.IsCXX() && !dest.zeroed}
	for _, field := range r.Fields {
		if r.Tag == types.Union && field != e.Field || field.BitField && field.Name == "" {
			continue
		}
		if len(elems) == 0 && field.Type.IsArray() && !field.Type.IsComplete() {
			break
		}
		var elem ast.Expr
		if len(elems) > 0 {
			elem, elems = elems[0], elems[1:]
		}
		if r.Tag != types.Union {
			gaps.clearBefore(field)
		}
		f.initElement(elem, f.fieldToInitialize(whole, field), dest.zeroed)
		if r.Tag == types.Union {
			gaps.next = f.layouts.Size(field.Type)
		}
	}
	gaps.clearTo(placed.Size)
}

// A padding clears the bytes between the fields of a record, which C promises to be zero after a list.
type padding struct {
	*function
	whole  lvalue
	wanted bool
	next   int64 // the first byte that has not been set
}

func (p *padding) at(offset int64) address {
	at := p.whole.address
	if offset > 0 {
		at.ptr, at.align = p.b.GEP(build.I8, at.ptr, 0, "", p.intPtr(offset)), layout.AlignAt(at.align, offset)
	}
	return at
}

func (p *padding) clearTo(end int64) {
	if p.wanted && end > p.next {
		p.memset(p.at(p.next), 0, build.Int(build.I64, end-p.next), false)
	}
}

// clearBefore clears up to a field, and the whole storage of a bit-field that is the first in it.
func (p *padding) clearBefore(field *types.Field) {
	if !field.BitField {
		p.clearTo(p.layouts.Offset(field))
		p.next = p.layouts.Offset(field) + p.layouts.Size(field.Type)
		return
	}
	unit := p.recordOf(field.Record()).fields[field.Index]
	if end := unit.storage + int64(unit.storageBits/8); p.wanted && end > p.next {
		p.clearTo(unit.storage)
		p.storeRaw(build.Null(build.IntType(unit.storageBits)), p.at(unit.storage))
		p.next = end
	}
}

func (f *function) initArray(e *ast.InitList, dest slot) {
	t := e.Type()
	elem, count, length := t.Elem(), int64(len(e.Elems)), types.As[*types.Array](t).Len
	size := f.layouts.Size(elem)
	if count*size > smallList && destructorOf(elem) == nil && f.copyConstantList(e, dest) {
		return
	}
	first := address{dest.ptr, f.memoryType(elem), layout.AlignAt(dest.align, size)}
	at := first
	for i, x := range e.Elems {
		if i > 0 {
			at.ptr = f.b.GEP(first.elem, first.ptr, build.InBounds, "arrayinit.element", f.intPtr(int64(i)))
		}
		f.initElement(x, f.objectAt(at, elem), dest.zeroed)
	}
	if count >= length || dest.zeroed && isTrivialFiller(e.Filler) && f.isZeroBits(elem) {
		return
	}
	if count > 0 {
		at.ptr = f.b.GEP(first.elem, first.ptr, build.InBounds, "arrayinit.start", f.intPtr(count))
	}
	end := f.b.GEP(first.elem, first.ptr, build.InBounds, "arrayinit.end", f.intPtr(length))
	before, body, done := f.b.Block, build.NewBlock("arrayinit.body"), build.NewBlock("arrayinit.end")
	f.startBlock(body)
	current := f.b.Phi(at.ptr.Type(), "arrayinit.cur")
	current.Add(at.ptr, before)
	f.scoped(func() { f.initElement(e.Filler, f.objectAt(address{current, at.elem, at.align}, elem), dest.zeroed) })
	next := f.b.GEP(first.elem, current, build.InBounds, "arrayinit.next", f.intPtr(1))
	f.b.CondBr(f.b.Compare("eq", next, end, "arrayinit.done"), done, body)
	current.Add(next, f.b.Block)
	f.startBlock(done)
}

func isTrivialFiller(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.InitList:
		if e.Field != nil && len(e.Elems) == 1 {
			_, zero := e.Elems[0].(*ast.Zero)
			return zero
		}
		return len(e.Elems) == 0 && isTrivialFiller(e.Filler)
	case *ast.Construct:
		return e.Constructor.Trivial && len(e.Args) == 0
	case *ast.Zero, nil:
		return true
	}
	return false
}

// copyConstantList copies an array from a global, if its list is constant.
func (f *function) copyConstantList(e *ast.InitList, dest slot) bool {
	t := e.Type()
	c, ok := f.tryConstant(e, t)
	if !ok {
		return false
	}
	global := f.module.NewGlobal("constinit", c.Type(), f.target.AddrSpace(f.symbols.LiteralSpace()))
	global.Init, global.Immutable, global.Linkage, global.Align = c, true, enum.LinkagePrivate, ir.Align(f.alignOf(t))
	f.copyAggregate(dest, f.pointee(global, t), t)
	return true
}
