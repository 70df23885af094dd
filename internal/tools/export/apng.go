package export

import (
	"encoding/binary"
	"hash/crc32"
	"image"
	"math"
)

const pngSignature = "\x89PNG\r\n\x1a\n"

// apngEncoder has image/png compress each frame, and wraps the data in APNG's chunks.
type apngEncoder struct {
	opts     Options
	frames   int
	sequence uint32
	out      []byte
}

// withAlpha keeps image/png from dropping the alpha channel of a frame that happens to be opaque.
type withAlpha struct{ *image.NRGBA }

func (withAlpha) Opaque() bool { return false }

func (e *apngEncoder) add(frame *image.NRGBA) error {
	var img image.Image = frame
	if e.opts.transparent() && frame.Opaque() {
		img = withAlpha{frame}
	}
	data, err := encodePNG(img)
	if err != nil {
		return err
	}
	first := e.out == nil
	for rest := data[len(pngSignature):]; len(rest) > 0; {
		length := binary.BigEndian.Uint32(rest)
		kind, body := string(rest[4:8]), rest[8:8+length]
		rest = rest[12+length:]
		switch {
		case kind == "IHDR":
			if first {
				e.begin(body)
			}
			e.control(frame.Rect.Size())
		case kind == "IDAT" && first:
			e.chunk(kind, body)
		case kind == "IDAT":
			e.chunk("fdAT", append(e.nextNumber(), body...))
		}
	}
	return nil
}

func (e *apngEncoder) begin(header []byte) {
	const forEver = 0
	e.out = []byte(pngSignature)
	e.chunk("IHDR", header)
	e.chunk("acTL", appendWords(nil, e.frames, forEver))
}

// control starts a frame that replaces the whole picture.
func (e *apngEncoder) control(size image.Point) {
	const unit, disposeNone, blendSource = 1000, 0, 0
	body := appendWords(e.nextNumber(), size.X, size.Y, 0, 0)
	body = binary.BigEndian.AppendUint16(body, unit)
	body = binary.BigEndian.AppendUint16(body, uint16(math.Round(unit*e.opts.FPS)))
	e.chunk("fcTL", append(body, disposeNone, blendSource))
}

func (e *apngEncoder) nextNumber() []byte {
	e.sequence++
	return binary.BigEndian.AppendUint32(nil, e.sequence-1)
}

func (e *apngEncoder) chunk(kind string, body []byte) {
	e.out = appendWords(e.out, len(body))
	start := len(e.out)
	e.out = append(append(e.out, kind...), body...)
	e.out = binary.BigEndian.AppendUint32(e.out, crc32.ChecksumIEEE(e.out[start:]))
}

func appendWords(b []byte, words ...int) []byte {
	for _, word := range words {
		b = binary.BigEndian.AppendUint32(b, uint32(word))
	}
	return b
}

func (e *apngEncoder) finish() ([]File, error) {
	e.chunk("IEND", nil)
	return []File{{e.opts.Name + ".png", e.out}}, nil
}
