package sprite

import (
	"bytes"
	"image"
	"math"
	"testing"

	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
)

// eachPixel visits every pixel with its centre in a painter's coordinates and its alpha from 0 to 1.
func eachPixel(img *image.NRGBA, visit func(x, y, alpha float64)) {
	for row := range Side {
		for col := range img.Rect.Dx() {
			visit((float64(col%Side)+0.5)*pixel-1, (float64(row)+0.5)*pixel-1, float64(img.NRGBAAt(col, row).A)/255)
		}
	}
}

func TestSpritesAreDistinctRepeatableAndTintable(t *testing.T) {
	seen := map[string]particle.Sprite{}
	for name := range painters {
		img := Image(name)
		if got, want := img.Bounds(), image.Rect(0, 0, Side, Side); got != want {
			t.Fatalf("%s: bounds = %v, want %v", name, got, want)
		}
		if !bytes.Equal(img.Pix, Image(name).Pix) {
			t.Errorf("%s differs between calls", name)
		}
		if twin, ok := seen[string(img.Pix)]; ok {
			t.Errorf("%s is the same picture as %s", name, twin)
		}
		seen[string(img.Pix)] = name

		brightest := 0
		for i := 0; i < len(img.Pix); i += 4 {
			p := img.Pix[i : i+4]
			if p[0] != p[1] || p[1] != p[2] {
				t.Fatalf("%s has the colour %v, want grey", name, p)
			}
			brightest = max(brightest, int(p[0])*int(p[3])/255)
		}
		if brightest < 220 {
			t.Errorf("%s peaks at %d of 255: a tint would look dull", name, brightest)
		}
	}
	for _, name := range field.Effect.Member("layers").Element.Member("image").Member("sprite").Choices {
		if painters[particle.Sprite(name)] == nil {
			t.Errorf("%s has no picture", name)
		}
	}
}

func TestOnlyTheSquareAndTheBandLeaveTheInscribedCircle(t *testing.T) {
	for name := range painters {
		faults := 0
		eachPixel(Forms(name), func(x, y, alpha float64) {
			if name == particle.SpriteSquare && alpha != 1 ||
				name != particle.SpriteSquare && name != particle.SpriteBand && alpha != 0 && length(x, y) > 1-pixel {
				faults++
			}
		})
		if faults > 0 {
			t.Errorf("%s has the wrong alpha in %d pixels", name, faults)
		}
	}
}

// A jump in alpha between neighbours becomes a visible edge when a soft sprite is enlarged.
func TestSoftSpritesHaveNoHardEdge(t *testing.T) {
	for name, limit := range map[particle.Sprite]int{
		particle.SpriteDot: 16, particle.SpriteGlow: 12, particle.SpriteSmoke: 40,
		particle.SpriteStreak: 24, particle.SpriteFlame: 80,
	} {
		img := Image(name)
		alpha := func(col, row int) int { return int(img.NRGBAAt(col, row).A) }
		steepest := 0
		for row := range Side {
			for col := range Side {
				dx, dy := alpha(col+1, row)-alpha(col, row), alpha(col, row+1)-alpha(col, row)
				steepest = max(steepest, dx, -dx, dy, -dy)
			}
		}
		if steepest > limit {
			t.Errorf("%s: alpha jumps by %d, want at most %d", name, steepest, limit)
		}
	}
}

func TestHeadedSpritesPointRight(t *testing.T) {
	// A spark or a drop flies blunt end first; the others lead with their point.
	for name, bluntFirst := range map[particle.Sprite]bool{
		particle.SpriteStreak: true, particle.SpriteDrop: true,
		particle.SpriteFlame: false, particle.SpriteShard: false, particle.SpriteLeaf: false,
	} {
		var front, back, spreadX, spreadY float64
		eachPixel(Image(name), func(x, y, alpha float64) {
			spreadX += alpha * x * x
			spreadY += alpha * y * y
			if x > 0.3 {
				front += alpha
			} else if x > -0.7 && x < -0.05 {
				back += alpha
			}
		})
		if spreadX < 1.5*spreadY {
			t.Errorf("%s is not long along X: spread %.0f by %.0f", name, spreadX, spreadY)
		}
		if front > back != bluntFirst {
			t.Errorf("%s faces left: weight %.0f in front, %.0f behind", name, front, back)
		}
	}
}

func TestSmokeHasAnIrregularOutline(t *testing.T) {
	const sectors = 24
	var outline [sectors]float64
	eachPixel(Image(particle.SpriteSmoke), func(x, y, alpha float64) {
		if alpha > 0.4 {
			i := int((math.Atan2(y, x)/(2*math.Pi) + 0.5) * sectors)
			outline[i] = max(outline[i], length(x, y))
		}
	})
	nearest, furthest := 1.0, 0.0
	for _, r := range outline {
		nearest, furthest = min(nearest, r), max(furthest, r)
	}
	if furthest-nearest < 0.1 {
		t.Errorf("the outline keeps between radii %.2f and %.2f: it would read as a ball", nearest, furthest)
	}
}

func TestEachFormDiffers(t *testing.T) {
	for name := range painters {
		row, seen := Forms(name), map[string]bool{}
		for left := 0; left < row.Rect.Dx(); left += Side {
			seen[string(row.Pix[row.PixOffset(left, Side/4):][:4*Side])] = true
		}
		if want := field.SpriteForms(string(name)); len(seen) != want {
			t.Errorf("%s has %d different forms, want %d", name, len(seen), want)
		}
	}
}

func TestUnknownNameGivesTheDot(t *testing.T) {
	if !bytes.Equal(Image("").Pix, Image(particle.SpriteDot).Pix) {
		t.Error("the empty name is not the dot")
	}
}

func BenchmarkImage(b *testing.B) {
	for name := range painters {
		b.Run(string(name), func(b *testing.B) {
			for b.Loop() {
				Image(name)
			}
		})
	}
}
