package asset

import (
	"io/fs"
	"path"

	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
)

// A Need is a file that an effect cannot do without.
type Need struct {
	// Name is the file's name in the file system.
	Name string
	Kind particle.AssetKind
	// In is the name of the first effect that was seen to need it, and Path how that one spells it.
	In, Path string
}

// Needs lists the images, masks, noise, palettes, shaders and effects that the effect with this name and text needs,
// through use too, each once. It opens only the effects, and goes on past errors, so the list has the files that are
// missing as well. It leaves out paths that no fs.FS can hold: those that are absolute or leave fsys. fsys may be nil.
func Needs(fsys fs.FS, name string, source []byte) []Need {
	var needs []Need
	seen := map[string]bool{name: true}
	list := func(effect string, source []byte) {
		particle.Parse(effect, source, func(kind particle.AssetKind, given string) error {
			full := path.Join(path.Dir(effect), given)
			if !path.IsAbs(given) && fs.ValidPath(full) && !seen[full] && len(needs) < field.MaxFiles {
				seen[full] = true
				needs = append(needs, Need{Name: full, Kind: kind, In: effect, Path: given})
			}
			return nil
		})
	}
	list(name, source)
	for i := 0; i < len(needs) && fsys != nil; i++ {
		if needs[i].Kind != particle.AssetEffect {
			continue
		}
		if source, err := readPlain(fsys, needs[i].Name, particle.MaxFileSize); err == nil {
			list(needs[i].Name, source)
		}
	}
	return needs
}

// Names returns the name of the effect in fsys, and then those of its [Needs].
func Names(fsys fs.FS, name string) []string {
	source, _ := readPlain(fsys, name, particle.MaxFileSize) // an effect that cannot be read needs nothing
	names := []string{name}
	for _, need := range Needs(fsys, name, source) {
		names = append(names, need.Name)
	}
	return names
}
