package inspector

import (
	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/internal/edit"
	"github.com/chirashi-fx/chirashi/editor/internal/quantity"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
)

// longList is how many elements are shown at once. A list may hold thousands.
const longList = 12

func (in *Inspector) list(r row) {
	if r.path == edit.Params {
		names{in}.params(r)
		return
	}
	l, n := in.line(r), len(r.Children())
	if in.c.FlatButton(r.name, l.control, ui.IconPlus, "Add a "+field.Key(r.Element.Label)) {
		in.addItem(r, n)
	}
	first := 0
	in.nested(func() {
		if n > longList {
			page, _ := in.c.Slider(r.name+"/first", in.wide(ui.RowHeight), float64(in.chosen[r.path]+1),
				ui.Scale{From: 1, To: float64(n), Min: 1, Max: float64(n), Whole: true})
			in.chosen[r.path] = int(page) - 1
			first = min(int(page)-1, n-longList)
		}
		for i := first; i < min(first+longList, n); i++ {
			if in.item(r.item(i), i) {
				in.removeItem(r, i, n)
			}
		}
	})
}

// item builds one element of a list and reports whether it is to be removed.
func (in *Inspector) item(r row, i int) bool {
	l := in.itemLine(r, i, r.Kind == field.Block)
	remove := in.c.IconButton(r.name+"/remove", l.gutter, ui.IconClose, false, "Remove")
	if r.Kind != field.Point {
		in.block(r, false)
		return remove
	}
	for j, axis := range r.children() {
		quantity.In(in.c, axis.Unit, func() {
			if v, ok := in.c.Number(axis.name, l.control.Cell(j, 2, ui.Gap), axis.Get().(float64), axis.scale()); ok {
				in.set(axis, func(tx *document.Tx) { tx.SetNumber(axis.path, v, document.Plain) })
			}
		})
	}
	return remove
}

// pointsPerPiece is 2 for a quadratic path, whose points come as a control and an anchor.
func (in *Inspector) pointsPerPiece(r row) int {
	if r.Element.Kind == field.Point && in.current().Emitter.Vector.Polyline.Interpolation == particle.InterpolationQuadratic {
		return 2
	}
	return 1
}

func (in *Inspector) addItem(r row, n int) {
	in.set(r, func(tx *document.Tx) {
		for i := range in.pointsPerPiece(r) {
			node := r.Element.StarterNode()
			if r.Element.Kind == field.Point {
				node = r.Element.Encode(beyond(r.Item(n-1).Get().(particle.Point), i+1))
			}
			tx.Insert(r.path, n+i, node)
		}
	})
}

// beyond returns a place for a new point of a path, some steps on from its last.
func beyond(last particle.Point, steps int) particle.Point {
	return particle.Point{X: last.X + 40*float64(steps), Y: last.Y}
}

func (in *Inspector) removeItem(r row, i, n int) {
	count := in.pointsPerPiece(r)
	in.owner.Change("Remove "+r.Element.Label, func(tx *document.Tx) {
		for range count {
			tx.Delete(r.path.Index(min(i, n-count)))
		}
	})
}
