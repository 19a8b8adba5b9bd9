package llvmgen

import (
	"slices"

	"github.com/llir/llvm/ir"

	"golit/compiler/abi"
	"golit/compiler/ast"
	"golit/compiler/llvm/build"
)

// flowState is where the jumps of the current statement go.
type flowState struct {
	breakTo, continueTo *destination
	backEdge            backEdge
	inSwitch            *switchState
	labels              map[*ast.Label]*destination
	// scopeLabels holds the labels of the innermost block scope that lie within a cleanup's scope.
	scopeLabels *[]*destination
	bypassed    map[*ast.Var]bool
	// returned holds, for a variable that is built in the result's place and has a destructor, the flag that says it was returned.
	returned map[*ast.Var]address
}

// stmt writes a statement, which may be nil. One that cannot be reached is left out.
func (f *function) stmt(s ast.Stmt) {
	f.diags.Poll()
	switch s := s.(type) {
	case nil:
	case *ast.Block:
		f.block(s)
	case *ast.DeclStmt:
		for _, v := range s.Vars {
			f.declare(v)
		}
	case *ast.Labeled:
		f.label(s.Label)
		f.stmt(s.Body)
	case *ast.Case:
		f.caseStmt(s)
	case *ast.Attributed:
		f.attributed(s)
	case *ast.Goto:
		f.jump(f.labelDestination(s.Label))
	case *ast.Break:
		f.jump(f.breakTo)
	case *ast.Continue:
		f.jump(f.continueTo)
	default:
		if f.b.Block != nil || hasLabel(s) {
			f.ensureBlock()
			f.reachedStmt(s)
		}
	}
}

func (f *function) reachedStmt(s ast.Stmt) {
	switch s := s.(type) {
	case *ast.ExprStmt:
		f.exprStmt(s.X)
	case *ast.If:
		f.lexicalScope(func() { f.ifStmt(s) })
	case *ast.Loop:
		f.loop(s)
	case *ast.Switch:
		f.switchStmt(s)
	case *ast.Return:
		f.returnStmt(s)
	case *ast.Asm:
		f.scoped(func() { f.asm(s) })
	}
}

func (f *function) block(s *ast.Block) {
	if loop := rangeLoopOf(s); loop == nil {
		f.lexicalScope(func() { f.statements(s, s.List) })
	} else if f.b.Block != nil || hasLabel(s) {
		f.ensureBlock()
		f.forLoop(loop, s.List[:len(s.List)-1]...)
	}
}

// statements writes some statements of a block, under its pragmas and attributes.
func (f *function) statements(block *ast.Block, list []ast.Stmt) {
	contract, options := f.contract, f.atomicOptions
	f.setContract(block.Contract)
	f.atomicOptions.apply(block.Attrs)
	for _, s := range list {
		f.stmt(s)
	}
	f.setContract(contract)
	f.atomicOptions = options
}

// lexicalScope is scoped for a scope that may hold labels. Those move out to the scope around it when it ends.
func (f *function) lexicalScope(emit func()) {
	outer := f.scopeLabels
	var labels []*destination
	f.scopeLabels = &labels
	f.scoped(emit)
	f.scopeLabels = outer
	for _, label := range labels {
		label.depth = len(f.cleanups)
	}
	if outer != nil && len(f.cleanups) > 0 {
		*outer = append(*outer, labels...)
	}
}

func (f *function) labelDestination(label *ast.Label) *destination {
	if f.labels == nil {
		f.labels = map[*ast.Label]*destination{}
	}
	if f.labels[label] == nil {
		f.labels[label] = f.destinationHere(label.Name)
		f.labels[label].depth = unplaced
	}
	return f.labels[label]
}

func (f *function) label(label *ast.Label) {
	to := f.labelDestination(label)
	if to.depth = len(f.cleanups); to.depth > 0 {
		*f.scopeLabels = append(*f.scopeLabels, to)
	}
	f.resolveJumps(to)
	f.startBlock(to.block)
}

func (f *function) attributed(s *ast.Attributed) {
	outer := f.callAttrs
	f.callAttrs = s.Attrs
	f.stmt(s.Body)
	f.callAttrs = outer
}

