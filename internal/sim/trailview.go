package sim

import (
	"slices"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
)

// A RibbonPoint is a point of a ribbon as it is seen, with its age as a share of the oldest allowed.
type RibbonPoint struct {
	At geom.Vec
	T  float32
}

// Ribbons returns the number of ribbons.
func (v *View) Ribbons() int { return v.state.ribbons.len() }

// TrailToWorld is ToWorld for the trail's space.
func (v *View) TrailToWorld() geom.Affine {
	if v.Layer.Trail.local {
		return v.entity
	}
	return geom.Affine{Linear: geom.Identity}
}

// TrailExtent is Extent for the ribbons, in the trail's space, if they are widened by a factor.
func (v *View) TrailExtent(widening float32) geom.Box {
	e, t := &v.state.ribbons.bounds, v.Layer.Trail
	box := e.recent.Union(e.earlier)
	if box.Empty() {
		return box
	}
	widening *= v.Drive.Size
	if t.blade {
		widening++
	}
	// Smoothing bulges a piece by less than half its length.
	return box.Grown(t.Width.Largest*e.pose*widening + box.Max.Sub(box.Min).Len()/2)
}

// A RibbonPath is a ribbon's points from its head to its tail. For a blade they are those of its
// tip, and Blades has the way there from the hilt.
type RibbonPath struct {
	Points []RibbonPoint
	Blades []geom.Vec
}

// RibbonPath fills in the path of ribbon i.
func (v *View) RibbonPath(i int, path *RibbonPath) {
	t, rs := v.Layer.Trail, v.state.ribbons
	r := &rs.list[i]
	head, blade := v.headOf(r)
	points := slices.Grow(path.Points[:0], int(r.count)+1)[:r.count+1]
	points[0] = head
	// The newest point is not there yet while the view looks back.
	newest := r.count - 1
	if int32(v.now-rs.point(t, r, newest).born) < 0 {
		newest--
	}
	n, age, now, perSubtick := 1, head.T, v.now, 1/float32(t.maxAge)
	for k := newest; k >= 0 && age < 1; k-- {
		fixed := rs.point(t, r, k)
		age = float32(int32(now-fixed.born)) * perSubtick
		points[n].At, points[n].T = fixed.at, age
		n++
	}
	path.Points, path.Blades = points[:n], path.Blades[:0]
	if t.blade {
		path.Blades = append(path.Blades, blade)
		for k := range int32(n - 1) {
			path.Blades = append(path.Blades, rs.blades[r.index(t, newest-k)])
		}
	}
	if n > 1 && age > 1 {
		slideTail(path.Points, path.Blades)
	}
	// A drive makes a blade longer from its hilt.
	for k, blade := range path.Blades {
		points[k].At, path.Blades[k] = points[k].At.Add(blade.Times(v.Drive.Size-1)), blade.Times(v.Drive.Size)
	}
}

// headOf returns where a ribbon begins at the view's moment, and its blade there.
func (v *View) headOf(r *ribbon) (head RibbonPoint, blade geom.Vec) {
	t, rs := v.Layer.Trail, v.state.ribbons
	head = RibbonPoint{r.head.at, float32(int32(v.now-r.head.born)) / float32(t.maxAge)}
	if t.blade {
		blade = rs.extraOf(t, r).blade
	}
	if head.T >= 0 {
		return head, blade
	}
	head = RibbonPoint{At: r.head.at.Toward(rs.carried.Apply(r.lastHead), v.lag)}
	if !t.blade {
		return head, blade
	}
	earlier := rs.carried.Linear.Apply(rs.extraOf(t, r).lastBlade)
	swung := Swing(blade, earlier, v.lag)
	head.At = head.At.Add(swung.Sub(blade.Toward(earlier, v.lag)))
	return head, swung
}

