package main

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/chirashi-fx/chirashi/internal/tools/export"
)

// The README's animation is a night scene that loops.
const (
	heroWidth, heroHeight = 800, 340
	heroSeconds, heroFPS  = 3, 20
)

// An actor is a preset placed in the scene.
type actor struct {
	preset string
	x, y   int
	scale  float64
	cue    float64 // seconds into the loop at which its clip starts
	seed   uint64
}

// The casts are listed back to front, one behind the hills and one before them.
var (
	skyCast = []actor{
		{"shooting-stars", 400, 130, 1.55, 0, 1},
		{"firework", 300, 185, 0.7, 0.1, 3},
	}
	groundCast = []actor{
		{"portal", 66, 228, 0.66, 0, 1},
		{"cel-fire", 166, 296, 0.55, 0, 1},
		{"fountain", 280, 298, 0.38, 0, 1},
		{"power-aura", 412, 306, 0.58, 0, 1},
		{"anime-slash", 530, 246, 0.55, 0.3, 1},
		{"damage-number", 552, 206, 0.7, 0.4, 1},
		{"comic-pow", 545, 236, 0.6, 1.9, 1},
		{"chain-lightning", 430, 120, 0.9, 1.2, 1},
		{"lightning", 705, 302, 1.05, 2.8, 1},
		{"explosion", 705, 254, 0.6, 0.1, 1},
		{"cartoon-puff", 705, 260, 0.6, 1.9, 1},
	}
)

var (
	sky    = color.RGBA{0x0c, 0x0f, 0x20, 0xff}
	hills  = color.RGBA{0x15, 0x1a, 0x30, 0xff}
	ground = color.RGBA{0x09, 0x0a, 0x13, 0xff}
)

func hero(ctx context.Context) ([]byte, error) {
	frames := make([]*image.NRGBA, heroSeconds*heroFPS)
	for i := range frames {
		frames[i] = image.NewNRGBA(image.Rect(0, 0, heroWidth, heroHeight))
		draw.Draw(frames[i], frames[i].Rect, image.NewUniform(sky), image.Point{}, draw.Src)
	}
	if err := perform(ctx, frames, skyCast); err != nil {
		return nil, err
	}
	land := landscape()
	for _, frame := range frames {
		draw.Draw(frame, frame.Rect, land, image.Point{}, draw.Over)
	}
	if err := perform(ctx, frames, groundCast); err != nil {
		return nil, err
	}
	return export.EncodeGIF(frames, heroFPS)
}

// perform lays each actor's clip over the frames. What runs past the end wraps to the start.
func perform(ctx context.Context, frames []*image.NRGBA, cast []actor) error {
	const side = 800 // of a clip, whose centre is the effect's origin
	for _, a := range cast {
		fx, err := load(a.preset)
		if err != nil {
			return err
		}
		opts := export.Options{Width: side, Height: side, Scale: a.scale, Length: heroSeconds, FPS: heroFPS, Seed: a.seed}
		next := int(math.Round(a.cue * heroFPS))
		err = export.Animate(ctx, fx, opts, func(clip *image.NRGBA) error {
			place := clip.Rect.Add(image.Pt(a.x-side/2, a.y-side/2))
			draw.Draw(frames[next%len(frames)], place, clip, image.Point{}, draw.Over)
			next++
			return nil
		})
		if err != nil {
			return fmt.Errorf("%s: %w", a.preset, err)
		}
	}
	return nil
}

// landscape is two ridges in flat colours, which cost a GIF almost nothing.
func landscape() *image.RGBA {
	land := image.NewRGBA(image.Rect(0, 0, heroWidth, heroHeight))
	for col := range heroWidth {
		x := float64(col)
		fillBelow(land, col, 228+20*math.Sin(x/83+1)+9*math.Sin(x/37)+3*math.Sin(x/13), hills)
		fillBelow(land, col, 274+5*math.Sin(x/120), ground)
	}
	return land
}

// fillBelow paints a column from top down, with its first pixel antialiased.
func fillBelow(img *image.RGBA, col int, top float64, c color.Color) {
	row, fraction := math.Modf(top)
	paint, cover := image.NewUniform(c), image.NewUniform(color.Alpha{A: uint8(255 * (1 - fraction))})
	draw.DrawMask(img, image.Rect(col, int(row), col+1, heroHeight), paint, image.Point{}, cover, image.Point{}, draw.Over)
	draw.Draw(img, image.Rect(col, int(row)+1, col+1, heroHeight), paint, image.Point{}, draw.Src)
}
