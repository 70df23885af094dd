package export

import (
	"bytes"
	"image"
	"slices"
	"strings"

	"golang.org/x/image/draw"

	"github.com/chirashi-fx/chirashi/runtime"
)

// Painter draws a world over what dst holds.
type Painter func(world *runtime.World, dst *image.RGBA, opts *runtime.DrawOptions)

// camera draws a stage through a view.
type camera struct {
	view  view        // the one drawn through, which for a blocky view is at scale 1
	size  image.Point // of a frame
	zoom  int         // how much frames are enlarged after drawing
	paint Painter
	// ground is what is under the effect. It is nil for transparent frames.
	ground   *image.RGBA
	scratch  *image.RGBA
	sawLight bool // whether any frame has differed from the ground
}

// newCamera returns a camera for transparent frames.
func (j *job) newCamera(v view) *camera {
	c := &camera{view: v, size: v.size, zoom: 1, paint: j.Painter}
	if v.blocky {
		c.zoom = int(v.scale)
		small := v.size.Add(image.Pt(c.zoom-1, c.zoom-1)).Div(c.zoom)
		c.view = view{size: small, scale: 1, originX: v.originX / v.scale, originY: v.originY / v.scale}
	}
	if c.paint == nil {
		c.paint = (*runtime.World).Rasterize
	}
	c.scratch = image.NewRGBA(image.Rectangle{Max: c.view.size})
	return c
}

// shoot returns a new frame, with premultiplied alpha.
func (c *camera) shoot(s *stage) *image.RGBA {
	frame := image.NewRGBA(c.scratch.Rect)
	if c.ground != nil {
		c.drawOver(s, frame, c.ground)
		c.sawLight = c.sawLight || !bytes.Equal(frame.Pix, c.ground.Pix)
	} else {
		c.drawOver(s, frame, image.Black)
		c.drawOver(s, c.scratch, image.White)
		matte(frame, c.scratch)
		c.sawLight = c.sawLight || slices.Max(frame.Pix) > 0
	}
	return c.enlarge(frame)
}

// expose draws a frame only for the afterimage that it leaves.
func (c *camera) expose(s *stage) { c.drawOver(s, c.scratch, image.Black) }

func (c *camera) drawOver(s *stage, dst *image.RGBA, ground image.Image) {
	draw.Draw(dst, dst.Rect, ground, image.Point{}, draw.Src)
	// On the opaque grounds that a transparent frame is made from, Overlay only leaves out distortion.
	opts := runtime.DrawOptions{Overlay: c.ground == nil}
	x, y := s.job.route.anchor(s.now)
	opts.GeoM.Translate(-x, -y)
	opts.GeoM.Scale(c.view.scale, c.view.scale)
	opts.GeoM.Translate(c.view.originX, c.view.originY)
	c.paint(s.world, dst, &opts)
}

func (c *camera) enlarge(small *image.RGBA) *image.RGBA {
	if c.zoom == 1 {
		return small
	}
	frame := image.NewRGBA(image.Rectangle{Max: c.size})
	draw.NearestNeighbor.Scale(frame, image.Rectangle{Max: small.Rect.Max.Mul(c.zoom)}, small, small.Rect, draw.Src, nil)
	return frame
}

// matte gives onBlack the alpha that explains how little it differs from the same picture on white.
// That holds for every blend mode. Added light, which covers nothing, gets the least alpha that can carry it.
func matte(onBlack, onWhite *image.RGBA) {
	for i := 0; i < len(onBlack.Pix); i += 4 {
		b, w := onBlack.Pix[i:i+4], onWhite.Pix[i:i+4]
		through := min(int(w[0])-int(b[0]), int(w[1])-int(b[1]), int(w[2])-int(b[2]))
		b[3] = uint8(255 - max(0, through))
	}
}

// straighten converts a frame to straight alpha, in place.
func (j *job) straighten(frame *image.RGBA) *image.NRGBA {
	for p := range slices.Chunk(frame.Pix, 4) {
		if alpha := int(p[3]); alpha != 0 && alpha != 255 {
			for c := range 3 {
				p[c] = uint8(min(255, (int(p[c])*255+alpha/2)/alpha))
			}
		}
	}
	img := &image.NRGBA{Pix: frame.Pix, Stride: frame.Stride, Rect: frame.Rect}
	if j.traits.cell == 0 { // pixel art is not filtered, and must have no colours beyond its palette
		bleed(img)
	}
	return img
}

// bleed gives clear pixels the colour of a visible neighbour. Left black, they would darken the edges
// in any engine that filters straight alpha.
func bleed(img *image.NRGBA) {
	size := img.Rect.Size()
	for y := range size.Y {
		for x := range size.X {
			source := img.Pix[img.PixOffset(x, y):][:4]
			if source[3] == 0 {
				continue
			}
			for ny := max(0, y-1); ny < min(size.Y, y+2); ny++ {
				for nx := max(0, x-1); nx < min(size.X, x+2); nx++ {
					if p := img.Pix[img.PixOffset(nx, ny):]; p[3] == 0 {
						copy(p, source[:3])
					}
				}
			}
		}
	}
}

// shoot draws the ticks through v and hands each frame on.
func (j *job) shoot(ticks []float64, v view, each func(s *stage, i int, frame *image.RGBA) error) error {
	cam := j.newCamera(v)
	if !j.transparent() {
		cam.ground = j.ground(cam.view)
	}
	err := j.play(ticks, shooting, cam.expose, func(s *stage, i int) error { return each(s, i, cam.shoot(s)) })
	if err == nil && !cam.sawLight {
		j.warnf("the picture is blank: at this time nothing is in view, or it does not show on this background")
		if triggers := j.fx.Triggers(); len(triggers) > 0 && j.Script.Steady() {
			j.warnf("no trigger was fired; the effect has %s", strings.Join(triggers, ", "))
		}
	}
	return err
}
