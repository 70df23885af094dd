package host

import (
	"crypto/rand"
	"strconv"
	"strings"
	"syscall/js"
	"time"
)

// tabs keeps each tab's work under "work:ID". A tab that is open renews "held:ID" for its own work and for any that it
// was offered, and lets go when it closes. One that crashed lets go when its hold runs out. A page has one thread, so
// nothing here needs a lock. Work that is for this tab only is in its session storage.
type tabs struct {
	id       string
	previous string // this tab's ID before a reload
	held     map[string]bool
	kept     string
}

const (
	workPrefix = "work:"
	heldPrefix = "held:"
	tabWorkKey = "work"
	// holdTime outlasts the minute to which browsers slow the timers of a hidden tab.
	holdTime  = 90 * time.Second
	renewTime = 10 * time.Second
)

func newTabs() *tabs {
	t := &tabs{id: rand.Text(), previous: sessionStorage.get("tab"), held: map[string]bool{}}
	sessionStorage.set("tab", t.id)
	listen("pagehide", func(js.Value) {
		for id := range t.held {
			localStorage.remove(heldPrefix + id)
		}
	})
	listen("pageshow", func(js.Value) { t.renew() })
	go func() {
		for range time.Tick(renewTime) {
			t.renew()
		}
	}()
	return t
}

func (t *tabs) hold(id string) {
	t.held[id] = true
	localStorage.set(heldPrefix+id, strconv.FormatInt(time.Now().Add(holdTime).Unix(), 10))
}

func (t *tabs) heldByAnother(id string) bool {
	until, _ := strconv.ParseInt(localStorage.get(heldPrefix+id), 10, 64)
	return !t.held[id] && time.Now().Unix() < until
}

func (t *tabs) renew() {
	for id := range t.held {
		t.hold(id)
	}
	if t.kept != "" && localStorage.get(workPrefix+t.id) == "" { // another tab took this one for dead while it slept
		localStorage.set(workPrefix+t.id, t.kept)
	}
}

func (t *tabs) Keep(w Work) error {
	data, err := encode(w.stamped())
	if err != nil {
		return err
	}
	if w.ThisTabOnly {
		t.Forget()
		return sessionStorage.set(tabWorkKey, string(data))
	}
	sessionStorage.remove(tabWorkKey)
	t.kept = string(data)
	t.hold(t.id)
	return localStorage.set(workPrefix+t.id, t.kept)
}

func (t *tabs) Forget() {
	t.kept = ""
	sessionStorage.remove(tabWorkKey)
	t.Discard(Work{ID: t.id})
}

func (t *tabs) Discard(w Work) {
	localStorage.remove(workPrefix + w.ID)
	localStorage.remove(heldPrefix + w.ID)
	delete(t.held, w.ID)
}

func (t *tabs) Abandoned() (works []Work) {
	if w := (Work{Resume: true}); decode([]byte(sessionStorage.get(tabWorkKey)), &w) {
		works = append(works, w)
	}
	for _, key := range localStorage.keys(workPrefix) {
		id := strings.TrimPrefix(key, workPrefix)
		w := Work{ID: id, Resume: id == t.previous}
		if id != t.id && !t.heldByAnother(id) && decode([]byte(localStorage.get(key)), &w) {
			t.hold(id)
			works = append(works, w)
		}
	}
	return NewestFirst(works)
}
