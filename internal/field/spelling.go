package field

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Nearest returns the one of names that text is most likely a misspelling of, or "".
func Nearest(text string, names []string) string {
	if len(text) > 64 {
		return ""
	}
	key := Key(text)
	best, least := "", min(len(key)/3, 3)*2+1 // in half edits
	for _, name := range names {
		other := Key(name)
		if len(other) > 64 {
			continue
		}
		distance := 2 * editDistance(key, other)
		if distance == 4 && sortedLetters(key) == sortedLetters(other) {
			distance = 1 // two letters swapped
		}
		if distance < least {
			best, least = name, distance
		}
	}
	return best
}

// IsSlipFor tells a misspelling from the names that differ on purpose, as hit1 and hit2 or fire and wire do.
func IsSlipFor(name, similar string) bool {
	return similar != "" && !strings.ContainsAny(name+similar, "0123456789") &&
		(sortedLetters(name) == sortedLetters(similar) || len(name) > 4 && editDistance(name, similar) == 1 && len(name) != len(similar))
}

func editDistance(a, b string) int { return levenshtein.ComputeDistance(a, b) }

func sortedLetters(s string) string { return string(slices.Sorted(slices.Values([]rune(s)))) }

// UnknownName is the error for a name, given by a game or on a command line, that is not among names.
// kind is a noun whose plural ends in s.
func UnknownName(kind, name string, names []string) error {
	const mostListed = 32
	fix := fmt.Sprintf("the %ss are %s", kind, strings.Join(names[:min(len(names), mostListed)], ", "))
	switch near := Nearest(name, names); {
	case near != "":
		fix = "did you mean " + near + "?"
	case len(names) == 0:
		fix = "there are none"
	case len(names) > mostListed:
		fix += " and more"
	}
	return fmt.Errorf("there is no %s %q; %s", kind, name, fix)
}
