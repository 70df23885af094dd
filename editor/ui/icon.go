package ui

import (
	"image"
	"math"
	"strconv"
	"strings"
)

// Icon is a drawing on a 16 × 16 grid, as figures separated by semicolons:
// "L x y x y …" is a line, "F x y x y …" a filled polygon, "O x y r" a circle and "D x y r" a dot.
type Icon string

// The icons.
const (
	IconPlay     Icon = "F 5 3.5 12.5 8 5 12.5"
	IconPause    Icon = "F 4.5 3.5 6 3.5 6 12.5 4.5 12.5;F 10 3.5 11.5 3.5 11.5 12.5 10 12.5"
	IconRewind   Icon = "L 3.5 3.5 3.5 12.5;F 12.5 4 6.5 8 12.5 12"
	IconStepBack Icon = "L 12.5 4.5 12.5 11.5;L 9 4 5 8 9 12"
	IconStep     Icon = "L 3.5 4.5 3.5 11.5;L 7 4 11 8 7 12"
	IconLoop     Icon = "L 2.5 8 2.5 6 4 4.5 13 4.5;L 11 2.2 13.3 4.5 11 6.8;L 13.5 8 13.5 10 12 11.5 3 11.5;L 5 9.2 2.7 11.5 5 13.8"
	IconPlus     Icon = "L 7.5 3 7.5 12;L 3 7.5 12 7.5"
	IconMinus    Icon = "L 3 7.5 12 7.5"
	IconClose    Icon = "L 4.5 4.5 11.5 11.5;L 11.5 4.5 4.5 11.5"
	IconCheck    Icon = "L 3.8 8.3 6.7 11.2 12.2 5"
	IconDown     Icon = "L 4.5 6.2 8 9.7 11.5 6.2"
	IconRight    Icon = "L 6.2 4.5 9.7 8 6.2 11.5"
	IconUp       Icon = "L 8 13 8 3.5;L 4 7.2 8 3.2 12 7.2"
	IconEye      Icon = "L 1.5 8 3.2 5.6 5.5 4.1 8 3.6 10.5 4.1 12.8 5.6 14.5 8 12.8 10.4 10.5 11.9 8 12.4 5.5 11.9 3.2 10.4 1.5 8;D 8 8 1.5"
	IconEyeShut  Icon = "L 2 6.5 3.6 8.5 5.7 9.7 8 10.1 10.3 9.7 12.4 8.5 14 6.5;L 8 10.2 8 12.5;L 4.3 9.1 3 11.2;L 11.7 9.1 13 11.2"
	IconSolo     Icon = "O 8 8 5.2;D 8 8 1.4"
	IconCopy     Icon = "L 5.5 5.5 13.5 5.5 13.5 13.5 5.5 13.5 5.5 5.5;L 2.5 10.5 2.5 2.5 10.5 2.5"
	IconTrash    Icon = "L 2.5 4.5 13.5 4.5;L 6 4.5 6.4 2.5 9.6 2.5 10 4.5;L 4 4.5 4.7 13.5 11.3 13.5 12 4.5"
	IconSearch   Icon = "O 7 7 4.2;L 10.2 10.2 13.5 13.5"
	IconReset    Icon = "L 4 6.3 5.4 4.6 7.6 3.7 10 4.1 11.8 5.7 12.5 8 11.9 10.3 10.1 11.9 7.8 12.4 5.6 11.6 4.4 10.3;L 3.5 3.2 3.5 6.6 6.9 6.6"
	IconUndo     Icon = "L 3 6.5 10 6.5 12.3 7.4 13.3 9.5 12.3 11.6 10 12.5 7 12.5;L 5.8 3.5 2.8 6.5 5.8 9.5"
	IconRedo     Icon = "L 13 6.5 6 6.5 3.7 7.4 2.7 9.5 3.7 11.6 6 12.5 9 12.5;L 10.2 3.5 13.2 6.5 10.2 9.5"
	IconFit      Icon = "L 2.5 6 2.5 2.5 6 2.5;L 10 2.5 13.5 2.5 13.5 6;L 13.5 10 13.5 13.5 10 13.5;L 6 13.5 2.5 13.5 2.5 10"
	IconOrbit    Icon = "O 8 8 5;D 11.6 4.4 1.7"
	IconHandles  Icon = "O 8 8 3.6;L 8 1.5 8 4;L 8 12 8 14.5;L 1.5 8 4 8;L 12 8 14.5 8"
	IconDice     Icon = "L 2.5 2.5 13.5 2.5 13.5 13.5 2.5 13.5 2.5 2.5;D 5.4 5.4 .5;D 8 8 .5;D 10.6 10.6 .5"
	IconFolder   Icon = "L 1.5 3.5 6 3.5 7.5 5.5 14.5 5.5 14.5 12.5 1.5 12.5 1.5 3.5"
	IconFile     Icon = "L 3.5 1.5 9.5 1.5 12.5 4.5 12.5 14.5 3.5 14.5 3.5 1.5;L 9 2 9 5 12 5"
	IconPicture  Icon = "L 2.5 2.5 13.5 2.5 13.5 13.5 2.5 13.5 2.5 2.5;L 3 12 6.5 8 9 10.5 10.5 9 13 11.5;D 10.3 5.6 .6"
	IconCode     Icon = "L 5.2 4.5 1.8 8 5.2 11.5;L 10.8 4.5 14.2 8 10.8 11.5"
	IconWarning  Icon = "L 8 2 14.5 13.5 1.5 13.5 8 2;L 8 6.5 8 9.2;D 8 11.4 .2"
	IconSpark    Icon = "F 8 2 9.1 6.9 14 8 9.1 9.1 8 14 6.9 9.1 2 8 6.9 6.9"
	IconDiamond  Icon = "F 8 4.4 11.6 8 8 11.6 4.4 8"
	IconCurve    Icon = "L 2.5 12.5 4.8 12 6.6 10.3 9.4 5.7 11.2 4 13.5 3.5"
	IconMore     Icon = "D 3.5 8 .5;D 8 8 .5;D 12.5 8 .5"
)

