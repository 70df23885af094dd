package editor

import (
	"testing"

	"github.com/chirashi-fx/chirashi/editor/internal/viewport"
	"github.com/chirashi-fx/chirashi/editor/ui"
)

const throttled = `name: thruster
params: [{ name: throttle, value: 1 }]
spawn: { rate: 200 }
animation: { duration: 0.2 }
drive: { emission: { by: throttle } }
`

func TestOnAPhoneALinkPlaysWithItsParameters(t *testing.T) {
	link := linkTo(t, throttled)
	for _, screen := range []ui.Point{{X: 390, Y: 700}, {X: 800, Y: 360}} {
		u, _ := follow(t, newBrowser(), link)
		u.in.Size = screen
		u.wait(30)
		s, slider := u.snapshot(), u.find("game/param/throttle")
		if view := s.Widgets[viewport.Name]; view.W*view.H < screen.X*screen.Y/2 || s.Particles < 30 || slider.Bottom() > screen.Y {
			t.Errorf("on %v the viewport is %v, with %d particles, and the slider %v", screen, view, s.Particles, slider)
		}
		u.dragFrom(slider.At(0.5, 0.5), ui.Point{X: -200}, ui.LeftButton)
		u.wait(30)
		if s := u.snapshot(); s.Particles > 0 || s.Text != throttled {
			t.Errorf("with no throttle there are %d particles, and the text is\n%s", s.Particles, s.Text)
		}
	}
}
