package diag

const (
	lostQualifiers = "%select{const|restrict|const and restrict|volatile|const and volatile|volatile and restrict|const, volatile, and restrict}"
	argumentHints  = "%select{|; dereference the argument with *|; take the address of the argument with &|; remove *|; remove &}"
	notViable      = "candidate %0 not viable: "
)

// Errors of overload resolution.
const (
	AmbiguousAddress           Error = "address of overloaded function %0 is ambiguous"
	AmbiguousBinaryOperator    Error = "use of overloaded operator '%0' is ambiguous (with operand types %1 and %2)"
	AmbiguousCall              Error = "call to %select{|member function }0%1 is ambiguous"
	AmbiguousConditional       Error = "conditional expression is ambiguous; %0 can be converted to %1 and vice versa"
	AmbiguousConstructor       Error = "call to constructor of %0 is ambiguous"
	AmbiguousConversion        Error = "conversion from %0 to %1 is ambiguous"
	AmbiguousObjectCall        Error = "call to object of type %0 is ambiguous"
	AmbiguousUnaryOperator     Error = "use of overloaded operator '%0' is ambiguous (operand type %1)"
	DeletedAssignment          Error = "object of type %0 cannot be assigned because its %1 is implicitly deleted"
	DeletedCall                Error = "call to deleted %select{|member }0function %1"
	DeletedConstructor         Error = "call to deleted constructor of %0"
	DeletedConversion          Error = "conversion function from %0 to %1 invokes a deleted function"
	DeletedObjectCall          Error = "call to deleted function call operator in type %0"
	DeletedOperator            Error = "overload resolution selected deleted operator '%0'"
	ImplicitlyDeletedCall      Error = "call to implicitly-deleted %0 of %1"
	IncompleteObjectCall       Error = "incomplete type in call to object of type %0"
	MemberCallWithoutObject    Error = "call to non-static member function without an object argument"
	MemberFunctionMustBeCalled Error = "reference to non-static member function must be called%select{|; did you mean to call it with no arguments?}0"
	NoCallOperator             Error = "type %0 does not provide a call operator"
	NoMatchingAddress          Error = "address of overloaded function %0 does not match required type %1"
	NoMatchingCall             Error = "no matching %select{|member }0function for call to %1"
	NoMatchingCast             Error = "%select{no matching|ambiguous}0 conversion for %1 from %2 to %3"
	NoMatchingConstructor      Error = "no matching constructor for initialization of %0"
	NoMatchingObjectCall       Error = "no matching function for call to object of type %0"
	NoSubscriptOperator        Error = "type %0 does not provide a subscript operator"
	NoViableAssignment         Error = "no viable overloaded '%0'"
	NoViableConversion         Error = "no viable conversion from %select{%1 to|returned value of type %1 to function return type}0 %2"
	NoViableSubscript          Error = "no viable overloaded operator[] for type %0"
	UnresolvedOverload         Error = "reference to overloaded function could not be resolved; did you mean to call it%select{| with no arguments}0?"
)

// Notes about the candidates of an overload resolution.
const (
	BuiltinCandidate         Note = "built-in candidate operator%0(%1)"
	Candidate                Note = "candidate %0"
	CandidateArgumentSpace   Note = notViable + "cannot %select{pass pointer to|bind reference in}1 %2 %select{as a pointer to|to object in}1 %3 in %ordinal4 argument"
	CandidateArity           Note = notViable + "requires%select{ at least| at most|}1 %2 argument%s2, but %3 %select{were|was}4 provided"
	CandidateArityOne        Note = notViable + "%select{requires at least|allows at most single|requires single}1 argument %2, but %select{%4|no}3 arguments were provided"
	CandidateBadConversion   Note = notViable + "no known conversion from %1 to %2 for %select{%ordinal4|object}3 argument" + argumentHints + "5"
	CandidateBadList         Note = notViable + "cannot convert initializer list argument to %1"
	CandidateBaseToDerived   Note = notViable + "cannot %select{convert from base class pointer|bind base class object of type}1 %2 to derived class %select{pointer|reference}1 %3 for %ordinal4 argument"
	CandidateCategory        Note = notViable + "expects an %select{lvalue|rvalue}1 for %select{%ordinal3|object}2 argument"
	CandidateIncomplete      Note = notViable + "cannot convert argument of incomplete type %1 to %2 for %select{%ordinal4|object}3 argument" + argumentHints + "5"
	CandidateLosesQualifiers Note = notViable + "%ordinal3 argument (%1) would lose " + lostQualifiers + "2 qualifier%select{||s||s|s|s}2"
	CandidateNoOverload      Note = notViable + "no overload of %1 matching %2 for %ordinal3 argument"
	CandidateThisQualifiers  Note = notViable + "'this' argument has type %1, but method is not marked %select{const|restrict|const or restrict|volatile|const or volatile|volatile or restrict|const, volatile, or restrict}2"
	CandidateThisSpace       Note = notViable + "'this' object is in %1, but method expects object in %2"
	CandidateWrongSide       Note = notViable + "call to " + useSides + "1 function from " + useSides + "2 function"
	DeletedCandidate         Note = "candidate %0 has been %select{explicitly|implicitly}1 deleted"
	ExplicitCandidate        Note = "explicit %select{constructor|conversion function}0 is not a candidate"
	PossibleCallTarget       Note = "possible target for call"
	WrongSpaceConstructor    Note = "candidate constructor ignored: cannot be used to construct an object in address space %0"
)
