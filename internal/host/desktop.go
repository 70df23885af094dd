//go:build !js

package host

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/atotto/clipboard"

	"github.com/chirashi-fx/chirashi/internal/disk"
)

type desktop struct {
	*watcher
	*recovery
	config string
}

// New returns the host of this computer. It keeps settings and unsaved work in the folder that CHIRASHI_CONFIG_DIR
// names, or else in "chirashi" under the user's configuration folder.
func New() (Host, error) {
	config := os.Getenv("CHIRASHI_CONFIG_DIR")
	if config == "" {
		dir, err := os.UserConfigDir()
		if err != nil {
			return nil, fmt.Errorf("no place for settings; set CHIRASHI_CONFIG_DIR: %w", err)
		}
		config = filepath.Join(dir, "chirashi")
	}
	return &desktop{watcher: &watcher{}, recovery: newRecovery(filepath.Join(config, "recovery")), config: config}, nil
}

// maxRead is more than any effect or image needs, and stops a video picked by mistake from filling memory.
const maxRead = 256 << 20

func (*desktop) ReadFile(path string) ([]byte, error) {
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not a file", path)
	case info.Size() > maxRead:
		return nil, fmt.Errorf("%s is too large to be an effect or an image", path)
	}
	return os.ReadFile(path)
}

func (*desktop) WriteAll(files []File) error { return disk.WriteAll(files) }

func (*desktop) ReadDir(dir string) ([]Entry, error) {
	entries, err := entriesOf(os.DirFS(filepath.Clean(dir)), ".")
	if err != nil {
		return nil, fmt.Errorf("cannot list %s: %w", dir, disk.Cause(err))
	}
	return entries, nil
}

func (*desktop) Exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func (*desktop) Root(path string) (fs.FS, string, error) { return disk.Root(path) }

func (d *desktop) Places() (places []Place) {
	offer := func(name, path string) {
		if d.Exists(path) {
			places = append(places, Place{Name: name, Path: path})
		}
	}
	if dir, err := os.Getwd(); err == nil && !startedByClick(dir) {
		offer("This folder", dir)
	}
	if home, err := os.UserHomeDir(); err == nil {
		offer("Documents", filepath.Join(home, "Documents"))
		offer("Home", home)
		for _, name := range []string{"Desktop", "Downloads"} {
			offer(name, filepath.Join(home, name))
		}
	}
	if runtime.GOOS != "windows" {
		return append(places, Place{Name: "Computer", Path: "/"})
	}
	for drive := 'C'; drive <= 'Z'; drive++ {
		offer(string(drive)+":", string(drive)+`:\`)
	}
	return places
}

// startedByClick reports whether the working folder is one that a file manager gives a program, and so no place for
// the user's files: the program's own, the root on macOS, or the system's on Windows.
func startedByClick(dir string) bool {
	program, _ := os.Executable()
	here, _ := os.Stat(dir)
	return slices.ContainsFunc([]string{filepath.Dir(program), "/", filepath.Join(os.Getenv("SystemRoot"), "System32")}, func(other string) bool {
		there, err := os.Stat(other)
		return err == nil && os.SameFile(here, there)
	})
}

var errNoClipboard = errors.New("the clipboard needs xclip, xsel or wl-clipboard; install one and start the editor again")

func (*desktop) Copy(text string) error {
	if clipboard.Unsupported {
		return errNoClipboard
	}
	if err := clipboard.WriteAll(text); err != nil {
		return fmt.Errorf("cannot copy to the clipboard: %w", err)
	}
	return nil
}

func (*desktop) Paste() (string, error) {
	if clipboard.Unsupported {
		return "", errNoClipboard
	}
	text, err := clipboard.ReadAll()
	if err != nil {
		return "", fmt.Errorf("the clipboard holds no text (%w)", err)
	}
	return text, nil
}

func (d *desktop) Load(key string) []byte {
	data, _ := os.ReadFile(filepath.Join(d.config, key+".json"))
	return data
}

func (d *desktop) Store(key string, data []byte) error {
	return d.WriteAll([]File{{Path: filepath.Join(d.config, key+".json"), Data: data}})
}

func (*desktop) Transfer() Transfer { return nil }

func (d *desktop) Close() error {
	d.recovery.close()
	return d.watcher.close()
}
