package sema

import (
	"fmt"
	"slices"
	"strings"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/syntax"
	"golit/compiler/target"
	"golit/compiler/types"
)

// groupSizeAttr reads the sizes of a work-group, which may also all be zero.
func (c *Checker) groupSizeAttr(a *attrUse) bool {
	return c.sizeArgs(a, true, false) && (slices.Max(a.result.Ints) == 0 || c.allowsSizes(a))
}

func (c *Checker) subGroupSizeAttr(a *attrUse) bool { return c.numbersAttr(a) && c.allowsSizes(a) }

func (c *Checker) groupCountAttr(a *attrUse) bool {
	return c.sizeArgs(a, false, false) && c.allowsSizes(a)
}

func (c *Checker) allowsSizes(a *attrUse) bool {
	if slices.Contains(a.result.Ints, 0) {
		c.report(a.Pos, diag.AttrArgZero, attrName(a.Attr))
		return false
	}
	if earlier := a.accepted.Get(a.Name); earlier != nil && !slices.Equal(earlier.Ints, a.result.Ints) {
		c.report(a.Pos, diag.AttrRepeated, attrName(a.Attr))
	}
	return true
}

func (c *Checker) typeHintAttr(a *attrUse) bool {
	t := c.typeName(a.Type)
	switch earlier := a.accepted.Get(a.Name); {
	case !t.Valid():
	case !isExtVector(t) && !t.IsFloat() && (t.IsBool() || !t.IsInteger()):
		c.report(a.Pos, diag.HintNotVectorizable, attrName(a.Attr))
	case earlier != nil && !types.Same(earlier.Type, t):
		c.report(a.Pos, diag.AttrRepeated, attrName(a.Attr))
	default:
		a.result.Type = t
		return true
	}
	return false
}

func (c *Checker) noSVMAttr(a *attrUse) bool {
	if c.lang.OpenCL < 200 {
		c.report(a.Pos, diag.AttrNeedsVersion, attrName(a.Attr), "2.0", 1)
	} else {
		c.report(a.Pos, diag.AttrDeprecatedInOpenCL, attrName(a.Attr), c.openCLVersion())
	}
	return false
}

// sizeArgs reads each argument as an unsigned 32-bit number. Errors count the
// arguments from 0, and point at the argument or else at the attribute.
func (c *Checker) sizeArgs(a *attrUse, atArgument, allowNegative bool) bool {
	for i, arg := range a.Args {
		pos := a.Pos
		if atArgument {
			pos = arg.Span().Begin
		}
		n, ok := c.uint32Arg(a.Attr, i, pos, i)
		if ok && n < 0 && !allowNegative {
			c.report(pos, diag.AttrNeedsPositive, attrName(a.Attr), 1)
			return false
		}
		if !ok {
			return false
		}
		a.result.Ints = append(a.result.Ints, int64(uint32(n)))
	}
	return true
}

// boundsAttr reads a minimum and perhaps a maximum.
func (c *Checker) boundsAttr(a *attrUse) bool {
	if !c.sizeArgs(a, false, true) {
		return false
	}
	bounds := append(a.result.Ints, 0)
	invalidBounds := diag.AttrBounds
	switch least, most := bounds[0], bounds[1]; {
	case least == 0 && most != 0:
		c.report(a.Pos, invalidBounds, attrName(a.Attr), 0)
	case least > most && (most != 0 || a.Name == "amdgpu_flat_work_group_size"):
		c.report(a.Pos, invalidBounds, attrName(a.Attr), 1)
	default:
		return true
	}
	return false
}

// smVersion returns the number in an NVPTX processor's name, or 0.
func (c *Checker) smVersion() (n int) {
	if _, err := fmt.Sscanf(c.target.CPU, "sm_%d", &n); err != nil {
		return 0
	}
	return n
}

// firstClusterSM is the first NVPTX processor that has clusters.
const firstClusterSM = 90

// warnClusterRank warns about a third launch bound where there are no clusters. The other two still hold.
func (c *Checker) warnClusterRank(a *syntax.Attr) bool {
	if sm := c.smVersion(); len(a.Args) > 2 && sm < firstClusterSM {
		arch := ""
		if sm > 0 {
			arch = c.target.CPU
		}
		c.report(a.Args[2].Span().Begin, diag.ClusterRankUnsupported, arch, attrName(a))
	}
	return true
}

