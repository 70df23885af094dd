package inspector

import (
	"slices"
	"strconv"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/field"
)

// section groups fields the way that artists think of them. It shows the fields that it names, and for a block with
// no switch, those of its fields that no section names.
type section struct {
	title  string
	fields []string
	folded bool // until the layer uses it
	ofKind bool // it is there only for a layer that has its first field, which the Draws row sets
}

var layerSections = []section{
	{title: "Used effect", fields: []string{"use", "scale", "with"}, ofKind: true},
	{title: "Field", fields: []string{"field"}, ofKind: true},
	{title: "Arc", fields: []string{"arc"}, ofKind: true},
	{title: "Beam", fields: []string{"beam"}, ofKind: true},
	{title: "Sprite", fields: []string{"image", "blend", "render"}},
	{title: "Spawn", fields: []string{"animation.duration", "spawn"}},
	{title: "Look", fields: []string{"animation"}},
	{title: "Material", fields: []string{"material"}, folded: true},
	{title: "Motion", fields: []string{"animation.position"}},
	{title: "Emitter", fields: []string{"emitter"}},
	{title: "Physics", fields: []string{"physics"}, folded: true},
	{title: "Merge and distort", fields: []string{"merge", "distort"}, folded: true},
	{title: "Trail", fields: []string{"trail"}, folded: true},
	{title: "Drive", fields: []string{"drive"}},
	{title: "Layer", fields: []string{"name", "enabled", "depth"}},
}

var effectSections = []section{
	{title: "About", fields: []string{"name", "description", "version", "target"}},
	{title: "Parameters", fields: []string{"params"}},
	{title: "Cues", fields: []string{"cues"}},
	{title: "Drive all layers", fields: []string{"drive"}},
	{title: "Post effects", fields: []string{"render"}},
}

// rare fields wait behind a section's "more" row until a file uses them.
var rare = setOf("image.file", "image.width", "image.height", "image.pivot", "image.filter", "image.snap", "image.sheet",
	"render.particle_shader", "spawn.per_distance", "spawn.prewarm", "spawn.max_particles", "spawn.notify",
	"spawn.bursts[].cycles", "animation.scale_x", "animation.scale_y", "animation.loop",
	"animation.position.x", "animation.position.y", "animation.position.flow.octaves",
	"animation.position.flow.persistence", "animation.position.flow.space", "animation.position.flow.respawn_on_escape",
	"emitter.shape.start_angle", "emitter.shape.end_angle", "emitter.vector", "physics.inherit_velocity",
	"trail.min_point_distance", "trail.space", "trail.image.file", "trail.image.filter",
	"image.path", "image.text", "image.glyphs", "render.uniforms", "spawn.essential", "spawn.from.inherit_scale",
	"spawn.from.inherit_rotation", "emitter.plane", "physics.collision.floor_spread", "trail.blade", "trail.shader",
	"material.tile", "material.tile_length", "material.noise.file", "material.noise.strength",
	"trail.material.tile", "trail.material.noise.file", "trail.material.noise.strength")

// spritesOnly fields do nothing for an arc or a beam, whose image is stretched along it.
var spritesOnly = setOf("image.size", "image.width", "image.height", "image.pivot", "image.snap")

func setOf(names ...string) map[string]bool {
	set := map[string]bool{}
	for _, name := range names {
		set[name] = true
	}
	return set
}

// moreState counts the rare fields of the section being built.
type moreState struct {
	shown  bool
	hidden int
}

func (in *Inspector) sections(root row, sections []section) {
	for _, s := range sections {
		if s.ofKind && root.Child(s.fields[0]).IsDefault() {
			continue
		}
		rows := slices.DeleteFunc(in.rows(s, root, sections), func(r row) bool { return !in.shows(r) || in.searching() && !in.matches(r) })
		if len(rows) > 0 && in.sectionHeader(s, rows) {
			in.sectionBody(s, root, rows)
		}
	}
}

func (in *Inspector) rows(s section, root row, all []section) []row {
	if drive, ok := in.driveOf(s, root); ok {
		return drive.children()
	}
	var rows []row
	for _, name := range s.fields {
		r := root.child(strings.Split(name, ".")...)
		if r.Kind != field.Block || r.Switch && !s.ofKind {
			rows = append(rows, r)
			continue
		}
		for _, child := range r.children() {
			if !slices.ContainsFunc(all, func(other section) bool { return slices.Contains(other.fields, child.name) }) {
				rows = append(rows, child)
			}
		}
	}
	return rows
}

