package repair

import "slices"

// maxAlignment bounds a pattern's items times a line's bytes. Past it, nothing of the pattern is kept.
const maxAlignment = 1 << 23

// alignItems returns the offset in a line of each item that is still there, and -1 for the rest.
func alignItems(items []item, line string) []int {
	const adjacent = 3 << 10 // two items side by side; a byte between two costs 1, unless a hole takes it
	places := slices.Repeat([]int{-1}, len(items))
	if len(items)*len(line) > maxAlignment {
		return places
	}
	// with[i][at] is the best score if item i is at that offset, and from[i][at] if it is there, later or gone.
	with, from := grid(len(items)+1, len(line)+2), grid(len(items)+1, len(line)+2)
	after := func(i, end int) (best int32, joined bool) {
		joined = with[i+1][end] > 0 && with[i+1][end]+adjacent >= from[i+1][end]
		if joined {
			return with[i+1][end] + adjacent, true
		}
		return from[i+1][end], false
	}
	for i, it := range slices.Backward(items) {
		skip := int32(1)
		if it.isHole() {
			skip = 0
		}
		for at := len(line) - 1; at >= 0; at-- {
			if it.standsAt(line, at) {
				rest, _ := after(i, at+len(it.text))
				with[i][at] = it.weight() + rest
				if splitsWord(line, at) {
					with[i][at] -= it.weight() / 2
				}
			}
			from[i][at] = max(with[i][at], from[i+1][at], from[i][at+1]-skip)
		}
	}
	at, joined := slices.Index(from[0], slices.Max(from[0])), false
	for i := 0; i < len(items) && from[i][at] > 0; {
		switch {
		case joined || from[i][at] == with[i][at]:
			places[i], at = at, at+len(items[i].text)
			_, joined = after(i, at)
			i++
		case from[i][at] == from[i+1][at]:
			i++
		default:
			at++
		}
	}
	return places
}

func grid(rows, columns int) [][]int32 {
	return slices.Collect(slices.Chunk(make([]int32, rows*columns), columns))
}

func (it item) weight() int32 {
	return int32([...]int{blank: 1, mark: 3, word: 4 + 2*min(len(it.text), 16), use: 16}[it.kind]) << 10
}
