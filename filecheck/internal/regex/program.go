package regex

// An opcode is the kind of an instruction. Unless it says otherwise, an
// instruction that succeeds goes on to the next.
type opcode uint8

const (
	doText    opcode = iota // match text
	doByte                  // match a byte of class
	doStar                  // match any number of bytes of class, most first
	doAnchor                // require anchor arg
	doBackref               // match the text of group arg
	doSave                  // store the position in slot arg
	doSplit                 // go on, and failing that go to target
	doJump                  // go to target
	doLoop                  // go to target if the position has moved since slot arg was saved
	doCut                   // end an element: of all ways to get here, the longest goes first
	doAccept
)

type instruction struct {
	code   opcode
	arg    int
	target int
	text   string
	class  *class
	bound  bool // what follows depends on the text of a group
	seen   visits
}

// A program is a pattern as instructions for the generalEngine.
type program struct {
	code       []instruction
	slots      int
	referenced map[int]bool // groups that back-references name
	literal    func(*piece) string
}

func (g *program) compile(pieces []piece, slots int, literal func(*piece) string) {
	*g = program{code: g.code[:0], slots: slots, literal: literal}
	walk(pieces, func(p *piece) {
		if p.op == opBackref {
			if g.referenced == nil {
				g.referenced = map[int]bool{}
			}
			g.referenced[int(p.index)] = true
		}
	})
	// With back-references LLVM takes the first of the longest matches, so there are no cuts.
	g.sequence(pieces, g.referenced == nil)
	g.emit(instruction{code: doAccept})
	g.markBound()
}

func (g *program) emit(in instruction) (at int) {
	g.code = append(g.code, in)
	return len(g.code) - 1
}

// land makes the given instructions target the next one to be emitted.
func (g *program) land(jumps ...int) {
	for _, at := range jumps {
		g.code[at].target = len(g.code)
	}
}

func (g *program) cutIf(cut bool) {
	if cut {
		g.emit(instruction{code: doCut})
	}
}

func (g *program) sequence(pieces []piece, cut bool) {
	for i := range pieces {
		switch p := &pieces[i]; p.op {
		case opText, opValue:
			g.emit(instruction{code: doText, text: g.literal(p)})
		case opOpen:
			g.emit(instruction{code: doSave, arg: 2 * int(p.index)})
		case opClose:
			g.emit(instruction{code: doSave, arg: 2*int(p.index) + 1})
		case opBackref:
			g.emit(instruction{code: doBackref, arg: int(p.index)})
		case opRun:
			g.run(p)
			g.cutIf(cut && uint16(p.min) != p.max)
		case opChoice:
			g.repeat(p, cut)
		default:
			g.emit(instruction{code: doAnchor, arg: int(p.op)})
		}
	}
}

func (g *program) run(p *piece) {
	one := func() { g.emit(instruction{code: doByte, class: p.class}) }
	for range p.min {
		one()
	}
	if p.max == unbounded {
		g.emit(instruction{code: doStar, class: p.class})
	} else {
		g.upTo(int(p.max)-int(p.min), one)
	}
}

// upTo emits a body that matches zero to n times.
func (g *program) upTo(n int, body func()) {
	var exits []int
	for range n {
		exits = append(exits, g.emit(instruction{code: doSplit}))
		body()
	}
	g.land(exits...)
}

// repeat cuts a repetition into the elements that LLVM does: x{2,4} is x, x?, x?, x.
func (g *program) repeat(p *piece, cut bool) {
	body := func() { g.alternatives(*p.branches, false) }
	for range max(p.min, 1) - 1 {
		g.alternatives(*p.branches, cut)
	}
	switch {
	case p.max == unbounded && p.min == 0:
		g.upTo(1, func() { g.loop(body) })
	case p.max == unbounded:
		g.loop(body)
	case p.min == 0:
		g.upTo(int(p.max), body)
	default:
		for range int(p.max) - int(p.min) {
			g.upTo(1, body)
			g.cutIf(cut)
		}
		g.alternatives(*p.branches, cut)
		return
	}
	g.cutIf(cut)
}

// loop emits a body that matches one or more times.
func (g *program) loop(body func()) {
	slot := g.slots
	g.slots++
	top := g.emit(instruction{code: doSave, arg: slot})
	body()
	exit := g.emit(instruction{code: doSplit})
	g.emit(instruction{code: doLoop, arg: slot, target: top})
	g.land(exit)
}

func (g *program) alternatives(branches [][]piece, cut bool) {
	last := len(branches) - 1
	var exits []int
	for _, branch := range branches[:last] {
		next := g.emit(instruction{code: doSplit})
		g.sequence(branch, false)
		exits = append(exits, g.emit(instruction{code: doJump}))
		g.land(next)
	}
	g.sequence(branches[last], cut && last == 0)
	g.land(exits...)
	g.cutIf(cut && last > 0)
}

// markBound marks the instructions that can run between the start of a
// referenced group and a back-reference.
func (g *program) markBound() {
	first, last := len(g.code), -1
	for at := range g.code {
		switch in := &g.code[at]; {
		case in.code == doSave && g.referenced[in.arg/2]:
			first = min(first, at)
		case in.code == doBackref:
			last = at
		case in.code == doLoop && in.target <= last:
			first, last = min(first, in.target), at
		}
	}
	for at := first; at <= last; at++ {
		g.code[at].bound = true
	}
}

// firstBytes fills set with the bytes that a match can start with. It reports
// false if a match can be empty, and so start anywhere.
func (g *program) firstBytes(set *class) bool {
	*set = class{}
	reached := make([]bool, len(g.code)+1)
	reached[0] = true
	for at := range g.code {
		switch in := &g.code[at]; {
		case !reached[at]:
		case in.code == doAccept:
			return false
		case in.code == doText && in.text != "":
			set[in.text[0]] = true
		case in.code == doByte || in.code == doStar:
			for c := range set {
				set[c] = set[c] || in.class.has(byte(c))
			}
			reached[at+1] = reached[at+1] || in.code == doStar
		default:
			reached[in.target] = true
			reached[at+1] = reached[at+1] || in.code != doJump
		}
	}
	return true
}
