// Package builtin is the table of functions that the compiler knows without a declaration.
package builtin

// A Builtin is one row of the table.
type Builtin struct {
	Name string
	// Signature is "result(param, param)" in the notation of Env.Parse. It is empty
	// when the checker has a rule of its own for the builtin.
	Signature string
	// Features is what the calling function's target must have: names joined by
	// "," for and, and "|" for or.
	Features string
	// Lowering says how a call becomes LLVM IR: the name of one of the generator's
	// rules, and its operand. Most are "call" and an intrinsic. It is empty when
	// the generator knows the builtin by name.
	Lowering string
	Flags    Flags
}

// Flags are facts about a builtin.
type Flags uint16

// The facts.
const (
	Const    Flags = 1 << iota // reads no memory and has no effect
	Pure                       // has no effect
	NoReturn                   // never returns
	Library                    // an ordinary library function, known only once declared
	Errno                      // Const, unless -fmath-errno
	Printf                     // its last named parameter is a format
	OnTarget                   // belongs to one target; in CUDA it lives on that target's side
	OnAux                      // belongs to the other side's target
	Unlisted                   // has the name of a builtin and no row, so it may or may not be one of clang's
)
