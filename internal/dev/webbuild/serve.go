package webbuild

import (
	"net/http"
	"strings"
)

// Handler serves a folder that Build wrote. It sends programs compressed, and the headers that isolate a page, which
// give it precise timers.
func Handler(root string) http.Handler {
	files := http.FileServer(http.Dir(root))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Cross-Origin-Opener-Policy", "same-origin")
		header.Set("Cross-Origin-Embedder-Policy", "require-corp")
		header.Set("Cache-Control", "no-cache")
		if strings.HasSuffix(r.URL.Path, ".wasm") {
			header.Set("Content-Type", "application/wasm")
			header.Set("Vary", "Accept-Encoding")
			if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
				header.Set("Content-Encoding", "gzip")
				r = r.Clone(r.Context())
				r.URL.Path += ".gz"
			}
		}
		files.ServeHTTP(w, r)
	})
}
