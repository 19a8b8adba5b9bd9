package sema

import (
	"slices"
	"strconv"
	"strings"

	"golit/compiler/ast"
	"golit/compiler/builtin"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/source"
	"golit/compiler/types"
)

// libraryState is how OpenCL's built-in functions come into view.
type libraryState struct {
	libraryHeader bool // opencl-c.h has been included
	// onDemand holds the names that -fdeclare-opencl-builtins has declared, and whether it found all their types.
	onDemand map[string]bool
}

func (c *Checker) hasLibrary() bool {
	return c.lang.IsOpenCL() && (c.libraryHeader || c.lang.DeclareOpenCLBuiltins)
}

// declareLibrary enters the overloads of one of OpenCL's built-in functions, as far as the macros now defined allow.
func (c *Checker) declareLibrary(name string) {
	if !c.hasLibrary() {
		return
	}
	if c.libraryHeader && strings.HasPrefix(name, "intel_sub_group_avc_") && !strings.HasSuffix(name, "_t") {
		c.diags.NotImplemented(c.usedAt, "the functions of cl_intel_device_side_avc_motion_estimation")
	}
	written, errors := map[string]types.Type{}, c.diags.Errors()
	typeOf := func(text string) types.Type {
		if _, known := written[text]; !known {
			written[text] = c.libraryType(text)
		}
		return written[text]
	}
	for _, overload := range builtin.OpenCLOverloads(name, c.libraryCondition) {
		sig := &types.Func{Result: typeOf(overload.Result)}
		for _, param := range overload.Params {
			sig.Params = append(sig.Params, typeOf(param))
		}
		if !sig.Result.Valid() || slices.ContainsFunc(sig.Params, func(t types.Type) bool { return !t.Valid() }) {
			continue
		}
		f := c.implicitFunc(name, sig)
		f.Attrs = ast.Attrs{{Name: "overloadable", Implicit: true}}
		if overload.Attribute != "" {
			f.Attrs = append(f.Attrs, &ast.Attr{Name: overload.Attribute, Implicit: true})
		}
		c.file.add(f)
	}
	if !c.libraryHeader && c.file.names[name] != nil {
		c.onDemand[name] = c.diags.Errors() == errors
	}
}

// reuseLibrary reports whether a name's overloads from -fdeclare-opencl-builtins are at hand. They
// count as declared at each use. Those that lacked a type are dropped, since it may exist by now.
func (c *Checker) reuseLibrary(name string) bool {
	complete, declared := c.onDemand[name]
	if declared && !complete {
		c.hideLibrary(name)
	}
	if complete {
		for _, f := range c.file.names[name] {
			f.Naming().Pos = c.usedAt
		}
	}
	return complete
}

// displaceLibrary hides the overloads from -fdeclare-opencl-builtins that o is named like, and returns those that it
// may clash with. In C, the one with o's type passes on its other attributes, but does not make o overloadable.
func (c *Checker) displaceLibrary(o *ast.Object, previous found) found {
	if _, declared := c.onDemand[o.Name]; declared && !c.lang.IsCXX() && !o.Attrs.Has("overloadable") {
		for i, entity := range previous {
			if f := entity.(*ast.Func); types.Same(f.Type, o.Type) {
				own := c.implicitFunc(o.Name, f.Signature())
				own.Attrs, own.ExternC, previous[i] = slices.Clone(f.Attrs[1:]), true, own
			}
		}
	}
	c.hideLibrary(o.Name)
	return previous
}

// hideLibrary takes away the overloads from -fdeclare-opencl-builtins, as any declaration of their name does.
func (c *Checker) hideLibrary(name string) {
	if _, declared := c.onDemand[name]; declared {
		delete(c.onDemand, name)
		delete(c.file.names, name)
	}
}

func (c *Checker) libraryCondition(condition string) bool {
	if version, ok := strings.CutPrefix(condition, ">="); ok {
		least, _ := strconv.Atoi(version)
		return c.lang.OpenCL >= least
	}
	if strings.HasSuffix(condition, "header") {
		return c.libraryHeader == (condition == "header")
	}
	return c.IsMacro(condition)
}

