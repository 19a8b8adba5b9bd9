package compiler_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"golit/compiler"
)

const namedTypes = `
struct Top {}; union Either {}; enum Colour {}; enum class Mode : short {};
typedef float float4 __attribute__((ext_vector_type(4)));
typedef struct {} Unnamed;
template <class T> struct Box { struct Lid {}; typedef T type; };
template <class T, int N> struct Row {};
template <class... T> struct Many {};
template <template <class> class W> struct Wrap {};
template <bool B, char C, Mode M> struct Flags {};
namespace std { struct byte_count {}; template <class T> struct span {}; }
namespace outer { struct Item { struct Part {}; }; namespace inner { template <class T> struct Cell {}; enum Level {}; } }
template <class T> using Ptr = T *;
template <class T> using Same = T;
template <class T, int N> using Array = T[N];
template <class R, class... A> using Func = R(A...);
`

// A declarer writes random declarations. Aliases keep every type a plain prefix, whatever its shape.
type declarer struct {
	chooser
	params []string // the template parameters in scope
}

func (d *declarer) leaf() string {
	if d.params != nil && d.IntN(2) == 0 {
		return d.pick(d.params...)
	}
	return d.pick("bool", "char", "signed char", "unsigned char", "short", "unsigned", "int", "long", "unsigned long long",
		"float", "double", "long double", "_Float16", "__int128", "wchar_t", "char16_t", "decltype(nullptr)", "float4",
		"Top", "Either", "Colour", "Mode", "Unnamed", "std::byte_count", "outer::Item", "outer::Item::Part", "outer::inner::Level",
		"Wrap<Box>", "Wrap<outer::inner::Cell>", "Flags<true, 'a', Mode(-2)>")
}

// object returns a type that objects can have.
func (d *declarer) object(depth int) string {
	if depth == 0 || d.IntN(4) == 0 {
		return d.leaf()
	}
	part := d.object(depth - 1)
	switch d.IntN(5) {
	case 0:
		return fmt.Sprintf("Ptr<Func<%s, %s>>", d.pick("void", part), d.list(depth-1))
	case 1:
		return fmt.Sprintf("Many<%s, %s>", part, d.object(depth-1))
	case 2:
		return fmt.Sprintf(d.pick("Row<%s, %d>", "Row<%s, -%d>", "Ptr<Array<%s, %d>>"), part, 1+d.IntN(20))
	}
	return fmt.Sprintf(d.pick("Ptr<%s>", "Ptr<const Same<%s>>", "Ptr<const volatile Same<%s>>", "Box<%s>", "typename Box<%s>::Lid",
		"typename Box<%s>::type", "std::span<%s>", "outer::inner::Cell<%s>"), part)
}

func (d *declarer) list(depth int) string {
	types := make([]string, 1+d.IntN(4))
	for i := range types {
		types[i] = fmt.Sprintf(d.pick("Ptr<%s>", "%s &", "const Same<%s> &", "%s &&", "%s"), d.object(depth))
	}
	return strings.Join(types, ", ")
}

// declaration returns one entity that is emitted, with n in its name.
func (d *declarer) declaration(n int) string {
	d.params = nil
	const used = "__attribute__((used)) "
	switch params := d.list(3); d.IntN(8) {
	case 0:
		return fmt.Sprintf("namespace %s { void f%d(%s) {} int v%d; }", d.pick("outer", "outer::inner", "std"), n, params, n)
	case 1:
		return fmt.Sprintf("struct S%d { %svoid %s(%s) %s {} };", n, used, d.pick("m", "operator()"), params, d.pick("", "const", "&", "const volatile &&"))
	case 2:
		return fmt.Sprintf("struct S%d { %sS%[1]d(%[3]s) {} %[2]s~S%[1]d() {} %[2]soperator Ptr<%[4]s>() { return 0; } };", n, used, params, d.object(2))
	case 3:
		return fmt.Sprintf("struct S%d {}; void operator%s(S%[1]d, %[3]s &) {}", n, d.pick("+", "<<", "==", "%=", "&&", ",", "->*"), d.object(2))
	case 4:
		return fmt.Sprintf("inline %svoid f%d(%s) { static int count; struct Local { void m(Local *, Top) {} }; Local().m(0, {}); [](int, Top) {}(count, {}); }", used, n, params)
	case 5:
		return fmt.Sprintf("static %svoid f%d(%s) {}", used, n, params)
	case 6:
		arg := d.object(2)
		d.params = []string{"T"}
		return fmt.Sprintf("template <class T> struct S%d { void m(%s) {} static int v; }; template <class T> int S%[1]d<T>::v; template struct S%[1]d<%[3]s>;", n, d.list(2), arg)
	}
	first, second := d.object(2), d.object(2)
	d.params = []string{"T", "U"}
	return fmt.Sprintf("template <class T, class U> Ptr<%s> f%d(%s) { return 0; } auto p%[2]d = f%[2]d<%[4]s, %[5]s>;", d.object(2), n, d.list(2), first, second)
}

var mangledName = regexp.MustCompile(`@"?_Z[\w$]+`)

func mangledNames(t *testing.T, r compiler.Result) []string {
	if r.Status != 0 {
		t.Fatal(r.Messages)
	}
	return slices.Compact(slices.Sorted(slices.Values(mangledName.FindAllString(string(r.Output), -1))))
}

func TestRandomDeclarationsGetClangsNames(t *testing.T) {
	const declarations = 100
	generate := func(seed uint64) string {
		d, source := &declarer{chooser: newChooser(seed)}, namedTypes
		for n := range declarations {
			source += d.declaration(n) + "\n"
		}
		return source
	}
	args := strings.Fields("-cc1 -triple x86_64-unknown-linux-gnu -x cuda -std=c++17 -w -emit-llvm -o -")
	eachProgram(t, 0, generate, func(t *testing.T, source string) {
		want, got := mangledNames(t, runLLVM(t, "clang", source, args...)), mangledNames(t, compile(t, source, args...))
		if len(want) < declarations {
			t.Fatalf("clang emitted only %d names", len(want))
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("names (-clang +core):\n%s", diff)
		}
	})
}
