package report

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"time"

	"golit/lit/result"
)

// A Progress shows how far a run has come.
type Progress interface {
	// Draw takes account of a test that has finished; nil means none yet.
	Draw(w io.Writer, finished *result.Result)
	Clear(w io.Writer)
}

// An Estimate measures progress by how long the tests took before.
type Estimate struct {
	known      map[string]time.Duration
	usual      time.Duration // for a test that has never run
	total, due time.Duration
}

// NewEstimate takes each test's last time by name; 0 means unknown.
func NewEstimate(times map[string]time.Duration) *Estimate {
	var sum, count time.Duration
	for _, elapsed := range times {
		if elapsed > 0 {
			sum, count = sum+elapsed, count+1
		}
	}
	e := &Estimate{known: times, usual: max(1, sum/max(1, count))}
	e.total = sum + e.usual*(time.Duration(len(times))-count)
	return e
}

// add returns the share of the work that is done.
func (e *Estimate) add(finished *result.Result) float64 {
	if finished != nil {
		e.due += cmp.Or(e.known[finished.Name()], e.usual)
	}
	return min(1, float64(e.due)/float64(e.total))
}

// Ticks is the Progress for a log, where nothing can be erased.
type Ticks struct {
	*Estimate
	started bool
	drawn   int
}

// Draw adds a number for each two percent.
func (t *Ticks) Draw(w io.Writer, finished *result.Result) {
	if !t.started {
		io.WriteString(w, "Testing: ")
		t.started, t.drawn = true, 0
	}
	for due := int(t.add(finished) * 50); t.drawn < due; t.drawn++ {
		fmt.Fprintf(w, "%-2d ", 2*t.drawn)
	}
}

// Clear ends the line.
func (t *Ticks) Clear(w io.Writer) {
	if t.started {
		io.WriteString(w, "\n")
		t.started = false
	}
}

// A Bar is the Progress for a terminal: one line, with the time left.
type Bar struct {
	*Estimate
	Columns int

	start, drawn time.Time
	failures     int
}

// Draw repaints the bar, unless it has just done so.
func (b *Bar) Draw(w io.Writer, finished *result.Result) {
	share := b.add(finished)
	if finished == nil {
		b.start = time.Now()
	} else if finished.Code.Failure {
		b.failures++
	}
	if time.Since(b.drawn) < 50*time.Millisecond {
		return
	}
	b.drawn = time.Now()
	status := ""
	if share > 0 {
		left := time.Duration(float64(time.Since(b.start)) * (1 - share) / share)
		status = " " + left.Round(time.Second).String() + " left"
	}
	if b.failures > 0 {
		status += fmt.Sprintf(", %d failed", b.failures)
	}
	width := min(barWidth, max(0, b.Columns-len(status)-8))
	fmt.Fprintf(w, "\r%3.0f%% [%-*s]%s\x1b[K", 100*share, width, strings.Repeat("=", int(share*float64(width))), status)
}

// Clear erases the bar.
func (b *Bar) Clear(w io.Writer) {
	io.WriteString(w, "\r\x1b[K")
	b.drawn = time.Time{}
}
