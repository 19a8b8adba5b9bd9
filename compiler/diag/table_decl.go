package diag

// Errors about declarations and types.
const (
	AmbiguousReference    Error = "reference to %0 is ambiguous"
	NotAScope             Error = "%0 is not a class, namespace, or enumeration"
	NoMember              Error = "no member named %0 in %1"
	UndeclaredIdentifier  Error = "use of undeclared identifier %0"
	IncompleteQualifier   Error = "incomplete type %0 named in nested name specifier"
	QualifierHasNoMembers Error = "type %0 cannot be used prior to '::' because it has no members"
	UnknownTypeName       Error = "unknown type name %0"
)

// Notes about declarations and types.
const (
	AmbiguousCandidate Note = "candidate found by name lookup is %0"
	EntityDeclaredHere Note = "%0 declared here"
)

// Warnings about declarations and types.
var ()
