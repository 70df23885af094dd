package release

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// documents returns the manual, with the pictures that it shows.
func documents(source string) (files []file, err error) {
	checkout := os.DirFS(source)
	for _, top := range []string{"README.md", "LICENSE", "chirashi.schema.json", "docs"} {
		err := fs.WalkDir(checkout, top, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			data, err := fs.ReadFile(checkout, name)
			files = append(files, file{name: name, mode: 0o644, data: data})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)[^.]*(\.txt|\.md)?$`)

// notices gathers the licences of the modules in the program, which ask to be passed on with it.
func (t Target) notices(source string) (file, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
	listing, err := t.goCommand(source, "list", "-deps", "-f", format, "./cmd/chirashi")
	if err != nil {
		return file{}, err
	}
	var text bytes.Buffer
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(listing))) {
		module, dir, _ := strings.Cut(strings.TrimSpace(line), "\t")
		entries, _ := os.ReadDir(dir)
		for _, entry := range entries {
			fontLicences := strings.Contains(module, "/bitmapfont/") && entry.Name() == "README.md"
			if entry.IsDir() || !licenceName.MatchString(entry.Name()) && !fontLicences {
				continue
			}
			licence, err := os.ReadFile(filepath.Join(dir, entry.Name()))
			if err != nil {
				return file{}, err
			}
			fmt.Fprintf(&text, "==== %s: %s\n\n%s\n\n", module, entry.Name(), licence)
		}
	}
	return file{name: "THIRD_PARTY_LICENSES.txt", mode: 0o644, data: text.Bytes()}, nil
}
