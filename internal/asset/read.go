package asset

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// Read returns up to limit+1 bytes of a file, so that a caller can tell one that is too long.
func Read(fsys fs.FS, name string, limit int64) ([]byte, error) {
	file, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit+1))
}

// readPlain returns the whole of a regular file.
func readPlain(fsys fs.FS, name string, limit int64) ([]byte, error) {
	// Opening a pipe could wait for ever.
	if info, err := fs.Stat(fsys, name); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("it is not a plain file")
	}
	data, err := Read(fsys, name, limit)
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, cause.Err
	}
	if int64(len(data)) > limit {
		return nil, fmt.Errorf("it is larger than the limit of %d MiB", limit>>20)
	}
	return data, err
}

// locate returns the name in the FS of a path that the effect gives.
func (l *loader) locate(name string) (string, error) {
	full := path.Join(path.Dir(l.files.Name), name)
	switch {
	case path.IsAbs(name):
		return "", errors.New("write the path relative to the effect file, so that it works in a game too")
	case l.files.FS == nil:
		return "", errors.New("the effect was given no files to look in")
	case !fs.ValidPath(full):
		return "", errors.New("the path leaves the folder that the effect was loaded from")
	}
	return full, nil
}

func (l *loader) read(name string, limit int64) ([]byte, error) {
	full, err := l.locate(name)
	if err != nil {
		return nil, err
	}
	if err := l.nest.addFile(); err != nil {
		return nil, err
	}
	data, err := readPlain(l.files.FS, full, limit)
	// Windows and macOS open a name in any letter case, and an embed.FS does not.
	if stored := l.storedCase(name); stored != path.Clean(name) {
		return nil, fmt.Errorf("the file is named %q; letter case matters in a game, so write that", stored)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errors.New("there is no such file; paths start from the effect file's folder")
	}
	if err != nil {
		return nil, err
	}
	return data, l.nest.addBytes(len(data))
}

// storedCase returns a path that the effect gives, cleaned, with each part spelt as its folder lists it.
func (l *loader) storedCase(name string) string {
	folder, parts := path.Dir(l.files.Name), strings.Split(path.Clean(name), "/")
	for i, part := range parts {
		entries := l.list(folder)
		exact := slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() == part })
		other := slices.IndexFunc(entries, func(e fs.DirEntry) bool { return strings.EqualFold(e.Name(), part) })
		if !exact && other >= 0 {
			parts[i] = entries[other].Name()
		}
		folder = path.Join(folder, parts[i])
	}
	return path.Join(parts...)
}

// list returns a folder's entries, or none in an FS that has no ReadDir.
func (l *loader) list(folder string) []fs.DirEntry {
	entries, listed := l.nest.folders[folder]
	if fsys, ok := l.files.FS.(fs.ReadDirFS); ok && !listed {
		entries, _ = fsys.ReadDir(folder)
		l.nest.folders[folder] = entries
	}
	return entries
}
