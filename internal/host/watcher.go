//go:build !js

package host

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settle is how long a file must be still. A save is often several writes, or a removal and then a rename.
const settle = 80 * time.Millisecond

// watcher watches the folders that hold its paths, because a watch on a file ends when a save replaces that file.
type watcher struct {
	queue
	mu      sync.Mutex
	notify  *fsnotify.Watcher
	paths   []string
	causes  map[string][]string // for each real path, the watched paths that change when it does
	folders map[string]bool
	timers  map[string]*time.Timer
}

func (w *watcher) Watch(paths ...string) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.notify == nil {
		notify, err := fsnotify.NewWatcher()
		if err != nil {
			return fmt.Errorf("cannot watch for changes on disk: %w", err)
		}
		w.notify, w.timers = notify, map[string]*time.Timer{}
		go w.listen(notify)
	}
	w.paths = slices.Clone(paths)
	return w.aim()
}

// aim works out where the paths now lead, and watches there.
func (w *watcher) aim() (err error) {
	before := w.folders
	w.causes, w.folders = map[string][]string{}, map[string]bool{}
	for _, path := range w.paths {
		for _, real := range realPaths(path) {
			w.causes[real] = append(w.causes[real], path)
			w.folders[filepath.Dir(real)] = true
			if info, err := os.Stat(real); err == nil && info.IsDir() {
				w.folders[real] = true
			}
		}
	}
	for folder := range before {
		if !w.folders[folder] {
			w.notify.Remove(folder) // fails only if the folder is gone, and its watch with it
		}
	}
	for _, folder := range slices.Sorted(maps.Keys(w.folders)) {
		if addErr := w.notify.Add(folder); addErr != nil && !errors.Is(addErr, os.ErrPermission) {
			err = fmt.Errorf("cannot watch %s for changes: %w", folder, addErr)
		}
	}
	return err
}

// realPaths returns path with its folders' links resolved and, if it is itself a link, where that leads. For a path in
// a missing folder it returns the first folder that is missing.
func realPaths(path string) []string {
	path, _ = filepath.Abs(path)
	dir, err := filepath.EvalSymlinks(filepath.Dir(path))
	if err != nil && filepath.Dir(path) != path {
		return realPaths(filepath.Dir(path))
	}
	paths := []string{filepath.Join(dir, filepath.Base(path))}
	if target, err := filepath.EvalSymlinks(path); err == nil && target != paths[0] {
		paths = append(paths, target)
	}
	return paths
}

func (w *watcher) listen(notify *fsnotify.Watcher) {
	for {
		select {
		case e, ok := <-notify.Events:
			if !ok {
				return
			}
			if e.Op != fsnotify.Chmod {
				w.touch(e.Name)
			}
		case _, ok := <-notify.Errors:
			if !ok {
				return
			}
			w.touch("")
		}
	}
}

// touch notes a change at a real path. The empty one stands for lost events, after which anything may have changed.
func (w *watcher) touch(real string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for cause, paths := range w.causes {
		// The last case is the removal of a folder that holds the path.
		if real != "" && cause != real && cause != filepath.Dir(real) && filepath.Dir(cause) != real {
			continue
		}
		for _, path := range paths {
			if timer := w.timers[path]; timer != nil {
				timer.Reset(settle)
			} else {
				w.timers[path] = time.AfterFunc(settle, func() { w.report(path) })
			}
		}
	}
}

func (w *watcher) report(path string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	delete(w.timers, path)
	if slices.Contains(w.paths, path) {
		w.aim() // a link may lead elsewhere now, or a folder exist. Watch has reported what cannot be watched.
		w.push(Event{Kind: Changed, Path: path})
	}
}

func (w *watcher) close() error {
	w.mu.Lock()
	notify := w.notify
	w.notify, w.paths, w.causes, w.folders = nil, nil, nil, nil
	w.mu.Unlock()
	if notify == nil {
		return nil
	}
	return notify.Close()
}
