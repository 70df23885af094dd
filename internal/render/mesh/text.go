package mesh

import (
	"sync"
	"unicode/utf8"

	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/texture"
	"github.com/chirashi-fx/chirashi/internal/sim"
)

// Text draws a layer whose particles may each have a text of their own. Those are drawn a character
// at a time from one sheet, so that a new text needs no new picture and no draw command.
type Text struct {
	// Skin has the layer's own text as one sprite.
	*Skin
	own string
	// pivot is the point of a text, from 0 to 1 along it, that lies on its particle.
	pivot float32
	// letters is made when a game first gives a text. It has no skin if that fails.
	letters func() Letters
	plain   *Text
}

// Letters is a face, and a skin of its sheet that is pivoted midway along each frame.
type Letters struct {
	Face *texture.Face
	Skin *Skin
}

// NewText takes the skin of a layer's own text.
func NewText(whole *Skin, own string, letters func() Letters) *Text {
	t := &Text{Skin: whole, own: own, pivot: 0.5 - whole.centre.X}
	t.letters = sync.OnceValue(func() Letters {
		l := letters()
		for s := l.Skin; s != nil; s = s.plain {
			s.firstCell, s.frames = l.Face.First, l.Face.Columns*l.Face.Rows
		}
		return l
	})
	if whole.plain != nil {
		t.plain = &Text{Skin: whole.plain, own: own, pivot: t.pivot, letters: func() Letters {
			l := t.letters()
			if l.Skin != nil {
				l.Skin = l.Skin.plain
			}
			return l
		}}
	}
	return t
}

func (t *Text) Choose(target Target) Choice {
	if target.Software && t.plain != nil {
		return Choice{t.plain, PathVertex, "software cannot run its shader"}
	}
	return Choice{t, PathVertex, "it is text"}
}

// lettered reports whether a view is drawn a character at a time.
func (t *Text) lettered(v *sim.View) bool { return len(v.Texts()) > 0 && t.letters().Skin != nil }

func (t *Text) Extent(v *sim.View) (geom.Box, geom.Affine) {
	if !t.lettered(v) {
		return t.Skin.Extent(v)
	}
	longest := utf8.RuneCountInString(t.own)
	for _, text := range v.Texts() {
		longest = max(longest, min(len(text), field.MaxText))
	}
	s, letters := t.letters().Skin, float32(longest)*(0.5+geom.Abs(t.centre.X))
	return v.Extent(s.Radius+letters*s.Size.X, s.lengths()+letters), v.ToWorld
}

func (t *Text) Draw(b *Builder, v *sim.View, p *Placing) {
	if !t.lettered(v) {
		t.Skin.Draw(b, v, p)
		return
	}
	run := b.beginSprites(v, t.letters().Skin, p)
	t.eachLetter(&b.batch, v, func() { b.writeSprites(&run) })
}

func (t *Text) Bounds(b *Builder, v *sim.View) geom.Box {
	if !t.lettered(v) {
		return t.Skin.Bounds(b, v)
	}
	box := geom.EmptyBox
	t.eachLetter(&b.batch, v, func() { box = box.Union(t.letters().Skin.batchBounds(&b.batch, v)) })
	return box
}

// eachLetter evaluates each character in turn, as a batch of one sprite.
func (t *Text) eachLetter(b *sim.Batch, v *sim.View, visit func()) {
	letters := t.letters()
	var room [field.MaxText]texture.Glyph
	for i, text := range v.Texts() {
		if text == "" {
			text = t.own
		}
		glyphs, width := letters.Face.Set(room[:0], text)
		b.LoadOne(v, i)
		b.Place()
		b.Appear()
		b.Orient(letters.Skin.Size)
		start, across := b.At(0), b.AxesAt(0).X
		for _, glyph := range glyphs {
			at := start.Add(across.Times(glyph.Middle - t.pivot*width))
			b.X[0], b.Y[0], b.Frame[0] = at.X, at.Y, float32(glyph.Frame)
			if t.snaps {
				letters.Skin.snap(b, v)
			}
			visit()
		}
	}
}
