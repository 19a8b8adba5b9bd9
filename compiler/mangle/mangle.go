// Package mangle gives functions and variables their symbol names, following the
// Itanium C++ ABI with clang's extensions for OpenCL and CUDA.
package mangle

import (
	"strconv"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/source"
	"golit/compiler/target"
	"golit/compiler/types"
)

// A Variant picks one of the symbols that a function may have.
type Variant uint8

// The variants.
const (
	Whole      Variant = iota // the function itself; for a constructor or destructor, that of a complete object
	Base                      // the constructor or destructor of a base subobject
	Deleting                  // the virtual destructor that also frees
	KernelBody                // the body of an OpenCL kernel, which the kernel and other functions call
	Stub                      // the host function that launches a CUDA or HIP kernel
)

// A Mangler names the entities of one translation unit.
type Mangler struct {
	opts      *lang.Options
	target    *target.Target
	diags     *diag.Engine
	isVisible func(types.Entity) bool

	// An entity that the checker did not number, or that only this unit sees, gets a number when it is first named.
	numbers map[types.Entity]int
	counts  map[series]int
}

// A series is the entities of one name in one function.
type series struct {
	owner types.Entity
	name  string
}

// New returns a mangler. isVisible reports whether other translation units can name an entity.
func New(opts *lang.Options, t *target.Target, diags *diag.Engine, isVisible func(types.Entity) bool) *Mangler {
	return &Mangler{opts: opts, target: t, diags: diags, isVisible: isVisible, numbers: map[types.Entity]int{}, counts: map[series]int{}}
}

// Func returns the symbol of one variant of f.
func (m *Mangler) Func(f *ast.Func, variant Variant) string {
	switch {
	case f.AsmLabel != "":
		return f.AsmLabel
	case !m.manglesFunc(f):
		return variantPrefix(variant) + f.Name
	}
	w := m.writer("_Z", f.Pos)
	w.subject, w.variant = f, variant
	w.encoding(f)
	return string(w.out)
}

// Var returns the symbol of a variable at namespace scope, a static member, or a C++ static local.
func (m *Mangler) Var(v *ast.Var) string {
	switch {
	case v.AsmLabel != "":
		return v.AsmLabel
	case !m.opts.IsCXX(), v.Kind == ast.GlobalVar && (v.ExternC || v.Parent == nil && v.Linkage != ast.Internal && v.Template == nil):
		return v.Name
	}
	return m.special("_Z", v)
}

// Guard returns the symbol of the flag that says whether v has been initialised.
func (m *Mangler) Guard(v *ast.Var) string { return m.special("_ZGV", v) }

// Temporary returns the symbol of the nth temporary, from 0, that the reference v keeps alive.
func (m *Mangler) Temporary(v *ast.Var, n int) string { return m.special("_ZGR", v) + sequence(n) }

// Type returns the encoding of a type, as it follows "_ZTS" or "_ZTV".
func (m *Mangler) Type(t types.Type) string {
	w := m.writer("", 0)
	w.typ(t)
	return string(w.out)
}

func (m *Mangler) special(prefix string, v *ast.Var) string {
	w := m.writer(prefix, v.Pos)
	w.name(v)
	return string(w.out)
}

func (m *Mangler) manglesFunc(f *ast.Func) bool {
	if f.Attrs.Has("overloadable") {
		return true
	}
	return m.opts.IsCXX() && (!f.ExternC || f.Linkage == ast.Internal) && (f.Name != "main" || f.Parent != nil)
}

func variantPrefix(v Variant) string {
	switch v {
	case KernelBody:
		return "__clang_ocl_kern_imp_"
	case Stub:
		return "__device_stub__"
	}
	return ""
}

// number returns the place of e, from 0, in a series.
func (m *Mangler) number(e types.Entity, in series) int {
	n, ok := m.numbers[e]
	if !ok {
		n = m.counts[in]
		m.numbers[e], m.counts[in] = n, n+1
	}
	return n
}

// A writer builds one mangled name.
type writer struct {
	inParams bool // is writing the parameters of a function, which can name earlier ones
	*Mangler
	out     []byte
	pos     source.Pos
	seen    []component
	subject *ast.Func // the function that variant applies to
	variant Variant
}

// A component is a substitution candidate: an entity or else a type.
type component struct {
	entity types.Entity
	typ    types.Type
}

func (m *Mangler) writer(prefix string, pos source.Pos) *writer {
	return &writer{Mangler: m, out: append(make([]byte, 0, 64), prefix...), pos: pos}
}

func (w *writer) put(parts ...string) {
	for _, part := range parts {
		w.out = append(w.out, part...)
	}
}

func (w *writer) identifier(name string) { w.put(strconv.Itoa(len(name)), name) }

// substitute writes a back-reference to c if it has been seen, and otherwise calls write and remembers c.
func (w *writer) substitute(c component, write func()) {
	if !w.backReference(c) {
		write()
		w.seen = append(w.seen, c)
	}
}

func (w *writer) backReference(c component) bool {
	w.diags.Poll()
	for i, old := range w.seen {
		if old.entity == c.entity && (c.entity != nil || types.Same(old.typ, c.typ)) {
			w.put("S", sequence(i))
			return true
		}
	}
	return false
}

// sequence spells 0, 1, 2 … as "_", "0_", "1_" …, in base 36.
func sequence(n int) string {
	const digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	if n == 0 {
		return "_"
	}
	text := digits[(n-1)%36:][:1] + "_"
	for n = (n - 1) / 36; n > 0; n /= 36 {
		text = digits[n%36:][:1] + text
	}
	return text
}

// ordinal is sequence in base 10.
func ordinal(n int) string {
	if n == 0 {
		return "_"
	}
	return strconv.Itoa(n-1) + "_"
}
