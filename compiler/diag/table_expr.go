package diag

// Literals.
const (
	ExponentHasNoDigits    Error = "exponent has no digits"
	InvalidLiteralSuffix   Error = "invalid suffix '%0' on %select{integer|floating}1 constant"
	InvalidDigit           Error = "invalid digit '%0' in %select{octal|binary}1 constant"
	IntegerLiteralTooLarge Error = "integer literal is too large to be represented in any integer type"
	HexFloatNeedsExponent  Error = "hexadecimal floating %select{constant|literal}0 requires an exponent"
	HalfConstantNeedsFP16  Error = "half precision constant requires cl_khr_fp16"
)

// Warnings about literals.
var (
	ImplicitlyUnsignedLiteral = Warning{Group: "implicitly-unsigned-literal", Default: PedanticOn, Text: "integer literal is too large to be represented in a signed integer type, interpreting as unsigned"}
	FloatLiteralTooLarge      = Warning{Group: "literal-range", Text: "magnitude of floating-point constant too large for type %0; maximum is %1"}
	FloatLiteralTooSmall      = Warning{Group: "literal-range", Text: "magnitude of floating-point constant too small for type %0; minimum is %1"}
	DoubleConstantNeedsFP64   = Warning{Text: "double precision constant requires %select{cl_khr_fp64|cl_khr_fp64 and __opencl_c_fp64}0, casting to single precision"}
	PredefinedOutsideFunction = Warning{Group: "predefined-identifier-outside-function", Default: PedanticOn, Text: "predefined identifier is only valid inside function"}
)

// Names and members.
const (
	UndeclaredWithSuggestion Error = "use of undeclared identifier %0; did you mean %1?"
	NamespaceAsValue         Error = "unexpected namespace name %0: expected expression"
	TypeAsValue              Error = "unexpected type name %0: expected expression"
	NotAValue                Error = "%0 does not refer to a value"
	UnavailableUse           Error = "%0 is unavailable%select{|: %2}1"
	AutoInOwnInitializer     Error = "variable %0 declared with deduced type 'auto' cannot appear in its own initializer"
	FunctionAddressInOpenCL  Error = "taking address of function is not allowed"
	MemberOperatorMistaken   Error = "member reference type %0 is %select{a|not a}1 pointer; did you mean to use '%select{->|.}1'?"
	ArrowOnNonPointer        Error = "member reference type %0 is not a pointer"
	ArrowChainTooLong        Error = "use of 'operator->' on type %0 would invoke a sequence of more than %1 'operator->' calls"
	MemberOfNonRecord        Error = "member reference base type %0 is not a structure or union"
	MemberOfIncomplete       Error = "%select{incomplete definition of|member access into incomplete}0 type %1"
	TypeMemberAsValue        Error = "cannot refer to type member %0 in %1 with '%select{.|->}2'"
	FieldInStaticFunction    Error = "invalid use of member %0 in static member function"
	FieldWithoutObject       Error = "invalid use of non-static data member %0"
	BuiltinNotCalled         Error = "builtin functions must be directly called"
	PropertyHasNoSetter      Error = "no setter defined for property %0"
	BlockLiteralsDisabled    Error = "blocks support disabled - compile with -fblocks or %select{pick a deployment target that supports them|for OpenCL C 2.0 or OpenCL C 3.0 with __opencl_c_device_enqueue feature}0"
	BlockCapturesArray       Error = "cannot refer to declaration with an array type inside block"
	BlockCapturesBlock       Error = "cannot refer to a block inside block"

	MarkedHere Note = "%0 has been explicitly marked %1 here"
)

// Warnings about names.
var (
	UndeclaredFunctionCall = Warning{Group: "implicit-function-declaration", Default: AsError, Text: "call to undeclared function %0; ISO C99 and later do not support implicit function declarations"}
	DeprecatedUse          = Warning{Group: "deprecated-declarations", Text: "%0 is deprecated%select{|: %2}1"}
)

