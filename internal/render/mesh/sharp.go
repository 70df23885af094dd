package mesh

import (
	"sync"

	"github.com/chirashi-fx/chirashi/internal/sim"
)

// Sharp is a geometry whose picture is painted afresh, larger, when it is magnified.
type Sharp struct {
	// Geometry is sharp enough for a zoom of 1.
	Geometry
	// larger has forms that are each sharp at twice the zoom of the last.
	larger []func() Geometry
	// onPath has a form that keeps to each path, on a graphics card and in software.
	onPath map[Target]*sharpOnPath
}

// NewSharp takes a geometry that can be made at 1, 2, 4… times its least detail, up to most.
func NewSharp(most int, build func(detail int) (Geometry, error)) (*Sharp, error) {
	least, err := build(1)
	if err != nil {
		return nil, err
	}
	s := &Sharp{Geometry: least, onPath: map[Target]*sharpOnPath{}}
	for detail := 2; detail <= most; detail *= 2 {
		s.larger = append(s.larger, sync.OnceValue(func() Geometry {
			if larger, err := build(detail); err == nil {
				return larger
			}
			return least
		}))
	}
	for _, t := range []Target{{Path: PathVertex}, {Path: PathKage}, {Path: PathVertex, Software: true}} {
		s.onPath[t] = &sharpOnPath{least.Choose(t).Geometry, s, t}
	}
	return s, nil
}

func (s *Sharp) Choose(t Target) Choice {
	choice := s.Geometry.Choose(t)
	choice.Geometry = s.onPath[Target{Path: choice.Path, Software: t.Software}]
	return choice
}

type sharpOnPath struct {
	Geometry
	sharp  *Sharp
	target Target
}

// Draw picks the detail for each entity, since each has a scale of its own.
func (s *sharpOnPath) Draw(b *Builder, v *sim.View, p *Placing) {
	// The least detail has half a step to spare.
	const spare = 1.5
	step := 0
	for zoom := p.ToSurface.Linear.Stretch() * v.Zoom(); zoom > spare && step < len(s.sharp.larger); zoom /= 2 {
		step++
	}
	if step == 0 {
		s.Geometry.Draw(b, v, p)
		return
	}
	s.sharp.larger[step-1]().Choose(s.target).Geometry.Draw(b, v, p)
}
