package mesh

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/sim"
	"github.com/chirashi-fx/chirashi/internal/sim/kernel"
)

// A jag makes lightning of a beam.
type jag struct {
	amount, length float32
	rate           float64
	forks          int
}

// seed returns that of the shape which a particle has at its age.
func (j *jag) seed(p *band) uint32 {
	const spread = 0x9e3779b9
	return p.Seed + 1 + uint32(int64(p.age*j.rate+sim.FrameSlack))*spread
}

// longestFork also bounds how far a fork can get from the trunk.
func (j *jag) longestFork() float32 { return max(5*j.length, 5*j.amount) }

// reach bounds the distance of a corner from the straight line.
func (j *jag) reach() float32 {
	if j.forks == 0 {
		return j.amount
	}
	return 2*j.amount + j.longestFork()
}

// appendCorners appends a line from the origin along X, with both its ends. Corners are counted from
// the origin, so those that are there stay in place while the far end moves.
func (j *jag) appendCorners(out []geom.Vec, seed uint32, length float32, loose bool) []geom.Vec {
	out = append(out, geom.Vec{})
	if j.amount == 0 {
		return append(out, geom.Vec{X: length})
	}
	spacing := max(min(j.length, length/2), length/field.MaxCorners)
	amount := j.amount * min(spacing/j.length, 1)
	// Each corner zigzags, no steeper than lightning does. The rest of the amount is a slower wander.
	zigzag := min(0.55*amount, 0.42*spacing)
	wander := amount - zigzag
	stride := max(2.7*spacing, 2.5*wander)
	side, y := sign(sim.Noise(seed, 0)-0.5), float32(0)
	for i := uint32(1); ; i++ {
		x := (float32(i) + 0.7*(sim.Noise(seed, 4*i)-0.5)) * spacing
		if x > length-0.3*spacing || i > field.MaxCorners {
			break
		}
		if sim.Noise(seed, 4*i+1) < 0.8 {
			side = -side
		}
		held := x
		if !loose {
			held = min(x, length-x)
		}
		y = side*zigzag*(0.2+0.8*sim.Noise(seed, 4*i+2)) + wander*min(held/stride, 1)*meander(seed, x/stride)
		out = append(out, geom.Vec{X: x, Y: y})
	}
	if !loose {
		y = 0
	}
	return append(out, geom.Vec{X: length, Y: y * 0.5})
}

// meander goes in straight lines between random heights from -1 to 1, one at each whole number.
func meander(seed uint32, x float32) float32 {
	height := func(i uint32) float32 {
		h := 2*sim.Noise(seed, 4*i+3) - 1
		return h * (2 - geom.Abs(h))
	}
	i := uint32(x)
	return height(i) + (height(i+1)-height(i))*(x-float32(i))
}

func sign(x float32) float32 { return float32(math.Copysign(1, float64(x))) }

// fork returns a branch that leaves a corner of the trunk, outward and onward. Its corners go in room.
func (j *jag) fork(trunk *branch, seed uint32, index int, room *[]geom.Vec) (fork branch, shows bool) {
	const thinner = 0.55
	seed = (seed+uint32(index)+1)*0x85ebca6b + 1
	inner := trunk.corners[1 : len(trunk.corners)-1]
	if len(inner) == 0 {
		return fork, false
	}
	// Each fork has its own stretch of the trunk, and none is at the very end.
	root := inner[int(0.85*(float32(index)+sim.Noise(seed, 1))/float32(j.forks)*float32(len(inner)))]
	if root.X <= trunk.from || root.X >= trunk.to {
		return fork, false
	}
	whole := trunk.corners[len(trunk.corners)-1].X
	length := min(0.4*whole, j.longestFork(), whole-root.X) * (0.45 + 0.55*sim.Noise(seed, 2))
	heading := kernel.Direction(sign(root.Y) * (0.35 + 0.5*sim.Noise(seed, 3)))
	root.Y += trunk.swing.at(root.X)
	finer := jag{amount: 0.6 * j.amount, length: max(0.7*j.length, length/(field.MaxCorners/field.MaxForks))}
	*room = finer.appendCorners((*room)[:0], seed+1, length, true)
	return branch{
		toSurface: trunk.toSurface.After(geom.Affine{Linear: geom.Mat{X: heading, Y: heading.Turned()}, Shift: root}),
		corners:   *room, to: min(length, trunk.to-root.X), step: length, fork: true,
		half: thinner * trunk.halfAt((root.X-trunk.from)/(trunk.to-trunk.from)),
	}, true
}
