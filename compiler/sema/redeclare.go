package sema

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/builtin"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// previous returns the declarations that o may redeclare or overload: those in
// its scope, and for a name with linkage also those that are out of sight.
func (c *Checker) previous(d *declared, o *ast.Object) found {
	if d.nameKind() == syntax.ConstructorName && d.in.record() != nil {
		return constructorsIn(d.in.record())
	}
	if c.usedAt = d.Pos; d.in == c.file && d.in.names[o.Name] == nil {
		c.predeclare(o.Name)
	}
	result := d.in.names[o.Name]
	if head := d.in.head; len(result) == 0 && head != nil {
		result = head.names[o.Name]
	}
	if d.in == c.file {
		result = c.displaceLibrary(o, result)
	}
	if len(result) > 0 || d.in.kind == classScope || o.Linkage == ast.NoLinkage {
		return result
	}
	if result = d.in.namespace().names[o.Name]; len(result) > 0 {
		if _, isObject := result[0].(ast.Decl); isObject {
			return result
		}
	}
	return c.linked[linkKey(o)].union(c.linked[linkedName{o.Parent, o.Name}])
}

func constructorsIn(r *types.Record) (result found) {
	for _, m := range ast.ClassOf(r).Methods {
		if m.Kind == ast.Constructor && m.Template == nil {
			result = append(result, m)
		}
	}
	return result
}

func linkKey(o *ast.Object) linkedName {
	if o.ExternC {
		return linkedName{name: o.Name}
	}
	return linkedName{o.Parent, o.Name}
}

// enter makes a function or a variable visible.
func (c *Checker) enter(d *declared, decl ast.Decl) {
	o := decl.Common()
	if o.Linkage != ast.NoLinkage && (d.in.isLocal() || o.ExternC && d.in != c.file) {
		c.linked[linkKey(o)] = c.linked[linkKey(o)].union(found{decl})
	}
	d.in.add(decl)
}

// declareVar merges v into an earlier declaration or enters it in d.in, and returns the one that lives on.
func (c *Checker) declareVar(d *declared, v *ast.Var) *ast.Var {
	previous := c.previous(d, &v.Object)
	if len(previous) == 0 {
		if d.qualified() && !v.Invalid {
			c.report(v.Pos, diag.NoMember, v, d.in)
			v.Invalid = true
		} else if !d.qualified() {
			c.enter(d, v)
		}
		return v
	}
	old, isVar := previous[0].(*ast.Var)
	switch {
	case v.Invalid:
		return v
	case !isVar:
		c.reportOtherKind(&v.Named, previous[0])
	case old.Invalid:
		d.in.set(v.Name, found{v})
		return v
	case c.allowsRedeclaredVar(d, v, old):
		c.mergeObject(&old.Object, &v.Object)
		if d.spec.storage != "extern" && old.Storage == ast.Extern {
			old.Storage = v.Storage
		}
		c.enter(d, old)
		return old
	}
	v.Invalid = true
	return v
}

// allowsRedeclaredVar reports whether v declares old again, and if so gives v the type that both have.
func (c *Checker) allowsRedeclaredVar(d *declared, v, old *ast.Var) bool {
	merged := c.mergedType(old.Type, v.Type)
	switch isMember := d.in.kind == classScope; {
	case isMember && !d.qualified():
		c.report(v.Pos, diag.DuplicateMember, v)
		c.notePrevious(old, diag.PreviousDeclaration)
		return false
	case !merged.Valid():
		c.report(v.Pos, diag.RedefinitionType, v, v.Type, old.Type, v.Storage != ast.Extern)
	case v.Storage == ast.Static && old.Linkage == ast.External && !isMember:
		c.report(v.Pos, diag.StaticAfterNonStatic, v)
	case v.Storage == ast.NoStorage && old.Storage == ast.Static && v.Kind == ast.GlobalVar && !isMember:
		c.report(v.Pos, diag.NonStaticAfterStatic, v)
	case v.Kind == ast.GlobalVar && old.Kind != ast.GlobalVar:
		c.report(v.Pos, diag.ExternAfterNonExtern, v)
	case v.Kind != ast.GlobalVar && old.Kind == ast.GlobalVar:
		c.report(v.Pos, diag.NonExternAfterExtern, v)
	case v.Kind != ast.GlobalVar:
		c.report(v.Pos, diag.Redefinition, v)
	default:
		v.Type = merged
		return true
	}
	if old.Defined && (old.DefinedAt == old.Pos || old.Storage != ast.Extern) {
		c.notePrevious(old, diag.PreviousDefinition)
	} else {
		c.notePrevious(old, diag.PreviousDeclaration)
	}
	return false
}

