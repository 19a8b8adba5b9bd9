package llvmgen

import (
	"slices"

	"github.com/llir/llvm/ir"

	"golit/compiler/llvm/build"
)

// indirectManagedVars gives each __managed__ variable a pointer, under its own
// name, that the runtime sets to the real storage; every use then loads it.
func (g *generator) indirectManagedVars() {
	pointers := managedPointers{}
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
		g.deviceVars[i].pointer, pointers[v.global] = pointer, pointer
	}
	if len(pointers) == 0 {
		return
	}
	for _, fn := range g.module.Funcs {
		for _, block := range fn.Blocks {
			pointers.rewrite(&build.Builder{Func: fn, Block: block})
		}
	}
}

// managedPointers maps the storage of each managed variable to its pointer.
type managedPointers map[*ir.Global]*ir.Global

func (m managedPointers) rewrite(b *build.Builder) {
	expand := func(operands []*build.Value) {
		for _, operand := range operands {
			if c, ok := (*operand).(build.Constant); ok && m.occursIn(c) {
				*operand = m.compute(b, c)
			}
		}
	}
	insts := b.Block.Insts
	b.Block.Insts = nil
	for _, inst := range insts {
		expand(inst.Operands())
		b.Block.Insts = append(b.Block.Insts, inst)
	}
	expand(b.Block.Term.Operands())
}

func (m managedPointers) occursIn(c build.Constant) bool {
	switch c := c.(type) {
	case *ir.Global:
		return m[c] != nil
	case *build.ConstExpr:
		return slices.ContainsFunc(c.Args, m.occursIn)
	}
	return false
}

// compute emits the instructions that stand for a constant.
func (m managedPointers) compute(b *build.Builder, c build.Constant) build.Value {
	if !m.occursIn(c) {
		return c
	}
	if global, ok := c.(*ir.Global); ok {
		return b.Load(global.Type(), m[global], int(global.Align), "ld.managed")
	}
	expr := c.(*build.ConstExpr)
	args := make([]build.Value, len(expr.Args))
	for i, arg := range expr.Args {
		args[i] = m.compute(b, arg)
	}
	switch {
	case expr.ElemType != nil:
		return b.GEP(expr.ElemType, args[0], expr.Flags, "", args[1:]...)
	case len(args) == 2:
		return b.BinaryWith(expr.Op, expr.Flags, args[0], args[1], "")
	}
	return b.Cast(expr.Op, args[0], expr.Type(), "")
}
