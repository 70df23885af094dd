// Package sprite paints the particle images that need no file: the built-in ones, paths and text.
//
// The built-in ones are white or grey, so that a tint gives them their colour. Those with a heading point
// right, so that `align: velocity` turns them the way they travel; the heart stands upright.
// All but the square and the band are clear outside their inscribed circle, so they show no edge at any size
// and fit in one triangle.
package sprite

import (
	"image"
	"image/color"
	"math"

	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
)

// Side is the width and height of every sprite, in pixels.
const Side = 128

// pixel is the width of one pixel in a painter's coordinates.
const pixel = 2.0 / Side

// A painter gives the brightness and opacity at a point. Both axes run from -1 to 1, Y down.
type painter func(x, y float64) (grey, alpha float64)

var painters = map[particle.Sprite]painter{
	particle.SpriteDot:       dot,
	particle.SpriteGlow:      glow,
	particle.SpriteDisc:      disc,
	particle.SpriteSquare:    square,
	particle.SpriteRing:      ring,
	particle.SpriteStreak:    streak,
	particle.SpriteStar:      star,
	particle.SpriteFlare:     flare,
	particle.SpriteSmoke:     smoke,
	particle.SpriteFlame:     flame,
	particle.SpriteShard:     shard,
	particle.SpriteDrop:      drop,
	particle.SpriteSnowflake: snowflake,
	particle.SpriteLeaf:      leaf,
	particle.SpriteBubble:    bubble,
	particle.SpriteHeart:     heart,
	particle.SpriteCrescent:  crescent,
	particle.SpriteHoop:      hoop,
	particle.SpriteSpark:     spark,
	particle.SpriteTriangle:  regular(3),
	particle.SpriteHexagon:   regular(6),
	particle.SpritePlus:      plus,
	particle.SpriteBand:      band,
	particle.SpritePetal:     petal,
	particle.SpriteCloud:     cloud(0),
	particle.SpritePuff:      puff(0),
	particle.SpriteSplat:     splat(0),
	particle.SpriteRock:      rock(0),
}

// formPainters has the sprites that field.SpriteForms gives more than one form.
var formPainters = map[particle.Sprite]func(form int) painter{
	particle.SpriteCloud: cloud, particle.SpritePuff: puff, particle.SpriteSplat: splat, particle.SpriteRock: rock,
}

// Image paints the named sprite, or its first form, with straight alpha. Each call returns a new image.
// A name that is not a built-in, such as the empty one, gives the dot.
func Image(name particle.Sprite) *image.NRGBA {
	paint, ok := painters[name]
	if !ok {
		paint = dot
	}
	return paintRow(paint)
}

// Forms paints all the forms of a sprite, side by side.
func Forms(name particle.Sprite) *image.NRGBA {
	if formPainters[name] == nil {
		return Image(name)
	}
	var row []painter
	for form := range field.SpriteForms(string(name)) {
		row = append(row, formPainters[name](form))
	}
	return paintRow(row...)
}

func paintRow(row ...painter) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, len(row)*Side, Side))
	for y := range Side {
		for x := range img.Rect.Dx() {
			grey, alpha := row[x/Side]((float64(x%Side)+0.5)*pixel-1, (float64(y)+0.5)*pixel-1)
			g := toByte(grey)
			img.SetNRGBA(x, y, color.NRGBA{R: g, G: g, B: g, A: toByte(alpha)})
		}
	}
	return img
}

func toByte(v float64) uint8 {
	return uint8(math.Round(255 * clamp(v)))
}
