package cli

import (
	"fmt"
	"os"
	"strconv"

	"golit/lit"
)

// followBazel obeys Bazel's test protocol. The library itself heeds TEST_TMPDIR.
func (s *settings) followBazel(p *lit.Process) error {
	if p.Getenv("TEST_TMPDIR") != "" {
		s.SkipTimes = true // the source tree is not ours to write to
	}
	if file := p.Getenv("XML_OUTPUT_FILE"); file != "" {
		s.bazelXML = file
	}
	total, index := p.Getenv("TEST_TOTAL_SHARDS"), p.Getenv("TEST_SHARD_INDEX")
	if total == "" {
		return nil
	}
	count, errCount := strconv.Atoi(total)
	shard, errShard := strconv.Atoi(index)
	switch {
	case errCount != nil || errShard != nil || shard < 0 || shard >= count:
		return fmt.Errorf("TEST_SHARD_INDEX=%s is not a shard of TEST_TOTAL_SHARDS=%s", index, total)
	case s.Shards != 0:
		return fmt.Errorf("--num-shards cannot be used with Bazel's TEST_TOTAL_SHARDS=%s", total)
	}
	s.Shards, s.Shard = count, shard+1
	if file := p.Getenv("TEST_SHARD_STATUS_FILE"); file != "" {
		return os.WriteFile(p.Path(file), nil, 0o666)
	}
	return nil
}
