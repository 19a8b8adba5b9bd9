package diag

const privateOrProtected = "%select{protected|private}"

// Errors about classes and their members.
const (
	AbstractType                 Error = "%0 type %1 is an abstract class"
	AllocatingAbstract           Error = "allocating an object of abstract class type %0"
	AllocatorNeedsParameter      Error = "%0 must have at least one parameter"
	AllocatorParameter           Error = "%select{1st parameter of %0 must have type %1|%0 takes type size_t (%1) as 1st parameter}2"
	AllocatorResult              Error = "%0 must return type %1"
	AmbiguousBase                Error = "ambiguous conversion from derived class %0 to base class %1:%2"
	BaseNotClass                 Error = "base specifier must name a class"
	ConstexprField               Error = "non-static data member cannot be constexpr%select{; did you intend to make it const?|; did you intend to make it static?}0"
	ConstexprParameter           Error = "function parameter cannot be constexpr"
	ConstexprParameterNotLiteral Error = "constexpr %select{function|constructor}0's %ordinal1 parameter type %2 is not a literal type"
	ConstexprResultNotLiteral    Error = "constexpr function's return type %0 is not a literal type"
	ConstexprTag                 Error = "%0 cannot be marked constexpr"
	ConstexprWithoutReturn       Error = "no return statement in constexpr function"
	CopyConstructorByValue       Error = "copy constructor must pass its first argument by reference"
	DelegationCycle              Error = "constructor for %0 creates a delegation cycle"
	DelegationNotAlone           Error = "an initializer for a delegating constructor must appear alone"
	DestructorOfOther            Error = "expected the class name after '~' to name the enclosing class"
	DestructorTypeMismatch       Error = "destructor type %0 in object destruction expression does not match the type %1 of the object being destroyed"
	DuplicateBase                Error = "base class %0 specified more than once as a direct base class"
	ExplicitMisplaced            Error = "'explicit' can only be applied to a constructor or conversion function"
	FinalBase                    Error = "base %0 is marked 'final'"
	FriendNotFunction            Error = "friends can only be classes or functions"
	GenericLambdaTooEarly        Error = "'auto' not allowed in lambda parameter before C++14"
	InClassInitNeedsConstexpr    Error = "in-class initializer for static data member of type %0 requires 'constexpr' specifier"
	InaccessibleBase             Error = "cannot cast %0 to its " + privateOrProtected + "1 base class %2"
	InaccessibleConstructor      Error = "calling a " + privateOrProtected + "0 constructor of class %1"
	InaccessibleMember           Error = "%0 is a " + privateOrProtected + "1 member of %2"
	InaccessibleSubobjectMember  Error = "%0 %1 has " + privateOrProtected + "2 %3"
	IncompleteBase               Error = "base class has incomplete type"
	InitializerNamesNothing      Error = "member initializer %0 does not name a non-static data member or base class"
	MemberInSeveralBases         Error = "member %0 found in multiple base classes of different types"
	MemberInSeveralSubobjects    Error = "non-static member %0 found in multiple base-class subobjects of type %1:%2"
	MemberInitCycle              Error = "default member initializer for %0 uses itself"
	MemberNamedAsClass           Error = "member %0 has the same name as its class"
	MemberStorage                Error = "storage class specified for a member declaration"
	MultipleInitializations      Error = "multiple initializations given for %select{base|non-static member}0 %1"
	MustInitializeMember         Error = "%select{|implicit default }0constructor for %1 must explicitly initialize the %select{const|reference}2 member %3"
	NoDefaultConstructor         Error = "%select{|implicit default }0constructor for %1 must explicitly initialize the %select{base class|member}2 %3 which does not have a default constructor"
	NotADirectBase               Error = "using declaration refers into %0, which is not a base class of %1"
	NotADirectOrVirtualBase      Error = "type %0 is not a direct or virtual base of %1"
	NotDefaultable               Error = "only special member functions%select{| and comparison operators}0 may be defaulted"
	OperatorArity                Error = "overloaded %0 must be a %select{unary|binary|unary or binary}1 operator (has %2 parameter%s2)"
	OperatorMustBeMember         Error = "overloaded %0 must be a non-static member function"
	OperatorNeedsClass           Error = "overloaded %0 must have at least one parameter of class or enumeration type"
	OverrideResultDiffers        Error = "virtual function %0 has a different return type (%1) than the function it overrides (which has return type %2)"
	OverridesFinal               Error = "declaration of %0 overrides a 'final' function"
	OverridesNothing             Error = "%0 marked 'override' but does not override any member functions"
	PureNonVirtual               Error = "%0 is not virtual and cannot be declared pure"
	QualifiedReference           Error = "'%0' qualifier may not be applied to a reference"
	QualifiedStructor            Error = "%0 qualifier is not allowed on a %1"
	ReferenceToReference         Error = "%select{type name|'%1'}0 declared as a reference to a reference"
	SpecifierNeedsVirtual        Error = "only virtual member functions can be marked '%0'"
	StatementNotConstexpr        Error = "statement not allowed in constexpr %select{function|constructor}0"
	StaticOperator               Error = "overloaded %0 cannot be a static member function"
	StaticStructor               Error = "%0 cannot be declared 'static'"
	StructorResult               Error = "%0 cannot have a return type"
	TakesNoParameters            Error = "%0 cannot have any parameters"
	ThisOutsideMember            Error = "invalid use of 'this' outside of a non-static member function"
	UndeclaredDestructor         Error = "undeclared identifier %0 in destructor name"
	UnionInHierarchy             Error = "unions cannot %select{be base classes|have base classes}0"
	UseOfDeleted                 Error = "attempt to use a deleted function"
	VirtualConstexpr             Error = "virtual function cannot be constexpr"
)

