package types

import "golit/compiler/lang"

// Dependent types occur only in the signatures of templates, where deduction
// and mangling read them. A body is checked anew for each instantiation, so the
// AST holds none.
type (
	// A Param is a template parameter.
	Param struct {
		node
		Name         string
		Depth, Index int
		Pack         bool
	}

	// A Specialization is Template<Args> with dependent arguments.
	Specialization struct {
		node
		Template Entity
		Args     []Arg
	}

	// A Member is typename Owner::Name with a dependent Owner.
	Member struct {
		node
		Owner Type
		Name  string
	}

	// An Expansion is Pattern... in a parameter or argument list.
	Expansion struct {
		node
		Pattern Type
	}

	// A Dependent is a decltype or a constant that is known only as syntax until instantiation.
	Dependent struct {
		node
		Text string
		Key  string // is the same for two that differ only in the names of parameters

		// Mangling reads the rest. Op is an operator, one of the forms below, or empty for any other.
		Op       lang.Op
		Operands []Arg
		Name     string
		Index    int
	}

	// An Auto is a type yet to be deduced.
	Auto struct {
		node
		Decltype bool
	}
)

// The forms of a Dependent that are not operators.
const (
	DecltypeForm  lang.Op = "decltype"  // of one operand
	ParameterForm lang.Op = "parameter" // the function parameter at Index
	NameForm      lang.Op = "name"      // Name, with any operands as its template arguments
	QualifiedForm lang.Op = "::"        // operands that are names, or first a type parameter
	MemberForm    lang.Op = "."         // an object and a name
	ArrowForm     lang.Op = "->"        // a pointer and a name
	CallForm      lang.Op = "()"        // a callee and its arguments
	SizeofForm    lang.Op = "sizeof"    // of a type or an expression
)

// An ArgKind says what a template argument is.
type ArgKind uint8

// The kinds of template argument.
const (
	TypeArg     ArgKind = iota // Type
	IntArg                     // Int, of Type
	EntityArg                  // the address of Entity, or null, of Type
	TemplateArg                // the template Entity
	PackArg                    // Pack
	ExprArg                    // a dependent value: Type is a *Param or a *Dependent
)

// An Arg is a template argument.
type Arg struct {
	Kind   ArgKind
	Type   Type
	Int    int64
	Entity Entity
	Pack   []Arg
	// Declared is the type of a function template's parameter, if that is dependent or deduced.
	Declared Type
}
