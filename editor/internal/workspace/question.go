package workspace

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/internal/wording"
	"github.com/chirashi-fx/chirashi/internal/host"
)

// Question is some text and a row of answers, the first of them the usual one.
type Question struct {
	Title, Text string
	Answers     []Answer
}

// Answer is a button of a question. A nil Do only closes it.
type Answer struct {
	Label string
	Do    func()
}

// Info returns a question whose only answer is OK.
func Info(title, text string) Question { return Question{title, text, []Answer{{Label: "OK"}}} }

// FileRequest asks for a file to open, a name to save under, or a folder.
type FileRequest struct {
	Title  string
	Verb   string   // the button's label
	Dir    string   // where to start
	Types  []string // the first is added to a new name that has none of them; nil asks for a folder
	Saving bool
	Name   string // the one to suggest
	Use    func(path string)
}

// ConfirmReplace goes on at once unless some of the paths exist, and then asks first.
func ConfirmReplace(h host.Host, ask func(Question), paths []string, proceed func()) {
	paths = slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return !h.Exists(path) })
	if len(paths) == 0 {
		proceed()
		return
	}
	ask(Question{replaceTitle(paths), "What is in " + filepath.Dir(paths[0]) + " under that name now will be lost.",
		[]Answer{{"Replace", proceed}, {Label: "Cancel"}}})
}

func replaceTitle(paths []string) string {
	what := filepath.Base(paths[0])
	if len(paths) > 1 {
		what += " and " + wording.Count(len(paths)-1, "other file")
	}
	return "Replace " + what + "?"
}

// The extensions of the files that the editor takes.
var (
	EffectTypes  = []string{".yaml", ".yml", ".json"}
	ImageTypes   = []string{".png", ".jpg", ".jpeg"}
	yamlTypes    = []string{".yaml", ".yml"}
	importTypes  = []string{".pex", ".plist"}
	paletteTypes = []string{".png", ".hex", ".gpl"}
	shaderTypes  = []string{".kage"}
)

// HasType reports whether path has one of the extensions, in any letter case.
func HasType(path string, types []string) bool {
	return slices.Contains(types, strings.ToLower(filepath.Ext(path)))
}

// Stem returns a file's name without its folder and extension.
func Stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }
