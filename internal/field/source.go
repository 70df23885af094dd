package field

import (
	"bytes"
	"encoding/json"
	"regexp"
	"strconv"
)

var (
	quotedPath = regexp.MustCompile(`(?i)(?:file|shader)["']? *:\s+"[^"\n]*\.(?:png|jpe?g|kage)"`)
	pathEscape = regexp.MustCompile(`\\(?:\\|u[[:xdigit:]]{4}|U[[:xdigit:]]{8}|)`)
	jsonString = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)
	jsonOnly   = regexp.MustCompile(`\\(?:/|u[dD][89abAB])`)
)

// MendEscapes returns src with the backslashes that the YAML parser would misread put right: the folder separators
// in a path such as "sprites\new.png", and the escapes that only JSON has. Every value keeps its byte offset, and
// src itself is not changed.
func MendEscapes(src []byte) []byte {
	if bytes.IndexByte(src, '\\') < 0 {
		return src
	}
	if json.Valid(bytes.TrimPrefix(src, []byte("\uFEFF"))) {
		return jsonString.ReplaceAllFunc(src, requote)
	}
	return quotedPath.ReplaceAllFunc(src, func(path []byte) []byte {
		return pathEscape.ReplaceAllFunc(path, func(escape []byte) []byte {
			if len(escape) == 1 {
				return []byte("/")
			}
			return escape
		})
	})
}

// requote spells a JSON string with escapes that YAML shares, padded to its old length.
func requote(quoted []byte) []byte {
	var s string
	if !jsonOnly.Match(quoted) || json.Unmarshal(quoted, &s) != nil {
		return quoted
	}
	mended := strconv.AppendQuote(nil, s)
	if len(mended) > len(quoted) {
		return quoted
	}
	return append(mended, bytes.Repeat([]byte(" "), len(quoted)-len(mended))...)
}
