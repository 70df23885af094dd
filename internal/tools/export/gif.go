package export

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"slices"
)

// gifEncoder holds every frame, since the palette is fitted to all of them.
type gifEncoder struct {
	job    *job
	frames []*image.NRGBA
}

func (e *gifEncoder) add(frame *image.NRGBA) error {
	e.frames = append(e.frames, frame)
	return nil
}

func (e *gifEncoder) finish() ([]File, error) {
	j := e.job
	if slices.ContainsFunc(e.frames, hasSoftEdges) {
		j.warnf("a GIF has no partial transparency, so soft edges are stippled; an APNG keeps them")
	}
	data, err := encodeGIF(e.frames, j.FPS, func(done float64) error { return j.report(encoding.at(done)) })
	return []File{{j.Name + ".gif", data}}, err
}

func hasSoftEdges(frame *image.NRGBA) bool {
	for p := range slices.Chunk(frame.Pix, 4) {
		if p[3] != 0 && p[3] != 255 {
			return true
		}
	}
	return false
}

// EncodeGIF makes an endless GIF of one or more frames of one size, with a palette fitted to them.
func EncodeGIF(frames []*image.NRGBA, fps float64) ([]byte, error) {
	return encodeGIF(frames, fps, func(float64) error { return nil })
}

func encodeGIF(frames []*image.NRGBA, fps float64, report func(done float64) error) ([]byte, error) {
	p := fitPalette(frames)
	size := frames[0].Rect.Size()
	opaque := !slices.ContainsFunc(frames, func(f *image.NRGBA) bool { return !f.Opaque() })
	anim := gif.GIF{Config: image.Config{ColorModel: p.colors, Width: size.X, Height: size.Y}}
	var previous *image.Paletted
	for i, frame := range frames {
		current := p.quantize(frame)
		stored, disposal := current, byte(gif.DisposalBackground)
		if opaque {
			stored, disposal = changes(previous, current), gif.DisposalNone
		}
		previous = current
		anim.Image = append(anim.Image, stored)
		anim.Disposal = append(anim.Disposal, disposal)
		anim.Delay = append(anim.Delay, frameDelay(i, fps, 100))
		if err := report(float64(i) / float64(len(frames))); err != nil {
			return nil, err
		}
	}
	var buf bytes.Buffer
	err := gif.EncodeAll(&buf, &anim)
	return buf.Bytes(), err
}

// changes returns the part of current that differs from previous.
func changes(previous, current *image.Paletted) *image.Paletted {
	if previous == nil {
		return current
	}
	var changed image.Rectangle
	for i, index := range current.Pix {
		if index != previous.Pix[i] {
			x, y := i%current.Stride, i/current.Stride
			changed = changed.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	if changed.Empty() {
		changed = image.Rect(0, 0, 1, 1)
	}
	return current.SubImage(changed).(*image.Paletted)
}

// bayer is an ordered dither. Unlike error diffusion, it holds still from frame to frame.
var bayer = [4][4]int{{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}

func (p *palette) quantize(frame *image.NRGBA) *image.Paletted {
	size := frame.Rect.Size()
	out := image.NewPaletted(image.Rectangle{Max: size}, p.colors)
	for y := range size.Y {
		for x := range size.X {
			pixel, threshold := frame.Pix[y*frame.Stride+4*x:], bayer[y%4][x%4]
			if int(pixel[3]) >= 16*threshold+8 {
				out.Pix[y*out.Stride+x] = p.index(color.RGBA{pixel[0], pixel[1], pixel[2], 255}, threshold)
			}
		}
	}
	return out
}
