package sema

import (
	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/types"
)

// A lazyDefinition is a definition that is checked only if something needs it.
type lazyDefinition struct {
	note      diag.Note   // empty for an implicit member
	eager     bool        // is checked at its first use, and not at the end of the unit
	available func() bool // reports whether there is a definition by now; nil if there always is
	define    func()
}

// A request is a use of something whose definition has to be instantiated.
type request struct {
	pos  source.Pos
	decl ast.Decl
}

// defineLazily keeps a definition, with the current scope, until something needs it.
func (c *Checker) defineLazily(d ast.Decl, note diag.Note, define func()) *lazyDefinition {
	here := context{scope: c.scope}
	c.lazy[d] = &lazyDefinition{note: note, define: func() { c.within(here, define) }}
	return c.lazy[d]
}

// needDefinition arranges for an implicit member or an instantiation to be defined.
func (c *Checker) needDefinition(pos source.Pos, d ast.Decl) {
	object, def := d.Common(), c.lazy[d]
	switch {
	case def == nil && object.Instance != ast.ImplicitInstance:
	case object.Instance == ast.ExternInstance && !object.Inline:
	case (object.Constexpr || object.Type.Quals().Const && object.Type.Underlying().IsInteger() || def != nil && def.eager) && c.defineNow(request{pos, d}):
	default:
		c.queue = append(c.queue, request{pos, d})
	}
}

// defineNow checks a lazy definition, and reports whether there was one.
func (c *Checker) defineNow(r request) bool {
	if r.decl.Common().Instance != ast.NotInstance {
		c.attachOutOfLine(r.decl)
	}
	def := c.lazy[r.decl]
	if def == nil || def.available != nil && !def.available() {
		return false
	}
	delete(c.lazy, r.decl)
	frame := instantiationFrame{r.pos, def.note, []any{qualifiedName{r.decl}}}
	if f, ok := r.decl.(*ast.Func); ok && f.Defaulted {
		frame = instantiationFrame{r.pos, diag.InImplicitMember, []any{!f.Implicit, c.specialKind(f), types.Of(f.Record())}}
		c.useVirtuals(r.pos, f)
	}
	c.instantiate(frame, c.context, func() {
		if !c.finishing {
			def.define()
			return
		}
		// What this definition needs is instantiated next, while its note still applies.
		outer := c.queue
		c.queue = nil
		def.define()
		c.drainQueue()
		c.queue = outer
	})
	return true
}

func (c *Checker) drainQueue() {
	for len(c.queue) > 0 {
		next := c.queue[0]
		c.queue = c.queue[1:]
		if f, ok := next.decl.(*ast.Func); !c.defineNow(next) && ok && f.Instance == ast.ExplicitInstance && f.Template != nil && c.lazy[f] != nil {
			c.report(next.pos, diag.UndefinedInstantiation, f.Template)
			c.report(f.Pos, diag.InstantiationRefersHere)
			delete(c.lazy, f)
		}
	}
}

// finishCXX defines the instantiations that wait for the end of the translation unit.
func (c *Checker) finishCXX() {
	c.finishing = true
	c.drainQueue()
}

// defaultArgFor is defaultArg for a call of f, which instantiates the default if f comes from a template.
func (c *Checker) defaultArgFor(call source.Pos, f *ast.Func, p *ast.Var) (value ast.Expr) {
	if p.Init != nil || f.Instance == ast.NotInstance {
		return c.defaultArg(p)
	}
	var specialization types.Entity = f
	for specialization.Naming().Template == nil && specialization.Naming().Parent != nil {
		specialization = specialization.Naming().Parent
	}
	name := lazyText(func() string { return f.Name + c.printer.Args(specialization.Naming().Args) })
	c.instantiate(instantiationFrame{call, diag.InDefaultArgument, []any{name}}, c.context, func() { value = c.defaultArg(p) })
	return value
}
