package render

import (
	"cmp"
	"slices"
	"sort"

	"github.com/chirashi-fx/chirashi/internal/sim"
)

// A job is the items of one effect at one depth, for some of its entities.
type job struct {
	fx    *effect
	depth int
	// group is the entities' own, without the depth.
	group int
	// serial orders the jobs of one group. It is 0 for an afterimage that has outlived its entities.
	serial  uint64
	members []sim.ID
	// alone is the entity that is drawn apart from the world, if any.
	alone   sim.ID
	history *history

	// These are set while the job's run is drawn.
	tiles []tile
	light *buffer
}

func (j *job) order(k *job) int {
	return cmp.Or(cmp.Compare(j.group+j.depth, k.group+k.depth), cmp.Compare(j.serial, k.serial))
}

// plan lists a frame's jobs from back to front. It visits only the groups that are asked for.
func (p *Painter) plan(f *Frame) []job {
	p.jobs = p.jobs[:0]
	switch {
	case f.Entity != sim.ID{}:
		p.planEntity(f.Entity)
	case f.Groups == nil:
		for _, list := range f.World.DrawLists {
			for _, depth := range p.effects[list.Effect].depths {
				p.planList(list, depth)
			}
		}
	default:
		p.planGroups(f.Groups)
	}
	p.sortJobs()
	if len(p.histories) > 0 {
		p.planAfterimages(f)
		p.sortJobs()
	}
	return p.jobs
}

// sortJobs also drops the repeats that come from naming a group twice.
func (p *Painter) sortJobs() {
	slices.SortStableFunc(p.jobs, func(a, b job) int { return a.order(&b) })
	p.jobs = slices.CompactFunc(p.jobs, func(a, b job) bool { return a.serial != 0 && a.order(&b) == 0 })
}

func (p *Painter) planGroups(groups []int) {
	for _, group := range groups {
		for _, depth := range p.depths {
			for _, list := range p.world.DrawListsIn(group - depth) {
				p.planList(list, depth)
			}
		}
	}
}

func (p *Painter) planList(list *sim.DrawList, depth int) {
	if fx := p.effects[list.Effect]; len(list.Members) > 0 && slices.Contains(fx.depths, depth) {
		p.jobs = append(p.jobs, job{fx: fx, depth: depth, group: list.Group, serial: list.Serial, members: list.Members})
	}
}

// planEntity plans an entity and the copies of other effects that it plays, in the order that they
// have among the world's draw lists.
func (p *Painter) planEntity(id sim.ID) {
	if !p.world.Alive(id) {
		return
	}
	e, _ := p.world.Entity(id)
	p.members = e.AppendCopies(append(p.members[:0], id))
	slices.SortStableFunc(p.members, func(a, b sim.ID) int { return cmp.Compare(p.world.DrawListOf(a).Serial, p.world.DrawListOf(b).Serial) })
	for rest := p.members; len(rest) > 0; {
		list, n := p.world.DrawListOf(rest[0]), 1
		for n < len(rest) && p.world.DrawListOf(rest[n]) == list {
			n++
		}
		fx := p.effects[list.Effect]
		for _, depth := range fx.depths {
			p.jobs = append(p.jobs, job{fx: fx, depth: depth, group: list.Group, serial: list.Serial, members: rest[:n], alone: id})
		}
		rest = rest[n:]
	}
}

// planAfterimages gives each of the frame's afterimages to its job. One that no job takes, because
// its entities have gone or have joined others, fades in a job of its own.
func (p *Painter) planAfterimages(f *Frame) {
	planned := len(p.jobs)
	for _, h := range p.histories {
		if h.view != p.viewKey || h.alone != f.Entity {
			continue
		}
		wanted := job{fx: h.fx, depth: h.depth, group: h.group, alone: h.alone, history: h}
		// An afterimage follows its entity from group to group, as a game that sorts by Y needs.
		if e, ok := p.world.Entity(h.owner); ok {
			wanted.group = e.Group()
		}
		if f.Entity == (sim.ID{}) && f.Groups != nil && !slices.Contains(f.Groups, wanted.group+h.depth) {
			continue
		}
		if j := find(p.jobs[:planned], &wanted); j != nil && j.history == nil {
			j.history = h
		} else {
			p.jobs = append(p.jobs, wanted)
		}
	}
}

// find returns the job, among sorted ones, with the effect, group and depth of one that has no serial.
func find(jobs []job, like *job) *job {
	first := sort.Search(len(jobs), func(i int) bool { return jobs[i].order(like) >= 0 })
	for i := first; i < len(jobs) && jobs[i].group+jobs[i].depth == like.group+like.depth; i++ {
		if jobs[i].fx == like.fx && jobs[i].depth == like.depth {
			return &jobs[i]
		}
	}
	return nil
}
