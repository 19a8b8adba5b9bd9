package sema

import (
	"slices"
	"strings"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// isOpenCLHandle reports whether t is one of the types that nothing may point to, hold or return.
func isOpenCLHandle(t types.Type) bool {
	kind := t.Opaque()
	return kind == lang.Image || kind == lang.Pipe || kind == lang.Sampler || isBlockType(t)
}

// withPointeeSpace gives what a pointer or a reference refers to OpenCL's default address space.
func (c *Checker) withPointeeSpace(t types.Type) types.Type {
	if t.Space() != lang.Default || t.Basic() == types.Sampler || types.Is[*types.Auto](t) {
		return t
	}
	return t.InSpace(c.plainPointeeSpace())
}

// withObjectSpace gives a variable's type OpenCL's default address space.
func (c *Checker) withObjectSpace(t types.Type, static bool) types.Type {
	switch {
	case !c.lang.IsOpenCL() || t.Space() != lang.Default || t.Basic() == types.Sampler || t.IsVoid():
		return t
	case t.IsArray():
		array := *types.As[*types.Array](t)
		array.Elem = c.withObjectSpace(t.Elem(), static)
		return types.Of(&array)
	case static && c.hasGlobalVariables():
		return t.InSpace(lang.Global)
	}
	return t.InSpace(lang.Private)
}

func (c *Checker) hasGlobalVariables() bool {
	return c.lang.OpenCL == 200 || c.lang.OpenCL > 200 && c.supports("__opencl_c_program_scope_global_variables")
}

// allowsPointee reports whether a pointer or a reference to t may be formed.
func (c *Checker) allowsPointee(pos source.Pos, t types.Type, reference bool) bool {
	if c.lang.IsOpenCL() && t.IsFunc() && !c.hasExtension("__cl_clang_function_pointers") {
		c.report(pos, diag.OpenCLFunctionPointer, reference)
		return false
	}
	return true
}

func (c *Checker) checkOpenCLStorage(s *specified) {
	lacking := s.storage == "auto" || s.storage == "register" || c.lang.OpenCL < 120 && (s.storage == "static" || s.storage == "extern")
	if lacking && !c.hasExtension("cl_clang_storage_class_specifiers") {
		c.report(s.Storage.Pos, diag.OpenCLUnknownSpecifier, c.openCLVersion(), s.storage, true)
		s.storage = ""
	}
}

// checkOpenCLVarType reports whether a variable may have its type.
func (c *Checker) checkOpenCLVarType(d *declared, v *ast.Var) bool {
	t, kind := v.Type, v.Type.Opaque()
	switch {
	case c.lang.OpenCL == 120 && v.Kind == ast.LocalVar && v.Storage == ast.Static && !c.hasExtension("cl_clang_storage_class_specifiers"):
		c.report(v.Pos, diag.OpenCLStaticLocal)
	case kind == lang.Image || kind == lang.Pipe:
		c.report(v.Pos, diag.OpenCLOnlyParameter, t)
	case (v.Kind == ast.GlobalVar || t.Space() == lang.Constant && v.Storage != ast.Static) && (kind == lang.ReserveID || kind == lang.ClkEvent || kind == lang.Event):
		c.report(v.Pos, diag.OpenCLProgramScopeType, t)
	case !c.allowsIndirections(v.Pos, t):
	case c.isUnusableHalf(t.Innermost()):
		c.report(v.Pos, diag.OpenCLHalfVariable, t)
	case kind == lang.Event && t.Space() != lang.Private:
		c.report(d.spec.Begin, diag.OpenCLEventSpace)
	case kind == lang.Sampler:
		return c.checkSamplerVar(d, v)
	case isBlockType(t) && !t.Quals().Const:
		c.report(v.Pos, diag.InvalidBlockVariable, 0)
	case isBlockType(t) && v.Storage == ast.Extern:
		c.report(v.Pos, diag.OpenCLExternBlock)
	default:
		return true
	}
	return false
}

// allowsIndirections reports whether no level of t leads to a function where that is forbidden.
func (c *Checker) allowsIndirections(pos source.Pos, t types.Type) bool {
	for ; t.IsPointer() || t.IsReference() || types.Is[*types.MemberPointer](t); t = t.Elem() {
		if !c.allowsPointee(pos, t.Elem(), t.IsReference()) {
			return false
		}
	}
	return true
}

func (c *Checker) checkSamplerVar(d *declared, v *ast.Var) bool {
	q, errors := v.Type.Quals(), c.diags.Errors()
	if q.Space == lang.Local || q.Space == lang.Global {
		c.report(v.Pos, diag.OpenCLSamplerSpace)
	}
	if d.in == c.file && q.Space != lang.Constant && !q.Const {
		c.report(v.Pos, diag.OpenCLGlobalSampler)
	}
	return c.diags.Errors() == errors
}

// checkOpenCLVarSpace reports whether a variable may live in its address space.
func (c *Checker) checkOpenCLVarSpace(v *ast.Var) bool {
	space := v.Type.Space()
	word := strings.TrimPrefix(c.printer.Quals(types.Quals{Space: space}), "__")
	misplaced := diag.OpenCLFunctionVariableSpace
	switch {
	case v.Kind == ast.GlobalVar || v.Storage == ast.Static:
		return c.checkStaticSpace(v)
	case space == lang.Private || space == lang.Default:
		return true
	case space == lang.Global:
		c.report(v.Pos, misplaced, 1, word)
	case space != lang.Constant && space != lang.Local:
		c.report(v.Pos, diag.AutomaticAddressSpace, true)
	case c.fn == nil || c.fn.decl.Kind == ast.BlockFunc:
		return true
	case !c.fn.decl.Attrs.Has("kernel"):
		c.report(v.Pos, misplaced, 0, word)
	case c.scope.kind != functionScope:
		c.report(v.Pos, diag.OpenCLNestedSpace, word)
	default:
		return true
	}
	return false
}

func (c *Checker) checkStaticSpace(v *ast.Var) bool {
	space := v.Type.Space()
	if v.Type.Basic() == types.Sampler || space == lang.Constant || space == lang.Global && c.hasGlobalVariables() {
		return true
	}
	what, where := "program scope", "constant"
	if v.Kind == ast.LocalVar {
		what = "static local"
	} else if v.Storage == ast.Extern {
		what = "extern"
	}
	if c.hasGlobalVariables() {
		where = "global or constant"
	}
	c.report(v.Pos, diag.OpenCLStaticSpace, what, where)
	return false
}

// hasConstantConstructor reports whether an object of type t can be made in the constant address space with no arguments.
func (c *Checker) hasConstantConstructor(t types.Type) bool {
	r := types.As[*types.Record](t)
	return r != nil && slices.ContainsFunc(ast.ClassOf(r).Methods, func(f *ast.Func) bool {
		return f.Kind == ast.Constructor && f.Constexpr && len(f.Params) == 0 && f.Signature().This.Space == lang.Constant
	})
}

// accessOf returns the access that an attribute spells, if it is an access qualifier.
func accessOf(a *syntax.Attr) (lang.Access, bool) {
	for access := lang.ReadOnly; access <= lang.ReadWrite && a.Syntax == syntax.KeywordAttr; access++ {
		if a.Name == access.String() {
			return access, true
		}
	}
	return lang.ReadOnly, false
}

// checkAccessedType checks an access qualifier against the type that it is written on.
func (c *Checker) checkAccessedType(a *syntax.Attr, t types.Type) {
	var earlier lang.Access
	switch n := t.Desugar().Node.(type) {
	case *types.Image:
		earlier = n.Access
	case *types.Pipe:
		earlier = n.Access
	default:
		c.report(a.Pos, diag.AccessOnOtherType)
		return
	}
	if typedef, ok := t.Node.(*types.Typedef); ok {
		c.reportRepeatedAccess(a, earlier.String())
		c.report(typedef.Pos, diag.TypedefAccess, earlier.String())
	}
}

func (c *Checker) reportRepeatedAccess(a *syntax.Attr, earlier string) (same bool) {
	if same = a.Name == earlier; same {
		c.report(a.Pos, diag.DuplicateSpecifier, a.Spelling)
	} else {
		c.report(a.Pos, diag.MultipleAccess)
	}
	return same
}

// checkAccessQualifiers checks the access qualifiers of a parameter or a typedef together.
func (c *Checker) checkAccessQualifiers(d *declared) {
	first := ""
	for _, a := range d.attrs {
		access, ok := accessOf(a)
		isImage := d.typ.Opaque() == lang.Image
		switch {
		case !ok || d.broken || !isImage && d.typ.Opaque() != lang.Pipe:
		case first != "":
			d.broken = !c.reportRepeatedAccess(a, first)
		case d.isParam && access == lang.ReadWrite && !(isImage && c.hasReadWriteImages()):
			c.fail(d, a.Pos, diag.ReadWriteUnsupported, attrName(a), d.typ, isImage)
		default:
			first = a.Name
		}
	}
}

func (c *Checker) hasReadWriteImages() bool {
	return c.lang.OpenCL == 200 || c.lang.OpenCL > 200 && c.supports("__opencl_c_read_write_images")
}
