package document

import (
	"gopkg.in/yaml.v3"

	"github.com/chirashi-fx/chirashi/editor/internal/respell"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/internal/literal"
	"github.com/chirashi-fx/chirashi/particle"
)

// The typed setters take a whole new value, and say it in the spelling that the file has there.

// Unit says how a number may be spelt.
type Unit uint8

// The values of Unit.
const (
	Plain Unit = iota
	Angle      // given in radians, and written in degrees unless the file has radians there
)

// byUnit describes a kind of value, without and with angles.
type byUnit struct{ plain, angle *field.Field }

func bare(kind field.Kind) byUnit { return byUnit{field.Bare(kind, ""), field.Bare(kind, field.Angle)} }

func (b byUnit) in(unit Unit) *field.Field {
	if unit == Angle {
		return b.angle
	}
	return b.plain
}

var (
	numberField, rangeField, curveField = bare(field.Number), bare(field.Range), bare(field.Curve)

	boolField     = field.Bare(field.Bool, "")
	easingField   = field.Bare(field.Easing, "")
	colorField    = field.Bare(field.Color, "")
	gradientField = field.Bare(field.Gradient, "")
	pointField    = field.Bare(field.Point, "")
	pointsField   = &field.Field{Kind: field.List, Element: pointField}
)

func (tx *Tx) write(p Path, f *field.Field, x any) { tx.Set(p, respell.Value(f, tx.Node(p), x)) }

// SetNumber sets p to x.
func (tx *Tx) SetNumber(p Path, x float64, unit Unit) { tx.write(p, numberField.in(unit), x) }

// SetRange sets p to r.
func (tx *Tx) SetRange(p Path, r particle.Range, unit Unit) {
	old := tx.Node(p)
	if !p.endsWith("shape.radius") || old != nil && old.Kind != yaml.ScalarNode {
		tx.write(p, rangeField.in(unit), r)
		return
	}
	// Alone, a radius is the whole disc, or its rim.
	if onRim, _ := literal.Bool(tx.scalar(p.Parent().Key("from_edge"))); onRim && r.Min == r.Max || !onRim && r.Min == 0 {
		tx.SetNumber(p, r.Max, unit)
		return
	}
	f := numberField.in(unit)
	ends := []*yaml.Node{respell.Value(f, nil, r.Min), respell.Value(f, old, r.Max)}
	tx.Set(p, &yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle, Content: ends})
}

// SetPoint sets p to a point.
func (tx *Tx) SetPoint(p Path, point particle.Point) { tx.write(p, pointField, point) }

// SetPoints sets p to a list of points.
func (tx *Tx) SetPoints(p Path, points []particle.Point) { tx.write(p, pointsField, points) }

// SetBool sets p to b.
func (tx *Tx) SetBool(p Path, b bool) { tx.write(p, boolField, b) }

// SetCurve sets p to c, or deletes it if c is absent.
func (tx *Tx) SetCurve(p Path, c particle.Curve, unit Unit) { tx.write(p, curveField.in(unit), c) }

// SetEasing sets p to e.
func (tx *Tx) SetEasing(p Path, e particle.Easing) { tx.write(p, easingField, e) }

// SetColor sets p to c. A colour is written in hex, unless the file has three numbers there.
func (tx *Tx) SetColor(p Path, c particle.Color) { tx.write(p, colorField, c) }

// SetGradient sets p to g, or deletes it if g is absent.
func (tx *Tx) SetGradient(p Path, g particle.Gradient) { tx.write(p, gradientField, g) }
