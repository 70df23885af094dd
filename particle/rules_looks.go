package particle

import (
	"strings"
	"unicode/utf8"

	"github.com/chirashi-fx/chirashi/internal/svgpath"
	"github.com/chirashi-fx/chirashi/internal/typeface"
)

// checkPathData checks a sprite of SVG path data.
func (r *reader) checkPathData(image *Image, layer *entry) {
	s := layer.find("image")
	if s == nil || s.failed || image.Path == "" {
		return
	}
	if _, err := svgpath.Parse(image.Path); err != nil {
		r.errorf(s.near("path"), "%v", err)
	}
}

// checkText checks a sprite of text against the face that it is set in.
func (r *reader) checkText(image *Image, layer *entry) {
	s := layer.find("image")
	if s == nil || s.failed {
		return
	}
	if image.Glyphs == "" {
		if image.Text != "" && image.File != "" {
			r.errorf(s.near("text"), "text beside file needs glyphs, the characters of the sheet's frames; or remove file for the built-in face")
		}
		for _, c := range image.Text {
			if !typeface.Has(c) {
				r.errorf(s.near("text"), "the built-in face has no %q; it has one line of Latin, Greek or Cyrillic, and a sheet with glyphs can have anything", c)
				return
			}
		}
		return
	}
	if image.File == "" || image.Sheet == nil {
		r.errorf(s.near("glyphs"), "glyphs names the frames of a sheet; add file and sheet: {columns: %d}", utf8.RuneCountInString(image.Glyphs))
		return
	}
	frames := image.Sheet.Frames
	if frames == 0 {
		frames = image.Sheet.Columns*image.Sheet.Rows - image.Sheet.First
	}
	if count := utf8.RuneCountInString(image.Glyphs); count > frames {
		r.errorf(s.near("glyphs"), "glyphs has %d characters, but the sheet has %d frames; give one character for each frame", count, frames)
	}
	for _, c := range image.Text {
		if c != ' ' && !strings.ContainsRune(image.Glyphs, c) {
			r.errorf(s.near("text"), "%s is not among the glyphs, %s", quote(string(c)), quote(image.Glyphs))
			return
		}
	}
}
