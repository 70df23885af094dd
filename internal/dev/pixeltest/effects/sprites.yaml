# mistake: InOutSine => InOutQuad
# at: 1.2
image: { sprite: flame }
emitter: { shape: { type: box, width: 110, height: 110 } }
spawn: { rate: 40 }
animation:
  duration: [0.6, 1]
  position: { type: polar, angle: [0, 6], distance: 20, easing: OutQuad }
  scale: { start: 0.2, end: 1.3, easing: OutBack }
  rotation: { start: 0, end: 4, easing: InOutSine }
  alpha: { start: 1, end: 0.1, easing: InQuad }
  color: { start: yellow, end: "#2040ff", easing: OutCubic }
