package regex

import (
	"slices"
	"strings"

	"golit/filecheck/internal/bytescan"
)

// bracket = "[" [ "^" ] [ "]" | "-" ] { member } [ "-" ] "]"
func (p *parser) bracket() *class {
	set := new(class)
	negated := p.eat("^")
	if p.at("]") || p.at("-") {
		set[p.next(badBrackets)] = true
	}
	for p.rest != "" && !p.at("]") && !p.at("-]") {
		p.member(set)
	}
	if p.eat("-") {
		set['-'] = true
	}
	p.require(p.eat("]"), badBrackets)
	for c := byte('A'); p.ignoreCase && c <= 'Z'; c++ {
		set[bytescan.Lower(c)] = set[bytescan.Lower(c)] || set[c]
	}
	if negated {
		for c := range set {
			set[c] = !set[c] && c != '\n'
		}
	}
	return set
}

// member = "[:" name ":]" | "[=" element "=]" | symbol [ "-" symbol ]
func (p *parser) member(set *class) {
	switch {
	case p.at("-"):
		p.require(false, badRange)
	case p.eat("[:"):
		p.namedClass(set)
	case p.eat("[="):
		p.require(!p.at("-") && !p.at("]"), badCollation)
		set[p.element("=]")] = true
	default:
		first := p.symbol()
		last := first
		if len(p.rest) > 1 && !p.at("-]") && p.eat("-") {
			last = p.symbol()
		}
		// LLVM orders bytes as signed numbers.
		p.require(int8(first) <= int8(last), badRange)
		for c := int(int8(first)); c <= int(int8(last)); c++ {
			set[byte(c)] = true
		}
	}
}

// symbol = "[." element ".]" | byte
func (p *parser) symbol() byte {
	if p.eat("[.") {
		return p.element(".]")
	}
	return p.next(badBrackets)
}

// element reads a collating element, which is a byte or its name, through end.
func (p *parser) element(end string) byte {
	name, rest, closed := strings.Cut(p.rest, end)
	if !p.require(closed, badBrackets) {
		return 0
	}
	p.rest = rest
	if len(name) == 1 {
		return name[0]
	}
	for c, names := range strings.Fields(byteNames) {
		if slices.Contains(strings.Split(names, "/"), name) {
			return byte(c)
		}
	}
	p.require(false, badCollation)
	return 0
}

// byteNames lists POSIX's names for the ASCII bytes, in order.
const byteNames = `NUL SOH STX ETX EOT ENQ ACK BEL/alert BS/backspace HT/tab LF/newline
VT/vertical-tab FF/form-feed CR/carriage-return SO SI DLE DC1 DC2 DC3 DC4 NAK SYN ETB CAN EM SUB ESC
IS4/FS IS3/GS IS2/RS IS1/US space exclamation-mark quotation-mark number-sign dollar-sign
percent-sign ampersand apostrophe left-parenthesis right-parenthesis asterisk plus-sign comma
hyphen/hyphen-minus period/full-stop slash/solidus zero one two three four five six seven eight nine
colon semicolon less-than-sign equals-sign greater-than-sign question-mark commercial-at
A B C D E F G H I J K L M N O P Q R S T U V W X Y Z left-square-bracket backslash/reverse-solidus
right-square-bracket circumflex/circumflex-accent underscore/low-line grave-accent
a b c d e f g h i j k l m n o p q r s t u v w x y z left-brace/left-curly-bracket vertical-line
right-brace/right-curly-bracket tilde DEL`

// namedClasses gives each class as pairs of first and last bytes.
var namedClasses = [...]struct{ name, ranges string }{
	{"alnum", "09AZaz"}, {"alpha", "AZaz"}, {"blank", "  \t\t"}, {"cntrl", "\x01\x1f\x7f\x7f"},
	{"digit", "09"}, {"graph", "!~"}, {"lower", "az"}, {"print", " ~"},
	{"punct", "!/:@[`{~"}, {"space", "  \t\r"}, {"upper", "AZ"}, {"xdigit", "09AFaf"},
}

func (p *parser) namedClass(set *class) {
	p.require(p.rest != "", badBrackets)
	for _, named := range namedClasses {
		if !p.eat(named.name) {
			continue
		}
		for r := named.ranges; r != ""; r = r[2:] {
			for c := r[0]; c <= r[1]; c++ {
				set[c] = true
			}
		}
		p.require(p.rest != "", badBrackets)
		p.require(p.eat(":]"), badClass)
		return
	}
	p.require(false, badClass)
}
