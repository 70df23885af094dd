package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/chirashi-fx/chirashi/internal/disk"
)

// expandWildcards expands * and ? in paths, which no shell does on Windows. A path that exists as it is
// typed, or that matches nothing, stays as it is.
func expandWildcards(paths []string) (expanded []string) {
	for _, path := range paths {
		matches := []string{path}
		if _, err := os.Lstat(path); err != nil && strings.ContainsAny(path, "*?") {
			// Brackets are common in folders' names, and mean nothing to Windows.
			if found, _ := filepath.Glob(strings.ReplaceAll(path, "[", "[[]")); len(found) > 0 {
				matches = found
			}
		}
		expanded = append(expanded, matches...)
	}
	return expanded
}

// whyUnreadable words the error from opening a path that the user typed.
func whyUnreadable(path string, err error) error {
	if _, statErr := os.Lstat(path); statErr != nil && strings.ContainsAny(path, "*?") {
		return errors.New("no file matches")
	}
	return disk.Cause(err)
}
