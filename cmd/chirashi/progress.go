package main

import (
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// progress shows how far a job has come, once it has proved to be a long one.
type progress struct {
	out   io.Writer
	start time.Time
	bar   *progressbar.ProgressBar
}

const (
	progressDelay = 1500 * time.Millisecond
	progressSteps = 1000
)

func newProgress(out io.Writer) *progress { return &progress{out: out, start: time.Now()} }

func (p *progress) set(fraction float64) {
	if p.bar == nil {
		if time.Since(p.start) < progressDelay {
			return
		}
		every := 5 * time.Second // a log keeps every redraw
		if f, ok := p.out.(*os.File); ok && term.IsTerminal(int(f.Fd())) {
			every = 100 * time.Millisecond
		}
		p.bar = progressbar.NewOptions(progressSteps, progressbar.OptionSetWriter(p.out), progressbar.OptionThrottle(every),
			progressbar.OptionSetDescription("rendering"), progressbar.OptionSetPredictTime(false), progressbar.OptionSetElapsedTime(false))
	}
	_ = p.bar.Set(int(fraction * progressSteps)) // a bar that cannot be drawn is no reason to stop
}

func (p *progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}
