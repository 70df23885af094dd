// Package watch tells when files and folders change on disk. The editor and runtime/live share it.
package watch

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

// A Watcher watches the folders that hold its paths, because a watch on a file ends when a save
// replaces that file. The zero value is ready, and its methods are safe for concurrent use.
type Watcher struct {
	// setup is held across calls to the system. On Windows those wait until earlier events have been
	// received, so the goroutine that receives them must never need this lock.
	setup   sync.Mutex
	system  system
	paths   []string
	folders map[string]bool

	mu      sync.Mutex
	causes  map[string][]string // for each real path, the watched paths that change when it does
	timers  map[string]*time.Timer
	changes []string
}

// system is the part of fsnotify that tests replace.
type system interface {
	Add(folder string) error
	Remove(folder string) error
	Close() error
}

// Watch replaces the set of watched files and folders. They need not exist yet.
func (w *Watcher) Watch(paths ...string) error {
	w.setup.Lock()
	defer w.setup.Unlock()
	if w.system == nil {
		notify, err := fsnotify.NewWatcher()
		if err != nil {
			return fmt.Errorf("cannot watch for changes on disk: %w", err)
		}
		w.system = notify
		go w.listen(notify.Events, notify.Errors)
	}
	w.paths = slices.Clone(paths)
	return w.watchFolders()
}

// Changes returns the watched paths that have changed since the last call, and have then been still
// for a moment. It does not wait.
func (w *Watcher) Changes() []string {
	w.mu.Lock()
	defer w.mu.Unlock()
	changes := w.changes
	w.changes = nil
	return changes
}

// Close ends all watches.
func (w *Watcher) Close() error {
	w.setup.Lock()
	defer w.setup.Unlock()
	system := w.system
	w.system, w.paths, w.folders = nil, nil, nil
	w.setCauses(nil)
	if system == nil {
		return nil
	}
	return system.Close()
}

// watchFolders works out where the paths now lead, and watches there.
func (w *Watcher) watchFolders() (err error) {
	causes, folders := map[string][]string{}, map[string]bool{}
	for _, path := range w.paths {
		for _, real := range realPaths(path) {
			causes[real] = append(causes[real], path)
			folders[filepath.Dir(real)] = true
			if info, err := os.Stat(real); err == nil && info.IsDir() {
				folders[real] = true
			}
		}
	}
	w.setCauses(causes)
	for folder := range w.folders {
		if !folders[folder] {
			w.system.Remove(folder) // fails only if the folder is gone, and its watch with it
		}
	}
	w.folders = folders
	for _, folder := range slices.Sorted(maps.Keys(folders)) {
		addErr := w.system.Add(folder)
		if addErr != nil && !errors.Is(addErr, os.ErrPermission) {
			err = fmt.Errorf("cannot watch %s for changes: %w", folder, addErr)
		}
	}
	return err
}

func (w *Watcher) setCauses(causes map[string][]string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.causes = causes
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

func (w *Watcher) listen(events <-chan fsnotify.Event, failures <-chan error) {
	for {
		select {
		case e, ok := <-events:
			if !ok {
				return
			}
			if e.Op != fsnotify.Chmod {
				w.touch(e.Name)
			}
		case _, ok := <-failures:
			if !ok {
				return
			}
			w.touch("")
		}
	}
}

// touch notes a change at a real path. The empty one stands for lost events, after which anything may have changed.
func (w *Watcher) touch(real string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.timers == nil {
		w.timers = map[string]*time.Timer{}
	}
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

func (w *Watcher) report(path string) {
	w.setup.Lock()
	defer w.setup.Unlock()
	watched := slices.Contains(w.paths, path)
	if watched {
		w.watchFolders() // a link may lead elsewhere now, or a folder exist. Watch has reported what cannot be watched.
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	delete(w.timers, path)
	if watched && !slices.Contains(w.changes, path) {
		w.changes = append(w.changes, path)
	}
}
