package proc

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"
)

func TestCaptureKeepsBothEnds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, want := Capture{Limit: 10}, ""
		for _, piece := range rapid.SliceOf(rapid.StringMatching(`[a-z]{0,20}`)).Draw(t, "writes") {
			c.Write([]byte(piece))
			want += piece
		}
		if cut := len(want) - c.Limit; cut > 0 {
			want = fmt.Sprintf("%s\n[... output truncated: %d bytes omitted ...]\n%s", want[:5], cut, want[5+cut:])
		}
		if got := c.String(); got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}
