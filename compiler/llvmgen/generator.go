// Package llvmgen turns a checked program into LLVM IR. Before optimisation the
// text is clang 22's, so the order in which things are created matters throughout.
package llvmgen

import (
	"github.com/llir/llvm/ir"

	"golit/compiler/abi"
	"golit/compiler/ast"
	"golit/compiler/consteval"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/layout"
	"golit/compiler/llvm/build"
	"golit/compiler/symbols"
	"golit/compiler/target"
	"golit/compiler/types"
)

// A generator holds what the functions of one module share.
type generator struct {
	lang    *lang.Options
	codegen *lang.CodeGen
	target  *target.Target
	diags   *diag.Engine
	layouts *layout.Layouts
	eval    *consteval.Evaluator
	symbols *symbols.Module
	abi     *abi.Classifier
	module  *build.Module

	records    map[*types.Record]*record
	signatures map[*symbols.Func]*abi.Signature
	vars       map[*ast.Var]*ir.Global
	literals   map[ast.Expr]*ir.Global // compound literals and extended temporaries
	strings    map[stringKey]*ir.Global
	baseAttrs  baseAttrs

	defining     *build.Func // the function whose body is being written
	replacements map[build.Constant]build.Constant
	aliases      []alias
	lists        globalLists

	gpuState
	startupState
	bodyState
}

// Generate returns the unoptimised module.
func Generate(m *symbols.Module) *build.Module {
	g := &generator{
		lang: m.Lang, codegen: m.CodeGen, target: m.Target, diags: m.Diags,
		layouts: m.Layouts, eval: m.Eval, symbols: m,
		abi:    abi.New(m.Lang, m.Target, m.Layouts),
		module: build.NewModule(m.CodeGen.MainFile, m.Target.Triple, m.Target.DataLayout),

		records:      map[*types.Record]*record{},
		signatures:   map[*symbols.Func]*abi.Signature{},
		vars:         map[*ast.Var]*ir.Global{},
		literals:     map[ast.Expr]*ir.Global{},
		strings:      map[stringKey]*ir.Global{},
		replacements: map[build.Constant]build.Constant{},
		gpuState:     gpuState{handles: map[*ast.Func]*ir.Global{}},
	}
	g.module.DiscardNames, g.module.Asm = m.CodeGen.DiscardValueNames, m.Unit.Asm
	g.startModule()
	if m.Emit(g) {
		g.finishModule()
	}
	return g.module
}
