package particle

import (
	"strconv"
	"strings"
)

// Locator returns a function that places the mistakes which only a loader can see, such as a limit that several
// files pass together. Given the path of a field, as in "layers[1].spawn.rate", it returns a Problem with the place
// of that field or of the nearest block around it that src has. A file without layers has a "layers[0]" here.
func Locator(file string, src []byte) func(path string) Problem {
	r := &reader{report: report{file: file}}
	var top *entry
	var layers []*entry
	if root := r.parseYAML(src); root != nil {
		top, layers = r.readEffect(new(Effect), root)
	}
	return func(path string) Problem {
		if top == nil {
			return Problem{File: file}
		}
		s := top
		names := strings.FieldsFunc(path, func(c rune) bool { return c == '.' || c == '[' || c == ']' })
		if len(names) > 1 && names[0] == "layers" {
			if i, err := strconv.Atoi(names[1]); err == nil && i >= 0 && i < len(layers) {
				s, names = layers[i], names[2:]
			}
		}
		s = s.near(names...)
		return Problem{File: file, Line: s.start().Line, Column: s.start().Column, Path: s.path()}
	}
}
