description: Every channel and input of a drive, with triggers and cues.
params:
  - { name: power, value: 1, max: 2 }
  - { name: team, color: "#ff8020" }
cues:
  - { name: beat, time: 0.1, every: 0.37 }
  - { name: bang, time: 0.05, value: 4, start_on: release }
drive:
  size: { by: power, at_birth: true }
  hue: { by: time, over: [0, 3], start: 0, end: 360deg }
  saturation: { by: speed, over: [0, 300], start: 1.5, end: 0.5 }
layers:
  - name: jet
    emitter: { space: world, shape: { type: circle, radius: 8 } }
    spawn: { rate: 90, per_distance: 0.1, duration: 0.7, is_loop: true, stop_on: release }
    animation:
      duration: [1, 2]
      position: { type: polar, angle: [-1, 1], speed: [40, 90] }
      color: { start: yellow, end: purple }
    physics: { gravity: { y: 90 }, inherit_velocity: 0.2, collision: { bounce: 0.5 } }
    drive:
      emission: { by: time, start: 0.2, end: 2, easing: OutExpo }
      lifetime: { by: power, start: 0.5, end: 1.5 }
      speed: { by: distance, over: [0, 300], start: 0.5, end: 2 }
      spread: { by: time, start: 0, end: 3 }
      x: { by: time, start: -50, end: 50, easing: InOutSine }
      angle: { by: time, start: 0, end: 3 }
      gravity: { by: power }
      alpha: { by: time, start: 1, end: 0.5 }
  - name: orbs
    spawn: { bursts: [{ count: 9 }], start_on: release }
    animation: { loop: true, position: { type: orbit, radius: 20, angular_speed: 2 } }
    drive:
      y: { by: time, over: [0, 2], start: 0, end: 40 }
      speed: { by: power }
      color: { by: team }
      erode: { by: power, start: 0, end: 0.5 }
