package ast

import (
	"math/big"

	"golit/compiler/lang"
	"golit/compiler/source"
	"golit/compiler/types"
)

// An Expr is a typed expression. One whose type is not Valid has drawn an error.
type Expr interface {
	Info() *ExprInfo
	Type() types.Type
}

// A Category is a value category.
type Category uint8

// The value categories.
const (
	RValue Category = iota
	LValue
	XValue
)

// ExprInfo is what every expression has.
type ExprInfo struct {
	source.Range
	Pos      source.Pos // where a diagnostic points: an operator, a member's name, or else the start
	Typ      types.Type // never a reference
	Category Category
}

// Info returns e.
func (e *ExprInfo) Info() *ExprInfo { return e }

// Type returns the expression's type.
func (e *ExprInfo) Type() types.Type { return e.Typ }

type (
	// A Bad stands for an expression whose error has been reported.
	Bad struct{ ExprInfo }

	// An IntLit is an integer, character or boolean literal, or the value of
	// sizeof, offsetof, a trait or a non-type template parameter.
	IntLit struct {
		ExprInfo
		Value    uint64 // sign-extended from the type's width if that is signed
		Computed bool   // was not written as a literal
		Form     LiteralForm
	}

	// A FloatLit is a floating literal, rounded to its type.
	FloatLit struct {
		ExprInfo
		Value *big.Float
	}

	// A StringLit is an lvalue of array type. The array may be longer than Value
	// and its terminator, when it initialises one that is.
	StringLit struct {
		ExprInfo
		Value string // bytes; UTF-8 when the elements are wider
		Name  string // "__func__" or the like, for a predefined name
	}

	// A NullPtr is nullptr.
	NullPtr struct{ ExprInfo }

	// A Ref names a variable, a function or an enumerator. A captured variable is
	// a Member of This in a lambda, and stays a Ref in a block.
	Ref struct {
		ExprInfo
		Decl      Decl
		NonODRUse bool // only its constant value is read
	}

	// This is the this pointer.
	This struct{ ExprInfo }

	// A Paren is (X).
	Paren struct {
		ExprInfo
		Default bool // is not written: X is a field's default initialiser
		X       Expr
	}

	// A Unary is + - ~ ! * & ++ -- __real or __imag.
	Unary struct {
		ExprInfo
		Op      lang.Op
		Postfix bool
		X       Expr
	}

	// A Binary is an arithmetic, comparison or logical operator, or a comma. Its
	// operands have been converted; those of && || and ! are any scalar in C.
	Binary struct {
		ExprInfo
		Op   lang.Op
		X, Y Expr
	}

	// An Assign is X = Y, or with an Op such as "+", X += Y. X is then loaded,
	// converted to Computation, combined with Y, and converted back.
	Assign struct {
		ExprInfo
		Op          lang.Op
		X, Y        Expr
		Computation types.Type
	}

	// A Conditional is Cond ? Then : Else. Cond may be a vector. For x ?: y,
	// Shared is evaluated first, and stands in both Cond and Then.
	Conditional struct {
		ExprInfo
		Cond, Then, Else Expr
		Shared           *Opaque
	}

	// An Opaque is a value that its owner computes once from X, and uses in several places.
	Opaque struct {
		ExprInfo
		X Expr
	}

	// A Cast converts X.
	Cast struct {
		ExprInfo
		Kind     CastKind
		X        Expr
		Explicit bool
		Path     []*types.Record // the bases passed through, derived first, without the most derived class
	}

	// A Call calls a function, a block or a builtin. Func is a pointer: a direct
	// callee is a Ref under a FunctionDecay. Args are converted to the parameters'
	// types, defaults included; an argument for a reference is the glvalue bound.
	Call struct {
		ExprInfo
		Func Expr
		Args []Expr
		// This is the object of a member call: a pointer, or else a glvalue.
		This      Expr
		Operator  bool  // written as an operator, which fixes the order of evaluation
		Qualified bool  // names a member with its class, and so is not a virtual call
		Launch    *Call // the configuration call of <<<…>>>
	}

	// An Index is X[Index], where one is a pointer, or X is a vector.
	Index struct {
		ExprInfo
		X, Index Expr
	}

	// A Member is X.Field or X->Field.
	Member struct {
		ExprInfo
		X     Expr
		Arrow bool
		Field *types.Field
	}

	// A Swizzle selects lanes of a vector, or of the one that X points to.
	Swizzle struct {
		ExprInfo
		X     Expr
		Arrow bool
		Lanes []int
	}

	// An InitList has one element for each field or array element that it sets, in
	// order, with no designators and no braces left out. A record's list is full:
	// bases first, then every field but unnamed bit-fields. A vector's elements may
	// be shorter vectors.
	InitList struct {
		ExprInfo
		Elems  []Expr
		Filler Expr         // for the rest of an array
		Field  *types.Field // the member that a union's list sets
	}

	// A Zero is the zero value of its type.
	Zero struct{ ExprInfo }

	// A CompoundLit is (T){…}, or an OpenCL vector literal.
	CompoundLit struct {
		ExprInfo
		Init      Expr
		FileScope bool
	}

	// A VariableSize is sizeof of a variable-length array.
	VariableSize struct {
		ExprInfo
		Of types.Type
	}

	// A Reinterpret is __builtin_astype or __builtin_bit_cast.
	Reinterpret struct {
		ExprInfo
		X      Expr
		AsType bool
	}

	// A ConvertVector is __builtin_convertvector.
	ConvertVector struct {
		ExprInfo
		X Expr
	}

	// A VAArg is __builtin_va_arg.
	VAArg struct {
		ExprInfo
		List Expr
	}

	// A StmtExpr is ({ … }); its value is that of the last statement.
	StmtExpr struct {
		ExprInfo
		Body *Block
	}

	// A BlockLit is a block literal.
	BlockLit struct {
		ExprInfo
		Func     *Func
		Captures []*Var // in order of first use
	}

	// A Construct calls a constructor on the object being initialised, or on each
	// of its elements if that is an array.
	Construct struct {
		ExprInfo
		Constructor *Func
		Args        []Expr
		ZeroFirst   bool
		Braced      bool // the arguments are a braced list, and are evaluated in order
		Elidable    bool // copies a temporary, before C++17
	}

	// A Materialize gives the rvalue X an address.
	Materialize struct {
		ExprInfo
		X          Expr
		ExtendedBy *Var // the reference that keeps it alive, or nil
	}

	// A Temporary is an rvalue X that must be destroyed when its full expression ends.
	Temporary struct {
		ExprInfo
		X          Expr
		Destructor *Func
	}

	// A Lambda makes a closure object, with one initialiser for each field.
	Lambda struct {
		ExprInfo
		Inits []Expr
	}

	// A New allocates and initialises. Count is set for an array.
	New struct {
		ExprInfo
		Allocator *Func
		Placement []Expr
		Count     Expr
		Init      Expr // nil for none
	}

	// A Delete destroys and frees.
	Delete struct {
		ExprInfo
		X           Expr
		Array       bool
		Deallocator *Func
		Destructor  *Func // nil when trivial
	}

	// A CheckedOnly is an expression that the checker accepts and no generator
	// implements, such as throw.
	CheckedOnly struct {
		ExprInfo
		What string
	}
)

