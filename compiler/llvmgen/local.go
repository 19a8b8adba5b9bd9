package llvmgen

import (
	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"

	"golit/compiler/abi"
	"golit/compiler/ast"
	"golit/compiler/llvm/build"
	"golit/compiler/symbols"
)

// A constant larger than smallConstant bytes is set with memset if that and at most fewStores stores will do.
const (
	smallConstant = 32
	fewStores     = 6
)

// declare writes the declaration of a variable in a function.
func (f *function) declare(v *ast.Var) {
	switch {
	case v.Kind == ast.GlobalVar:
		return
	case !v.IsAutomatic():
		f.defineStaticLocal(f, v)
		return
	case v.Init != nil && isVariableArray(v.Type):
		f.unsupported(v.Pos, "initialising a variable-length array")
	case v.Attrs.Has("cleanup") || v.Attrs.Has("annotate") || v.Attrs.Has("blocks"):
		f.unsupported(v.Pos, "this attribute on a local variable")
	}
	f.evaluateLengths(v.Pos, v.Type)
	home := f.placeLocal(v)
	f.locals[v] = home
	if v.Init != nil && f.b.Block != nil {
		f.initLocal(v, home)
	}
	if v.Destructor != nil && f.b.Block != nil {
		f.destroyLocal(v, home)
	}
}

func (f *function) placeLocal(v *ast.Var) address {
	if isVariableArray(v.Type) {
		return f.placeVariableArray(v)
	}
	if v.NRVO {
		home := f.frameAddress(f.result, v.Type.Space())
		if v.Destructor != nil {
			if f.returned == nil {
				f.returned = map[*ast.Var]address{}
			}
			f.returned[v] = f.alloca(build.I1, 1, "nrvo")
			f.storeRaw(build.Bool(false), f.returned[v])
		}
		return home
	}
	slot := f.stackSlot(f.memoryType(v.Type), f.layouts.VarAlign(v), v.Name)
	home := f.frameAddress(slot, v.Type.Space())
	// In C a jump back over the declaration keeps the variable alive.
	afterLabel := !f.lang.IsCXX() && len(*f.scopeLabels) > 0
	if f.b.Block != nil && !f.bypassed[v] && !afterLabel {
		f.startLifetime(slot)
	}
	return home
}

func (f *function) initLocal(v *ast.Var, home address) {
	if construct, ok := v.Init.(*ast.Construct); ok && construct.Constructor.Trivial && len(construct.Args) == 0 && !construct.ZeroFirst {
		return
	}
	object := f.objectAt(home, v.Type)
	aggregate := v.Type.IsArray() || v.Type.IsRecord()
	if v.Constexpr || aggregate && !v.NonPOD && f.eval.NonConstant(v.Init) == nil {
		if c, ok := f.tryInitializer(v); ok && aggregate {
			f.storeConstant(v, c, object)
			return
		} else if ok {
			f.storeStored(c, object)
			return
		}
	}
	f.initializeFull(v.Init, object)
}

// initializeFull is initialize for a full expression. Its temporaries end before a scalar is stored.
func (f *function) initializeFull(e ast.Expr, object lvalue) {
	var x build.Value
	f.scoped(func() { x = f.initialValueOf(e, object) })
	if x != nil {
		f.initScalar(x, object)
	}
}

// initialize gives an object, or a reference, its first value.
func (f *function) initialize(e ast.Expr, object lvalue) {
	if x := f.initialValueOf(e, object); x != nil {
		f.initScalar(x, object)
	}
}

// initialValueOf builds an aggregate in place, and otherwise returns the value to store.
func (f *function) initialValueOf(e ast.Expr, object lvalue) build.Value {
	switch {
	case object.typ.IsReference():
		return f.lvalue(e).ptr
	case abi.IsAggregate(object.typ):
		f.aggregate(e, slot{address: object.address, volatile: object.volatile, owned: true})
		return nil
	}
	return f.scalar(e)
}

