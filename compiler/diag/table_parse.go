package diag

// Syntax errors.
const (
	BracketsTooDeep               Fatal = "bracket nesting level exceeded maximum of %0"
	NestingTooDeep                Fatal = "the program nests deeper than the limit of %0"
	Expected                      Error = "expected %0"
	ExpectedAfter                 Error = "expected %0 after %1"
	ExpectedSemiAtEnd             Error = "expected ';' at end of %0"
	ToMatchThis                   Note  = "to match this '%0'"
	ExtraneousBeforeSemi          Error = "extraneous '%0' before ';'"
	ExtraneousBrace               Error = "extraneous closing brace ('}')"
	UnexpectedSemi                Error = "unexpected ';' before '%0'"
	ConditionNeedsInit            Error = "variable declaration in condition must have an initializer"
	ExtraneousParenAfterCondition Error = "extraneous ')' after condition, expected a statement"
	SpecifierConflict             Error = "cannot combine with previous '%0' declaration specifier"
	SpecifierNotAllowed           Error = "type name does not allow %0 to be specified"
	TypeNameNeedsSpecifier        Error = "type name requires a specifier or qualifier"
	UnexpectedTypeName            Error = "unexpected type name %0: expected expression"
	AnonymousNeedsBody            Error = "declaration of anonymous %0 must be a definition"
	DefinitionNotAllowed          Error = "function definition is not allowed here"
	TypedefDefinition             Error = "function definition declared 'typedef'"
	MissingEnumComma              Error = "missing ',' between enumerators"
	EllipsisNeedsComma            Error = "C requires a comma prior to the ellipsis in a variadic function type"
	ArrayStaticNoSize             Error = "'static' may not be used without an array size"
	DefaultArgumentInC            Error = "C does not support default arguments"
	OpenCLUnknownSpecifier        Error = "%0 does not support the '%1' %select{type qualifier|storage class specifier}2"
	OpenCLVirtual                 Error = "virtual functions are not supported in C++ for OpenCL"
	StmtExprAtFileScope           Error = "statement expression not allowed at file scope"
	AdjacentAngles                Error = "a space is required between consecutive right angle brackets (use '> >')"
	NamespaceOutOfPlace           Error = "namespaces can only be defined in global or namespace scope"
	InvalidSign                   Error = "'%0' cannot be signed or unsigned"
	InvalidModifier               Error = "'%0 %1' is invalid"
	NotEqualSign                  Error = "invalid '%0' at end of declaration; did you mean '='?"
	NotPureSpecifier              Error = "initializer on function does not look like a pure-specifier"
	SizeofNeedsParens             Error = "expected parentheses around type name in %0 expression"
	IdentifierListInDeclaration   Error = "a parameter list without types is only allowed in a function definition"
	DuplicateAsmQualifier         Error = "duplicate asm qualifier '%0'"
	ScopedEnumNeedsName           Error = "scoped enumeration requires a name"
	EllipsisFirst                 Error = "ISO C requires a named parameter before '...'"
	MissingTypename               Error = "missing 'typename' prior to dependent type name '%0::%1'"
	UnknownLinkage                Error = "unknown linkage language"
	OpenCLLogicalXor              Error = "^^ is a reserved operator in OpenCL"
	OpenCLTypeid                  Error = "'typeid' is not supported in C++ for OpenCL"
	PragmaNotAtStart              Error = "'#pragma %0' can only appear at file scope or at the start of a compound statement"
	AttributeRegionOpen           Error = "unterminated '#pragma clang attribute push' at end of file"
	AttributeRegionNotOpen        Error = "'#pragma clang attribute %0pop' with no matching '#pragma clang attribute %0push'"
	AttributeRegionEnd            Note  = "'#pragma clang attribute push' regions ends here"
	PragmaMissingArgument         Error = "missing argument; expected %0"
	PragmaInvalidArgument         Error = "invalid argument; expected %0"
	LoopPragmaBadOption           Error = "%select{invalid|missing}0 option%select{ '%1'|}0; expected vectorize, vectorize_width, interleave, interleave_count, unroll, unroll_count, pipeline, pipeline_initiation_interval, vectorize_predicate, or distribute"
	PragmaFPBadArgument           Error = "unexpected argument '%0' to '#pragma clang fp contract'; expected 'fast' or 'on' or 'off'"
)

