// Package webbuild builds programs for the browser as static files, and serves them.
package webbuild

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	_ "embed"
	"errors"
	"fmt"
	"html/template"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// App is a main package, and the folder of the site that it goes in.
type App struct {
	Title, Package, Folder string
}

const module = "github.com/chirashi-fx/chirashi"

// The programs on the project's site.
var (
	Editor = App{Title: "chirashi", Package: module + "/web"}
	Puzzle = App{Title: "Liftoff", Package: module + "/examples/puzzle", Folder: "puzzle"}
	Arena  = App{Title: "Arena", Package: module + "/examples/arena", Folder: "arena"}
)

var (
	//go:embed page.html
	pageSource string
	page       = template.Must(template.New("page").Parse(pageSource))
	//go:embed loader.js
	loader []byte
)

// Build writes the app under the site's root folder, and returns its program's size with gzip. It needs the go command,
// and a working directory inside the module.
func (a App) Build(root string) (gzipped int, err error) {
	dir := filepath.Join(root, a.Folder)
	path := filepath.Join(dir, "main.wasm")
	build := exec.Command("go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", path, a.Package)
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if out, err := build.CombinedOutput(); err != nil {
		return 0, fmt.Errorf("building %s: %w\n%s", a.Package, err, out)
	}
	program, err := os.ReadFile(path)
	if err != nil {
		return 0, err
	}
	glue, err := goGlue()
	if err != nil {
		return 0, err
	}
	// The hash in the page's links stops a cache from pairing files of two builds.
	hash := sha256.Sum256(bytes.Join([][]byte{program, glue, loader}, nil))
	var index bytes.Buffer
	err = page.Execute(&index, struct {
		Title, Hash string
		Size        int
	}{a.Title, fmt.Sprintf("%x", hash[:6]), len(program)})

	packed := compress(program)
	for name, data := range map[string][]byte{"index.html": index.Bytes(), "loader.js": loader, "wasm_exec.js": glue, "main.wasm.gz": packed} {
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, name), data, 0o644))
	}
	return len(packed), err
}

// goGlue returns the JavaScript that this toolchain's programs need.
func goGlue() ([]byte, error) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
}

func compress(data []byte) []byte {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // only an unknown level fails
	w.Write(data)                                              // a Buffer never fails
	w.Close()
	return packed.Bytes()
}

// Browser returns the program that tests of the site run, or "" if there is none: $CHIRASHI_BROWSER, or else Chromium
// or Chrome.
func Browser() string {
	for _, name := range []string{
		os.Getenv("CHIRASHI_BROWSER"), "google-chrome", "chromium", "chromium-browser",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
		`C:\Program Files\Google\Chrome\Application\chrome.exe`,
	} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}
