package asset

import (
	"fmt"
	"image"
	"math"

	"github.com/chirashi-fx/chirashi/internal/cost"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/internal/render/texture"
	"github.com/chirashi-fx/chirashi/particle"
)

// A budget counts what the files of a nest take, so that many small ones cannot add up without bound.
type budget struct {
	files, bytes, pixels int
	pieces               int // of polylines
	atlasBytes           int
	atlases              map[*texture.Atlas]bool
}

func (b *budget) addFile() error {
	b.files++
	if b.files > field.MaxFiles {
		return fmt.Errorf("the effect needs more than the limit of %d files", field.MaxFiles)
	}
	return nil
}

func (b *budget) addBytes(n int) error {
	b.bytes += n
	if b.bytes > field.MaxFileBytes {
		return fmt.Errorf("the effect's files add up to more than the limit of %d MiB; use smaller or fewer", field.MaxFileBytes>>20)
	}
	return nil
}

func (b *budget) addPicture(size image.Point) error {
	b.pixels += size.X * size.Y
	if b.pixels > field.MaxPixels {
		return fmt.Errorf("it is %d×%d px, which takes the effect's images past the limit of %d million pixels in all; use smaller or fewer", size.X, size.Y, field.MaxPixels/1_000_000)
	}
	return nil
}

func (b *budget) addAtlases(items []Item) error {
	for _, item := range items {
		if atlas := item.Geometry.Material().Atlas; atlas != nil && !b.atlases[atlas] {
			b.atlases[atlas] = true
			b.atlasBytes += len(atlas.Pixels.Pix)
		}
	}
	if b.atlasBytes > field.MaxTextureBytes {
		return fmt.Errorf("the effect's images take more than the limit of %d MiB as textures; use smaller or fewer", field.MaxTextureBytes>>20)
	}
	return nil
}

// checkPolylines counts the straight pieces that curves become, which take far more memory than their text.
func (l *loader) checkPolylines(fx *Effect) {
	for i := range fx.Description.Layers {
		vector := fx.Description.Layers[i].Emitter.Vector
		if vector == nil || vector.Type != particle.VectorPolyline || vector.Polyline.Interpolation != particle.InterpolationQuadratic {
			continue
		}
		l.nest.pieces += len(vector.Polyline.Points) / 2 * vector.Polyline.CurveSteps
		if l.nest.pieces > field.MaxCurvePieces {
			l.errorf(layerPath(i, "emitter.vector.polyline.curve_steps"), "the effect's curves make more than the limit of %d straight pieces; lower curve_steps", field.MaxCurvePieces)
			return
		}
	}
}

// A limit bounds one figure of an effect's cost.
type limit struct {
	of   func(cost.Cost) float64
	most float64
	// excess words the figure and the limit.
	excess string
	// key is the part of a layer to blame, and fix what to do there.
	key, fix string
}

const fewerCopies = "play fewer copies at once, with spawn.max_particles here, or make the used effect smaller"

var limits = []limit{
	{func(c cost.Cost) float64 { return c.Copies }, field.MaxCopies,
		"up to %.0f used effects play at once, over the limit of %.0f", "spawn", fewerCopies},
	{func(c cost.Cost) float64 { return c.Particles }, field.MaxEffectParticles,
		"with all its copies the effect can hold %.0f particles, over the limit of %.0f", "spawn.max_particles", "lower max_particles"},
	{func(c cost.Cost) float64 { return c.TrailPoints }, field.MaxTrailPoints,
		"with all its copies the effect can hold %.0f trail points, over the limit of %.0f", "trail.max_points", "lower trail.max_points or spawn.max_particles"},
	{cost.Cost.Frame, field.MaxFrameWork,
		"one frame can take as much work as drawing %.0f sprites, over the limit of %.0f", "spawn", ""},
	{func(c cost.Cost) float64 { return c.Prewarm }, field.MaxPrewarmWork,
		"the prewarm can take as much work as drawing %.0f sprites, over the limit of %.0f", "spawn.prewarm", "shorten spawn.prewarm to a particle's lifetime, or have fewer particles"},
}

// checkCost finds the effect's cost, and reports the first limit that it is over, at the layer that adds most.
func (l *loader) checkCost(fx *Effect) {
	d := fx.Description
	files := l.costFiles()
	costs := cost.OfLayers(d, files)
	fx.ceiling = cost.Ceiling(d, files)
	for _, c := range costs {
		fx.Cost = fx.Cost.Plus(c)
	}
	for _, limit := range limits {
		if limit.of(fx.Cost) <= limit.most {
			continue
		}
		worst := 0
		for i, c := range costs {
			if limit.of(c) > limit.of(costs[worst]) {
				worst = i
			}
		}
		key, fix := limit.key, limit.fix
		switch layer := &d.Layers[worst]; {
		case layer.Use != "":
			key, fix = "use", fewerCopies
		case fix == "":
			key, fix = frameAdvice(layer, costs[worst])
		}
		l.errorf(layerPath(worst, key), limit.excess+"; %s", limit.of(fx.Cost), limit.most, fix)
		return
	}
}

// costFiles returns what the effect's cost depends on in its other files.
func (l *loader) costFiles() *cost.Files {
	files := &cost.Files{Used: map[string]cost.Used{}, Sizes: map[string]image.Point{}}
	for name, fx := range l.used {
		seconds, loops := fx.Sim.Duration()
		if loops {
			seconds = math.Inf(1)
		}
		files.Used[name] = cost.Used{Cost: fx.Cost, Ceiling: fx.ceiling, Seconds: seconds}
	}
	for name, picture := range l.pictures {
		files.Sizes[name] = picture.Pixels.Rect.Size()
	}
	return files
}

// frameAdvice returns the part of a layer that makes its frames costly, and what to do there.
func frameAdvice(layer *particle.Layer, c cost.Cost) (key, fix string) {
	switch {
	case layer.Field != nil:
		return "field.density", "lower field.density, or make the particles smaller"
	case c.Tick > c.Draw:
		return "spawn", "have fewer births, or lower spawn.max_particles"
	case layer.Trail.Enabled && layer.Trail.Mode == particle.TrailParticle:
		return "trail.max_points", "lower trail.max_points or spawn.max_particles"
	}
	return "spawn", "lower spawn.max_particles, or make the particles smaller"
}
