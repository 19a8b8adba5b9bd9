package llvmgen

import (
	"slices"

	"github.com/llir/llvm/ir"

	"golit/compiler/ast"
	"golit/compiler/llvm/build"
)

// maxListedRange is the length up to which a range of cases is listed value by value.
const maxListedRange = 64

// A switchState is the switch instruction that case labels add to.
type switchState struct {
	head      *ir.Block
	typ       build.Type
	otherwise *ir.Block
}

func (f *function) switchStmt(s *ast.Switch) {
	outer, breakTo := f.inSwitch, f.breakTo
	defer func() { f.inSwitch, f.breakTo = outer, breakTo }()
	if live, known := f.knownCase(s); known {
		f.inSwitch = nil
		f.scoped(func() {
			f.declareCondition(s.Init, s.Var)
			for _, each := range live {
				f.stmt(each)
			}
		})
		return
	}
	exit := f.destinationHere("sw.epilog")
	f.scoped(func() {
		f.declareCondition(s.Init, s.Var)
		x, otherwise := f.fullScalar(s.Cond), build.NewBlock("sw.default")
		state := &switchState{f.b.Block, x.Type(), otherwise}
		f.markUnpredictable(f.b.Switch(x, otherwise), s.Cond)
		f.b.Block, f.inSwitch, f.breakTo = nil, state, exit
		f.stmt(s.Body)
		f.fn.Retarget(state.head, otherwise, otherwise) // clang sets the default last, which orders the predecessors
		switch {
		case otherwise.Parent != nil:
		case len(f.cleanups) > exit.depth:
			f.startBlock(otherwise)
		default:
			f.fn.RetargetAll(otherwise, exit.block)
		}
	})
	f.startIfReached(exit.block)
}

func (f *function) caseStmt(s *ast.Case) {
	state := f.inSwitch
	add := func(value int64, to *ir.Block) { f.fn.AddCase(state.head, build.Int(state.typ, value), to) }
	_, onlyBreaks := s.Body.(*ast.Break)
	switch {
	case state == nil:
		f.stmt(s.Body)
	case s.Default:
		f.startBlock(state.otherwise)
		f.stmt(s.Body)
	case s.First != s.Last:
		if s.Last-s.First >= maxListedRange {
			f.unsupported(s.Begin, "a long range of cases")
		}
		block := build.NewBlock("sw.bb")
		f.startBlock(block)
		f.stmt(s.Body)
		for i := range s.Last - s.First + 1 {
			add(s.First+i, block)
		}
	case onlyBreaks && f.codegen.OptLevel > 0 && len(f.cleanups) == f.breakTo.depth:
		add(s.First, f.breakTo.block)
		f.branch(f.breakTo.block)
	default:
		block := build.NewBlock("sw.bb")
		f.startBlock(block)
		for next, ok := s, true; ok && !next.Default && next.First == next.Last; next, ok = s.Body.(*ast.Case) {
			s = next
			add(s.First, block)
		}
		f.stmt(s.Body)
	}
}

// knownCase returns the statements that a switch on a constant runs, if the rest can be left out.
func (f *function) knownCase(s *ast.Switch) (live []ast.Stmt, known bool) {
	value, known := f.eval.Int(s.Cond)
	if !known || slices.ContainsFunc(s.Cases, func(c *ast.Case) bool { return c.First != c.Last }) {
		return nil, false
	}
	at := slices.IndexFunc(s.Cases, func(c *ast.Case) bool { return !c.Default && c.First == value })
	if at < 0 {
		at = slices.IndexFunc(s.Cases, func(c *ast.Case) bool { return c.Default })
	}
	if at < 0 {
		return nil, !hasNamedLabel(s.Body)
	}
	c := &caseCollector{wanted: s.Cases[at]}
	c.collect(s.Body)
	return c.live, c.stage != seeking && !c.failed
}

// A caseCollector gathers the statements from one case label to the break after it.
type caseCollector struct {
	wanted *ast.Case
	stage  caseStage
	live   []ast.Stmt
	failed bool
}

type caseStage uint8

const (
	seeking caseStage = iota
	running
	finished
)

func (c *caseCollector) collect(s ast.Stmt) {
	switch s := s.(type) {
	case *ast.Case:
		if s == c.wanted {
			c.stage = running
		}
		c.collect(s.Body)
		return
	case *ast.Block:
		c.collectBlock(s)
		return
	case *ast.Break:
		if c.stage == running {
			c.stage = finished
		}
	}
	if c.stage != running {
		c.failed = c.failed || hasNamedLabel(s)
		return
	}
	c.live, c.failed = append(c.live, s), c.failed || hasBreak(s)
}

// collectBlock takes a block apart, which is sound only where that changes the scope of no variable.
func (c *caseCollector) collectBlock(s *ast.Block) {
	entered, before := c.stage, len(c.live)
	skippedDecl, liveDecl := false, false
	for _, each := range s.List {
		stage, declares := c.stage, declaresInScope(each)
		c.collect(each)
		skippedDecl = skippedDecl || declares && stage == seeking
		liveDecl = liveDecl || declares && c.stage == running
	}
	switch {
	case entered == seeking && c.stage != seeking && skippedDecl:
		c.failed = true
	case c.stage != running || !liveDecl:
	case entered == running && !hasBreak(s):
		c.live = append(c.live[:before], s)
	default:
		c.failed = true
	}
}
