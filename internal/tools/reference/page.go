package reference

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/chirashi-fx/chirashi/internal/cost"
	"github.com/chirashi-fx/chirashi/internal/field"
)

//go:embed format*.md
var pages embed.FS

// Pages returns the pages of the format's manual, by their names under docs/.
func Pages() map[string]string {
	generators := map[string]func(string) string{
		"effect": func(string) string { return table(field.Effect.Fields, "layers", "params", "cues", "drive", "pixel") },
		"layer":  func(string) string { return table(field.Layer.Fields, layerBlocks...) },
		"fields": func(path string) string { return table(fieldsAt(path), "position", "flow", "material") },
		"parts":  func(path string) string { return table(partsToList(lookUp(path)), "variation") },
		"role":   roleKeys, "switches": switches, "limits": limitsTable, "steps": stepRows,
	}
	made := map[string]string{}
	names, _ := fs.Glob(pages, "*")
	for _, name := range names {
		text, _ := pages.ReadFile(name)
		made[name] = "<!-- Generated from internal/tools/reference/" + name + " and internal/field by `go generate ./internal/tools/reference`. -->\n\n" +
			expand(string(text), generators)
	}
	return made
}

// roleKeys lists the keys that a layer takes when it has the given one.
func roleKeys(key string) string {
	i := slices.IndexFunc(field.Roles, func(role *field.Role) bool { return role.Key == key })
	return "`" + strings.Join(field.Roles[i].Takes, "`, `") + "`."
}

func switches(string) string {
	var names []string
	field.Effect.Walk(func(_ string, f *field.Field) {
		if f.Switch && !slices.Contains(names, f.Name) {
			names = append(names, f.Name)
		}
	})
	return "`" + strings.Join(names, "`, `") + "`"
}

func stepRows(string) string {
	var b strings.Builder
	for _, weight := range cost.Weights {
		fmt.Fprintf(&b, "| %s | %v |\n", weight.What, weight.Steps)
	}
	return b.String()
}

// partsToList returns the keys of a value type, without the unit and limits of the one field that they came from.
func partsToList(f *field.Field) []*field.Field {
	var general func(part *field.Field) *field.Field
	general = func(part *field.Field) *field.Field {
		p := *part
		p.When, p.Legacy, p.Fields = nil, false, nil
		if p.Tolerance > 0 || f.Kind == field.Channel && p.Valid == f.Valid {
			p.Valid = field.Interval{Min: -field.MaxNumber}
		}
		if p.Element != nil {
			p.Element = general(p.Element)
		}
		for _, child := range part.Fields {
			p.Fields = append(p.Fields, general(child))
		}
		return &p
	}
	var parts []*field.Field
	for _, part := range f.Parts {
		parts = append(parts, general(part))
	}
	return parts
}

// table lists fields and all below them, except below those named in elsewhere.
func table(fields []*field.Field, elsewhere ...string) string {
	var b strings.Builder
	b.WriteString("| Field | Type | Default | Meaning |\n|---|---|---|---|\n")
	var rows func(prefix string, fields []*field.Field)
	rows = func(prefix string, fields []*field.Field) {
		for _, f := range fields {
			fmt.Fprintf(&b, "| `%s%s` | %s | %s | %s |\n", prefix, f.Name, typeCell(f), defaultCell(f), meaningCell(f))
			switch {
			case slices.Contains(elsewhere, f.Name):
			case f.Kind == field.Block:
				rows(prefix+f.Name+".", f.Fields)
			case f.Kind == field.List && f.Element.Kind == field.Block:
				rows(prefix+f.Name+"[].", f.Element.Fields)
			}
		}
	}
	rows("", fields)
	return b.String()
}

