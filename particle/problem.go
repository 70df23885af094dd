package particle

import (
	"fmt"
	"slices"
	"strings"
)

// Severity says whether a Problem stops a file from loading.
type Severity string

// The values of Severity.
const (
	SeverityError   Severity = "error"   // the file does not load
	SeverityWarning Severity = "warning" // the file loads, but may not do what its author meant
)

// Problem is one mistake in a file.
type Problem struct {
	File     string   `json:"file"`
	Line     int      `json:"line"`   // from 1; 0 when the problem has no place in the text
	Column   int      `json:"column"` // from 1, in characters; 0 when only the line is known
	Path     string   `json:"path"`   // such as layers[1].spawn.rate; empty for the file as a whole
	Message  string   `json:"message"`
	Severity Severity `json:"severity"`
}

// String returns "file:line:col: error: path: message", less the parts that are not known.
func (p Problem) String() string {
	place := p.File
	if p.Line > 0 {
		place += fmt.Sprintf(":%d", p.Line)
		if p.Column > 0 {
			place += fmt.Sprintf(":%d", p.Column)
		}
	}
	parts := []string{strings.TrimPrefix(place, ":"), string(p.Severity), p.Path, p.Message}
	return strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), ": ")
}

// Problems lists the mistakes in a file, in the order of its lines.
type Problems []Problem

// Error returns one line for each problem.
func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.String()
	}
	return strings.Join(lines, "\n")
}

// HasErrors reports whether any problem is worse than a warning.
func (ps Problems) HasErrors() bool {
	return slices.ContainsFunc(ps, func(p Problem) bool { return p.Severity != SeverityWarning })
}
