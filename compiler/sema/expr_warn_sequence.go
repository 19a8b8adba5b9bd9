package sema

import (
	"cmp"
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/source"
	"golit/compiler/types"
)

// An access is where one expression first reads a variable and first changes it.
type access struct {
	read, changed source.Pos
	pending       source.Pos // a change that may come later than the expression's value
}

// A sequenceCheck follows one variable through a full expression.
type sequenceCheck struct {
	*Checker
	variable types.Entity
	warned   bool
}

// maxSequenced is how many of an expression's changed variables are followed.
const maxSequenced = 64

// warnUnsequenced warns of each variable that e changes twice, or changes and reads, in no fixed order.
func (c *Checker) warnUnsequenced(e ast.Expr, changed []types.Entity) {
	for _, v := range changed {
		(&sequenceCheck{Checker: c, variable: v}).follow(e)
	}
}

// changedVariable returns the variable that e itself assigns or steps, or nil.
func changedVariable(e ast.Expr) types.Entity {
	if assign, ok := e.(*ast.Assign); ok {
		return designated(assign.X)
	}
	if changesOperand(e) {
		return designated(e.(*ast.Unary).X)
	}
	return nil
}

// designated returns the variable, or the field of this, that the lvalue e is, or nil.
func designated(e ast.Expr) types.Entity {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ref:
		return e.Decl
	case *ast.Member:
		if _, ok := uncast(e.X).(*ast.This); ok {
			return e.Field
		}
		return nil
	default:
		return changedVariable(e)
	}
}

func (s *sequenceCheck) follow(e ast.Expr) (a access) {
	operands := ast.Operands(e)
	if ruled, ok := s.ruledOut(e); ok {
		operands = slices.DeleteFunc(operands, func(x ast.Expr) bool { return x == ruled })
	}
	isOrdered := s.ordersOperands(e)
	for _, x := range operands {
		next := s.follow(x)
		if !isOrdered {
			s.warn(a.changed, next.changed, diag.UnsequencedChanges)
			s.warn(a.changed, next.read, diag.UnsequencedAccess)
			s.warn(next.changed, a.read, diag.UnsequencedAccess)
			next.pending = cmp.Or(a.pending, next.pending)
		}
		a = access{cmp.Or(a.read, next.read), cmp.Or(a.changed, next.changed), next.pending}
	}
	return s.apply(e, a)
}

// apply adds what e itself does to what its operands have done.
func (s *sequenceCheck) apply(e ast.Expr, a access) access {
	pos, isPending := e.Info().Pos, !s.lang.IsCXX()
	switch e := e.(type) {
	case *ast.Call, *ast.Construct:
		a.pending = source.NoPos
	case *ast.Cast:
		if e.Kind == ast.Load && designated(e.X) == s.variable {
			a.read = cmp.Or(a.read, pos)
		}
	case *ast.Unary:
		isPending = isPending || e.Postfix
	case *ast.Assign:
		if s.ordersOperands(e) {
			a.pending = source.NoPos
		} else if e.Op != "" && designated(e.X) == s.variable {
			s.warn(a.changed, pos, diag.UnsequencedAccess)
		}
	}
	if changedVariable(e) == s.variable {
		s.warn(a.pending, pos, diag.UnsequencedChanges)
		if a.changed = pos; isPending {
			a.pending = pos
		}
	}
	return a
}

// ruledOut returns the operand of e that a constant condition keeps from running.
func (s *sequenceCheck) ruledOut(e ast.Expr) (operand ast.Expr, ok bool) {
	var cond, whenTrue, whenFalse ast.Expr
	switch e := e.(type) {
	case *ast.Conditional:
		cond, whenTrue, whenFalse = e.Cond, e.Else, e.Then
	case *ast.Binary:
		if e.Op == "&&" {
			cond, whenFalse = lastOperand(e.X, e.Op), e.Y
		} else if e.Op == "||" {
			cond, whenTrue = lastOperand(e.X, e.Op), e.Y
		}
	}
	truth, known := s.plainTruth(cond)
	if truth {
		return whenTrue, known
	}
	return whenFalse, known
}

// ordersOperands reports whether each operand of e is finished before another starts.
func (s *sequenceCheck) ordersOperands(e ast.Expr) bool {
	since17 := s.lang.CPlusPlus >= 2017
	switch e := e.(type) {
	case *ast.Conditional:
		return true
	case *ast.Binary:
		return e.Op == "," || e.Op == "&&" || e.Op == "||" || since17 && (e.Op == "<<" || e.Op == ">>")
	case *ast.Assign, *ast.Index:
		return since17
	case *ast.InitList:
		return s.lang.IsCXX()
	case *ast.Construct:
		return e.Braced
	case *ast.Call:
		return since17 && (e.This != nil && len(e.Args) == 1 || isOrderedOperator(writtenOperator(e)))
	}
	return false
}

func isOrderedOperator(op lang.Op) bool {
	return slices.Contains([]lang.Op{"<<", ">>", "&&", "||", ",", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>="}, op)
}

// warn reports a change that clashes with another access, if there are both.
func (s *sequenceCheck) warn(change, other source.Pos, kind diag.Warning) {
	if change != source.NoPos && other != source.NoPos && !s.warned {
		s.warned = true
		s.report(change, kind, diag.Name(s.writtenName(s.variable)))
	}
}
