package main

import (
	"errors"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/chirashi-fx/chirashi/internal/asset"
	"github.com/chirashi-fx/chirashi/internal/disk"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/runtime"
)

// filesOf returns the paths of the effect at path and of all the files that it needs.
func filesOf(path string) []string {
	fsys, name, err := disk.Root(path)
	if err != nil {
		return []string{path}
	}
	return disk.Paths(disk.Folder(fsys), asset.Names(fsys, name))
}

// readEffect loads the effect at path. Its problems name files from where the path was typed.
func readEffect(path string) (*runtime.Effect, particle.Problems) {
	var fx *runtime.Effect
	fsys, name, err := disk.Root(path)
	if err == nil {
		fx, err = runtime.Load(fsys, name)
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
func loadEffect(cmd *cobra.Command, path string) (*runtime.Effect, error) {
	fx, problems := readEffect(path)
	for _, problem := range problems {
		cmd.PrintErrln(problem)
	}
	if fx == nil {
		return nil, errReported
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
