package edit

import (
	"math"
	"slices"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/internal/curve"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
)

// Params is the path of the list of parameters.
const Params document.Path = "params"

// AddParam appends a number or a colour under a free name, and returns that.
func AddParam(tx *document.Tx, effect *particle.Effect, isColor bool) string {
	stem, value := "power", "value: 1"
	if isColor {
		stem, value = "tint", `color: "#60c0ff"`
	}
	taken := slices.Clone(field.Inputs)
	for _, p := range effect.Params {
		taken = append(taken, p.Name)
	}
	name := FreeName(stem, taken)
	tx.InsertYAML(Params, len(effect.Params), "{name: "+name+", "+value+"}")
	return name
}

// RenameParam renames a parameter, also in the drives that follow it.
func RenameParam(tx *document.Tx, effect *particle.Effect, i int, name string) {
	for _, c := range Channels(tx, effect) {
		if c.By() == effect.Params[i].Name {
			tx.SetString(c.Path.Key("by"), name)
		}
	}
	tx.SetString(Params.Index(i).Key("name"), name)
}

// DeleteParam removes a parameter. The drives that followed it keep the output that its value gave, so the effect
// looks as it did. It returns how many there were.
func DeleteParam(tx *document.Tx, effect *particle.Effect, i int) (drives int) {
	p := effect.Params[i]
	for _, c := range Channels(tx, effect) {
		if c.By() == p.Name {
			freeze(tx, effect, c, p)
			drives++
		}
	}
	tx.Delete(Params.Index(i))
	return drives
}

// freeze makes a channel a constant, or removes it if that would change nothing.
func freeze(tx *document.Tx, effect *particle.Effect, c Channel, p particle.Param) {
	over, _ := c.Over(effect)
	at := min(max((p.Value-over.Min)/(over.Max-over.Min), 0), 1)
	var value, neutral any
	switch channel := c.Get().(type) {
	case particle.Channel:
		x := p.Value
		if channel.Kind != particle.CurveAbsent {
			x = curve.Func(channel.Curve, curve.Low)(at)
		}
		value = math.Round(min(max(x, c.Valid.Min), c.Valid.Max)*1e6) / 1e6
		neutral = c.Default().(particle.Channel).Value.Min
	case particle.ColorChannel:
		value, neutral = curve.Color(channel.Gradient, at), particle.RGB{R: 1, G: 1, B: 1}
		if p.Color != nil {
			value = *p.Color
		}
	}
	if value == neutral {
		tx.Delete(c.Path)
		return
	}
	Set(tx, c.Path, c.Member("value"), value)
}

// ByNameElsewhere reports whether something that the editor cannot rewrite may read the effect's parameters by name:
// a used effect, or a shader of the user's.
func ByNameElsewhere(effect *particle.Effect) bool {
	for _, layer := range field.Of(effect).Child("layers").Children() {
		for _, v := range []field.Value{layer.Child("use"), layer.Child("render", "particle_shader"), layer.Child("trail", "shader")} {
			if name := v.Get().(string); name != "" && !slices.Contains(v.Choices, name) {
				return true
			}
		}
	}
	return false
}

// Owner makes changes to the open file, and tells the user what came of them.
type Owner interface {
	Change(label string, edit func(*document.Tx)) bool
	Tell(format string, args ...any)
}

// Rename is RenameParam as a step of its own, with a word about the uses that it cannot reach.
func Rename(owner Owner, effect *particle.Effect, i int, name string) bool {
	renamed := owner.Change("Rename parameter", func(tx *document.Tx) { RenameParam(tx, effect, i, name) })
	if renamed && ByNameElsewhere(effect) {
		owner.Tell("Renamed %s in this file. Used effects and shaders that read it need the new name too", effect.Params[i].Name)
	}
	return renamed
}

// Delete is DeleteParam as a step of its own, with a word about what became of its drives.
func Delete(owner Owner, effect *particle.Effect, i int) {
	drives := 0
	deleted := owner.Change("Delete parameter", func(tx *document.Tx) { drives = DeleteParam(tx, effect, i) })
	if deleted && drives > 0 {
		owner.Tell("Deleted %s. What it drove stays as it looks now", effect.Params[i].Name)
	}
}
