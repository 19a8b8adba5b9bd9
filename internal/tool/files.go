package tool

import (
	"bytes"
	"fmt"
	"io"
	"math"
	"os"

	"golit/internal/text"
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
func (p *Process) ReadFile(name string) ([]byte, error) { return p.load(name, false) }

// ReadText returns the contents of the file at a path as UTF-8, however it was saved.
func ReadText(path string) ([]byte, error) {
	file, err := open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := readAll(file, maxInput)
	if err != nil {
		return nil, err
	}
	return text.Decode(data)
}

// ViewFile is ReadFile for contents that the caller will not change. A tool
// that is alone in its process gets a large file without a copy.
func (p *Process) ViewFile(name string) ([]byte, error) { return p.load(name, p.Alone) }

func (p *Process) load(name string, mayMap bool) ([]byte, error) {
	in := p.Stdin
	if !IsStdin(name) {
		file, err := open(p.Path(name))
		if err != nil {
			return nil, err
		}
		defer file.Close()
		if in = file; mayMap {
			return view(file)
		}
	}
	if p.Alone {
		return readAll(in, math.MaxInt64)
	}
	data, err := readAll(in, maxInput)
	if err == errTooLarge {
		p.ReportUnresolved(err.Error())
	}
	return data, err
}

// maxInput keeps one test's endless input from taking the memory of the whole run.
const maxInput = 512 << 20

var errTooLarge = fmt.Errorf("the input is larger than %d MiB, the most that golit reads in-process", maxInput>>20)

// readAll is io.ReadAll with a limit, and without the regrowing where the size is known.
func readAll(r io.Reader, limit int64) ([]byte, error) {
	if file, ok := r.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			if info.Size() >= limit {
				return nil, errTooLarge
			}
			buffer := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
			_, err := buffer.ReadFrom(file)
			return buffer.Bytes(), err
		}
	}
	data, err := io.ReadAll(io.LimitReader(r, limit))
	if int64(len(data)) == limit {
		return nil, errTooLarge
	}
	return data, err
}

// WriteFile replaces the contents of a file, or writes to standard output for "-".
func (p *Process) WriteFile(name string, data []byte) error {
	if stream := p.Stream(name); stream != nil {
		_, err := stream.Write(data)
		return err
	}
	return os.WriteFile(p.Path(name), data, 0o666)
}
