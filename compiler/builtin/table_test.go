package builtin

import (
	"slices"
	"strings"
	"testing"
)

// Lookup searches the families by halving.
func TestFamiliesAreSorted(t *testing.T) {
	for _, f := range families {
		if !slices.IsSortedFunc(f.rows, func(a, b Builtin) int { return strings.Compare(a.Name, b.Name) }) {
			t.Errorf("the rows of %s are out of order", f.prefix)
		}
	}
}
