package syntax

import "golit/compiler/source"

// A Stmt is a statement. The parser drops one that it cannot make sense of.
type Stmt interface {
	Node
	isStmt()
}

type stmtNode struct{ source.Range }

func (stmtNode) isStmt() {}

// A Condition is what an if, switch, while or for tests: an expression, or in C++ a declaration.
type Condition struct {
	Expr Expr
	Decl *SimpleDecl
}

// An AsmOperand is [Name] "Constraint" (X).
type AsmOperand struct {
	Name       string
	Constraint *StringLit
	X          Expr
}

// A Handler is one catch clause; Param is nil for catch (...).
type Handler struct {
	Pos   source.Pos
	Param *TypeName
	Body  *Block
}

type (
	// A Block is { List }.
	Block struct {
		stmtNode
		List []Stmt
	}

	// A DeclStmt is a declaration or a *Pragma among statements.
	DeclStmt struct {
		stmtNode
		Decl Decl
	}

	// An ExprStmt is X; or, with no X, the empty statement.
	ExprStmt struct {
		stmtNode
		X Expr
	}

	// An If is an if statement.
	If struct {
		stmtNode
		Constexpr  bool
		Init       Stmt
		Cond       Condition
		Then, Else Stmt
	}

	// A Switch is a switch statement.
	Switch struct {
		stmtNode
		Init Stmt
		Cond Condition
		Body Stmt
	}

	// A Case is case Value: Body, case Value ... Last: Body, or with no Value, default: Body.
	Case struct {
		stmtNode
		Value, Last Expr
		Body        Stmt
	}

	// A While is a while loop.
	While struct {
		stmtNode
		Cond Condition
		Body Stmt
	}

	// A Do is a do-while loop.
	Do struct {
		stmtNode
		Body Stmt
		Cond Expr
	}

	// A For is a for loop. Any of its three clauses may be missing.
	For struct {
		stmtNode
		Init Stmt
		Cond Condition
		Post Expr
		Body Stmt
	}

	// A RangeFor is for (Var : Over) Body.
	RangeFor struct {
		stmtNode
		Var  *SimpleDecl
		Over Expr
		Body Stmt
	}

	// A Jump is break, continue, or goto Label.
	Jump struct {
		stmtNode
		Keyword string
		Label   Ident
	}

	// A Return is a return statement. X may be nil.
	Return struct {
		stmtNode
		X Expr
	}

	// A Labeled is Label: Body.
	Labeled struct {
		stmtNode
		Label Ident
		Body  Stmt
	}

	// An Attributed is a statement after attributes or loop pragmas. A pragma's
	// Attr is named "unroll" or "nounroll", or for #pragma clang loop after its
	// option, with Scope "loop".
	Attributed struct {
		stmtNode
		Attrs []*Attr
		Body  Stmt
	}

	// An Asm is GNU inline assembly.
	Asm struct {
		stmtNode
		Volatile        bool
		Simple          bool // has no colon
		Text            *StringLit
		Outputs, Inputs []AsmOperand
		Clobbers        []*StringLit
	}

	// A Try is a try block.
	Try struct {
		stmtNode
		Body     *Block
		Handlers []Handler
	}
)
