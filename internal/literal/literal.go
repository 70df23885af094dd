// Package literal reads and writes single values as people type them: numbers, angles, switches and colours.
// Effect files, the editor's boxes and the commands' flags all use it, so that a text means the same everywhere.
package literal

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// Number reads a finite number. A leading zero does not make it octal, as it would to YAML 1.1.
func Number(text string) (float64, bool) {
	x, err := strconv.ParseFloat(text, 64)
	if err != nil {
		whole, err := strconv.ParseInt(text, 0, 64)
		return float64(whole), err == nil
	}
	return x + 0, !math.IsNaN(x) && !math.IsInf(x, 0) // adding 0 turns -0 into 0
}

// CutDegrees splits "90 deg" or "90°" into the number and the rest. The suffix is empty if text is not in degrees.
func CutDegrees(text string) (number, suffix string) {
	for _, unit := range []string{"deg", "°"} {
		if at := len(text) - len(unit); at > 0 && strings.EqualFold(text[at:], unit) {
			number = strings.TrimSpace(text[:at])
			return number, text[len(number):]
		}
	}
	return text, ""
}

// The words for a switch, with opposites at the same index.
var (
	trueWords  = []string{"true", "yes", "on", "y"}
	falseWords = []string{"false", "no", "off", "n"}
)

// Bool reads true, yes, on or y, or their opposites, in any case.
func Bool(text string) (value, ok bool) {
	word := strings.ToLower(strings.TrimSpace(text))
	value = slices.Contains(trueWords, word)
	return value, value || slices.Contains(falseWords, word)
}

// FormatBool spells value in the manner of another word: "no" if that is "yes", and "false" if it is no such word.
func FormatBool(value bool, like string) string {
	word := strings.ToLower(strings.TrimSpace(like))
	i := max(slices.Index(trueWords, word), slices.Index(falseWords, word), 0)
	if value {
		return trueWords[i]
	}
	return falseWords[i]
}
