package asset

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/chirashi-fx/chirashi/particle"
)

// A report gathers the problems of one effect file: the reader's, and those that show only beside its other files.
type report struct {
	problems particle.Problems
	// place gives a problem its line. It reads the text again, so it is made only when there is one.
	place func() func(path string) particle.Problem
}

// layerPath returns the path of a layer's field, as errorf and warnf take it.
func layerPath(layer int, key string) string { return fmt.Sprintf("layers[%d].%s", layer, key) }

func (r *report) errorf(path, format string, args ...any) {
	r.add(particle.SeverityError, path, fmt.Sprintf(format, args...))
}

func (r *report) warnf(path, format string, args ...any) {
	r.add(particle.SeverityWarning, path, fmt.Sprintf(format, args...))
}

func (r *report) add(severity particle.Severity, path, message string) {
	p := r.place()(path)
	p.Severity, p.Message = severity, message
	r.problems = append(r.problems, p)
	slices.SortStableFunc(r.problems, func(a, b particle.Problem) int {
		return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
}
