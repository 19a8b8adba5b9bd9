// Package cli is golit's command line: lit's, and the subcommands.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"golit/lit"
	"golit/lit/internal/proc"
)

// The exit statuses besides 0.
const (
	ExitFailed      = 1   // a test failed
	ExitError       = 2   // the run itself went wrong
	ExitInterrupted = 130 // as after SIGINT
)

// An App is the golit executable.
type App struct {
	Version string
	// Base holds what the executable brings to every run: Tools, Executable and CoreFeatures.
	Base lit.Options
	// Update serves --update-tests.
	Update lit.Updater
	// Subcommands come on top of merge and tool.
	Subcommands []Subcommand
}

// A Subcommand is "golit NAME …". Run's args[0] is "golit NAME".
type Subcommand struct {
	Name, Summary string
	Run           func(ctx context.Context, app *App, p *lit.Process, args []string) (exit int)
}

// Name returns the name that a program was called by.
func Name(args []string) string { return strings.TrimSuffix(filepath.Base(args[0]), ".exe") }

func calledAsLit(args []string) bool { return Name(args) == "lit" || Name(args) == "llvm-lit" }

// subcommands returns none under lit's own names, whose arguments are all paths.
func (app *App) subcommands(args []string) []Subcommand {
	if calledAsLit(args) {
		return nil
	}
	return append(slices.Clip(app.Subcommands),
		Subcommand{"merge", "join the results files of a job's shards", merge},
		Subcommand{"tool", "run a bundled tool, such as FileCheck", runTool})
}

// Main runs the command line in args. When it returns, no process that it started is left.
func (app *App) Main(ctx context.Context, p *lit.Process, args []string) int {
	ctx, killAll := proc.AdoptOrphans(ctx)
	defer killAll()
	for _, sub := range app.subcommands(args) {
		if len(args) > 1 && args[1] == sub.Name {
			return sub.Run(ctx, app, p, append([]string{Name(args) + " " + sub.Name}, args[2:]...))
		}
	}
	return app.test(ctx, p, args)
}

const toolUsage = `Examples:
  opt -S in.ll | golit tool FileCheck in.ll
  golit tool split-file all.test parts/

usage: golit tool NAME [ARGUMENT...]

A link to golit that has a tool's name acts as that tool too. The tools:
`

func runTool(ctx context.Context, app *App, p *lit.Process, args []string) int {
	names := strings.Join(slices.Sorted(maps.Keys(app.Base.Tools)), ", ")
	switch {
	case len(args) == 2 && (args[1] == "-h" || args[1] == "--help"):
		io.WriteString(p.Stdout, toolUsage+names+"\n")
		return 0
	case len(args) < 2 || app.Base.Tools[args[1]] == nil:
		return Fail(p, args[0], errors.New("name one of the tools: "+names))
	}
	return app.Base.Tools[args[1]](ctx, p, args[1:])
}

// Fail prints an error and returns ExitError.
func Fail(p *lit.Process, program string, err error) int {
	fmt.Fprintf(p.Stderr, "%s: error: %v\n", program, err)
	return ExitError
}
