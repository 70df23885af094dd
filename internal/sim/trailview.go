package sim

import "github.com/chirashi-fx/chirashi/internal/geom"

// A RibbonPoint is a point of a ribbon as it is seen, with its age as a share of the oldest allowed.
type RibbonPoint struct {
	At geom.Vec
	T  float32
}

// Ribbons returns the number of ribbons.
func (v *View) Ribbons() int { return len(v.state.ribbons.list) }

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

// AppendRibbon appends the points of ribbon i from its head to its tail. For a blade they are those
// of its tip, and blades gets the way there from the hilt.
func (v *View) AppendRibbon(out []RibbonPoint, blades []geom.Vec, i int) ([]RibbonPoint, []geom.Vec) {
	t, rs := v.Layer.Trail, &v.state.ribbons
	r := &rs.list[i]
	head, blade := v.headOf(r)
	if head.T >= 1 {
		return out, blades
	}
	first, perSubtick := len(out), 1/float32(t.maxAge)
	out = append(out, head)
	if t.blade {
		blades = append(blades, blade)
	}
	for k := r.count - 1; k >= 0; k-- {
		index := r.index(t, k)
		fixed := &rs.points[index]
		age := float32(int32(v.now-fixed.born)) * perSubtick
		if age < 0 {
			continue
		}
		out = append(out, RibbonPoint{fixed.at, age})
		if t.blade {
			blades = append(blades, rs.blades[index])
		}
		if age >= 1 {
			slideTail(out, blades)
			break
		}
	}
	// A drive makes a blade longer from its hilt.
	for k := 0; t.blade && v.Drive.Size != 1 && first+k < len(out); k++ {
		p, blade := &out[first+k], &blades[len(blades)-len(out)+first+k]
		p.At, *blade = p.At.Add(blade.Times(v.Drive.Size-1)), blade.Times(v.Drive.Size)
	}
	return out, blades
}

// headOf returns where a ribbon begins at the view's moment, and its blade there.
func (v *View) headOf(r *ribbon) (head RibbonPoint, blade geom.Vec) {
	t, rs := v.Layer.Trail, &v.state.ribbons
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
	// color multiplies gradient, if there is one, and then drive turns it, if there is one.
	color    RGB
	gradient *Gradient
	drive    *Drive
}

// RibbonLook fills in the look of ribbon i.
func (v *View) RibbonLook(i int, look *RibbonLook) {
	t, rs, d := v.Layer.Trail, &v.state.ribbons, &v.Drive
	r, alpha := &rs.list[i], d.Alpha
	look.Life, look.Zoom, look.color = Life{r.seed, float32(t.maxAge) / subticksPerSecond}, r.zoom, d.Color
	if t.extended {
		x := rs.extraOf(t, r)
		head, _ := v.headOf(r)
		look.Travelled = x.travelled + float64((r.head.at.Sub(r.lastHead).Len()-r.head.at.Sub(head.At).Len())/max(r.zoom, 1e-6))
		look.Blade, look.color, alpha = t.bladeLength(r.seed)*r.zoom*d.Size, look.color.times(x.color), alpha*x.alpha
	}
	look.width, look.alpha = t.Width.Track(look.Life, r.zoom*d.Size), t.Alpha.Track(look.Life, alpha)
	look.gradient, look.drive = &t.Color, nil
	if t.Color.form == gradientFlat {
		look.color, look.gradient = d.Recolor(t.Color.at(0, r.seed).times(look.color)).clamped(), nil
	} else if d.Recolors() {
		look.drive = d
	}
}

// Width returns the ribbon's width at a point's T.
func (l *RibbonLook) Width(t float32) float32 { return geom.Clamp(l.width.At(t), 0, hugeScale) }

// Color writes the ribbon's colour at a point's T, premultiplied, under a straight tint.
func (l *RibbonLook) Color(out *[4]float32, t float32, tint *[4]float32) {
	r, g, b := l.color[0], l.color[1], l.color[2]
	if l.gradient != nil {
		r, g, b = l.alongGradient(t)
	}
	alpha := geom.Clamp(l.alpha.At(t), 0, 1) * tint[3]
	out[0], out[1], out[2], out[3] = r*tint[0]*alpha, g*tint[1]*alpha, b*tint[2]*alpha, alpha
}

func (l *RibbonLook) alongGradient(t float32) (r, g, b float32) {
	if table := l.gradient.table; table != nil && l.gradient.variation == nil {
		r, g, b = table[0].At(t), table[1].At(t), table[2].At(t)
	} else {
		c := l.gradient.at(t, l.Seed)
		r, g, b = c[0], c[1], c[2]
	}
	r, g, b = geom.Clamp(r*l.color[0], 0, 1), geom.Clamp(g*l.color[1], 0, 1), geom.Clamp(b*l.color[2], 0, 1)
	if l.drive != nil {
		return recolor(r, g, b, 6*l.drive.Hue, l.drive.Saturation)
	}
	return r, g, b
}
