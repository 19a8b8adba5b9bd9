package llvmgen

import (
	"github.com/llir/llvm/ir"

	"golit/compiler/ast"
	"golit/compiler/llvm/build"
)

// A backEdge is the top of the innermost loop, and the metadata of the branches to it.
type backEdge struct {
	header *ir.Block
	node   *build.Node
}

func (f *function) markBackEdge(term ir.Terminator, to *ir.Block) {
	if to == f.backEdge.header {
		f.module.Attach(term, "llvm.loop", f.backEdge.node)
	}
}

func (f *function) loop(s *ast.Loop) {
	switch s.Kind {
	case ast.WhileLoop:
		f.whileLoop(s)
	case ast.DoLoop:
		f.doLoop(s)
	default:
		f.forLoop(s, s.Init)
	}
}

// rangeLoopOf returns the loop of a block that stands for a range-based for, or nil.
func rangeLoopOf(s *ast.Block) *ast.Loop {
	if len(s.List) > 0 {
		if loop, ok := s.List[len(s.List)-1].(*ast.Loop); ok && loop.Kind == ast.RangeLoop {
			return loop
		}
	}
	return nil
}

// enterLoop makes header the top of the innermost loop, until the result is called.
func (f *function) enterLoop(s *ast.Loop, header *ir.Block) (leave func()) {
	outer := f.backEdge
	f.backEdge = backEdge{header, f.loopNode(s)}
	return func() { f.backEdge = outer }
}

func (f *function) loopBody(s *ast.Loop, exit, next *destination) {
	breakTo, continueTo := f.breakTo, f.continueTo
	f.breakTo, f.continueTo = exit, next
	f.scoped(func() {
		f.declareCondition(nil, s.Element)
		f.stmt(s.Body)
	})
	f.breakTo, f.continueTo = breakTo, continueTo
}

// branchOrLeave goes to body or else to exit, by way of a block of its own if there are cleanups to run.
func (f *function) branchOrLeave(truth build.Value, body *ir.Block, exit *destination, name string) {
	if len(f.cleanups) == exit.depth {
		f.b.CondBr(truth, body, exit.block)
		return
	}
	leave := build.NewBlock(name)
	f.b.CondBr(truth, body, leave)
	f.startBlock(leave)
	f.jump(exit)
}

// skipForwarder removes a block that only jumps on.
func (f *function) skipForwarder(block *ir.Block) {
	if len(f.cleanups) == 0 && f.isEmpty(block) && endsInJump(block) {
		f.fn.RetargetAll(block, build.Successors(block)[0])
		f.fn.RemoveBlock(block)
	}
}

func (f *function) whileLoop(s *ast.Loop) {
	top := f.destinationHere("while.cond")
	f.startBlock(top.block)
	exit, body := f.destinationHere("while.end"), build.NewBlock("while.body")
	endless, leave := false, f.enterLoop(s, top.block)
	f.scoped(func() {
		f.declareCondition(nil, s.Var)
		truth := f.fullCondition(s.Cond)
		if endless = build.Equal(truth, build.Bool(true)); !endless {
			f.branchOrLeave(truth, body, exit, "while.exit")
		}
		f.startBlock(body)
		f.loopBody(s, exit, top)
	})
	f.branch(top.block)
	leave()
	f.startIfReached(exit.block)
	if endless {
		f.skipForwarder(top.block)
	}
}

func (f *function) doLoop(s *ast.Loop) {
	exit, test, body := f.destinationHere("do.end"), f.destinationHere("do.cond"), build.NewBlock("do.body")
	f.startBlock(body)
	f.loopBody(s, exit, test)
	f.startBlock(test.block)
	truth := f.fullCondition(s.Cond)
	once := build.IsNull(truth)
	if !once {
		f.module.Attach(f.b.CondBr(truth, body, exit.block), "llvm.loop", f.loopNode(s))
	}
	f.startBlock(exit.block)
	if once {
		f.skipForwarder(test.block)
	}
}

// forLoop writes a for loop of either form. inits are the statements before its first turn.
func (f *function) forLoop(s *ast.Loop, inits ...ast.Stmt) {
	exit := f.destinationHere("for.end")
	f.lexicalScope(func() {
		for _, init := range inits {
			f.stmt(init)
		}
		top := &destination{block: build.NewBlock("for.cond")}
		if s.Kind == ast.ForLoop {
			top = f.destinationHere("for.cond")
		}
		f.startBlock(top.block)
		defer f.enterLoop(s, top.block)()
		f.lexicalScope(func() { f.forTurn(s, top, exit) })
		f.branch(top.block)
	})
	f.startIfReached(exit.block)
}

func (f *function) forTurn(s *ast.Loop, top, exit *destination) {
	f.declareCondition(nil, s.Var)
	next := top
	if s.Post != nil {
		next = f.destinationHere("for.inc")
	}
	if s.Cond != nil {
		body := build.NewBlock("for.body")
		f.branchOrLeave(f.fullCondition(s.Cond), body, exit, "for.cond.cleanup")
		f.startBlock(body)
	}
	f.loopBody(s, exit, next)
	if s.Post != nil {
		f.startBlock(next.block)
		f.exprStmt(s.Post)
	}
}
