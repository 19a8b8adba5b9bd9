package diag

// Diagnostics about the command line.
const (
	CommandLine    Error = "%0"
	ValidCPUs      Note  = "valid target CPU values are: %0"
	CannotRead     Error = "error reading '%0': %1"
	CannotWrite    Error = "unable to open output file '%0': '%1'"
	NotImplemented Error = "not implemented: %0"
)

// Warnings about the command line.
var (
	MissingCoreFeature = Warning{Group: "pedantic-core-features", Default: Off, Text: "%0 is a core feature in %1 but not supported on this target"}
	ReadOnlyFeature    = Warning{Group: "invalid-command-line-argument", Text: "feature flag '%0' is ignored since the feature is read only"}
)
