package asset

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"

	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/render/texture"
	"github.com/chirashi-fx/chirashi/internal/sim"
	"github.com/chirashi-fx/chirashi/particle"
)

// largestImageFile is above any sensible PNG of the largest size allowed.
const largestImageFile = 256 << 20

// Files says where an effect and the files that it names are.
type Files struct {
	FS   fs.FS
	Name string
	// CompileShader makes a user's shader from its source.
	CompileShader func(source []byte) (surface.UserShader, error)
}

// Read returns up to limit+1 bytes of a file, so that a caller can tell one that is too long.
func Read(fsys fs.FS, name string, limit int64) ([]byte, error) {
	file, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit+1))
}

// A loader holds the files that one effect names, by the paths that it gives.
type loader struct {
	files    Files
	pictures map[string]*texture.Picture
	masks    map[string]*sim.Mask
	shaders  map[string]surface.UserShader
}

func newLoader(files Files) *loader {
	return &loader{files, map[string]*texture.Picture{}, map[string]*sim.Mask{}, map[string]surface.UserShader{}}
}

// load is the particle.AssetCheck that keeps what it has checked.
func (l *loader) load(kind particle.AssetKind, name string) (err error) {
	switch kind {
	case particle.AssetShader:
		err = l.loadShader(name)
	case particle.AssetMask:
		err = l.loadMask(name)
	default:
		err = l.loadPicture(name)
	}
	if err != nil {
		return fmt.Errorf("cannot use %q: %w", name, err)
	}
	return nil
}

func (l *loader) loadMask(name string) error {
	err := l.loadPicture(name)
	if err != nil {
		return err
	}
	if l.masks[name] == nil {
		l.masks[name] = sim.NewMask(l.pictures[name].Pixels, true)
	}
	if l.masks[name].Pixels() == 0 {
		return errors.New("the mask has no opaque pixel for a particle to be born on")
	}
	return nil
}

func (l *loader) loadPicture(name string) error {
	if l.pictures[name] != nil {
		return nil
	}
	data, err := l.read(name, largestImageFile)
	if err == nil {
		l.pictures[name], err = texture.Decode(data)
	}
	return err
}

func (l *loader) loadShader(name string) error {
	if l.shaders[name] != nil {
		return nil
	}
	data, err := l.read(name, particle.MaxFileSize)
	if err == nil {
		l.shaders[name], err = l.files.CompileShader(data)
	}
	return err
}

func (l *loader) read(name string, limit int64) ([]byte, error) {
	full := path.Join(path.Dir(l.files.Name), name)
	switch {
	case path.IsAbs(name):
		return nil, errors.New("write the path relative to the effect file, so that it works in a game too")
	case l.files.FS == nil:
		return nil, errors.New("the effect was given no files to look in")
	case !fs.ValidPath(full):
		return nil, errors.New("the path leaves the folder that the effect was loaded from")
	}
	// Opening a pipe could wait for ever.
	if info, err := fs.Stat(l.files.FS, full); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("it is not a plain file")
	}
	data, err := Read(l.files.FS, full, limit)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errors.New("there is no such file; paths start from the effect file's folder")
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, cause.Err
	}
	if int64(len(data)) > limit {
		return nil, fmt.Errorf("it is larger than the limit of %d MiB", limit>>20)
	}
	return data, err
}

// picture returns nil for an image that is neither a built-in nor a file.
func (l *loader) picture(sprite particle.Sprite, file string) *texture.Picture {
	if sprite != "" {
		return texture.BuiltIn(sprite)
	}
	return l.pictures[file]
}

// problem places an error that showed only when a layer's picture was cut. Parse alone knows where
// things are in the text, so it reads the text again, with that picture now refused.
func (l *loader) problem(source []byte, layer *particle.Layer, cause error) (found particle.Problems) {
	_, problems := particle.Parse(l.files.Name, source, func(kind particle.AssetKind, name string) error {
		if kind == particle.AssetImage && name == layer.Image.File {
			return cause
		}
		return nil
	})
	for _, p := range problems {
		if p.Severity == particle.SeverityError {
			return particle.Problems{p}
		}
	}
	return particle.Problems{{File: l.files.Name, Line: 1, Column: 1, Path: "image.sheet", Message: cause.Error(), Severity: particle.SeverityError}}
}
