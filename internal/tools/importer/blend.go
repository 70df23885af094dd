package importer

import "github.com/chirashi-fx/chirashi/particle"

// factor is an OpenGL blend factor.
type factor int

const (
	zero                factor = 0
	one                 factor = 1
	sourceColor         factor = 768
	oneMinusSourceColor factor = 769
	sourceAlpha         factor = 770
	oneMinusSourceAlpha factor = 771
	destAlpha           factor = 772
	oneMinusDestAlpha   factor = 773
	destColor           factor = 774
	oneMinusDestColor   factor = 775
)

type blendFunc struct{ source, dest factor }

var exactBlends = map[blendFunc]particle.Blend{
	{sourceAlpha, oneMinusSourceAlpha}: particle.BlendNormal,
	{one, oneMinusSourceAlpha}:         particle.BlendNormal,
	{sourceAlpha, one}:                 particle.BlendAdditive,
	{one, one}:                         particle.BlendAdditive,
	{oneMinusDestColor, one}:           particle.BlendScreen,
	{one, oneMinusSourceColor}:         particle.BlendScreen,
	{destColor, oneMinusSourceAlpha}:   particle.BlendMultiply,
	{destColor, zero}:                  particle.BlendMultiply,
	{zero, sourceColor}:                particle.BlendMultiply,
}

// onOpaque is what a factor comes to on a screen, whose alpha is 1.
func (f factor) onOpaque() factor {
	switch f {
	case destAlpha:
		return one
	case oneMinusDestAlpha:
		return zero
	}
	return f
}

// nearest returns the blend that looks most like b, and whether it is the same.
func (b blendFunc) nearest() (blend particle.Blend, exact bool) {
	b = blendFunc{b.source.onOpaque(), b.dest.onOpaque()}
	if blend, ok := exactBlends[b]; ok {
		return blend, true
	}
	switch b.dest {
	case one, destColor:
		return particle.BlendAdditive, false
	case oneMinusSourceColor:
		return particle.BlendScreen, false
	case sourceColor:
		return particle.BlendMultiply, false
	}
	return particle.BlendNormal, false
}

// appliesTextureAlphaTwice reports whether the blend multiplies by an alpha that is already in the
// colour. Particle Designer, Starling and cocos2d all premultiply a texture as they load it.
func (b blendFunc) appliesTextureAlphaTwice() bool { return b.source == sourceAlpha }

// ignoresAlpha reports whether a particle's alpha leaves its light as it is.
func (b blendFunc) ignoresAlpha() bool {
	blend, _ := b.nearest()
	return (blend == particle.BlendAdditive || blend == particle.BlendScreen) && b.source != sourceAlpha
}
