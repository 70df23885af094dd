package main

import (
	"cmp"
	"errors"
	"fmt"
	"image/color"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/chirashi-fx/chirashi/internal/literal"
	"github.com/chirashi-fx/chirashi/internal/tools/export"
	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/runtime"
)

// renderFlags is render's command line. Flags that need no translation go straight into opts.
type renderFlags struct {
	opts                                   export.Options
	output, as, size, background, renderer string
	tick                                   int
	from, to                               float64
	target, move                           pointFlag
	script                                 scriptFlags
}

func (f *renderFlags) register(cmd *cobra.Command) {
	set := cmd.Flags()
	set.SortFlags = false
	set.StringVarP(&f.output, "output", "o", "", "the file or folder `OUT` to write")
	set.StringVar(&f.as, "as", "", "`KIND` of output: still, contact, sheet, frames, gif or apng")
	set.StringVar(&f.size, "size", "", "`WxH` of a frame, with the origin at its centre (default: fit the effect)")
	set.BoolVar(&f.opts.Fit, "fit", false, "scale and centre the effect to fill --size")
	set.Float64Var(&f.opts.Scale, "scale", 0, "magnify by `K` (default 1, or less for a large effect)")
	set.StringVar(&f.background, "background", "", "a `COLOUR`, none, or a PNG or JPEG file (default: none for sheet, frames, apng and pixel art, else dark)")
	set.IntVar(&f.tick, "tick", 0, "tick `N` of a still, at 60 a second (default: the fullest)")
	set.Float64Var(&f.from, "from", 0, "start at `SECONDS`")
	set.Float64Var(&f.to, "to", 0, "end at `SECONDS`")
	set.Float64Var(&f.opts.Length, "length", 0, "last `SECONDS`; a loop stays seamless")
	set.Float64Var(&f.opts.FPS, "fps", export.DefaultFPS, "`N` frames a second")
	set.IntVar(&f.opts.Moments, "moments", export.DefaultMoments, "`N` frames on a contact sheet")
	set.IntVar(&f.opts.Columns, "columns", 0, "`N` frames in each row of a sheet (default: near to a square)")
	set.Uint64Var(&f.opts.Seed, "seed", 1, "random seed `S`")
	set.Var(&f.target, "target", "the target's place, as `X,Y` from the origin")
	set.Var(&f.move, "move", "move the effect at `VX,VY` px/s")
	f.script.register(cmd)
	set.StringVar(&f.renderer, "renderer", "software", "`NAME`: software, or vertex or kage, which need a display")
}

func (f *renderFlags) options(cmd *cobra.Command) (opts export.Options, err error) {
	opts = f.opts
	opts.Format, err = chooseFormat(f.as, f.output)
	if err != nil {
		return opts, err
	}
	if err := checkFlagsApply(cmd, opts.Format); err != nil {
		return opts, err
	}
	opts.Width, opts.Height, err = parseSize(f.size)
	if err != nil {
		return opts, err
	}
	if f.backdropPath() == "" {
		opts.Background, err = parseBackground(f.background)
	}
	if err != nil {
		return opts, err
	}
	paths := map[string]runtime.Path{"software": runtime.PathAuto, "vertex": runtime.PathVertex, "kage": runtime.PathKage}
	var known bool
	opts.Path, known = paths[strings.ToLower(f.renderer)]
	if !known {
		return opts, fmt.Errorf("--renderer is %q; it must be software, vertex or kage", f.renderer)
	}
	opts.Target, opts.Move, opts.SeedGiven = pointOf(f.target), pointOf(f.move), true
	if err := f.setTimes(cmd, &opts); err != nil {
		return opts, err
	}
	return opts, opts.Check()
}

// backdropPath is the file that --background names, or "" if it names a colour.
func (f *renderFlags) backdropPath() string {
	if slices.Contains([]string{".png", ".jpg", ".jpeg"}, strings.ToLower(filepath.Ext(f.background))) {
		return f.background
	}
	return ""
}

func pointOf(flag pointFlag) *particle.Point {
	if !flag.given {
		return nil
	}
	return &particle.Point{X: flag.X, Y: flag.Y}
}

