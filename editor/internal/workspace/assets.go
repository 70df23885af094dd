package workspace

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/presets"
)

// searchFS lets layers taken from other folders and from presets find their images before the effect is saved.
type searchFS struct {
	fsys fs.FS
	dir  string
	file *file
}

func (s searchFS) Open(name string) (fs.File, error) {
	f, err := s.fsys.Open(name)
	relative, relErr := filepath.Rel(filepath.FromSlash(s.dir), filepath.FromSlash(name))
	if !errors.Is(err, fs.ErrNotExist) || relErr != nil {
		return f, err
	}
	if found := s.file.locate(asset{name: relative}); s.file.host.Exists(found) {
		fsys, name, err := s.file.host.Root(found)
		if err != nil {
			return nil, err
		}
		return fsys.Open(name)
	}
	if preset, err := presets.FS.Open(filepath.ToSlash(relative)); err == nil {
		return preset, nil
	}
	return nil, err
}

// asset is a file that an effect names.
type asset struct {
	field document.Path
	name  string // as the effect spells it
}

// locate returns where an asset is: beside the effect or, failing that, in a folder that its layers came from.
func (f *file) locate(a asset) string {
	own := filepath.Join(filepath.Dir(f.path), filepath.FromSlash(a.name))
	if len(f.otherDirs) == 0 || f.host.Exists(own) {
		return own
	}
	for _, dir := range slices.Backward(f.otherDirs) {
		if found := filepath.Join(dir, filepath.FromSlash(a.name)); f.host.Exists(found) {
			return found
		}
	}
	return own
}

// searchAlso lets the effect find files whose names start from another folder, until a save mends those names.
func (f *file) searchAlso(dir string) {
	if dir != "" && dir != filepath.Dir(f.path) {
		f.otherDirs = append(slices.DeleteFunc(f.otherDirs, func(old string) bool { return old == dir }), dir)
	}
}

// Uses reports whether the file at path is the effect or one that it names.
func (w *Workspace) Uses(path string) bool {
	f := w.file
	return path == f.path || slices.ContainsFunc(f.assets(), func(a asset) bool { return f.locate(a) == path })
}

// assets lists the images and shaders that the effect names.
func (f *file) assets() []asset {
	effect := f.doc.Effect()
	if effect == nil {
		return nil
	}
	var assets []asset
	for i, layer := range field.Of(effect).Child("layers").Children() {
		for _, key := range assetFields {
			v := layer.Child(strings.Split(key, ".")...)
			if name := v.Get().(string); name != "" && !slices.Contains(v.Choices, name) {
				assets = append(assets, asset{f.doc.Layer(i).Key(key), name})
			}
		}
	}
	return assets
}

// assetFields are the paths of a layer's fields that name files.
var assetFields = func() (paths []string) {
	field.Layer.Walk(func(path string, f *field.Field) {
		if f.Kind == field.ImageFile || f.Kind == field.MaskFile || f.Kind == field.Shader {
			paths = append(paths, path)
		}
	})
	return paths
}()
