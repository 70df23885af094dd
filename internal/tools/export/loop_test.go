package export

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"
)

// drift is slow enough that one frame differs little from the next, and any two others a lot.
const drift = `
image: { sprite: disc, size: 12 }
emitter: { shape: { type: circle, radius: 30 } }
animation:
  duration: [1, 2.5]
  position: { type: polar, angle: [0, 360deg], speed: 10 }
  color: { palette: [red, lime, blue] }
  alpha: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 1 }, { at: 0.7, value: 1 }, { at: 1, value: 0 }] }
`

func difference(a, b *image.NRGBA) (total float64) {
	for i := range a.Pix {
		total += math.Abs(float64(a.Pix[i]) - float64(b.Pix[i]))
	}
	return total
}

func TestLoopsHaveNoSeam(t *testing.T) {
	for name, text := range map[string]string{
		"rate":           drift + "spawn: { rate: 20 }",
		"prewarm, delay": drift + "spawn: { rate: 20, prewarm: 2, delay: 0.7 }",
		"interval":       drift + "spawn: { interval: 7, particles_per_spawn: 2, is_loop: true }",
		"bursts":         drift + "spawn: { bursts: [{ count: 12 }], duration: 0.9, is_loop: true }",
		"at its cap":     drift + "spawn: { rate: 500, max_particles: 20 }",
		"lasting":        drift + "  loop: true\nspawn: { bursts: [{ count: 20 }] }",
		"afterimage":     drift + "spawn: { rate: 20 }\nrender: { afterimage: { decay: 0.8 } }",
		"by distance":    drift + "spawn: { per_distance: 0.1 }",
	} {
		frames := animate(t, text, Options{Width: 120, Height: 120, Scale: 0.4, Background: color.Black})
		var steps []float64
		for i := 1; i < len(frames); i++ {
			steps = append(steps, difference(frames[i-1], frames[i]))
		}
		seam, far := difference(frames[len(frames)-1], frames[0]), difference(frames[0], frames[len(frames)/3])
		if seam > 1.2*slices.Max(steps) || seam > far {
			t.Errorf("%s: the seam is %.0f, the largest other step %.0f, and unrelated frames are %.0f apart", name, seam, slices.Max(steps), far)
		}
	}
}

// repeated returns a job that plays text as a repeater, and a stage on which that has started to repeat.
func repeated(t *testing.T, text string) (*job, *stage) {
	t.Helper()
	j, err := newJob(t.Context(), effect(t, text), Options{Format: Frames})
	if err != nil {
		t.Fatal(err)
	}
	c, err := j.loopTiming()
	if err != nil || c.fade != 0 {
		t.Fatalf("the fade is %d frames, and the error %v", c.fade, err)
	}
	s := j.newStage()
	for s.now < c.ticks[0] {
		s.step(c.ticks[0])
	}
	return j, s
}

func TestRepeaterRepeatsExactly(t *testing.T) {
	j, s := repeated(t, drift+"spawn: { rate: 40, prewarm: 1 }")
	cam := j.newCamera(viewAround(box{-60, -60, 60, 60}, 1))
	cam.ground = j.ground(cam.view)
	var frames []*image.NRGBA
	for range 4 * j.period {
		frames = append(frames, j.straighten(cam.shoot(s)))
		s.step(math.Inf(1))
	}
	for i, frame := range frames[j.period:] {
		if d := difference(frame, frames[i]); d > 100 {
			t.Fatalf("tick %d is %.0f from the one a period later", i, d)
		}
	}
}

func TestRepeaterKeepsTheRate(t *testing.T) {
	for spawn, want := range map[string]int{
		"{ rate: 1 }": 1, "{ rate: 30, delay: 0.5, prewarm: 3 }": 30, "{ bursts: [{ count: 5 }], duration: 0.5, is_loop: true }": 10,
		"{ interval: 20, particles_per_spawn: 2, is_loop: true }": 6,
	} {
		j, s := repeated(t, "animation: { duration: 1 }\nspawn: "+spawn)
		total := 0
		for range j.period {
			s.step(math.Inf(1))
			total += s.world.Particles() - s.main.Particles()
		}
		if mean := float64(total) / float64(j.period); math.Abs(mean/float64(want)-1) > 0.04 {
			t.Errorf("%s has %.2f particles on average, want %d", spawn, mean, want)
		}
	}
}

func TestNaturalPeriod(t *testing.T) {
	for text, want := range map[string]int{
		"spawn: { rate: 100 }": 120,
		"spawn: { bursts: [{ count: 1 }] }\nanimation: { loop: true, spin: -120deg }": 180,
		"spawn: { rate: 0.4 }": 150,
		"spawn: { bursts: [{ count: 5 }], duration: 0.75, is_loop: true }":            135,
		"spawn: { bursts: [{ count: 5 }], duration: 9, is_loop: true }":               540,
		"spawn: { bursts: [{ count: 1 }] }\nanimation: { loop: true, duration: 1.4 }": 168,
	} {
		if got := naturalPeriod(traitsOf(effect(t, text)).layers); got != want {
			t.Errorf("%s: got %d ticks, want %d", text, got, want)
		}
	}
}
