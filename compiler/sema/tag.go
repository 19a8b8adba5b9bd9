package sema

import (
	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// A tagUse is one appearance of struct, union, class or enum with a name.
type tagUse struct {
	keyword  syntax.Ident
	name     *syntax.Name // nil when there is none
	defines  bool
	declares bool // it means a type of the current scope, and not any that is visible
}

func tagNamed(keyword string) types.Tag {
	switch keyword {
	case "union":
		return types.Union
	case "class":
		return types.Class
	}
	return types.Struct
}

// tagKeyword returns the keyword that declared a record or an enum.
func tagKeyword(e types.Entity) string {
	if r, ok := e.(*types.Record); ok {
		return r.Tag.String()
	}
	return "enum"
}

// tagScope returns the scope that a new tag belongs to. Only C++ nests types in
// classes, and only those that are declared there on purpose.
func (c *Checker) tagScope(use tagUse) *scope {
	s := c.scope.home()
	for s.kind == enumScope || s.kind == templateScope || s.kind == classScope && !(c.lang.IsCXX() && use.declares) ||
		s.kind == prototypeScope && c.lang.IsCXX() {
		s = s.parent
	}
	return s
}

// earlierTag returns the record or enum that a use refers to, or nil if it
// introduces one. ok is false after an error that leaves it with no meaning.
func (c *Checker) earlierTag(use tagUse) (tag types.Entity, ok bool) {
	name := use.name
	if name == nil {
		return nil, true
	}
	in, ok := c.qualifier(name)
	switch {
	case !ok:
		return nil, false
	case in == nil && use.declares && !name.HasArgs:
		tag = c.declaredIn(c.tagScope(use), name.Name, tagNames).single()
	default:
		tag = c.find(in, name.Name, tagNames).single()
	}
	if tag == nil && in != nil {
		c.report(name.Pos, diag.NoTagIn, use.keyword.Name, name, in)
		return nil, false
	}
	if tag != nil && name.HasArgs {
		if tag = c.specialize(tag, name.NamePart); tag == nil {
			return nil, false
		}
	}
	return tag, tag == nil || c.checkTagKind(use, tag)
}

func (c *Checker) checkTagKind(use tagUse, tag types.Entity) bool {
	switch tag.(type) {
	case *types.Record, *types.Enum:
		was, is := tagKeyword(tag), use.keyword.Name
		if was == is || was == "struct" && is == "class" || was == "class" && is == "struct" {
			return true
		}
		c.report(use.keyword.Pos, diag.WrongTag, use.name)
		c.report(tag.Naming().Pos, diag.PreviousUse)
	case *types.Typedef:
		if use.declares {
			c.report(use.name.Pos, diag.TagConflictsWithTypedef, use.name)
			c.report(tag.Naming().Pos, diag.EntityDeclaredHere, tag)
		} else {
			c.report(use.name.Pos, diag.TypedefAsTag, use.name, use.keyword.Name)
			c.report(tag.Naming().Pos, diag.ConstDeclaredHere)
		}
	default:
		if !use.declares {
			c.diags.NotImplemented(use.name.Pos, "'%s' before the name of a template or its parameter", use.keyword.Name)
		}
		c.reportOtherKind(&types.Named{Name: use.name.Name, Pos: use.name.Pos}, tag)
	}
	return false
}

// allowsDefinition reports whether a tag is still to be defined, with an error if not.
func (c *Checker) allowsDefinition(use tagUse, tag types.Entity, defined bool) bool {
	switch {
	case c.defining[tag]:
		c.report(use.name.Pos, diag.NestedRedefinition, tag)
	case defined:
		c.report(use.name.Pos, diag.Redefinition, tag)
	default:
		tag.Naming().Pos = use.name.Pos
		return true
	}
	c.notePrevious(tag, diag.PreviousDefinition)
	return false
}

// tagName names and numbers a new record or enum.
func (c *Checker) tagName(use tagUse) types.Named {
	n := types.Named{Pos: use.keyword.Pos, Parent: c.scope.entity()}
	if use.name != nil {
		n.Name, n.Pos, n.Parent = use.name.Name, use.name.Pos, c.tagScope(use).entity()
	}
	_, inFunction := n.Parent.(*ast.Func)
	if _, inRecord := n.Parent.(*types.Record); inFunction || inRecord && n.Name == "" {
		n.Number = c.nextOrdinal(n.Parent, "tag "+n.Name)
	}
	return n
}

func (c *Checker) enterTag(use tagUse, tag types.Entity) {
	if use.name == nil {
		return
	}
	in := c.tagScope(use)
	if in.addTag(tag); in.kind == prototypeScope {
		c.report(use.name.Pos, diag.TagInPrototype, c.typeNamedBy(use.name.Pos, tag))
	}
}

// elaborated returns the type of a tag as it was written, with its keyword.
func (c *Checker) elaborated(use tagUse, tag types.Entity) types.Type {
	t := types.Of(tag.(types.Node))
	switch {
	case use.name == nil:
		return types.Of(&types.Written{Text: use.keyword.Name + " " + c.printer.Unnamed("", tag), Type: t, Tagged: true})
	case c.lang.IsCXX():
		return c.asWritten(use.keyword.Name+" ", use.name, t)
	}
	return t
}

// tagOnly handles a declaration with no declarators. It returns the variable of an anonymous union outside a class.
func (c *Checker) tagOnly(spec *specified) *ast.Var {
	r := types.As[*types.Record](spec.typ)
	isUnnamedRecord := r != nil && spec.Record != nil && spec.Record.Name == nil
	switch isTag := spec.Record != nil || spec.Enum != nil; {
	case !spec.typ.Valid():
	case spec.storage == "typedef":
		c.report(spec.Begin, diag.TypedefNeedsName, spec.Range)
	case isUnnamedRecord && c.scope.kind == classScope:
		c.warnAnonymousMember(r)
		c.anonymousMember(c.scope.record(), r)
	case isUnnamedRecord && c.lang.IsCXX():
		return c.anonymousVar(spec, r)
	case !isTag || isUnnamedRecord || r != nil && c.scope.kind == classScope && !c.lang.IsCXX():
		c.report(spec.Begin, diag.DeclaresNothing, spec.Range)
	default:
		c.warnIgnoredOnTag(spec)
	}
	return nil
}

// warnIgnoredOnTag reports the specifiers of a declaration that declares only a type.
func (c *Checker) warnIgnoredOnTag(spec *specified) {
	if c.rejectFunctionSpecifiers(spec); spec.Constexpr != source.NoPos {
		c.report(spec.Constexpr, diag.ConstexprTag, tagKeyword(spec.typ.Desugar().Node.(types.Entity)))
	}
	ignored := diag.IgnoredOnTag
	for _, word := range []syntax.Ident{spec.Storage, {Pos: spec.Const, Name: "const"}, {Pos: spec.Volatile, Name: "volatile"}} {
		if word.Pos != source.NoPos {
			c.report(word.Pos, ignored, word.Name)
		}
	}
	tag := spec.typ.Desugar().Node.(types.Entity)
	for _, a := range spec.Attrs {
		c.report(a.Pos, diag.AttrBeforeTag, attrName(a), tagKeyword(tag))
	}
}
