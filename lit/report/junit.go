package report

import (
	"cmp"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
	"time"

	"golit/lit/result"
)

// JUnit writes a run as JUnit XML. The failed attempts of a test that passed
// on a retry are flakyFailure elements, as Maven's Surefire writes them.
func JUnit(w io.Writer, run *result.Run) error {
	results := slices.DeleteFunc(slices.Clone(run.Results), func(r *result.Result) bool {
		return run.Shard.Count > 0 && r.Code == result.Excluded // or the shards' files would not add up
	})
	slices.SortStableFunc(results, func(a, b *result.Result) int { return result.CompareInTree(a.Suite, a.Path, b.Suite, b.Path) })
	fmt.Fprintf(w, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites time=\"%.2f\">\n", run.Elapsed.Seconds())
	for len(results) > 0 {
		n := slices.IndexFunc(results, func(r *result.Result) bool { return r.Suite != results[0].Suite })
		if n < 0 {
			n = len(results)
		}
		junitSuite(w, results[:n])
		results = results[n:]
	}
	_, err := io.WriteString(w, "</testsuites>\n")
	return err
}

func junitSuite(w io.Writer, results []*result.Result) {
	failures, skipped, elapsed := 0, 0, time.Duration(0)
	for _, r := range results {
		if elapsed += r.Elapsed; r.Code.Failure {
			failures++
		} else if skipReason(r) != "" {
			skipped++
		}
	}
	name := strings.ReplaceAll(results[0].Suite, ".", "-")
	fmt.Fprintf(w, "<testsuite name=\"%s\" tests=\"%d\" failures=\"%d\" skipped=\"%d\" time=\"%.2f\">\n",
		attribute(name), len(results), failures, skipped, elapsed.Seconds())
	for _, r := range results {
		dir, file := path.Split(r.Path)
		class := name + "." + cmp.Or(strings.ReplaceAll(strings.TrimSuffix(dir, "/"), ".", "_"), name)
		fmt.Fprintf(w, "<testcase classname=\"%s\" name=\"%s\" time=\"%.2f\"", attribute(class), attribute(file), r.Elapsed.Seconds())
		if body := junitBody(r); body != "" {
			io.WriteString(w, ">\n"+body+"</testcase>\n")
		} else {
			io.WriteString(w, "/>\n")
		}
	}
	io.WriteString(w, "</testsuite>\n")
}

func junitBody(r *result.Result) (body string) {
	if r.Code.Failure {
		return "  <failure>" + cdata(r.Output) + "</failure>\n"
	}
	if reason := skipReason(r); reason != "" {
		return "  <skipped message=\"" + attribute(reason) + "\"/>\n"
	}
	for i, log := range r.FailedAttempts {
		if r.Code == result.FlakyPass {
			body += fmt.Sprintf("  <flakyFailure type=\"FAIL\" message=\"attempt %d failed\"><stackTrace>%s</stackTrace></flakyFailure>\n", i+1, cdata(log))
		}
	}
	return body
}

func skipReason(r *result.Result) string {
	switch {
	case r.Code == result.Excluded:
		return "Test not selected (--filter, --max-tests)"
	case r.Code == result.Skipped:
		return "User interrupt"
	case r.Code != result.Unsupported:
		return ""
	case len(r.MissingFeatures) > 0:
		return "Missing required feature(s): " + strings.Join(r.MissingFeatures, ", ")
	}
	return "Unsupported configuration"
}

// xmlText drops the characters that XML cannot hold.
func xmlText(text string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' && r != '\t' && r != '\n' && r != '\r' || r == 0xFFFE || r == 0xFFFF {
			return -1
		}
		return r
	}, text)
}

var attributeEscaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;", "\n", "&#10;", "\r", "&#13;", "\t", "&#9;")

func attribute(text string) string { return attributeEscaper.Replace(xmlText(text)) }

func cdata(text string) string {
	return "<![CDATA[" + strings.ReplaceAll(xmlText(text), "]]>", "]]]]><![CDATA[>") + "]]>"
}
