name: waterfall
description: A curtain of water that rolls over a ledge and churns up foam in a pool.
params:
  - { name: flow, value: 1, description: From a narrow stream to the full curtain. }
  - { name: scenery, value: 1, description: "0 hides the cliff, to pour over a level's own ledge." }
layers:
  - name: pool
    image: { path: "M-150-6Q0-24 146-6Q176 4 154 16Q140 36 76 40Q30 50-30 46Q-84 46-104 36Q-150 30-154 16Q-182 4-150-6z", size: 330, pivot: { x: 0.506, y: 0.241 } }
    spawn: &lasting { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true, color: "#1559b8" }

  - name: ripples
    emitter: { y: 12, plane: 0.22 }
    spawn: { rate: 10, prewarm: 2, essential: true }
    animation: { duration: 1.6, rotation: [-40deg, 170deg], color: { palette: ["#2fa2f4", "#2fa2f4", "#8ee0ff"] } }
    arc:
      radius: { start: 80, end: 146, easing: OutSine }
      width: { keys: [{ at: 0, value: 0 }, { at: 0.1, value: 14 }, { at: 0.6, value: 9 }, { at: 1, value: 0 }] }
      end: [40deg, 70deg]
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] }

  # The cliff is flat tones, each of them one path.
  - { name: cliff, spawn: *lasting, animation: { loop: true, color: "#1e2339" }, drive: &scenery { alpha: { by: scenery } }, image: { path: "M-160 2-153-24-141-36-136-90-123-104-114-164-102-174-97-208-76-228-52-232-42-243-14-250 16-244 32-228 34-214 54-214 72-198 78-174 102-166 112-150 116-124 128-116 134-62 146-52 154 0 120 8 60-6-60-6-122 9z", size: 314, pivot: { x: 0.51, y: 0.965 } } }
  - { name: shaded-faces, spawn: *lasting, animation: { loop: true, color: "#28304e" }, drive: *scenery, image: { path: "M-112-161-77-148-76-114-84-103-104-110-121-104zM-134-88-114-76-118-47-139-41zM-152-22-131-18-127 8-159 2zM-95-206-68-198-66-180-92-180-100-176zM52-192 71-196 76-176 54-174zM86-144 111-149 114-126 96-128 88-122zM108-102 127-113 132-64 116-66 110-60zM130-38 145-49 153 0 126 6zM-44-234-16-231-14-222-28-217-34-212zM-50-154 52-154 50-84 54-6-48-6z", size: 312, pivot: { x: 0.51, y: 0.967 } } }

  # The upper fall belongs to the scenery.
  - name: spring
    image: { path: "M0 0Q0-18 18-20L50-24L50 24L18 20Q0 18 0 0z", size: 50 }
    emitter: { x: -10, y: -213 }
    spawn: *lasting
    animation: { loop: true }
    beam: { to: { x: 0, y: 47 }, width: 54 }
    material:
      noise: { type: streaks, size: 110, scroll: { x: 1.2 } }
      ramp: { keys: [{ at: 0, value: "#1668d0" }, { at: 0.3, value: "#2fa2f4", easing: Step }, { at: 0.72, value: "#8ee0ff", easing: Step }, { at: 0.92, value: white, easing: Step }] }
    drive: &upper { alpha: { by: scenery }, size: &narrow { by: flow, start: 0.3, end: 1 } }

  - { name: lit-faces, spawn: *lasting, animation: { loop: true, color: "#354166" }, drive: *scenery, image: { path: "M-56-172 54-172 52-157-52-157zM-13-231 29-227 32-215 22-215 12-206 6-219-11-222zM-74-148-50-156-54-104-62-96-53-92-50-10-76-10-81-98-73-112zM-111-76-85-82-82-56-92-48-81-50-79-8-100-6-105-34-115-46zM-128-18-108-27-102 2-124 8zM-65-198-33-210-36-190-32-174-63-178zM12-202 49-192 51-172 14-174 17-188zM50-154 83-144 85-121 74-112 76-66 72-8 54-8 58-70 53-104zM78-108 105-101 107-59 94-50 90-6 76-8 80-60 92-66 80-68zM97-44 127-37 123 6 93 0z", size: 255, pivot: { x: 0.502, y: 0.967 } } }

  # A path on a beam gives the curtain its shoulders, and the ramp cuts its streaks into flat bands.
  - name: body
    image: { path: "M0-38Q4-50 36-50L160-50L160 50L36 50Q4 50 0 38z", size: 160 }
    emitter: { y: -164 }
    spawn: *lasting
    animation: { loop: true }
    beam: { to: { x: 0, y: 170 }, width: 126, taper: { start: 0.88, end: 1.06, easing: OutQuad }, wave: { amount: 0.7, length: 70, speed: 260 } }
    material:
      noise: { type: streaks, size: 160, scroll: { x: 1.3 } }
      ramp: { keys: [{ at: 0, value: "#1668d0" }, { at: 0.3, value: "#2fa2f4", easing: Step }, { at: 0.82, value: "#8ee0ff", easing: Step }] }
    drive: &width { size: *narrow }

  # Streak noise warps a crescent into drips. The two specks in its path leave it room.
  - name: lip
    image: { path: "M14-36Q10 0 14 36L30 42Q56 0 30-42zM0-50 0-49zM64 50 64 49z", size: 100 }
    emitter: { y: -177 }
    spawn: *lasting
    animation: { loop: true, color: "#8ee0ff" }
    beam: { to: { x: 0, y: 72 }, width: 116, taper: { start: 0.88, end: 1.18 } }
    material: { noise: { type: streaks, size: 150, scroll: { x: 1.3 } }, warp: 9 }
    drive: *width

  - name: glint
    image: { path: "M13-44Q30 0 13 44Q56 0 13-44zM0-50 0-49zM50 50 50 49z", size: 100 }
    emitter: { y: -174 }
    spawn: *lasting
    animation: { loop: true }
    beam: { to: { x: 0, y: 50 }, width: 110 }
    material: { noise: { type: streaks, size: 100, scroll: { x: 1.5 } }, warp: 4, erode: 0.2 }
    drive: *width

  - name: ledge
    image: { sprite: disc, width: 108, height: 20 }
    emitter: { y: -164 }
    spawn: *lasting
    animation: { loop: true }
    material: { noise: { type: streaks, size: 70, scroll: { y: 0.25 } }, ramp: { keys: [{ at: 0, value: "#2fa2f4" }, { at: 0.7, value: "#8ee0ff", easing: Step }] }, erode: 0.001 }
    drive: *width

  - { name: ledges, emitter: { y: -160 }, spawn: *lasting, animation: { loop: true, color: "#4b5c88" }, drive: *scenery, image: { path: "M-49-233-41-242-14-249 15-243 28-229-15-233zM-113-163-100-175-58-176-46-166-52-157-75-149zM-135-90-122-103-104-108-85-100-84-84-112-77zM-152-24-138-38-116-43-108-29-130-19zM-96-208-76-227-48-231-33-212-66-199zM12-204 24-213 54-213 71-198 50-193zM52-156 45-165 56-173 101-165 111-151 84-145zM78-110 96-126 127-115 106-102zM97-46 114-62 133-61 145-51 128-38z", size: 297, pivot: { x: 0.512, y: 0.387 } } }

  - name: spring-foam
    image: &billow { path: "M-24 0Q-28-8-19-10Q-20-21-9-19Q-4-30 7-23Q17-24 16-13Q26-13 24-4Q30-2 26 1Q0 7-24 0z", size: 53, pivot: { x: 0.478, y: 0.872 } }
    emitter: { x: -10, y: -165, shape: { type: ellipse, width: 48, height: 4, outward: true } }
    spawn: { rate: 40, prewarm: 1, essential: true }
    animation:
      duration: 0.6
      position: { type: polar, angle: 0, speed: 14 }
      scale: { keys: &swell [{ at: 0, value: 0 }, { at: 0.3, value: 1, easing: OutQuad }, { at: 1, value: 0, easing: InSine }], vary: [0.2, 0.4] }
    merge: { shadow: { width: 2, color: "#8ee0ff" } }
    drive: { <<: *upper, spread: *narrow }

  - name: threads
    image: { path: "M-10 0Q2-2 7-2Q13 0 7 2Q2 2-10 0z", width: 20, height: 4, align: velocity, stretch: 0.2, pivot: { x: 0.7, y: 0.5 } }
    emitter: { y: -128, shape: { type: line, length: 106 } }
    spawn: { rate: 50, prewarm: 1, essential: true }
    animation:
      duration: 0.5
      position: { type: polar, angle: [82deg, 98deg], speed: 90 }
      scale_x: { start: 0, end: 1, easing: OutQuart }
      scale_y: { start: 0.4, end: [1, 3.6], easing: InQuad }
      color: { palette: [white, white, "#8ee0ff"] }
    physics: { gravity: { y: 620 } }
    drive: &spread { spread: { by: flow, start: 0.25, end: 1 }, emission: { by: flow, start: 0.4, end: 1 } }

  # Cell noise eats round holes in a flattened dot, which leaves a lace of foam on the pool.
  - name: lace
    image: { sprite: dot, size: 250 }
    emitter: { y: 12 }
    spawn: { rate: 2.5, prewarm: 2, essential: true }
    animation: { duration: 1.6, scale: { start: 0.7, end: 1.3, easing: OutSine }, scale_y: 0.22, color: { keys: [{ at: 0, value: "#8ee0ff" }, { at: 0.45, value: "#2fa2f4", easing: Step }] } }
    material: { noise: { type: cells, size: 170 }, erode: { start: 0.25, end: 0.85 }, ramp: white }
    drive: &foam { size: { by: flow, start: 0.5, end: 1 } }

  - &splash
    name: left-splash
    image: { path: "M0 0Q46 4 62-14Q70-24 72-40Q78-22 73-10Q88-12 101-34Q97-10 80 3Q90 5 104-1Q56 32 0 0z", size: 104, pivot: { x: 0, y: 0.717 }, align: velocity }
    emitter: { x: -48, y: 2, shape: { type: line, length: 30 } }
    spawn: { rate: 16, prewarm: 1, essential: true }
    animation: &leap
      duration: 0.5
      position: { type: polar, angle: [-140deg, -105deg], speed: 20 }
      scale: { start: 0.25, end: [0.6, 0.85], easing: OutQuad }
      color: { keys: [{ at: 0, value: white }, { at: 0.35, value: "#8ee0ff", easing: Step }] }
    material: { noise: { type: cells, size: 130 }, erode: { start: 0, end: 1, easing: InCubic } }
    drive: { <<: *foam, x: { by: flow, start: 30, end: 0 } }
  - <<: *splash
    name: right-splash
    emitter: { x: 48, y: 2, shape: { type: line, length: 30 } }
    animation: { <<: *leap, scale_y: -1, position: { type: polar, angle: [-75deg, -40deg], speed: 20 } }
    drive: { <<: *foam, x: { by: flow, start: -30, end: 0 } }

  - name: froth
    image: { sprite: dot, width: 64, height: 34, align: velocity }
    emitter: { y: -8, shape: { type: line, length: 112 } }
    spawn: &churn { rate: 60, prewarm: 1, essential: true }
    animation: { duration: [0.4, 0.55], position: { type: polar, angle: [-120deg, -60deg], speed: [50, 140] }, scale: { start: 0.4, end: 1.1, easing: OutQuad }, color: { keys: [{ at: 0, value: white }, { at: 0.36, value: "#b0eaff", easing: Step }] } }
    physics: { drag: 4 }
    material: { noise: { type: cells, size: 64, strength: 0.9 }, erode: { start: 0.05, end: 0.9, easing: InSine }, ramp: white }
    merge: { shadow: { width: 3, color: "#a8e6ff" } }
    drive: &boil { <<: [*spread, *foam] }

  - name: foam
    image: *billow
    emitter: { y: 11, shape: { type: ellipse, width: 140, height: 14, outward: true } }
    spawn: *churn
    animation:
      duration: [0.6, 0.8]
      position: { type: polar, angle: 0, speed: [0, 20] }
      scale: { keys: *swell, vary: [0.35, 0.95] }
      color: { keys: [{ at: 0, value: white }, { at: 0.5, value: "#b0eaff", easing: Step }] }
    merge: { shadow: { width: 3.5, color: "#8ee0ff" } }
    drive: *boil

  - name: spray
    image: { sprite: disc, size: 3.2, align: velocity, stretch: 0.015 }
    emitter: { y: -20, shape: { type: line, length: 150 } }
    spawn: { rate: 110, prewarm: 1 }
    animation:
      duration: [0.45, 0.7]
      position: { type: polar, angle: [-150deg, -30deg], speed: [120, 260] }
      scale: { start: [0.4, 1.2], end: 0, easing: InCubic }
      color: { palette: ["#8ee0ff", white] }
    physics: { gravity: { y: 480 }, wind: 0.3 }
    drive: *spread
