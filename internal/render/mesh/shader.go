package mesh

import (
	"fmt"
	"slices"
	"strings"

	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/render/texture"
	"github.com/chirashi-fx/chirashi/internal/sim"
	"github.com/chirashi-fx/chirashi/particle"
)

// A Shader is a user's shader, with a source for each of its uniforms.
type Shader struct {
	// program has the values that the file gives.
	program surface.UserProgram
	live    []liveUniform
}

// A liveUniform is one that each entity has a value for.
type liveUniform struct {
	// first and size give its place among the program's values.
	first, size int
	// param is the index of a parameter, or -1 for the entity's time.
	param int
}

// NamesUniform reports whether a name from a file is that of a uniform. Kage wants a capital, so
// `glow_size` is GlowSize.
func NamesUniform(name, uniform string) bool {
	return strings.EqualFold(separators.Replace(name), separators.Replace(uniform))
}

var separators = strings.NewReplacer("_", "", "-", "")

// NewShader finds a value for each uniform: in settings, or else among the parameters. It says what
// it could not supply, which the shader then reads as zero.
func NewShader(user surface.UserShader, noise *texture.Noise, settings particle.Settings, params []particle.Param) (s *Shader, missing []string) {
	s = &Shader{program: surface.UserProgram{Shader: user, Noise: noise}}
	for _, uniform := range user.Uniforms() {
		if trouble := s.add(uniform, settings, params); trouble != "" {
			missing = append(missing, trouble)
		}
	}
	if user.Reads(1) && noise == nil {
		missing = append(missing, "nothing sets imageSrc1; it is the pattern of material.noise, so add that")
	}
	for image := 2; image < 4; image++ {
		if user.Reads(image) {
			missing = append(missing, fmt.Sprintf("nothing sets imageSrc%d; a shader gets the image as imageSrc0 and material.noise as imageSrc1", image))
		}
	}
	return s, missing
}

func (s *Shader) add(u surface.Uniform, settings particle.Settings, params []particle.Param) (trouble string) {
	first := len(s.program.Values)
	s.program.Values = append(s.program.Values, make([]float32, u.Size)...)
	setting := slices.IndexFunc(settings, func(s particle.Setting) bool { return NamesUniform(s.Name, u.Name) })
	param := slices.IndexFunc(params, func(p particle.Param) bool { return NamesUniform(p.Name, u.Name) })
	switch {
	case u.Size == 0:
		return fmt.Sprintf("nothing sets the uniform %s; an array can be set only if its length is written as a number", u.Name)
	case setting >= 0:
		numbers := settings[setting].Numbers
		if settings[setting].IsColor && u.Size == 4 {
			numbers = append(slices.Clip(numbers), 1)
		}
		if len(numbers) != u.Size {
			return fmt.Sprintf("the uniform %s holds %s, but render.uniforms gives %d", u.Name, countOf(u.Size), len(numbers))
		}
		for i, number := range numbers {
			s.program.Values[first+i] = float32(number)
		}
	case u.Name == "Time":
		s.live = append(s.live, liveUniform{first, 1, -1})
	case param < 0:
		return fmt.Sprintf("nothing sets the uniform %s; give it in render.uniforms, or add a parameter of that name", u.Name)
	case params[param].Color == nil && u.Size != 1:
		return fmt.Sprintf("the uniform %s holds %s, but the parameter %s is one; make it a float", u.Name, countOf(u.Size), params[param].Name)
	case params[param].Color != nil && u.Size != 3 && u.Size != 4:
		return fmt.Sprintf("the uniform %s holds %s, but the parameter %s is a colour; make it a vec3 or a vec4", u.Name, countOf(u.Size), params[param].Name)
	default:
		s.live = append(s.live, liveUniform{first, u.Size, param})
	}
	return ""
}

func countOf(numbers int) string {
	if numbers == 1 {
		return "one number"
	}
	return fmt.Sprintf("%d numbers", numbers)
}

func (s *Shader) apply(m *surface.Material) { m.Program, m.User = surface.ProgramUser, &s.program }

// begin is Builder.begin with one entity's uniforms. Entities whose values agree share a draw command.
func (s *Shader) begin(b *Builder, m *surface.Material, l layout, v *sim.View, p *Placing) {
	b.uniforms = append(b.uniforms[:0], s.program.Values...)
	for _, u := range s.live {
		value := [4]float32{p.Time}
		if u.param >= 0 {
			value = v.Param(u.param, u.size > 1)
		}
		copy(b.uniforms[u.first:], value[:u.size])
	}
	if b.user.Shader != s.program.Shader || b.user.Noise != s.program.Noise || !slices.Equal(b.user.Values, b.uniforms) {
		b.Flush()
		b.user.Shader, b.user.Noise, b.sent = s.program.Shader, s.program.Noise, false
		b.user.Values, b.uniforms = b.uniforms, b.user.Values
	}
	own := *m
	own.User = &b.user
	b.begin(&own, l, p.Light)
}
