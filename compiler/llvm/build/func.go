package build

import (
	"slices"
	"strconv"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"
)

// A Func is a function. Attrs replaces llir's attribute lists.
type Func struct {
	ir.Func
	Attrs  AttrList
	Module *Module

	names    map[string]bool
	lastName int
	// edges holds the blocks that branch to each block, in the order that the
	// branches were made, which is what LLVM's "preds" comments show.
	edges map[*ir.Block][]*ir.Block
}

// SetSignature gives f a type, and fresh unnamed parameters.
func (f *Func) SetSignature(sig *types.FuncType) {
	f.Sig, f.Params = sig, make([]*ir.Param, len(sig.Params))
	for i, t := range sig.Params {
		f.Params[i] = &ir.Param{Typ: t}
	}
}

// A Local is an instruction with a result, a parameter or a block.
type Local interface {
	Value
	Name() string
	SetName(name string)
	IsUnnamed() bool
	ID() int64
	SetID(id int64)
}

// maxLocalName is the length at which LLVM cuts the names of local values.
const maxLocalName = 1024

// Label names a local value of f, adding a number if the name is taken. It does nothing to a constant.
func (f *Func) Label(v Value, name string) {
	local, ok := v.(Local)
	if _, isConstant := v.(Constant); !ok || isConstant || f.Module.DiscardNames {
		return
	}
	if NameOf(local) == name {
		return
	}
	f.Release(v)
	if name == "" {
		return
	}
	if f.names == nil {
		f.names = map[string]bool{}
	}
	name = name[:min(len(name), maxLocalName)]
	unique := name
	for f.names[unique] {
		f.lastName++
		unique = name + strconv.Itoa(f.lastName)
	}
	f.names[unique] = true
	setName(local, unique)
}

// setName keeps the ID, which llir's SetName clears and the optimiser finds values by.
func setName(local Local, name string) {
	id := local.ID()
	local.SetName(name)
	local.SetID(id)
}

// Release takes the name from a local value, so that another can have it.
func (f *Func) Release(v any) {
	if local, ok := v.(Local); ok && !local.IsUnnamed() {
		delete(f.names, NameOf(local))
		setName(local, "")
	}
}

// NameOf returns the name of a value, which is empty if it has none.
func NameOf(v Value) string {
	// llir's Name tries to parse the name as a number, which is slow, so the commonest values are read directly.
	switch v := v.(type) {
	case *ir.Block:
		return v.LocalName
	case *ir.Param:
		return v.LocalName
	case *ir.InstAlloca:
		return v.LocalName
	case *Binary:
		return v.LocalName
	case *Cast:
		return v.LocalName
	case *Compare:
		return v.LocalName
	case *GEP:
		return v.LocalName
	case *Call:
		return v.LocalName
	case Local:
		if !v.IsUnnamed() {
			return v.Name()
		}
	}
	return ""
}

// NewBlock returns a block that belongs to no function yet.
func NewBlock(name string) *ir.Block { return &ir.Block{LocalIdent: ir.LocalIdent{LocalName: name}} }

// Place puts a new block into f after another, or at the end if that is nil. Its name is made unique now.
func (f *Func) Place(block, after *ir.Block) {
	name := block.LocalName
	block.LocalName, block.Parent = "", &f.Func
	f.Label(block, name)
	at := len(f.Blocks)
	if after != nil {
		at = lastIndex(f.Blocks, after) + 1
	}
	f.Blocks = slices.Insert(f.Blocks, at, block)
}

// lastIndex searches from the end, where a generator's recent work is.
func lastIndex[T comparable](list []T, x T) int {
	i := len(list) - 1
	for i >= 0 && list[i] != x {
		i--
	}
	return i
}

func deleteLast[T comparable](list []T, x T) []T {
	if i := lastIndex(list, x); i >= 0 {
		return slices.Delete(list, i, i+1)
	}
	return list
}

// RemoveBlock takes a block out of f.
func (f *Func) RemoveBlock(block *ir.Block) {
	f.Terminate(block, nil)
	for _, inst := range block.Insts {
		f.Release(inst)
	}
	f.Release(block)
	f.Blocks, block.Parent = deleteLast(f.Blocks, block), nil
}

// RemoveInst takes an instruction out of a block.
func (f *Func) RemoveInst(block *ir.Block, inst ir.Instruction) {
	f.Release(inst)
	block.Insts = deleteLast(block.Insts, inst)
}

// Terminate sets or replaces the terminator of a block; nil removes it.
func (f *Func) Terminate(block *ir.Block, term ir.Terminator) {
	for _, target := range Successors(block) {
		f.edges[target] = deleteLast(f.edges[target], block)
	}
	block.Term = term
	for _, target := range Successors(block) {
		f.addEdge(block, target)
	}
}

