package print

import (
	"strconv"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/metadata"

	"golit/compiler/llvm/build"
)

// nodeSlot returns a node's number. The first time, it numbers the node and then its fields.
func (p *printer) nodeSlot(node *build.Node) int {
	slot, known := p.nodeSlots[node]
	if known {
		return slot
	}
	slot = len(p.nodes)
	p.nodeSlots[node], p.nodes = slot, append(p.nodes, node)
	for _, field := range node.Fields {
		if inner, ok := field.(*build.Node); ok {
			p.nodeSlot(inner)
		}
	}
	return slot
}

func (p *printer) metadata(md any) {
	switch md := md.(type) {
	case *build.Node:
		p.text("!")
		p.number(int64(p.nodeSlot(md)))
	case *metadata.String:
		p.text("!")
		p.quoted(md.Value)
	case build.Value:
		p.operand(md)
	default:
		p.text("null")
	}
}

func (p *printer) attachments(separator string, attachments ir.Metadata) {
	for _, attachment := range attachments {
		p.text(separator, "!", attachment.Name, " ")
		p.metadata(attachment.Node)
	}
}

func (p *printer) namedMetadata(def *metadata.NamedDef) {
	p.text("!", def.Name, " = !{")
	list(p, def.Nodes, func(node metadata.Node) { p.metadata(node) })
	p.text("}\n")
}

func (p *printer) nodeDefinition(node *build.Node) {
	p.metadata(node)
	p.text(" = ")
	p.when(node.Distinct, "distinct ")
	p.text("!{")
	list(p, node.Fields, func(field metadata.Field) { p.metadata(field) })
	p.text("}\n")
}

// attrs prints each attribute after a space.
func (p *printer) attrs(attrs build.Attrs) {
	for _, a := range attrs {
		p.text(" ")
		switch {
		case a.IsString():
			p.quoted(a.Name)
			if a.Value != "" {
				p.text("=")
				p.quoted(a.Value)
			}
		case a.Type != nil:
			p.text(a.Name, "(")
			p.typ(a.Type)
			p.text(")")
		default:
			p.text(a.Name, a.Value)
		}
	}
}

// group returns the number of a set of function attributes, which it gives out on first sight.
func (p *printer) group(attrs build.Attrs) int {
	start := len(p.out)
	p.attrs(attrs)
	text := p.out[start+1:]
	p.out = p.out[:start]
	slot, known := p.groups[string(text)]
	if !known {
		slot = len(p.groupTexts)
		p.groupTexts = append(p.groupTexts, string(text))
		p.groups[p.groupTexts[slot]] = slot
	}
	return slot
}

func (p *printer) groupReference(attrs build.Attrs) {
	if len(attrs) > 0 {
		p.text(" #", strconv.Itoa(p.group(attrs)))
	}
}
