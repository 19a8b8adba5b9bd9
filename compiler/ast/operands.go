package ast

import "slices"

// Operands returns the expressions that evaluating e may evaluate directly, in
// source order. It leaves out the bodies of blocks, lambdas and statement expressions.
func Operands(e Expr) []Expr {
	switch e := e.(type) {
	case *Paren:
		return []Expr{e.X}
	case *Unary:
		return []Expr{e.X}
	case *Binary:
		return []Expr{e.X, e.Y}
	case *Assign:
		return []Expr{e.X, e.Y}
	case *Conditional:
		if e.Shared != nil {
			return []Expr{e.Shared.X, e.Else}
		}
		return []Expr{e.Cond, e.Then, e.Else}
	case *Cast:
		return []Expr{e.X}
	case *Call:
		if e.Launch != nil {
			return present([]Expr{e.Func, e.Launch}, e.Args)
		}
		return present([]Expr{e.This, e.Func}, e.Args)
	case *Index:
		return []Expr{e.X, e.Index}
	case *Member:
		return []Expr{e.X}
	case *Swizzle:
		return []Expr{e.X}
	case *InitList:
		return present(e.Elems, []Expr{e.Filler})
	case *CompoundLit:
		return []Expr{e.Init}
	case *Reinterpret:
		return []Expr{e.X}
	case *ConvertVector:
		return []Expr{e.X}
	case *VAArg:
		return []Expr{e.List}
	case *Construct:
		return e.Args
	case *Materialize:
		return []Expr{e.X}
	case *Temporary:
		return []Expr{e.X}
	case *Lambda:
		return present(e.Inits)
	case *New:
		return present(e.Placement, []Expr{e.Count, e.Init})
	case *Delete:
		return []Expr{e.X}
	}
	return nil
}

func present(lists ...[]Expr) []Expr {
	return slices.DeleteFunc(slices.Concat(lists...), func(e Expr) bool { return e == nil })
}
