package compiler_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"golit/compiler/builtin"
)

// libraryCalls returns a program that calls the first of every so many overloads of each of OpenCL's built-in functions.
func libraryCalls(t *testing.T, flags string, version, every int) string {
	macros := string(compile(t, "", strings.Fields(flags+" -E -dM")...).Output)
	header := !strings.Contains(flags, "-fdeclare-opencl-builtins")
	holds := func(condition string) bool {
		if least, err := strconv.Atoi(strings.TrimPrefix(condition, ">=")); err == nil {
			return version >= least
		}
		return condition == map[bool]string{true: "header", false: "!header"}[header] || strings.Contains(macros, "#define "+condition+" ")
	}
	var program strings.Builder
	program.WriteString("#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n")
	for _, name := range builtin.OpenCLNames() {
		for i, overload := range builtin.OpenCLOverloads(name, holds) {
			if i%every != 0 {
				continue
			}
			params, args := []string{"int unused"}, []string(nil)
			for j, param := range overload.Params {
				params, args = append(params, fmt.Sprintf("%s a%d", param, j)), append(args, fmt.Sprintf("a%d", j))
			}
			fmt.Fprintf(&program, "void call_%s_%d(%s) { (void)%s(%s); }\n", name, i, strings.Join(params, ", "), name, strings.Join(args, ", "))
		}
	}
	return program.String()
}

func TestOpenCLLibraryAgreesWithClang(t *testing.T) {
	for _, c := range []struct {
		version int
		flags   string
	}{
		{120, "-cl-std=CL1.2 -triple amdgcn-amd-amdhsa"},
		{200, "-cl-std=CL2.0 -triple spir -fdeclare-opencl-builtins"},
		{300, "-cl-std=CL3.0 -triple spir64"},
		{300, "-cl-std=clc++2021 -triple spir64 -fdeclare-opencl-builtins"},
	} {
		t.Run(c.flags, func(t *testing.T) {
			t.Parallel()
			flags := "-x cl -finclude-default-header " + c.flags
			agreeWithClang(t, 0, libraryCalls(t, flags, c.version, 23), flags+" -O0 -emit-llvm")
		})
	}
}
