package editor

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/chirashi-fx/chirashi/editor/internal/thumbnail"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/tools/export"
)

// exportJob is an export running in the background, and the dialog that shows its progress.
// Nothing is written until it has finished.
type exportJob struct {
	path     string
	format   export.Format
	stop     context.CancelFunc
	permille atomic.Int64
	done     chan struct{}
	result   *export.Result
	err      error
}

func (a *app) startExport(opts export.Options, path string) {
	ctx, stop := context.WithCancel(context.Background())
	job, fx, yield := &exportJob{path: path, format: opts.Format, stop: stop, done: make(chan struct{})}, a.player.Effect(), thumbnail.Yielder()
	opts.Name = stem(path)
	opts.Progress = func(fraction float64) {
		job.permille.Store(int64(fraction * 1000))
		yield()
	}
	go func() {
		defer close(job.done)
		job.result, job.err = export.Render(ctx, fx, opts)
	}()
	a.push(job)
}

func (j *exportJob) title() string { return "Exporting " + filepath.Base(j.path) }

func (j *exportJob) size(*ui.Context) ui.Point { return ui.Point{X: 420, Y: ui.DialogChrome + 16} }

func (j *exportJob) cancel() { j.stop() }

func (j *exportJob) build(a *app, body ui.Rect, buttons *ui.Rect) {
	a.ui.Progress(body.Centered(body.W, 6), float64(j.permille.Load())/1000)
	if a.ui.DialogButton(buttons, "Cancel", false) {
		a.dismiss(j)
		return
	}
	select {
	case <-j.done:
		a.dismiss(j)
		j.deliver(a)
	default:
	}
}

func (j *exportJob) deliver(a *app) {
	switch {
	case j.err != nil:
		a.inform("Could not export", j.err.Error())
		return
	case a.host.Transfer() != nil:
		j.download(a)
	default:
		var paths []string
		for _, f := range j.result.Files {
			paths = append(paths, filepath.Join(filepath.Dir(j.path), f.Name))
		}
		if i := slices.IndexFunc(paths, a.file.uses); i >= 0 {
			a.inform("Could not export", filepath.Base(paths[i])+" is part of this effect. Choose another name.")
			return
		}
		stale := export.FrameName(stem(j.path), j.result.Frames)
		if j.format == export.Frames && a.host.Exists(filepath.Join(filepath.Dir(j.path), stale)) {
			j.result.Warnings = append(j.result.Warnings, stale+" and any after it are left from a longer export.")
		}
		unasked := slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return path == j.path })
		a.confirmReplace(unasked, func() { j.write(a, paths) })
	}
	if len(j.result.Warnings) > 0 {
		a.inform("About this export", strings.Join(j.result.Warnings, "\n"))
	}
}

func (j *exportJob) write(a *app, paths []string) {
	for i, f := range j.result.Files {
		if err := a.host.WriteFile(paths[i], f.Data); err != nil {
			a.inform("Could not export", err.Error())
			return
		}
	}
	a.tell("Exported %s of %d × %d px to %s", count(j.result.Frames, "frame"), j.result.Width, j.result.Height, paths[0])
}

func (j *exportJob) download(a *app) {
	files := j.result.Files
	if len(files) == 1 {
		a.download(files[0].Name, files[0].Data)
	} else if archive, err := export.Zip(files); err != nil {
		a.fail(err)
	} else {
		a.download(stem(j.path)+".zip", archive)
	}
}
