// Package wording holds the phrases that several parts of the editor must say alike.
package wording

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/chirashi-fx/chirashi/particle"
)

// LayerName returns what the editor calls a layer.
func LayerName(effect *particle.Effect, i int) string {
	return cmp.Or(effect.Layers[i].Name, "layer "+strconv.Itoa(i+1))
}

// Count writes "1 layer" or "1,200 layers".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits + " " + noun
}

// FirstProblem returns the first error, or else the first warning. There must be one.
func FirstProblem(problems particle.Problems) particle.Problem {
	isError := func(p particle.Problem) bool { return p.Severity == particle.SeverityError }
	return problems[max(slices.IndexFunc(problems, isError), 0)]
}

// Problem words a problem without its line.
func Problem(p particle.Problem) string {
	if p.Path == "" {
		return p.Message
	}
	return p.Path + ": " + p.Message
}

// ProblemAtLine words a problem with its line, if it has one.
func ProblemAtLine(p particle.Problem) string {
	if p.Line == 0 {
		return Problem(p)
	}
	return "Line " + strconv.Itoa(p.Line) + ": " + Problem(p)
}

// Problems lists the first 50 problems, one a line.
func Problems(problems particle.Problems) string {
	var text string
	for _, p := range problems[:min(len(problems), 50)] {
		text += ProblemAtLine(p) + "\n"
	}
	return text
}
