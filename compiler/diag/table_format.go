package diag

// Warnings about printf formats.
var (
	FormatInsecure           = Warning{Group: "format-security", Text: "format string is not a string literal (potentially insecure)"}
	FormatEmpty              = Warning{Group: "format-zero-length", Text: "format string is empty"}
	FormatHasNull            = Warning{Group: "format", Text: "format string contains '\\0' within the string body"}
	FormatArgumentUnused     = Warning{Group: "format-extra-args", Text: "data argument not used by format string"}
	FormatIncomplete         = Warning{Group: "format", Text: "incomplete format specifier"}
	FormatInvalidVerb        = Warning{Group: "format-invalid-specifier", Text: "invalid conversion specifier '%0'"}
	FormatArgumentMissing    = Warning{Group: "format-insufficient-args", Text: "more '%%' conversions than data arguments"}
	FormatAmountMissing      = Warning{Group: "format", Text: "'%select{*|.*}0' specified field %select{width|precision}0 is missing a matching 'int' argument"}
	FormatAmountType         = Warning{Group: "format", Text: "field %select{width|precision}0 should have type 'int', but argument has type %1"}
	FormatPrecisionMisplaced = Warning{Group: "format", Text: "precision used with '%0' conversion specifier, resulting in undefined behavior"}
	FormatFlagMisplaced      = Warning{Group: "format", Text: "flag '%0' results in undefined behavior with '%1' conversion specifier"}
	FormatFlagIgnored        = Warning{Group: "format", Text: "flag '%0' is ignored when flag '%1' is present"}
	FormatLengthMisplaced    = Warning{Group: "format", Text: "length modifier '%0' results in undefined behavior or no effect with '%1' conversion specifier"}
	FormatArgumentType       = Warning{Group: "format", Text: "format specifies type %0 but the argument has %select{type|underlying type}2 %1"}
)

// Notes after them.
const (
	FormatAsArgument  Note = "treat the string as an argument to avoid this"
	FormatDefinedHere Note = "format string is defined here"
)
