package sema

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// sizeType returns the type of sizeof.
func (c *Checker) sizeType() types.Type {
	return types.Of(&types.Written{Text: "__size_t", Hides: true, Type: types.FromTarget(c.target.SizeType).Unsigned().Type()})
}

func (c *Checker) sizeofExpr(e *syntax.Sizeof) ast.Expr {
	if e.Keyword == "noexcept" || e.Keyword == "sizeof..." {
		return c.cxxExpr(e)
	}
	var t types.Type
	var x ast.Expr
	pos := e.Begin
	if e.Type != nil {
		t = c.typeName(e.Type).NonReference()
	} else if x = c.unevaluatedExpr(e.X); !invalid(x) && c.checkSizeofOperand(e, x) {
		t, pos = x.Type(), x.Info().Pos
	}
	switch {
	case !t.Valid():
		return bad(e.Range)
	case e.Keyword == "vec_step":
		return c.vecStep(e.Range, pos, t)
	case !c.checkSized(pos, e.Keyword, t):
		return bad(e.Range)
	case e.Keyword != "sizeof":
		return c.computedInt(e.Range, int64(c.alignmentOf(e.Keyword, t, x)), c.sizeType())
	case hasVariableLength(t):
		return &ast.VariableSize{ExprInfo: rvalueInfo(e.Range, e.Begin, c.sizeType()), Of: t}
	case t.IsVoid() || t.IsFunc():
		return c.computedInt(e.Range, 1, c.sizeType())
	}
	size := c.computedInt(e.Range, c.layouts.Size(t), c.sizeType())
	c.measurements[size] = measurement{t, x}
	return size
}

func hasVariableLength(t types.Type) bool {
	array := types.As[*types.Array](t)
	return array != nil && (array.Len == types.Variable || hasVariableLength(array.Elem))
}

func (c *Checker) checkSizeofOperand(e *syntax.Sizeof, x ast.Expr) bool {
	if bitFieldOf(x) != nil && isGLValue(x) && e.Keyword != "vec_step" {
		c.reject(x, diag.SizeofBitField, e.Keyword != "sizeof")
		return false
	}
	c.warnUnevaluatedEffect(x)
	if v := namedVar(x); v != nil && e.Keyword == "sizeof" && v.Kind == ast.ParamVar && v.Written.IsArray() {
		c.report(x.Info().Pos, diag.SizeofArrayParameter, v.Type, v.Written)
		c.report(v.Pos, diag.ConstDeclaredHere)
	}
	if sum, ok := ast.Unparen(x).(*ast.Binary); ok && e.Keyword == "sizeof" {
		for _, operand := range ast.Operands(sum) {
			if array := ast.Bare(operand).Type(); array.IsArray() && types.Same(operand.Type(), sum.Typ) {
				c.report(sum.Pos, diag.SizeofDecayedArray, sum.Typ, array)
			}
		}
	}
	return true
}

func (c *Checker) warnUnevaluatedEffect(x ast.Expr) {
	if c.changesState(x) && !hasVariableLength(x.Type()) && !x.Info().Pos.FromMacro() && !c.inInstantiation() {
		c.report(x.Info().Pos, diag.UnevaluatedSideEffect)
	}
}

// changesState reports whether evaluating e would certainly have a side effect.
func (c *Checker) changesState(e ast.Expr) bool {
	switch e.(type) {
	case *ast.Assign, *ast.New, *ast.Delete:
		return true
	}
	return changesOperand(e) || slices.ContainsFunc(ast.Operands(e), c.changesState)
}

func (c *Checker) checkSized(pos source.Pos, keyword string, t types.Type) bool {
	switch {
	case t.IsVoid() && c.lang.IsOpenCL() && !c.lang.IsCXX():
		c.report(pos, diag.SizeofSizelessError, keyword, false)
		return false
	case (t.IsVoid() || t.IsFunc()) && !c.lang.IsCXX():
		c.report(pos, diag.SizeofSizeless, keyword, t.IsFunc())
		return true
	case t.IsFunc():
		c.report(pos, diag.SizeofSizelessError, keyword, true)
		return false
	case keyword != "sizeof":
		t = t.Innermost()
	}
	return c.requireComplete(pos, t, diag.SizeofIncomplete, keyword, t)
}

