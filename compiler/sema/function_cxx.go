package sema

import (
	"slices"
	"strings"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/source"
	"golit/compiler/types"
)

// checkSpecialName requires an operator, a destructor or a conversion function to have a signature that its name allows.
func (c *Checker) checkSpecialName(d *declared, f *ast.Func) {
	switch takesSome := len(f.Params) > 0; {
	case d.broken || c.dependent:
	case (f.Kind == ast.Constructor || f.Kind == ast.Destructor) && !c.checkStructor(d, f):
	case isAllocationOperator(f.Op):
		c.checkAllocationOperator(d, f)
	case f.Kind == ast.Destructor && takesSome:
		c.fail(d, f.Pos, diag.TakesNoParameters, "destructor")
	case f.Kind == ast.Conversion && d.spec.hasType():
		c.fail(d, f.Pos, diag.StructorResult, "conversion function")
	case f.Kind == ast.Conversion && takesSome:
		c.fail(d, f.Pos, diag.TakesNoParameters, "conversion function")
	case f.Op != "":
		c.checkOperator(d, f)
	}
}

// checkStructor reports whether a constructor or a destructor is free of what only other functions can have.
func (c *Checker) checkStructor(d *declared, f *ast.Func) bool {
	what := "constructor"
	if f.Kind == ast.Destructor {
		what = "destructor"
	}
	switch this := f.Signature().This; {
	case d.spec.hasType() || d.spec.Const != source.NoPos || d.spec.Volatile != source.NoPos:
		c.fail(d, f.Pos, diag.StructorResult, what)
	case d.spec.storage == "static":
		c.fail(d, f.Pos, diag.StaticStructor, what)
	case this.Const || this.Volatile:
		c.fail(d, f.Pos, diag.QualifiedStructor, types.Quals{Const: this.Const, Volatile: !this.Const}, what)
	case f.Kind != ast.Destructor || d.Name.Name == f.Record().Name || d.qualified():
	case len(c.lookupName(d.Name.Name)) == 0:
		c.fail(d, d.Name.Pos, diag.UndeclaredDestructor, diag.Name(d.Name.Name))
	default:
		c.fail(d, f.Pos, diag.DestructorOfOther)
	}
	return !d.broken
}

func (c *Checker) checkAllocationOperator(d *declared, f *ast.Func) {
	sig := f.Signature()
	result, first := types.Void.Type(), types.PointerTo(types.Void.Type())
	if strings.HasPrefix(string(f.Op), "new") {
		result, first = first, canonical(c.sizeType())
	}
	fits := func(t, wanted types.Type) bool {
		return isDependentType(t) || types.SameUnqualified(t, wanted) || c.lang.IsOpenCL() && isVoidPointer(t) && isVoidPointer(wanted)
	}
	switch {
	case !fits(sig.Result, result):
		c.fail(d, f.Pos, diag.AllocatorResult, f, result)
	case len(sig.Params) == 0:
		c.fail(d, f.Pos, diag.AllocatorNeedsParameter, f)
	case !fits(sig.Params[0], first) && !(f.Record() != nil && c.lang.CPlusPlus >= 2020):
		c.fail(d, f.Pos, diag.AllocatorParameter, f, first, !result.IsVoid())
	}
}

func isAllocationOperator(op lang.Op) bool {
	return strings.HasPrefix(string(op), "new") || strings.HasPrefix(string(op), "delete")
}

func (c *Checker) checkOperator(d *declared, f *ast.Func) {
	const unary, binary, either = 0, 1, 2
	sig, operands, takes := f.Signature(), len(f.Params), binary
	if f.HasThis() {
		operands++
	}
	switch f.Op {
	case "!", "~", "->":
		takes = unary
	case "+", "-", "*", "&", "++", "--":
		takes = either
	}
	isUserType := func(t types.Type) bool {
		return t.NonReference().IsRecord() || types.Is[*types.Enum](t.NonReference()) || isDependentType(t)
	}
	isOpen := f.Op == "()" || f.Op == "[]" && c.lang.CPlusPlus >= 2023 || slices.ContainsFunc(sig.Params, types.Is[*types.Expansion])
	switch isMemberOnly := f.Op == "=" || f.Op == "()" || f.Op == "[]" || f.Op == "->"; {
	case f.Record() != nil && !f.HasThis() && (f.Op == "()" || f.Op == "[]"):
		c.diags.NotImplemented(f.Pos, "a static %s", f.Name)
	case f.Record() != nil && !f.HasThis():
		c.fail(d, f.Pos, diag.StaticOperator, f)
	case !f.HasThis() && !slices.ContainsFunc(sig.Params, isUserType):
		c.fail(d, f.Pos, diag.OperatorNeedsClass, f)
	case !isOpen && !(operands == 1 && takes != binary || operands == 2 && takes != unary):
		c.fail(d, f.Pos, diag.OperatorArity, f, takes, operands)
	case isMemberOnly && !f.HasThis():
		c.fail(d, f.Pos, diag.OperatorMustBeMember, f)
	}
}
