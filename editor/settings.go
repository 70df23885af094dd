package editor

import (
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/host"
)

// settings is what the editor remembers between runs. It is stored by field name, so fields may
// be added but not renamed.
type settings struct {
	Width, Height  int
	LeftWidth      float64 // of the panels; 0 suits the window
	InspectorWidth float64
	TimelineHeight float64
	LayersHeight   float64
	YAMLWidth      float64
	ShowYAML       bool
	ShowHandles    bool
	ShowCost       bool
	Thin           bool
	Background     string // #rrggbb
	Checker        bool
}

var defaultSettings = settings{
	Width: 1440, Height: 900,
	ShowHandles: true, ShowCost: true, Thin: true, Background: "#0d0e12",
}

func loadSettings(h host.Host) settings {
	s := defaultSettings
	host.LoadSettings(h, &s)
	return s
}

func (a *app) storeSettings() {
	if a.settings != a.stored {
		a.stored = a.settings
		_ = host.SaveSettings(a.host, a.settings) // losing a panel's width is not worth a message
	}
}

func (s settings) background() ui.Color {
	col, _ := ui.ParseColor(s.Background)
	return col
}
