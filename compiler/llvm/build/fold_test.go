package build

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestIntegersFoldAsGoComputes(t *testing.T) {
	random, b := rand.New(rand.NewPCG(1, 2)), newBuilder()
	for range 500 {
		x, y, n := int32(random.Uint32()), int32(random.Uint32())>>random.IntN(31)|1, random.IntN(32)
		for op, want := range map[Op]int32{
			Add: x + y, Sub: x - y, Mul: x * y, And: x & y, Or: x | y, Xor: x ^ y, SDiv: x / y, SRem: x % y,
			UDiv: int32(uint32(x) / uint32(y)), URem: int32(uint32(x) % uint32(y)),
		} {
			if got, _ := IntValue(b.Binary(op, Int(I32, int64(x)), Int(I32, int64(y)), "")); got != int64(want) {
				t.Fatalf("%s %d, %d = %d, want %d", op, x, y, got, want)
			}
		}
		for op, want := range map[Op]int32{Shl: x << n, AShr: x >> n, LShr: int32(uint32(x) >> n)} {
			if got, _ := IntValue(b.Binary(op, Int(I32, int64(x)), Int(I32, int64(n)), "")); got != int64(want) {
				t.Fatalf("%s %d, %d = %d, want %d", op, x, n, got, want)
			}
		}
	}
	if len(b.Block.Insts) > 0 {
		t.Errorf("%d operations were not folded", len(b.Block.Insts))
	}
}

func TestFloatsFoldAsGoComputes(t *testing.T) {
	random, b := rand.New(rand.NewPCG(3, 4)), newBuilder()
	finite := func() float32 { return math.Float32frombits(random.Uint32() &^ (1 << (23 + random.IntN(8)))) }
	for range 2000 {
		x, y := finite(), finite()
		for op, want := range map[Op]float32{FAdd: x + y, FSub: x - y, FMul: x * y, FDiv: x / y} {
			got := b.Binary(op, Float(F32, float64(x)), Float(F32, float64(y)), "").(*FloatConst).Encode().Uint64()
			if got != uint64(math.Float32bits(want)) {
				t.Fatalf("%s %g, %g has the bits %#x, want %g", op, x, y, got, want)
			}
		}
	}
}

func TestFloatEncodings(t *testing.T) {
	for _, c := range []struct {
		typ  Type
		x    float64
		want string
	}{
		{F16, 1, "3c00"}, {F16, 65519, "7bff"}, {F16, 65520, "7c00"}, {F16, 0x1p-24, "1"}, {F16, 0x1p-25, "0"},
		{BF16, -2, "c000"}, {F32, 0.1, "3dcccccd"}, {F64, math.Inf(-1), "fff0000000000000"}, {F80, 1, "3fff8000000000000000"},
	} {
		if got := Float(c.typ, c.x).(*FloatConst).Encode().Text(16); got != c.want {
			t.Errorf("%g as %s is %s, want %s", c.x, Suffix(c.typ), got, c.want)
		}
	}
}

func TestFolds(t *testing.T) {
	b := newBuilder()
	global := b.Func.Module.NewGlobal("g", I32, 1)
	pair := func(x, y int64) Constant { return Aggregate(VectorOf(2, I32), []Constant{Int(I32, x), Int(I32, y)}) }
	for name, c := range map[string]struct{ got, want Value }{
		"division by zero":    {b.Binary(SDiv, Int(I32, 1), Int(I32, 0), ""), Poison(I32)},
		"shift by the width":  {b.Binary(Shl, Int(I8, 1), Int(I8, 8), ""), Poison(I8)},
		"float out of range":  {b.Cast(FPToSI, Float(F32, 200), I8, ""), Poison(I8)},
		"zext":                {b.IntCast(Int(I8, -1), I32, false, ""), Int(I32, 255)},
		"unsigned comparison": {b.Compare("ult", Int(I32, -1), Int(I32, 1), ""), Bool(false)},
		"unordered":           {b.Compare("une", NaN(F32, QuietNaN), Float(F32, 1), ""), Bool(true)},
		"lanes":               {b.Binary(Mul, pair(2, 3), pair(4, 5), ""), pair(8, 15)},
		"shuffle":             {b.Shuffle(pair(1, 2), pair(3, 4), []int{3, 0}, ""), pair(4, 1)},
		"splat of zero":       {b.Splat(2, Int(I32, 0), ""), Null(VectorOf(2, I32))},
		"cast there and back": {InSpace(InSpace(global, 0), 1), global},
		"no offset":           {b.GEP(I32, global, InBounds, "", Int(I64, 0)), global},
		"truncated address":   {b.IntCast(b.Reinterpret(global, I64, ""), I32, false, ""), ConstCast(PtrToInt, global, I32)},
	} {
		if !Equal(c.got, c.want) {
			t.Errorf("%s: got %#v, want %#v", name, c.got, c.want)
		}
	}
}
