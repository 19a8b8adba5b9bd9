package diag

// Diagnostics about the command line.
const (
	CommandLine Error = "%0"
	ValidCPUs   Note  = "valid target CPU values are: %0"
	CannotRead  Error = "error reading '%0': %1"
	CannotOpen  Fatal = "cannot open file '%0': %1"
)

// Warnings about the command line.
var (
	MissingCoreFeature = Warning{Group: "pedantic-core-features", Default: Off, Text: "%0 is a core feature in OpenCL C version %1.%2 but not supported on this target"}
	ReadOnlyFeature    = Warning{Group: "invalid-command-line-argument", Text: "feature flag '%0' is ignored since the feature is read only"}
)
