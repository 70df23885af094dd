package sim

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
	"github.com/chirashi-fx/chirashi/particle"
)

// hugeScale bounds a sprite's scale, so that products of extreme curves cannot overflow.
const hugeScale = 1e5

// A Look is how a layer's particles appear over their lives.
type Look struct {
	Scale, ScaleX, ScaleY, Rotation, Alpha Curve
	Color                                  Gradient
	// Largest bounds the scale on either axis.
	Largest float32
	// Aligned sprites face their velocity, and grow by Stretch seconds of travel.
	Aligned bool
	Stretch float32
	Sheet   Sheet
	// Distort is nil for a layer that is seen.
	Distort *Distortion

	spin span
	// alike says that Factors gives the same for every particle that has no tint or override.
	alike bool
}

// A Sheet says which frames of an image a layer plays, and how.
type Sheet struct {
	First, Frames int32
	Mode          particle.SheetMode
	fps           float64
	randomStart   bool
}

func compileLook(d *particle.Layer) Look {
	a := &d.Animation
	look := Look{
		Scale:    compileCurve(a.Scale, 1, randomsScale),
		ScaleX:   compileCurve(a.ScaleX, 1, randomsScaleX),
		ScaleY:   compileCurve(a.ScaleY, 1, randomsScaleY),
		Rotation: compileCurve(a.Rotation, 0, randomsRotation),
		Alpha:    compileCurve(a.Alpha, 1, randomsAlpha),
		Color:    compileGradient(a.Color, randomsColor),
		Aligned:  d.Image.Align == particle.AlignVelocity,
		Sheet:    compileSheet(&d.Image),
		Distort:  compileDistortion(d.Distort),
		spin:     spanOf(a.Spin),
	}
	if look.Aligned {
		look.Stretch = float32(d.Image.Stretch)
	}
	look.Largest = min(look.Scale.Largest*max(look.ScaleX.Largest, look.ScaleY.Largest), hugeScale)
	look.alike = look.Scale.Uniform() && look.Alpha.Uniform() && look.Rotation.Uniform() && look.spin.zero() && look.Sheet.Frames == 1 &&
		(look.Color.uniform() || look.Color.form == gradientBaked && look.Color.variation == nil)
	return look
}

// compileSheet plays a built-in sprite's forms as random frames. The sheet of a text is its face, and does not play.
func compileSheet(image *particle.Image) Sheet {
	d := image.Sheet
	if d == nil || image.Text != "" {
		return Sheet{Frames: int32(field.SpriteForms(string(image.Sprite))), Mode: particle.SheetRandom}
	}
	frames := d.Frames
	if frames == 0 {
		frames = d.Columns*d.Rows - d.First
	}
	return Sheet{int32(d.First), int32(frames), d.Mode, d.FPS, d.RandomStart}
}

// OverLife returns the number of frames that play over a life, or 0 in the other modes.
func (s *Sheet) OverLife() int32 {
	if s.Mode == particle.SheetLife {
		return s.Frames
	}
	return 0
}

// Appear fills every column of a particle's look. ScaleX and ScaleY include Scale.
func (b *Batch) Appear() {
	look := &b.view.Layer.Look
	b.factored = nil
	look.Scale.fill(&b.Scale, b)
	look.Rotation.fill(&b.Rotation, b)
	b.addSpin()
	look.Alpha.fill(&b.Alpha, b)
	b.applyOverrides()
	b.Alpha.Scale(b.view.Drive.Alpha, b.Len)
	b.fillAxisScale(&b.ScaleX, &look.ScaleX)
	b.fillAxisScale(&b.ScaleY, &look.ScaleY)
	b.fillColor()
	b.fillFrames(true)
	if look.Distort != nil {
		look.Distort.apply(b)
	}
}

func (b *Batch) fillAxisScale(out *kernel.Column, axis *Curve) {
	if axis.Constant(1) {
		copy(out[:b.Len], b.Scale[:])
	} else {
		axis.fill(out, b)
		out.Multiply(&b.Scale, b.Len)
	}
	b.driveSize(out)
	if b.view.Layer.Look.Largest*b.view.Drive.Size >= hugeScale || b.overrides() != nil {
		for i := range out[:b.Len] {
			out[i] = geom.Clamp(out[i], -hugeScale, hugeScale)
		}
	}
}

func (b *Batch) fillColor() {
	b.factored = nil
	color, d := &b.view.Layer.Look.Color, &b.view.Drive
	if d.Recolors() && color.hues != nil && color.variation == nil && d.Color == white && b.view.state.pool.has&hasTints == 0 {
		color.hues().fill(b)
		return
	}
	color.fill(b)
	b.applyTints()
	b.driveColor()
}

func (b *Batch) applyTints() {
	if pool := &b.view.state.pool; pool.has&hasTints != 0 {
		for i, tint := range window(&pool.tints, b) {
			for channel, value := range tint {
				b.Color[channel][i] *= value
			}
		}
	}
}

