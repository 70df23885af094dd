name: grinder-sparks
description: A shower of white-hot sparks from cut metal, bouncing along the floor.
layers:
  - name: floor-light
    image: { sprite: glow, width: 300, height: 44 }
    blend: additive
    emitter: { x: 130, y: 80 }
    spawn: { rate: 15, essential: true }
    animation: { duration: 0.2, alpha: [0.06, 0.14], color: "#ff781e" }

  # These also bounce off any rectangles, circles and segments given to World.SetColliders.
  - name: sparks
    image: { sprite: streak, width: 5, height: 3.5, align: velocity, stretch: 0.045 }
    blend: additive
    emitter: { space: world }
    spawn: { rate: 190 }
    animation:
      duration: [0.4, 1.1]
      position: { type: polar, angle: [5deg, 42deg], speed: [200, 560] }
      scale: { start: [0.8, 1.3], end: 0.2, easing: InQuad }
      # Metal cools from white through yellow and orange to a dull red.
      color:
        keys:
          - { at: 0, value: "#ffffff" }
          - { at: 0.2, value: "#ffdc78" }
          - { at: 0.6, value: "#ff8220" }
          - { at: 1, value: "#961900" }
    physics: { gravity: { y: 700 }, drag: [1, 2.5], collision: { floor: 80, bounce: 0.55, friction: 0.3 } }

  - name: contact
    image: { sprite: flare, size: 80 }
    blend: additive
    spawn: { rate: 30, essential: true }
    animation:
      duration: 0.07
      scale: [0.5, 1.1]
      rotation: [0, 90deg]
      color: "#ffe1b4"
