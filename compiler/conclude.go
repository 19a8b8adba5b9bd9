package compiler

import (
	"cmp"

	"golit/compiler/cc1"
	"golit/compiler/diag"
	"golit/compiler/lex"
)

// conclude turns the end of a compilation into its messages and status.
func (c *compilation) conclude(stop *diag.Stop) (r Result) {
	switch {
	case stop != nil && stop.Cause == diag.Cancelled:
		return Result{Status: 1, Messages: "error: the compilation was cancelled\n"}
	case stop != nil && stop.Cause == diag.Unimplemented:
		r = c.refuse(stop)
	case c.verifier != nil:
		r = c.verified()
	case c.Action == cc1.Assemble && !c.failed():
		r = c.refuse(&diag.Stop{What: "assembly output"})
	default:
		r = c.reported()
	}
	if r.Status == 1 && c.Lang.Microsoft && len(c.diags.Files.Files) > 0 {
		// The error may be about an extension that clang would have taken.
		r = c.refuse(&diag.Stop{What: "errors under Microsoft's extensions"})
	}
	if c.Action == cc1.Preprocess || c.Action == cc1.EmitLLVM || c.Action == cc1.EmitCIR {
		r.outputName = c.Output
	}
	if r.Status != NotImplemented && (!c.failed() || c.Action == cc1.Preprocess && c.Output == "-") {
		r.Output = c.output
	}
	return r
}

func (c *compilation) render(all ...diag.Diagnostic) string {
	renderer := diag.Renderer{Style: c.Style, Files: c.diags.Files, TokenLength: lex.TokenLength}
	return renderer.Render(all)
}

// refuse shows only what is not implemented: the diagnostics so far may be incomplete.
func (c *compilation) refuse(stop *diag.Stop) Result {
	d := diag.Diagnostic{Level: diag.LevelError, Pos: stop.Pos, Text: "not implemented: " + stop.What}
	return Result{Status: NotImplemented, Unimplemented: stop.What, Messages: c.render(d)}
}

func (c *compilation) reported() Result {
	warnings := 0
	for _, d := range c.diags.All() {
		if d.Level == diag.LevelWarning {
			warnings++
		}
	}
	r := Result{Messages: c.render(c.diags.All()...)}
	if len(c.diags.Files.Files) > 0 && !c.Style.NoSnippet {
		r.Messages += diag.Summary(warnings, c.diags.Errors(), c.side())
	}
	if c.failed() {
		r.Status = 1
	}
	return r
}

func (c *compilation) verified() Result {
	report := c.verifier.Check(c.diags.All())
	faults := report.Missing + report.Unexpected
	switch {
	case faults == 0:
		return Result{}
	case c.Action == cc1.Assemble && report.Unexpected == 0 && !c.failed():
		// clang would have gone on to its back end, which may be what the test expects to hear from.
		return c.refuse(&diag.Stop{What: "diagnostics from the back end"})
	}
	return Result{Status: 1, Messages: report.Text + diag.Summary(0, faults, c.side())}
}

// side names what a CUDA or HIP compilation is for.
func (c *compilation) side() string {
	switch {
	case !c.Lang.CUDA:
		return ""
	case c.Lang.IsDevice:
		return cmp.Or(c.target.CPU, c.target.Triple)
	}
	return "host"
}
