package consteval

import (
	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/layout"
	"golit/compiler/source"
	"golit/compiler/target"
	"golit/compiler/types"
)

// The limits of one evaluation, which are clang's defaults.
const (
	MaxSteps     = 1 << 20 // statements executed and elements made
	MaxCallDepth = 512
)

const (
	maxNesting   = 100_000 // of expressions, through all the calls in progress
	maxBacktrace = 10      // calls named in the notes of a failure
)

// An Evaluator evaluates the expressions of one translation unit.
type Evaluator struct {
	lang    *lang.Options
	target  *target.Target
	layouts *layout.Layouts
	diags   *diag.Engine

	variables map[*ast.Var]*Result // nil while the initialiser is being evaluated
	nesting   int
}

// New returns an evaluator.
func New(opts *lang.Options, t *target.Target, layouts *layout.Layouts, diags *diag.Engine) *Evaluator {
	return &Evaluator{lang: opts, target: t, layouts: layouts, diags: diags, variables: map[*ast.Var]*Result{}}
}

// A Result is the outcome of an evaluation.
type Result struct {
	Value Value // nil if the expression cannot be folded
	// Notes say why the expression is not a constant one by the rules of C++.
	Notes []Note
	// Overflow is the first signed operation whose result wrapped, with that result.
	Overflow   ast.Expr
	Overflowed Int
}

// A Note is a diagnostic that has not been reported.
type Note struct {
	Pos  source.Pos
	Kind diag.Note
	Args []any
}

// Constant reports whether the expression is a constant expression, and not merely foldable.
func (r Result) Constant() bool { return r.Value != nil && len(r.Notes) == 0 }

// Evaluate returns the value of e, after loading it if it is a glvalue.
func (ev *Evaluator) Evaluate(e ast.Expr) Result {
	return ev.try(true, func(r *run) Value { return r.lasting(e, r.value(e)) })
}

// Fold returns the value of e if it can be had with no side effect.
func (ev *Evaluator) Fold(e ast.Expr) (Value, bool) {
	if PlainlyVariable(e) {
		return nil, false
	}
	value := ev.try(false, func(r *run) Value { return r.lasting(e, r.value(e)) }).Value
	return value, value != nil
}

// PlainlyVariable reports whether e starts by reading an ordinary variable. It spares most expressions the cost of a failure.
func PlainlyVariable(e ast.Expr) bool {
	for {
		switch x := ast.Bare(e).(type) {
		case *ast.Ref:
			v, ok := x.Decl.(*ast.Var)
			return ok && v.Type.IsScalar() && !IsReadOnly(v.Type) && v.Type.Basic() != types.NullPtr
		case *ast.Binary:
			if x.Op == "," {
				return false
			}
			e = x.X
		default:
			return false
		}
	}
}

// Address returns the address of the glvalue e, if that is a constant.
func (ev *Evaluator) Address(e ast.Expr) (Address, bool) {
	address, ok := ev.try(false, func(r *run) Value { return r.lasting(e, r.place(e)) }).Value.(Address)
	return address, ok
}

// Int folds e to an integer. One of 64 unsigned bits comes back as its bit pattern.
func (ev *Evaluator) Int(e ast.Expr) (int64, bool) {
	value, _ := ev.Fold(e)
	if i, ok := value.(Int); ok {
		return i.Bits(), true
	}
	return 0, false
}

// Bool folds the scalar e to its truth.
func (ev *Evaluator) Bool(e ast.Expr) (value, ok bool) {
	if PlainlyVariable(e) {
		return false, false
	}
	i, ok := ev.try(false, func(r *run) Value { return truth(r.test(e)) }).Value.(Int)
	return ok && i.Sign() != 0, ok
}

// Initializer returns the value that v starts with, if that is known at compile time.
func (ev *Evaluator) Initializer(v *ast.Var) (Value, bool) {
	value := ev.EvaluateVar(v).Value
	return value, value != nil
}

// EvaluateVar evaluates the initialiser of v, once.
func (ev *Evaluator) EvaluateVar(v *ast.Var) Result {
	known, started := ev.variables[v]
	if known != nil {
		return *known
	}
	if started || v.Init == nil || !v.Type.Valid() {
		return Result{}
	}
	ev.variables[v] = nil
	result := ev.try(!v.IsAutomatic() || IsReadOnly(v.Type), func(r *run) Value {
		self := &object{typ: v.Type, value: Undefined{}}
		r.initializing, r.self = v, self
		r.initialize(Address{Decl: v}, v.Type, v.Init)
		return r.lasting(v.Init, self.value)
	})
	ev.variables[v] = &result
	return result
}

