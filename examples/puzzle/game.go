package main

import (
	"io/fs"
	"math"
	"math/rand/v2"
)

// The stage is scaled to fit the window.
const (
	stageWidth, stageHeight = 480, 760

	cellSize   = 56
	wellLeft   = (stageWidth - columns*cellSize) / 2
	wellRight  = wellLeft + columns*cellSize
	wellTop    = 176
	wellBottom = wellTop + rows*cellSize
)

const coinValue = 10

var qualities = []struct {
	name   string
	factor float64
}{{"high", 1}, {"medium", 0.5}, {"low", 0.2}}

// game is everything but input and drawing, so it runs with no display.
type game struct {
	board   *board
	effects *effects
	random  *rand.Rand
	demo    bool

	ticks, idle int
	score, best int
	pulse       float64 // of the score, as a coin arrives
	quality     int

	held     cell // the block that is chosen
	holding  bool
	dragging bool
}

func newGame(files fs.FS, seed uint64) (*game, error) {
	effects, err := loadEffects(files, seed)
	if err != nil {
		return nil, err
	}
	g := &game{effects: effects, random: rand.New(rand.NewPCG(seed, 0))}
	g.board = newBoard(g.random, effects)
	return g, nil
}

func (g *game) update() {
	g.ticks++
	g.idle++
	if g.demo && g.ticks%50 == 0 {
		g.playItself()
	}
	g.board.update()
	g.holding = g.holding && g.held.row < len(g.board.stacks[g.held.column])
	g.pulse *= 0.85
	coins := g.effects.update(g.scorePlace())
	if coins > 0 {
		g.score += coins * coinValue
		g.best, g.pulse = max(g.best, g.score), 1
	}
}

// scorePlace is where the score's coin is. It drifts, as a satellite would.
func (g *game) scorePlace() (x, y float64) {
	t := float64(g.ticks) / 60
	return stageWidth/2 - 44 + 110*math.Sin(t*0.5), 48 + 7*math.Sin(t*1.3)
}

func (g *game) lowerQuality() {
	g.quality = (g.quality + 1) % len(qualities)
	g.effects.world.SetQuality(qualities[g.quality].factor)
}

// over reports that a lost game has played out, to its last coin.
func (g *game) over() bool {
	return g.board.lost && g.board.count() == 0 && len(g.board.rockets) == 0 && len(g.effects.coins) == 0
}

// press chooses a block, or swaps the chosen one with its neighbour.
func (g *game) press(x, y float64) {
	at := cellAt(x, y)
	if g.over() {
		g.board, g.score, g.idle = newBoard(g.random, g.effects), 0, 0
	} else {
		g.choose(at)
	}
	g.dragging = g.holding
}

func (g *game) choose(at cell) {
	swapped := g.holding && g.board.swap(g.held, at)
	if swapped {
		g.holding, g.idle = false, 0
	} else {
		g.held, g.holding = at, g.board.resting(at) != nil
	}
}

// drag swaps the chosen block with the neighbour that the pointer has moved toward.
func (g *game) drag(x, y float64) {
	at, to := cellAt(x, y), g.held
	if !g.holding || !g.dragging || at == to {
		return
	}
	if fromX, fromY := centre(float64(to.column), float64(to.row)); math.Abs(x-fromX) > math.Abs(y-fromY) {
		to.column += int(math.Copysign(1, x-fromX))
	} else {
		to.row -= int(math.Copysign(1, y-fromY))
	}
	swapped := g.board.swap(g.held, to)
	if swapped {
		g.holding, g.idle = false, 0
	}
}

func (g *game) playItself() {
	p, q, ok := g.board.hint()
	if !ok {
		p = cell{g.random.IntN(columns), g.random.IntN(3)}
		q = cell{p.column + 1, p.row}
	}
	g.holding = false
	g.press(centre(float64(p.column), float64(p.row)))
	g.drag(centre(float64(q.column), float64(q.row)))
}

// centre returns where a place on the board is on the stage.
func centre(column, row float64) (x, y float64) {
	return wellLeft + (column+0.5)*cellSize, wellBottom - (row+0.5)*cellSize
}

func cellAt(x, y float64) cell {
	return cell{int(math.Floor((x - wellLeft) / cellSize)), int(math.Floor((wellBottom - y) / cellSize))}
}
