// Package ast is the checked program: every name is resolved, every expression
// has a type, every implicit conversion is a node, and templates are instantiated.
package ast

import (
	"golit/compiler/builtin"
	"golit/compiler/lang"
	"golit/compiler/source"
	"golit/compiler/types"
)

// A Unit is a checked translation unit.
type Unit struct {
	// Decls holds one entry for each declaration of a function or a variable at
	// namespace or class scope, in the order in which the checker finished them.
	// Implicit instantiations and implicit members stand where they were defined.
	Decls     []TopLevel
	Asm       []string // file-scope assembly
	Libraries []string // from #pragma comment(lib, …)
	// UsedByHost holds the variables and kernels whose UsedByHost is set, in order of first use.
	UsedByHost []HostUse
	// Truncated says that the source has an error, and that Decls ends before it.
	Truncated bool
}

// A HostUse is the first use of a kernel or a device variable by host code.
type HostUse struct {
	Decl  Decl
	After int // how many of Unit.Decls had been finished
}

// A TopLevel is one declaration of an entity that may have several.
type TopLevel struct {
	Decl    Decl // a *Func or a *Var
	Defines bool // this declaration has the body or the storage; false for a tentative definition
}

// A Decl is something that an expression can name: a *Var, a *Func or an *Enumerator.
type Decl interface {
	types.Entity
	Common() *Object
}

// An Object is what all Decls have. Redeclarations merge into one Decl; Pos is
// that of the latest.
type Object struct {
	types.Named
	Type     types.Type
	Attrs    Attrs
	Storage  Storage
	Linkage  Linkage
	ExternC  bool // has C language linkage; true throughout C
	Inline   bool // also when implied, as for a member defined in its class
	Instance Instance
	Access   types.Access

	Constexpr bool
	Implicit  bool // declared by the compiler
	Invalid   bool // has drawn an error; uses of it draw no more
	Used      bool // odr-used
	AsmLabel  string

	UsedAt     source.Pos // of a function's first use
	References int        // how often it is named, evaluated or not
	DefinedAt  source.Pos // of the definition, if one has been seen
}

// Common returns o.
func (o *Object) Common() *Object { return o }

// Storage is the storage class of the first declaration, or of the definition where that is not extern.
type Storage uint8

// The storage classes.
const (
	NoStorage Storage = iota
	Extern
	Static
	Register
)

// Linkage is the language's linkage, before attributes and target rules.
type Linkage uint8

// The linkages.
const (
	NoLinkage Linkage = iota
	Internal
	External
)

// An Instance says how an entity, or the class it belongs to, came from a template.
type Instance uint8

// The ways to come from a template.
const (
	NotInstance Instance = iota
	ImplicitInstance
	ExplicitSpecialization
	ExternInstance   // extern template
	ExplicitInstance // template …;
)

// A VarKind says where a variable was declared.
type VarKind uint8

// The kinds of variable.
const (
	GlobalVar VarKind = iota // at namespace scope, a static member, or a block-scope extern
	LocalVar                 // in a function, static or not
	ParamVar
)

// A Var is a variable or a parameter.
type Var struct {
	Object
	Kind VarKind
	// Init is already converted to Type. For a reference it is the glvalue that is
	// bound, and for a parameter the default argument.
	Init         Expr
	Defined      bool // has a definition, or a tentative one, in this unit
	ThreadLocal  bool
	Stores       int        // how many of its References only store to it
	Destructor   *Func      // to run at the end of its life, if not trivial
	NonPOD       bool       // is automatic, and of a class that is not trivial or has no standard layout, or an array of one
	NRVO         bool       // is built in its function's return slot
	Written      types.Type // a parameter's type before it decayed
	StaticLength bool       // is a parameter declared as an array [static n]

	UsedByHost bool // a CUDA device variable that host code odr-uses
}

