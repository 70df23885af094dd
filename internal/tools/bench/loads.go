package bench

import (
	"embed"
	"strings"

	"github.com/chirashi-fx/chirashi/runtime"
)

//go:embed loads/*.yaml
var loads embed.FS

// Standard returns one of the loads that the speed targets refer to: steady, flow, hit or bounce.
// edits are pairs of old and new text to change in its file.
func Standard(name string, edits ...string) *runtime.Effect {
	text, err := loads.ReadFile("loads/" + name + ".yaml")
	if err != nil {
		panic(err)
	}
	fx, err := runtime.Parse(nil, name, []byte(strings.NewReplacer(edits...).Replace(string(text))))
	if err != nil {
		panic(err)
	}
	return fx
}

// A Target is a load and the most that it may cost, as a ratio to the floor.
type Target struct {
	Name string
	Load Load
	Most float64
}

// Targets returns the project's speed targets.
func Targets() []Target {
	return []Target{
		{"steady, vertex path", Load{Effect: Standard("steady"), Path: runtime.PathVertex, Entities: 1}, 1.4},
		{"steady, Kage path", Load{Effect: Standard("steady"), Path: runtime.PathKage, Entities: 1}, 0.9},
		{"flow", Load{Effect: Standard("flow"), Path: runtime.PathAuto, Entities: 1}, 1.8},
		{"hit, 40 started each tick", Load{Effect: Standard("hit"), Path: runtime.PathAuto, EachTick: 40}, 1.6},
		{"bounce", Load{Effect: Standard("bounce"), Path: runtime.PathAuto, Entities: 1}, 1.6},
	}
}
