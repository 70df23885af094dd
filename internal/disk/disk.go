// Package disk connects the operating system's paths to fs.FS and writes files safely.
package disk

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Root returns the volume that holds path, and path's name in it. An fs.FS cannot leave its root,
// so this is what lets an effect name "../sprites/x.png". The file need not exist.
func Root(path string) (fsys fs.FS, name string, err error) {
	// ".." in an fs.FS is lexical. With the folder's links resolved it means what it does in a shell.
	abs, err := resolveFolder(path)
	if err != nil {
		return nil, "", err
	}
	root := filepath.VolumeName(abs) + string(filepath.Separator)
	name = filepath.ToSlash(strings.TrimPrefix(abs, root))
	if name == "" {
		name = "."
	}
	return os.DirFS(root), name, nil
}

// resolveFolder makes path absolute, and resolves the links in its folder if that exists.
func resolveFolder(path string) (string, error) {
	abs, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	if dir, err := filepath.EvalSymlinks(filepath.Dir(abs)); err == nil {
		abs = filepath.Join(dir, filepath.Base(abs))
	}
	return abs, nil
}

// Cause strips the operation and path from a file system error, for messages that name the file themselves.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}

// CheckWritable returns the error that WriteFile would give, if that can be told without writing.
func CheckWritable(path string) error {
	if _, _, err := destination(path); err != nil {
		return cannotWrite(path, err)
	}
	return nil
}

func cannotWrite(path string, err error) error {
	return fmt.Errorf("cannot write %s: %w", path, Cause(err))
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
