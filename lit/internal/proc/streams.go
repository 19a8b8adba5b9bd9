package proc

import (
	"io"
	"os"
	"sync"
)

// streams connects a child's descriptors to a Command's reader and writers.
type streams struct {
	childEnds []*os.File
	relays    []*relay
}

func (s *streams) open(c Command) (files []*os.File, err error) {
	files = []*os.File{c.Stdin, nil, nil}
	if c.Stdin == nil {
		if files[0], err = os.Open(os.DevNull); err != nil {
			return nil, err
		}
		s.childEnds = append(s.childEnds, files[0])
	}
	if files[1], err = s.output(c.Stdout); err != nil {
		return nil, err
	}
	if files[2] = files[1]; c.Stderr != c.Stdout {
		files[2], err = s.output(c.Stderr)
	}
	return files, err
}

func (s *streams) output(to io.Writer) (*os.File, error) {
	if file, ok := to.(*os.File); ok {
		return file, nil
	}
	read, write, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	r := &relay{from: read, to: to, flushed: make(chan struct{})}
	s.childEnds, s.relays = append(s.childEnds, write), append(s.relays, r)
	go r.run()
	return write, nil
}

func (s *streams) closeChildEnds() {
	for _, file := range s.childEnds {
		file.Close()
	}
	s.childEnds = nil
}

func (s *streams) finish() {
	s.closeChildEnds()
	for _, r := range s.relays {
		r.flush()
	}
}

// A relay copies a child's output to a writer.
type relay struct {
	from    *os.File
	to      io.Writer
	flushed chan struct{} // closed when all that the child wrote has been copied
}

type copyBuffer [64 << 10]byte

var copyBuffers = sync.Pool{New: func() any { return new(copyBuffer) }}

// Copy is io.Copy without a new buffer for each call.
func Copy(to io.Writer, from io.Reader) error {
	buffer := copyBuffers.Get().(*copyBuffer)
	defer copyBuffers.Put(buffer)
	_, err := io.CopyBuffer(struct{ io.Writer }{to}, struct{ io.Reader }{from}, buffer[:])
	return err
}
