package llvmgen

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/consteval"
	"golit/compiler/lang"
	"golit/compiler/llvm/build"
	"golit/compiler/symbols"
	"golit/compiler/target"
	"golit/compiler/types"
)

// tryInitializer returns what v holds at first, as it is stored, if that is a constant.
func (g *generator) tryInitializer(v *ast.Var) (build.Constant, bool) {
	if !v.Type.IsReference() {
		if c := g.writtenConstant(v.Init, v.Type); c != nil {
			return c, true
		}
	}
	if value, ok := g.eval.Initializer(v); ok {
		return g.memoryConstant(value, v.Type), true
	}
	return nil, false
}

// tryConstant returns e as an object of type t is stored, if it is a constant.
// The type of an aggregate may differ from t's, with the same size.
func (g *generator) tryConstant(e ast.Expr, t types.Type) (build.Constant, bool) {
	if t.IsReference() {
		at, ok := g.eval.Address(e)
		if !ok {
			return nil, false
		}
		return g.addressConstant(at, t), true
	}
	if c := g.writtenConstant(e, t); c != nil {
		return c, true
	}
	if value, ok := g.eval.Fold(e); ok {
		return g.memoryConstant(value, t), true
	}
	return nil, false
}

// writtenConstant builds a constant from the shape of an initialiser, or returns nil.
func (g *generator) writtenConstant(e ast.Expr, t types.Type) build.Constant {
	switch e := ast.Unparen(e).(type) {
	case *ast.Zero:
		return g.zeroConstant(t)
	case *ast.StringLit:
		if t.IsArray() {
			return g.stringData(e.Value, t)
		}
	case *ast.CompoundLit:
		return g.writtenConstant(e.Init, t)
	case *ast.InitList:
		return g.listConstant(e, t)
	case *ast.Construct:
		if e.Constructor.Trivial && len(e.Args) == 0 {
			return g.zeroConstant(t)
		}
	case *ast.Cast:
		return g.castConstant(e, t)
	}
	return nil
}

func (g *generator) castConstant(e *ast.Cast, t types.Type) build.Constant {
	switch e.Kind {
	case ast.NoOp, ast.Load:
		return g.writtenConstant(e.X, t)
	case ast.AddrSpaceCast:
		if t.IsPointer() && e.Category == ast.RValue {
			if c, ok := g.tryConstant(e.X, e.X.Type()); ok {
				return build.InSpace(c, g.target.AddrSpace(t.Elem().Space()))
			}
		}
	}
	return nil
}

func (g *generator) listConstant(list *ast.InitList, t types.Type) build.Constant {
	exprs := list.Elems
	if list.Filler != nil {
		exprs = append(slices.Clip(exprs), list.Filler)
	}
	element := func(i int, elem types.Type) build.Constant {
		if i >= len(exprs) {
			return g.zeroConstant(elem)
		}
		c, _ := g.tryConstant(exprs[i], elem)
		return c
	}
	switch n := t.Desugar().Node.(type) {
	case *types.Array:
		return g.arrayConstant(t, len(list.Elems), element)
	case *types.Record:
		return g.recordConstant(n, list.Field, element)
	}
	return nil
}

// An elementSource gives element i of an initialiser, or nil if that is not a constant. The one past the last is the filler.
type elementSource func(i int, t types.Type) build.Constant

// memoryConstant returns a value as an object of type t is stored.
func (g *generator) memoryConstant(value consteval.Value, t types.Type) build.Constant {
	if types.Is[*types.Atomic](t) {
		c := g.memoryConstant(value, t.Elem())
		if padding := g.layouts.Size(t) - g.layouts.Size(t.Elem()); padding > 0 {
			return build.Struct(false, c, build.Null(build.ArrayOf(padding, build.I8)))
		}
		return c
	}
	switch v := value.(type) {
	case consteval.Undefined:
		return build.Undef(g.memoryType(t))
	case consteval.Int:
		if stored := g.memoryType(t); build.IsInt(stored) {
			return build.BigInt(stored, v.Int)
		}
	case *consteval.Aggregate:
		if r := types.As[*types.Record](t); r != nil {
			return g.classConstant(r, v)
		}
		if t.IsArray() {
			return g.arrayConstant(t, len(v.Elems), func(i int, elem types.Type) build.Constant {
				return g.memoryConstant(v.Elem(int64(i)), elem)
			})
		}
	}
	c := g.scalarConstant(value, t)
	if !build.Same(c.Type(), g.memoryType(t)) {
		g.diags.NotImplemented(0, "a constant of a type that is stored in another form")
	}
	return c
}