// withStatementAttrs applies the attributes of the current statement to those of a call in it.
func (f *function) withStatementAttrs(attrs build.Attrs, callee *ast.Func) build.Attrs {
	if f.callAttrs.Has("noconvergent") {
		attrs = attrs.Without("convergent")
	}
	flattened := f.decl != nil && f.decl.Attrs.Has("flatten") && !f.callAttrs.Has("noinline") && (callee == nil || !callee.Attrs.Has("noinline"))
	return withIf(withIf(attrs, f.callAttrs.Has("noinline"), "noinline"), f.callAttrs.Has("always_inline") || flattened, "alwaysinline")
}

func (f *function) exprStmt(e ast.Expr) {
	if e == nil || f.b.Block == nil {
		return
	}
	before := f.b.Block
	f.scoped(func() { f.discard(e) })
	if after := f.b.Block; after != before && after != nil && f.isEmpty(after) && len(f.fn.BranchesTo(after)) == 0 {
		f.fn.RemoveBlock(after)
		f.b.Block = nil
	}
}

// declareCondition writes what an if, a switch or a loop declares before its condition.
func (f *function) declareCondition(init ast.Stmt, v *ast.Var) {
	f.stmt(init)
	if v != nil {
		f.declare(v)
	}
}

func (f *function) ifStmt(s *ast.If) {
	f.declareCondition(s.Init, s.Var)
	if value, known := f.knownTruth(s.Cond); known {
		taken, skipped := s.Then, s.Else
		if !value {
			taken, skipped = skipped, taken
		}
		if !hasLabel(skipped) {
			f.scoped(func() { f.stmt(taken) })
			return
		}
	}
	then, end := build.NewBlock("if.then"), build.NewBlock("if.end")
	otherwise := end
	if s.Else != nil {
		otherwise = build.NewBlock("if.else")
	}
	if hasTemporaries(s.Cond) {
		f.b.CondBr(f.fullCondition(s.Cond), then, otherwise)
	} else {
		f.branchOn(s.Cond, then, otherwise)
	}
	arm := func(start *ir.Block, body ast.Stmt) {
		f.startBlock(start)
		f.scoped(func() { f.stmt(body) })
		f.branch(end)
	}
	arm(then, s.Then)
	if s.Else != nil {
		arm(otherwise, s.Else)
	}
	f.startIfReached(end)
}

// hasTemporaries reports whether a full expression makes objects that end with it.
func hasTemporaries(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.Materialize, *ast.Temporary:
		return true
	case *ast.Member:
		if !e.Arrow && e.X.Info().Category == ast.RValue {
			return true
		}
	}
	return slices.ContainsFunc(ast.Operands(e), hasTemporaries)
}

// fullCondition is condition for a full expression.
func (f *function) fullCondition(e ast.Expr) (truth build.Value) {
	f.scoped(func() { truth = f.condition(e) })
	return truth
}

// fullScalar is scalar for a full expression.
func (f *function) fullScalar(e ast.Expr) (x build.Value) {
	f.scoped(func() { x = f.scalar(e) })
	return x
}

func (f *function) returnStmt(s *ast.Return) {
	f.scoped(func() {
		switch t := f.sig.Result.Type; {
		case s.NRVO != nil && s.NRVO.NRVO:
			if flag, ok := f.returned[s.NRVO]; ok {
				f.storeRaw(build.Bool(true), flag)
			}
		case s.X == nil:
		case t.IsVoid() || s.X.Type().IsVoid():
			f.discard(s.X)
		case t.IsReference():
			f.storeResult(f.lvalue(s.X).ptr)
		case abi.IsAggregate(t):
			f.aggregate(s.X, slot{address: f.result, owned: true})
		default:
			f.storeResult(f.scalar(s.X))
		}
	})
	f.jump(f.exit)
}

// statementExpr writes ({ … }). A scalar value comes back by way of a temporary, and an aggregate goes to dest.
func (f *function) statementExpr(e *ast.StmtExpr, dest slot) build.Value {
	t, list := e.Type(), e.Body.List
	if t.IsVoid() {
		f.stmt(e.Body)
		f.ensureBlock()
		return nil
	}
	f.lexicalScope(func() {
		f.statements(e.Body, list[:len(list)-1])
		last := list[len(list)-1]
		for labeled, ok := last.(*ast.Labeled); ok; labeled, ok = last.(*ast.Labeled) {
			f.label(labeled.Label)
			last = labeled.Body
		}
		f.ensureBlock()
		if x := last.(*ast.ExprStmt).X; abi.IsAggregate(t) {
			f.aggregate(x, dest)
		} else {
			dest.address = f.temp(t, "tmp")
			f.initialize(x, f.objectAt(dest.address, t))
		}
	})
	return f.operandAt(dest.address, t).value
}
