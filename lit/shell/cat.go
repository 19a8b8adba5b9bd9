package shell

import (
	"context"
	"fmt"
	"io"
	"os"

	"golit/internal/tool"
	"golit/lit/internal/proc"
	"golit/lit/internal/pytext"
)

func cat(ctx context.Context, p *tool.Process, args []string) int {
	flags, names, err := parseOptions(args[1:], "v", "show-nonprinting")
	if err != nil {
		fmt.Fprintf(p.Stderr, "Unsupported: 'cat':  %v\n", err)
		return 1
	}
	out := p.Stdout
	if len(flags) > 0 {
		out = visibleWriter{out}
	}
	if len(names) == 0 {
		names = []string{"-"}
	}
	for _, name := range names {
		if err := copyFile(ctx, p, out, name); err != nil {
			io.WriteString(p.Stderr, pytext.OSError(err, name))
			return 1
		}
	}
	return 0
}

func copyFile(ctx context.Context, p *tool.Process, out io.Writer, name string) error {
	in := p.Stdin
	if !tool.IsStdin(name) {
		file, err := os.Open(p.Path(name))
		if err != nil {
			return err
		}
		defer file.Close()
		in = file
	}
	return proc.Copy(out, contextReader{ctx, in})
}

// A visibleWriter writes bytes that do not print in ^ and M- notation.
type visibleWriter struct{ to io.Writer }

func (w visibleWriter) Write(p []byte) (int, error) {
	var shown []byte
	for _, c := range p {
		if c == '\t' || c == '\n' {
			shown = append(shown, c)
			continue
		}
		if c >= 0x80 {
			shown, c = append(shown, "M-"...), c-0x80
		}
		if c < ' ' || c == 0x7f {
			shown, c = append(shown, '^'), c^0x40
		}
		shown = append(shown, c)
	}
	_, err := w.to.Write(shown)
	return len(p), err
}
