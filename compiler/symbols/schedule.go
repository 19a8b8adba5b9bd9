package symbols

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/types"
)

// An Emitter is a generator, as Emit drives it. While it defines a symbol it
// calls Use for each one that the definition refers to, in the order it meets them.
type Emitter interface {
	DefineFunc(*Func)
	DefineVar(*Var)
	// DefineAlias makes sym another name for the symbol called aliasee.
	DefineAlias(sym Symbol, aliasee string)
}

// A schedule emits as clang does, because tests see the order: a definition that
// must exist comes at its place in the source, and any other after the last of
// those, and only once something refers to it.
type schedule struct {
	emitter Emitter
	entries map[string]*entry
	listed  map[ast.Decl]bool // has a definition in Unit.Decls
	due     []Symbol
	later   []func()

	// What a symbol is depends on how much of the source has been read.
	hostUses   int               // how many of Unit.UsedByHost have been
	usedByHost map[ast.Decl]bool // their declarations
	redeclared map[ast.Decl]bool // the constexpr static members that a declaration outside their class has made strong
}

// An entry is the state of one name. Several declarations may share it.
type entry struct {
	used    bool
	offered bool
	waiting Symbol // a definition that is due when the name is first used
	defined Symbol
}

func (m *Module) entry(name string) *entry {
	e := m.entries[name]
	if e == nil {
		e = &entry{}
		m.entries[name] = e
	}
	return e
}

// Emit has e define every symbol that the module needs, in order.
// Like clang, it stops at the first declaration with an error, and then returns false.
func (m *Module) Emit(e Emitter) (whole bool) {
	m.emitter = e
	for _, top := range m.Unit.Decls {
		m.listed[top.Decl] = m.listed[top.Decl] || top.Defines
	}
	errors := m.Diags.Errors()
	for i, top := range m.Unit.Decls {
		m.Diags.Poll()
		m.noteHostUses(i)
		if m.visit(top); m.Diags.Errors() > errors {
			return false
		}
	}
	if m.Unit.Truncated {
		return false
	}
	m.noteHostUses(len(m.Unit.Decls))
	for _, top := range m.Unit.Decls {
		if v, ok := top.Decl.(*ast.Var); ok && v.Defined && !m.listed[v] && !v.Attrs.Has("alias") && m.IsOnThisSide(v) {
			m.offer(m.Var(v)) // a tentative definition
		}
	}
	m.addUsedByHost()
	m.Flush()
	return true
}

// Use records a reference to sym, which makes a definition that was waiting for one due.
func (m *Module) Use(sym Symbol) {
	name, decl := sym.Identity()
	if f, ok := decl.(*ast.Func); ok && f.Body != nil && !m.entry(name).used && isDefinedInPlace(f, m.listed[f]) {
		m.entry(name).waiting = sym
	}
	m.UseName(name)
}

// isDefinedInPlace reports whether f has a body that is available wherever f is
// named, as a member defined in its class or the function of a lambda does.
func isDefinedInPlace(f *ast.Func, listed bool) bool {
	return !listed || f.Record() != nil && f.Inline && f.Instance == ast.NotInstance && f.Pattern == nil
}

// UseName is Use for a symbol known only by name.
func (m *Module) UseName(name string) {
	e := m.entry(name)
	if e.waiting != nil {
		m.due = append(m.due, e.waiting)
	}
	e.used, e.waiting = true, nil
}

// Defined reports whether the definition of a name has been started.
func (m *Module) Defined(name string) bool { return m.entry(name).defined != nil }

// Later has work done before the next definition that is due, as a vtable is.
func (m *Module) Later(work func()) { m.later = append(m.later, work) }

// Flush defines what is due. What a definition makes due comes right after it.
func (m *Module) Flush() {
	var stack []Symbol
	for {
		for len(m.later) > 0 {
			work := m.later[0]
			m.later = m.later[1:]
			work()
		}
		slices.Reverse(m.due)
		stack, m.due = append(stack, m.due...), m.due[:0]
		if len(stack) == 0 {
			return
		}
		next := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		m.define(next)
	}
}

// noteHostUses takes in the uses that precede a declaration. A static variable may get a new name by one.
func (m *Module) noteHostUses(declaration int) {
	for uses := m.Unit.UsedByHost; m.hostUses < len(uses) && uses[m.hostUses].After <= declaration; m.hostUses++ {
		decl := uses[m.hostUses].Decl
		m.usedByHost[decl] = true
		if v, ok := decl.(*ast.Var); ok {
			delete(m.vars, v)
		}
	}
}