// Operators.
const (
	EmptyCastOperand                Error = "expected expression"
	BracedListAsOperand             Error = "initializer list cannot be used on the right hand side of operator"
	StatementNeedsScalar            Error = "statement requires expression of scalar type (%0 invalid)"
	StatementExprAtFileScope        Error = "statement expression not allowed at file scope"
	ConstantNotInteger              Error = "%select{integer|integral}0 constant expression must have %select{integer|integral or unscoped enumeration}0 type, not %1"
	NotIntegerConstant              Error = "expression is not an %select{integer|integral}0 constant expression"
	HalfLoadOrStore                 Error = "%select{loading directly from|assigning directly to}0 pointer to type %1 requires cl_khr_fp16. Use vector data %select{load|store}0 builtin functions instead"
	IncompleteOperand               Error = "incomplete type %0 where a complete type is required"
	InvalidOperands                 Error = "invalid operands to binary expression (%0 and %1)"
	CastScopedEnum                  Note  = "no implicit conversion for scoped enum; consider casting to underlying type"
	InvalidUnaryOperand             Error = "invalid argument type %0 to unary expression"
	SubtractIncompatiblePointers    Error = "%0 and %1 are not pointers to compatible types"
	NonOverlappingSpaces            Error = "%select{comparison between|arithmetic operation with operands of type|conditional operator with the second and third operands of type}2  (%0 and %1) which are pointers to non-overlapping address spaces"
	ArithmeticOnIncomplete          Error = "arithmetic on a pointer to an incomplete type %0"
	SizelessPointerArithmetic       Error = sizelessArithmetic
	OrderedWithZeroInCXX            Error = "ordered comparison between pointer and zero (%0 and %1)"
	PointerComparedWithIntegerInCXX Error = "comparison between pointer and integer (%0 and %1)"
	DistinctPointersInCXX           Error = "comparison of distinct pointer types (%0 and %1)"
	FloatCondition                  Error = "used type %0 where floating point type is not allowed"
	ScalarRequired                  Error = "used type %0 where arithmetic or pointer type is required"
	NumberRequired                  Error = "used type %0 where integer or floating point type is required"
	IntegerRequired                 Error = "used type %0 where integer is required"
	BlockInConditional              Error = "block type cannot be used as expression in ternary expression in OpenCL"
	IncompatibleBranches            Error = "incompatible operand types (%0 and %1)"
	VoidBranchInCXX                 Error = "%select{right|left}1 operand to ? is void, but %select{left|right}1 operand is of type %0"
	BranchAndNullPtr                Error = "non-pointer operand type %0 incompatible with nullptr"
	DereferenceNonPointer           Error = "indirection requires pointer operand (%0 invalid)"
	DereferenceVoidInCXX            Error = "indirection not permitted on operand of type %0"
	AddressOfCapture                Error = "taking address of a capture is not allowed"
	AddressOfRValue                 Error = "cannot take the address of an rvalue of type %0"
	AddressOfPart                   Error = "address of %0 requested"
	DecrementBool                   Error = "cannot decrement expression of type bool"
	IncrementEnum                   Error = "cannot %select{decrement|increment}0 expression of enum type %1"
	CannotIncrement                 Error = "cannot %select{decrement|increment}1 value of type %0"
	SubscriptOfNonArray             Error = "subscripted value is not an array, pointer, or vector"
	SubscriptNotInteger             Error = "array subscript is not an integer"
	SubscriptOfFunction             Error = "subscript of pointer to function type %0"
	SubscriptOfIncomplete           Error = "subscript of pointer to incomplete type %0"

	sizelessArithmetic = "arithmetic on %select{a pointer|pointers}0 to %select{void|%select{the function type %2|function types %2 and %2}0}1"
)

// Warnings about operators.
var (
	GNUPointerArithmetic       = Warning{Group: "gnu-pointer-arith", Default: Pedantic, Text: sizelessArithmetic + " is a GNU extension"}
	GNUVoidSubscript           = Warning{Group: "gnu-pointer-arith", Default: Pedantic, Text: "subscript of a pointer to void is a GNU extension"}
	FoldedConstant             = Warning{Group: "gnu-folding-constant", Default: PedanticOn, Text: "expression is not an integer constant expression; folding it to a constant is a GNU extension"}
	OrderedWithZero            = Warning{Default: Pedantic, Text: "ordered comparison between pointer and zero (%0 and %1) is an extension"}
	PointerOrderedWithInteger  = Warning{Default: PedanticOn, Text: "ordered comparison between pointer and integer (%0 and %1)"}
	PointerComparedWithInteger = Warning{Group: "pointer-integer-compare", Default: PedanticOn, Text: string(PointerComparedWithIntegerInCXX)}
	OrderedFunctionPointers    = Warning{Group: "ordered-compare-function-pointers", Default: PedanticOn, Text: "ordered comparison of function pointers (%0 and %1)"}
	DistinctPointers           = Warning{Group: "compare-distinct-pointer-types", Default: PedanticOn, Text: string(DistinctPointersInCXX)}
	OneVoidBranch              = Warning{Default: Pedantic, Text: "C99 forbids conditional expressions with only one void side"}
	PointerAndIntegerBranches  = Warning{Group: "conditional-type-mismatch", Default: PedanticOn, Text: "pointer/integer type mismatch in conditional expression (%0 and %1)"}
	PointerBranchMismatch      = Warning{Group: "pointer-type-mismatch", Default: PedanticOn, Text: "pointer type mismatch (%0 and %1)"}
	DereferenceVoid            = Warning{Group: "void-ptr-dereference", Default: PedanticOn, Text: "ISO C does not allow indirection on operand of type %0"}
	AddressOfTemporary         = Warning{Group: "address-of-temporary", Default: AsError, Text: "taking the address of a temporary object of type %0"}
	IncrementBool              = Warning{Group: "increment-bool", Default: AsError, Text: "ISO C++17 does not allow incrementing expression of type bool"}
	IncrementBoolDeprecated    = Warning{Group: "deprecated-increment-bool", Text: "incrementing expression of type bool is deprecated and incompatible with C++17"}
	CharSubscript              = Warning{Group: "char-subscripts", Default: Off, Text: "array subscript is of type 'char'"}
)

