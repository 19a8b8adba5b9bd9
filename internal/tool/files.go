package tool

import (
	"io"
	"os"
)

// IsStdin reports whether a file name means the tool's own standard input. The
// system would give a tool that runs in-process the caller's instead.
func IsStdin(name string) bool {
	return name == "-" || name == "/dev/stdin" || name == "/dev/fd/0"
}

// Stream returns the output stream that a file name stands for, or nil.
func (p *Process) Stream(name string) io.Writer {
	switch name {
	case "-", "/dev/stdout", "/dev/fd/1":
		return p.Stdout
	case "/dev/stderr", "/dev/fd/2":
		return p.Stderr
	}
	return nil
}

// ReadFile returns the contents of a file, or of standard input for "-".
func (p *Process) ReadFile(name string) ([]byte, error) {
	if IsStdin(name) {
		return io.ReadAll(p.Stdin)
	}
	return os.ReadFile(p.Path(name))
}

// WriteFile replaces the contents of a file, or writes to standard output for "-".
func (p *Process) WriteFile(name string, data []byte) error {
	if stream := p.Stream(name); stream != nil {
		_, err := stream.Write(data)
		return err
	}
	return os.WriteFile(p.Path(name), data, 0o666)
}