// A run is one evaluation.
type run struct {
	*Evaluator
	result   Result
	required bool // the language asks for a constant here
	frame    *frame
	steps    int

	initializing *ast.Var // the variable whose initialiser this is, and its storage
	self         *object
}

// A failure unwinds a run.
type failure struct{}

func (ev *Evaluator) try(required bool, f func(*run) Value) (result Result) {
	r := &run{Evaluator: ev, required: required, frame: &frame{}}
	if !r.attempt(func() { r.result.Value = f(r) }) {
		r.result.Value = nil
	}
	return r.result
}

// attempt calls f, and reports whether it finished.
func (r *run) attempt(f func()) (ok bool) {
	nesting, frame := r.nesting, r.frame
	defer func() {
		if p := recover(); p != nil {
			if _, failed := p.(failure); !failed {
				panic(p)
			}
			r.nesting, r.frame = nesting, frame
		}
	}()
	f()
	return true
}

// taint records that the expression is not a constant one, though it may still fold.
func (r *run) taint(pos source.Pos, kind diag.Note, args ...any) {
	if len(r.result.Notes) == 0 {
		r.result.Notes = append([]Note{{pos, kind, args}}, r.backtrace()...)
	}
}

// stop returns the value to panic with when evaluation cannot go on.
func (r *run) stop(pos source.Pos, kind diag.Note, args ...any) failure {
	if !r.required {
		r.result.Notes = nil
	}
	r.taint(pos, kind, args...)
	return failure{}
}

// stopAt is stop for a cause that involves a declaration.
func (r *run) stopAt(pos source.Pos, kind diag.Note, d ast.Decl, args ...any) failure {
	r.taintAt(pos, kind, d, args...)
	return failure{}
}

func (r *run) taintAt(pos source.Pos, kind diag.Note, d ast.Decl, args ...any) {
	if len(r.result.Notes) == 0 {
		r.taint(pos, kind, append([]any{diag.Name(d.Naming().Name)}, args...)...)
		r.result.Notes = append(r.result.Notes, Note{Pos: d.Naming().Pos, Kind: diag.ConstDeclaredHere})
	}
}

func (r *run) invalid(e ast.Expr) failure {
	return r.stop(e.Info().Pos, diag.ConstInvalidSubexpression)
}

// spend counts work against MaxSteps.
func (r *run) spend(pos source.Pos, steps int64) {
	r.diags.Poll()
	if steps > int64(MaxSteps-r.steps) {
		panic(r.stop(pos, diag.ConstStepLimit))
	}
	r.steps += int(steps)
}

// lasting checks that a result holds no address that dies with the evaluation.
func (r *run) lasting(e ast.Expr, v Value) Value {
	switch v := v.(type) {
	case Address:
		return r.lastingAddress(e, v)
	case *Aggregate:
		for _, elem := range v.Elems {
			r.lasting(e, elem)
		}
		r.lasting(e, v.Filler)
	case Undefined:
		panic(r.stop(e.Info().Pos, diag.ConstUninitializedResult))
	}
	return v
}

func (r *run) lastingAddress(e ast.Expr, a Address) Address {
	isPointer, isPart := e.Info().Category == ast.RValue, len(a.path) > 0
	if v, ok := a.Decl.(*ast.Var); ok && (v.IsAutomatic() || v.ThreadLocal || v.Type.Space() == lang.Local) {
		panic(r.stopAt(e.Info().Pos, diag.ConstNonGlobal, v, isPointer, isPart))
	}
	switch base := a.Expr.(type) {
	case *ast.Materialize:
		if base.ExtendedBy != nil && !base.ExtendedBy.IsAutomatic() {
			return a
		}
	case *ast.CompoundLit:
		if base.FileScope {
			return a
		}
	default:
		if a.local == nil {
			return a
		}
	}
	panic(r.stop(e.Info().Pos, diag.ConstTemporaryAddress, isPointer, isPart))
}

// IsReadOnly reports whether objects of type t cannot change.
func IsReadOnly(t types.Type) bool {
	q := t.Quals()
	return q.Const || q.Space == lang.Constant
}
