package sema

import (
	"fmt"
	"slices"
	"strings"

	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/target"
	"golit/compiler/types"
)

// extension returns what is known of an OpenCL extension or feature.
func (c *Checker) extension(name string) (e target.Extension, known bool) {
	all := target.Extensions()
	if i, ok := slices.BinarySearchFunc(all, name, func(e target.Extension, name string) int { return strings.Compare(e.Name, name) }); ok {
		return all[i], true
	}
	return target.Extension{Name: name, Pragma: true}, c.declared[name]
}

// supports reports whether the target has an extension or a feature in this version of OpenCL.
func (c *Checker) supports(name string) bool {
	e, known := c.extension(name)
	return known && c.lang.OpenCL >= e.Since && (c.target.HasExtension(name) || c.declared[name])
}

func (c *Checker) isCore(e target.Extension) bool {
	return slices.Contains(e.Core, c.lang.OpenCL) || slices.Contains(e.Optional, c.lang.OpenCL)
}

// hasExtension reports whether an OpenCL extension or feature can be used here.
func (c *Checker) hasExtension(name string) bool {
	if !c.lang.IsOpenCL() {
		return false
	}
	e, _ := c.extension(name)
	return c.enabled[name] || (c.isCore(e) || !e.Pragma) && c.supports(name)
}

func (c *Checker) extensionPragma(name syntax.Ident, action string) {
	e, known := c.extension(name.Name)
	quoted := diag.Name(name.Name)
	switch {
	case name.Name == "all" && action == "disable":
		clear(c.enabled)
	case name.Name == "all":
		c.report(name.Pos, diag.PragmaExpected, "'disable'")
	case action == "begin":
		c.declared[name.Name] = true
	case action == "end":
	case !known || !e.Pragma:
		c.report(name.Pos, diag.UnknownExtension, quoted)
	case !c.supports(name.Name):
		c.report(name.Pos, diag.UnsupportedExtension, quoted)
	case c.isCore(e):
		c.report(name.Pos, diag.CoreExtension, quoted)
	default:
		c.enabled[name.Name] = action == "enable"
	}
}

// requireSupport reports a type that needs an extension which the target lacks.
// OpenCL 3.0 pairs the extension with a feature.
func (c *Checker) requireSupport(pos source.Pos, t types.Type, extension, feature string) bool {
	if c.supports(extension) {
		return true
	}
	if feature != "" && c.lang.OpenCL >= 300 {
		extension += " and " + feature
	}
	c.report(pos, diag.TypeNeedsExtension, t, extension)
	return false
}

func (c *Checker) checkDoubleSupport(pos source.Pos, t types.Type) {
	if c.requireSupport(pos, t, "cl_khr_fp64", "__opencl_c_fp64") && !c.hasExtension("cl_khr_fp64") {
		c.report(pos, diag.DoubleWithoutPragma)
	}
}

func (c *Checker) checkImageSupport(pos source.Pos, t types.Type) bool {
	image := types.As[*types.Image](t)
	if c.lang.OpenCL >= 300 && (image != nil || t.Basic() == types.Sampler) && !c.requireSupport(pos, t, "__opencl_c_images", "") {
		return false
	}
	if image != nil && image.Shape == "3d" && image.Access == lang.WriteOnly {
		c.requireSupport(pos, t, "cl_khr_3d_image_writes", "__opencl_c_3d_image_writes")
	}
	return true
}

// openCLVersion names the language as diagnostics do.
func (c *Checker) openCLVersion() string {
	switch c.lang.OpenCLCPlusPlus {
	case 0:
		return fmt.Sprintf("OpenCL C version %d.%d", c.lang.OpenCL/100, c.lang.OpenCL/10%10)
	case 100:
		return "C++ for OpenCL version 1.0"
	}
	return fmt.Sprint("C++ for OpenCL version ", c.lang.OpenCLCPlusPlus/100)
}
