name: waterfall
description: A cel-shaded curtain of water that rolls over a ledge and churns up foam and spray in a pool.
params:
  - { name: flow, value: 1, description: From a narrow stream to the full curtain. }
  - { name: scenery, value: 1, description: "0 hides the pool and the cliff, to pour through a level's own." }
layers:
  - name: pool
    image: { path: &oval "M-4 0A4 1 0 1 1-4 .001z", width: 390, height: 90 }
    emitter: { y: 10 }
    spawn: &lasting { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true, color: "#1668c8" }
    drive: &scenery { alpha: { by: scenery } }
  - name: shallows
    image: { path: *oval, width: 320, height: 66 }
    emitter: { y: 8 }
    spawn: *lasting
    animation: { loop: true, color: "#2c9cf0" }
    drive: *scenery

  - name: ripples
    emitter: { y: 10, plane: 0.225 }
    spawn: { rate: 5, prewarm: 2, essential: true }
    animation: { duration: 1.6, rotation: [0, 360deg], color: { start: white, end: "#78d2ff" } }
    arc:
      radius: { start: 104, end: 184, easing: OutSine }
      width: { start: 14, end: 0, easing: InQuad }
      end: [110deg, 200deg]
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] }

  # Marks in two corners give the cliff's drawings one frame.
  - &cliff
    name: cliff
    image: &frame { path: "M-172-44h.1M172 220h.1M-100 0 100 0 112 44 140 110 158 200-152 196-146 120-110 30z", size: 344, pivot: { x: 0.5, y: 0.167 } }
    emitter: { y: -204 }
    spawn: *lasting
    animation: { loop: true, color: "#262c48" }
    drive: *scenery
  - { <<: *cliff, name: rocks, image: { <<: *frame, path: "M-172-44h.1M172 220h.1M-116-20-98-35-68-31-49-9-50 24-71 36-115 29zM-141 30-127 12-104 16-91 35-90 62-107 77-141 69zM-112 51-99 30-68 34-57 57-60 92-76 105-115 99zM-158 89-141 72-111 72-97 91-101 131-116 144-154 143zM-116 115-106 100-73 105-66 122-66 163-84 178-115 174zM-168 154-146 144-122 147-109 162-111 191-127 201-164 202zM-134 178-112 169-86 169-69 183-74 205-93 213-128 210zM52-18 68-38 105-37 120-17 114 22 93 35 53 34zM58 43 76 28 106 34 117 46 123 85 106 95 66 92zM105 51 115 43 138 45 143 59 145 92 134 102 107 98zM70 103 86 94 112 88 125 108 125 153 102 161 70 159zM108 111 125 96 149 99 158 123 158 158 144 167 111 163zM75 172 89 157 123 161 137 176 131 203 118 213 73 212zM125 174 139 165 158 167 170 176 166 201 157 207 126 206z" }, animation: { loop: true, color: "#3c4664" } }
  - { <<: *cliff, name: rocks-lit, image: { <<: *frame, path: "M-172-44h.1M172 220h.1M-116-20-98-35-68-31-75-9-77 29-114 24zM-141 30-127 12-104 16-109 28-111 68-140 64zM-112 51-99 30-68 34-76 49-78 97-114 93zM-158 89-141 72-111 72-119 93-121 137-153 137zM-116 115-106 100-73 105-81 127-83 167-114 169zM-168 154-146 144-122 147-129 156-131 196-163 198zM-134 178-112 169-86 169-95 183-97 210-127 207zM52-18 68-38 105-37 98-17 96 27 54 28zM58 43 76 28 106 34 103 50 101 88 67 87zM105 51 115 43 138 45 130 60 128 94 108 94zM70 103 86 94 112 88 105 115 103 155 71 154zM108 111 125 96 149 99 143 122 141 161 112 158zM75 172 89 157 123 161 117 172 115 207 74 208zM125 174 139 165 158 167 155 176 153 202 127 203z" }, animation: { loop: true, color: "#5c6a90" } }
  - { <<: *cliff, name: rocks-top, image: { <<: *frame, path: "M-172-44h.1M172 220h.1M-116-20-98-35-68-31-49-9-75-9-98-10zM-141 30-127 12-104 16-91 35-109 28-130 34zM-112 51-99 30-68 34-57 57-76 49-101 55zM-158 89-141 72-111 72-97 91-119 93-141 95zM-116 115-106 100-73 105-66 122-81 127-105 125zM-168 154-146 144-122 147-109 162-129 156-151 162zM-134 178-112 169-86 169-69 183-95 183-116 184zM52-18 68-38 105-37 120-17 98-17 70-15zM58 43 76 28 106 34 117 46 103 50 76 51zM105 51 115 43 138 45 143 59 130 60 115 60zM70 103 86 94 112 88 125 108 105 115 81 113zM108 111 125 96 149 99 158 123 143 122 121 122zM75 172 89 157 123 161 137 176 117 172 90 177zM125 174 139 165 158 167 170 176 155 176 136 179z" }, animation: { loop: true, color: "#8c9cbc" } }
  - { <<: *cliff, name: moss, image: { <<: *frame, path: "M-172-44h.1M172 220h.1M-119-17-98-35-64-33-50-14Q-52-4-57-10Q-60 4-68-6Q-74 10-82-5Q-90 2-96-7Q-104 6-110-8Q-118-4-119-17zM51-22 70-40 105-38 119-16Q116-4 111-11Q104 4 98-9Q90 0 84-10Q76 6 68-10Q54-6 51-22zM-146 27-129 13-104 15-98 30Q-106 44-112 34Q-118 48-126 35Q-134 42-138 33Q-146 38-146 27zM108 114 122 98 148 100 157 120Q152 130 147 123Q140 138 134 124Q126 130 120 122Q110 126 108 114z" }, animation: { loop: true, color: "#2c8450" } }
  - { <<: *cliff, name: moss-lit, image: { <<: *frame, path: "M-172-44h.1M172 220h.1M-118-18-98-35-64-33-54-19Q-66-11-78-16Q-100-10-118-18zM52-23 70-40 105-38 115-22Q100-14 88-19Q66-14 52-23zM-145 26-129 13-104 15-101 25Q-122 33-145 26zM109 113 122 98 148 100 154 114Q130 120 109 113z" }, animation: { loop: true, color: "#6cc058" } }

  - name: river
    image: { path: "M-46-24H50L62 2H-62z", width: 124, height: 26, pivot: { x: 0.5, y: 0.92 } }
    emitter: { y: -204 }
    spawn: *lasting
    animation: { loop: true, color: "#2c9cf0" }
    drive: *scenery
  - name: current
    image: { sprite: disc, width: 30, height: 2.6 }
    emitter: { y: -226, shape: { type: line, length: 70 } }
    spawn: { rate: 9, prewarm: 1 }
    animation: { duration: 0.8, position: { end_y: 20, easing: InSine }, scale: { start: 0.3, end: [0.8, 1.3] }, color: "#b4ecff" }
    drive: *scenery

  # The curtain is one beam. Step keys cut the streaks that scroll down it into flat bands.
  - name: body
    emitter: { y: -204 }
    spawn: *lasting
    animation: { loop: true, duration: 10 }
    beam: { to: { y: 208 }, width: 150, taper: { keys: [{ at: 0, value: 0.8 }, { at: 0.2, value: 0.92, easing: OutQuad }, { at: 1, value: 1.04 }] } }
    material:
      noise: { type: streaks, size: 300, strength: 0.9, scroll: { x: 0.9 } }
      erode: 0.01
      ramp: { keys: [{ at: 0, value: "#1668c8" }, { at: 0.4, value: "#2c9cf0", easing: Step }, { at: 0.7, value: "#5cc4fc", easing: Step }, { at: 0.9, value: "#b4ecff", easing: Step }] }
    drive: { size: &thin { by: flow, start: 0.25, end: 1 } }

  - name: threads
    image: { path: "M0 0Q40-3 52-3A3 3 0 0 1 52 3Q40 3 0 0z", width: 10, height: 4, align: velocity, stretch: 0.17, pivot: { x: 0.3, y: 0.5 } }
    emitter: { y: -196, shape: { type: line, length: 122 } }
    spawn: { rate: 26, prewarm: 1, essential: true }
    animation:
      duration: 0.7
      position: { type: polar, angle: [86deg, 94deg], speed: 60 }
      scale_y: [0.5, 1.2]
      color: { palette: ["#b4ecff", white] }
    physics: { gravity: { y: 480 }, radial_accel: 40 }
    drive: &narrow { spread: *thin, emission: { by: flow, start: 0.3, end: 1 } }

  # Slugs of foam roll over the lip as one body, and draw out into tongues.
  - name: lip
    image: { sprite: dot, width: 18, height: 17, align: velocity, stretch: 0.22, pivot: { x: 0.4, y: 0.5 } }
    emitter: { y: -204, shape: { type: line, length: 116 } }
    spawn: { rate: 150, prewarm: 1, essential: true }
    animation:
      duration: [0.25, 0.5]
      position: { type: polar, angle: 90deg, speed: 4 }
      scale_y: { start: 1, end: 0, easing: InQuad }
      color: "#e6f8ff"
    physics: { gravity: { y: 420 } }
    merge: {}
    drive: *narrow

  - name: spray
    image: { sprite: disc, width: 4, height: 3.4, align: velocity, stretch: 0.02 }
    emitter: { shape: { type: line, length: 170 } }
    spawn: { rate: 70, prewarm: 1 }
    animation:
      duration: [0.55, 0.75]
      position: { type: polar, angle: [-135deg, -45deg], speed: [260, 380] }
      scale: { start: [0.7, 1.5], end: 0, easing: InQuart }
      color: { palette: ["#b4ecff", white] }
    physics: { gravity: { y: 620 }, drag: 0.8, wind: 0.3 }
    drive: *narrow

  # Two banks of billows, each shaded as one body, hide where the curtain meets the pool.
  - &bank
    name: churn
    image: { sprite: disc, size: 33 }
    emitter: { y: -4, shape: { type: line, length: 170 } }
    spawn: { rate: 70, prewarm: 1, essential: true }
    animation: &billow
      duration: [0.6, 0.9]
      position: { type: polar, angle: [-150deg, -30deg], speed: [40, 120] }
      scale: { keys: [{ at: 0, value: 0.2 }, { at: 0.35, value: 1, easing: OutQuad }, { at: 1, value: 0, easing: InQuad }], vary: [0.55, 1.15] }
      color: "#b4ecff"
    physics: { drag: 2.5 }
    merge: { shadow: { width: 6, color: "#a8d4fa" } }
    drive: *narrow
  - <<: *bank
    name: foam
    image: { sprite: disc, size: 25 }
    emitter: { y: 8, shape: { type: ellipse, width: 190, height: 16 } }
    spawn: { rate: 110, prewarm: 1, essential: true }
    animation: { <<: *billow, position: { type: polar, angle: [-185deg, 5deg], speed: [10, 70] }, color: white }
    merge: { shadow: { width: 5, color: "#a8e0ff" } }
