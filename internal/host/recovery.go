//go:build !js

package host

import (
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/chirashi-fx/chirashi/internal/disk"
)

// recovery keeps each editor's work in ID.json, and the editor holds a lock on ID.lock. The system drops a lock when
// its process ends, however that happens, so work whose lock can be taken is abandoned. Whoever takes it holds on to
// it, so that two editors are never offered the same work.
type recovery struct {
	dir   string
	id    string
	mu    sync.Mutex
	locks map[string]*os.File
}

func newRecovery(dir string) *recovery {
	return &recovery{dir: dir, id: rand.Text(), locks: map[string]*os.File{}}
}

func (r *recovery) path(id, extension string) string { return filepath.Join(r.dir, id+extension) }

func (r *recovery) lock(id string) error {
	if r.locks[id] != nil {
		return nil
	}
	file, err := os.OpenFile(r.path(id, ".lock"), os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return err
	}
	if err := tryLock(file); err != nil {
		file.Close()
		return err
	}
	r.locks[id] = file
	return nil
}

func (r *recovery) Keep(w Work) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	data, err := encode(w.stamped())
	if err == nil {
		err = os.MkdirAll(r.dir, 0o700)
	}
	if err == nil {
		err = r.lock(r.id)
	}
	if err == nil {
		err = disk.WriteFile(r.path(r.id, ".json"), data)
	}
	if err != nil {
		return fmt.Errorf("cannot keep a recovery copy: %w", err)
	}
	return nil
}

func (r *recovery) Forget() { r.Discard(Work{ID: r.id}) }

func (r *recovery) Discard(w Work) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.locks[w.ID] != nil {
		os.Remove(r.path(w.ID, ".json"))
		r.unlock(w.ID)
	}
}

// unlock leaves the lock's file while there is work beside it, since another editor may have that file open.
func (r *recovery) unlock(id string) {
	r.locks[id].Close()
	delete(r.locks, id)
	if _, err := os.Stat(r.path(id, ".json")); err != nil {
		os.Remove(r.path(id, ".lock"))
	}
}

func (r *recovery) Abandoned() (works []Work) {
	r.mu.Lock()
	defer r.mu.Unlock()
	entries, _ := os.ReadDir(r.dir)
	for _, entry := range entries {
		id, isWork := strings.CutSuffix(entry.Name(), ".json")
		if !isWork || id == r.id || r.lock(id) != nil {
			continue
		}
		w := Work{ID: id}
		if data, err := os.ReadFile(r.path(id, ".json")); err == nil && decode(data, &w) {
			works = append(works, w)
		} else {
			r.unlock(id)
		}
	}
	return NewestFirst(works)
}

func (r *recovery) close() {
	r.mu.Lock()
	defer r.mu.Unlock()
	for id := range r.locks {
		r.unlock(id)
	}
}
