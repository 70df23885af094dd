package main

import (
	"context"
	"errors"
	"fmt"
	"image"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/chirashi-fx/chirashi/internal/disk"
	"github.com/chirashi-fx/chirashi/internal/render/texture"
	"github.com/chirashi-fx/chirashi/internal/tools/export"
	"github.com/chirashi-fx/chirashi/runtime"
)

func newRenderCommand() *cobra.Command {
	var flags renderFlags
	cmd := &cobra.Command{
		Use:   "render FILE -o OUT",
		Short: "Draw an effect as a picture, a sprite sheet or an animation",
		Long: `Draw an effect as a picture, a sprite sheet or an animation. No display is needed.

  --as still     one PNG
  --as contact   one PNG of labelled moments from the effect's life
  --as sheet     a PNG of frames in a grid, and TexturePacker JSON beside it
  --as frames    numbered PNGs in the folder OUT
  --as gif       an animated GIF
  --as apng      an animated PNG, with soft transparency

Without --as, OUT decides: .png is a still, .gif a gif, .apng an apng, .json a
sheet, and a folder/ is frames. A looping effect becomes a seamless loop.`,
		Example: `  chirashi render fire.yaml -o look.png --as contact
  chirashi render fire.yaml -o fire.gif
  chirashi render hit.yaml -o hit.png --as sheet --size 128x128 --fit --fps 24`,
		Args: exactly("FILE"),
		RunE: func(cmd *cobra.Command, args []string) error { return runRender(cmd, args[0], &flags) },
	}
	flags.register(cmd)
	return cmd
}

func runRender(cmd *cobra.Command, path string, flags *renderFlags) error {
	opts, err := flags.options(cmd)
	if err != nil {
		return usageError{err}
	}
	out := newRenderOutput(flags.output, opts.Format, path)
	opts.Name = out.name
	fx, err := loadEffect(cmd, path)
	if err != nil {
		return err
	}
	opts.Script, err = flags.script.parse(fx)
	if err != nil {
		return err
	}
	out.inputs = filesOf(path)
	if backdrop := flags.backdropPath(); backdrop != "" {
		out.inputs = append(out.inputs, backdrop)
		opts.Backdrop, err = readPicture(backdrop)
		if err != nil {
			return fmt.Errorf("--background %s: %w", backdrop, disk.Cause(err))
		}
	}
	if err := out.check(out.likelyPaths()); err != nil { // before the long part
		return err
	}

	// The signals stay caught while files are written, so an interrupt cannot leave half of a set.
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second interrupt does not wait for the frame to end
	bar := newProgress(cmd.ErrOrStderr())
	opts.Progress = bar.set
	result, err := renderWith(ctx, fx, opts)
	bar.clear()
	if ctx.Err() != nil {
		return errors.New("interrupted; nothing was written")
	} else if err != nil {
		return err
	}
	for _, warning := range result.Warnings {
		cmd.PrintErrf("%s: warning: %s\n", path, warning)
	}
	return out.write(cmd, result)
}

func readPicture(path string) (image.Image, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	picture, err := texture.Decode(data)
	if err != nil {
		return nil, err
	}
	return picture.Pixels, nil
}

func renderWith(ctx context.Context, fx *runtime.Effect, opts export.Options) (result *export.Result, err error) {
	if opts.Path == runtime.PathAuto {
		return export.Render(ctx, fx, opts)
	}
	windowErr := export.WithWindow(func(paint export.Painter) {
		opts.Painter = paint
		result, err = export.Render(ctx, fx, opts)
	})
	if windowErr != nil {
		return nil, windowErr
	}
	return result, err
}

// renderOutput is where an export's files go.
type renderOutput struct {
	format    export.Format
	path      string // as typed
	dir, name string
	inputs    []string // which it must not replace
}

func newRenderOutput(path string, format export.Format, effectPath string) renderOutput {
	if format == export.Frames && !strings.EqualFold(filepath.Ext(path), ".png") {
		return renderOutput{format: format, path: path, dir: path, name: stem(effectPath)}
	}
	return renderOutput{format: format, path: path, dir: filepath.Dir(path), name: stem(path)}
}

func stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

func (o renderOutput) pathOf(name string) string {
	if o.format == export.Frames || (o.format == export.Sheet && !strings.EqualFold(name, filepath.Base(o.path))) {
		return filepath.Join(o.dir, name)
	}
	return o.path
}

// likelyPaths returns the paths that can be told before the export has run: all but later frames.
func (o renderOutput) likelyPaths() []string {
	if o.format == export.Frames {
		return []string{o.pathOf(export.FrameName(o.name, 0))}
	}
	return []string{o.pathOf(o.name + ".png"), o.pathOf(o.name + ".json")}
}

// check refuses a path that is one of the inputs or that cannot be written.
func (o renderOutput) check(paths []string) error {
	if path := disk.Overlap(paths, o.inputs); path != "" {
		return fmt.Errorf("%s is part of the effect or its background; choose another name for the output", path)
	}
	for _, path := range paths {
		if _, err := os.Lstat(path); err != nil {
			continue
		}
		if err := disk.CheckWritable(path); err != nil {
			return err
		}
	}
	return nil
}

func (o renderOutput) write(cmd *cobra.Command, result *export.Result) error {
	var files []disk.File
	var paths []string
	for _, f := range result.Files {
		files = append(files, disk.File{Path: o.pathOf(f.Name), Data: f.Data})
		paths = append(paths, o.pathOf(f.Name))
	}
	if err := o.check(paths); err != nil {
		return err
	}
	if err := disk.WriteAll(files); err != nil {
		return err
	}
	size := fmt.Sprintf("%dx%d", result.Width, result.Height)
	if result.Frames > 1 {
		size = fmt.Sprintf("%d frames of %s", result.Frames, size)
	}
	written := files[0].Path
	switch last := files[len(files)-1].Path; o.format {
	case export.Sheet:
		written += " and " + last
	case export.Frames:
		written += " to " + filepath.Base(last)
		stale := o.pathOf(export.FrameName(o.name, result.Frames))
		if _, err := os.Stat(stale); err == nil {
			cmd.PrintErrf("warning: %s and any after it are left from a longer export\n", stale)
		}
	}
	cmd.PrintErrf("wrote %s (%s)\n", written, size)
	return nil
}
