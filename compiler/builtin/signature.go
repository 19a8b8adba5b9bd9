package builtin

import (
	"strconv"
	"strings"

	"golit/compiler/types"
)

// A Signature is the type of a builtin.
type Signature struct {
	Func     *types.Func
	Constant []Constant // the parameters that take only integer constant expressions
}

// A Constant is a parameter that takes only an integer constant expression.
type Constant struct {
	Index    int
	Bounded  bool
	Min, Max int64
}

// Parse reads the Signature of a row:
//
//	signature = type "(" [ param { ", " param } ] [ ", ..." ] ")"
//	param     = [ "#" ] type [ "[" min ":" max "]" ]      # marks a constant
//	type      = [ "const " ] [ "volatile " ] name [ "<" lanes ">" | "{" lanes "}" ] [ "*" [ space ] ]
//
// <4> is a vector_size vector, {4} an ext_vector_type, and space the target's number.
func (env Env) Parse(b *Builtin) Signature {
	result, params, _ := strings.Cut(strings.TrimSuffix(b.Signature, ")"), "(")
	f := &types.Func{Result: env.parseType(result, b), NoReturn: b.Flags&NoReturn != 0}
	f.NoExcept = env.Lang.CPlusPlus >= 2011 && b.Flags&Library == 0
	sig := Signature{Func: f}
	for param := range strings.SplitSeq(params, ", ") {
		if f.Variadic = param == "..."; f.Variadic || param == "" {
			break
		}
		param, constant := strings.CutPrefix(param, "#")
		param, bounds, bounded := strings.Cut(strings.TrimSuffix(param, "]"), "[")
		if constant {
			low, high, _ := strings.Cut(bounds, ":")
			sig.Constant = append(sig.Constant, Constant{len(f.Params), bounded, integer(low), integer(high)})
		}
		f.Params = append(f.Params, env.parseType(param, b))
	}
	return sig
}

// integer reads a number in a table, or "" as 0.
func integer(text string) int64 {
	n, _ := strconv.ParseInt(text, 10, 64)
	return n
}

func (env Env) parseType(text string, b *Builtin) types.Type {
	var quals types.Quals
	text, quals.Const = strings.CutPrefix(text, "const ")
	text, quals.Volatile = strings.CutPrefix(text, "volatile ")
	text, space, isPointer := strings.Cut(text, "*")
	var t types.Type
	if i := strings.IndexAny(text, "<{"); i >= 0 {
		t = types.Of(&types.Vector{Elem: env.named(text[:i]), Len: int(integer(text[i+1 : len(text)-1])), Ext: text[i] == '{'})
	} else {
		t = env.named(text)
	}
	if !isPointer {
		return t
	}
	if space != "" {
		// clang asks the target being compiled for, even about the other side's builtins.
		quals.Space = env.Target.BuiltinSpace(uint32(integer(space)), env.Lang)
	}
	return types.PointerTo(t.With(quals))
}

func (env Env) named(name string) types.Type {
	t := env.Target
	switch name {
	case "va_list":
		return env.VAList
	case "char":
		if env.Lang.UnsignedChar {
			return types.CharU.Type()
		}
		return types.Char.Type()
	case "int64":
		return types.FromTarget(t.Int64Type).Type()
	case "uint64":
		return types.FromTarget(t.Int64Type).Unsigned().Type()
	case "size":
		return types.FromTarget(t.SizeType).Unsigned().Type()
	}
	for _, row := range basicNames {
		if row.name == name {
			return row.basic.Type()
		}
	}
	panic("builtin: unknown type " + name)
}

var basicNames = [...]struct {
	name  string
	basic types.Basic
}{
	{"int", types.Int}, {"uint", types.UInt}, {"float", types.Float}, {"void", types.Void}, {"bool", types.Bool},
	{"schar", types.SChar}, {"uchar", types.UChar}, {"short", types.Short}, {"ushort", types.UShort},
	{"long", types.Long}, {"ulong", types.ULong}, {"llong", types.LongLong}, {"ullong", types.ULongLong},
	{"half", types.Half}, {"f16", types.Float16}, {"bf16", types.BFloat16}, {"double", types.Double},
	{"ldouble", types.LongDouble}, {"buffer", types.BufferResource}, {"texture", types.TextureHandle},
}

// IsConstantParam reports whether parameter i takes only an integer constant expression.
func (b *Builtin) IsConstantParam(i int) bool {
	_, params, _ := strings.Cut(b.Signature, "(")
	for ; i > 0; i-- {
		_, params, _ = strings.Cut(params, ", ")
	}
	return strings.HasPrefix(params, "#")
}
