package opt

import (
	"slices"
	"strconv"

	"github.com/llir/llvm/ir"

	"golit/compiler/llvm/build"
)

// A variable is an alloca that is only loaded and stored, whole.
type variable struct {
	alloca  *node
	written []*block
	exposed []*block // the blocks that load it before they store it
	seenIn  *block
	current value
}

// A promotion turns variables into SSA values.
type promotion struct {
	*function
	variables map[*node]*variable
	phis      map[*node]*variable
	visited   []bool // by a block's index
}

// promote replaces the loads and stores of allocas by the values that they carry, and erases the allocas.
func (f *function) promote(allocas []*node) {
	p := promotion{f, make(map[*node]*variable, len(allocas)), map[*node]*variable{}, make([]bool, len(f.reachable()))}
	for _, alloca := range allocas {
		p.variables[alloca] = &variable{alloca: alloca}
	}
	if len(p.visited) > 1 {
		p.findAccesses()
		frontiers := f.dominanceFrontiers()
		for _, alloca := range slices.Backward(allocas) {
			p.placePhis(p.variables[alloca], frontiers)
		}
	}
	p.rename(f.entry)
	for _, alloca := range allocas {
		f.substitute(alloca, build.Poison(alloca.value.Type())) // unreachable blocks may still use it
	}
}

// accessed returns the variable that n loads or stores, or nil.
func (p *promotion) accessed(n *node) *variable {
	if is[*ir.InstLoad](n.inst) || is[*ir.InstStore](n.inst) {
		return p.variables[n.operands[len(n.operands)-1].of]
	}
	return nil
}

func (p *promotion) findAccesses() {
	for _, b := range p.reachable() {
		for n := range b.instructions {
			v := p.accessed(n)
			if v == nil {
				continue
			}
			if is[*ir.InstStore](n.inst) {
				v.written = append(v.written, b)
			} else if v.seenIn != b {
				v.exposed = append(v.exposed, b)
			}
			v.seenIn = b
		}
	}
}

// dominanceFrontiers returns, by each block's index, the joins at which its dominance ends.
func (f *function) dominanceFrontiers() [][]*block {
	f.dominatorTree()
	frontiers := make([][]*block, len(f.order))
	for _, join := range f.order {
		for b := range join.predecessors {
			for ; b.index >= 0 && b != join.idom; b = b.idom {
				list := frontiers[b.index]
				if len(list) > 0 && list[len(list)-1] == join {
					break
				}
				frontiers[b.index] = append(list, join)
			}
		}
	}
	return frontiers
}

// placePhis adds a phi wherever different values of v meet and may still be loaded.
func (p *promotion) placePhis(v *variable, frontiers [][]*block) {
	if len(v.exposed) == 0 || !slices.ContainsFunc(v.written, func(b *block) bool { return len(frontiers[b.index]) > 0 }) {
		return
	}
	needed := v.liveIn()
	var joins []*block
	for work := slices.Clone(v.written); len(work) > 0; {
		for _, join := range frontiers[pop(&work).index] {
			if needed[join] {
				delete(needed, join)
				joins, work = append(joins, join), append(work, join)
			}
		}
	}
	slices.SortFunc(joins, func(a, b *block) int { return int(a.label.ID() - b.label.ID()) })
	for i, join := range joins {
		name := build.NameOf(v.alloca.value) + "." + strconv.Itoa(i)
		p.phis[p.newPhi(join, v.alloca.inst.(*ir.InstAlloca).ElemType, name)] = v
	}
}

// liveIn returns the blocks at whose start the value of v may still be loaded.
func (v *variable) liveIn() map[*block]bool {
	live, written := map[*block]bool{}, map[*block]bool{}
	for _, b := range v.written {
		written[b] = true
	}
	for work := v.exposed; len(work) > 0; {
		if b := pop(&work); !live[b] {
			live[b] = true
			for pred := range b.predecessors {
				if !written[pred] {
					work = append(work, pred)
				}
			}
		}
	}
	return live
}

func (v *variable) value() value {
	if v.current == nil {
		return build.Undef(v.alloca.inst.(*ir.InstAlloca).ElemType)
	}
	return v.current
}

// rename carries the variables' values through b and on to its successors. It nests at most as deep as there are blocks.
func (p *promotion) rename(b *block) {
	type binding struct {
		v     *variable
		value value
	}
	var outer []binding
	assign := func(v *variable, x value) {
		if b != p.entry {
			outer = append(outer, binding{v, v.current})
		}
		v.current = x
	}
	p.visited[b.index] = true
	for n := range b.instructions {
		if v := p.phis[n]; v != nil {
			assign(v, n.value)
		} else if v := p.accessed(n); v != nil && n.value != nil {
			p.substitute(n, v.value())
		} else if v != nil {
			assign(v, n.operand(0))
			p.erase(n)
		}
	}
	for succ := range b.successors {
		for phi := range succ.phis {
			if v := p.phis[phi]; v != nil {
				p.addIncoming(phi, v.value(), b)
			}
		}
		if !p.visited[succ.index] {
			p.rename(succ)
		}
	}
	for _, saved := range slices.Backward(outer) {
		saved.v.current = saved.value
	}
}
