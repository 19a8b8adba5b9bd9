package compiler_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// A chooser makes seeded choices.
type chooser struct{ *rand.Rand }

func newChooser(seed uint64) chooser { return chooser{rand.New(rand.NewPCG(seed, 0))} }

func (c chooser) pick(choices ...string) string { return choices[c.IntN(len(choices))] }

func (c chooser) oneIn(n int) bool { return c.IntN(n) == 0 }

// A randomClass is what later classes must know of one.
type randomClass struct {
	name    string
	isUnion bool
	special bool // it, or a part of it, has a member function that makes it more than bytes
	depth   int
}

// A classWriter writes random classes, and functions that make, copy, pass and return them.
type classWriter struct {
	chooser
	strings.Builder
	classes []randomClass
	virtual bool // classes may have virtual functions
}

// part returns an earlier class that c may hold, or nil.
func (w *classWriter) part(c *randomClass) *randomClass {
	if len(w.classes) == 0 {
		return nil
	}
	part := &w.classes[w.IntN(len(w.classes))]
	if part.depth > 2 || c.isUnion && part.special {
		return nil
	}
	return part
}

func (c *randomClass) include(part *randomClass) {
	c.special, c.depth = c.special || part.special, max(c.depth, part.depth+1)
}

func (w *classWriter) bases(c *randomClass) (names []string) {
	for range w.IntN(3) {
		if base := w.part(c); base != nil && !c.isUnion && !base.isUnion && !slices.Contains(names, base.name) && (names == nil || base.depth == 0 && c.depth == 1) {
			names = append(names, base.name)
			c.include(base)
		}
	}
	return names
}

func (w *classWriter) field(c *randomClass, name string) string {
	integer := w.pick("char", "unsigned char", "short", "int", "unsigned", "long")
	switch part := w.part(c); {
	case w.oneIn(4) && part != nil:
		if c.include(part); !part.special && w.oneIn(3) {
			name += "[2]"
		}
		return part.name + " " + name
	case w.oneIn(5):
		return fmt.Sprintf("%s %s : %d", integer, name, 1+w.IntN(8))
	case w.oneIn(8) && !c.isUnion:
		c.special = true
		return fmt.Sprintf("%s %s = %d", integer, name, w.IntN(3))
	}
	return w.pick(integer, integer, "float", "float", "double", "bool", "void *", "_Float16") + " " + name + w.pick("", "", "", "", "[1]", "[3]")
}

func (w *classWriter) class(n int) {
	c := randomClass{name: "C" + strconv.Itoa(n), isUnion: w.oneIn(8)}
	tag, attribute := "struct", w.pick("", "", "", "", "", "", "__attribute__((packed))", "alignas(16)")
	if w.virtual {
		attribute = "" // deleting an over-aligned class is not implemented
	}
	if c.isUnion {
		tag = "union"
	}
	fmt.Fprintf(w, "%s %s %s", tag, attribute, c.name)
	if bases := w.bases(&c); bases != nil {
		w.WriteString(" : " + strings.Join(bases, ", "))
	}
	w.WriteString(" {")
	for i := range w.IntN(5) {
		w.WriteString(" " + w.field(&c, fmt.Sprintf("f%d_%d", n, i)) + ";")
	}
	members := []string{"BOTH @() {}", "BOTH ~@();", "BOTH @() = default; BOTH @(const @ &);", "BOTH @ &operator=(const @ &);"}
	if w.virtual {
		members = append(members, "BOTH virtual void v() {}", "BOTH virtual ~@() {}")
	}
	if !c.isUnion && w.oneIn(3) {
		c.special = true
		w.WriteString(" " + strings.ReplaceAll(w.pick(members...), "@", c.name))
	}
	w.WriteString(" };\n")
	w.classes = append(w.classes, c)
}

const classUses = `BOTH @ pass_@(@ a, int, @ b) { a = b; return a; }
BOTH void use_@(@ *p) { @ a, b{}, c = @(); @ d = pass_@(a, 1, *p); *p = d; }
__attribute__((global)) void kernel_@(char, @ a, @ *p) { *p = a; }
@ global_@ = {};
`

func randomClasses(seed uint64, virtual bool) string {
	w := &classWriter{chooser: newChooser(seed), virtual: virtual}
	w.WriteString("#define BOTH __attribute__((host, device))\n")
	for n := range 12 {
		w.class(n)
		w.WriteString(strings.ReplaceAll(classUses, "@", w.classes[n].name))
	}
	return w.String()
}

// Random classes hold layout, calling conventions, constants and implicit members to clang's.
func TestRandomClassesGiveClangsIR(t *testing.T) {
	for group, flags := range []string{
		"-triple x86_64-unknown-linux-gnu -x hip",
		"-triple amdgcn-amd-amdhsa -x hip -fcuda-is-device",
		"-triple amdgcn-amd-amdhsa -x hip -fcuda-is-device -O2",
		"-triple nvptx64-nvidia-cuda -x cuda -fcuda-is-device",
		"-triple spirv64-amd-amdhsa -x hip -fcuda-is-device",
	} {
		generate := func(seed uint64) string { return randomClasses(seed, !strings.HasSuffix(flags, "-O2")) }
		eachProgram(t, group, generate, func(t *testing.T, source string) { agreeWithClang(t, 0, source, flags+" -w -emit-llvm") })
	}
}

func TestClassCodeThatIsRefused(t *testing.T) {
	for _, test := range []struct{ flags, source, want string }{
		{"-fexceptions", "struct D { ~D(); }; void g(); void f() { D d; g(); }", "cleaning up after an exception"},
		{"", "struct A { virtual void f(); }; struct B : virtual A {}; B b;", "a class with both virtual and dynamic bases"},
		{"", "struct A { virtual A *f(); }; struct B : A { B *f() override; }; B b;", "a covariant result type"},
		{"", "struct alignas(64) A {}; A *f() { return new A; }", "allocating or freeing an over-aligned type"},
	} {
		result := compile(t, test.source, strings.Fields("-triple x86_64-linux-gnu -x hip -emit-llvm -o - "+test.flags)...)
		if result.Unimplemented != test.want {
			t.Errorf("%s: status %d and %q, want a refusal of %s", test.source, result.Status, result.Messages, test.want)
		}
	}
}

func TestExceptionsPassThrough(t *testing.T) {
	const source = "void mayThrow(); void passes() { mayThrow(); } int quiet(int n) { return n; } int first = quiet(1);"
	agreeWithClang(t, 0, source, "-triple x86_64-linux-gnu -x hip -fexceptions -emit-llvm")
}
