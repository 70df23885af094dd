// Package hosttest has a host for tests, which touches nothing outside it.
package hosttest

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/chirashi-fx/chirashi/internal/host"
)

// Memory is a host.Host in memory. It acts as a desktop unless Browser is set.
type Memory struct {
	// Browser makes the host offer a Transfer.
	Browser bool
	// Downloads holds what was downloaded, by name.
	Downloads map[string][]byte

	host.Folder
	id        string
	state     sync.Mutex
	clipboard string
	writeErr  error
	store     map[string][]byte
	work      map[string]host.Work
}

// New returns a host with no files.
func New() *Memory {
	return &Memory{id: rand.Text(), Downloads: map[string][]byte{}, store: map[string][]byte{}, work: map[string]host.Work{}}
}

// Restart returns the host that the next editor would find if this one were killed now.
func (m *Memory) Restart() *Memory {
	m.state.Lock()
	defer m.state.Unlock()
	next := New()
	next.Browser, next.clipboard = m.Browser, m.clipboard
	for _, f := range m.Files() {
		next.Put(f.Path, f.Data)
	}
	next.store, next.work = maps.Clone(m.store), maps.Clone(m.work)
	maps.DeleteFunc(next.work, func(_ string, w host.Work) bool { return w.ThisTabOnly })
	return next
}

// Reload returns the host that this tab would have after a reload, once the tabs on others have closed.
func (m *Memory) Reload(others ...*Memory) *Memory {
	next := m.Restart()
	for _, other := range others {
		maps.Copy(next.work, other.Restart().work)
	}
	if w, ok := m.work[m.id]; ok {
		w.Resume = true
		next.work[m.id] = w
	}
	return next
}

// Upload acts as if the user picked files in the browser.
func (m *Memory) Upload(files ...host.File) { m.Push(host.Event{Kind: host.Uploaded, Files: files}) }

// Follow acts as if the user followed a link.
func (m *Memory) Follow(url string) {
	_, fragment, _ := strings.Cut(url, "#")
	if e, ok := host.LinkEvent(fragment); ok {
		m.Push(e)
	}
}

// FailWrites makes WriteAll fail with err, until it is called with nil.
func (m *Memory) FailWrites(err error) {
	m.state.Lock()
	defer m.state.Unlock()
	m.writeErr = err
}

// WriteAll implements host.Host.
func (m *Memory) WriteAll(files []host.File) error {
	m.state.Lock()
	defer m.state.Unlock()
	if m.writeErr != nil {
		return fmt.Errorf("cannot write %s: %w", files[len(files)-1].Path, m.writeErr)
	}
	return m.Folder.WriteAll(files)
}

// Copy implements host.Host.
func (m *Memory) Copy(text string) error {
	m.state.Lock()
	defer m.state.Unlock()
	m.clipboard = text
	return nil
}

// Paste implements host.Host.
func (m *Memory) Paste() (string, error) {
	m.state.Lock()
	defer m.state.Unlock()
	return m.clipboard, nil
}

// Load implements host.Host.
func (m *Memory) Load(key string) []byte {
	m.state.Lock()
	defer m.state.Unlock()
	return m.store[key]
}

// Store implements host.Host.
func (m *Memory) Store(key string, data []byte) error {
	m.state.Lock()
	defer m.state.Unlock()
	m.store[key] = bytes.Clone(data)
	return nil
}

// Keep implements host.Host.
func (m *Memory) Keep(w host.Work) error {
	m.state.Lock()
	defer m.state.Unlock()
	w.ID, w.Time, w.Files, w.Folders = m.id, time.Now(), maps.Clone(w.Files), slices.Clone(w.Folders)
	m.work[m.id] = w
	return nil
}

// Forget implements host.Host.
func (m *Memory) Forget() { m.Discard(host.Work{ID: m.id}) }

// Discard implements host.Host.
func (m *Memory) Discard(w host.Work) {
	m.state.Lock()
	defer m.state.Unlock()
	delete(m.work, w.ID)
}

// Abandoned implements host.Host.
func (m *Memory) Abandoned() []host.Work {
	m.state.Lock()
	defer m.state.Unlock()
	return host.NewestFirst(slices.DeleteFunc(slices.Collect(maps.Values(m.work)), func(w host.Work) bool { return w.ID == m.id }))
}

// Transfer implements host.Host.
func (m *Memory) Transfer() host.Transfer {
	if !m.Browser {
		return nil
	}
	return memoryTransfer{m}
}

// Close implements host.Host.
func (m *Memory) Close() error { return nil }

type memoryTransfer struct{ *Memory }

// Upload acts as a user who cancels.
func (memoryTransfer) Upload() {}

func (t memoryTransfer) Download(name string, data []byte) error {
	t.state.Lock()
	defer t.state.Unlock()
	t.Downloads[name] = bytes.Clone(data)
	return nil
}

func (memoryTransfer) Link(src []byte, files []host.File) (string, error) {
	fragment, err := host.EncodeLink(src, files)
	return "memory:#" + fragment, err
}
