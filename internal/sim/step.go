package sim

import (
	"cmp"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
)

const (
	// particlesPerCore is the least work that pays for waking another core.
	particlesPerCore = 8192
	mostCores        = 8
)

// A worker holds what one core needs to step particles.
type worker struct {
	batch   Batch
	field   *kernel.Field
	strides *kernel.Strides
	// launched has the velocities of the batch's bodies before their step.
	launched [BatchSize]geom.Vec
	flight   flight
	// nearby is the batch's view at a slightly different moment.
	nearby View
	// These gather over all the batches of one layer's step.
	spread   spread
	contacts []contact
	killed   []int32
	// help is made once, since starting a goroutine on a new closure would allocate.
	help func()
}

// A workerPool shares a layer's batches among cores. A particle's step depends on no other particle, so
// the result is the same however they are shared.
type workerPool struct {
	all  []*worker
	job  *run
	next atomic.Int32
	busy sync.WaitGroup
}

// main returns the worker of the calling goroutine.
func (c *workerPool) main() *worker { return c.take(1)[0] }

func (c *workerPool) take(n int) []*worker {
	for len(c.all) < n {
		w := &worker{field: new(kernel.Field), strides: new(kernel.Strides)}
		w.help = func() {
			c.work(w)
			c.busy.Done()
		}
		c.all = append(c.all, w)
	}
	return c.all[:n]
}

// step advances a stepped layer by one tick, and returns its collisions and the rows that were killed.
func (r *run) step() (contacts []contact, killed []int32) {
	frame, toLayer := r.ToWorld.Linear, r.toLayer
	if p := r.Layer.physics; p != nil {
		r.avoidFlatFrame()
		if p.collision != nil {
			r.prepareCollisions()
		}
	}
	r.world.workers.step(r)
	r.state.frame, r.ToWorld.Linear, r.toLayer = r.ToWorld.Linear, frame, toLayer
	found, e := r.world.workers.main(), &r.state.extent
	e.lastSpread, e.spread = e.spread, found.spread
	return found.contacts, found.killed
}

// avoidFlatFrame has local bodies step as under their last scale while the entity's is 0 on an axis.
// Nothing of the world can be stored in a flat space, so they would lose all that its forces had done.
func (r *run) avoidFlatFrame() {
	if !r.Layer.local || r.toLayer != (geom.Mat{}) {
		return
	}
	if r.firstNewborn == 0 || r.state.frame.Inverse() == (geom.Mat{}) {
		r.state.frame = rotation(wrapAngle(r.place.angle))
	}
	r.ToWorld.Linear, r.toLayer = r.state.frame, r.state.frame.Inverse()
}

// step shares out one tick of a layer. It leaves the findings of all in the main worker.
func (c *workerPool) step(r *run) {
	if r.Len() < 2*particlesPerCore {
		c.main().stepAlone(r)
		return
	}
	workers := c.take(min(r.Len()/particlesPerCore, runtime.GOMAXPROCS(0), mostCores))
	main, helpers := workers[0], workers[1:]
	c.job = r
	c.next.Store(0)
	c.busy.Add(len(helpers))
	for _, w := range helpers {
		go w.help()
	}
	c.work(main)
	c.busy.Wait()
	for _, w := range helpers {
		main.spread = main.spread.union(w.spread)
		main.contacts, main.killed = append(main.contacts, w.contacts...), append(main.killed, w.killed...)
	}
	if len(helpers) > 0 {
		slices.SortStableFunc(main.contacts, func(a, b contact) int { return cmp.Compare(a.row, b.row) })
	}
}

func (w *worker) forgetFindings() {
	w.spread, w.contacts, w.killed = spread{}, w.contacts[:0], w.killed[:0]
}

// stepAlone spares a small layer the atomic operations, each of which waits for all earlier writes.
func (w *worker) stepAlone(r *run) {
	w.forgetFindings()
	for first := 0; first < r.Len(); first += BatchSize {
		w.batch.Load(&r.View, first)
		w.stepBatch(r)
	}
}

func (c *workerPool) work(w *worker) {
	w.forgetFindings()
	for {
		first := int(c.next.Add(BatchSize)) - BatchSize
		if first >= c.job.Len() {
			return
		}
		w.batch.Load(&c.job.View, first)
		w.stepBatch(c.job)
	}
}

func (w *worker) stepBatch(r *run) {
	p := r.Layer.physics
	if r.state.pool.has&hasBodies != 0 {
		w.stepBodies(r)
	}
	if r.Layer.flow != nil {
		w.batch.Place()
		w.stepFlow(r)
	}
	if p != nil && p.collision != nil {
		w.batch.Place()
		w.collide(r)
	}
	if p != nil && p.attract != nil && p.attract.killRadius > 0 {
		w.killArrivals(r)
	}
	if r.Layer.Look.Aligned {
		w.stepHeadings(r)
	}
}
