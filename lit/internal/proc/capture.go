package proc

import (
	"fmt"
	"sync"
)

// DefaultLimit is how much of one output stream a Capture keeps.
const DefaultLimit = 8 << 20

// A Capture keeps the start and the end of what is written to it, and marks
// the cut between them. It is safe for concurrent use.
type Capture struct {
	Limit int // 0 means DefaultLimit

	mu      sync.Mutex
	data    []byte
	dropped int64
}

func (c *Capture) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.data = append(c.data, p...); len(c.data) > 3*c.half() {
		c.trim()
	}
	return len(p), nil
}

func (c *Capture) half() int {
	if c.Limit == 0 {
		return DefaultLimit / 2
	}
	return c.Limit / 2
}

func (c *Capture) trim() {
	if half := c.half(); len(c.data) > 2*half {
		c.dropped += int64(len(c.data) - 2*half)
		c.data = append(c.data[:half], c.data[len(c.data)-half:]...)
	}
}

// String returns what was kept.
func (c *Capture) String() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.trim(); c.dropped == 0 {
		return string(c.data)
	}
	return fmt.Sprintf("%s\n[... output truncated: %d bytes omitted ...]\n%s", c.data[:c.half()], c.dropped, c.data[c.half():])
}
