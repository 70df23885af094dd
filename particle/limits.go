package particle

// Limits that callers of Parse share with it. docs/format.md lists the others.
const (
	MaxFileSize    = 1 << 20   // bytes in an effect file, also with its aliases expanded
	MaxImageSide   = 8192      // pixels on each side of an image or a mask
	MaxTrailPoints = 8_000_000 // trail points in an effect
)
