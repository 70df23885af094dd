package main

import (
	"bytes"
	"io/fs"
	"log"

	"github.com/chirashi-fx/chirashi/runtime"
)

// watcher reloads effects whose text has changed. Reading a few small files is cheap, and works however they are saved.
type watcher struct {
	files   fs.FS
	effects *effects
	texts   map[string][]byte
}

func newWatcher(files fs.FS, e *effects) *watcher {
	w := &watcher{files: files, effects: e, texts: map[string][]byte{}}
	for _, name := range effectNames {
		w.texts[name], _ = fs.ReadFile(files, name+".yaml")
	}
	return w
}

func (w *watcher) poll() {
	for _, name := range effectNames {
		text, _ := fs.ReadFile(w.files, name+".yaml")
		if len(text) == 0 || bytes.Equal(text, w.texts[name]) { // in the middle of a save, a file can be empty or gone
			continue
		}
		w.texts[name] = text
		fx, err := runtime.Parse(w.files, name+".yaml", text)
		if err != nil {
			log.Print(err) // the last good version plays on
			continue
		}
		w.effects.world.Replace(w.effects.byName[name], fx)
		w.effects.byName[name] = fx
		log.Printf("reloaded %s.yaml", name)
	}
}
