package lint

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"golit/lit"
	"golit/lit/cli"
	"golit/lit/config"
	"golit/lit/internal/checks"
)

const help = `Examples:
  golit lint suites/                                  look at every test in a folder
  golit lint suites/opencl/one.cl                     look at one
  golit lint --preset=clang llvm-project/clang/test   look at an unbuilt checkout

usage: golit lint [OPTION...] TEST_PATH...

Prints FILE:LINE: MESSAGE for each check that cannot fail: a prefix that no RUN
line selects, a missing colon, a misspelt directive or feature, -verify comments
that nothing verifies, and text that --implicit-check-not leaves unguarded.
It runs no test. The exit status is 1 if it finds something, and 2 on an error.
`

// Command is "golit lint".
func Command(ctx context.Context, app *cli.App, p *lit.Process, args []string) int {
	options := app.Base
	flags := cli.NewFlagSet(args[0], help)
	flags.SuiteFlags(&options)
	if exit, proceed := flags.Read(p, args[1:]); !proceed {
		return exit
	}
	if flags.NArg() == 0 {
		return flags.Reject(p, errors.New("name at least one TEST_PATH"))
	}
	options.Paths, options.Env, options.ConfigErrors = flags.Args(), p.Env, p.Stderr
	options.RunMarker = "RUN" // a test whose only RUN line lacks its colon is no test to the runner
	options.Log = func(m config.Message) {
		if m.Level >= config.Warning {
			fmt.Fprintf(p.Stderr, "%s: %s: %v\n", args[0], m.Level, m)
		}
	}
	findings, err := find(ctx, options)
	var out strings.Builder
	for _, f := range findings {
		fmt.Fprintf(&out, "%s:%d: %s\n", checks.Shorten(f.File), f.Line, f.Message)
	}
	if err == nil {
		_, err = io.WriteString(p.Stdout, out.String())
	}
	switch {
	case errors.Is(context.Cause(ctx), cli.ErrInterrupted):
		return cli.ExitInterrupted
	case err != nil:
		return cli.Fail(p, args[0], err)
	case len(findings) > 0:
		return cli.ExitFailed
	}
	return 0
}

func find(ctx context.Context, options lit.Options) ([]Finding, error) {
	session, err := lit.Open(ctx, options)
	if err != nil {
		return nil, err
	}
	defer session.Close()
	return Tests(ctx, session.Tests)
}
