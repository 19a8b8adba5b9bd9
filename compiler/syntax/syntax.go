// Package syntax is the tree that the parser builds: what was written, with no
// types and no names resolved. It is never changed once built, so a template is
// instantiated by checking its tree again with its parameters bound.
package syntax

import (
	"golit/compiler/lang"
	"golit/compiler/source"
)

// A Node is anything that covers a range of the source.
type Node interface{ Span() source.Range }

// An Ident is one identifier or keyword.
type Ident struct {
	Pos  source.Pos
	Name string
}

// A Name is a possibly qualified name: ::a::b<int>::~c.
type Name struct {
	source.Range
	Global    bool // starts with ::
	Qualifier []NamePart
	NamePart
}

// IsSimple reports whether the name has no qualifier.
func (n *Name) IsSimple() bool { return !n.Global && len(n.Qualifier) == 0 }

// A NameKind says what sort of thing the last part of a name is.
type NameKind uint8

// The kinds of name.
const (
	PlainName       NameKind = iota
	ConstructorName          // only in a declarator; Name is the class's
	DestructorName           // Name is the class's, without ~
	OperatorName             // Name is "operator+", "operator new[]"; Op is set
	ConversionName           // Name is "operator"; Type is set
	GuideName                // only in a declarator; Name is the class template's
	DecltypeName             // decltype(e) as a qualifier; Type is set
)

// A NamePart is one component of a Name.
type NamePart struct {
	Ident
	Kind    NameKind
	Op      lang.Op
	Type    *TypeName
	HasArgs bool // has <…>, perhaps empty
	Args    []TemplateArg
}

// A TemplateArg is a type or an expression. A template's name is a Type.
type TemplateArg struct {
	Type   *TypeName
	Expr   Expr
	Expand bool // followed by ...
}

// An AttrSyntax is how an attribute was written.
type AttrSyntax uint8

// The spellings of attributes.
const (
	GNUAttr      AttrSyntax = iota // __attribute__((name))
	BracketAttr                    // [[scope::name]]
	DeclspecAttr                   // __declspec(name)
	KeywordAttr                    // kernel, __global, read_only, alignas, __noinline__ and the like
	PragmaAttr                     // #pragma unroll, #pragma clang loop
)

// An Attr is an attribute. Address spaces, access qualifiers and "kernel" are
// KeywordAttrs, named without their leading underscores.
type Attr struct {
	Ident           // without surrounding underscores
	Spelling string // as written
	Scope    string // "clang" in [[clang::name]]
	Syntax   AttrSyntax
	Args     []Expr    // an identifier is a *NameExpr
	Type     *TypeName // of vec_type_hint and alignas(T)
}

// A Pragma is a #pragma that the checker acts on. It stands as a Decl or a Stmt.
type Pragma struct {
	declNode
	Kind  PragmaKind
	Words []Ident // its operands, without punctuation
}

// A PragmaKind says which pragma a Pragma is.
type PragmaKind uint8

// The pragmas that reach the checker, with their Words.
const (
	OpenCLExtension PragmaKind = iota // name, then enable, disable, begin or end
	FPContract                        // on, off, fast or default: STDC, OPENCL and clang fp
	Pack                              // push, pop, a number
	ForceHostDevice                   // begin or end
	Library                           // the name in #pragma comment(lib, …), with its quotes
	GCCVisibility                     // push and a visibility, or pop
	OpenCLBuiltins                    // none: opencl-c.h asks for the builtin functions
)
