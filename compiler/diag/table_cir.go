package diag

// Errors of the ClangIR generator. They are clang's own, not the core's "not implemented".
const (
	CIRKernelArgument Error = "ClangIR code gen Not Yet Implemented: OpenCL kernel argument metadata for " +
		"%select{image and pipe types|target-specific address_space(N) kernel parameters; classic CodeGen currently accepts this case}0"
)