// alignmentOf answers alignof of a type, or of x, which may be nil.
func (c *Checker) alignmentOf(keyword string, t types.Type, x ast.Expr) int {
	if x != nil {
		if v := namedVar(x); v != nil && !v.Type.IsReference() {
			return c.layouts.VarAlign(v)
		}
		if member, ok := ast.Unparen(x).(*ast.Member); ok {
			f := member.Field
			placed := int(c.layouts.Offset(f)) | c.layouts.Align(types.Of(f.Record()))
			return min(max(f.Align, c.layouts.Align(t)), placed&-placed)
		}
	}
	if keyword == "alignof" {
		return c.layouts.Align(t)
	}
	return c.layouts.PreferredAlign(t)
}

func (c *Checker) vecStep(r source.Range, pos source.Pos, t types.Type) ast.Expr {
	if !t.IsArithmetic() && !t.IsVoid() && !t.IsVector() {
		return c.rejectAt(r, pos, diag.VecStepOperand, t)
	}
	lanes := t.LaneCount()
	if lanes == 3 {
		lanes = 4
	}
	return c.computedInt(r, int64(lanes), c.sizeType())
}

func (c *Checker) specialExpr(e *syntax.Special) ast.Expr {
	switch e.Keyword {
	case "__builtin_offsetof":
		return c.offsetOf(e)
	case "__builtin_choose_expr":
		return c.chooseExpr(e)
	case "__builtin_types_compatible_p":
		return c.typesCompatible(e)
	case "__builtin_astype", "__builtin_convertvector", "__builtin_bit_cast", "__builtin_va_arg":
		x, t := c.settled(c.expr(e.Args[0])), c.typeName(e.Types[0])
		if invalid(x) || !t.Valid() {
			return bad(e.Range)
		}
		return c.retyped(e, x, t)
	}
	return c.cxxExpr(e)
}

// retyped checks a builtin that takes one value and one type.
func (c *Checker) retyped(e *syntax.Special, x ast.Expr, t types.Type) ast.Expr {
	info := c.resultInfo(e.Range, e.Begin, t)
	switch e.Keyword {
	case "__builtin_va_arg":
		return c.variadicArgument(&ast.VAArg{ExprInfo: info, List: x}, e.Types[0].Span().Begin)
	case "__builtin_convertvector":
		switch x = c.rvalue(x); {
		case !x.Type().IsVector():
			return c.rejectAt(e.Range, e.Begin, diag.ConvertVectorOperand, x.Info().Range)
		case !t.IsVector():
			return c.rejectAt(e.Range, e.Begin, diag.ConvertVectorType)
		case t.LaneCount() != x.Type().LaneCount():
			return c.rejectAt(e.Range, e.Begin, diag.ConvertVectorLanes, x.Info().Range)
		}
		return &ast.ConvertVector{ExprInfo: info, X: x}
	}
	from, isAsType := x.Type(), e.Keyword == "__builtin_astype"
	if isAsType {
		x = c.rvalue(x)
	}
	switch {
	case invalid(x) || !c.requireComplete(e.Begin, t, diag.CastToIncomplete, t) || !c.requireComplete(e.Begin, from, diag.IncompleteOperand, from):
		return bad(e.Range)
	case c.layouts.Size(t) != c.layouts.Size(from) && isAsType:
		return c.rejectAt(e.Range, e.Begin, diag.AsTypeSize, t, from, x.Info().Range)
	case c.layouts.Size(t) != c.layouts.Size(from):
		return c.rejectAt(e.Range, e.Begin, diag.BitCastSize, from, t, c.layouts.Size(from), c.layouts.Size(t))
	case !isAsType:
		c.markValueOnly(x)
		x = c.materialize(x)
	}
	return &ast.Reinterpret{ExprInfo: info, X: x, AsType: isAsType}
}

func (c *Checker) variadicArgument(e *ast.VAArg, typePos source.Pos) ast.Expr {
	switch {
	case c.lang.IsDevice && c.fn != nil && c.currentSide() == lang.SideGlobal:
		return c.reject(e.List, diag.VAArgOnDevice)
	case !types.SameUnqualified(decayedType(e.List.Type()), decayedType(c.vaList)):
		return c.reject(e.List, diag.VAArgList, e.List.Type())
	case !c.requireComplete(typePos, e.Typ, diag.VAArgIncomplete, e.Typ):
		return bad(e.Range)
	case e.List.Type().IsArray():
		e.List = c.rvalue(e.List)
	}
	promoted := c.promotedType(e)
	if e.Typ.Basic() == types.Float {
		promoted = types.Double.Type()
	}
	if e.Typ.Basic() != types.NotBasic && !types.SameUnqualified(promoted, e.Typ) {
		c.report(typePos, diag.VAArgPromotable, e.Typ, promoted)
	}
	return e
}

