package parse

import (
	"fmt"
	"slices"

	"golit/compiler/diag"
	"golit/compiler/lex"
	"golit/compiler/source"
	"golit/compiler/syntax"
)

// specifiers are a DeclSpec, with what the parser knows of the type that they name.
type specifiers struct {
	isGuide bool // they end before the name of a deduction guide
	syntax.DeclSpec
	named   meaning
	unknown bool // its Name is not a type's, which will draw an error
}

// A place is where a list of specifiers stands.
type place uint8

const (
	inDeclaration place = iota
	inParameter
	inTypeName
	inTrailingType // a "{" or ":" after "struct S" does not define it
)

func (p *parser) newSpecifiers() *specifiers {
	return &specifiers{DeclSpec: syntax.DeclSpec{Range: source.Range{Begin: p.tok.Pos, End: p.tok.Pos}}}
}

// typeSpelling names the specifier that gives the type, or is empty.
func (s *specifiers) typeSpelling() string {
	switch {
	case s.Name != nil:
		return "type-name"
	case s.Record != nil:
		return s.Record.Keyword.Name
	case s.Enum != nil:
		return "enum"
	case s.Typeof != nil:
		return choose(s.Typeof.Keyword.Name == "typeof", "typeof", "(decltype)")
	case s.Atomic != nil:
		return "_Atomic"
	}
	return s.Keyword.Name
}

func (s *specifiers) hasType() bool {
	return s.Invalid || s.typeSpelling() != "" || s.Sign.Name != "" || s.Width.Name != "" || s.Complex != source.NoPos
}

// specifiers = {storage-class | qualifier | type-specifier | attribute}
func (p *parser) specifiers(where place) *specifiers {
	defer p.leave(p.descend())
	s := p.newSpecifiers()
	for p.specifier(s, where) {
		if s.End = p.prev.Pos; where == inDeclaration && p.endsTagDefinition(s) {
			break
		}
	}
	p.checkModifiers(s)
	return s
}

// checkModifiers drops a sign, a width or _Complex that the type cannot have.
func (p *parser) checkModifiers(s *specifiers) {
	base := s.typeSpelling()
	if base == "" || base == "int" || s.unknown {
		return
	}
	if s.Sign.Name != "" && !slices.Contains([]string{"char", "__int128", "_BitInt", "wchar_t"}, base) {
		p.report(s.Sign.Pos, diag.InvalidSign, base)
		s.Sign = syntax.Ident{}
	}
	if s.Width.Name != "" && (base != "double" || s.Width.Name != "long") {
		p.report(s.Width.Pos, diag.InvalidModifier, s.Width.Name, base)
		s.DeclSpec = syntax.DeclSpec{Range: s.Range, Storage: s.Storage, Qualifiers: s.Qualifiers, Width: s.Width}
	}
	if s.Complex != source.NoPos && (base == "bool" || base == "void" || base == "half" || s.Keyword.Name == "") {
		p.report(s.Complex, diag.InvalidModifier, "_Complex", base)
		s.Complex = source.NoPos
	}
}

// specifier reads one specifier, if one comes next.
func (p *parser) specifier(s *specifiers, where place) bool {
	switch {
	case p.is("pipe") && p.lang.IsOpenCL() && p.lang.OpenCL < 200 && !p.pipeSeen:
		p.pipeSeen = true
		return false
	case p.startsName(p.at):
		return !s.hasType() && (s.Pipe == source.NoPos || p.startsSpecifiers()) && p.namedType(s, where)
	case p.is("pipe") && p.tok.role != noRole:
		p.pipeSpecifier(s)
	case p.is("auto") && p.cxx && p.peek(1).role == typeWord:
		if !p.lang.IsOpenCL() && p.tok.role == typeWord {
			p.report(p.tok.Pos, diag.AutoStorageClass)
		}
		p.setOnce(&s.Storage)
	case p.is("_Atomic") && p.peek(1).Text == "(":
		p.setType(s, p.tok.Pos, func() {
			p.c11Keyword()
			b := p.open()
			s.Atomic = p.typeName()
			p.close(b)
		})
	case p.tok.role == storageWord:
		p.setOnce(&s.Storage)
	case p.tok.role == functionWord:
		p.functionSpecifier(s)
	case p.tok.role == typeWord:
		p.typeKeyword(s)
	case p.tok.role == compoundType:
		p.compoundType(s, where)
	case p.tok.role == uncovered:
		p.notImplemented(p.tok.Text)
	default:
		return p.qualifier(&s.Qualifiers)
	}
	return true
}

func (p *parser) pipeSpecifier(s *specifiers) {
	switch {
	case !p.lang.Pipes:
		p.unsupportedQualifier()
		s.Invalid = s.Invalid || !s.hasType() && p.peek(1).role < typeWord
	case s.typeSpelling() != "":
		p.report(p.tok.Pos, diag.SpecifierConflict, s.typeSpelling())
	default:
		s.Pipe = p.tok.Pos
	}
	p.next()
}

