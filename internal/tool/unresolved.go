package tool

import "os"

// UnresolvedFileVar names the file through which a tool that runs as a child
// process reports to the runner, one reason a line.
const UnresolvedFileVar = "GOLIT_UNRESOLVED_FILE"

// ReportUnresolved tells the runner, if there is one, that the test can have no verdict.
func (p *Process) ReportUnresolved(reason string) error {
	if p.Unresolved != nil {
		p.Unresolved(reason)
		return nil
	}
	name := p.Getenv(UnresolvedFileVar)
	if name == "" {
		return nil
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = file.WriteString(reason + "\n")
	return err
}
