package print

import (
	"slices"
	"strconv"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"

	"golit/compiler/llvm/build"
)

func (p *printer) addrSpace(before string, space uint32, after string) {
	if space != 0 {
		p.text(before, "addrspace(", strconv.Itoa(int(space)), ")", after)
	}
}

func (p *printer) typ(t build.Type) {
	switch t := t.(type) {
	case *types.IntType:
		p.text("i")
		p.number(int64(t.BitSize))
	case *types.PointerType:
		p.text("ptr")
		p.addrSpace(" ", uint32(t.AddrSpace), "")
	case *types.FloatType:
		p.text(build.FloatName(t))
	case *types.VectorType:
		p.sequenceType("<", t.Len, t.ElemType, ">")
	case *types.ArrayType:
		p.sequenceType("[", t.Len, t.ElemType, "]")
	case *types.StructType:
		if t.TypeName != "" {
			p.structName(t)
		} else {
			braced(p, t.Packed, t.Fields, p.typ)
		}
	case *types.FuncType:
		p.typ(t.RetType)
		p.text(" (")
		list(p, t.Params, p.typ)
		p.ellipsis(t)
	case *build.TargetType:
		p.targetType(t)
	default:
		p.text(t.String()) // void, label and metadata
	}
}

func (p *printer) sequenceType(open string, n uint64, elem build.Type, close string) {
	p.text(open, strconv.FormatUint(n, 10), " x ")
	p.typ(elem)
	p.text(close)
}

func (p *printer) targetType(t *build.TargetType) {
	p.text("target(")
	p.quoted(t.Kind)
	for _, param := range t.Types {
		p.text(", ")
		p.typ(param)
	}
	for _, n := range t.Ints {
		p.text(", ", strconv.Itoa(n))
	}
	p.text(")")
}

// ellipsis closes a list of parameters.
func (p *printer) ellipsis(sig *types.FuncType) {
	p.when(sig.Variadic && len(sig.Params) > 0, ", ")
	p.when(sig.Variadic, "...")
	p.text(")")
}

// braced prints the fields of a struct type or constant.
func braced[T any](p *printer, packed bool, fields []T, print func(T)) {
	p.when(packed, "<")
	p.text("{")
	p.when(len(fields) > 0, " ")
	list(p, fields, print)
	p.when(len(fields) > 0, " ")
	p.text("}")
	p.when(packed, ">")
}

func (p *printer) structDefinition(t *types.StructType) {
	p.structName(t)
	p.text(" = type ")
	if t.Opaque {
		p.text("opaque")
	} else {
		braced(p, t.Packed, t.Fields, p.typ)
	}
	p.text("\n")
}

// A structFinder lists the named structs that a module uses, in the order that LLVM meets them.
type structFinder struct {
	seen  map[*types.StructType]bool
	found []*types.StructType
}

func namedStructs(m *build.Module) []*types.StructType {
	s := &structFinder{seen: map[*types.StructType]bool{}}
	for _, g := range m.Globals {
		s.inType(g.ContentType)
		if g.Init != nil {
			s.inValue(g.Init)
		}
	}
	for _, a := range m.Aliases {
		s.inType(a.Typ.ElemType)
		s.inValue(a.Aliasee)
	}
	for _, f := range m.Funcs {
		s.inType(f.Sig)
		s.inAttrs(&f.Attrs)
		for _, block := range f.Blocks {
			for _, inst := range block.Insts {
				s.inInst(inst)
			}
		}
	}
	return s.found
}

// inType marks all the parts of a type before it enters any, so that a struct which
// is both a field and a field's field is listed as the former.
func (s *structFinder) inType(t build.Type) {
	if s.mark(t) {
		s.enter(t)
	}
}

func (s *structFinder) mark(t build.Type) bool {
	switch t := t.(type) {
	case *types.StructType:
		fresh := !s.seen[t]
		s.seen[t] = true
		return fresh
	case *types.ArrayType, *types.FuncType:
		return true
	}
	return false
}

func (s *structFinder) enter(t build.Type) {
	var parts []build.Type
	switch t := t.(type) {
	case *types.StructType:
		if parts = t.Fields; t.TypeName != "" {
			s.found = append(s.found, t)
		}
	case *types.ArrayType:
		parts = []build.Type{t.ElemType}
	case *types.FuncType:
		parts = append([]build.Type{t.RetType}, t.Params...)
	}
	var fresh []build.Type
	for _, part := range slices.Backward(parts) {
		if s.mark(part) {
			fresh = append(fresh, part)
		}
	}
	for _, part := range slices.Backward(fresh) {
		s.enter(part)
	}
}

func (s *structFinder) inValue(v build.Value) {
	c, ok := v.(build.Constant)
	if !ok {
		return
	}
	s.inType(c.Type())
	if expr, ok := c.(*build.ConstExpr); ok {
		s.inType(expr.ElemType)
	}
	for _, part := range build.Parts(c) {
		s.inValue(part)
	}
}

func (s *structFinder) inAttrs(attrs *build.AttrList) {
	for _, set := range attrs.Params {
		for _, a := range set {
			s.inType(a.Type)
		}
	}
}

func (s *structFinder) inInst(inst ir.Instruction) {
	if v, ok := inst.(build.Value); ok {
		s.inType(v.Type())
	}
	for _, operand := range inst.Operands() {
		s.inValue(*operand)
	}
	switch inst := inst.(type) {
	case *build.GEP:
		s.inType(inst.ElemType)
	case *ir.InstAlloca:
		s.inType(inst.ElemType)
	case *build.Call:
		s.inAttrs(&inst.Attrs)
	}
}

func isNumbered(t *types.StructType) bool { return t.TypeName[0] >= '0' && t.TypeName[0] <= '9' }

func (p *printer) structName(t *types.StructType) {
	if isNumbered(t) {
		p.text("%" + t.TypeName)
	} else {
		p.name("%", t.TypeName)
	}
}

func numberedFirst(structs []*types.StructType) []*types.StructType {
	numbered := slices.DeleteFunc(slices.Clone(structs), func(t *types.StructType) bool { return !isNumbered(t) })
	return append(numbered, slices.DeleteFunc(structs, isNumbered)...)
}
