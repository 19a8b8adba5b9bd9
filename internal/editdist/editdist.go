// Package editdist measures how far apart two strings are.
package editdist

// Distance returns the least number of bytes to insert, delete or replace to turn a into b.
func Distance(a, b string) int {
	return From(a).To(b)
}

// A Ruler measures the distance from one string to many. It is not safe for concurrent use.
//
// It keeps a column of the usual table as bits, 64 rows to a word (Myers, 1999).
type Ruler struct {
	length int
	blocks []block
}

type block struct {
	rowsWith     [256]uint64
	rises, falls uint64 // rows whose distance is one more, or one less, than the row above
}

// From returns a Ruler that measures from s.
func From(s string) *Ruler {
	r := &Ruler{length: len(s), blocks: make([]block, (len(s)+63)/64)}
	for i := range len(s) {
		r.blocks[i/64].rowsWith[s[i]] |= 1 << (i % 64)
	}
	return r
}

// To returns the distance to s.
func (r *Ruler) To(s string) int {
	for i := range r.blocks {
		r.blocks[i].rises, r.blocks[i].falls = ^uint64(0), 0
	}
	distance := r.length
	for i := range len(s) {
		grew, shrank := uint64(1), uint64(0)
		for j := range r.blocks {
			grew, shrank = r.blocks[j].advance(s[i], grew, shrank, uint(min(r.length-1-64*j, 63)))
		}
		distance += int(grew) - int(shrank)
	}
	return distance
}

// advance moves a block one column on. It takes the change in the row above
// the block, and returns the change in the block's last row.
func (b *block) advance(c byte, grewAbove, shrankAbove uint64, lastRow uint) (grew, shrank uint64) {
	equal := b.rowsWith[c]
	vertical := equal | b.falls
	equal |= shrankAbove
	horizontal := (equal&b.rises + b.rises) ^ b.rises | equal
	up, down := b.falls|^(horizontal|b.rises), b.rises&horizontal
	grew, shrank = up>>lastRow&1, down>>lastRow&1
	up, down = up<<1|grewAbove, down<<1|shrankAbove
	b.rises, b.falls = down|^(vertical|up), up&vertical
	return grew, shrank
}
