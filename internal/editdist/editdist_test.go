package editdist

import (
	"math/rand/v2"
	"testing"
)

func byTable(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}

func TestAgreesWithTheTable(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	word := func() string {
		text := make([]byte, random.IntN(200))
		for i := range text {
			text[i] = "ab\xff"[random.IntN(3)]
		}
		return string(text)
	}
	for range 200 {
		a := word()
		ruler := From(a)
		for _, b := range []string{word(), word(), a, ""} {
			if got, want := ruler.To(b), byTable(a, b); got != want {
				t.Fatalf("from %q to %q = %d, want %d", a, b, got, want)
			}
		}
	}
}
