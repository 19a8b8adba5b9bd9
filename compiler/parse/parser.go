// Package parse builds the syntax tree.
package parse

import (
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/pp"
	"golit/compiler/syntax"
)

// Actions is what the parser needs from the checker.
type Actions interface {
	IsPredeclaredType(name string) bool
	Declare(d syntax.Decl)
}

// Unit parses a translation unit.
func Unit(p *pp.Preprocessor, opts *lang.Options, diags *diag.Engine, actions Actions) {
	diags.NotImplemented(p.Next().Pos, "parsing")
}
