// Package importer converts Particle Designer and Starling .pex files and cocos2d .plist files.
//
// A file is read into named settings, those become an emitter in our axes, and that becomes an effect.
package importer

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/chirashi-fx/chirashi/particle"
)

// Limits on what is read.
const (
	MaxFileSize    = 32 << 20 // bytes in a .pex or .plist file
	MaxTextureSize = 64 << 20 // bytes in a texture, once unpacked
	MaxTextureSide = 4096     // pixels
)

// Axis is the way that y points in the file being imported.
type Axis string

// The values of Axis.
const (
	AxisAuto Axis = "auto" // up for a .plist and for a .pex whose yCoordFlipped is 1, otherwise down
	AxisUp   Axis = "up"
	AxisDown Axis = "down"
)

// UnknownAxis is the warning for a file that may need AxisUp.
const UnknownAxis = "the file does not say which way y points, so down was assumed; if the effect is upside down, import it with --y-axis up"

// Options adjusts an import. The zero value suits most files.
type Options struct {
	Name  string // of both outputs, without an extension; the default is BaseName of the input
	YAxis Axis
	// Elsewhere says that the result is not saved beside the input, so its image cannot replace the input's texture.
	Elsewhere bool
}

// File is a file to be saved beside the effect.
type File struct {
	Name string
	Data []byte
}

// Result is a converted effect.
type Result struct {
	Name     string   // the effect's file is Name + ".yaml"
	YAML     []byte   // loads without errors once Image is beside it
	Image    File     // a PNG; the zero File if the effect uses a built-in sprite
	Warnings []string // what could not be carried over
}

// Handles reports whether a file's extension is one that Import is meant for.
func Handles(name string) bool {
	return slices.Contains([]string{".pex", ".lap", ".plist"}, strings.ToLower(path.Ext(name)))
}

// BaseName is a path's last element with no extension, and nothing that an effect could not name an image by.
func BaseName(name string) string {
	base := path.Base(name)
	base = strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) || r == unicode.ReplacementChar || strings.ContainsRune(`/\:*?"<>|`, r) {
			return '_'
		}
		return r
	}, strings.TrimSuffix(base, path.Ext(base)))
	base = strings.Trim(base, " .")
	if base == "" {
		return "imported"
	}
	return base
}

// Import converts the named file, going by its content. An external texture is looked for beside it.
// No name inside the file becomes a name in the result.
func Import(fsys fs.FS, name string, opts Options) (*Result, error) {
	data, err := readFile(fsys, name, MaxFileSize)
	if err != nil {
		return nil, err
	}
	s, err := readSettings(data)
	if err != nil {
		return nil, err
	}
	result := &Result{Name: opts.Name}
	if result.Name == "" {
		result.Name = BaseName(name)
	}
	var notes warnings
	e, err := readEmitter(s, opts.YAxis, &notes)
	if err != nil {
		return nil, err
	}
	tex, err := findTexture(e, fsys, path.Dir(name), &notes)
	if err != nil {
		return nil, err
	}
	c := converter{emitter: e, notes: &notes}
	if tex != nil {
		result.Image = File{result.Name + ".png", tex.png}
		if !opts.Elsewhere && replacesTexture(result.Image, e, fsys, path.Dir(name)) {
			result.Image.Name = result.Name + "-imported.png"
		}
		if tex.dimmed {
			c.remarks.add("The image is dimmed by its own alpha, which the blend function %d/%d applies twice there.", e.blend.source, e.blend.dest)
		}
	}
	text := particle.Marshal(&particle.Effect{Version: 1, Name: result.Name, Layers: []particle.Layer{c.layer(result.Image.Name, tex)}})

	_, problems := particle.Parse(result.Name+".yaml", text, nil)
	for _, p := range problems {
		if p.Severity == particle.SeverityError {
			return nil, fmt.Errorf("it cannot be converted: %s: %s", p.Path, p.Message)
		}
		notes.add("%s", strings.TrimPrefix(p.Path+": "+p.Message, ": "))
	}
	result.YAML, result.Warnings = append(header(path.Base(name), c.remarks, notes), text...), notes
	return result, nil
}

// replacesTexture reports whether saving img in dir would lose the emitter's own texture file.
func replacesTexture(img File, e *emitter, fsys fs.FS, dir string) bool {
	if !strings.EqualFold(img.Name, path.Base(slashed(e.textureName))) {
		return false
	}
	data, err := readBeside(fsys, dir, img.Name)
	return err == nil && !bytes.Equal(data, img.Data)
}

// warnings are single lines. Text from a file goes into them quoted, so they are safe in a comment.
type warnings []string

func (w *warnings) add(format string, args ...any) { *w = append(*w, fmt.Sprintf(format, args...)) }

func header(source string, remarks, notes warnings) []byte {
	var b bytes.Buffer
	fmt.Fprintf(&b, "# Imported from %q.\n", source)
	for _, remark := range remarks {
		fmt.Fprintf(&b, "# %s\n", remark)
	}
	for _, note := range notes {
		fmt.Fprintf(&b, "# Note: %s.\n", note)
	}
	return b.Bytes()
}

// tooBig is a refusal of input that is past a limit.
type tooBig struct{ error }

func readFile(fsys fs.FS, name string, limit int64) ([]byte, error) {
	if info, err := fs.Stat(fsys, name); err != nil {
		return nil, err
	} else if info.IsDir() {
		return nil, errors.New("it is a folder")
	}
	f, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return readAtMost(f, limit)
}

func readAtMost(r io.Reader, limit int64) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, limit+1))
	if int64(len(data)) > limit {
		return nil, tooBig{fmt.Errorf("it is over the size limit of %d MiB", limit>>20)}
	}
	return data, err
}
