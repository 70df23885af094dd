package surface

import "github.com/chirashi-fx/chirashi/internal/render/texture"

// A UserShader is a compiled shader, which only the graphics card's Surface can run.
type UserShader interface {
	// Uniforms lists those that it declares.
	Uniforms() []Uniform
	// Reads reports whether it samples one of the source images, counted from 0.
	Reads(image int) bool
}

// A Uniform is a variable that a shader is given.
type Uniform struct {
	Name string
	// Size is how many numbers it holds, or 0 where its type does not show that.
	Size int
}

// A UserProgram is a user's shader with its inputs.
type UserProgram struct {
	Shader UserShader
	// Noise is its image 1, if there is one.
	Noise *texture.Noise
	// Values has the numbers of all its uniforms, one after another.
	Values []float32
}
