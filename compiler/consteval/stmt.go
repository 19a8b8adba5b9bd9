package consteval

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
)

// An outcome is how a statement ended.
type outcome uint8

const (
	finished outcome = iota
	broke
	continued
	returned
)

func (r *run) exec(s ast.Stmt) outcome {
	if s == nil {
		return finished
	}
	r.spend(s.Span().Begin, 1)
	switch s := s.(type) {
	case *ast.Block:
		return r.execList(s.List)
	case *ast.DeclStmt:
		for _, v := range s.Vars {
			r.declare(v)
		}
	case *ast.ExprStmt:
		if s.X != nil {
			r.operand(s.X)
		}
	case *ast.If:
		r.exec(s.Init)
		if r.condition(s.Var, s.Cond) {
			return r.exec(s.Then)
		}
		return r.exec(s.Else)
	case *ast.Switch:
		return r.execSwitch(s)
	case *ast.Loop:
		r.exec(s.Init)
		return r.loop(s)
	case *ast.Break:
		return broke
	case *ast.Continue:
		return continued
	case *ast.Return:
		if s.X != nil {
			r.frame.result = r.operand(s.X)
		}
		return returned
	case *ast.Case:
		return r.exec(s.Body)
	case *ast.Labeled:
		return r.exec(s.Body)
	case *ast.Attributed:
		return r.exec(s.Body)
	default:
		panic(r.stop(s.Span().Begin, diag.ConstInvalidSubexpression))
	}
	return finished
}

func (r *run) execList(list []ast.Stmt) outcome {
	for _, s := range list {
		if end := r.exec(s); end != finished {
			return end
		}
	}
	return finished
}

func (r *run) declare(v *ast.Var) {
	switch {
	case v == nil || !v.IsAutomatic():
	case v.Invalid:
		panic(failure{})
	case v.Destructor != nil:
		panic(r.stop(v.Pos, diag.ConstNonLiteral, v.Type))
	case v.Init == nil:
		r.frame.declare(v, r.undefined(v.Type))
	default:
		r.initialize(r.frame.declare(v, Undefined{}), v.Type, v.Init)
	}
}

func (r *run) condition(v *ast.Var, cond ast.Expr) bool {
	r.declare(v)
	return cond == nil || r.test(cond)
}

func (r *run) loop(s *ast.Loop) outcome {
	for first := s.Kind == ast.DoLoop; first || r.condition(s.Var, s.Cond); first = false {
		r.declare(s.Element)
		switch r.exec(s.Body) {
		case broke:
			return finished
		case returned:
			return returned
		}
		if s.Post != nil {
			r.operand(s.Post)
		}
	}
	return finished
}

func (r *run) execSwitch(s *ast.Switch) outcome {
	r.exec(s.Init)
	r.declare(s.Var)
	n := r.integer(s.Cond).Bits()
	i := slices.IndexFunc(s.Cases, func(c *ast.Case) bool { return !c.Default && c.First <= n && n <= c.Last })
	if i < 0 {
		i = slices.IndexFunc(s.Cases, func(c *ast.Case) bool { return c.Default })
	}
	if i < 0 {
		return finished
	}
	end, found := r.resume(s.Body, s.Cases[i])
	if !found {
		r.diags.NotImplemented(s.Cases[i].Begin, "constant evaluation of a jump into a loop or a branch")
	}
	if end == broke {
		return finished
	}
	return end
}

// resume executes s from a case label on, if s holds it.
func (r *run) resume(s ast.Stmt, label *ast.Case) (end outcome, found bool) {
	switch s := s.(type) {
	case *ast.Case:
		if s == label {
			return r.exec(s), true
		}
		return r.resume(s.Body, label)
	case *ast.Block:
		for i, inner := range s.List {
			if end, found = r.resume(inner, label); found && end == finished {
				return r.execList(s.List[i+1:]), true
			} else if found {
				break
			}
		}
	}
	return end, found
}

func (r *run) stmtExpr(e *ast.StmtExpr) Value {
	if list := e.Body.List; len(list) > 0 && r.execList(list[:len(list)-1]) == finished {
		if last, ok := list[len(list)-1].(*ast.ExprStmt); ok && last.X != nil {
			return r.value(last.X)
		}
	}
	panic(r.invalid(e))
}
