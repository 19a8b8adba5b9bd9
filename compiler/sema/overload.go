package sema

import (
	"cmp"
	"slices"

	"golit/compiler/ast"
	"golit/compiler/lang"
	"golit/compiler/source"
	"golit/compiler/types"
)

// A rejection is why a candidate is not viable.
type rejection uint8

const (
	viable rejection = iota
	badArgument
	badDeduction
	badSide
	badSpace    // a constructor for another address space
	badExplicit // an explicit function in a copy-initialisation
	badResult   // a conversion function to the wrong type
	badArity
)

// A candidate is one function, or one built-in operator, that a call might mean.
type candidate struct {
	fn        *ast.Func    // nil for a built-in operator
	operands  []types.Type // of a built-in operator
	rejection rejection
	// sequences has one entry for the set's object, if it has one, and then one for each argument.
	sequences []sequence
	hasObject bool               // sequences starts with the object of a member function
	explicit  bool               // has explicit template arguments
	surrogate bool               // fn converts the object to the function that is called
	given     int                // the number of arguments, the object aside
	result    standardConversion // from a conversion function's result to the type wanted
	deduction *deductionFailure
	inherited *inheritance // brings a constructor in from a base
}

// A candidateSet is one overload resolution in progress.
type candidateSet struct {
	pos      source.Pos
	list     []*candidate
	explicit []writtenArg // template arguments; nil when there is no <…>
	op       lang.Op      // of an operator expression

	noUsers      bool // arguments may not use user-defined conversions
	noExplicit   bool // explicit constructors and conversion functions are left out
	byConversion bool // the results of conversion functions break ties
	space        lang.AddrSpace
}

// An outcome is how an overload resolution ends.
type outcome uint8

const (
	resolved outcome = iota
	noneViable
	ambiguous
	resolvedToDeleted
)

// addCandidates adds functions and function templates. object may be nil.
func (c *Checker) addCandidates(set *candidateSet, entities found, object ast.Expr, args []ast.Expr) {
	for _, entity := range entities {
		c.diags.Poll()
		cand := &candidate{given: len(args), explicit: set.explicit != nil}
		switch e := entity.(type) {
		case *ast.Func:
			if set.explicit != nil {
				continue
			}
			cand.fn = e
		case *template:
			cand.fn, cand.deduction = c.deduceCall(set, e, args)
		default:
			continue
		}
		set.list = append(set.list, cand)
		if cand.deduction != nil {
			cand.rejection = cand.deduction.rejection()
		} else {
			cand.rejection = c.matchCandidate(set, cand, object, args)
		}
	}
}

// matchCandidate finds the conversions for a candidate, up to the first that fails.
func (c *Checker) matchCandidate(set *candidateSet, cand *candidate, object ast.Expr, args []ast.Expr) rejection {
	f, sig := cand.fn, cand.fn.Signature()
	switch {
	case f.Explicit && set.noExplicit:
		return badExplicit
	case f.Kind == ast.Constructor && set.space != lang.Default && !c.target.Contains(sig.This.Space, set.space):
		return badSpace
	case len(args) > len(sig.Params) && !sig.Variadic && !sig.NoProto, len(args) < c.requiredArguments(f):
		return badArity
	}
	cand.sequences = make([]sequence, 0, len(args)+1)
	if object != nil {
		cand.hasObject = true
		if !cand.add(c.objectSequence(object, f)) {
			return badArgument
		}
	}
	if !c.mayCall(f) {
		return badSide
	}
	for i, arg := range args {
		s := sequence{kind: ellipsisSequence}
		if i < len(sig.Params) {
			s = c.trySequence(arg, sig.Params[i], !set.noUsers)
		}
		if !cand.add(s) {
			return badArgument
		}
	}
	return viable
}

func (cand *candidate) add(s sequence) bool {
	cand.sequences = append(cand.sequences, s)
	return s.kind != badSequence
}

func (c *Checker) objectSequence(object ast.Expr, f *ast.Func) sequence {
	if !f.HasThis() {
		return sequence{kind: ignoredSequence}
	}
	// An inherited conversion function, or a member that a using-declaration
	// brings in, counts as a member of the object's class.
	class := f.Record()
	if actual := types.As[*types.Record](object.Type()); actual != nil && c.derivesFrom(object.Type(), types.Of(class)) {
		class = actual
	}
	return c.tryObjectSequence(object, f, class)
}

