package types

import "fmt"

// Quote spells a type for a diagnostic: in quotes, and followed by what its
// typedefs stand for or by the shape of a vector.
func (p Printer) Quote(t Type) string {
	text := p.String(t)
	revealed := false
	if plain := p.String(reveal(t, &revealed)); revealed && plain != text {
		return fmt.Sprintf("'%s' (aka '%s')", text, plain)
	}
	if v := As[*Vector](t); v != nil {
		noun := "values"
		if v.Len == 1 {
			noun = "value"
		}
		return fmt.Sprintf("'%s' (vector of %d '%s' %s)", text, v.Len, p.String(v.Elem), noun)
	}
	return "'" + text + "'"
}

// reveal removes the sugar that tells a reader nothing, and sets *revealed if any of it hid a type.
func reveal(t Type, revealed *bool) Type {
	for {
		next, isSugar := t.step()
		if !isSugar || speaksForItself(t.Node, next) {
			break
		}
		if written, ok := t.Node.(*Written); !ok || written.Hides {
			*revealed = true
		}
		t = next
	}
	switch n := t.Node.(type) {
	case *Pointer:
		t.Node = &Pointer{Elem: reveal(n.Elem, revealed)}
	case *Reference:
		t.Node = &Reference{Elem: reveal(n.Elem, revealed), RValue: n.RValue}
	case *Array:
		array := *n
		array.Elem = reveal(n.Elem, revealed)
		t.Node = &array
	case *Func:
		f := *n
		f.Result, f.Params = reveal(n.Result, revealed), nil
		for _, param := range n.Params {
			f.Params = append(f.Params, reveal(param, revealed))
		}
		t.Node = &f
	}
	return t
}

// speaksForItself reports whether sugar is clearer than the type beneath it: the
// name of a vector, of va_list or of an otherwise unnamed record or enum, or a tag with its keyword.
func speaksForItself(sugar Node, beneath Type) bool {
	if _, isVector := beneath.Node.(*Vector); isVector {
		return true
	}
	if written, ok := sugar.(*Written); ok {
		return written.Tagged
	}
	typedef, ok := sugar.(*Typedef)
	if !ok {
		return false
	}
	switch tag := beneath.Desugar().Node.(type) {
	case *Record:
		return tag.TypedefName == typedef.Name
	case *Enum:
		return tag.TypedefName == typedef.Name
	}
	return typedef.Name == "__builtin_va_list"
}
