package repair

import (
	"math"

	"golit/filecheck"
	"golit/internal/editdist"
)

// nearestWord returns the start of the word in a span that is most like another, or the span's end.
func (o *output) nearestWord(s filecheck.Span, lost string) (start int) {
	start, least := s.End, math.MaxFloat64
	for _, at := range valuePattern().FindAllStringIndex(o.at(s), -1) {
		word := o.at(s)[at[0]:at[1]]
		distance := float64(editdist.Distance(lost, word)) / float64(max(len(lost), len(word)))
		if sigilOf(word) != sigilOf(lost) || isNumber(word) != isNumber(lost) {
			distance++
		}
		if distance <= least {
			start, least = s.Start+at[0], distance
		}
	}
	return start
}

// inName reports whether a byte is part of a word, or a dot between two.
func inName(text string, at int) bool {
	return isWordByte(text[at]) || text[at] == '.' && 0 < at && at+1 < len(text) && isWordByte(text[at-1]) && isWordByte(text[at+1])
}

// afterWords returns the end of the first n words of a span.
func (o *output) afterWords(s filecheck.Span, n int) int {
	text, at := o.text, s.Start
	for ; at < s.End && n > 0; at++ {
		if isWordByte(text[at]) && (at+1 == s.End || !inName(text, at+1)) {
			n--
		}
	}
	return at
}

// beforeWords returns the start of the last n words of a span.
func (o *output) beforeWords(s filecheck.Span, n int) int {
	text, at := o.text, s.End
	for ; at > s.Start && n > 0; at-- {
		if isWordByte(text[at-1]) && (at-1 == s.Start || !inName(text, at-2)) {
			n--
		}
	}
	return at
}
