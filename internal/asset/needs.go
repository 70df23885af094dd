package asset

import (
	"io/fs"
	"path"
	"slices"

	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
)

// Names returns the name of an effect in fsys, and then those of the images, masks, noise, palettes, shaders and
// effects that it needs, through use too, each once. It opens only the effects, and goes on past errors, so the list has
// the files that are missing as well. It leaves out paths that no fs.FS can hold: those that are absolute or leave fsys.
func Names(fsys fs.FS, name string) []string {
	names, effects := []string{name}, []string{name}
	for i := 0; i < len(effects); i++ {
		source, err := readPlain(fsys, effects[i], particle.MaxFileSize)
		if err != nil {
			continue
		}
		particle.Parse(effects[i], source, func(kind particle.AssetKind, given string) error {
			full := path.Join(path.Dir(effects[i]), given)
			if path.IsAbs(given) || !fs.ValidPath(full) || len(names) > field.MaxFiles || slices.Contains(names, full) {
				return nil
			}
			names = append(names, full)
			if kind == particle.AssetEffect {
				effects = append(effects, full)
			}
			return nil
		})
	}
	return names
}
