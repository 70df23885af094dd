package disk

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
)

// Overlap returns the first of outputs that would replace one of inputs, or "" if none would. It sees
// through links. Names that differ only in letter case count as one file on every system, since they
// are on Windows and macOS, and a project moves between systems.
func Overlap(outputs, inputs []string) string {
	names := map[string]bool{}
	var infos []fs.FileInfo
	for _, input := range inputs {
		names[caselessName(input)] = true
		if info, err := os.Stat(input); err == nil {
			infos = append(infos, info)
		}
	}
	for _, output := range outputs {
		info, err := os.Stat(output)
		sameFile := func(input fs.FileInfo) bool { return os.SameFile(info, input) }
		if names[caselessName(output)] || err == nil && slices.ContainsFunc(infos, sameFile) {
			return output
		}
	}
	return ""
}

func caselessName(path string) string {
	if resolved, err := resolveFolder(path); err == nil {
		path = resolved
	}
	return strings.ToLower(path)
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
