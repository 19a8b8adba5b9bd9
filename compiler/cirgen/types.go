package cirgen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"golit/compiler/lang"
	"golit/compiler/layout"
	"golit/compiler/source"
	"golit/compiler/target"
	"golit/compiler/types"
)

const boolType = "!cir.bool"

var spaceNames = [lang.NamedSpaces]string{
	lang.Default: "default", lang.Global: "offload_global", lang.Local: "offload_local", lang.Constant: "offload_constant",
	lang.Private: "offload_private", lang.Generic: "offload_generic",
	lang.GlobalDevice: "offload_global_device", lang.GlobalHost: "offload_global_host",
	lang.CUDADevice: "offload_global", lang.CUDAConstant: "offload_constant", lang.CUDAShared: "offload_local",
}

func spaceName(space lang.AddrSpace) string {
	if n, ok := space.Number(); ok {
		return fmt.Sprintf("target_address_space(%d)", n)
	}
	return "lang_address_space(" + spaceNames[space] + ")"
}

func pointerTo(elem string, space lang.AddrSpace) string {
	return "!cir.ptr<" + elem + when(space != lang.Default, ", "+spaceName(space)) + ">"
}

func arrayOf(elem string, n int64) string { return fmt.Sprintf("!cir.array<%s x %d>", elem, max(n, 0)) }

func (g *generator) alias(name, meaning string) string {
	g.scalarAliases[name] = meaning
	return name
}

func (g *generator) intType(signed bool, bits int) string {
	sign := cmp.Or(when(signed, "s"), "u")
	return g.alias(fmt.Sprintf("!%s%di", sign, bits), fmt.Sprintf("!cir.int<%s, %d>", sign, bits))
}

// indexType returns the type of ptrdiff_t.
func (g *generator) indexType() string { return g.typ(types.FromTarget(g.Target.PtrDiffType).Type()) }

// typ spells a type.
func (g *generator) typ(t types.Type) string {
	return g.spell(t, func(r *types.Record) string { return g.record(r).alias })
}

// spell is typ with a choice of how records are named.
func (g *generator) spell(t types.Type, named func(*types.Record) string) string {
	part := func(t types.Type) string { return g.spell(t, named) }
	switch n := t.Underlying().Desugar().Node.(type) {
	case types.Basic:
		return g.basic(n)
	case *types.Pointer, *types.Reference:
		return pointerTo(part(t.Elem()), t.Elem().Space())
	case *types.Array:
		if n.Len != types.Variable {
			return arrayOf(part(n.Elem), n.Len)
		}
	case *types.Vector:
		return fmt.Sprintf("!cir.vector<%d x %s>", n.Len, part(n.Elem))
	case *types.Func:
		return "!cir.func<(" + parameterList(join(n.Params, part), n) + ")" + when(!n.Result.IsVoid(), " -> "+part(n.Result)) + ">"
	case *types.Record:
		return named(n)
	}
	g.refuse(source.NoPos, "the type "+g.printer().Quote(t))
	return ""
}

func (g *generator) printer() types.Printer { return types.Printer{Lang: g.Lang, Files: g.Diags.Files} }

func parameterList(params string, f *types.Func) string {
	return params + when(f.Variadic && params != "", ", ") + when(f.Variadic, "...")
}

func (g *generator) basic(b types.Basic) string {
	switch b {
	case types.Void:
		return g.alias("!void", "!cir.void")
	case types.NullPtr:
		return pointerTo(g.basic(types.Void), lang.Default)
	case types.Bool:
		return boolType
	case types.Half, types.Float16:
		return "!cir.f16"
	case types.BFloat16:
		return "!cir.bf16"
	case types.Float, types.Double:
		return "!cir." + b.String()
	case types.LongDouble:
		return "!cir.long_double<!cir." + [...]string{target.Double: "double", target.X87: "f80", target.Quad: "f128"}[g.Target.LongDoubleFormat] + ">"
	}
	if !b.Type().IsInteger() {
		g.refuse(source.NoPos, "the type '"+b.String()+"'")
	}
	return g.intType(b.Type().IsSigned(), g.Layouts.Bits(b.Type()))
}

