package sim

import (
	"sync"

	"github.com/chirashi-fx/chirashi/internal/curve"
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
	"github.com/chirashi-fx/chirashi/particle"
)

func bake(curve func(t float64) float64) *kernel.Table {
	table := new(kernel.Table)
	start := curve(0)
	for i := range kernel.TableSteps {
		end := curve(float64(i+1) / kernel.TableSteps)
		table[i] = kernel.Cell{Value: float32(start), Rise: float32(end - start)}
		// A jump must stay a jump, not become a short ramp.
		if middle := curve((float64(i) + 0.5) / kernel.TableSteps); middle == start {
			table[i].Rise = 0
		} else if middle == end {
			table[i] = kernel.Cell{Value: float32(start)}
		}
		start = end
	}
	table[kernel.TableSteps].Value = float32(start)
	return table
}

func mix(a, b, share float64) float64 { return curve.Mix(a, b, share) }

// easingTables has the table of each named easing that has been asked for. A scene then keeps one in
// cache for all its layers.
var easingTables sync.Map

func bakeEasing(easing particle.Easing) *kernel.Table {
	if easing.Bezier != nil {
		return bake(easing.Func())
	}
	table, ok := easingTables.Load(easing.Name)
	if !ok {
		table, _ = easingTables.LoadOrStore(easing.Name, bake(easing.Func()))
	}
	return table.(*kernel.Table)
}
