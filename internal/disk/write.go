package disk

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// File is data and the path that it is meant for.
type File struct {
	Path string
	Data []byte
}

// WriteFile replaces the file at path in one step, so a failure leaves it as it was. It follows
// symbolic links, keeps an existing file's mode, leaves a new one's to the umask, and refuses a
// read-only file.
func WriteFile(path string, data []byte) error {
	return writeSet([]File{{path, data}})
}

// WriteAll is WriteFile for files that belong together, and makes their folders. It writes all of them
// or, on an error, leaves the disk as it was.
func WriteAll(files []File) (err error) {
	var made []string
	defer func() {
		if err != nil {
			removeAll(made)
		}
	}()
	for _, f := range files {
		made = append(missingFolders(f.Path), made...)
		if err := os.MkdirAll(filepath.Dir(f.Path), 0o777); err != nil {
			return cannotWrite(f.Path, err)
		}
	}
	return writeSet(files)
}

// missingFolders lists the folders above path that do not exist, deepest first.
func missingFolders(path string) (missing []string) {
	for dir := filepath.Dir(path); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Lstat(dir); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		missing = append(missing, dir)
	}
	return missing
}

func removeAll(paths []string) {
	for _, path := range paths {
		os.Remove(path)
	}
}

// writeSet first writes every file beside its target, which is where a full disk shows, and only then
// moves them into place. If a move fails, it undoes the earlier ones.
func writeSet(files []File) error {
	set := make([]replacement, len(files))
	defer func() {
		for _, r := range set {
			removeAll([]string{r.draft, r.backup})
		}
	}()
	for i, f := range files {
		set[i].File = f
		last := i == len(files)-1 // nothing can fail after it, so it needs no backup
		if err := set[i].prepare(!last); err != nil {
			return cannotWrite(f.Path, err)
		}
	}
	for i, r := range set {
		if err := r.commit(); err != nil {
			for _, done := range slices.Backward(set[:i]) {
				done.undo()
			}
			return cannotWrite(r.Path, err)
		}
	}
	return nil
}

// A replacement is one file on its way to the disk.
type replacement struct {
	File
	target        string      // Path, with links followed
	existing      fs.FileInfo // nil for a new file
	draft, backup string      // temporary files with the new and the old contents
}

// isStream reports a pipe or a device, which must be written to and not replaced by a file.
func (r *replacement) isStream() bool { return r.existing != nil && !r.existing.Mode().IsRegular() }

func (r *replacement) prepare(withBackup bool) (err error) {
	r.target, r.existing, err = destination(r.Path)
	if err != nil || r.isStream() {
		return err
	}
	r.draft, err = r.writeTemporary(r.Data)
	if err != nil || r.existing == nil || !withBackup {
		return err
	}
	old, err := os.ReadFile(r.target)
	if err != nil {
		return err
	}
	r.backup, err = r.writeTemporary(old)
	return err
}

// writeTemporary returns the file's path even when it fails, for the caller to remove.
func (r *replacement) writeTemporary(data []byte) (path string, err error) {
	path = filepath.Join(filepath.Dir(r.target), ".chirashi-"+rand.Text()+".tmp")
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return "", err
	}
	if r.existing != nil {
		f.Chmod(r.existing.Mode()) // fails only on a file system that has no modes
	}
	return path, writeAndClose(f, data)
}

func (r *replacement) commit() error {
	if r.isStream() {
		return os.WriteFile(r.Path, r.Data, 0)
	}
	return replace(r.draft, r.target)
}

// undo does what it can: the failure that led to it is the one to report.
func (r *replacement) undo() {
	if r.existing == nil {
		os.Remove(r.target)
	} else if r.backup != "" {
		replace(r.backup, r.target)
	}
}

// Tests replace these, to fail as other systems do.
var (
	rename = os.Rename
	inUse  = openElsewhere
)

// replace moves source over target. Windows refuses that while another program has either open. A
// virus scanner soon lets go, so it waits a little. A game or a text editor does not, but as a rule
// allows writing, so it then writes into the file.
func replace(source, target string) error {
	err := rename(source, target)
	for wait := 10 * time.Millisecond; inUse(err) && wait < 200*time.Millisecond; wait *= 2 {
		time.Sleep(wait)
		err = rename(source, target)
	}
	if !inUse(err) {
		return err
	}
	if err := copyInto(source, target); err != nil {
		return fmt.Errorf("another program may have locked it: %w", Cause(err))
	}
	return nil
}

// copyInto gives target the contents of source, or puts its own back if that fails.
func copyInto(source, target string) error {
	data, err := os.ReadFile(source)
	if err != nil {
		return err
	}
	old, err := os.ReadFile(target)
	if err != nil {
		return err
	}
	if err := overwrite(target, data); err != nil {
		overwrite(target, old)
		return err
	}
	return nil
}

func overwrite(path string, data []byte) error {
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return writeAndClose(f, data)
}

// writeAndClose cuts the file to length only after writing, so that it is never empty for a reader.
func writeAndClose(f *os.File, data []byte) error {
	_, err := f.Write(data)
	if err == nil {
		err = f.Truncate(int64(len(data)))
	}
	if err == nil {
		err = f.Sync()
	}
	return cmp.Or(err, f.Close())
}
