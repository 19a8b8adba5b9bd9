package regex

import (
	"errors"
	"strings"

	"golit/filecheck/internal/bytescan"
)

// Limits on one pattern.
const (
	maxRepeat = 255     // POSIX's RE_DUP_MAX
	maxDepth  = 1000    // nested parentheses
	maxSize   = 500_000 // pieces, once counted repetitions are written out
)

// What can be wrong with a regular expression, in LLVM's words where it has them.
const (
	badBackref   = "invalid backreference number"
	badBraces    = "braces not balanced"
	badBrackets  = "brackets ([ ]) not balanced"
	badClass     = "invalid character class"
	badCollation = "invalid collating element"
	badCount     = "invalid repetition count(s)"
	badEscape    = `trailing backslash (\)`
	badParens    = "parentheses not balanced"
	badRange     = "invalid character range"
	badRepeat    = "repetition-operator operand invalid"
	emptyBranch  = "empty (sub)expression"
	tooDeep      = "parentheses nested more than 1000 deep"
	tooLarge     = "repetitions expand to more than 500000 pieces"
)

type parser struct {
	rest       string
	ignoreCase bool
	depth      int
	closed     [10]bool // which of the groups that \1 to \9 name have ended
	groups     int32
	traits     traits
	mistake    string
}

func parse(source string, ignoreCase bool) (*fragment, error) {
	p := parser{rest: source, ignoreCase: ignoreCase}
	pieces := p.alternation()
	if p.mistake != "" {
		return nil, errors.New(p.mistake)
	}
	return &fragment{pieces, p.groups, p.traits, size(pieces)}, nil
}

// require records the first mistake and ends the parse.
func (p *parser) require(ok bool, mistake string) bool {
	if !ok && p.mistake == "" {
		p.mistake, p.rest = mistake, ""
	}
	return ok
}

func (p *parser) at(s string) bool { return strings.HasPrefix(p.rest, s) }

func (p *parser) eat(s string) (ok bool) {
	p.rest, ok = strings.CutPrefix(p.rest, s)
	return ok
}

// next takes one byte; its absence is the given mistake.
func (p *parser) next(mistake string) byte {
	if !p.require(p.rest != "", mistake) {
		return 0
	}
	c := p.rest[0]
	p.rest = p.rest[1:]
	return c
}

func (p *parser) digitAt(i int) bool { return i < len(p.rest) && '0' <= p.rest[i] && p.rest[i] <= '9' }

func (p *parser) atRepetition() bool {
	return p.at("*") || p.at("+") || p.at("?") || p.at("{") && p.digitAt(1)
}

// alternation = branch { "|" branch }
func (p *parser) alternation() []piece {
	branches := [][]piece{p.branch()}
	for p.eat("|") {
		branches = append(branches, p.branch())
	}
	if len(branches) == 1 {
		return branches[0]
	}
	return p.choice(branches, 1, 1)
}

func (p *parser) choice(branches [][]piece, least, most int) []piece {
	p.traits |= hasChoice
	return []piece{{op: opChoice, min: uint8(least), max: uint16(most), branches: &branches}}
}

// branch = term { term }
func (p *parser) branch() []piece {
	var pieces []piece
	var text []byte
	flush := func() {
		if len(text) > 0 {
			pieces, text = append(pieces, piece{op: opText, text: string(text)}), text[:0]
		}
	}
	for p.rest != "" && !p.at("|") && (p.depth == 0 || !p.at(")")) {
		if term := p.term(); len(term) == 1 && term[0].op == opText {
			text = append(text, term[0].text...)
		} else {
			flush()
			pieces = append(pieces, term...)
		}
	}
	flush()
	p.require(len(pieces) > 0, emptyBranch)
	return pieces
}

// term = atom [ repetition ]
func (p *parser) term() []piece {
	atom := p.atom()
	if !p.atRepetition() {
		return atom
	}
	p.require(atom[0].op != opLineStart, badRepeat)
	least, most := p.repetition()
	p.require(!p.atRepetition(), badRepeat)
	switch first := atom[0]; {
	case most == 0:
		p.traits |= hasChoice // only the general engine knows of groups that take no part
		return nil
	case first.op == opText:
		first.class = new(class)
		first.class[first.text[0]] = true
		fallthrough
	case first.op == opRun:
		return []piece{{op: opRun, min: uint8(least), max: uint16(most), class: first.class}}
	}
	return p.choice([][]piece{atom}, least, most)
}

// repetition = "*" | "+" | "?" | "{" count [ "," [ count ] ] "}"
func (p *parser) repetition() (least, most int) {
	switch p.next(badRepeat) {
	case '*':
		return 0, unbounded
	case '+':
		return 1, unbounded
	case '?':
		return 0, 1
	}
	least = p.count()
	most = least
	if p.eat(",") {
		most = unbounded
		if p.digitAt(0) {
			most = p.count()
		}
	}
	p.require(least <= most, badCount)
	p.require(strings.Contains(p.rest, "}"), badBraces)
	p.require(p.eat("}"), badCount)
	return least, most
}

func (p *parser) count() (n int) {
	for p.digitAt(0) {
		n = 10*n + int(p.next(badCount)-'0')
		p.require(n <= maxRepeat, badCount)
	}
	return n
}

// atom = group | bracket | "." | "^" | "$" | "\" byte | byte
func (p *parser) atom() []piece {
	p.require(!p.atRepetition(), badRepeat)
	p.require(!p.at(")"), badParens)
	switch {
	case p.eat("("):
		return p.group()
	case p.eat("[[:<:]]"):
		return []piece{{op: opWordStart}}
	case p.eat("[[:>:]]"):
		return []piece{{op: opWordEnd}}
	case p.eat("["):
		return []piece{{op: opRun, min: 1, max: 1, class: p.bracket()}}
	case p.eat("."):
		return []piece{{op: opRun, min: 1, max: 1}}
	case p.eat("^"):
		return []piece{{op: opLineStart}}
	case p.eat("$"):
		return []piece{{op: opLineEnd}}
	case p.eat(`\`) && p.digitAt(0) && !p.at("0"):
		group := p.next(badEscape) - '0'
		p.require(p.closed[group], badBackref)
		p.traits |= hasBackref
		return []piece{{op: opBackref, index: int32(group)}}
	}
	c := p.next(badEscape)
	if p.ignoreCase {
		c = bytescan.Lower(c)
	}
	return []piece{{op: opText, text: string([]byte{c})}}
}

// group = "(" [ alternation ] ")"
func (p *parser) group() []piece {
	p.groups++
	number := p.groups
	pieces := []piece{{op: opOpen, index: number}}
	p.depth++
	if p.require(p.rest != "", badParens) && p.require(p.depth <= maxDepth, tooDeep) && !p.at(")") {
		pieces = append(pieces, p.alternation()...)
	}
	p.depth--
	p.require(p.eat(")"), badParens)
	if int(number) < len(p.closed) {
		p.closed[number] = true
	}
	return append(pieces, piece{op: opClose, index: number})
}

// size counts pieces as a program repeats them. It stops counting past maxSize.
func size(pieces []piece) (n int) {
	for _, p := range pieces {
		once := 1
		if p.op == opChoice {
			for _, branch := range *p.branches {
				once = min(once+size(branch), maxSize+1)
			}
		}
		n = min(n+once*max(1, int(p.min), int(p.max%unbounded)), maxSize+1)
	}
	return n
}
