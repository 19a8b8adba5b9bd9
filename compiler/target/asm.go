package target

import (
	"regexp"
	"strings"
	"sync"
)

// A Constraint is what an inline assembly constraint letter allows.
type Constraint struct {
	Length                      int // bytes of the constraint that it covers
	Register, Memory, Immediate bool
	LLVM                        string // its spelling in LLVM IR
}

// An assembler is a target's vocabulary in inline assembly.
type assembler struct {
	registerLetters, immediateLetters string
	registers                         func() *regexp.Regexp
}

func pattern(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("^(" + expr + ")$") })
}

var (
	amdgpuAssembler = assembler{"vsa", "IJABC", pattern(`[vsa](\d+|\[\d+(:\d+)?\])|(exec|vcc|flat_scratch|tba|tma)(_lo|_hi)?|scc|m0`)}
	nvptxAssembler  = assembler{"chrlfdq", "", pattern(`r0`)}
	x86Assembler    = assembler{"abcdSDAftuqyvxlkRQ", "IJKLMNOeZCG", pattern(
		`[er]?([abcd]x|[sd]i|[bs]p)|[abcd][lh]|r(8|9|1[0-5])[dwb]?|[xyz]?mm\d+|k[0-7]|st(\([1-7]\))?|flags|fpcr|fpsr|dirflag`)}
)

func (t *Target) assembler() *assembler {
	switch {
	case t.IsAMDGPU() || t.IsAMDSPIRV():
		return &amdgpuAssembler
	case t.Arch == NVPTX:
		return &nvptxAssembler
	case t.IsSPIR():
		return nil
	}
	return &x86Assembler
}

// x86Registers are the constraint letters that name one register.
var x86Registers = [...]string{'a': "{ax}", 'b': "{bx}", 'c': "{cx}", 'd': "{dx}", 'S': "{si}", 'D': "{di}", 't': "{st}", 'u': "{st(1)}", 0x7f: ""}

// AsmConstraint reads the target-specific constraint at the start of text, which is not empty.
func (t *Target) AsmConstraint(text string) (c Constraint, ok bool) {
	a, letter := t.assembler(), text[:1]
	c = Constraint{Length: 1, LLVM: letter}
	switch {
	case a == nil:
		return c, true // SPIR accepts every letter, and gives it no meaning
	case a == &amdgpuAssembler && letter == "{":
		name, _, closed := strings.Cut(text[1:], "}")
		return Constraint{Length: len(name) + 2, Register: true, LLVM: "{" + name + "}"}, closed && t.IsRegister(name)
	case a == &amdgpuAssembler && (strings.HasPrefix(text, "DA") || strings.HasPrefix(text, "DB")):
		return Constraint{Length: 2, Immediate: true, LLVM: "^" + text[:2]}, true
	}
	c.Register, c.Immediate = strings.Contains(a.registerLetters, letter), strings.Contains(a.immediateLetters, letter)
	if a == &x86Assembler && c.Register && x86Registers[text[0]] != "" {
		c.LLVM = x86Registers[text[0]]
	}
	return c, c.Register || c.Immediate
}

// IsRegister reports whether inline assembly may clobber name.
func (t *Target) IsRegister(name string) bool {
	a := t.assembler()
	return a != nil && a.registers().MatchString(strings.TrimLeft(name, "%#"))
}
