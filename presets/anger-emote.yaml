name: anger-emote
description: A throbbing vein and snorts of steam, to put over an angry character's head.
params:
  - { name: rage, value: 1, description: "From annoyed, with the vein alone, to fuming." }
cues:
  - { name: snort, every: 0.8 }
layers:
  # Each snort is a jet in three bands, which grows as its head flies out. Two tiny marks give the paths one frame.
  - &jet
    name: right
    image: &plume { path: "M-113-71h.1M71 101h.1M-46-23a25 25 0 0 1 30-39 4 4 0 0 0 6-1 34 34 0 0 1 45 6 21 21 0 0 1 20 33 25 25 0 0 1-5 46 27 27 0 0 1-33 32 17 17 0 0 1-26 15 352 352 0 0 1-80 30 4 4 0 0 1 2-7 174 174 0 0 0 82-60 2 2 0 0 0 2-3 12 12 0 0 0-16 0 321 321 0 0 1-89 70 4 4 0 0 1 0-7 125 125 0 0 0 53-74 21 21 0 0 1 4-41l5 0z", size: 92, pivot: { x: 0.61, y: 0.41 } }
    emitter: { x: 52, y: 12 }
    spawn: { bursts: [{ count: 1 }], duration: 0.8, is_loop: true, essential: true }
    animation: &blow
      duration: 0.78
      position: { type: polar, angle: -38deg, distance: 88, easing: [0.08, 0.9, 0.3, 0.75] }
      scale: { keys: [{ at: 0, value: 0.1 }, { at: 0.55, value: 1, easing: OutQuart }, { at: 1, value: 0, easing: InCubic }] }
      rotation: { start: 6deg, end: -10deg, easing: InQuad }
      color: "#a03c5c"
    drive: { size: &rage { by: rage, over: [0.3, 1], start: 0, end: 1, easing: OutQuad }, speed: *rage }
  - { <<: *jet, name: right-shade, image: &shade { <<: *plume, path: "M-113-71h.1M71 101h.1M23 4a18 18 0 0 1-33 14 14 14 0 0 0-12 7 277 277 0 0 1-68 60 4 4 0 0 1 2-5 125 125 0 0 0 36-64 2 2 0 0 1-2-3 16 16 0 0 1-2-32 18 18 0 0 1 14 1l4-6a18 18 0 0 1-7-30 22 22 0 0 1 31-3 31 31 0 0 1 47 4 16 16 0 0 1 17 27 19 19 0 0 1-20 4 26 26 0 0 1-21 10l-1-2a30 30 0 0 0 2 7 19 19 0 0 1 13 10 15 15 0 0 1 7-19 4 4 0 0 1 7-2 23 23 0 0 0 14-5 20 20 0 0 1-2 39 2 2 0 0 0-3 3 25 25 0 0 1-32 29 5525 5525 0 0 0-2 9 14 14 0 0 1-21 7 279 279 0 0 1-56 24 5 5 0 0 1 4-4 198 198 0 0 0 58-50 5 5 0 0 0 4-6 18 18 0 0 0 22-24z" }, animation: { <<: *blow, color: &pink "#f0c0c4" } }
  - { <<: *jet, name: right-light, image: &light { <<: *plume, path: "M-113-71h.1M71 101h.1M-14-57a31 31 0 0 1 47 4 16 16 0 0 1 19 7 18 18 0 0 1-29 15 18 18 0 0 1-11 7 35 35 0 0 0-53-7 11 11 0 0 1-8-16 22 22 0 0 1 35-10zM-55 7a15 15 0 0 1-13-8 18 18 0 0 1 26-17 28 28 0 0 1 46-3 3 3 0 0 0 3 5 64 64 0 0 1 4 9 9 9 0 0 1 8 12 18 18 0 0 1-34 3 8 8 0 0 0-7 7 250 250 0 0 1-65 67 4 4 0 0 1 2-5 133 133 0 0 0 33-61 4 4 0 0 1-4-6l1-3zM42 9a24 24 0 0 1-28 30 158 158 0 0 1-6 17 15 15 0 0 1-17 4 256 256 0 0 1-53 27 6 6 0 0 1 5-5 201 201 0 0 0 54-48 4 4 0 0 0 4-5 22 22 0 0 0 23-35 57 57 0 0 0 14-10 27 27 0 0 0 16-6 10 10 0 0 1 6 15 21 21 0 0 1-18 16z" }, animation: { <<: *blow, color: &white "#fffaf4" } }
  - &other
    <<: *jet
    name: left
    emitter: { x: -50, y: 14 }
    animation: &mirror { <<: *blow, position: { type: polar, angle: -146deg, distance: 76, easing: [0.08, 0.9, 0.3, 0.75] }, scale_x: -0.86, scale_y: 0.86, rotation: { start: -14deg, end: 4deg, easing: InQuad } }
  - { <<: *other, name: left-shade, image: *shade, animation: { <<: *mirror, color: *pink } }
  - { <<: *other, name: left-light, image: *light, animation: { <<: *mirror, color: *white } }

  - name: spikes
    image: { path: "M0 0 36-4 33 4z", size: 30, align: velocity }
    emitter: { y: -26 }
    spawn: { bursts: [{ count: 3 }], duration: 0.4, is_loop: true, essential: true }
    animation:
      duration: 0.38
      position: { type: polar, angle: [-136deg, -44deg], even: true, distance: 47, speed: [230, 280] }
      scale: { keys: [{ at: 0, value: 0.2 }, { at: 0.25, value: 1, easing: OutQuad }, { at: 1, value: 0, easing: InCubic }], vary: [0.85, 1.2] }
      color: "#ffc828"
    physics: { drag: 9 }
    merge: { outline: { width: 1.5, color: "#a01434" }, shadow: { width: 1.5, color: "#ff9c80" } }
    drive: { size: *rage }

  # The vein has the same three bands, and beats twice for each snort.
  - &vein
    name: vein
    image: &cross { path: "M-150-145h.1M158 138h.1M61-143l27 25a160 160 0 0 0-13 57 30 30 0 0 0 27 23 261 261 0 0 0 41 6l13 34a270 270 0 0 1-93-3 47 47 0 0 1-36-59 275 275 0 0 1 34-83zM125 55l-23 26a102 102 0 0 0-47-8 32 32 0 0 0-18 27l-4 27-34 9a197 197 0 0 1 3-82 43 43 0 0 1 53-30 222 222 0 0 1 70 31zM-4-142a216 216 0 0 1 1 85 41 41 0 0 1-52 31 228 228 0 0 1-73-36l24-26a110 110 0 0 0 48 13 21 21 0 0 0 15-21 195 195 0 0 0 3-35l34-11zM-148 0a243 243 0 0 1 89 1 44 44 0 0 1 33 56 252 252 0 0 1-34 78l-26-24a135 135 0 0 0 11-53 27 27 0 0 0-25-20 232 232 0 0 0-36-4l-12-34z", size: 111, pivot: { x: 0.49, y: 0.51 } }
    emitter: { y: -22 }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: &throb
      loop: true
      duration: 0.4
      scale: { keys: [{ at: 0, value: 0.88 }, { at: 0.25, value: 1.12, easing: OutCubic }, { at: 1, value: 0.88, easing: InQuad }] }
      color: "#a01434"
    drive: { size: { by: rage, start: 0.6, end: 1 } }
  - { <<: *vein, name: vein-face, image: { <<: *cross, path: "M-150-145h.1M158 138h.1M-115-66a94 94 0 0 1 13-15 98 98 0 0 0 48 12 30 30 0 0 0 20-28l2-30a187 187 0 0 1 21-6 155 155 0 0 1-3 74 33 33 0 0 1-42 20 171 171 0 0 1-59-27zM63-132a70 70 0 0 1 14 13 130 130 0 0 0-10 54 36 36 0 0 0 18 27 175 175 0 0 0 53 12 86 86 0 0 1 6 16 222 222 0 0 1-87-5 35 35 0 0 1-24-22 109 109 0 0 1 12-61 296 296 0 0 1 18-34zM-64 118a53 53 0 0 1-14-12 112 112 0 0 0 9-51 37 37 0 0 0-15-23 141 141 0 0 0-50-11 95 95 0 0 1-5-16 195 195 0 0 1 81 3 35 35 0 0 1 23 21 103 103 0 0 1-13 60l-16 29zM4 121a146 146 0 0 1 5-70 38 38 0 0 1 46-21 164 164 0 0 1 54 23 87 87 0 0 1-12 15 92 92 0 0 0-48-7 38 38 0 0 0-21 32 1020 1020 0 0 1-5 23 125 125 0 0 1-19 5z" }, animation: { <<: *throb, color: "#f82c28" } }
  - { <<: *vein, name: vein-light, image: { <<: *cross, path: "M-150-145h.1M158 138h.1M-28-117a99 99 0 0 1-9 49 29 29 0 0 1-33 7 200 200 0 0 1-28-10 84 84 0 0 1-12 12 8 8 0 0 1-7-5 133 133 0 0 1 15-16 97 97 0 0 0 48 11 29 29 0 0 0 20-27l3-30a126 126 0 0 1 21-6 16 16 0 0 1 1 9l-19 6zM67-124a230 230 0 0 0-31 81 18 18 0 0 1-1 9 13 13 0 0 1-3-10 154 154 0 0 1 21-69 151 151 0 0 1 10-19 130 130 0 0 1 17 17 2 2 0 0 1-4 0l-9-9zM141-18a68 68 0 0 1-19-1 72 72 0 0 1-41-16 5 5 0 0 1-3-6 131 131 0 0 0 60 15 15 15 0 0 1 3 8zM-138 6a180 180 0 0 1 82 3 32 32 0 0 1 19 17 18 18 0 0 1-9-5 144 144 0 0 0-70-8 153 153 0 0 1-20 1l-2-8zM114 57a4 4 0 0 1-7 2 130 130 0 0 0-63-20 37 37 0 0 0-34 32 206 206 0 0 0-3 56 2 2 0 0 1-3-2 158 158 0 0 1 5-73 37 37 0 0 1 45-21 171 171 0 0 1 60 26zM-66 62a65 65 0 0 1-3 40 31 31 0 0 1-5 11 5 5 0 0 1-3-9 157 157 0 0 0 10-42l1 0z" }, animation: { <<: *throb, color: "#ff8464" } }
