package export

import (
	"encoding/json"
	"image"
	"math"
)

// atlas is TexturePacker's "JSON (Hash)" layout, with the `animations` and `anchor` that PixiJS reads,
// and the `duration` and `frameTags` that Aseprite's readers do.
type atlas struct {
	Frames     map[string]atlasFrame `json:"frames"`
	Animations map[string][]string   `json:"animations"`
	Meta       atlasMeta             `json:"meta"`
}

type atlasFrame struct {
	Frame            atlasRect  `json:"frame"`
	Rotated          bool       `json:"rotated"`
	Trimmed          bool       `json:"trimmed"`
	SpriteSourceSize atlasRect  `json:"spriteSourceSize"`
	SourceSize       atlasSize  `json:"sourceSize"`
	Pivot            atlasPivot `json:"pivot"`
	Anchor           atlasPivot `json:"anchor"`
	Duration         int        `json:"duration"` // milliseconds
}

type atlasRect struct {
	X int `json:"x"`
	Y int `json:"y"`
	atlasSize
}

type atlasSize struct {
	W int `json:"w"`
	H int `json:"h"`
}

// atlasPivot is the effect's origin, as a fraction of the frame.
type atlasPivot struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

type atlasMeta struct {
	App     string    `json:"app"`
	Version string    `json:"version"`
	Image   string    `json:"image"`
	Format  string    `json:"format"`
	Size    atlasSize `json:"size"`
	// Scale is always 1. PixiJS divides sizes by it, so any other would undo the size that was asked for.
	Scale       string     `json:"scale"`
	EffectScale float64    `json:"effectScale"` // the sheet's pixels for each of the effect's
	FrameTags   []atlasTag `json:"frameTags"`
}

// atlasTag names a run of frames. To is the last of them.
type atlasTag struct {
	Name      string `json:"name"`
	From      int    `json:"from"`
	To        int    `json:"to"`
	Direction string `json:"direction"`
	Repeat    string `json:"repeat,omitempty"` // a count, as Aseprite writes it; absent for an endless loop
}

// sheetGrid returns the sheet's columns and rows: as asked for, or those that make its longer side shortest.
func (o Options) sheetGrid(cell image.Point, frames int) image.Point {
	if o.Columns > 0 {
		return image.Pt(o.Columns, (frames+o.Columns-1)/o.Columns)
	}
	side := func(grid image.Point) int { return max(grid.X*cell.X, grid.Y*cell.Y) }
	best := image.Pt(frames, 1)
	for rows := 2; rows <= frames; rows++ {
		if grid := image.Pt((frames+rows-1)/rows, rows); side(grid) < side(best) {
			best = grid
		}
	}
	return best
}

// sheetEncoder lays frames out in a plain grid, which also suits engines that read no JSON.
type sheetEncoder struct {
	opts    Options
	view    view
	columns int
	loops   bool
	sheet   *image.NRGBA
	frames  map[string]atlasFrame
	order   []string
}

func newSheetEncoder(j *job, c clip) *sheetEncoder {
	grid := j.sheetGrid(c.view.size, c.frames())
	sheet := image.NewNRGBA(image.Rect(0, 0, grid.X*c.view.size.X, grid.Y*c.view.size.Y))
	return &sheetEncoder{opts: j.Options, view: c.view, columns: grid.X, loops: j.loops, sheet: sheet, frames: map[string]atlasFrame{}}
}

func (e *sheetEncoder) add(frame *image.NRGBA) error {
	i, size := len(e.order), atlasSize{e.view.size.X, e.view.size.Y}
	at := image.Pt(i%e.columns*size.W, i/e.columns*size.H)
	paste(e.sheet, at, frame)
	name := FrameName(e.opts.Name, i)
	e.order = append(e.order, name)
	origin := atlasPivot{e.view.originX / float64(size.W), e.view.originY / float64(size.H)}
	e.frames[name] = atlasFrame{
		Frame:            atlasRect{at.X, at.Y, size},
		SpriteSourceSize: atlasRect{0, 0, size},
		SourceSize:       size,
		Pivot:            origin,
		Anchor:           origin,
		Duration:         frameDelay(i, e.opts.FPS, 1000),
	}
	return nil
}

func (e *sheetEncoder) finish() ([]File, error) {
	pixels, err := encodePNG(e.sheet)
	if err != nil {
		return nil, err
	}
	name := e.opts.Name
	tag := atlasTag{Name: name, To: len(e.order) - 1, Direction: "forward"}
	if !e.loops {
		tag.Repeat = "1"
	}
	index, err := json.MarshalIndent(atlas{e.frames, map[string][]string{name: e.order}, atlasMeta{
		App: "chirashi", Version: "1.0", Image: name + ".png", Format: "RGBA8888",
		Size:  atlasSize{e.sheet.Rect.Dx(), e.sheet.Rect.Dy()},
		Scale: "1", EffectScale: e.view.scale, FrameTags: []atlasTag{tag},
	}}, "", "  ")
	return []File{{name + ".png", pixels}, {name + ".json", append(index, '\n')}}, err
}

// paste copies bytes, where draw.Draw would round the colours of faint pixels through premultiplied alpha.
func paste(dst *image.NRGBA, at image.Point, src *image.NRGBA) {
	for y := range src.Rect.Dy() {
		copy(dst.Pix[dst.PixOffset(at.X, at.Y+y):], src.Pix[y*src.Stride:][:4*src.Rect.Dx()])
	}
}

// frameDelay is how long frame i lasts in whole units, of which a second has perSecond. The delays
// vary so that their rounding does not add up.
func frameDelay(i int, fps, perSecond float64) int {
	return int(math.Round(float64(i+1)*perSecond/fps) - math.Round(float64(i)*perSecond/fps))
}
