package importer

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	"image/draw"
	_ "image/jpeg" // a texture may be one
	"image/png"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	_ "golang.org/x/image/tiff" // what Particle Designer embeds, whatever the name says
)

type texture struct {
	png           []byte
	width, height int
	dimmed        bool // its colours have been multiplied by its alpha
}

// textureSource is one place where a texture may be.
type textureSource struct {
	what string
	read func() ([]byte, error)
}

// findTexture tries the file and the embedded data, in the order that the emitter's player does.
// It returns nil, with a warning, if neither gives an image. Only one past a limit is an error.
func findTexture(e *emitter, fsys fs.FS, dir string, notes *warnings) (*texture, error) {
	var sources []textureSource
	if e.textureData != "" {
		sources = append(sources, textureSource{"the embedded texture", func() ([]byte, error) { return unpack(e.textureData) }})
	}
	if name := e.textureName; name != "" {
		sources = append(sources, textureSource{fmt.Sprintf("the texture %.80q", name), func() ([]byte, error) { return readBeside(fsys, dir, name) }})
	}
	if e.player == cocos {
		slices.Reverse(sources)
	}
	for i, source := range sources {
		tex, err := source.load(e.blend.appliesTextureAlphaTwice())
		_, overLimit := errors.AsType[tooBig](err)
		switch {
		case err == nil:
			return tex, nil
		case overLimit:
			return nil, fmt.Errorf("%s: %v", source.what, err)
		case !errors.Is(err, fs.ErrNotExist):
			notes.add("%s cannot be read: %q", source.what, err.Error())
		case i == len(sources)-1:
			notes.add("%s is not beside the file", source.what)
		}
	}
	notes.add("there is no texture, so the built-in dot stands in")
	return nil, nil
}

// readBeside reads a file in or below dir. Names often hold the folders of their author's machine,
// where case did not matter, so the last element alone is tried too, in any case.
func readBeside(fsys fs.FS, dir, name string) ([]byte, error) {
	name = slashed(name)
	base := path.Base(name)
	candidates := []string{base, name}
	entries, _ := fs.ReadDir(fsys, dir) // a folder that cannot be listed may still be read from
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), base) {
			candidates = append(candidates, entry.Name())
		}
	}
	for _, candidate := range candidates {
		if !fs.ValidPath(candidate) {
			continue
		}
		if info, err := fs.Stat(fsys, path.Join(dir, candidate)); err == nil && info.Mode().IsRegular() {
			return readFile(fsys, path.Join(dir, candidate), MaxTextureSize)
		}
	}
	return nil, fs.ErrNotExist
}

func slashed(name string) string { return path.Clean(strings.ReplaceAll(name, `\`, "/")) }

// unpack undoes base64, and the compression under it if there is any.
func unpack(text string) ([]byte, error) {
	text = strings.TrimRight(strings.Join(strings.Fields(text), ""), "=")
	data, err := base64.RawStdEncoding.DecodeString(text)
	if err != nil {
		return nil, err
	}
	var r io.Reader
	switch {
	case bytes.HasPrefix(data, []byte{0x1f, 0x8b}):
		r, err = gzip.NewReader(bytes.NewReader(data))
	case bytes.HasPrefix(data, []byte{0x78}):
		r, err = zlib.NewReader(bytes.NewReader(data))
	default:
		return data, nil
	}
	if err != nil {
		return nil, err
	}
	return readAtMost(r, MaxTextureSize)
}

// load reads the texture as a PNG. With dim, it multiplies the colours by the alpha.
func (s textureSource) load(dim bool) (*texture, error) {
	data, err := s.read()
	if err != nil {
		return nil, err
	}
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case errors.Is(err, image.ErrFormat):
		return nil, errors.New("it is not a PNG, JPEG or TIFF")
	case err != nil:
		return nil, err
	case max(config.Width, config.Height) > MaxTextureSide:
		return nil, tooBig{fmt.Errorf("it is %dx%d, and the limit is %d px a side", config.Width, config.Height, MaxTextureSide)}
	}
	img, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	dimmed := false
	if dim {
		img, dimmed = dimByAlpha(img)
	}
	if dimmed || format != "png" {
		var buf bytes.Buffer
		if err := png.Encode(&buf, img); err != nil {
			return nil, err
		}
		data = buf.Bytes()
	}
	return &texture{data, config.Width, config.Height, dimmed}, nil
}

// dimByAlpha multiplies each colour by its alpha, and reports whether that changes what is drawn.
func dimByAlpha(img image.Image) (dimmed image.Image, changed bool) {
	premultiplied := image.NewRGBA(img.Bounds())
	draw.Draw(premultiplied, premultiplied.Rect, img, img.Bounds().Min, draw.Src)
	for p := range slices.Chunk(premultiplied.Pix, 4) {
		if p[3] < 255 && max(p[0], p[1], p[2]) > 0 {
			return (*image.NRGBA)(premultiplied), true
		}
	}
	return img, false
}
