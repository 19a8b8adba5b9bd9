package format

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"time"

	"golit/lit/result"
)

// A googleReport is the JSON that a GoogleTest program writes.
type googleReport struct {
	Seed   json.Number `json:"random_seed"`
	Suites []struct {
		Name  string       `json:"name"`
		Cases []googleCase `json:"testsuite"`
	} `json:"testsuites"`
}

type googleCase struct {
	Name     string `json:"name"`
	Result   string `json:"result"`
	Time     string `json:"time"`
	Failures []struct {
		Failure string `json:"failure"`
	} `json:"failures"`
}

func readReport(file string) (report googleReport, err error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return report, fmt.Errorf("shard JSON output does not exist: %s", file)
	}
	if err := json.Unmarshal(data, &report); err != nil {
		return report, fmt.Errorf("shard JSON output is damaged: %w", err)
	}
	return report, nil
}

// cases returns the result of each test in the report, and a log of those that failed.
func (report *googleReport) cases(s shard, command, output string) (cases []*result.Result, log string) {
	cases = []*result.Result{}
	for _, suite := range report.Suites {
		for _, c := range suite.Cases {
			if c.Result == "SUPPRESSED" {
				continue
			}
			code, problem := c.verdict()
			outcome := s.program.Result(code, "")
			outcome.Path = s.caseFolder() + suite.Name + "/" + c.Name
			outcome.Elapsed, _ = time.ParseDuration(c.Time)
			if name := suite.Name + "." + c.Name; code.Failure {
				heading := "Script:\n--\n" + command + " --gtest_filter=" + name + "\n--\n"
				outcome.Output = heading + problem
				if log += heading + printedBy(name, output) + problem; code == result.Fail {
					log += "\n"
				}
			}
			cases = append(cases, outcome)
		}
	}
	return cases, log
}

func (c *googleCase) verdict() (code result.Code, problem string) {
	for _, f := range c.Failures {
		problem += f.Failure + "\n"
	}
	switch {
	case problem != "":
		return result.Fail, problem
	case c.Result == "SKIPPED":
		return result.Skipped, ""
	case c.Result != "COMPLETED":
		return result.Unresolved, "unresolved test result\n"
	}
	return result.Pass, ""
}

// printedBy cuts a failing test's part from its program's output.
func printedBy(name, output string) string {
	_, rest, _ := strings.Cut(output, "[ RUN      ] "+name+"\n")
	printed, _, found := strings.Cut(rest, "[  FAILED  ] "+name)
	if !found || printed == "" {
		return ""
	}
	return strings.TrimSuffix(printed, "\n") + "\n\n"
}
