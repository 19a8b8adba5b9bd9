// Package golit joins the runner to the bundled tools, as the golit executable does.
//
// The parts are in packages lit, filecheck and compiler.
package golit

import (
	"golit/compiler"
	"golit/filecheck"
	"golit/internal/count"
	"golit/internal/not"
	"golit/internal/splitfile"
	"golit/lit"
)

// Options returns options for lit.Run with which the tests at the paths can
// use FileCheck, not, count, split-file and the compiler core in-process.
func Options(paths ...string) lit.Options {
	return lit.Options{
		Paths: paths,
		Tools: map[string]lit.Tool{
			"FileCheck":  filecheck.Main,
			"count":      count.Main,
			"golit-cc":   compiler.Main,
			"not":        not.Main,
			"split-file": splitfile.Main,
		},
		CoreFeatures: compiler.Features(),
	}
}
