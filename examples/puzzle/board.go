package main

import (
	"math/rand/v2"
	"slices"
)

// The board's units are cells and ticks. Rows count up from the floor.
const (
	columns = 7
	rows    = 9
	kinds   = 5

	gravity    = 0.012
	maxFall    = 0.32
	thrust     = 0.0042
	ignition   = 16 // ticks for which a rocket only rumbles
	slideSpeed = 0.16
)

type cell struct{ column, row int }

type block struct {
	kind int
	x, y float64 // where it shows, on its way to its cell
	fall float64
}

// rocket is a stack of blocks that has left its column.
type rocket struct {
	column int
	y      float64 // of its lowest block
	speed  float64
	age    int
	kinds  []int
}

// listener is told what happens on the board.
type listener interface {
	landed(b block)
	cleared(b block)
	launched(r *rocket)
	orbited(b block)
	spent(r *rocket)
}

type board struct {
	stacks   [columns][]block
	rockets  []*rocket
	random   *rand.Rand
	tell     listener
	ticks    int
	nextDrop int
	started  bool // by the first swap
	lost     bool
}

// opening lists each column from the floor up. Swapping the last two of the second row makes a line.
var opening = [columns][]int{{0, 3, 1}, {1, 4, 0, 2}, {4, 1, 3, 0, 1}, {3, 2, 0, 4, 3}, {1, 2, 4, 1, 0}, {0, 3, 1, 4}, {4, 2, 0}}

func newBoard(random *rand.Rand, tell listener) *board {
	b := &board{random: random, tell: tell, nextDrop: 90}
	for c, stack := range opening {
		for row, kind := range stack {
			b.stacks[c] = append(b.stacks[c], block{kind: kind, x: float64(c), y: float64(row)})
		}
	}
	return b
}

func (b *board) update() {
	if !b.started {
		return
	}
	b.ticks++
	b.settle()
	b.fly()
	if b.lost {
		b.crumble()
		return
	}
	b.launch(b.matches())
	if b.ticks >= b.nextDrop {
		b.drop()
	}
}

func (b *board) settle() {
	for c := range b.stacks {
		for row := range b.stacks[c] {
			k, floor := &b.stacks[c][row], float64(row)
			k.x = approach(k.x, float64(c))
			if k.fall == 0 {
				k.y = approach(k.y, floor)
				continue
			}
			k.fall = min(k.fall+gravity, maxFall)
			k.y -= k.fall
			if k.y <= floor {
				k.y, k.fall = floor, 0
				b.tell.landed(*k)
			}
		}
	}
}

func approach(from, to float64) float64 { return min(max(to, from-slideSpeed), from+slideSpeed) }

func (b *board) fly() {
	b.rockets = slices.DeleteFunc(b.rockets, func(r *rocket) bool {
		r.age++
		if r.age > ignition {
			r.speed += thrust
			r.y += r.speed
		}
		for top := len(r.kinds) - 1; top >= 0 && r.y+float64(top) >= rows; top-- {
			b.tell.orbited(block{kind: r.kinds[top], x: float64(r.column), y: rows})
			r.kinds = r.kinds[:top]
		}
		if len(r.kinds) == 0 {
			b.tell.spent(r)
		}
		return len(r.kinds) == 0
	})
}

// drop comes sooner as the game goes on, and at once while the board is nearly bare.
func (b *board) drop() {
	b.nextDrop = b.ticks + max(18, 75-b.ticks/180)
	if b.count() < 3*columns {
		b.nextDrop = b.ticks + 8
	}
	// The lower of two columns, so that heaps even out.
	c, other := b.random.IntN(columns), b.random.IntN(columns)
	if len(b.stacks[other]) < len(b.stacks[c]) {
		c = other
	}
	switch {
	case slices.ContainsFunc(b.rockets, func(r *rocket) bool { return r.column == c }):
	case len(b.stacks[c]) == rows:
		b.lost = true
	default:
		b.stacks[c] = append(b.stacks[c], block{kind: b.unmatchedKind(cell{c, len(b.stacks[c])}), x: float64(c), y: rows, fall: 0.1})
	}
}

// unmatchedKind leaves the making of lines to the player.
func (b *board) unmatchedKind(at cell) int {
	kind := b.random.IntN(kinds)
	for b.linesUp(at, kind) {
		kind = (kind + 1) % kinds
	}
	return kind
}

func (b *board) count() (n int) {
	for _, stack := range b.stacks {
		n += len(stack)
	}
	return n
}

// crumble breaks up a lost board, a block at a time.
func (b *board) crumble() {
	if stack := &b.stacks[b.ticks%columns]; len(*stack) > 0 {
		b.tell.cleared((*stack)[len(*stack)-1])
		*stack = (*stack)[:len(*stack)-1]
	}
}

// resting returns the block that is at rest in a cell, or nil.
func (b *board) resting(at cell) *block {
	if at.column < 0 || at.column >= columns || at.row < 0 || at.row >= len(b.stacks[at.column]) {
		return nil
	}
	if k := &b.stacks[at.column][at.row]; k.x == float64(at.column) && k.y == float64(at.row) {
		return k
	}
	return nil
}

// linesUp reports whether a block of a kind would be one of three in a line.
func (b *board) linesUp(at cell, kind int) bool {
	run := func(dc, dr int) (n int) {
		for {
			if k := b.resting(cell{at.column + (n+1)*dc, at.row + (n+1)*dr}); k == nil || k.kind != kind {
				return n
			}
			n++
		}
	}
	return run(-1, 0)+run(1, 0) >= 2 || run(0, -1)+run(0, 1) >= 2
}

func (b *board) matches() (matched [columns][rows]bool) {
	for c, stack := range b.stacks {
		for row, k := range stack {
			matched[c][row] = b.resting(cell{c, row}) != nil && b.linesUp(cell{c, row}, k.kind)
		}
	}
	return matched
}

// launch clears the matched blocks, and sends up all that were above them.
func (b *board) launch(matched [columns][rows]bool) {
	for c, stack := range b.stacks {
		lowest := slices.Index(matched[c][:], true)
		if lowest < 0 {
			continue
		}
		r := &rocket{column: c}
		for row := lowest; row < len(stack); row++ {
			if matched[c][row] || stack[row].fall > 0 {
				b.tell.cleared(stack[row])
				continue
			}
			if len(r.kinds) == 0 {
				r.y = float64(row)
			}
			r.kinds = append(r.kinds, stack[row].kind)
		}
		b.stacks[c] = stack[:lowest]
		if len(r.kinds) > 0 {
			b.rockets = append(b.rockets, r)
			b.tell.launched(r)
		}
	}
}

// swap exchanges two neighbours that are at rest, and reports whether it could.
func (b *board) swap(p, q cell) bool {
	one, other := b.resting(p), b.resting(q)
	dc, dr := p.column-q.column, p.row-q.row
	if b.lost || one == nil || other == nil || dc*dc+dr*dr != 1 {
		return false
	}
	*one, *other = *other, *one
	b.started = true
	return true
}

// hint returns the lowest swap that makes a line.
func (b *board) hint() (p, q cell, ok bool) {
	for i := range 2 * rows * columns {
		p = cell{i / 2 % columns, i / 2 / columns}
		q = cell{p.column + i%2, p.row + 1 - i%2}
		if one, other := b.resting(p), b.resting(q); one != nil && other != nil {
			one.kind, other.kind = other.kind, one.kind
			ok = b.linesUp(p, one.kind) || b.linesUp(q, other.kind)
			one.kind, other.kind = other.kind, one.kind
		}
		if ok {
			break
		}
	}
	return p, q, ok
}
