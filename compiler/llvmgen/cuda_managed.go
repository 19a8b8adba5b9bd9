package llvmgen

import (
	"slices"

	"github.com/llir/llvm/ir"

	"golit/compiler/llvm/build"
)

// indirectManagedVars gives each __managed__ variable a pointer, under its own
// name, that the runtime sets to the real storage; every use then loads it.
func (g *generator) indirectManagedVars() {
	pointers := managedVars{}
	for i, v := range g.deviceVars {
		if !v.decl.Attrs.Has("managed") || pointers[v.global] != nil {
			continue
		}
		name := v.global.GlobalName
		g.module.Rename(v.global, name+".managed")
		pointer := g.module.NewGlobal(name, v.global.Type(), build.SpaceOf(v.global))
		pointer.Linkage, pointer.Visibility, pointer.ExternallyInitialized = v.global.Linkage, v.global.Visibility, true
		if v.global.Init != nil {
			pointer.Init = build.Null(pointer.ContentType)
		}
		if v.global.Init != nil && g.lang.IsDevice {
			g.lists.compilerUsed = append(g.lists.compilerUsed, v.global, pointer)
		}
		g.deviceVars[i].pointer, pointers[v.global] = pointer, &managedVar{v.global, pointer, i}
	}
	if len(pointers) == 0 {
		return
	}
	for _, fn := range g.module.Funcs {
		(&managedRewrite{vars: pointers, b: build.Builder{Func: fn}}).function()
	}
}

// A managedVar is the storage of a managed variable and its pointer. order is its place among the registered variables.
type managedVar struct {
	storage, pointer *ir.Global
	order            int
}

type managedVars map[build.Constant]*managedVar

// appendUsed adds the variables that occur in a constant.
func (m managedVars) appendUsed(used []*managedVar, c build.Constant) []*managedVar {
	if expr, ok := c.(*build.ConstExpr); ok {
		for _, arg := range expr.Args {
			used = m.appendUsed(used, arg)
		}
	} else if v := m[c]; v != nil {
		used = append(used, v)
	}
	return used
}

// A managedRewrite replaces the managed variables in one function by loads of their pointers.
// As in clang, the loads for one instruction and the numbers in their names go by variable.
type managedRewrite struct {
	vars  managedVars
	b     build.Builder
	loads []managedLoad
}

type managedLoad struct {
	*managedVar
	inst build.Value
}

func (r *managedRewrite) function() {
	for _, block := range r.b.Func.Blocks {
		insts := block.Insts
		r.b.Block, block.Insts = block, nil
		for _, inst := range insts {
			if phi, ok := inst.(*build.Phi); ok {
				for _, edge := range phi.Incs {
					r.b.In(edge.Pred.(*ir.Block), func() { r.operands([]*build.Value{&edge.X}) })
				}
			} else {
				r.operands(inst.Operands())
			}
			block.Insts = append(block.Insts, inst)
		}
		r.operands(block.Term.Operands())
	}
	slices.SortStableFunc(r.loads, func(a, b managedLoad) int { return a.order - b.order })
	for _, load := range r.loads {
		r.b.Func.Label(load.inst, "ld.managed")
	}
}

// operands emits what the operands of one instruction need.
func (r *managedRewrite) operands(operands []*build.Value) {
	for {
		var used []*managedVar
		for _, operand := range operands {
			if c, ok := (*operand).(build.Constant); ok {
				used = r.vars.appendUsed(used, c)
			}
		}
		if used == nil {
			return
		}
		first := slices.MinFunc(used, func(a, b *managedVar) int { return a.order - b.order })
		for _, operand := range operands {
			if c, ok := (*operand).(build.Constant); ok {
				*operand = r.compute(first, c)
			}
		}
	}
}

// compute emits the instructions that stand for a constant, if v occurs in it.
func (r *managedRewrite) compute(v *managedVar, c build.Constant) build.Value {
	if !slices.Contains(r.vars.appendUsed(nil, c), v) {
		return c
	}
	expr, ok := c.(*build.ConstExpr)
	if !ok {
		load := r.b.Load(v.storage.Type(), v.pointer, int(v.storage.Align), "")
		r.loads = append(r.loads, managedLoad{v, load})
		return load
	}
	args := make([]build.Value, len(expr.Args))
	operands := make([]*build.Value, len(args))
	for i, arg := range expr.Args {
		args[i], operands[i] = r.compute(v, arg), &args[i]
	}
	r.operands(operands)
	switch {
	case expr.ElemType != nil:
		return r.b.GEP(expr.ElemType, args[0], expr.Flags, "", args[1:]...)
	case len(args) == 2:
		return r.b.BinaryWith(expr.Op, expr.Flags, args[0], args[1], "")
	}
	return r.b.Cast(expr.Op, args[0], expr.Type(), "")
}
