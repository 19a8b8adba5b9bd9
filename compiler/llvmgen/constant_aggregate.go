package llvmgen

import (
	"cmp"
	"slices"

	"github.com/llir/llvm/ir/constant"

	"golit/compiler/consteval"
	"golit/compiler/layout"
	"golit/compiler/llvm/build"
	"golit/compiler/types"
)

// longRun is the length from which the zeros that end an array, and the values before them, are grouped.
const longRun = 8

// maxRepeatedFiller bounds an array constant whose filler is not zero, since each element is written out.
const maxRepeatedFiller = 1 << 24

func (g *generator) arrayConstant(t types.Type, count int, element elementSource) build.Constant {
	length := max(types.As[*types.Array](t).Len, int64(count))
	elems := make([]build.Constant, min(int64(count)+1, length))
	for i := range elems {
		if elems[i] = element(i, t.Elem()); elems[i] == nil {
			return nil
		}
	}
	used := len(elems)
	for used > 0 && build.IsNull(elems[used-1]) {
		used--
	}
	switch zeros := length - int64(used); {
	case used == 0:
		return build.Null(g.memoryType(t))
	case used <= count && zeros >= longRun:
		return g.sparseArray(elems[:used], zeros, commonType(elems[:count]), t.Elem())
	case length > maxRepeatedFiller:
		g.diags.NotImplemented(0, "a constant array of more than %d elements that are not zero", maxRepeatedFiller)
	}
	for int64(len(elems)) < length {
		elems = append(elems, elems[count])
	}
	if common := commonType(elems); common != nil && count > 0 {
		return build.Aggregate(build.ArrayOf(length, common), elems)
	}
	return build.Struct(true, elems...)
}

func (g *generator) sparseArray(elems []build.Constant, zeros int64, common build.Type, elem types.Type) build.Constant {
	if common == nil {
		common = g.memoryType(elem)
	} else if len(elems) >= longRun {
		elems = []build.Constant{build.Aggregate(build.ArrayOf(int64(len(elems)), common), elems)}
	}
	return build.Struct(true, append(elems, build.Null(build.ArrayOf(zeros, common)))...)
}

func commonType(elems []build.Constant) build.Type {
	first := elems[0].Type()
	if slices.ContainsFunc(elems, func(c build.Constant) bool { return !build.Same(c.Type(), first) }) {
		return nil
	}
	return first
}

// stringData returns text as the contents of an array of type t, cut or padded with zeros to fit.
func (g *generator) stringData(text string, t types.Type) build.Constant {
	length, unit := types.As[*types.Array](t).Len, g.layouts.Size(t.Elem())
	units := consteval.CodeUnits(text, unit)
	if length < 0 {
		length = int64(len(units)) + 1
	}
	if unit == 1 {
		data := make([]byte, length)
		copy(data, text)
		return build.Bytes(string(data))
	}
	lane := g.memoryType(t.Elem())
	elems := slices.Repeat([]build.Constant{build.Null(lane)}, int(length))
	for i, u := range units[:min(len(units), len(elems))] {
		elems[i] = build.Int(lane, u)
	}
	return build.Aggregate(build.ArrayOf(length, lane), elems)
}

// A datum is a constant at an offset in a record.
type datum struct {
	offset int64
	value  build.Constant
}

// A recordData collects the constants that make up one record.
type recordData struct {
	*generator
	data []datum
}

// recordConstant builds a record from its fields. It returns nil for a class with bases, which only a classConstant can be.
func (g *generator) recordConstant(r *types.Record, active *types.Field, element elementSource) build.Constant {
	d := &recordData{generator: g}
	if len(r.Bases) > 0 || !d.addFields(0, r, active, element) {
		return nil
	}
	return d.build(r)
}

