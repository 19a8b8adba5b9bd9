package sema

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/source"
	"golit/compiler/types"
)

// noteCandidates explains a failed overload resolution: every candidate when
// none was viable or the best is deleted, and else those that tie.
func (c *Checker) noteCandidates(set *candidateSet, how outcome) {
	list := slices.Clone(set.list)
	if how == ambiguous {
		list = c.tiedCandidates(set)
	}
	slices.SortStableFunc(list, func(a, b *candidate) int { return c.displayOrder(a, b) })
	for _, cand := range list {
		c.noteCandidate(set, cand)
	}
}

func (c *Checker) tiedCandidates(set *candidateSet) []*candidate {
	best, _ := c.bestCandidate(set)
	tied, rest := []*candidate{best}, c.contenders(set)
	for i := 0; i < len(tied); i++ {
		for _, cand := range rest {
			if !slices.Contains(tied, cand) && c.compareCandidates(set, tied[i], cand) >= 0 {
				tied = append(tied, cand)
			}
		}
	}
	return slices.DeleteFunc(rest, func(cand *candidate) bool { return !slices.Contains(tied, cand) })
}

// displayOrder puts the nearest misses first.
func (c *Checker) displayOrder(a, b *candidate) int {
	if a.fn == nil || b.fn == nil {
		return preferTrue(a.fn != nil, b.fn != nil)
	}
	order := cmp.Compare(a.rejection, b.rejection)
	switch {
	case order != 0:
		return order
	case a.rejection == badArity:
		order = cmp.Or(cmp.Compare(a.arityDistance(), b.arityDistance()), preferTrue(a.hasTooMany(), b.hasTooMany()))
	case a.rejection == badArgument:
		order = cmp.Compare(len(b.sequences), len(a.sequences))
	case a.rejection == viable:
		order, _ = c.compareArguments(a, b)
	}
	return cmp.Or(order, cmp.Compare(a.fn.Pos, b.fn.Pos))
}

func (cand *candidate) hasTooMany() bool { return cand.given > len(cand.fn.Signature().Params) }

func (cand *candidate) arityDistance() int {
	distance := len(cand.fn.Signature().Params) - cand.given
	return max(distance, -distance)
}

func (c *Checker) noteCandidate(set *candidateSet, cand *candidate) {
	f := cand.fn
	if f == nil {
		if cand.rejection == viable {
			c.report(set.pos, diag.BuiltinCandidate, set.op, c.typeList(cand.operands))
		}
		return
	}
	if cand.surrogate {
		c.report(f.Pos, diag.SurrogateCandidate, f.Signature().Result)
		return
	}
	if f.Pos == source.NoPos && f.Op == "" || isLibraryFunc(f) && cand.rejection != badArgument {
		return
	}
	switch cand.rejection {
	case viable:
		if f.Deleted {
			c.report(f.Pos, diag.DeletedCandidate, c.candidateKind(cand), f.Implicit || f.Defaulted)
			return
		}
		c.report(f.Pos, diag.Candidate, c.candidateKind(cand))
	case badResult:
		c.report(f.Pos, diag.Candidate, c.candidateKind(cand))
	case badDeduction:
		c.noteDeduction(f.Pos, cand.deduction)
	case badExplicit:
		c.report(f.Pos, diag.ExplicitCandidate, f.Kind == ast.Conversion)
	case badSpace:
		c.report(f.Pos, diag.WrongSpaceConstructor, diag.Name(set.space.Keyword()))
	case badArity:
		c.noteArity(cand)
	case badSide:
		c.noteWrongSide(cand)
	case badArgument:
		c.noteBadArgument(cand)
	}
	if cand.inherited != nil && cand.rejection != badSide {
		c.report(cand.inherited.pos, diag.InheritedConstructorHere, f.Record())
	}
}

func (c *Checker) noteFunction(f *ast.Func) {
	c.report(f.Pos, diag.Candidate, c.candidateKind(&candidate{fn: f}))
}

// typeList prints types without quotes, separated by commas.
func (c *Checker) typeList(list []types.Type) string {
	words := make([]string, len(list))
	for i, t := range list {
		words[i] = c.printer.String(t)
	}
	return strings.Join(words, ", ")
}

// candidateKind returns the words after "candidate".
func (c *Checker) candidateKind(cand *candidate) string {
	f, kind := cand.fn, "function"
	if cand.inherited != nil && !f.Implicit {
		kind = "inherited constructor"
	} else if f.Kind == ast.Constructor {
		kind = "constructor"
	}
	switch member := c.specialKind(f); {
	case f.Implicit && member != notSpecial:
		return fmt.Sprintf("%s (the implicit %s)", kind, member)
	case cand.rejection == badSide, cand.inherited != nil && cand.rejection == badArity:
	case cand.deduction != nil, f.Template != nil && cand.rejection == badArgument && !cand.failsOnDeduced():
		return kind + " template"
	case f.Template != nil:
		return kind + " " + c.bindingsText(f.Template.(*template), f.Args)
	}
	return kind
}

// failsOnDeduced reports whether the argument that a specialisation refuses is for a parameter of dependent type.
func (cand *candidate) failsOnDeduced() bool {
	at, params := len(cand.sequences)-1, cand.fn.Pattern.Params
	if cand.hasObject {
		at--
	}
	return at >= 0 && !cand.explicit && isDependentType(params[min(at, len(params)-1)])
}

