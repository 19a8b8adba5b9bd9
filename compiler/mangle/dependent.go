package mangle

import (
	"slices"

	"golit/compiler/lang"
	"golit/compiler/types"
)

// dependent writes a type from the signature of a template.
func (w *writer) dependent(t types.Type) {
	switch n := t.Node.(type) {
	case *types.Param:
		w.put("T", ordinal(n.Index))
	case *types.Expansion:
		w.put("Dp")
		w.typ(n.Pattern)
	case *types.Dependent:
		w.decltype(n)
	case *types.Specialization:
		if p := parent(n.Template); p == nil || isStd(p) {
			w.dependentPath(t)
			return
		}
		w.nestedDependent(t)
	case *types.Member:
		w.nestedDependent(t)
	}
}

func (w *writer) nestedDependent(t types.Type) {
	w.put("N")
	w.dependentPath(t)
	w.put("E")
}

func (w *writer) dependentPath(t types.Type) {
	switch n := t.Node.(type) {
	case *types.Specialization:
		w.templateName(n.Template, n.Template)
		w.templateArgs(n.Args)
	case *types.Member:
		w.dependentPrefix(n.Owner.Desugar())
		w.identifier(n.Name)
	}
}

func (w *writer) dependentPrefix(owner types.Type) {
	switch owner.Node.(type) {
	case *types.Specialization:
		w.substitute(component{typ: owner}, func() { w.dependentPath(owner) })
	case *types.Member:
		w.dependentPath(owner)
	default:
		w.typ(owner)
	}
}

// dependentValue writes a template argument or an array length that depends on a template parameter.
func (w *writer) dependentValue(value types.Node) {
	switch n := value.(type) {
	case *types.Param:
		w.put("T", ordinal(n.Index))
	case *types.Expansion:
		w.put("sp")
		w.dependentValue(n.Pattern.Node)
	case *types.Dependent:
		w.expression(n)
	}
}

func (w *writer) decltype(t *types.Dependent) {
	if t.Op != types.DecltypeForm {
		w.diags.NotImplemented(w.pos, "the mangling of the dependent type '%s'", t.Text)
	}
	namesEntity := []lang.Op{types.ParameterForm, types.QualifiedForm, types.MemberForm, types.ArrowForm}
	if of := types.As[*types.Dependent](t.Operands[0].Type); of == nil || slices.Contains(namesEntity, of.Op) {
		w.put("Dt")
	} else {
		w.put("DT")
	}
	w.operands(t.Operands)
	w.put("E")
}

// expression = code operand... | "cl" operand... "E" | function-param | unresolved-name
func (w *writer) expression(e *types.Dependent) {
	switch e.Op {
	case "":
		w.diags.NotImplemented(w.pos, "the mangling of a dependent expression")
	case types.ParameterForm:
		if w.inParams {
			w.put("fL0p", ordinal(e.Index))
		} else {
			w.put("fp", ordinal(e.Index))
		}
	case types.NameForm:
		if w.identifier(e.Name); len(e.Operands) > 0 {
			w.templateArgs(e.Operands)
		}
	case types.QualifiedForm:
		w.unresolvedName(e.Operands)
	case types.CallForm:
		w.put("cl")
		w.operands(e.Operands)
		w.put("E")
	default:
		w.put(expressionCode(e))
		w.operands(e.Operands)
	}
}

func expressionCode(e *types.Dependent) string {
	switch {
	case e.Op == types.SizeofForm && e.Operands[0].Kind == types.TypeArg:
		return "st"
	case e.Op == types.SizeofForm:
		return "sz"
	case e.Op == types.MemberForm:
		return "dt"
	case e.Op == "?":
		return "qu"
	}
	return operatorCode(string(e.Op), len(e.Operands) == 1)
}

// unresolved-name = "sr" (type | "N" type level+ "E" | level+ "E") name
func (w *writer) unresolvedName(parts []types.Arg) {
	levels, startsWithType := parts[:len(parts)-1], parts[0].Kind == types.TypeArg
	if w.put("sr"); startsWithType && len(levels) > 1 {
		w.put("N")
	}
	if w.operands(levels); !startsWithType || len(levels) > 1 {
		w.put("E")
	}
	w.operands(parts[len(levels):])
}

func (w *writer) operands(list []types.Arg) {
	for _, arg := range list {
		if arg.Kind == types.ExprArg {
			w.dependentValue(arg.Type.Node)
		} else {
			w.templateArg(arg)
		}
	}
}
