package edit

import (
	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
)

// AllLayers stands for the effect's own drive, where a layer's index is asked for.
const AllLayers = -1

// Channel is one channel of a drive, and its place in the file.
type Channel struct {
	field.Value
	Path  document.Path
	Layer int // or AllLayers
}

// Layout says where a layer is in a file. A Document and a Tx both do.
type Layout interface{ Layer(i int) document.Path }

// Channels returns those that the effect has: its own, and then each layer's.
func Channels(file Layout, effect *particle.Effect) []Channel {
	var channels []Channel
	add := func(owner field.Value, path document.Path, layer int) {
		for _, v := range owner.Child("drive").Children() {
			if v.IsSet() {
				channels = append(channels, Channel{v, path.Key("drive").Key(v.Name), layer})
			}
		}
	}
	root := field.Of(effect)
	if effect.Drive != nil {
		add(root, "", AllLayers)
	}
	for i := range effect.Layers {
		if effect.Layers[i].Drive != nil {
			add(root.Child("layers").Item(i), file.Layer(i), i)
		}
	}
	return channels
}

// By returns the channel's input, or "" for a constant.
func (c Channel) By() string { return c.Child("by").Get().(string) }

// Curved reports whether a curve or a gradient turns the channel's input into its output.
func (c Channel) Curved() bool { return c.Child("start").Applies() || c.Child("keys").Applies() }

// Over returns the inputs that the channel's curve runs between. ok is false if it has none, or one for each layer.
func (c Channel) Over(effect *particle.Effect) (over particle.Range, ok bool) {
	if given := c.Child("over"); given.IsSet() {
		return given.Get().(particle.Range), true
	}
	if i := effect.Param(c.By()); i >= 0 {
		return particle.Range{Min: effect.Params[i].Min, Max: effect.Params[i].Max}, effect.Params[i].Color == nil
	}
	if c.By() != particle.InputTime || c.Layer == AllLayers && len(effect.Layers) > 1 {
		return over, false
	}
	duration := effect.Layers[max(c.Layer, 0)].Spawn.Duration
	if duration == nil {
		return over, false
	}
	return particle.Range{Max: *duration}, true
}