func (c *Checker) noteArity(cand *candidate) {
	f, sig := cand.fn, cand.fn.Signature()
	least, most := c.requiredArguments(f), len(sig.Params)
	open := sig.Variadic || slices.ContainsFunc(sig.Params, types.Is[*types.Expansion])
	const atLeast, atMost, exactly = 0, 1, 2
	mode, count := exactly, least
	switch {
	case cand.given >= least && least != most:
		mode, count = atMost, most
	case cand.given < least && (least != most || open):
		mode = atLeast
	}
	if count == 1 && len(f.Params) > 0 && f.Params[0].Name != "" {
		c.report(f.Pos, diag.CandidateArityOne, c.candidateKind(cand), mode, diag.Name(f.Params[0].Name), cand.given == 0, cand.given)
		return
	}
	c.report(f.Pos, diag.CandidateArity, c.candidateKind(cand), mode, count, cand.given, cand.given == 1)
}

func (c *Checker) noteWrongSide(cand *candidate) {
	f := cand.fn
	c.report(f.Pos, diag.CandidateWrongSide, c.candidateKind(cand), f.Side, c.currentSide())
	if member := c.specialKind(f); f.Implicit && member != notSpecial {
		c.explainSide(f)
	}
}

// qualifierMask numbers a set of qualifiers as the notes' choices do.
func qualifierMask(q types.Quals) int {
	mask := 0
	for bit, has := range [...]bool{q.Const, q.Restrict, q.Volatile} {
		if has {
			mask |= 1 << bit
		}
	}
	return mask
}

func (c *Checker) noteBadArgument(cand *candidate) {
	f, kind := cand.fn, c.candidateKind(cand)
	s, number := cand.sequences[len(cand.sequences)-1], len(cand.sequences)
	if cand.hasObject {
		number--
	}
	from, to := s.argument.Type(), s.param
	switch e := ast.Unparen(s.argument).(type) {
	case *overloadSet:
		c.report(f.Pos, diag.CandidateNoOverload, kind, diag.Name(e.name.Name), to, number)
		return
	case *bracedList:
		c.report(f.Pos, diag.CandidateBadList, kind, to)
		return
	}
	source, target := from, to.NonReference()
	if !to.IsReference() && from.IsPointer() && to.IsPointer() {
		source, target = from.Elem(), to.Elem()
	}
	switch {
	case types.SameUnqualified(source, target) && !c.includesQualifiers(target.Quals(), source.Quals()):
		c.noteLostQualifiers(cand, number, source.Quals(), target.Quals())
	case s.why != noConversion:
		c.report(f.Pos, diag.CandidateCategory, kind, s.why == wantsRValue, number == 0, number)
	case !cmp.Or(pointee(from), from).IsComplete():
		c.report(f.Pos, diag.CandidateIncomplete, kind, from, to, number == 0, number, c.conversionHint(s))
	case (from.IsPointer() || to.IsReference()) && target.Quals().Covers(source.Quals()) && c.derivesFrom(target, source):
		c.report(f.Pos, diag.CandidateBaseToDerived, kind, to.IsReference(), from, to, number)
	default:
		c.report(f.Pos, diag.CandidateBadConversion, kind, from, to, number == 0, number, c.conversionHint(s))
	}
}

func pointee(t types.Type) types.Type {
	if t.IsPointer() {
		return t.Elem()
	}
	return types.Type{}
}

func (c *Checker) noteLostQualifiers(cand *candidate, number int, from, to types.Quals) {
	f, kind, s := cand.fn, c.candidateKind(cand), cand.sequences[len(cand.sequences)-1]
	lost := qualifierMask(from) &^ qualifierMask(to)
	switch {
	case from.Space != to.Space && number == 0:
		c.report(f.Pos, diag.CandidateThisSpace, kind, c.spacePhrase(from.Space), c.spacePhrase(to.Space))
	case from.Space != to.Space:
		c.report(f.Pos, diag.CandidateArgumentSpace, kind, s.param.IsReference(), c.spacePhrase(from.Space), c.spacePhrase(to.Space), number)
	case number == 0:
		c.report(f.Pos, diag.CandidateThisQualifiers, kind, s.argument.Type(), lost-1)
	default:
		c.report(f.Pos, diag.CandidateLosesQualifiers, kind, s.argument.Type(), lost-1, number)
	}
}

// spacePhrase names an address space in a sentence.
func (c *Checker) spacePhrase(space lang.AddrSpace) string {
	n, numbered := space.Number()
	switch {
	case numbered:
		return fmt.Sprintf("address space '%d'", n)
	case space != lang.Default:
		return "address space '" + space.Keyword() + "'"
	case c.lang.IsOpenCL():
		return "default address space"
	}
	return "generic address space"
}

// conversionHint picks the advice to add or remove a * or an &, if that would make an argument fit.
func (c *Checker) conversionHint(s sequence) int {
	const none, dereference, takeAddress, removeStar, removeAmpersand = 0, 1, 2, 3, 4
	e, from := ast.Bare(s.argument), s.argument.Type()
	unary, _ := e.(*ast.Unary)
	fits := func(t types.Type) bool {
		return c.trySequence(standIn(e.Info().Pos, t), s.param, false).kind != badSequence
	}
	switch {
	case from.IsPointer() && !from.Elem().IsVoid() && !c.isNull(e) && fits(referenceTo(from.Elem())):
		if unary != nil && unary.Op == "&" {
			return removeAmpersand
		}
		return dereference
	case s.param.IsPointer() && e.Info().Category == ast.LValue && !(from.IsPointer() && s.param.Elem().IsVoid()) && fits(types.PointerTo(from)):
		if unary != nil && unary.Op == "*" {
			return removeStar
		}
		return takeAddress
	}
	return none
}
