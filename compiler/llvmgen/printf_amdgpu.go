package llvmgen

import (
	"crypto/md5"
	"encoding/binary"
	"fmt"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"

	"golit/compiler/layout"
	"golit/compiler/llvm/build"
)

// An amdgpuPrintf is one call of printf in HIP device code. Its operands travel to
// the host one at a time through the runtime, or together in a buffer.
type amdgpuPrintf struct {
	*generator
	b        *build.Builder
	operands []printfOperand // the format, and then the arguments
}

type printfOperand struct {
	value    build.Value
	isString bool // the text that it points to is sent, and not the pointer
}

// printfSlot is the size of one operand, and what the room for a string is rounded up to.
const printfSlot = 8

func newAMDGPUPrintf(g *generator, b *build.Builder, args []build.Value) *amdgpuPrintf {
	p := &amdgpuPrintf{generator: g, b: b}
	format, _ := constantText(args[0])
	verbs := "s" + formatVerbs(format)
	for i, arg := range args {
		p.operands = append(p.operands, printfOperand{arg, i < len(verbs) && verbs[i] == 's' && build.IsPointer(arg.Type())})
	}
	return p
}

// formatVerbs returns one letter for each argument that a format takes: its conversion, or * for a width or a precision.
func formatVerbs(format string) (verbs string) {
	for {
		_, spec, found := strings.Cut(format, "%")
		end := strings.IndexAny(spec, "diouxXfFeEgGaAcspn")
		switch {
		case !found || end < 0:
			return verbs
		case spec[0] == '%':
			format = spec[1:]
		default:
			verbs += strings.Repeat("*", strings.Count(spec[:end], "*")) + spec[end:end+1]
			format = spec[end+1:]
		}
	}
}

// constantText returns the string that a pointer is known to point to.
func constantText(pointer build.Value) (text string, ok bool) {
	if step, ok := pointer.(*build.ConstExpr); ok && step.ElemType != nil {
		text, ok = constantText(step.Args[0])
		skipped, _ := build.IntValue(step.Args[len(step.Args)-1])
		return text[min(max(skipped, 0), int64(len(text))):], ok
	}
	global, _ := build.StripCasts(pointer).(*ir.Global)
	if global == nil || !global.Immutable || global.Init == nil {
		return "", false
	}
	if data, ok := global.Init.(*constant.CharArray); ok {
		text, _, _ = strings.Cut(string(data.X), "\x00")
		return text, true
	}
	return "", build.IsNull(global.Init)
}

// call calls a function of the device library. It has C's convention, even on SPIR-V.
func (p *amdgpuPrintf) call(result build.Type, name string, args ...build.Value) *build.Call {
	sig, callee := build.FuncOf(result, build.TypesOf(args)...), p.module.Lookup(name)
	if callee == nil {
		callee = p.module.NewFunc(name, sig)
	}
	return p.b.Call(sig, callee, "", args...)
}

// sendEach passes the operands to the host one by one, and returns printf's result.
func (p *amdgpuPrintf) sendEach() build.Value {
	zero := build.Null(build.I64)
	var message build.Value = p.call(build.I64, "__ockl_printf_begin", zero)
	for i, operand := range p.operands {
		last := flag32(i == len(p.operands)-1)
		if operand.isString {
			message = p.call(build.I64, "__ockl_printf_append_string_n", message, operand.value, p.stringSize(operand.value), last)
		} else {
			bits := p.b.Reinterpret(p.widened(operand.value), build.I64, "")
			message = p.call(build.I64, "__ockl_printf_append_args", message, flag32(true), bits, zero, zero, zero, zero, zero, zero, last)
		}
	}
	return p.b.IntCast(message, build.I32, false, "")
}

// canSendEach reports whether every operand fits the one word that the runtime takes.
func (p *amdgpuPrintf) canSendEach() bool {
	for _, operand := range p.operands {
		t := operand.value.Type()
		if !build.IsPointer(t) && !build.Same(t, build.I32) && !build.Same(t, build.I64) && !build.Same(t, build.F64) {
			return false
		}
	}
	return true
}

// widened extends a number that is narrower than a slot.
func (p *amdgpuPrintf) widened(x build.Value) build.Value {
	switch t := x.Type(); {
	case build.IsVector(t) || build.IsPointer(t) || build.Bits(t) >= 64:
		return x
	case build.IsFloat(t):
		return p.b.FloatCast(x, build.F64, "")
	}
	return p.b.IntCast(x, build.I64, false, "")
}

// stringSize counts the bytes of a string with its terminator; a null pointer has none.
func (p *amdgpuPrintf) stringSize(start build.Value) build.Value {
	b, one := p.b, build.Int(build.I64, 1)
	before, join := b.Block, build.NewBlock("strlen.join")
	scan, done := build.NewBlock("strlen.while"), build.NewBlock("strlen.while.done")
	b.Func.Place(join, nil)
	previous := b.Func.Blocks[len(b.Func.Blocks)-2]
	b.Func.Place(scan, previous)
	b.Func.Place(done, scan)
	b.CondBr(b.Compare("eq", start, build.Null(start.Type()), ""), join, scan)

	b.Block = scan
	at := b.Phi(start.Type(), "")
	at.Add(start, before)
	at.Add(b.GEP(build.I8, at, 0, "", one), scan)
	b.CondBr(b.Compare("eq", b.Load(build.I8, at, 1, ""), build.Null(build.I8), ""), done, scan)

	b.Block = done
	first := b.Cast(build.PtrToInt, start, build.I64, "")
	size := b.Binary(build.Add, b.Binary(build.Sub, b.Cast(build.PtrToInt, at, build.I64, ""), first, ""), one, "")
	b.Br(join)

	b.Block = join
	result := b.Phi(build.I64, "")
	result.Add(size, done)
	result.Add(build.Null(build.I64), before)
	return result
}

