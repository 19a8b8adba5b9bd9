package target

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Features is a set of target features, each explicitly on or off.
type Features map[string]bool

// An UnknownCPUError names a processor that the architecture does not have.
type UnknownCPUError struct {
	CPU   string
	Valid []string
}

func (e *UnknownCPUError) Error() string { return fmt.Sprintf("unknown target CPU '%s'", e.CPU) }

func (t *Target) processors() []processor {
	switch {
	case t.Arch == AMDGCN:
		return amdgcnProcessors
	case t.Arch == R600:
		return r600Processors
	case t.Arch == X86:
		return x86Processors
	case t.Arch == X86_64:
		return x86_64Processors
	case t.IsAMDSPIRV():
		return []processor{{changes: amdSPIRVFeatures}}
	case t.Arch == NVPTX:
		var all []processor
		for name := range strings.FieldsSeq(nvptxProcessors) {
			all = append(all, processor{names: name, changes: "+" + name})
		}
		return all
	}
	return nil
}

// findProcessor looks a name up. The empty name is always found.
func (t *Target) findProcessor(name string) (p processor, ok bool) {
	for _, p := range t.processors() {
		if p.names == name || strings.Contains(p.names, name) && slices.Contains(strings.Fields(p.names), name) {
			return p, true
		}
	}
	return p, name == ""
}

func (p processor) name() string {
	name, _, _ := strings.Cut(p.names, " ")
	return name
}

func (t *Target) selectProcessor() error {
	var ok bool
	t.processor, ok = t.findProcessor(t.CPU)
	switch {
	case t.IsX86() && (!ok || len(t.written) > 0):
		return UnimplementedError("choosing x86 processors and features")
	case !ok:
		unknown := &UnknownCPUError{CPU: t.CPU}
		for _, p := range t.processors() {
			unknown.Valid = append(unknown.Valid, strings.Fields(p.names)...)
		}
		return unknown
	}
	var err error
	t.features, err = t.featuresOf(t.processor, t.written)
	return err
}

// featuresOf returns a processor's features, after those that are written.
func (t *Target) featuresOf(p processor, written []string) (Features, error) {
	features := Features{}
	t.addDefaults(features, p)
	asked := Features{}
	for _, f := range written {
		name, on := cutSign(f)
		asked[name] = on
	}
	var err error
	if t.Arch == AMDGCN {
		err = chooseWaveSize(features, asked, p)
	}
	maps.Copy(features, asked)
	return features, err
}

// cutSign reads "+name", "-name" or "name".
func cutSign(item string) (name string, on bool) {
	name, off := strings.CutPrefix(strings.TrimPrefix(item, "+"), "-")
	return name, !off
}

func (t *Target) addDefaults(features Features, p processor) {
	if p.like != "" {
		base, _ := t.findProcessor(p.like)
		t.addDefaults(features, base)
	}
	for change := range strings.FieldsSeq(p.changes) {
		if change[0] == '+' {
			features[change[1:]] = true
		} else {
			delete(features, change[1:])
		}
	}
}

// chooseWaveSize drops the processor's own wavefront size when another is asked for.
func chooseWaveSize(defaults, asked Features, p processor) error {
	const wave32, wave64 = "wavefrontsize32", "wavefrontsize64"
	switch {
	case asked[wave32] && asked[wave64]:
		return errors.New("invalid feature combination: 'wavefrontsize32' and 'wavefrontsize64' are mutually exclusive")
	case asked[wave32] && defaults[wave64]:
		return errors.New("option 'wavefrontsize32' cannot be specified on this target")
	case asked[wave64] && strings.HasPrefix(p.name(), "gfx125"):
		return errors.New("option 'wavefrontsize64' cannot be specified on this target")
	case asked[wave64]:
		delete(defaults, wave32)
	}
	return nil
}

// Features returns the processor and the features of a function, given the text
// of its target attribute, or "" for the command line's. The caller must not change them.
func (t *Target) Features(attr string) (cpu string, features Features) {
	cpu, features, _ = t.applyAttribute(attr) // clang too keeps a conflicting wave size
	return cpu, features
}

// Conflict returns what is wrong with the features that a target attribute asks for, or nil.
func (t *Target) Conflict(attr string) error {
	_, _, err := t.applyAttribute(attr)
	return err
}

func (t *Target) applyAttribute(attr string) (cpu string, features Features, err error) {
	if attr == "" {
		return t.CPU, t.features, nil
	}
	cpu, p, written := t.CPU, t.processor, slices.Clone(t.written)
	for item := range strings.SplitSeq(attr, ",") {
		item = strings.TrimSpace(item)
		if name, ok := strings.CutPrefix(item, "arch="); ok {
			if chosen, ok := t.findProcessor(name); ok {
				cpu, p = name, chosen
			}
		} else if name, ok := strings.CutPrefix(item, "no-"); ok {
			written = append(written, "-"+name)
		} else {
			written = append(written, "+"+item)
		}
	}
	features, err = t.featuresOf(p, written)
	return cpu, features, err
}

// Satisfy reports whether the features meet a builtin's requirement: names joined
// by "," for and, and by "|", which binds tighter, for or. A term may be in parentheses.
func (f Features) Satisfy(requirement string) bool {
	for term := range strings.SplitSeq(requirement, ",") {
		if term != "" && !slices.ContainsFunc(strings.Split(strings.Trim(term, "()"), "|"), func(name string) bool { return f[name] }) {
			return false
		}
	}
	return true
}

// ExpandRequirement writes out each NVPTX term that means "or later", such as "sm_90+", as clang lists it.
func ExpandRequirement(requirement string) string {
	if !strings.Contains(requirement, "+") {
		return requirement
	}
	terms := strings.Split(requirement, ",")
	for i, term := range terms {
		if oldest, open := strings.CutSuffix(term, "+"); open {
			series := strings.Fields(nvptxProcessors)
			if strings.HasPrefix(oldest, "ptx") {
				series = strings.Fields(ptxVersions)
			}
			terms[i] = strings.Join(series[slices.Index(series, oldest):], "|")
		}
		if len(terms) > 1 {
			terms[i] = "(" + terms[i] + ")"
		}
	}
	return strings.Join(terms, ",")
}

// IsReadOnlyFeature reports whether a feature only describes the processor: it
// cannot be set, and functions do not list it.
func (t *Target) IsReadOnlyFeature(name string) bool {
	return t.Arch == AMDGCN && slices.Contains([]string{"gws", "image-insts", "vmem-to-lds-load-insts"}, name)
}

// Attribute returns the value of the function attribute "target-features".
func (t *Target) Attribute(f Features) string {
	list := make([]string, 0, len(f))
	for name, on := range f {
		switch {
		case t.IsReadOnlyFeature(name):
		case on:
			list = append(list, "+"+name)
		default:
			list = append(list, "-"+name)
		}
	}
	slices.Sort(list)
	return strings.Join(list, ",")
}
