package build

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/metadata"
)

// A Node is a metadata tuple. Its fields are *Node, *metadata.String, Constant or nil.
type Node = metadata.Tuple

// Node returns the one node with the given fields. A field is a *Node, a
// Constant, a string, an int (which becomes an i32) or an int64 (an i64).
func (m *Module) Node(fields ...any) *Node {
	node := newNode(fields)
	key := make([]byte, 0, 64)
	for _, field := range node.Fields {
		key = appendKey(key, field)
	}
	if known := m.nodes[string(key)]; known != nil {
		return known
	}
	m.nodes[string(key)] = m.number(node)
	return node
}

// DistinctNode returns a new node that equals no other.
func (m *Module) DistinctNode(fields ...any) *Node {
	node := m.number(newNode(fields))
	node.Distinct = true
	return node
}

// LoopNode returns a distinct node whose first field is itself.
func (m *Module) LoopNode(properties ...any) *Node {
	node := m.DistinctNode(properties...)
	node.Fields = slices.Insert(node.Fields, 0, metadata.Field(node))
	return node
}

// number gives a node its identity, which is not the number that it is printed with.
func (m *Module) number(node *Node) *Node {
	node.SetID(int64(m.nodeCount))
	m.nodeCount++
	return node
}

func newNode(fields []any) *Node {
	node := &Node{Fields: make([]metadata.Field, len(fields))}
	for i, field := range fields {
		switch field := field.(type) {
		case string:
			node.Fields[i] = &metadata.String{Value: field}
		case int:
			node.Fields[i] = Int(I32, int64(field))
		case int64:
			node.Fields[i] = Int(I64, field)
		case metadata.Field:
			node.Fields[i] = field
		}
	}
	return node
}

func appendKey(key []byte, field metadata.Field) []byte {
	switch field := field.(type) {
	case *Node:
		key = strconv.AppendInt(append(key, '!'), field.ID(), 10)
	case *metadata.String:
		key = strconv.AppendInt(append(key, '"'), int64(len(field.Value)), 10)
		key = append(append(key, ':'), field.Value...)
	case *constant.Int:
		key = strconv.AppendUint(append(key, 'i'), field.Typ.BitSize, 10)
		key = field.X.Append(append(key, ':'), 16)
	case *FloatConst:
		key = field.Encode().Append(append(key, 'f', byte(field.Typ.Kind)), 16)
	case *constant.Poison, *constant.Undef:
		key = fmt.Appendf(key, "%T%s", field, Suffix(field.(Constant).Type()))
	default:
		key = fmt.Appendf(key, "%p", field)
	}
	return append(key, ',')
}

// AddNamed appends nodes to the module's named metadata, which it creates if need be.
func (m *Module) AddNamed(name string, nodes ...*Node) {
	i := slices.IndexFunc(m.Named, func(def *metadata.NamedDef) bool { return def.Name == name })
	if i < 0 {
		i, m.Named = len(m.Named), append(m.Named, &metadata.NamedDef{Name: name})
	}
	for _, node := range nodes {
		m.Named[i].Nodes = append(m.Named[i].Nodes, node)
	}
}

// AsValue returns a node, or a string, as the argument of a call.
func AsValue[M *Node | *metadata.String](md M) Value {
	return &metadata.Value{Value: any(md).(metadata.Metadata)}
}

// fixedKinds is the order in which LLVM prints the attachments that it defines.
// Others follow in the order of their first use in the module.
const fixedKinds = " dbg tbaa prof fpmath range tbaa.struct invariant.load alias.scope noalias nontemporal nonnull" +
	" dereferenceable dereferenceable_or_null unpredictable invariant.group align llvm.loop type absolute_symbol" +
	" associated callees llvm.access.group callback noundef annotation nosanitize exclude mmra noalias.addrspace "

func (m *Module) kindRank(kind string) int {
	if rank := strings.Index(fixedKinds, " "+kind+" "); rank >= 0 {
		return rank
	}
	if !slices.Contains(m.customKinds, kind) {
		m.customKinds = append(m.customKinds, kind)
	}
	return len(fixedKinds) + slices.Index(m.customKinds, kind)
}

// Attach sets one attachment of an instruction, a terminator, a function or a
// global. It does nothing if node is nil or to is a folded constant.
func (m *Module) Attach(to any, kind string, node *Node) {
	list := Attachments(to)
	if list == nil || node == nil {
		return
	}
	attachment := &metadata.Attachment{Name: kind, Node: node}
	i, found := slices.BinarySearchFunc(*list, m.kindRank(kind), func(a *metadata.Attachment, rank int) int {
		return m.kindRank(a.Name) - rank
	})
	if *list = slices.Clone(*list); found {
		(*list)[i] = attachment
	} else {
		*list = slices.Insert(*list, i, attachment)
	}
}

// Attachments returns the metadata list of anything that can be given one, or nil.
func Attachments(of any) *ir.Metadata {
	switch v := of.(type) {
	case *ir.InstLoad:
		return &v.Metadata
	case *ir.InstStore:
		return &v.Metadata
	case *ir.InstFence:
		return &v.Metadata
	case *ir.InstAlloca:
		return &v.Metadata
	case *Call:
		return &v.Metadata
	case *Binary:
		return &v.Metadata
	case *Select:
		return &v.Metadata
	case *AtomicRMW:
		return &v.Metadata
	case *CmpXchg:
		return &v.Metadata
	case *ir.TermBr:
		return &v.Metadata
	case *ir.TermCondBr:
		return &v.Metadata
	case *ir.TermSwitch:
		return &v.Metadata
	case *Func:
		return &v.Metadata
	case *ir.Global:
		return &v.Metadata
	}
	return nil
}
