// Package script stands in for the game when a command plays an effect: it sets parameters and fires
// triggers at given times.
package script

import (
	"errors"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"

	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/internal/literal"
	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/runtime"
)

const (
	ticksPerSecond = 60
	latestSeconds  = 24 * 3600
)

// A Script is what a game does to one entity, in order of time. The empty one does nothing.
type Script []step

// A step happens once the entity has played that many ticks.
type step struct {
	tick      int
	name      string
	isTrigger bool
	number    float64
	color     color.Color // nil for a number
}

// Parse reads NAME=VALUE[@SECONDS] for each of params and NAME[@SECONDS] for each of triggers, and checks
// them against the effect. Within a tick, parameters are set before triggers fire.
func Parse(fx *runtime.Effect, params, triggers []string) (Script, error) {
	var s Script
	for i, text := range slices.Concat(params, triggers) {
		parse := parseParam
		if i >= len(params) {
			parse = parseTrigger
		}
		what, when, timed := strings.Cut(text, "@")
		step, err := parse(fx, what)
		if err == nil && timed {
			step.tick, err = parseTime(when)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", text, err)
		}
		s = append(s, step)
	}
	slices.SortStableFunc(s, func(a, b step) int { return a.tick - b.tick })
	return s, nil
}

func parseTime(text string) (tick int, err error) {
	seconds, ok := literal.Number(strings.TrimSuffix(strings.TrimSpace(text), "s"))
	if !ok || !(seconds >= 0 && seconds <= latestSeconds) {
		return 0, fmt.Errorf("after @ comes a time in seconds, from 0 to %d, as in @1.5", latestSeconds)
	}
	return int(math.Round(seconds * ticksPerSecond)), nil
}

func parseTrigger(fx *runtime.Effect, text string) (step, error) {
	name, names := strings.TrimSpace(text), fx.Triggers()
	if !slices.Contains(names, particle.TriggerStop) {
		names = append(names, particle.TriggerStop)
	}
	if !slices.Contains(names, name) {
		return step{}, field.UnknownName("trigger", name, names)
	}
	return step{name: name, isTrigger: true}, nil
}

func parseParam(fx *runtime.Effect, text string) (step, error) {
	name, value, hasValue := strings.Cut(text, "=")
	name, value = strings.TrimSpace(name), strings.TrimSpace(value)
	if !hasValue {
		return step{}, errors.New("write NAME=VALUE, or NAME=VALUE@SECONDS for a change on the way")
	}
	var names []string
	for _, p := range fx.Params() {
		if p.Name == name {
			return parseValue(p, value)
		}
		names = append(names, p.Name)
	}
	return step{}, field.UnknownName("parameter", name, names)
}

func parseValue(p particle.Param, text string) (step, error) {
	if p.Color != nil {
		c, ok := literal.TypedColor(text)
		if !ok {
			return step{}, fmt.Errorf("%s is a colour; give a CSS name, or hex such as ff8020", p.Name)
		}
		return step{name: p.Name, color: c}, nil
	}
	number, ok := literal.Number(text)
	if !ok || !(number >= p.Min && number <= p.Max) {
		return step{}, fmt.Errorf("%s is a number from %s to %s", p.Name, field.FormatNumber(p.Min), field.FormatNumber(p.Max))
	}
	return step{name: p.Name, number: number}, nil
}

// End returns the tick of the last step.
func (s Script) End() int {
	if len(s) == 0 {
		return 0
	}
	return s[len(s)-1].tick
}

// Steady reports whether the script only sets parameters at the start.
func (s Script) Steady() bool {
	return s.End() == 0 && !slices.ContainsFunc(s, func(step step) bool { return step.isTrigger })
}

// Apply does what is due when the entity has played that many ticks. Call it before every tick, from 0.
// It keeps the entity alive while steps remain, as a game that means to fire a trigger must.
func (s Script) Apply(e runtime.Entity, played int) {
	if len(s) == 0 || played > s.End()+1 {
		return
	}
	e.SetKeep(played <= s.End())
	for _, step := range s {
		switch {
		case step.tick != played:
		case step.isTrigger:
			e.Trigger(step.name)
		case step.color != nil:
			e.SetColorParam(step.name, step.color)
		default:
			e.SetParam(step.name, step.number)
		}
	}
}

// A Group plays one script on many entities, each from its own start.
type Group struct {
	Script  Script
	members []member
}

type member struct {
	entity runtime.Entity
	played int
}

// Add takes an entity that has just been spawned.
func (g *Group) Add(e runtime.Entity) {
	if len(g.Script) > 0 {
		g.members = append(g.members, member{entity: e})
	}
}

// Step applies the script to the entities that have not come to its end. Call it before every tick.
func (g *Group) Step() {
	for i := range g.members {
		g.Script.Apply(g.members[i].entity, g.members[i].played)
		g.members[i].played++
	}
	g.members = slices.DeleteFunc(g.members, func(m member) bool { return m.played > g.Script.End()+1 })
}
