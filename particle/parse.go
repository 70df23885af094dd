package particle

// AssetKind says what a file named in an effect is for.
type AssetKind uint8

// The values of AssetKind.
const (
	AssetImage AssetKind = iota
	AssetMask
	AssetShader
)

// AssetCheck is called once for each field that names a file.
type AssetCheck func(kind AssetKind, path string) error
