// Package catalog lists and searches the presets.
package catalog

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/agnivade/levenshtein"

	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/presets"
)

// An Entry describes a preset.
type Entry struct {
	Name, Description string
	Category          string
	Tags              []string
}

// All returns the presets in order of name. The slice is shared.
var All = sync.OnceValue(func() (entries []Entry) {
	for _, name := range presets.Names() {
		text, _ := fs.ReadFile(presets.FS, name+".yaml")
		entry := Entry{Name: name}
		if effect, _ := particle.Parse(name+".yaml", text, nil); effect != nil {
			entry.Description = strings.Join(strings.Fields(effect.Description), " ")
		}
		entry.classify()
		entries = append(entries, entry)
	}
	return entries
})

// Find returns the preset that typed names, in any case and with any separators, as effect files do.
// Its error suggests others.
func Find(typed string) (name string, err error) {
	key := field.Key(strings.TrimSuffix(strings.ToLower(typed), ".yaml"))
	var near []string
	for _, name := range presets.Names() {
		if field.Key(name) == key {
			return name, nil
		}
		if levenshtein.ComputeDistance(field.Key(name), key) <= 2 || (len(key) > 2 && strings.Contains(field.Key(name), key)) {
			near = append(near, name)
		}
	}
	if len(near) > 0 {
		return "", fmt.Errorf("there is no preset %q; did you mean %s?", typed, strings.Join(near, " or "))
	}
	return "", fmt.Errorf("there is no preset %q; 'chirashi presets' lists them", typed)
}

// Search returns the presets that match any word of the query, best first. A plural finds its singular.
func Search(query string) []Entry { return Among(All(), query) }

// Among is Search among any entries. It returns them as they are for an empty query.
func Among(entries []Entry, query string) []Entry {
	words := strings.FieldsFunc(strings.ToLower(query), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if len(words) == 0 {
		return entries
	}
	found := slices.DeleteFunc(slices.Clone(entries), func(e Entry) bool { return e.score(words) == 0 })
	slices.SortStableFunc(found, func(a, b Entry) int { return b.score(words) - a.score(words) })
	return found
}

// score counts a word most in the name, then among the tags and category, and least in the description. In those it
// must start a word, so that "ice" does not find "twice".
func (e Entry) score(words []string) (score int) {
	for _, word := range words {
		switch stem := stemOf(word); {
		case strings.Contains(strings.ToLower(e.Name), stem):
			score += 3
		case strings.Contains(" "+strings.ToLower(e.Category)+" "+strings.Join(e.Tags, " "), " "+stem):
			score += 2
		case strings.Contains(" "+strings.ToLower(e.Description), " "+stem):
			score++
		}
	}
	return score
}

// stemOf cuts off the ending in which a singular and its plural can differ.
func stemOf(word string) string {
	const shortest = 3
	for _, ending := range []string{"ies", "y", "ves", "hes", "ses", "xes", "s"} {
		if stem, cut := strings.CutSuffix(word, ending); cut && len(stem) >= shortest {
			return stem
		}
	}
	return word
}
