package sema

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"golit/compiler/diag"
	"golit/compiler/syntax"
	"golit/compiler/target"
	"golit/compiler/types"
)

// groupSizeAttr reads the sizes of a work-group or a sub-group.
func (c *Checker) groupSizeAttr(a *attrUse) bool {
	for i := range a.Args {
		n, ok := c.uint32Arg(a.Attr, i, len(a.Args) > 1, len(a.Args) == 1)
		if !ok {
			return false
		}
		a.result.Ints = append(a.result.Ints, n)
	}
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

// constantArgs evaluates each argument as a 32-bit number. Errors count arguments from 0, as clang does for these attributes.
func (c *Checker) constantArgs(a *attrUse, allowNegative bool) bool {
	for i := range a.Args {
		n, ok := c.uint32Arg(a.Attr, i, true, allowNegative)
		if !ok {
			return false
		}
		a.result.Ints = append(a.result.Ints, n)
	}
	return true
}

// boundsAttr reads a minimum and perhaps a maximum.
func (c *Checker) boundsAttr(a *attrUse) bool {
	if !c.constantArgs(a, true) {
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

func (c *Checker) groupCountAttr(a *attrUse) bool {
	if !c.constantArgs(a, false) {
		return false
	}
	if slices.Contains(a.result.Ints, 0) {
		c.report(a.Pos, diag.AttrArgZero, attrName(a.Attr))
		return false
	}
	return true
}

// smVersion returns the number in an NVPTX processor's name, or 0.
func (c *Checker) smVersion() (n int) {
	if _, err := fmt.Sscanf(c.target.CPU, "sm_%d", &n); err != nil {
		return 0
	}
	return n
}

// countArg evaluates an argument of a CUDA attribute. One that is negative draws a warning, and counts as 0.
func (c *Checker) countArg(a *attrUse, i int) (int64, bool) {
	x := c.rvalue(c.expr(a.Args[i]))
	if invalid(x) {
		return 0, false
	}
	value, ok := c.integerConstant(x)
	if !ok {
		c.report(x.Info().Pos, diag.AttrParamKind, attrName(a.Attr), i, "an integer constant", x.Info().Range)
		return 0, false
	}
	if !c.fitsUint32(x, value.Bits()) {
		return 0, false
	}
	if value.Sign() < 0 {
		c.report(x.Info().Pos, diag.AttrArgNegative, attrName(a.Attr), i, x.Info().Range)
	}
	return max(int64(int32(value.Bits())), 0), true
}

func (c *Checker) launchBoundsAttr(a *attrUse) bool {
	for i := range a.Args {
		if i == 2 && c.target.Arch == target.NVPTX && c.smVersion() < 90 {
			c.report(a.Args[i].Span().Begin, diag.ClusterRankUnsupported, cmp.Or(c.target.CPU, "unknown"), attrName(a.Attr))
			break
		}
		n, ok := c.countArg(a, i)
		if !ok {
			return false
		}
		a.result.Ints = append(a.result.Ints, n)
	}
	return true
}

func (c *Checker) supportsClusters(a *attrUse) bool {
	_, features := c.target.Features("")
	if c.target.Arch == target.NVPTX && c.smVersion() < 90 || c.target.IsAMDGPU() && !features["clusters"] {
		c.report(a.Pos, diag.ClustersUnsupported, attrName(a.Attr))
		return false
	}
	return true
}

func (c *Checker) clusterDimsAttr(a *attrUse) bool {
	if !c.supportsClusters(a) {
		return false
	}
	blocks := int64(1)
	for i := range a.Args {
		n, ok := c.countArg(a, i)
		if n > 15 {
			c.report(a.Args[i].Span().Begin, diag.ConstantTooLarge, n, 4, 1)
		}
		if !ok || n > 15 {
			return false
		}
		a.result.Ints, blocks = append(a.result.Ints, n), blocks*max(n, 1)
	}
	limit := int64(8)
	if c.target.IsAMDGPU() || c.target.Aux != nil && c.target.Aux.IsAMDGPU() {
		limit = 16
	}
	if blocks > limit {
		c.report(a.Pos, diag.ClusterTooLarge, limit, blocks)
	}
	return blocks <= limit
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
		n, ok := c.uint32Arg(a.Attr, i, true, true)
		if !ok {
			return false
		}
		a.result.Ints = append(a.result.Ints, n)
	}
	return true
}
