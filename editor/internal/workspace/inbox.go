package workspace

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/internal/host"
)

// Inbox takes the files that arrive from outside.
//
// Those of one drop or upload are one set, whose order does not matter. In a browser the set is stored first, whole or
// not at all, and the user is asked if that would replace anything. Then one file of it is acted on: an effect is
// opened, and the rest are there for it to use. Only a set with no effect is given to the selected layer.
type Inbox struct{ w *Workspace }

// Drop takes files dropped on the window.
func (in *Inbox) Drop(dropped fs.FS) {
	w := in.w
	entries, err := fs.ReadDir(dropped, ".")
	if err != nil || len(entries) == 0 {
		w.Fail(cmp.Or(err, errors.New("only files can be dropped here")))
		return
	}
	if w.window.Busy() {
		w.Tell("Close the dialog, then drop the file again")
		return
	}
	var paths []string
	for _, entry := range entries {
		if onDisk, ok := entry.(interface{ AbsPath() string }); ok {
			paths = append(paths, onDisk.AbsPath())
		}
	}
	if len(paths) > 0 {
		in.use(paths)
		return
	}
	files, err := readTree(dropped) // a browser gives no paths
	if err != nil {
		w.Fail(err)
		return
	}
	in.receive(files)
}

// receive stores and uses a set of files. Their paths have slashes, and start from the set's own folder.
func (in *Inbox) receive(files []host.File) {
	files, err := unpackArchives(files)
	if err != nil {
		in.w.Fail(err)
		return
	}
	if len(files) == 0 {
		return
	}
	w, dir := in.w, in.w.folder.path
	main := mainFile(pathsOf(files), readFrom(files))
	if HasType(main, EffectTypes) {
		arrange(files, namesInSet(main, readFrom(files)))
		dir = cmp.Or(w.file.lacksIn(main), dir)
	} else if !isEffect(main) {
		var wanted []string
		for _, place := range w.file.places() {
			wanted = append(wanted, relativeName(dir, place))
		}
		arrange(files, wanted)
	}
	in.store(files, dir)
}

// lacksIn returns the folder in which the effect looks in vain for a file with this name, or "".
func (f *file) lacksIn(name string) string {
	for _, place := range f.places() {
		if filepath.Base(place) == name && !f.host.Exists(place) {
			return filepath.Dir(place)
		}
	}
	return ""
}

// arrange gives files the paths by which an effect wants them, since a browser's picker loses their folders.
func arrange(files []host.File, wanted []string) {
	for i, file := range files {
		at := slices.IndexFunc(wanted, func(name string) bool { return path.Base(name) == file.Path })
		if at >= 0 && !slices.Contains(wanted, file.Path) && !slices.Contains(pathsOf(files), wanted[at]) {
			files[i].Path = wanted[at]
		}
	}
}

// store writes a set of files under dir and uses it, asking first if that would replace anything.
func (in *Inbox) store(set []host.File, dir string) {
	w := in.w
	files := slices.Clone(set)
	var lost []string
	for i := range files {
		files[i].Path = filepath.Join(dir, filepath.FromSlash(set[i].Path))
		if holdsOther(w.host, files[i]) {
			lost = append(lost, files[i].Path)
		}
	}
	write := func() {
		if err := w.host.WriteAll(files); err != nil {
			w.window.Ask(Info("Could not take the files", err.Error()))
			return
		}
		w.folder.list(w.host)
		in.use(pathsOf(files))
	}
	if len(lost) == 0 {
		write()
		return
	}
	own := unusedPath(w.host, dir, Stem(mainFile(pathsOf(set), readFrom(set))), "")
	w.window.Ask(Question{replaceTitle(lost), "This browser holds something else under that name. Keeping both puts what is new in the folder " + own + ".",
		[]Answer{{"Keep both", func() { in.store(set, own) }}, {Label: "Cancel"}, {"Replace", write}}})
}

// use does the natural thing with a set of files that are on disk.
func (in *Inbox) use(paths []string) {
	w := in.w
	slices.Sort(paths)
	main := mainFile(paths, w.host.ReadFile)
	for _, path := range append([]string{main}, paths...) {
		taken := w.window.OfferFile(path)
		if taken {
			return
		}
	}
	places := w.file.places()
	_, notFolder := w.host.ReadDir(main)
	switch {
	case notFolder == nil:
		w.showFolder(main)
	case main == w.file.path && w.file.onDisk:
		w.disk.reloadOrAsk()
	case slices.Contains(places, main) && (!isEffect(main) || !w.Playable()):
		in.supply(paths)
	case isEffect(main):
		w.Open(main)
	case !HasType(main, ImageTypes) && !HasType(main, shaderTypes):
		w.Fail(fmt.Errorf("%s is not an effect (.yaml, .pex, .plist), an image (.png, .jpg) or a shader (.kage)", filepath.Base(main)))
	case w.Editable() && !w.window.Busy():
		w.useAsset(main, in.giveToLayer)
	}
}

// supply takes files that the open effect names already.
func (in *Inbox) supply(paths []string) {
	f := in.w.file
	maps.DeleteFunc(f.carried, func(name string, _ []byte) bool { return slices.Contains(paths, f.locate(name)) })
	in.w.disk.reloaded(paths[0])
}

func (in *Inbox) giveToLayer(name string) {
	w := in.w
	layer := w.file.doc.Layer(w.Layers.Selected())
	if HasType(name, shaderTypes) {
		w.Change("Shader", func(tx *document.Tx) { tx.SetString(layer.Key("render.particle_shader"), name) })
		return
	}
	w.Change("Image", func(tx *document.Tx) {
		tx.SetString(layer.Key("image.file"), name)
		for _, rival := range field.Layer.Member("image").Member("file").Excludes {
			tx.Delete(layer.Key("image." + rival))
		}
		tx.Delete(layer.Key("image.image_id"))
	})
}
