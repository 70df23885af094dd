package workspace

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chirashi-fx/chirashi/internal/dev/hosttest"
	"github.com/chirashi-fx/chirashi/internal/host"
)

var runs = flag.Int("runs", 25, "how many seeded sequences TestNothingIsLostInARandomSession plays on each host")

// prompt is a question or a request for a file.
type prompt struct {
	Question
	request *FileRequest
}

// session is a user, another program and a crash, all acting at random on one folder. It is the workspace's Window,
// and watches the workspace's writes as its Host.
type session struct {
	*hosttest.Memory
	t       *testing.T
	rng     *rand.Rand
	w       *Workspace
	dialogs []prompt
	now     float64
	log     []string
	serial  int
	// expendable holds the contents that the user has had open, or has agreed to replace, each with its path.
	expendable map[[2]string]bool
	late       bool // the watcher has missed a change
}

func (s *session) Ask(q Question) {
	s.Withdraw(q.Title)
	s.dialogs = append(s.dialogs, prompt{Question: q})
}

func (s *session) Withdraw(title string) {
	s.dialogs = slices.DeleteFunc(s.dialogs, func(d prompt) bool { return d.Title == title })
}

func (s *session) Browse(r FileRequest)  { s.dialogs = append(s.dialogs, prompt{request: &r}) }
func (s *session) Busy() bool            { return len(s.dialogs) > 0 }
func (s *session) OfferFile(string) bool { return false }
func (s *session) FileChanged(string)    {}

func (s *session) Notify(n Notice) {
	if n == Opened {
		s.dialogs = nil
	}
}

func (s *session) fail(format string, args ...any) {
	s.t.Helper()
	s.t.Fatalf("%s, after:\n%s", fmt.Sprintf(format, args...), strings.Join(s.log, "\n"))
}

func (s *session) note(format string, args ...any) {
	s.log = append(s.log, fmt.Sprintf(format, args...))
}

// WriteAll fails the test if a write would lose something that the user never saw and was not asked about.
func (s *session) WriteAll(files []host.File) error {
	for _, f := range files {
		old, err := s.ReadFile(f.Path)
		shown := f.Path == s.w.Path() && bytes.Equal(old, s.w.Document().Bytes())
		if err == nil && !bytes.Equal(old, f.Data) && !shown && !s.expendable[[2]string{f.Path, string(old)}] {
			s.fail("%s was replaced unasked; it held %q", f.Path, old)
		}
	}
	return s.Memory.WriteAll(files)
}

func (s *session) allowReplacing(path string) {
	if data, err := s.ReadFile(path); err == nil {
		s.expendable[[2]string{path, string(data)}] = true
	}
}

func (s *session) path() string {
	return filepath.Join(s.Places()[0].Path, []string{"a.yaml", "b.yaml"}[s.rng.IntN(2)])
}

// version returns one of a few texts, so that old ones come back.
func (s *session) version() []byte {
	return []byte([]string{"spawn: { rate: 1 }\n", "spawn: { rate: 2 }\n", "spawn: { rate: 3 }\n", "spawn: { rate: many }\n", ""}[s.rng.IntN(5)])
}

func (s *session) start() {
	s.w, s.dialogs, s.late = New(s, s), nil, false
	path := s.path()
	if !s.Exists(path) {
		s.Put(path, s.version())
	}
	s.note("start on %s", path)
	if err := s.w.Start(path); err != nil {
		s.fail("%v", err)
	}
	s.checkSaved()
}

// answer acts on the top dialog, and reports whether the user gave up the open text.
func (s *session) answer() (gaveUp bool) {
	d := s.dialogs[len(s.dialogs)-1]
	s.dialogs = s.dialogs[:len(s.dialogs)-1]
	if d.request != nil {
		path := s.path()
		s.note("%s: %s", d.request.Title, path)
		s.allowReplacing(path) // the file dialog asks
		d.request.Use(path)
		return false
	}
	i := s.rng.IntN(len(d.Answers) + 1)
	if i == len(d.Answers) {
		s.note("%s: Esc", d.Title)
		return false
	}
	answer := d.Answers[i]
	s.note("%s: %s", d.Title, answer.Label)
	if strings.HasPrefix(answer.Label, "Replace") || answer.Label == "Keep mine" && !s.late {
		for _, f := range s.Files() {
			if strings.Contains(d.Title, filepath.Base(f.Path)) {
				s.allowReplacing(f.Path)
			}
		}
	} else if answer.Label == "Keep mine" {
		s.expendable[[2]string{s.w.Path(), string(s.w.file.safe.text)}] = true
	}
	if answer.Do != nil {
		answer.Do()
	}
	if disk, err := s.ReadFile(s.w.Path()); answer.Label == "Load from disk" && err == nil && !bytes.Equal(disk, s.w.Document().Bytes()) {
		s.fail("%q was loaded, and the disk has %q", s.w.Document().Bytes(), disk)
	}
	return answer.Label == "Don't save" || answer.Label == "Load from disk"
}