func (b *Batch) addSpin() {
	spin := b.view.Layer.Look.spin
	if spin.zero() {
		return
	}
	var bodies []kernel.Body
	if pool := &b.view.state.pool; pool.has&hasBodies != 0 {
		bodies = window(&pool.bodies, b)
	}
	for i, age := range b.Ages() {
		if bodies != nil && age > float64(bodies[i].RestAge) {
			age = float64(bodies[i].RestAge)
		}
		angle := float64(spin.pick(randomSpin, b.rows[i].Seed)) * age
		if angle > 1000 || angle < -1000 {
			angle = wrap(angle, fullTurn)
		}
		b.Rotation[i] += float32(angle)
	}
}

// fillFrames fills Frame. Without overLife, a sheet that plays over a life
// gives only the frame at which it starts.
func (b *Batch) fillFrames(overLife bool) {
	s := &b.view.Layer.Look.Sheet
	if s.Frames == 1 {
		b.Frame.Set(0, b.Len)
		return
	}
	overrides := b.overrides()
	for i, age := range b.Ages() {
		var frame int32
		if overrides != nil && overrides[i].frame > 0 {
			frame = min(overrides[i].frame, s.Frames) - 1
		} else if s.randomStart || s.Mode == particle.SheetRandom {
			frame = min(int32(randomFrame.of(b.rows[i].Seed)*float32(s.Frames)), s.Frames-1)
		}
		if s.Mode == particle.SheetLoop {
			frame = int32((int64(frame) + int64(age*s.fps+slack)) % int64(s.Frames))
		} else if s.Mode == particle.SheetLife && overLife {
			frame = min(frame+int32(b.T[i]*float32(s.Frames-frame)+FrameSlack), s.Frames-1)
		}
		b.Frame[i] = float32(frame)
	}
}

// FrameSlack keeps rounding from holding back a frame that is due exactly on a tick.
const FrameSlack = 1e-3

// Factors fills the look's columns for a shader that reads the shared tables itself. Scale, Alpha
// and Color get lifelong factors, Rotation an angle to add, and Mix the share of the variation.
func (b *Batch) Factors() {
	look := &b.view.Layer.Look
	alike := look.alike && b.view.state.pool.has&(hasTints|hasOverrides) == 0 && b.view.Drive == plainLook
	if alike && b.factored == look && b.Len <= b.factoredLen {
		return
	}
	b.factored, b.factoredLen = nil, b.Len
	if alike {
		b.factored = look
	}
	look.Scale.fillFactor(&b.Scale, b)
	look.Alpha.fillFactor(&b.Alpha, b)
	if look.Rotation.form == curveFlat {
		look.Rotation.fillFactor(&b.Rotation, b)
	} else {
		b.Rotation.Set(0, b.Len)
	}
	b.addSpin()
	b.applyOverrides()
	b.driveSize(&b.Scale)
	b.Alpha.Scale(b.view.Drive.Alpha, b.Len)
	b.fillColorFactors()
	b.fillFrames(false)
}

func (b *Batch) fillColorFactors() {
	if b.view.Drive.Recolors() {
		b.fillColor()
		b.Mix.Set(OwnColor, b.Len)
		return
	}
	color := &b.view.Layer.Look.Color
	if color.form == gradientFlat {
		color.fill(b)
	} else {
		b.setColor(white)
	}
	b.applyTints()
	b.driveColor()
	var shares span
	if color.variation != nil {
		shares.width = 1
	}
	shares.fill(&b.Mix, color.randoms, b.rows)
}

// Orient fills Axes, after Appear, for sprites of a size in pixels.
func (b *Batch) Orient(size geom.Vec) {
	if b.view.Layer.Look.Aligned {
		b.orientToHeadings(size)
		return
	}
	b.Turn(size, b.Len)
	for i, pose := range b.Poses() {
		b.SetAxes(i, pose.After(b.AxesAt(i)))
	}
}

func (b *Batch) orientToHeadings(size geom.Vec) {
	poses, stretch := b.Poses(), b.view.Layer.Look.Stretch
	for i, h := range window(&b.view.state.pool.headings, b) {
		length, width, angle := size.X*b.ScaleX[i], size.Y*b.ScaleY[i], b.Rotation[i]
		if poses != nil {
			// The heading has the entity's turn in it already, so only its scale and flip are left.
			zoom := poses[i].Zoom()
			length, width = length*zoom, width*zoom
			if poses[i].Det() < 0 {
				width, angle = -width, -angle
			}
		}
		if length < 0 {
			length -= stretch * h.speed
		} else if length > 0 {
			length += stretch * h.speed
		}
		along := geom.Mat{X: h.toward, Y: h.toward.Turned()}.Apply(kernel.Direction(angle))
		b.SetAxes(i, geom.Mat{X: along.Times(length), Y: along.Turned().Times(width)})
	}
}

// InWorld returns, after Appear, the scale and rotation of particle i with the entity's own.
func (b *Batch) InWorld(i int) (scale, angle float64) {
	frame := b.view.ToWorld.Linear
	if poses := b.Poses(); poses != nil {
		frame = frame.After(poses[i])
	}
	facing := frame.X
	if b.view.Layer.Look.Aligned {
		facing = b.view.ToWorld.Linear.Apply(window(&b.view.state.pool.headings, b)[i].toward)
	}
	angle = float64(b.Rotation[i])
	if frame.Det() < 0 {
		angle = -angle
	}
	return float64(b.Scale[i] * b.Size(i) * frame.Zoom()), angle + math.Atan2(float64(facing.Y), float64(facing.X))
}