// mergedType returns the type of an entity that was declared with both, or the zero Type if they conflict.
func (c *Checker) mergedType(old, t types.Type) types.Type {
	switch x, y := types.As[*types.Array](old), types.As[*types.Array](t); {
	case types.Same(old, t):
		return t
	case hasAuto(t):
		return old
	case !c.lang.IsCXX():
		return c.composite(old, t)
	case x == nil || y == nil || !types.Same(old.Elem(), t.Elem()):
	case x.Len == types.Unbounded:
		return t
	case y.Len == types.Unbounded:
		return old
	}
	return types.Type{}
}

// mergeObject adds what a redeclaration says to the first declaration.
func (c *Checker) mergeObject(old, o *ast.Object) {
	for _, a := range o.Attrs {
		if earlier := old.Attrs.Get(a.Name); earlier == nil && old.DefinedAt != source.NoPos && !a.Implicit && !isLateAttr(a) {
			c.report(a.Pos, diag.AttrAfterDefinition)
			c.report(old.DefinedAt, diag.PreviousDefinition)
		} else if c.compatibleAttr(a, old.Attrs) {
			old.Attrs = withAttrs(old.Attrs, a)
		}
	}
	old.Pos, old.Type, old.Implicit = o.Pos, o.Type, false
	old.Inline, old.Constexpr = old.Inline || o.Inline, old.Constexpr || o.Constexpr
	if o.AsmLabel != "" {
		old.AsmLabel = o.AsmLabel
	}
}

// withAttrs returns attrs and then more, with no attribute that a later one repeats.
func withAttrs(attrs ast.Attrs, more ...*ast.Attr) ast.Attrs {
	return append(slices.DeleteFunc(slices.Clone(attrs), func(a *ast.Attr) bool {
		later := ast.Attrs(more).Get(a.Name)
		return later != nil && later.Text == a.Text && later.Implicit == a.Implicit && slices.Equal(later.Ints, a.Ints)
	}), more...)
}

func isLateAttr(a *ast.Attr) bool { return a.Name == "noreturn" || a.Name == "used" }

// declareFunc merges f into an earlier declaration or enters it in d.in, and returns the one that lives on.
// A new member joins its class's Methods, which is the only place for a constructor.
func (c *Checker) declareFunc(d *declared, f *ast.Func, defines bool) *ast.Func {
	if d.Name != nil && d.Name.HasArgs && d.Name.Kind == syntax.PlainName {
		c.report(f.Pos, diag.SpecializationNeedsHeader)
		f.Invalid = true
		return f
	}
	previous := c.previous(d, &f.Object)
	if len(previous) > 0 && !overloads(previous[0]) {
		if !f.Invalid {
			c.reportOtherKind(&f.Named, previous[0])
		}
		f.Invalid = true
		return f
	}
	if defines {
		f.DefinedAt = f.Pos
	}
	c.setInlineOnly(d, f)
	if old := c.redeclared(d, f, previous); old != nil {
		if f.Invalid = f.Invalid || !c.allowsRedeclaredFunc(d, f, old); f.Invalid {
			return f
		}
		c.mergeFunc(old, f)
		f = old
	} else if !c.addFunc(d, f, previous) {
		return f
	}
	if f.Kind != ast.Constructor {
		c.enter(d, f)
	}
	c.applyPragmaVisibility(&f.Object)
	c.checkDefaults(f)
	return f
}

// setInlineOnly notes whether this declaration, taken alone, provides no external symbol.
func (c *Checker) setInlineOnly(d *declared, f *ast.Func) {
	gnu := f.Attrs.Has("gnu_inline") || c.lang.C != 0 && c.lang.C < 1999
	if gnu && c.lang.IsCXX() {
		f.InlineOnly = f.Inline
	} else if !c.lang.IsCXX() && f.Storage != ast.Static {
		f.InlineOnly = f.Inline && gnu == (f.Storage == ast.Extern) || d.in.isLocal() || gnu && !f.Inline
	}
	f.InlineOnly = f.InlineOnly && f.Inline
}

// redeclared returns the function among previous that f declares again, or nil.
func (c *Checker) redeclared(d *declared, f *ast.Func, previous found) *ast.Func {
	for _, e := range previous {
		old, ok := e.(*ast.Func)
		switch {
		case !ok || !c.redeclares(f, old):
		case old.Invalid, old.Parent != f.Parent && old.Record() != nil:
			// An invalid declaration, or a base's that a using-declaration brought, gives way.
			d.in.set(f.Name, slices.DeleteFunc(slices.Clone(d.in.names[f.Name]), func(other types.Entity) bool { return other == e }))
		default:
			return old
		}
	}
	return nil
}

