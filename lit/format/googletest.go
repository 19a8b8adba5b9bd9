package format

import (
	"context"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"golit/lit/config"
	"golit/lit/discover"
	"golit/lit/internal/pytext"
	"golit/lit/result"
)

// A shard is the part of a GoogleTest program that one test runs.
type shard struct {
	program      *discover.Test
	index, count int    // count is 0 for the whole program
	unlisted     string // why the program's tests are unknown
}

func (r *Runner) listGoogleTests(ctx context.Context, place *discover.Test, isFolder bool) (tests []*discover.Test, err error) {
	if !isFolder {
		return r.shardsOf(ctx, place), ctx.Err()
	}
	for _, subfolder := range place.Config.Format.Subfolders {
		entries, _ := os.ReadDir(filepath.Join(place.Source(), subfolder))
		for _, entry := range entries {
			if !entry.IsDir() {
				program := &discover.Test{Suite: place.Suite, Config: place.Config, Path: programPath(place, subfolder, entry.Name())}
				tests = append(tests, r.shardsOf(ctx, program)...)
			}
		}
	}
	return tests, ctx.Err()
}

// programPath keeps the "./" that lit has in the names of tests, where scripts may depend on it.
func programPath(folder *discover.Test, subfolder, name string) string {
	switch {
	case folder.Suite.Native || subfolder == "":
		return path.Join(folder.Path, subfolder, name)
	case folder.Path == ".":
		return subfolder + "/" + name
	}
	return folder.Path + "/" + subfolder + "/" + name
}

func isGoogleTest(program *discover.Test) bool {
	name, format := path.Base(program.Path), &program.Config.Format
	return name[0] != '.' && strings.HasPrefix(name, format.Prefix) &&
		slices.ContainsFunc(format.Endings, func(ending string) bool { return strings.HasSuffix(name, ending) })
}

func (r *Runner) shardsOf(ctx context.Context, program *discover.Test) (tests []*discover.Test) {
	if !isGoogleTest(program) || program.IsExcluded() {
		return nil
	}
	add := func(name string, s shard) {
		s.program = program
		tests = append(tests, &discover.Test{Suite: program.Suite, Config: program.Config, Path: program.Path + name, Detail: s})
	}
	switch total, err := r.countTests(ctx, program); {
	case err != nil:
		r.Log(config.Message{Level: config.Warning, Text: err.Error()})
		add("/failed_to_discover_tests_from_gtest", shard{unlisted: err.Error()})
	case r.NoGTestSharding:
		add("", shard{})
	default:
		count := shardCount(total, runtime.NumCPU())
		for index := range count {
			add(fmt.Sprintf("/%d/%d", index, count), shard{index: index, count: count})
		}
	}
	return tests
}

// shardCount cuts a program into shards of a power of two up to 512 tests, as
// large as still give each core one. The count is part of the shards' names.
func shardCount(tests, cores int) (count int) {
	for size := 512; size > 0 && count < cores; size /= 2 {
		count = (tests + size - 1) / size
	}
	return count
}

func commandOf(program *discover.Test) []string {
	format := &program.Config.Format
	if strings.HasSuffix(program.Path, ".py") {
		return slices.Concat(format.RunUnder, []string{format.Python, program.Source()})
	}
	return slices.Concat(format.RunUnder, []string{program.Source()})
}

func (r *Runner) countTests(ctx context.Context, program *discover.Test) (total int, err error) {
	a := r.newAttempt(program, "")
	a.stdout.Limit = 256 << 20
	if a.timeout != 0 {
		a.timeout += time.Minute // the limit is meant for a test, and a large program is slow to list its own
	}
	end := a.exec(ctx, append(commandOf(program), "--gtest_list_tests", "--gtest_filter=-*DISABLED_*"), false)
	if end.code() != result.Pass {
		return 0, fmt.Errorf("unable to discover google-tests in %s: exit status %d. Process output: %s",
			pytext.Repr(program.Source()), end.status, pytext.Repr(a.stdout.String()+a.stderr.String()+end.unresolved))
	}
	return strings.Count(a.stdout.String(), "\n  "), nil
}

func (r *Runner) shardEnvironment(s shard, reportFile string) []string {
	env := []string{"GTEST_OUTPUT=json:" + reportFile, "GTEST_SHUFFLE=0"}
	if r.GTestShuffle {
		env[1] = "GTEST_SHUFFLE=1"
	}
	// The user's own choice of shard wins, as in lit. Bazel's is meant for golit, which has followed it.
	set := func(name string, value int) {
		if own := r.Host.Getenv(name); own != "" && r.Host.Getenv("TEST_TOTAL_SHARDS") == "" {
			env = append(env, name+"="+own)
		} else {
			env = append(env, name+"="+strconv.Itoa(value))
		}
	}
	if s.count > 0 {
		set("GTEST_TOTAL_SHARDS", s.count)
		set("GTEST_SHARD_INDEX", s.index)
	}
	return env
}

// caseFolder returns what the names of a shard's cases start with. For a
// program that runs whole, lit leaves the program and its subfolder out.
func (s shard) caseFolder() string {
	if s.count > 0 || s.program.Suite.Native {
		return s.program.Path + "/"
	}
	parts := strings.SplitAfter(s.program.Path, "/")
	return strings.Join(parts[:max(0, len(parts)-2)], "")
}

func (r *Runner) runGoogleTest(ctx context.Context, t *discover.Test) *result.Result {
	s, found := t.Detail.(shard)
	if !found {
		s = shard{program: t}
	}
	if s.unlisted != "" {
		return t.Result(result.Fail, s.unlisted)
	}
	reportFile := r.Tools.NewFile("gtest-%d.json")
	defer os.Remove(reportFile)
	env, command := r.shardEnvironment(s, reportFile), slices.Concat(r.Valgrind, commandOf(s.program))
	a := r.newAttempt(t, "")
	end := a.exec(ctx, command, true, env...)
	outcome := t.Result(end.code(), "")
	outcome.Source, outcome.Reason = s.program.Source(), end.unresolved
	output := a.stdout.String()
	report, err := readReport(reportFile)
	cases, log := report.cases(s, pytext.Join(command), output)
	whole := fmt.Sprintf("%s\n--\nexit: %d\n--\n", output, end.status)
	switch {
	case end.timedOut:
		log = whole + a.timeoutMessage()
	case err != nil:
		if log = whole + end.unresolved + err.Error(); outcome.Code == result.Pass {
			outcome.Code = result.Fail // it left before its tests were over
		}
	case log != "":
		outcome.Code, outcome.Cases = result.Fail, cases
	case outcome.Code == result.Pass:
		outcome.Cases = cases
		return outcome
	default: // no test failed, but the program did: in a sanitizer's exit handler, say
		log, outcome.Cases = "\n"+whole, append(cases, outcome)
	}
	if r.GTestShuffle && report.Seed != "" {
		env = append(env, "GTEST_RANDOM_SEED="+report.Seed.String())
	}
	outcome.Output = validText("Script(shard):\n--\n" + strings.Join(env, " ") + " " + pytext.Join(command) + "\n--\n\n" + log)
	return outcome
}
