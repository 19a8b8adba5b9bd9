package diag

// Rows that the checks of declarations share.
const (
	NoTemplateNamed     Error = ""
	OutOfLineMismatch   Error = ""
	PreviousDeclaration Error = ""
	PreviousDefinition  Error = ""
	Redefinition        Error = ""
	RedefinitionKind    Error = ""
	VirtualNonFunction  Error = ""
)