// A record is a struct, union or class as ClangIR has it.
type record struct {
	alias   string
	opening string       // its kind and quoted name
	members []types.Type // bases, fields and padding
	index   []int        // of each field among the members
	flags   string
	defined bool // its alias has been written
}

// record returns a record, after defining its alias and those of all that it names.
func (g *generator) record(r *types.Record) *record {
	if rec := g.records[r]; rec != nil {
		return rec
	}
	name := g.printer().Qualified(r)
	if r.Name == "" {
		name = cmp.Or(r.TypedefName, "anon")
	}
	name = strings.TrimPrefix(g.unique("!"+name), "!")
	rec := &record{alias: "!rec_" + aliasSpelling(name), opening: r.Tag.String() + " " + quote(name)}
	g.records[r] = rec
	g.layOut(r, rec)
	for _, member := range rec.members {
		g.typ(member)
	}
	g.recordAliases = append(g.recordAliases, rec.alias+" = "+g.recordBody(r, nil)+"\n")
	rec.defined = true
	return rec
}

func aliasSpelling(name string) (alias string) {
	for _, c := range []byte(name) {
		if isNameRune(rune(c)) && c != '.' {
			alias += string(c)
		} else {
			alias += fmt.Sprintf("%02X", c)
		}
	}
	return alias
}

// maxRecordCycle bounds how many records may name each other in a cycle, since each is then spelled inside the others.
const maxRecordCycle = 8

// recordBody spells a record in full. A record with no alias yet is spelled in
// place, and by its name alone inside itself.
func (g *generator) recordBody(r *types.Record, within []*types.Record) string {
	rec := g.record(r)
	switch {
	case rec.defined:
		return rec.alias
	case slices.Contains(within, r):
		return "!cir.record<" + rec.opening + ">"
	case !r.Complete:
		return "!cir.record<" + rec.opening + " incomplete>"
	case len(within) == maxRecordCycle:
		g.refuse(r.Pos, fmt.Sprintf("a cycle of more than %d records", maxRecordCycle))
	}
	within = append(slices.Clip(within), r)
	members := join(rec.members, func(t types.Type) string {
		return g.spell(t, func(inner *types.Record) string { return g.recordBody(inner, within) })
	})
	return "!cir.record<" + words(rec.opening, rec.flags, "{"+members+"}") + ">"
}

// layOut lists a record's members, with padding where their own alignment would not put them in place.
func (g *generator) layOut(r *types.Record, rec *record) {
	if !r.Complete {
		return
	}
	if len(r.Bases) > 0 || r.Dynamic {
		g.refuse(r.Pos, "a class with bases or virtual functions")
	}
	size := g.Layouts.Record(r).Size
	packed := slices.ContainsFunc(r.Fields, func(f *types.Field) bool {
		align := int64(g.Layouts.Align(f.Type))
		return !f.BitField && (g.Layouts.Offset(f)%align != 0 || size%align != 0)
	})
	var end int64
	padded, maxAlign := false, 1
	padTo := func(offset int64, align int) {
		if offset > layout.AlignUp(end, align) {
			padded, rec.members = true, append(rec.members, padding(offset-end))
		}
	}
	for _, f := range r.Fields {
		if f.BitField {
			g.refuse(f.Pos, "a bit-field")
		}
		align := 1
		if !packed {
			align = g.Layouts.Align(f.Type)
		}
		padTo(g.Layouts.Offset(f), align)
		rec.index, rec.members = append(rec.index, len(rec.members)), append(rec.members, f.Type)
		end, maxAlign = max(end, g.Layouts.Offset(f)+g.Layouts.Size(f.Type)), max(maxAlign, align)
	}
	padTo(size, maxAlign)
	rec.flags = words(when(packed, "packed"), when(padded, "padded"))
}

func padding(bytes int64) types.Type {
	if bytes == 1 {
		return types.UChar.Type()
	}
	return types.Of(&types.Array{Elem: types.UChar.Type(), Len: bytes})
}