// A printfPart is a piece of a buffered message: a value to store, or a string to copy.
type printfPart struct {
	value      build.Value
	size, room build.Value // of a string whose length is known only at run time
	isText     bool        // is four bytes of a constant string, and so is not widened
}

// sendBuffer writes the whole message into a buffer, if the runtime has room, and returns printf's result.
// The message starts with a control word, and with the hash of a constant format.
func (p *amdgpuPrintf) sendBuffer() build.Value {
	b, operands, header := p.b, p.operands, int64(4)
	format, _ := constantText(operands[0].value)
	if format != "" {
		operands, header = operands[1:], header+printfSlot
	}
	parts, size := p.measure(operands, header)
	const allocator = "__printf_alloc"
	buffer := p.call(build.Ptr(p.target.GlobalsSpace), allocator, size)
	b.Func.Label(buffer, "printf_alloc_fn")
	if fn, ok := buffer.Callee.(*build.Func); ok {
		fn.Attrs.Func = fn.Attrs.Func.With("nounwind")
	}
	granted := b.Compare("ne", buffer, build.Null(buffer.Type()), "")
	end, fill := build.NewBlock("end.block"), build.NewBlock("argpush.block")
	b.CondBr(granted, fill, end)
	b.Func.Place(end, nil)
	enterBlock(b, fill)
	p.writeParts(p.writeHeader(buffer, size, format), parts)
	b.Br(end)
	b.Block = end
	return b.IntCast(b.Not(granted, ""), build.I32, true, "printf_result")
}

// measure splits operands into parts, and returns the size of the message as an i32.
func (p *amdgpuPrintf) measure(operands []printfOperand, fixed int64) (parts []printfPart, size build.Value) {
	b := p.b
	for i, operand := range operands {
		text, known := constantText(operand.value)
		isFormat := i == 0 && len(operands) == len(p.operands)
		switch {
		case !operand.isString:
			parts, fixed = append(parts, printfPart{value: operand.value}), fixed+max(p.module.Layout.Size(operand.value.Type()), printfSlot)
		case known && !isFormat:
			data := make([]byte, layout.AlignUp(int64(len(text))+1, printfSlot))
			copy(data, text)
			for fixed += int64(len(data)); len(data) > 0; data = data[4:] {
				parts = append(parts, printfPart{value: build.Int(build.I32, int64(binary.LittleEndian.Uint32(data))), isText: true})
			}
		default:
			length := p.stringSize(operand.value)
			room := b.Binary(build.And, b.Binary(build.Add, length, build.Int(build.I64, printfSlot-1), ""), build.Int(build.I64, 1<<32-printfSlot), "")
			if parts = append(parts, printfPart{value: operand.value, size: length, room: room}); size != nil {
				room = b.Binary(build.Add, room, size, "cumulativeAdd")
			}
			size = room
		}
	}
	if size == nil {
		return parts, build.Int(build.I32, fixed)
	}
	return parts, b.IntCast(b.Binary(build.Add, size, build.Int(build.I64, fixed), ""), build.I32, false, "")
}

// put stores x in the buffer, and returns the address after it.
func (p *amdgpuPrintf) put(at, x build.Value, name string) build.Value {
	data := p.module.Layout
	p.b.Store(x, at, data.Align(x.Type()))
	return p.b.GEP(build.I8, at, build.InBounds, name, build.Int(build.I32, data.Size(x.Type())))
}

func (p *amdgpuPrintf) writeHeader(buffer, size build.Value, format string) build.Value {
	const formats, constantFormat = "llvm.printf.fmts", 2
	control := p.b.Binary(build.Shl, size, build.Int(build.I32, 2), "")
	if format == "" {
		if !p.listsFormats {
			p.module.AddNamed(formats, p.module.Node("0:0:ffffffff,\"Non const format string\""))
		}
		p.listsFormats = true
		return p.put(buffer, control, "")
	}
	sum := md5.Sum([]byte(format))
	hash := binary.LittleEndian.Uint64(sum[:])
	p.module.AddNamed(formats, p.module.Node(fmt.Sprintf("0:0:%x,%s", hash, format)))
	p.listsFormats = true
	at := p.put(buffer, p.b.Binary(build.Or, control, build.Int(build.I32, constantFormat), ""), "")
	return p.put(at, build.Int(build.I64, int64(hash)), "")
}

func (p *amdgpuPrintf) writeParts(at build.Value, parts []printfPart) {
	const next = "PrintBuffNextPtr"
	for _, part := range parts {
		switch {
		case part.size != nil:
			p.b.MemTransfer("memcpy", at, 1, part.value, 1, part.size, false)
			at = p.b.GEP(build.I8, at, build.InBounds, next, part.room)
		case part.isText:
			at = p.put(at, part.value, next)
		default:
			at = p.put(at, p.widened(part.value), next)
		}
	}
}
