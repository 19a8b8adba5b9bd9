package filecheck

const help = `Examples:
  cc -S -o - test.c | FileCheck test.c           check output against test.c's CHECK lines
  FileCheck test.c --input-file=out.s            read the output from a file
  FileCheck test.c --check-prefixes=ALL,X86      use ALL: and X86: lines instead
  FileCheck test.c -v --dump-input=always        show what each directive matched

USAGE: FileCheck [options] <check-file>

Selecting directives:
  --check-prefix=NAME              use this prefix instead of CHECK; may be repeated
  --check-prefixes=A,B             the same for several
  --comment-prefixes=A,B           prefixes that disable the rest of a line (COM,RUN)
  --allow-unused-prefixes          a prefix may have no directive
  --implicit-check-not=PATTERN     forbid a pattern between all matches; may be repeated
  -DNAME=VALUE, -D#NAME=EXPR       define a string or numeric variable

Matching:
  --input-file=FILE                check this file instead of standard input
  --allow-empty                    the input may be empty
  --match-full-lines               a positive pattern must cover a whole line
  --strict-whitespace              a run of spaces and tabs is not the same as one space
  --ignore-case                    ASCII letters match in either case
  --enable-var-scope               forget variables at each label, except those named $...
  --allow-deprecated-dag-overlap   matches in one DAG group may overlap

Reporting:
  -v, -vv                          also report matches; also absent NOTs and discarded matches
  --dump-input=WHEN                show the annotated input: fail (default), always, never, or help
  --dump-input-filter=LINES        error, annotation, annotation-full or all
  --dump-input-context=N           lines around each that the filter selects (5)
  --color[=false]                  use colors (by default, on a terminal)
  --help, --version

Options take one dash or two, and are also read from FILECHECK_OPTS.
The exit status is 0 for a match, 1 for a mismatch, and 2 if nothing could be checked.
`

const dumpHelp = `The following description was requested by -dump-input=help.

The dump shows the input, with a mark under each place where a directive
searched or matched.

Options, which FILECHECK_OPTS may also hold:

  - -dump-input=always|fail|never   when to dump
  - -dump-input-filter=<value>      which lines to show
  - -dump-input-context=<N>         how many lines to show around them
  - -v, -vv                         mark matches too; mark every search
  - -color                          use colors even when not on a terminal

To see everything:  FILECHECK_OPTS='-dump-input-filter=all -vv -color'

How to read it:

  - L:     line L of the input; a space stands for its newline
  - T:L    a mark for the directive of type T on line L of the check file
  - T:impI a mark for the I-th -implicit-check-not pattern, counting from 1
  - T:L'N  one of several marks for a directive, counting from 0
  - ^~~    a good match (with -v)
  - !~~    a bad match: on the wrong line, forbidden by a NOT, or (with -vv)
           discarded because another DAG directive took that text
  - X~~    the range searched without a match: an error, or (with -vv) a
           satisfied NOT
  - ?      the text most like a pattern that did not match
  - ...    lines left out by the filter
  - colors green: success, red: error, magenta: near miss, cyan: discarded or unmatched
`