// scalarConstant returns a value of a scalar or vector type t as a register holds it.
func (g *generator) scalarConstant(value consteval.Value, t types.Type) build.Constant {
	if types.Is[*types.Atomic](t) {
		t = t.Elem()
	}
	typ := g.valueType(t)
	switch v := value.(type) {
	case consteval.Int:
		if !build.IsInt(typ) {
			return g.addressConstant(consteval.Address{Offset: v.Bits(), Null: v.Sign() == 0}, t)
		}
		return build.BigInt(typ, v.Int)
	case consteval.Float:
		if v.Float == nil {
			return build.NaN(typ, v.NaN)
		}
		return build.BigFloat(typ, v.Float)
	case consteval.Address:
		return g.addressConstant(v, t)
	case *consteval.Aggregate:
		lanes := make([]build.Constant, build.Len(typ))
		for i := range lanes {
			lanes[i] = g.scalarConstant(v.Elem(int64(i)), t.Elem())
		}
		return build.Aggregate(typ, lanes)
	}
	return build.Undef(typ)
}

// addressConstant returns an address as a pointer, a reference or an integer of type t.
func (g *generator) addressConstant(at consteval.Address, t types.Type) build.Constant {
	typ, base := g.valueType(t), g.addressBase(at)
	switch {
	case base == nil && build.IsInt(typ):
		return build.Int(typ, at.Offset)
	case base == nil && at.Null:
		return g.nullPointer(t)
	case base == nil:
		return build.ConstCast(build.IntToPtr, build.Int(g.module.Layout.IntPtr(spaceOfType(typ)), at.Offset), typ)
	case at.Offset != 0:
		base = build.ConstGEP(build.I8, base, 0, build.Int(build.I64, at.Offset))
	}
	if build.IsInt(typ) {
		return build.ConstCast(build.PtrToInt, base, typ)
	}
	return build.InSpace(base, spaceOfType(typ))
}

func (g *generator) addressBase(at consteval.Address) build.Constant {
	switch d := at.Decl.(type) {
	case *ast.Var:
		return g.varPointer(d)
	case *ast.Func:
		return g.funcValue(d)
	}
	switch e := at.Expr.(type) {
	case *ast.StringLit:
		return g.stringGlobal(e)
	case *ast.CompoundLit:
		return g.compoundLiteralGlobal(e)
	case *ast.Materialize:
		return g.temporaryGlobal(e)
	case *ast.BlockLit:
		return g.globalBlock(e)
	}
	return nil
}

// funcValue returns the value of a pointer to f. HIP's host code knows a kernel by its handle.
func (g *generator) funcValue(f *ast.Func) build.Constant {
	pointer := g.funcPointer(f, symbols.Whole)
	if handle := g.handles[f]; handle != nil {
		return handle
	}
	return pointer
}

// nullPointer returns the null value of a pointer type. Where its bits are not
// known to be zero, it is the generic null pointer cast to the space.
func (g *generator) nullPointer(t types.Type) build.Constant {
	null := build.Null(g.valueType(t))
	if !t.IsPointer() {
		return null
	}
	space, generic := t.Elem().Space(), g.target.AddrSpace(lang.Generic)
	number := build.SpaceOf(null)
	onSPIR := g.target.IsSPIR() && space != lang.Default && number != generic && number != g.target.AddrSpace(lang.Constant)
	if onSPIR || g.target.Arch == target.NVPTX && number == g.target.AddrSpace(lang.Local) || g.target.NullIsAllOnes(space) {
		return build.InSpace(build.Null(build.Ptr(generic)), number)
	}
	return null
}

// isZeroBits reports whether the zero value of t has no bit set.
func (g *generator) isZeroBits(t types.Type) bool {
	switch n := t.Innermost().Desugar().Node.(type) {
	case *types.Pointer:
		return !g.target.NullIsAllOnes(n.Elem.Space())
	case *types.MemberPointer:
		return n.Elem.IsFunc()
	case *types.Record:
		return g.recordOf(n).zeroBits
	}
	return true
}

// zeroConstant returns the zero value of t as it is stored.
func (g *generator) zeroConstant(t types.Type) build.Constant {
	typ := g.memoryType(t)
	switch {
	case t.IsPointer():
		return g.nullPointer(t)
	case g.isZeroBits(t):
		return build.Null(typ)
	case t.IsArray():
		return build.Aggregate(typ, slices.Repeat([]build.Constant{g.zeroConstant(t.Elem())}, build.Len(typ)))
	case t.IsRecord():
		return g.zeroRecord(types.As[*types.Record](t), typ)
	}
	return build.Int(typ, -1)
}

func (g *generator) zeroRecord(r *types.Record, typ build.Type) build.Constant {
	lowered, elems := g.recordOf(r), make([]build.Constant, build.Len(typ))
	for i := range elems {
		elems[i] = build.Null(build.ElemType(typ, i))
	}
	for i, base := range r.Bases {
		if at := lowered.bases[i]; at >= 0 {
			elems[at] = g.zeroRecord(base.Record, build.ElemType(typ, at))
		}
	}
	for _, f := range r.Fields {
		if at := lowered.fields[f.Index].index; at >= 0 && !f.BitField && build.Same(g.memoryType(f.Type), build.ElemType(typ, at)) {
			elems[at] = g.zeroConstant(f.Type)
		}
		if r.Tag == types.Union {
			break
		}
	}
	return build.Aggregate(typ, elems)
}
