package source

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/chirashi-fx/chirashi/editor/internal/yamltext"
)

// indentation is one level of it.
const indentation = "  "

const byteOrderMark = "\uFEFF"

// buffer is a text and a selection in it. Places are in bytes, and never inside a character or a "\r\n".
type buffer struct {
	text          string
	caret, anchor int
}

func (b *buffer) selection() (lo, hi int) { return min(b.caret, b.anchor), max(b.caret, b.anchor) }

func (b *buffer) selected() string {
	lo, hi := b.selection()
	return b.text[lo:hi]
}

// start returns the first place, which is after any byte order mark.
func (b *buffer) start() int { return len(b.text) - len(strings.TrimPrefix(b.text, byteOrderMark)) }

// nearest returns the valid place at or before one that may not be.
func (b *buffer) nearest(at int) int {
	at = max(min(at, len(b.text)), b.start())
	for at > 0 && at < len(b.text) && (!utf8.RuneStart(b.text[at]) || b.text[at-1:at+1] == "\r\n") {
		at--
	}
	return at
}

// moveTo puts the caret at a place. The selection grows to there if extend is true, and otherwise ends.
func (b *buffer) moveTo(at int, extend bool) {
	b.caret = b.nearest(at)
	if !extend {
		b.anchor = b.caret
	}
}

func (b *buffer) selectRange(from, to int) { b.anchor, b.caret = b.nearest(from), b.nearest(to) }

func (b *buffer) lineStart(at int) int {
	return max(strings.LastIndexByte(b.text[:at], '\n')+1, b.start())
}

func (b *buffer) lineEnd(at int) int {
	if n := strings.IndexByte(b.text[at:], '\n'); n >= 0 {
		return b.nearest(at + n)
	}
	return len(b.text)
}

// line returns the caret's, from 1.
func (b *buffer) line() int { return strings.Count(b.text[:b.caret], "\n") + 1 }

// placeOf returns the place of a line and a column in characters, both from 1.
func (b *buffer) placeOf(line, column int) int {
	at := b.start()
	for ; line > 1 && strings.Contains(b.text[at:], "\n"); line-- {
		at += strings.IndexByte(b.text[at:], '\n') + 1
	}
	end := b.lineEnd(at)
	for ; column > 1 && at < end; column-- {
		_, n := utf8.DecodeRuneInString(b.text[at:])
		at += n
	}
	return at
}

// home returns the start of the caret's line's text or, from there, of the line itself.
func (b *buffer) home() int {
	start := b.lineStart(b.caret)
	if text := start + leadingSpaces(b.text[start:]); text != b.caret {
		return text
	}
	return start
}

func leadingSpaces(s string) int { return len(s) - len(strings.TrimLeft(s, " ")) }

func inWord(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("_.-", r)
}

func outsideWord(r rune) bool { return !inWord(r) }

// before returns the place one character or one word before the caret.
func (b *buffer) before(word bool) int {
	if word {
		return len(strings.TrimRightFunc(strings.TrimRightFunc(b.text[:b.caret], outsideWord), inWord))
	}
	return b.caret - 1
}

// after returns the place one character or one word after the caret.
func (b *buffer) after(word bool) int {
	rest := b.text[b.caret:]
	if word {
		return len(b.text) - len(strings.TrimLeftFunc(strings.TrimLeftFunc(rest, outsideWord), inWord))
	}
	if strings.HasPrefix(rest, "\r\n") {
		return b.caret + 2
	}
	_, n := utf8.DecodeRuneInString(rest)
	return b.caret + n
}

func (b *buffer) selectWord() {
	b.selectRange(len(strings.TrimRightFunc(b.text[:b.caret], inWord)), len(b.text)-len(strings.TrimLeftFunc(b.text[b.caret:], inWord)))
}

// replace puts s in place of the selection, with the line ends that the text already has.
func (b *buffer) replace(s string) {
	s = strings.NewReplacer("\r\n", "\n", "\r", "\n", byteOrderMark, "").Replace(strings.ToValidUTF8(s, "\uFFFD"))
	if strings.Contains(b.text, "\r\n") {
		s = strings.ReplaceAll(s, "\n", "\r\n")
	}
	lo, hi := b.selection()
	b.text = b.text[:lo] + s + b.text[hi:]
	b.moveTo(lo+len(s), false)
}

// erase removes the selection or, if there is none, what lies between the caret and a place.
func (b *buffer) erase(to int) {
	if b.caret == b.anchor {
		b.moveTo(to, true)
	}
	b.replace("")
}

// backspace erases a word, a level of indentation, or a character.
func (b *buffer) backspace(word bool) {
	left := b.text[b.lineStart(b.caret):b.caret]
	if left != "" && leadingSpaces(left) == len(left) {
		b.erase(b.caret - 1 - (len(left)-1)%len(indentation))
		return
	}
	b.erase(b.before(word))
}

// newLine starts a line under the key before the caret, or inside it if that has no value yet.
func (b *buffer) newLine() {
	lo, _ := b.selection()
	left := b.text[b.lineStart(lo):lo]
	indent := leadingSpaces(left)
	if item := left[indent:]; strings.HasPrefix(item, "- ") && !strings.HasPrefix(item, "- {") {
		indent += 2
	}
	if strings.HasSuffix(strings.TrimRight(left, " "), ":") {
		indent += len(indentation)
	}
	b.replace("\n" + strings.Repeat(" ", indent))
}

// shift moves the selected lines a level in or out, and selects them.
func (b *buffer) shift(in bool) {
	lo, hi := b.selection()
	from, to := b.lineStart(lo), b.lineEnd(max(b.nearest(hi-1), lo))
	var shifted strings.Builder
	for line := range strings.Lines(b.text[from:to]) {
		if in && strings.TrimSpace(line) != "" {
			line = indentation + line
		} else if !in {
			line = line[min(leadingSpaces(line), len(indentation)):]
		}
		shifted.WriteString(line)
	}
	b.text = b.text[:from] + shifted.String() + b.text[to:]
	if lo == hi {
		b.moveTo(max(lo+shifted.Len()-(to-from), from), false)
		return
	}
	b.selectRange(from, from+shifted.Len())
}

// adopt takes a text that was changed elsewhere, and puts the caret after what changed.
func (b *buffer) adopt(text string) {
	old := b.text
	if text == old {
		return
	}
	_, back := yamltext.Overlap(len(old), len(text), func(i, j int) bool { return old[i] == text[j] })
	b.text = text
	b.moveTo(len(text)-back, false)
}
