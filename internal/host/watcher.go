//go:build !js

package host

import "github.com/chirashi-fx/chirashi/internal/watch"

// watcher turns changes on disk into the desktop's events.
type watcher struct{ files watch.Watcher }

func (w *watcher) Watch(paths ...string) error { return w.files.Watch(paths...) }

func (w *watcher) Events() (events []Event) {
	for _, path := range w.files.Changes() {
		events = append(events, Event{Kind: Changed, Path: path})
	}
	return events
}

func (w *watcher) close() error { return w.files.Close() }
