package host

import (
	"archive/tar"
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/chirashi-fx/chirashi/particle"
)

// A link's fragment is "fx", a version, "=", and a payload in zlib and URL-safe base 64. zlib's checksum is what tells
// a link that was cut short or mistyped. In version 1 the payload is the effect's text. In version 2 it is a tar archive
// of that text and then the files that go with it.
const (
	linkMark      = "fx"
	textPrefix    = linkMark + "1="
	archivePrefix = linkMark + "2="
)

var errDamagedLink = errors.New("this link is damaged or was cut short; ask for it again")

// EncodeLink returns the fragment of a link to an effect's text and its files.
func EncodeLink(src []byte, files []File) (string, error) {
	prefix, payload := textPrefix, src
	if len(files) > 0 {
		var err error
		prefix = archivePrefix
		payload, err = pack(append([]File{{Path: "effect.yaml", Data: src}}, files...))
		if err != nil {
			return "", err
		}
	}
	var packed bytes.Buffer
	w, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression) // the level is valid, and a Buffer never fails
	w.Write(payload)
	w.Close()
	return prefix + base64.RawURLEncoding.EncodeToString(packed.Bytes()), nil
}

func pack(files []File) ([]byte, error) {
	var archive bytes.Buffer
	w := tar.NewWriter(&archive)
	for _, f := range files {
		if err := w.WriteHeader(&tar.Header{Name: f.Path, Size: int64(len(f.Data))}); err != nil {
			return nil, fmt.Errorf("a link cannot carry %s: %w", f.Path, err)
		}
		w.Write(f.Data)
	}
	w.Close()
	return archive.Bytes(), nil
}

// LinkEvent returns what following a link with this fragment gives. ok is false if the fragment is not one of ours.
func LinkEvent(fragment string) (e Event, ok bool) {
	if !strings.HasPrefix(fragment, linkMark) {
		return Event{}, false
	}
	files, err := decodeLink(fragment)
	if err != nil {
		return Event{Kind: Failed, Err: err}, true
	}
	return Event{Kind: Linked, Data: files[0].Data, Files: files[1:]}, true
}

// decodeLink returns the effect's text and then its files.
func decodeLink(fragment string) ([]File, error) {
	version, encoded, whole := strings.Cut(fragment, "=")
	if whole && version+"=" != textPrefix && version+"=" != archivePrefix {
		return nil, errors.New("this link is from a newer chirashi")
	}
	r, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(strings.TrimRight(encoded, ".,;:!?)>"))))
	if err != nil {
		return nil, errDamagedLink
	}
	payload, err := io.ReadAll(io.LimitReader(r, particle.MaxFileSize+1))
	switch {
	case len(payload) > particle.MaxFileSize:
		return nil, fmt.Errorf("the effect in this link is over the limit of %d MiB", particle.MaxFileSize>>20)
	case err != nil:
		return nil, errDamagedLink
	case version+"=" == textPrefix:
		return []File{{Data: payload}}, nil
	}
	return unpack(payload)
}

func unpack(archive []byte) (files []File, err error) {
	r, room := tar.NewReader(bytes.NewReader(archive)), int64(len(archive))
	for {
		header, err := r.Next()
		if err == io.EOF && len(files) > 0 {
			return files, nil
		}
		if err != nil || header.Size > room { // a sparse file can claim any size
			return nil, errDamagedLink
		}
		room -= header.Size
		data, err := io.ReadAll(r)
		if err != nil {
			return nil, errDamagedLink
		}
		files = append(files, File{Path: header.Name, Data: data})
	}
}
