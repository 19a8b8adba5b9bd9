package schedule

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"golit/lit/config"
	"golit/lit/discover"
	"golit/lit/result"
)

func newTests(n int, timesFiles ...string) (tests []*discover.Test) {
	suite := &config.Suite{Name: "s", TimesFiles: timesFiles}
	for i := range n {
		tests = append(tests, &discover.Test{Suite: suite, Config: &config.Config{}, Path: fmt.Sprint(i)})
	}
	return tests
}

func TestShardsCoverEachTestOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tests, shards := newTests(rapid.IntRange(0, 30).Draw(t, "tests")), rapid.IntRange(1, 8).Draw(t, "shards")
		runs := map[*discover.Test]int{}
		for shard := range shards {
			found := rapid.Permutation(tests).Draw(t, "order of discovery")
			plan, _ := Selection{Shard: shard + 1, Shards: shards, Order: Random}.Plan(found, &Times{})
			for _, test := range plan.Tests {
				runs[test]++
			}
		}
		if slices.ContainsFunc(tests, func(test *discover.Test) bool { return runs[test] != 1 }) {
			t.Fatalf("runs of each test: %v", runs)
		}
	})
}

func TestSmartOrder(t *testing.T) {
	file := filepath.Join(t.TempDir(), "times")
	if err := os.WriteFile(file, []byte("1.0 0\n-0.1 1\nNaN 2\n9e0 3\r\ndamaged\n-2 4"), 0o666); err != nil {
		t.Fatal(err)
	}
	plan, _ := Selection{}.Plan(newTests(6, file), &Times{})
	var order strings.Builder
	for _, test := range plan.Tests {
		order.WriteString(test.Path)
	}
	if want := "413025"; order.String() != want {
		t.Errorf("the order is %s, want %s", &order, want)
	}
}

func TestStoppedRunKeepsItsVerdicts(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tests, reported := newTests(rapid.IntRange(1, 40).Draw(t, "tests")), 0
		pool := Pool{
			Workers: rapid.IntRange(1, 8).Draw(t, "workers"), MaxFailures: rapid.IntRange(1, 50).Draw(t, "limit"),
			Execute: func(_ context.Context, test *discover.Test) *result.Result { return test.Result(result.Fail, "") },
			Report:  func(*result.Result) { reported++ },
		}
		results, stopped := pool.Run(context.Background(), tests)
		failed := len(slices.DeleteFunc(slices.Clone(results), func(r *result.Result) bool { return r.Code == result.Skipped }))
		if len(results) != len(tests) || failed != reported || failed < min(len(tests), pool.MaxFailures) || failed < len(tests) && stopped == nil {
			t.Fatalf("%d results, %d failed, %d reported, stopped by %v", len(results), failed, reported, stopped)
		}
	})
}