func typeCell(f *field.Field) string {
	kind := kindNames[f.Kind]
	names := "`" + strings.Join(f.Choices, "`, `") + "`"
	switch {
	case f.Kind == field.Choice:
		return names
	case f.Kind == field.Flags:
		return "list of " + names
	case f.Kind == field.Shader:
		return names + " or a path"
	case f.Kind == field.List && f.Element.Kind != field.Block:
		kind += " of " + kindNames[f.Element.Kind] + "s"
	}
	return strings.Join(slices.DeleteFunc([]string{kind, string(f.Unit), limitsOf(f)}, func(s string) bool { return s == "" }), ", ")
}

func defaultCell(f *field.Field) string {
	zero := ""
	switch {
	case f.Required:
		return "required"
	case f.ZeroIsDefault:
		return defaultOf(f) + ", also for 0"
	case isNumeric(f) || f.Kind == field.Point:
		zero = "0"
	case f.Kind == field.Bool:
		zero = "false"
	case f.Kind == field.Easing:
		zero = "Linear"
	}
	return cmp.Or(defaultOf(f), zero)
}

func meaningCell(f *field.Field) string {
	meaning := f.Help
	if f.Acts != "" {
		meaning += " Acts " + string(f.Acts) + "."
	}
	obvious := []string{"enabled is true", "there is no " + field.Or(f.Excludes)}
	if f.When != nil && !slices.Contains(obvious, f.When.Text) {
		meaning += " Applies when " + f.When.Text + "."
	}
	if f.Excludes != nil {
		meaning += " Not with " + field.Or(f.Excludes) + "."
	}
	return meaning
}

func limitsTable(string) string {
	var b strings.Builder
	b.WriteString("| What | Limit |\n|---|---|\n")
	for _, limit := range []struct {
		what string
		most float64
	}{
		{"Bytes in a file, also with its aliases expanded", field.MaxFileSize},
		{"Layers", field.MaxLayers},
		{"`max_particles` of a layer", field.MaxLayerParticles},
		{"`max_particles` of all layers together", field.MaxEffectParticles},
		{"Trail points: `max_points`, times `max_particles` in `particle` mode, over all layers", field.MaxTrailPoints},
		{"Keys or steps in a curve, and colours in a gradient's palette", field.MaxKeys},
		{"Bursts in a layer", field.MaxBursts},
		{"Points in a polyline", field.MaxPolylinePoints},
		{"`curve_steps`", field.MaxCurveSteps},
		{"Straight pieces that all quadratic polylines make", field.MaxCurvePieces},
		{"Seconds of lifetime", field.MaxLifetime},
		{"Seconds of prewarm", field.MaxPrewarm},
		{"Pixels on a side of an image or mask", field.MaxImageSide},
		{"Pixels of all images, masks, noise and palettes", field.MaxPixels},
		{"Files that an effect needs", field.MaxFiles},
		{"Bytes of those files", field.MaxFileBytes},
		{"Bytes of its images as textures", field.MaxTextureBytes},
		{"Steps of work in one frame", field.MaxFrameWork},
		{"Steps of work in the prewarm", field.MaxPrewarmWork},
		{"Files below the first, through `use`", field.MaxNesting},
		{"Copies of used effects at once", field.MaxCopies},
		{"Parameters", field.MaxParams},
		{"Triggers in a file, with `stop`", field.MaxTriggers},
		{"Cues", field.MaxCues},
		{"Characters in the name of one of those", field.MaxName},
		{"`depth`, either side of 0", field.MaxDepth},
		{"Corners of a beam, past which they grow longer", field.MaxCorners},
		{"Forks of a beam", field.MaxForks},
		{"Characters of `image.path`", field.MaxPathLength},
		{"Colours of `render.pixel`", field.MaxPalette},
		{"`rate`, `per_distance` and `count`", field.MaxBirths},
		{"Other whole numbers", field.MaxInteger},
		{"Other numbers, either side of 0 (less for factors such as `scale` and `vary`)", field.MaxNumber},
	} {
		fmt.Fprintf(&b, "| %s | %s |\n", limit.what, grouped(limit.most))
	}
	return b.String()
}

// grouped writes a whole number with commas between its thousands.
func grouped(x float64) string {
	digits := field.FormatNumber(x)
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}