// redeclares reports whether two functions of one name cannot be told apart.
func (c *Checker) redeclares(f, old *ast.Func) bool {
	if !c.lang.IsCXX() && !f.Attrs.Has("overloadable") && !old.Attrs.Has("overloadable") {
		return true
	}
	if c.lang.CUDA && f.Side != old.Side && f.Kind != ast.Destructor && old.Builtin == nil {
		return false
	}
	return sameSignature(f, old) && !(old.Builtin != nil && c.lang.CUDA && f.Side != old.Side)
}

func sameSignature(f, g *ast.Func) bool {
	x, y := *f.Signature(), *g.Signature()
	if !f.HasThis() || !g.HasThis() {
		x.This, y.This = types.Quals{}, types.Quals{}
	}
	return x.SameParams(&y)
}

// addFunc accepts a function that redeclares none, and reports whether it can be entered.
func (c *Checker) addFunc(d *declared, f *ast.Func, previous found) bool {
	if d.qualified() {
		if !f.Invalid {
			c.report(f.Pos, diag.OutOfLineMismatch, f, d.in, f.DefinedAt != source.NoPos)
			if r := d.in.record(); r != nil {
				c.report(r.Pos, diag.DefinedHere, r.Name)
			}
			c.noteNearMatches(f, previous)
		}
		f.Invalid = true
		return false
	}
	for _, e := range slices.Backward(previous) {
		if other, ok := e.(*ast.Func); ok && !f.Invalid && !other.Invalid && !c.allowsOverload(f, other) {
			f.Invalid = true
			return false
		}
	}
	if r := f.Record(); r != nil {
		ast.ClassOf(r).Methods = append(ast.ClassOf(r).Methods, f)
	}
	if c.lang.IsCXX() && f.ExternC && !f.Invalid {
		c.warnResultForeignToC(f)
	}
	c.recognizeLibraryFunc(f)
	return true
}

func (c *Checker) allowsOverload(f, other *ast.Func) bool {
	if c.lang.CUDA && sameSignature(f, other) {
		return other.Builtin != nil || c.allowsSideOverload(f, other)
	}
	if c.lang.IsCXX() && f.ExternC && other.ExternC && f.Side == other.Side && !f.Attrs.Has("overloadable") && !other.Attrs.Has("overloadable") && other.Builtin == nil {
		c.report(f.Pos, diag.ConflictingTypes, f)
		c.notePreviousFunc(other)
		return false
	}
	return true
}

// recognizeLibraryFunc ties a declaration of a C library function to its builtin.
func (c *Checker) recognizeLibraryFunc(f *ast.Func) {
	if !f.ExternC || f.Linkage != ast.External || f.Attrs.Has("overloadable") {
		return
	}
	if f.Attrs.Has("device") && !f.Attrs.Has("host") && f.Name != "printf" && f.Name != "malloc" {
		return // the device has no other part of the C library
	}
	b := c.builtinEnv().Lookup(f.Name)
	if b == nil || b.Flags&builtin.Library == 0 || b.Signature == "" {
		return
	}
	known := c.builtinEnv().Parse(b).Func
	if sig := f.Signature(); sig.NoProto || sig.SameParams(known) && types.Same(sig.Result, known.Result) {
		f.Builtin = b
	}
}

func (c *Checker) notePreviousFunc(old *ast.Func) {
	switch {
	case old.Implicit && old.Builtin != nil:
		c.report(old.Pos, diag.BuiltinType, old, old.Type)
	case old.Implicit:
		c.report(old.Pos, diag.PreviousImplicit)
	case old.DefinedAt == old.Pos:
		c.report(old.Pos, diag.PreviousDefinition)
	default:
		c.report(old.Pos, diag.PreviousDeclaration)
	}
}

