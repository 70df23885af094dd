// Package shaders holds the Kage sources with which the runtime draws.
package shaders

import "embed"

// FS has the sources as .kage files. They are the runtime's own, and change with it.
//
//go:embed *.kage
var FS embed.FS
