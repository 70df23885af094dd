package particle

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/chirashi-fx/chirashi/internal/field"
)

// A name can stand in a command's flag and, with a capital, in a shader.
var namePattern = regexp.MustCompile(fmt.Sprintf(`^\pL[\pL\pM\pN_.-]{0,%d}$`, field.MaxName-1))

func isName(text string) bool { return namePattern.MatchString(text) }

func notAName(text string) string {
	if joined := strings.Join(strings.Fields(text), "_"); isName(joined) {
		return fmt.Sprintf("a name has no spaces; write %s", joined)
	}
	if hint := typographyHint(text); hint != "" {
		return quote(text) + " is not a name: " + hint
	}
	return fmt.Sprintf("%s is not a name; start with a letter, and use up to %d letters, digits, _, - and .", quote(text), field.MaxName)
}

// checkParams checks that each parameter has a name of its own and a value within its range.
func (r *reader) checkParams(e *Effect, list *entry) {
	if list == nil {
		return
	}
	lines := map[string]int{}
	for i, s := range list.members {
		p, key := &e.Params[i], field.Key(e.Params[i].Name)
		switch {
		case key == "":
		case slices.Contains(field.Inputs, key):
			r.errorf(s.near("name"), "by: %s already means the effect's own %s; give the parameter another name, such as %s_factor", key, key, key)
		case lines[key] != 0:
			r.errorf(s.near("name"), "the name %s is already that of the parameter on line %d; give each its own", quote(p.Name), lines[key])
		default:
			lines[key] = s.node.Line
		}
		if !s.failed && p.Color == nil {
			r.checkParamRange(p, s)
		}
	}
}

func (r *reader) checkParamRange(p *Param, s *entry) {
	value, lo, hi := field.FormatNumber(p.Value), field.FormatNumber(p.Min), field.FormatNumber(p.Max)
	switch {
	case p.Min >= p.Max:
		r.errorf(s.near("min"), "min, %s, must be below max, %s; they are 0 and 1 unless given", lo, hi)
	case !s.hasAny("value"):
		p.Value = min(max(0, p.Min), p.Max)
	case p.Value > p.Max:
		r.badValue(s.find("value"), "%s is above the parameter's max, %s; write max: %s or more", value, hi, value)
	case p.Value < p.Min:
		r.badValue(s.find("value"), "%s is below the parameter's min, %s; write min: %s or less", value, lo, value)
	}
}

func (r *reader) checkCues(e *Effect, list *entry) {
	if list == nil {
		return
	}
	for i, s := range list.members {
		if every := e.Cues[i].Every; every > 0 && every < field.MinCueInterval {
			r.badValue(s.near("every"), "a cue cannot repeat faster than every %v s; write that or more, or 0 to fire once", field.MinCueInterval)
		}
	}
}

// linkTriggers gives all spellings of a trigger the first one. Naming a trigger is what declares it, so a slip
// makes a second one: that earns a warning.
func (r *reader) linkTriggers() {
	slices.SortStableFunc(r.triggers, func(a, b *entry) int { return a.node.Line - b.node.Line })
	names := []string{TriggerStop}
	for _, s := range r.triggers {
		name := s.Get().(string)
		if i := slices.IndexFunc(names, func(n string) bool { return field.Key(n) == field.Key(name) }); i >= 0 {
			s.SetText(names[i])
			continue
		}
		if len(names) == field.MaxTriggers {
			r.badValue(s, "this is one trigger too many: the limit is %d, with stop", field.MaxTriggers)
			return
		}
		if similar := field.Nearest(name, names[1:]); field.IsSlipFor(name, similar) {
			r.warnf(s, "%s is a trigger of its own, which %s does not fire; did you mean %s?", quote(name), quote(similar), similar)
		}
		names = append(names, name)
	}
}

// checkRole reports the keys that a layer with use or field cannot have.
func (r *reader) checkRole(s *entry) {
	for _, m := range s.members {
		role := m.RefusedBy()
		switch {
		case role == nil && m.Kind == field.Block:
			r.checkRole(m)
		case role == nil:
		case role.Key == "use":
			r.errorf(m, "a layer with use takes no %s; change the used file, or change how it plays with drive, with or scale", m.Name)
		default:
			r.errorf(m, "a field is not simulated, so it takes no %s; %s", m.Name, fieldAdvice(s.Name, m.Name))
		}
	}
}

func fieldAdvice(block, key string) string {
	switch {
	case block == "spawn":
		return "field.density says how many particles there are"
	case key == "position" || key == "gravity":
		return "field.velocity and field.sway move the particles"
	case key == "emitter":
		return "field.area bounds it"
	}
	return "remove it, or use a layer with spawn in place of field"
}

// checkUse reports the keys that only a layer with use has.
func (r *reader) checkUse(l *Layer, s *entry) {
	if l.Use != "" || l.Field != nil || s.hasFailed("use") {
		return
	}
	if at := s.find("scale"); at != nil && !at.failed {
		r.errorf(at, "scale here is for a layer with use; the particles' own belongs at animation.scale")
	}
	if at := s.find("with"); at != nil {
		r.errorf(at, "with sets the parameters of a used effect; add use: FILE.yaml, or declare this file's own under params")
	}
}

// checkParent reports a parent that has no particles to emit from.
func (r *reader) checkParent(e *Effect, layer int, at *entry) {
	parent := e.Parent(layer)
	switch {
	case parent < 0:
	case e.Layers[parent].Use != "":
		r.badValue(at, "%s plays another file, so it has no particles of its own; put this layer in that file", quote(e.Layers[parent].Name))
	case e.Layers[parent].Field != nil:
		r.badValue(at, "%s is a field, whose particles are not simulated and have no events; emit from a layer with spawn", quote(e.Layers[parent].Name))
	}
}
