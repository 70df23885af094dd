package cost

// Package runtime sets these, so that the editor's preview can use what games have no need of. They take a
// *runtime.Effect and a *runtime.World, which this package cannot name.
var (
	// OfLoaded returns the cost of a loaded effect, with all that it uses.
	OfLoaded func(effect any) Cost
	// ThinEssential makes a world's quality and budget hold for essential layers too.
	ThinEssential func(world any)
)
