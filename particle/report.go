package particle

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"gopkg.in/yaml.v3"
)

// maxProblems bounds the errors, and separately the warnings, that one file gets.
const maxProblems = 500

// report gathers the problems of one file.
type report struct {
	file             string
	problems         Problems
	seen             map[Problem]bool
	errors, warnings int
}

func (r *report) add(severity Severity, line, column int, path, message string) {
	// A mistake under an anchor is met once for each alias, each time by another path.
	p := Problem{File: r.file, Line: line, Column: column, Message: message, Severity: severity}
	count := &r.errors
	if severity == SeverityWarning {
		count = &r.warnings
	}
	if r.seen[p] || *count > maxProblems {
		return
	}
	if r.seen == nil {
		r.seen = map[Problem]bool{}
	}
	r.seen[p] = true
	p.Path = path
	*count++
	if *count > maxProblems {
		p.Path, p.Message = "", fmt.Sprintf("more than %d %ss; the rest are not listed", maxProblems, severity)
	}
	r.problems = append(r.problems, p)
}

// full reports that no more errors will be listed, so that looking for them is wasted.
func (r *report) full() bool { return r.errors > maxProblems }

// errorAt reports an error in s, at the text of n.
func (r *report) errorAt(s *entry, n *yaml.Node, format string, args ...any) {
	for at := s; at != nil; at = at.parent {
		at.failed = true
	}
	if !r.full() {
		r.add(SeverityError, n.Line, n.Column, s.path(), fmt.Sprintf(format, args...))
	}
}

// badValue reports an error at the value of s.
func (r *report) badValue(s *entry, format string, args ...any) {
	r.errorAt(s, s.node, format, args...)
}

// errorf reports an error at the key of s.
func (r *report) errorf(s *entry, format string, args ...any) {
	r.errorAt(s, s.start(), format, args...)
}

// warnf reports a warning at the key of s.
func (r *report) warnf(s *entry, format string, args ...any) {
	r.add(SeverityWarning, s.start().Line, s.start().Column, s.path(), fmt.Sprintf(format, args...))
}

func (r *report) sorted() Problems {
	slices.SortStableFunc(r.problems, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
	return r.problems
}

// quote shows a file's text in a message: short, on one line, and with no control characters.
func quote(text string) string {
	const most = 48
	count := 0
	for i := range text {
		count++
		if count > most {
			return strconv.Quote(text[:i] + "…")
		}
	}
	return strconv.Quote(text)
}