// Assignment.
const (
	NotAssignable         Error = "expression is not assignable"
	AssignToRepeatedLanes Error = "vector is not assignable (contains duplicate components)"
	AssignToCast          Error = "assignment to cast is illegal, lvalue casts are not supported"
	AssignToFunction      Error = "non-object type %0 is not assignable"
	AssignToArray         Error = "array type %0 is not assignable"
	AssignToIncomplete    Error = "incomplete type %0 is not assignable"
	AssignToBlockCapture  Error = "variable is not assignable (missing __block type specifier)"
	AssignToLambdaCapture Error = "cannot assign to a variable captured by copy in a non-mutable lambda"
	AssignToReadOnly      Error = "read-only variable is not assignable"
	AssignToConstVariable Error = "cannot assign to variable %0 with const-qualified type %1"
	AssignToConstMember   Error = "cannot assign to non-static data member %0 with const-qualified type %1"
	AssignToConstResult   Error = "cannot assign to return value because function %0 returns a const value"
	AssignInConstMethod   Error = "cannot assign to non-static data member within const member function %0"
	AssignToConstFields   Error = "cannot assign to %select{variable %1|non-static data member %1|lvalue}0 with %select{|nested }2const-qualified data member %3"
	AssignToOpenCLAtomic  Error = "atomic variable can be assigned to a variable only in global address space"

	ConstVariableHere Note = "variable %0 declared const here"
	ConstMemberHere   Note = "non-static data member %0 declared const here"
	ConstResultHere   Note = "function %0 which returns const-qualified type %1 declared here"
	ConstMethodHere   Note = "member function %0 is declared const here"
	ConstFieldHere    Note = "%select{|nested }0data member %1 declared const here"
)

// Conversions as if by assignment. Their arguments are the action, the source's type, the target's, and a hint.
const (
	IncompatibleTypes         Error = "%select{assigning to %2 from incompatible type %1|passing %1 to parameter of incompatible type %2|returning %1 from a function with incompatible result type %2|initializing %2 with an expression of incompatible type %1}0" + indirectionHint
	ChangesAddressSpace       Error = spaceAction + " changes address space of pointer"
	ChangesNestedAddressSpace Error = spaceAction + " changes address space of nested pointer"
	IncompatibleBlocks        Error = "incompatible block pointer types " + conversionAction
	IntegerToBlock            Error = "invalid block pointer conversion " + conversionAction
	SamplerInitializerWidth   Error = "sampler_t initialization requires 32-bit integer, not %0"

	otherActions     = "passing %1 to parameter of type %2|returning %1 from a function with result type %2|initializing %2 with an expression of type %1|casting %1 to type %2}0"
	conversionAction = "%select{assigning to %2 from %1|" + otherActions
	spaceAction      = "%select{assigning %1 to %2|" + otherActions
	indirectionHint  = "%select{|; dereference with *|; take the address with &|; remove *|; remove &}3"
)

