// Package python evaluates lit's Python configs.
//
// One python3 child runs them against the small "lit" package in embedded/,
// and answers with plain data. The two sides exchange lines of JSON.
package python

import (
	"bufio"
	"cmp"
	"context"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"golit/internal/program"
	"golit/internal/tool"
	"golit/lit/config"
	"golit/lit/format"
	"golit/lit/internal/proc"
	"golit/lit/script"
)

//go:embed embedded/*.py embedded/lit/*.py embedded/lit/*/*.py
var embedded embed.FS

// An Interpreter is the Python child. It starts with the first config. Set its exported fields before use.
type Interpreter struct {
	Loader         *config.Loader
	Program        string // "" means python3
	BuiltinTools   bool
	Debug          bool
	UpdateTests    bool
	Options        *format.Options
	Stdout, Stderr io.Writer // for what configs print; may be nil

	stop     func()
	requests *os.File
	ended    chan struct{} // closed when the child can no longer answer
	writing  sync.Mutex

	mu            sync.Mutex
	lastID        int
	waiting       map[int]chan *message
	substitutions map[int][]script.Substitution
}

// A message comes from the child: an answer, a question within a request, or a remark.
type message struct {
	ID       int             `json:"id"`
	Question string          `json:"question"`
	Data     json.RawMessage `json:"data"`
	Print    string          `json:"print"`
	Log      *remark         `json:"log"`
	Error    *remark         `json:"error"`
}

type remark struct {
	Level    config.Level `json:"level"`
	Location string       `json:"location"`
	Text     string       `json:"text"`
}

type object = map[string]any

func (in *Interpreter) start(ctx context.Context, file string) error {
	name := cmp.Or(in.Program, "python3")
	dir, _ := os.Getwd()
	path, found := program.Find(&tool.Process{Dir: dir, Env: in.Loader.Env}, name)
	if !found {
		return fmt.Errorf("%s is a Python config, and %s was not found: install it, name another with --python, "+
			"or describe the suite in a lit.toml", file, name)
	}
	host, err := in.unpack()
	if err != nil {
		return err
	}
	if err := in.launch(ctx, proc.Command{Path: path, Args: []string{path, "-B", host}, Env: in.Loader.Env}); err != nil {
		return err
	}
	return in.call(ctx, "start", in.settings(), nil, nil)
}

// unpack writes the package where the child can import it, and returns the path of its main program.
func (in *Interpreter) unpack() (string, error) {
	if err := in.Loader.Tools.Install(); err != nil {
		return "", err
	}
	dir := in.Loader.Tools.Scratch.Path("python")
	files, _ := fs.Sub(embedded, "embedded")
	return filepath.Join(dir, "main.py"), os.CopyFS(dir, files)
}

func (in *Interpreter) launch(ctx context.Context, c proc.Command) error {
	childIn, requests, err := os.Pipe()
	if err != nil {
		return err
	}
	answers, childOut, err := os.Pipe()
	if err != nil {
		return errors.Join(err, childIn.Close(), requests.Close())
	}
	c.Stdin, c.Stdout, c.Stderr = childIn, childOut, cmp.Or(in.Stderr, io.Discard)
	in.requests, in.ended = requests, make(chan struct{})
	in.waiting, in.substitutions = map[int]chan *message{}, map[int][]script.Substitution{}
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	var running sync.WaitGroup
	running.Go(func() {
		var processes proc.Group
		if _, err := processes.Run(ctx, c); err != nil {
			fmt.Fprintln(c.Stderr, err)
		}
		processes.Close()
		childIn.Close()
		childOut.Close()
	})
	go in.listen(answers)
	in.stop = func() {
		requests.Close()
		select { // a child that is idle leaves by itself, and runs the configs' atexit functions
		case <-in.ended:
		case <-time.After(exitGrace):
		}
		cancel()
		running.Wait()
	}
	return nil
}

const exitGrace = 2 * time.Second

// Close ends the child.
func (in *Interpreter) Close() {
	if in.stop != nil {
		in.stop()
	}
}

func (in *Interpreter) listen(answers *os.File) {
	defer close(in.ended)
	defer answers.Close()
	for lines := bufio.NewReaderSize(answers, 64<<10); ; {
		line, err := lines.ReadBytes('\n')
		if err != nil {
			return
		}
		m := &message{}
		switch err := json.Unmarshal(line, m); {
		case err != nil: // from a wrapper script or a site customisation, before the child took the stream
			in.print(string(line))
		case m.Log != nil:
			in.Loader.Log(config.Message(*m.Log))
		case m.ID == 0:
			in.print(m.Print)
		default:
			in.deliver(m)
		}
	}
}

func (in *Interpreter) print(text string) { io.WriteString(cmp.Or(in.Stdout, io.Discard), text) }

func (in *Interpreter) deliver(m *message) {
	in.mu.Lock()
	defer in.mu.Unlock()
	select {
	case in.waiting[m.ID] <- m:
	default: // the caller has given up
	}
}

func (in *Interpreter) send(id int, op string, data any) error {
	line, err := json.Marshal(object{"id": id, "op": op, "data": data})
	if err != nil {
		return err
	}
	in.writing.Lock()
	defer in.writing.Unlock()
	in.requests.Write(append(line, '\n')) // if the child has gone, the wait for its answer says so
	return nil
}

func (in *Interpreter) register() (id int, inbox chan *message, done func()) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.lastID++
	id, inbox = in.lastID, make(chan *message, 1)
	in.waiting[id] = inbox
	return id, inbox, func() {
		in.mu.Lock()
		defer in.mu.Unlock()
		delete(in.waiting, id)
	}
}

// call makes a request and decodes its answer. Meanwhile it answers the
// child's questions; runStandard serves the one that runs a test.
func (in *Interpreter) call(ctx context.Context, op string, data, answer any, runStandard func(json.RawMessage) (any, error)) error {
	id, inbox, done := in.register()
	defer done()
	for err := in.send(id, op, data); err == nil; {
		var m *message
		select {
		case m = <-inbox:
		case <-in.ended:
			return errors.New("the Python process ended unexpectedly")
		case <-ctx.Done():
			return context.Cause(ctx)
		}
		switch {
		case m.Error != nil:
			return config.Message(*m.Error)
		case m.Question == "" && answer == nil:
			return nil
		case m.Question == "":
			return json.Unmarshal(m.Data, answer)
		}
		reply, fault := answerQuestion(m, runStandard)
		if fault != nil {
			err = in.send(id, "fault", fault.Error())
		} else {
			err = in.send(id, "reply", reply)
		}
	}
	return fmt.Errorf("cannot encode the request %q", op)
}

func answerQuestion(m *message, runStandard func(json.RawMessage) (any, error)) (any, error) {
	if m.Question == "run" && runStandard != nil {
		return runStandard(m.Data)
	} else if m.Question == "run" {
		return nil, errors.New("a test can run only within a format's execute method")
	}
	var question struct {
		Condition string
		Features  []string
	}
	if err := json.Unmarshal(m.Data, &question); err != nil {
		return nil, err
	}
	return script.Evaluate(question.Condition, featureSet(question.Features))
}