// Notes about classes and their members.
const (
	AccessDeclaredHere       Note = "%select{implicitly |}0declared " + privateOrProtected + "1 here"
	AmbiguousMemberHere      Note = "member found by ambiguous name lookup"
	DefaultedDeletedHere     Note = "explicitly defaulted function was implicitly deleted here"
	DeletedByBase            Note = "%0 of %1 is implicitly deleted because base class %2 has %3 %4%select{|s}5"
	DeletedByField           Note = "%0 of %1 is implicitly deleted because %select{|variant }6field %2 has %3 %4%select{|s}5"
	DeletedByRValueReference Note = "copy constructor of %0 is implicitly deleted because field %1 is of rvalue reference type %2"
	DeletedByUnassignable    Note = "%0 of %1 is implicitly deleted because field %2 is of %select{reference|const-qualified}3 type %4"
	DeletedByUninitialized   Note = "default constructor of %0 is implicitly deleted because field %1 of %select{reference|const-qualified}2 type %3 would not be initialized"
	DeletedByUserMove        Note = "copy %select{constructor|assignment operator}0 is implicitly deleted because %1 has a user-declared move %select{constructor|assignment operator}2"
	FlowsThroughStatic       Note = "control flows through the definition of a static variable"
	InferredSideCollision    Note = "implicit %0 inferred target collision: call to both " + useSides + "1 and " + useSides + "2 members"
	InheritedConstructorHere Note = "constructor from base class %0 inherited here"
	MarkedDeletedHere        Note = "%0 has been explicitly marked deleted here"
	MemberDeclaredHere       Note = "member is declared here"
	MemberNotInitialized     Note = "member not initialized by constructor"
	NamedMemberHere          Note = "member %0 declared here"
	NoConstexprConstructor   Note = "%0 is not literal because it is not an aggregate and has no constexpr constructors other than copy or move constructors"
	NotLiteralByDestructor   Note = "%0 is not literal because %select{it has a user-provided destructor|its destructor is not constexpr}1"
	OverriddenHere           Note = "overridden virtual function is here"
	PreviousInitialization   Note = "previous initialization is here"
	PreviousReturn           Note = "previous return statement is here"
	PureVirtualHere          Note = "unimplemented pure virtual method %0 in %1"
	ReplaceDefault           Note = "replace 'default' with 'delete'"
)

