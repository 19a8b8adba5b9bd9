package sema

import (
	"slices"
	"strings"

	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// A deductionFailure is why a template is no candidate, as the note that says so.
type deductionFailure struct {
	note diag.Note // empty when the number of arguments is wrong
	args []any
}

func failure(note diag.Note, args ...any) *deductionFailure { return &deductionFailure{note, args} }

func (f *deductionFailure) rejection() rejection {
	if f.note == "" {
		return badArity
	}
	return badDeduction
}

func (c *Checker) noteDeduction(pos source.Pos, f *deductionFailure) {
	c.report(pos, f.note, f.args...)
}

// A deducer finds a template's arguments by matching its patterns against types.
type deducer struct {
	*Checker
	params    []*syntax.TemplateParam
	args      []types.Arg
	known     []bool
	explicit  int // how many arguments were written
	inherited int // see template
	failure   *deductionFailure
}

func (c *Checker) newDeducer(params []*syntax.TemplateParam) *deducer {
	return &deducer{Checker: c, params: params, args: make([]types.Arg, len(params)), known: make([]bool, len(params))}
}

func (d *deducer) fail(note diag.Note, args ...any) bool {
	if d.failure == nil {
		d.failure = failure(note, args...)
	}
	return false
}

// learn records the argument for a parameter, unless it has another.
func (d *deducer) learn(index int, arg types.Arg) bool {
	old := d.args[index]
	switch {
	case !d.known[index]:
		d.args[index], d.known[index] = arg, true
	case types.SameArgs([]types.Arg{old}, []types.Arg{arg}):
	case old.Kind == types.IntArg && arg.Kind == types.IntArg && old.Int == arg.Int:
	case index < d.explicit && !d.params[index].Pack:
		return arg.Kind == types.TypeArg && types.SameUnqualified(old.Type, arg.Type)
	case arg.Kind == types.TypeArg:
		return d.fail(diag.ConflictingDeduction, "conflicting types", diag.Name(d.params[index].Name), old.Type, arg.Type)
	default:
		return d.fail(diag.ConflictingDeduction, "conflicting values", diag.Name(d.params[index].Name), d.argumentText(old), d.argumentText(arg))
	}
	return true
}

// A leeway says how an argument's type may differ from the pattern.
type leeway struct{ qualifiers, derived bool }

// match deduces from a pattern and a type.
func (d *deducer) match(p, a types.Type, allow leeway) bool {
	p, a = p.Desugar(), a.Desugar()
	switch n := p.Node.(type) {
	case *types.Param:
		return d.matchParam(n, p, a, allow)
	case *types.Member, *types.Dependent:
		return true
	}
	if !allow.qualifiers && p.Quals() != a.Quals() && !p.IsArray() {
		return d.mismatch(p, a)
	}
	if !isDependentType(p) {
		return types.SameUnqualified(p, a) || d.mismatch(p, a)
	}
	switch n := p.Node.(type) {
	case *types.Pointer:
		if a.IsPointer() {
			return d.match(n.Elem, a.Elem(), allow)
		}
	case *types.Reference:
		if ref := types.As[*types.Reference](a); ref != nil && ref.RValue == n.RValue {
			return d.match(n.Elem, ref.Elem, leeway{})
		}
	case *types.Array:
		if array := types.As[*types.Array](a); array != nil && d.matchLength(n, array) {
			return d.match(p.Elem(), a.Elem(), leeway{qualifiers: allow.qualifiers})
		}
	case *types.Vector:
		if vector := types.As[*types.Vector](a); vector != nil && vector.Ext && d.matchLength(lanesAsArray(n), lanesAsArray(vector)) {
			return d.match(n.Elem, vector.Elem, leeway{})
		}
	case *types.Func:
		if sig := types.As[*types.Func](a); sig != nil && sig.Variadic == n.Variadic && d.matchParams(n.Params, sig.Params) {
			return types.Is[*types.Auto](n.Result) || d.match(n.Result, sig.Result, leeway{})
		}
	case *types.Specialization:
		return d.matchSpecialization(n, a, allow) || d.mismatch(p, a)
	}
	return d.mismatch(p, a)
}

func (d *deducer) mismatch(p, a types.Type) bool {
	return d.fail(diag.PatternMismatch, canonicalName(d, p), canonicalName(d, a))
}

func canonicalName(d *deducer, t types.Type) diag.Name {
	return diag.Name(d.printer.String(t.Unqualified()))
}

func (d *deducer) matchParam(param *types.Param, p, a types.Type, allow leeway) bool {
	want, have := p.Quals(), a.Quals()
	if a.IsFunc() {
		want = types.Quals{}
	}
	if !allow.qualifiers && !have.Covers(want) || want.Space != lang.Default && !d.target.Contains(want.Space, have.Space) {
		return d.fail(diag.CannotMakeEqual, diag.Name(param.Name), p, a)
	}
	rest := types.Quals{Const: have.Const && !want.Const, Volatile: have.Volatile && !want.Volatile, Restrict: have.Restrict && !want.Restrict}
	if want.Space == lang.Default {
		rest.Space = have.Space
	}
	return d.learn(param.Index, types.Arg{Kind: types.TypeArg, Type: canonical(a.Unqualified().With(rest))})
}

func (d *deducer) matchLength(p, a *types.Array) bool {
	param, deduced := p.Size.(*types.Param)
	switch size, open := a.Size.(types.Node); {
	case !deduced:
		return p.Len == a.Len || p.Len == types.Variable && a.Len >= 0
	case open:
		return d.learn(param.Index, types.Arg{Kind: types.ExprArg, Type: types.Of(size)})
	}
	return a.Len >= 0 && d.learn(param.Index, types.Arg{Kind: types.IntArg, Type: d.sizeType(), Int: a.Len})
}

// lanesAsArray returns an array as long as a vector.
func lanesAsArray(v *types.Vector) *types.Array {
	if v.Size != nil {
		return &types.Array{Len: types.Variable, Size: v.Size}
	}
	return &types.Array{Len: int64(v.Len)}
}

func (d *deducer) matchParams(patterns, params []types.Type) bool {
	asArgs := func(list []types.Type) (args []types.Arg) {
		for _, t := range list {
			args = append(args, types.Arg{Kind: types.TypeArg, Type: t.Unqualified()})
		}
		return args
	}
	return d.matchArgs(asArgs(patterns), asArgs(params))
}

func (d *deducer) matchSpecialization(p *types.Specialization, a types.Type, allow leeway) bool {
	var made types.Entity
	var args []types.Arg
	record := types.As[*types.Record](a)
	if record != nil {
		made, args = record.Template, record.Args
	} else if other := types.As[*types.Specialization](a); other != nil {
		made, args = other.Template, other.Args
	}
	saved := *d
	saved.args, saved.known = slices.Clone(d.args), slices.Clone(d.known)
	if made != nil && d.matchArg(types.Arg{Kind: types.TemplateArg, Entity: p.Template}, types.Arg{Kind: types.TemplateArg, Entity: made}) &&
		d.matchArgs(flatten(p.Args), flatten(args)) {
		return true
	}
	if record == nil || !allow.derived || !d.complete(record.Pos, a) || len(record.Bases) == 0 {
		return false
	}
	*d = saved
	return slices.ContainsFunc(record.Bases, func(b types.Base) bool { return d.matchSpecialization(p, types.Of(b.Record), allow) })
}

// matchArgs deduces from two flat lists. An expansion at the end of the patterns takes all the rest.
func (d *deducer) matchArgs(patterns, args []types.Arg) bool {
	for i, p := range patterns {
		if expansion := types.As[*types.Expansion](p.Type); expansion != nil {
			p.Type = expansion.Pattern
			return i < len(patterns)-1 || d.matchPack(p.Type, len(args)-i, func(k int) bool { return d.matchArg(p, withoutExpansion(args[i+k])) })
		}
		if i >= len(args) || types.Is[*types.Expansion](args[i].Type) || !d.matchArg(p, args[i]) {
			return false
		}
	}
	return len(patterns) == len(args)
}

func withoutExpansion(arg types.Arg) types.Arg {
	if expansion := types.As[*types.Expansion](arg.Type); expansion != nil {
		arg.Type = expansion.Pattern
	}
	return arg
}

func (d *deducer) matchArg(p, a types.Arg) bool {
	if param, ok := p.Entity.(*templateParam); ok {
		return a.Kind == types.TemplateArg && d.learn(param.index, a)
	}
	switch param := types.As[*types.Param](p.Type); {
	case p.Kind == types.TypeArg:
		return a.Kind == types.TypeArg && d.match(p.Type, a.Type, leeway{})
	case p.Kind == types.ExprArg:
		return param == nil || d.learn(param.Index, a)
	}
	return p.Kind == a.Kind && p.Int == a.Int && p.Entity == a.Entity
}

// matchPack deduces the packs in a pattern from count elements, each of which one matches.
func (d *deducer) matchPack(pattern types.Type, count int, one func(k int) bool) bool {
	var packs []int
	eachParam(pattern, func(p *types.Param) {
		if p.Pack && !slices.Contains(packs, p.Index) {
			packs = append(packs, p.Index)
		}
	})
	before, wasKnown := slices.Clone(d.args), slices.Clone(d.known)
	lists := make([][]types.Arg, len(d.args))
	for k := range count {
		for _, i := range packs {
			d.known[i] = false
		}
		if !one(k) {
			return false
		}
		for _, i := range packs {
			if i < d.explicit && k < len(before[i].Pack) {
				lists[i] = append(lists[i], before[i].Pack[k])
			} else if d.known[i] {
				lists[i] = append(lists[i], d.args[i])
			}
		}
	}
	for _, i := range packs {
		d.args[i], d.known[i] = before[i], wasKnown[i]
		if i < d.explicit && count >= len(before[i].Pack) {
			d.known[i] = false
		}
		if len(lists[i]) == count && !d.learn(i, types.Arg{Kind: types.PackArg, Pack: lists[i]}) {
			return false
		}
	}
	return true
}

// eachParam calls visit with the template parameters that can be deduced from a pattern.
func eachParam(t types.Type, visit func(*types.Param)) {
	switch n := t.Desugar().Node.(type) {
	case nil:
		return
	case *types.Param:
		visit(n)
	case *types.Expansion:
		eachParam(n.Pattern, visit)
	case *types.Specialization:
		for _, arg := range flatten(n.Args) {
			eachParam(arg.Type, visit)
		}
	case *types.Func:
		for _, part := range append(slices.Clip(n.Params), n.Result) {
			eachParam(part, visit)
		}
	case *types.Array:
		if size, ok := n.Size.(*types.Param); ok {
			visit(size)
		}
	case *types.Vector:
		eachParam(types.Of(n.Size), visit)
	}
	eachParam(t.Elem(), visit)
}

// explicitArguments checks the arguments after a function's name. The list is nil only if there is no <…>.
func (c *Checker) explicitArguments(name *syntax.Name) (written []writtenArg, ok bool) {
	if !name.HasArgs {
		return nil, true
	}
	written, ok = c.writtenArguments(name.Args)
	return append([]writtenArg{}, written...), ok
}

// finish gives each deduced value its parameter's type, and the other parameters their defaults.
func (d *deducer) finish(t *template) bool {
	for i, param := range d.params {
		exists, ok := true, true
		problem := d.trial(func() {
			switch {
			case !d.known[i] && param.Pack:
				d.args[i] = types.Arg{Kind: types.PackArg}
			case !d.known[i]:
				d.args[i], exists, ok = d.defaultArgument(t, d.args[:i])
			case d.args[i].Kind == types.IntArg:
				if declared := d.valueParamType(t.sources[0], d.args[:i]); !hasAuto(declared) {
					d.args[i].Type = canonical(declared)
				}
			}
		})
		if !exists {
			return d.fail(diag.CouldNotInfer, diag.Name(param.Name))
		}
		if problem != nil || !ok {
			d.failure = d.substitutionFailure(t, d.args[:i], problem)
			return false
		}
	}
	return true
}

// substitutionFailure words the first error of a substitution, which may be nil, as a reason.
func (c *Checker) substitutionFailure(t *template, args []types.Arg, problem *diag.Diagnostic) *deductionFailure {
	bindings := lazyText(func() string { return prefixed(" ", c.bindingsText(t, args)) })
	switch {
	case problem == nil:
		return failure(diag.DeductionFailed)
	case problem.Kind == diag.FailedRequirement:
		return failure(diag.RequirementNotSatisfied, strings.Split(problem.Text, "'")[1], bindings)
	case problem.Kind == diag.DisabledByEnableIf:
		return failure(diag.TemplateDisabled, bindings)
	}
	return failure(diag.SubstitutionFailure, bindings, problem.Text)
}
