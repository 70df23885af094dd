package dialog

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/chirashi-fx/chirashi/editor/internal/thumbnail"
	"github.com/chirashi-fx/chirashi/editor/internal/wording"
	"github.com/chirashi-fx/chirashi/editor/internal/workspace"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/disk"
	"github.com/chirashi-fx/chirashi/internal/host"
	"github.com/chirashi-fx/chirashi/internal/tools/export"
)

// exportJob is an export running in the background, and the dialog that shows its progress.
// Nothing is written until it has finished.
type exportJob struct {
	workspace ExportSource
	path      string
	confirmed bool // the user has agreed to replace what is at path
	format    export.Format
	stop      context.CancelFunc
	permille  atomic.Int64
	done      chan struct{}
	result    *export.Result
	err       error
}

func (e *Export) start(s *Stack, opts export.Options, path string) {
	ctx, stop := context.WithCancel(context.Background())
	job, fx, yield := &exportJob{workspace: e.workspace, path: path, format: opts.Format, stop: stop, done: make(chan struct{})}, e.workspace.Compiled(), thumbnail.Yielder()
	job.confirmed = s.host.Exists(path)
	opts.Name, opts.Painter = workspace.Stem(path), e.painter()
	opts.Progress = func(fraction float64) {
		job.permille.Store(int64(fraction * 1000))
		yield()
	}
	go func() {
		defer close(job.done)
		job.result, job.err = export.Render(ctx, fx, opts)
	}()
	s.Push(job)
}

func (j *exportJob) title() string { return "Exporting " + filepath.Base(j.path) }

func (j *exportJob) size(*ui.Context) ui.Point { return ui.Point{X: 420, Y: ui.DialogChrome + 16} }

func (j *exportJob) cancel() { j.stop() }

func (j *exportJob) build(s *Stack, body ui.Rect, buttons *ui.Rect) {
	s.ui.Progress(body.Centered(body.W, 6), float64(j.permille.Load())/1000)
	if s.ui.DialogButton(buttons, "Cancel", false) {
		s.dismiss(j)
		return
	}
	select {
	case <-j.done:
		s.dismiss(j)
		j.deliver(s)
	default:
	}
}

func (j *exportJob) deliver(s *Stack) {
	switch {
	case j.err != nil:
		s.Inform("Could not export", j.err.Error())
		return
	case s.host.Transfer() != nil:
		j.download()
	default:
		var paths []string
		for _, f := range j.result.Files {
			paths = append(paths, filepath.Join(filepath.Dir(j.path), f.Name))
		}
		if own := disk.Overlap(paths, j.workspace.Files()); own != "" {
			s.Inform("Could not export", filepath.Base(own)+" is part of this effect. Choose another name.")
			return
		}
		stale := export.FrameName(workspace.Stem(j.path), j.result.Frames)
		if j.format == export.Frames && s.host.Exists(filepath.Join(filepath.Dir(j.path), stale)) {
			j.result.Warnings = append(j.result.Warnings, stale+" and any after it are left from a longer export.")
		}
		unasked := slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return path == j.path && j.confirmed })
		workspace.ConfirmReplace(s.host, s.Ask, unasked, func() { j.write(s, paths) })
	}
	if len(j.result.Warnings) > 0 {
		s.Inform("About this export", strings.Join(j.result.Warnings, "\n"))
	}
}

func (j *exportJob) write(s *Stack, paths []string) {
	files := make([]host.File, len(paths))
	for i, f := range j.result.Files {
		files[i] = host.File{Path: paths[i], Data: f.Data}
	}
	if err := s.host.WriteAll(files); err != nil {
		s.Inform("Could not export", err.Error())
		return
	}
	j.workspace.Tell("Exported %s of %d × %d px to %s", wording.Count(j.result.Frames, "frame"), j.result.Width, j.result.Height, paths[0])
}

func (j *exportJob) download() {
	files := j.result.Files
	if len(files) == 1 {
		j.workspace.Download(files[0].Name, files[0].Data)
	} else if archive, err := export.Zip(files); err != nil {
		j.workspace.Fail(err)
	} else {
		j.workspace.Download(workspace.Stem(j.path)+".zip", archive)
	}
}
