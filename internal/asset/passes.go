package asset

import "github.com/chirashi-fx/chirashi/particle"

// FadeLoss is subtracted from an afterimage's 8-bit levels in each tick. It is just over the half
// that rounding can give back.
const FadeLoss = 0.6

// Passes are what is done to an effect's picture as a whole.
type Passes struct {
	Bloom      *Bloom
	Afterimage *Afterimage
	// Glitch is an intensity, and 0 for none.
	Glitch float32
}

// A Bloom is a halo around what is brighter than Threshold.
type Bloom struct {
	Threshold, Intensity float32
	Passes               int
}

// An Afterimage keeps Decay of the picture from each tick to the next. White is gone after Ticks.
type Afterimage struct {
	Decay float64
	Ticks int
}

func compilePasses(d *particle.Render) Passes {
	passes := Passes{Glitch: float32(d.GlitchIntensity)}
	if b := d.Bloom; b != nil {
		passes.Bloom = &Bloom{float32(b.Threshold), float32(b.Intensity), b.Passes}
	}
	if a := d.Afterimage; a != nil {
		passes.Afterimage = &Afterimage{Decay: a.Decay}
		for level := 255; level > 0; passes.Afterimage.Ticks++ {
			level = int(float64(level)*a.Decay - FadeLoss + 0.5)
		}
	}
	return passes
}

// AfterimageTicks returns the number of ticks in which white fades to nothing; 0 with no afterimage.
func (p *Passes) AfterimageTicks() int {
	if p.Afterimage == nil {
		return 0
	}
	return p.Afterimage.Ticks
}
