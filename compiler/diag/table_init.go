package diag

// Errors about initialisers.
const (
	ArrayInitializerForm      Error = "array initializer must be an initializer list%0"
	TextTooLongInCXX          Error = "initializer-string for char array is too long, array size is %0 but initializer has size %1 (including the null terminating character)"
	ReferenceMemberOmitted    Error = "reference member of type %0 uninitialized"
	ExcessInitializersError   Error = "excess elements in %0 initializer"
	DesignatorForScalar       Error = "designator in initializer for scalar type %0"
	VectorElementCount        Error = "%select{too many|too few}0 elements in vector initialization (expected %1 elements, have %2)"
	EmptyAggregateNeedsBraces Error = "initializer for aggregate with no elements requires explicit braces"
	FieldDesignatorMisplaced  Error = "field designator cannot initialize a non-struct, non-union type %0"
	UnknownFieldDesignator    Error = "field designator %0 does not refer to any field in type %1"
	ArrayDesignatorMisplaced  Error = "array designator cannot initialize non-array type %0"
	ArrayDesignatorNegative   Error = "array designator value '%0' is negative"
	ArrayDesignatorEmpty      Error = "array designator range [%0, %1] is empty"
	ArrayDesignatorTooLarge   Error = "array designator index (%0) exceeds array bounds (%1)"
)

// Notes about initialisers.
const (
	UninitializedReferenceHere  Note = "uninitialized reference member is here"
	FirstUndesignated           Note = "first non-designated initializer is here"
	PreviousFieldInitialization Note = "previous initialization for field %0 is here"
)

// Warnings about initialisers.
var (
	TextTooLong            = Warning{"excess-initializers", "initializer-string for char array is too long", PedanticOn}
	ExcessInitializers     = Warning{"excess-initializers", "excess elements in %0 initializer", PedanticOn}
	ManyBraces             = Warning{"many-braces-around-scalar-init", "too many braces around scalar initializer", PedanticOn}
	InitializerOverrides   = Warning{"initializer-overrides", "initializer overrides prior initialization of this subobject", On}
	BracedScalar           = Warning{"braced-scalar-init", "braces around scalar initializer", On}
	MissingBraces          = Warning{"missing-braces", "suggest braces around initialization of subobject", Off}
	DesignatorsBeforeCXX20 = Warning{"c++20-designator", "designated initializers are a C++20 extension", Pedantic}
	MixedDesignators       = Warning{"c99-designator", "mixture of designated and non-designated initializers in the same initializer list is a C99 extension", PedanticOn}
	NestedDesignators      = Warning{"c99-designator", "nested designators are a C99 extension", PedanticOn}
	ArrayDesignatorsInCXX  = Warning{"c99-designator", "array designators are a C99 extension", PedanticOn}
	DesignatorsOutOfOrder  = Warning{"reorder-init-list", "ISO C++ requires field designators to be specified in declaration order; field %0 will be initialized after field %1", PedanticOn}
)
