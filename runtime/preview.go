package runtime

import "github.com/chirashi-fx/chirashi/internal/cost"

func init() {
	cost.OfLoaded = func(effect any) cost.Cost { return effect.(*Effect).loaded().Cost }
	cost.ThinEssential = func(world any) { world.(*World).state().ThinEssential = true }
}