const (
	iconSize   = 16
	iconStroke = 0.65 // half the width
)

type figure struct {
	kind    string
	numbers []float64
}

func (a *atlas) icon(icon Icon) image.Rectangle {
	if r, ok := a.icons[icon]; ok {
		return r
	}
	figures := icon.figures()
	side := int(math.Ceil(iconSize * a.scale))
	a.icons[icon] = a.add(side, side, func(x, y float64) float64 {
		nearest := math.Inf(1)
		for _, f := range figures {
			nearest = min(nearest, f.distance(Point{x, y}.Mul(1/a.scale)))
		}
		return 0.5 + (iconStroke-nearest)*a.scale
	})
	return a.icons[icon]
}

func (icon Icon) figures() []figure {
	var figures []figure
	for part := range strings.SplitSeq(string(icon), ";") {
		kind, rest, _ := strings.Cut(part, " ")
		f := figure{kind: kind}
		for _, word := range strings.Fields(rest) {
			n, _ := strconv.ParseFloat(word, 64)
			f.numbers = append(f.numbers, n)
		}
		if kind == "F" {
			f.numbers = append(f.numbers, f.numbers[:2]...)
		}
		figures = append(figures, f)
	}
	return figures
}

// distance is how far p is from the figure; negative inside a filled one.
func (f figure) distance(p Point) float64 {
	n := f.numbers
	switch f.kind {
	case "O":
		return math.Abs(p.Sub(Point{n[0], n[1]}).Len() - n[2])
	case "D":
		return p.Sub(Point{n[0], n[1]}).Len() - n[2]
	}
	nearest, inside := math.Inf(1), false
	for i := 0; i+3 < len(n); i += 2 {
		a, b := Point{n[i], n[i+1]}, Point{n[i+2], n[i+3]}
		ab, ap := b.Sub(a), p.Sub(a)
		t := clamp((ap.X*ab.X+ap.Y*ab.Y)/(ab.X*ab.X+ab.Y*ab.Y), 0, 1)
		nearest = min(nearest, ap.Sub(ab.Mul(t)).Len())
		if (a.Y > p.Y) != (b.Y > p.Y) && ap.X < ab.X*ap.Y/ab.Y {
			inside = !inside
		}
	}
	if inside && f.kind == "F" {
		return -nearest
	}
	return nearest
}
