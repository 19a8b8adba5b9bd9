package llvmgen

import (
	"strconv"

	"golit/compiler/ast"
	"golit/compiler/llvm/build"
	"golit/compiler/types"
)

// An aliasing says what type-based alias analysis may assume of an access. The zero value gives no tag.
type aliasing struct {
	access   types.Type
	anything bool // it may alias any object, as a char does
	// within is the outermost struct that the access is known to be in, at offset.
	within *types.Record
	offset int64
}

// aliasingState caches the nodes that describe types.
type aliasingState struct {
	char  *build.Node
	nodes map[types.Node]*build.Node
	tags  map[aliasing]*build.Node
}

func (g *generator) hasTBAA() bool { return g.codegen.OptLevel > 0 && g.codegen.StrictAliasing }

func aliasingOf(t types.Type) aliasing { return aliasing{access: t, anything: mayAlias(t)} }

// mayAlias reports whether t is named by a typedef with the may_alias attribute.
func mayAlias(t types.Type) bool {
	for {
		switch n := t.Node.(type) {
		case *types.Typedef:
			if n.MayAlias {
				return true
			}
			t = n.Type
		case *types.Written:
			t = n.Type
		case *types.Record:
			return ast.ClassOf(n).Attrs.Has("may_alias")
		default:
			return false
		}
	}
}

func (g *generator) fieldAliasing(base aliasing, field *types.Field) aliasing {
	r := field.Record()
	if base.anything || r.Tag == types.Union || field.Type.IsVector() {
		return aliasing{access: field.Type, anything: true}
	}
	if base.within == nil && hasPath(r) {
		base.within = r
	}
	if base.access = field.Type; base.within != nil {
		base.offset += g.layouts.Offset(field)
	}
	return base
}

// eitherAliasing describes an access to one of two objects.
func eitherAliasing(a, b aliasing) aliasing {
	a.anything = a.anything || b.anything || a.within != b.within || a.offset != b.offset
	return a
}

// hasPath reports whether accesses within r are told apart by field.
func hasPath(r *types.Record) bool {
	if r.Tag == types.Union || !r.Complete {
		return false
	}
	return len(r.Fields) == 0 || r.Fields[len(r.Fields)-1].Type.IsComplete()
}

func (g *generator) tagAccess(inst any, a aliasing) {
	if !g.hasTBAA() || !a.access.Valid() {
		return
	}
	if g.aliasing.tags[a] == nil {
		tag := g.accessTag(a)
		g.aliasing.tags[a] = tag
	}
	g.module.Attach(inst, "tbaa", g.aliasing.tags[a])
}

func (g *generator) accessTag(a aliasing) *build.Node {
	if a.anything {
		return g.module.Node(g.charNode(), g.charNode(), int64(0))
	}
	node := g.typeNode(a.access)
	if a.within == nil {
		return g.module.Node(node, node, int64(0))
	}
	return g.module.Node(g.typeNode(types.Of(a.within)), node, a.offset)
}

// errnoTag returns the TBAA access tag of an int, or nil when there is no TBAA.
func (g *generator) errnoTag() *build.Node {
	if !g.hasTBAA() {
		return nil
	}
	return g.accessTag(aliasingOf(types.Int.Type()))
}

func (g *generator) charNode() *build.Node {
	if g.aliasing.char == nil {
		root := "Simple C/C++ TBAA"
		if g.lang.IsCXX() {
			root = "Simple C++ TBAA"
		}
		g.aliasing = aliasingState{g.scalarNode(omnipotent, g.module.Node(root)), map[types.Node]*build.Node{}, map[aliasing]*build.Node{}}
	}
	return g.aliasing.char
}

func (g *generator) scalarNode(name string, parent *build.Node) *build.Node {
	return g.module.Node(name, parent, int64(0))
}

func (g *generator) typeNode(t types.Type) *build.Node {
	char, key := g.charNode(), t.Desugar().Node
	if mayAlias(t) {
		return char
	}
	if g.aliasing.nodes[key] == nil {
		g.aliasing.nodes[key] = g.describeType(types.Of(key))
	}
	return g.aliasing.nodes[key]
}