// Warnings of the parser.
var (
	DuplicateSpecifier         = Warning{Group: "duplicate-decl-specifier", Text: "duplicate '%0' declaration specifier"}
	ExtraSemicolon             = Warning{Group: "extra-semi", Text: "extra ';' %0", Default: Pedantic}
	MemberNeedsSemi            = Warning{Text: "expected ';' at end of declaration list", Default: PedanticOn}
	EmptyUnit                  = Warning{Group: "empty-translation-unit", Text: "ISO C requires a translation unit to contain at least one declaration", Default: Pedantic}
	LabelAtEnd                 = Warning{Group: "c23-extensions", Text: "label at end of compound statement is a C23 extension", Default: PedanticOn}
	LabelAtEndCXX              = Warning{Group: "c++23-extensions", Text: "label at end of compound statement is a C++23 extension", Default: PedanticOn}
	LabelBeforeDecl            = Warning{Group: "c23-extensions", Text: "label followed by a declaration is a C23 extension", Default: PedanticOn}
	DanglingElse               = Warning{Group: "dangling-else", Text: "add explicit braces to avoid dangling else"}
	C11Keyword                 = Warning{Group: "c11-extensions", Text: "'%0' is a C11 extension", Default: Pedantic}
	EmptyInitializer           = Warning{Group: "c23-extensions", Text: "use of an empty initializer is a C23 extension", Default: Pedantic}
	GNUStatementExpr           = Warning{Group: "gnu-statement-expression", Text: "use of GNU statement expression extension", Default: Pedantic}
	GNUConditional             = Warning{Group: "gnu-conditional-omitted-operand", Text: "use of GNU ?: conditional expression extension, omitting middle operand", Default: Pedantic}
	CXX11Extension             = Warning{Group: "c++11-extensions", Text: "%0 a C++11 extension", Default: PedanticOn}
	CXX17Extension             = Warning{Group: "c++17-extensions", Text: "%0 a C++17 extension", Default: PedanticOn}
	RangeForInit               = Warning{Group: "c++20-extensions", Text: "range-based for loop initialization statements are a C++20 extension", Default: PedanticOn}
	StaticAssertNoMessage      = Warning{Group: "c23-extensions", Text: "'_Static_assert' with no message is a C23 extension", Default: PedanticOn}
	GNUFieldDesignator         = Warning{Group: "gnu-designator", Text: "use of GNU old-style field designator extension", Default: PedanticOn}
	GNUMissingEqual            = Warning{Group: "gnu-designator", Text: "use of GNU 'missing =' extension in designator", Default: PedanticOn}
	AutoStorageClass           = Warning{Group: "auto-storage-class", Text: "'auto' storage class specifier is not permitted in C++11, and will not be supported in future releases", Default: PedanticOn}
	DefinitionWithoutPrototype = Warning{Group: "deprecated-non-prototype", Text: "a function definition without a prototype is deprecated in all versions of C and is not supported in C23"}
	AttributeRegionUnused      = Warning{Group: "pragma-clang-attribute", Text: "unused attribute %0 in '#pragma clang attribute push' region"}
	PragmaMissingParen         = Warning{Group: "ignored-pragmas", Text: "missing '(' after '#pragma %0' - ignoring"}
	ImplicitTypename           = Warning{Group: "c++20-extensions", Text: "missing 'typename' prior to dependent type name '%0::%1' is a C++20 extension", Default: PedanticOn}
	UnknownPragma              = Warning{Group: "unknown-pragmas", Text: "unknown pragma ignored", Default: Off}
	PragmaExpected             = Warning{Group: "ignored-pragmas", Text: "expected %0 - ignoring"}
	PragmaNeedsIdent           = Warning{Group: "ignored-pragmas", Text: "expected identifier in '#pragma %0' - ignored"}
	PragmaMissingAfter         = Warning{Group: "ignored-pragmas", Text: "missing '%0' after %1 - ignoring"}
	PragmaExtraTokens          = Warning{Group: "ignored-pragmas", Text: "extra tokens at end of '#pragma %0' - ignored"}
	PragmaOnOff                = Warning{Group: "unknown-pragmas", Text: "expected 'ON' or 'OFF' or 'DEFAULT' in pragma", Default: PedanticOn}
	PragmaForceMalformed       = Warning{Group: "ignored-pragmas", Text: "incorrect use of #pragma clang force_cuda_host_device begin|end"}
	PragmaUnrollParens         = Warning{Group: "cuda-compat", Text: "argument to '#pragma unroll' should not be in parentheses in CUDA C/C++"}
)
