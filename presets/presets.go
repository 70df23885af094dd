// Package presets holds chirashi's ready-made effects, for a game to play as they are or an
// author to start from:
//
//	fx, err := runtime.Load(presets.FS, "explosion.yaml")
//
// They are sized for a screen of about 640×360 and look best on a dark background.
// docs/gallery.md shows them all.
package presets

import (
	"embed"
	"io/fs"
	"slices"
	"strings"
)

// Default is the name of the preset that the editor opens with.
const Default = "campfire"

//go:generate go run ./internal/paint

//go:embed *.yaml *.png
var files embed.FS

// FS holds NAME.yaml for each of [Names], beside the images that they use.
var FS fs.FS = files

// Names returns the presets' names in alphabetical order, in a new slice.
func Names() []string {
	paths, _ := fs.Glob(files, "*.yaml") // Glob fails only on a malformed pattern.
	for i, path := range paths {
		paths[i] = strings.TrimSuffix(path, ".yaml")
	}
	slices.Sort(paths)
	return paths
}
