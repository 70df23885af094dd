// Package runtime plays chirashi's particle effects in an Ebitengine game.
//
//	type Game struct{ world *runtime.World }
//
//	func (g *Game) Update() error              { g.world.Update(); return nil }
//	func (g *Game) Draw(screen *ebiten.Image)  { g.world.Draw(screen, nil) }
//	func (g *Game) Layout(w, h int) (int, int) { return 640, 480 }
//
//	func main() {
//		fire, err := runtime.Load(os.DirFS("assets"), "fire.yaml")
//		if err != nil {
//			log.Fatal(err)
//		}
//		world := runtime.NewWorld(nil)
//		world.Spawn(fire, 320, 400)
//		log.Fatal(ebiten.RunGame(&Game{world}))
//	}
//
// An [Effect] is a loaded file, which any number of entities and worlds can share. A [World] plays
// and draws them, and an [Entity] is one effect at play.
//
//   - To follow a character: [Entity.MoveTo], [Entity.SetRotation], [Entity.SetFlip].
//   - To drive an effect: [Entity.SetParam], [Entity.SetColorParam], [Entity.Trigger], [World.Cues].
//   - To end an effect: [Entity.Stop], [Entity.Kill], [World.Finished].
//   - To react to particles: [World.Events], [Entity.SetTarget].
//   - To put them in a game's world: [World.SetFixedColliders], [World.SetColliders], [World.SetWind], [World.SetForces], [Entity.SetSize].
//   - To make particles from the game's data: [Entity.EmitWith], [Entity.SetMask].
//   - To draw with a camera, or in parts: [DrawOptions], [Entity.SetGroup].
//   - To spend less: [World.SetQuality], [World.SetBudget], [World.Stats].
//   - To repeat a run: [Options.Seed], [Entity.SetSeed], [Entity.Seek].
//   - To reload a file: [World.Replace].
//
// Units are pixels, seconds and radians, with Y down. The simulation runs in ticks of 1/60 s
// whatever the game's own rate, and drawing interpolates between them.
//
// A World is for one goroutine at a time. A number that is NaN or infinite is ignored wherever it is given.
package runtime
