// Package print writes a module as LLVM 22's assembly writer does, to the byte.
package print

import (
	"slices"
	"strconv"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"golit/compiler/llvm/build"
)

type printer struct {
	out    []byte
	module *build.Module

	unnamed    map[*ir.GlobalIdent]int
	groups     map[string]int // attribute sets, by their text
	groupTexts []string
	nodeSlots  map[*build.Node]int
	nodes      []*build.Node
}

// Module returns the text of m. It numbers m's unnamed local values.
func Module(m *build.Module) []byte {
	p := &printer{out: make([]byte, 0, 16<<10), module: m,
		unnamed: map[*ir.GlobalIdent]int{}, groups: map[string]int{}, nodeSlots: map[*build.Node]int{}}
	p.numberModule()
	p.header()
	section(p, numberedFirst(namedStructs(m)), p.structDefinition)
	p.comdats()
	section(p, m.Globals, p.global)
	section(p, m.Aliases, p.alias)
	for _, f := range m.Funcs {
		p.text("\n")
		p.function(f)
	}
	section(p, p.groupTexts, func(text string) {
		p.text("attributes #", strconv.Itoa(p.groups[text]), " = { ", text, " }\n")
	})
	section(p, m.Named, p.namedMetadata)
	section(p, p.nodes, p.nodeDefinition)
	return p.out
}

// section prints items after a blank line, if there are any.
func section[T any](p *printer, items []T, print func(T)) {
	p.when(len(items) > 0, "\n")
	for _, item := range items {
		print(item)
	}
}

// list prints items with commas between them.
func list[T any](p *printer, items []T, print func(T)) {
	for i, item := range items {
		p.when(i > 0, ", ")
		print(item)
	}
}

func (p *printer) text(parts ...string) {
	for _, part := range parts {
		p.out = append(p.out, part...)
	}
}

func (p *printer) when(condition bool, parts ...string) {
	if condition {
		p.text(parts...)
	}
}

func (p *printer) number(n int64) { p.out = strconv.AppendInt(p.out, n, 10) }

const hexDigits = "0123456789ABCDEF"

func (p *printer) quoted(s string) {
	p.out = append(p.out, '"')
	for _, c := range []byte(s) {
		switch {
		case c == '\\':
			p.text(`\\`)
		case c >= ' ' && c <= '~' && c != '"':
			p.out = append(p.out, c)
		default:
			p.out = append(p.out, '\\', hexDigits[c>>4], hexDigits[c&15])
		}
	}
	p.out = append(p.out, '"')
}

// name prints a name, in quotes if it needs them.
func (p *printer) name(sigil, name string) {
	p.text(sigil)
	odd := func(c rune) bool {
		return !(c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c >= '0' && c <= '9' || c == '.' || c == '_' || c == '-')
	}
	if name[0] >= '0' && name[0] <= '9' || strings.ContainsFunc(name, odd) {
		p.quoted(name)
	} else {
		p.text(name)
	}
}

// numberModule gives out the numbers that come before those of any function's body.
func (p *printer) numberModule() {
	numberIfUnnamed := func(ident *ir.GlobalIdent) {
		if ident.GlobalName == "" {
			p.unnamed[ident] = len(p.unnamed)
		}
	}
	for _, g := range p.module.Globals {
		numberIfUnnamed(&g.GlobalIdent)
		if len(g.FuncAttrs) > 0 {
			p.group(globalAttrs(g))
		}
		for _, attachment := range g.Metadata {
			p.nodeSlot(attachment.Node.(*build.Node))
		}
	}
	for _, a := range p.module.Aliases {
		numberIfUnnamed(&a.GlobalIdent)
	}
	for _, def := range p.module.Named {
		for _, node := range def.Nodes {
			p.nodeSlot(node.(*build.Node))
		}
	}
	for _, f := range p.module.Funcs {
		numberIfUnnamed(&f.GlobalIdent)
		if len(f.Attrs.Func) > 0 {
			p.group(f.Attrs.Func)
		}
	}
}