var (
	librarySpaces = map[string]lang.AddrSpace{
		"global": lang.Global, "local": lang.Local, "constant": lang.Constant, "private": lang.Private, "generic": lang.Generic,
	}
	libraryAccesses = map[string]lang.Access{"read_only": lang.ReadOnly, "write_only": lang.WriteOnly, "read_write": lang.ReadWrite}
	libraryScalars  = map[string]types.Basic{
		"void": types.Void, "bool": types.Bool, "uchar": types.UChar, "short": types.Short, "ushort": types.UShort, "int": types.Int,
		"uint": types.UInt, "long": types.Long, "ulong": types.ULong, "half": types.Half, "float": types.Float, "double": types.Double,
	}
)

// libraryType reads a type from the table of built-in functions. It is invalid if the target lacks it.
func (c *Checker) libraryType(text string) types.Type {
	text, isPointer := strings.CutSuffix(text, "*")
	words := strings.Fields(text)
	name := words[len(words)-1]
	if access, ok := libraryAccesses[words[0]]; ok {
		return types.Of(&types.Image{Shape: strings.TrimSuffix(strings.TrimPrefix(name, "image"), "_t"), Access: access})
	}
	t := c.libraryTypeNamed(name)
	if !isPointer || !t.Valid() {
		return t
	}
	quals := types.Quals{Const: slices.Contains(words, "const"), Volatile: slices.Contains(words, "volatile"), Space: lang.Private}
	if c.lang.GenericAddressSpace {
		quals.Space = lang.Generic
	}
	for _, word := range words {
		if space, ok := librarySpaces[word]; ok {
			quals.Space = space
		}
	}
	return types.PointerTo(t.With(quals))
}

// libraryTypeNamed uses opencl-c.h's typedefs where that header is in use. -fdeclare-opencl-builtins needs only a few.
func (c *Checker) libraryTypeNamed(name string) types.Type {
	scalar := strings.TrimRight(name, "0123456789")
	t := c.libraryScalar(scalar)
	if width, err := strconv.Atoi(name[len(scalar):]); err == nil {
		t = types.Of(&types.Vector{Elem: t, Len: width, Ext: true})
	}
	if t.Valid() && !c.libraryHeader {
		return t
	}
	for _, entity := range c.declaredIn(c.file, name, ordinaryNames) {
		if typedef, ok := entity.(*types.Typedef); ok && strings.HasPrefix(name, "memory_") && !c.libraryHeader {
			return typedef.Type
		} else if ok {
			return types.Of(typedef)
		}
	}
	if t.Valid() || strings.HasSuffix(name, "_t") && name != "ndrange_t" || strings.HasPrefix(name, "atomic_") {
		return t
	}
	c.report(source.NoPos, diag.LibraryTypeMissing, strings.HasPrefix(name, "memory_"), name)
	return types.Void.Type()
}

func (c *Checker) libraryScalar(name string) types.Type {
	switch name {
	case "char":
		return c.plainChar()
	case "size_t":
		return c.sizeType()
	case "ptrdiff_t":
		return types.FromTarget(c.target.PtrDiffType).Type()
	case "uintptr_t":
		return types.FromTarget(c.target.IntPtrType).Unsigned().Type()
	}
	if basic, ok := libraryScalars[name]; ok {
		return basic.Type()
	}
	return types.Type{}
}

func isLibraryFunc(f *ast.Func) bool { return f.Implicit && f.Attrs.Has("overloadable") }

// exactLibraryMatch spares the ranking of a built-in function's hundred overloads if one takes just the arguments' types.
func exactLibraryMatch(entities found, args []ast.Expr) (exact *ast.Func) {
	for _, entity := range entities {
		f, ok := entity.(*ast.Func)
		if !ok || !isLibraryFunc(f) {
			return nil
		}
		if exact == nil && slices.EqualFunc(f.Signature().Params, args, func(param types.Type, arg ast.Expr) bool {
			return types.Same(param, arg.Type().Unqualified())
		}) {
			exact = f
		}
	}
	return exact
}
