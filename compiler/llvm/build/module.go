// Package build makes LLVM IR out of llir's values. It knows nothing of the source language.
//
// llir predates opaque pointers and many instruction flags, so this package wraps
// what llir lacks and is the only place that constructs its values. Do not use
// llir's constructors, Equal, Succs or String methods: use Same, Successors and package print.
package build

import (
	"slices"
	"strconv"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/metadata"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"
)

// Short names for llir's interfaces.
type (
	// A Value is an operand.
	Value = value.Value
	// A Constant is a Value known before the program runs.
	Constant = constant.Constant
	// A Type is the type of a Value.
	Type = types.Type
)

// A Module is one unit of IR. Its lists are printed in order.
type Module struct {
	Name, Triple string
	Layout       *Layout
	Asm          []string
	Globals      []*ir.Global
	Aliases      []*ir.Alias
	Funcs        []*Func
	Named        []*metadata.NamedDef

	// DiscardNames leaves every local value unnamed.
	DiscardNames bool

	symbols        map[string]Constant
	lastSymbol     int
	structNames    map[string]bool
	lastStruct     int
	unnamedStructs int
	nodes          map[string]*Node
	nodeCount      int
	customKinds    []string

	intrinsicRows map[string]string // those that have been looked up
}

// NewModule returns an empty module.
func NewModule(name, triple, dataLayout string) *Module {
	return &Module{Name: name, Triple: triple, Layout: ParseLayout(dataLayout),
		symbols: map[string]Constant{}, structNames: map[string]bool{}, nodes: map[string]*Node{}, intrinsicRows: map[string]string{}}
}

// Lookup returns the *ir.Global, *ir.Alias or *Func of a name, or nil.
func (m *Module) Lookup(name string) Constant { return m.symbols[name] }

// claim enters symbol under name, or under name with a fresh number if that is taken.
func (m *Module) claim(name string, symbol Constant) string {
	if name == "" {
		return ""
	}
	separator := "."
	if strings.HasPrefix(m.Triple, "nvptx") { // PTX names cannot hold a dot
		separator = ""
	}
	unique := name
	for m.symbols[unique] != nil {
		m.lastSymbol++
		unique = name + separator + strconv.Itoa(m.lastSymbol)
	}
	m.symbols[unique] = symbol
	return unique
}

// NewGlobal appends a variable with no initialiser. An empty name leaves it unnamed.
func (m *Module) NewGlobal(name string, content Type, space uint32) *ir.Global {
	g := &ir.Global{ContentType: content, Typ: Ptr(space), AddrSpace: types.AddrSpace(space)}
	g.GlobalName = m.claim(name, g)
	m.Globals = append(m.Globals, g)
	return g
}

// NewAlias appends an alias for an object of type content.
func (m *Module) NewAlias(name string, content Type, aliasee Constant) *ir.Alias {
	a := &ir.Alias{Aliasee: aliasee, Typ: &types.PointerType{ElemType: content, AddrSpace: types.AddrSpace(SpaceOf(aliasee))}}
	a.GlobalName = m.claim(name, a)
	m.Aliases = append(m.Aliases, a)
	return a
}

// NewFunc appends a declaration, in the data layout's program address space.
func (m *Module) NewFunc(name string, sig *types.FuncType) *Func {
	f := &Func{Module: m}
	f.AddrSpace, f.Typ = types.AddrSpace(m.Layout.ProgramSpace), Ptr(m.Layout.ProgramSpace)
	f.SetSignature(sig)
	f.GlobalName = m.claim(name, f)
	m.Funcs = append(m.Funcs, f)
	return f
}

// NewStruct returns an opaque struct, which is numbered if the name is empty. To give it a body, set Fields and clear Opaque.
func (m *Module) NewStruct(name string) *types.StructType {
	if name == "" {
		m.unnamedStructs++
		return &types.StructType{TypeName: strconv.Itoa(m.unnamedStructs - 1), Opaque: true}
	}
	unique := name
	for m.structNames[unique] {
		unique = name + "." + strconv.Itoa(m.lastStruct)
		m.lastStruct++
	}
	m.structNames[unique] = true
	return &types.StructType{TypeName: unique, Opaque: true}
}

// identOf returns the name of a *ir.Global, *ir.Alias or *Func, or nil for any other value.
func identOf(v Value) *ir.GlobalIdent {
	switch v := v.(type) {
	case *ir.Global:
		return &v.GlobalIdent
	case *ir.Alias:
		return &v.GlobalIdent
	case *Func:
		return &v.GlobalIdent
	}
	return nil
}

// Rename gives a global, an alias or a function a new unique name, or none.
func (m *Module) Rename(symbol Constant, name string) {
	ident := identOf(symbol)
	delete(m.symbols, ident.GlobalName)
	ident.GlobalName = m.claim(name, symbol)
}

// Erase removes globals, aliases and functions, which must have no uses left.
func (m *Module) Erase(symbols ...Constant) {
	gone := make(map[Constant]bool, len(symbols))
	for _, symbol := range symbols {
		gone[symbol] = true
		m.Rename(symbol, "")
	}
	m.Globals = slices.DeleteFunc(m.Globals, func(g *ir.Global) bool { return gone[g] })
	m.Aliases = slices.DeleteFunc(m.Aliases, func(a *ir.Alias) bool { return gone[a] })
	m.Funcs = slices.DeleteFunc(m.Funcs, func(f *Func) bool { return gone[f] })
}

// Replace makes every use of a key use its value. It walks the whole module, so collect replacements first.
func (m *Module) Replace(with map[Constant]Constant) {
	var rewrite func(c Constant) Constant
	rewrite = func(c Constant) Constant {
		if replacement, ok := with[c]; ok {
			return replacement
		}
		parts := Parts(c)
		for i, part := range parts {
			parts[i] = rewrite(part)
		}
		return c
	}
	for _, g := range m.Globals {
		g.Init = rewrite(g.Init)
	}
	for _, a := range m.Aliases {
		a.Aliasee = rewrite(a.Aliasee)
	}
	for _, f := range m.Funcs {
		f.EachOperand(func(operand *Value) {
			if c, ok := (*operand).(Constant); ok {
				*operand = rewrite(c)
			}
		})
	}
	for _, node := range m.nodes {
		for i, field := range node.Fields {
			if c, ok := field.(Constant); ok {
				node.Fields[i] = rewrite(c)
			}
		}
	}
}
