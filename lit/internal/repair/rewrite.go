package repair

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golit/filecheck"
	"golit/lit/internal/checks"
)

// rewrite returns a pattern that matches within a span, and keeps all that it
// can of the check's own. If whole is set it covers the span. It returns no directive if it fails.
func (w *walker) rewrite(c *check, d *filecheck.Directive, within filecheck.Span, whole bool) (string, *filecheck.Directive) {
	s := w.coverable(within)
	items := itemsOf(c, w.search.Uses(d), &w.call.Options)
	for _, items := range [][]item{items, nil} { // if what is kept does not match, keep nothing
		r := &rewriter{phrase: &phrase{writer: w.writer, near: c.Directive, known: map[string]string{}}, check: c}
		r.plain = c.Literal || c.Kind == filecheck.Label
		r.mend(items, s, alignItems(items, w.folded[s.Start:s.End]), whole || w.call.Options.MatchFullLines)
		pattern := w.spell(r.draft)
		if c.Literal {
			pattern = w.spellLiteral(r.draft)
		}
		if !exactBlanks(&w.call.Options) {
			pattern = strings.Trim(pattern, blanks)
		}
		if next := w.matching(c.Directive, pattern, within); next != nil {
			return pattern, next
		}
	}
	return "", nil
}

// A rewriter mends one pattern.
type rewriter struct {
	*phrase
	check  *check
	unlike bool // the line has none of the pattern's words
}

// mend keeps the items that have places in a span, and fills the gaps between them.
func (r *rewriter) mend(items []item, s filecheck.Span, places []int, whole bool) {
	r.follow(items)
	kept, words := 0, countWords(items)
	for i, it := range items {
		if it.isWord() && places[i] >= 0 {
			kept++
		}
	}
	r.unlike = kept == 0 && words > 0
	whole = whole || 2*kept < words || kept == 0 && !slices.ContainsFunc(items, item.isHole)
	pos, done := s.Start, 0
	for i, it := range items {
		if places[i] < 0 {
			continue
		}
		r.fill(gap{items[done:i], filecheck.Span{Start: pos, End: s.Start + places[i]}, done == 0 && !whole, false})
		r.add(it.source, it.kind == use)
		pos, done = s.Start+places[i]+len(it.text), i+1
	}
	tail := gap{items[done:], filecheck.Span{Start: pos, End: s.End}, done == 0 && !whole, !whole}
	for i, it := range items[:done] {
		if it.kind == use && places[i] < 0 && it.text != "" && it.standsIn(r.out.at(tail.Span)) {
			tail.openEnd = false // the variable has moved there
		}
	}
	r.fill(tail)
}

// follow makes new text refer to values as the old pattern does.
func (r *rewriter) follow(items []item) {
	sigil := ""
	for _, it := range items {
		if it.kind == use && it.text != "" && !it.isNumeric() {
			r.known[sigil+it.text] = sigil + it.source
		}
		if sigil = sigilOf(it.source); sigil != it.source {
			r.exact, sigil = r.exact || sigil != "" && isNumber(it.source[1:]), ""
		}
	}
}

// A gap is items that have no place, and the text that stands where they were.
// At an open end of the pattern, not all of that text need be spelt.
type gap struct {
	items []item
	filecheck.Span
	openStart, openEnd bool
}

func countWords(items []item) (n int) {
	for _, it := range items {
		if it.isWord() {
			n++
		}
	}
	return n
}

// fill writes a gap, with its regexes and captures if they still fit there.
func (r *rewriter) fill(g gap) {
	first := slices.IndexFunc(g.items, item.isHole)
	if first < 0 {
		r.replace(g)
		return
	}
	end := len(g.items)
	for !g.items[end-1].isHole() {
		end--
	}
	// Words that stood beside the holes claim as many, or a wildcard would leave nothing checked.
	lostLeft, holes, lostRight := g.items[:first], g.items[first:end], g.items[end:]
	room := g.Span
	room.Start = r.out.afterWords(room, countWords(lostLeft))
	if i := slices.IndexFunc(lostRight, item.isWord); i >= 0 && g.openEnd {
		room.End = r.out.nearestWord(room, lostRight[i].text)
	} else {
		room.End = r.out.beforeWords(room, countWords(lostRight))
	}
	source, match, found := r.place(holes, room)
	apart := len(lostLeft) > 0 && lostLeft[first-1].kind == blank || len(lostRight) > 0 && lostRight[0].kind == blank
	if apart && (!found || r.out.at(match) == "") {
		source, match, found = r.place(holes, g.Span) // those words are gone, not changed
	}
	if !found {
		r.replace(g)
		return
	}
	r.replace(gap{lostLeft, filecheck.Span{Start: g.Start, End: match.Start}, g.openStart, false})
	if r.syntax(source); len(holes) == 1 && holes[0].kind == capture && !holes[0].isNumeric() {
		sigil := r.out.sigilBefore(match.Start)
		r.known[sigil+r.out.at(match)] = sigil + "[[" + holes[0].variable() + "]]"
	}
	r.replace(gap{lostRight, filecheck.Span{Start: match.End, End: g.End}, false, g.openEnd})
}

