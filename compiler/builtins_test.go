package compiler_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"golit/compiler/builtin"
	"golit/compiler/cc1"
	"golit/compiler/target"
	"golit/compiler/types"
)

// A builtinSet writes calls of all the builtins of one target.
type builtinSet struct {
	builtin.Env
	flags string
}

func builtinsOf(t *testing.T, flags string) builtinSet {
	opts, err := cc1.Parse(strings.Fields(flags))
	if err != nil {
		t.Fatal(err)
	}
	machine, err := opts.NewTarget()
	if err != nil {
		t.Fatal(err)
	}
	return builtinSet{builtin.Env{Lang: &opts.Lang, Target: machine}, flags + " -w -ferror-limit 0"}
}

// call returns a block that calls a builtin with variables, and with literals where it needs them.
// The argument numbered variable is a variable even so.
func (s builtinSet) call(b *builtin.Builtin, variable int) string {
	sig, printer := s.Parse(b), types.Printer{Lang: s.Lang}
	takesScope := strings.Contains(b.Signature, "const char*")
	var declarations string
	var args []string
	for i, param := range sig.Func.Params {
		constant := slices.IndexFunc(sig.Constant, func(c builtin.Constant) bool { return c.Index == i })
		switch spelling := printer.String(param); {
		case spelling == "const char *":
			args = append(args, `"agent"`)
		case i != variable && takesScope && i+1 < len(sig.Func.Params) && printer.String(sig.Func.Params[i+1]) == "const char *":
			args = append(args, "__ATOMIC_SEQ_CST")
		case i != variable && constant >= 0 && sig.Constant[constant].Bounded:
			args = append(args, fmt.Sprint(sig.Constant[constant].Max))
		case i != variable && constant >= 0:
			args = append(args, "1")
		default:
			declarations += fmt.Sprintf("__typeof__(%s) a%d; ", spelling, i)
			args = append(args, fmt.Sprint("a", i))
		}
	}
	call := b.Name + "(" + strings.Join(args, ", ") + ");"
	if !sig.Func.Result.IsVoid() {
		call = "__auto_type result = " + call
	}
	return "{ " + declarations + call + " }\n"
}

func (s builtinSet) rows() []*builtin.Builtin {
	prefixes := map[target.Arch]string{target.AMDGCN: "__builtin_amdgcn_", target.R600: "__builtin_r600_", target.NVPTX: "__nvvm_"}
	return s.Family(prefixes[s.Target.Arch])
}

func TestEveryBuiltinAgreesWithClang(t *testing.T) {
	for _, c := range []struct{ flags, lacks string }{
		{"-x c -triple amdgcn-amd-amdhsa -target-cpu gfx950", "wavefrontsize32"},
		{"-x c -triple amdgcn-amd-amdhsa -target-cpu gfx1100", "wavefrontsize64"},
		{"-x c -triple r600", ""},
		{"-x c -triple nvptx64-nvidia-cuda -target-cpu sm_100a -target-feature +ptx90", ""},
	} {
		t.Run(c.flags, func(t *testing.T) {
			t.Parallel()
			s := builtinsOf(t, c.flags)
			_, own := s.Target.Features("")
			source, added := "", map[string]bool{}
			for i, b := range s.rows() {
				usable := true
				for feature := range strings.FieldsFuncSeq(b.Features, func(r rune) bool { return r == ',' || r == '|' }) {
					if !own.Satisfy(b.Features) {
						added["-target-feature +"+feature] = true
						usable = usable && feature != c.lacks && (own[feature] || !s.Target.IsReadOnlyFeature(feature))
					}
				}
				if usable {
					source += fmt.Sprintf("void call%d(void) %s", i, s.call(b, -1))
				}
			}
			delete(added, "-target-feature +"+c.lacks)
			// A few builtins accept a variable where their intrinsic does not.
			agreeWithClang(t, 0, source, s.flags+" -emit-llvm -disable-llvm-verifier "+strings.Join(slices.Sorted(maps.Keys(added)), " "))
		})
	}
}

func TestBuiltinRequirementsAgreeWithClang(t *testing.T) {
	for _, flags := range []string{"-x c -triple amdgcn-amd-amdhsa", "-x c -triple nvptx64-nvidia-cuda"} {
		s := builtinsOf(t, flags)
		var valid, variable string
		for _, b := range s.rows() {
			if strings.Contains(b.Signature, "texture") {
				continue // an error from the checker would hide those from the generator
			}
			valid += s.call(b, -1)
			for _, constant := range s.Parse(b).Constant {
				variable += s.call(b, constant.Index)
			}
		}
		agreeWithClang(t, 1, "void all(void) {\n"+valid+"}", s.flags+" -emit-llvm-only")
		agreeWithClang(t, 1, "void all(void) {\n"+variable+"}", s.flags+" -fsyntax-only")
	}
}

func TestEveryProcessorAgreesWithClang(t *testing.T) {
	for _, triple := range []string{"amdgcn-amd-amdhsa", "nvptx64"} {
		flags := "-x c -emit-llvm -triple " + triple + " -target-cpu "
		_, list, _ := strings.Cut(compile(t, "", strings.Fields(flags+"none")...).Messages, "values are: ")
		for cpu := range strings.SplitSeq(strings.TrimSpace(list), ", ") {
			t.Run(cpu, func(t *testing.T) {
				t.Parallel()
				agreeWithClang(t, 0, "void f(void) {}", flags+cpu)
			})
		}
	}
}
