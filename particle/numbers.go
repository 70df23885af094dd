package particle

import (
	"fmt"
	"math"
	"regexp"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/internal/literal"
)

func (r *reader) readNumber(s *entry) {
	x, ok := r.number(s)
	if !ok {
		return
	}
	if x == 0 && s.ZeroIsDefault {
		s.Reset()
		return
	}
	switch p := s.Make().(type) {
	case *int:
		*p = int(x)
	case *float64:
		*p = x
	}
}

// number returns the number at s, which is finite and within its limits.
func (r *reader) number(s *entry) (float64, bool) {
	if s.node.Kind != yaml.ScalarNode || isNull(s.node) {
		r.wrongShape(s)
		return 0, false
	}
	text, degreeSign := strings.TrimSpace(s.node.Value), ""
	if s.Unit.IsAngle() {
		text, degreeSign = literal.CutDegrees(text)
	}
	inDegrees := degreeSign != ""
	if on, isBool := literal.Bool(text); isBool && s.OnOff {
		text = "0"
		if on {
			text = "1"
		}
	}
	x, ok := literal.Number(text)
	if !ok {
		if !r.full() {
			r.badValue(s, "%s", notANumber(s, strings.TrimSpace(s.node.Value)))
		}
		return 0, false
	}
	if inDegrees {
		x = field.Radians(x)
	}
	if s.Unit.IsAngle() {
		// An angle within rounding of a short number of degrees is that number, as Marshal will write it.
		if degrees, exact := field.Degrees(x); exact {
			x = field.Radians(degrees)
		} else if math.Abs(x) >= largeHeading && !inDegrees {
			r.bigAngles = append(r.bigAngles, s)
		}
	}
	return x, r.withinLimits(s, x)
}

func (r *reader) withinLimits(s *entry, x float64) bool {
	got := strings.Trim(quote(s.node.Value), `"`)
	switch {
	case s.Kind == field.Integer && x != math.Trunc(x):
		r.badValue(s, "%s must be a whole number%s", got, ticksHint(s))
	case s.Valid.Contains(x):
		return true
	case s.Tolerance > 0 && x >= s.Valid.Min-s.Tolerance && x <= s.Valid.Max+s.Tolerance:
		r.warnf(s, "%s is outside the usual range, which is %s", got, s.Valid)
		return true
	case s.Name == "version" && x > field.Version:
		r.badValue(s, "version %s is newer than this chirashi, which reads version %d; update chirashi", got, field.Version)
	case s.Valid.Min == 0 && s.Valid.Max == 1 && x > 1:
		r.badValue(s, "%s is out of range: it must be %s%s", got, s.Valid, fractionHint(s, x))
	case x > s.Valid.Max:
		r.badValue(s, "%s is over the limit of %s", got, strings.TrimSpace(field.FormatNumber(s.Valid.Max)+" "+string(s.Unit)))
	case x < 0 && s.Valid.Min == 0 && !s.Valid.OpenMin:
		r.badValue(s, "%s is negative; it must be 0 or more", got)
	default:
		r.badValue(s, "%s is out of range: it must be %s", got, s.Valid)
	}
	return false
}

func ticksHint(s *entry) string {
	switch s.Name {
	case "life_time":
		return " of ticks (60 a second); a particle's lifetime in seconds is animation.duration, and the time of emission is spawn.duration"
	case "interval":
		return " of ticks (60 a second); for births a second, use rate"
	}
	return ""
}

// fractionHint guesses at the scale that a number above 1 was written on.
func fractionHint(s *entry, x float64) string {
	switch {
	case x > 255:
	case s.Kind == field.RGB || s.Kind == field.Color || s.Kind == field.Gradient || strings.HasPrefix(s.Name, "start_") || strings.HasPrefix(s.Name, "end_"):
		return fmt.Sprintf(`, not 0 to 255; write %.3g, or the whole colour as "#rrggbb"`, x/255)
	case s.Name == "at":
		return ", a fraction of life and not seconds or a percentage"
	case s.Tolerance > 0:
		return ", not 0 to 255 or a percentage"
	case x > 2 && x <= 100:
		return fmt.Sprintf("; for %v%%, write %.4g", x, x/100)
	}
	return ""
}

const decimalPattern = `[-+]?(?:\d+\.?\d*|\.\d+)`

