package llvmgen

import (
	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/llvm/build"
	"golit/compiler/symbols"
)

// An alias is a symbol declared with the alias attribute.
type alias struct {
	*ir.Alias
	decl    ast.Decl
	aliasee string
}

// DefineAlias implements symbols.Emitter.
func (g *generator) DefineAlias(sym symbols.Symbol, aliasee string) {
	name, decl := sym.Identity()
	content, to := g.declareAliasee(sym, aliasee)
	old := g.module.Lookup(name)
	if old != nil {
		g.module.Rename(old, "")
	}
	a := g.module.NewAlias(name, content, to)
	if old != nil {
		g.replacements[old] = a
	}
	binding := g.symbols.Binding(sym, true)
	a.Linkage, a.Visibility = linkageOf(binding.Linkage), visibilityOf(binding.Visibility)
	g.retain(decl, a)
	g.aliases = append(g.aliases, alias{a, decl, aliasee})
}

// declareAliasee returns the type of sym, and the symbol of a name, declared with that type if it is new.
func (g *generator) declareAliasee(sym symbols.Symbol, name string) (content build.Type, to build.Constant) {
	g.symbols.UseName(name)
	to = g.module.Lookup(name)
	if f, ok := sym.(*symbols.Func); ok {
		sig := g.funcType(g.signature(f))
		if to == nil {
			to = g.module.NewFunc(name, sig)
		}
		return sig, to
	}
	v := sym.(*symbols.Var).Decl
	if content = g.memoryType(v.Type); to == nil {
		to = g.module.NewGlobal(name, content, g.target.AddrSpace(g.symbols.Space(v)))
	}
	return content, to
}

// checkAliases reports each alias that leads to no definition.
func (g *generator) checkAliases() {
	for _, a := range g.aliases {
		pos := a.decl.Common().Attrs.Get("alias").Pos
		switch end := g.resolveAlias(a.Alias).(type) {
		case nil:
			g.diags.Report(pos, diag.AliasCycle)
		case *ir.Global:
			if end.Init == nil || end.Linkage == enum.LinkageAvailableExternally {
				g.reportUndefinedAlias(a)
			}
		case *build.Func:
			if len(end.Blocks) == 0 {
				g.reportUndefinedAlias(a)
			}
		}
	}
}

// resolveAlias follows a chain of aliases to its end, or returns nil for a cycle.
func (g *generator) resolveAlias(a *ir.Alias) build.Value {
	for range g.aliases {
		to := build.StripCasts(a.Aliasee)
		next, more := to.(*ir.Alias)
		if !more {
			return to
		}
		a = next
	}
	return nil
}

func (g *generator) reportUndefinedAlias(a alias) {
	pos := a.decl.Common().Attrs.Get("alias").Pos
	g.diags.Report(pos, diag.AliasOfUndefined)
	g.diags.Report(pos, diag.AliasNeedsMangledName)
	for _, top := range g.symbols.Unit.Decls {
		if f, ok := top.Decl.(*ast.Func); ok && top.Defines && f.Name == a.aliasee {
			g.diags.Report(pos, diag.AliasMangledAs, g.symbols.Func(f, symbols.Whole).Name)
		}
	}
}
