package mcpserver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/chirashi-fx/chirashi/internal/literal"
	"github.com/chirashi-fx/chirashi/internal/tools/export"
	"github.com/chirashi-fx/chirashi/internal/tools/script"
	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/presets"
	"github.com/chirashi-fx/chirashi/runtime"
)

type effectInput struct {
	YAML string `json:"yaml" jsonschema:"the effect's whole text"`
	Path string `json:"path,omitempty" jsonschema:"where in the working folder the effect will be saved, such as effects/fire.yaml; the files that it names are found from there"`
}

type renderInput struct {
	effectInput
	Moments    int      `json:"moments,omitempty" jsonschema:"how many moments to show, from 1 to 24; default 12"`
	From       *float64 `json:"from,omitempty" jsonschema:"start at this many seconds"`
	Length     float64  `json:"length,omitempty" jsonschema:"show this many seconds in even steps; by default the moments follow the action"`
	Background string   `json:"background,omitempty" jsonschema:"a CSS colour name or hex; default dark"`
	Seed       *uint64  `json:"seed,omitempty" jsonschema:"the random seed; default 1"`
	Target     *point   `json:"target,omitempty" jsonschema:"where the target is, in px from the effect, with y down"`
	Move       *point   `json:"move,omitempty" jsonschema:"the effect's velocity in px/s"`
	Params     []string `json:"params,omitempty" jsonschema:"parameters to set, each NAME=VALUE, or NAME=VALUE@SECONDS for a change on the way"`
	Triggers   []string `json:"triggers,omitempty" jsonschema:"triggers to fire, each NAME@SECONDS; every effect has stop"`
}

type point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// mostMoments keeps the picture within the size that models see without shrinking it much.
const mostMoments = 24

func (s *server) check(_ context.Context, in effectInput) ([]mcp.Content, error) {
	_, notes, err := s.load(in)
	if problems, ok := errors.AsType[particle.Problems](err); ok {
		return []mcp.Content{text(problems.Error())}, nil // finding mistakes is this tool's success
	}
	return []mcp.Content{text(cmp.Or(strings.Join(notes, "\n"), "ok"))}, err
}

func (s *server) render(ctx context.Context, in renderInput) ([]mcp.Content, error) {
	opts, err := in.options()
	if err != nil {
		return nil, err
	}
	fx, notes, err := s.load(in.effectInput)
	if err != nil {
		return nil, err
	}
	opts.Script, err = script.Parse(fx, in.Params, in.Triggers)
	if err != nil {
		return nil, err
	}
	result, err := export.Render(ctx, fx, opts)
	if err != nil {
		return nil, err
	}
	for _, warning := range result.Warnings {
		notes = append(notes, "warning: "+warning)
	}
	content := []mcp.Content{&mcp.ImageContent{Data: result.Files[0].Data, MIMEType: "image/png"}}
	if len(notes) > 0 {
		content = append(content, text(strings.Join(notes, "\n")))
	}
	return content, nil
}

func (in renderInput) options() (export.Options, error) {
	opts := export.Options{
		Format: export.Contact, Moments: in.Moments, From: in.From, Length: in.Length,
		Target: (*particle.Point)(in.Target), Move: (*particle.Point)(in.Move),
	}
	if in.Moments < 0 || in.Moments > mostMoments {
		return opts, fmt.Errorf("moments is %d; it must be from 1 to %d", in.Moments, mostMoments)
	}
	if in.Seed != nil {
		opts.Seed, opts.SeedGiven = *in.Seed, true
	}
	if in.Background != "" {
		c, ok := literal.TypedColor(in.Background)
		if !ok {
			return opts, fmt.Errorf("background is %q; it must be a CSS colour name, or hex such as #202030", in.Background)
		}
		opts.Background = c
	}
	return opts, opts.Check()
}

// load returns the effect, and its warnings as lines.
func (s *server) load(in effectInput) (fx *runtime.Effect, notes []string, err error) {
	name := path.Clean(strings.ReplaceAll(cmp.Or(in.Path, "effect.yaml"), `\`, "/"))
	if !fs.ValidPath(name) || strings.Contains(name, ":") {
		return nil, nil, fmt.Errorf("path is %q; give it from the working folder and inside it, as in effects/fire.yaml", in.Path)
	}
	files := &withPresets{FS: s.Files, dir: path.Dir(name)}
	fx, err = runtime.Parse(files, name, []byte(in.YAML))
	if err != nil {
		return nil, nil, err
	}
	for _, warning := range fx.Warnings() {
		notes = append(notes, fmt.Sprint(warning))
	}
	if len(files.borrowed) > 0 {
		notes = append(notes, fmt.Sprintf("note: %s came from the presets, and a game needs a copy beside the effect. "+
			"`chirashi new PRESET FILE` copies a preset with its files.", strings.Join(files.borrowed, ", ")))
	}
	return fx, notes, nil
}

// withPresets finds a file that is missing beside the effect among the presets' files, so that every
// preset's text works as it is.
type withPresets struct {
	fs.FS
	dir      string // the effect's
	borrowed []string
}

// locate returns the file system that holds name, and the name in it.
func (f *withPresets) locate(name string) (fs.FS, string) {
	if _, err := fs.Stat(f.FS, name); !errors.Is(err, fs.ErrNotExist) || path.Dir(name) != f.dir {
		return f.FS, name
	}
	base := path.Base(name)
	if _, err := fs.Stat(presets.FS, base); err != nil {
		return f.FS, name
	}
	if !slices.Contains(f.borrowed, base) {
		f.borrowed = append(f.borrowed, base)
	}
	return presets.FS, base
}

// Open implements fs.FS.
func (f *withPresets) Open(name string) (fs.File, error) {
	fsys, name := f.locate(name)
	return fsys.Open(name)
}

// Stat implements fs.StatFS. Without it, a check for a pipe would open the pipe.
func (f *withPresets) Stat(name string) (fs.FileInfo, error) { return fs.Stat(f.locate(name)) }
