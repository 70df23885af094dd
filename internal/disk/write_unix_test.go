//go:build unix

package disk

import (
	"io/fs"
	"os"
	"syscall"
	"testing"
)

// The other tests expect the usual umask.
func TestMain(m *testing.M) {
	syscall.Umask(0o022)
	m.Run()
}

func TestNewFilesAndFoldersFollowTheUmask(t *testing.T) {
	for _, umask := range []fs.FileMode{0o077, 0o002} {
		t.Chdir(t.TempDir())
		usual := syscall.Umask(int(umask))
		err := WriteAll([]File{{"new/a", []byte("a")}})
		syscall.Umask(usual)
		must(t, err)
		wantFile(t, "new/a", "a", 0o666&^umask)
		info, err := os.Stat("new")
		must(t, err)
		if got, want := info.Mode().Perm(), 0o777&^umask; got != want {
			t.Errorf("the folder has mode %v, want %v", got, want)
		}
	}
}

// A limit on the size of files stands in for a full disk.
func TestWriteAllOnAFullDiskChangesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, WriteAll([]File{{"a.png", []byte("old")}, {"a.json", []byte("old")}}))
	var usual syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: usual.Max}))
	err := WriteAll([]File{{"a.png", []byte("new")}, {"a.json", make([]byte, 2<<20)}})
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))
	if err == nil {
		t.Error("there was no error")
	}
	wantFile(t, "a.png", "old", 0o644)
	wantFile(t, "a.json", "old", 0o644)
	wantNames(t, "a.json", "a.png")
}
