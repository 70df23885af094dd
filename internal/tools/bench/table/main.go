// Table prints the figures of docs/performance.md. It needs a display. Its arguments name the
// tables to print (games, targets, scaling or sizes) or rows of the first; with none it prints all.
// It runs in the root of the repository.
package main

import (
	"fmt"
	"log"
	"os"
	"slices"
	"time"

	"github.com/chirashi-fx/chirashi/internal/tools/bench"
	"github.com/chirashi-fx/chirashi/internal/tools/headless"
	"github.com/chirashi-fx/chirashi/runtime"
)

const patience = 10 * time.Second

func main() {
	tables := []struct {
		name  string
		print func()
	}{{"games", func() { printGames(nil) }}, {"targets", printTargets}, {"scaling", printScaling}, {"sizes", printSizes}}
	err := headless.Run(func() {
		if slices.ContainsFunc(os.Args[1:], func(name string) bool { return games[name] != nil }) {
			printGames(os.Args[1:])
		}
		for _, table := range tables {
			if len(os.Args) == 1 || slices.Contains(os.Args[1:], table.name) {
				table.print()
				fmt.Println()
			}
		}
	})
	if err != nil {
		log.Fatal(err)
	}
}

func printTargets() {
	fmt.Println("| Load | Particles | Update, ms | Update + Draw, ms | Floor, ms | Ratio | Target | Bytes a particle |\n|---|--:|--:|--:|--:|--:|--:|--:|")
	for _, target := range bench.Targets() {
		r := bench.Measure(patience, target.Load)[0]
		fmt.Printf("| %s | %d | %.2f | %.2f | %.2f | %.2f | %.1f | %d |\n",
			target.Name, r.Particles, ms(r.Update), ms(r.Cost.CPU), ms(r.Floor.CPU), r.Ratio(), target.Most, r.Bytes/r.Particles)
	}
}

func printScaling() {
	fmt.Println("| From | To | ns a particle | Growth |\n|---|---|--:|--:|")
	row := func(from, to string, small, large bench.Load) {
		r := bench.Measure(2*patience, small, large)
		before, after := r[0].PerParticle(), r[1].PerParticle()
		fmt.Printf("| %s | %s | %.1f to %.1f | %+.0f%% |\n", from, to, before, after, 100*(after/before-1))
	}
	million := bench.Standard("steady", "1667", "16500", "110000", "1000000")
	row("100,000 particles", "1,000,000", bench.Load{Effect: bench.Standard("steady"), Entities: 1}, bench.Load{Effect: million, Entities: 1})
	hit := bench.Standard("hit")
	row("1,000 entities", "10,000", bench.Load{Effect: hit, EachTick: 34}, bench.Load{Effect: hit, EachTick: 340})
}

func printSizes() {
	fmt.Println("| Sprite | Particles | Vertex: CPU, ms | Vertex: frame, ms | Kage: CPU, ms | Kage: frame, ms | PathAuto takes |\n|---|--:|--:|--:|--:|--:|---|")
	for _, row := range []struct{ side, perTick int }{{2, 1667}, {4, 1667}, {8, 834}, {16, 417}, {64, 84}} {
		fx := bench.Standard("steady", "1667", fmt.Sprint(row.perTick), "start: 0.3, end: 0.1", "start: 1, end: 0.99",
			"blend:", fmt.Sprintf("image: { sprite: dot, size: %d }\nblend:", row.side))
		r := bench.Measure(patience, bench.Load{Effect: fx, Path: runtime.PathVertex, Entities: 1}, bench.Load{Effect: fx, Path: runtime.PathKage, Entities: 1})
		fmt.Printf("| %d px | %d | %.2f | %.0f | %.2f | %.0f | %s |\n", row.side, r[0].Particles,
			ms(r[0].Cost.CPU), ms(r[0].Cost.Frame), ms(r[1].Cost.CPU), ms(r[1].Cost.Frame), runtime.NewWorld(nil).Paths(fx, nil)[0].Path)
	}
}

func ms(d time.Duration) float64 { return d.Seconds() * 1000 }
