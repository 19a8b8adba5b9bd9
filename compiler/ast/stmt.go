package ast

import (
	"golit/compiler/lang"
	"golit/compiler/source"
)

// A Stmt is a statement. Each expression that a statement holds directly is a full expression.
type Stmt interface{ Span() source.Range }

// A Label is the target of gotos.
type Label struct {
	Name string
	Pos  source.Pos
}

// An AsmOperand is one operand of inline assembly.
type AsmOperand struct {
	Name, Constraint string
	X                Expr // an lvalue for an output or a memory operand
}

// In the statements below, Var is a variable that the condition declares, and
// Cond is a bool in C++ and any scalar in C.
type (
	// A Block is a compound statement.
	Block struct {
		source.Range
		List     []Stmt
		Contract lang.Contract // in force within it, after pragmas
		Attrs    Attrs         // [[clang::atomic]]: one Attr per option
	}

	// A DeclStmt declares local variables.
	DeclStmt struct {
		source.Range
		Vars []*Var
	}

	// An ExprStmt evaluates X and discards it. X is nil in the empty statement.
	ExprStmt struct {
		source.Range
		X Expr
	}

	// An If is an if statement. The discarded branch of if constexpr is nil.
	If struct {
		source.Range
		Init       Stmt
		Var        *Var
		Cond       Expr
		Then, Else Stmt
	}

	// A Switch is a switch statement.
	Switch struct {
		source.Range
		Init  Stmt
		Var   *Var
		Cond  Expr // promoted
		Body  Stmt
		Cases []*Case
	}

	// A Case is a case label for the values First to Last, or the default label.
	Case struct {
		source.Range
		Default     bool
		First, Last int64
		Body        Stmt
	}

	// A Loop is a while, do or for loop. A range-based for is a Block that declares
	// the range and its ends, and then holds a RangeLoop whose Element is set each turn.
	Loop struct {
		source.Range
		Kind    LoopKind
		Init    Stmt
		Var     *Var
		Cond    Expr
		Post    Expr
		Element *Var
		Body    Stmt
		Hints   Attrs // named as in syntax.Attributed, or "opencl_unroll_hint"
	}

	// A Break leaves the nearest loop or switch.
	Break struct{ source.Range }

	// A Continue starts the next turn of the nearest loop.
	Continue struct{ source.Range }

	// A Goto jumps to a label.
	Goto struct {
		source.Range
		Label *Label
	}

	// A Labeled is a labelled statement.
	Labeled struct {
		source.Range
		Label *Label
		Body  Stmt
	}

	// A Return returns X, converted to the result type, or nothing.
	Return struct {
		source.Range
		X    Expr
		NRVO *Var // the local that X copies, if it is built in the return slot
	}

	// An Attributed is a statement with attributes other than loop hints.
	Attributed struct {
		source.Range
		Attrs Attrs
		Body  Stmt
	}

	// An Asm is inline assembly.
	Asm struct {
		source.Range
		Text             string
		TextPos          source.Pos
		Volatile, Simple bool
		Outputs, Inputs  []AsmOperand
		Clobbers         []string
	}
)

// A LoopKind says how a loop was written.
type LoopKind uint8

// The kinds of loop.
const (
	WhileLoop LoopKind = iota
	DoLoop
	ForLoop
	RangeLoop
)
