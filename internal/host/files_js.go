package host

import (
	"encoding/base64"
	"errors"
	"fmt"
	"path"
	"strings"
	"syscall/js"
)

// storedFiles keeps a browser's files in the site's database, with a copy in memory to read from. Tabs tell each other
// what they have changed.
type storedFiles struct {
	Folder
	db      *database // nil where the user has blocked it; the files then last as long as the page
	channel js.Value
	warned  bool
}

// The first release kept each file in local storage, in base 64, under this prefix and its name.
const localFilePrefix = "file:"

func (s *storedFiles) open() {
	s.channel = js.Global().Get("BroadcastChannel").New(storagePrefix + "files")
	s.db, _ = openDatabase()
	if s.db != nil {
		s.channel.Set("onmessage", js.FuncOf(func(_ js.Value, args []js.Value) any {
			go s.refresh(args[0].Get("data").String())
			return nil
		}))
		files, _ := s.db.read(js.Undefined())
		s.Folder.WriteAll(files)
	}
	s.takeOver()
}

// takeOver moves the files in local storage to the database. One that does not fit stays where it is.
func (s *storedFiles) takeOver() {
	for _, key := range localStorage.keys(localFilePrefix) {
		data, _ := base64.StdEncoding.DecodeString(localStorage.get(key))
		file := File{Path: strings.TrimPrefix(key, localFilePrefix), Data: data}
		s.Put(file.Path, file.Data)
		if s.db == nil {
			continue
		}
		if err := s.db.put([]File{file}); err == nil {
			localStorage.remove(key)
		}
	}
}

// refresh reads a file that another tab has changed.
func (s *storedFiles) refresh(name string) {
	files, err := s.db.read(js.ValueOf(name))
	if err == nil && len(files) == 0 {
		s.Folder.Remove(name)
	}
	s.Folder.WriteAll(files)
}

// changed tells the other tabs of a file, and drops any older copy that would come back at the next start.
func (s *storedFiles) changed(path string) {
	localStorage.remove(localFilePrefix + nameOf(path))
	s.channel.Call("postMessage", nameOf(path))
}

func (s *storedFiles) WriteAll(files []File) error {
	if err := s.checkWritable(files); err != nil {
		return err
	}
	if s.db == nil {
		s.warnOnce()
		return s.Folder.WriteAll(files)
	}
	if err := s.db.put(files); err != nil {
		return fmt.Errorf("this browser has no room for %s (%w); make some with File > Stored files", path.Base(files[len(files)-1].Path), err)
	}
	for _, f := range files {
		s.changed(f.Path)
	}
	return s.Folder.WriteAll(files)
}

func (s *storedFiles) warnOnce() {
	if !s.warned {
		s.warned = true
		s.Push(Event{Kind: Failed, Err: errors.New("this browser lets the page store nothing, so its files will be gone after a reload")})
	}
}

func (s *storedFiles) Remove(path string) error {
	if s.db != nil {
		if err := s.db.remove(path); err != nil {
			return fmt.Errorf("cannot delete %s: %w", path, err)
		}
	}
	s.changed(path)
	return s.Folder.Remove(path)
}
