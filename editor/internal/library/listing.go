package library

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/chirashi-fx/chirashi/internal/catalog"
)

// entry is a preset, or a file if it has a path.
type entry struct {
	catalog.Entry
	path string
}

// section is a run of entries under a title, which may be empty.
type section struct {
	title   string
	entries []entry
}

// filter is what the user has asked to see.
type filter struct {
	onFolder        bool
	category, query string
}

// listing is what a filter shows, kept from frame to frame.
type listing struct {
	filter
	files    []string
	sections []section
	ready    bool
}

// update lists the presets, or the files of the user's folder, and reports whether the filter is a new one.
func (l *listing) update(f filter, files []string) bool {
	changed := f != l.filter
	if changed || !l.ready || !slices.Equal(files, l.files) {
		*l = listing{filter: f, files: files, ready: true}
		if f.onFolder {
			l.listFiles()
		} else {
			l.listPresets()
		}
	}
	return changed
}

func (l *listing) add(title string, e entry) {
	if n := len(l.sections); n == 0 || l.sections[n-1].title != title {
		l.sections = append(l.sections, section{title: title})
	}
	last := &l.sections[len(l.sections)-1]
	last.entries = append(last.entries, e)
}

func (l *listing) listFiles() {
	for _, path := range l.files {
		e := catalog.Entry{Name: strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))}
		if len(catalog.Among([]catalog.Entry{e}, l.query)) > 0 {
			l.add("", entry{e, path})
		}
	}
}

// listPresets puts the results of a search best first, and otherwise goes category by category.
func (l *listing) listPresets() {
	titles := []string{l.category}
	if l.category == "" && strings.TrimSpace(l.query) == "" {
		titles = nil
		for _, category := range catalog.Categories {
			titles = append(titles, category.Title)
		}
	}
	found := catalog.Search(l.query)
	for _, title := range titles {
		for _, e := range found {
			if title == "" || e.Category == title {
				l.add(title, entry{Entry: e})
			}
		}
	}
}

func (l *listing) whyEmpty() string {
	if !l.onFolder && l.category != "" {
		return "Nothing like that in " + l.category
	}
	return "No effects here"
}
