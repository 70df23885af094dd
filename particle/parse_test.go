package particle_test

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"

	"github.com/chirashi-fx/chirashi/particle"
)

// load returns the effect in src, which must have no errors.
func load(t testing.TB, src string) *particle.Effect {
	t.Helper()
	effect, problems := particle.Parse("fx.yaml", []byte(src), nil)
	if effect == nil {
		t.Fatalf("%v\nin:\n%s", problems, src)
	}
	return effect
}

func only(x float64) particle.Range { return particle.Range{Min: x, Max: x} }

func plain(r, g, b float64) particle.Color {
	return particle.Color{Min: particle.RGB{R: r, G: g, B: b}, Max: particle.RGB{R: r, G: g, B: b}}
}

func TestDefaults(t *testing.T) {
	want := &particle.Effect{Version: 1, Name: "big.sparks", Layers: []particle.Layer{{
		Enabled: true,
		Blend:   particle.BlendNormal,
		Image:   particle.Image{Pivot: particle.Point{X: 0.5, Y: 0.5}, Filter: particle.FilterLinear, Align: particle.AlignNone},
		Emitter: particle.Emitter{Shape: particle.Shape{Type: particle.ShapePoint}},
		Animation: particle.Animation{
			Duration: only(1),
			Position: particle.Position{Type: particle.PositionCartesian, Aspect: 1},
		},
		Trail: particle.Trail{
			Mode: particle.TrailEmitter, Space: particle.SpaceWorld, MaxPoints: 12, MinPointDistance: 6, MaxPointAge: 0.35,
			Image: particle.TrailImage{Filter: particle.FilterLinear},
		},
		Spawn:  particle.Spawn{Interval: 1, ParticlesPerSpawn: 3, MaxParticles: 10000, LifeTime: 1},
		Render: particle.LayerRender{ParticleShader: particle.ShaderDefault},
	}}}
	got, problems := particle.Parse(`fx\big.sparks.yaml`, []byte("spawn: {particles_per_spawn: 3}"), nil)
	if diff := cmp.Diff(want, got); diff != "" || problems != nil {
		t.Error(problems, diff)
	}
}

