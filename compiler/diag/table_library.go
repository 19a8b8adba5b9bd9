package diag

// LibraryTypeMissing is about a type that one of OpenCL's built-in functions needs.
const LibraryTypeMissing Error = "%select{typedef|enum}0 type %1 not found; include the base header with -finclude-default-header"
