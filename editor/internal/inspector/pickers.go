package inspector

import (
	"cmp"
	"image"
	"path"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/internal/edit"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/render/sprite"
	"github.com/chirashi-fx/chirashi/internal/render/texture"
	"github.com/chirashi-fx/chirashi/particle"
)

// pickers builds the choices that are made by picture.
type pickers struct{ *Inspector }

// pictureCache keeps one picture for each sprite and noise, so that each is uploaded once.
type pictureCache map[string]image.Image

func (cache pictureCache) sprite(name string) image.Image {
	if cache[name] == nil {
		cache[name] = sprite.Image(particle.Sprite(name))
	}
	return cache[name]
}

func (cache pictureCache) noise(name string) image.Image {
	key := "noise/" + name
	if cache[key] == nil {
		pattern := texture.BuiltInNoise(particle.NoiseType(name)).Pixels
		grey := image.NewGray(pattern.Rect)
		for i := range grey.Pix {
			grey.Pix[i] = pattern.Pix[4*i]
		}
		cache[key] = grey
	}
	return cache[key]
}

// gallery is a popup of pictures, with a row of buttons for what is not among them.
type gallery struct {
	current, label string // label is shown in place of current, for something that is not one of the pictures
	columns        int
	cell           float64
	picture        func(name string) image.Image
	choose         func(name string)
	others         []otherChoice
}

type otherChoice struct {
	name, label string
	choose      func()
}

func (p pickers) gallery(r row, l line, g gallery) {
	c := p.c
	label := c.Opener(r.name, l.control)
	if g.label != "" {
		g.current = ""
	}
	if g.current != "" {
		c.Picture(label.CutLeft(18), g.picture(g.current))
		label.CutLeft(ui.Pad)
	}
	c.Text(label, cmp.Or(g.label, sentence(cmp.Or(g.current, r.Absent, "none"))), ui.Style{Color: ui.Bright})
	rows := (len(r.Choices) + g.columns - 1) / g.columns
	c.Popup(r.name, l.control, ui.Point{X: float64(g.columns)*g.cell + 16, Y: float64(rows)*g.cell + 48}, func(card ui.Rect) {
		card = card.Inset(ui.Pad, ui.Pad)
		for i, name := range r.Choices {
			tile := ui.Rect{X: card.X + float64(i%g.columns)*g.cell, Y: card.Y + float64(i/g.columns)*g.cell, W: g.cell, H: g.cell}.Inset(2, 2)
			if p.tile(r.name+"/"+name, tile, name == g.current) {
				g.choose(name)
			}
			c.Text(tile.CutBottom(20), sentence(name), ui.Style{Font: ui.Small, Align: ui.Center})
			tile.CutTop(ui.Gap)
			c.Picture(tile.Centered(g.cell-32, g.cell-32), g.picture(name))
		}
		buttons := card.CutBottom(ui.RowHeight).Inset(2, 0)
		for i, other := range g.others {
			if c.Button(r.name+"/"+other.name, buttons.Cell(i, len(g.others), ui.Gap), other.label) {
				c.ClosePopup()
				other.choose()
			}
		}
	})
}

func (p pickers) sprite(r row, l line, current string) {
	file := p.sibling(r, "file")
	g := gallery{
		current: current, label: fileName(file), columns: 7, cell: 68, picture: p.pictures.sprite,
		choose: func(name string) { p.chooseSprite(r, name) },
		others: []otherChoice{{"file", "Your own image…", func() { p.owner.PickFile(particle.AssetImage, p.setString(file)) }}},
	}
	if r.name == "image.sprite" {
		text, outline := p.sibling(r, "text"), p.sibling(r, "path")
		g.others = append(g.others,
			otherChoice{"text", "Text", func() { p.setString(text)("123") }},
			otherChoice{"path", "SVG path", func() { p.setString(outline)("M6 0 0 9h4l-1 7 7-10H6z") }})
		if image := p.current().Image; image.Text != "" {
			g.label = "Text"
		} else if image.Path != "" {
			g.label = "SVG path"
		} else if current == "" && p.drawsBands() {
			g.label = cmp.Or(g.label, "Solid")
		}
	}
	p.gallery(r, l, g)
}

func fileName(file row) string {
	if name := file.Get().(string); name != "" {
		return path.Base(name)
	}
	return ""
}

// pointed sprites look wrong unless they face the way that they fly.
var pointed = setOf("streak", "flame", "drop")

func (p pickers) chooseSprite(r row, name string) {
	animation := &p.current().Animation
	flies := animation.Position.Type != particle.PositionCartesian && animation.Rotation.Kind == particle.CurveAbsent
	p.switchTo(r, name, func(tx *document.Tx) {
		tx.SetString(r.path, name)
		if r.name == "image.sprite" && pointed[name] && flies {
			edit.Fill(tx, p.at("image.align"), string(particle.AlignVelocity))
		}
	})
}

func (p pickers) noise(r row, l line, current string) {
	file := p.sibling(r, "file")
	p.gallery(r, l, gallery{
		current: current, label: fileName(file), columns: len(r.Choices), cell: 104, picture: p.pictures.noise, choose: p.setString(r),
		others: []otherChoice{{"file", "Your own pattern…", func() { p.owner.PickFile(particle.AssetNoise, p.setString(file)) }}},
	})
}

// sibling returns another field of the block that holds r, which is in no list.
func (p pickers) sibling(r row, name string) row {
	names := strings.Split(r.name, ".")
	names[len(names)-1] = name
	return p.layerRow(p.effect).child(names...)
}
