package field

import (
	"slices"
	"strings"
)

// Role is a layer that is not an emitter of particles, and so takes only some of a layer's keys.
type Role struct {
	Key   string   // the key that gives a layer this role
	Takes []string // the paths of the keys that it takes, each with all that is below it
}

// Roles lists them. A layer with the keys of two has the first.
var Roles = []*Role{
	{"use", []string{
		"name", "enabled", "use", "with", "scale", "depth", "drive", "emitter.x", "emitter.y", "emitter.at", "emitter.aim", "emitter.space",
		"spawn.rate", "spawn.bursts", "spawn.per_distance", "spawn.delay", "spawn.duration", "spawn.is_loop",
		"spawn.start_on", "spawn.stop_on", "spawn.max_particles", "spawn.essential", "spawn.from",
	}},
	{"field", []string{
		"name", "enabled", "field", "image", "blend", "depth", "drive", "physics.wind", "spawn.essential",
		"animation.duration", "animation.color", "animation.alpha", "animation.scale", "animation.scale_x",
		"animation.scale_y", "animation.rotation", "animation.spin", "animation.loop",
	}},
}

// RefusedBy returns the role of v's layer if a file cannot have v in such a layer, and otherwise nil.
func (v Value) RefusedBy() *Role {
	role := v.role()
	if role == nil {
		return nil
	}
	path := v.Name
	for at := v.parent; !at.isLayer; at = at.parent {
		path = at.Name + "." + path
	}
	if slices.ContainsFunc(role.Takes, func(taken string) bool { return isWithin(path, taken) || isWithin(taken, path) }) {
		return nil
	}
	return role
}

// role returns that of the layer around v, or nil.
func (v Value) role() *Role {
	layer := v.parent
	for layer != nil && !layer.isLayer {
		layer = layer.parent
	}
	for i := 0; layer != nil && i < len(Roles); i++ {
		if !layer.Member(Roles[i].Key).in(layer.content()).IsZero() {
			return Roles[i]
		}
	}
	return nil
}

// isWithin reports whether path is block or lies below it.
func isWithin(path, block string) bool {
	rest, found := strings.CutPrefix(path, block)
	return found && (rest == "" || rest[0] == '.')
}