// storeConstant fills an array or a record with a constant.
func (f *function) storeConstant(v *ast.Var, c build.Constant, object lvalue) {
	size := f.module.Layout.Size(c.Type())
	fill := func(b int64) { f.memset(object.address, b, f.intPtr(size), object.volatile) }
	budget := fewStores
	switch repeated, uniform := repeatedByte(c, f.module.Layout); {
	case size == 0:
	case build.IsNull(c) || size > smallConstant && isSparse(c, &budget):
		fill(0)
		f.storeNonZero(c, object.as(c.Type()), object.volatile)
	case size > smallConstant && uniform:
		fill(repeated)
	default:
		template := f.template(v, c, object.align)
		f.memcpy(object.address, address{template, c.Type(), object.align}, f.intPtr(size), object.volatile)
	}
}

func hasParts(c build.Constant) bool { return build.IsStruct(c.Type()) || build.IsArray(c.Type()) }

// isSparse reports whether c has no more scalars that are not zero than the budget, which it spends.
func isSparse(c build.Constant, budget *int) bool {
	switch {
	case build.IsNull(c) || build.IsUndef(c):
		return true
	case !hasParts(c):
		_, isAddress := c.(*ir.Global)
		_, isFunc := c.(*build.Func)
		*budget--
		return *budget >= 0 && !isAddress && !isFunc
	}
	for i := range build.Len(c.Type()) {
		if !isSparse(build.Element(c, i), budget) {
			return false
		}
	}
	return true
}

func (f *function) storeNonZero(c build.Constant, at address, volatile bool) {
	switch {
	case build.IsNull(c) || build.IsUndef(c):
	case !hasParts(c):
		f.storeRaw(c, at).Volatile = volatile
	default:
		for i := range build.Len(c.Type()) {
			if part := build.Element(c, i); !build.IsNull(part) && !build.IsUndef(part) {
				f.storeNonZero(part, f.elementWith(at, i, build.InBounds, ""), volatile)
			}
		}
	}
}

// repeatedByte returns the byte that every defined byte of c equals, if there is one.
func repeatedByte(c build.Constant, data *build.Layout) (b int64, ok bool) {
	b = -1
	same := func(next int64) bool {
		ok := b < 0 || b == next
		b = next
		return ok
	}
	var walk func(c build.Constant) bool
	walk = func(c build.Constant) bool {
		if float, ok := c.(*build.FloatConst); ok {
			c = build.BigInt(build.IntType(build.Bits(c.Type())), float.Encode())
		}
		if n, ok := c.(*constant.Int); ok {
			for _, each := range build.Unsigned(n).FillBytes(make([]byte, data.StoreSize(n.Typ))) {
				if !same(int64(each)) {
					return false
				}
			}
			return true
		}
		if build.IsUndef(c) || build.IsNull(c) {
			return build.IsUndef(c) || same(0)
		}
		for i := range build.Len(c.Type()) {
			if part := build.Element(c, i); part == nil || !walk(part) {
				return false
			}
		}
		return build.Len(c.Type()) > 0
	}
	ok = walk(c)
	return max(b, 0), ok
}

// template returns the global that holds the constant value of a local.
func (f *function) template(v *ast.Var, c build.Constant, align int) *ir.Global {
	if known := f.templates[v]; known != nil {
		return known
	}
	if f.templates == nil {
		f.templates = map[*ast.Var]*ir.Global{}
	}
	f.templates[v] = f.privateConstant(f.templateName(v), c, align)
	return f.templates[v]
}

func (g *generator) templateName(v *ast.Var) string {
	name := "<block>"
	switch owner, _ := v.Parent.(*ast.Func); {
	case v.Kind == ast.LocalVar && !v.IsAutomatic() && !g.lang.IsCXX():
		return v.Name + ".const"
	case !v.IsAutomatic():
		return g.symbols.Var(v).Name + ".const"
	case owner == nil || owner.Kind == ast.BlockFunc:
	case owner.Kind == ast.Constructor || owner.Kind == ast.Destructor:
		name = owner.Name
	default:
		name = g.symbols.Func(owner, symbols.Whole).Name
	}
	return "__const." + name + "." + v.Name
}
