// Package live loads a folder of effects by name, and reloads them in a running game whenever the
// editor saves an effect, an image, a shader or a used file.
//
//	effects, err := live.Load(os.DirFS("assets"), "effects") // or an embed.FS, to ship
//	if err != nil {
//		log.Fatal(err)
//	}
//
//	world.Spawn(effects.Effect("hit"), x, y) // whenever something is hit
//
//	for _, reload := range effects.Update(world) { // in the game's Update
//		log.Print(reload)
//	}
//
// Files on disk are watched. With any other file system, such as an [embed.FS], nothing changes and
// Update does nothing, so the same lines ship. A game that does not import this package links no
// file watcher.
package live

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/chirashi-fx/chirashi/internal/asset"
	"github.com/chirashi-fx/chirashi/internal/disk"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/internal/watch"
	"github.com/chirashi-fx/chirashi/runtime"
)

// A Library is the effects in a folder. Like a world, it is for one goroutine at a time.
type Library struct {
	fsys    fs.FS
	dir     string
	effects map[string]*runtime.Effect // by name
	inputs  map[string][]string        // for each effect file, the paths on disk of itself and all that it needs

	root     string   // where fsys is on disk, or ""
	folders  []string // dir and those below it
	watcher  watch.Watcher
	failures []Reload // of the watcher, for the next Update
}

// A Reload tells of an effect that was loaded again, or for the first time.
type Reload struct {
	// Name is the effect's. It is "" for a failure to list or watch the folder.
	Name string
	// Err is why the file did not load, and the last good version then plays on. For mistakes in the
	// file it is a particle.Problems.
	Err error
}

// String returns a message for a log.
func (r Reload) String() string {
	if r.Err != nil {
		return r.Err.Error()
	}
	return "reloaded " + r.Name
}

// Load loads every .yaml and .yml file in the folder dir of fsys and in the folders below it; "." is
// all of fsys. Files and folders whose names start with a dot are left out. The effects can name
// files anywhere in fsys. The error lists the mistakes of all files.
func Load(fsys fs.FS, dir string) (*Library, error) {
	l := &Library{
		fsys: fsys, dir: path.Clean(dir), root: disk.Folder(fsys),
		inputs: map[string][]string{}, effects: map[string]*runtime.Effect{},
	}
	files, err := l.scan()
	failures := []error{err}
	for _, file := range files {
		failures = append(failures, l.load(file, nil).Err)
	}
	if err := errors.Join(failures...); err != nil {
		return nil, err
	}
	l.watch()
	return l, nil
}

// Names returns the effects' names, sorted. A name is a file's path from the folder, with forward
// slashes and no extension: "hit", or "bosses/roar".
func (l *Library) Names() []string { return slices.Sorted(maps.Keys(l.effects)) }

// Effect returns the latest good version of an effect. It is one map lookup, so call it for each
// spawn and do not keep the result. It panics for an unknown name; see [Library.Lookup].
func (l *Library) Effect(name string) *runtime.Effect {
	fx, err := l.Lookup(name)
	if err != nil {
		panic("chirashi: " + err.Error())
	}
	return fx
}

// Lookup is [Library.Effect] for a name that may be wrong, such as one from a level's file. The error
// suggests the right one.
func (l *Library) Lookup(name string) (*runtime.Effect, error) {
	if fx, ok := l.effects[name]; ok {
		return fx, nil
	}
	return nil, fmt.Errorf("in %s, %w", l.dir, field.UnknownName("effect", name, l.Names()))
}

// Update loads the effects whose files have changed, and any new ones, and replaces what is playing in
// the worlds as [runtime.World.Replace] does. Give it every world that plays these effects. An effect
// whose file is broken or deleted keeps its last good version. When nothing has changed, Update
// returns nil, reads no file and allocates nothing.
func (l *Library) Update(worlds ...*runtime.World) []Reload {
	reloads, changes := l.failures, l.watcher.Changes()
	l.failures = nil
	if len(changes) == 0 || l.root == "" {
		return reloads
	}
	files, err := l.scan()
	if err != nil && !errors.Is(err, fs.ErrNotExist) { // a checkout can remove the folder for a moment
		reloads = append(reloads, Reload{Err: err})
	}
	changed := func(path string) bool { return slices.Contains(changes, path) }
	for _, file := range files {
		if inputs, known := l.inputs[file]; !known || slices.ContainsFunc(inputs, changed) {
			reloads = append(reloads, l.load(file, worlds))
		}
	}
	l.watch()
	return reloads
}

// Close stops watching. The effects stay usable.
func (l *Library) Close() error {
	l.root = "" // so that a change that was already seen does not start the watch again
	return l.watcher.Close()
}

// scan lists the effect files that exist now, and notes their folders.
func (l *Library) scan() (files []string, err error) {
	l.folders = []string{l.dir}
	err = fs.WalkDir(l.fsys, l.dir, func(file string, d fs.DirEntry, err error) error {
		switch {
		case err != nil || file == l.dir:
			return err
		case strings.HasPrefix(d.Name(), "."):
			if d.IsDir() {
				return fs.SkipDir
			}
		case d.IsDir():
			l.folders = append(l.folders, file)
		case slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(path.Ext(file))):
			files = append(files, file)
		}
		return nil
	})
	return l.oneForEachName(files, err)
}

// oneForEachName leaves out, with an error, a fire.yml that stands beside a fire.yaml.
func (l *Library) oneForEachName(files []string, err error) ([]string, error) {
	var kept []string
	first := map[string]string{}
	for _, file := range files {
		name := l.nameOf(file)
		if other, taken := first[name]; taken {
			err = errors.Join(err, fmt.Errorf("%s and %s would both be called %q; rename one", other, file, name))
			continue
		}
		first[name], kept = file, append(kept, file)
	}
	return kept, err
}

func (l *Library) nameOf(file string) string {
	return strings.TrimPrefix(strings.TrimSuffix(file, path.Ext(file)), l.dir+"/")
}

func (l *Library) load(file string, worlds []*runtime.World) Reload {
	if l.root != "" {
		l.inputs[file] = disk.Paths(l.root, asset.Names(l.fsys, file))
	}
	name := l.nameOf(file)
	fx, err := runtime.Load(l.fsys, file)
	if err != nil {
		return Reload{name, err}
	}
	for _, world := range worlds {
		world.Replace(l.effects[name], fx)
	}
	l.effects[name] = fx
	return Reload{Name: name}
}

func (l *Library) watch() {
	if l.root == "" {
		return
	}
	paths := disk.Paths(l.root, l.folders)
	for _, inputs := range l.inputs {
		paths = append(paths, inputs...)
	}
	slices.Sort(paths)
	if err := l.watcher.Watch(slices.Compact(paths)...); err != nil {
		l.failures = append(l.failures, Reload{Err: err})
	}
}