func (p *printer) header() {
	m := p.module
	p.text("; ModuleID = '", m.Name, "'\nsource_filename = ")
	p.quoted(m.Name)
	p.text("\n")
	p.when(m.Layout.Text != "", `target datalayout = "`, m.Layout.Text, "\"\n")
	p.text(`target triple = "`, m.Triple, "\"\n")
	var lines []string
	for _, text := range m.Asm {
		lines = slices.AppendSeq(lines, strings.Lines(text))
	}
	section(p, lines, func(line string) {
		p.text("module asm ")
		p.quoted(strings.TrimSuffix(line, "\n"))
		p.text("\n")
	})
}

func (p *printer) comdats() {
	seen := map[string]bool{}
	define := func(comdat *ir.ComdatDef) {
		if comdat != nil && !seen[comdat.Name] {
			seen[comdat.Name] = true
			p.name("\n$", comdat.Name)
			p.text(" = comdat ", comdat.Kind.String(), "\n")
		}
	}
	for _, f := range p.module.Funcs {
		define(f.Comdat)
	}
	for _, g := range p.module.Globals {
		define(g.Comdat)
	}
}

func (p *printer) globalName(ident *ir.GlobalIdent) {
	if ident.GlobalName == "" {
		p.text("@", strconv.Itoa(p.unnamed[ident]))
	} else {
		p.name("@", ident.GlobalName)
	}
}

// linkage prints what a symbol's definition starts with, leaving out whatever is implied.
func (p *printer) linkage(linkage enum.Linkage, preemption enum.Preemption, visibility enum.Visibility) {
	visible := visibility == enum.VisibilityNone || visibility == enum.VisibilityDefault
	impliedLocal := linkage == enum.LinkageInternal || linkage == enum.LinkagePrivate || !visible && linkage != enum.LinkageExternWeak
	p.when(!isExternal(linkage), linkage.String(), " ")
	p.when(preemption == enum.PreemptionDSOLocal && !impliedLocal, "dso_local ")
	p.when(!visible, visibility.String(), " ")
}

func isExternal(linkage enum.Linkage) bool {
	return linkage == enum.LinkageNone || linkage == enum.LinkageExternal
}

// placement prints the section, comdat and alignment of a symbol, each after the separator.
func (p *printer) placement(separator, name, section string, comdat *ir.ComdatDef, align ir.Align) {
	if section != "" {
		p.text(separator, "section ")
		p.quoted(section)
	}
	p.when(comdat != nil, separator, "comdat")
	if comdat != nil && comdat.Name != name {
		p.name("($", comdat.Name)
		p.text(")")
	}
	p.when(align != 0, separator, "align ", strconv.Itoa(int(align)))
}

func (p *printer) global(g *ir.Global) {
	p.globalName(&g.GlobalIdent)
	p.text(" = ")
	p.when(g.Init == nil && isExternal(g.Linkage), "external ")
	p.linkage(g.Linkage, g.Preemption, g.Visibility)
	p.when(g.TLSModel != enum.TLSModelNone, "thread_local ")
	p.when(g.UnnamedAddr != enum.UnnamedAddrNone, g.UnnamedAddr.String(), " ")
	p.addrSpace("", uint32(g.AddrSpace), " ")
	p.when(g.ExternallyInitialized, "externally_initialized ")
	p.when(g.Immutable, "constant ")
	p.when(!g.Immutable, "global ")
	p.typ(g.ContentType)
	if g.Init != nil {
		p.text(" ")
		p.value(g.Init)
	}
	p.placement(", ", g.GlobalName, g.Section, g.Comdat, g.Align)
	p.attachments(", ", g.Metadata)
	p.groupReference(globalAttrs(g))
	p.text("\n")
}

func globalAttrs(g *ir.Global) (attrs build.Attrs) {
	for _, attr := range g.FuncAttrs {
		attrs = attrs.WithString(string(attr.(ir.AttrString)), "")
	}
	return attrs
}

func (p *printer) alias(a *ir.Alias) {
	p.globalName(&a.GlobalIdent)
	p.text(" = ")
	p.linkage(a.Linkage, a.Preemption, a.Visibility)
	p.when(a.UnnamedAddr != enum.UnnamedAddrNone, a.UnnamedAddr.String(), " ")
	p.text("alias ")
	p.typ(a.Typ.ElemType)
	p.text(", ")
	if _, isExpr := a.Aliasee.(*build.ConstExpr); isExpr {
		p.value(a.Aliasee)
	} else {
		p.operand(a.Aliasee)
	}
	p.text("\n")
}
