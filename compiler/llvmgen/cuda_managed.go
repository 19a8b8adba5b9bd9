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
		for _, v := range pointers.usedIn(fn) {
			for _, block := range fn.Blocks {
				v.rewrite(&build.Builder{Func: fn, Block: block})
			}
		}
	}
}

// A managedVar is the storage of a managed variable and its pointer. order is its place among the registered variables.
type managedVar struct {
	storage, pointer *ir.Global
	order            int
}

type managedVars map[build.Constant]*managedVar

// usedIn returns the variables that fn refers to, in order.
func (m managedVars) usedIn(fn *build.Func) (used []*managedVar) {
	var visit func(c build.Constant)
	visit = func(c build.Constant) {
		if expr, ok := c.(*build.ConstExpr); ok {
			for _, arg := range expr.Args {
				visit(arg)
			}
		} else if v := m[c]; v != nil {
			used = append(used, v)
		}
	}
	fn.EachOperand(func(operand *build.Value) {
		if c, ok := (*operand).(build.Constant); ok {
			visit(c)
		}
	})
	slices.SortFunc(used, func(a, b *managedVar) int { return a.order - b.order })
	return slices.Compact(used)
}

func (v *managedVar) rewrite(b *build.Builder) {
	expand := func(operands []*build.Value) {
		for _, operand := range operands {
			if c, ok := (*operand).(build.Constant); ok {
				*operand = v.compute(b, c)
			}
		}
	}
	insts := b.Block.Insts
	b.Block.Insts = nil
	for _, inst := range insts {
		if phi, ok := inst.(*build.Phi); ok {
			for _, edge := range phi.Incs {
				b.In(edge.Pred.(*ir.Block), func() { expand([]*build.Value{&edge.X}) })
			}
		} else {
			expand(inst.Operands())
		}
		b.Block.Insts = append(b.Block.Insts, inst)
	}
	expand(b.Block.Term.Operands())
}

func (v *managedVar) occursIn(c build.Constant) bool {
	expr, ok := c.(*build.ConstExpr)
	return c == v.storage || ok && slices.ContainsFunc(expr.Args, v.occursIn)
}

// compute emits the instructions that stand for a constant, if the variable occurs in it.
func (v *managedVar) compute(b *build.Builder, c build.Constant) build.Value {
	if !v.occursIn(c) {
		return c
	}
	expr, ok := c.(*build.ConstExpr)
	if !ok {
		return b.Load(v.storage.Type(), v.pointer, int(v.storage.Align), "ld.managed")
	}
	args := make([]build.Value, len(expr.Args))
	for i, arg := range expr.Args {
		args[i] = v.compute(b, arg)
	}
	switch {
	case expr.ElemType != nil:
		return b.GEP(expr.ElemType, args[0], expr.Flags, "", args[1:]...)
	case len(args) == 2:
		return b.BinaryWith(expr.Op, expr.Flags, args[0], args[1], "")
	}
	return b.Cast(expr.Op, args[0], expr.Type(), "")
}
