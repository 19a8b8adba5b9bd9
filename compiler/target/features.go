package target

// Features is a set of target features, each explicitly on or off.
type Features map[string]bool

// Features returns the processor and the features of a function, given the text
// of its target attribute, or "" for the command line's.
func (t *Target) Features(attr string) (cpu string, features Features) { return t.CPU, t.features }

// Satisfy reports whether the features meet a builtin's requirement.
func (f Features) Satisfy(requirement string) bool { return true }

// Attribute returns the value of the function attribute "target-features".
func (t *Target) Attribute(cpu string, f Features) string { return "" }

// A Macro is a predefined macro.
type Macro struct{ Name, Value string }

// Macros returns the macros that name the architecture, system and processor.
func (t *Target) Macros() []Macro { return nil }

// An Extension is an OpenCL extension or optional feature.
type Extension struct {
	Name     string
	Since    int   // the first OpenCL version that has it
	Pragma   bool  // #pragma OPENCL EXTENSION may name it
	Core     []int // the versions in which it is a core feature
	Optional []int // the versions in which it is an optional core feature
}

// Extensions returns the extensions that clang knows, supported here or not.
func Extensions() []Extension { return nil }

// A Constraint is what an inline assembly constraint letter allows.
type Constraint struct {
	Length                      int // bytes of the constraint that it covers
	Register, Memory, Immediate bool
	LLVM                        string // its spelling in LLVM IR
}

// AsmConstraint reads the target-specific constraint at the start of text.
func (t *Target) AsmConstraint(text string) (c Constraint, ok bool) { return c, false }

// IsRegister reports whether inline assembly may clobber name.
func (t *Target) IsRegister(name string) bool { return false }
