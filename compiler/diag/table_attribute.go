package diag

// Errors about attributes and pragmas.
const (
	FunctionAddressSpace   Error = "function type may not be qualified with an address space"
	MultipleAddressSpaces  Error = "multiple address spaces specified for type"
	NegativeAddressSpace   Error = "address space is negative"
	AddressSpaceTooLarge   Error = "address space is larger than the maximum supported (%0)"
	InvalidVectorElement   Error = "invalid vector element type %0"
	VectorTooLarge         Error = "vector size too large"
	VectorOfNothing        Error = "zero vector size"
	VectorSizeUneven       Error = "vector size not an integral multiple of component size"
	ForceEndWithoutBegin   Error = "force_cuda_host_device end pragma without matching force_cuda_host_device begin"
	VisibilityPopUnmatched Error = "#pragma visibility pop with no matching #pragma visibility push"
	AttrArgZero            Error = "%0 attribute must be greater than 0"
	HintNotVectorizable    Error = "a non-vector or non-vectorizable scalar type is an invalid argument to attribute %0"
	AttrNeedsVersion       Error = "attribute %0 is supported in the OpenCL version %1%select{| onwards}2"
	AttrBounds             Error = "%0 attribute argument is invalid: %select{max must be 0 since min is 0|min must not be greater than max}1"
	ClustersUnsupported    Error = "%0 is not supported for this GPU architecture"
	ClusterTooLarge        Error = "cluster does not support more than %0 thread blocks; %1 provided"
	AttrSubjectError       Error = "%0 attribute only applies to %1"
	StatementAttrOnDecl    Error = "%0 attribute cannot be applied to a declaration"
	AttrTakesFew           Error = "%0 attribute takes %select{no arguments|one argument}1"
	AttrTakesExactly       Error = "%0 attribute requires exactly %1 arguments"
	AttrTakesAtLeast       Error = "%0 attribute takes at least %1 argument%s1"
	AttrTakesAtMost        Error = "%0 attribute takes no more than %1 argument%s1"
	IncompatibleAttrs      Error = "%0 and %1 attributes are not compatible"
	AttrParamKind          Error = "%0 attribute requires parameter %1 to be %2"
	AttrArgKind            Error = "%0 attribute requires %1"
	AttrNeedsPositive      Error = "%0 attribute requires a %select{positive|non-negative}1 integral compile time constant expression"
	ConstantTooLarge       Error = "integer constant expression evaluates to value %0 that cannot be represented in a %1-bit %select{signed|unsigned}2 integer type"
	AttrNeedsString        Error = "expected string literal as argument of %0 attribute"
	AlignmentTooLarge      Error = "requested alignment must be %0 bytes or smaller"
	AliasOnDarwin          Error = "aliases are not supported on darwin"
	AliasOnOldCUDA         Error = "CUDA older than 10.0 does not support .alias"
	WeakNotExternal        Error = "weak declaration cannot have internal linkage"
	GridConstantMisplaced  Error = "__grid_constant__ is only allowed on const-qualified kernel parameters"
	IllegalTextureType     Error = "illegal device builtin %select{surface|texture}0 reference type %1 declared here"
	OpenCLBlockStorage     Error = "the __block storage type is not permitted"
	VectorNegative         Error = "vector must have non-negative size"
	AttrNotInCXX           Error = "%0 attribute is not supported in C++"
	AlignmentTooSmall      Error = "requested alignment is less than minimum alignment of %1 for type %0"
	AttrParamOutOfBounds   Error = "%0 attribute parameter %1 is out of bounds"
	VisibilityMismatch     Error = "visibility does not match previous declaration"
)

// Notes about attributes and pragmas.
const (
	ConflictingAttr      Note = "conflicting attribute is here"
	TextureNeedsTemplate Note = "%0 needs to be instantiated from a class template with proper template arguments"
	PreviousAttr         Note = "previous attribute is here"
)

// Warnings about attributes and pragmas.
var (
	RepeatedAddressSpace   = Warning{"duplicate-decl-specifier", "multiple identical address spaces specified for type", On}
	PackStackEmpty         = Warning{"ignored-pragmas", "#pragma pack(pop, ...) failed: stack empty", On}
	PackAlignment          = Warning{"ignored-pragmas", "expected #pragma pack parameter to be '1', '2', '4', '8', or '16'", On}
	AttrRepeated           = Warning{"ignored-attributes", "attribute %0 is already applied with different arguments", On}
	AttrDeprecatedInOpenCL = Warning{"ignored-attributes", "%0 attribute is deprecated and ignored in %1", On}
	AttrArgNegative        = Warning{"cuda-compat", "%0 attribute parameter %1 is negative and will be ignored", On}
	ClusterRankUnsupported = Warning{"ignored-attributes", "maxclusterrank requires sm_90 or higher, CUDA arch provided: %0, ignoring %1 attribute", On}
	UnsupportedDeclspec    = Warning{"ignored-attributes", "__declspec attribute %0 is not supported", On}
	UnknownAttr            = Warning{"unknown-attributes", "unknown attribute %0 ignored", On}
	AttrIgnored            = Warning{"ignored-attributes", "%0 attribute ignored", On}
	AttrSubjectWarning     = Warning{"ignored-attributes", "%0 attribute only applies to %1", On}
	AttrOnType             = Warning{"ignored-attributes", "%0 attribute ignored when parsing type", On}
	AttrArgUnsupported     = Warning{"ignored-attributes", "%0 attribute argument not supported: %1", On}
	SlidingTypeAttr        = Warning{"deprecated-attributes", "applying attribute %0 to a declaration is deprecated; apply it to the type instead", On}
	PackNotPopped          = Warning{"pragma-pack", "unterminated '#pragma pack (push, ...)' at end of file", On}
	NonNullWithoutPointers = Warning{"ignored-attributes", "'nonnull' attribute applied to function with no pointer arguments", On}
	AttrNeedsPointerResult = Warning{"ignored-attributes", "%0 attribute only applies to return values that are pointers", On}
	PureWithConst          = Warning{"ignored-attributes", "'const' attribute imposes more restrictions; 'pure' attribute ignored", On}
	PureVoidFunction       = Warning{"ignored-attributes", "'%select{pure|const}0' attribute on function returning 'void'; attribute ignored", On}
)