func TestValues(t *testing.T) {
	type (
		layer = particle.Layer
		span  = particle.Range
	)
	alpha := func(l layer) any { return l.Animation.Alpha }
	scale := func(l layer) any { return l.Animation.Scale }
	color := func(l layer) any { return l.Animation.Color }
	life := func(l layer) any { return l.Animation.Duration }
	radius := func(l layer) any { return l.Emitter.Shape.Radius }
	red, blue := plain(1, 0, 0), plain(0, 0, 1)
	for _, c := range []struct {
		src  string
		get  func(layer) any
		want any
	}{
		{"animation: {duration: 2}", life, only(2)},
		{"animation: {duration: {value: 2}}", life, only(2)},
		{"animation: {duration: {value: 0, range: {min: 1, max: 3}}}", life, span{1, 3}},
		{"animation: {duration: {min: 1, max: 3}}", life, span{1, 3}},
		{"animation: {duration: {max: 3}}", life, span{0, 3}},
		{"animation: {spin: [-90deg, 1]}", func(l layer) any { return l.Animation.Spin }, span{-math.Pi / 2, 1}},
		{"emitter: {shape: {type: circle, radius: 20}}", radius, span{0, 20}},
		{"emitter: {shape: {type: circle, radius: 20, from_edge: true}}", radius, only(20)},
		{"emitter: {shape: {type: circle, radius: [20, 20]}}", radius, only(20)},
		{"emitter: {x: 010}", func(l layer) any { return l.Emitter.X }, 10.0},
		{"emitter: {vector: {polyline: {points: [{x: 1}, {y: 2}]}}}", func(l layer) any { return *l.Emitter.Vector }, particle.Vector{
			Type: particle.VectorPolyline, Placement: particle.PlacementFill,
			Polyline: particle.Polyline{Points: []particle.Point{{X: 1}, {Y: 2}}, Interpolation: particle.InterpolationLinear, CurveSteps: 12},
		}},

		{"animation: {alpha: [0.2, 0.4]}", alpha, particle.Curve{Kind: particle.CurveConstant, Value: span{0.2, 0.4}}},
		{"animation: {alpha: {start: 1}}", alpha, particle.Curve{Kind: particle.CurveTween, Start: only(1)}},
		{"animation: {alpha: {end: 1, easing: [0, 0, 1, 2]}}", alpha,
			particle.Curve{Kind: particle.CurveTween, End: only(1), Easing: particle.Easing{Bezier: &[4]float64{0, 0, 1, 2}}}},
		{"animation: {alpha: {keys: [{at: 1, value: 0, easing: in-quad}, {at: 0, value: 1}], repeat: 3}}", alpha, particle.Curve{
			Kind: particle.CurveKeys, Repeat: new(only(3)),
			Keys: []particle.CurveKey{{Value: 1}, {At: 1, Easing: particle.Easing{Name: "InQuad"}}},
		}},
		{"animation: {alpha: {start: 1, type: sequence, steps: [{to_range: [0.5, 1], to: 0.1, duration: 2}]}}", alpha,
			particle.Curve{Kind: particle.CurveSequence, Steps: []particle.Step{{To: span{0.5, 1}, Duration: 2}}}},
		{"animation: {scale: {start: 0, end: 0}}", scale, particle.Curve{Kind: particle.CurveTween, Start: only(1), End: only(1)}},
		{"animation: {scale: 0}", scale, particle.Curve{Kind: particle.CurveConstant}},
		{"animation: {scale: {vary: [1, 2]}}", scale, particle.Curve{Kind: particle.CurveConstant, Value: only(1), Vary: &span{1, 2}}},

		{`animation: {color: "#F80"}`, color, particle.Gradient{Kind: particle.GradientConstant, Value: plain(1, 0x88/255.0, 0)}},
		{`animation: {color: Rebecca Purple}`, color, particle.Gradient{Kind: particle.GradientConstant, Value: plain(0.4, 0.2, 0.6)}},
		{"animation: {color: {min: red, max: blue, per_channel: true}}", color,
			particle.Gradient{Kind: particle.GradientConstant, Value: particle.Color{Min: red.Min, Max: blue.Min, PerChannel: true}}},
		{"animation: {color: {start: red}}", color, particle.Gradient{Kind: particle.GradientTween, Start: red, End: red}},
		{"animation: {color: {start_r: 1, variation: {end_b: 1}}}", color,
			particle.Gradient{Kind: particle.GradientTween, Start: red, Variation: &particle.Variation{End: blue.Min}}},
		{"animation: {color: {palette: [red, [0, 0, 1]]}}", color, particle.Gradient{Kind: particle.GradientPalette, Palette: []particle.Color{red, blue}}},

		{"animation: {position: {flow: {strength: 5, scale: 0, octaves: 0, drag: 0}}}", func(l layer) any { return *l.Animation.Position.Flow }, particle.Flow{
			Type: particle.FlowCurl, Strength: only(5), Scale: 160, Octaves: 2, Persistence: 0.5, TimeScale: 0.2, Drag: 0.96, Space: particle.SpaceLocal,
		}},
		{"animation: {position: {type: polar, speed: 0}}", func(l layer) any { return l.Animation.Position.Speed }, &span{}},
		{"physics: {collision: {}}", func(l layer) any { return l.Physics.Collision }, &particle.Collision{}},
		{"physics: {collision: {floor: 0}}", func(l layer) any { return l.Physics.Collision.Floor }, new(0.0)},
		{"spawn: {bursts: [{}]}", func(l layer) any { return l.Spawn.Bursts }, []particle.Burst{{Count: only(1), Cycles: 1}}},
		{"spawn: {notify: [Death, death, birth]}", func(l layer) any { return l.Spawn.Notify }, []particle.Event{"death", "birth"}},
		{"spawn: {rate: 1e12, particles_per_spawn: 2000000000}", func(l layer) any { return l.Spawn.ParticlesPerSpawn }, 2000000000},
	} {
		if diff := cmp.Diff(c.want, c.get(load(t, c.src).Layers[0])); diff != "" {
			t.Errorf("%s\n%s", c.src, diff)
		}
	}
}

func TestRenderIsSharedInAFileOfOneLayer(t *testing.T) {
	effect := load(t, "render: {particle_shader: blur, bloom: {}, afterimage: {decay: 0.5}}")
	want := particle.Render{Bloom: &particle.Bloom{Threshold: 0.6, Intensity: 1.2, Passes: 2}, Afterimage: &particle.Afterimage{Decay: 0.5}}
	if diff := cmp.Diff(want, effect.Render); diff != "" || effect.Layers[0].Render.ParticleShader != particle.ShaderBlur {
		t.Error(effect.Layers[0].Render, diff)
	}
}

