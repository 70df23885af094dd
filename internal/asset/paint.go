package asset

import (
	"slices"

	"github.com/chirashi-fx/chirashi/internal/render/mesh"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/render/texture"
	"github.com/chirashi-fx/chirashi/particle"
)

// paints has what a layer's particles and its ribbons are drawn with, but for the particles' picture.
type paints struct {
	particles, ribbons mesh.Paint
}

// compilePaints reads a layer's materials and shaders, and reports what they lack.
func (l *loader) compilePaints(fx *particle.Effect, index int) (p paints) {
	d := &fx.Layers[index]
	erodes := func(drive *particle.Drive) bool { return drive != nil && drive.Erode != nil }
	driven := d.Field == nil && (erodes(fx.Drive) || erodes(d.Drive))
	p.particles = l.material(d.Material, driven, layerPath(index, "material"))
	l.addShader(&p.particles, d.Render.ParticleShader, fx, index, "render.particle_shader")
	if d.Trail.Enabled {
		p.ribbons = l.material(d.Trail.Material, driven, layerPath(index, "trail.material"))
		p.ribbons.Picture = l.picture(d.Trail.Image.Sprite, d.Trail.Image.File)
		l.addShader(&p.ribbons, d.Trail.Shader, fx, index, "trail.shader")
	}
	if d.Render.ParticleShader == particle.ShaderBlur && (p.particles.Material != nil || d.Arc != nil || d.Beam != nil) {
		l.warnf(layerPath(index, "render.particle_shader"), "blur does nothing to an arc, a beam or a layer with a material; use a soft image, or material.softness")
	}
	l.warnOfUnreadUniforms(d, index)
	return p
}

// material returns the paint for a material, which may be nil. A drive can erode what has none.
func (l *loader) material(d *particle.Material, erosionDriven bool, path string) mesh.Paint {
	if d == nil && erosionDriven {
		d = &particle.Material{Tile: particle.Point{X: 1, Y: 1}}
	}
	paint := mesh.Paint{Material: d, ErosionDriven: erosionDriven}
	switch {
	case d == nil:
	case d.Noise != nil && d.Noise.File != "":
		var err error
		paint.Noise, err = l.pictures[d.Noise.File].Noise()
		if err != nil {
			l.errorf(path+".noise.file", "cannot use %q: %v", d.Noise.File, err)
		}
	case d.Noise != nil:
		paint.Noise = texture.BuiltInNoise(d.Noise.Type)
	case erosionDriven || d.Erode.Kind != particle.CurveAbsent || d.Warp.Kind != particle.CurveAbsent:
		paint.Noise = texture.BuiltInNoise(particle.NoiseClouds)
	}
	return paint
}

func (l *loader) addShader(paint *mesh.Paint, file string, fx *particle.Effect, index int, key string) {
	if l.shaders[file] == nil {
		return
	}
	var missing []string
	paint.Shader, missing = mesh.NewShader(l.shaders[file], paint.Noise, uniformsOf(&fx.Layers[index]), fx.Params)
	for _, message := range missing {
		l.warnf(layerPath(index, key), "in %s, %s", file, message)
	}
}

func uniformsOf(d *particle.Layer) particle.Settings {
	if d.Render.Uniforms == nil {
		return nil
	}
	return *d.Render.Uniforms
}

func (l *loader) warnOfUnreadUniforms(d *particle.Layer, index int) {
	var declared []surface.Uniform
	for _, file := range []string{d.Render.ParticleShader, d.Trail.Shader} {
		if shader := l.shaders[file]; shader != nil {
			declared = append(declared, shader.Uniforms()...)
		}
	}
	for _, setting := range uniformsOf(d) {
		if !slices.ContainsFunc(declared, func(u surface.Uniform) bool { return mesh.NamesUniform(setting.Name, u.Name) }) {
			l.warnf(layerPath(index, "render.uniforms."+setting.Name), "no shader of this layer declares this uniform")
		}
	}
}
