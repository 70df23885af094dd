package main

import (
	"image"
	"image/color"
	"slices"
)

// A kind is how a character looks and fights. Its frames face right.
type kind struct {
	frames [2]*image.RGBA
	health int
	speed  float64 // px a tick
}

var inks = map[rune]color.RGBA{
	'k': {20, 16, 32, 255}, 'w': {232, 238, 248, 255}, 's': {142, 154, 184, 255}, 'S': {88, 98, 128, 255},
	'R': {226, 56, 68, 255}, 'r': {146, 30, 58, 255}, 'B': {72, 124, 228, 255}, 'b': {44, 70, 164, 255},
	'y': {255, 206, 84, 255}, 'c': {130, 240, 255, 255}, 'o': {234, 222, 190, 255}, 'O': {166, 148, 124, 255},
	'L': {196, 255, 150, 255}, 'G': {104, 208, 88, 255}, 'g': {48, 140, 84, 255},
	'P': {172, 112, 240, 255}, 'p': {106, 62, 178, 255}, 'n': {122, 82, 56, 255},
}

var (
	knight = &kind{frames: walking([]string{
		"....RRR......",
		"...RRrR......",
		"..Rr.wwws....",
		"....wwwwss...",
		"...wwwkkkkk..",
		"...swwwkckc..",
		"...sswwkwks..",
		"..RRSsssssS..",
		".RRwwsBBBbws.",
		".RrwssByBbss.",
		".RrSSbBBbbS..",
		"RRr.nnnynn...",
		"Rrr.bBBbBb...",
	}, []string{
		"rr..sS..sS...",
		"....ssS.ssS..",
	}, []string{
		".rr..sSsS....",
		"....ssSssS...",
	})}

	skeleton = &kind{health: 80, speed: 1.05, frames: walking([]string{
		"...ooooo....",
		"..oooooooO..",
		"..ookkokkO..",
		"..ookRokRO.s",
		"..OoookooO.w",
		"...OoOoOo..w",
		".....OO....w",
		"..ooOooOoo.w",
		".oO.ooooO.yyy",
		".o..OooO..on",
		".O..ooooO...",
		"....rrrrr...",
	}, []string{
		"....o...o...",
		"....O...O...",
		"....oo..oo..",
	}, []string{
		".....o.o....",
		"....O...O...",
		"...oo....oo.",
	})}

	wraith = &kind{health: 55, speed: 1.45, frames: walking([]string{
		"...PP.......",
		"...PPPPP....",
		"..PPPPPPPp..",
		"..PPpkkkkp..",
		"..PPkkykyk..",
		"..PPkkkkkk..",
		"..PPpkkkkp..",
		".PPPPppppPP.",
		".PPpPPPPpPPo",
		"PPppPPPPpp.o",
		"Pp.pPPPpp...",
		"..ppPPppp...",
	}, []string{
		"..pp.Pp.p...",
		".pp..p..p...",
		".p..........",
	}, []string{
		".ppp.pPpp...",
		"p.p...p.....",
		"......p.....",
	})}

	slime = &kind{health: 45, speed: 0.8, frames: [2]*image.RGBA{outlined(
		"....GGGG....",
		"..GGLLGGGG..",
		".GGLwLGGGGg.",
		".GLLGGGGGGg.",
		"GGGGGwkGGwkg",
		"GGGGGkkGGkkg",
		"GGGGGGGGGGgg",
		"gGGGGGGkkGgg",
		"ggGGGGGGGggg",
		".gggggggggg.",
	), outlined(
		"....GGGGGG....",
		"..GGLwLGGGGg..",
		".GGLLGGGGGGGg.",
		"GGGGGGwkGGwkgg",
		"GGGGGGkkGGkkgg",
		"gGGGGGGGkkGGgg",
		"ggGGGGGGGGgggg",
		".gggggggggggg.",
	)}}

	monsters = []*kind{skeleton, wraith, slime}

	sword = outlined(
		"...y................",
		"...ywwwwwwwwwwwwww..",
		"ynnyswsssssssssssww.",
		"...ySSSSSSSSSSSSSS..",
		"...y................",
	)

	// The torch's flame is an effect.
	pillar = outlined(slices.Concat([]string{
		".ynyyyyyyyny.",
		".nynnnnnnnyn.",
		"..nnnnnnnnk..",
		"....knnnk....",
		"sssssssssSSSS",
		"SsssssSSSSSSk",
		".kkkkkkkkkkk.",
	}, slices.Repeat([]string{
		"..SssSsSSSk..",
		"..SssSsSSSk..",
		"..SssSsSSSk..",
		"..SssSsSSSk..",
		"..SSSSSSSkk..",
	}, 3), []string{
		"..SssSsSSSk..",
		"..SgsSsSSgk..",
		".sggssssSSgS.",
		".SSgSSSSSSSk.",
		"sssssssssSSSS",
		"SsssssSSSSSSk",
		"SSSSSSSSSSkkk",
	})...)
)

func walking(top, legs, otherLegs []string) [2]*image.RGBA {
	return [2]*image.RGBA{outlined(slices.Concat(top, legs)...), outlined(slices.Concat(top, otherLegs)...)}
}

// outlined paints rows of inks, with a dark line around them.
func outlined(rows ...string) *image.RGBA {
	width := len(slices.MaxFunc(rows, func(a, b string) int { return len(a) - len(b) }))
	img := image.NewRGBA(image.Rect(0, 0, width+2, len(rows)+2))
	for y, row := range rows {
		for x, letter := range row {
			if letter == '.' {
				continue
			}
			img.SetRGBA(x+1, y+1, inks[letter])
			for _, beside := range []image.Point{{x, y + 1}, {x + 2, y + 1}, {x + 1, y}, {x + 1, y + 2}} {
				if img.RGBAAt(beside.X, beside.Y).A == 0 {
					img.SetRGBA(beside.X, beside.Y, inks['k'])
				}
			}
		}
	}
	return img
}
