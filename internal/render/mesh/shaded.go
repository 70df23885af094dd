package mesh

import (
	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/render/texture"
	"github.com/chirashi-fx/chirashi/internal/sim"
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
)

// addMaterial has a skin draw with the material of a paint.
func (s *Skin) addMaterial(paint *Paint) {
	shading, size := newShading(paint, s.Size), geom.Vec{X: max(s.Size.X, 1), Y: max(s.Size.Y, 1)}
	shading.setAtlas(&s.material, true, s.frames > 1 || s.firstCell > 0)
	s.shading = shading
	if shading.Parts.Warps {
		warp := shading.curves.Warp.Largest
		s.room, s.Radius = geom.Vec{X: warp / size.X, Y: warp / size.Y}, s.Radius+2*warp
	}
	if shading.Parts.BeyondX == surface.BeyondRepeat || shading.Parts.BeyondY == surface.BeyondRepeat {
		shading.fitStrips()
		s.asStrip = &stripSkin{material: s.material, profile: fringed, least: thinnest, shading: shading}
		s.asStrip.setLevels(s.quad)
		return
	}
	shading.NoiseScale = geom.Vec{X: size.X / shading.noiseRepeat.X, Y: size.Y / shading.noiseRepeat.Y}
	shading.Parts.Blocky = s.material.Nearest
	s.quad = ownLevels(&s.material, quadReach, s.room)
	s.triangle = ownLevels(&s.material, triangleReach, geom.Vec{X: s.room.Len(), Y: s.room.Len()})
}

// ownLevels is levelsOf with more room, for samples that run from 0 to 1 across the sprite.
func ownLevels(m *surface.Material, reach func(*texture.Level) geom.Vec, room geom.Vec) *kernel.Levels {
	levels := levelsOf(m, func(l *texture.Level) geom.Vec { return reach(l).Add(room) })
	levels.Half = levels.Reach
	for i := range levels.Centre {
		levels.Centre[i] = geom.Vec{X: 0.5, Y: 0.5}
	}
	return levels
}

// describeToMaterial gives each polygon what the material's shader needs of its particle.
func (s *Skin) describeToMaterial(shapes *kernel.Shapes, b *sim.Batch, drive *sim.Drive) {
	shading, custom, played := s.shading, &shapes.Custom, cells{s.firstCell, s.frames}
	shading.curves.Erode.Fill(&custom[2], b)
	shading.curves.Warp.Fill(&custom[3], b)
	red, green := shading.recoloring(drive)
	for i, age := range b.Ages() {
		start := shading.noiseStart(b.Life(i).Seed, age)
		custom[0][i], custom[1][i] = start.X, start.Y
		custom[2][i] = geom.Clamp(custom[2][i]+drive.Erode, 0, 1)
		custom[3][i] = shading.code(played.of(b, i), shapes.Level[i], custom[3][i])
		shapes.Color[0][i] += red
		shapes.Color[1][i] += green
	}
}

// SnapToSubpixels rounds corners as the coarsest graphics cards do, to sixteenths of a pixel. An eroded
// edge is crisp enough to show the difference between renderers otherwise.
func SnapToSubpixels(vertices []surface.Vertex) {
	// A float32 of this size has four bits of fraction.
	const rounder = 3 << 18
	for i := range vertices {
		v := &vertices[i]
		v.X, v.Y = float32(v.X+rounder)-rounder, float32(v.Y+rounder)-rounder
	}
}

// writeAsStrips draws each sprite of a batch as a strip of one piece.
func (s *Skin) writeAsStrips(w *stripWriter, b *sim.Batch, set *kernel.Setting) {
	played := cells{s.firstCell, s.frames}
	for i, age := range b.Ages() {
		axes := set.ToSurface.Linear.After(b.AxesAt(i))
		height := geom.Abs(axes.Det()) / axes.X.Len()
		if !(height > 1e-4) {
			continue
		}
		w.start(owner{Life: b.Life(i), age: age, cell: played.of(b, i), tileUnit: s.Size.X, noiseUnit: s.Size.X}, false)
		middle, color := set.ToSurface.Apply(b.At(i)).Add(axes.Apply(s.centre)), colorOf(b, i, &set.Tint)
		for _, along := range [2]float32{0, 1} {
			*w.addKnot() = knot{
				at: middle.Add(axes.X.Times(along - 0.5)), half: height / 2, across: axes.Y.Times(-1 / height),
				along: along, distance: along, t: b.T[i], color: color,
			}
		}
		w.span(w.prepare(true))
		w.finish()
	}
}