// place finds a run of holes within a span. If they do not fit, a capture among them gets a wider regex.
func (r *rewriter) place(holes []item, room filecheck.Span) (source string, match filecheck.Span, found bool) {
	if countWords(holes) == 0 {
		for _, it := range holes {
			source += it.source
		}
		match, found = r.find(source, room)
	}
	if n := strings.IndexAny(r.out.at(match), " ,"); found && n > 0 && len(holes) == 1 && strings.HasSuffix(source, ":%.*]]") {
		match.End = match.Start + n
	}
	i := slices.IndexFunc(holes, func(it item) bool { return it.kind == capture && !it.isNumeric() })
	if found || i < 0 {
		return source, match, found
	}
	if match, found = r.find(holes[i].source, room); found || r.unlike {
		return holes[i].source, match, found
	}
	match, wider := r.out.trim(room), "[^ ,()]+"
	if _, old, _ := strings.Cut(strings.TrimSuffix(holes[i].source, "]]"), ":"); !strings.ContainsAny(old, "[*+?|") {
		wider = regexp.QuoteMeta(r.out.at(match)) // it stood for one text, and still does
	}
	return "[[" + holes[i].variable() + ":" + wider + "]]", match, match.Start < match.End && !strings.ContainsAny(r.out.at(match), " ,()")
}

func (r *rewriter) find(pattern string, within filecheck.Span) (match filecheck.Span, found bool) {
	// A NOT is searched for anywhere in a line, whatever the options.
	if d := r.search.Parse(filecheck.Directive{Kind: filecheck.Not, Line: r.check.Line}, pattern); d != nil {
		match, _, found = r.search.Find(d, within)
	}
	return match, found
}

// replace writes the text of a gap in place of its items.
func (r *rewriter) replace(g gap) {
	words := countWords(g.items)
	if slices.ContainsFunc(g.items, item.isHole) {
		words++
	}
	if g.openStart {
		g.Start = r.out.beforeWords(g.Span, words)
	}
	if g.openEnd {
		g.End = r.endOfPhrase(g, words)
	}
	if len(g.items) == 1 && g.items[0].kind == use {
		if source := renumbered(g.items[0], r.out.at(g.Span)); source != "" {
			r.syntax(source)
			return
		}
	}
	r.write(g.Span)
}

// endOfPhrase returns where the new end of a pattern should be: after as many
// words as it lost, at the mark that it ended with or, if one word is left, after that.
func (r *rewriter) endOfPhrase(g gap, words int) int {
	end := r.out.afterWords(g.Span, words)
	if words == 0 {
		return end
	}
	rest := r.out.text[end:g.End]
	if last := g.items[len(g.items)-1]; last.kind == mark && strings.Contains(rest, last.text) {
		return end + strings.Index(rest, last.text) + 1
	} else if last.isNumeric() {
		return end
	}
	if r.out.afterWords(filecheck.Span{Start: end, End: g.End}, 1) == g.End && !strings.ContainsAny(rest, ",;:(){}#!%") {
		return g.End
	}
	return end
}

var offsetPattern = checks.Regexp(`^(\[\[#? *[@$]?\w+) *([-+] *\d+)? *\]\]$`)

// renumbered returns a use such as [[@LINE+1]] with the offset that makes it match a number, or "".
func renumbered(it item, number string) string {
	groups := offsetPattern().FindStringSubmatch(it.source)
	old, errOld := strconv.Atoi(it.text)
	wanted, errNew := strconv.Atoi(number)
	if groups == nil || !it.isNumeric() || errOld != nil || errNew != nil {
		return ""
	}
	offset, _ := strconv.Atoi(strings.ReplaceAll(groups[2], " ", ""))
	if offset += wanted - old; offset == 0 {
		return groups[1] + "]]"
	}
	return fmt.Sprintf("%s%+d]]", groups[1], offset)
}