// requiredArguments counts the parameters that have no default.
func (c *Checker) requiredArguments(f *ast.Func) int {
	n := len(f.Signature().Params)
	for n > 0 && n <= len(f.Params) && (c.hasDefault(f.Params[n-1]) || types.Is[*types.Expansion](f.Params[n-1].Type)) {
		n--
	}
	return n
}

// bestCandidate picks the candidate that is better than every other viable one.
func (c *Checker) bestCandidate(set *candidateSet) (*candidate, outcome) {
	contenders := c.contenders(set)
	if len(contenders) == 0 {
		return nil, noneViable
	}
	best := contenders[0]
	for _, cand := range contenders[1:] {
		if c.compareCandidates(set, cand, best) < 0 {
			best = cand
		}
	}
	for _, cand := range contenders {
		if cand != best && c.compareCandidates(set, best, cand) >= 0 {
			return best, ambiguous
		}
	}
	if best.fn != nil && best.fn.Deleted {
		return best, resolvedToDeleted
	}
	return best, resolved
}

// contenders returns the viable candidates. A host-device caller leaves out
// those of the other side when its own side has one.
func (c *Checker) contenders(set *candidateSet) []*candidate {
	list := slices.DeleteFunc(slices.Clone(set.list), func(cand *candidate) bool { return cand.rejection != viable })
	if !c.lang.CUDA || c.lang.ExcludeWrongSideOverloads {
		return list
	}
	has := func(p callPreference) func(*candidate) bool {
		return func(cand *candidate) bool { return cand.fn != nil && c.preference(cand.fn) == p }
	}
	if slices.ContainsFunc(list, has(preferSameSide)) {
		list = slices.DeleteFunc(list, has(preferWrongSide))
	}
	return list
}

// compareCandidates is negative when a is better than b, and positive when b is better than a.
func (c *Checker) compareCandidates(set *candidateSet, a, b *candidate) int {
	if order := cmp.Or(c.compareEmittable(a.fn, b.fn), preferTrue(!a.isIllFormed(), !b.isIllFormed())); order != 0 {
		return order
	}
	order, conflict := c.compareArguments(a, b)
	if order != 0 || conflict || a.fn == nil && b.fn == nil {
		return order
	}
	if a.fn == nil || b.fn == nil {
		return preferTrue(a.fn == nil || a.fn.Template == nil, b.fn == nil || b.fn.Template == nil)
	}
	if set.byConversion && a.fn.Kind == ast.Conversion && b.fn.Kind == ast.Conversion {
		order = c.compareStandard(&a.result, &b.result)
	}
	return cmp.Or(
		order,
		preferTrue(a.fn.Template == nil, b.fn.Template == nil),
		c.compareSpecializations(a.fn, b.fn, a.given),
		preferTrue(a.inherited == nil, b.inherited == nil),
		c.compareSides(a.fn, b.fn),
		c.compareConstructorSpaces(a.fn, b.fn),
	)
}

func (cand *candidate) isIllFormed() bool {
	return slices.ContainsFunc(cand.sequences, func(s sequence) bool { return s.writableString })
}

// compareArguments reports a conflict when each candidate is better for some argument.
func (c *Checker) compareArguments(a, b *candidate) (order int, conflict bool) {
	for i := range min(len(a.sequences), len(b.sequences)) {
		here := cmp.Compare(c.compareSequences(&a.sequences[i], &b.sequences[i]), 0)
		if here != 0 && here == -order {
			return 0, true
		}
		order = cmp.Or(order, here)
	}
	return order, false
}

// compareConstructorSpaces prefers the constructor for the narrower address space.
func (c *Checker) compareConstructorSpaces(a, b *ast.Func) int {
	if a.Kind != ast.Constructor || b.Kind != ast.Constructor {
		return 0
	}
	x, y := a.Signature().This.Space, b.Signature().This.Space
	return preferTrue(c.target.Contains(y, x), c.target.Contains(x, y))
}

// A construction is the way in which constructors compete.
type construction uint8

const (
	directConstruction     construction = iota
	copyConstruction                    // from an object of the class or of a derived one
	convertingConstruction              // as a user-defined conversion
	listConstruction
)

