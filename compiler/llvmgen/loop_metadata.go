package llvmgen

import (
	"cmp"

	"golit/compiler/ast"
	"golit/compiler/llvm/build"
)

// mustProgress reports whether the language lets the optimiser assume that a loop ends.
func (f *function) mustProgress(s *ast.Loop) bool {
	always, constant := true, true
	if s.Cond != nil {
		always, constant = f.knownTruth(s.Cond)
	}
	switch {
	case s.Kind == ast.RangeLoop:
		return false
	case f.lang.CPlusPlus < 2011:
		return f.lang.C >= 2011 && !constant
	case constant && always && isEmptyStmt(s.Body):
		f.fn.Attrs.Func = f.fn.Attrs.Func.Without("mustprogress")
		return false
	}
	return true
}

func isEmptyStmt(s ast.Stmt) bool {
	switch s := s.(type) {
	case *ast.Block:
		return len(s.List) == 0
	case *ast.ExprStmt:
		return s.X == nil
	}
	return s == nil
}

// loopProperties collects the metadata of one loop: first what is turned off, and then one transformation.
type loopProperties struct {
	*function
	hints       ast.Attrs
	list, asked []any
}

// loopNode returns the metadata of a loop, or nil if it needs none.
func (f *function) loopNode(s *ast.Loop) *build.Node {
	p := &loopProperties{function: f, hints: s.Hints}
	if f.mustProgress(s) {
		p.add("mustprogress")
	}
	p.unroll()
	if p.state("unroll") != "full" { // which leaves no loop to transform
		p.distribute()
		p.vectorize()
		p.pipeline()
	}
	if all := append(p.list, p.asked...); all != nil {
		return f.module.LoopNode(all...)
	}
	return nil
}

func (p *loopProperties) property(name string, operands ...any) *build.Node {
	return p.module.Node(append([]any{"llvm.loop." + name}, operands...)...)
}

func (p *loopProperties) add(name string, operands ...any) {
	p.list = append(p.list, p.property(name, operands...))
}

// ask requests a transformation.
func (p *loopProperties) ask(properties ...any) {
	if p.asked != nil {
		p.unsupported(p.hints[0].Pos, "hints for several transformations of one loop")
	}
	p.asked = properties
}

// state returns the word that a hint was given, and count its number.
func (p *loopProperties) state(name string) string {
	if hint := p.hints.Get(name); hint != nil {
		return hint.Text
	}
	return ""
}

func (p *loopProperties) count(name string) int {
	if hint := p.hints.Get(name); hint != nil && len(hint.Ints) > 0 {
		return int(hint.Ints[0])
	}
	return 0
}

func (p *loopProperties) unroll() {
	hint := cmp.Or(p.hints.Get("unroll"), p.hints.Get("opencl_unroll_hint"), p.hints.Get("unroll_count"))
	switch {
	case hint == nil:
		if p.hints.Has("nounroll") || p.codegen.OptLevel > 0 && !p.codegen.UnrollLoops {
			p.add("unroll.disable")
		}
	case hint.Text == "disable", len(hint.Ints) > 0 && hint.Ints[0] <= 1 && hint.Name != "unroll_count":
		p.add("unroll.disable")
	case len(hint.Ints) > 0:
		p.ask(p.property("unroll.count", int(hint.Ints[0])))
	default:
		p.ask(p.property("unroll." + cmp.Or(hint.Text, "enable")))
	}
}

func (p *loopProperties) distribute() {
	switch p.state("distribute") {
	case "disable":
		p.add("distribute.enable", build.Bool(false))
	case "enable":
		p.ask(p.property("distribute.enable", build.Bool(true)))
	}
}

func (p *loopProperties) vectorize() {
	vectorize, interleave, predicate := p.state("vectorize"), p.state("interleave"), p.state("vectorize_predicate")
	width, count := p.count("vectorize_width"), p.count("interleave_count")
	if vectorize == "assume_safety" || interleave == "assume_safety" {
		p.unsupported(p.hints[0].Pos, "the loop hint assume_safety")
	}
	if vectorize == "disable" {
		width = 1
	}
	if interleave == "disable" {
		count = 1
	}
	var asked []any
	if predicate != "" {
		asked = append(asked, p.property("vectorize.predicate.enable", build.Bool(predicate == "enable")))
	}
	if width > 0 {
		asked = append(asked, p.property("vectorize.width", width))
	}
	if p.hints.Has("vectorize_width") {
		asked = append(asked, p.property("vectorize.scalable.enable", build.Bool(false)))
	}
	if count > 0 {
		asked = append(asked, p.property("interleave.count", count))
	}
	if vectorize == "enable" || interleave == "enable" || width > 1 || predicate == "enable" && width != 1 {
		asked = append(asked, p.property("vectorize.enable", build.Bool(true)))
	}
	if asked != nil {
		p.ask(asked...)
	}
}

func (p *loopProperties) pipeline() {
	if p.hints.Has("pipeline") {
		p.ask(p.property("pipeline.disable", build.Bool(true)))
	}
	if interval := p.count("pipeline_initiation_interval"); interval > 0 {
		p.ask(p.property("pipeline.initiationinterval", interval))
	}
}