func (s *session) changeOutside() {
	path, text := s.path(), s.version()
	if s.rng.IntN(6) == 0 {
		s.note("outside: remove %s", path)
		s.Remove(path)
	} else {
		s.note("outside: %s = %q", path, text)
		s.Put(path, text)
	}
	if s.rng.IntN(5) == 0 {
		s.note("unnoticed")
		s.Events()
		s.late = true
	}
}

// work does something that needs no dialog to be up.
func (s *session) work() {
	w, path := s.w, s.path()
	switch n := s.rng.IntN(10); {
	case n < 4:
		s.serial++
		s.note("edit %d", s.serial)
		w.Replace("Edit", fmt.Appendf(nil, "name: edit\nspawn: { rate: %d }\n", 100+s.serial))
	case n < 5:
		s.note("undo")
		w.Undo()
	case n < 7:
		s.note("save")
		w.Save(nil)
	case n < 8:
		s.note("save as")
		w.SaveAs(nil)
	case n < 9 || !s.Browser:
		s.note("open %s", path)
		w.Open(path)
	default:
		text := s.version()
		s.note("upload %s = %q", path, text)
		s.Upload(host.File{Path: filepath.Base(path), Data: text})
	}
}

// crash kills the editor, and fails unless the next one can give back what was unsaved.
func (s *session) crash() {
	text, dirty := s.w.Document().Bytes(), s.w.Dirty()
	s.note("crash")
	s.Memory = s.Restart()
	if dirty && !slices.ContainsFunc(s.Abandoned(), func(work host.Work) bool { return bytes.Equal(work.Text, text) }) {
		s.fail("%q cannot be recovered", text)
	}
	s.start()
}

func (s *session) step() {
	w, f, text := s.w, s.w.file, s.w.Document().Bytes()
	unsavedEdit := w.Dirty() && bytes.Contains(text, []byte("edit")) && !s.expendable[[2]string{w.Path(), string(text)}]
	switch n := s.rng.IntN(20); {
	case n == 0:
		s.crash()
		unsavedEdit = false
	case n == 1:
		s.note("the disk is full, or no longer")
		s.FailWrites([]error{errors.New("full"), nil, nil}[s.rng.IntN(3)])
	case n < 7:
		s.changeOutside()
	case s.Busy():
		gaveUp := s.answer()
		unsavedEdit = unsavedEdit && !gaveUp
	default:
		s.work()
		unsavedEdit = unsavedEdit && w.file != f
	}
	for range 3 {
		s.now += keepInterval
		s.w.BeginFrame(s.now)
		s.w.EndFrame(false)
	}
	isStored := slices.ContainsFunc(s.Files(), func(f host.File) bool { return bytes.Equal(f.Data, text) })
	if unsavedEdit && !isStored && !bytes.Equal(s.w.Document().Bytes(), text) {
		s.fail("the edit %q is gone", text)
	}
	s.checkSaved()
}

// checkSaved fails if a text that is shown as saved is not on disk.
func (s *session) checkSaved() {
	if s.w.OnDisk() && !s.w.Dirty() {
		text := s.w.Document().Bytes()
		s.expendable[[2]string{s.w.Path(), string(text)}] = true
		if disk, err := s.ReadFile(s.w.Path()); !s.late && (err != nil || !bytes.Equal(disk, text)) {
			s.fail("%q is shown as saved, and the disk has %q (%v)", text, disk, err)
		}
	}
}

func TestNothingIsLostInARandomSession(t *testing.T) {
	for seed := range 2 * *runs {
		s := &session{Memory: hosttest.New(), t: t, rng: rand.New(rand.NewPCG(uint64(seed), 0)), expendable: map[[2]string]bool{}}
		s.Browser = seed%2 == 1
		s.note("seed %d", seed)
		s.start()
		for range 60 {
			s.step()
		}
	}
}
