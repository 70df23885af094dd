// Paint writes the presets' PNG files into the current folder. `go generate ./presets` runs it.
package main

import (
	"bytes"
	"image"
	"image/png"
	"log"
	"os"
)

var pictures = map[string]func() *image.NRGBA{
	"bolt.png":          bolts,
	"butterfly.png":     butterfly,
	"coin.png":          coins,
	"ghost.png":         ghost,
	"candle.png":        candle,
	"runes.png":         runes,
	"win.png":           win,
	"pixel-blast.png":   pixelBlast,
	"pixel-puff.png":    pixelPuff,
	"pixel-flame.png":   pixelFlame,
	"pixel-twinkle.png": pixelTwinkle,
}

func main() {
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	for name, paint := range pictures {
		var file bytes.Buffer
		if err := encoder.Encode(&file, paint()); err != nil {
			log.Fatal(err)
		}
		if err := os.WriteFile(name, file.Bytes(), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
