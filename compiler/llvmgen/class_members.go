package llvmgen

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/llvm/build"
	"golit/compiler/types"
)

// initMembers runs a constructor's initialisers of fields.
func (f *function) initMembers(inits []ast.MemberInit) {
	copies := f.decl.Defaulted && f.decl.Inherits == nil && len(f.decl.Params) == 1
	f.memberwise(len(inits), func(i int) *types.Field {
		if construct, ok := inits[i].Init.(*ast.Construct); copies && (!ok || construct.Constructor.Trivial) {
			return inits[i].Path[0]
		}
		return nil
	}, func(i int) {
		object := f.self()
		for _, field := range inits[i].Path {
			object = f.fieldToInitialize(object, field)
		}
		f.initializeFull(inits[i].Init, object)
	})
}

// assignMembers writes a defaulted assignment operator: one statement for each base and field, and then a return.
func (f *function) assignMembers() {
	list := f.decl.Body.List
	f.memberwise(len(list), func(i int) *types.Field {
		var to ast.Expr
		if s, ok := list[i].(*ast.ExprStmt); ok {
			switch e := s.X.(type) {
			case *ast.Assign:
				to = e.X
			case *ast.Call:
				if e.Callee().Trivial {
					to = e.This
				}
			}
		}
		if member, ok := to.(*ast.Member); ok {
			return member.Field
		}
		return nil
	}, func(i int) {
		if s, ok := list[i].(*ast.ExprStmt); ok && s.X.Type().IsArray() {
			f.assignArray(s.X)
		} else {
			f.stmt(list[i])
		}
	})
}

// assignArray copies an array as a call of memcpy would, which tells the optimiser nothing of its type.
func (f *function) assignArray(e ast.Expr) {
	assign, ok := e.(*ast.Assign)
	if !ok {
		f.discard(e)
		return
	}
	to, from := f.lvalue(assign.X), f.lvalue(assign.Y.(*ast.Cast).X)
	f.memcpy(to.address, from.address, f.intPtr(f.layouts.Size(e.Type())), false)
}

// memberwise takes the steps of a special member function. copied returns the field whose
// bytes are all that a step copies from the parameter, or nil. A run of those is one memcpy.
func (f *function) memberwise(steps int, copied func(i int) *types.Field, step func(i int)) {
	for i := 0; i < steps; {
		var run []*types.Field
		for ; i+len(run) < steps; run = append(run, copied(i+len(run))) {
			if field := copied(i + len(run)); field == nil || field.Type.Quals().Volatile {
				break
			}
		}
		taken := max(len(run), 1)
		switch {
		case len(run) > 1:
			f.copyFields(slices.DeleteFunc(run, takesNoRoom))
		case len(run) == 1 && f.decl.Kind == ast.Constructor && run[0].Type.IsArray():
			to, from := f.bothFields(run[0])
			f.copyAggregate(slot{address: to.address}, from, to.typ)
		default:
			step(i)
		}
		i += taken
	}
}

func (f *function) copyFields(run []*types.Field) {
	if len(run) == 0 {
		return
	}
	class, first, last := f.decl.Record(), run[0], run[len(run)-1]
	start, end := f.layouts.Offset(first), f.layouts.Offset(last)+f.layouts.DataSize(last.Type)
	if first.BitField {
		start = f.recordOf(class).fields[first.Index].storage
	}
	if last.BitField {
		end = (f.layouts.Record(class).FieldBits[last.Index] + int64(last.Width) + 7) / 8
	}
	to, from := f.bothFields(first)
	f.memcpy(to.address, from.address, build.Int(build.I64, end-start), false)
}

// bothFields returns a field of this object, and the same one of the object that it copies.
func (f *function) bothFields(field *types.Field) (to, from lvalue) {
	to = f.field(f.self(), field)
	return to, f.field(f.pointee(f.loadRaw(f.locals[f.decl.Params[0]], ""), types.Of(field.Record())), field)
}
