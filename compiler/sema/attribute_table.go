package sema

import (
	"math"
	"slices"
	"strings"

	"golit/compiler/ast"
	"golit/compiler/lang"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// An attrRule says where an attribute may stand and how its arguments are read.
type attrRule struct {
	on       subjects // none for any declaration
	onText   string   // names the subjects, where their own names do not
	strict   bool     // a wrong subject is an error, not a warning
	min, max int      // arguments
	fixed    bool     // its arguments cannot depend on a template's
	only     func(*lang.Options) bool
	// onTarget checks what the target decides, whatever the values of the arguments.
	onTarget func(*Checker, *syntax.Attr) bool
	check    func(*Checker, *attrUse) bool
}

// subjects is a set of the things that attributes apply to.
type subjects uint16

const (
	onFunction subjects = 1 << iota
	onGlobal            // a variable with static storage
	onLocal
	onParameter
	onField
	onTypedef
	onRecord
	onOther
	onStatement

	onVariable = onGlobal | onLocal | onParameter
)

func subjectOf(e types.Entity) subjects {
	switch e := e.(type) {
	case *ast.Func:
		return onFunction
	case *ast.Var:
		if e.Kind == ast.ParamVar {
			return onParameter
		} else if e.IsAutomatic() {
			return onLocal
		}
		return onGlobal
	case *types.Field:
		return onField
	case *types.Typedef:
		return onTypedef
	case *types.Record:
		return onRecord
	}
	return onOther
}

func (s subjects) describe(text string) string {
	switch {
	case text != "":
		return text
	case s == onVariable:
		return "variables"
	case s == onParameter:
		return "parameters"
	case s == onFunction|onVariable:
		return "functions and variables"
	case s == onFunction|onGlobal:
		return "functions and global variables"
	}
	return "functions"
}

func inCUDA(o *lang.Options) bool { return o.CUDA }
func inHIP(o *lang.Options) bool  { return o.HIP }

const anyNumber = math.MaxInt

// attrRuleOf is the table of the attributes of declarations and statements.
func attrRuleOf(name string) (rule attrRule, known bool) {
	switch name {
	case "always_inline", "noinline", "noconvergent", "flatten":
		return attrRule{on: onFunction, onText: "functions and statements"}, true
	case "convergent", "noduplicate", "nothrow", "cold", "hot", "gnu_inline", "optnone", "minsize",
		"leaf", "returns_twice", "no_instrument_function", "no_sanitize_address", "cdecl":
		return attrRule{on: onFunction}, true
	case "malloc", "returns_nonnull":
		return attrRule{on: onFunction, check: (*Checker).pointerResultAttr}, true
	case "packed":
		return attrRule{check: (*Checker).packedAttr}, true
	case "used", "retain":
		return attrRule{on: onFunction | onGlobal, onText: "variables with non-local storage, functions, and Objective-C methods"}, true
	case "overloadable", "kernel":
		return attrRule{on: onFunction, strict: true}, true
	case "const", "pure", "noreturn", "unused", "may_alias", "transparent_union", "nodebug", "no_destroy", "loader_uninitialized":
		return attrRule{}, true
	case "no_sanitize":
		return attrRule{on: onFunction | onGlobal, strict: true, min: 1, max: anyNumber, check: (*Checker).textAttr}, true
	case "internal_linkage":
		return attrRule{on: onFunction | onVariable, onText: "variables, functions, and classes", check: (*Checker).internalLinkageAttr}, true
	case "nocommon":
		return attrRule{on: onVariable}, true
	case "common":
		return attrRule{on: onVariable, check: (*Checker).commonAttr}, true
	case "weak":
		return attrRule{on: onFunction | onVariable | onRecord, onText: "variables, functions, and classes", check: (*Checker).weakAttr}, true
	case "aligned":
		return attrRule{max: 1, check: (*Checker).alignedAttr}, true
	case "alias":
		return attrRule{on: onFunction | onGlobal, strict: true, min: 1, max: 1, check: (*Checker).aliasAttr}, true
	case "section":
		return attrRule{on: onFunction | onGlobal, onText: "functions, global variables, Objective-C methods, and Objective-C properties", strict: true, min: 1, max: 1, check: (*Checker).textAttr}, true
	case "target":
		return attrRule{on: onFunction, strict: true, min: 1, max: 1, check: (*Checker).textAttr}, true
	case "visibility":
		return attrRule{min: 1, max: 1, check: (*Checker).visibilityAttr}, true
	case "deprecated", "unavailable", "warn_unused_result", "nodiscard":
		return attrRule{max: 1, check: (*Checker).textAttr}, true
	case "constructor", "destructor":
		return attrRule{on: onFunction, max: 1, check: (*Checker).numbersAttr}, true
	case "init_priority":
		return attrRule{on: onVariable, strict: true, min: 1, max: 1, check: (*Checker).numbersAttr}, true
	case "maybe_undef":
		return attrRule{on: onParameter}, true
	case "nonnull":
		return attrRule{on: onFunction | onParameter, onText: "functions, methods, and parameters", max: anyNumber, check: (*Checker).nonNullAttr}, true
	case "format":
		return attrRule{on: onFunction, min: 3, max: 3, check: (*Checker).formatAttr}, true
	case "blocks":
		return attrRule{min: 1, max: 1, check: (*Checker).blockStorageAttr}, true
	case "opencl_unroll_hint":
		return attrRule{on: onStatement, max: 1}, true
	case "fallthrough":
		return attrRule{on: onStatement}, true
	}
	return gpuAttrRuleOf(name)
}

func gpuAttrRuleOf(name string) (rule attrRule, known bool) {
	const functionLike = "Objective-C methods, functions, and function pointers"
	kernel := attrRule{on: onFunction, onText: "kernel functions", strict: true, min: 1, max: 1, check: (*Checker).numbersAttr}
	switch name {
	case "reqd_work_group_size", "work_group_size_hint":
		return attrRule{on: onFunction, strict: true, min: 3, max: 3, check: (*Checker).groupSizeAttr}, true
	case "intel_reqd_sub_group_size":
		return attrRule{on: onFunction, strict: true, min: 1, max: 1, fixed: true, check: (*Checker).subGroupSizeAttr}, true
	case "vec_type_hint":
		return attrRule{on: onFunction, strict: true, min: 1, max: 1, check: (*Checker).typeHintAttr}, true
	case "nosvm":
		return attrRule{on: onVariable, only: (*lang.Options).IsOpenCL, check: (*Checker).noSVMAttr}, true
	case "amdgpu_num_sgpr", "amdgpu_num_vgpr":
		kernel.fixed = true
	case "amdgpu_flat_work_group_size":
		kernel.min, kernel.max, kernel.check = 2, 2, (*Checker).boundsAttr
	case "amdgpu_waves_per_eu":
		kernel.max, kernel.check = 2, (*Checker).boundsAttr
	case "amdgpu_max_num_work_groups":
		kernel.max, kernel.check = 3, (*Checker).groupCountAttr
	case "host":
		return attrRule{on: onFunction, only: inCUDA}, true
	case "global":
		return attrRule{on: onFunction, only: inCUDA}, true
	case "device":
		return attrRule{on: onFunction | onVariable, only: inCUDA, check: (*Checker).deviceAttr}, true
	case "constant":
		return attrRule{on: onVariable, only: inCUDA, check: (*Checker).deviceAttr}, true
	case "managed":
		return attrRule{on: onVariable, only: inHIP, check: (*Checker).deviceAttr}, true
	case "shared":
		return attrRule{on: onVariable, only: inCUDA, check: (*Checker).sharedAttr}, true
	case "grid_constant":
		return attrRule{on: onParameter, only: inCUDA}, true
	case "device_builtin", "cudart_builtin", "nv_weak":
		return attrRule{max: anyNumber}, true
	case "device_builtin_surface_type", "device_builtin_texture_type":
		return attrRule{on: onRecord, onText: "classes", only: inCUDA}, true
	case "launch_bounds":
		return attrRule{on: onFunction, onText: functionLike, min: 1, max: 3, only: inCUDA, onTarget: (*Checker).warnClusterRank, check: (*Checker).launchBoundsAttr}, true
	case "cluster_dims":
		return attrRule{on: onFunction, onText: functionLike, min: 1, max: 3, only: inCUDA, onTarget: (*Checker).supportsClusters, check: (*Checker).clusterDimsAttr}, true
	case "no_cluster":
		return attrRule{on: onFunction, onText: functionLike, only: inCUDA, onTarget: (*Checker).supportsClusters}, true
	default:
		return attrRule{}, false
	}
	return kernel, true
}

// canonicalAttr returns the name under which an attribute with several spellings is kept.
func canonicalAttr(a *syntax.Attr) string {
	switch name := a.Name; name {
	case "alignas", "Alignas", "align":
		return "aligned"
	case "maybe_unused":
		return "unused"
	default:
		return name
	}
}

// hasSpelling reports whether an attribute with a rule can be written as a is.
func hasSpelling(a *syntax.Attr, known bool) bool {
	switch a.Syntax {
	case syntax.GNUAttr:
		return known && !slices.Contains([]string{"kernel", "align", "nodiscard", "maybe_unused"}, a.Name)
	case syntax.BracketAttr:
		standard := slices.Contains([]string{"deprecated", "fallthrough", "maybe_unused", "nodiscard", "noreturn"}, a.Name)
		return known && (a.Scope == "" && standard || a.Scope != "" && hasVendor(a.Name, a.Scope))
	}
	return known
}

// hasVendor reports whether an attribute with a rule can be written [[vendor::name]].
func hasVendor(name, vendor string) bool {
	switch name {
	case "always_inline", "noinline", "fallthrough", "warn_unused_result", "no_sanitize":
		return vendor == "gnu" || vendor == "clang"
	case "convergent", "noconvergent", "noduplicate", "optnone", "minsize", "overloadable", "no_destroy", "loader_uninitialized",
		"internal_linkage", "maybe_undef", "unavailable", "blocks":
		return vendor == "clang"
	}
	if _, isGPU := gpuAttrRuleOf(name); isGPU {
		return vendor == "clang" && strings.HasPrefix(name, "amdgpu_")
	}
	return vendor == "gnu" && name != "opencl_unroll_hint"
}

func excludesAttr(a, b string) bool {
	switch a {
	case "global":
		return b == "host" || b == "device"
	case "constant":
		return b == "shared" || b == "managed"
	case "shared":
		return b == "managed"
	case "cluster_dims":
		return b == "no_cluster"
	case "hot":
		return b == "cold"
	case "convergent":
		return b == "noconvergent"
	case "device_builtin_surface_type":
		return b == "device_builtin_texture_type"
	}
	return false
}

// HasAttribute reports whether clang knows a GNU attribute.
func HasAttribute(name string) bool {
	a := &syntax.Attr{Ident: syntax.Ident{Name: name}}
	_, known := attrRuleOf(name)
	return hasSpelling(a, known) || isTypeAttr(a) || isUncoveredAttr(name)
}

func isUncoveredAttr(name string) bool { return strings.Contains(uncoveredAttrs, " "+name+" ") }