// c11Keyword passes a keyword that C11 introduced, if it has its reserved spelling.
func (p *parser) c11Keyword() token {
	if w := p.tok.written; p.lang.C < 2011 && w[0] == '_' && w[1] != '_' {
		p.report(p.tok.Pos, diag.C11Keyword, w)
	}
	return p.next()
}

// qualifier reads one qualifier or attribute specifier, if one comes next.
func (p *parser) qualifier(q *syntax.Qualifiers) bool {
	switch {
	case p.is("const"):
		p.mark(&q.Const)
	case p.is("volatile"):
		p.mark(&q.Volatile)
	case p.tok.role == qualifierWord && p.is("restrict"):
		p.mark(&q.Restrict)
	case p.tok.role == qualifierWord && p.is("_Atomic"):
		p.mark(&q.AtomicQual)
	case p.tok.role == spaceWord:
		if p.is("__generic") && !p.lang.GenericAddressSpace {
			p.unsupportedQualifier()
			p.next()
			break
		}
		q.Attrs = append(q.Attrs, p.keywordAttribute())
	default:
		return p.attribute(&q.Attrs)
	}
	return true
}

func (p *parser) qualifiers(q *syntax.Qualifiers) {
	for p.qualifier(q) {
	}
}

func (p *parser) unsupportedQualifier() {
	version := fmt.Sprintf("OpenCL C version %d.%d", p.lang.OpenCL/100, p.lang.OpenCL/10%10)
	if p.cxx {
		version = "C++ for OpenCL version " + choose(p.lang.OpenCLCPlusPlus == 100, "1.0", "2021")
	}
	p.report(p.tok.Pos, diag.OpenCLUnknownSpecifier, version, p.tok.written, false)
}

// mark records where a specifier that may be repeated stands.
func (p *parser) mark(pos *source.Pos) {
	if *pos != source.NoPos {
		p.report(p.tok.Pos, diag.DuplicateSpecifier, p.tok.Text)
		p.next()
		return
	}
	*pos = p.c11Keyword().Pos
}

// setOnce records a specifier that excludes the others of its sort.
func (p *parser) setOnce(slot *syntax.Ident) {
	switch id := p.ident(); slot.Name {
	case "":
		*slot = id
	case id.Name:
		p.report(id.Pos, diag.DuplicateSpecifier, id.Name)
	default:
		p.report(id.Pos, diag.SpecifierConflict, slot.Name)
	}
}

func (p *parser) functionSpecifier(s *specifiers) {
	switch p.tok.Text {
	case "inline":
		p.mark(&s.Inline)
	case "constexpr":
		p.mark(&s.Constexpr)
	case "consteval":
		p.mark(&s.Consteval)
	case "thread_local":
		p.mark(&s.ThreadLocal)
	case "friend":
		p.mark(&s.Friend)
	case "_Noreturn":
		p.mark(&s.Noreturn)
	case "explicit":
		if p.mark(&s.Explicit); p.is("(") {
			p.notImplemented("explicit(bool)")
		}
	case "virtual":
		if p.lang.IsOpenCL() && !p.functionPointers {
			p.report(p.next().Pos, diag.OpenCLVirtual)
		} else {
			p.mark(&s.Virtual)
		}
	}
}

func (p *parser) typeKeyword(s *specifiers) {
	switch {
	case p.is("long") && s.Width.Name == "long":
		p.next()
		s.Width.Name = "long long"
	case p.is("__int64"):
		p.setOnce(&s.Width)
		s.Width.Name = "long long"
	case p.isAny("short", "long"):
		p.setOnce(&s.Width)
	case p.isAny("signed", "unsigned"):
		p.setOnce(&s.Sign)
	case p.is("_Complex"):
		s.Complex = p.next().Pos
	case s.unknown:
		p.next()
	case s.typeSpelling() != "":
		p.report(p.next().Pos, diag.SpecifierConflict, s.typeSpelling())
	default:
		s.Keyword = p.ident()
	}
}

// setType calls read, whose type is dropped if there already is one.
func (p *parser) setType(s *specifiers, pos source.Pos, read func()) {
	before := *s
	if read(); before.typeSpelling() != "" {
		p.report(pos, diag.SpecifierConflict, before.typeSpelling())
		*s = before
	}
}

func (p *parser) compoundType(s *specifiers, where place) {
	p.setType(s, p.tok.Pos, func() {
		switch p.tok.Text {
		case "enum":
			p.enumSpecifier(s, where)
		case "typeof", "decltype":
			p.typeofSpecifier(s)
		case "typename":
			p.next()
			p.readNamedType(s, typeOnlyName)
		case "_BitInt":
			s.Keyword = p.ident()
			s.BitInt = p.parenthesised(s.Keyword.Name, p.constantExpr)
		default:
			p.recordSpecifier(s, where)
		}
	})
}

