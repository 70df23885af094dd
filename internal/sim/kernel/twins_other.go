//go:build !amd64

package kernel

import (
	"unsafe"

	"github.com/chirashi-fx/chirashi/internal/geom"
)

const hasVectors = false

// These are never called.

func setAVX2(c *Column, value float32, n int)                                           {}
func ageAVX2(c *Columns, rows *Row, now uint32, n int)                                  {}
func advanceAVX2(c *Columns, rows *Row, share *Column, n int)                           {}
func fillAVX2(table *Table, out, t *Column, n int)                                      {}
func turnAVX2(c *Columns, compass *[compassSize]geom.Vec, width, height float32, n int) {}
func sumAVX2(f *Field, waves *Wave, count, n int)                                       {}
func spritesAVX2(s *Shapes, c *Columns, set *Setting, l *Levels, n int)                 {}
func boundsAVX2(s *Shapes, c *Columns, heights *Column, set *Setting, l *Levels, n int) {}
func writeAVX2(s *Shapes, out *Vertex, corners *geom.Vec, count, n int)                 {}
func elapsedAVX2(out *Column, rows *Row, now uint32, unit float32, n int)               {}
func followAVX2(c *Columns, tracks *Track, back float32, n int)                         {}
func stepAVX2(s *Strides, bodies *Body, gravityX, gravityY float32, n int) uint32       { return 0 }
func sampleAVX2(f *Field, c *Columns, drifts *Drift, toField *geom.Affine, n int)       {}
func pushAVX2(f *Field, drifts *Drift, keep, seconds float32, n int) uint32             { return 0 }
func prefetchAVX2(from unsafe.Pointer, bytes int)                                       {}