// classConstant returns the value of a record. A dynamic class also holds pointers into its vtables.
func (g *generator) classConstant(r *types.Record, value *consteval.Aggregate) build.Constant {
	d := &recordData{generator: g}
	if r.Dynamic {
		for i, table := range g.symbols.VTables(r) {
			d.data = append(d.data, datum{table.Offset, g.vtablePointer(r, i)})
		}
	}
	d.addSubobjects(0, r, value)
	return d.build(r)
}

func (d *recordData) addSubobjects(origin int64, r *types.Record, value *consteval.Aggregate) {
	for i, base := range r.Bases {
		if part, ok := value.Elem(int64(i)).(*consteval.Aggregate); ok {
			d.addSubobjects(origin+d.layouts.Record(r).Bases[i], base.Record, part)
		}
	}
	stored := d.addFields(origin, r, value.Field, func(i int, t types.Type) build.Constant {
		return d.memoryConstant(value.Elem(int64(len(r.Bases)+i)), t)
	})
	if !stored {
		d.diags.NotImplemented(r.Pos, "an address in a constant bit-field")
	}
}

// addFields adds the fields of the record that starts at origin, and reports whether they are all constants.
func (d *recordData) addFields(origin int64, r *types.Record, active *types.Field, element elementSource) bool {
	next := 0
	for _, f := range r.Fields {
		if r.Tag == types.Union && f != active || f.BitField && f.Name == "" {
			continue
		}
		c := element(next, f.Type)
		if next++; c == nil || !d.addField(origin, f, c) {
			return false
		}
	}
	return true
}

func (d *recordData) addField(origin int64, f *types.Field, c build.Constant) bool {
	bit := origin*8 + d.layouts.Record(f.Record()).FieldBits[f.Index]
	if !f.BitField {
		if !takesNoRoom(f) {
			d.data = append(d.data, datum{bit / 8, c})
		}
		return true
	}
	n, ok := c.(*constant.Int)
	for i := 0; ok && i < f.Width; i, bit = i+1, bit+1 {
		if len(d.data) == 0 || d.data[len(d.data)-1].offset != bit/8 {
			d.data = append(d.data, datum{bit / 8, build.Null(build.I8)})
		}
		last := &d.data[len(d.data)-1]
		old, _ := build.IntValue(last.value)
		last.value = build.Int(build.I8, old|int64(n.X.Bit(i))<<(bit%8))
	}
	return ok || build.IsUndef(c)
}

// padding is zero in C, which promises that, and undefined in C++.
func (d *recordData) padding(size int64) build.Constant {
	if d.lang.IsCXX() {
		return build.Undef(byteArray(size))
	}
	return build.Null(byteArray(size))
}

// build returns the data as a struct of r's size, which has r's own type if the elements agree.
func (d *recordData) build(r *types.Record) build.Constant {
	natural, size := d.recordOf(r).typ, d.layouts.Record(r).Size
	if len(d.data) == 0 && (d.lang.IsCXX() || size == 0) {
		return build.Undef(natural)
	}
	slices.SortStableFunc(d.data, func(a, b datum) int { return cmp.Compare(a.offset, b.offset) })
	align, packed := 1, false
	for _, each := range d.data {
		own := d.module.Layout.Align(each.value.Type())
		align, packed = max(align, own), packed || each.offset%int64(own) != 0
	}
	packed = packed || size%int64(align) != 0
	var elems []build.Constant
	end := int64(0)
	padTo := func(offset int64, align int) {
		if offset > end && (packed || !d.lang.IsCXX() || offset != layout.AlignUp(end, align)) {
			elems = append(elems, d.padding(offset-end))
		}
	}
	for _, each := range d.data {
		padTo(each.offset, d.module.Layout.Align(each.value.Type()))
		elems, end = append(elems, each.value), each.offset+d.module.Layout.Size(each.value.Type())
	}
	padTo(size, align)
	if natural.Packed == packed && slices.EqualFunc(natural.Fields, build.TypesOf(elems), build.Same) {
		return build.Aggregate(natural, elems)
	}
	return build.Struct(packed, elems...)
}
