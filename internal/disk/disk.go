// Package disk connects the operating system's paths to fs.FS and writes files safely.
package disk

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"
)

// Root returns the volume that holds path, and path's name in it. An fs.FS cannot leave its root,
// so this is what lets an effect name "../sprites/x.png". The file need not exist.
func Root(path string) (fsys fs.FS, name string, err error) {
	abs, err := filepath.Abs(path)
	if err != nil {
		return nil, "", err
	}
	// ".." in an fs.FS is lexical. With the folder's links resolved it means what it does in a shell.
	if dir, err := filepath.EvalSymlinks(filepath.Dir(abs)); err == nil {
		abs = filepath.Join(dir, filepath.Base(abs))
	}
	root := filepath.VolumeName(abs) + string(filepath.Separator)
	name = filepath.ToSlash(strings.TrimPrefix(abs, root))
	if name == "" {
		name = "."
	}
	return os.DirFS(root), name, nil
}

// WriteFile replaces the file at path in one step, so a failure leaves it as it was. It follows
// symbolic links, keeps an existing file's mode, gives a new one 0644, and refuses a read-only one.
func WriteFile(path string, data []byte) error {
	if err := writeFile(path, data); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, Cause(err))
	}
	return nil
}

// Cause strips the operation and path from a file system error, for messages that name the file themselves.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// CheckWritable returns the error that WriteFile can be seen to be headed for, without writing.
func CheckWritable(path string) error {
	if _, _, err := destination(path); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, Cause(err))
	}
	return nil
}

func writeFile(path string, data []byte) error {
	target, existing, err := destination(path)
	if err != nil {
		return err
	}
	if existing != nil && !existing.Mode().IsRegular() {
		return os.WriteFile(path, data, 0) // a pipe or a device must not be replaced by a file
	}
	if err := atomic.WriteFile(target, bytes.NewReader(data)); err != nil {
		return err
	}
	if existing == nil {
		return os.Chmod(target, 0o644)
	}
	return nil
}

// destination returns the file that a write to path replaces, and what is there now, if anything.
func destination(path string) (target string, existing fs.FileInfo, err error) {
	existing, err = os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return "", nil, err
	case existing.IsDir():
		return "", nil, errors.New("it is a folder")
	case existing.Mode().Perm()&0o222 == 0:
		return "", nil, errors.New("it is read-only")
	}
	target, err = followLinks(path)
	return target, existing, err
}

// followLinks returns where path leads. Unlike filepath.EvalSymlinks, it allows that file to be missing.
func followLinks(path string) (string, error) {
	const maxLinks = 40
	for range maxLinks {
		folder, base := filepath.Split(path)
		dir, err := filepath.EvalSymlinks(folder + ".")
		if errors.Is(err, fs.ErrNotExist) {
			return "", fmt.Errorf("the folder %s does not exist", filepath.Clean(folder))
		} else if err != nil {
			return "", err
		}
		path = filepath.Join(dir, base)
		next, err := os.Readlink(path)
		if err != nil {
			return path, nil // not a link
		}
		path = next
		if !filepath.IsAbs(next) {
			path = dir + string(filepath.Separator) + next
		}
	}
	return "", errors.New("too many levels of symbolic links")
}
