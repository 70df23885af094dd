package watch

import (
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/fsnotify/fsnotify"
)

// windowsSystem acts as fsnotify does on Windows, where one goroutine both delivers events and adds
// folders: an Add waits for the events that are queued before it.
type windowsSystem struct {
	events chan fsnotify.Event
	queued []string
}

func (s *windowsSystem) Add(string) error {
	for _, name := range s.queued {
		s.events <- fsnotify.Event{Name: name, Op: fsnotify.Write}
	}
	s.queued = nil
	return nil
}

func (*windowsSystem) Remove(string) error { return nil }

func (s *windowsSystem) Close() error {
	close(s.events)
	return nil
}

func TestWatchingWhileEventsAreQueuedDoesNotDeadlock(t *testing.T) {
	path := filepath.Join(t.TempDir(), "fire.yaml")
	system := &windowsSystem{make(chan fsnotify.Event), slices.Repeat(realPaths(path), 400)}
	w := &Watcher{system: system}
	go w.listen(system.events, nil)
	go w.Watch(path)
	for deadline := time.Now().Add(30 * time.Second); !slices.Contains(w.Changes(), path); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the change never came")
		}
	}
	if err := w.Close(); err != nil {
		t.Error(err)
	}
}
