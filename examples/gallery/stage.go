package main

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/chirashi-fx/chirashi/presets"
	"github.com/chirashi-fx/chirashi/runtime"
)

// replayPause is the ticks between the end of a one-shot and its next showing.
const replayPause = 20

// stage plays one preset under a camera that fits it to the screen.
type stage struct {
	effect *runtime.Effect
	world  *runtime.World
	entity runtime.Entity
	camera ebiten.GeoM
	idle   int // ticks since a one-shot finished
}

func newStage(name string) (*stage, error) {
	fx, err := runtime.Load(presets.FS, name+".yaml")
	if err != nil {
		return nil, err
	}
	s := &stage{effect: fx, world: runtime.NewWorld(nil), camera: fit(measure(fx))}
	s.entity = s.world.Spawn(fx, 0, 0)
	s.entity.SetKeep(true)
	return s, nil
}

// measure plays an effect in a world that is never drawn, to find the area that it covers.
func measure(fx *runtime.Effect) (area image.Rectangle) {
	for _, layer := range fx.Description().Layers {
		if layer.Field != nil && layer.Field.Area == nil { // it has no bounds, and fills any view
			return image.Rect(-screenWidth/2, -stageHeight/2, screenWidth/2, stageHeight/2)
		}
	}
	world := runtime.NewWorld(&runtime.Options{Seed: 1})
	entity := world.Spawn(fx, 0, 0)
	for range 80 {
		world.Advance(0.05)
		if left, top, right, bottom, ok := entity.Bounds(); ok {
			area = area.Union(image.Rect(int(left), int(top), int(right)+1, int(bottom)+1))
		}
	}
	return area
}

// fit centres an area on the stage. From 2 up the zoom is whole, which keeps pixel art even.
func fit(area image.Rectangle) (camera ebiten.GeoM) {
	zoom := min(screenWidth/float64(area.Dx()), stageHeight/float64(area.Dy()), 6)
	if zoom > 2 {
		zoom = math.Floor(zoom)
	}
	centre := area.Min.Add(area.Max).Div(2)
	camera.Translate(float64(-centre.X), float64(-centre.Y))
	camera.Scale(zoom, zoom)
	camera.Translate(screenWidth/2, stageHeight/2)
	return camera
}

func (s *stage) toWorld(x, y float64) (float64, float64) {
	inverse := s.camera
	inverse.Invert()
	return inverse.Apply(x, y)
}

// place jumps to a point on the screen, leaving nothing along the way, and fires a one-shot there.
func (s *stage) place(x, y float64) {
	s.entity.Teleport(s.toWorld(x, y))
	if _, loops := s.effect.Duration(); !loops {
		s.entity.Restart()
	}
}

// drag travels to a point on the screen, so trails and births fill the way.
func (s *stage) drag(x, y float64) {
	s.entity.MoveTo(s.toWorld(x, y))
}

func (s *stage) update() {
	s.world.Update()
	if !s.entity.Finished() {
		s.idle = 0
		return
	}
	s.idle++
	if s.idle >= replayPause {
		s.entity.Restart()
	}
}

func (s *stage) draw(screen *ebiten.Image) {
	s.world.Draw(screen, &runtime.DrawOptions{GeoM: s.camera})
}
