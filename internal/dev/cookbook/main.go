// Cookbook holds the recipes of docs/cookbook.md, and renders the page's pictures from them.
// Run it in the repository's root:
//
//	go run ./internal/dev/cookbook
package main

import (
	"bytes"
	"fmt"
	"image/jpeg"
	"log"
	"os"
	"path/filepath"

	"github.com/chirashi-fx/chirashi/internal/disk"
)

func main() {
	log.SetFlags(0)
	if err := generate("docs"); err != nil {
		log.Fatal("cookbook: ", err)
	}
}

func pictureFile(name string) string { return "images/cookbook/" + name + ".jpg" }

func generate(docs string) error {
	if _, err := os.Stat(docs); err != nil {
		return fmt.Errorf("run this in the repository's root: %w", err)
	}
	var files []disk.File
	for name, scene := range scenes {
		s := newStage()
		scene(s)
		var data bytes.Buffer
		if err := jpeg.Encode(&data, s.picture, &jpeg.Options{Quality: 85}); err != nil {
			return err
		}
		files = append(files, disk.File{Path: filepath.Join(docs, pictureFile(name)), Data: data.Bytes()})
	}
	return disk.WriteAll(files)
}
