package editor

import (
	"bytes"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/internal/tools/importer"
)

// drop takes files dropped on the window. If one is an effect, the rest are there for it to use.
func (a *app) drop(dropped fs.FS) {
	entries, err := fs.ReadDir(dropped, ".")
	var paths []string
	for i := 0; err == nil && i < len(entries); i++ {
		var path string
		path, err = a.placeOf(dropped, entries[i])
		paths = append(paths, path)
	}
	switch {
	case err != nil:
		a.fail(err)
	case len(a.dialogs) > 0:
		a.tell("Close the dialog, then drop the file again")
	case len(paths) > 0:
		a.receive(paths[max(slices.IndexFunc(paths, isEffect), 0)])
	}
}

func isEffect(path string) bool { return hasType(path, effectTypes) || importer.Handles(path) }

// placeOf returns a dropped file's path. A browser gives none, so there the file is stored first.
func (a *app) placeOf(dropped fs.FS, entry fs.DirEntry) (string, error) {
	if real, ok := entry.(ebiten.AbsPather); ok {
		return real.AbsPath(), nil
	}
	if info, err := entry.Info(); err != nil || entry.IsDir() || info.Size() > importer.MaxFileSize {
		return "", fmt.Errorf("%s cannot be taken: drop single files of up to %d MiB", entry.Name(), importer.MaxFileSize>>20)
	}
	data, err := fs.ReadFile(dropped, entry.Name())
	if err != nil {
		return "", err
	}
	path := filepath.Join(a.library.folder, entry.Name())
	if stored, err := a.host.ReadFile(path); err == nil && bytes.Equal(stored, data) {
		return path, nil
	}
	path = a.unusedPath(stem(path), filepath.Ext(path))
	return path, a.host.WriteFile(path, data)
}

// receive does the natural thing with a file from outside.
func (a *app) receive(path string) {
	_, err := a.host.ReadDir(path)
	switch isFolder := err == nil; {
	case isFolder:
		a.showFolder(path)
	case isEffect(path):
		a.open(path)
	case !hasType(path, imageTypes) && !hasType(path, shaderTypes):
		a.fail(fmt.Errorf("%s is not an effect (.yaml, .pex, .plist), an image (.png, .jpg) or a shader (.kage)", filepath.Base(path)))
	case !a.playable() && slices.Contains(a.file.watched[2:], path):
		a.file.compiled = -1 // it is the one that was missing
	case a.editable():
		a.useAsset(path, a.giveToLayer)
	}
}

func (a *app) giveToLayer(name string) {
	layer := a.file.doc.Layer(a.layers.selected)
	if hasType(name, shaderTypes) {
		a.Change("Shader", func(tx *document.Tx) { tx.SetString(layer.Key("render.particle_shader"), name) })
		return
	}
	a.Change("Image", func(tx *document.Tx) {
		tx.SetString(layer.Key("image.file"), name)
		for _, rival := range []string{"sprite", "image_from", "image_id"} {
			tx.Delete(layer.Key("image." + rival))
		}
	})
}

func (a *app) upload() { a.host.Transfer().Upload() }

// uploaded takes a file from the browser's picker, for the file dialog if one is waiting.
func (a *app) uploaded(path string) {
	a.listFolder()
	d, browsing := a.topDialog().(*fileDialog)
	switch {
	case browsing && !d.saving && hasType(path, d.types):
		a.dismiss(d)
		d.use(path)
	case len(a.dialogs) > 0 || slices.Contains(a.file.watched[2:], path):
		a.file.compiled = -1
	default:
		a.receive(path)
	}
}
