package disk

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
)

// File is data and the path that it is meant for.
type File struct {
	Path string
	Data []byte
}

// WriteAll writes files that belong together, making their folders. It writes none of them if it can
// see that one would fail.
func WriteAll(files []File) error {
	for _, f := range files {
		if err := os.MkdirAll(filepath.Dir(f.Path), 0o755); err != nil {
			return fmt.Errorf("cannot write %s: %w", f.Path, Cause(err))
		}
		if err := CheckWritable(f.Path); err != nil {
			return err
		}
	}
	for _, f := range files {
		if err := WriteFile(f.Path, f.Data); err != nil {
			return err
		}
	}
	return nil
}

// Missing returns those of files that are not on disk yet. It fails if one's path holds something else.
func Missing(files []File) ([]File, error) {
	var missing []File
	for _, f := range files {
		if _, err := os.Lstat(f.Path); err != nil {
			missing = append(missing, f)
		} else if !holds(f) {
			return nil, fmt.Errorf("%s exists and holds something else", f.Path)
		}
	}
	return missing, nil
}

func holds(f File) bool {
	if info, err := os.Stat(f.Path); err != nil || info.Size() != int64(len(f.Data)) {
		return false
	}
	data, err := os.ReadFile(f.Path)
	return err == nil && bytes.Equal(data, f.Data)
}
