package main

import (
	"errors"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/chirashi-fx/chirashi/internal/disk"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/runtime"
)

// loadedEffect is an effect, and the paths of all the files that it was made from.
type loadedEffect struct {
	*runtime.Effect
	files []string
}

// readEffect loads the effect at path. Its problems name files from where the path was typed.
func readEffect(path string) (loadedEffect, particle.Problems) {
	var fx loadedEffect
	fsys, name, err := disk.Root(path)
	if err == nil {
		recorder := &disk.Recorder{FS: fsys}
		fx.Effect, err = runtime.Load(recorder, name)
		fx.files = disk.Paths(disk.Folder(fsys), recorder.Names)
	}
	problems, explained := errors.AsType[particle.Problems](err)
	switch {
	case err == nil:
		problems = slices.Clone(fx.Warnings())
	case !explained:
		problems = particle.Problems{{File: name, Severity: particle.SeverityError, Message: whyUnreadable(path, err).Error()}}
	}
	for i := range problems {
		problems[i].File = asTyped(problems[i].File, name, path)
	}
	return fx, problems
}

// asTyped turns a file's name on the volume into a path like the one typed for the effect called name.
func asTyped(file, name, typed string) string {
	relative, err := filepath.Rel(filepath.Dir(name), file)
	if file == name || err != nil {
		return typed
	}
	return filepath.Join(filepath.Dir(typed), relative)
}

// loadEffect is readEffect for commands whose result is something else. It prints the problems as messages.
func loadEffect(cmd *cobra.Command, path string) (loadedEffect, error) {
	fx, problems := readEffect(path)
	for _, problem := range problems {
		cmd.PrintErrln(problem)
	}
	if fx.Effect == nil {
		return fx, errReported
	}
	return fx, nil
}

// pointFlag is a flag written as X,Y.
type pointFlag struct {
	X, Y  float64
	given bool
}

func (p *pointFlag) Set(text string) error {
	first, second, _ := strings.Cut(text, ",")
	x, errX := strconv.ParseFloat(strings.TrimSpace(first), 64)
	y, errY := strconv.ParseFloat(strings.TrimSpace(second), 64)
	if errX != nil || errY != nil || !(max(math.Abs(x), math.Abs(y)) <= field.MaxNumber) {
		return errors.New("write two numbers of up to a million with a comma between them, as in 120,-40")
	}
	*p = pointFlag{x, y, true}
	return nil
}

func (p *pointFlag) String() string {
	if !p.given {
		return ""
	}
	return field.FormatNumber(p.X) + "," + field.FormatNumber(p.Y)
}

func (*pointFlag) Type() string { return "X,Y" }
