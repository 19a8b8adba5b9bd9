package types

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
	}

	// An Auto is a type yet to be deduced.
	Auto struct {
		node
		Decltype bool
	}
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
}
