package builtin

import (
	"golit/compiler/lang"
	"golit/compiler/target"
	"golit/compiler/types"
)

// An Env is what decides which builtins exist, and what their signatures mean.
type Env struct {
	Lang   *lang.Options
	Target *target.Target
	VAList types.Type
}

// Lookup returns the builtin of a name, or nil.
func (env Env) Lookup(name string) *Builtin { return nil }

// A Signature is the type of a builtin.
type Signature struct {
	Func     *types.Func
	Constant []Constant // the parameters that take only integer constant expressions
}

// A Constant is a parameter that takes only an integer constant expression.
type Constant struct {
	Index    int
	Bounded  bool
	Min, Max int64
}

// Parse reads the Signature of a row.
func (env Env) Parse(b *Builtin) Signature { return Signature{} }