// launchBoundsAttr reads launch bounds. One that is negative counts as absent.
func (c *Checker) launchBoundsAttr(a *attrUse) bool {
	for i, arg := range a.Args {
		pos := arg.Span().Begin
		if i == 2 && c.smVersion() < firstClusterSM {
			break
		}
		n, ok := c.uint32Arg(a.Attr, i, pos, i)
		if !ok {
			return false
		}
		if n < 0 {
			c.report(pos, diag.AttrArgNegative, attrName(a.Attr), i, arg.Span())
		}
		a.result.Ints = append(a.result.Ints, max(int64(int32(n)), 0))
	}
	return true
}

func (c *Checker) supportsClusters(a *syntax.Attr) bool {
	_, features := c.target.Features("")
	if c.target.Arch == target.NVPTX && c.smVersion() < firstClusterSM || c.target.IsAMDGPU() && !features["clusters"] {
		c.report(a.Pos, diag.ClustersUnsupported, attrName(a))
		return false
	}
	return true
}

// clusterDimBits is the width of each dimension of a cluster.
const clusterDimBits = 4

func (c *Checker) clusterDimsAttr(a *attrUse) bool {
	blocks := int64(1)
	for i, arg := range a.Args {
		n, ok := c.uint32Arg(a.Attr, i, arg.Span().Begin, i)
		if ok && uint32(n)>>clusterDimBits != 0 {
			c.report(arg.Span().Begin, diag.ConstantTooLarge, uint32(n), clusterDimBits, 1)
			return false
		}
		if !ok {
			return false
		}
		a.result.Ints, blocks = append(a.result.Ints, n), blocks*max(n, 1)
	}
	if len(a.Args) < 3 {
		blocks = 0 // clang takes a missing dimension for 0 here
	}
	limit := c.clusterLimit()
	if limit > 0 && blocks > limit {
		c.report(a.Pos, diag.ClusterTooLarge, limit, blocks)
	}
	return limit > 0 && blocks <= limit
}

// clusterLimit returns how many thread blocks a cluster can have, or 0 if the device is not known.
func (c *Checker) clusterLimit() int64 {
	device := c.target
	if !c.lang.IsDevice {
		device = device.Aux
	}
	switch {
	case device == nil:
	case device.Arch == target.NVPTX:
		return 8
	case device.IsAMDGPU():
		return 16
	}
	return 0
}

// checkGridConstants requires each __grid_constant__ parameter to be a const one of a kernel.
func (c *Checker) checkGridConstants(f *ast.Func) {
	for _, p := range f.Params {
		if a := p.Attrs.Get("grid_constant"); a != nil && !p.Invalid && !isDependentType(p.Type) && !(f.Side == lang.SideGlobal && p.Type.Quals().Const) {
			c.report(a.Pos, diag.GridConstantMisplaced)
		}
	}
}

// checkBuiltinHandleClass requires a surface or texture reference type to come from a template.
func (c *Checker) checkBuiltinHandleClass(r *types.Record) {
	if (r.Surface || r.Texture) && r.Template == nil && !c.dependent {
		c.report(r.Pos, diag.IllegalTextureType, r.Texture, r)
		c.report(r.Pos, diag.TextureNeedsTemplate, r)
	}
}

// formatAttr reads the kind of format, and the positions of the format and of the first value.
func (c *Checker) formatAttr(a *attrUse) bool {
	if kind, ok := a.Args[0].(*syntax.NameExpr); ok {
		a.result.Text = strings.Trim(kind.Name.Name, "_")
	}
	if a.result.Text != "printf" {
		c.diags.NotImplemented(a.Pos, "a format other than printf")
	}
	for i := 1; i <= 2; i++ {
		n, ok := c.uint32Arg(a.Attr, i, a.Pos, i+1)
		if !ok {
			return false
		}
		a.result.Ints = append(a.result.Ints, n)
	}
	return true
}

// blockStorageAttr checks __block.
func (c *Checker) blockStorageAttr(a *attrUse) bool {
	if !c.lang.IsOpenCL() {
		c.diags.NotImplemented(a.Pos, "__block variables")
	}
	c.report(a.subject.Naming().Pos, diag.OpenCLBlockStorage)
	return false
}
