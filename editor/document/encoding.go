package document

import (
	"bytes"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// encodingOf returns the encoding that a text's byte order mark names. Edits work in UTF-8 and are saved in this one.
// The mark is kept as a character of the text.
func encodingOf(src []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(src, []byte{0xff, 0xfe}):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(src, []byte{0xfe, 0xff}):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return encoding.Nop
}

// toUTF8 and fromUTF8 cannot fail: these encodings put U+FFFD for what they cannot read.
func toUTF8(src []byte) []byte {
	text, _ := encodingOf(src).NewDecoder().Bytes(src)
	return text
}

func fromUTF8(text, like []byte) []byte {
	if !bytes.HasPrefix(text, []byte("\uFEFF")) { // the whole text was replaced
		return text
	}
	src, _ := encodingOf(like).NewEncoder().Bytes(text)
	return src
}
