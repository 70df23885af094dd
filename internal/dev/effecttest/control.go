package effecttest

import (
	"fmt"
	"slices"

	"pgregory.net/rapid"

	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
)

// Triggers are the names that generated triggers and cues have.
var Triggers = []string{"go", "release", particle.TriggerStop}

var (
	svgPaths = []string{"M0 0L10 0L5 8Z", "M0 0C4 -6 12 -6 16 0Q8 4 0 0Z", "M2 0A2 2 0 1 1 0 -2h4v3z"}
	texts    = []string{"7", "128", "Hit!", "-5 HP"}
)

func (g generator) text(key string) string {
	switch key {
	case "path":
		return g.pick(svgPaths)
	case "text":
		return g.pick(texts)
	}
	return rapid.StringN(0, 12, -1).Draw(g.t, key)
}

func (g generator) settings() particle.Settings {
	return particle.Settings{
		{Name: "Gain", Numbers: []float64{g.between(0, 2)}},
		{Name: "Shift", Numbers: []float64{g.between(-1, 1), g.between(-1, 1)}},
		{Name: "Glow", Numbers: []float64{1, float64(g.upTo(255)) / 255, 0}, IsColor: true},
	}[:1+g.upTo(2)]
}

func (g generator) palette() particle.Palette {
	colors := make([]particle.RGB, 1+g.upTo(7))
	for i := range colors {
		colors[i] = g.rgb()
	}
	return particle.Palette{Colors: colors}
}

// channel gives a channel a constant or a curve. linkDrives gives a curve its input, once the parameters are known.
func (g generator) channel(v field.Value) {
	keeps := v.Keeps && g.oneIn(3)
	switch c := v.Make().(type) {
	case *particle.Channel:
		c.Curve, c.AtBirth = g.channelCurve(v.Field), keeps
	case *particle.ColorChannel:
		c.Gradient, c.AtBirth = g.channelGradient(), keeps
	}
}

func (g generator) channelCurve(f *field.Field) particle.Curve {
	number := func() particle.Range {
		x := g.number(f)
		return particle.Range{Min: x, Max: x}
	}
	switch g.upTo(2) {
	case 0:
		return particle.Curve{Kind: particle.CurveConstant, Value: number()}
	case 1:
		return particle.Curve{Kind: particle.CurveTween, Start: number(), End: number(), Easing: g.easing()}
	}
	return particle.Curve{Kind: particle.CurveKeys, Keys: []particle.CurveKey{
		{At: g.between(0, 0.4), Value: number().Min}, {At: g.between(0.5, 1), Value: number().Min, Easing: g.easing()},
	}}
}

func (g generator) channelGradient() particle.Gradient {
	color := func() particle.Color {
		c := g.rgb()
		return particle.Color{Min: c, Max: c}
	}
	switch g.upTo(2) {
	case 0:
		return particle.Gradient{Kind: particle.GradientConstant, Value: color()}
	case 1:
		return particle.Gradient{Kind: particle.GradientTween, Start: color(), End: color(), Easing: g.easing()}
	}
	return particle.Gradient{Kind: particle.GradientKeys, Keys: []particle.ColorKey{
		{At: g.between(0, 0.4), Value: color()}, {At: g.between(0.5, 1), Value: color(), Easing: g.easing()},
	}}
}

// reconcileControls makes the parameters and cues valid.
func (g generator) reconcileControls(effect *particle.Effect) {
	for i := range effect.Params {
		p := &effect.Params[i]
		p.Name = fmt.Sprint("param", i)
		if p.Min >= p.Max {
			p.Min, p.Max = 0, 1
		}
		p.Value = min(max(p.Value, p.Min), p.Max)
	}
	for i := range effect.Cues {
		if cue := &effect.Cues[i]; cue.Every < field.MinCueInterval {
			cue.Every = 0
		}
	}
}

// linkDrives gives an input to each channel that is not a constant.
func (g generator) linkDrives(effect *particle.Effect) {
	root := field.Of(effect)
	for _, owner := range append(root.Child("layers").Children(), root) {
		drive := owner.Child("drive")
		channels := slices.DeleteFunc(drive.Children(), func(v field.Value) bool { return !v.IsSet() })
		for _, v := range channels {
			g.linkChannel(effect, v.Make())
		}
		if len(channels) == 0 {
			drive.Reset()
		}
	}
}

func (g generator) linkChannel(effect *particle.Effect, channel any) {
	switch c := channel.(type) {
	case *particle.Channel:
		if c.Kind != particle.CurveConstant {
			c.By, c.Over = g.input(effect)
		}
		if c.By != "" && g.oneIn(8) {
			c.Curve = particle.Curve{}
		}
	case *particle.ColorChannel:
		i := slices.IndexFunc(effect.Params, func(p particle.Param) bool { return p.Color != nil })
		if i >= 0 && g.oneIn(2) {
			c.Gradient, c.By = particle.Gradient{}, effect.Params[i].Name
		} else if c.Kind != particle.GradientConstant {
			c.By, c.Over = g.input(effect)
		}
	}
}

// input returns the name of a number to follow, and its range where it needs one.
func (g generator) input(effect *particle.Effect) (string, *particle.Range) {
	names := slices.Clone(field.Inputs)
	for _, p := range effect.Params {
		if p.Color == nil {
			names = append(names, p.Name)
		}
	}
	switch name := g.pick(names); {
	case name == particle.InputTime:
		return name, &particle.Range{Max: g.between(0.1, 2)}
	case effect.Param(name) < 0:
		return name, &particle.Range{Max: g.between(10, 400)}
	default:
		return name, nil
	}
}