// IsAutomatic reports whether v lives in its function's frame. Variables in
// OpenCL's local and constant spaces, and __shared__ ones, do not.
func (v *Var) IsAutomatic() bool {
	space := v.Type.Space()
	return v.Kind == ParamVar || v.Kind == LocalVar && v.Storage != Static && !v.ThreadLocal &&
		space != lang.Local && space != lang.Constant && !v.Attrs.Has("shared")
}

// A FuncKind says what sort of function a Func is.
type FuncKind uint8

// The kinds of function.
const (
	PlainFunc FuncKind = iota // also static member functions
	Method
	Constructor
	Destructor
	Conversion
	BlockFunc // the body of a block literal
)

// A Func is a function. Type is a *types.Func, without this.
type Func struct {
	Object
	Kind   FuncKind
	Op     lang.Op // of an overloaded operator
	Params []*Var  // of the definition, or else of the latest declaration
	Body   *Block
	Inits  []MemberInit // a constructor's, for every base and field that needs one, in order

	Side    lang.Side        // in CUDA and HIP
	Builtin *builtin.Builtin // set for a builtin or a library function that the compiler knows

	Inherits    *Func // the base's constructor that an inheriting one passes its arguments to
	Deallocator *Func // the operator delete that a virtual destructor frees with

	// Pattern is the dependent type of the function template that this specialises.
	Pattern *types.Func

	InlineOnly    bool // a C inline definition that provides no external symbol
	InlineWritten bool // some declaration has the inline keyword
	Consteval     bool
	Explicit      bool
	Virtual       bool
	Pure          bool
	Deleted       bool
	Defaulted     bool
	Trivial       bool // a special member that does nothing, or only copies bytes
	// UnusedOnDevice marks a template that is on both sides only by a flag, and that no device code had used when it was instantiated.
	UnusedOnDevice bool
	UsedByHost     bool // a kernel that host code launches or names
}

// Signature returns f's type.
func (f *Func) Signature() *types.Func { return types.As[*types.Func](f.Type) }

// HasThis reports whether f is a non-static member function.
func (f *Func) HasThis() bool { return f.Kind != PlainFunc && f.Kind != BlockFunc }

// Record returns the class that f is a member of, or nil.
func (f *Func) Record() *types.Record {
	record, _ := f.Parent.(*types.Record)
	return record
}

// A MemberInit initialises a base or a field, or with neither delegates to another constructor.
type MemberInit struct {
	Base *types.Record
	Path []*types.Field // the field, after any anonymous members that hold it
	Init Expr
}

// An Enumerator is a constant of an enumeration.
type Enumerator struct {
	Object
	Value int64 // the bits; Type says whether they are signed
}

// A Class is what a record has beyond its layout.
type Class struct {
	Record     *types.Record
	Attrs      Attrs
	Methods    []*Func // with constructors, and the implicit members declared so far
	Destructor *Func   // nil in C
	Instance   Instance
}

// ClassOf returns the Class of a record.
func ClassOf(r *types.Record) *Class { return r.Decl.(*Class) }

// An Attr is an attribute whose arguments have been checked and evaluated.
type Attr struct {
	// Name is the GNU spelling without surrounding underscores: "always_inline",
	// "device", "global". OpenCL's kernel keyword is "kernel".
	Name     string
	Pos      source.Pos
	Ints     []int64
	Text     string     // a string or identifier argument
	Type     types.Type // of vec_type_hint
	Implicit bool
	Written  string // the name as diagnostics quote it
}

// Attrs are the attributes of a declaration or a statement.
type Attrs []*Attr

// Get returns the last attribute of a name, or nil.
func (as Attrs) Get(name string) *Attr {
	for i := len(as) - 1; i >= 0; i-- {
		if as[i].Name == name {
			return as[i]
		}
	}
	return nil
}

// Has reports whether there is an attribute of a name.
func (as Attrs) Has(name string) bool { return as.Get(name) != nil }

// TargetAttr returns the text of a function's target attribute, or "". f may be nil.
func (f *Func) TargetAttr() string {
	if f == nil || !f.Attrs.Has("target") {
		return ""
	}
	return f.Attrs.Get("target").Text
}
