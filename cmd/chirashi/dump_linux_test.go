package main

import (
	"os"
	"os/exec"
	"testing"
)

// A particleCounter counts the particles in a dump, in which only their key "x" has that letter.
type particleCounter int

func (n *particleCounter) Write(text []byte) (int, error) {
	for _, letter := range text {
		if letter == 'x' {
			*n++
		}
	}
	return len(text), nil
}

func TestAChainAtTheLimitsFitsInAGibibyte(t *testing.T) {
	file := tempFile(t, "chain.yaml", `
layers:
  - { name: a, spawn: { rate: 1e12, max_particles: 1000000 }, physics: { drag: 1 }, trail: { enabled: true, mode: particle, max_points: 8 } }
  - { name: b, spawn: { from: { layer: a, event: birth, count: 1e12 }, max_particles: 500000 } }
  - { name: c, spawn: { from: { layer: b, event: life, count: 1e12 }, max_particles: 500000 } }`)
	cmd := exec.Command("sh", "-c", `ulimit -d 1048576 && exec "$0"`, os.Args[0])
	cmd.Env = append(os.Environ(), programArgs+"=dump\n"+file+"\n--tick\n5")
	var particles particleCounter
	cmd.Stdout, cmd.Stderr = &particles, t.Output()
	if err := cmd.Run(); err != nil || particles != 2_000_000 {
		t.Errorf("got %d particles and %v, want 2,000,000", particles, err)
	}
}
