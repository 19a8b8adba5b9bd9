package syntax

import (
	"golit/compiler/lang"
	"golit/compiler/source"
)

// An Expr is an expression.
type Expr interface {
	Node
	isExpr()
}

type exprNode struct{ source.Range }

func (exprNode) isExpr() {}

// A Designator is .Field or [Index] or [Index ... Last] before an initialiser.
type Designator struct {
	Field       Ident
	Index, Last Expr
}

// A Capture is one entry between a lambda's brackets.
type Capture struct {
	Ident       // "this" for this and *this
	ByRef  bool // true for this, false for *this
	Init   Initializer
	Expand bool
}

// An Association is one case of a _Generic; Type is nil for default.
type Association struct {
	Type *TypeName
	Expr Expr
}

type (
	// A BadExpr stands where the parser has reported an error.
	BadExpr struct{ exprNode }

	// A NameExpr is a name.
	NameExpr struct {
		exprNode
		Name *Name
	}

	// A Number is an integer or floating literal, as spelled. The checker reads it.
	Number struct {
		exprNode
		Text string
	}

	// A CharLit is a character literal, with its escapes decoded.
	CharLit struct {
		exprNode
		Prefix string // "", "L", "u", "U" or "u8"
		Value  int64  // not yet sign-extended
		Multi  bool   // has several characters
	}

	// A StringLit is adjacent string literals, joined, with their escapes decoded.
	StringLit struct {
		exprNode
		Prefix string
		Value  string // bytes, without the terminator; UTF-8 for a wide literal
	}

	// A KeywordExpr is true, false, nullptr, __null, this, __func__, __FUNCTION__ or __PRETTY_FUNCTION__.
	KeywordExpr struct {
		exprNode
		Word string
	}

	// A Paren is (X).
	Paren struct {
		exprNode
		X Expr
	}

	// A ParenList is (a, b, …) as the operand of a Cast: a vector literal, or else commas.
	ParenList struct {
		exprNode
		List []Expr
	}

	// A Unary is a prefix or postfix operator, __real, __imag or __extension__.
	Unary struct {
		exprNode
		Op      lang.Op
		OpPos   source.Pos
		Postfix bool
		X       Expr
	}

	// A Binary is a binary operator, an assignment or a comma.
	Binary struct {
		exprNode
		Op    lang.Op
		OpPos source.Pos
		X, Y  Expr
	}

	// A Conditional is Cond ? Then : Else. Then may be nil.
	Conditional struct {
		exprNode
		Question         source.Pos
		Cond, Then, Else Expr
	}

	// A Call is Func(Args), or Func<<<Launch.Args>>>(Args).
	Call struct {
		exprNode
		Func   Expr
		Lparen source.Pos
		Args   []Expr
		Launch *Initializer
	}

	// An Index is X[Index].
	Index struct {
		exprNode
		Lbracket source.Pos
		X, Index Expr
	}

	// A Member is X.Name or X->Name.
	Member struct {
		exprNode
		X     Expr
		OpPos source.Pos
		Arrow bool
		Name  *Name
	}

	// A Cast is (Type)X, or Keyword<Type>(X) for static_cast, addrspace_cast and their kin.
	Cast struct {
		exprNode
		Keyword string
		Type    *TypeName
		X       Expr
	}

	// A Construct is Type(args) or Type{args}.
	Construct struct {
		exprNode
		Type *TypeName
		Init Initializer
	}

	// A CompoundLit is (Type){…}.
	CompoundLit struct {
		exprNode
		Type *TypeName
		Init *InitList
	}

	// An InitList is {a, .b = c}.
	InitList struct {
		exprNode
		List []Expr
	}

	// A Designated is an element of an InitList with designators.
	Designated struct {
		exprNode
		Designators []Designator
		Value       Expr
	}

	// A Sizeof is sizeof, alignof, __alignof, vec_step, noexcept or sizeof... of X or of Type.
	Sizeof struct {
		exprNode
		Keyword string // _Alignof reads "alignof"
		X       Expr
		Type    *TypeName
	}

	// A Special is a builtin that takes types: __builtin_astype,
	// __builtin_convertvector, __builtin_bit_cast, __builtin_va_arg,
	// __builtin_offsetof, __builtin_types_compatible_p, __builtin_choose_expr,
	// and type traits such as __is_same.
	Special struct {
		exprNode
		Keyword     string
		Types       []*TypeName
		Args        []Expr
		Designators []Designator // of __builtin_offsetof
	}

	// A Generic is _Generic(X, Cases).
	Generic struct {
		exprNode
		X     Expr
		Cases []Association
	}

	// A StmtExpr is ({ … }).
	StmtExpr struct {
		exprNode
		Body *Block
	}

	// A BlockLit is ^Type(params){ … }. Spec is nil when no result type is written.
	BlockLit struct {
		exprNode
		Spec       *DeclSpec
		Declarator *Declarator // its last chunk is always a FuncChunk
		Body       *Block
	}

	// A Lambda is a lambda expression.
	Lambda struct {
		exprNode
		Default            string // "=", "&" or empty
		Captures           []Capture
		TemplateParams     []*TemplateParam
		Signature          *Chunk // never nil
		Mutable, Constexpr bool
		Attrs              []*Attr
		Body               *Block
	}

	// A New is a new-expression. An array's first bound is the last chunk of Type.
	New struct {
		exprNode
		Global    bool
		Placement []Expr
		Type      *TypeName
		Init      Initializer
	}

	// A Delete is a delete-expression.
	Delete struct {
		exprNode
		Global, Array bool
		X             Expr
	}

	// A Throw is a throw-expression. X may be nil.
	Throw struct {
		exprNode
		X Expr
	}

	// An Expand is X... in a list.
	Expand struct {
		exprNode
		X Expr
	}

	// A Fold is (Left Op ... Op Right), where either side may be nil.
	Fold struct {
		exprNode
		Op          lang.Op
		Left, Right Expr
	}
)
