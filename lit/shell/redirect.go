package shell

import (
	"fmt"
	"io"
	"os"
	"strings"

	"golit/internal/tool"
	"golit/lit/internal/pytext"
)

// maxStepOutput is how much of each stream of a command is kept for the log.
const maxStepOutput = 2 << 20

// connect gives a stage its streams.
func (sh *Shell) connect(s *stage) error {
	s.stdout.Limit, s.stderr.Limit = maxStepOutput, maxStepOutput
	p := &s.process
	*p = tool.Process{Dir: sh.Dir, Env: s.env, Umask: sh.umask, Unresolved: sh.reportUnresolved,
		Stdin: noInput{}, Stdout: &s.stdout, Stderr: &s.stderr}
	if s.out != nil {
		p.Stdout = s.out.writer
	}
	if s.in != nil {
		if p.Stdin = s.in.reader; s.tool != nil {
			p.Stdin = &recorder{from: p.Stdin}
		}
	}
	for _, r := range s.command.Redirects {
		if err := sh.redirect(s, r); err != nil {
			return err
		}
	}
	if name := s.args[0]; s.builtin != nil && strings.HasSuffix(name, "echo") && (p.Stdin != noInput{} || p.Stderr != &s.stderr) {
		return refuse("stdin and stderr redirects not supported for %s", name)
	}
	// In lit's log, errors that follow "2>&1" count as errors if the output then goes to a file.
	if p.Stderr == &s.stdout && p.Stdout != &s.stdout {
		p.Stderr = &s.stderr
	}
	return nil
}

func (sh *Shell) redirect(s *stage, r Redirect) (err error) {
	const replace, extend = os.O_WRONLY | os.O_CREATE | os.O_TRUNC, os.O_WRONLY | os.O_CREATE | os.O_APPEND
	p := &s.process
	switch operator := r.Descriptor + r.Operator; {
	case operator == "<" && r.Target.Text == "/dev/stdin":
	case operator == "<":
		p.Stdin, err = sh.open(s, r.Target, os.O_RDONLY)
	case operator == ">":
		p.Stdout, err = sh.openOutput(s, r.Target, replace)
	case operator == ">>":
		p.Stdout, err = sh.openOutput(s, r.Target, extend)
	case operator == "2>":
		p.Stderr, err = sh.openOutput(s, r.Target, replace)
	case operator == "2>>":
		p.Stderr, err = sh.openOutput(s, r.Target, extend)
	case operator == "2>&" && r.Target.Text == "1":
		p.Stderr = p.Stdout
	case operator == "2>&" && r.Target.Text == "2":
	case operator == ">&" && r.Target.Text == "2":
		p.Stdout = p.Stderr
	case operator == "&>", operator == ">&":
		p.Stdout, err = sh.openOutput(s, r.Target, replace)
		p.Stderr = p.Stdout
	default:
		return refuse("Unsupported redirect: ((%s,%s), %s)",
			pytext.Repr(r.Operator), strings.TrimRight(" "+r.Descriptor, " "), pytext.Repr(r.Target.Text))
	}
	return err
}

func (sh *Shell) openOutput(s *stage, target Word, flags int) (io.Writer, error) {
	if stream := s.process.Stream(target.Text); stream != nil && target.Text != "-" {
		return stream, nil
	}
	if target.Text == "/dev/null" && s.tool != nil {
		return io.Discard, nil
	}
	file, err := sh.open(s, target, flags)
	if err == nil {
		s.outputs = append(s.outputs, output{target.Text, file.Name()})
	}
	return file, err
}

func (sh *Shell) open(s *stage, target Word, flags int) (*os.File, error) {
	names, err := sh.expandWords([]Word{target})
	if err != nil {
		return nil, err
	}
	if len(names) > 1 {
		return nil, refuse("Unsupported: glob in redirect expanded to multiple files")
	}
	path := s.process.Path(names[0])
	if path == "/dev/null" {
		path = os.DevNull
	}
	file, err := os.OpenFile(path, flags, 0o666)
	if err != nil {
		return nil, fmt.Errorf("cannot redirect: %s", pytext.OSError(err, path))
	}
	s.files = append(s.files, file)
	return file, nil
}
