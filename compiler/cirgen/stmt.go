package cirgen

import (
	"fmt"

	"golit/compiler/ast"
	"golit/compiler/types"
)

func (f *function) stmts(list []ast.Stmt) {
	for _, s := range list {
		f.stmt(s)
	}
}

func (f *function) stmt(s ast.Stmt) {
	f.Diags.Poll()
	switch s := s.(type) {
	case nil:
	case *ast.Block:
		f.scope(func() { f.stmts(s.List) })
	case *ast.DeclStmt:
		for _, v := range s.Vars {
			f.local(v)
		}
	case *ast.ExprStmt:
		f.discard(s.X)
	case *ast.If:
		f.scope(func() { f.ifStmt(s) })
	case *ast.Switch:
		f.scope(func() { f.switchStmt(s) })
	case *ast.Case:
		f.caseStmt(s, nil)
	case *ast.Loop:
		f.scope(func() { f.loop(s) })
	case *ast.Break:
		f.terminate("cir.break")
	case *ast.Continue:
		f.terminate("cir.continue")
	case *ast.Goto:
		f.terminate("cir.goto %v", quote(s.Label.Name))
	case *ast.Labeled:
		f.label(s.Label)
		f.stmt(s.Body)
	case *ast.Return:
		f.returnStmt(s)
	default:
		f.refuse(s.Span().Begin, "this statement")
	}
}

// unbraced writes a statement that already stands in a region of its own.
func (f *function) unbraced(s ast.Stmt) {
	if block, ok := s.(*ast.Block); ok {
		f.stmts(block.List)
	} else {
		f.stmt(s)
	}
}

func (f *function) local(v *ast.Var) {
	switch {
	case v == nil || v.Kind == ast.GlobalVar:
		return
	case !v.IsAutomatic():
		f.global(v)
		return
	case v.Destructor != nil:
		f.refuse(v.Pos, "a variable with a destructor")
	}
	f.checkAttributes(v)
	initialized := v.Init != nil && !isTrivialDefault(v.Init)
	f.locals[v] = f.alignedAlloca(v.Type, v.Name, initialized, f.Layouts.VarAlign(v))
	if initialized {
		f.initialize(f.locals[v], v.Init)
	}
}

func (f *function) ifStmt(s *ast.If) {
	f.stmt(s.Init)
	f.local(s.Var)
	cond := f.condition(s.Cond)
	then := f.lexical(func() { f.unbraced(s.Then) })
	if s.Else == nil {
		f.do("cir.if %v %v", cond, then)
	} else {
		f.do("cir.if %v %v else %v", cond, then, f.lexical(func() { f.unbraced(s.Else) }))
	}
}

func (f *function) loop(s *ast.Loop) {
	if len(s.Hints) > 0 {
		f.refuse(s.Begin, "a loop hint")
	}
	f.stmt(s.Init)
	test := func() *region {
		return f.nest(func() {
			f.local(s.Var)
			if s.Cond == nil {
				f.terminate("cir.condition(%v)", f.constant(f.boolAttr(true), types.Bool.Type()))
			} else {
				f.terminate("cir.condition(%v)", f.condition(s.Cond))
			}
		})
	}
	body := func() *region {
		return f.yielding(func() {
			f.local(s.Element)
			f.stmt(s.Body)
		})
	}
	switch s.Kind {
	case ast.WhileLoop:
		f.do("cir.while %v do %v", test(), body())
	case ast.DoLoop:
		f.do("cir.do %v while %v", body(), test())
	default:
		f.do("cir.for : cond %v body %v step %v", test(), body(), f.yielding(func() { f.discard(s.Post) }))
	}
}

func (f *function) switchStmt(s *ast.Switch) {
	f.stmt(s.Init)
	f.local(s.Var)
	cond := f.rvalue(s.Cond)
	outer := f.switched
	f.switched = s.Cond.Type()
	list := []ast.Stmt{s.Body}
	if block, ok := s.Body.(*ast.Block); ok {
		list = block.List
	}
	f.do("cir.switch (%v : %v) %v", cond, cond.typ, f.yielding(func() { f.cases(list) }))
	f.switched = outer
}

// cases gives each label the statements up to the next one.
func (f *function) cases(list []ast.Stmt) {
	for len(list) > 0 {
		label, isLabel := list[0].(*ast.Case)
		end := 1
		if isLabel {
			for end < len(list) && !isCase(list[end]) {
				end++
			}
			f.caseStmt(label, list[1:end])
		} else {
			f.stmt(list[0])
		}
		list = list[end:]
	}
}

func isCase(s ast.Stmt) bool {
	_, ok := s.(*ast.Case)
	return ok
}

// caseStmt writes a label, and any labels right after it. The last of them holds rest.
func (f *function) caseStmt(s *ast.Case, rest []ast.Stmt) {
	for isCase(s.Body) {
		f.do("cir.case(%v) %v", f.caseValues(s), f.yielding(func() {}))
		s = s.Body.(*ast.Case)
	}
	f.do("cir.case(%v) %v", f.caseValues(s), f.yielding(func() {
		f.stmt(s.Body)
		f.stmts(rest)
	}))
}

func (f *function) caseValues(s *ast.Case) string {
	switch {
	case s.Default:
		return "default, []"
	case s.First == s.Last:
		return fmt.Sprintf("equal, [%s]", f.bitsAttr(s.First, f.switched))
	}
	return fmt.Sprintf("range, [%s, %s]", f.bitsAttr(s.First, f.switched), f.bitsAttr(s.Last, f.switched))
}

func (f *function) label(l *ast.Label) {
	if r := f.at; r.terminated {
		r.startBlock("no predecessors")
	} else {
		f.terminate("cir.br ^bb%v", r.blocks+1)
		r.startBlock(fmt.Sprintf("pred: ^bb%d", r.blocks))
	}
	f.do("cir.label %v", quote(l.Name))
}

func (f *function) returnStmt(s *ast.Return) {
	if f.result.ptr != nil && s.X != nil {
		f.initialize(f.result, s.X)
	} else {
		f.discard(s.X)
	}
	f.ret()
}
