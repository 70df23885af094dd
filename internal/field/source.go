package field

import (
	"bytes"
	"encoding/json"
	"regexp"
	"strconv"
)

var (
	quotedPath = regexp.MustCompile(`(?i)(?:file|shader|use|palette)["']? *:\s+"[^"\n]*\.(?:png|jpe?g|kage|ya?ml|json|hex|gpl)"`)
	pathEscape = regexp.MustCompile(`\\(?:\\|u[[:xdigit:]]{4}|U[[:xdigit:]]{8}|)`)
	jsonString = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)
	directive  = regexp.MustCompile(`\A\x{FEFF}?(?:[ \t]*(?:#.*|%TAG.*)?\r?\n)*%YAML[ \t]+1\.2\b`)
	jsonOnly   = regexp.MustCompile(`\\(?:/|u[dD][89abAB])`)
)

// Mend returns src with what the YAML parser would refuse or misread put right. Every value keeps its byte offset,
// and src itself is not changed.
func Mend(src []byte) []byte { return mendEscapes(mendDirective(src)) }

// mendDirective turns %YAML 1.2 into 1.1, the only version that the parser takes. It reads both alike.
func mendDirective(src []byte) []byte {
	found := directive.FindIndex(src)
	if found == nil {
		return src
	}
	src = bytes.Clone(src)
	src[found[1]-1] = '1'
	return src
}

// mendEscapes deals with the folder separators in a path such as "sprites\new.png", and with the escapes that only
// JSON has.
func mendEscapes(src []byte) []byte {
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
