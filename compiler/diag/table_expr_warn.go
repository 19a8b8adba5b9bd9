package diag

// Valid expressions that probably do not do what was meant.
var (
	UnusedResult         = Warning{Group: "unused-value", Text: "expression result unused"}
	UnusedCommaOperand   = Warning{Group: "unused-value", Text: "left operand of comma operator has no effect"}
	UnusedCall           = Warning{Group: "unused-value", Text: "ignoring return value of function declared with %0 attribute"}
	UnusedRequiredResult = Warning{Group: "unused-result", Text: "ignoring return value of function declared with %0 attribute%1"}
	UnusedRequiredType   = Warning{Group: "unused-value", Text: "ignoring return value of type %2 declared with %0 attribute%1"}
	UnusedComparison     = Warning{Group: "unused-comparison", Text: "%select{equality|inequality|relational}0 comparison result unused"}

	AssignmentAsCondition  = Warning{Group: "parentheses", Text: "using the result of an assignment as a condition without parentheses"}
	BitwiseOverComparison  = Warning{Group: "parentheses", Text: "%0 has lower precedence than %1; %1 will be evaluated first"}
	ShiftOverAddition      = Warning{Group: "shift-op-parentheses", Text: "operator '%0' has lower precedence than '%1'; '%1' will be evaluated first"}
	ChainedComparison      = Warning{Group: "parentheses", Default: AsError, Text: "chained comparison 'X %0 Y %1 Z' does not behave the same as a mathematical expression"}
	ParenthesizedEquality  = Warning{Group: "parentheses-equality", Text: "equality comparison with extraneous parentheses"}
	NegationBindsFirst     = Warning{Group: "logical-not-parentheses", Text: "logical not is only applied to the left hand side of this %select{comparison|bitwise operator}0"}
	ConditionalBindsLast   = Warning{Group: "parentheses", Text: "operator '?:' has lower precedence than '%0'; '%0' will be evaluated first"}
	ReversedCompound       = Warning{Text: "use of unary operator that may be intended as compound assignment (%0=)"}
	LogicalWithin          = Warning{Group: "logical-op-parentheses", Default: Off, Text: "'%0' within '%1'"}
	BitwiseWithin          = Warning{Group: "bitwise-op-parentheses", Default: Off, Text: "'%0' within '%1'"}
	ConstantLogicalOperand = Warning{Group: "constant-logical-operand", Text: "use of logical '%0' with constant operand"}
	StringPlusInt          = Warning{Group: "string-plus-int", Text: "adding %0 to a string does not append to the string"}
	StringPlusChar         = Warning{Group: "string-plus-char", Text: "adding %0 to a string pointer does not append to the string"}
	XorAsPower             = Warning{Group: "xor-used-as-pow", Text: "result of '%0' is %1; did you mean %2?"}
	DividesPointerSize     = Warning{Group: "sizeof-pointer-div", Text: "'%0' will return the size of the pointer, not the array itself"}
	DividesByOtherSize     = Warning{Group: "sizeof-array-div", Text: "expression does not compute the number of elements in this array; element type is %0, not %1"}
	SizeofDecayedArray     = Warning{Group: "sizeof-array-decay", Text: "sizeof on pointer operation will return size of %0 instead of %1"}
	NullInArithmetic       = Warning{Group: "null-arithmetic", Text: "use of NULL in arithmetic operation"}
	FieldSelfAssignment    = Warning{Group: "self-assign-field", Text: "assigning field to itself"}
	SelfAssignment         = Warning{Group: "self-assign", Default: Off, Text: "explicitly assigning value of variable of type %0 to itself"}

	DivisionByZero      = Warning{Group: "division-by-zero", Text: "%select{remainder|division}0 by zero is undefined"}
	NegativeShiftCount  = Warning{Group: "shift-count-negative", Text: "shift count is negative"}
	LargeShiftCount     = Warning{Group: "shift-count-overflow", Text: "shift count >= width of type"}
	ShiftOfNegative     = Warning{Group: "shift-negative-value", Text: "shifting a negative signed value is undefined"}
	ShiftOverflows      = Warning{Group: "shift-overflow", Text: "signed shift result (0x%0) requires %1 bits to represent, but %2 only has %3 bits"}
	IntegerOverflow     = Warning{Group: "integer-overflow", Text: "overflow in expression; result is %0 with type %1"}
	NullDereference     = Warning{Group: "null-dereference", Text: "indirection of non-volatile null pointer will be deleted, not trap"}
	NullArgument        = Warning{Group: "nonnull", Text: "null passed to a callee that requires a non-null argument"}
	UnsequencedChanges  = Warning{Group: "unsequenced", Text: "multiple unsequenced modifications to %0"}
	UnsequencedAccess   = Warning{Group: "unsequenced", Text: "unsequenced modification and access to %0"}
	PackedMemberAddress = Warning{Group: "address-of-packed-member", Text: "taking address of packed member %0 of class or structure %1 may result in an unaligned pointer value"}
	IndexBeforeArray    = Warning{Group: "array-bounds", Text: "array index %0 is before the beginning of the array"}
	IndexPastArray      = Warning{Group: "array-bounds", Text: "array index %0 is past the end of the array (that has type %1)"}

	ComparisonOutOfRange     = Warning{Group: "tautological-constant-out-of-range-compare", Text: "result of comparison of constant %0 with expression of type %1 is always %2"}
	ComparesTruthWithNumber  = Warning{Group: "tautological-constant-compare", Text: "result of comparison of constant %0 with boolean expression is always %1"}
	SelfComparison           = Warning{Group: "tautological-compare", Text: "self-comparison always evaluates to %0"}
	DistinctArrays           = Warning{Group: "tautological-compare", Text: "array comparison always evaluates to %select{%1|a constant}0"}
	ComparesArrays           = Warning{Group: "array-compare", Text: "comparison between two arrays compare their addresses and will be deprecated in c++20" + decayToCompare}
	ComparesArraysDeprecated = Warning{Group: "deprecated-array-compare", Text: "comparison between two arrays is deprecated" + decayToCompare}
	ComparesInexactLiteral   = Warning{Group: "literal-range", Text: "floating-point comparison is always %0; constant cannot be represented exactly in type %1"}
	NullComparedWithNumber   = Warning{Group: "null-arithmetic", Text: "comparison between NULL and non-pointer %select{(%1 and NULL)|(NULL and %1)}0"}
	PointerComparedWithNUL   = Warning{Group: "pointer-compare", Text: "comparing a pointer to a null character constant; did you mean to compare to %select{(void *)0|NULL}0?"}
	ShiftAsTruth             = Warning{Group: "tautological-constant-compare", Text: "converting the result of '<<' to a boolean always evaluates to %0"}
	ChoiceAsTruth            = Warning{Group: "tautological-constant-compare", Text: "converting the result of '?:' with integer constants to a boolean always evaluates to 'true'"}
	UndefinedAsTruth         = Warning{Group: "undefined-bool-conversion", Text: cannotBeNull + "pointer may be assumed to always convert to true"}
	UndefinedComparison      = Warning{Group: "tautological-undefined-compare", Text: cannotBeNull + "comparison may be assumed to always evaluate to %1"}
	ComparesStringLiteral    = Warning{Group: "string-compare", Text: "result of comparison against a string literal is unspecified (use an explicit string comparison function instead)"}
	ComparesDifferentEnums   = Warning{Group: "enum-compare", Text: "comparison of different enumeration types (%0 and %1)"}
	ComparesSigns            = Warning{Group: "sign-compare", Default: Off, Text: "comparison of integers of different signs: %0 and %1"}
	AddressAlwaysTrue        = Warning{Group: "pointer-bool-conversion", Text: "address of%select{| function| array}0 %1 will always evaluate to 'true'"}
	AddressNeverNull         = Warning{Group: "tautological-pointer-compare", Text: "comparison of %select{address of|function|array}0 %1 %select{not |}2equal to a null pointer is always %select{true|false}2"}
)

