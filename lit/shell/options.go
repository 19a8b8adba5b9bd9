package shell

import (
	"fmt"
	"slices"
	"strings"
)

// options maps the name of each option given to its value, if it takes one.
type options map[string]string

func (o options) has(name string) bool {
	_, found := o[name]
	return found
}

// parseOptions works like GNU getopt: a colon follows each letter that takes a value.
func parseOptions(args []string, letters string, longNames ...string) (found options, operands []string, err error) {
	found = options{}
	for len(args) > 0 && err == nil {
		arg := args[0]
		args = args[1:]
		switch {
		case arg == "--":
			return found, append(operands, args...), nil
		case strings.HasPrefix(arg, "--"):
			err = found.addLong(arg[2:], longNames)
		case len(arg) > 1 && arg[0] == '-':
			args, err = found.addLetters(arg[1:], letters, args)
		default:
			operands = append(operands, arg)
		}
	}
	return found, operands, err
}

func (o options) addLong(prefix string, names []string) error {
	i := slices.IndexFunc(names, func(name string) bool { return strings.HasPrefix(name, prefix) })
	if i < 0 {
		return fmt.Errorf("option --%s not recognized", prefix)
	}
	o[names[i]] = ""
	return nil
}

func (o options) addLetters(cluster, letters string, args []string) (rest []string, err error) {
	for i, r := range cluster {
		switch letter := string(r); {
		case r == ':' || !strings.Contains(letters, letter):
			return nil, fmt.Errorf("option -%s not recognized", letter)
		case !strings.Contains(letters, letter+":"):
			o[letter] = ""
		case i+1 < len(cluster):
			o[letter] = cluster[i+1:]
			return args, nil
		case len(args) == 0:
			return nil, fmt.Errorf("option -%s requires argument", letter)
		default:
			o[letter] = args[0]
			return args[1:], nil
		}
	}
	return args, nil
}
