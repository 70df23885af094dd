package particle

import (
	"slices"
	"strings"

	"github.com/chirashi-fx/chirashi/internal/field"
)

// guess is advice for the words that people and language models bring from other particle systems.
type guess struct {
	within string // the names of the blocks that it is for, or the kind of value; "" is anywhere
	words  string // each as field.Key gives it
	advice string
}

func (g guess) matches(within, word string) bool {
	return (g.within == within || slices.Contains(strings.Fields(g.within), within)) && slices.Contains(strings.Fields(g.words), word)
}

// adviceFor returns the advice for an unknown key in s: either what is particular to that block, or the general.
func adviceFor(s *site, key string, particular bool) string {
	within := ""
	switch {
	case !particular && (s.Parts != nil || s.Kind == field.Point):
		return ""
	case !particular:
	case s.Kind == field.Curve:
		within = "curve"
	case s.Kind == field.Gradient || s.Kind == field.Color:
		within = "color"
	case s.parent == nil || s.Field == field.Layer:
		within = "layer"
	case s.key == nil:
		within = s.parent.Name
	default:
		within = s.Name
	}
	return lookUp(keyGuesses, within, key)
}

func choiceAdvice(s *site, word string) string {
	if s.Name == "type" {
		return lookUp(choiceGuesses, s.parent.Name, word)
	}
	return lookUp(choiceGuesses, s.Name, word)
}

func lookUp(guesses []guess, within, word string) string {
	if i := slices.IndexFunc(guesses, func(g guess) bool { return g.matches(within, word) }); i >= 0 {
		return guesses[i].advice
	}
	return ""
}

const (
	lifetimeAdvice = "a particle's lifetime is animation.duration, in seconds"
	launchAdvice   = "launch particles with animation.position: {type: polar, angle: [-100deg, -80deg], speed: 200}"
)

var keyGuesses = []guess{
	{"layer", "duration", lifetimeAdvice + ", and the time of emission is spawn.duration"},
	{"layer spawn emitter", "loop looping loops repeat continuous oneshot", "to emit for ever or not, set spawn.is_loop"},
	{"layer", "position offset origin", "the emitter's place is emitter: {x, y}, and a particle's path is animation.position"},
	{"layer", "emitters systems effects particles children", "list the emitters under layers"},
	{"layer", "effect", "the file is the effect: put name and layers at its top level"},
	{"layer", "id title label", "use name"},
	{"layer", "$schema", "name the schema in a comment: # yaml-language-server: $schema=chirashi.schema.json"},
	{"emitter", "type", "it belongs at emitter.shape.type"},
	{"emitter", "position offset", "use emitter.x and emitter.y"},
	{"emitter", "angle rotation", "the launch direction is animation.position.angle, and emitter.shape.rotation turns the shape"},
	{"shape", "size", "use radius for a circle, width and height for a box or an ellipse, and length for a line"},
	{"shape", "edge rim outline hollow edgeonly", "use from_edge: true"},
	{"shape", "innerradius outerradius thickness", "write radius: [inner, outer]"},
	{"shape", "arc angle", "use start_angle and end_angle for an arc, or rotation to turn the shape"},
	{"spawn", "max limit capacity", "use max_particles"},
	{"animation", "size startsize endsize", "the size in pixels is image.size, and animation.scale changes it over life"},
	{"animation", "easing", "each curve has its own, as in alpha: {start: 1, end: 0, easing: InQuad}"},
	{"physics", "bounce friction floor", "it belongs in physics.collision; for air resistance, use physics.drag"},
	{"image", "path src source url texture", "use file for an image of your own, or sprite for a built-in one"},
	{"image", "name type shape", "use sprite for a built-in image"},
	{"image", "anchor origin", "use pivot: {x, y}, from 0 to 1"},
	{"sheet", "cols", "use columns"},
	{"sheet", "count framecount", "use frames"},
	{"trail", "length duration lifetime life time", "a ribbon's length is max_point_age, in seconds; raise max_points with it"},
	{"bursts", "at delay start t", "use time"},
	{"bursts from", "amount particles number n rate", "use count"},
	{"bursts", "interval period", "use every, with cycles"},
	{"bursts", "repeat repeats", "use cycles, with every"},
	{"from", "on trigger when", "use event"},
	{"from", "parent name source", "use layer"},
	{"from", "probability", "use chance"},
	{"bloom", "strength amount", "use intensity"},
	{"bloom", "radius blur size", "use passes, from 1 to 8, to spread the glow"},
	{"bloom afterimage flow attract collision", "enabled", "the block is on when it is there; remove it to switch it off"},
	{"attract", "x y target position", "the place is target: {x, y}, at the top of the file"},
	{"collision", "ground y floory", "use floor"},
	{"keys", "t time position pos offset stop", "use at, from 0 to 1"},
	{"keys", "v val color colour alpha scale", "use value"},
	{"curve color", "from begin initial", "use start and end"},
	{"curve color", "to final finish", "use start and end"},
	{"curve color", "keyframes stops points curve gradient values mid middle peak", "use keys: [{at: 0, value: …}, {at: 1, value: …}]"},
	{"curve color keys position steps", "ease", "use easing"},
	{"curve", "range random variance variation randomness", "use [min, max], or vary: [0.8, 1.2] to multiply the curve for each particle"},
	{"color", "r g b red green blue", `write a colour as "#rrggbb" or as [r, g, b] from 0 to 1`},
	{"color", "a alpha opacity starta enda", "a colour has no alpha; set opacity with alpha, beside color"},
	{"color", "colors random choices", "use palette: [colours], of which each particle picks one"},

	{"", "lifetime life lifespan ttl particlelifetime maxage", lifetimeAdvice},
	{"", "count amount burst number particlecount numparticles quantity", "for births at one moment, write spawn: {bursts: [{count: 20}]}; for a stream, spawn: {rate: 20}"},
	{"", "emission emissionrate emitrate spawnrate frequency persecond particlespersecond", "births a second are spawn.rate"},
	{"", "velocity initialvelocity startspeed vx vy direction motion movement launch", launchAdvice},
	{"", "spread cone", "give animation.position.angle a range, such as [-110deg, -70deg]"},
	{"", "acceleration accel force forces wind gravityx gravityy", "use physics.gravity: {x, y}"},
	{"", "damping resistance airresistance", "use physics.drag"},
	{"", "restitution bounciness elasticity", "use physics.collision.bounce"},
	{"", "turbulence noise curl wobble", "use animation.position.flow: {strength: 200}"},
	{"", "opacity fade fadein fadeout transparency startalpha endalpha", "use animation.alpha, such as {start: 1, end: 0}"},
	{"", "colour colors colours tint gradient palette startcolor endcolor coloroverlife", `use animation.color, such as {start: "#fff3c0", end: "#ff4020"}`},
	{"", "startsize endsize sizeoverlife particlesize", "the size in pixels is image.size, and animation.scale changes it over life"},
	{"", "rotationspeed angularvelocity spinspeed", "use animation.spin to turn the image, or animation.position.angular_speed to circle"},
	{"", "texture", "use image: {file: picture.png} or image: {sprite: glow}"},
	{"", "blendmode blending additive", "use blend: additive, in the layer"},
	{"", "subemitter subemitters ondeath parent", "give the child layer spawn.from: {layer: NAME, event: death, count: 20}"},
	{"", "startdelay", "use spawn.delay"},
	{"", "warmup preprocess", "use spawn.prewarm, in seconds"},
	{"", "glow", "use render.bloom at the top of the file, or an additive layer with the glow sprite"},
	{"", "shader", "use render.particle_shader"},
	{"", "z zindex order depth", "layers are drawn in the order of the list, the last on top"},
	{"", "seed", "the game sets the seed; on the command line it is --seed"},
}

