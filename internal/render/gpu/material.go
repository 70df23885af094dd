package gpu

import (
	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/render/texture"
	"github.com/hajimehoshi/ebiten/v2"
)

var (
	noises   = cache[texture.Noise, *ebiten.Image]{make: func(n *texture.Noise) *ebiten.Image { return upload(n.Pixels) }}
	shadings = cache[surface.Shading, shading]{make: uploadShading}

	materialShader = withVariants[surface.Parts]("material.kage", "atlas.kage")
)

// A shading is a surface.Shading in the form that Ebitengine takes.
type shading struct {
	shader       *ebiten.Shader
	table, noise *ebiten.Image
	uniforms     map[string]any
}

func uploadShading(s *surface.Shading) shading {
	return shading{materialShader(s.Parts), upload(s.Table), noiseImage(s.Noise), map[string]any{
		"NoiseScale": []float32{s.NoiseScale.X, s.NoiseScale.Y},
		"Amounts":    []float32{s.Strength, s.Softness, s.EdgeWidth, s.Warp},
		"Edge":       []float32{s.EdgeColor[0], s.EdgeColor[1], s.EdgeColor[2], float32(s.Columns)},
	}}
}

func noiseImage(n *texture.Noise) *ebiten.Image {
	if n == nil {
		return nil
	}
	return noises.of(n)
}
