package layout

import (
	"slices"
	"testing"

	"golit/compiler/lang"
	"golit/compiler/target"
	"golit/compiler/types"
)

var char, short, integer, double = types.Char.Type(), types.Short.Type(), types.Int.Type(), types.Double.Type()

func layoutsFor(t *testing.T, triple string, opts lang.Options) *Layouts {
	t.Helper()
	machine, err := target.New(target.Spec{Triple: triple}, &opts, nil)
	if err != nil {
		t.Fatal(err)
	}
	return New(&opts, machine)
}

func TestSizeAndAlign(t *testing.T) {
	pointerInto := func(space lang.AddrSpace) types.Type { return types.PointerTo(integer.InSpace(space)) }
	for _, test := range []struct {
		name, triple string
		typ          types.Type
		size         int64
		align        int
	}{
		{"three lanes take four", "spir64", types.Of(&types.Vector{Elem: short, Len: 3, Ext: true}), 8, 8},
		{"array", "spir64", types.Of(&types.Array{Elem: short, Len: 5}), 10, 2},
		{"global pointer", "amdgcn", pointerInto(lang.Global), 8, 8},
		{"local pointer", "amdgcn", pointerInto(lang.Local), 4, 4},
		{"image on 32-bit SPIR", "spir", types.Of(&types.Image{Shape: "2d"}), 4, 4},
		{"odd-sized integer", "x86_64", types.Of(&types.BitInt{Bits: 65}), 16, 8},
		{"padded atomic", "x86_64", types.Of(&types.Atomic{Elem: types.Of(&types.Array{Elem: char, Len: 3})}), 4, 4},
		{"aligned typedef", "x86_64", types.Of(&types.Typedef{Type: double, Align: 2}), 8, 2},
		{"double on 32-bit x86", "i686-linux-gnu", double, 8, 4},
	} {
		l := layoutsFor(t, test.triple, lang.Options{C: 1999})
		if size, align := l.Size(test.typ), l.Align(test.typ); size != test.size || align != test.align {
			t.Errorf("%s: size %d and alignment %d, want %d and %d", test.name, size, align, test.size, test.align)
		}
	}
}

func field(t types.Type) *types.Field { return &types.Field{Named: types.Named{Name: "f"}, Type: t} }

func bitField(t types.Type, width int) *types.Field {
	f := field(t)
	if f.BitField, f.Width = true, width; width == 0 {
		f.Name = ""
	}
	return f
}

func record(r types.Record, fields ...*types.Field) *types.Record {
	r.Complete, r.Fields = true, fields
	for i, f := range fields {
		f.Index, f.Parent = i, &r
	}
	return &r
}

func TestRecord(t *testing.T) {
	plain := types.Record{}
	derived := func(base *types.Record) types.Record { return types.Record{Bases: []types.Base{{Record: base}}} }
	empty := record(plain)
	for _, test := range []struct {
		name   string
		record *types.Record
		bits   []int64
		size   int64
	}{
		{"padding", record(plain, field(char), field(double), field(short)), []int64{0, 64, 128}, 24},
		{"union", record(types.Record{Tag: types.Union}, field(char), field(double)), []int64{0, 0}, 8},
		{"packed", record(types.Record{Packed: true}, field(char), field(integer)), []int64{0, 8}, 5},
		{"pragma pack", record(types.Record{MaxAlign: 2}, field(char), field(double)), []int64{0, 16}, 10},
		{"aligned", record(types.Record{Align: 32}, field(char)), []int64{0}, 32},
		{"bit-field moves to the next unit", record(plain, bitField(short, 9), bitField(short, 9)), []int64{0, 16}, 4},
		{"packed bit-field straddles", record(types.Record{Packed: true}, bitField(short, 9), bitField(short, 9)), []int64{0, 9}, 3},
		{"zero width only aligns", record(plain, field(char), bitField(integer, 0), field(char)), []int64{0, 32, 32}, 5},
		{"empty class", empty, nil, 1},
		{"empty base takes no room", record(derived(empty), field(integer)), []int64{0}, 4},
		{"two of a class never share an address", record(derived(empty), field(types.Of(empty))), []int64{8}, 2},
		{"a POD base keeps its tail", record(derived(record(plain, field(integer), field(char))), field(char)), []int64{64}, 12},
		{"another lends it", record(derived(record(types.Record{NonPOD: true}, field(integer), field(char))), field(char)), []int64{40}, 8},
		{"an empty class within a union collides too", record(derived(empty), field(types.Of(record(types.Record{Tag: types.Union}, field(types.Of(empty)), field(integer))))), []int64{32}, 8},
		{"packed vtable pointer", record(types.Record{Dynamic: true, Packed: true}, field(char)), []int64{64}, 9},
		{"a virtual base comes last", record(types.Record{Dynamic: true, Bases: []types.Base{{Record: record(plain, field(double)), Virtual: true}}}, field(char)), []int64{64}, 24},
		{"vtable pointer", record(types.Record{Dynamic: true}, field(char)), []int64{64}, 16},
	} {
		got := layoutsFor(t, "x86_64", lang.Options{CPlusPlus: 2017}).Record(test.record)
		if !slices.Equal(got.FieldBits, test.bits) || got.Size != test.size {
			t.Errorf("%s: fields at bits %v in %d bytes, want %v in %d", test.name, got.FieldBits, got.Size, test.bits, test.size)
		}
	}
}
