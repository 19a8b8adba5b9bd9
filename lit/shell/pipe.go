package shell

import (
	"context"
	"io"
	"os"
	"sync"
	"time"

	"golit/lit/internal/proc"
)

// A producer whose consumer has finished counts as endless, and gets a broken
// pipe, once it has written this much more or gone on writing for this long.
const (
	drainBytes = 1<<30 + 1<<28
	drainTime  = time.Minute
)

// A pipe joins two stages.
type pipe struct {
	reader   io.ReadCloser
	writer   io.WriteCloser
	memory   *memoryPipe // set if both stages run in-process
	leftover io.Writer   // gets what the consumer does not read
	drained  chan struct{}
}

func newPipe(inProcess bool, leftover io.Writer) (*pipe, error) {
	if inProcess {
		m := &memoryPipe{}
		m.changed.L = &m.mu
		return &pipe{reader: m, writer: m, memory: m, leftover: leftover}, nil
	}
	reader, writer, err := os.Pipe()
	return &pipe{reader: reader, writer: writer, leftover: leftover}, err
}

// drain takes over from a consumer that has finished, so that the producer can.
func (p *pipe) drain(ctx context.Context) {
	if p.memory != nil && p.memory.exhausted() {
		return
	}
	p.drained = make(chan struct{})
	go func() {
		defer close(p.drained)
		defer p.reader.Close()
		ctx, cancel := context.WithTimeout(ctx, drainTime)
		defer cancel()
		proc.Copy(p.leftover, io.LimitReader(contextReader{ctx, p.reader}, drainBytes))
	}()
}

// awaitDrain waits for the last leftovers of a producer that has finished, but
// not for a background process that still holds the pipe.
func (p *pipe) awaitDrain() {
	if p.drained == nil {
		return
	}
	select {
	case <-p.drained:
	case <-time.After(250 * time.Millisecond):
	}
}

// A contextReader fails once its context has ended.
type contextReader struct {
	ctx context.Context
	io.Reader
}

func (r contextReader) Read(p []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	return r.Reader.Read(p)
}

// A memoryPipe is a buffered pipe that takes no system call. Either side may close it.
type memoryPipe struct {
	whenFull func() // called before a write waits

	mu      sync.Mutex
	changed sync.Cond
	data    []byte
	closed  bool
}

const memoryPipeSize = 4 << 20

func (m *memoryPipe) Write(p []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for len(m.data) >= memoryPipeSize && !m.closed {
		m.whenFull()
		m.changed.Wait()
	}
	if m.closed {
		return 0, io.ErrClosedPipe
	}
	m.data = append(m.data, p...)
	m.changed.Broadcast()
	return len(p), nil
}

func (m *memoryPipe) Read(p []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for len(m.data) == 0 {
		if m.closed {
			return 0, io.EOF
		}
		m.changed.Wait()
	}
	n := copy(p, m.data)
	m.data = m.data[n:]
	m.changed.Broadcast()
	return n, nil
}

func (m *memoryPipe) Close() error {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.closed = true
	m.changed.Broadcast()
	return nil
}

func (m *memoryPipe) exhausted() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.closed && len(m.data) == 0
}

// A recorder keeps what a tool reads, so that a failure can show it.
type recorder struct {
	from     io.Reader
	data     []byte
	tooLarge bool
}

const maxRecorded = 16 << 20

func (r *recorder) Read(p []byte) (int, error) {
	n, err := r.from.Read(p)
	if r.tooLarge = r.tooLarge || len(r.data)+n > maxRecorded; r.tooLarge {
		r.data = nil
	} else {
		r.data = append(r.data, p[:n]...)
	}
	return n, err
}
