package svgpath

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// largestNumber keeps every sum and product far from overflowing.
const largestNumber = 1e9

// operands has the names of the numbers that each command takes.
var operands = map[rune]string{
	'M': "x y", 'L': "x y", 'H': "x", 'V': "y", 'C': "x1 y1 x2 y2 x y", 'S': "x2 y2 x y",
	'Q': "x1 y1 x y", 'T': "x y", 'A': "rx ry angle large-arc sweep x y", 'Z': "",
}

var (
	numberPattern = regexp.MustCompile(`^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?`)
	flagPattern   = regexp.MustCompile(`^[01]`)
)

// Parse reads what an SVG path element has in its d attribute. The outline has some length.
func Parse(data string) (Outline, error) {
	p := parser{rest: data}
	p.skipSeparators()
	if strings.HasPrefix(p.rest, "<") {
		return nil, errors.New(`give only what is inside d="…", such as M0 0 L10 5 L0 10 Z`)
	}
	if !strings.HasPrefix(strings.ToUpper(p.rest), "M") {
		return nil, errors.New("path data starts with M, such as M0 0 L10 5 L0 10 Z")
	}
	for p.rest != "" {
		if err := p.command(); err != nil {
			return nil, fmt.Errorf("at character %d: %w", 1+utf8.RuneCountInString(data[:len(data)-len(p.rest)]), err)
		}
	}
	drawn := slices.DeleteFunc(p.outline, func(run []Point) bool { return len(run) < 2 })
	if low, high := drawn.Bounds(); len(drawn) == 0 || high.Sub(low).Len() < 1/largestNumber {
		return nil, errors.New("the path has no length; draw a line or a curve after M")
	}
	return drawn, nil
}

type parser struct {
	rest    string
	outline Outline
	// last is the previous command, and control its final control point, which S and T mirror.
	last    rune
	control Point
}

func (p *parser) skipSeparators() {
	p.rest = strings.TrimLeftFunc(p.rest, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
}

// command reads a letter, and as many sets of numbers as follow it.
func (p *parser) command() error {
	letter, size := utf8.DecodeRuneInString(p.rest)
	name := unicode.ToUpper(letter)
	if _, known := operands[name]; !known || size > 1 {
		return fmt.Errorf("%q is not a path command; use M, L, H, V, C, S, Q, T, A or Z", letter)
	}
	relative := letter != name
	p.rest = p.rest[size:]
	p.skipSeparators()
	for {
		numbers, err := p.numbers(name)
		if err != nil {
			return err
		}
		p.draw(name, relative, numbers)
		if name == 'Z' || !numberPattern.MatchString(p.rest) {
			return nil
		}
		if name == 'M' {
			name = 'L'
		}
	}
}

func (p *parser) numbers(command rune) (numbers []float64, err error) {
	for operand := range strings.FieldsSeq(operands[command]) {
		pattern, want := numberPattern, "a number"
		if operand == "large-arc" || operand == "sweep" { // these need no separator after them
			pattern, want = flagPattern, "0 or 1"
		}
		text := pattern.FindString(p.rest)
		if text == "" {
			return nil, fmt.Errorf("%c takes %s, and needs %s for %s", command, operands[command], want, operand)
		}
		number, _ := strconv.ParseFloat(text, 64) // infinite if it is out of range
		if math.Abs(number) > largestNumber {
			return nil, fmt.Errorf("a number is past the limit of ±%g", largestNumber)
		}
		numbers, p.rest = append(numbers, number), p.rest[len(text):]
		p.skipSeparators()
	}
	return numbers, nil
}

func (p *parser) draw(command rune, relative bool, n []float64) {
	var pen, origin Point
	if len(p.outline) > 0 {
		pen = p.outline.pen()
	}
	if relative {
		origin = pen
	}
	at := func(i int) Point { return origin.Add(Point{n[i], n[i+1]}) }
	switch command {
	case 'M':
		p.outline.MoveTo(at(0))
	case 'L':
		p.outline.LineTo(at(0))
	case 'H':
		p.outline.LineTo(Point{origin.X + n[0], pen.Y})
	case 'V':
		p.outline.LineTo(Point{pen.X, origin.Y + n[0]})
	case 'C':
		p.outline.CubeTo(at(0), at(2), at(4))
		p.control = at(2)
	case 'S':
		p.outline.CubeTo(p.mirrored(pen, "CS"), at(0), at(2))
		p.control = at(0)
	case 'Q':
		p.control = at(0)
		p.outline.QuadTo(p.control, at(2))
	case 'T':
		p.control = p.mirrored(pen, "QT")
		p.outline.QuadTo(p.control, at(0))
	case 'A':
		p.outline.arcTo(Point{n[0], n[1]}, n[2]*math.Pi/180, n[3] == 1, n[4] == 1, at(5))
	case 'Z':
		first := p.outline[len(p.outline)-1][0]
		p.outline.LineTo(first)
		p.outline.MoveTo(first)
	}
	p.last = command
}

// mirrored returns the control point that carries on smoothly from a curve of the same kind.
func (p *parser) mirrored(pen Point, kinds string) Point {
	if !strings.ContainsRune(kinds, p.last) {
		return pen
	}
	return pen.Times(2).Sub(p.control)
}
