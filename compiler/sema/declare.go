package sema

import (
	"cmp"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

type declState struct {
	file   *scope
	scopes map[types.Entity]*scope // of namespaces, records and enums
	vaList types.Type

	// linked holds the functions and variables with C linkage, and those that only a block has declared.
	linked   map[linkedName]found
	defining map[types.Entity]bool // the records and enums whose braces are open
	defaults map[*ast.Var]*defaultArgument
	// tagAttrs holds the attributes of enums and typedefs, and enumerators the constants of each enum.
	tagAttrs    map[types.Entity]ast.Attrs
	enumerators map[*types.Enum][]*ast.Enumerator
	ordinals    map[linkedName]int // how many unnamed types, or locals of one name, an entity has
	tentative   []*ast.Var
	usedAt      source.Pos // of the name being looked up, where a builtin counts as declared
	soleExtern  bool       // inside extern "C" without braces

	pragmaState
	libraryState
}

// A linkedName is a name within a namespace or a function.
type linkedName struct {
	parent types.Entity
	name   string
}

func (c *Checker) startDecls() {
	c.linked, c.defining, c.ordinals = map[linkedName]found{}, map[types.Entity]bool{}, map[linkedName]int{}
	c.tagAttrs, c.enumerators = map[types.Entity]ast.Attrs{}, map[*types.Enum][]*ast.Enumerator{}
	c.enabled, c.declared, c.forced = map[string]bool{}, map[string]bool{}, map[source.Pos]bool{}
	c.contract = c.lang.FPContract
	c.vaList = types.Of(&types.Typedef{Named: types.Named{Name: "__builtin_va_list"}, Type: c.vaListType()})
}

func (c *Checker) finishDecls() {
	for _, v := range c.tentative {
		c.completeTentative(v)
	}
	c.finishPragmas()
	c.warnUnusedGlobals()
}

// decl checks any declaration in the current scope.
func (c *Checker) decl(d syntax.Decl) {
	c.diags.Poll()
	switch d := d.(type) {
	case *syntax.SimpleDecl:
		c.simpleDecl(d)
	case *syntax.FuncDef:
		c.funcDef(d)
	case *syntax.Namespace:
		c.namespaceDef(d)
	case *syntax.NamespaceAlias:
		c.namespaceAlias(d)
	case *syntax.Linkage:
		c.linkageSpec(d)
	case *syntax.Using:
		c.usingDecl(d)
	case *syntax.Alias:
		c.aliasDecl(d)
	case *syntax.StaticAssert:
		c.staticAssert(d)
	case *syntax.Pragma:
		c.pragma(d)
	case *syntax.FileAsm:
		if c.lang.CUDA && c.lang.IsDevice {
			return
		}
		c.unit.Asm = append(c.unit.Asm, d.Text.Value)
	case *syntax.Template, *syntax.Instantiation:
		c.templateDecl(d)
	}
}

// simpleDecl returns the local variables that it declares.
func (c *Checker) simpleDecl(decl *syntax.SimpleDecl) (locals []*ast.Var) {
	if isGuide(decl) {
		c.deductionGuide(nil, decl)
		return nil
	}
	spec, decl := c.deducingSpecifiers(decl)
	if len(decl.Declarators) == 0 {
		if v := c.tagOnly(spec); v != nil && v.Kind == ast.LocalVar {
			locals = append(locals, v)
		}
	}
	if spec.Friend != source.NoPos {
		c.report(spec.Friend, diag.FriendOutsideClass)
	}
	var firstDeduced *ast.Var
	for _, written := range decl.Declarators {
		switch d := c.declarator(spec, written); {
		case d.Bindings != nil:
			locals = append(locals, c.structuredBinding(d))
		case d.name == "":
			if !d.broken {
				c.report(spec.Begin, diag.DeclaratorNeedsName, spec.Range)
			}
		case spec.storage == "typedef":
			c.declareTypedef(d)
		case d.typ.IsFunc():
			c.funcDecl(d)
		default:
			v := c.declareVar(d, c.newVar(d))
			if c.initializeVar(d, v); v.Kind == ast.LocalVar {
				locals = append(locals, v)
			}
			if types.Is[*types.Auto](spec.typ) && len(d.Chunks) == 0 && !v.Invalid {
				firstDeduced = cmp.Or(firstDeduced, v)
				c.checkDeducedAlike(spec, firstDeduced, v)
			}
		}
	}
	return locals
}

// checkDeducedAlike requires the variables of one declaration with auto to agree on what it stands for.
func (c *Checker) checkDeducedAlike(spec *specified, first, v *ast.Var) {
	if !types.SameUnqualified(first.Type, v.Type) {
		c.report(spec.typePos(), diag.AutoDeducedUnalike, first.Type.Unqualified(), first, v.Type.Unqualified(), v)
	}
}

func (c *Checker) rejectFunctionSpecifiers(spec *specified) {
	if spec.Inline != 0 && (!c.lang.IsCXX() || c.scope.isLocal() || spec.storage == "typedef") {
		c.report(spec.Inline, diag.InlineNonFunction, c.lang.CPlusPlus >= 2017)
	}
	if spec.Virtual != 0 {
		c.report(spec.Virtual, diag.VirtualNonFunction)
	}
	if spec.Explicit != 0 {
		c.report(spec.Explicit, diag.ExplicitNonFunction)
	}
	if spec.Noreturn != 0 {
		c.report(spec.Noreturn, diag.NoreturnNonFunction)
	}
}

// maxTypedefChain bounds the typedefs of typedefs, since every question about a type looks through them.
const maxTypedefChain = 1024

// newTypedef builds a typedef, and enters it nowhere. Its Type is invalid after an error.
func (c *Checker) newTypedef(d *declared) *types.Typedef {
	c.rejectFunctionSpecifiers(d.spec)
	if d.Init.Style != syntax.NoInit {
		c.report(d.Pos, diag.IllegalInitializer)
	}
	if isVariablyModified(d.typ) && !d.in.isLocal() {
		c.rejectVariableLength(d)
	}
	if len(typedefsOf(d.typ)) >= maxTypedefChain {
		c.diags.NotImplemented(d.Pos, "a chain of more than %d typedefs", maxTypedefChain)
	}
	t := &types.Typedef{Named: types.Named{Name: d.name, Pos: d.Pos, Parent: d.in.entity()}, Type: d.typ}
	if attrs := c.declAttrs(d.attrs, t); len(attrs) > 0 {
		c.tagAttrs[t] = attrs
		t.Align, t.MayAlias = writtenAlignment(attrs), attrs.Has("may_alias")
		c.noteTransparency(d.typ, attrs)
	}
	if c.checkAccessQualifiers(d); d.broken {
		t.Type = types.Type{}
	}
	nameForLinkage(t)
	return t
}

// nameForLinkage lets the first typedef of an unnamed record or enum stand for it.
func nameForLinkage(t *types.Typedef) {
	written, ok := t.Type.Node.(*types.Written)
	if !ok || written.Hides || t.Type.Local != (types.Quals{}) {
		return
	}
	switch tag := written.Type.Node.(type) {
	case *types.Record:
		if tag.Name == "" && tag.TypedefName == "" {
			tag.TypedefName, written.Text = t.Name, tag.Tag.String()+" "+t.Name
		}
	case *types.Enum:
		if tag.Name == "" && tag.TypedefName == "" {
			tag.TypedefName, written.Text = t.Name, "enum "+t.Name
		}
	}
}

// declareTypedef builds a typedef and enters it.
func (c *Checker) declareTypedef(d *declared) *types.Typedef {
	t := c.newTypedef(d)
	c.usedAt = d.Pos
	previous := c.declaredIn(d.in, d.name, ordinaryNames)
	if _, isLibrary := c.onDemand[d.name]; isLibrary && d.in == c.file && !c.lang.IsCXX() {
		c.hideLibrary(d.name)
		previous = nil
	}
	if len(previous) > 0 && t.Type.Valid() && !c.allowsRetypedef(t, previous[0]) {
		return t
	}
	d.in.set(d.name, found{t})
	return t
}

func (c *Checker) allowsRetypedef(t *types.Typedef, old types.Entity) bool {
	earlier := c.typeNamedBy(t.Pos, old)
	oldTypedef, wasTypedef := old.(*types.Typedef)
	if wasTypedef {
		if earlier = oldTypedef.Type; !earlier.Valid() {
			return true
		}
	}
	switch {
	case !earlier.Valid():
		c.reportOtherKind(&t.Named, old)
		return false
	case !types.Same(t.Type, earlier):
		c.report(t.Pos, diag.TypedefConflict, t.Type, earlier)
		c.notePrevious(old, diag.PreviousDefinition)
		return false
	case c.lang.IsCXX() && wasTypedef && c.scope.kind == classScope:
		c.report(t.Pos, diag.Redefinition, t)
		c.notePrevious(old, diag.PreviousDefinition)
	case !c.lang.IsCXX() && c.lang.C < 2011 && !c.inSystemHeader(old.Naming().Pos):
		c.report(t.Pos, diag.TypedefRedefinition, t)
		c.notePrevious(old, diag.PreviousDefinition)
	}
	return true
}

// inSystemHeader reports whether pos is in a system header, or nowhere, as for what is predeclared.
func (c *Checker) inSystemHeader(pos source.Pos) bool {
	f := c.diags.Files.File(pos)
	return f == nil || f.System
}

// notePrevious points at an earlier declaration, if it was written anywhere.
func (c *Checker) notePrevious(old types.Entity, note diag.Note) {
	if pos := old.Naming().Pos; pos != source.NoPos {
		c.report(pos, note)
	}
}

func (c *Checker) reportOtherKind(n *types.Named, old types.Entity) {
	c.report(n.Pos, diag.RedefinitionKind, diag.Name(n.Name))
	c.notePrevious(old, diag.PreviousDefinition)
}

func (c *Checker) aliasDecl(alias *syntax.Alias) {
	d := c.declarator(c.specifiers(alias.Type.Spec), &syntax.InitDeclarator{Declarator: alias.Type.Declarator})
	declarator := *d.Declarator
	declarator.Pos = alias.Name.Pos
	d.Declarator, d.name, d.attrs = &declarator, alias.Name.Name, append(d.attrs, alias.Attrs...)
	d.typ = d.orStandIn(c.typeAttrs(d.typ, alias.Attrs))
	c.declareTypedef(d)
}

func (c *Checker) rejectVariableLength(d *declared) {
	if d.typ.IsArray() {
		c.fail(d, d.Pos, diag.VLAAtFileScope)
	} else {
		c.fail(d, d.Pos, diag.VariablyModifiedAtFileScope)
	}
}

func (c *Checker) staticAssert(d *syntax.StaticAssert) {
	if d.Message == nil && c.lang.IsCXX() && c.lang.CPlusPlus < 2017 && !c.inInstantiation() {
		c.report(d.Cond.Span().End, diag.BareStaticAssert)
	}
	cond := c.constantExpr(d.Cond)
	if c.dependent {
		return
	}
	if c.lang.IsCXX() {
		cond = c.condition(cond)
	}
	value, ok := c.intConstant(cond, diag.StaticAssertNotConstant)
	if !ok || value != 0 {
		return
	}
	message := ""
	if d.Message != nil {
		message = ": " + d.Message.Value
	}
	failed := c.failedTerm(cond)
	at := failed.Info()
	if _, isLiteral := failed.(*ast.IntLit); isLiteral && !failed.(*ast.IntLit).Computed {
		c.report(at.Begin, diag.StaticAssertFailed, message, at.Range)
		return
	}
	c.report(at.Begin, diag.StaticAssertRequirement, c.sourceText(at.Range), message, at.Range)
	c.noteComparedValues(failed)
}

// failedTerm returns the first operand of a chain of && that is false.
func (c *Checker) failedTerm(cond ast.Expr) ast.Expr {
	cond = ast.Bare(cond)
	and, ok := cond.(*ast.Binary)
	if !ok || and.Op != "&&" {
		return cond
	}
	if holds, _ := c.eval.Bool(and.X); !holds {
		return c.failedTerm(and.X)
	}
	return c.failedTerm(and.Y)
}

func (c *Checker) noteComparedValues(e ast.Expr) {
	b, ok := e.(*ast.Binary)
	if !ok || b.Op == lang.Op("||") || isPlainLiteral(b.X) && isPlainLiteral(b.Y) {
		return
	}
	x, xOK := c.eval.Fold(b.X)
	y, yOK := c.eval.Fold(b.Y)
	if xOK && yOK && b.X.Type().IsArithmetic() && !ast.Bare(b.X).Type().IsBool() {
		c.report(b.Pos, diag.ExpressionEvaluatesTo, c.eval.Text(x, b.X.Type()), b.Op, c.eval.Text(y, b.Y.Type()), b.Range)
	}
}

func isPlainLiteral(e ast.Expr) bool {
	switch e := ast.Bare(e).(type) {
	case *ast.IntLit:
		return !e.Computed
	case *ast.Unary:
		return isPlainLiteral(e.X)
	case *ast.FloatLit:
		return true
	}
	return false
}
