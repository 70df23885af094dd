// Package effecttest generates random effect files for property tests.
package effecttest

import (
	"fmt"
	"math"
	"slices"

	"pgregory.net/rapid"

	"github.com/chirashi-fx/chirashi/internal/cost"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/particle/ease"
)

// MaxParticles is the highest max_particles of a generated layer, which keeps simulations quick.
const MaxParticles = 300

// Effect returns an effect file that loads without errors and names no other file. It draws on the field
// descriptions, so new fields appear in it by themselves. Most numbers are usual ones; a few lie at their limits.
func Effect(t *rapid.T) []byte { return particle.Marshal(Description(t)) }

// Description returns the effect that Effect writes out.
func Description(t *rapid.T) *particle.Effect { return generator{t: t}.effect() }

func (g generator) effect() *particle.Effect {
	effect := new(particle.Effect)
	root := field.Of(effect)
	root.Reset()
	g.block(root)
	g.reconcileControls(effect)
	for i := range effect.Layers {
		g.reconcile(effect, i)
	}
	g.linkDrives(effect)
	thin(effect)
	return effect
}

// thin takes particles away until the effect is well within the limit on work, which huge sprites can pass.
func thin(effect *particle.Effect) {
	for cost.Of(effect, nil).Frame() > field.MaxFrameWork/20 {
		for i := range effect.Layers {
			layer := &effect.Layers[i]
			if layer.Field != nil {
				layer.Field.Density /= 2
			} else {
				layer.Spawn.MaxParticles = max(layer.Spawn.MaxParticles/2, 1)
			}
		}
	}
}

type generator struct {
	t        *rapid.T
	hasFiles bool             // fields may name the picture of a Folder
	used     *particle.Effect // what layers may use, or nil
	inRare   bool             // the field is within one that is seldom given
}

func (g generator) upTo(n int) int { return rapid.IntRange(0, n).Draw(g.t, "n") }

// oneIn is true about once in n draws. rapid favours the ends of a range, so it looks at the middle.
func (g generator) oneIn(n int) bool { return g.upTo(100*n)%n == n-1 }

func (g generator) pick(names []string) string { return rapid.SampledFrom(names).Draw(g.t, "name") }

func (g generator) block(v field.Value) {
	var given []string
	for _, child := range v.Children() {
		excluded := slices.ContainsFunc(child.Excludes, func(name string) bool { return slices.Contains(given, name) })
		needed := child.Required || child.Name == "layers" || child.Kind == field.Block && !child.Optional()
		if child.Applies() && !excluded && (needed || g.gives(child)) {
			inner := g
			inner.inRare = g.inRare || rarity(child) > usual
			inner.value(child)
			given = append(given, child.Name)
		}
	}
}

// gives picks the optional fields. A rare block gets most of its own, or they would hardly ever be tested.
func (g generator) gives(v field.Value) bool {
	if g.inRare {
		return !g.oneIn(3)
	}
	return g.oneIn(rarity(v))
}

const usual = 2

// rarity is one over the chance that an optional field is given. Those that take the place of others are rarer.
func rarity(v field.Value) int {
	switch v.Name {
	case "field":
		return 8
	case "arc", "beam", "merge", "distort", "pixel", "start_on", "stop_on", "path", "text":
		return 6
	case "use", "file", "drive", "material", "depth", "at", "plane", "uniforms":
		return 4
	}
	return usual
}

func (g generator) value(v field.Value) {
	switch v.Kind {
	case field.Block, field.Point:
		v.Make()
		g.block(v)
	case field.List:
		v.SetLen(max(int(v.Valid.Min), 1) + g.upTo(3))
		for _, item := range v.Children() {
			g.value(item)
		}
	case field.Number:
		*v.Make().(*float64) = g.number(v.Field)
	case field.Integer:
		*v.Make().(*int) = int(g.number(v.Field))
	case field.Bool:
		*v.Make().(*bool) = g.oneIn(2)
	case field.Text:
		v.SetText(g.text(v.Name))
	case field.Name, field.Trigger:
		v.SetText(g.pick(Triggers))
	case field.RGB:
		*v.Make().(*particle.RGB) = g.rgb()
	case field.Channel, field.ColorChannel:
		g.channel(v)
	case field.Settings:
		*v.Make().(*particle.Settings) = g.settings()
	case field.Palette:
		*v.Make().(*particle.Palette) = g.palette()
	case field.Choice, field.Shader:
		v.SetText(g.pick(slices.DeleteFunc(slices.Clone(v.Choices), func(name string) bool { return name == "mask" && !g.hasFiles })))
	case field.ImageFile, field.MaskFile:
		if g.hasFiles {
			v.SetText(picture)
		}
	case field.EffectFile:
		if g.used != nil {
			v.SetText(inner)
		}
	case field.Flags:
		*v.Make().(*[]particle.Event) = []particle.Event{particle.Event(g.pick(v.Choices))}
	case field.Range:
		a, b := g.number(v.Field), g.number(v.Field)
		if g.oneIn(3) {
			b = a
		}
		*v.Make().(*particle.Range) = particle.Range{Min: min(a, b), Max: max(a, b)}
	case field.Curve:
		g.curve(v)
	case field.Gradient:
		g.gradient(v)
	case field.Color:
		color := v.Make().(*particle.Color)
		color.Min = g.rgb()
		color.Max = color.Min
		if g.oneIn(3) {
			color.Max, color.PerChannel = g.rgb(), g.oneIn(2)
		}
	case field.Easing:
		*v.Make().(*particle.Easing) = g.easing()
	}
}

