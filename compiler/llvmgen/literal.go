package llvmgen

import (
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"golit/compiler/ast"
	"golit/compiler/lang"
	"golit/compiler/llvm/build"
	"golit/compiler/symbols"
	"golit/compiler/types"
)

// A stringKey identifies the contents of a string: equal ones share a global.
type stringKey struct {
	text       string
	size, unit int64
}

// privateConstant adds an unnamed_addr constant in the target's space for literals.
func (g *generator) privateConstant(name string, init build.Constant, align int) *ir.Global {
	global := g.module.NewGlobal(name, init.Type(), g.target.AddrSpace(g.symbols.LiteralSpace()))
	global.Init, global.Immutable, global.Align = init, true, ir.Align(align)
	global.Linkage, global.UnnamedAddr = enum.LinkagePrivate, enum.UnnamedAddrUnnamedAddr
	return global
}

// stringGlobal returns the address of a string literal or of a name such as __func__.
func (g *generator) stringGlobal(lit *ast.StringLit) build.Constant {
	name := ".str"
	if lit.Name != "" {
		name = lit.Name
		if g.defining != nil {
			name += "." + strings.TrimPrefix(g.defining.GlobalName, "\x01")
		}
	}
	return g.sharedString(lit.Value, lit.Type(), name)
}

// cString returns the address of text with a terminator. name is that of the global, if a new one is needed.
func (g *generator) cString(text, name string) build.Constant {
	return g.sharedString(text, types.Of(&types.Array{Elem: types.Char.Type(), Len: int64(len(text)) + 1}), name)
}

func (g *generator) sharedString(text string, t types.Type, name string) build.Constant {
	key := stringKey{text, g.layouts.Size(t), g.layouts.Size(t.Elem())}
	if g.strings[key] == nil {
		g.strings[key] = g.privateConstant(name, g.stringData(text, t), g.layouts.Align(t))
	}
	if g.lang.IsOpenCL() {
		return g.strings[key]
	}
	return build.InSpace(g.strings[key], g.target.AddrSpace(lang.Default))
}

// compoundLiteralGlobal returns the address of a compound literal at file scope.
func (g *generator) compoundLiteralGlobal(lit *ast.CompoundLit) build.Constant {
	if g.literals[lit] == nil {
		t := lit.Type()
		init, ok := g.tryConstant(lit.Init, t)
		if !ok {
			g.diags.NotImplemented(lit.Pos, "a compound literal at file scope that is not constant")
		}
		global := g.module.NewGlobal(".compoundliteral", init.Type(), g.target.AddrSpace(t.Space()))
		global.Init, global.Linkage, global.Align = init, enum.LinkageInternal, ir.Align(g.layouts.Align(t))
		global.Immutable = symbols.IsConstantStorage(t, true)
		g.literals[lit] = global
	}
	return g.literals[lit]
}

// temporaryGlobal returns the address of a temporary that a reference outside any frame keeps alive.
func (g *generator) temporaryGlobal(e *ast.Materialize) build.Constant {
	t, owner := e.Type(), e.ExtendedBy
	if owner == nil {
		g.diags.NotImplemented(e.Pos, "the constant address of a temporary")
	}
	if g.literals[e] == nil {
		init, isConstant := g.tryConstant(e.X, t)
		if !isConstant {
			init = g.zeroConstant(t)
		}
		name, n := g.symbols.Mangler.Temporary(owner, 0), 0
		for g.module.Lookup(name) != nil {
			n++
			name = g.symbols.Mangler.Temporary(owner, n)
		}
		global := g.module.NewGlobal(name, init.Type(), g.target.AddrSpace(g.symbols.Space(owner)))
		binding := g.symbols.Binding(g.symbols.Var(owner), true)
		if binding.Linkage == symbols.External {
			binding = symbols.Binding{Linkage: symbols.Internal}
		}
		g.bindGlobal(global, binding)
		global.Init, global.Align = init, ir.Align(g.layouts.Align(t))
		global.Immutable = isConstant && symbols.IsConstantStorage(t, true)
		g.literals[e] = global
	}
	return build.InSpace(g.literals[e], g.target.AddrSpace(t.Space()))
}
