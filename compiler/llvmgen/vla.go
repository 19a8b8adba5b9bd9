package llvmgen

import (
	"strconv"

	"golit/compiler/ast"
	"golit/compiler/layout"
	"golit/compiler/llvm/build"
	"golit/compiler/source"
	"golit/compiler/types"
)

// vlaState is what a body knows of its variable-length arrays.
type vlaState struct {
	lengths    map[ast.Expr]build.Value // by the expression in the type
	declared   map[types.Node]bool      // the types of array variables
	stackSaved bool                     // the current scope restores the stack when it ends
	recorded   int
}

func isVariableArray(t types.Type) bool {
	for ; t.IsArray(); t = t.Elem() {
		if types.As[*types.Array](t).Len == types.Variable {
			return true
		}
	}
	return false
}

// evaluateLengths computes the variable lengths in a type that is being declared.
func (f *function) evaluateLengths(pos source.Pos, t types.Type) {
	for named := false; t.IsArray() || t.IsPointer() || t.IsReference(); t = t.Elem() {
		_, isTypedef := t.Node.(*types.Typedef)
		named = named || isTypedef
		array := types.As[*types.Array](t)
		if array == nil || array.Len != types.Variable {
			continue
		}
		length, _ := array.Size.(ast.Expr)
		if named || length == nil {
			f.unsupported(pos, "a variable-length array that a typedef names")
		}
		if f.lengths == nil {
			f.lengths, f.declared = map[ast.Expr]build.Value{}, map[types.Node]bool{}
		}
		if f.lengths[length] == nil {
			f.ensureBlock()
			f.lengths[length] = f.b.IntCast(f.fullScalar(length), f.sizeType(), false, "")
		}
	}
}

// dimensions returns the lengths of t down to its last variable one, and the type of the elements there.
func (f *function) dimensions(pos source.Pos, t types.Type) (lengths []build.Value, elem types.Type) {
	for elem = t; isVariableArray(elem); elem = elem.Elem() {
		array := types.As[*types.Array](elem)
		var length build.Value = f.intPtr(array.Len)
		if size, _ := array.Size.(ast.Expr); array.Len == types.Variable {
			if length = f.lengths[size]; length == nil {
				f.unsupported(pos, "this use of a variable-length array")
			}
		}
		lengths = append(lengths, length)
	}
	return lengths, elem
}

// elementCount returns the product of the dimensions of t.
func (f *function) elementCount(pos source.Pos, t types.Type) (count build.Value, elem types.Type) {
	lengths, elem := f.dimensions(pos, t)
	count = lengths[0]
	for _, length := range lengths[1:] {
		count = f.b.BinaryWith(build.Mul, build.NUW, count, length, "")
	}
	return count, elem
}

// placeVariableArray allocates v on the stack, which is restored at the end of the scope.
func (f *function) placeVariableArray(v *ast.Var) address {
	f.ensureBlock()
	if !f.stackSaved {
		f.stackSaved = true
		t := build.Ptr(f.target.AllocaSpace)
		saved := f.alloca(t, f.module.Layout.PreferredAlign(t), "saved_stack")
		f.storeRaw(f.b.Intrinsic("stacksave", t), saved)
		f.pushCleanup(func() { f.b.Intrinsic("stackrestore", build.Void, f.loadRaw(saved, "")) })
	}
	f.declared[v.Type.Desugar().Node] = true
	count, elem := f.elementCount(v.Pos, v.Type)
	home := address{elem: f.memoryType(elem), align: max(f.layouts.VarAlign(v), f.target.LargeArrayAlign)}
	home.ptr = f.castSpace(f.b.Alloca(home.elem, count, home.align, "vla"), f.target.AddrSpace(v.Type.Space()))
	lengths, _ := f.dimensions(v.Pos, v.Type)
	for _, length := range lengths {
		if !build.IsConstant(length) { // clang keeps each for debuggers
			f.storeRaw(length, f.alloca(length.Type(), f.module.Layout.PreferredAlign(length.Type()), "__vla_expr"+strconv.Itoa(f.recorded)))
			f.recorded++
		}
	}
	return home
}

// variableSize returns sizeof of an array variable, or of a type that is written in place.
func (f *function) variableSize(e *ast.VariableSize) build.Value {
	if before := len(f.lengths); !f.declared[e.Of.Desugar().Node] {
		if f.evaluateLengths(e.Pos, e.Of); len(f.lengths) == before {
			f.unsupported(e.Pos, "sizeof of part of a variable-length array")
		}
	}
	count, elem := f.elementCount(e.Pos, e.Of)
	if size := f.layouts.Size(elem); size != 1 {
		return f.b.BinaryWith(build.Mul, build.NUW, f.intPtr(size), count, "")
	}
	return count
}

// variableRow is subscript for an element that is a variable-length array itself.
func (f *function) variableRow(e *ast.Index) lvalue {
	if !e.X.Type().IsPointer() {
		f.unsupported(e.Pos, "this use of a variable-length array")
	}
	row := f.dereference(e.X)
	i := f.b.IntCast(f.scalar(e.Index), f.sizeType(), e.Index.Type().IsSigned(), "idxprom")
	count, elem := f.elementCount(e.Pos, e.Type())
	i = f.b.BinaryWith(build.Mul, build.NSW, i, count, "")
	row.ptr = f.b.GEP(f.memoryType(elem), row.ptr, f.indexFlags(e.Index.Type(), false), "arrayidx", i)
	row.align = layout.AlignAt(row.align, f.layouts.Size(elem))
	return row
}
