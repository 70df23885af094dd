package ui

import (
	"image"
	"math"
	"slices"
)

// Frame is what to show: triangles in device pixels, to be drawn in the order of Commands.
type Frame struct {
	Commands []Command
	// Atlas holds the coverage of glyphs, icons and corners. AtlasDirty is the part that has
	// changed; whoever uploads it sets it back to empty.
	Atlas      *image.Alpha
	AtlasDirty *image.Rectangle
	Cursor     Cursor
	// Caret is where the input method should compose, in device pixels; empty when nothing is being typed.
	Caret image.Rectangle
	// Refused says why something typed in this frame was not taken as it was.
	Refused string
	// Changed reports whether the picture differs from the frame before, surfaces aside.
	Changed bool
}

// Command is a run of triangles, or a surface for the application to paint.
type Command struct {
	Clip     image.Rectangle
	Picture  image.Image // the texture; nil for the atlas
	Surface  string      // when set, the application paints Clip itself
	Vertices []Vertex
	Indices  []uint32
}

// Vertex is a corner of a triangle, with a texture position in texels.
type Vertex struct {
	X, Y, U, V float32
	Color      Color
}

// Things on a higher layer cover those on a lower one, whatever order they are built in.
const (
	layerBase = iota
	layerDialog
	layerPopup   // and one more for each popup inside it
	layerTooltip = layerPopup + 4
)

type canvas struct {
	lists  [2][layerTooltip + 1][]Command // this frame's and the last one's, in turn
	turn   int
	layer  int
	clip   Rect
	scroll *scrollState // of the innermost Scroll
	frame  Frame
	shown  []Command
}

func (c *Context) beginCanvas() {
	c.turn ^= 1
	for i, list := range c.lists[c.turn] {
		c.lists[c.turn][i] = list[:0]
	}
	c.layer, c.clip = layerBase, c.Window()
	c.frame.Caret, c.frame.Refused = image.Rectangle{}, ""
}

func (c *Context) endCanvas() *Frame {
	f := &c.frame
	f.Commands, c.shown = c.shown[:0], f.Commands
	for _, list := range c.lists[c.turn] {
		f.Commands = append(f.Commands, list...)
	}
	f.Changed = f.Atlas != c.atlas.image || !slices.EqualFunc(f.Commands, c.shown, func(a, b Command) bool {
		return a.Clip == b.Clip && a.Picture == b.Picture && a.Surface == b.Surface && slices.Equal(a.Vertices, b.Vertices)
	})
	f.Atlas, f.AtlasDirty, f.Cursor = c.atlas.image, &c.atlas.dirty, c.cursor
	return f
}

// command returns the command that triangles with this texture join, reusing old buffers.
func (c *Context) command(picture image.Image, surface string) *Command {
	list, clip := &c.lists[c.turn][c.layer], c.Pixels(c.clip)
	n := len(*list)
	if n > 0 {
		if last := &(*list)[n-1]; last.Clip == clip && last.Picture == picture && last.Surface == surface {
			return last
		}
	}
	*list = slices.Grow(*list, 1)[:n+1]
	cmd := &(*list)[n]
	*cmd = Command{clip, picture, surface, cmd.Vertices[:0], cmd.Indices[:0]}
	return cmd
}

// quad adds four corners, in the order of a Z.
func (cmd *Command) quad(a, b, c, d Vertex) {
	n := uint32(len(cmd.Vertices))
	cmd.Vertices = append(cmd.Vertices, a, b, c, d)
	cmd.Indices = append(cmd.Indices, n, n+1, n+2, n+1, n+3, n+2)
}

func (cmd *Command) blit(dst, src image.Rectangle, col Color) {
	x0, y0, x1, y1 := float32(dst.Min.X), float32(dst.Min.Y), float32(dst.Max.X), float32(dst.Max.Y)
	u0, v0, u1, v1 := float32(src.Min.X), float32(src.Min.Y), float32(src.Max.X), float32(src.Max.Y)
	cmd.quad(Vertex{x0, y0, u0, v0, col}, Vertex{x1, y0, u1, v0, col}, Vertex{x0, y1, u0, v1, col}, Vertex{x1, y1, u1, v1, col})
}

// Pixels returns r snapped to device pixels.
func (c *Context) Pixels(r Rect) image.Rectangle {
	return image.Rectangle{image.Pt(c.px(r.X), c.px(r.Y)), image.Pt(c.px(r.Right()), c.px(r.Bottom()))}
}

func (c *Context) px(v float64) int { return int(math.Floor(v*c.Input.Scale + 0.5)) }

// Visible reports whether any of r can be seen.
func (c *Context) Visible(r Rect) bool { return !r.Intersect(c.clip).Empty() }

// Clip builds widgets that are cut off outside r.
func (c *Context) Clip(r Rect, build func()) {
	outer := c.clip
	c.clip = r.Intersect(outer)
	build()
	c.clip = outer
}

// onLayer builds widgets over others, free of the clip, scrolling and disabling around them.
func (c *Context) onLayer(layer int, build func()) {
	outer, clip, scroll, disabled := c.layer, c.clip, c.scroll, c.disabled
	c.layer, c.clip, c.scroll, c.disabled = min(layer, layerTooltip), c.Window(), nil, false
	build()
	c.layer, c.clip, c.scroll, c.disabled = outer, clip, scroll, disabled
}

// Surface leaves r for the application to paint, under whatever is drawn next.
func (c *Context) Surface(name string, r Rect) {
	if c.Visible(r) {
		c.Clip(r, func() { c.command(nil, name) })
	}
}

// Picture draws img as large as fits in r. It must be a pointer, and its pixels must not change.
func (c *Context) Picture(r Rect, img image.Image) {
	size := img.Bounds().Size()
	if !c.Visible(r) || size.X == 0 || size.Y == 0 {
		return
	}
	c.command(img, "").blit(c.Pixels(r.Fit(size)), image.Rectangle{Max: size}, White)
}
