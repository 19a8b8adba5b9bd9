package cc1

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golit/compiler/diag"
	"golit/compiler/lang"
)

// Parse turns these into messages that quote the flag.
var (
	errBadValue           = errors.New("bad value")
	errUnimplementedValue = errors.New("unimplemented value")
)

// choose stores the position of value among the words of choices.
func choose[T ~uint8](into *T, value, choices string) error {
	i := slices.Index(strings.Fields(choices), value)
	if i < 0 {
		return errBadValue
	}
	*into = T(i)
	return nil
}

// either stores whether value is the second of two words.
func either(into *bool, value, no, yes string) error {
	if value != no && value != yes {
		return errBadValue
	}
	*into = value == yes
	return nil
}

func number(into *int, value string) (err error) {
	if *into, err = strconv.Atoi(value); err != nil || *into < 0 {
		return errBadValue
	}
	return nil
}

func set[T any](into *T, value T) error {
	*into = value
	return nil
}

func add[T any](list *[]T, values ...T) error { return set(list, append(*list, values...)) }

// only accepts the values that change nothing.
func only(harmless string) func(*Options, string) error {
	return func(_ *Options, value string) error {
		if !listed(harmless, value) {
			return errUnimplementedValue
		}
		return nil
	}
}

func setOptLevel(o *Options, value string) error {
	g := &o.CodeGen
	g.OptLevel, g.SizeLevel = 2, slices.Index([]string{"s", "z"}, value)+1
	switch {
	case g.SizeLevel > 0:
		return nil
	case value == "" || value == "g":
		return set(&g.OptLevel, 1)
	case value == "fast":
		return set(&g.OptLevel, 3)
	}
	err := number(&g.OptLevel, value)
	g.OptLevel = min(g.OptLevel, 3)
	return err
}

func setVisibility(o *Options, value string) error {
	if value == "internal" {
		value = "hidden"
	}
	return choose(&o.Lang.Visibility, value, "default protected hidden")
}

// setDenormal reads "output" or "output,input".
func setDenormal(into *string, value string) error {
	output, input, _ := strings.Cut(value, ",")
	input = cmp.Or(input, output)
	const modes = "ieee preserve-sign positive-zero dynamic"
	if !listed(modes, output) || !listed(modes, input) {
		return errBadValue
	}
	return set(into, output+","+input)
}

func setCodeObjectVersion(o *Options, value string) error {
	i := slices.Index([]string{"none", "4", "5", "6"}, value)
	if i < 0 {
		return errBadValue
	}
	return set(&o.CodeGen.CodeObjectVersion, [...]int{0, 400, 500, 600}[i])
}

func setSpaceMangling(o *Options, value string) error {
	if value == "target" {
		return set(&o.spaceMangling, nil)
	}
	o.spaceMangling = new(bool)
	return either(o.spaceMangling, value, "no", "yes")
}

func setPrintfKind(o *Options, value string) error {
	o.CodeGen.PrintfKindGiven = true
	return either(&o.CodeGen.BufferedPrintf, value, "hostcall", "buffered")
}

func setOldVisibility(o *Options, value string) error {
	o.CodeGen.Era2019 = true
	return setVisibility(o, value)
}

func setContract(o *Options, value string) error {
	return choose[lang.Contract](&o.Lang.FPContract, value, "off on fast fast-honor-pragmas")
}

func addVerifyPrefixes(o *Options, value string) error {
	for prefix := range strings.SplitSeq(value, ",") {
		const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
		if prefix == "" || !strings.Contains(letters, prefix[:1]) || strings.Trim(prefix, letters+"0123456789-_") != "" {
			return UsageError(fmt.Sprintf("invalid value '%s' in '-verify='", prefix))
		}
		o.Verify.Prefixes = append(o.Verify.Prefixes, prefix)
	}
	return nil
}

func ignoreLevels(o *Options, value string) error {
	for name := range strings.SplitSeq(value, ",") {
		var level diag.Level
		if err := choose(&level, name, "- note remark warning error"); err != nil {
			return err
		}
		o.Verify.IgnoreUnexpected = append(o.Verify.IgnoreUnexpected, level)
	}
	return nil
}

func setLLVMOption(o *Options, value string) error {
	if value != "-amdgpu-internalize-symbols" {
		return errUnimplementedValue
	}
	return set(&o.Internalize, true)
}
