package build

import (
	"slices"
	"strings"
	"testing"

	"github.com/llir/llvm/ir"
)

func newBuilder() *Builder {
	f := NewModule("test", "amdgcn", "e-p5:32:32-i64:64-A5").NewFunc("f", FuncOf(Void, I32, F32))
	b := &Builder{Func: f, Block: NewBlock("entry")}
	f.Place(b.Block, nil)
	return b
}

func place(f *Func, name string) *ir.Block {
	block := NewBlock(name)
	f.Place(block, nil)
	return block
}

func names(blocks []*ir.Block) string {
	var list []string
	for _, block := range blocks {
		list = append(list, block.LocalName)
	}
	return strings.Join(list, " ")
}

func TestLocalNamesShareOneCounter(t *testing.T) {
	b := newBuilder()
	x := b.Func.Params[0]
	var got []string
	for _, name := range []string{"add", "add", "mul", "mul", "add1", ""} {
		got = append(got, NameOf(b.Binary(Add, x, x, name)))
	}
	if want := []string{"add", "add1", "mul", "mul2", "add13", ""}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	b.Func.RemoveInst(b.Block, b.Block.Insts[0])
	if got := NameOf(b.Binary(Add, x, x, "add")); got != "add" {
		t.Errorf("the name of a removed instruction is not free: got %q", got)
	}
}

func TestGlobalNamesAreUnique(t *testing.T) {
	for triple, want := range map[string]string{"amdgcn": "s.1", "nvptx64": "s1"} {
		m := NewModule("test", triple, "")
		first, second := m.NewGlobal("s", I8, 0), m.NewGlobal("s", I8, 0)
		if second.GlobalName != want || m.Lookup("s") != Constant(first) {
			t.Errorf("%s: the second global is %q, want %q", triple, second.GlobalName, want)
		}
	}
}

func TestPredecessorsAreNewestFirst(t *testing.T) {
	b := newBuilder()
	f := b.Func
	left, right, join, other := place(f, "left"), place(f, "right"), place(f, "join"), place(f, "other")
	b.CondBr(Bool(true), left, right)
	b.In(right, func() { b.Br(join) })
	b.In(left, func() { b.Br(join) })
	if got := names(f.Predecessors()[join]); got != "left right" {
		t.Errorf("got %q", got)
	}
	f.RetargetAll(join, other) // which, as in LLVM, reverses them
	if preds := f.Predecessors(); names(preds[other]) != "right left" || len(preds[join]) != 0 {
		t.Errorf("after retargeting, got %q and %q", names(preds[other]), names(preds[join]))
	}
}

func TestMergeKeepsTheOutgoingEdges(t *testing.T) {
	b := newBuilder()
	f, entry := b.Func, b.Block
	middle, last := place(f, "middle"), place(f, "last")
	b.Br(middle)
	b.In(middle, func() {
		b.FNeg(f.Params[1], "")
		b.Br(last)
	})
	f.Merge(entry, middle)
	if names(f.Blocks) != "entry last" || names(f.BranchesTo(last)) != "entry" || len(entry.Insts) != 1 {
		t.Errorf("blocks %q, sources %q, %d instructions", names(f.Blocks), names(f.BranchesTo(last)), len(entry.Insts))
	}
}

func TestFastMathGoesOnFloatsOnly(t *testing.T) {
	b := newBuilder()
	b.FastMath = Fast
	i, x := b.Func.Params[0], b.Func.Params[1]
	if flags := b.Binary(FAdd, x, x, "").(*Binary).Flags; flags != Fast {
		t.Errorf("fadd has flags %b", flags)
	}
	if flags := b.BinaryWith(Add, NSW, i, i, "").(*Binary).Flags; flags != NSW {
		t.Errorf("add has flags %b", flags)
	}
}

func TestAttrsAreSortedAndReplaced(t *testing.T) {
	base := ParseAttrs("nounwind memory(argmem: read) align 4 convergent")
	var got []string
	for _, a := range base.WithString("b", "1").WithString("a", "").With("align 8").Without("nounwind") {
		got = append(got, a.Name+a.Value)
	}
	if want := []string{"convergent", "align 8", "memory(argmem: read)", "a", "b1"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if align, _ := base.Get("align"); align.Value != " 4" || !base.Has("nounwind") {
		t.Errorf("the receiver has changed: %v", base)
	}
}

func TestLayout(t *testing.T) {
	l := ParseLayout("e-p5:32:32-i64:64-v96:128-A5")
	packed := StructOf(I8, I64)
	packed.Packed = true
	for _, c := range []struct {
		typ   Type
		size  int64
		align int
	}{
		{I1, 1, 1}, {IntType(24), 4, 4}, {IntType(65), 16, 8}, {Ptr(0), 8, 8}, {Ptr(5), 4, 4},
		{VectorOf(3, F32), 16, 16}, {VectorOf(3, I8), 4, 4}, {ArrayOf(3, I16), 6, 2},
		{StructOf(I8, I64, I8), 24, 8}, {packed, 9, 1}, {StructOf(), 0, 1},
	} {
		if size, align := l.Size(c.typ), l.Align(c.typ); size != c.size || align != c.align {
			t.Errorf("%s: size %d and alignment %d, want %d and %d", Suffix(c.typ), size, align, c.size, c.align)
		}
	}
	if l.AllocaSpace != 5 {
		t.Errorf("allocas are in space %d", l.AllocaSpace)
	}
}

func TestIntrinsicNamesFollowTheirOverloads(t *testing.T) {
	m := NewModule("test", "", "")
	for _, c := range []struct {
		name   string
		result Type
		params []Type
		want   string
	}{
		{"trap", Void, nil, "llvm.trap"},
		{"fabs", VectorOf(2, BF16), []Type{VectorOf(2, BF16)}, "llvm.fabs.v2bf16"},
		{"frexp", StructOf(F64, I32), []Type{F64}, "llvm.frexp.f64.i32"},
		{"memcpy", Void, []Type{Ptr(5), Ptr(0), I64, I1}, "llvm.memcpy.p5.p0.i64"},
	} {
		sig := FuncOf(c.result, c.params...)
		if f := m.Intrinsic(c.name, sig); f.GlobalName != c.want || m.Intrinsic(c.name, sig) != f {
			t.Errorf("got %s, want %s declared once", f.GlobalName, c.want)
		}
	}
}

func TestEqualNodesAreOne(t *testing.T) {
	m := NewModule("test", "", "")
	node := m.Node("a", 1, m.Node())
	if m.Node("a", 1, m.Node()) != node {
		t.Error("equal nodes differ")
	}
	if m.Node("a", int64(1), m.Node()) == node || m.DistinctNode("a", 1, m.Node()) == node {
		t.Error("different nodes are one")
	}
}

func TestReplaceReachesIntoConstants(t *testing.T) {
	m := NewModule("test", "", "")
	old, replacement, user := m.NewGlobal("old", I8, 1), m.NewGlobal("new", I8, 1), m.NewGlobal("user", StructOf(Ptr(0)), 0)
	user.Init = Struct(false, InSpace(old, 0))
	m.Replace(map[Constant]Constant{old: replacement})
	m.Erase(old)
	if StripCasts(Element(user.Init, 0)) != Value(replacement) || m.Lookup("old") != nil || len(m.Globals) != 2 {
		t.Error("the old global is still there")
	}
}
