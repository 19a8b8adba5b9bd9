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
	PragmaMissingArgument         Error = "missing argument; expected %0"
	PragmaInvalidArgument         Error = "invalid argument; expected %0"
	LoopPragmaBadOption           Error = "%select{invalid|missing}0 option%select{ '%1'|}0; expected vectorize, vectorize_width, interleave, interleave_count, unroll, unroll_count, pipeline, pipeline_initiation_interval, vectorize_predicate, or distribute"
	PragmaFPBadArgument           Error = "unexpected argument '%0' to '#pragma clang fp contract'; expected 'fast' or 'on' or 'off'"
)

// Warnings of the parser.
var (
	DuplicateSpecifier   = Warning{Group: "duplicate-decl-specifier", Text: "duplicate '%0' declaration specifier"}
	ExtraSemicolon       = Warning{Group: "extra-semi", Text: "extra ';' %0", Default: Pedantic}
	MemberNeedsSemi      = Warning{Text: "expected ';' at end of declaration list", Default: PedanticOn}
	EmptyUnit            = Warning{Group: "empty-translation-unit", Text: "ISO C requires a translation unit to contain at least one declaration", Default: Pedantic}
	LabelAtEnd           = Warning{Group: "c23-extensions", Text: "label at end of compound statement is a C23 extension", Default: PedanticOn}
	LabelAtEndCXX        = Warning{Group: "c++23-extensions", Text: "label at end of compound statement is a C++23 extension", Default: PedanticOn}
	LabelBeforeDecl      = Warning{Group: "c23-extensions", Text: "label followed by a declaration is a C23 extension", Default: PedanticOn}
	DanglingElse         = Warning{Group: "dangling-else", Text: "add explicit braces to avoid dangling else"}
	C11Keyword           = Warning{Group: "c11-extensions", Text: "'%0' is a C11 extension", Default: Pedantic}
	EmptyInitializer     = Warning{Group: "c23-extensions", Text: "use of an empty initializer is a C23 extension", Default: Pedantic}
	GNUStatementExpr     = Warning{Group: "gnu-statement-expression", Text: "use of GNU statement expression extension", Default: Pedantic}
	GNUConditional       = Warning{Group: "gnu-conditional-omitted-operand", Text: "use of GNU ?: conditional expression extension, omitting middle operand", Default: Pedantic}
	CXX11Extension       = Warning{Group: "c++11-extensions", Text: "%0 a C++11 extension", Default: PedanticOn}
	CXX17Extension       = Warning{Group: "c++17-extensions", Text: "%0 a C++17 extension", Default: PedanticOn}
	UnknownPragma        = Warning{Group: "unknown-pragmas", Text: "unknown pragma ignored", Default: Off}
	PragmaExpected       = Warning{Group: "ignored-pragmas", Text: "expected %0 - ignoring"}
	PragmaNeedsIdent     = Warning{Group: "ignored-pragmas", Text: "expected identifier in '#pragma %0' - ignored"}
	PragmaMissingAfter   = Warning{Group: "ignored-pragmas", Text: "missing '%0' after %1 - ignoring"}
	PragmaExtraTokens    = Warning{Group: "ignored-pragmas", Text: "extra tokens at end of '#pragma %0' - ignored"}
	PragmaOnOff          = Warning{Group: "unknown-pragmas", Text: "expected 'ON' or 'OFF' or 'DEFAULT' in pragma", Default: PedanticOn}
	PragmaForceMalformed = Warning{Group: "ignored-pragmas", Text: "incorrect use of #pragma clang force_cuda_host_device begin|end"}
	PragmaUnrollParens   = Warning{Group: "cuda-compat", Text: "argument to '#pragma unroll' should not be in parentheses in CUDA C/C++"}
)
