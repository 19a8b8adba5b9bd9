package report

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"golit/lit/result"
)

const barWidth = 40

// histogram prints the slowest tests, and how the times of all are spread.
func histogram(w io.Writer, results []*result.Result) {
	timed := slices.DeleteFunc(slices.Clone(results), func(r *result.Result) bool { return r.Elapsed <= 0 })
	if len(timed) == 0 {
		return
	}
	slices.SortStableFunc(timed, func(a, b *result.Result) int { return cmp.Compare(b.Elapsed, a.Elapsed) })
	rule := strings.Repeat("-", barWidth+34) + "\n"
	io.WriteString(w, "Slowest Tests:\n"+rule)
	for _, r := range timed[:min(20, len(timed))] {
		fmt.Fprintf(w, "%.2fs: %s\n", r.Elapsed.Seconds(), r.Name())
	}
	longest := timed[0].Elapsed.Seconds()
	step := bucketSize(longest)
	counts := make([]int, int(math.Ceil(longest/step)))
	for _, r := range timed {
		counts[min(int(r.Elapsed.Seconds()/step), len(counts)-1)]++
	}
	decimals := max(0, 3-magnitude(longest))
	width, countWidth := max(4, magnitude(longest)), magnitude(float64(len(timed)))
	fmt.Fprintf(w, "\nTests Times:\n%s[%s] :: [%s] :: [%s]\n%[1]s",
		rule, centre("Range", 2*width+5), centre("Percentage", barWidth), centre("Count", 2*countWidth+1))
	for i, count := range slices.Backward(counts) {
		fmt.Fprintf(w, "[%*.*fs,%*.*fs) :: [%-*s] :: [%*d/%d]\n", width, decimals, float64(i)*step, width, decimals, float64(i+1)*step,
			barWidth, strings.Repeat("*", barWidth*count/len(timed)), countWidth, count, len(timed))
	}
	io.WriteString(w, rule)
}

func magnitude(x float64) int { return int(math.Ceil(math.Log10(x))) }

// bucketSize returns a round size that cuts the range into more than ten.
func bucketSize(longest float64) float64 {
	for power := magnitude(longest); ; power-- {
		for _, factor := range []float64{5, 2, 1} {
			if size := factor * math.Pow10(power); longest/size > 10 {
				return size
			}
		}
	}
}

func centre(text string, width int) string {
	spare := max(0, width-len(text))
	return strings.Repeat(" ", spare/2) + text + strings.Repeat(" ", spare-spare/2)
}