// Arguments that do not suit the function called.
var (
	ArrayArgumentTooSmall = Warning{Group: "array-bounds", Text: "array argument is too small; %select{contains %1 elements|is of size %1}0, callee requires at least %2"}
	SizeIsComparison      = Warning{Group: "memsize-comparison", Text: "size argument in %0 call is a comparison"}
	SizeOfPointerArgument = Warning{Group: "sizeof-pointer-memaccess", Text: "'%0' call operates on objects of type %1 while the size is based on a different type %2"}
	TransposedMemset      = Warning{Group: "memset-transposed-args", Text: "%select{'size' argument to memset is '0'|setting buffer to a 'sizeof' expression}0; did you mean to transpose the last two arguments?"}
	AlwaysOverruns        = Warning{Group: "fortify-source", Text: "'%0' will always overflow; destination buffer has size %1, but size argument is %2"}
	AbsoluteOfUnsigned    = Warning{Group: "absolute-value", Text: "taking the absolute value of unsigned type %0 has no effect"}
	AbsoluteOfOtherKind   = Warning{Group: "absolute-value", Text: "using %select{integer|floating point}1 absolute value function %0 when argument is of %select{integer|floating point}2 type"}
	AbsoluteTruncates     = Warning{Group: "absolute-value", Text: "absolute value function %0 given an argument of type %1 but has parameter of type %2 which may cause truncation of value"}
)

