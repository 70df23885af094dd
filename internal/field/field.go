// Package field describes each field of an effect file, once. The reader, the writer, the JSON Schema, the reference
// page, the guide and the editor's inspector all work from these descriptions, so a new field is one line here, one
// in the matching struct of package particle, and its simulation.
//
// [Effect] is the root of a tree of [Field]. A [Value] pairs a Field with its place in one *particle.Effect:
//
//	layer := field.Of(effect).Child("layers").Item(0)
//	for _, v := range layer.Child("spawn").Children() {
//		if v.Applies() {
//			fmt.Println(v.Label, v.Get(), v.Default())
//		}
//	}
//	spin := layer.Child("animation", "spin")
//	node := spin.Encode(particle.Range{Max: field.Radians(90)}) // [0, 90deg], to be stored at spin.Keys()
//
// Package particle imports this one, so this one reaches its structs by reflection. The tests hold the two together.
package field

import (
	"math"
	"strings"
	"sync/atomic"
	"unicode"
)

// Kind is the type of a field.
type Kind uint8

// The kinds, each with the Go type that Value.Get returns.
const (
	Block        Kind = iota // a struct; see Field.Fields
	Point                    // particle.Point; a Block of x and y
	List                     // a slice; see Field.Element
	Number                   // float64
	Integer                  // int
	Bool                     // bool
	Text                     // string
	Choice                   // string, one of Field.Choices
	Flags                    // []string, any of Field.Choices
	ImageFile                // string, a path
	MaskFile                 // string, a path
	Shader                   // string, one of Field.Choices or the path of a .kage file
	LayerName                // string, the name of another layer
	Range                    // particle.Range
	Curve                    // particle.Curve
	Gradient                 // particle.Gradient
	Color                    // particle.Color; only among a Gradient's Parts
	RGB                      // particle.RGB
	Easing                   // particle.Easing
	Channel                  // particle.Channel, of a drive
	ColorChannel             // particle.ColorChannel
	Settings                 // particle.Settings, a mapping whose keys are the file's own names
	Palette                  // particle.Palette, a list of colours or a path
	EffectFile               // string, a path
	Name                     // string, which starts with a letter and has no spaces
	Trigger                  // string, a Name; giving it is what declares the trigger
	Input                    // string, one of Inputs or the Name of a parameter
)

// Unit is what a number measures, as a label shows it. It is empty for counts and factors.
type Unit string

// The units.
const (
	Pixels       Unit = "px"
	Seconds      Unit = "s"
	Ticks        Unit = "ticks"
	Angle        Unit = "rad"
	AngularSpeed Unit = "rad/s"
	Speed        Unit = "px/s"
	Acceleration Unit = "px/s²"
	PerSecond    Unit = "/s"
	PerPixel     Unit = "/px"
)

// IsAngle reports whether values are held in radians and may be written, and are best shown, in degrees.
func (u Unit) IsAngle() bool { return u == Angle || u == AngularSpeed }

// Interval is a span of numbers. It includes its ends unless they are marked open.
type Interval struct {
	Min, Max         float64
	OpenMin, OpenMax bool
}

// Contains reports whether x is in the interval.
func (i Interval) Contains(x float64) bool {
	return (x > i.Min || x == i.Min && !i.OpenMin) && (x < i.Max || x == i.Max && !i.OpenMax)
}

// Tween is the Default of a curve that changes even when a file leaves it out.
type Tween struct{ Start, End float64 }

