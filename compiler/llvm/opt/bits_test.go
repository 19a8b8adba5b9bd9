package opt

import (
	"testing"

	"github.com/llir/llvm/ir"
	"pgregory.net/rapid"

	"golit/compiler/llvm/build"
)

// partlyKnown draws a byte, and a true statement about some of its bits.
func partlyKnown(t *rapid.T, label string) (constant, knownBits) {
	n, mask := int64(rapid.Int8().Draw(t, label)), uint64(rapid.Uint8().Draw(t, label+" unknown"))
	known := exactly(n, 8)
	return build.Int(build.I8, n), knownBits{known.zero &^ mask, known.one &^ mask, 8}
}

func TestKnownBitsHoldOfTheResult(t *testing.T) {
	ops := []build.Op{build.Add, build.Mul, build.UDiv, build.URem, build.Shl, build.LShr, build.AShr, build.And, build.Or, build.Xor}
	rapid.Check(t, func(t *rapid.T) {
		x, xBits := partlyKnown(t, "x")
		y, yBits := partlyKnown(t, "y")
		for _, op := range ops {
			known := binaryBits(&build.Binary{InstAdd: ir.InstAdd{X: x, Y: y}, Op: op}, xBits, yBits)
			if n, defined := build.IntValue(build.ConstBinary(op, x, y, 0)); defined && known.either(exactly(n, 8)) != known {
				t.Fatalf("%s gives %08b, which does not have zeros at %08b and ones at %08b", op, uint8(n), known.zero, known.one)
			}
		}
	})
}

func TestMemoryAttributesSurviveReading(t *testing.T) {
	for _, text := range []string{
		"memory(none)", "memory(read)", "memory(argmem: write)", "memory(argmem: read, inaccessiblemem: readwrite)",
		"memory(readwrite, argmem: none, inaccessiblemem: none)",
	} {
		if got := memoryOf(build.ParseAttrs(text)).String(); got != text {
			t.Errorf("got %s, want %s", got, text)
		}
	}
}

func TestSpansActAsSetsOfBytes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var list spans
		var want uint64
		for range 8 {
			start := rapid.Int64Range(0, 40).Draw(t, "start")
			s := span{start, start + rapid.Int64Range(1, 12).Draw(t, "length")}
			if set := lowBits(int(s.end)) &^ lowBits(int(s.start)); rapid.Bool().Draw(t, "add") {
				list, want = list.with(s), want|set
			} else {
				list, want = list.without(s), want&^set
			}
		}
		var got uint64
		for i, s := range list {
			if got |= lowBits(int(s.end)) &^ lowBits(int(s.start)); i > 0 && s.start <= list[i-1].end {
				t.Fatalf("%v are out of order, or touch", list)
			}
		}
		if got != want {
			t.Fatalf("got %b, want %b", got, want)
		}
	})
}