// Implicit conversions that may change a value.
var (
	ConstantChangesValue       = Warning{Group: "constant-conversion", Text: changesValue}
	LiteralChangesValue        = Warning{Group: "literal-conversion", Text: changesValue}
	IntegerToFloatChangesValue = Warning{Group: "implicit-const-int-float-conversion", Text: changesValue}
	LiteralOutOfRange          = Warning{Group: "literal-conversion", Text: "implicit conversion of out of range value from %0 to %1 is undefined"}
	BitFieldTruncation         = Warning{Group: "bitfield-constant-conversion", Text: "implicit truncation from %0 to bit-field changes value from %1 to %2"}
	OneBitFieldTruncation      = Warning{Group: "single-bit-bitfield-constant-conversion", Text: "implicit truncation from %0 to a one-bit wide bit-field changes value from 1 to -1"}
	FloatToIntegerConversion   = Warning{Group: "float-conversion", Default: Off, Text: "implicit conversion turns floating-point number into integer: %0 to %1"}
	FloatLosesPrecision        = Warning{Group: "implicit-float-conversion", Default: Off, Text: "implicit conversion loses floating-point precision: %0 to %1"}
	IntegerToFloatMayLose      = Warning{Group: "implicit-int-float-conversion", Default: Off, Text: "implicit conversion from %0 to %1 may lose precision"}
	IntegerLosesPrecision      = Warning{Group: "implicit-int-conversion", Default: Off, Text: "implicit conversion loses integer precision: %0 to %1"}
	Shortens64To32             = Warning{Group: "shorten-64-to-32", Default: Off, Text: "implicit conversion loses integer precision: %0 to %1"}
	ChangesSign                = Warning{Group: "sign-conversion", Default: Off, Text: "implicit conversion changes signedness: %0 to %1"}
	NullToNumber               = Warning{Group: "null-conversion", Text: "implicit conversion of %select{NULL|nullptr}0 constant to %1"}
	ZeroAsNull                 = Warning{Group: "non-literal-null-conversion", Text: "expression which evaluates to zero treated as a null pointer constant of type %0"}
	ConvertsEnum               = Warning{Group: "implicit-enum-enum-cast", Text: "implicit conversion from enumeration type %0 to different enumeration type %1"}
)

const (
	changesValue   = "implicit conversion from %0 to %1 changes value from %2 to %3"
	decayToCompare = "; to compare array addresses, use unary '+' to decay operands to pointers"
	cannotBeNull   = "%select{'this' pointer cannot be null|reference cannot be bound to dereferenced null pointer}0 in well-defined C++ code; "
)

// Advice after those warnings.
const (
	ComparisonToAssignment Note = "use '%select{=' to turn this equality comparison into an assignment|%1=' to turn this inequality comparison into an or-assignment}0"
	AssignmentToComparison Note = "use '%select{==' to turn this assignment into an equality|!=' to turn this compound assignment into an inequality}0 comparison"
	ParenthesizeAssignment Note = "place parentheses around the assignment to silence this warning"
	ParenthesizeToSilence  Note = "place parentheses around the '%0' expression to silence this warning"
	ParenthesizeFirst      Note = "place parentheses around the %0 expression to evaluate it first"
	IndexToSilence         Note = "use array indexing to silence this warning"
	UseBitwiseOperator     Note = "use '%0' for a bitwise operation"
	RemoveConstant         Note = "remove constant to silence this warning"
	AddressOfToSilence     Note = "prefix with the address-of operator to silence this warning"
	ConsiderTrap           Note = "consider using __builtin_trap() or qualifying pointer with 'volatile'"
	ArrayHere              Note = "array %0 declared here"
	PointerHere            Note = "pointer %0 declared here"
	StaticArrayHere        Note = "callee declares array parameter as static here"
	SpellXorInHex          Note = "replace expression with '%0' %select{|or use 'xor' instead of '^' }1to silence this warning"
	CompareResultInstead   Note = "did you mean to compare the result of %0 instead?"
	CastToSizeToSilence    Note = "explicitly cast the argument to size_t to silence this warning"
	SilenceTransposed      Note = "%select{parenthesize the third argument to silence|cast the second argument to 'int' to silence}0"
	FixSizeOfPointer       Note = "did you mean to %select{dereference the argument to 'sizeof' (and multiply it by the number of elements)|provide an explicit length}0?"
	RemoveAbsolute         Note = "remove the call to '%0' since unsigned values cannot be negative"
	UseOtherAbsolute       Note = "use function '%0' instead"
	IncludeOrDeclare       Note = "include the header <%0> or explicitly provide a declaration for '%1'"
	RemoveParentheses      Note = "remove extraneous parentheses around the comparison to silence this warning"
	NegateAfterwards       Note = "add parentheses after the '!' to evaluate the %select{comparison|bitwise operator}0 first"
	ParenthesizeNegation   Note = "add parentheses around left hand side expression to silence this warning"
)
