package main

import (
	"embed"
	"io/fs"
	"log"
	"slices"

	"github.com/chirashi-fx/chirashi/runtime"
	"github.com/chirashi-fx/chirashi/runtime/live"
)

//go:embed effects
var embedded embed.FS

// Draw groups: the game draws its own things between them.
const (
	groupSky = iota
	groupBehindBlocks
	groupOverBlocks
	groupHUD // does not shake
)

// effects turns what happens on the board into particles.
type effects struct {
	world    *runtime.World
	library  *live.Library
	sky      runtime.Entity
	exhausts map[*rocket]runtime.Entity
	coins    []runtime.Entity
	shake    float64 // in pixels
}

func loadEffects(files fs.FS, seed uint64) (*effects, error) {
	library, err := live.Load(files, ".")
	if err != nil {
		return nil, err
	}
	if _, err := library.Lookup("sky"); err != nil { // -effects may name some other folder
		return nil, err
	}
	e := &effects{
		world:    runtime.NewWorld(&runtime.Options{Seed: seed}),
		library:  library,
		exhausts: map[*rocket]runtime.Entity{},
	}
	for _, name := range library.Names() {
		e.world.Prepare(library.Effect(name)) // now, and not in the middle of a move
	}
	e.world.SetColliders( // shards bounce about inside the well
		runtime.Segment(wellLeft, wellBottom, wellRight, wellBottom),
		runtime.Segment(wellLeft, wellTop, wellLeft, wellBottom),
		runtime.Segment(wellRight, wellTop, wellRight, wellBottom),
	)
	e.sky = e.play("sky", groupSky, stageWidth/2, stageHeight/2)
	return e, nil
}

func (e *effects) play(name string, group int, x, y float64) runtime.Entity {
	entity := e.world.Spawn(e.library.Effect(name), x, y)
	entity.SetGroup(group)
	return entity
}

func (e *effects) landed(b block) {
	x, y := centre(b.x, b.y-0.5)
	e.play("dust", groupOverBlocks, x, y)
}

// cleared plays one white effect in the colour of whichever block broke.
func (e *effects) cleared(b block) {
	x, y := centre(b.x, b.y)
	e.play("shatter", groupOverBlocks, x, y).SetTint(tints[b.kind])
	e.shake = min(e.shake+2.5, 9)
}

func (e *effects) launched(r *rocket) {
	x, y := r.nozzle()
	e.exhausts[r] = e.play("exhaust", groupBehindBlocks, x, y)
}

// spent stops the exhaust and forgets it. The world frees the entity when its last smoke is gone.
func (e *effects) spent(r *rocket) {
	e.exhausts[r].Stop()
	delete(e.exhausts, r)
}

func (e *effects) orbited(b block) {
	x, y := centre(b.x, b.y)
	e.play("orbit", groupOverBlocks, x, y).SetTint(tints[b.kind])
	e.coins = append(e.coins, e.play("coin", groupHUD, x, y))
}

// update steers the coins to the score, wherever that is now, and returns how many have arrived.
func (e *effects) update(scoreX, scoreY float64) (arrived int) {
	for r, exhaust := range e.exhausts {
		exhaust.MoveTo(r.nozzle())
		e.shake = max(e.shake, 1.2)
	}
	e.coins = slices.DeleteFunc(e.coins, runtime.Entity.Finished)
	for _, coin := range e.coins {
		coin.SetTarget(scoreX, scoreY)
	}
	e.shake *= 0.88

	for _, reload := range e.library.Update(e.world) { // nothing, unless the files are on disk
		log.Print(reload)
	}
	e.world.Update()
	for _, event := range e.world.Events() {
		if event.Layer == "coin" { // coin.yaml asks to be told of its death
			arrived++
			e.play("glint", groupHUD, event.X, event.Y)
		}
	}
	return arrived
}

func (r *rocket) nozzle() (x, y float64) { return centre(float64(r.column), r.y-0.5) }
