// Package splitfile is LLVM's split-file: it writes each part of a file to a file of its own.
package splitfile

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golit/internal/llvmflag"
	"golit/internal/text"
	"golit/internal/tool"
)

const help = `Examples:
  split-file %s %t                   write each "//--- NAME" part of a test to %t/NAME
  split-file --leading-lines %s %t   the same, keeping the test's line numbers

OVERVIEW: Split input into parts, each starting at a line that matches '^(.|//)--- NAME'

USAGE: split-file [options] filename directory

Generic Options:
  --help               show this text
  --version            show the version

split-file Options:
  --leading-lines      start each part with blank lines, so that line numbers stay the same
  --no-leading-lines   do not (the default)
`

// Main runs the split-file command.
func Main(ctx context.Context, p *tool.Process, args []string) int {
	var wantHelp, wantVersion, keepLineNumbers, ignored bool
	words, err := llvmflag.Parse(args, []llvmflag.Flag{
		llvmflag.Bool("h", &wantHelp),
		llvmflag.Bool("help", &wantHelp),
		llvmflag.Bool("version", &wantVersion),
		llvmflag.Bool("leading-lines", &keepLineNumbers),
		llvmflag.Bool("no-leading-lines", &ignored),
	}, 2)
	switch {
	case wantHelp:
		p.Stdout.Write([]byte(help))
	case wantVersion:
		fmt.Fprintln(p.Stdout, llvmflag.Version("split-file"))
	case err == nil:
		words = append(words, "", "")
		err = split(ctx, p, words[0], words[1], keepLineNumbers)
	}
	if err != nil {
		fmt.Fprintln(p.Stderr, err)
		return 1
	}
	return 0
}

func split(ctx context.Context, p *tool.Process, input, output string, keepLineNumbers bool) error {
	if input == "" {
		return failure("input filename is not specified")
	}
	if output == "" {
		return failure("output directory is not specified")
	}
	data, err := p.ReadFile(input)
	if err == nil {
		data, err = text.Decode(data)
	}
	if err != nil {
		return failure(input, llvmflag.Reason(err))
	}
	if err := makeRoom(p, output); err != nil {
		return err
	}
	parts, err := findParts(input, data)
	if err != nil {
		return err
	}
	for _, part := range parts {
		if keepLineNumbers {
			part.body = append(bytes.Repeat(lineEnding(data), part.line), part.body...)
		}
		name := output + string(filepath.Separator) + filepath.FromSlash(part.name)
		if err := write(ctx, p, name, part.body); err != nil {
			return failure(name, llvmflag.Reason(err))
		}
	}
	return nil
}

func failure(details ...string) error {
	return errors.New("split-file: error: " + strings.Join(details, ": "))
}

// makeRoom removes a plain file that stands where the output folder belongs.
func makeRoom(p *tool.Process, output string) error {
	info, err := os.Stat(p.Path(output))
	switch {
	case errors.Is(err, fs.ErrNotExist), err == nil && info.IsDir():
		return nil
	case err == nil && !info.Mode().IsRegular():
		return failure(output, "output cannot be a special file")
	case err == nil:
		err = os.Remove(p.Path(output))
	}
	if err != nil {
		return failure(output, llvmflag.Reason(err))
	}
	return nil
}

func write(ctx context.Context, p *tool.Process, name string, body []byte) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	folder, _ := filepath.Split(name)
	if err := os.MkdirAll(p.Path(folder), 0o777); err != nil {
		return err
	}
	return p.WriteFile(name, body)
}
