package mangle

import (
	"strconv"

	"golit/compiler/lang"
	"golit/compiler/types"
)

var basicCodes = [types.Placeholder + 1]string{
	types.Void: "v", types.Bool: "b", types.Char: "c", types.CharU: "c", types.SChar: "a", types.UChar: "h",
	types.Char8: "Du", types.Char16: "Ds", types.Char32: "Di", types.WChar: "w",
	types.Short: "s", types.UShort: "t", types.Int: "i", types.UInt: "j", types.Long: "l", types.ULong: "m",
	types.LongLong: "x", types.ULongLong: "y", types.Int128: "n", types.UInt128: "o",
	types.BFloat16: "DF16b", types.Float16: "DF16_", types.Half: "Dh",
	types.Float: "f", types.Double: "d", types.LongDouble: "e", types.Float128: "g", types.NullPtr: "Dn",
	types.Sampler: "11ocl_sampler", types.Event: "9ocl_event", types.ClkEvent: "12ocl_clkevent",
	types.Queue: "9ocl_queue", types.ReserveID: "13ocl_reserveid",
	types.BufferResource: "u22__amdgpu_buffer_rsrc_t",
	types.NamedBarrier:   "u34__amdgpu_named_workgroup_barrier_t",
	types.TextureHandle:  "u18__amdgpu_texture_t",
}

var spaceNames = [lang.NamedSpaces]string{
	lang.Global: "CLglobal", lang.Local: "CLlocal", lang.Constant: "CLconstant", lang.Private: "CLprivate",
	lang.Generic: "CLgeneric", lang.GlobalDevice: "CLdevice", lang.GlobalHost: "CLhost",
	lang.CUDADevice: "CUdevice", lang.CUDAConstant: "CUconstant", lang.CUDAShared: "CUshared",
}

func (w *writer) typ(t types.Type) {
	t = t.Desugar()
	if t.Local != (types.Quals{}) && !t.IsArray() {
		w.substitute(component{typ: t}, func() {
			w.qualifiers(t.Local)
			w.typ(types.Of(t.Node))
		})
		return
	}
	switch n := t.Node.(type) {
	case *types.Record:
		w.substitute(component{entity: n}, func() { w.name(n) })
	case *types.Enum:
		w.substitute(component{entity: n}, func() { w.name(n) })
	case *types.Auto:
		if n.Decltype {
			w.put("Dc")
		} else {
			w.put("Da")
		}
	default:
		if b := t.Basic(); b != types.NotBasic && t.Opaque() == lang.NotOpaque {
			w.put(basicCodes[b])
		} else {
			w.substitute(component{typ: t}, func() { w.compound(t) })
		}
	}
}

func (w *writer) qualifiers(q types.Quals) {
	if name := w.spaceName(q.Space); name != "" {
		w.put("U")
		w.identifier(name)
	}
	for i, has := range [...]bool{q.Restrict, q.Volatile, q.Const} {
		if has {
			w.put("rVK"[i : i+1])
		}
	}
}

func (w *writer) spaceName(space lang.AddrSpace) string {
	if _, numbered := space.Number(); space == lang.Default || !numbered && !w.opts.AddressSpaceMapMangling {
		return spaceNames[space]
	}
	if n := w.target.AddrSpace(space); n != 0 || w.target.AddrSpace(lang.Default) != 0 {
		return "AS" + strconv.Itoa(int(n))
	}
	return ""
}

func (w *writer) refQualifier(ref types.RefQual) { w.put([...]string{"", "R", "O"}[ref]) }

// compound writes a type that is a substitution candidate and has no declaration.
func (w *writer) compound(t types.Type) {
	switch n := t.Node.(type) {
	case types.Basic:
		w.put(basicCodes[n])
	case *types.Image:
		w.identifier("ocl_image" + n.Shape + [...]string{"_ro", "_wo", "_rw"}[n.Access])
	case *types.MotionEstimation:
		w.identifier("ocl_" + n.Name())
	case *types.Pipe:
		w.put("8ocl_pipe")
	case *types.BitInt:
		if n.Unsigned {
			w.put("DU", strconv.Itoa(n.Bits), "_")
		} else {
			w.put("DB", strconv.Itoa(n.Bits), "_")
		}
	case *types.Func:
		w.funcType(n)
	case *types.MemberPointer:
		w.memberPointer(n)
	case *types.Param, *types.Specialization, *types.Member, *types.Expansion, *types.Dependent:
		w.dependent(t)
	default:
		w.constructor(n)
		w.typ(t.Elem())
	}
}

// constructor writes what stands before the element of a derived type.
func (w *writer) constructor(node types.Node) {
	switch n := node.(type) {
	case *types.Pointer:
		w.put("P")
	case *types.Reference:
		if n.RValue {
			w.put("O")
		} else {
			w.put("R")
		}
	case *types.BlockPointer:
		w.put("U13block_pointer")
	case *types.Complex:
		w.put("C")
	case *types.Atomic:
		w.put("U7_Atomic")
	case *types.Vector:
		if w.put("Dv"); n.Size != nil {
			w.dependentValue(n.Size)
		} else {
			w.put(strconv.Itoa(n.Len))
		}
		w.put("_")
	case *types.Array:
		w.put("A")
		if size, dependent := n.Size.(types.Node); dependent {
			w.dependentValue(size)
		} else if n.Len >= 0 {
			w.put(strconv.FormatInt(n.Len, 10))
		}
		w.put("_")
	}
}

// function-type = [qualifiers] ["Do"] "F" result params [ref-qualifier] "E"
func (w *writer) funcType(f *types.Func) {
	w.qualifiers(f.This)
	if f.NoExcept && w.opts.CPlusPlus >= 2017 {
		w.put("Do")
	}
	w.put("F")
	w.typ(f.Result)
	if !f.NoProto {
		w.params(f)
	}
	w.refQualifier(f.Ref)
	w.put("E")
}

func (w *writer) params(f *types.Func) {
	for _, param := range f.Params {
		w.typ(param.Unqualified())
	}
	if f.Variadic {
		w.put("z")
	} else if len(f.Params) == 0 {
		w.put("v")
	}
}

// memberPointer gives a member function's type a place among the substitutions, but never refers back to it.
func (w *writer) memberPointer(p *types.MemberPointer) {
	w.put("M")
	w.typ(p.Class)
	if f := types.As[*types.Func](p.Elem); f != nil {
		w.funcType(f)
		w.seen = append(w.seen, component{entity: &types.Named{}})
	} else {
		w.typ(p.Elem)
	}
}
