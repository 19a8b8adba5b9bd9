package diag

import (
	"slices"
	"strings"

	"golit/compiler/source"
)

// Options are the flags that decide which diagnostics are shown.
type Options struct {
	Warnings       []string // what follows each -W, in order
	NoWarnings     bool     // -w
	Pedantic       bool
	PedanticErrors bool
	ErrorLimit     int // 0 means none
}

// A rule is one -W flag or pragma.
type rule struct {
	group   string
	members []string // the groups under group, itself included, that have warnings in the tables
	action  action
}

func newRule(group string, how action) rule { return rule{group, membersOf(group), how} }

func (r rule) covers(w Warning) bool {
	return r.group == everything || r.group == pedantic && w.Default == Pedantic || slices.Contains(r.members, w.Group)
}

// isVain reports whether r asks for warnings that the tables have none of.
func (r rule) isVain() bool {
	return r.action != disable && r.action != demote && len(r.members) == 0 && r.group != everything && r.group != pedantic
}

type action uint8

const (
	enable   action = iota // -Wgroup
	disable                // -Wno-group
	promote                // -Werror=group
	demote                 // -Wno-error=group
	justWarn               // #pragma clang diagnostic warning
)

// A region is the rules in force from a place in the source on.
type region struct {
	from  source.Pos
	rules []rule
}

type policy struct {
	Options
	allErrors, systemHeaders bool
	regions                  []region
	pushed                   [][]rule
}

func newPolicy(opts Options) policy {
	p := policy{Options: opts}
	var rules []rule
	for _, flag := range opts.Warnings {
		name, negated := strings.CutPrefix(flag, "no-")
		group, isError := strings.CutPrefix(name, "error=")
		switch {
		case name == "error":
			p.allErrors = !negated
		case name == "system-headers":
			p.systemHeaders = !negated
		case isError && negated:
			rules = append(rules, newRule(group, demote))
		case isError:
			rules = append(rules, newRule(group, promote))
		case negated:
			rules = append(rules, newRule(group, disable))
		default:
			rules = append(rules, newRule(group, enable))
		}
	}
	p.regions = []region{{rules: rules}}
	return p
}

func (e *Engine) level(pos source.Pos, kind Kind) (level Level, flag string) {
	switch k := kind.(type) {
	case Note:
		return LevelNote, ""
	case Fatal:
		return LevelFatal, ""
	case Warning:
		if f := e.Files.File(pos); f != nil && f.System && !e.policy.systemHeaders && k.Default != AsError {
			return LevelIgnored, ""
		}
		level = e.policy.warningLevel(k, e.rulesAt(pos))
		return level, flagOf(k, level)
	}
	return LevelError, ""
}

func (p *policy) warningLevel(w Warning, rules []rule) Level {
	extension := w.Default == Pedantic || w.Default == PedanticOn
	shown := w.Default != Off && (w.Default != Pedantic || p.Pedantic || p.PedanticErrors)
	isError := w.Default == AsError || extension && p.PedanticErrors
	allErrors := p.allErrors
	for _, r := range rules {
		if !r.covers(w) {
			continue
		}
		switch r.action {
		case enable:
			shown = true
		case disable:
			shown, isError = false, false
		case promote:
			shown, isError = true, true
		case demote, justWarn:
			shown, isError, allErrors = shown || r.action == justWarn, false, false
		}
	}
	switch {
	case !shown || p.NoWarnings && !(isError && w.Default == AsError):
		return LevelIgnored
	case isError || allErrors:
		return LevelError
	}
	return LevelWarning
}

func flagOf(w Warning, level Level) string {
	var flags []string
	if level == LevelError && w.Default != AsError {
		flags = append(flags, "-Werror")
	}
	if w.Group != "" {
		flags = append(flags, "-W"+w.Group)
	} else if w.Default == Pedantic {
		flags = append(flags, "-Wpedantic")
	}
	return strings.Join(flags, ",")
}

// rulesAt returns the rules of the last pragma before pos.
func (e *Engine) rulesAt(pos source.Pos) []rule {
	regions := e.policy.regions
	for _, r := range slices.Backward(regions[1:]) {
		if !e.before(pos, r.from) {
			return r.rules
		}
	}
	return regions[0].rules
}

// before reports whether the preprocessor reached a before b.
func (e *Engine) before(a, b source.Pos) bool {
	return slices.Compare(e.includePath(a), e.includePath(b)) < 0
}

// includePath returns the #include directives that lead to pos, and then pos.
func (e *Engine) includePath(pos source.Pos) []source.Pos {
	if pos == source.NoPos {
		return nil
	}
	return append(e.includePath(e.Files.File(pos).IncludedAt), e.Files.Site(pos))
}

func (p *policy) current() []rule { return slices.Clip(p.regions[len(p.regions)-1].rules) }

// Map gives a group of warnings a level from pos on, as a pragma does. It refuses what CheckFlags does.
func (e *Engine) Map(pos source.Pos, group string, level Level) {
	how := promote
	switch level {
	case LevelIgnored:
		how = disable
	case LevelWarning:
		how = justWarn
	}
	r := newRule(group, how)
	e.refuseIfVain(pos, r)
	e.policy.regions = append(e.policy.regions, region{pos, append(e.policy.current(), r)})
}

// CheckFlags ends the compilation if a flag turns on a group that has no warning in the tables.
// Silence would be taken for clang's answer.
func (e *Engine) CheckFlags() {
	for _, r := range e.policy.regions[0].rules {
		e.refuseIfVain(source.NoPos, r)
	}
}

func (e *Engine) refuseIfVain(pos source.Pos, r rule) {
	if r.isVain() {
		e.NotImplemented(pos, "the warning option '-W%s'", r.group)
	}
}

// Push saves the levels of all warnings.
func (e *Engine) Push() { e.policy.pushed = append(e.policy.pushed, e.policy.current()) }

// Pop restores the levels of the last Push from pos on, and reports whether there was one.
func (e *Engine) Pop(pos source.Pos) bool {
	p := &e.policy
	last := len(p.pushed) - 1
	if last < 0 {
		return false
	}
	p.regions, p.pushed = append(p.regions, region{pos, p.pushed[last]}), p.pushed[:last]
	return true
}