var choiceGuesses = []guess{
	{"blend", "add plus light glow", "use additive"},
	{"blend", "alpha mix over default none", "use normal"},
	{"shape", "rect rectangle square", "use box"},
	{"shape", "ring donut torus", "use circle, with radius: [inner, outer] or from_edge: true"},
	{"shape", "disc disk sphere arc", "use circle"},
	{"shape", "cone", "use point; " + launchAdvice},
	{"position", "radial velocity linear directional ballistic physics", "use polar, with angle and speed"},
	{"position", "spiral circle circular vortex", "use orbit, with radius and angular_speed"},
	{"position", "static none fixed", "leave position out, and particles stay where they are born"},
	{"flow", "noise perlin simplex turbulence", "use curl"},
	{"sprite", "circle ball orb", "use disc for a hard edge, or dot or glow for a soft one"},
	{"sprite", "spark line beam ray slash", "use streak"},
	{"sprite", "sparkle twinkle flash", "use star or flare"},
	{"sprite", "cloud puff fog dust", "use smoke"},
	{"sprite", "fire", "use flame"},
	{"sprite", "rect box pixel confetti", "use square"},
	{"sprite", "debris triangle rock", "use shard"},
	{"sprite", "snow", "use snowflake"},
	{"sprite", "rain droplet water", "use drop or streak"},
	{"event notify", "die end expire", "use death"},
	{"event notify", "spawn start born", "use birth"},
	{"event notify", "hit collide impact bounce", "use collision"},
	{"event", "update alive tick always trail", "use life"},
	{"space", "global", "use world"},
	{"align", "direction motion movement true", "use velocity"},
	{"filter", "point pixel", "use nearest"},
}

// easingGuesses maps other systems' names, less any leading "ease", to ours.
var easingGuesses = map[string]string{
	"": "InOutSine", "in": "InQuad", "out": "OutQuad", "inout": "InOutQuad", "smooth": "InOutSine", "smoothstep": "InOutSine",
	"none": "Linear", "constant": "Step", "hold": "Step", "spring": "OutElastic",
}

// rangeAdvice says how to get variety from a field that takes only one number.
var rangeAdvice = map[string]string{
	"size":   " (for sizes that vary or change, use animation.scale)",
	"width":  " (for sizes that vary or change, use animation.scale_x)",
	"height": " (for sizes that vary or change, use animation.scale_y)",
	"value":  " (to vary a curve by particle, put vary: [0.8, 1.2] beside keys)",
	"x":      " (to scatter births, use emitter.shape)",
	"y":      " (to scatter births, use emitter.shape)",
}
