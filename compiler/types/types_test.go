package types_test

import (
	"testing"

	"golit/compiler/lang"
	"golit/compiler/types"
)

var (
	intType   = types.Int.Type()
	floatType = types.Float.Type()
	constant  = types.Quals{Const: true}
	global    = types.Quals{Space: lang.Global}

	openCL = types.Printer{Lang: &lang.Options{C: 1999, OpenCL: 200}}
	cxx    = types.Printer{Lang: &lang.Options{CPlusPlus: 2017}}
)

func typedef(name string, t types.Type) types.Type {
	return types.Of(&types.Typedef{Named: types.Named{Name: name}, Type: t})
}

func array(elem types.Type, n int64) types.Type { return types.Of(&types.Array{Elem: elem, Len: n}) }

func vector(elem types.Type, n int) types.Type {
	return types.Of(&types.Vector{Elem: elem, Len: n, Ext: true})
}

func function(result types.Type, params ...types.Type) types.Type {
	return types.Of(&types.Func{Result: result, Params: params})
}

func record(name string, parent types.Entity) *types.Record {
	return &types.Record{Named: types.Named{Name: name, Parent: parent}}
}

func TestString(t *testing.T) {
	box := record("Box", &types.Namespace{Named: types.Named{Name: "gpu"}})
	box.Template, box.Args = &box.Named, []types.Arg{{Type: floatType}, {Kind: types.IntArg, Type: intType, Int: -4}}
	for _, test := range []struct {
		printer types.Printer
		typ     types.Type
		want    string
	}{
		{openCL, types.PointerTo(intType.With(constant).With(global)).InSpace(lang.Private), "const __global int *__private"},
		{openCL, intType.InSpace(lang.Numbered(3)), "__attribute__((address_space(3))) int"},
		{openCL, array(array(intType, 3), 2).With(constant), "const int[2][3]"},
		{openCL, types.PointerTo(array(intType, types.Unbounded)), "int (*)[]"},
		{openCL, array(types.PointerTo(function(intType, floatType)), 2), "int (*[2])(float)"},
		{openCL, function(intType), "int (void)"},
		{cxx, function(intType), "int ()"},
		{cxx, types.Of(&types.Func{Result: intType, Variadic: true, Trailing: true}), "auto (...) -> int"},
		{openCL, types.Half.Type(), "half"},
		{cxx, types.Half.Type(), "__fp16"},
		{openCL, types.Of(&types.Image{Shape: "2d_array", Access: lang.WriteOnly}), "__write_only image2d_array_t"},
		{openCL, types.Of(&types.Pipe{Elem: intType}), "read_only pipe int"},
		{openCL, types.Of(record("node", nil)), "struct node"},
		{cxx, types.Of(&types.Reference{Elem: types.Of(box), RValue: true}), "gpu::Box<float, -4> &&"},
	} {
		if got := test.printer.String(test.typ); got != test.want {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}

func TestQuote(t *testing.T) {
	unnamed := record("", nil)
	unnamed.TypedefName = "point"
	for want, typ := range map[string]types.Type{
		"'int'":                                 intType,
		"'count *' (aka 'int *')":               types.PointerTo(typedef("count", intType)),
		"'float4' (vector of 4 'float' values)": typedef("float4", vector(floatType, 4)),
		"'point'":                               typedef("point", types.Of(unnamed)),
	} {
		if got := openCL.Quote(typ); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestSame(t *testing.T) {
	for _, test := range []struct {
		a, b              types.Type
		same, unqualified bool
	}{
		{typedef("count", intType), intType, true, true},
		{typedef("fixed", intType.With(constant)), intType, false, true},
		{array(intType.With(constant), 2), array(intType, 2).With(constant), true, true},
		{array(intType, 2), array(intType, 3), false, false},
		{types.PointerTo(intType.With(global)), types.PointerTo(intType), false, false},
		{function(intType, intType.With(constant)), function(intType, intType), true, true},
		{vector(intType, 4), types.Of(&types.Vector{Elem: intType, Len: 4}), false, false},
		{types.Of(&types.Image{Shape: "2d"}), types.Of(&types.Image{Shape: "2d", Access: lang.WriteOnly}), false, false},
		{types.Of(record("node", nil)), types.Of(record("node", nil)), false, false},
		{types.Char.Type(), types.SChar.Type(), false, false},
	} {
		for _, pair := range [][2]types.Type{{test.a, test.b}, {test.b, test.a}} {
			same, unqualified := types.Same(pair[0], pair[1]), types.SameUnqualified(pair[0], pair[1])
			if same != test.same || unqualified != test.unqualified {
				t.Errorf("%s and %s: same %t, unqualified %t", openCL.String(pair[0]), openCL.String(pair[1]), same, unqualified)
			}
		}
	}
}

func TestChangingQualifiersKeepsWhatSugarItCan(t *testing.T) {
	count := typedef("count", intType)
	shared := typedef("shared", count.With(constant).With(global))
	for _, test := range []struct {
		typ  types.Type
		want string
	}{
		{count.With(constant).Unqualified(), "count"},
		{shared.Unqualified(), "count"},
		{array(shared, 2).Unqualified(), "count[2]"},
		{shared.InSpace(lang.Local), "const __local count"},
		{shared.InSpace(lang.Default), "const count"},
		{array(count, 2).With(global).Elem(), "__global count"},
	} {
		if got := openCL.String(test.typ); got != test.want {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}

func TestClassification(t *testing.T) {
	plain := types.Of(&types.Enum{Underlying: types.UInt.Type(), Complete: true})
	scoped := types.Of(&types.Enum{Underlying: intType, Complete: true, Scoped: true})
	type traits struct{ integer, signed, scalar, complete bool }
	for _, test := range []struct {
		typ  types.Type
		want traits
	}{
		{types.Bool.Type(), traits{integer: true, scalar: true, complete: true}},
		{plain, traits{integer: true, scalar: true, complete: true}},
		{scoped, traits{signed: true, scalar: true, complete: true}},
		{vector(intType, 2), traits{signed: true, complete: true}},
		{types.PointerTo(types.Void.Type()), traits{scalar: true, complete: true}},
		{types.Sampler.Type(), traits{complete: true}},
		{types.Void.Type(), traits{}},
		{array(intType, types.Unbounded), traits{}},
		{array(types.Of(record("later", nil)), 2), traits{}},
		{types.Type{}, traits{}},
	} {
		if got := (traits{test.typ.IsInteger(), test.typ.IsSigned(), test.typ.IsScalar(), test.typ.IsComplete()}); got != test.want {
			t.Errorf("%s: got %+v, want %+v", openCL.String(test.typ), got, test.want)
		}
	}
}
