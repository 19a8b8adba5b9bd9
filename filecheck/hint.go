package filecheck

import (
	"strings"

	"golit/filecheck/internal/bytescan"
	"golit/internal/editdist"
)

// Bounds on the search for a near miss. They are LLVM's, so that the hints agree.
const (
	hintReach = 4096        // bytes into the region
	hintWork  = 4096 * 2048 // bytes in reach times the length of the pattern
	hintCost  = 50          // edits
)

// nearMiss returns the offset of the text that is most like example, or 0 if
// nothing is close or the closest is where the search began.
func nearMiss(example, input string, region Span) int {
	text := input[region.Start:region.End]
	reach := min(len(text), hintReach)
	if reach*len(example) > hintWork {
		return 0
	}
	ruler := editdist.From(example)
	best, bestCost, lines := 0, float64(hintCost), 0
	for i := range reach {
		if text[i] == '\n' {
			lines++
		}
		candidate, _, _ := strings.Cut(text[i:min(i+len(example), len(text))], "\n")
		lateness := float64(lines) / 100
		if bytescan.IsBlank(text[i]) || float64(len(example)-len(candidate))+lateness >= bestCost {
			continue
		}
		if cost := float64(ruler.To(candidate)) + lateness; cost < bestCost {
			best, bestCost = i, cost
		}
	}
	if best == 0 {
		return 0
	}
	return region.Start + best
}
