// Package backend joins editor/ui to Ebitengine: it reads a frame's input and draws its triangles.
package backend

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/chirashi-fx/chirashi/editor/ui"
)

// keepFrames is how long the texture of a picture that is no longer shown stays on the GPU.
const keepFrames = 300

// Renderer draws frames. The zero value is ready.
type Renderer struct {
	source   *image.Alpha
	atlas    *ebiten.Image
	textures map[image.Image]*texture
	vertices []ebiten.Vertex
	frame    int
}

type texture struct {
	image *ebiten.Image
	used  int
}

// Draw draws a frame, calling paint for each of its surfaces with the part of the screen to fill.
func (r *Renderer) Draw(screen *ebiten.Image, frame *ui.Frame, paint func(surface string, dst *ebiten.Image)) {
	r.frame++
	r.uploadAtlas(frame)
	for i := range frame.Commands {
		cmd := &frame.Commands[i]
		if !cmd.Clip.Overlaps(screen.Bounds()) {
			continue
		}
		dst := screen.SubImage(cmd.Clip).(*ebiten.Image)
		switch {
		case cmd.Surface != "":
			paint(cmd.Surface, dst)
		case cmd.Picture != nil:
			dst.DrawTriangles32(r.convert(cmd.Vertices), cmd.Indices, r.Texture(cmd.Picture), &ebiten.DrawTrianglesOptions{Filter: filterFor(cmd)})
		default:
			dst.DrawTriangles32(r.convert(cmd.Vertices), cmd.Indices, r.atlas, nil)
		}
	}
	for picture, t := range r.textures {
		if r.frame-t.used > keepFrames {
			t.image.Deallocate()
			delete(r.textures, picture)
		}
	}
}

// filterFor keeps the pixels of a picture sharp if it is much magnified.
func filterFor(cmd *ui.Command) ebiten.Filter {
	const much = 1.5
	if len(cmd.Vertices) < 4 {
		return ebiten.FilterLinear
	}
	a, b := cmd.Vertices[0], cmd.Vertices[0]
	for _, v := range cmd.Vertices[1:4] {
		b.X, b.U = max(b.X, v.X), max(b.U, v.U)
	}
	if b.X-a.X >= much*(b.U-a.U) {
		return ebiten.FilterPixelated
	}
	return ebiten.FilterLinear
}

// Texture returns a picture's copy on the GPU, which lasts while it is asked for.
func (r *Renderer) Texture(picture image.Image) *ebiten.Image {
	t := r.textures[picture]
	if t == nil {
		if r.textures == nil {
			r.textures = map[image.Image]*texture{}
		}
		t = &texture{image: ebiten.NewImageFromImage(picture)}
		r.textures[picture] = t
	}
	t.used = r.frame
	return t.image
}

func (r *Renderer) convert(vertices []ui.Vertex) []ebiten.Vertex {
	if cap(r.vertices) < len(vertices) {
		r.vertices = make([]ebiten.Vertex, 2*len(vertices))
	}
	out := r.vertices[:len(vertices)]
	for i, v := range vertices {
		o := &out[i]
		o.DstX, o.DstY, o.SrcX, o.SrcY = v.X, v.Y, v.U, v.V
		o.ColorR, o.ColorG = float32(v.Color.R)/255, float32(v.Color.G)/255
		o.ColorB, o.ColorA = float32(v.Color.B)/255, float32(v.Color.A)/255
	}
	return out
}

func (r *Renderer) uploadAtlas(frame *ui.Frame) {
	dirty := *frame.AtlasDirty
	if r.source != frame.Atlas {
		if r.atlas != nil {
			r.atlas.Deallocate()
		}
		r.source, dirty = frame.Atlas, frame.Atlas.Rect
		r.atlas = ebiten.NewImage(dirty.Dx(), dirty.Dy())
	}
	if dirty.Empty() {
		return
	}
	pixels := make([]byte, 0, 4*dirty.Dx()*dirty.Dy())
	for y := dirty.Min.Y; y < dirty.Max.Y; y++ {
		for _, a := range r.source.Pix[r.source.PixOffset(dirty.Min.X, y):][:dirty.Dx()] {
			pixels = append(pixels, a, a, a, a)
		}
	}
	r.atlas.SubImage(dirty).(*ebiten.Image).WritePixels(pixels)
	*frame.AtlasDirty = image.Rectangle{}
}
