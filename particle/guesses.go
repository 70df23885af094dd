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
func adviceFor(s *entry, key string, particular bool) string {
	within := ""
	switch {
	case !particular && (s.Parts != nil || s.Kind == field.Point || !describesParticles(s)):
		return ""
	case !particular:
	case s.Kind == field.Channel || s.Kind == field.ColorChannel:
		within = "channel"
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

// describesParticles reports whether a key that s lacks is likely to belong in another block of the layer. In the
// others it is more likely another word for one of their own.
func describesParticles(s *entry) bool {
	for at := s; at != nil; at = at.parent {
		if slices.Contains([]string{"params", "cues", "drive", "arc", "beam", "field", "material", "merge", "pixel"}, at.Name) {
			return false
		}
	}
	return true
}

func choiceAdvice(s *entry, word string) string {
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
	{"layer", "parameters variables inputs vars", "use params, at the top of the file"},
	{"layer", "drives driver bindings modulate", "use drive"},
	{"layer", "include import ref prefab instance extends", "to play another effect, write use: FILE.yaml"},
	{"layer", "triggers trigger", "a trigger needs no declaring; name it in spawn.start_on or spawn.stop_on"},
	{"layer", "events sounds", "use cues, at the top of the file, or spawn.notify"},
	{"layer", "lightning bolt laser", "use beam, with jag for lightning"},
	{"layer", "dissolve", "use material: {erode: {start: 0, end: 1}}"},
	{"layer", "metaball metaballs liquid", "use merge: {threshold: 0.5}"},
	{"layer", "distortion refraction", "use distort, in pixels"},
	{"render", "pixelate pixelart", "use render.pixel: {size: 4}, at the top of the file"},
	{"spawn", "trigger on when", "use start_on or stop_on"},
	{"params", "default initial", "use value, or color"},
	{"params", "range", "use min and max"},
	{"params", "type kind", "one with color is a colour, and any other is a number"},
	{"cues", "at delay t", "use time"},
	{"cues", "interval period repeat", "use every"},
	{"cues", "on trigger", "use start_on"},
	{"drive", "rate count spawn amount", "use emission"},
	{"drive", "scale width", "use size"},
	{"drive", "duration life", "use lifetime"},
	{"drive", "opacity fade", "use alpha"},
	{"drive", "tint", "use color"},
	{"drive", "rotation direction", "use angle"},
	{"drive", "velocity distance", "use speed"},
	{"drive", "radius shape", "use spread"},
	{"channel", "param parameter input source from", "use by for the input, and start and end for the output"},
	{"channel", "range min max", "use over: [low, high] for the input, and start and end for the output"},
	{"channel", "atbirth", "only size, alpha and color take it"},
	{"channel", "vary repeat phase palette steps", "a drive is the same for all particles, so it takes only start, end and easing, or keys"},
	{"arc", "startangle endangle angle from to", "use start and end"},
	{"arc beam", "thickness size", "use width"},
	{"arc beam", "color colour alpha", "it belongs in animation"},
	{"beam", "target length", "use to: target, or to: {x: 200, y: 0}"},
	{"beam", "from", "a beam starts at its particle; move that with emitter"},
	{"jag", "branches", "use forks"},
	{"jag wave", "amplitude strength", "use amount"},
	{"wave", "frequency wavelength", "use length, the pixels from one crest to the next"},
	{"material", "dissolve threshold", "use erode"},
	{"material merge", "gradient color colors", "use ramp"},
	{"noise", "scale", "use size, in pixels"},
	{"noise", "speed", "use scroll: {x, y}"},
	{"field", "count rate", "use density"},
	{"field", "speed direction gravity", "use velocity: {x, y}"},
	{"field", "layers", "use planes"},
	{"pixel", "colors", "use palette"},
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
	{"image", "src source url texture", "use file for an image of your own, or sprite for a built-in one"},
	{"image", "name type shape", "use sprite for a built-in image"},
	{"image", "anchor origin", "use pivot: {x, y}, from 0 to 1"},
	{"image", "svg d", "use path, with what an SVG path has in its d attribute"},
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
	{"bloom afterimage flow attract collision pixel arc beam jag wave material merge field", "enabled", "the block is on when it is there; remove it to switch it off"},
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
	{"", "acceleration accel force forces gravityx gravityy", "use physics.gravity: {x, y}"},
	{"", "damping resistance airresistance", "use physics.drag"},
	{"", "restitution bounciness elasticity", "use physics.collision.bounce"},
	{"", "wind", "physics.wind is the share of the game's wind that particles feel; for a steady push, use physics.gravity: {x, y}"},
	{"", "turbulence curl wobble", "use animation.position.flow: {strength: 200}"},
	{"", "noise", "use animation.position.flow: {strength: 200} to stir the motion, or material.noise to break up the image"},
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
	{"", "z zindex order", "layers are drawn in the order of the list, the last on top; a layer's depth sorts it among the game's own things"},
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
	{"sprite", "line ray", "use streak"},
	{"sprite", "beam laser bolt lightning slash", "use streak, or draw the layer as a beam or an arc"},
	{"sprite", "sparkle twinkle flash", "use star or flare"},
	{"sprite", "fog dust", "use smoke or puff"},
	{"sprite", "fire", "use flame"},
	{"sprite", "rect box pixel confetti", "use square"},
	{"sprite", "debris", "use shard or rock"},
	{"sprite", "snow", "use snowflake"},
	{"sprite", "rain droplet water", "use drop or streak"},
	{"event notify", "die end expire", "use death"},
	{"event notify", "spawn start born", "use birth"},
	{"event notify", "hit collide impact bounce", "use collision"},
	{"event", "update alive tick always trail", "use life"},
	{"event notify", "arrive arrived reach target", "use arrival"},
	{"noise", "perlin simplex fbm", "use clouds"},
	{"noise", "voronoi worley cellular", "use cells"},
	{"at", "source origin self", "use effect"},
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