func (m *Module) addUsedByHost() {
	for _, use := range m.Unit.UsedByHost {
		if v, ok := use.Decl.(*ast.Var); ok && m.Lang.IsDevice && v.Storage != ast.Extern {
			m.due = append(m.due, m.Var(v))
		}
	}
}

func (m *Module) visit(top ast.TopLevel) {
	if alias := top.Decl.Common().Attrs.Get("alias"); alias != nil && m.IsOnThisSide(top.Decl) {
		m.defineAlias(top.Decl, alias.Text)
		return
	}
	if v, ok := top.Decl.(*ast.Var); ok && v.Inline && v.Constexpr && types.IsMember(v) && m.entry(m.Var(v).Name).offered {
		m.redeclared[v], top.Defines = true, true
	}
	if !top.Defines || !m.IsOnThisSide(top.Decl) {
		return
	}
	switch d := top.Decl.(type) {
	case *ast.Var:
		m.offer(m.Var(d))
	case *ast.Func:
		m.visitFunc(d)
	}
}

func (m *Module) visitFunc(f *ast.Func) {
	switch {
	case f.Body == nil, f.UnusedOnDevice, isDefinedInPlace(f, true) && !m.isRequired(f):
		return
	case f.Attrs.Has("kernel"):
		m.due = append(m.due, m.Func(f, KernelBody))
	case f.Kind == ast.Constructor || f.Kind == ast.Destructor:
		m.offer(m.Func(f, Base))
	}
	m.offer(m.Func(f, Whole))
	if f.Kind == ast.Destructor && f.Virtual {
		m.offer(m.Func(f, Deleting))
	}
}

// defineAlias defines an alias. In CUDA, one whose aliasee this side has not seen by now is left out.
func (m *Module) defineAlias(decl ast.Decl, aliasee string) {
	if m.Lang.CUDA && m.entries[aliasee] == nil {
		return
	}
	var sym Symbol
	if f, ok := decl.(*ast.Func); ok {
		sym = m.Func(f, Whole)
	} else {
		sym = m.Var(decl.(*ast.Var))
	}
	if name, _ := sym.Identity(); !m.Defined(name) {
		m.entry(name).defined = sym
		m.emitter.DefineAlias(sym, aliasee)
	}
}

// offer schedules a definition that has just been read.
func (m *Module) offer(sym Symbol) {
	name, decl := sym.Identity()
	f, isFunc := decl.(*ast.Func)
	e, required := m.entry(name), m.isRequired(decl)
	switch e.offered = true; {
	case required && !(isFunc && f.Instance == ast.ImplicitInstance):
		m.define(sym)
	case required || e.used:
		m.due = append(m.due, sym)
	default:
		e.waiting = sym
	}
}

func isInstantiated(i ast.Instance) bool {
	return i != ast.NotInstance && i != ast.ExplicitSpecialization
}

func (m *Module) define(sym Symbol) {
	if v, ok := sym.(*Var); ok {
		if v.Decl.Instance == ast.ExternInstance && !v.Decl.Inline {
			return
		}
		sym = m.Var(v.Decl)
	}
	name, decl := sym.Identity()
	e := m.entry(name)
	if e.defined != nil {
		m.checkSameDefinition(e.defined, name, decl)
		return
	}
	e.used, e.waiting = true, nil
	switch sym := sym.(type) {
	case *Var:
		e.defined = sym
		m.emitter.DefineVar(sym)
	case *Func:
		if m.isWorthEmitting(sym.Decl) {
			e.defined = sym
			m.emitter.DefineFunc(sym)
		}
	}
}

// isRequired reports whether a definition is emitted even if nothing in the module refers to it.
func (m *Module) isRequired(decl ast.Decl) bool {
	attrs := decl.Common().Attrs
	if attrs.Has("used") || attrs.Has("constructor") || attrs.Has("destructor") {
		return true
	}
	v, isVar := decl.(*ast.Var)
	strength := m.strength(decl)
	if !isVar || strength >= strongODR || strength == availableExternally {
		return strength >= strongODR
	}
	if v.Destructor != nil || v.Init == nil || !m.Eval.HasSideEffects(v.Init) {
		return v.Destructor != nil
	}
	_, constant := m.Eval.Initializer(v)
	return !constant
}

// isWorthEmitting leaves out a body that another unit provides, unless it may be inlined.
func (m *Module) isWorthEmitting(f *ast.Func) bool {
	return m.strength(f) != availableExternally || f.Attrs.Has("always_inline") || m.CodeGen.OptLevel > 0 && !f.Attrs.Has("noinline")
}
