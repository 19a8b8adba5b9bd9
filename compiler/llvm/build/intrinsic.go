package build

import (
	"strconv"
	"strings"

	"github.com/llir/llvm/ir/types"
)

// An intrinsic is described by one line of a table:
//
//	name overloads function-attributes | result-attributes | first-parameter's | second's …
//
// The name is without "llvm.". overloads lists the types whose suffixes follow
// the name, joined by commas: r is the result, r0 its first field, and a number
// a parameter; "-" is none. Function attributes may start with a shorthand.
const (
	defaultShorthand = "nocallback nofree nosync nounwind willreturn"
	pureShorthand    = defaultShorthand + " speculatable memory(none)"
	totalShorthand   = pureShorthand + " nocreateundeforpoison"
)

func expandShorthand(attrs string) string {
	switch first, rest, _ := strings.Cut(attrs, " "); first {
	case "default":
		return defaultShorthand + " " + rest
	case "pure":
		return pureShorthand + " " + rest
	case "total":
		return totalShorthand + " " + rest
	}
	return attrs
}

// intrinsicRow returns the rest of the line that describes an intrinsic.
func intrinsicRow(name string) (row string, ok bool) {
	for _, table := range [...]string{genericIntrinsics, amdgpuIntrinsics, nvptxIntrinsics} {
		if _, rest, found := strings.Cut(table, "\n"+name+" "); found {
			row, _, _ = strings.Cut(rest, "\n")
			return row, true
		}
	}
	return "", false
}

// IsOverloaded reports whether llvm.name exists for several signatures.
func IsOverloaded(name string) bool {
	row, _ := intrinsicRow(name)
	return !strings.HasPrefix(row, "- ")
}

// Intrinsic declares llvm.name for a signature, once. The name must be in the tables.
func (m *Module) Intrinsic(name string, sig *types.FuncType) *Func {
	row, ok := m.intrinsicRows[name]
	if !ok {
		if row, ok = intrinsicRow(name); !ok {
			panic("build: unknown intrinsic " + name)
		}
		m.intrinsicRows[name] = row
	}
	overloads, attrs, _ := strings.Cut(row, " ")
	full := "llvm." + name
	for position := range strings.SplitSeq(overloads, ",") {
		if position != "-" {
			full += "." + Suffix(overloadedType(position, sig))
		}
	}
	if f, ok := m.Lookup(full).(*Func); ok {
		return f
	}
	f := m.NewFunc(full, sig)
	for i, text := range strings.Split(expandShorthand(attrs), "|") {
		switch set := ParseAttrs(text); i {
		case 0:
			f.Attrs.Func = set
		case 1:
			f.Attrs.Result = set
		default:
			f.Attrs.Params = append(f.Attrs.Params, set)
		}
	}
	return f
}

// IntrinsicNamed is Intrinsic for a name with its "llvm." and its suffixes. It returns nil if the tables lack it.
func (m *Module) IntrinsicNamed(full string, sig *types.FuncType) *Func {
	for name := strings.TrimPrefix(full, "llvm."); name != ""; name = name[:max(strings.LastIndexByte(name, '.'), 0)] {
		if row, ok := intrinsicRow(name); ok && (strings.HasPrefix(row, "-") || len(sig.Params) > 0) {
			if f := m.Intrinsic(name, sig); f.GlobalName == full {
				return f
			}
		}
	}
	return nil
}

func overloadedType(position string, sig *types.FuncType) Type {
	if position == "r" {
		return sig.RetType
	}
	field, ofResult := strings.CutPrefix(position, "r")
	i, _ := strconv.Atoi(field)
	if ofResult {
		return ElemType(sig.RetType, i)
	}
	return sig.Params[i]
}

// Suffix returns how a type is written in the name of an overloaded intrinsic.
func Suffix(t Type) string {
	switch t := t.(type) {
	case *types.PointerType:
		return "p" + strconv.Itoa(int(t.AddrSpace))
	case *types.VectorType:
		return "v" + strconv.Itoa(Len(t)) + Suffix(t.ElemType)
	case *types.ArrayType:
		return "a" + strconv.Itoa(Len(t)) + Suffix(t.ElemType)
	case *types.StructType:
		if t.TypeName != "" {
			return "s_" + t.TypeName + "s"
		}
		text := "sl_"
		for _, field := range t.Fields {
			text += Suffix(field)
		}
		return text + "s"
	case *types.FloatType:
		if t.Kind == KindBFloat {
			return "bf16"
		}
		return "f" + strconv.Itoa(Bits(t))
	}
	return "i" + strconv.Itoa(Bits(t))
}

// Intrinsic calls llvm.name, whose overload follows from the result type and the arguments.
func (b *Builder) Intrinsic(name string, result Type, args ...Value) *Call {
	f := b.Func.Module.Intrinsic(name, FuncOf(result, TypesOf(args)...))
	return b.Call(f.Sig, f, "", args...)
}

func (c *Call) alignParam(i, align int) {
	if align > 0 {
		c.Attrs.SetParam(i, ParseAttrs("align "+strconv.Itoa(align)))
	}
}

// MemTransfer calls memcpy, memcpy.inline or memmove. An alignment of 0 is unknown.
func (b *Builder) MemTransfer(name string, to Value, toAlign int, from Value, fromAlign int, size Value, volatile bool) *Call {
	call := b.Intrinsic(name, Void, to, from, size, Bool(volatile))
	call.alignParam(0, toAlign)
	call.alignParam(1, fromAlign)
	return call
}

// MemSet calls memset or memset.inline.
func (b *Builder) MemSet(name string, to Value, align int, fill, size Value, volatile bool) *Call {
	call := b.Intrinsic(name, Void, to, fill, size, Bool(volatile))
	call.alignParam(0, align)
	return call
}