func (c *Checker) typesCompatible(e *syntax.Special) ast.Expr {
	a, b := c.typeName(e.Types[0]), c.typeName(e.Types[1])
	switch {
	case !a.Valid() || !b.Valid():
		return bad(e.Range)
	case c.compatible(a.Unqualified(), b.Unqualified()):
		return c.computedInt(e.Range, 1, types.Int.Type())
	}
	return c.computedInt(e.Range, 0, types.Int.Type())
}

func (c *Checker) chooseExpr(e *syntax.Special) ast.Expr {
	n, ok := c.intConstant(c.expr(e.Args[0]), diag.ChooseNeedsConstant)
	chosen, other := e.Args[1], e.Args[2]
	if n == 0 {
		chosen, other = other, chosen
	}
	if x := c.expr(chosen); !invalid(x, c.unevaluatedExpr(other)) && ok {
		return parenthesized(e.Range, x)
	}
	return bad(e.Range)
}

func (c *Checker) genericExpr(e *syntax.Generic) ast.Expr {
	control := c.rvalue(c.unevaluatedExpr(e.X))
	chosen := -1
	for i, association := range e.Cases {
		if association.Type == nil && chosen < 0 || association.Type != nil && c.compatible(c.typeName(association.Type), control.Type()) {
			chosen = i
		}
	}
	result := bad(e.Range)
	for i, association := range e.Cases {
		if i == chosen {
			result = parenthesized(e.Range, c.expr(association.Expr))
		} else {
			c.unevaluatedExpr(association.Expr)
		}
	}
	if chosen < 0 && !invalid(control) {
		c.reject(control, diag.NoGenericAssociation, control.Type())
	}
	return result
}

func (c *Checker) offsetOf(e *syntax.Special) ast.Expr {
	t, offset := c.typeName(e.Types[0]), int64(0)
	for _, d := range e.Designators {
		step := int64(0)
		if d.Index != nil {
			t, step = c.elementOffset(t, d.Index)
		} else {
			t, step = c.fieldOffset(e.Begin, t, d.Field)
		}
		if offset += step; !t.Valid() {
			return bad(e.Range)
		}
	}
	return c.computedInt(e.Range, offset, c.sizeType())
}

func (c *Checker) elementOffset(array types.Type, index syntax.Expr) (elem types.Type, offset int64) {
	x := c.rvalue(c.expr(index))
	if invalid(x) {
		return elem, 0
	}
	if !array.IsArray() {
		c.reject(x, diag.OffsetOfNeeds, true, array)
		return elem, 0
	}
	n, ok := c.eval.Int(x)
	if !ok {
		c.diags.NotImplemented(x.Info().Pos, "offsetof with an index that is not constant")
	}
	return array.Elem(), n * c.layouts.Size(array.Elem())
}

func (c *Checker) fieldOffset(pos source.Pos, t types.Type, name syntax.Ident) (field types.Type, offset int64) {
	if !t.Valid() || !c.requireComplete(pos, t, diag.OffsetOfIncomplete, t) {
		return field, 0
	}
	record := types.As[*types.Record](t)
	if record == nil {
		c.report(pos, diag.OffsetOfNeeds, false, t)
		return field, 0
	}
	var path []*types.Field
	switch member := c.lookupMember(record, name.Name).single().(type) {
	case *types.Field:
		path = []*types.Field{member}
	case *indirectField:
		path = member.path
	default:
		c.report(name.Pos, diag.NoMember, diag.Name(name.Name), qualifiedName{record})
		return field, 0
	}
	if path[0].Record() != record {
		c.diags.NotImplemented(name.Pos, "offsetof a member of a base class")
	}
	for _, f := range path {
		if field, offset = f.Type, offset+c.layouts.Offset(f); f.BitField {
			c.report(name.Pos, diag.OffsetOfBitField, diag.Name(f.Name))
			c.report(f.Pos, diag.BitFieldHere)
			return types.Type{}, 0
		}
	}
	return field, offset
}
