package compiler_test

import (
	"strings"
	"testing"

	"golit/compiler"
)

func TestPanicBecomesInternalError(t *testing.T) {
	r := compiler.Compile(t.Context(), []string{"k.cl"}, func(string) ([]byte, error) { panic("broken reader") })
	if r.Status != compiler.InternalError || !strings.Contains(r.Messages, "broken reader") {
		t.Errorf("got %+v", r)
	}
}
