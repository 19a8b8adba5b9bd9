// Package cirgen writes a module as ClangIR text.
//
// It takes every decision from package symbols, as llvmgen does, and differs only
// in how it spells a body: control flow stays in nested regions, and records are
// passed whole.
package cirgen

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"golit/compiler/ast"
	"golit/compiler/lang"
	"golit/compiler/source"
	"golit/compiler/symbols"
	"golit/compiler/types"
)

// A generator writes one module.
type generator struct {
	*symbols.Module

	scalarAliases map[string]string
	recordAliases []string
	records       map[*types.Record]*record

	globals  []*item
	funcs    []*item
	items    map[string]*item
	statics  map[*ast.Var]string
	literals map[string]string // a string's attribute to its global
	suffixes map[string]int
	current  *item // the function being defined
}

// An item is a global or a function. A definition replaces the text of its declaration.
type item struct {
	text string
	// before holds the functions first named in this one's body, which ClangIR puts ahead of it.
	before []*item
}

// Generate returns the text of a module.
func Generate(m *symbols.Module) []byte {
	g := &generator{
		Module: m, scalarAliases: map[string]string{}, records: map[*types.Record]*record{},
		items: map[string]*item{}, statics: map[*ast.Var]string{}, literals: map[string]string{}, suffixes: map[string]int{},
	}
	if len(m.Unit.Asm) > 0 {
		g.refuse(source.NoPos, "file-scope assembly")
	}
	m.Emit(g)

	var out strings.Builder
	for _, name := range slices.Sorted(maps.Keys(g.scalarAliases)) {
		fmt.Fprintf(&out, "%s = %s\n", name, g.scalarAliases[name])
	}
	out.WriteString(strings.Join(g.recordAliases, ""))
	fmt.Fprintf(&out, "module %s attributes {%scir.triple = %s} {\n", "@"+quote(m.CodeGen.MainFile), g.language(), quote(m.Target.Triple))
	writeItems(&out, g.globals)
	writeItems(&out, g.funcs)
	out.WriteString("}\n")
	return []byte(out.String())
}

func writeItems(out *strings.Builder, items []*item) {
	for _, each := range items {
		writeItems(out, each.before)
		out.WriteString("  " + each.text + "\n")
	}
}

func (g *generator) language() string {
	if g.Lang.IsCXX() {
		return "cir.lang = #cir.lang<cxx>, "
	}
	return "cir.lang = #cir.lang<c>, "
}

func (g *generator) refuse(pos source.Pos, what string) {
	g.Diags.NotImplemented(pos, "%s in ClangIR", what)
}

// plainAttributes are those that need nothing of this generator beyond what symbols decides.
var plainAttributes = []string{
	"alias", "aligned", "always_inline", "const", "constant", "device", "global", "host", "kernel", "noinline",
	"overloadable", "pure", "shared", "unused", "visibility", "weak",
}

func (g *generator) checkAttributes(d ast.Decl) {
	for _, a := range d.Common().Attrs {
		if !a.Implicit && !slices.Contains(plainAttributes, a.Name) {
			g.refuse(a.Pos, "the attribute '"+a.Name+"'")
		}
	}
}

// place returns the item of a name, and whether it has just been added to a list.
func (g *generator) place(list *[]*item, name string) (it *item, added bool) {
	if it = g.items[name]; it != nil {
		return it, false
	}
	it = &item{}
	g.items[name], *list = it, append(*list, it)
	return it, true
}

// placeFunc is place for a function.
func (g *generator) placeFunc(name string) (it *item, added bool) {
	if g.current != nil {
		return g.place(&g.current.before, name)
	}
	return g.place(&g.funcs, name)
}

// unique returns name, or name.N if that has been taken.
func (g *generator) unique(name string) string {
	n := g.suffixes[name]
	g.suffixes[name]++
	if n == 0 {
		return name
	}
	return fmt.Sprintf("%s.%d", name, n)
}

// words joins the words that are not empty.
func words(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(w string) bool { return w == "" }), " ")
}

func when(condition bool, word string) string {
	if condition {
		return word
	}
	return ""
}

func visibility(b symbols.Binding) string {
	return [...]string{lang.ProtectedVisibility: "protected", lang.HiddenVisibility: "hidden"}[b.Visibility]
}

// DefineAlias implements symbols.Emitter.
func (g *generator) DefineAlias(sym symbols.Symbol, aliasee string) {
	f, ok := sym.(*symbols.Func)
	if !ok {
		_, decl := sym.Identity()
		g.refuse(decl.Common().Pos, "an alias of a variable")
	}
	if f.Variant != symbols.KernelBody {
		it, _ := g.placeFunc(f.Name)
		it.text = fmt.Sprintf("%s alias(%s)", g.header(f, true, nil), symbol(aliasee))
		g.UseName(aliasee)
	}
}
