// Package quantity reads a number as it is typed into a box, with or without a unit.
package quantity

import (
	"fmt"
	"math"
	"regexp"
	"strings"

	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/internal/literal"
)

// In runs build, whose number boxes show a unit and so can convert others to it. context is a *ui.Context.
// Package ui sets this, since its own exported names are fixed.
var In func(context any, unit field.Unit, build func())

const degreesPerRadian = 180 / math.Pi

var (
	times = map[string]float64{
		"s": 1, "sec": 1, "secs": 1, "second": 1, "seconds": 1, "ms": 0.001, "min": 60, "tick": 1.0 / 60, "ticks": 1.0 / 60,
	}
	angles = map[string]float64{
		"°": 1, "deg": 1, "degree": 1, "degrees": 1, "rad": degreesPerRadian, "radians": degreesPerRadian, "turn": 360, "turns": 360,
	}
)

// factor returns what a number that ends in suffix is multiplied by for a box of some unit, or 0 if that makes no
// sense. Boxes show angles in degrees.
func factor(suffix string, unit field.Unit) float64 {
	switch {
	case suffix == "":
		return 1
	case suffix == "k":
		return 1000
	case unit == "":
		return map[string]float64{"%": 0.01, "x": 1, "×": 1}[suffix]
	case unit == field.Seconds:
		return times[suffix]
	case unit == field.Ticks:
		return times[suffix] * 60
	case unit == field.Angle:
		return angles[suffix]
	case unit == field.AngularSpeed && suffix == "rpm":
		return 6
	case unit == field.AngularSpeed:
		return angles[strings.TrimSuffix(suffix, "/s")]
	case unit == field.PerSecond && (suffix == "hz" || suffix == "fps"), strings.NewReplacer("^2", "²", "2", "²").Replace(suffix) == string(unit):
		return 1
	}
	return 0
}

// Label returns a unit as the editor shows it.
func Label(unit field.Unit) string { return strings.Replace(string(unit), "rad", "°", 1) }

var numberAndSuffix = regexp.MustCompile(`^([-+]?[\d.,]+(?:e[-+]?\d+)?) *([\pL%°×/][\pL/²^2 ]*)?$`)

// Parse reads a number with a point or a decimal comma, and converts any unit after it to the box's own.
func Parse(text string, unit field.Unit) (float64, error) {
	parts := numberAndSuffix.FindStringSubmatch(strings.ToLower(strings.TrimSpace(text)))
	if parts == nil {
		return 0, fmt.Errorf("%q is not a number", text)
	}
	digits, suffix := parts[1], strings.ReplaceAll(parts[2], " ", "")
	whole, decimals, hasComma := strings.Cut(digits, ",")
	if hasComma && len(decimals) == 3 && strings.Trim(whole, "+-0") != "" {
		return 0, fmt.Errorf("%q could be %s%s or %s.%s; type one of those", text, whole, decimals, whole, decimals)
	}
	x, ok := literal.Number(strings.Replace(digits, ",", ".", 1))
	switch {
	case !ok:
		return 0, fmt.Errorf("%q is not a number", text)
	case factor(suffix, unit) != 0:
		return x * factor(suffix, unit), nil
	case unit == "":
		return 0, fmt.Errorf("%q has a unit, and this box takes a plain number", text)
	}
	return 0, fmt.Errorf("%q cannot be converted to %s", text, Label(unit))
}
