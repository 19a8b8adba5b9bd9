// Package count is LLVM's count: it checks how many lines standard input has.
package count

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"strconv"
	"strings"

	"golit/internal/tool"
)

const help = `Examples:
  grep warning out.txt | count 2     there are two warnings
  count 0 < errors.txt               the file has no lines

usage: count <expected line count>

Exits 0 if standard input holds that many newlines, 1 if not, and 2 on misuse.
`

// Main runs the count command.
func Main(ctx context.Context, p *tool.Process, args []string) int {
	if len(args) != 2 {
		fmt.Fprintf(p.Stderr, "usage: %s <expected line count>\n", args[0])
		return 2
	}
	if args[1] == "--help" {
		fmt.Fprint(p.Stdout, help)
		return 0
	}
	want, ok := parseCount(args[1])
	if !ok {
		fmt.Fprintf(p.Stderr, "%s: invalid count argument '%s'\n", args[0], args[1])
		return 2
	}
	got, err := countLines(ctx, p.Stdin)
	if err != nil {
		fmt.Fprintf(p.Stderr, "%s: error reading stdin\n", args[0])
		return 3
	}
	if got != want {
		fmt.Fprintf(p.Stderr, "Expected %d lines, got %d.\n", want, got)
		return 1
	}
	return 0
}

// parseCount reads a number as strtoul does, so a word that does not start with one means 0.
func parseCount(arg string) (n uint64, ok bool) {
	digits, negative := strings.CutPrefix(strings.TrimLeft(arg, " \t\n\v\f\r"), "-")
	if !negative {
		digits = strings.TrimPrefix(digits, "+")
	}
	rest := strings.TrimLeft(digits, "0123456789")
	n, err := strconv.ParseUint(digits, 10, 64)
	if negative && err == nil {
		n = -n
	}
	return n, rest == "" || rest == digits
}

func countLines(ctx context.Context, in io.Reader) (lines uint64, err error) {
	buffer := make([]byte, 32<<10)
	for ctx.Err() == nil {
		n, err := in.Read(buffer)
		lines += uint64(bytes.Count(buffer[:n], []byte{'\n'}))
		if err == io.EOF {
			return lines, nil
		}
		if err != nil {
			return 0, err
		}
	}
	return 0, ctx.Err()
}
