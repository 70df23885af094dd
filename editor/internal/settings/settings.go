// Package settings is what the editor remembers between runs.
package settings

import (
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/host"
)

// Settings is what the editor remembers between runs. It is stored by field name, so fields may
// be added but not renamed.
type Settings struct {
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

var defaults = Settings{
	Width: 1440, Height: 900,
	ShowHandles: true, ShowCost: true, Thin: true, Background: "#0d0e12",
}

// Load returns the stored settings, with defaults for those that are not.
func Load(h host.Host) Settings {
	s := defaults
	host.LoadSettings(h, &s)
	return s
}

// BackgroundColor returns the colour behind the effect.
func (s Settings) BackgroundColor() ui.Color {
	col, _ := ui.ParseColor(s.Background)
	return col
}