// Doubtful conversions as if by assignment, with the same arguments.
var (
	IntegerToPointer             = Warning{Group: "int-conversion", Default: AsError, Text: "incompatible integer to pointer conversion " + conversionAction + indirectionHint}
	PointerToInteger             = Warning{Group: "int-conversion", Default: AsError, Text: "incompatible pointer to integer conversion " + conversionAction + indirectionHint}
	IncompatiblePointers         = Warning{Group: "incompatible-pointer-types", Default: AsError, Text: "incompatible pointer types " + conversionAction + indirectionHint}
	IncompatibleFunctionPointers = Warning{Group: "incompatible-function-pointer-types", Default: AsError, Text: "incompatible function pointer types " + conversionAction}
	IncompatibleVectors          = Warning{Group: "vector-conversion", Default: Off, Text: "incompatible vector types " + conversionAction}
	DiscardsQualifiers           = Warning{Group: "incompatible-pointer-types-discards-qualifiers", Default: PedanticOn, Text: conversionAction + " discards qualifiers"}
	DiscardsNestedQualifiers     = Warning{Group: "incompatible-pointer-types-discards-qualifiers", Default: PedanticOn, Text: conversionAction + " discards qualifiers in nested pointer types"}
	PointerSign                  = Warning{Group: "pointer-sign", Default: PedanticOn, Text: conversionAction + " converts between pointers to integer types %select{with different sign|where one is of the unique plain 'char' type and the other is not}3"}
	VoidAndFunctionPointer       = Warning{Default: Pedantic, Text: conversionAction + " converts between void pointer and function pointer"}
	SamplerInitializerBits       = Warning{Group: "spir-compat", Default: Off, Text: "sampler initializer has invalid %0 bits"}
)

// Vectors.
const (
	VectorAndNonScalar       Error = "cannot convert between vector and non-scalar values (%0 and %1)"
	ImplicitVectorConversion Error = "implicit conversions between vector types (%0 and %1) are not permitted"
	VectorOperandTruncated   Error = "cannot convert between %select{scalar|vector}0 type %1 and vector type %2 as implicit conversion would cause truncation"
	ScalarOutranksLanes      Error = "scalar operand type has greater rank than the type of the vector element. (%0 and %1)"
	VectorSizesDiffer        Error = "cannot convert between vector values of different size (%0 and %1)"
	ShiftScalarByVector      Error = "requested shift is a vector of type %0 but the first operand is not a vector (%1)"
	LaneCountsDiffer         Error = "vector operands do not have the same number of elements (%0 and %1)"
	IllegalLaneName          Error = "illegal vector component name %0"
	LaneOutOfRange           Error = "vector component access exceeds type %0"
	SwizzleLength            Error = "vector component access has invalid length %0; supported lengths are: 1,2,3,4,8,16"
	EmptyVectorLiteral       Error = "expected initializer"
	ConditionLaneCount       Error = "vector condition type %0 and result type %1 do not have the same number of elements"
	ConditionLaneSize        Error = "vector condition type %0 and result type %1 do not have elements of the same size"
	ConditionScalarSize      Error = "vector condition type %0 and result type (vector of %1 '%2' values) do not have elements of the same size"
	VectorLogicInC           Error = "logical expression with vector %select{type %1 and non-vector type %2|types %1 and %2}0 is only supported in C++"
	VoidVectorBranch         Error = "GNU vector conditional operand cannot be void"
	MixedVectorBranches      Error = "cannot mix vectors and extended vectors in a vector conditional"
	UnlikeVectorBranches     Error = "vector operands to the vector conditional must be the same type (%0 and %1)}"
	CastBetweenExtVectors    Error = "invalid conversion between ext-vector type %0 and %1"
	CastVectorAndScalar      Error = "invalid conversion between vector type %0 and scalar type %1"
	CastVectorSize           Error = "invalid conversion between vector type %0 and %select{integer type |}2%1 of different size"
	ConvertVectorOperand     Error = "first argument to __builtin_convertvector must be a vector"
	ConvertVectorType        Error = "second argument to __builtin_convertvector must be of vector type"
	ConvertVectorLanes       Error = "first two arguments to __builtin_convertvector must have the same number of elements"
	VecStepOperand           Error = "'vec_step' requires built-in scalar or vector type, %0 invalid"
)

// Warnings about vectors.
var (
	LaneSizesDiffer = Warning{Group: "vec-elem-size", Default: AsError, Text: "vector operands do not have the same elements sizes (%0 and %1)"}
	RGBALanes       = Warning{Group: "opencl-unsupported-rgba", Default: PedanticOn, Text: "vector component name '%0' is a feature from OpenCL version 3.0 onwards"}
)

