// Package sim gives birth to particles and moves them. It has no clock, no I/O and no graphics.
//
// [Compile] turns a description into an immutable [Effect]. A [World] holds the entities that play
// effects, and [World.Advance] runs its systems in whole ticks. Renderers read particles through a
// [View] of one layer of one entity, a [Batch] at a time.
//
// A particle stores only what its layer cannot work out. Its random numbers come from its seed, and
// its place from its age, unless the layer has forces, flow or alignment. Those layers are stepped.
//
// Drives (drive.go) are evaluated from the entity's parameters whenever they are read. Triggers and cues
// (trigger.go, cue.go) count ticks and no particles. move.go corrects a tick for moves that come after it.
//
// Results must match across platforms, and Go may fuse a multiply with an add. So wherever a
// product feeds state that a later tick reads, it is wrapped in a conversion, which forbids that.
package sim

// TicksPerSecond is the fixed rate of the simulation.
const TicksPerSecond = 60

// Ages count in fractions of a tick, so that births can be spread over one. The counters wrap, and
// their differences stay right for longer than the longest lifetime.
const (
	subticksPerTick   = 4096
	subticksPerSecond = subticksPerTick * TicksPerSecond
)

const tickSeconds = 1.0 / TicksPerSecond
