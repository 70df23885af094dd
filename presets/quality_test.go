package presets_test

import (
	"image"
	"math"
	"testing"

	"github.com/chirashi-fx/chirashi/presets"
	"github.com/chirashi-fx/chirashi/runtime"
)

// A spread has the sums from which the middle and the width of some light follow.
type spread struct {
	light       float64
	at, squared [2]float64
}

func (s *spread) add(t spread) {
	s.light += t.light
	for axis := range 2 {
		s.at[axis] += t.at[axis]
		s.squared[axis] += t.squared[axis]
	}
}

func (s spread) along(axis int) (middle, width float64) {
	middle = s.at[axis] / s.light
	return middle, math.Sqrt(s.squared[axis]/s.light - middle*middle)
}

// thumbnail measures 720 × 480 px around the origin, drawn at a sixth of the size.
func thumbnail(world *runtime.World) (s spread) {
	picture := image.NewRGBA(image.Rect(-60, -40, 60, 40))
	var camera runtime.DrawOptions
	camera.GeoM.Scale(1.0/6, 1.0/6)
	world.Rasterize(picture, &camera)
	for y := -40; y < 40; y++ {
		for x := -60; x < 60; x++ {
			c, px, py := picture.RGBAAt(x, y), float64(x), float64(y)
			light := float64(max(c.R, c.G, c.B, c.A))
			s.add(spread{light, [2]float64{light * px, light * py}, [2]float64{light * px * px, light * py * py}})
		}
	}
	return s
}

// A look sums up how an effect plays.
type look struct {
	spread
	// most has each layer's greatest number of particles.
	most map[int]int
}

func lookAt(t *testing.T, fx *runtime.Effect, quality float64) look {
	l := look{most: map[int]int{}}
	var particles []runtime.Particle
	perform(t, fx, quality, func(w *runtime.World, e runtime.Entity, tick int) {
		if tick%4 != 2 || e.Finished() {
			return
		}
		if tick < 60 || tick%12 == 2 {
			l.add(thumbnail(w))
		}
		counts := map[int]int{}
		particles = e.AppendParticles(particles[:0])
		for _, p := range particles {
			counts[p.Layer]++
			l.most[p.Layer] = max(l.most[p.Layer], counts[p.Layer])
		}
	})
	return l
}

func TestPresetsKeepTheirShapeAtQuarterQuality(t *testing.T) {
	// So few lasting sprites are the parts of a figure, and not a crowd.
	const figure = 8
	for _, name := range presets.Names() {
		t.Run(name, func(t *testing.T) {
			fx := load(t, name)
			full, thin := lookAt(t, fx, 1), lookAt(t, fx, 0.25)
			for i, layer := range fx.Description().Layers {
				all, left := full.most[i], thin.most[i]
				if left == 0 && all > 0 || layer.Animation.Loop && all <= figure && left != all {
					t.Errorf("layer %q keeps %d of %d particles; make it essential", layer.Name, left, all)
				}
			}
			for axis, name := range []string{"x", "y"} {
				middle, width := full.along(axis)
				thinMiddle, thinWidth := thin.along(axis)
				if !(math.Abs(thinMiddle-middle) <= 0.5*width && thinWidth >= 0.6*width && thinWidth <= 1.4*width) {
					t.Errorf("along %s, its light goes from %.1f ± %.1f to %.1f ± %.1f", name, middle, width, thinMiddle, thinWidth)
				}
			}
			// A quarter is due, less what chance takes.
			if thin.light < full.light/6 {
				t.Errorf("it keeps %.0f%% of its light", 100*thin.light/full.light)
			}
		})
	}
}