// allowsRedeclaredFunc reports whether f agrees with old, and if so gives f the type that both have.
func (c *Checker) allowsRedeclaredFunc(d *declared, f, old *ast.Func) bool {
	merged := c.mergedFuncType(old, f)
	switch {
	case f.Storage == ast.Static && old.Linkage == ast.External && old.Record() == nil && old.Builtin == nil:
		c.report(f.Pos, diag.StaticAfterNonStatic, f)
	case !merged.Valid() && !c.lang.IsCXX() && !f.Attrs.Has("overloadable") && slices.ContainsFunc(d.in.names[f.Name], isOverloadable):
		c.report(f.Pos, diag.SeveralUnmarkedOverloads)
		c.report(old.Pos, diag.PreviousOverload, false)
		return false
	case !c.lang.IsCXX() && f.Attrs.Has("overloadable") != old.Attrs.Has("overloadable") && !old.Implicit:
		c.report(f.Pos, diag.OverloadableMismatch, f, old.Attrs.Has("overloadable"))
		c.report(old.Pos, diag.PreviousOverload, old.Attrs.Has("overloadable"))
		return false
	case !merged.Valid() && c.lang.IsCXX() && !types.Same(f.Signature().Result, old.Signature().Result):
		c.report(f.Pos, diag.ResultOnlyOverload, d.qualified(), qualifiedName{f})
	case !merged.Valid():
		c.report(f.Pos, diag.ConflictingTypes, f)
	case old.Record() != nil && !d.qualified() && !old.Implicit:
		c.report(f.Pos, diag.MemberRedeclared, max(0, slices.Index([]ast.FuncKind{ast.Method, ast.Constructor, ast.Destructor}, f.Kind)))
	case c.lang.IsCXX() && f.ExternC && !old.ExternC && old.Linkage == ast.External:
		c.report(f.Pos, diag.LanguageLinkage, f)
	case f.Constexpr != old.Constexpr && !old.Implicit:
		c.report(f.Pos, diag.ConstexprMismatch, f, f.Constexpr)
		c.notePrevious(old, diag.PreviousDeclaration)
		return false
	case f.DefinedAt != source.NoPos && old.DefinedAt != source.NoPos:
		c.report(f.Pos, diag.Redefinition, f)
		c.report(old.DefinedAt, diag.PreviousDefinition)
		return false
	case f.DefinedAt != source.NoPos && old.Builtin != nil && old.Builtin.Flags&builtin.Library == 0:
		c.report(f.Pos, diag.BuiltinDefinition, f)
		return false
	default:
		f.Type = merged
		return true
	}
	c.notePreviousFunc(old)
	return false
}

func (c *Checker) mergedFuncType(old, f *ast.Func) types.Type {
	earlier, sig := old.Signature(), *f.Signature()
	sig.NoReturn, sig.NoExcept, sig.This = sig.NoReturn || earlier.NoReturn, earlier.NoExcept, earlier.This
	if sig.Conv == "" {
		sig.Conv = earlier.Conv
	}
	if hasAuto(sig.Result) && old.Body != nil {
		sig.Result = earlier.Result
	}
	if old.Implicit && old.Builtin != nil && old.Builtin.Signature == "" {
		return f.Type
	}
	if t := types.Of(&sig); types.Same(old.Type, t) {
		return t
	} else if !c.lang.IsCXX() {
		return c.composite(old.Type, t)
	}
	return types.Type{}
}

func (c *Checker) mergeFunc(old, f *ast.Func) {
	c.inheritDefaults(old.Params, f.Params)
	for i, p := range f.Params[:min(len(f.Params), len(old.Params))] {
		p.Attrs = withAttrs(old.Params[i].Attrs, p.Attrs...)
	}
	if gnu := old.Attrs.Has("gnu_inline") || f.Attrs.Has("gnu_inline"); gnu {
		old.InlineOnly = old.InlineOnly || f.InlineOnly
	} else {
		old.InlineOnly = old.InlineOnly && f.InlineOnly
	}
	c.mergeObject(&old.Object, &f.Object)
	old.InlineWritten = old.InlineWritten || f.InlineWritten
	if old.DefinedAt == source.NoPos && (f.DefinedAt != source.NoPos || len(f.Params) >= len(old.Params)) {
		old.Params, old.DefinedAt = f.Params, f.DefinedAt
	}
}

func isOverloadable(e types.Entity) bool {
	f, ok := e.(*ast.Func)
	return ok && f.Attrs.Has("overloadable")
}

// noteNearMatches points at the declarations that an out-of-line one may have meant.
func (c *Checker) noteNearMatches(f *ast.Func, previous found) {
	for _, e := range previous {
		old, ok := e.(*ast.Func)
		if !ok || old.Record() == nil || !slices.EqualFunc(f.Signature().Params, old.Signature().Params, types.SameUnqualified) {
			continue
		}
		if isConst := old.Signature().This.Const; isConst != f.Signature().This.Const {
			c.report(old.Pos, diag.MemberConstMismatch, isConst)
		} else {
			c.report(old.Pos, diag.MemberNearlyMatches)
		}
	}
}
