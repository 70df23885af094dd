// Package thumbnail renders small pictures of effect files in the background, one at a time.
package thumbnail

import (
	"context"
	"image"
	"io/fs"
	"time"

	"github.com/chirashi-fx/chirashi/editor/internal/preview"
	"github.com/chirashi-fx/chirashi/internal/tools/export"
	"github.com/chirashi-fx/chirashi/runtime"
)

// Side is a thumbnail's width and height, in pixels.
const Side = 144

// patience keeps one enormous effect from holding up the rest.
const patience = 8 * time.Second

// Thumbnail is what is known of one file.
type Thumbnail struct {
	Picture image.Image // nil until it is ready, and when it could not be made
	Broken  bool        // the file does not load
}

type result struct {
	key string
	Thumbnail
}

// Cache holds thumbnails by any key. Its methods are for one goroutine.
type Cache struct {
	done    map[string]Thumbnail
	stale   map[string]bool
	results chan result
	cancel  context.CancelFunc // of the one being rendered
	closed  bool
}

// NewCache returns an empty cache.
func NewCache() *Cache {
	return &Cache{done: map[string]Thumbnail{}, stale: map[string]bool{}, results: make(chan result, 1)}
}

// Get returns a thumbnail, and starts on it if it is missing and nothing else is being rendered.
// So what is on screen comes first, and nothing queues.
func (c *Cache) Get(key string, locate func() (fs.FS, string, error)) Thumbnail {
	select {
	case r := <-c.results:
		c.cancel()
		c.done[r.key], c.cancel = r.Thumbnail, nil
	default:
	}
	t, ok := c.done[key]
	if ok && !c.stale[key] || c.cancel != nil || c.closed {
		return t
	}
	delete(c.stale, key)
	fsys, name, err := locate()
	if err != nil {
		c.done[key] = Thumbnail{Broken: true}
		return c.done[key]
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	c.cancel = cancel
	go func() { c.results <- result{key, render(ctx, fsys, name)} }()
	return t
}

// Refresh has a thumbnail rendered again. The old one is shown meanwhile.
func (c *Cache) Refresh(key string) { c.stale[key] = true }

// Close stops the rendering in progress, and no other starts.
func (c *Cache) Close() {
	c.closed = true
	if c.cancel != nil {
		c.cancel()
	}
}

func render(ctx context.Context, fsys fs.FS, name string) Thumbnail {
	fx, err := runtime.Load(fsys, name)
	if err != nil {
		return Thumbnail{Broken: true}
	}
	if preview.Heavy(fx) {
		return Thumbnail{} // its prewarming cannot be interrupted, and would stall a browser
	}
	yield := Yielder()
	picture, err := export.Picture(ctx, fx, export.Options{Width: Side, Height: Side, Fit: true, Progress: func(float64) { yield() }})
	if err != nil {
		return Thumbnail{}
	}
	return Thumbnail{Picture: picture}
}

// Yielder returns a function for long work to call often. It sleeps now and then, because a
// browser has one thread and draws nothing until every goroutine waits.
func Yielder() func() {
	last := time.Now()
	return func() {
		if time.Since(last) > 8*time.Millisecond {
			time.Sleep(time.Millisecond)
			last = time.Now()
		}
	}
}

// Busy reports whether a thumbnail is being rendered.
func (c *Cache) Busy() bool { return c.cancel != nil }
