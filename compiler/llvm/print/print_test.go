package print

import (
	"bytes"
	"math"
	"math/rand/v2"
	"os/exec"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"
	"github.com/llir/llvm/ir/enum"

	"golit/compiler/llvm/build"
	"golit/internal/llvmtest"
)

// newModule returns a module that is named as opt names its standard input.
func newModule() *build.Module { return build.NewModule("<stdin>", "amdgcn-amd-amdhsa", amdgcnLayout) }

const amdgcnLayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32" +
	"-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"

func define(m *build.Module, name string, c build.Constant) { m.NewGlobal(name, c.Type(), 0).Init = c }

func TestConstants(t *testing.T) {
	ints := build.VectorOf(2, build.I32)
	for want, c := range map[string]build.Constant{
		"i1 true":                             build.Bool(true),
		"i8 -1":                               build.Int(build.I8, 255),
		"float 5.000000e-01":                  build.Float(build.F32, 0.5),
		"float 0x3FB99999A0000000":            build.Float(build.F32, 0.1),
		"double 1.000000e-01":                 build.Float(build.F64, 0.1),
		"half 0xH7C00":                        build.Float(build.F16, math.Inf(1)),
		"bfloat 0xR3F80":                      build.Float(build.BF16, 1),
		"<2 x i32> splat (i32 7)":             build.Int(ints, 7),
		"<2 x i32> zeroinitializer":           build.Int(ints, 0),
		`[4 x i8] c"a\22\\\0A"`:               build.Bytes("a\"\\\n"),
		"<{ i8 }> <{ i8 1 }>":                 build.Struct(true, build.Int(build.I8, 1)),
		"{ ptr, i8 } { ptr null, i8 poison }": build.Struct(false, build.Null(build.Ptr(0)), build.Poison(build.I8)),
		"ptr addrspace(3) addrspacecast (ptr null to ptr addrspace(3))": build.InSpace(build.Null(build.Ptr(0)), 3),
	} {
		m := newModule()
		define(m, "g", c)
		if _, got, _ := strings.Cut(string(Module(m)), "@g = global "); got != want+"\n" {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestNamesAreQuotedWhenTheyMustBe(t *testing.T) {
	for name, want := range map[string]string{"a.b-c_1": "@a.b-c_1", "1st": `@"1st"`, "a b": `@"a b"`, "\x01é": `@"\01\C3\A9"`, "": "@0"} {
		m := newModule()
		define(m, name, build.Bool(true))
		if got := string(Module(m)); !strings.Contains(got, "\n"+want+" = ") {
			t.Errorf("%q is not written %s:\n%s", name, want, got)
		}
	}
}

// agreeWithLLVM checks that LLVM accepts the text of m, and writes it back unchanged.
func agreeWithLLVM(t *testing.T, m *build.Module) {
	t.Helper()
	text := Module(m)
	cmd := exec.CommandContext(t.Context(), llvmtest.Tool(t, "opt"), "-S", "-passes=verify")
	cmd.Stdin = bytes.NewReader(text)
	want, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s\n%s", err, want, text)
	}
	if diff := udiff.Unified("LLVM", "print", string(want), string(text)); diff != "" {
		t.Error(diff)
	}
}

func TestFloatsAgreeWithLLVM(t *testing.T) {
	m, random := newModule(), rand.New(rand.NewPCG(1, 2))
	for range 200 {
		short := float64(random.IntN(2_000_000)-1_000_000) * math.Pow10(random.IntN(24)-12)
		for _, typ := range []build.Type{build.F16, build.BF16, build.F32, build.F64, build.F80, build.F128} {
			define(m, "short", build.Float(typ, short))
			define(m, "any", build.Float(typ, math.Ldexp(random.NormFloat64(), random.IntN(300)-150)))
		}
	}
	agreeWithLLVM(t, m)
}

func TestInstructionsAgreeWithLLVM(t *testing.T) {
	m := newModule()
	pair := m.NewStruct("struct.pair")
	pair.Opaque, pair.Fields = false, []build.Type{build.I32, build.VectorOf(2, build.F32)}
	table := m.NewGlobal("table", pair, 1)
	table.Init, table.Linkage, table.Immutable, table.Align = build.Null(pair), enum.LinkageInternal, true, 8

	f := m.NewFunc("f", build.FuncOf(build.F32, build.I32, build.Ptr(1)))
	f.Attrs.Func = build.ParseAttrs("nounwind convergent").WithString("key", "a \"value\"")
	f.Attrs.SetParam(1, build.ParseAttrs("align 4 noundef"))
	n, out := f.Params[0], f.Params[1]
	f.Label(out, "out")
	entry, other, end := build.NewBlock("entry"), build.NewBlock(""), build.NewBlock("end")
	f.Place(entry, nil)
	f.Place(other, nil)
	f.Place(end, nil)

	b := build.Builder{Func: f, Block: entry, FastMath: build.NoNaNs | build.Contract}
	slot := b.Alloca(pair, nil, 8, "slot")
	b.MemTransfer("memcpy", slot, 8, table, 8, build.Int(build.I64, 16), false)
	lanes := b.Load(pair.Fields[1], b.StructGEP(pair, slot, 1, "lanes"), 8, "")
	m.Attach(lanes, "nontemporal", m.Node(1))
	x := b.ExtractElement(b.Shuffle(lanes, nil, []int{1, -1}, ""), n, "x")
	b.Store(b.BinaryWith(build.Add, build.NUW|build.NSW, n, n, ""), out, 4).Volatile = true
	b.Switch(n, end)
	f.AddCase(entry, build.Int(build.I32, -3), other)

	b.Block = other
	old := b.AtomicRMW("fmin", out, b.FNeg(x, ""), 4, enum.AtomicOrderingAcquire, "agent")
	exchange := b.CmpXchg(out, n, n, 4, enum.AtomicOrderingAcquireRelease, enum.AtomicOrderingMonotonic, "")
	y := b.Select(b.ExtractValue(exchange, 1, ""), old, b.Intrinsic("sqrt", build.F32, x), "y")
	b.Fence(enum.AtomicOrderingRelease, "workgroup")
	m.Attach(b.Br(end), "llvm.loop", m.LoopNode(m.Node("llvm.loop.unroll.count", 2)))

	b.Block = end
	result := b.Phi(build.F32, "result")
	result.Add(x, entry)
	result.Add(y, other)
	b.Ret(result)
	m.AddNamed("notes", m.Node("text", int64(1), m.Node(), table))
	agreeWithLLVM(t, m)
}
