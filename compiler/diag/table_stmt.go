package diag

// Errors about statements.
const (
	LabelRedefinition        Error = "redefinition of label %0"
	StrayBreak               Error = "'break' statement not in loop or switch statement"
	StrayContinue            Error = "'continue' statement not in loop statement"
	UndeclaredLabel          Error = "use of undeclared label %0"
	GotoIntoScope            Error = "cannot jump from this goto statement to its label"
	AsmUnknownRegister       Error = "unknown register name '%0' in asm"
	AsmBadConstraint         Error = "invalid %select{input|output}1 constraint '%0' in asm"
	AsmOutputNotLValue       Error = "invalid lvalue in asm output"
	AsmInputNotLValue        Error = "invalid lvalue in asm input for constraint '%0'"
	AsmInputType             Error = "invalid type %0 in asm input for constraint '%1'"
	AsmOperandNumber         Error = "invalid operand number in inline asm string"
	AsmBadEscape             Error = "invalid %% escape in inline assembly string"
	AsmUnknownOperand        Error = "unknown symbolic operand name in inline assembly string"
	SwitchNeedsInteger       Error = "statement requires expression of integer type (%0 invalid)"
	StrayCase                Error = "'%select{case|default}0' statement not in switch statement"
	MultipleDefaults         Error = "multiple default labels in one switch"
	CaseIntoScope            Error = "cannot jump from switch statement to this case label"
	DuplicateCase            Error = "duplicate case value '%0'"
	DuplicateCaseNames       Error = "duplicate case value: '%0' and '%1' both equal '%2'"
	FallthroughOutsideSwitch Error = "fallthrough annotation is outside switch statement"
	DeclAttrOnStatement      Error = "%0 attribute cannot be applied to a statement"
	LoopPragmaNeedsLoop      Error = "expected a for, while, or do-while loop to follow '#pragma %0'"
	LoopPragmaArgType        Error = "invalid argument of type %0; expected an integer type"
	LoopPragmaArgValue       Error = "%select{invalid value '%0'; must be positive|value '%0' is too large}1"
	InvalidAtomicOption      Error = "invalid argument '%0' to atomic attribute; valid options are: 'remote_memory', 'fine_grained_memory', 'ignore_denormal_mode' (optionally prefixed with 'no_')"
	ConstexprIfNotConstant   Error = "constexpr if condition is not a constant expression"
	BlockReturnsNothing      Error = "non-void block should return a value"
	VoidReturnsList          Error = "%0 %1 must not return a value"
	VoidBlockReturnsValue    Error = "void block should not return a value"
	ReturnNotDeduced         Error = "cannot deduce return type %0 from returned value of type %1"
	ClosureResultMismatch    Error = "return type %0 must match previous return type %1 when %select{block literal|lambda expression}2 has unspecified explicit return type"
	DeducedResultMismatch    Error = "'auto' in return type deduced as %0 here but deduced as %1 in earlier return statement"
	BlockFallsOff            Error = "non-void block does not return a value%select{| in all control paths}0"
	AsmDuplicateName         Error = "duplicate use of asm operand name \"%0\""
)

// Notes about statements.
const (
	JumpBypasses       Note = "jump bypasses %select{variable initialization|initialization of variable length array}0"
	PreviousCase       Note = "previous case defined here"
	EmptyBodyOnOwnLine Note = "put the semicolon on a separate line to silence this warning"
	AsmNameFirstHere   Note = "asm operand name \"%0\" first referenced here"
)

// Warnings about statements.
var (
	UnusedLabel          = Warning{"unused-label", "unused label %0", Off}
	SwitchOnBool         = Warning{"switch-bool", "switch condition has boolean value", On}
	CaseNotInEnum        = Warning{"switch", "case value not in enumerated type %0", On}
	UnhandledEnumerators = Warning{"switch", "%0 not handled in switch%1", On}
	EmptyBody            = Warning{"empty-body", "%0 has empty body", On}
	NoreturnReturns      = Warning{"invalid-noreturn", "function %0 declared 'noreturn' should not return", On}
	ReturnNeedsValue     = Warning{"return-mismatch", "non-void function %0 should return a value", AsError}
	VoidReturnsVoid      = Warning{"", "%0 %1 should not return void expression", Pedantic}
	VoidReturnsValue     = Warning{"return-mismatch", "%0 %1 should not return a value", AsError}
	ReturnsTemporary     = Warning{"return-stack-address", "returning reference to local temporary object", On}
	ReturnsStackAddress  = Warning{"return-stack-address", "%select{address of|reference to}0 stack memory associated with %select{local variable|parameter}2 %1 returned", On}
	NoreturnFallsOff     = Warning{"invalid-noreturn", "function declared 'noreturn' should not return", On}
	FallsOff             = Warning{"return-type", "non-void %select{function|lambda}0 does not return a value%select{| in all control paths}1", On}
	AttrWithoutCall      = Warning{"ignored-attributes", "%0 attribute is ignored because there exists no call expression inside the statement", On}
	CaseRange            = Warning{"c2y-extensions", "case ranges are a %select{C2y|Clang}0 extension", Pedantic}
	CaseNarrowed         = Warning{"c++11-narrowing", "case value evaluates to %0, which cannot be narrowed to type %1", AsError}
	CaseOfOtherEnum      = Warning{"enum-compare-switch", "comparison of different enumeration types in switch statement (%0 and %1)", On}
	CaseOverflows        = Warning{"switch", "overflow converting case value to switch condition type (%0 to %1)", On}
	NoCaseForConstant    = Warning{"", "no case matching constant switch condition '%0'", On}
)
