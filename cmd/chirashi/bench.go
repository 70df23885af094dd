package main

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/chirashi-fx/chirashi/internal/tools/bench"
	"github.com/chirashi-fx/chirashi/internal/tools/headless"
	"github.com/chirashi-fx/chirashi/internal/tools/script"
	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/runtime"
	"github.com/spf13/cobra"
)

const (
	mostBenchCopies = 100_000
	// One-shots are started this often, unless that would give more particles than this.
	usualEachTick, usualParticles = 40, 25_000
)

type benchReport struct {
	Entities int          `json:"entities"`
	EachTick int          `json:"started_each_tick"`
	Paths    []benchPath  `json:"paths"`
	Layers   []benchLayer `json:"layers"`
}

type benchPath struct {
	Path      string  `json:"path"`
	Particles int     `json:"particles"`
	DrawCalls int     `json:"draw_calls"`
	CPU       float64 `json:"cpu_ms"`
	Floor     float64 `json:"floor_ms"`
	Ratio     float64 `json:"ratio"`
	Frame     float64 `json:"frame_ms"`
}

type benchLayer struct {
	Layer  string `json:"layer"`
	Path   string `json:"path"`
	Reason string `json:"reason"`
}

func newBenchCommand() *cobra.Command {
	var copies int
	var asJSON bool
	var game scriptFlags
	cmd := &cobra.Command{
		Use:   "bench FILE",
		Short: "Measure an effect's cost on each path",
		Long: `Measure an effect's cost on each path, and say which path each layer gets and why.

CPU is the time of Update and Draw. The floor is what Ebitengine alone takes for
one prebuilt quad a particle. Frame adds the wait for the graphics card.
It needs a display.`,
		Args: exactly("FILE"),
		RunE: func(cmd *cobra.Command, args []string) error {
			if copies < 0 || copies > mostBenchCopies {
				return usageErrorf("--copies takes a number from 1 to %d", mostBenchCopies)
			}
			fx, err := loadEffect(cmd, args[0])
			if err != nil {
				return err
			}
			s, err := game.parse(fx)
			if err != nil {
				return err
			}
			var report benchReport
			if err := headless.Run(func() { report = measure(benchLoad(fx, s, copies)) }); err != nil {
				cause, _, _ := strings.Cut(err.Error(), "\n")
				return fmt.Errorf("bench needs a display (%s)", cause)
			}
			if asJSON {
				return json.NewEncoder(cmd.OutOrStdout()).Encode(report)
			}
			return report.print(cmd.OutOrStdout())
		},
	}
	cmd.Flags().IntVar(&copies, "copies", 0, "entities of a looping effect (default 1), or of a one-shot to start each tick (default up to 40)")
	game.register(cmd)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

func benchLoad(fx *runtime.Effect, s script.Script, copies int) bench.Load {
	load := bench.Load{Effect: fx, Script: s}
	total, loops := playOnce(fx, s)
	switch {
	case loops:
		load.Entities = max(copies, 1)
	case copies > 0:
		load.EachTick = copies
	case total > usualEachTick*usualParticles:
		load.Entities = 1
	default:
		// Starting one copy each tick keeps as many particles alive as one copy has over all its ticks.
		load.EachTick = max(1, min(usualParticles/max(total, 1), usualEachTick))
	}
	return load
}

// playOnce sums a copy's particles over its ticks, and reports whether it goes on for ever. A trigger
// can end a loop or start one.
func playOnce(fx *runtime.Effect, s script.Script) (total int, loops bool) {
	const longest, spare = 60, 5 // seconds and ticks
	seconds, loops := fx.Duration()
	if loops && s.Steady() {
		return 0, true
	}
	world := runtime.NewWorld(&runtime.Options{Seed: 1})
	e := world.Spawn(fx, 0, 0)
	for tick := range min(s.End()+int(seconds*60)+spare, longest*60) {
		s.Apply(e, tick)
		world.Advance(1.0 / 60)
		total += world.Particles()
		if s.Steady() && total > usualEachTick*usualParticles {
			break
		}
	}
	return total, e.Alive() && !s.Steady()
}

func measure(load bench.Load) benchReport {
	report := benchReport{Entities: load.Entities, EachTick: load.EachTick}
	var loads []bench.Load
	for _, load.Path = range []runtime.Path{runtime.PathAuto, runtime.PathVertex, runtime.PathKage} {
		loads = append(loads, load)
	}
	ms := func(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
	for i, r := range bench.Measure(10*time.Second, loads...) {
		path := benchPath{Path: loads[i].Path.String(), Particles: r.Particles, DrawCalls: r.DrawCalls, CPU: ms(r.Cost.CPU), Frame: ms(r.Cost.Frame)}
		if r.Particles > 0 { // a field has none, and so no floor
			path.Floor, path.Ratio = ms(r.Floor.CPU), r.Ratio()
		}
		report.Paths = append(report.Paths, path)
	}
	report.Layers = layerPaths(load.Effect, "", map[*particle.Effect]bool{})
	return report
}

// layerPaths lists the layers that draw, and then those of each used effect once, under its name.
func layerPaths(fx *runtime.Effect, prefix string, listed map[*particle.Effect]bool) (layers []benchLayer) {
	listed[fx.Description()] = true
	for i, l := range runtime.NewWorld(nil).Paths(fx, nil) {
		if fx.Description().Layers[i].Use == "" {
			layers = append(layers, benchLayer{prefix + l.Layer, l.Path.String(), l.Reason})
		}
	}
	for _, used := range fx.Uses() {
		if !listed[used.Description()] {
			layers = append(layers, layerPaths(used, used.Name()+": ", listed)...)
		}
	}
	return layers
}

func (r benchReport) print(out io.Writer) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	if r.EachTick > 0 {
		fmt.Fprintf(table, "With %d started each tick:\n\n", r.EachTick)
	}
	fmt.Fprintln(table, "Path\tParticles\tDraw calls\tCPU\tFloor\tRatio\tFrame")
	for _, p := range r.Paths {
		floor := "-\t-"
		if p.Particles > 0 {
			floor = fmt.Sprintf("%.3f ms\t%.2f", p.Floor, p.Ratio)
		}
		fmt.Fprintf(table, "%s\t%d\t%d\t%.3f ms\t%s\t%.1f ms\n", p.Path, p.Particles, p.DrawCalls, p.CPU, floor, p.Frame)
	}
	fmt.Fprintln(table, "\nLayer\tAuto takes\tBecause")
	for _, l := range r.Layers {
		fmt.Fprintf(table, "%s\t%s\t%s\n", l.Layer, l.Path, l.Reason)
	}
	return table.Flush()
}
