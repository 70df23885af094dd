package render

import (
	"testing"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/mesh"
	"github.com/chirashi-fx/chirashi/internal/sim"
)

func TestALayerThatBecomesAFieldDropsItsParticles(t *testing.T) {
	r, old, fx := newRig(mesh.PathVertex), compile(t, "spawn: { duration: 1 }"), compile(t, "field: { density: 5 }")
	e := r.spawn(old, geom.Point{})
	e.EmitWith(0, sim.Birth{Color: sim.RGB{1, 0, 0}, Scale: 2, Alpha: 1})
	r.play(2)
	r.World.Replace(old.Sim, fx.Sim)
	r.Painter.Replace(r.World, old, fx)
	r.play(2)
	if stored := layerCounts(&e)[0]; stored != 0 || r.Vertices() == 0 {
		t.Errorf("%d particles are stored and %d vertices drawn, want none and some", stored, r.Vertices())
	}
}

func TestAnExtentHoldsParticlesThatAReplacePutsOnAPlane(t *testing.T) {
	const one = "spawn: { bursts: [{ count: 1 }] }\n"
	r := newRig(mesh.PathAuto)
	old := compile(t, one+"emitter: { space: local }\nanimation: { position: { type: polar, angle: 0, speed: 1 } }")
	fx := compile(t, one+"emitter: { space: local, y: -400, plane: 0.1 }")
	e := r.spawn(old, geom.Point{})
	r.play(2)
	r.World.Replace(old.Sim, fx.Sim)
	r.Painter.Replace(r.World, old, fx)
	checkExtents(t, r, &e)
}
