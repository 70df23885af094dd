package source

import (
	"strings"
	"testing"

	"github.com/chirashi-fx/chirashi/editor/ui"
)

// bufferOf reads a text in which | is the caret and ^, if there is one, the other end of the selection.
func bufferOf(marked string) *buffer {
	b := &buffer{text: strings.NewReplacer("|", "", "^", "").Replace(marked)}
	b.caret = strings.Index(strings.ReplaceAll(marked, "^", ""), "|")
	b.anchor = b.caret
	if strings.Contains(marked, "^") {
		b.anchor = strings.Index(strings.ReplaceAll(marked, "|", ""), "^")
	}
	return b
}

func TestEditing(t *testing.T) {
	backspace := func(b *buffer) { b.backspace(false) }
	for _, c := range []struct {
		before string
		edit   func(*buffer)
		after  string
	}{
		{"  spawn:|", (*buffer).newLine, "  spawn:\n    |"},
		{"  - name: a|\r\n", (*buffer).newLine, "  - name: a\r\n    |\r\n"},
		{"  - { a: 1 }|", (*buffer).newLine, "  - { a: 1 }\n  |"},
		{"a\r\n|b", backspace, "a|b"},
		{"a:\n    |b", backspace, "a:\n  |b"},
		{"a:\n   |b", backspace, "a:\n  |b"},
		{"名前|", backspace, "名|"},
		{"\uFEFF|a", backspace, "\uFEFF|a"},
		{"a: 0.25|", func(b *buffer) { b.backspace(true) }, "a: |"},
		{"a|\r\nb", func(b *buffer) { b.erase(b.after(false)) }, "a|b"},
		{"a\r\n^b|", func(b *buffer) { b.replace("c\nd") }, "a\r\nc\r\nd|"},
		{"a^a\n\nb\n|c", func(b *buffer) { b.shift(true) }, "^  aa\n\n  b|\nc"},
		{"   a|b", func(b *buffer) { b.shift(false) }, " a|b"},
		{"|a\r\n名前: x", func(b *buffer) { b.moveTo(b.placeOf(2, 5), false) }, "a\r\n名前: |x"},
		{"size: 1|2.5, a", (*buffer).selectWord, "size: ^12.5|, a"},
		{"|a: 1\nb: 2", func(b *buffer) { b.adopt("a: 名\nb: 2") }, "a: 名|\nb: 2"},
	} {
		got := bufferOf(c.before)
		c.edit(got)
		if want := bufferOf(c.after); *got != *want {
			t.Errorf("%q gave %+v, want %q", c.before, *got, c.after)
		}
	}
}

func TestColouring(t *testing.T) {
	const line = `  - { color: "#f80", size: -1.5, sprite: dot } # it's: "so"`
	got := map[string]ui.Color{}
	for _, s := range spans(line) {
		got[strings.TrimSpace(line[s.start:s.end])] = s.color
	}
	for token, want := range map[string]ui.Color{
		"color": keyColor, `"#f80"`: stringColor, "-1.5": numberColor, "dot": ui.Bright, "{": ui.Dim, "-": ui.Dim, `# it's: "so"`: commentColor,
	} {
		if got[token] != want {
			t.Errorf("%s is %v, want %v", token, got[token], want)
		}
	}
}
