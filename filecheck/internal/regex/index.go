package regex

import (
	"math"
	"math/bits"
	"slices"

	"golit/filecheck/internal/bytescan"
)

const (
	gram = 4 // bytes in a key of the index

	// An index costs about as much as this many scans of the text, so it is
	// built once that many have been paid for.
	scansPerIndex = 64
	// Below this many bytes a scan is as quick as a look-up.
	shortScan = 512
)

// A haystack finds literal text. It scans at first, and builds an index if it
// is searched over and over, as it is by large DAG and NOT groups.
type haystack struct {
	text    string
	scanned int
	index   *gramIndex
}

// find returns where needle first lies within [from, to), or -1.
func (h *haystack) find(needle string, from, to int) int {
	indexable := to-from > shortScan && len(needle) >= gram && uint64(len(h.text)) < math.MaxUint32
	if indexable && h.scanned/scansPerIndex > len(h.text) {
		if h.index == nil {
			h.index = newGramIndex(h.text)
		}
		return h.index.find(h.text[:to], needle, from)
	}
	at := bytescan.Index(h.text[from:to], needle)
	if at >= 0 {
		at += from
		to = at
	}
	if indexable {
		h.scanned += to - from
	}
	return at
}

// A gramIndex lists the positions of a text, grouped by a hash of the bytes there.
type gramIndex struct {
	shift     int
	bounds    []uint32 // bucket b is positions[bounds[b]:bounds[b+1]]
	positions []uint32
}

func newGramIndex(text string) *gramIndex {
	width := min(bits.Len(uint(len(text)/8)), 20)
	x := &gramIndex{32 - width, make([]uint32, 1<<width+1), make([]uint32, len(text)-gram+1)}
	for i := range x.positions {
		x.bounds[x.hash(text[i:])]++
	}
	for b := 1; b < len(x.bounds); b++ {
		x.bounds[b] += x.bounds[b-1]
	}
	for i := len(x.positions) - 1; i >= 0; i-- {
		b := x.hash(text[i:])
		x.bounds[b]--
		x.positions[x.bounds[b]] = uint32(i)
	}
	return x
}

func (x *gramIndex) hash(s string) uint32 {
	return (uint32(s[0]) | uint32(s[1])<<8 | uint32(s[2])<<16 | uint32(s[3])<<24) * 0x9e3779b1 >> x.shift
}

// find tries the places where the rarest part of needle occurs.
func (x *gramIndex) find(text, needle string, from int) int {
	places, offset := x.positions, 0
	for i := 0; i+gram <= len(needle); i++ {
		b := x.hash(needle[i:])
		if bucket := x.positions[x.bounds[b]:x.bounds[b+1]]; len(bucket) < len(places) {
			places, offset = bucket, i
		}
	}
	first, _ := slices.BinarySearch(places, uint32(from+offset))
	for _, place := range places[first:] {
		start := int(place) - offset
		if start+len(needle) > len(text) {
			break
		}
		if text[start:start+len(needle)] == needle {
			return start
		}
	}
	return -1
}
