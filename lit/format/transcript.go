package format

import (
	"strconv"
	"strings"

	"golit/lit/internal/pytext"
	"golit/lit/script"
	"golit/lit/shell"
)

const shellSyntaxError = "shell parser error: "

// transcript returns an attempt's log in lit's form.
func (a *attempt) transcript(end ending) string {
	log := "Exit Code: " + strconv.Itoa(end.status) + "\n"
	if end.timedOut {
		log += "Timeout: " + a.timeoutMessage() + "\n"
	}
	if end.unresolved != "" && !strings.HasPrefix(end.unresolved, shellSyntaxError) {
		log += "Unresolved: " + end.unresolved + "\n"
	}
	return log + "\n" + section("stdout", a.stdout.String()) + section("stderr", a.stderr.String())
}

func section(stream, text string) string {
	if text == "" {
		return ""
	}
	return "Command Output (" + stream + "):\n--\n" + validText(text) + "\n--\n"
}

// validText replaces each byte that is not UTF-8.
func validText(text string) string {
	return strings.Map(func(r rune) rune { return r }, text)
}

func (a *attempt) logCommand(c script.Command) {
	text, err := a.shell.ReadFiles(c.Text)
	switch {
	case c.Text == "":
		text = " has no command after substitutions\n"
	case err != nil:
		text = "\n" + c.Text + "\n"
	default:
		text = "\n" + text + "\n"
	}
	a.stdout.Write([]byte("# " + c.Origin() + text))
}

func (a *attempt) logSteps(steps []shell.Step, timedOut bool) {
	var b []byte
	for _, step := range steps {
		b = append(append(append(b, "# executed command: "...), spellCommand(step.Args)...), '\n')
		for _, file := range step.Redirected {
			b = appendBox(b, "redirected output from '"+file.Name+"'", file.Text, file.Truncated)
		}
		before := len(b)
		b = appendBox(b, "command stdout", step.Stdout, false)
		b = appendBox(b, "command stderr", step.Stderr, false)
		// Under a time limit lit makes the remark for commands that succeed, too.
		if len(b) == before && (step.Status != 0 || a.timeout != 0) {
			b = append(b, "# note: command had no output on stdout or stderr\n"...)
		}
		if step.Status != 0 {
			b = append(b, "# error: command failed with exit status: "+strconv.Itoa(step.Status)+"\n"...)
		}
		if step.Status != 0 && timedOut {
			b = append(b, "# error: command reached timeout: True\n"...)
		}
	}
	a.stdout.Write(b)
}

// spellCommand leaves a leading "!" bare, so that the line can be pasted into a shell.
func spellCommand(args []string) string {
	if len(args) > 0 && args[0] == "!" {
		return "! " + spellCommand(args[1:])
	}
	return pytext.Join(args)
}

const plainColor = "\x1b[0m"

// appendBox frames text. The text's colours carry over its lines, but not into the frame.
func appendBox(b []byte, title, text string, truncated bool) []byte {
	if strings.TrimSpace(text) == "" {
		return b
	}
	footer := ""
	if truncated {
		text, footer = text+"\n...\n", "data was truncated"
	}
	b = appendRule(b, "# .---", title)
	color, reset := "", ""
	for text != "" {
		var line string
		line, text = cutLine(text)
		b = append(b, reset+"# | "+color...)
		b = append(append(b, line...), '\n')
		if color, reset = colorAfter(line, color), ""; color != "" {
			reset = plainColor
		}
	}
	return appendRule(b, reset+"# `---", footer)
}

// colorAfter returns the escape sequence that is in force at the end of a line, or "".
func colorAfter(line, before string) string {
	start := strings.LastIndex(line, "\x1b[")
	if start < 0 {
		return before
	}
	switch code, _, closed := strings.Cut(line[start+2:], "m"); {
	case !closed:
		return before
	case code == "" || code == "0":
		return ""
	default:
		return "\x1b[" + code + "m"
	}
}

// cutLine ends a line at any of the control characters that a terminal would break it at.
func cutLine(text string) (line, rest string) {
	end := strings.IndexAny(text, "\n\r\v\f\x1c\x1d\x1e")
	switch {
	case end < 0:
		return text, ""
	case strings.HasPrefix(text[end:], "\r\n"):
		return text[:end], text[end+2:]
	}
	return text[:end], text[end+1:]
}

func appendRule(b []byte, corner, title string) []byte {
	const width = 26
	return append(b, corner+title+strings.Repeat("-", max(0, width-len(title)))+"\n"...)
}
