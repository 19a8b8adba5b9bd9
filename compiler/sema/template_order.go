package sema

import (
	"cmp"
	"math"
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/types"
)

// allParameters orders function templates by their whole type, rather than by the arguments of a call.
const allParameters = math.MaxInt

// compareSpecializations prefers the function whose template is more specialised in its first parameters.
func (c *Checker) compareSpecializations(a, b *ast.Func, count int) int {
	x, _ := a.Template.(*template)
	y, _ := b.Template.(*template)
	if x == nil || y == nil || x == y {
		return 0
	}
	p, q := orderedTypes(x.shape, count), orderedTypes(y.shape, count)
	xFits, yFits := c.fitsPatterns(p, q, y), c.fitsPatterns(q, p, x)
	if !xFits || !yFits {
		return preferTrue(xFits, yFits)
	}
	order := 0
	for i := range min(len(p), len(q)) {
		if p[i].IsReference() && q[i].IsReference() {
			order = cmp.Or(order, preferTrue(isLValueReference(p[i]), isLValueReference(q[i])),
				preferTrue(p[i].Elem().Quals().Covers(q[i].Elem().Quals()), q[i].Elem().Quals().Covers(p[i].Elem().Quals())))
		}
	}
	variadic := func(t *template) bool {
		return slices.ContainsFunc(t.shape.Signature().Params, types.Is[*types.Expansion])
	}
	return cmp.Or(order, preferTrue(!variadic(x), !variadic(y)))
}

func orderedTypes(shape *ast.Func, count int) []types.Type {
	sig := shape.Signature()
	if shape.Kind == ast.Conversion {
		return []types.Type{sig.Result}
	}
	return sig.Params[:min(count, len(sig.Params))]
}

// fitsPatterns reports whether the parameters of t can be deduced from some other template's types.
func (c *Checker) fitsPatterns(list, patterns []types.Type, t *template) bool {
	stripped := func(list []types.Type) (out []types.Type) {
		for _, t := range list {
			if expansion := types.As[*types.Expansion](t); expansion != nil {
				t = types.Of(&types.Expansion{Pattern: expansion.Pattern.NonReference().Unqualified()})
			}
			out = append(out, t.NonReference())
		}
		return out
	}
	return c.newDeducer(t.params()).matchParams(stripped(patterns), stripped(list))
}

// A match is a partial specialisation, or the primary template, with its own arguments.
type match struct {
	pattern *template
	args    []types.Arg
}

// choosePattern returns what a specialisation of a class or variable template is instantiated from.
func (c *Checker) choosePattern(pos source.Pos, t *template, args []types.Arg) (chosen match, ok bool) {
	var matches []match
	for _, partial := range t.partials {
		d := c.newDeducer(partial.params())
		if d.matchArgs(flatten(partial.pattern), flatten(args)) && d.finish(partial) && c.reproduces(t, match{partial, d.args}, args) {
			matches = append(matches, match{partial, d.args})
		}
	}
	fits := func(a, b match) bool {
		return c.newDeducer(b.pattern.params()).matchArgs(flatten(b.pattern.pattern), flatten(a.pattern.pattern))
	}
	switch best := keepBest(matches, func(a, b match) int { return preferTrue(fits(a, b), fits(b, a)) }); len(best) {
	case 0:
		return match{t, args}, true
	case 1:
		return best[0], true
	}
	c.report(pos, diag.AmbiguousPartial, diag.Name(t.Name+c.printer.Args(args)))
	for _, m := range matches {
		c.report(m.pattern.Pos, diag.PartialMatches, c.bindingsText(m.pattern, m.args))
	}
	return match{}, false
}

// reproduces reports whether a partial specialisation's template-id, with its deduced arguments, gives args.
func (c *Checker) reproduces(primary *template, m match, args []types.Arg) (same bool) {
	src := m.pattern.sources[0]
	problem := c.trial(func() {
		c.within(context{scope: src.boundTo(m.args)}, func() {
			got, ok := c.patternArguments(primary, declaredName(src.decl).NamePart)
			same = ok && types.SameArgs(got, args)
		})
	})
	return same && problem == nil
}
