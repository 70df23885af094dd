package main

import (
	"image"
	"image/color"
	"math"
	"strings"
)

// heat runs from white-hot fire to cold smoke.
var heat = []color.NRGBA{
	rgb(0xffffff), rgb(0xffec60), rgb(0xffa62b), rgb(0xf0562b), rgb(0xa8283c), rgb(0x5c4660), rgb(0x3e3450),
}

// pixelBlast is a ball of fire that swells, cools and is eaten away from below.
func pixelBlast() *image.NRGBA {
	radii := []float64{4, 8, 10, 11, 11.5, 12, 12, 12}
	holes := []float64{0, 0, 0, 0, 5, 9, 12.5, 15.5}
	return sheet(len(radii), 28, 28, 1, func(frame int, p point) color.NRGBA {
		lumps := 1 + 0.1*math.Abs(math.Sin(3*math.Atan2(p.y, p.x)+0.5))
		radius := radii[frame] * lumps
		if p.length() > radius || p.minus(point{1, 4}).length() < holes[frame]*lumps {
			return none
		}
		fromLight := p.plus(point{0.2, 0.25}.times(radius)).length() / radius
		return heat[min(max(int(0.78*float64(frame)+2.3*fromLight*fromLight-0.6), 0), len(heat)-1)]
	})
}

// pixelPuff is a two-tone ball of dust that wanes to a speck.
func pixelPuff() *image.NRGBA {
	radii := []float64{2.6, 4.4, 4.8, 3.9, 2.6, 1.6}
	return sheet(len(radii), 12, 12, 1, func(frame int, p point) color.NRGBA {
		switch radius := radii[frame]; {
		case p.length() > radius:
			return none
		case p.plus(point{1, 1.4}).length() > radius:
			return rgb(0xa8b0c8)
		}
		return white
	})
}

// pixelFlame is four frames of a torch. Its digits index heat.
func pixelFlame() *image.NRGBA {
	return drawing(`
		....3....... .......3.... ............ .....3......
		....33...... ............ ......3..... ............
		.....33..... ......3..... ......33.... ....3.......
		.....333.... .....33..... .....333.... ....33...3..
		....3323.... ....333..... .....3233... ....333.....
		..3.32233... ....3233.3.. ....33223... ...33233....
		...332223... ...33223.... .3..32223... ...322233...
		..33222233.. ..332222333. ...3222233.. ..33222233..
		..32221223.. ..322122233. ..332212233. .332212223..
		.3322112233. .3221112223. .3322111223. .3222112233.
		.3221111223. .3221111223. .3221111223. .3221111223.
		.3221001223. .3211001223. .3221001123. .3221001223.
		..32100123.. ..32100123.. ..32100123.. ..32100123..
		...321123... ...321123... ...321123... ...321123...
		..66666666.. ..66666666.. ..66666666.. ..66666666..
		..65555556.. ..65555556.. ..65555556.. ..65555556..
		...666666... ...666666... ...666666... ...666666...
		....4446.... ....4446.... ....4446.... ....4446....
		....4556.... ....4556.... ....4556.... ....4556....
		....5556.... ....5556.... ....5556.... ....5556....
		....5556.... ....5556.... ....5556.... ....5556....
		.....56..... .....56..... .....56..... .....56.....
		.....56..... .....56..... .....56..... .....56.....
		.....66..... .....66..... .....66..... .....66.....`)
}

// pixelTwinkle is a glint that opens, breaks up and goes out.
func pixelTwinkle() *image.NRGBA {
	return drawing(`
		......... ......... ....0.... ....0.... ....0.... .........
		......... ......... ....0.... ....0.... ......... .........
		......... ....0.... ....0.... ..0...0.. ......... .........
		....0.... ....0.... ...000... ....0.... ......... .........
		...000... ..00000.. 000000000 00.0.0.00 0...0...0 ....0....
		....0.... ....0.... ...000... ....0.... ......... .........
		......... ....0.... ....0.... ..0...0.. ......... .........
		......... ......... ....0.... ....0.... ......... .........
		......... ......... ....0.... ....0.... ....0.... .........`)
}

// drawing reads rows of characters: a digit is a colour of heat, a dot is clear, and spaces
// only set the frames apart for the reader.
func drawing(text string) *image.NRGBA {
	rows := strings.Fields(strings.ReplaceAll(text, " ", ""))
	img := image.NewNRGBA(image.Rect(0, 0, len(rows[0]), len(rows)))
	for y, row := range rows {
		for x, c := range row {
			if c != '.' {
				img.SetNRGBA(x, y, heat[c-'0'])
			}
		}
	}
	return img
}
