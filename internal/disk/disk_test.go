package disk

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantFile(t *testing.T, path, text string, mode fs.FileMode) {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	info, err := os.Stat(path)
	must(t, err)
	if string(data) != text || (runtime.GOOS != "windows" && info.Mode() != mode) {
		t.Errorf("%s holds %q with mode %v, want %q with %v", path, data, info.Mode(), text, mode)
	}
}

func TestRootReachesAboveALinkedFolder(t *testing.T) {
	dir := t.TempDir()
	must(t, os.MkdirAll(filepath.Join(dir, "game", "effects"), 0o755))
	must(t, os.WriteFile(filepath.Join(dir, "game", "x.png"), []byte("pixels"), 0o644))
	must(t, os.Symlink(filepath.Join(dir, "game", "effects"), filepath.Join(dir, "fx")))
	t.Chdir(dir)
	fsys, name, err := Root(filepath.Join("fx", "fire.yaml"))
	must(t, err)
	data, err := fs.ReadFile(fsys, path.Join(path.Dir(name), "../x.png"))
	if string(data) != "pixels" {
		t.Errorf("got %q, %v", data, err)
	}
}

func TestWriteFileModes(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, WriteFile("a", []byte("new")))
	wantFile(t, "a", "new", 0o644)
	must(t, os.Chmod("a", 0o660))
	must(t, WriteFile("a", []byte("again")))
	wantFile(t, "a", "again", 0o660)
}

func TestWriteFileFollowsLinks(t *testing.T) {
	dir := t.TempDir()
	link := filepath.Join(dir, "link")
	must(t, os.Symlink("target", link))
	for _, text := range []string{"while the target is missing", "once it is there"} {
		must(t, WriteFile(link, []byte(text)))
		wantFile(t, filepath.Join(dir, "target"), text, 0o644)
	}
}

func TestWriteFileSaysWhyItFailed(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("locked", []byte("keep"), 0o444))
	must(t, os.Mkdir("folder", 0o755))
	for path, want := range map[string]string{
		"locked":       "read-only",
		"folder":       "is a folder",
		"nowhere/file": "the folder nowhere does not exist",
	} {
		if err := WriteFile(path, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", path, err, want)
		}
	}
	wantFile(t, "locked", "keep", 0o444)
}

func TestWriteAllWritesNothingIfOneWouldFail(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("a", []byte("old"), 0o600))
	must(t, os.Mkdir("folder", 0o755))
	if err := WriteAll([]File{{"a", []byte("new")}, {"folder", nil}}); err == nil {
		t.Error("a folder was written over")
	}
	wantFile(t, "a", "old", 0o600)
	must(t, WriteAll([]File{{"new/deep/b", []byte("b")}}))
	wantFile(t, "new/deep/b", "b", 0o644)
}

// wantNames fails unless the current folder holds just these.
func wantNames(t *testing.T, names ...string) {
	t.Helper()
	got, err := filepath.Glob("*")
	must(t, err)
	if !slices.Equal(got, names) {
		t.Errorf("the folder holds %q, want %q", got, names)
	}
}

var errRefused = errors.New("refused")

// refuseRename makes moves onto one name fail: for good, or as Windows does while it is open elsewhere.
func refuseRename(t *testing.T, name string, openElsewhere bool) {
	realRename, realInUse := rename, inUse
	t.Cleanup(func() { rename, inUse = realRename, realInUse })
	rename = func(source, target string) error {
		if filepath.Base(target) == name {
			return errRefused
		}
		return realRename(source, target)
	}
	inUse = func(err error) bool { return openElsewhere && errors.Is(err, errRefused) }
}

func TestWriteAllUndoesTheFirstFilesWhenTheLastFails(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("a", []byte("old"), 0o600))
	refuseRename(t, "z", false)
	err := WriteAll([]File{{"a", []byte("new")}, {"b", nil}, {"new/deep/c", nil}, {"z", nil}})
	if !errors.Is(err, errRefused) {
		t.Errorf("got %v", err)
	}
	wantFile(t, "a", "old", 0o600)
	wantNames(t, "a")
}

func TestWriteFileWhileAnotherProgramHasItOpen(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("a", []byte("old and long"), 0o600))
	refuseRename(t, "a", true)
	must(t, WriteFile("a", []byte("new")))
	wantFile(t, "a", "new", 0o600)
	wantNames(t, "a")
}

func TestOverlap(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	must(t, os.Mkdir("art", 0o755))
	must(t, os.WriteFile("art/candle.png", nil, 0o644))
	must(t, os.Symlink("art", "linked"))
	must(t, os.Symlink(filepath.Join("art", "candle.png"), "alias.png"))
	for output, want := range map[string]bool{
		"art/candle.png": true, "art/Candle.PNG": true, "linked/CANDLE.png": true, "alias.png": true,
		filepath.Join(dir, "art", "candle.png"): true, "candle.png": false, "art/candle2.png": false,
	} {
		if got := Overlap([]string{"other.png", output}, []string{"missing.png", "art/candle.png"}); (got == output) != want || (got == "") == want {
			t.Errorf("%s: got %q", output, got)
		}
	}
}
