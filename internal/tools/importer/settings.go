package importer

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// settings is a file's values by name. Names match in any case, as writers of .pex files disagree on it.
type settings struct {
	plist  bool
	values map[string]*setting
	err    error // the first fault met
}

type setting struct {
	label string // as the file spells it
	text  string
	line  int // 0 if unknown
	used  bool
	other *setting // a second, different value under the same name
}

func (s *settings) set(key string, v setting) {
	if s.values == nil {
		s.values = map[string]*setting{}
	}
	key, v.text = strings.ToLower(key), strings.TrimSpace(v.text)
	if first := s.values[key]; first == nil {
		s.values[key] = &v
	} else if first.text != v.text {
		first.other = &v
	}
}

func (s *settings) find(key string) *setting {
	v := s.values[strings.ToLower(key)]
	if v == nil {
		return nil
	}
	v.used = true
	if v.other != nil {
		s.fail(v.other, "is given twice, as %.20q and as %.20q", v.text, v.other.text)
	}
	return v
}

func (s *settings) fail(v *setting, format string, args ...any) {
	if s.err != nil {
		return
	}
	s.err = fmt.Errorf("%s %s", v.label, fmt.Sprintf(format, args...))
	if v.line > 0 {
		s.err = fmt.Errorf("line %d: %w", v.line, s.err)
	}
}

func (s *settings) has(key string) bool { return s.find(key) != nil }

func (s *settings) text(key string) string {
	if v := s.find(key); v != nil {
		return v.text
	}
	return ""
}

func (s *settings) number(key string) float64 { return s.numberOr(key, 0) }

func (s *settings) numberOr(key string, absent float64) float64 {
	v := s.find(key)
	if v == nil {
		return absent
	}
	switch strings.ToLower(v.text) {
	case "true", "yes":
		return 1
	case "false", "no":
		return 0
	}
	x, err := strconv.ParseFloat(v.text, 64)
	switch {
	case err != nil && strings.Contains(v.text, ","):
		s.fail(v, "is %.20q; write it with a decimal point and no comma", v.text)
	case err != nil || math.IsNaN(x) || math.Abs(x) > math.MaxFloat32:
		s.fail(v, "is %.20q, which is not a finite number", v.text)
	default:
		return x
	}
	return absent
}

// spread reads a number and its variance, whose sign means nothing.
func (s *settings) spread(key, varianceKey string) spread {
	return spread{s.number(key), math.Abs(s.number(varianceKey))}
}

// varied is spread for a variance with the usual name.
func (s *settings) varied(key string) spread { return s.spread(key, key+"Variance") }

func (s *settings) ignore(keys ...string) {
	for _, key := range keys {
		if v := s.values[strings.ToLower(key)]; v != nil {
			v.used = true
		}
	}
}

// unused lists, quoted, the settings that nothing has read, except those that are plainly off.
func (s *settings) unused() []string {
	const most = 12
	var left []*setting
	for _, v := range s.values {
		if x, err := strconv.ParseFloat(v.text, 64); !v.used && v.text != "false" && (err != nil || x != 0) {
			left = append(left, v)
		}
	}
	slices.SortFunc(left, func(a, b *setting) int { return cmp.Or(a.line-b.line, strings.Compare(a.label, b.label)) })
	var labels []string
	for _, v := range left[:min(len(left), most)] {
		labels = append(labels, fmt.Sprintf("%.40q", v.label))
	}
	if len(left) > most {
		labels = append(labels, fmt.Sprintf("and %d more", len(left)-most))
	}
	return labels
}
