package workspace

import (
	"bytes"
	"fmt"
	"image"
	_ "image/jpeg" // backgrounds are PNG or JPEG
	_ "image/png"
	"path/filepath"

	"github.com/chirashi-fx/chirashi/editor/internal/wording"
	"github.com/chirashi-fx/chirashi/internal/host"
	"github.com/chirashi-fx/chirashi/particle"
)

// PickFile asks for a file of some kind and passes on its path from the effect's folder.
func (w *Workspace) PickFile(kind particle.AssetKind, use func(path string)) {
	request := FileRequest{Title: "Choose an image", Verb: "Choose", Dir: filepath.Dir(w.file.path), Types: ImageTypes}
	switch kind {
	case particle.AssetShader:
		request.Title, request.Types = "Choose a Kage shader", shaderTypes
	case particle.AssetEffect:
		request.Title, request.Types = "Choose an effect", EffectTypes
	case particle.AssetPalette:
		request.Title, request.Types = "Choose a palette", paletteTypes
	}
	request.Use = func(path string) { w.useAsset(path, use) }
	w.window.Browse(request)
}

// useAsset runs an edit that names a file, and takes it back if the effect cannot load that file.
func (w *Workspace) useAsset(path string, use func(relative string)) {
	relative, err := filepath.Rel(filepath.Dir(w.file.path), path)
	if err != nil {
		w.window.Ask(Info("That file is out of reach", "An effect names its images from its own folder, so they must be on the same drive."))
		return
	}
	w.file.doc.EndDrag()
	wasPlayable := w.Playable()
	delete(w.file.carried, filepath.ToSlash(relative)) // the name now means the user's own file
	use(filepath.ToSlash(relative))
	w.recompile()
	if wasPlayable && !w.Playable() {
		w.window.Ask(Info(filepath.Base(path)+" cannot be used", wording.Problems(w.file.problems)))
		w.file.doc.CancelDrag()
	}
}

// PickImage asks for an image to show with the effect.
func (w *Workspace) PickImage(title string, use func(image.Image)) {
	w.window.Browse(FileRequest{Title: title, Verb: "Choose", Dir: w.folder.path, Types: ImageTypes, Use: func(path string) {
		picture, err := readImage(w.host, path)
		if err != nil {
			w.Fail(fmt.Errorf("%s cannot be shown: %w", filepath.Base(path), err))
			return
		}
		use(picture)
	}})
}

func readImage(h host.Host, path string) (image.Image, error) {
	data, err := h.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if size, _, _ := image.DecodeConfig(bytes.NewReader(data)); max(size.Width, size.Height) > particle.MaxImageSide {
		return nil, fmt.Errorf("it is more than %d pixels a side", particle.MaxImageSide)
	}
	picture, _, err := image.Decode(bytes.NewReader(data))
	return picture, err
}