// slideTail draws the last point in to the oldest age, so that the tail does not jump as points leave.
func slideTail(points []RibbonPoint, blades []geom.Vec) {
	before, tail := &points[len(points)-2], &points[len(points)-1]
	share := (1 - before.T) / (tail.T - before.T)
	tail.At, tail.T = before.At.Toward(tail.At, share), 1
	if last := len(blades) - 1; last > 0 {
		swung := Swing(blades[last-1], blades[last], share)
		tail.At, blades[last] = tail.At.Add(swung.Sub(blades[last-1].Toward(blades[last], share))), swung
	}
}

// A RibbonLook is how one ribbon appears along its length.
type RibbonLook struct {
	Life
	// Zoom is the entity's scale. Blade is the width at which a blade's ribbon reaches the hilt.
	Zoom, Blade float32
	// Travelled is the way that the head has come, in the effect's pixels. Only a material needs it.
	Travelled float64

	width, alpha Track
	// color multiplies the gradient: table where one holds it, or else gradient. A flat one has neither.
	color    RGB
	table    *ColorTable
	gradient *Gradient
	// drive is set if it has yet to turn the colour.
	drive *Drive
	// tint is straight.
	tint [4]float32
}

// RibbonLook fills in the look of ribbon i under a straight tint.
func (v *View) RibbonLook(i int, tint *[4]float32, look *RibbonLook) {
	t, rs, d := v.Layer.Trail, v.state.ribbons, &v.Drive
	r := &rs.list[i]
	alpha := d.Alpha * r.alpha
	look.Life, look.Zoom, look.color = Life{r.seed, float32(t.maxAge) / subticksPerSecond}, r.zoom, d.Color.times(r.tint)
	if t.extended {
		x := rs.extraOf(t, r)
		head, _ := v.headOf(r)
		look.Travelled = x.travelled + float64((r.head.at.Sub(r.lastHead).Len()-r.head.at.Sub(head.At).Len())/max(r.zoom, 1e-6))
		look.Blade, look.color, alpha = t.bladeLength(r.seed)*r.zoom*d.Size, look.color.times(x.color), alpha*x.alpha
	}
	look.width, look.alpha, look.tint = t.Width.Track(look.Life, r.zoom*d.Size), t.Alpha.Track(look.Life, alpha), *tint
	look.table, look.gradient, look.drive = nil, nil, nil
	switch g := &t.Color; {
	case g.form == gradientFlat:
		look.color = d.Recolor(g.at(0, r.seed).times(look.color)).clamped()
		return
	case g.form == gradientBaked && g.variation == nil:
		look.table = g.table
	default:
		look.gradient = g
	}
	if d.Recolors() {
		look.drive = d
	}
}

// At returns the ribbon's width at a point's T, and writes its premultiplied colour. Every point of
// every ribbon passes through here, so the tables share one step and the usual cases make no call.
func (l *RibbonLook) At(t float32, color *[4]float32) (width float32) {
	step, width, alpha := kernel.StepAt(t), l.width.base, l.alpha.base
	if l.width.table != nil {
		width += l.width.gain * step.In(l.width.table)
	} else if l.width.curve != nil {
		width = l.width.At(t)
	}
	if l.alpha.table != nil {
		alpha += l.alpha.gain * step.In(l.alpha.table)
	} else if l.alpha.curve != nil {
		alpha = l.alpha.At(t)
	}
	r, g, b := l.color[0], l.color[1], l.color[2]
	if table := l.table; table != nil {
		r, g, b = geom.Clamp(r*step.In(table[0]), 0, 1), geom.Clamp(g*step.In(table[1]), 0, 1), geom.Clamp(b*step.In(table[2]), 0, 1)
	} else if l.gradient != nil {
		c := l.gradient.at(t, l.Seed).times(l.color).clamped()
		r, g, b = c[0], c[1], c[2]
	}
	if l.drive != nil {
		r, g, b = recolor(r, g, b, 6*l.drive.Hue, l.drive.Saturation)
	}
	alpha = geom.Clamp(alpha, 0, 1) * l.tint[3]
	color[0], color[1], color[2], color[3] = r*l.tint[0]*alpha, g*l.tint[1]*alpha, b*l.tint[2]*alpha, alpha
	return geom.Clamp(width, 0, hugeScale)
}