func (g *generator) describeType(t types.Type) *build.Node {
	switch n := t.Node.(type) {
	case *types.Pointer, *types.Reference:
		return g.pointerNode(t)
	case *types.Record:
		if hasPath(n) {
			return g.structNode(n)
		}
	case *types.Enum:
		if !g.lang.IsCXX() {
			return g.typeNode(n.Underlying)
		}
		if g.symbols.IsExternallyVisible(n) {
			return g.scalarNode("_ZTS"+g.symbols.Mangler.Type(t), g.charNode())
		}
	case *types.BitInt:
		return g.scalarNode("_BitInt("+strconv.Itoa(n.Bits)+")", g.charNode())
	}
	if name := g.builtinTypeName(t); name != "" && name != omnipotent {
		return g.scalarNode(name, g.charNode())
	}
	return g.charNode()
}

const omnipotent = "omnipotent char"

// builtinTypeName returns what alias analysis calls a built-in type, which it shares with its signed twin. It is empty for any other.
func (g *generator) builtinTypeName(t types.Type) string {
	if image := types.As[*types.Image](t); image != nil {
		return "__" + image.Access.String() + " image" + image.Shape + "_t"
	}
	if m := types.As[*types.MotionEstimation](t); m != nil {
		return m.Name()
	}
	switch b := t.Basic(); b {
	case types.NotBasic:
		return ""
	case types.Char, types.CharU, types.SChar, types.UChar:
		return omnipotent
	case types.UShort, types.UInt, types.ULong, types.ULongLong, types.UInt128:
		return (b - 1).String()
	case types.Bool, types.Half:
		return types.Printer{Lang: g.lang}.String(b.Type())
	default:
		return b.String()
	}
}

// pointerNode tells pointers apart by their depth and by the built-in type or named record at the end.
func (g *generator) pointerNode(t types.Type) *build.Node {
	node, depth := g.scalarNode("any pointer", g.charNode()), 1
	for t = t.Elem().Innermost(); t.IsPointer(); t = t.Elem().Innermost() {
		depth++
		node = g.scalarNode("any p"+strconv.Itoa(depth)+" pointer", node)
	}
	name := g.builtinTypeName(t)
	if r := types.As[*types.Record](t); r != nil && r.Name != "" {
		name = "_ZTS" + g.symbols.Mangler.Type(types.Of(r))
	}
	if name == "" || t.IsVoid() {
		return node
	}
	return g.scalarNode("p"+strconv.Itoa(depth)+" "+name, node)
}

func (g *generator) structNode(r *types.Record) *build.Node {
	fields, placed := []any{r.Name}, g.layouts.Record(r)
	if g.lang.IsCXX() {
		fields[0] = "_ZTS" + g.symbols.Mangler.Type(types.Of(r))
	}
	for i, base := range r.Bases {
		if !base.Virtual && !g.layouts.Record(base.Record).Empty {
			fields = append(fields, g.typeNode(types.Of(base.Record)), placed.Bases[i])
		}
	}
	for _, field := range r.Fields {
		if !field.BitField || field.Name != "" {
			fields = append(fields, g.typeNode(field.Type), g.layouts.Offset(field))
		}
	}
	return g.module.Node(fields...)
}

// tagCopy tells the optimiser the types of the bytes that a memcpy of an object of type t moves.
func (g *generator) tagCopy(call *build.Call, t types.Type) {
	if !g.hasTBAA() {
		return
	}
	if spans, ok := g.appendSpans(nil, aliasingOf(t), 0); ok {
		g.module.Attach(call, "tbaa.struct", g.module.Node(spans...))
	}
}

// appendSpans adds the offset, size and tag of each part of an object.
func (g *generator) appendSpans(spans []any, a aliasing, offset int64) (_ []any, ok bool) {
	r := types.As[*types.Record](a.access)
	switch {
	case r == nil || r.Tag == types.Union:
		return append(spans, offset, g.layouts.Size(a.access), g.accessTag(a)), true
	case !hasPath(r) || len(r.Bases) > 0:
		return nil, false
	}
	for _, field := range r.Fields {
		switch unit := g.recordOf(r).fields[field.Index]; {
		case takesNoRoom(field):
		case !field.BitField:
			part := aliasing{access: field.Type, anything: a.anything || mayAlias(field.Type)}
			if spans, ok = g.appendSpans(spans, part, offset+g.layouts.Offset(field)); !ok {
				return nil, false
			}
		case unit.offset == 0:
			spans = append(spans, offset+unit.storage, int64(unit.storageBits/8), g.accessTag(aliasing{anything: true}))
		}
	}
	return spans, true
}
