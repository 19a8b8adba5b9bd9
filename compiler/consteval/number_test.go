package consteval

import (
	"math"
	"math/big"
	"testing"

	"pgregory.net/rapid"
)

func TestWrapAgreesWithGo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.Int64().Draw(t, "n")
		x := big.NewInt(n)
		got := [...]int64{wrap(x, 8, true).Bits(), wrap(x, 16, false).Bits(), wrap(x, 32, true).Bits(), wrap(x, 64, false).Bits()}
		if want := [...]int64{int64(int8(n)), int64(uint16(n)), int64(int32(n)), n}; got != want {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestRoundAgreesWithGo(t *testing.T) {
	single := Format{Precision: 24, MaxExp: 128}
	rapid.Check(t, func(t *rapid.T) {
		x := math.Ldexp(rapid.Float64Range(-2, 2).Draw(t, "mantissa"), rapid.IntRange(-155, 130).Draw(t, "exponent"))
		got, _ := single.Round(big.NewFloat(x)).Float64()
		if want := float64(float32(x)); math.Float64bits(got) != math.Float64bits(want) {
			t.Fatalf("rounding %x gave %x, want %x", x, got, want)
		}
	})
}

func TestRoundToHalf(t *testing.T) {
	half := Format{Precision: 11, MaxExp: 16}
	for x, want := range map[float64]float64{
		2049: 2048, 2051: 2052, 65519: 65504, 65520: math.Inf(1), 0x1p-25: 0, 0x1.1p-25: 0x1p-24, 0x3p-25: 0x1p-23,
	} {
		if got, _ := half.Round(big.NewFloat(x)).Float64(); got != want {
			t.Errorf("rounding %x gave %x, want %x", x, got, want)
		}
	}
}

func TestDecimal(t *testing.T) {
	for x, want := range map[float64]string{
		2.5: "2.5", -0.25: "-0.25", 1000: "1000", 10000: "1.0E+4", 0.001: "0.001", 0.0001: "1.0E-4", 1.0 / 3: "0.33333333",
	} {
		if got := Decimal(big.NewFloat(x), 8); got != want {
			t.Errorf("Decimal(%v) = %s, want %s", x, got, want)
		}
	}
}