var (
	decimal    = regexp.MustCompile(`^` + decimalPattern + `$`)
	withComma  = regexp.MustCompile(`^[-+]?[\d.]*,\d`)
	thousands  = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}(,\d{3})+$`)
	withUnit   = regexp.MustCompile(`^(` + decimalPattern + `) *([\pL%°][\pL/²^2]*)$`)
	twoNumbers = regexp.MustCompile(`^(` + decimalPattern + `(?:deg)?) *(?:\.\.+|-|–|~|to|, ) *(` + decimalPattern + `(?:deg)?)$`)
	notFinite  = regexp.MustCompile(`(?i)^[-+]?(\.?(nan|inf|infinity)|[\d.]+e\+?\d+)$`)
	withPi     = regexp.MustCompile(`(?i)pi\b|π|tau\b`)
)

func commaMessage(text string) string {
	if thousands.MatchString(text) {
		return fmt.Sprintf("%s has a comma; write %s, or use a point for decimals", quote(text), quote(strings.ReplaceAll(text, ",", "")))
	}
	return fmt.Sprintf("%s has a decimal comma; write it with a point, as %s", quote(text), quote(strings.Replace(text, ",", ".", 1)))
}

// notANumber names what is wrong with text, which stands where a number should.
func notANumber(s *entry, text string) string {
	takesRange := s.Kind == field.Range || s.Kind == field.Curve
	switch unit := withUnit.FindStringSubmatch(text); {
	case len(text) > 40:
	case notFinite.MatchString(text):
		return quote(text) + " is not a finite number; NaN and infinity cannot be used" + endlessHint(s)
	case withComma.MatchString(text):
		return commaMessage(text)
	case withPi.MatchString(text):
		return quote(text) + " is not a number; write angles in degrees, as 180deg, or in radians, as 3.1416"
	case unit != nil:
		return quote(text) + " has a unit; " + withoutUnit(s, unit[1], strings.ToLower(unit[2]))
	case takesRange && twoNumbers.MatchString(text):
		return quote(text) + " is not a number; write a range as " + twoNumbers.ReplaceAllString(text, "[$1, $2]")
	case typographyHint(text) != "":
		return quote(text) + " is not a number: " + typographyHint(text)
	}
	return "expected " + example(s) + ", but this is " + quote(text) + spaceHint(s.node)
}

func endlessHint(s *entry) string {
	if s.Name == "duration" || s.Name == "cycles" || s.Name == "life_time" {
		return "; spawn.is_loop emits for ever, and animation.loop keeps a particle for ever"
	}
	return ""
}

// withoutUnit says how to write a number that came with a unit.
func withoutUnit(s *entry, digits, unit string) string {
	x, _ := literal.Number(digits)
	seconds := map[string]float64{"s": 1, "sec": 1, "secs": 1, "second": 1, "seconds": 1, "ms": 0.001, "min": 60}[unit]
	switch {
	case unit == "%":
		return fmt.Sprintf("write the plain number %.6g", x/100)
	case seconds > 0 && s.Unit == field.Ticks:
		return fmt.Sprintf("this counts ticks, 60 a second, so write the plain number %.0f", x*seconds*60)
	case seconds > 0 && s.Unit == field.Seconds:
		return fmt.Sprintf("times are in seconds, so write the plain number %.6g", x*seconds)
	case s.Unit.IsAngle() && strings.HasPrefix(unit, "turn"):
		return fmt.Sprintf("write %.6gdeg", x*360)
	case s.Unit.IsAngle():
		return fmt.Sprintf("write %sdeg for degrees, or the plain number %s for radians", digits, digits)
	case s.Unit != "":
		return fmt.Sprintf("write a plain number, such as %s; the unit is always %s", digits, s.Unit)
	}
	return "write the plain number " + digits
}

// element returns an entry for one number of a short list, such as a range or a colour. Messages name it as s.
func (r *reader) element(s *entry, i int, as *field.Field) (float64, bool) {
	e := &entry{Value: s.Value, parent: s.parent, index: s.index, key: s.key, node: resolve(s.node.Content[i])}
	if as != nil {
		e.Field = as
	}
	x, ok := r.number(e)
	s.failed = s.failed || e.failed
	return x, ok
}

// commaHint names the cause when a list is too long because of decimal commas, as in [0,5, 1,5].
func commaHint(list *yaml.Node) string {
	tight := 0
	for i := 1; i < len(list.Content); i++ {
		if a, b := list.Content[i-1], list.Content[i]; b.Line == a.Line && b.Column == a.Column+len(a.Value)+1 {
			tight++
		}
	}
	if tight == 0 {
		return ""
	}
	return "; a decimal comma splits a number in two, so write 0.5 and not 0,5"
}
