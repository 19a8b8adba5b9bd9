package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"golang.org/x/term"

	"golit/lit"
	"golit/lit/config"
)

// flushAfter batches the verdicts of quick tests, which would otherwise cost more to print than to reach.
const flushAfter = 30 * time.Millisecond

// A console is a command's two output streams, kept in order. It is safe for concurrent use.
type console struct {
	program string
	process *lit.Process
	level   config.Level
	broken  func(error) // hears that standard output cannot be written

	mu               sync.Mutex
	out              *bufio.Writer
	pending          bool
	warnings, errors int
}

func newConsole(p *lit.Process, program string, level config.Level, broken func(error)) *console {
	return &console{program: program, process: p, level: level, broken: broken, out: bufio.NewWriterSize(p.Stdout, 32<<10)}
}

// Write writes to standard output, soon.
func (c *console) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.pending {
		c.pending = true
		time.AfterFunc(flushAfter, func() { c.flush() })
	}
	return c.out.Write(p)
}

func (c *console) flush() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.pending = false
	err := c.out.Flush()
	if err != nil {
		c.broken(errors.New("cannot write the output"))
	}
	return err
}

// printError writes to standard error.
func (c *console) printError(format string, args ...any) {
	c.flush()
	c.mu.Lock()
	defer c.mu.Unlock()
	fmt.Fprintf(c.process.Stderr, format, args...)
}

func (c *console) log(m config.Message) {
	if m.Level >= c.level {
		location := ""
		if m.Location != "" {
			location = m.Location + ": "
		}
		c.printError("%s: %s%s: %s\n", c.program, location, m.Level, m.Text)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	switch m.Level {
	case config.Warning:
		c.warnings++
	case config.Error:
		c.errors++
	}
}

// fail reports the error that ends a command.
func (c *console) fail(err error) int {
	m, located := errors.AsType[config.Message](err)
	if !located {
		m = config.Message{Level: config.Error, Text: err.Error()}
	}
	c.log(m)
	return ExitError
}

// columns returns the width of the terminal that w is, or 0.
func columns(p *lit.Process, w io.Writer) int {
	file, ok := w.(*os.File)
	if name := p.Getenv("TERM"); !ok || name == "dumb" || !term.IsTerminal(int(file.Fd())) {
		return 0
	}
	if width, _, err := term.GetSize(int(file.Fd())); err == nil && width > 0 {
		return width
	}
	return 80
}
