package diag

// Errors of the lexer.
const (
	UnterminatedComment   Error = "unterminated /* comment"
	UnterminatedRawString Error = "raw string missing terminating delimiter )%0\""
	UnexpectedCharacter   Error = "unexpected character <U+%0>"
	InvalidUTF8           Error = "source file is not valid UTF-8"
	EscapeWithoutDigits   Error = "\\%0 used with no following hex digits"
	EscapeOutOfRange      Error = "%select{hex|octal}0 escape sequence out of range"
	IncompleteUCN         Error = "incomplete universal character name"
	InvalidUCN            Error = "invalid universal character"
	CharacterTooLarge     Error = "character too large for enclosing character literal type"
	WideMultiChar         Error = "%select{wide|Unicode}0 character literals may not contain multiple characters"
	MixedStringPrefixes   Error = "unsupported non-standard concatenation of string literals"
)

// Warnings of the lexer.
var (
	MissingQuote      = Warning{Group: "invalid-pp-token", Text: "missing terminating %select{'|'\"'}0 character", Default: PedanticOn}
	EmptyCharacter    = Warning{Group: "invalid-pp-token", Text: "empty character constant", Default: PedanticOn}
	NestedComment     = Warning{Group: "comment", Text: "'/*' within block comment"}
	NullCharacter     = Warning{Group: "null-character", Text: "null character ignored"}
	SpacedBackslash   = Warning{Group: "backslash-newline-escape", Text: "backslash and newline separated by space"}
	UnknownEscape     = Warning{Group: "unknown-escape-sequence", Text: "unknown escape sequence '\\%0'", Default: PedanticOn}
	NonStandardEscape = Warning{Text: "use of non-standard escape character '\\%0'", Default: Pedantic}
	MultiChar         = Warning{Group: "multichar", Text: "multi-character character constant"}
	CharacterTooLong  = Warning{Text: "character constant too long for its type"}
)

// Errors of the preprocessor.
const (
	FileNotFound            Fatal = "'%0' file not found"
	IncludeTooDeep          Fatal = "#include nested too deeply"
	TooMuchSource           Fatal = "translation unit is larger than the limit of %0 bytes"
	TooManyIncludes         Fatal = "more than the limit of %0 files were included"
	ExpansionTooLarge       Fatal = "macro expansion exceeds the limit of %0 tokens"
	ExpansionTooDeep        Fatal = "macro arguments nest deeper than the limit of %0"
	ConditionTooDeep        Fatal = "preprocessor expression nests deeper than the limit of %0"
	OperatorAsMacroName     Error = "C++ operator '%0' (aka '%1') used as a macro name"
	OnlyInDirective         Error = "'%0' must be used within a preprocessing directive"
	AngledNotFound          Error = "'%0' file not found with <angled> include; use \"quotes\" instead"
	ExpectedFilename        Error = "expected \"FILENAME\" or <FILENAME>"
	EmptyFilename           Error = "empty filename"
	InvalidDirective        Error = "invalid preprocessing directive%select{|, did you mean '#%1'?}0"
	UserError               Error = "%0"
	UnterminatedIf          Error = "unterminated conditional directive"
	WithoutIf               Error = "#%0 without #if"
	AfterElse               Error = "#%0 after #else"
	MacroNameMissing        Error = "macro name missing"
	MacroNameNotIdent       Error = "macro name must be an identifier"
	DefinedAsMacroName      Error = "'defined' cannot be used as a macro name"
	MacroParamsUnclosed     Error = "missing ')' in macro parameter list"
	MacroParamInvalid       Error = "invalid token in macro parameter list"
	MacroParamExpected      Error = "expected identifier in macro parameter list"
	MacroParamComma         Error = "expected comma in macro parameter list"
	MacroParamDuplicate     Error = "duplicate macro parameter name %0"
	StringizeNotParam       Error = "'#' is not followed by a macro parameter"
	PasteAtEdge             Error = "'##' cannot appear at %select{start|end}0 of macro expansion"
	BadPaste                Error = "pasting formed '%0', an invalid preprocessing token"
	UnterminatedMacroUse    Error = "unterminated function-like macro invocation"
	MacroArgCount           Error = "too %select{few|many}0 arguments provided to function-like macro invocation"
	MacroDefinedHere        Note  = "macro %0 defined here"
	PreviousMacro           Note  = "previous definition is here"
	PoisonedIdentifier      Error = "attempt to use a poisoned identifier"
	LineNeedsNumber         Error = "#line directive requires a positive integer argument"
	LineBadFilename         Error = "invalid filename for #line directive"
	PPExpectedValue         Error = "expected value in expression"
	PPBadStart              Error = "invalid token at start of a preprocessor expression"
	PPBadOperator           Error = "token is not a valid binary operator in a preprocessor subexpression"
	PPExpectedEnd           Error = "expected end of line in preprocessor expression"
	PPExpectedParen         Error = "expected ')' in preprocessor expression"
	PPColonWithoutQuery     Error = "':' without preceding '?'"
	PPByZero                Error = "%select{remainder|division}0 by zero in preprocessor expression"
	PPFloatLiteral          Error = "floating point literal in preprocessor expression"
	PPInvalidSuffix         Error = "invalid suffix '%0' on integer constant"
	PPLiteralTooLarge       Error = "integer literal is too large to be represented in any integer type"
	PPUndefinedFunction     Error = "function-like macro %0 is not defined"
	PPMissingAfter          Error = "missing '%0' after '%1'"
	FeatureCheckMalformed   Error = "builtin feature check macro requires a parenthesized identifier"
	PragmaOperatorMalformed Error = "_Pragma takes a parenthesized string literal"
	PragmaNeedsString       Error = "pragma %0 requires a parenthesized string"
	PragmaMessageMalformed  Error = "pragma %0 requires parenthesized string"
)

