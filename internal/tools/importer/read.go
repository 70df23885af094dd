package importer

import (
	"bytes"
	"encoding/base64"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"howett.net/plist"
)

var errUnknownKind = errors.New("it is neither a .pex nor a .plist file")

// readSettings reads either format.
func readSettings(data []byte) (*settings, error) {
	if bytes.HasPrefix(data, []byte("bplist")) {
		return readBinaryPlist(data)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return nil, err
	}
	if len(bytes.TrimSpace(text)) == 0 {
		return nil, errors.New("the file is empty")
	}
	d := xml.NewDecoder(bytes.NewReader(text))
	d.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil } // it is UTF-8 by now
	root, err := nextChild(d)
	switch {
	case err == io.EOF:
		return nil, errUnknownKind
	case err != nil:
		return nil, fmt.Errorf("%w: %w", errUnknownKind, err)
	case root.Name.Local == "plist":
		return readPlist(d)
	}
	return readPex(d) // its writers disagree on the root's name
}

// nextChild returns the next element, or nil at the end of the present one.
func nextChild(d *xml.Decoder) (*xml.StartElement, error) {
	for {
		token, err := d.Token()
		switch token := token.(type) {
		case nil:
			return nil, err
		case xml.StartElement:
			return &token, nil
		case xml.EndElement:
			return nil, nil
		}
	}
}

// readPex names each attribute as a plist would: <gravity x="…"> is gravityx.
func readPex(d *xml.Decoder) (*settings, error) {
	s := &settings{}
	for {
		element, err := nextChild(d)
		if element == nil {
			return s, err
		}
		tag := element.Name.Local
		line, _ := d.InputPos()
		for _, attr := range element.Attr {
			key, label := tag+attr.Name.Local, tag+" "+attr.Name.Local
			if strings.EqualFold(attr.Name.Local, "value") {
				key, label = tag, tag
			}
			s.set(key, setting{label: label, text: attr.Value, line: line})
		}
		var content string
		if err := d.DecodeElement(&content, element); err != nil {
			return nil, err
		}
		if len(element.Attr) == 0 {
			s.set(tag, setting{label: tag, text: content, line: line})
		}
	}
}

// readPlist reads the one flat dictionary. The plist library would lose the line numbers.
func readPlist(d *xml.Decoder) (*settings, error) {
	s := &settings{plist: true}
	dict, err := nextChild(d)
	if dict == nil || dict.Name.Local != "dict" {
		return s, err
	}
	key := ""
	for {
		element, err := nextChild(d)
		if element == nil {
			return s, err
		}
		line, _ := d.InputPos()
		var content string
		if err := d.DecodeElement(&content, element); err != nil {
			return nil, err
		}
		switch kind := element.Name.Local; kind {
		case "key":
			key = strings.TrimSpace(content)
		case "true", "false":
			s.set(key, setting{label: key, text: kind, line: line})
		default:
			s.set(key, setting{label: key, text: content, line: line})
		}
	}
}

// readBinaryPlist reads the form that Xcode gives a plist in an app's bundle.
func readBinaryPlist(data []byte) (s *settings, err error) {
	defer func() {
		if recover() != nil { // the library indexes by offsets in the file
			s, err = nil, errors.New("the binary property list is damaged")
		}
	}()
	var dict map[string]plistText
	if _, err := plist.Unmarshal(data, &dict); err != nil {
		return nil, err
	}
	s = &settings{plist: true}
	for key, text := range dict {
		s.set(key, setting{label: key, text: string(text)})
	}
	return s, nil
}

// plistText is a scalar as XML would spell it. A nested value is left empty.
type plistText string

func (t *plistText) UnmarshalPlist(decode func(any) error) error {
	var data []byte
	if decode(&data) == nil {
		*t = plistText(base64.StdEncoding.EncodeToString(data))
		return nil
	}
	*t = plistText(spell[string](decode) + spell[float64](decode) + spell[int64](decode) + spell[bool](decode))
	return nil
}

// spell returns the value as text if it is a T.
func spell[T string | float64 | int64 | bool](decode func(any) error) string {
	var value T
	if decode(&value) != nil {
		return ""
	}
	return fmt.Sprint(value)
}
