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
	for name, data := range m.Files() {
		next.Put(name, data)
	}
	next.store, next.work = maps.Clone(m.store), maps.Clone(m.work)
	return next
}

// Put writes a file as another program would.
func (m *Memory) Put(path string, data []byte) { m.Folder.WriteFile(path, data) }

// Follow acts as if the user followed a link.
func (m *Memory) Follow(url string) {
	_, fragment, _ := strings.Cut(url, "#")
	if e, ok := host.LinkEvent(fragment); ok {
		m.Push(e)
	}
}

// FailWrites makes WriteFile fail with err, until it is called with nil.
func (m *Memory) FailWrites(err error) {
	m.state.Lock()
	defer m.state.Unlock()
	m.writeErr = err
}

// WriteFile implements host.Host.
func (m *Memory) WriteFile(path string, data []byte) error {
	m.state.Lock()
	defer m.state.Unlock()
	if m.writeErr != nil {
		return fmt.Errorf("cannot write %s: %w", path, m.writeErr)
	}
	return m.Folder.WriteFile(path, data)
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
	w.ID, w.Time = m.id, time.Now()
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

type memoryTransfer struct{ host *Memory }

// Upload acts as a user who cancels.
func (memoryTransfer) Upload() {}

func (t memoryTransfer) Download(name string, data []byte) error {
	t.host.state.Lock()
	defer t.host.state.Unlock()
	t.host.Downloads[name] = bytes.Clone(data)
	return nil
}

func (memoryTransfer) Link(src []byte) (string, error) { return "memory:#" + host.EncodeLink(src), nil }
