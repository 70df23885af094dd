package main

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// progress shows how far a job has come, once it has proved to be a long one: as a bar in a terminal,
// and as a line now and then in a log.
type progress struct {
	out  io.Writer
	next time.Time // when to show it next
	bar  *progressbar.ProgressBar
}

const (
	barInterval = 100 * time.Millisecond
	logInterval = 3 * time.Second
)

func newProgress(out io.Writer) *progress {
	if f, ok := out.(*os.File); !ok || !term.IsTerminal(int(f.Fd())) {
		return &progress{out: out, next: time.Now().Add(logInterval)}
	}
	bar := progressbar.NewOptions(100, progressbar.OptionSetWriter(out), progressbar.OptionSetDescription("rendering"),
		progressbar.OptionSetPredictTime(false), progressbar.OptionSetElapsedTime(false))
	return &progress{out, time.Now().Add(5 * barInterval), bar}
}

func (p *progress) set(fraction float64) {
	switch now, percent := time.Now(), int(100*fraction); {
	case now.Before(p.next):
	case p.bar == nil:
		p.next = now.Add(logInterval)
		fmt.Fprintf(p.out, "rendering %d%%\n", percent)
	default:
		p.next = now.Add(barInterval)
		_ = p.bar.Set(percent) // a bar that cannot be drawn is no reason to stop
	}
}

func (p *progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}