func (g generator) number(f *field.Field) float64 {
	if g.oneIn(60) && f.Name != "prewarm" {
		if limit := []float64{f.Valid.Min, f.Valid.Max}[g.upTo(1)]; f.Valid.Contains(limit) && (limit != 0 || !f.ZeroIsDefault) {
			return limit
		}
	}
	x := g.between(f.Slider.Min, f.Slider.Max)
	if f.Unit.IsAngle() {
		degrees, _ := field.Degrees(x)
		return field.Radians(math.Round(degrees))
	}
	return x
}

func (g generator) between(lo, hi float64) float64 {
	return math.Round((lo+(hi-lo)*float64(g.upTo(1000))/1000)*1e4) / 1e4
}

func (g generator) rgb() particle.RGB {
	steps := []int{255, 100}[g.upTo(1)]
	channel := func() float64 { return float64(g.upTo(steps)) / float64(steps) }
	return particle.RGB{R: channel(), G: channel(), B: channel()}
}

func (g generator) easing() particle.Easing {
	if g.oneIn(8) {
		return particle.Easing{Bezier: &[4]float64{g.between(0, 1), g.between(-1, 2), g.between(0, 1), g.between(-1, 2)}}
	}
	return particle.Easing{Name: g.pick(ease.Names()[1:])}
}

func (g generator) curve(v field.Value) {
	curve := v.Make().(*particle.Curve)
	curve.Kind = particle.CurveConstant
	if v.MayVary() || v.Name == "rate" {
		curve.Kind += particle.CurveKind(g.upTo(3))
	}
	g.parts(v)
	slices.SortStableFunc(curve.Keys, func(a, b particle.CurveKey) int { return int(math.Round(1e4 * (a.At - b.At))) })
}

func (g generator) gradient(v field.Value) {
	gradient := v.Make().(*particle.Gradient)
	gradient.Kind = particle.GradientConstant + particle.GradientKind(g.upTo(3))
	g.parts(v)
	slices.SortStableFunc(gradient.Keys, func(a, b particle.ColorKey) int { return int(math.Round(1e4 * (a.At - b.At))) })
	if gradient.Variation != nil {
		gradient.Variation.Start = g.rgb()
	}
}

// parts fills the keys that belong to the form that a curve or gradient has.
func (g generator) parts(v field.Value) {
	for _, f := range v.Parts {
		if part := v.Child(f.Name); !f.Legacy && part.Applies() && (!part.Optional() || g.oneIn(4)) {
			g.value(part)
		}
	}
}

// reconcile makes a layer keep the rules that involve several fields.
func (g generator) reconcile(effect *particle.Effect, index int) {
	layer := &effect.Layers[index]
	if len(effect.Layers) > 1 {
		layer.Name = fmt.Sprint("layer", index)
	}
	layer.Enabled = layer.Enabled || !g.oneIn(4)
	if layer.Field == nil {
		g.reconcileEmitter(effect, index)
	}
	if layer.Use != "" {
		g.reconcileUse(layer)
	}
	reconcileGlyphs(&layer.Image)
	if sheet := layer.Image.Sheet; sheet != nil {
		sheet.Columns, sheet.Rows = min(sheet.Columns, 16), min(sheet.Rows, 16)
		sheet.First %= sheet.Columns * sheet.Rows
		sheet.Frames %= sheet.Columns*sheet.Rows - sheet.First + 1
	}
}

func (g generator) reconcileEmitter(effect *particle.Effect, index int) {
	layer := &effect.Layers[index]
	spawn, position := &layer.Spawn, &layer.Animation.Position
	spawn.MaxParticles = 1 + g.upTo(MaxParticles-1)
	layer.Trail.MaxPoints = min(layer.Trail.MaxPoints, 128)
	if parent := g.upTo(max(index-1, 0)); index == 0 || effect.Layers[parent].Field != nil || effect.Layers[parent].Use != "" {
		spawn.From = nil
	} else if spawn.From != nil {
		spawn.From.Layer = effect.Layers[parent].Name
	}
	if spawn.Duration == nil && (spawn.Rate.Kind > particle.CurveConstant || spawn.Bursts != nil && spawn.IsLoop != nil && *spawn.IsLoop) {
		spawn.Duration, spawn.LifeTime = new(g.between(0.1, 2)), 1
	}
	layer.Emitter.Shape.Outward = position.Angle.Kind != particle.CurveAbsent && g.oneIn(3)
	if vector := layer.Emitter.Vector; vector != nil {
		field.Of(effect).Child("layers").Item(index).Child("emitter", "shape").Reset()
		if line := &vector.Polyline; line.Interpolation == particle.InterpolationQuadratic {
			line.Closed = false
			if len(line.Points)%2 == 0 {
				line.Points = append(line.Points, particle.Point{})
			}
		}
	}
	if layer.Physics.Collision != nil {
		if position.Type == particle.PositionPolar && position.Speed != nil {
			position.AngularSpeed = nil
		} else if g.oneIn(2) {
			*position = particle.Position{Type: particle.PositionCartesian, Aspect: 1, Flow: position.Flow}
		} else {
			layer.Physics.Collision = nil
		}
	}
}
