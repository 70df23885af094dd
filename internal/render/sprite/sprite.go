// Package sprite paints the built-in particle images.
//
// They are white or grey, so that a tint gives them their colour. Those with a heading point
// right, so that `align: velocity` turns them the way they travel; the heart stands upright.
// All but the square are clear outside their inscribed circle, so they show no edge at any size
// and fit in one triangle.
package sprite

import (
	"image"
	"image/color"
	"math"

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
}

// Image paints the named sprite, with straight alpha. Each call returns a new image.
// A name that is not a built-in, such as the empty one, gives the dot.
func Image(name particle.Sprite) *image.NRGBA {
	paint, ok := painters[name]
	if !ok {
		paint = dot
	}
	img := image.NewNRGBA(image.Rect(0, 0, Side, Side))
	for row := range Side {
		for col := range Side {
			grey, alpha := paint((float64(col)+0.5)*pixel-1, (float64(row)+0.5)*pixel-1)
			g := toByte(grey)
			img.SetNRGBA(col, row, color.NRGBA{R: g, G: g, B: g, A: toByte(alpha)})
		}
	}
	return img
}

func toByte(v float64) uint8 {
	return uint8(math.Round(255 * clamp(v)))
}
