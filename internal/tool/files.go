package tool

import (
	"io"
	"os"
)

// ReadFile returns the contents of a file, or of standard input for "-".
func (p *Process) ReadFile(name string) ([]byte, error) {
	if name == "-" {
		return io.ReadAll(p.Stdin)
	}
	return os.ReadFile(p.Path(name))
}

// WriteFile replaces the contents of a file, or writes to standard output for "-".
func (p *Process) WriteFile(name string, data []byte) error {
	if name == "-" {
		_, err := p.Stdout.Write(data)
		return err
	}
	return os.WriteFile(p.Path(name), data, 0o666)
}