// Field describes one key of an effect file. Fields are shared and must not be changed.
type Field struct {
	Name  string // the key, in its usual spelling
	Label string // for the editor, without the unit
	Help  string // one line
	Kind  Kind
	Unit  Unit

	// Default is a float64, bool, string or Tween; nil is zero. An RGB's is as a file spells it. Value.Default gives it the field's own type.
	Default       any
	ZeroIsDefault bool   // an explicit 0 means Default too
	Absent        string // what leaving the field out means, where no Default can say it
	Starter       string // YAML for a useful first value, when the editor adds this block or list element

	Valid     Interval // of each number in the field; of the length, for a List
	Tolerance float64  // how far beyond Valid a number still loads, with a warning
	Slider    Interval // the usual values: a suggestion, never a limit
	Choices   []string
	MaxLength int    // of a Text, in characters; 0 is any
	Word      string // of an optional Point: a name that means the same as leaving it out
	Acts      Timing // of a channel

	When     *Condition // when the field has any effect; nil is always
	Varies   *Condition // when a Curve may be more than a constant range; nil is always
	Excludes []string   // siblings that cannot be in a file beside this field
	Required bool       // its block cannot do without it, when it applies
	Legacy   bool       // an old spelling: it loads, but is offered only where a file has it
	Quiet    bool       // ordinary files carry it where it does not apply, so that is worth no warning
	Always   bool       // written with its block even when it has its default value
	Switch   bool       // an optional block that does something with no keys, so that {} turns it on
	Heading  bool       // an angle that seldom exceeds one turn
	Disc     bool       // a Range whose lone number is 0 to that number, unless from_edge is set
	OnOff    bool       // a Number that may be written as true for 1 or false for 0
	Keeps    bool       // a channel that takes at_birth

	Fields  []*Field // of a Block or Point
	Element *Field   // of a List
	Parts   []*Field // the keys of a Range, Curve, Gradient, Color or channel that is written as a mapping

	// Go is the path of the struct field that holds the value; by default, Name in Go's capitals.
	// It is NotStored for a key that only the reader sees.
	Go string

	isLayer bool
	place   *atomic.Pointer[structPlace]
	members []*Field
	byKey   map[string]*Field
}

// NotStored is the Go of a field that has no place of its own in a struct.
const NotStored = "-"

// Members returns the keys that the field takes when written as a mapping: its Fields or its Parts.
func (f *Field) Members() []*Field { return f.members }

// Member returns the member that key names, in any spelling, or nil.
func (f *Field) Member(key string) *Field {
	if m := f.byKey[key]; m != nil {
		return m
	}
	return f.byKey[Key(key)]
}

// Walk calls visit for each field below f, parents first, with a path such as "spawn.bursts[].time". It leaves out
// Parts.
func (f *Field) Walk(visit func(path string, f *Field)) {
	for _, child := range f.Fields {
		visit(child.Name, child)
		prefix := child.Name + "."
		if child.Kind == List {
			prefix, child = child.Name+"[].", child.Element
		}
		child.Walk(func(path string, f *Field) { visit(prefix+path, f) })
	}
}

// Key returns what all spellings of a key or name have in common: it is in lower case, with no "_", "-" or spaces.
func Key(name string) string {
	return strings.Map(func(r rune) rune {
		if r == '_' || r == '-' || unicode.IsSpace(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}

// IsExtension reports whether key is one of those, starting with "x-", that the reader ignores.
func IsExtension(key string) bool {
	return strings.HasPrefix(key, "x-") || strings.HasPrefix(key, "X-")
}

// Radians converts an angle as the reader does.
func Radians(degrees float64) float64 { return degrees * math.Pi / 180 }

// Degrees is the inverse of Radians. exact reports that the result has at most four decimals and lost nothing.
func Degrees(radians float64) (degrees float64, exact bool) {
	degrees = radians * 180 / math.Pi
	if short := math.Round(degrees*1e4) / 1e4; math.Abs(short-degrees) <= 1e-13*math.Abs(degrees) {
		return short, true
	}
	return degrees, false
}

// complete fills in what the tables leave unsaid, in f and below.
func complete(f *Field) *Field {
	if f.Valid == (Interval{}) {
		f.Valid = anyNumber
	}
	if f.Go == "" {
		for word := range strings.SplitSeq(f.Name, "_") {
			f.Go += strings.ToUpper(word[:min(1, len(word))]) + word[min(1, len(word)):]
		}
	}
	f.place = new(atomic.Pointer[structPlace])
	f.Parts = append(partsOf(f), f.Parts...)
	f.members = append(f.Fields[:len(f.Fields):len(f.Fields)], f.Parts...)
	f.byKey = make(map[string]*Field, 2*len(f.members))
	for _, m := range f.members {
		if m.byKey == nil {
			complete(m)
		}
		f.byKey[m.Name], f.byKey[Key(m.Name)] = m, m
	}
	if f.Element != nil && f.Element.byKey == nil {
		complete(f.Element)
	}
	return f
}
