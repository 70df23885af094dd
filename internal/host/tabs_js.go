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
// nothing here needs a lock.
type tabs struct {
	local    storage
	id       string
	previous string // this tab's ID before a reload
	held     map[string]bool
	kept     string
}

const (
	workPrefix = "work:"
	heldPrefix = "held:"
	// holdTime outlasts the minute to which browsers slow the timers of a hidden tab.
	holdTime  = 90 * time.Second
	renewTime = 10 * time.Second
)

func newTabs(local storage) *tabs {
	const session storage = "sessionStorage"
	t := &tabs{local: local, id: rand.Text(), previous: session.get("tab"), held: map[string]bool{}}
	session.set("tab", t.id)
	listen("pagehide", func(js.Value) {
		for id := range t.held {
			local.remove(heldPrefix + id)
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
	t.local.set(heldPrefix+id, strconv.FormatInt(time.Now().Add(holdTime).Unix(), 10))
}

func (t *tabs) heldByAnother(id string) bool {
	until, _ := strconv.ParseInt(t.local.get(heldPrefix+id), 10, 64)
	return !t.held[id] && time.Now().Unix() < until
}

func (t *tabs) renew() {
	for id := range t.held {
		t.hold(id)
	}
	if t.kept != "" && t.local.get(workPrefix+t.id) == "" { // another tab took this one for dead while it slept
		t.local.set(workPrefix+t.id, t.kept)
	}
}

func (t *tabs) Keep(w Work) error {
	data, err := encode(w.stamped())
	if err != nil {
		return err
	}
	t.kept = string(data)
	t.hold(t.id)
	return t.local.set(workPrefix+t.id, t.kept)
}

func (t *tabs) Forget() {
	t.kept = ""
	t.Discard(Work{ID: t.id})
}

func (t *tabs) Discard(w Work) {
	t.local.remove(workPrefix + w.ID)
	t.local.remove(heldPrefix + w.ID)
	delete(t.held, w.ID)
}

func (t *tabs) Abandoned() (works []Work) {
	for _, key := range t.local.keys(workPrefix) {
		id := strings.TrimPrefix(key, workPrefix)
		w := Work{ID: id, Resume: id == t.previous}
		if id != t.id && !t.heldByAnother(id) && decode([]byte(t.local.get(key)), &w) {
			t.hold(id)
			works = append(works, w)
		}
	}
	return NewestFirst(works)
}
