// Package update is --update-tests: it repairs the CHECK lines, -verify comments
// and expected files of a failing test from what its tools really print.
package update

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"sync"

	"golit/lit"
	"golit/lit/config"
	"golit/lit/format"
	"golit/lit/internal/repair"
	"golit/lit/result"
	"golit/lit/script"
)

// maxRounds bounds how often a test is edited and run again. An edit can change
// the output, since that may hold line numbers or the test's own text.
const maxRounds = 8

// An Updater repairs the tests of one session. The zero value is ready to use.
type Updater struct {
	read     sync.Once
	commands map[*lit.Test]string
}

// A job is the repair of one test.
type job struct {
	*Updater
	session *lit.Session
	test    *lit.Test
	files   []*file
}

// Repair is a [lit.Updater]. It leaves the test's files as they were unless the test passes in the end.
func (u *Updater) Repair(ctx context.Context, s *lit.Session, t *lit.Test, _ *result.Result) (report string) {
	if t.Config.Format.Kind != config.ShTest {
		return ""
	}
	j := &job{Updater: u, session: s, test: t}
	err := j.repair(ctx)
	if err == nil {
		return j.describe()
	}
	report = fmt.Sprintf("Not updated: %v\n", err)
	for _, f := range j.files {
		if err := f.restore(); err != nil {
			report += fmt.Sprintf("error: cannot restore %s: %v\n", f.path, err)
		}
	}
	return report
}

func (j *job) repair(ctx context.Context) error {
	for round := range maxRounds {
		seen, err := j.observe(ctx)
		switch {
		case err != nil:
			return err
		case !seen.failed && round == 0:
			return errors.New("the test passed when it was run again")
		case !seen.failed:
			return j.confirm(ctx)
		}
		if err := cmp.Or(j.repairChecks(ctx, seen.checks), j.repairVerify(seen.compilations), j.repairDiffs(seen)); err != nil {
			return err
		}
		if changed, err := j.save(); err != nil {
			return err
		} else if !changed {
			return errors.New("no edit would make it pass: " + seen.complaint)
		}
	}
	return errors.New("no edit suits every RUN line, or the output differs each time")
}

// confirm runs the test as any run would, with the suite's own FileCheck and shell.
func (j *job) confirm(ctx context.Context) error {
	if outcome := j.session.Probe(ctx, j.test, format.Probe{}); !outcome.Code.Passed() {
		return errors.New("with its edits the test is still " + outcome.Code.Name)
	}
	return nil
}

func (j *job) save() (changed bool, err error) {
	for _, f := range j.files {
		saved, err := f.save()
		if err != nil {
			return false, err
		}
		changed = changed || saved
	}
	return changed, nil
}

func (j *job) describe() string {
	var report strings.Builder
	for _, f := range j.files {
		if diff := f.diff(); diff != "" {
			report.WriteString(result.Updated + f.name() + "; the test now passes.\n" + diff)
		}
	}
	return report.String()
}

// repairChecks edits each check file that some call of FileCheck has failed.
func (j *job) repairChecks(ctx context.Context, calls []checkCall) error {
	done := map[string]bool{}
	for _, failed := range calls {
		if failed.passed || done[failed.path] {
			continue
		}
		done[failed.path] = true
		v, err := j.open(failed.path, failed.text)
		if err != nil {
			return err
		}
		f := repair.File{Name: failed.path, Text: v.text, Keywords: keywords(), Paths: j.paths()}
		for _, c := range calls {
			if c.path == failed.path {
				f.Calls = append(f.Calls, c.Call)
			}
		}
		edits, err := f.Edits(ctx)
		if refusal, ok := errors.AsType[*repair.Error](err); ok {
			return v.errorAt(refusal.Line, refusal.Msg)
		} else if err != nil {
			return err
		}
		v.edit(edits...)
	}
	return nil
}

// keywords are what lit and -verify would act on, wherever it stands in a line.
func keywords() []string {
	return []string{script.Run, script.Define, "REQUIRES:", "UNSUPPORTED:", "XFAIL:", "ALLOW_RETRIES:", "END.", "expected-"}
}

// paths returns the folders whose names must not get into a test.
func (j *job) paths() (paths []string) {
	t := j.test
	for _, dir := range []string{filepath.Dir(t.Source()), filepath.Dir(t.ExecPath()), t.Suite.SourceRoot, t.Suite.ExecRoot} {
		if filepath.Dir(dir) != dir {
			paths = append(paths, dir)
		}
	}
	return paths
}

// otherUser returns another test of the session whose RUN lines name a file, or nil.
func (j *job) otherUser(path string) *lit.Test {
	j.read.Do(func() {
		j.commands = map[*lit.Test]string{}
		for _, t := range j.session.Tests {
			j.commands[t] = commandsOf(t) + " "
		}
	})
	name := string(filepath.Separator) + filepath.Base(path)
	for _, t := range j.session.Tests {
		if t == j.test || !strings.Contains(j.commands[t], name) {
			continue
		}
		for word := range strings.FieldsFuncSeq(j.commands[t], func(r rune) bool { return strings.ContainsRune(" \n'\"<=", r) }) {
			if strings.HasSuffix(word, name) && strings.HasSuffix(path, config.RealPath(word)) {
				return t
			}
		}
	}
	return nil
}

func commandsOf(t *lit.Test) string {
	s, err := format.ReadScript(t)
	if err != nil {
		return ""
	}
	commands, _ := format.Commands(t, s)
	var text strings.Builder
	for _, c := range commands {
		text.WriteString(c.Text + "\n")
	}
	return text.String()
}
