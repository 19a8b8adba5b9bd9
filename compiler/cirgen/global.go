package cirgen

import (
	"fmt"

	"golit/compiler/ast"
	"golit/compiler/lang"
	"golit/compiler/symbols"
)

// global declares a variable that lives outside any frame, and returns its name and space.
func (g *generator) global(v *ast.Var) (name string, space lang.AddrSpace) {
	sym := g.Var(v)
	if v.Kind == ast.LocalVar {
		return g.static(sym), g.Space(v)
	}
	if it, added := g.place(&g.globals, sym.Name); added {
		it.text = g.globalText(sym, sym.Name, false)
	}
	g.Use(sym)
	return sym.Name, g.Space(v)
}

// static defines a function's static variable, once.
func (g *generator) static(sym *symbols.Var) string {
	name, ok := g.statics[sym.Decl]
	if !ok {
		name = g.unique(sym.Name)
		g.statics[sym.Decl] = name
		it, _ := g.place(&g.globals, name)
		it.text = g.globalText(sym, name, true)
	}
	return name
}

// DefineVar implements symbols.Emitter.
func (g *generator) DefineVar(sym *symbols.Var) {
	it, _ := g.place(&g.globals, sym.Name)
	it.text = g.globalText(sym, sym.Name, true)
}

func (g *generator) globalText(sym *symbols.Var, name string, defined bool) string {
	v, b := sym.Decl, g.Binding(sym, defined)
	g.checkAttributes(v)
	if v.ThreadLocal || v.Destructor != nil {
		g.refuse(v.Pos, "a variable that is thread-local or has a destructor")
	}
	internal, space := b.Linkage == symbols.Internal, g.Space(v)
	contents := ": " + g.typ(v.Type)
	if defined {
		contents = "= " + g.initializer(v)
	}
	return words("cir.global", when(internal || !defined, `"private"`), visibility(b),
		when(defined && g.IsReadOnly(v, false), "constant"), string(b.Linkage), when(b.Comdat, "comdat"),
		when(internal || b.DSOLocal, "dso_local"), when(space != lang.Default, spaceName(space)),
		symbol(name), contents, g.globalAttributes(v, defined))
}

func (g *generator) globalAttributes(v *ast.Var, defined bool) string {
	external := when(defined && g.IsExternallyInitialized(v), ", cu.externally_initialized = #cir.cu.externally_initialized")
	return fmt.Sprintf("{alignment = %d : i64%s}", g.Layouts.VarAlign(v), external)
}

func (g *generator) initializer(v *ast.Var) string {
	if g.IsUninitialized(v) {
		return "#cir.poison : " + g.typ(v.Type)
	}
	if v.Init == nil {
		return g.zero(v.Type)
	}
	if s, ok := ast.Unparen(v.Init).(*ast.StringLit); ok && v.Type.IsArray() {
		return g.stringAttr(s)
	}
	value, ok := g.Eval.Initializer(v)
	if !ok {
		g.refuse(v.Pos, "a variable that is initialised at run time")
	}
	return g.attr(value, v.Type, v.Pos)
}

// literal returns the name of the global that holds a string.
func (g *generator) literal(s *ast.StringLit) string {
	contents := g.stringAttr(s)
	name, ok := g.literals[contents]
	if !ok {
		name = g.unique(".str")
		g.literals[contents] = name
		it, _ := g.place(&g.globals, name)
		space := g.LiteralSpace()
		it.text = words(`cir.global "private" constant cir_private dso_local`, when(space != lang.Default, spaceName(space)),
			symbol(name), "=", contents, "{alignment = 1 : i64}")
	}
	return name
}
