package diag

import (
	"fmt"

	"golit/compiler/source"
)

// A Cause is why a compilation stopped early.
type Cause uint8

// The causes of a Stop.
const (
	Fatality      Cause = iota // a fatal error has been recorded
	Unimplemented              // valid input that the core does not cover
	Cancelled                  // the context ended
)

// A Stop unwinds a compilation from any depth to Run.
type Stop struct {
	Cause Cause
	Pos   source.Pos
	What  string // for Unimplemented
}

// Run calls f, and returns why it stopped early, or nil.
func Run(f func()) (stop *Stop) {
	defer func() {
		if r := recover(); r != nil {
			var ok bool
			if stop, ok = r.(*Stop); !ok {
				panic(r)
			}
		}
	}()
	f()
	return nil
}

// NotImplemented ends the compilation: the core never guesses at valid input
// that it does not cover. It does not return.
func (e *Engine) NotImplemented(pos source.Pos, format string, args ...any) {
	panic(&Stop{Cause: Unimplemented, Pos: pos, What: fmt.Sprintf(format, args...)})
}

// Poll ends the compilation if its context has ended. It is cheap enough for
// every turn of a loop whose length the input decides.
func (e *Engine) Poll() {
	if e.polls++; e.polls%1024 == 0 && e.ctx.Err() != nil {
		panic(&Stop{Cause: Cancelled})
	}
}
