package inspector

import (
	"slices"
	"strconv"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/field"
)

// section groups fields the way that artists think of them. It shows the fields that it names,
// and for a block, those of its fields that no section names.
type section struct {
	title  string
	fields []string
	folded bool // until the layer uses it
}

var layerSections = []section{
	{title: "Sprite", fields: []string{"image", "blend", "render"}},
	{title: "Spawn", fields: []string{"animation.duration", "spawn"}},
	{title: "Look", fields: []string{"animation"}},
	{title: "Motion", fields: []string{"animation.position"}},
	{title: "Emitter", fields: []string{"emitter"}},
	{title: "Physics", fields: []string{"physics"}, folded: true},
	{title: "Trail", fields: []string{"trail"}, folded: true},
	{title: "Layer", fields: []string{"name", "enabled"}},
}

var effectSections = []section{
	{title: "About", fields: []string{"name", "description", "version", "target"}},
	{title: "Post effects", fields: []string{"render"}},
}

// rare fields wait behind a section's "more" row until a file uses them.
var rare = setOf("image.file", "image.width", "image.height", "image.pivot", "image.filter", "image.snap", "image.sheet",
	"render.particle_shader", "spawn.per_distance", "spawn.prewarm", "spawn.max_particles", "spawn.notify",
	"spawn.bursts[].cycles", "animation.scale_x", "animation.scale_y", "animation.loop",
	"animation.position.x", "animation.position.y", "animation.position.flow.octaves",
	"animation.position.flow.persistence", "animation.position.flow.space", "animation.position.flow.respawn_on_escape",
	"emitter.shape.start_angle", "emitter.shape.end_angle", "emitter.vector", "physics.inherit_velocity",
	"trail.min_point_distance", "trail.space", "trail.image.file", "trail.image.filter")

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
		rows := s.rows(root, sections)
		if in.searching() {
			rows = slices.DeleteFunc(rows, func(r row) bool { return !in.matches(r) })
		}
		if len(rows) > 0 && in.sectionHeader(s, rows) {
			in.sectionBody(s, rows)
		}
	}
}

func (s section) rows(root row, all []section) []row {
	var rows []row
	for _, name := range s.fields {
		r := root.child(strings.Split(name, ".")...)
		if r.Kind != field.Block {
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

func (in *Inspector) sectionBody(s section, rows []row) {
	name := "more/" + s.title
	in.more = moreState{shown: in.isOpen(name, false)}
	in.col.Row(ui.Gap)
	for _, r := range rows {
		in.field(r, in.searching())
	}
	if in.more.hidden > 0 && !in.searching() {
		in.moreRow(name, strconv.Itoa(in.more.hidden)+" more", in.more.shown)
	}
	in.col.Row(ui.Gap)
}

func (in *Inspector) moreRow(name, label string, shown bool) {
	icon, r := ui.IconMore, in.col.Row(24)
	if shown {
		icon, label = ui.IconMinus, "Fewer"
	}
	r.CutLeft(margin + in.indent - ui.Gap)
	if in.c.FlatButton(name, r.CutLeft(in.c.Measure(label, ui.Regular)+34), icon, label) {
		in.open[name] = !shown
	}
}

// shows reports whether a field is on offer in the effect as it stands.
func (in *Inspector) shows(r row) bool {
	switch {
	case !r.Applies():
		return false
	case r.inLayer && (r.name == "name" || r.name == "enabled"):
		return in.doc.Layer(in.layer) != "" || r.name == "enabled" // without `layers`, the name is the effect's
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
