package sema

import (
	"slices"
	"strconv"
	"strings"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/source"
	"golit/compiler/syntax"
)

// pragmaState is what the pragmas so far have set.
type pragmaState struct {
	contract     lang.Contract
	enabled      map[string]bool // OpenCL extensions
	declared     map[string]bool // the extensions that the source has introduced with "begin"
	packing      int             // bytes; 0 for the default
	packings     []pushedPacking
	visibilities []*ast.Attr
	forcedSides  int // how many force_cuda_host_device regions are open
	forced       map[source.Pos]bool
}

type pushedPacking struct {
	pos   source.Pos
	outer int
}

func (c *Checker) pragma(p *syntax.Pragma) {
	switch p.Kind {
	case syntax.OpenCLExtension:
		c.extensionPragma(p.Words[0], p.Words[1].Name)
	case syntax.OpenCLBuiltins:
		c.libraryHeader = true
	case syntax.FPContract:
		c.contractPragma(p.Words[0].Name)
	case syntax.Pack:
		c.packPragma(p)
	case syntax.Library:
		c.unit.Libraries = append(c.unit.Libraries, strings.Trim(p.Words[0].Name, `"`))
	case syntax.GCCVisibility:
		c.visibilityPragma(p)
	case syntax.ForceHostDevice:
		if p.Words[0].Name == "begin" {
			c.forcedSides++
		} else if c.forcedSides > 0 {
			c.forcedSides--
		} else {
			c.report(p.Begin, diag.ForceEndWithoutBegin)
		}
	}
}

func (c *Checker) contractPragma(state string) {
	switch state {
	case "on":
		c.contract = lang.ContractOn
	case "off":
		c.contract = lang.ContractOff
	case "fast":
		c.contract = lang.ContractFast
	default:
		c.contract = c.lang.FPContract
	}
}

func (c *Checker) packPragma(p *syntax.Pragma) {
	if len(p.Words) == 0 {
		c.packing = 0
	}
	for _, word := range p.Words {
		n, err := strconv.Atoi(word.Name)
		switch last := len(c.packings) - 1; {
		case word.Name == "push":
			c.packings = append(c.packings, pushedPacking{p.Begin, c.packing})
		case word.Name == "pop" && last >= 0:
			c.packing, c.packings = c.packings[last].outer, c.packings[:last]
		case word.Name == "pop":
			c.report(p.Begin, diag.PackStackEmpty)
		case err != nil:
			c.diags.NotImplemented(word.Pos, "#pragma pack(%s)", word.Name)
		case n > 16 || n&(n-1) != 0:
			c.report(p.Begin, diag.PackAlignment)
		default:
			c.packing = n
		}
	}
}

func (c *Checker) visibilityPragma(p *syntax.Pragma) {
	switch words := p.Words; {
	case len(words) == 2 && words[0].Name == "push" && isVisibility(words[1].Name):
		c.visibilities = append(c.visibilities, &ast.Attr{Name: "visibility", Pos: p.Begin, Text: words[1].Name, Implicit: true})
	case len(words) != 1 || words[0].Name != "pop":
		c.diags.NotImplemented(p.Begin, "this form of #pragma GCC visibility")
	case len(c.visibilities) == 0:
		c.report(p.Begin, diag.VisibilityPopUnmatched)
	default:
		c.popVisibility()
	}
}

func (c *Checker) popVisibility() { c.visibilities = c.visibilities[:max(len(c.visibilities)-1, 0)] }

// applyPragmaVisibility gives a declaration with no visibility of its own that of the pragma or namespace around it.
func (c *Checker) applyPragmaVisibility(o *ast.Object) {
	if o.Linkage == ast.External {
		o.Attrs = c.withPragmaVisibility(o.Attrs)
	}
}

func (c *Checker) withPragmaVisibility(attrs ast.Attrs) ast.Attrs {
	if n := len(c.visibilities); n > 0 && !attrs.Has("visibility") && !c.inInstantiation() {
		return append(attrs, c.visibilities[n-1])
	}
	return attrs
}

func (c *Checker) finishPragmas() {
	for _, pushed := range slices.Backward(c.packings) {
		c.report(pushed.pos, diag.PackNotPopped)
	}
}

// isForcedOnBothSides reports whether the function declared at pos stands in a
// force_cuda_host_device region. An instantiation goes by where its template stood.
func (c *Checker) isForcedOnBothSides(pos source.Pos) bool {
	if c.forcedSides > 0 && !c.inInstantiation() {
		c.forced[pos] = true
	}
	return c.forced[pos]
}