// typeof = ("typeof" | "decltype") "(" (expr | type-name) ")"
func (p *parser) typeofSpecifier(s *specifiers) {
	t := &syntax.Typeof{Keyword: p.ident()}
	switch {
	case t.Keyword.Name == "typeof" && !p.is("("):
		t.Expr = p.unaryExpr()
	case t.Keyword.Name == "typeof" && p.startsTypeName(p.at+1, ")"):
		b := p.open()
		t.Type, s.named = p.typeNameAndMeaning(abstract)
		p.close(b)
	case p.is("(") && p.peek(1).Text == "auto" && p.peek(2).Text == ")":
		b := p.open()
		p.next()
		p.close(b)
		s.Keyword = syntax.Ident{Pos: t.Keyword.Pos, Name: "decltype(auto)"}
		return
	default:
		t.Expr = p.parenthesised(t.Keyword.Name, p.expr)
	}
	s.Typeof = t
}

// namedType reads a name if it is, or can only be meant as, a type.
func (p *parser) namedType(s *specifiers, where place) bool {
	r := p.resolve(p.at)
	if r.special || where == inDeclaration && p.startsConstructor() || !r.isType && (p.endsDeclaratorName(r, where) || s.Pipe != source.NoPos && p.text(r.end) == ")") {
		return false
	}
	if !r.found && p.correctKeyword(typeKeywords, diag.UnknownTypeWithSuggestion) {
		return true
	}
	if r.isTemplate && where == inDeclaration && p.text(r.end) == "(" && p.text(p.skipGroup(r.end)) == "->" {
		s.isGuide = true
		return false
	}
	if p.readNamedType(s, anyName); where == inDeclaration && s.Name != nil {
		p.checkTypename(s.Name)
	}
	return true
}

// checkTypename reports a declaration whose type is a member of a template's parameter, with no "typename" before it.
func (p *parser) checkTypename(name *syntax.Name) {
	if len(name.Qualifier) != 1 || name.Global || name.HasArgs || name.Qualifier[0].HasArgs {
		return
	}
	owner, s := name.Qualifier[0].Name, p.scope
	for s != nil && !s.names[owner].isType && !s.tags[owner].isType {
		s = s.parent
	}
	switch home, _ := p.home(); {
	case s == nil || s.kind != templateScope:
	case home.kind == blockScope:
		p.report(name.Begin, diag.MissingTypename, owner, name.Name)
	case p.lang.CPlusPlus < 2020:
		p.report(name.Begin, diag.ImplicitTypename, owner, name.Name)
	}
}

func (p *parser) readNamedType(s *specifiers, use nameUse) {
	name, r := p.name(use)
	s.Name, s.named, s.Invalid = name, r.meaning, name == nil
	s.unknown = name != nil && name.IsSimple() && !r.isType
}

func (p *parser) startsConstructor() bool {
	class, _ := p.home()
	return class.name == p.tok.Text && p.peek(1).Text == "(" && p.peek(2).Text != "(" && !p.isPointerOperator(p.at+2)
}

// endsDeclaratorName reports whether a name that is not a type is being declared, with no type written.
func (p *parser) endsDeclaratorName(r resolution, where place) bool {
	if where >= inTypeName || p.cxx && where == inParameter {
		return false
	}
	switch p.text(r.end) {
	case "(":
		return !p.cxx || !p.isPointerOperator(r.end+1)
	case "[", ";", ",", "=", "asm", "{":
		return true
	case ")", ":":
		return !p.cxx
	}
	return false
}

// type-name = specifiers abstract-declarator
func (p *parser) typeName() *syntax.TypeName { return p.typeNameWith(abstract) }

func (p *parser) typeNameWith(naming naming) *syntax.TypeName {
	t, _ := p.typeNameAndMeaning(naming)
	return t
}

func (p *parser) typeNameAndMeaning(naming naming) (*syntax.TypeName, meaning) {
	s := p.typeSpecifiers(inTypeName)
	d := p.declarator(naming)
	return &syntax.TypeName{Range: p.since(s.Begin), Spec: &s.DeclSpec, Declarator: d}, s.meaningOf(d)
}

// typeSpecifiers reads the specifiers of a type name, which may only give a type.
func (p *parser) typeSpecifiers(where place) *specifiers {
	start := p.at
	s := p.specifiers(where)
	if p.at == start || p.cxx && !s.hasType() {
		p.expected("a type")
		s.Invalid, p.doomed = true, true
	}
	p.dropStorage(s)
	return s
}

func (p *parser) dropStorage(s *specifiers) {
	if s.Storage.Name != "" {
		p.report(s.Storage.Pos, diag.SpecifierNotAllowed, "storage class")
	}
	if s.Inline != source.NoPos {
		p.report(s.Inline, diag.SpecifierNotAllowed, "function specifier")
	}
	s.Storage, s.Inline = syntax.Ident{}, source.NoPos
}

// bareType makes a type name of specifiers alone.
func (p *parser) bareType(s *specifiers) *syntax.TypeName {
	s.End = p.prev.Pos
	return &syntax.TypeName{Range: s.Range, Spec: &s.DeclSpec, Declarator: &syntax.Declarator{Range: s.Range, Pos: p.tok.Pos}}
}

// startsSpecifiers reports whether the current token starts a declaration's specifiers.
func (p *parser) startsSpecifiers() bool {
	return p.tok.role >= storageWord || p.tok.Kind == lex.Ident && p.resolve(p.at).isType
}
