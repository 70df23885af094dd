// Gallery regenerates docs/gallery.md, its pictures and the README's animation from the presets.
// Run it in the repository's root:
//
//	go run ./internal/dev/gallery
package main

import (
	"bytes"
	"context"
	"fmt"
	"image/color"
	"image/jpeg"
	"log"
	"os"
	"path/filepath"

	"github.com/chirashi-fx/chirashi/internal/disk"
	"github.com/chirashi-fx/chirashi/internal/tools/export"
	"github.com/chirashi-fx/chirashi/presets"
	"github.com/chirashi-fx/chirashi/runtime"
)

// Paths within docs.
const (
	pageFile      = "gallery.md"
	pictureFolder = "images/gallery"
	heroFile      = "images/hero.gif"
)

const pictureWidth, pictureHeight = 400, 300

// backdrop is named, since pixel art would otherwise be exported on nothing.
var backdrop = color.RGBA{0x1a, 0x1b, 0x20, 0xff}

func main() {
	log.SetFlags(0)
	if err := generate(context.Background(), "docs"); err != nil {
		log.Fatal("gallery: ", err)
	}
}

// generate renders everything before it writes anything, so that a bad preset changes nothing.
func generate(ctx context.Context, docs string) error {
	if _, err := os.Stat(docs); err != nil {
		return fmt.Errorf("run this in the repository's root: %w", err)
	}
	files, err := render(ctx)
	if err != nil {
		return err
	}
	folder := filepath.Join(docs, pictureFolder)
	if err := os.RemoveAll(folder); err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for name, data := range files {
		if err := disk.WriteFile(filepath.Join(docs, name), data); err != nil {
			return err
		}
	}
	return nil
}

func render(ctx context.Context) (files map[string][]byte, err error) {
	files = map[string][]byte{}
	files[pageFile], err = page()
	if err != nil {
		return nil, err
	}
	for _, section := range sections {
		for _, shot := range section.shots {
			files[shot.file()], err = shot.picture(ctx)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", shot.preset, err)
			}
		}
	}
	files[heroFile], err = hero(ctx)
	return files, err
}

func load(preset string) (*runtime.Effect, error) {
	return runtime.Load(presets.FS, preset+".yaml")
}

func (s shot) file() string { return pictureFolder + "/" + s.preset + ".jpg" }

func (s shot) picture(ctx context.Context) ([]byte, error) {
	fx, err := load(s.preset)
	if err != nil {
		return nil, err
	}
	opts := export.Options{Width: pictureWidth, Height: pictureHeight, Fit: true, Background: backdrop}
	if s.tick != fullest {
		opts.Tick = &s.tick
	}
	img, err := export.Picture(ctx, fx, opts)
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	err = jpeg.Encode(&file, img, &jpeg.Options{Quality: 88})
	return file.Bytes(), err
}