// Casts, and operators that take types.
const (
	CastToIncomplete         Error = "cast to incomplete type %0"
	CastOfNonScalar          Error = "operand of type %0 where arithmetic or pointer type is required"
	CastFloatToPointer       Error = "operand of type %0 cannot be cast to a pointer type"
	CastPointerToFloat       Error = "pointer cannot be cast to type %0"
	CastToHalf               Error = "casting to type %0 is not allowed"
	CastToUnionWithoutMember Error = "cast to union type from type %0 not present in union"
	CastNonZeroToEvent       Error = "cannot cast non-zero value '%0' to 'event_t'"
	IncompleteCompoundLit    Error = "%select{variable has incomplete|array has incomplete element}1 type %0"
	VariableSizedCompoundLit Error = "compound literal cannot be of variable-length array type"
	CompoundLitInSpace       Error = "compound literal in function scope may not be qualified with an address space"
	InitializerNotConstant   Error = "initializer element is not a compile-time constant"
	SizeofBitField           Error = "invalid application of '%select{sizeof|alignof}0' to bit-field"
	SizeofSizelessError      Error = "invalid application of '%0' to a %select{void|function}1 type"
	SizeofIncomplete         Error = "invalid application of '%0' to an incomplete type %1"
	VAArgList                Error = "first argument to 'va_arg' is of type %0 and not 'va_list'"
	VAArgIncomplete          Error = "second argument to 'va_arg' is of incomplete type %0"
	VAArgOnDevice            Error = "CUDA device code does not support va_arg"
	AsTypeSize               Error = "invalid reinterpretation: sizes of %0 and %1 must match"
	BitCastSize              Error = "size of '__builtin_bit_cast' source type %0 does not match destination type %1 (%2 vs %3 bytes)"
	ChooseNeedsConstant      Error = "'__builtin_choose_expr' requires a constant expression"
	NoGenericAssociation     Error = "controlling expression type %0 not compatible with any generic association type"
	OffsetOfNeeds            Error = "offsetof requires %select{struct, union, or class|array}0 type, %1 invalid"
	OffsetOfIncomplete       Error = "offsetof of incomplete type %0"
	OffsetOfBitField         Error = "cannot compute offset of bit-field %0"

	BitFieldHere Note = "bit-field is declared here"
)

// Warnings about casts and sizeof.
var (
	CastToSameRecord           = Warning{Default: Pedantic, Text: "C99 forbids casting nonscalar type %0 to the same type"}
	GNUUnionCast               = Warning{Group: "gnu-union-cast", Default: Pedantic, Text: "cast to union type is a GNU extension"}
	CastToSmallerInteger       = Warning{Group: "pointer-to-int-cast", Text: "cast to smaller integer type %1 from %0"}
	VoidCastToSmallerInteger   = Warning{Group: "void-pointer-to-int-cast", Text: CastToSmallerInteger.Text}
	CastFromSmallerInteger     = Warning{Group: "int-to-pointer-cast", Text: "cast to %1 from smaller integer type %0"}
	VoidCastFromSmallerInteger = Warning{Group: "int-to-void-pointer-cast", Text: CastFromSmallerInteger.Text}
	SizeofSizeless             = Warning{Group: "pointer-arith", Default: Pedantic, Text: string(SizeofSizelessError)}
	SizeofArrayParameter       = Warning{Group: "sizeof-array-argument", Text: "sizeof on array function parameter will return size of %0 instead of %1"}
	UnevaluatedSideEffect      = Warning{Group: "unevaluated-expression", Text: "expression with side effects has no effect in an unevaluated context"}
	VAArgPromotable            = Warning{Group: "varargs", Text: "second argument to 'va_arg' is of promotable type %0; this va_arg has undefined behavior because arguments will be promoted to %1"}
)

// Calls.
const (
	CallOfNonFunction         Error = "called object type %0 is not a function or function pointer"
	IncompleteArgument        Error = "argument type %0 is incomplete"
	IncompleteResult          Error = "calling %0 with incomplete return type %1"
	IncompleteResultOfPointer Error = "calling function with incomplete return type %0"
	TooFewArguments           Error = "too few " + argumentsTo + "expected %select{at least |}1%2, have %3"
	TooFewArgumentsOne        Error = "too few " + argumentsTo + "%select{at least argument %2 must be|single argument %2 was not}1 specified"
	TooManyArguments          Error = "too many " + argumentsTo + "expected %select{at most |}1%2, have %3"
	TooManyArgumentsOne       Error = "too many " + argumentsTo + "expected %select{at most |}1single argument %2, have %3 arguments"

	PassingToParameter Note = "passing argument to parameter %select{|%1 }0here"

	argumentsTo = "%select{arguments to function|arguments to block|execution configuration arguments to kernel function}0 call, "
)

// Warnings about calls.
var (
	TooManyArgumentsInCall    = Warning{Text: "too many arguments in call to %0"}
	ArgumentsWithoutPrototype = Warning{Group: "deprecated-non-prototype", Text: "passing arguments to %0 without a prototype is deprecated in all versions of C and is not supported in C23"}
)
