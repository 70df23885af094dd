package source

import (
	"regexp"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/ui"
)

var (
	keyColor     = ui.Color{R: 0x8f, G: 0xc2, B: 0xee, A: 0xff}
	commentColor = ui.Color{R: 0x7d, G: 0x8a, B: 0x74, A: 0xff}
	numberColor  = ui.Color{R: 0xf0, G: 0xb8, B: 0x7a, A: 0xff}
	stringColor  = ui.Color{R: 0xa8, G: 0xd4, B: 0x94, A: 0xff}
)

// span is a part of a line, in bytes, and its colour.
type span struct {
	start, end int
	color      ui.Color
}

// The parts of a line are told apart by their looks alone, since a text that is being typed is seldom valid YAML.
var (
	tokenPattern  = regexp.MustCompile(`(?:^|\s)#.*|"(?:\\.|[^"\\])*"?|'[^']*'?|[\[\]{},:]|[^\s\[\]{},:]+`)
	numberPattern = regexp.MustCompile(`^([-+]?\.?\d[\w.+-]*|true|false)$`)
)

// spans returns the parts of a line, without the spaces between them.
func spans(line string) []span {
	var found []span
	for _, at := range tokenPattern.FindAllStringIndex(line, -1) {
		s, token := span{at[0], at[1], ui.Bright}, line[at[0]:at[1]]
		switch {
		case strings.HasPrefix(strings.TrimSpace(token), "#"):
			s.color = commentColor
		case len(token) == 1 && strings.Contains("[]{},:-", token):
			s.color = ui.Dim
		case strings.HasPrefix(line[s.end:], ":"):
			s.color = keyColor
		case token[0] == '"' || token[0] == '\'':
			s.color = stringColor
		case numberPattern.MatchString(token):
			s.color = numberColor
		}
		found = append(found, s)
	}
	return found
}
