package main

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/chirashi-fx/chirashi/internal/tools/bench"
)

// A comparison is one row of the table of games: a time over another from the same run.
type comparison struct {
	what       string
	time, over time.Duration
	// most is the target for the ratio, or 0 for none.
	most float64
	note string
}

// games has each game's measurements by name. Each has a file, which adds it here.
var games = map[string]func() []comparison{
	"tiles": func() []comparison {
		few, many := bench.Tiles()
		return []comparison{{what: "5,000 bouncing drops: `Update` with 20,000 tiles, over 200", time: many, over: few, most: bench.TilesTarget}}
	},
}

// printGames prints the games of some names, or with nil all.
func printGames(names []string) {
	fmt.Println("| Load | Time, ms | Over, ms | Ratio | Target | |\n|---|--:|--:|--:|--:|---|")
	for _, name := range slices.Sorted(maps.Keys(games)) {
		if names != nil && !slices.Contains(names, name) {
			continue
		}
		for _, c := range games[name]() {
			target := ""
			if c.most > 0 {
				target = fmt.Sprint(c.most)
			}
			fmt.Printf("| %s | %.2f | %.2f | %.3g | %s | %s |\n", c.what, ms(c.time), ms(c.over), ms(c.time)/ms(c.over), target, c.note)
		}
	}
}
