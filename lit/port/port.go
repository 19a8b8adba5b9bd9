package port

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"golit/internal/atomicfile"
	"golit/lit"
	"golit/lit/config"
)

// A job is one call of golit port.
type job struct {
	sources     []string // absolute
	destination string   // absolute
	dryRun      bool
	run         lit.Options // Paths aside
}

// An outcome is what a job did, or in a dry run would do.
type outcome struct {
	verdicts        []verdict
	copied, current int
	kept            []string // files that were edited in the destination
	notes           []string
}

// port checks all that it can before it writes anything.
func (j job) port(ctx context.Context) (*outcome, error) {
	selected, err := selectFiles(j.sources, j.destination)
	if err != nil {
		return nil, err
	}
	settings, err := j.readConfig()
	if err != nil {
		return nil, err
	}
	o := &outcome{notes: selected.notes}
	writes, err := j.plan(selected, o)
	if err != nil {
		return nil, err
	}
	if settings == "" {
		settings, writes = newConfig, append(writes, write{configName, []byte(newConfig), 0o666})
	}
	if j.dryRun {
		if j.destination, err = scratchCopy(j.destination); err != nil {
			return nil, err
		}
		defer os.RemoveAll(filepath.Dir(j.destination))
	}
	if err := writeAll(j.destination, writes); err != nil {
		return nil, err
	}
	if o.verdicts, err = j.judge(ctx, selected); err != nil {
		return nil, err
	}
	return o, j.writeConfig(settings, o.verdicts)
}

// readConfig returns the destination's config, or "" if it has none.
func (j job) readConfig() (string, error) {
	for _, name := range []string{"lit.cfg", "lit.cfg.py", "lit.site.cfg", "lit.site.cfg.py"} {
		if exists(j.destination, name) {
			return "", fmt.Errorf("%s has a %s: port into a folder with a %s or no config", j.destination, name, configName)
		}
	}
	path := filepath.Join(j.destination, configName)
	data, err := readText(path)
	if err != nil || len(data) == 0 {
		return "", err
	}
	if _, err := config.ReadFile(path); err != nil {
		return "", err
	}
	if _, err := withReasons(string(data), nil); err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	return string(data), nil
}

// plan returns the files to write: those that are new or have changed upstream, and the record.
func (j job) plan(selected *selection, o *outcome) (writes []write, err error) {
	r, err := readRecord(filepath.Join(j.destination, recordName))
	if err != nil {
		return nil, err
	}
	var licence []byte
	for _, path := range slices.Sorted(maps.Keys(selected.files)) {
		f := selected.files[path]
		switch here, err := os.ReadFile(filepath.Join(j.destination, path)); {
		case err != nil && !errors.Is(err, fs.ErrNotExist):
			return nil, err
		case err == nil && bytes.Equal(here, f.data):
			o.current++
		case err == nil && digest(here) != r.Files[path].SHA256:
			o.kept = append(o.kept, path)
			continue
		default:
			o.copied++
			writes = append(writes, write{path, f.data, f.mode})
		}
		r.Files[path] = entry{f.origin(), f.tree.release, digest(f.data)}
		if f.tree.licence != nil {
			licence = f.tree.licence
		}
	}
	if licence != nil && !exists(j.destination, licenceName) && selected.files[licenceName] == nil {
		writes = append(writes, write{licenceName, licence, 0o666})
	}
	data, err := r.encode()
	return append(writes, write{recordName, data, 0o666}), err
}

// scratchCopy copies a folder, which need not exist, into a new temporary one.
func scratchCopy(folder string) (string, error) {
	scratch, err := os.MkdirTemp("", "golit-port-")
	if err != nil {
		return "", err
	}
	copied := filepath.Join(scratch, filepath.Base(folder))
	if exists(folder) {
		if err := os.CopyFS(copied, os.DirFS(folder)); err != nil {
			return "", errors.Join(err, os.RemoveAll(scratch))
		}
	}
	return copied, nil
}

func (j job) writeConfig(settings string, verdicts []verdict) error {
	reasons := map[string]string{}
	for _, v := range verdicts {
		reasons[v.test] = v.recorded()
	}
	edited, err := withReasons(settings, reasons)
	if err != nil || edited == settings {
		return err
	}
	return atomicfile.WriteFile(filepath.Join(j.destination, configName), []byte(edited))
}
