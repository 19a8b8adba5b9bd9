package format

import (
	"context"
	"golit/lit/discover"
	"golit/lit/result"
)

func (r *Runner) listGoogleTests(ctx context.Context, place *discover.Test, isFolder bool) ([]*discover.Test, error) {
	return nil, context.Canceled
}
func (r *Runner) runGoogleTest(ctx context.Context, t *discover.Test) *result.Result {
	return unresolved(t, "not implemented: GoogleTest")
}
