package workspace

import (
	"bytes"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/internal/tools/importer"
)

// Inbox takes the files that arrive from outside.
type Inbox struct{ w *Workspace }

// Drop takes files dropped on the window. If one is an effect, the rest are there for it to use.
func (in *Inbox) Drop(dropped fs.FS) {
	entries, err := fs.ReadDir(dropped, ".")
	var paths []string
	for i := 0; err == nil && i < len(entries); i++ {
		var path string
		path, err = in.placeOf(dropped, entries[i])
		paths = append(paths, path)
	}
	switch {
	case err != nil:
		in.w.Fail(err)
	case in.w.window.Busy():
		in.w.Tell("Close the dialog, then drop the file again")
	case len(paths) > 0:
		in.receive(paths[max(slices.IndexFunc(paths, isEffect), 0)])
	}
}

func isEffect(path string) bool { return HasType(path, EffectTypes) || importer.Handles(path) }

// placeOf returns a dropped file's path. A browser gives none, so there the file is stored first.
func (in *Inbox) placeOf(dropped fs.FS, entry fs.DirEntry) (string, error) {
	if real, ok := entry.(interface{ AbsPath() string }); ok {
		return real.AbsPath(), nil
	}
	if info, err := entry.Info(); err != nil || entry.IsDir() || info.Size() > importer.MaxFileSize {
		return "", fmt.Errorf("%s cannot be taken: drop single files of up to %d MiB", entry.Name(), importer.MaxFileSize>>20)
	}
	data, err := fs.ReadFile(dropped, entry.Name())
	if err != nil {
		return "", err
	}
	path := filepath.Join(in.w.folder.path, entry.Name())
	if stored, err := in.w.host.ReadFile(path); err == nil && bytes.Equal(stored, data) {
		return path, nil
	}
	path = in.w.folder.unusedPath(in.w.host, Stem(path), filepath.Ext(path))
	return path, in.w.host.WriteFile(path, data)
}

// receive does the natural thing with a file from outside.
func (in *Inbox) receive(path string) {
	_, err := in.w.host.ReadDir(path)
	switch isFolder := err == nil; {
	case isFolder:
		in.w.showFolder(path)
	case isEffect(path):
		in.w.Open(path)
	case !HasType(path, ImageTypes) && !HasType(path, shaderTypes):
		in.w.Fail(fmt.Errorf("%s is not an effect (.yaml, .pex, .plist), an image (.png, .jpg) or a shader (.kage)", filepath.Base(path)))
	case !in.w.Playable() && slices.Contains(in.w.file.watched[2:], path):
		in.w.file.compiled = noRevision // it is the one that was missing
	case in.w.Editable():
		in.w.useAsset(path, in.giveToLayer)
	}
}

func (in *Inbox) giveToLayer(name string) {
	layer := in.w.file.doc.Layer(in.w.Layers.Selected())
	if HasType(name, shaderTypes) {
		in.w.Change("Shader", func(tx *document.Tx) { tx.SetString(layer.Key("render.particle_shader"), name) })
		return
	}
	in.w.Change("Image", func(tx *document.Tx) {
		tx.SetString(layer.Key("image.file"), name)
		for _, rival := range []string{"sprite", "image_from", "image_id"} {
			tx.Delete(layer.Key("image." + rival))
		}
	})
}

// uploaded takes a file from the browser's picker, for the file dialog if one is waiting.
func (in *Inbox) uploaded(path string) {
	in.w.folder.list(in.w.host)
	taken := in.w.window.OfferFile(path)
	switch {
	case taken:
	case in.w.window.Busy() || slices.Contains(in.w.file.watched[2:], path):
		in.w.file.compiled = noRevision
	default:
		in.receive(path)
	}
}

func (in *Inbox) linked(text []byte) { in.w.leaveFile(func() { in.openLink(text) }) }

func (in *Inbox) openLink(text []byte) {
	f := newFile(in.w.host, in.w.folder.unusedPath(in.w.host, "shared", ".yaml"), text)
	f.doc.MarkUnsaved()
	in.w.show(f)
	if in.w.Playable() {
		in.w.Tell("Opened the effect in the link")
	}
}