func (f *renderFlags) setTimes(cmd *cobra.Command, opts *export.Options) error {
	given := cmd.Flags().Changed
	if given("tick") {
		opts.Tick = &f.tick
	}
	if given("from") || given("to") {
		opts.From = &f.from
	}
	switch {
	case !given("to"):
	case given("length"):
		return errors.New("give --to or --length, not both")
	case f.to <= f.from:
		return errors.New("--to must be later than --from")
	default:
		opts.Length = f.to - f.from
	}
	return nil
}

// checkFlagsApply refuses a flag that would otherwise be ignored.
func checkFlagsApply(cmd *cobra.Command, format export.Format) error {
	flags := cmd.Flags()
	var idle []string
	switch format {
	case export.Still:
		idle = []string{"from", "to", "length", "fps", "moments", "columns"}
	case export.Contact:
		idle = []string{"tick", "fps"}
	case export.Sheet:
		idle = []string{"tick", "moments"}
	default:
		idle = []string{"tick", "moments", "columns"}
	}
	if i := slices.IndexFunc(idle, flags.Changed); i >= 0 {
		return fmt.Errorf("--%s does not apply to --as %s", idle[i], format)
	}
	if flags.Changed("fit") && !flags.Changed("size") {
		return errors.New("--fit needs --size")
	}
	for _, name := range []string{"scale", "length", "fps", "moments", "columns"} { // where export takes 0 for the default
		if flags.Changed(name) && flags.Lookup(name).Value.String() == "0" {
			return fmt.Errorf("--%s must be above 0", name)
		}
	}
	return nil
}

// formatsByExtension lists what a file of each kind can hold, the likeliest first.
var formatsByExtension = map[string][]export.Format{
	".png":  {export.Still, export.Contact, export.Sheet, export.Frames, export.APNG},
	".gif":  {export.GIF},
	".apng": {export.APNG},
	".json": {export.Sheet},
}

func chooseFormat(as, output string) (export.Format, error) {
	format, ext := export.Format(strings.ToLower(as)), strings.ToLower(filepath.Ext(output))
	if output == "" {
		return "", errors.New("say where to write with -o, as in -o fire.png")
	}
	if as != "" && !slices.Contains(export.Formats(), format) {
		return "", fmt.Errorf("--as is %q; it must be still, contact, sheet, frames, gif or apng", as)
	}
	allowed := formatsByExtension[ext]
	if info, err := os.Stat(output); os.IsPathSeparator(output[len(output)-1]) || (err == nil && info.IsDir() && allowed == nil) {
		allowed = []export.Format{export.Frames}
	}
	switch {
	case as == "" && allowed != nil:
		return allowed[0], nil
	case slices.Contains(allowed, format), allowed == nil && (format == export.Frames || (as != "" && ext == "")):
		return format, nil
	case allowed != nil:
		return "", fmt.Errorf("--as %s cannot be written to %s, which is a name for --as %s", format, output, allowed[0])
	}
	return "", fmt.Errorf("%s must end in .png, .gif, .apng or .json, or in / for a folder of frames", output)
}

var sizePattern = regexp.MustCompile(`^\s*([1-9]\d{0,8})\s*(?:[xX×,]\s*([1-9]\d{0,8})\s*)?$`)

// parseSize takes WxH, or one number for a square.
func parseSize(text string) (width, height int, err error) {
	if text == "" {
		return 0, 0, nil
	}
	parts := sizePattern.FindStringSubmatch(text)
	if parts == nil {
		return 0, 0, fmt.Errorf("--size is %q; write it in whole pixels, as in 640x360", text)
	}
	width, _ = strconv.Atoi(parts[1])
	height, _ = strconv.Atoi(cmp.Or(parts[2], parts[1]))
	return width, height, nil
}

// parseBackground lets the # be left out, since shells take it for a comment.
func parseBackground(text string) (color.Color, error) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "":
		return nil, nil
	case "none", "transparent":
		return color.Transparent, nil
	}
	if c, ok := literal.TypedColor(text); ok {
		return c, nil
	}
	return nil, fmt.Errorf("--background is %q; it must be none, a CSS colour name, hex such as 202030, or a .png or .jpg file", text)
}
