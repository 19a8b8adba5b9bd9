package cirgen

import (
	"golit/compiler/ast"
	"golit/compiler/layout"
	"golit/compiler/symbols"
	"golit/compiler/types"
)

func isAggregate(t types.Type) bool { return t.IsRecord() || t.IsArray() }

// isTrivialDefault reports whether e leaves an object uninitialised.
func isTrivialDefault(e ast.Expr) bool {
	c, ok := e.(*ast.Construct)
	return ok && c.Constructor.Trivial && len(c.Args) == 0 && !c.ZeroFirst
}

// initialize evaluates e into an object, or binds a reference to it.
func (f *function) initialize(at address, e ast.Expr) {
	switch {
	case at.elem.IsReference():
		f.store(f.pointer(f.address(e), at.elem), at)
	case !isAggregate(at.elem):
		f.store(f.rvalue(e), at)
	default:
		f.aggregate(at, ast.Unparen(e))
	}
}

func (f *function) aggregate(at address, e ast.Expr) {
	switch e := e.(type) {
	case *ast.InitList:
		f.list(at, e)
	case *ast.StringLit:
		f.store(f.constant(f.stringAttr(e), e.Type()), at)
	case *ast.Zero:
		f.clear(at)
	case *ast.Construct:
		f.construct(at, e)
	case *ast.CompoundLit:
		f.initialize(at, e.Init)
	case *ast.Conditional:
		f.do("cir.if %v %v else %v", f.condition(e.Cond),
			f.lexical(func() { f.initialize(at, e.Then) }), f.lexical(func() { f.initialize(at, e.Else) }))
	case *ast.Cast:
		if e.Kind != ast.Load && e.Kind != ast.NoOp {
			f.refuse(e.Pos, "this conversion")
		}
		f.initialize(at, e.X)
	case *ast.Binary:
		f.discard(e.X)
		f.initialize(at, e.Y)
	case *ast.Assign:
		_, assigned := f.assign(e)
		f.copy(assigned.address, at)
	case *ast.Member:
		f.copy(f.member(e), at)
	default:
		f.callOrCopy(at, e)
	}
}

func (f *function) callOrCopy(at address, e ast.Expr) {
	switch call, isCall := e.(*ast.Call); {
	case e.Info().Category != ast.RValue:
		f.copy(f.address(e), at)
	case isCall:
		f.store(f.call(call), at)
	default:
		f.refuse(e.Info().Pos, "this expression")
	}
}

func (f *function) clear(at address) { f.store(f.constant(f.zero(at.elem), at.elem), at) }

func (f *function) copy(from, to address) {
	if from.space != to.space {
		f.store(f.load(from), to)
		return
	}
	f.do("cir.copy %v to %v : %v", from.ptr, to.ptr, to.ptr.typ)
}

func (f *function) list(at address, e *ast.InitList) {
	r := types.As[*types.Record](at.elem)
	switch {
	case r == nil:
		f.arrayList(at, e)
	case len(e.Elems) == 0:
		f.clear(at)
	case e.Field != nil:
		f.initialize(f.field(at, e.Field), e.Elems[0])
	default:
		for i, elem := range e.Elems {
			f.initialize(f.field(at, r.Fields[i]), elem)
		}
	}
}

// arrayList sets the elements that are listed, after clearing an array that has others.
func (f *function) arrayList(at address, e *ast.InitList) {
	if int64(len(e.Elems)) < types.As[*types.Array](at.elem).Len {
		if v, ok := f.Eval.Fold(e.Filler); !ok || f.attr(v, e.Filler.Type(), e.Pos) != f.zero(e.Filler.Type()) {
			f.refuse(e.Pos, "an array whose other elements are not zero")
		}
		f.clear(at)
	}
	first := f.decay(at)
	for i, elem := range e.Elems {
		slot := first
		if i > 0 {
			slot.ptr = f.stride(first.ptr, f.integer(int64(i), f.indexType()))
			slot.align = layout.AlignAt(first.align, int64(i)*f.Layouts.Size(first.elem))
		}
		f.initialize(slot, elem)
	}
}

func (f *function) construct(at address, e *ast.Construct) {
	if e.ZeroFirst {
		f.clear(at)
	}
	switch ctor := e.Constructor; {
	case ctor.Trivial && len(e.Args) == 0:
	case ctor.Trivial:
		f.copy(f.address(e.Args[0]), at)
	case at.elem.IsArray():
		f.refuse(e.Pos, "constructing an array")
	default:
		this := f.pointer(at, symbols.ThisType(ctor))
		f.callFunc(f.Func(ctor, symbols.Whole), append([]*value{this}, f.arguments(ctor.Signature(), e.Args)...))
	}
}
