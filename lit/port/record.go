package port

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"

	"github.com/pelletier/go-toml/v2"

	"golit/internal/tool"
)

// recordName is the file that says where a suite's files came from.
const recordName = "ported.toml"

// recordVersion is the newest format of the record.
const recordVersion = 1

const recordHeader = "# Written by golit port. It says where each file came from, and lets a later\n# port tell the files that were edited here.\n"

// A record is the contents of ported.toml.
type record struct {
	Version int              `toml:"version"`
	Project string           `toml:"project"`
	Licence string           `toml:"licence"`
	Files   map[string]entry `toml:"files"`
}

type entry struct {
	Origin  string `toml:"origin"`
	Release string `toml:"release,omitempty"`
	SHA256  string `toml:"sha256"` // of the file as it was copied
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// readText returns nil for a file that does not exist.
func readText(path string) ([]byte, error) {
	data, err := tool.ReadText(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return data, err
}

func readRecord(path string) (*record, error) {
	r := &record{Project: "llvm-project", Licence: "Apache-2.0 WITH LLVM-exception", Files: map[string]entry{}}
	data, err := readText(path)
	if err != nil {
		return nil, err
	}
	err = toml.Unmarshal(data, r)
	if r.Version > recordVersion {
		return nil, fmt.Errorf("%s: format version %d needs a newer golit; this one reads up to %d", path, r.Version, recordVersion)
	}
	if malformed, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := malformed.Position()
		return nil, fmt.Errorf("%s:%d: %w", path, line, err)
	}
	r.Version = recordVersion
	return r, err
}

func (r *record) encode() ([]byte, error) {
	data, err := toml.Marshal(r)
	return append([]byte(recordHeader), data...), err
}
