package diag

// Errors that only a generator finds.
const (
	SameMangledName       Error = "definition with same mangled name '%0' as another definition"
	PreviousDefinition    Note  = "previous definition is here"
	AliasOfUndefined      Error = "alias must point to a defined variable or function"
	AliasNeedsMangledName Note  = "the function or variable specified in an alias must refer to its mangled name"
	AliasMangledAs        Note  = "function by that name is mangled as \"%0\""
	AliasCycle            Error = "alias definition is part of a cycle"
	FenceSpaceName        Error = "expected an address space name as a string literal"
	CannotCompile         Error = "cannot compile this %0 yet"
	NoLaunchFunction      Error = "Can't find declaration for %0"
)

// Warnings that only a generator finds.
var (
	AtomicMisaligned = Warning{"atomic-alignment", "misaligned atomic operation may incur significant performance penalty; " +
		"the expected alignment (%0 bytes) exceeds the actual alignment (%1 bytes)", On}
	AtomicOversized = Warning{"atomic-alignment", "large atomic operation may incur significant performance penalty; " +
		"the access size (%0 bytes) exceeds the max lock-free size (%1 bytes)", On}
)
