// Package python evaluates Python configs.
package python

import (
	"context"
	"errors"
	"golit/lit/config"
	"golit/lit/discover"
	"golit/lit/format"
	"golit/lit/result"
	"io"
)

type Interpreter struct {
	Loader              *config.Loader
	Program             string
	BuiltinTools, Debug bool
	Options             *format.Options
	Stdout, Stderr      io.Writer
}

var errLater = errors.New("not implemented: Python configs")

func (*Interpreter) LoadSuite(context.Context, string) (*config.Suite, error) { return nil, errLater }
func (*Interpreter) LoadLocal(context.Context, string, *config.Config) (*config.Config, error) {
	return nil, errLater
}
func (*Interpreter) List(context.Context, *discover.Test, bool) ([]*discover.Test, error) {
	return nil, errLater
}
func (*Interpreter) Execute(context.Context, *discover.Test, func(*discover.Test) *result.Result) (*result.Result, error) {
	return nil, errLater
}
func (*Interpreter) Close() {}
