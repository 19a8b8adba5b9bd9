package mangle

import "golit/compiler/types"

// dependent writes a type from the signature of a template.
func (w *writer) dependent(t types.Type) {
	switch n := t.Node.(type) {
	case *types.Param:
		w.put("T", ordinal(n.Index))
	case *types.Expansion:
		w.put("Dp")
		w.typ(n.Pattern)
	case *types.Dependent:
		w.diags.NotImplemented(w.pos, "the mangling of the dependent type '%s'", n.Text)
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
	default:
		w.diags.NotImplemented(w.pos, "the mangling of a dependent expression")
	}
}
