package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"github.com/chirashi-fx/chirashi/internal/tools/script"
	"github.com/chirashi-fx/chirashi/runtime"
	"github.com/spf13/cobra"
)

// lastDumpTick is a day: far enough for any effect, and near enough to be waited for.
const lastDumpTick = 24 * 3600 * 60

type dumpOptions struct {
	ticks        []int
	seed         uint64
	target, move pointFlag
	script       script.Script
}

// A dumpedParticle has float32 numbers, as the simulation does, so that they print without noise.
type dumpedParticle struct {
	Layer    int     `json:"layer"`
	Age      float32 `json:"age"`
	X        float32 `json:"x"`
	Y        float32 `json:"y"`
	Scale    float32 `json:"scale"`
	Rotation float32 `json:"rotation"`
	R        float32 `json:"r"`
	G        float32 `json:"g"`
	B        float32 `json:"b"`
	A        float32 `json:"a"`
}

type dumpedCue struct {
	Name  string  `json:"name"`
	Value float64 `json:"value"`
	X     float32 `json:"x"`
	Y     float32 `json:"y"`
}

func appendCues(dumped []dumpedCue, cues []runtime.Cue) []dumpedCue {
	for _, c := range cues {
		dumped = append(dumped, dumpedCue{c.Name, c.Value, float32(c.X), float32(c.Y)})
	}
	return dumped
}

func newDumpCommand() *cobra.Command {
	var o dumpOptions
	var game scriptFlags
	cmd := &cobra.Command{
		Use:   "dump FILE --tick N[,N…]",
		Short: "Print an effect's particles as JSON",
		Long: `Print an effect's particles as JSON, one line for each tick, earliest first.

The effect starts at 0,0. A tick is 1/60 s, and the first is 1. Each layer's
particles are oldest first; ages are in seconds and colours are not clamped.
A line lists the cues of its tick, if there are any.`,
		Args: exactly("FILE"),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(o.ticks) == 0 || slices.Min(o.ticks) < 0 || slices.Max(o.ticks) > lastDumpTick {
				return usageErrorf("--tick takes ticks from 0 to %d, such as --tick 1,30,60", lastDumpTick)
			}
			fx, err := loadEffect(cmd, args[0])
			if err != nil {
				return err
			}
			o.script, err = game.parse(fx)
			if err != nil {
				return err
			}
			return dump(cmd.OutOrStdout(), fx, o)
		},
	}
	cmd.Flags().IntSliceVar(&o.ticks, "tick", nil, "the ticks to print")
	cmd.Flags().Uint64Var(&o.seed, "seed", 1, "the seed of the effect's randomness")
	cmd.Flags().Var(&o.target, "target", "where the target is")
	cmd.Flags().Var(&o.move, "move", "the effect's velocity, in px/s")
	game.register(cmd)
	return cmd
}

func dump(out io.Writer, fx *runtime.Effect, o dumpOptions) error {
	world := runtime.NewWorld(nil)
	e := world.Spawn(fx, 0, 0)
	e.SetSeed(o.seed)
	if o.target.given {
		e.SetTarget(o.target.X, o.target.Y)
	}
	played := 0
	for _, tick := range slices.Compact(slices.Sorted(slices.Values(o.ticks))) {
		var cues []dumpedCue
		for ; played < tick && e.Alive(); played++ {
			o.script.Apply(e, played)
			e.MoveTo(o.move.X*float64(played)/60, o.move.Y*float64(played)/60)
			world.Advance(1.0 / 60)
			if played+1 == tick {
				cues = appendCues(cues, world.Cues())
			}
		}
		if err := dumpTick(out, e, tick, cues); err != nil {
			return fmt.Errorf("tick %d: %w", tick, err)
		}
	}
	return nil
}

// dumpTick writes a particle at a time, since the line for two million of them is 250 MB.
func dumpTick(to io.Writer, e runtime.Entity, tick int, cues []dumpedCue) error {
	out := bufio.NewWriter(to)
	fmt.Fprintf(out, `{"tick":%d,"finished":%t,"particles":[`, tick, e.Finished())
	// These are reused: garbage for each particle would double the memory that a large effect takes.
	var text bytes.Buffer
	encoder, dumped := json.NewEncoder(&text), new(dumpedParticle)
	for i, p := range e.AppendParticles(nil) {
		*dumped = dumpedParticle{
			p.Layer, float32(p.Age), float32(p.X), float32(p.Y), float32(p.Scale), float32(p.Rotation),
			float32(p.R), float32(p.G), float32(p.B), float32(p.A),
		}
		text.Reset()
		if err := encoder.Encode(dumped); err != nil {
			return err
		}
		if i > 0 {
			out.WriteByte(',')
		}
		out.Write(bytes.TrimSpace(text.Bytes()))
	}
	out.WriteByte(']')
	if len(cues) > 0 {
		text, err := json.Marshal(cues)
		if err != nil {
			return err
		}
		fmt.Fprintf(out, `,"cues":%s`, text)
	}
	out.WriteString("}\n")
	return out.Flush()
}
