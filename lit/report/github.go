package report

import (
	"crypto/rand"
	"fmt"
	"html"
	"io"
	"path/filepath"
	"strings"

	"golit/lit/result"
)

// maxSummarised keeps a step summary within GitHub's limit of 1 MiB.
const maxSummarised = 50

// A Problem is a test that fails the run.
type Problem struct {
	*result.Result
	Why string // set if its verdict alone does not say
}

// GitHub speaks to GitHub Actions. Paths are given relative to Workspace.
type GitHub struct {
	Workspace string
	token     string
}

// Suspend tells the runner to take no orders from what follows, such as the output of tests.
func (g *GitHub) Suspend(w io.Writer) {
	g.token = rand.Text()
	fmt.Fprintf(w, "::stop-commands::%s\n", g.token)
}

// Resume undoes Suspend, if that is in force.
func (g *GitHub) Resume(w io.Writer) {
	if g.token != "" {
		fmt.Fprintf(w, "::%s::\n", g.token)
		g.token = ""
	}
}

var (
	messageEscaper  = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	propertyEscaper = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
)

func (p Problem) describe() (Cause, string) {
	if p.Why != "" {
		return Cause{File: p.Source}, p.Why
	}
	cause := CauseOf(p.Result)
	return cause, strings.TrimSpace(excerpt(cause.Text) + (&Terminal{}).evidence(p.Result))
}

// Annotate marks the line at fault in each test.
func (g *GitHub) Annotate(w io.Writer, problems []Problem) {
	g.Resume(w)
	for _, p := range problems {
		cause, message := p.describe()
		properties := ""
		if cause.File != "" {
			properties = "file=" + propertyEscaper.Replace(filepath.ToSlash(shortPath(g.Workspace, cause.File))) + ","
		}
		if cause.Line > 0 {
			properties += fmt.Sprintf("line=%d,", cause.Line)
		}
		if cause.Column > 0 {
			properties += fmt.Sprintf("col=%d,", cause.Column)
		}
		fmt.Fprintf(w, "::error %stitle=%s::%s\n", properties, propertyEscaper.Replace(p.Code.Name+": "+p.Name()), messageEscaper.Replace(message))
	}
}

// Summary returns a step summary in Markdown.
func (g *GitHub) Summary(run *result.Run, problems []Problem) string {
	var b strings.Builder
	b.WriteString("## golit\n\n| Verdict | Tests |\n|---|--:|\n")
	codes, groups := groupByCode(run.Results)
	for _, code := range codes {
		fmt.Fprintf(&b, "| %s | %d |\n", inHTML(code.Label), len(groups[code]))
	}
	for _, p := range problems[:min(len(problems), maxSummarised)] {
		cause, message := p.describe()
		fmt.Fprintf(&b, "\n<details><summary>%s: <code>%s</code></summary><pre>%s</pre></details>\n",
			inHTML(p.Code.Name), inHTML(p.Name()), inHTML(strings.TrimSpace(cause.place(g.Workspace)+"\n"+message)))
	}
	if more := len(problems) - maxSummarised; more > 0 {
		fmt.Fprintf(&b, "\n%d more are in the log.\n", more)
	}
	return b.String() + "\n"
}

// inHTML keeps text on one line, since a blank one would end the block and let Markdown in.
func inHTML(text string) string {
	return strings.NewReplacer("\n", "&#10;", "\r", "", "|", "&#124;").Replace(html.EscapeString(text))
}
