package filecheck

import (
	"strconv"
	"strings"

	"golit/filecheck/internal/pattern"
)

// An Error is a mistake in a check file or in the options. Its Line is 0 if it has no place.
type Error struct {
	Place
	Message string

	cause pattern.Error // for the oddities of LLVM's reports
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Message
	}
	return e.Place.String() + ": " + e.Message
}

// String returns the place as file:line:column.
func (p Place) String() string {
	return p.File + ":" + strconv.Itoa(p.Line) + ":" + strconv.Itoa(p.Column)
}

// Errors is one or more mistakes, in order.
type Errors []*Error

func (list Errors) Error() string {
	lines := make([]string, len(list))
	for i, e := range list {
		lines[i] = e.Error()
	}
	return strings.Join(lines, "\n")
}

// Unwrap lets errors.As find the first [Error].
func (list Errors) Unwrap() []error {
	errs := make([]error, len(list))
	for i, e := range list {
		errs[i] = e
	}
	return errs
}

// placed returns the mistakes of a pattern whose text starts at a place.
func placed(start Place, err *pattern.Error) (list Errors) {
	for ; err != nil; err = err.Next {
		e := &Error{Message: err.Message, cause: *err}
		if !err.Bare {
			e.Place = start
			e.Column += err.Offset
		}
		list = append(list, e)
	}
	return list
}
