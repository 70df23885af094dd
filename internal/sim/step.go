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
	solids   []solid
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

// step advances a stepped layer by one tick. It leaves the findings of all in the main worker.
func (c *workerPool) step(r *run) {
	cores := 1
	if r.Len() >= 2*particlesPerCore {
		cores = min(r.Len()/particlesPerCore, runtime.GOMAXPROCS(0), mostCores)
	}
	workers := c.take(cores)
	lead, helpers := workers[0], workers[1:]
	c.job = r
	c.next.Store(0)
	c.busy.Add(len(helpers))
	for _, w := range helpers {
		go w.help()
	}
	c.work(lead)
	c.busy.Wait()
	for _, w := range helpers {
		lead.spread = lead.spread.union(w.spread)
		lead.contacts, lead.killed = append(lead.contacts, w.contacts...), append(lead.killed, w.killed...)
	}
	if len(helpers) > 0 {
		slices.SortStableFunc(lead.contacts, func(a, b contact) int { return cmp.Compare(a.row, b.row) })
	}
}

func (c *workerPool) work(w *worker) {
	w.spread, w.contacts, w.killed = spread{}, w.contacts[:0], w.killed[:0]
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
	if p != nil {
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
