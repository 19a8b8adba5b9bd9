package diag

const constOrVolatile = "%select{non-const|volatile}"

// Errors about initialisation in C++.
const (
	ArrayNeedsList            Error = "array initializer must be an initializer list"
	BindingChangesSpace       Error = "binding reference of type %0 to value of type %1 changes address space"
	BindingCount              Error = "type %0 binds to %1 element%s1, but %select{|only }3%2 %select{names were|name was}4 provided"
	BindingDropsQualifiers    Error = "binding reference of type %0 to value of type %1 drops '%2' qualifier%s3"
	CannotBindReference       Error = "reference to type %0 could not bind to an %select{rvalue|lvalue}1 of type %2"
	CannotInitialize          Error = "cannot initialize %0 of type %1 with an %select{rvalue|lvalue}2 of type %3%4"
	ConstWithoutConstructor   Error = "default initialization of an object of const type %0%select{| without a user-provided default constructor}1"
	DesignatedNonAggregate    Error = "initialization of non-aggregate type %0 with a designated initializer list"
	ExcessScalarArguments     Error = "excess elements in scalar initializer"
	ExplicitInCopyInit        Error = "chosen constructor is explicit in copy-initialization"
	InitializingIncomplete    Error = "initialization of incomplete type %0"
	NotContextuallyBool       Error = "value of type %0 is not contextually convertible to 'bool'"
	RValueReferenceToLValue   Error = "rvalue reference to type %0 cannot bind to lvalue of type %1"
	ReferenceToList           Error = constOrVolatile + "0 lvalue reference to type %1 cannot bind to an initializer list temporary"
	ReferenceToPart           Error = constOrVolatile + "0 reference cannot bind to %1"
	ReferenceToTemporary      Error = constOrVolatile + "0 lvalue reference to type %1 cannot bind to a temporary of type %2"
	ReferenceToUnrelated      Error = constOrVolatile + "0 lvalue reference to type %1 cannot bind to a value of unrelated type %2"
	ReferenceValueInitialized Error = "reference to type %0 requires an initializer"
	ReferenceWithManyValues   Error = "reference cannot be initialized with multiple values"
	TemporaryInAddressSpace   Error = "reference of type %0 cannot bind to a temporary object because of address space mismatch"

	ExplicitConstructorHere Note = "explicit constructor declared here"
	SilenceNarrowing        Note = "insert an explicit cast to silence this issue"
)

// Errors about casts in C++. Argument 0 names the cast, and 1 and 2 are its types.
const (
	CastAwayQualifiers   Error = "%0 from %1 to %2 casts away qualifiers"
	CastFromRValue       Error = "%0 from rvalue to reference type %2"
	CastLosesPointerBits Error = "cast from pointer to smaller type %2 loses information"
	CastMismatchedSpaces Error = "%0 from %1 to %2 converts between mismatching address spaces"
	CastNotAllowed       Error = "%0 from %1 to %2 is not allowed"
	CastScalarToVector   Error = "%0 from scalar %1 to vector %2 of different size"
	CastToPointer        Error = "cannot cast from type %1 to pointer type %2"
	DynamicCastToValue   Error = "invalid target type %2 for dynamic_cast; target type must be a reference or pointer type to a defined class"
	OpenCLDynamicCast    Error = "'dynamic_cast' is not supported in C++ for OpenCL"
	CastUnrelatedClasses Error = "%0 from %1 to %2, which are not related by inheritance, is not allowed"
	CastVectorToScalar   Error = "%0 from vector %1 to scalar %2 of different size"
	CastVectorToVector   Error = "%0 from vector %1 to vector %2 of different size"
	CastWithoutOperator  Error = "cannot convert %1 to %2 without a conversion operator"
	ConstCastToValue     Error = "%0 to %2, which is not a reference, pointer-to-object, or pointer-to-data-member"
)

// Errors about the expressions and statements that only C++ has.
const (
	CannotDelete           Error = "cannot delete expression of type %0"
	DeviceException        Error = "cannot use '%0' in " + useSides + "1 function"
	ExceptionsDisabled     Error = "cannot use '%0' with exceptions disabled"
	IncompleteInTrait      Error = "incomplete type %0 used in type trait expression"
	IncompleteRange        Error = "cannot use incomplete type %0 as a range"
	IncompleteUse          Error = "invalid use of incomplete type %0"
	NewAutoNeedsArgument   Error = "new expression for type %0 requires a constructor argument"
	NewOfIncomplete        Error = "allocation of incomplete type %0"
	NewOfNonObject         Error = "cannot allocate %select{function|reference}1 type %0 with new"
	NewSizeNotInteger      Error = "array size expression must have integral or unscoped enumeration type, not %0"
	NoSuitableDeallocator  Error = "no suitable member %0 in %1"
	NotARange              Error = "invalid range expression of type %0; no viable '%1' function available"
	OpenCLDefaultAllocator Error = "%select{'default %1' is not supported in C++ for OpenCL|use of placement new requires explicit declaration}0"
)

// Warnings about expressions in C++.
var (
	CastChangesNestedSpace   = Warning{Group: "incompatible-pointer-types-discards-qualifiers", Text: "%0 from %1 to %2 changes address space of nested pointers"}
	ConstantNarrowed         = Warning{Group: "c++11-narrowing", Text: "constant expression evaluates to %0 which cannot be narrowed to type %1", Default: AsError}
	DeleteIncomplete         = Warning{Group: "delete-incomplete", Text: "deleting pointer to incomplete type %0 is incompatible with C++2c and may cause undefined behavior"}
	DeleteVoidPointer        = Warning{Group: "delete-incomplete", Text: "cannot delete expression with pointer-to-'void' type %0", Default: PedanticOn}
	DeprecatedWritableString = Warning{Group: "c++11-compat-deprecated-writable-strings", Text: "conversion from string literal to %0 is deprecated"}
	TypeNarrowed             = Warning{Group: "c++11-narrowing", Text: "type %0 cannot be narrowed to %1 in initializer list", Default: AsError}
	VariableNarrowed         = Warning{Group: "c++11-narrowing", Text: "non-constant-expression cannot be narrowed from type %0 to %1 in initializer list", Default: AsError}
	WritableString           = Warning{Group: "writable-strings", Text: "ISO C++11 does not allow conversion from string literal to %0", Default: PedanticOn}
)

// Errors about assignment in C++. Argument 0 is the type assigned to.
const (
	AssignmentAcrossPointer      Error = "incompatible %select{integer to pointer|pointer to integer}3 conversion assigning to %0 from %1" + assignmentHints + "2"
	AssignmentChangesSign        Error = "assigning to %0 from %1 converts between pointers to integer types with different sign"
	AssignmentDiscardsQualifiers Error = "assigning to %0 from %1 discards qualifiers"
	AssignmentOfOtherFunction    Error = "incompatible function pointer types assigning to %0 from %1"
	AssignmentOfOtherPointer     Error = "incompatible pointer types assigning to %0 from %1" + assignmentHints + "2"
	CannotAssign                 Error = "assigning to %0 from incompatible type %1" + assignmentHints + "2"

	assignmentHints = "%select{|; dereference with *|; take the address with &|; remove *|; remove &}"
)
