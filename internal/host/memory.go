package host

import (
	"bytes"
	"crypto/rand"
	"maps"
	"slices"
	"strings"
	"sync"
)

// Memory is a Host that touches nothing outside it, for tests. It acts as a desktop unless Browser is set.
type Memory struct {
	// Browser makes the host offer a Transfer.
	Browser bool
	// Downloads holds what was downloaded, by name.
	Downloads map[string][]byte

	folder
	id        string
	state     sync.Mutex
	clipboard string
	writeErr  error
	store     map[string][]byte
	work      map[string]Work
}

// NewMemory returns a host with no files.
func NewMemory() *Memory {
	return &Memory{id: rand.Text(), Downloads: map[string][]byte{}, store: map[string][]byte{}, work: map[string]Work{}}
}

// Restart returns the host that the next editor would find if this one were killed now.
func (m *Memory) Restart() *Memory {
	m.state.Lock()
	defer m.state.Unlock()
	next := NewMemory()
	next.Browser, next.files, next.clipboard = m.Browser, m.snapshot(), m.clipboard
	next.store, next.work = maps.Clone(m.store), maps.Clone(m.work)
	return next
}

// Put writes a file as another program would.
func (m *Memory) Put(path string, data []byte) { m.folder.WriteFile(path, data) }

// Remove deletes a file as another program would.
func (m *Memory) Remove(path string) { m.set(path, nil) }

// Follow acts as if the user followed a link.
func (m *Memory) Follow(url string) {
	_, fragment, _ := strings.Cut(url, "#")
	if e, ok := linkEvent(fragment); ok {
		m.push(e)
	}
}

// FailWrites makes WriteFile fail with err, until it is called with nil.
func (m *Memory) FailWrites(err error) {
	m.state.Lock()
	defer m.state.Unlock()
	m.writeErr = err
}

// WriteFile implements Host.
func (m *Memory) WriteFile(path string, data []byte) error {
	m.state.Lock()
	defer m.state.Unlock()
	if m.writeErr != nil {
		return cannotWrite(path, m.writeErr)
	}
	return m.folder.WriteFile(path, data)
}

// Copy implements Host.
func (m *Memory) Copy(text string) error {
	m.state.Lock()
	defer m.state.Unlock()
	m.clipboard = text
	return nil
}

// Paste implements Host.
func (m *Memory) Paste() (string, error) {
	m.state.Lock()
	defer m.state.Unlock()
	return m.clipboard, nil
}

// Load implements Host.
func (m *Memory) Load(key string) []byte {
	m.state.Lock()
	defer m.state.Unlock()
	return m.store[key]
}

// Store implements Host.
func (m *Memory) Store(key string, data []byte) error {
	m.state.Lock()
	defer m.state.Unlock()
	m.store[key] = bytes.Clone(data)
	return nil
}

// Keep implements Host.
func (m *Memory) Keep(w Work) error {
	m.state.Lock()
	defer m.state.Unlock()
	w.id = m.id
	m.work[m.id] = w.stamped()
	return nil
}

// Forget implements Host.
func (m *Memory) Forget() { m.Discard(Work{id: m.id}) }

// Discard implements Host.
func (m *Memory) Discard(w Work) {
	m.state.Lock()
	defer m.state.Unlock()
	delete(m.work, w.id)
}

// Abandoned implements Host.
func (m *Memory) Abandoned() []Work {
	m.state.Lock()
	defer m.state.Unlock()
	return newestFirst(slices.DeleteFunc(slices.Collect(maps.Values(m.work)), func(w Work) bool { return w.id == m.id }))
}

// Transfer implements Host.
func (m *Memory) Transfer() Transfer {
	if !m.Browser {
		return nil
	}
	return memoryTransfer{m}
}

// Close implements Host.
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

func (memoryTransfer) Link(src []byte) (string, error) { return "memory:#" + encodeLink(src), nil }
