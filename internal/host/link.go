package host

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/chirashi-fx/chirashi/particle"
)

// A link's fragment is "fx", a version, "=", and the effect's text in zlib and URL-safe base 64. zlib's checksum is
// what tells a link that was cut short or mistyped.
const (
	linkMark   = "fx"
	linkPrefix = linkMark + "1="
)

var errDamagedLink = errors.New("this link is damaged or was cut short; ask for it again")

// EncodeLink returns the fragment of a link to an effect's text.
func EncodeLink(src []byte) string {
	var packed bytes.Buffer
	w, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression) // the level is valid, and a Buffer never fails
	w.Write(src)
	w.Close()
	return linkPrefix + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

// LinkEvent returns what following a link with this fragment gives. ok is false if the fragment is not one of ours.
func LinkEvent(fragment string) (e Event, ok bool) {
	if !strings.HasPrefix(fragment, linkMark) {
		return Event{}, false
	}
	src, err := decodeLink(fragment)
	if err != nil {
		return Event{Kind: Failed, Err: err}, true
	}
	return Event{Kind: Linked, Data: src}, true
}

func decodeLink(fragment string) ([]byte, error) {
	payload, ok := strings.CutPrefix(fragment, linkPrefix)
	if !ok && strings.Contains(fragment, "=") {
		return nil, errors.New("this link is from a newer chirashi")
	}
	r, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(strings.TrimRight(payload, ".,;:!?)>"))))
	if err != nil {
		return nil, errDamagedLink
	}
	src, err := io.ReadAll(io.LimitReader(r, particle.MaxFileSize+1))
	switch {
	case len(src) > particle.MaxFileSize:
		return nil, fmt.Errorf("the effect in this link is over the limit of %d MiB", particle.MaxFileSize>>20)
	case err != nil:
		return nil, errDamagedLink
	}
	return src, nil
}