// driveOf returns the drive that a section shows, if it shows one.
func (in *Inspector) driveOf(s section, root row) (drive row, ok bool) {
	switch {
	case s.fields[0] != "drive":
		return drive, false
	case root.inLayer:
		return in.driveRow(), true
	}
	drive = root.child("drive")
	drive.name = "effect.drive" // a layer has one too
	return drive, true
}

func (in *Inspector) sectionHeader(s section, rows []row) (open bool) {
	c, name := in.c, "section/"+s.title
	used := s.folded && slices.ContainsFunc(rows, func(r row) bool { return !r.IsDefault() })
	open = in.isOpen(name, !s.folded || used) || in.searching()
	r := in.col.Row(ui.RowHeight + 1)
	c.Fill(r.CutTop(1), ui.Backdrop)
	res, icon, ground := c.Activate(name, r), ui.IconRight, ui.Header
	if open {
		icon = ui.IconDown
	}
	if res.Hovered {
		ground = ui.Raised
	}
	if res.Clicked {
		in.open[name] = !open
	}
	c.Fill(r, ground)
	r.CutLeft(ui.Gap)
	c.Icon(r.CutLeft(22), icon, ui.Dim)
	c.Text(r, s.title, ui.Style{Font: ui.Strong, Color: ui.Bright})
	if used && !open {
		c.Disc(r.CutRight(40).Center(), 3, ui.Accent)
	}
	return open
}

func (in *Inspector) sectionBody(s section, root row, rows []row) {
	name := "more/" + s.title
	in.more = moreState{shown: in.isOpen(name, false)}
	in.col.Row(ui.Gap)
	for _, r := range rows {
		in.field(r, in.searching())
	}
	if drive, ok := in.driveOf(s, root); ok && !in.searching() {
		drives{in}.addButton(drive)
	}
	if in.more.hidden > 0 && !in.searching() {
		in.moreRow(name, strconv.Itoa(in.more.hidden)+" more", in.more.shown)
	}
	in.col.Row(ui.Gap)
}

func (sh *sheet) moreRow(name, label string, shown bool) {
	icon, r := ui.IconMore, sh.col.Row(24)
	if shown {
		icon, label = ui.IconMinus, "Fewer"
	}
	r.CutLeft(margin + sh.indent - ui.Gap)
	if sh.c.FlatButton(name, r.CutLeft(sh.c.Measure(label, ui.Regular)+34), icon, label) {
		sh.open[name] = !shown
	}
}

// shows reports whether a field is on offer in the effect as it stands.
func (in *Inspector) shows(r row) bool {
	switch {
	case !r.Applies():
		return false
	case r.inLayer && (r.name == "name" || r.name == "enabled"):
		return in.doc.Layer(in.layer) != "" || r.name == "enabled" // without `layers`, the name is the effect's
	case r.inLayer && slices.Contains(kindKeys, r.name):
		return !r.IsDefault()
	case spritesOnly[r.name] && in.drawsBands():
		return in.has(r.path)
	case r.Legacy:
		return r.When != nil || in.has(r.path)
	}
	return true
}

// tucksAway reports whether a field is rare, unused and not asked for.
func (in *Inspector) tucksAway(r row) bool {
	if !rare[r.pattern()] || in.searching() || in.has(r.path) {
		return false
	}
	in.more.hidden++
	return !in.more.shown
}

// matches reports whether the search finds the field or one inside it.
func (in *Inspector) matches(r row) bool {
	if !in.shows(r) {
		return false
	}
	if r.Kind == field.List && r.Element != field.Layer && len(r.Children()) > 0 {
		return in.found(r) || in.matches(r.item(0))
	}
	return in.found(r) || r.Kind == field.Block && slices.ContainsFunc(r.children(), in.matches)
}

func (in *Inspector) found(r row) bool {
	text := " " + r.Label + " " + strings.ReplaceAll(r.name, ".", " ")
	if in.searchHelp {
		text += " " + r.Help
	}
	text = strings.ToLower(text)
	for _, word := range strings.Fields(strings.ToLower(in.query)) {
		if !strings.Contains(text, " "+word) {
			return false
		}
	}
	return true
}
