package lang

import (
	"slices"
	"strconv"
	"strings"
)

// SDKRelease returns the parts of -target-sdk-version.
func (o *Options) SDKRelease() (parts []int) {
	for part := range strings.SplitSeq(o.SDKVersion, ".") {
		if n, err := strconv.Atoi(part); err == nil {
			parts = append(parts, n)
		}
	}
	return parts
}

// SDKAtLeast reports whether -target-sdk-version names this release of CUDA or a later one.
func (o *Options) SDKAtLeast(major, minor int) bool {
	return slices.Compare(append(o.SDKRelease(), 0), []int{major, minor}) >= 0
}
