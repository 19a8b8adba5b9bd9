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

func TestMessagesAboutBinaryInputStaySmall(t *testing.T) {
	r := compile(t, strings.Repeat(strings.Repeat("\xf5", 4000)+"\n", 3), "-x", "c")
	if r.Status != 1 || len(r.Messages) > 8<<20 {
		t.Errorf("status %d, with %d bytes of messages", r.Status, len(r.Messages))
	}
}