// Warnings of the preprocessor.
var (
	UserWarning          = Warning{Group: "#warnings", Text: "%0"}
	PragmaMessage        = Warning{Group: "#pragma-messages", Text: "%0"}
	WarningDirective     = Warning{Text: "#warning is a %select{C23|C++23}0 extension", Default: Pedantic}
	ExtraTokens          = Warning{Group: "extra-tokens", Text: "extra tokens at end of #%0 directive", Default: PedanticOn}
	MacroRedefined       = Warning{Group: "macro-redefined", Text: "%0 macro redefined", Default: PedanticOn}
	BuiltinMacroChanged  = Warning{Group: "builtin-macro-redefined", Text: "%select{undefining|redefining}0 builtin macro", Default: PedanticOn}
	SpaceAfterMacroName  = Warning{Group: "c99-extensions", Text: "ISO C99 requires whitespace after the macro name", Default: PedanticOn}
	VariadicMacroOpenCL  = Warning{Text: "variadic macros are a Clang extension in OpenCL", Default: Pedantic}
	NamedVariadicMacro   = Warning{Group: "variadic-macros", Text: "named variadic macros are a GNU extension", Default: Pedantic}
	MissingVariadicArg   = Warning{Group: "variadic-macro-arguments-omitted", Text: "passing no argument for the '...' parameter of a variadic macro is a %select{C23|C++20}0 extension", Default: Pedantic}
	CommaPaste           = Warning{Group: "gnu-zero-variadic-macro-arguments", Text: "token pasting of ',' and __VA_ARGS__ is a GNU extension", Default: Pedantic}
	FinalBackslash       = Warning{Text: "invalid string literal, ignoring final '\\'"}
	ElifdefInC           = Warning{Group: "c23-extensions", Text: "use of a '#%0' directive is a C23 extension", Default: PedanticOn}
	ElifdefInCXX         = Warning{Group: "c++23-extensions", Text: "use of a '#%0' directive is a C++23 extension", Default: PedanticOn}
	UndefinedInCondition = Warning{Group: "undef", Text: "%0 is not defined, evaluates to 0", Default: Off}
	PragmaInMainFile     = Warning{Group: "pragma-once-outside-header", Text: "#pragma once in main file"}
	SystemHeaderInMain   = Warning{Group: "pragma-system-header-outside-header", Text: "#pragma system_header ignored in main file"}
	PopMacroWithoutPush  = Warning{Group: "ignored-pragmas", Text: "pragma pop_macro could not pop '%0', no matching push_macro"}
	DiagnosticPopFailed  = Warning{Group: "unknown-pragmas", Text: "pragma diagnostic pop could not pop, no matching push"}
	DiagnosticBadVerb    = Warning{Group: "unknown-pragmas", Text: "pragma diagnostic expected 'error', 'warning', 'ignored', 'fatal', 'push', or 'pop'"}
	DiagnosticBadOption  = Warning{Group: "unknown-pragmas", Text: "pragma diagnostic expected option name (e.g. \"-Wundef\")"}
)