func (f *Func) addEdge(from, to *ir.Block) {
	if f.edges == nil {
		f.edges = map[*ir.Block][]*ir.Block{}
	}
	f.edges[to] = append(f.edges[to], from)
}

// AddCase adds a case to the switch that ends a block.
func (f *Func) AddCase(block *ir.Block, x Constant, target *ir.Block) {
	term := block.Term.(*ir.TermSwitch)
	if isFullSwitch(len(term.Cases)) {
		f.Terminate(block, term)
	}
	term.Cases = append(term.Cases, &ir.Case{X: x, Target: target})
	f.addEdge(block, target)
}

// isFullSwitch reports whether LLVM moves a switch with that many cases to make room for another, which renews its edges.
func isFullSwitch(cases int) bool {
	operands := 12
	for operands < cases+2 {
		operands *= 3
	}
	return operands == cases+2
}

// Retarget makes one branch from a block to old go to target.
func (f *Func) Retarget(from, old, target *ir.Block) {
	for _, operand := range from.Term.Operands() {
		if *operand == Value(old) {
			*operand = target
			f.edges[old] = deleteLast(f.edges[old], from)
			f.addEdge(from, target)
			return
		}
	}
}

// RetargetAll makes every branch to old go to target.
func (f *Func) RetargetAll(old, target *ir.Block) {
	for edges := f.edges[old]; len(edges) > 0; edges = f.edges[old] {
		f.Retarget(edges[len(edges)-1], old, target)
	}
}

// Merge moves the contents of block to the end of pred, whose branch to it goes, and removes block.
func (f *Func) Merge(pred, block *ir.Block) {
	f.Terminate(pred, nil)
	for _, target := range Successors(block) {
		edges := f.edges[target]
		edges[lastIndex(edges, block)] = pred
		redirectPhis(target, block, pred)
	}
	pred.Insts, pred.Term = append(pred.Insts, block.Insts...), block.Term
	block.Insts, block.Term = nil, nil
	f.RemoveBlock(block)
}

// redirectPhis makes the values that reach a block from old reach it from pred.
func redirectPhis(block, old, pred *ir.Block) {
	for _, inst := range block.Insts {
		phi, ok := inst.(*Phi)
		if !ok {
			return
		}
		for _, incoming := range phi.Incs {
			if incoming.Pred == Value(old) {
				incoming.Pred = pred
			}
		}
	}
}

// BranchesTo returns the blocks that branch to a block, oldest branch first. It
// knows only of edits made through f's methods; Predecessors is always right.
func (f *Func) BranchesTo(block *ir.Block) []*ir.Block { return f.edges[block] }

// Predecessors returns the predecessors of every block, once per edge, newest branch first.
func (f *Func) Predecessors() map[*ir.Block][]*ir.Block {
	type edge struct{ from, to *ir.Block }
	left := map[edge]int{}
	for _, from := range f.Blocks {
		for _, to := range Successors(from) {
			left[edge{from, to}]++
		}
	}
	preds := make(map[*ir.Block][]*ir.Block, len(f.Blocks))
	take := func(e edge) {
		if left[e] > 0 {
			left[e]--
			preds[e.to] = append(preds[e.to], e.from)
		}
	}
	for _, to := range f.Blocks {
		for _, from := range slices.Backward(f.edges[to]) {
			take(edge{from, to})
		}
	}
	for _, from := range slices.Backward(f.Blocks) {
		for _, to := range Successors(from) {
			take(edge{from, to})
		}
	}
	return preds
}

// Successors returns the targets of a block's terminator, once per edge.
func Successors(block *ir.Block) []*ir.Block {
	switch term := block.Term.(type) {
	case *ir.TermBr:
		return []*ir.Block{term.Target.(*ir.Block)}
	case *ir.TermCondBr:
		return []*ir.Block{term.TargetTrue.(*ir.Block), term.TargetFalse.(*ir.Block)}
	case *ir.TermSwitch:
		targets := []*ir.Block{term.TargetDefault.(*ir.Block)}
		for _, c := range term.Cases {
			targets = append(targets, c.Target.(*ir.Block))
		}
		return targets
	}
	return nil
}

// EachOperand visits every operand of f's instructions and terminators, blocks included.
func (f *Func) EachOperand(visit func(operand *Value)) {
	for _, block := range f.Blocks {
		for _, inst := range block.Insts {
			for _, operand := range inst.Operands() {
				visit(operand)
			}
		}
		if block.Term != nil {
			for _, operand := range block.Term.Operands() {
				visit(operand)
			}
		}
	}
}
