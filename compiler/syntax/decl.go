package syntax

import "golit/compiler/source"

// A Decl is a declaration, at any scope.
type Decl interface {
	Node
	isDecl()
}

type declNode struct{ source.Range }

func (declNode) isDecl() {}

// A DeclSpec is the specifiers before the declarators. The parser has reported
// repeated and conflicting ones, and dropped them.
type DeclSpec struct {
	source.Range
	Storage Ident // typedef, extern, static, auto (in C) or register; mutable

	ThreadLocal, Inline, Constexpr, Consteval, Virtual, Explicit, Friend, Noreturn source.Pos
	Qualifiers

	// The type is given by at most one of Keyword, Name, Record, Enum, Typeof and
	// Atomic. With none, and no Sign or Width, there is no type specifier.
	Keyword Ident // int, void, half, _Float16, image2d_t, auto, decltype(auto), __auto_type…; "bool" also for _Bool
	Name    *Name // a typedef, class or template-id, or a name that can only be an unknown type
	Record  *RecordSpec
	Enum    *EnumSpec
	Typeof  *Typeof
	Atomic  *TypeName // _Atomic(T)
	BitInt  Expr      // the width, with Keyword _BitInt

	Sign    Ident // signed or unsigned
	Width   Ident // short, long or "long long"
	Complex source.Pos
	Pipe    source.Pos
	Invalid bool // the type has drawn an error
}

// Qualifiers are the qualifiers and attributes of a specifier list, a pointer or a member function.
type Qualifiers struct {
	Const, Volatile, Restrict, AtomicQual source.Pos
	Attrs                                 []*Attr
}

// A Typeof is typeof or decltype, of an expression or a type.
type Typeof struct {
	Keyword Ident // "typeof" or "decltype"
	Expr    Expr
	Type    *TypeName
}

// A RecordSpec names or defines a struct, union or class.
type RecordSpec struct {
	source.Range
	Keyword Ident
	Name    *Name // nil when anonymous
	Attrs   []*Attr
	Bases   []BaseSpec
	Final   bool
	Defines bool // has braces
	Alone   bool // "struct S;"
	Members []Decl
}

// A BaseSpec is one base class.
type BaseSpec struct {
	Name    *Name
	Access  string // empty when not written
	Virtual bool
	Expand  bool
}

// An EnumSpec names or defines an enumeration.
type EnumSpec struct {
	source.Range
	Name        *Name
	Attrs       []*Attr
	Scoped      bool
	Underlying  *TypeName
	Defines     bool
	Alone       bool
	Enumerators []Enumerator
}

// An Enumerator is one constant of an enumeration.
type Enumerator struct {
	Ident
	Attrs []*Attr
	Value Expr
}

// A Declarator derives a type from the specifiers, and may give it a name.
type Declarator struct {
	source.Range
	Name *Name      // nil when abstract
	Pos  source.Pos // of the name, or of where it would stand
	// Chunks are in the order in which they apply to the specifiers' type:
	// int *a[3] has the pointer, then the array.
	Chunks   []*Chunk
	Attrs    []*Attr
	Bindings []Ident // of a structured binding, in place of Name
	Pack     bool    // declares a pack
	Invalid  bool
}

// Func returns the parameter list if d declares a function, else nil.
func (d *Declarator) Func() *Chunk {
	if n := len(d.Chunks); n > 0 && d.Chunks[n-1].Kind == FuncChunk {
		return d.Chunks[n-1]
	}
	return nil
}

// A ChunkKind says how a Chunk derives a type.
type ChunkKind uint8

// The derivations.
const (
	PointerChunk ChunkKind = iota
	BlockChunk
	LValueRefChunk
	RValueRefChunk
	MemberPointerChunk
	ArrayChunk
	FuncChunk
)

// A Chunk is one step of a declarator.
type Chunk struct {
	Kind ChunkKind
	Pos  source.Pos
	Qualifiers

	Class *Name // of a member pointer

	Size         Expr // of an array; nil for []
	Static, Star bool // [static n], [*]

	Params     []*Param // "(void)" is one parameter
	Variadic   source.Pos
	RefQual    string // "&", "&&" or empty
	NoExcept   bool   // noexcept or throw()
	NoExceptIf Expr
	Trailing   *TypeName // -> T
}

// A TypeName is a type written on its own, as in a cast.
type TypeName struct {
	source.Range
	Spec       *DeclSpec
	Declarator *Declarator // never nil
}

// A Param is a function parameter.
type Param struct {
	TypeName
	Default Expr
}

// An InitStyle is how an initialiser was written.
type InitStyle uint8

// The styles of initialiser.
const (
	NoInit    InitStyle = iota
	EqualInit           // = e, where e may be an *InitList
	ParenInit           // (a, b)
	BraceInit           // {a, b}: Args holds the one *InitList
)

// An Initializer is what follows a declarator, a member's name or a new-type.
type Initializer struct {
	source.Range
	Style InitStyle
	Args  []Expr
}

// An InitDeclarator is one of the things that a SimpleDecl declares.
type InitDeclarator struct {
	*Declarator
	Init            Initializer // "= 0" on a member function is a Pure
	BitWidth        Expr
	AsmLabel        *StringLit
	Pure            bool
	Override, Final bool
}

// A TemplateParam is one parameter of a template.
type TemplateParam struct {
	Ident
	Pack    bool
	Value   *TypeName        // set for a non-type parameter
	Params  []*TemplateParam // set for a template template parameter
	Default *TemplateArg
}

// A MemberInit is one of a constructor's initialisers.
type MemberInit struct {
	Name   *Name
	Init   Initializer
	Expand bool
}

type (
	// A SimpleDecl declares variables, functions, typedefs or members, or only a tag.
	SimpleDecl struct {
		declNode
		Spec        *DeclSpec
		Declarators []*InitDeclarator
	}

	// A FuncDef defines a function. Exactly one of Body, Defaulted and Deleted is set.
	FuncDef struct {
		declNode
		Spec               *DeclSpec
		Declarator         *InitDeclarator
		Inits              []*MemberInit
		Body               *Block
		Defaulted, Deleted bool
	}

	// A Namespace is one namespace definition; a::b nests two.
	Namespace struct {
		declNode
		Name   Ident // Name is empty when anonymous
		Inline bool
		Attrs  []*Attr
		Decls  []Decl
	}

	// A NamespaceAlias is namespace Name = Target;
	NamespaceAlias struct {
		declNode
		Name   Ident
		Target *Name
	}

	// A Linkage is extern "C" with one declaration or a braced list.
	Linkage struct {
		declNode
		Language string
		Braced   bool
		Decls    []Decl
	}

	// A Using is a using-declaration or a using-directive.
	Using struct {
		declNode
		Name      *Name
		Directive bool
	}

	// An Alias is using Name = Type;
	Alias struct {
		declNode
		Name  Ident
		Attrs []*Attr
		Type  *TypeName
	}

	// A Template is template<Params> Decl. No Params make an explicit specialisation.
	Template struct {
		declNode
		Params []*TemplateParam
		Decl   Decl
	}

	// An Instantiation is [extern] template Decl.
	Instantiation struct {
		declNode
		Extern bool
		Decl   *SimpleDecl
	}

	// A StaticAssert is static_assert or _Static_assert.
	StaticAssert struct {
		declNode
		Cond    Expr
		Message *StringLit
	}

	// An AccessSpec is public:, protected: or private:.
	AccessSpec struct {
		declNode
		Access string
	}

	// A FileAsm is asm("…") at file scope.
	FileAsm struct {
		declNode
		Text *StringLit
	}
)
