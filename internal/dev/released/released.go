// Package released keeps what each release offered and what users could store with it, so that tests can hold later
// code to it.
//
// A release is a folder of testdata, named after its commit, and is never edited. To add one, make the folder, copy
// the presets to its "effects", and run the tests of this package and of cmd/chirashi with CHIRASHI_RECORD set to the
// folder's name.
package released

import (
	"embed"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

//go:embed testdata
var files embed.FS

// A Release is the files that were kept of one.
type Release struct {
	fs.FS
	Commit string
}

// Each runs a subtest for every release.
func Each(t *testing.T, test func(t *testing.T, r Release)) {
	folders, err := files.ReadDir("testdata")
	if err != nil {
		t.Fatal(err)
	}
	for _, folder := range folders {
		sub, _ := fs.Sub(files, "testdata/"+folder.Name()) // the name is a valid one
		t.Run(folder.Name(), func(t *testing.T) { test(t, Release{sub, folder.Name()}) })
	}
}

// Text returns one of the release's files.
func (r Release) Text(t *testing.T, name string) string {
	t.Helper()
	data, err := fs.ReadFile(r, name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// Recorded returns the lines of one of the release's listings. While the release is being recorded, it writes current
// as that listing.
func (r Release) Recorded(t *testing.T, name string, current []string) []string {
	t.Helper()
	if os.Getenv("CHIRASHI_RECORD") != r.Commit {
		return strings.Split(strings.TrimSpace(r.Text(t, name)), "\n")
	}
	_, source, _, _ := runtime.Caller(0)
	path := filepath.Join(filepath.Dir(source), "testdata", r.Commit, name)
	if err := os.WriteFile(path, []byte(strings.Join(current, "\n")+"\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	return current
}

// Keeps fails for each line of the named listing, in any release, that current lacks. New lines are welcome.
func Keeps(t *testing.T, name string, current []string) {
	current = slices.Compact(slices.Sorted(slices.Values(current)))
	Each(t, func(t *testing.T, r Release) {
		for _, line := range r.Recorded(t, name, current) {
			if !slices.Contains(current, line) {
				t.Errorf("this was released, and is now lost or changed: %s", line)
			}
		}
	})
}
