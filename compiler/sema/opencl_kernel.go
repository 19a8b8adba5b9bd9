package sema

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/target"
	"golit/compiler/types"
)

// checkOpenCLFunc applies OpenCL's rules to the declaration of a function.
func (c *Checker) checkOpenCLFunc(d *declared, f *ast.Func) {
	if f.Signature().Result.Space() != lang.Default {
		c.fail(d, f.Pos, diag.ResultAddressSpace)
	}
	for _, p := range f.Params {
		if pipe := types.As[*types.Pipe](p.Type); pipe != nil && (pipe.Elem.IsPointer() || pipe.Elem.IsReference()) {
			c.fail(d, p.Pos, diag.PipeOfReference)
		}
	}
	if !f.Attrs.Has("kernel") {
		return
	}
	if f.Record() == nil {
		f.ExternC = true
	}
	if f.Storage == ast.Static {
		c.fail(d, f.Pos, diag.StaticKernel)
	}
	if !f.Signature().Result.IsVoid() {
		c.fail(d, f.Pos, diag.KernelResult)
	}
	for _, p := range f.Params {
		c.checkKernelParam(d, p)
	}
	if f.Record() != nil {
		c.fail(d, f.Pos, diag.MemberKernel)
	}
	if c.scope.kind == templateScope {
		c.fail(d, f.Pos, diag.TemplateKernel)
	}
}

// A kernelParamClass says whether and how a type can cross from the host to a kernel.
type kernelParamClass uint8

const (
	plainParam     kernelParamClass = iota
	recordParam                     // depends on its fields
	forbiddenParam                  // its size or meaning differs on the host
	pointerParam                    // fine on its own, and not inside a record
	nestedPointerParam
	privatePointerParam // points to memory that the host cannot provide
)

func (c *Checker) classifyKernelParam(t types.Type) kernelParamClass {
	switch kind := t.Opaque(); {
	case t.IsPointer() || t.IsReference():
		return c.classifyKernelPointer(t.Elem())
	case isSizeTypedef(t), t.IsBool(), kind == lang.Event, kind == lang.ReserveID, c.isUnusableHalf(t):
		return forbiddenParam
	case kind == lang.Image:
		return pointerParam
	case t.IsArray():
		return c.classifyKernelParam(t.Innermost())
	case !t.IsRecord():
		return plainParam
	case c.needsPortableParams() && !c.isPOD(t):
		return forbiddenParam
	}
	return recordParam
}

func (c *Checker) classifyKernelPointer(pointee types.Type) kernelParamClass {
	if space := pointee.Space(); space == lang.Generic || space == lang.Private || space == lang.Default {
		return privatePointerParam
	}
	class := pointerParam
	if pointee.IsPointer() {
		if inner := c.classifyKernelParam(pointee); inner == privatePointerParam || inner == forbiddenParam {
			return inner
		}
		class = nestedPointerParam
	}
	if c.needsPortableParams() && pointee.IsRecord() && !(c.complete(source.NoPos, pointee) && isStandardLayout(pointee)) {
		return forbiddenParam
	}
	if c.lang.OpenCL > 120 {
		return plainParam
	}
	return class
}

func (c *Checker) isPOD(t types.Type) bool {
	return c.complete(source.NoPos, t) && c.hasTrait(&syntax.Special{Keyword: "__is_pod"}, t, nil)
}

func (c *Checker) needsPortableParams() bool {
	return c.lang.IsCXX() && !c.hasExtension("__cl_clang_non_portable_kernel_param_types")
}

// typedefsOf returns t and each type under it, as long as they are typedef names.
func typedefsOf(t types.Type) (chain []types.Type) {
	for {
		switch n := t.Node.(type) {
		case *types.Typedef:
			chain, t = append(chain, t), n.Type
		case *types.Written:
			t = n.Type
		default:
			return chain
		}
	}
}

// isSizeTypedef reports whether t is named after an integer whose size depends on the device.
func isSizeTypedef(t types.Type) bool {
	return slices.ContainsFunc(typedefsOf(t), func(t types.Type) bool {
		name := t.Node.(*types.Typedef).Name
		return name == "size_t" || name == "ptrdiff_t" || name == "intptr_t" || name == "uintptr_t"
	})
}

func (c *Checker) checkKernelParam(d *declared, p *ast.Var) {
	switch c.classifyKernelParam(p.Type) {
	case nestedPointerParam:
		c.fail(d, p.Pos, diag.KernelNestedPointer)
	case privatePointerParam:
		if p.Invalid {
			return
		}
		c.fail(d, p.Pos, diag.KernelPointerSpace)
	case recordParam:
		c.checkKernelRecord(d, p)
	case forbiddenParam:
		if d.broken = true; p.Type.Basic() == types.Half {
			return
		}
		c.report(p.Pos, diag.KernelParamType, p.Type)
		for _, t := range typedefsOf(p.Type) {
			if pos := t.Node.(*types.Typedef).Pos; pos != source.NoPos {
				c.report(pos, diag.EntityDeclaredHere, t)
			}
		}
	}
}

func (c *Checker) checkKernelRecord(d *declared, p *ast.Var) {
	r := types.As[*types.Record](p.Type)
	path := c.forbiddenField(r, map[*types.Record]bool{})
	if path == nil {
		return
	}
	culprit := path[len(path)-1]
	if c.classifyKernelParam(culprit.Type) == forbiddenParam {
		c.fail(d, p.Pos, diag.KernelParamType, p.Type)
	} else {
		c.fail(d, p.Pos, diag.KernelRecordWithPointer, r.Tag == types.Union)
	}
	within := diag.WithinField
	c.report(r.Pos, within, diag.Name(r.Name))
	for _, f := range path[:len(path)-1] {
		c.report(f.Pos, within, f.Type)
	}
	c.report(culprit.Pos, diag.IllegalField, culprit.Type.IsPointer(), culprit.Type)
}

// forbiddenField returns the path to the first field of r that a kernel cannot be passed, or nil.
func (c *Checker) forbiddenField(r *types.Record, seen map[*types.Record]bool) []*types.Field {
	if seen[r] {
		return nil
	}
	seen[r] = true
	for _, f := range r.Fields {
		switch c.classifyKernelParam(f.Type) {
		case plainParam:
		case recordParam:
			if path := c.forbiddenField(types.As[*types.Record](f.Type.Innermost()), seen); path != nil {
				return append([]*types.Field{f}, path...)
			}
		default:
			return []*types.Field{f}
		}
	}
	return nil
}

// checkKernelAttrs reports the first attribute of f that only a kernel may have.
func (c *Checker) checkKernelAttrs(d *declared, f *ast.Func) {
	isGlobal := f.Attrs.Has("global")
	if len(f.Attrs) == 0 || f.Attrs.Has("kernel") {
		return
	}
	for _, name := range [...]string{"reqd_work_group_size", "work_group_size_hint", "vec_type_hint", "intel_reqd_sub_group_size"} {
		if f.Attrs.Has(name) && !(isGlobal && c.target.Arch == target.SPIRV) {
			c.fail(d, f.Pos, diag.OnlyOpenCLKernel, diag.Name(name))
			return
		}
	}
	for _, name := range [...]string{"amdgpu_flat_work_group_size", "amdgpu_waves_per_eu", "amdgpu_num_sgpr", "amdgpu_num_vgpr"} {
		if f.Attrs.Has(name) && !isGlobal {
			c.fail(d, f.Pos, diag.AttrSubjectError, diag.Name(f.Attrs.Get(name).Written), "kernel functions")
			return
		}
	}
}
