package preview

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/chirashi-fx/chirashi/editor/ui"
)

// The limits of a camera's zoom.
const MinZoom, MaxZoom = 0.05, 32.0

// Camera shows a part of the effect's world in an area of the window.
type Camera struct {
	Area   ui.Rect
	Center ui.Point // of the view, in the effect's world
	Zoom   float64
}

// ToScreen maps a point of the effect's world into the window.
func (c Camera) ToScreen(p ui.Point) ui.Point {
	return p.Sub(c.Center).Mul(c.Zoom).Add(c.Area.Center())
}

// ToWorld maps a point of the window into the effect's world.
func (c Camera) ToWorld(p ui.Point) ui.Point {
	return p.Sub(c.Area.Center()).Mul(1 / c.Zoom).Add(c.Center)
}

// GeoM maps the effect's world to device pixels, with the middle of the view at middle.
func (c Camera) GeoM(scale float64, middle ui.Point) ebiten.GeoM {
	var m ebiten.GeoM
	m.Scale(c.Zoom*scale, c.Zoom*scale)
	m.Translate(math.Round(middle.X-c.Center.X*c.Zoom*scale), math.Round(middle.Y-c.Center.Y*c.Zoom*scale))
	return m
}

// Frame makes a part of the world fill the view, without zooming in past maxZoom.
func (c *Camera) Frame(extent ui.Rect, maxZoom float64) {
	c.Center = extent.Center()
	c.Zoom = max(min(0.86*c.Area.W/extent.W, 0.86*c.Area.H/extent.H, maxZoom), MinZoom)
	if c.Zoom > 1 {
		c.Zoom = math.Floor(c.Zoom*2) / 2
	}
}
