package render

import (
	"testing"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/mesh"
	"github.com/chirashi-fx/chirashi/internal/sim"
)

const (
	// stretched flies to the right, and is 60 px longer for its speed.
	stretched = "image: { align: velocity, stretch: 0.1 }\nanimation: { position: { type: polar, angle: 0, speed: 600 } }\n"
	thinned   = "drive: { size: { value: 0.01, at_birth: true } }\n"
	longBeam  = "beam: { to: { x: 100, y: 0 } }\n"
)

func TestTheExtentOfABandHoldsIt(t *testing.T) {
	for name, c := range map[string]struct {
		text  string
		scale float32
	}{
		"stretched and thinned": {stretched + thinned + longBeam, 1},
		"scaled and thinned":    {thinned + longBeam, 40},
		"small, wide arc":       {stretched + "arc: { radius: 2, width: 80 }", 1},
		"tall, flipped arc":     {"arc: { aspect: -5 }", 1},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(mesh.PathAuto)
			e := r.spawn(compile(t, "spawn: { duration: 1 }\n"+c.text), geom.Point{})
			e.EmitWith(0, sim.Birth{Color: sim.RGB{1, 1, 1}, Scale: c.scale, Alpha: 1})
			r.play(3)
			if box, _ := r.Bounds(&e); box.Empty() {
				t.Fatal("nothing shows")
			}
			checkExtents(t, r, &e)
		})
	}
}
