package render

import (
	"testing"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/mesh"
	"github.com/chirashi-fx/chirashi/internal/sim"
)

const (
	thinned  = "drive: { size: { value: 0.01, at_birth: true } }\n"
	longBeam = "beam: { to: { x: 100, y: 0 } }\n"
)

// stretchedWith flies to the right, and is 60 px longer for its speed.
func stretchedWith(image string) string {
	return "image: { align: velocity, stretch: 0.1, " + image + " }\nanimation: { position: { type: polar, angle: 0, speed: 600 } }\n"
}

func TestAnExtentHoldsAnOddParticle(t *testing.T) {
	for name, c := range map[string]struct {
		text  string
		scale float32
	}{
		"stretched and thinned": {stretchedWith("") + thinned + longBeam, 1},
		"scaled and thinned":    {thinned + longBeam, 40},
		"small, wide arc":       {stretchedWith("") + "arc: { radius: 2, width: 80 }", 1},
		"tall, flipped arc":     {"arc: { aspect: -5 }", 1},
		"stretched and warped":  {stretchedWith("size: 2") + "material: { warp: 40 }", 1},
		"stretched letters":     {stretchedWith("size: 4, text: a"), 1},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(mesh.PathAuto)
			e := r.spawn(compile(t, "spawn: { duration: 1 }\n"+c.text), geom.Point{})
			e.EmitWith(0, sim.Birth{Color: sim.RGB{1, 1, 1}, Scale: c.scale, Alpha: 1, Text: "many more letters than one"})
			r.play(3)
			if box, _ := r.Bounds(&e); box.Empty() {
				t.Fatal("nothing shows")
			}
			checkExtents(t, r, &e)
		})
	}
}

func TestAnExtentHoldsARibbonUnderAnUnevenScale(t *testing.T) {
	r := newRig(mesh.PathAuto)
	e := r.spawn(compile(t, `
spawn: { bursts: [{ count: 1 }] }
emitter: { space: local }
animation: { duration: 9, position: { type: orbit, radius: 3, angular_speed: 40 } }
trail: { enabled: true, mode: particle, space: local, width: 40, min_point_distance: 0.5 }`), geom.Point{})
	e.SetScale(geom.Vec{X: 1, Y: 30})
	for range 20 {
		r.play(1)
		checkExtents(t, r, &e)
	}
}
