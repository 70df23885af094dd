package inspector

import (
	"cmp"
	"image"
	"path"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/render/sprite"
	"github.com/chirashi-fx/chirashi/particle"
)

// spriteCache keeps one picture for each sprite, so that each is uploaded once.
type spriteCache map[string]image.Image

func (s spriteCache) get(name string) image.Image {
	if s[name] == nil {
		s[name] = sprite.Image(particle.Sprite(name))
	}
	return s[name]
}

func (in *Inspector) sprite(r row, l line, current string) {
	const columns, cell = 4, 68.0
	c, file := in.c, in.sibling(r, "file")
	label := c.Opener(r.name, l.control)
	if current != "" {
		c.Picture(label.CutLeft(18), in.sprites.get(current))
		label.CutLeft(ui.Pad)
	}
	text := sentence(cmp.Or(current, r.Absent, "none"))
	if name := file.Get().(string); name != "" {
		text = path.Base(name)
	}
	c.Text(label, text, ui.Style{Color: ui.Bright})
	rows := (len(r.Choices) + columns - 1) / columns
	c.Popup(r.name, l.control, ui.Point{X: columns*cell + 16, Y: float64(rows)*cell + 48}, func(card ui.Rect) {
		card = card.Inset(ui.Pad, ui.Pad)
		for i, name := range r.Choices {
			tile := ui.Rect{X: card.X + float64(i%columns)*cell, Y: card.Y + float64(i/columns)*cell, W: cell, H: cell}.Inset(2, 2)
			if in.tile(r.name+"/"+name, tile, name == current) {
				in.chooseSprite(r, name)
			}
			c.Text(tile.CutBottom(20), sentence(name), ui.Style{Font: ui.Small, Align: ui.Center})
			c.Picture(tile.Centered(34, 34), in.sprites.get(name))
		}
		if c.Button(r.name+"/file", card.CutBottom(ui.RowHeight).Inset(2, 0), "Your own image…") {
			c.ClosePopup()
			in.owner.PickFile(particle.AssetImage, in.setString(file))
		}
	})
}

// pointed sprites look wrong unless they face the way that they fly.
var pointed = setOf("streak", "flame", "drop")

func (in *Inspector) chooseSprite(r row, name string) {
	animation := &in.current().Animation
	flies := animation.Position.Type != particle.PositionCartesian && animation.Rotation.Kind == particle.CurveAbsent
	in.switchTo(r, name, func(tx *document.Tx) {
		tx.SetString(r.path, name)
		if r.name == "image.sprite" && pointed[name] && flies {
			fill(tx, in.at("image.align"), string(particle.AlignVelocity))
		}
	})
}

// sibling returns another field of the block that holds r, which is in no list.
func (in *Inspector) sibling(r row, name string) row {
	names := strings.Split(r.name, ".")
	names[len(names)-1] = name
	return in.layerRow(in.effect).child(names...)
}
