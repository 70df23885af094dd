package host

import (
	"encoding/json"
	"slices"
)

const (
	settingsKey = "settings"
	recentKey   = "recent"
	maxRecent   = 12

	// storedVersion marks all that is stored. Later versions may only add fields, so every release reads every one.
	storedVersion = 1
)

type stored[T any] struct {
	Version int `json:"version"`
	Data    T   `json:"data"`
}

func encode[T any](value T) ([]byte, error) {
	return json.MarshalIndent(stored[T]{Version: storedVersion, Data: value}, "", "\t")
}

// decode leaves alone the fields that data does not give, and reports whether it was whole.
func decode[T any](data []byte, into *T) bool {
	s := stored[*T]{Data: into}
	return json.Unmarshal(data, &s) == nil && s.Version > 0
}

// LoadSettings overwrites the fields of settings that SaveSettings stored. The others keep their defaults, as all do
// if the store is damaged.
func LoadSettings[T any](h Host, settings *T) { decode(h.Load(settingsKey), settings) }

// SaveSettings stores settings as JSON.
func SaveSettings[T any](h Host, settings T) error { return save(h, settingsKey, settings) }

func save[T any](h Host, key string, value T) error {
	data, err := encode(value)
	if err != nil {
		return err
	}
	return h.Store(key, data)
}

// Recent returns the files last given to AddRecent, by any editor, newest first.
func Recent(h Host) (paths []string) {
	decode(h.Load(recentKey), &paths)
	return paths
}

// AddRecent puts path first among the recent files. It reads the list afresh, so two editors add to one list.
func AddRecent(h Host, path string) error {
	paths := slices.DeleteFunc(Recent(h), func(other string) bool { return other == path })
	return save(h, recentKey, append([]string{path}, paths[:min(len(paths), maxRecent-1)]...))
}
