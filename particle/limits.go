package particle

import "github.com/chirashi-fx/chirashi/internal/field"

// Limits that callers of Parse share with it. docs/format.md lists the others.
const (
	MaxFileSize    = field.MaxFileSize    // bytes in an effect file, also with its aliases expanded: 1 MiB
	MaxImageSide   = field.MaxImageSide   // pixels on each side of an image or a mask: 8,192
	MaxTrailPoints = field.MaxTrailPoints // trail points in an effect: 8,000,000
)
