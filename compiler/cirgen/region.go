package cirgen

import (
	"fmt"
	"strings"
)

// A value is the result of an operation, or a function's argument.
type value struct {
	typ  string
	name string // given when its region is printed
	// literal is the attribute of a cir.const, for folding.
	literal string
}

// An op is one operation: text, values and regions, in the order they are printed.
type op struct {
	result *value
	parts  []any
	label  bool // starts a block
}

// A region is the operations between a pair of braces.
type region struct {
	allocas, ops []*op
	blocks       int  // after the first
	terminated   bool // the last block has its terminator
}

func (r *region) empty() bool { return len(r.allocas)+len(r.ops) == 0 }

// newOp fills each %v of a format with a value, a region, or anything that prints itself.
func newOp(format string, args []any) *op {
	o := &op{}
	for _, arg := range args {
		var before string
		before, format, _ = strings.Cut(format, "%v")
		o.parts = append(o.parts, before, arg)
	}
	o.parts = append(o.parts, format)
	return o
}

func (r *region) add(o *op) {
	if r.terminated {
		r.startBlock("no predecessors")
	}
	r.ops = append(r.ops, o)
}

func (r *region) startBlock(comment string) {
	r.blocks++
	r.terminated = false
	r.ops = append(r.ops, &op{label: true, parts: []any{fmt.Sprintf("^bb%d:  // %s", r.blocks, comment)}})
}

// print writes a region with its braces. As in MLIR, its own values are numbered
// first, from next, and each nested region then starts from the same number.
func (r *region) print(out *strings.Builder, indent string, next int) {
	ops := append(r.allocas, r.ops...)
	for _, o := range ops {
		if o.result != nil {
			o.result.name = fmt.Sprintf("%%%d", next)
			next++
		}
	}
	out.WriteString("{\n")
	for _, o := range ops {
		out.WriteString(indent)
		if !o.label {
			out.WriteString("  ")
		}
		if o.result != nil {
			out.WriteString(o.result.name + " = ")
		}
		for _, part := range o.parts {
			printPart(out, part, indent+"  ", next)
		}
		out.WriteByte('\n')
	}
	out.WriteString(indent + "}")
}

func printPart(out *strings.Builder, part any, indent string, next int) {
	switch part := part.(type) {
	case *region:
		part.print(out, indent, next)
	case *value:
		out.WriteString(part.name)
	case []*value:
		out.WriteString(join(part, func(v *value) string { return v.name }))
	default:
		fmt.Fprint(out, part)
	}
}

// join spells each item and puts commas between them.
func join[T any](items []T, spell func(T) string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = spell(item)
	}
	return strings.Join(texts, ", ")
}

func typesOf(values []*value) string { return join(values, func(v *value) string { return v.typ }) }

// quote spells a string as MLIR does.
func quote(text string) string {
	var out strings.Builder
	for _, c := range []byte(text) {
		switch {
		case c == '\\':
			out.WriteString(`\\`)
		case c >= ' ' && c <= '~' && c != '"':
			out.WriteByte(c)
		default:
			fmt.Fprintf(&out, `\%02X`, c)
		}
	}
	return `"` + out.String() + `"`
}

func isNameRune(c rune) bool {
	return c|0x20 >= 'a' && c|0x20 <= 'z' || c >= '0' && c <= '9' || c == '_' || c == '$' || c == '.'
}

// symbol spells a reference to a symbol.
func symbol(name string) string {
	if strings.HasPrefix(name, ".") || strings.TrimFunc(name, isNameRune) != "" {
		return "@" + quote(name)
	}
	return "@" + name
}
