package parse

import (
	"slices"
	"strings"

	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/syntax"
)

// An attributeRegion is what one "#pragma clang attribute push" adds to the declarations up to its pop.
type attributeRegion struct {
	pos       source.Pos
	namespace string
	attrs     []*syntax.Attr
	subjects  []string
	used      bool
}

// attributeSubjects are the rules after apply_to that are covered, without their punctuation.
var attributeSubjects = []string{"function", "function is_member", "variable is_global"}

// attribute-pragma = [identifier "."] ("pop" | "push" "(" attribute "," "apply_to" "=" subjects ")")
func (p *parser) attributePragma(pos source.Pos) {
	region := attributeRegion{pos: pos}
	if p.isIdent() && p.peek(1).Text == "." {
		region.namespace = p.next().Text
		p.next()
	}
	if p.accept("pop") {
		p.popAttributeRegion(region)
		return
	}
	if !p.accept("push") || !p.accept("(") || !p.attribute(&region.attrs) || !p.accept(",") || !p.accept("apply_to") || !p.accept("=") {
		p.notImplemented("this form of #pragma clang attribute")
	}
	var words []string
	for p.accept("any"); !p.tok.EndsLine(); p.next() {
		if p.isWord() || p.is(",") {
			words = append(words, p.tok.Text)
		}
	}
	region.subjects = strings.Split(strings.Join(words, " "), " , ")
	for _, subject := range region.subjects {
		if !slices.Contains(attributeSubjects, subject) {
			p.diags.NotImplemented(pos, "#pragma clang attribute applied to %s", subject)
		}
	}
	p.regions = append(p.regions, region)
}

func (p *parser) popAttributeRegion(pop attributeRegion) {
	for i, region := range slices.Backward(p.regions) {
		if region.namespace != pop.namespace {
			continue
		}
		for _, a := range region.attrs {
			if !region.used {
				p.report(a.Pos, diag.AttributeRegionUnused, diag.Name(a.Spelling))
				p.report(pop.pos, diag.AttributeRegionEnd)
			}
		}
		p.regions = slices.Delete(p.regions, i, i+1)
		return
	}
	p.report(pop.pos, diag.AttributeRegionNotOpen, choose(pop.namespace == "", "", pop.namespace+"."))
}

func (p *parser) applyAttributeRegions(s *specifiers, d *syntax.InitDeclarator, home *scope) {
	if len(p.regions) == 0 || s.Storage.Name == "typedef" {
		return
	}
	isFunction, isStatic := d.Func() != nil, s.Storage.Name == "static"
	matches := map[string]bool{
		"function":           isFunction,
		"function is_member": isFunction && home.kind == classScope,
		"variable is_global": !isFunction && (home.kind == namespaceScope || isStatic),
	}
	for i := range p.regions {
		if region := &p.regions[i]; slices.ContainsFunc(region.subjects, func(subject string) bool { return matches[subject] }) {
			d.Attrs, region.used = append(d.Attrs, region.attrs...), true
		}
	}
}
