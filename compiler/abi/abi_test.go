package abi

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golit/compiler/ast"
	"golit/compiler/lang"
	"golit/compiler/layout"
	"golit/compiler/target"
	"golit/compiler/types"
)

var char, word, long = types.Char.Type(), types.Int.Type(), types.Long.Type()
var half, float, double = types.Float16.Type(), types.Float.Type(), types.Double.Type()

func structOf(fields ...types.Type) types.Type {
	r := &types.Record{Complete: true, Decl: &ast.Class{}}
	for i, t := range fields {
		r.Fields = append(r.Fields, &types.Field{Named: types.Named{Name: "f", Parent: r}, Type: t, Index: i})
	}
	return types.Of(r)
}

func shapeText(shape Shape) string {
	switch s := shape.(type) {
	case nil:
		return "itself"
	case Pair:
		return shapeText(s.Low) + "+" + shapeText(s.High)
	case Like:
		if v := types.As[*types.Vector](s.Type); v != nil {
			return fmt.Sprint(v.Elem.Basic(), "x", v.Len)
		}
		return s.Type.Basic().String()
	}
	return strings.TrimPrefix(fmt.Sprintf("%T%v", shape, shape), "abi.")
}

func argText(arg Arg) string {
	switch {
	case arg.Kind == Direct:
		return shapeText(arg.Coerce)
	case arg.Kind == Indirect && arg.ByVal:
		return "byval"
	case arg.Kind == IndirectAliased:
		return fmt.Sprint("byref", arg.Space)
	}
	return [...]string{Extend: "extend", Indirect: "address", Ignore: "ignore", Expand: "expand", Unsupported: "unsupported"}[arg.Kind]
}

func TestParameters(t *testing.T) {
	pinnedClass := structOf(word)
	types.As[*types.Record](pinnedClass).NonTrivialCalls = true
	twelve := structOf(slices.Repeat([]types.Type{word}, 12)...)
	pair := structOf(long, long)
	for _, test := range []struct {
		name, triple string
		kernel       bool
		params       []types.Type
		want         string
	}{
		{"scalars", "x86_64", false, []types.Type{char, word, double}, "extend itself itself"},
		{"eightbytes", "x86_64", false, []types.Type{structOf(word, word, word), structOf(float, float, double), structOf(char, float)}, "Int64+Int32 floatx2+double Int64"},
		{"an array of halves runs into its padding", "x86_64", false, []types.Type{structOf(half, long), structOf(types.Of(&types.Array{Elem: half, Len: 1}), long)}, "_Float16+Int64 _Float16x4+Int64"},
		{"odd size", "x86_64", false, []types.Type{structOf(char, char, char), structOf()}, "Int24 ignore"},
		{"memory", "x86_64", false, []types.Type{twelve, pinnedClass, structOf(types.LongDouble.Type())}, "byval address byval"},
		{"out of registers", "x86_64", false, []types.Type{pair, pair, long, pair, long}, "Int64+Int64 Int64+Int64 itself byval itself"},
		{"small structs", "amdgcn", false, []types.Type{structOf(), structOf(float), structOf(char, char), structOf(word, char)}, "ignore float Int16 Words2"},
		{"sixteen registers", "amdgcn", false, []types.Type{twelve, twelve, pair}, "itself byref5 itself"},
		{"kernel", "amdgcn", true, []types.Type{char, types.PointerTo(char), structOf(types.PointerTo(char)), pair}, "char Pointer1 Pointer1 byref4"},
		{"kernel", "nvptx64", true, []types.Type{char, types.PointerTo(char), structOf(float)}, "extend itself byval"},
		{"kernel", "spirv64", true, []types.Type{char, types.PointerTo(char), structOf(float)}, "extend Pointer1 byval"},
		{"aggregates", "spir64", false, []types.Type{structOf(float), pinnedClass}, "byval address"},
		{"aggregates", "i686-linux-gnu", false, []types.Type{twelve, structOf(float)}, "byval expand"},
	} {
		opts := &lang.Options{CPlusPlus: 2017, CUDA: true, HIP: true, IsDevice: !strings.Contains(test.triple, "86")}
		machine, err := target.New(target.Spec{Triple: test.triple}, opts, nil)
		if err != nil {
			t.Fatal(err)
		}
		call := Call{Func: &types.Func{Result: types.Void.Type(), Params: test.params}, Kernel: test.kernel}
		var got []string
		for _, arg := range New(opts, machine, layout.New(opts, machine)).Classify(call).Params {
			got = append(got, argText(arg))
		}
		if text := strings.Join(got, " "); text != test.want {
			t.Errorf("%s on %s: got %q, want %q", test.name, test.triple, text, test.want)
		}
	}
}