// A LiteralForm says how an IntLit was written.
type LiteralForm uint8

// The forms of integer literal.
const (
	NumberForm LiteralForm = iota
	CharacterForm
	NullForm // __null, which NULL is in C++
)

// A CastKind says what a Cast does.
type CastKind uint8

// The kinds of cast. The numeric ones also apply lane by lane.
const (
	NoOp CastKind = iota
	Load          // lvalue to rvalue
	ToVoid
	ArrayDecay
	FunctionDecay
	BitCast       // between pointers in one space, or vectors of one size
	LValueBitCast // reinterprets an lvalue
	AddrSpaceCast // of a pointer, or of a glvalue
	NullToPointer
	IntToPointer
	PointerToInt
	PointerToBool
	IntCast
	IntToBool
	BoolToSigned // true becomes -1
	IntToFloat
	FloatToInt
	FloatToBool
	FloatCast
	Splat // X has the vector's element type
	ToAtomic
	FromAtomic
	ToUnion
	IntToSampler
	ZeroToOpaque // 0 to event_t, queue_t and their kin
	DerivedToBase
	BaseToDerived
)

// Unparen returns e without the parentheses around it.
func Unparen(e Expr) Expr {
	for {
		paren, ok := e.(*Paren)
		if !ok {
			return e
		}
		e = paren.X
	}
}

// Bare returns e without the parentheses and implicit casts around it.
func Bare(e Expr) Expr {
	for {
		cast, ok := Unparen(e).(*Cast)
		if !ok || cast.Explicit {
			return Unparen(e)
		}
		e = cast.X
	}
}

// Callee returns the function that c calls by name, or nil.
func (c *Call) Callee() *Func {
	if ref, ok := Bare(c.Func).(*Ref); ok {
		f, _ := ref.Decl.(*Func)
		return f
	}
	return nil
}