// Errors about lambdas.
const (
	CaptureHostByReference Error = "capture host variable %0 by reference in device or host device lambda function"
	CaptureNotAutomatic    Error = "%0 cannot be captured because it does not have automatic storage duration"
	CaptureNotVariable     Error = "%0 in capture list does not name a variable"
	CaptureRepeatsDefault  Error = "%select{'&' must precede a capture when the capture default is '='|'&' cannot precede a capture when the capture default is '&'}0"
	CapturedTwice          Error = "%0 can appear only once in a capture list"
	LambdaUnevaluated      Error = "lambda expression in an unevaluated operand"
	NonLocalCaptureDefault Error = "non-local lambda expression cannot have a capture-default"
	NotCaptured            Error = "variable %0 cannot be implicitly captured in a lambda with no capture-default specified"
	ThisCannotBeCaptured   Error = "'this' cannot be %select{|implicitly }0captured in this context"
)

// Notes about lambdas.
const (
	CaptureDefaultHint    Note = "default capture by %select{value|reference}0"
	CaptureHint           Note = "capture %0 by %select{value|reference}1"
	CaptureThisExplicitly Note = "add an explicit capture of 'this' to capture '*this' by reference"
	CaptureThisHint       Note = "explicitly capture 'this'"
	LambdaBeginsHere      Note = "lambda expression begins here"
)

// Warnings about classes and lambdas.
var (
	CXX14Extension           = Warning{Group: "c++14-extensions", Text: "%0 a C++14 extension", Default: PedanticOn}
	CaptureHostThis          = Warning{Group: "gpu-maybe-wrong-side", Text: "capture host side class data member by this pointer in device or host device lambda function may result in invalid memory access if this pointer is not accessible on device side"}
	ConstexprImpliesConst    = Warning{Group: "constexpr-not-const", Text: "'constexpr' non-static member function will not be implicitly 'const' in C++14; add 'const' to avoid a change in behavior"}
	ConstexprLeavesMembers   = Warning{Group: "c++20-extensions", Text: "constexpr constructor that does not initialize all members is a C++20 extension", Default: PedanticOn}
	DefaultedIsDeleted       = Warning{Group: "defaulted-function-deleted", Text: "explicitly defaulted %0 is implicitly deleted"}
	DeleteAbstract           = Warning{Group: "delete-abstract-non-virtual-dtor", Text: "delete called on %0 that is abstract but has non-virtual destructor"}
	DeprecatedThisCapture    = Warning{Group: "deprecated-this-capture", Text: "implicit capture of 'this' with a capture default of '=' is deprecated"}
	MissingOverride          = Warning{Group: "inconsistent-missing-override", Text: "%0 overrides a member function but is not marked 'override'"}
	NeverConstant            = Warning{Group: "invalid-constexpr", Text: "constexpr %select{function|constructor}0 never produces a constant expression", Default: AsError}
	ReturnsInConstexpr       = Warning{Group: "c++14-extensions", Text: "multiple return statements in constexpr function is a C++14 extension", Default: PedanticOn}
	SideAfterLambdaParams    = Warning{Group: "cuda-compat", Text: "nvcc does not allow '__%0__' to appear after the parameter list in lambdas"}
	StatementInConstexpr     = Warning{Group: "c++14-extensions", Text: "use of this statement in a constexpr %select{function|constructor}0 is a C++14 extension", Default: PedanticOn}
	StaticInConstexpr        = Warning{Group: "c++23-extensions", Text: "definition of a static variable in a constexpr %select{function|constructor}0 is a C++23 extension", Default: PedanticOn}
	UninitializedInConstexpr = Warning{Group: "c++20-extensions", Text: "uninitialized variable in a constexpr %select{function|constructor}0 is a C++20 extension", Default: PedanticOn}
	VariableInConstexpr      = Warning{Group: "c++14-extensions", Text: "variable declaration in a constexpr %select{function|constructor}0 is a C++14 extension", Default: PedanticOn}
)
