package print

import (
	"slices"
	"strconv"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/metadata"

	"golit/compiler/llvm/build"
)

func (p *printer) function(f *build.Func) {
	numberLocals(f)
	if named := slices.IndexFunc(f.Attrs.Func, build.Attr.IsString); len(f.Attrs.Func) > 0 && named != 0 {
		if named < 0 {
			named = len(f.Attrs.Func)
		}
		p.text("; Function Attrs:")
		p.attrs(f.Attrs.Func[:named])
		p.text("\n")
	}
	if len(f.Blocks) == 0 {
		p.text("declare")
		p.attachments(" ", f.Metadata)
		p.prototype(f)
		p.text("\n")
		return
	}
	p.text("define")
	p.prototype(f)
	p.attachments(" ", f.Metadata)
	p.text(" {")
	preds := f.Predecessors()
	for i, block := range f.Blocks {
		p.block(block, i == 0, preds[block])
	}
	p.text("}\n")
}

func numberLocals(f *build.Func) {
	var next int64
	number := func(v any) {
		if local, ok := v.(build.Local); ok && local.IsUnnamed() && !build.IsVoid(local.Type()) {
			local.SetID(next)
			next++
		}
	}
	for _, param := range f.Params {
		number(param)
	}
	for _, block := range f.Blocks {
		number(block)
		for _, inst := range block.Insts {
			number(inst)
		}
	}
}

func (p *printer) prototype(f *build.Func) {
	p.text(" ")
	p.linkage(f.Linkage, f.Preemption, f.Visibility)
	p.out = p.out[:len(p.out)-1]
	p.convention(f.CallingConv)
	p.attrs(f.Attrs.Result)
	p.text(" ")
	p.typ(f.Sig.RetType)
	p.text(" ")
	p.globalName(&f.GlobalIdent)
	p.text("(")
	for i, param := range f.Params {
		p.when(i > 0, ", ")
		p.typ(param.Typ)
		if p.attrs(f.Attrs.Param(i)); len(f.Blocks) > 0 {
			p.local(" %", param)
		}
	}
	p.ellipsis(f.Sig)
	p.when(f.UnnamedAddr != enum.UnnamedAddrNone, " ", f.UnnamedAddr.String())
	p.programSpace(f)
	p.groupReference(f.Attrs.Func)
	p.placement(" ", f.GlobalName, f.Section, f.Comdat, f.Align)
}

func (p *printer) convention(conv enum.CallingConv) {
	p.when(conv != enum.CallingConvNone && conv != enum.CallingConvC, " ", conv.String())
}

// programSpace prints the address space of code, unless both it and the data layout's are 0.
func (p *printer) programSpace(callee build.Value) {
	if space := build.SpaceOf(callee); space != 0 || p.module.Layout.ProgramSpace != 0 {
		p.text(" addrspace(", strconv.Itoa(int(space)), ")")
	}
}

// commentColumn is where the list of a block's predecessors starts.
const commentColumn = 50

func (p *printer) block(block *ir.Block, entry bool, preds []*ir.Block) {
	if cap(p.out)-len(p.out) < len(p.out)/8 {
		p.out = slices.Grow(p.out, len(p.out)) // append alone would grow a large module in small steps
	}
	p.text("\n")
	if start := len(p.out); !entry || !block.IsUnnamed() {
		p.local("", block)
		p.text(":")
		if !entry {
			p.text(strings.Repeat(" ", max(commentColumn-(len(p.out)-start), 1)))
			p.when(len(preds) == 0, "; No predecessors!")
			p.when(len(preds) > 0, "; preds = ")
			list(p, preds, func(pred *ir.Block) { p.local("%", pred) })
		}
		p.text("\n")
	}
	for _, inst := range block.Insts {
		p.text("  ")
		if local, ok := inst.(build.Local); ok && !build.IsVoid(local.Type()) {
			p.local("%", local)
			p.text(" = ")
		}
		p.instruction(inst)
		p.endLine(inst)
	}
	p.text("  ")
	p.terminator(block.Term)
	p.endLine(block.Term)
}

func (p *printer) endLine(inst any) {
	p.attachments(", ", inst.(interface{ MDAttachments() []*metadata.Attachment }).MDAttachments())
	p.text("\n")
}

func (p *printer) terminator(term ir.Terminator) {
	switch term := term.(type) {
	case *ir.TermRet:
		if term.X == nil {
			p.text("ret void")
		} else {
			p.simple("ret", 0, term.X)
		}
	case *ir.TermBr:
		p.simple("br", 0, term.Target)
	case *ir.TermCondBr:
		p.simple("br", 0, term.Cond, term.TargetTrue, term.TargetFalse)
	case *ir.TermSwitch:
		p.simple("switch", 0, term.X, term.TargetDefault)
		p.text(" [")
		for _, c := range term.Cases {
			p.text("\n    ")
			p.operands(c.X, c.Target)
		}
		p.text("\n  ]")
	case *ir.TermUnreachable:
		p.text("unreachable")
	}
}
