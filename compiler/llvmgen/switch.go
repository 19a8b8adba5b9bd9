package llvmgen

import (
	"slices"

	"github.com/llir/llvm/ir"

	"golit/compiler/ast"
	"golit/compiler/llvm/build"
	"golit/compiler/types"
)

// maxListedRange is the length up to which a range of cases is listed value by value.
const maxListedRange = 64

// A switchState is the switch instruction that case labels add to.
type switchState struct {
	head      *ir.Block
	x         build.Value
	typ       types.Type
	otherwise *ir.Block
	unlisted  *ir.Block // where a value with no case goes: otherwise, or the newest test of a range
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
		state := &switchState{f.b.Block, x, s.Cond.Type(), otherwise, otherwise}
		f.markUnpredictable(f.b.Switch(x, otherwise), s.Cond)
		f.b.Block, f.inSwitch, f.breakTo = nil, state, exit
		f.stmt(s.Body)
		f.fn.Retarget(state.head, otherwise, state.unlisted) // clang sets the default last, which orders the predecessors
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
	add := func(value int64, to *ir.Block) { f.fn.AddCase(state.head, build.Int(state.x.Type(), value), to) }
	_, onlyBreaks := s.Body.(*ast.Break)
	switch {
	case state == nil:
		f.stmt(s.Body)
	case s.Default:
		f.startBlock(state.otherwise)
		f.stmt(s.Body)
	case s.First != s.Last:
		f.caseRange(s)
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

// caseRange lists the values of a short range. A long one gets a test, in a chain that ends at the default.
func (f *function) caseRange(s *ast.Case) {
	state, block := f.inSwitch, build.NewBlock("sw.bb")
	f.startBlock(block)
	f.stmt(s.Body)
	if state.typ.IsSigned() && s.Last < s.First || !state.typ.IsSigned() && uint64(s.Last) < uint64(s.First) {
		return
	}
	t, span := state.x.Type(), s.Last-s.First
	if uint64(span) < maxListedRange {
		for i := range span + 1 {
			f.fn.AddCase(state.head, build.Int(t, s.First+i), block)
		}
		return
	}
	test := f.appendBlock("sw.caserange")
	f.b.In(test, func() {
		distance := f.b.Binary(build.Sub, state.x, build.Int(t, s.First), "")
		f.b.CondBr(f.b.Compare("ule", distance, build.Int(t, span), "inbounds"), block, state.unlisted)
	})
	state.unlisted = test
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
