package target

import (
	"slices"
	"strings"
)

// The words that name each part of a triple. A word matches by prefix, since
// systems and environments may carry a version.
const (
	otherArchWords   = "aarch64 amdil arc arm avr bpf csky dxil hexagon hsail kalimba lanai le32 le64 loongarch m68k mips msp430 powerpc ppc renderscript riscv s390x shave sparc spirv systemz tce thumb ve wasm xcore xtensa"
	vendorWords      = "amd apple ibm intel mesa nvidia pc scei sie suse"
	systemWords      = "aix amdhsa amdpal cuda cygwin darwin dragonfly emscripten freebsd fuchsia haiku hurd ios linux macos mesa3d mingw netbsd nvcl openbsd ps4 ps5 solaris tvos uefi vulkan wasi watchos win32 windows zos"
	environmentWords = "android cygnus eabi gnu itanium llvm msvc musl opencl"
)

func hasWord(words, part string) bool {
	return slices.ContainsFunc(strings.Fields(words), func(w string) bool { return strings.HasPrefix(part, w) })
}

// normalize puts the parts of a triple in the order arch, vendor, system,
// environment. Parts that name nothing keep their order in the places left over.
func normalize(triple string) []string {
	written := strings.Split(triple, "-")
	claims := [...]func(string) bool{
		func(part string) bool { return architectureOf(part) != nil || hasWord(otherArchWords, part) },
		func(part string) bool { return slices.Contains(strings.Fields(vendorWords), part) },
		func(part string) bool { return hasWord(systemWords, part) },
		func(part string) bool { return hasWord(environmentWords, part) },
	}
	parts := make([]string, max(len(written), len(claims)))
	length, rest := len(written), slices.Clone(written)
	for place, claim := range claims {
		if i := slices.IndexFunc(rest, claim); i >= 0 {
			parts[place], rest[i], length = rest[i], "", max(length, place+1)
		}
	}
	for i, part := range rest {
		if part == "" {
			continue
		}
		for i < len(parts) && parts[i] != "" {
			i++
		}
		if i == len(parts) {
			parts = append(parts, "")
		}
		parts[i], length = part, max(length, i+1)
	}
	for i, part := range parts {
		if part == "" {
			parts[i] = "unknown"
		}
	}
	return parts[:length]
}