// constructorCandidates gathers the constructors of the complete class t.
func (c *Checker) constructorCandidates(pos source.Pos, t types.Type, args []ast.Expr, how construction) *candidateSet {
	set := &candidateSet{pos: pos, space: t.Space(), byConversion: how == convertingConstruction,
		noUsers: how == convertingConstruction, noExplicit: how == copyConstruction || how == convertingConstruction}
	record := types.As[*types.Record](t)
	for _, entity := range c.constructors(record) {
		// A copy constructor may not turn {{…}} into its own class, and one that is inherited never copies.
		f, _ := entity.(*ast.Func)
		copies := f != nil && len(args) == 1 && len(f.Params) > 0 && c.relate(f.Params[0].Type.NonReference(), types.Of(record)) != unrelated &&
			(f.Record() == record || c.relate(types.Of(f.Record()), f.Params[0].Type.NonReference()) != unrelated)
		if copies && (f.Record() != record || how == listConstruction && isBracedList(args[0])) {
			continue
		}
		if shape := shapeOf(entity); how == convertingConstruction && (c.requiredArguments(shape) > 1 || len(shape.Params) == 0 && !shape.Signature().Variadic) {
			continue
		}
		c.addCandidates(set, found{entity}, nil, args)
		set.list[len(set.list)-1].inherited = c.inheritanceOf(record, shapeOf(entity))
	}
	set.list = slices.DeleteFunc(set.list, func(cand *candidate) bool { return takesOwnClass(cand, record) })
	return set
}

// takesOwnClass reports whether a template would copy its class by taking it by value.
func takesOwnClass(cand *candidate, record *types.Record) bool {
	params := cand.fn.Signature().Params
	return cand.deduction == nil && cand.fn.Template != nil && len(params) == 1 && types.As[*types.Record](params[0]) == record
}

// userConversions gathers the constructors and conversion functions that might turn e into a t.
func (c *Checker) userConversions(e ast.Expr, t types.Type, explicit bool) *candidateSet {
	pos := e.Info().Pos
	set := &candidateSet{pos: pos, byConversion: true}
	if t.IsRecord() && c.complete(pos, t) {
		set = c.constructorCandidates(pos, t, []ast.Expr{e}, convertingConstruction)
	}
	set.noExplicit = !explicit
	c.addConversions(set, e, t)
	return set
}

// lvalueConversions gathers the conversion functions whose result the reference t can bind to as an lvalue.
func (c *Checker) lvalueConversions(e ast.Expr, t types.Type, explicit bool) *candidateSet {
	set := &candidateSet{pos: e.Info().Pos, byConversion: true, noExplicit: !explicit}
	c.addConversions(set, e, t)
	set.list = slices.DeleteFunc(set.list, func(cand *candidate) bool {
		return cand.rejection != viable || !isLValueReference(cand.fn.Signature().Result) || !cand.result.direct
	})
	return set
}

func (c *Checker) addConversions(set *candidateSet, e ast.Expr, t types.Type) {
	if t.IsPointer() && t.Elem().IsFunc() {
		c.convertGenericLambda(e, t.Elem())
	}
	for _, entity := range c.conversionFunctions(e) {
		cand := &candidate{}
		if cand.fn, _ = entity.(*ast.Func); cand.fn == nil {
			cand.fn, cand.deduction = c.deduceConversion(set.pos, entity.(*template), t)
		}
		set.list = append(set.list, cand)
		if cand.deduction != nil {
			cand.rejection = badDeduction
		} else if cand.rejection = c.matchCandidate(set, cand, e, nil); cand.rejection == viable {
			cand.rejection = c.matchResult(set.pos, cand, t)
		}
	}
}

// matchResult finds the standard conversion from a conversion function's result to t.
func (c *Checker) matchResult(pos source.Pos, cand *candidate, t types.Type) rejection {
	c.deduceResult(pos, cand.fn)
	s := c.trySequence(standIn(pos, cand.fn.Signature().Result), t, false)
	cand.result = s.standardConversion
	if s.kind != standardSequence || (cand.fn.Explicit || cand.fn.Template != nil) && s.step != identityStep && !s.direct {
		return badResult
	}
	return viable
}