func TestLoops(t *testing.T) {
	for spawn, want := range map[string]bool{
		"{rate: 5}": true, "{per_distance: 1}": true, "{rate: 5, bursts: [{}]}": true, "{rate: 5, duration: 1, is_loop: true}": true,
		"{rate: 5, duration: 1}": false, "{rate: 0, bursts: [{}]}": false, "{particles_per_spawn: 5}": false, "{rate: 5, is_loop: no}": false,
	} {
		if got := load(t, "spawn: "+spawn).Layers[0].Spawn.Loops(); got != want {
			t.Errorf("%s: Loops is %v", spawn, got)
		}
	}
}

func TestChildrenInherit(t *testing.T) {
	effect := load(t, `layers:
  - {name: ash, spawn: {from: {layer: Big Spark}, prewarm: 0}}
  - {name: big_spark, spawn: {from: {layer: shell}}}
  - {name: shell, emitter: {space: world}, spawn: {rate: 1, prewarm: 2}}
  - {spawn: {rate: 1}}`)
	var got []string
	for i := range effect.Layers {
		got = append(got, fmt.Sprint(effect.Parent(i), " ", effect.SpaceOf(i), " ", effect.PrewarmOf(i)))
	}
	if diff := cmp.Diff([]string{"1 world 0", "2 world 2", "-1 world 2", "-1 local 0"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestAssetCheck(t *testing.T) {
	var asked []string
	effect, problems := particle.Parse("fx.yaml", []byte(`image: {file: art\a.png}
emitter: {shape: {type: mask, file: ../m.png}}
trail: {enabled: true, image: {file: gone.png}}
render: {particle_shader: s.kage}`), func(kind particle.AssetKind, path string) error {
		asked = append(asked, fmt.Sprint(kind, " ", path))
		if path == "gone.png" {
			return errors.New("gone.png is 100% missing")
		}
		return nil
	})
	if diff := cmp.Diff([]string{"0 art/a.png", "1 ../m.png", "0 gone.png", "2 s.kage"}, asked); diff != "" {
		t.Error(diff)
	}
	if want := "fx.yaml:3:38: error: trail.image.file: gone.png is 100% missing"; effect != nil || problems.Error() != want {
		t.Errorf("got %v, want %s", problems, want)
	}
}

const tidy = `name: 火花🔥
image: {file: sprites/new.png}
blend: additive
animation:
  position:
    type: polar
    angle: [0, 90deg]
    distance: {min: 20, max: 80}
    easing: OutQuad
spawn:
  particles_per_spawn: 5
  max_particles: 1000
  is_loop: true
`

func inUTF16(s string) string {
	var b []byte
	for _, unit := range utf16.Encode([]rune("\uFEFF" + s)) {
		b = append(b, byte(unit), byte(unit>>8))
	}
	return string(b)
}

func TestSpellingsReadAsTheTidyFile(t *testing.T) {
	edit := func(pairs ...string) string {
		edited := strings.NewReplacer(pairs...).Replace(tidy)
		if edited == tidy {
			t.Fatalf("%q is not in the file", pairs[0])
		}
		return edited
	}
	want := load(t, tidy)
	for name, src := range map[string]string{
		"CRLF":              edit("\n", "\r\n"),
		"CR":                edit("\n", "\r"),
		"byte order mark":   "\uFEFF" + tidy,
		"UTF-16":            inUTF16(tidy),
		"document markers":  "%YAML 1.1\n---\n" + tidy + "...\n",
		"trailing marker":   tidy + "---\n# nothing\n",
		"no last newline":   strings.TrimSpace(tidy),
		"trailing blanks":   edit("\n", " \t\n"),
		"camel case":        edit("max_particles", "maxParticles", "is_loop", "IsLoop", "OutQuad", "easeOutQuad"),
		"capitals":          edit("spawn:\n", "SPAWN:\n", "polar", "POLAR", "min", "Min", "90deg", "90 DEG"),
		"other separators":  edit("max_particles", "max particles", "is_loop", "is-loop", "OutQuad", "ease-out-quad"),
		"lighter":           edit("additive", "Lighter"),
		"quoted numbers":    edit("20", `"20"`, ": 5", ": '5'", "90deg", `"90°"`, "true", `"true"`),
		"other numbers":     edit(": 5", ": 5.0", "1000", "1_000", "80", "8e1", "20", "+0x14"),
		"radians":           edit("90deg", "1.5707963267948966"),
		"yes":               edit("true", "Yes"),
		"backslash":         edit("sprites/", `sprites\`),
		"quoted backslash":  edit("sprites/new.png", `"sprites\new.png"`),
		"escaped backslash": edit("sprites/new.png", `"sprites\\new.png"`),
		"empty blocks":      tidy + "trail:\nphysics: {attract: {}, collision: }\nemitter: {vector: {}, shape: ~}\nrender:\n  bloom:\ndescription:\n",
		"empty values":      edit("  position:\n", "  alpha: {}\n  color: # none\n  duration: {}\n  position:\n    speed: null\n    flow: {}\n"),
		"empty names":       tidy + "emitter: {space: \"\", shape: {type: ''}}\n",
		"explicit zeros":    tidy + "  interval: 0\n  life_time: 0\nversion: 1\n",
		"extensions":        "x-any: {thing: [1, 2]}\n" + tidy + "  x-note: hi\n",
		"alias":             "x-far: &far [20, 80]\n" + edit("{min: 20, max: 80}", "*far"),
		"merges":            "x-a: &a {min: 20, Max: 1}\nx-b: &b {<<: *a, min: 2}\n" + edit("{min: 20, max: 80}", "{<<: [*a, *b], max: 80}"),
		"merged top level":  "x-base: &base {blend: additive}\n" + edit("blend: additive", "<<: *base"),
		"one listed layer":  "name: 火花🔥\nlayers:\n- " + strings.ReplaceAll(strings.SplitN(tidy, "\n", 2)[1], "\n", "\n  "),
		"JSON": `{"name":"\u706b\u82b1\ud83d\udd25",` + "\n\t" + `"image":{"file":"sprites\/new.png"},"blend":"additive","trail":null,
	"animation":{"position":{"type":"polar","angle":[0,"90deg"],"distance":{"min":20,"max":80},"easing":"OutQuad"}},
	"spawn":{"particles_per_spawn":5,"max_particles":1000,"is_loop":true}}`,
	} {
		got, problems := particle.Parse("fx.yaml", []byte(src), nil)
		if problems != nil {
			t.Errorf("%s: %v", name, problems)
		} else if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestMarshalUsesTheUsualSpellings(t *testing.T) {
	got := particle.Marshal(load(t, `
Name: "null"
description: "a: b # c\n"
render: {particleShader: blur, bloom: {}}
spawn: {rate: {min: 5, max: 5}, max_particles: 0}
animation:
  duration: {value: 1, range: {min: 1, max: 2}}
  position: {type: Polar, angle: {min: -1.5707963267948966, max: 1}, easing: ease_out_quad}
  color: {start_r: 1, end_g: 0.5}`))
	want := `name: "null"
description: "a: b # c\n"
render: {bloom: {threshold: 0.6}, particle_shader: blur}
spawn: {rate: 5}
animation:
  duration: [1, 2]
  position: {type: polar, angle: [-90deg, 1], easing: OutQuad}
  color: {start: "#ff0000", end: [0, 0.5, 0]}
`
	if diff := cmp.Diff(want, string(got)); diff != "" {
		t.Error(diff)
	}
}

func BenchmarkParseTenLayers(b *testing.B) {
	src := []byte("layers:\n" + strings.Repeat(`  - image: { sprite: smoke, size: 64 }
    spawn: { bursts: [{ time: 0.05, count: 14 }] }
    animation:
      duration: [1.2, 1.8]
      position: { type: polar, angle: [0, 360deg], speed: [60, 220] }
      color: { start: "#8a4a28", end: "#55555a", easing: OutCubic }
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.1, value: 0.7 }, { at: 1, value: 0 }] }
      scale: { start: 0.7, end: [1.6, 2.2], easing: OutCubic }
    physics: { gravity: { y: -100 }, drag: 3 }
`, 10))
	b.ReportAllocs()
	for b.Loop() {
		if effect, problems := particle.Parse("fx.yaml", src, nil); effect == nil {
			b.Fatal(problems)
		}
	}
}
