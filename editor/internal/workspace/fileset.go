package workspace

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/internal/asset"
	"github.com/chirashi-fx/chirashi/internal/host"
	"github.com/chirashi-fx/chirashi/internal/tools/importer"
)

// The most that one drop, upload or archive may hold.
const maxSetBytes, maxSetFiles = 64 << 20, 1000

func isEffect(path string) bool { return HasType(path, EffectTypes) || importer.Handles(path) }

func pathsOf(files []host.File) []string {
	paths := make([]string, len(files))
	for i, f := range files {
		paths[i] = f.Path
	}
	return paths
}

// readFrom returns a function that reads a file of a set. One that came with no folder is found under any.
func readFrom(files []host.File) func(name string) ([]byte, error) {
	return func(name string) ([]byte, error) {
		for _, wanted := range []string{name, path.Base(name)} {
			if i := slices.Index(pathsOf(files), wanted); i >= 0 {
				return files[i].Data, nil
			}
		}
		return nil, fs.ErrNotExist
	}
}

// namesInSet lists the files that one effect of a set needs, by paths like its own.
func namesInSet(effect string, read func(string) ([]byte, error)) []string {
	join := func(name string) string { return path.Join(path.Dir(filepath.ToSlash(effect)), name) }
	text, _ := read(effect)
	names := namedFiles(document.New(effect, text, nil), func(name string) ([]byte, error) { return read(join(name)) })
	for i, name := range names {
		names[i] = join(name)
	}
	return names
}

// mainFile returns the file that a set is about: an effect that no other one uses, if it has any.
func mainFile(paths []string, read func(string) ([]byte, error)) string {
	used := map[string]bool{}
	for _, effect := range paths {
		if HasType(effect, yamlTypes) {
			for _, name := range namesInSet(effect, read) {
				used[name], used[path.Base(name)] = true, true
			}
		}
	}
	rank := func(file string) int {
		return slices.Index([]bool{
			HasType(file, yamlTypes) && !used[filepath.ToSlash(file)], HasType(file, yamlTypes), importer.Handles(file),
			HasType(file, EffectTypes), HasType(file, ImageTypes), HasType(file, shaderTypes), true,
		}, true)
	}
	return slices.MinFunc(paths, func(a, b string) int { return cmp.Or(rank(a)-rank(b), strings.Compare(a, b)) })
}

// unpackArchives puts the files of each zip in its place.
func unpackArchives(files []host.File) (unpacked []host.File, err error) {
	for _, file := range files {
		if !HasType(file.Path, []string{".zip"}) {
			unpacked = append(unpacked, file)
			continue
		}
		var inside []host.File
		archive, err := zip.NewReader(bytes.NewReader(file.Data), int64(len(file.Data)))
		if err == nil {
			inside, err = readTree(archive)
		}
		if err != nil {
			return nil, fmt.Errorf("cannot open %s: %w", file.Path, err)
		}
		unpacked = append(unpacked, inside...)
	}
	return unpacked, nil
}

// readTree reads all the files of fsys, but for the hidden ones that file managers leave.
func readTree(fsys fs.FS) (files []host.File, err error) {
	room := int64(maxSetBytes)
	var readFolder func(dir string) error
	readFolder = func(dir string) error {
		entries, err := fs.ReadDir(fsys, dir)
		for i := 0; err == nil && i < len(entries); i++ {
			file := host.File{Path: path.Join(dir, entries[i].Name())}
			switch {
			case strings.HasPrefix(entries[i].Name(), "."):
			case entries[i].IsDir():
				err = readFolder(file.Path)
			default:
				file.Data, err = asset.Read(fsys, file.Path, room)
				files, room = append(files, file), room-int64(len(file.Data))
			}
			if room < 0 || len(files) > maxSetFiles {
				return fmt.Errorf("that is more than %d MiB or %d files at once", maxSetBytes>>20, maxSetFiles)
			}
		}
		return err
	}
	err = readFolder(".")
	return files, err
}
